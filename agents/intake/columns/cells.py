"""A cell as plain words, or as an amount that has its side written after it."""

import re
from datetime import date

from agents.intake.columns.values import text
from agents.intake.formats.dates import date_readings
from agents.intake.formats.numbers import possible_numbers
from agents.intake.formats.sheet import Cell
from agents.text import shortened, unaccented

_SIDE_MARK = re.compile(r"(.*\d) ?(?:(dr|db|d|s)|cr|c|h)\.?", re.IGNORECASE)
_LONGEST = 1000


def plain(cell: Cell) -> str:
    """A cell's text without capitals or diacritics."""
    written = text(cell)
    if not isinstance(written, str):
        return ""
    return " ".join(unaccented(shortened(written, _LONGEST)).split())


def signed(cell: Cell) -> Cell:
    """An amount that is followed by DR or CR, with a minus or nothing in its place."""
    marked = _SIDE_MARK.fullmatch(cell.strip()) if isinstance(cell, str) else None
    return f"{'-' if marked[2] else ''}{marked[1].lstrip('-')}" if marked else cell


def is_number(cell: Cell) -> bool:
    return bool(possible_numbers(signed(cell)))


def is_date(cell: Cell) -> bool:
    return any(isinstance(day, date) for day in date_readings(cell))
