"""Imports a book that is kept elsewhere, as a mirror."""

from orchestration.importing.outcome import (
    AmendmentNeededError,
    Change,
    Drift,
    ImportRequest,
    Outcome,
)
from orchestration.importing.run import import_files

__all__ = ["AmendmentNeededError", "Change", "Drift", "ImportRequest", "Outcome", "import_files"]
