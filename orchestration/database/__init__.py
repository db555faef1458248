"""PostgreSQL: the embedded server or the user's own, migrated and ready."""

from orchestration.database.connections import Database, Job
from orchestration.database.provisioning import open_database

__all__ = ["Database", "Job", "open_database"]
