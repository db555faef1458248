"""Alembic migrations. Files in versions/ begin with their revision, so the last is the head."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlalchemy import Connection

FOLDER = Path(__file__).parent


def revisions() -> list[str]:
    """Read from file names, because importing Alembic would add a second to every command."""
    return sorted(path.name[:4] for path in FOLDER.glob("versions/[0-9]*.py"))


def upgrade(connection: "Connection", revision: str = "head") -> None:
    """Migrates inside the caller's transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, revision)
