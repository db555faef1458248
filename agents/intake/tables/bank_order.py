"""Which way the lines of each rail run in a table of bank lines."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from itertools import pairwise
from operator import itemgetter
from typing import Any, NamedTuple

from agents.intake.source import SourceRow
from agents.intake.source.blocks import Block, Summary
from agents.intake.source.collecting import grouped

_FIGURES = itemgetter("date", "amount", "balance")


class _Line(NamedTuple):
    day: date
    amount: Decimal
    balance: Decimal


def forwards(rows: list[SourceRow]) -> list[SourceRow]:
    """The lines with each rail that was printed newest first turned round."""
    by_rail = grouped(rows, lambda row: row.values["rail"])
    backwards = turned([summarise(row.values for row in rows)])
    if backwards and all(rail in backwards or len(own) == 1 for rail, own in by_rail.items()):
        return rows[::-1]
    own = {rail: iter(own[::-1] if rail in backwards else own) for rail, own in by_rail.items()}
    return [next(own[row.values["rail"]]) for row in rows]


def is_in_order(blocks: Sequence[Block[SourceRow]]) -> bool:
    """Whether no line is dated before the one above it on its rail."""
    return not any(backward[1] for _, backward in _orders(map(_summary_of, blocks)).values())


def rails_in(blocks: Sequence[Block[SourceRow]]) -> set[str]:
    return {rail for block in blocks for rail in _summary_of(block)}


def turned(summaries: Iterable[Summary]) -> set[str]:
    orders = _orders(summaries).items()
    return {rail for rail, (forward, backward) in orders if backward > forward}


def summarise(rows: Iterable[Mapping[str, Any]]) -> Summary:
    """For each rail, how well its lines follow one another each way, and its first and last."""
    summary = {}
    for rail, own in grouped(rows, itemgetter("rail")).items():
        lines = list(map(_FIGURES, own))
        ends = [list(map(str, line)) for line in (lines[0], lines[-1])]
        summary[rail] = [_order(lines), _order(lines[::-1]), *ends]
    return summary


def _summary_of(block: Block[SourceRow]) -> Summary:
    if block.summarised:
        return dict(block.summarised.summary["rails"])
    return summarise(row.values for row in block.load())


def _orders(summaries: Iterable[Summary]) -> dict[str, list[list[int]]]:
    """Each rail's order forwards and backwards, over blocks that follow one another."""
    orders: dict[str, list[list[int]]] = {}
    lasts: dict[str, _Line] = {}
    for rail, (forward, backward, *ends) in (one for own in summaries for one in own.items()):
        first, last = (_Line(date.fromisoformat(d), Decimal(a), Decimal(b)) for d, a, b in ends)
        seam = [lasts[rail], first] if rail in lasts else []
        ways = zip(
            orders.get(rail, [[0, 0]] * 2), (forward, backward), (seam, seam[::-1]), strict=True
        )
        orders[rail] = [list(map(sum, zip(a, b, _order(c), strict=True))) for a, b, c in ways]
        lasts[rail] = last
    return orders


def _order(lines: Sequence[tuple[date, Decimal, Decimal]]) -> list[int]:
    """How well the lines follow one another: by balance, which also orders a day, then by date."""
    chained = later = 0
    for (day_before, _, before), (day, amount, after) in pairwise(lines):
        chained += after - before == amount
        later += day > day_before
    return [chained, later]
