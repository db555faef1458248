"""Turns every failure into a message and an exit status. None may look like a verdict of 0 or 1."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict

from agents.intake.errors import UnreadableError
from orchestration.cli.terminal import print_json, say
from orchestration.environment import home
from orchestration.errors import DatabaseUnavailableError, RefusedError
from orchestration.language import translated

REFUSED, UNVERIFIED = 2, 3


@contextmanager
def reported(*, as_json: bool) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        status, message = explain(error)
        say(message, "red", stderr=True)
        if as_json:
            lists = {
                name: [asdict(item) for item in getattr(error, name)]
                for name in ("problems", "changes")
                if hasattr(error, name)
            }
            print_json({"error": message, **lists})
        sys.exit(status)


def explain(error: Exception) -> tuple[int, str]:
    status, message = _in_english(error)
    return status, translated(message)


def _in_english(error: Exception) -> tuple[int, str]:
    import psycopg

    from agents.errors import AgentError
    from ledger_writer import LedgerError

    match error:
        case UnreadableError() | RefusedError() | LedgerError() | DatabaseUnavailableError():
            return REFUSED, str(error)
        case AgentError():
            return REFUSED, str(error)
        case psycopg.OperationalError():
            return REFUSED, f"The database failed: {str(error).partition(chr(10))[0]}"
        case OSError():
            return REFUSED, f"{error.filename or 'A file'}: {error.strerror or error}"
    where = ""
    with suppress(OSError, RefusedError):
        log = home("logs") / "failure.log"
        log.write_text("".join(traceback.format_exception(error)), encoding="utf-8")
        where = f" The details are in {log}."
    return UNVERIFIED, f"Tieout failed, through a fault of its own: {error!r}.{where}"
