"""What a DATEV batch (Buchungsstapel) says in its first line, above the titles."""

import re
from dataclasses import dataclass
from datetime import date

from agents.intake.formats.dates import Reading, date_readings
from agents.intake.formats.numbers import currency_code
from agents.intake.formats.sheet import Bad, Cell, Sheet, cell_at
from agents.text import clean, quoted
from agents.text.messages import msg

_MARKS = ("EXTF", "DTVF")
_TOP_ROWS = 20  # a spreadsheet, or a person, may have put some above it
_YEAR_START, _FIRST_DAY, _LAST_DAY, _CURRENCY = 12, 14, 15, 21  # fields, counted from 0
_DAY_MONTH = re.compile(r"(\d\d?)(\d\d)(?:\.0)?")  # a spreadsheet drops the zero of 0307


@dataclass(frozen=True)
class Batch:
    """`first` starts the fiscal year, since a batch may take in a late voucher."""

    first: date
    last: date
    currency: str | None

    def readings(self, cell: Cell) -> tuple[Reading, Reading]:
        """A voucher's date is only its day and month."""
        parts = _DAY_MONTH.fullmatch(clean(str(cell)))
        if not parts:
            return date_readings(cell)
        for year in (self.last.year, self.last.year - 1):
            day = date_readings(f"{year}-{parts[2]}-{parts[1]}")[0]
            if isinstance(day, date) and self.first <= day <= self.last:
                return day, day
        said = {"cell": quoted(cell), "first": self.first, "last": self.last}
        bad = Bad(msg("{cell} is not a day and month from {first} to {last}", **said))
        return bad, bad


def batch_of(sheet: Sheet) -> Batch | None:
    row = next((row for row in sheet.rows[:_TOP_ROWS] if row and row[0] in _MARKS), [])
    if len(row) <= _LAST_DAY:
        return None
    start, first, last = (date_readings(row[at])[0] for at in (_YEAR_START, _FIRST_DAY, _LAST_DAY))
    if not isinstance(first, date) or not isinstance(last, date):
        return None
    currency = currency_code(str(cell_at(row, _CURRENCY)))
    return Batch(min(start, first) if isinstance(start, date) else first, last, currency)
