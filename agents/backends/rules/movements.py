"""A statement's movements by its running balance, whatever its columns are called."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import permutations

from agents.backends.rules.labelled import Found, unlabelled
from agents.backends.rules.page import Line
from agents.backends.rules.printed import DATE, SHORT_DATE, Value
from agents.backends.rules.products import Figure, figures_on
from agents.backends.rules.rows import Row, Table
from agents.backends.rules.sheet import Sheet
from agents.documents.registry import FieldSpec

_BEFORE_DAY = re.compile(r"[\s|*•-]*(?:\d{1,3}[.)]?[\s|]+(?=\d\d?[/.-]\d))?(?:(?:ngay|date)\W+)?")
_MOST_LINES = 6  # of one movement
_MOST_OPENINGS = 12


def by_balances(sheet: Sheet, specs: Mapping[str, FieldSpec]) -> Table:
    """Dated entries, each with a figure that takes the balance before it to another of its own."""
    if not {"date", "amount", "balance"} <= set(specs):
        return Table()
    entries = list(_entries(sheet))
    figures = [figures_on(line, sheet.spelling) for line in sheet.lines]
    printed = [x.value for line in figures for x in line]
    stated = [x.value for x in sheet.values("opening_balance", "money") if x.value is not None]
    openings = stated or [x for x in printed if x % 1 or abs(x) > 99]
    tables = (
        _chain(x, order, figures)
        for x in openings[:_MOST_OPENINGS]
        for order in (entries, entries[::-1])
    )
    return max(tables, key=lambda table: len(table.rows), default=Table())


def _entries(sheet: Sheet) -> Iterator[tuple[Value, list[Line]]]:
    days = {}
    for line in sheet.lines:
        start = lead.end() if (lead := _BEFORE_DAY.match(line.flat)) else 0
        short = SHORT_DATE.match(line.text, start)
        if DATE.match(line.flat, start):
            days[line.position] = sheet.spelling.day(line.text[start:]) or Value(None)
        elif short and not line.text[short.end() : short.end() + 1].isalnum():
            days[line.position] = Value(short[0])  # its year is the statement's
    for at, stop in zip(days, [*list(days)[1:], len(sheet.lines)], strict=False):
        yield days[at], list(sheet.lines[at : min(stop, at + _MOST_LINES)])


def _chain(
    balance: Decimal, entries: list[tuple[Value, list[Line]]], on_line: list[list[Figure]]
) -> Table:
    table = Table()
    for day, lines in entries:
        figures: list[Figure] = []
        for size, line in enumerate(lines, start=1):
            figures += on_line[line.position]
            # The balance is the later of the two, where they would fit either way round.
            steps = (
                after.value
                for after, moved in permutations(figures[::-1], 2)
                if moved.value and abs(after.value - balance) == abs(moved.value)
            )
            if (after := next(steps, None)) is not None:
                values = {"date": day, "amount": Value(after - balance), "balance": Value(after)}
                table.add(Row(lines[0], values | _narrative(lines[:size])), *lines[:size])
                balance = after
                break
    table.rows.sort(key=lambda row: row.line.position)
    return table


def _narrative(lines: list[Line]) -> dict[str, Value]:
    text = "  ".join(line.text.rpartition(": ")[2] for line in lines)
    parts = re.split(r"\s\s|[|\t]|(?<!\S)[-+]?\d+(?:[.,/-]\d+)+(?!\S)", text)
    words = " ".join(part.strip() for part in parts if re.search(r"[^\W\d]{3}", part))
    return {"description": Value(words)} if words else {}


def balances_around(sheet: Sheet, table: Table) -> dict[str, Found]:
    """The only two figures outside the table that its movements lead between."""
    if not (moved := table.total):
        return {}
    printed = {
        x.value: line for line in sheet.outside_table for x in figures_on(line, sheet.spelling)
    }
    # The sums of money out and money in differ by as much.
    out = -sum(row.get("amount") for row in table.rows if row.get("amount") < 0)
    starts = [x for x in printed if x + moved in printed and x != out]
    if len(starts) != 1:
        return {}
    ends = {"opening_balance": starts[0], "closing_balance": starts[0] + moved}
    return {name: unlabelled(printed[value], Value(value)) for name, value in ends.items()}
