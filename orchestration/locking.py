"""Locking and reopening a period: a person's act, based on a close."""

from ledger_writer import LedgerService
from orchestration.database import Database, Job
from orchestration.errors import RefusedError
from orchestration.progress import Progress, silent
from orchestration.sweep import Scope, Sweep, sweep
from orchestration.sweep.results import Verdict
from orchestration.sweep.work import fix_list


def lock_period(
    database: Database, scope: Scope, actor: str, reason: str | None, progress: Progress = silent
) -> Sweep:
    """Closes the period and locks it, unless the book moves in between."""
    assert scope.period
    close = sweep(database, scope, progress=progress)
    if close.verdict is Verdict.BREAKS and not (reason and reason.strip()):
        refs = [work.ref for work in fix_list(close)]
        raise RefusedError(
            f"{scope.period} has open breaks: {', '.join(refs[:8])}{', ...' * (len(refs) > 8)}. "
            "Fix them, or lock over them with --reason."
        )
    with database.transaction(Job.WRITER) as connection:
        LedgerService(connection).lock_period(
            scope.company.org, scope.period, actor=actor, reason=reason, at_event=close.event_no
        )
    return close


def reopen_period(database: Database, scope: Scope, actor: str, reason: str | None) -> None:
    assert scope.period
    with database.transaction(Job.WRITER) as connection:
        LedgerService(connection).reopen_period(
            scope.company.org, scope.period, actor=actor, reason=reason
        )
