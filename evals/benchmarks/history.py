"""What a long book adds to a close: its last month, after a lock, against its first."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random
from typing import NamedTuple

from evals.benchmarks.books import LINES_PER_VOUCHER
from evals.benchmarks.timing import TIEOUT, timed
from evals.mutation.locked import split
from orchestration.demo import Book, simulate
from orchestration.demo.core.timeline import WHOLE_YEAR, Calendar, month_end

_VERDICTS = (0, 1, 3)  # the demo's payroll is of 2026, and breaks in an earlier year


class History(NamedTuple):
    """Seconds. Each close is the first after its month's import."""

    first_month: float
    lock: float
    last_month: float


def measure(
    lines_a_month: int, months: int, scratch: Path, shape: Callable[[Book, Random], Book]
) -> History:
    last_year = WHOLE_YEAR.end.year
    every = [date(year, month, 1) for year in range(2020, last_year + 1) for month in range(1, 13)]
    calendar = Calendar(tuple(every[-months:]), WHOLE_YEAR.end)
    book = simulate(entries=round(lines_a_month * months / LINES_PER_VOUCHER), calendar=calendar)
    book = shape(book, Random(1))
    folder = scratch / f"history-{lines_a_month}"
    org = ("--org", folder.name)

    def import_up_to(month: date) -> str:
        replace(book, tables=split(book.tables, month_end(month))[0]).write(folder)
        timed(TIEOUT, "import", folder, *org, "--amend")
        return f"{month:%Y-%m}"

    def close(month: date) -> float:
        period = import_up_to(month)
        return timed(TIEOUT, "close", "--period", period, *org, ends_with=_VERDICTS).seconds

    first, before = close(calendar.start), import_up_to(calendar.months[-2])
    lock = timed(TIEOUT, "period", "lock", before, *org, "--as", "lan", "--reason", "to be timed")
    return History(first, lock.seconds, close(calendar.months[-1]))
