"""An opening that lists each open item at its own earlier date is still one voucher."""

import re
from collections import defaultdict
from datetime import date
from decimal import Decimal

from agents.intake.columns.grid import Grid
from agents.intake.journal.vouchers import balance
from agents.intake.source import Voucher
from agents.intake.source.collecting import grouped
from agents.text import fold
from agents.text.messages import msg

ITEM_DATE = "item date"  # the dimension that keeps it; no dim_ column can have this name
_OPENING = re.compile(
    r"r?an[o\d]?|(?:reports?)?anouveaux?|ouv(?:erture)?|opening(?:balances?)?|ob|sddk|(?:sodu)?dauky"
)


def join_opening(runs: list[Voucher], grid: Grid) -> set[date]:
    """Moves the items to the opening's own day. Gives the dates that they had."""
    daybooks = grouped(runs, daybook_of)
    daybooks.pop("", None)
    starts = {name: min(run.date for run in own) for name, own in daybooks.items()}
    for name, own in daybooks.items():
        others = min((day for other, day in starts.items() if other != name), default=None)
        if others and starts[name] >= others:
            continue
        parts = [run for run in _unbalanced(own) if not others or run.date <= others]
        days = {run.date for run in parts}
        if len(days) < 2:
            continue
        # Under any other name, it has to look like nothing else: it is all there before the rest.
        looks_it = (
            others is not None
            and max(run.date for run in own) <= others
            and max(days).day == 1
            and not balance(line for run in parts for line in run.lines)
        )
        if looks_it or _OPENING.fullmatch(fold(name)):
            _join(parts, runs)
            note = msg(
                "the items from {first} on that open the book were read as one voucher of {day}, "
                "and keep their own dates.",
                first=min(days),
                day=max(days),
            )
            grid.note(note)
            return days - {max(days)}
    return set()


def daybook_of(run: Voucher) -> str:
    return run.journal or run.voucher_type or ""


def _unbalanced(runs: list[Voucher]) -> list[Voucher]:
    nets: defaultdict[tuple[str, date], Decimal] = defaultdict(Decimal)
    for run in runs:
        nets[run.number, run.date] += balance(run.lines)
    return [run for run in runs if nets[run.number, run.date]]


def _join(parts: list[Voucher], runs: list[Voucher]) -> None:
    opening = max(parts, key=lambda run: run.date)
    for run in (run for run in parts if run.date < opening.date):
        for line in run.lines:
            line.dimensions = {**(line.dimensions or {}), ITEM_DATE: run.date.isoformat()}
    lines = [line for run in parts for line in run.lines]
    for run in parts:
        run.lines = []
    opening.lines, opening.place = lines, parts[0].place
    runs[:] = [run for run in runs if run.lines]
