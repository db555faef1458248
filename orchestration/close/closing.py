"""A sweep that counts: it is evaluated, then recorded, sealed and announced."""

from collections.abc import Callable, Collection

from agents.text.messages import msg
from orchestration.base.progress import Progress, silent
from orchestration.close.register.recording import record
from orchestration.close.register.webhook import WebhookError, notify
from orchestration.database import Database
from orchestration.sweep import Scope, Sweep, sweep


def recorded_sweep(
    database: Database,
    scope: Scope,
    families: Collection[str] = (),
    progress: Progress = silent,
    *,
    routine: bool = False,
    warn: Callable[[str], object],
) -> Sweep:
    result = sweep(database, scope, families, progress, routine=routine)
    progress(msg("Recording"))
    publish(database, result, warn)
    return result


def publish(
    database: Database, result: Sweep, warn: Callable[[str], object], occasion: str | None = None
) -> int:
    """Returns the sweep's number. A webhook that fails changes no verdict."""
    sweep_no = record(database, result, occasion)
    try:
        notify(database, result.scope.company, result.scope.as_of.date())
    except WebhookError as error:
        warn(msg("{error} The next sweep tries again.", error=error))
    return sweep_no
