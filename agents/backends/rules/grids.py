"""The printed frame of an invoice's grids, whose words and numbers are no values."""

import re
from itertools import takewhile

from agents.backends.rules.page import Line
from agents.backends.rules.printed import PERCENT
from agents.backends.rules.sheet import Sheet

_MARK = re.compile(r"\(?(?:\d\d?|[A-H])\)?(?: ?= ?[\d ()x×*+/%-]+)?", re.IGNORECASE)
_FIGURE = re.compile(r"[1-9#?]")
_MOST_TITLE_LINES = 8


def frame(sheet: Sheet) -> set[int]:
    """The positions of such lines, among those outside the table."""
    found = {line.position for line in _unused_rates(sheet.filled)}
    for line in filter(_numbers_columns, sheet.lines):
        above = sheet.lines[max(line.position - _MOST_TITLE_LINES, 0) : line.position]
        titles = takewhile(lambda x: x.cells and not re.search(r"[\d:]", x.text), reversed(above))
        found |= {line.position, *(title.position for title in titles)}
    return found & sheet.by_line.keys()


def _numbers_columns(line: Line) -> bool:
    """As in "1  2  3  4  5  6 = 4 x 5"."""
    marks = [cell.text for cell in line.cells]
    is_first = len(marks) > 3 and marks[0].strip("()").upper() in ("1", "A")
    return is_first and all(map(_MARK.fullmatch, marks))


def _unused_rates(lines: list[Line]) -> list[Line]:
    """A grid of totals by rate has a row for every rate, and figures in only some."""
    rated = [line for line in lines if PERCENT.search(line.text)]
    positions = {line.position for line in rated}
    rows = [x for x in rated if positions & {x.position - 1, x.position + 1}]
    rates = {rate for line in rows for rate in PERCENT.findall(line.text)}
    empty = [line for line in rows if not _FIGURE.search(PERCENT.sub("", line.text))]
    return empty if len(rates) > 2 and len(empty) < len(rows) else []
