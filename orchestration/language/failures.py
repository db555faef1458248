"""What to tell a person about an exception."""

import traceback
from contextlib import suppress

from agents.intake.source.errors import UnreadableError
from orchestration.base.environment import home
from orchestration.base.errors import DatabaseUnavailableError, RefusedError
from orchestration.language import gettext as _
from orchestration.language import translated

REFUSED, UNVERIFIED = 2, 3


def explain(error: Exception) -> tuple[int, str]:
    import psycopg

    from agents.errors import AgentError
    from ledger_writer import LedgerError

    refusals = (UnreadableError, RefusedError, LedgerError, DatabaseUnavailableError, AgentError)
    if isinstance(error, refusals):
        return REFUSED, translated(error)
    if isinstance(error, psycopg.OperationalError):
        return REFUSED, _("The database failed: {error}", error=str(error).partition("\n")[0])
    if isinstance(error, OSError):
        return REFUSED, f"{error.filename or _('A file')}: {_(error.strerror or str(error))}"
    where = ""
    with suppress(OSError, RefusedError):
        log = home("logs") / "failure.log"
        log.write_text("".join(traceback.format_exception(error)), encoding="utf-8")
        where = _(" The details are in {log}.", log=log)
    return UNVERIFIED, _(
        "Tieout failed, through a fault of its own: {error!r}.{where}", error=error, where=where
    )
