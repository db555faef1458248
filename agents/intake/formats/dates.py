"""Reads a date day first and month first, leaving the choice between them to the whole file."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta

from dateutil import parser
from dateutil.relativedelta import relativedelta

from agents.intake.formats.sheet import Bad, Cell
from agents.intake.source.collecting import the_one
from agents.text import clean, quoted
from agents.text.messages import msg

Reading = date | Bad | None

YEARS = range(1900, 2200)

_TIME = r"(?:(?:T|,? +)\d{1,2}[:h.]\d\d.*|Z|[-+]\d\d:\d\d)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})[-/. ] ?(\d\d?)[-/. ] ?(\d\d?)\.?{_TIME}")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)(?:\.0|T?\d{6})?")
_GROUPED_COMPACT = re.compile(r"(?:19|20)([,. ])\d{3}\1\d{3}")  # 20260715, formatted as a number
_YEAR_LAST = re.compile(rf"(\d\d?) ?[-/. ] ?(\d\d?) ?[-/. ] ?(\d{{4}}|\d\d){_TIME}")
_VIETNAMESE = re.compile(
    r"(?:ng[àa]y )?(\d\d?)[ -](?:th[áa]ng|thg) ?(\d\d?),?[ -](?:n[ăa]m )?(\d{4})", re.IGNORECASE
)
# Five digits reach back to 1927; a smaller number is more likely a year or a count.
_SERIAL = re.compile(r"(\d{5,6})(?:[.,]\d+)?")
_MONTH_NAME = re.compile("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE)
_MONTHS = (
    re.compile(r"(?P<y>\d{4})[-/.]?(?P<m>\d\d?)"),
    re.compile(r"(?P<m>\d\d?)[-/.](?P<y>\d{4})"),
)
_CLOCK = re.compile(
    r"(?<![\d:.])(\d\d?)[:h](\d\d)(?::(\d\d)(?:\.\d+)?)? ?([AP]M|SA|CH)?", re.IGNORECASE
)
_CLOCK_FIRST = re.compile(rf"^{_CLOCK.pattern}[, -]+", re.IGNORECASE)
_NO_YEAR = re.compile(r"(\d\d?)[-/](\d\d?)")
_YEAR = re.compile(r"(?:năm:? ?|\d/|\d-)(20\d\d)\b", re.IGNORECASE)
_CITATION = re.compile("thông tư|quyết định|bộ tài chính|BTC|ngày in|in ngày", re.IGNORECASE)
_OTHER_ORDER = Bad(msg("has day and month in another order than the rest of the file"))


def date_readings(cell: Cell, in_year: int | None = None) -> tuple[Reading, Reading]:
    """The date read day first, and month first. None is a blank cell."""
    if isinstance(cell, Bad):
        return cell, cell
    if isinstance(cell, date):
        stored = _date(cell.year, cell.month, cell.day, cell)
        return stored, stored
    text = unicodedata.normalize("NFKC", clean(str(cell))).removeprefix("'")
    text = _CLOCK_FIRST.sub("", text)
    if _GROUPED_COMPACT.fullmatch(text):
        text = re.sub(r"\D", "", text)
    if in_year and (parts := _NO_YEAR.fullmatch(text)):
        day = _date(in_year, int(parts[2]), int(parts[1]), cell)
        return day, day
    if parts := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, parts.groups())
        if len(parts[3]) == 2:
            year += 2000 if year < 70 else 1900
        dmy, mdy = _date(year, second, first, cell), _date(year, first, second, cell)
        if isinstance(dmy, Bad) == isinstance(mdy, Bad):
            return dmy, mdy
        return (_OTHER_ORDER, mdy) if isinstance(dmy, Bad) else (dmy, _OTHER_ORDER)
    # Databases print an empty date as "  /  /" or 00000000.
    reading = _one_reading(text, cell) if text.strip("-/. 0") else None
    return reading, reading


def time_of_day(cell: Cell) -> time:
    """As the source's clock showed it, whatever its zone. Midnight if the cell has none."""
    if isinstance(cell, datetime):
        return cell.time().replace(microsecond=0)
    text = clean(str(cell))
    if _SERIAL.fullmatch(text):
        seconds = min(round(float(text.replace(",", ".")) % 1 * 86400), 86399)
        return time(seconds // 3600, seconds // 60 % 60, seconds % 60)
    if not (clock := _CLOCK.search(text)):
        return time()
    hour, minute, second = (int(part or 0) for part in clock.groups()[:3])
    if clock[4]:
        hour = hour % 12 + 12 * (clock[4].upper() in ("PM", "CH"))
    return time(hour, minute, second) if hour < 24 and max(minute, second) < 60 else time()


def lacks_year(cell: Cell) -> bool:
    return isinstance(cell, str) and _NO_YEAR.fullmatch(cell.strip()) is not None


def only_year(heading: Iterable[str]) -> int | None:
    """The one year that a report's title names, not counting that of the law behind its form."""
    own = (text for text in heading if not _CITATION.search(text))
    return the_one(int(year) for text in own for year in _YEAR.findall(text))


def read_month(cell: Cell) -> Reading:
    """The first day of a month written as 2026-07, which a spreadsheet turns into a date."""
    text = clean(str(cell)).removesuffix(".0")
    for form in _MONTHS:
        if parts := form.fullmatch(text):
            return _date(int(parts["y"]), int(parts["m"]), 1, cell)
    day, other = date_readings(cell)
    if day is None:
        return None
    if isinstance(day, date) and day == other:
        return day.replace(day=1)
    return Bad(msg("{cell} is not a month; write it as 2026-07", cell=quoted(cell)))


def month_span(first: date, last: date | None = None) -> tuple[date, date]:
    return first.replace(day=1), (last or first) + relativedelta(day=31)


def _one_reading(text: str, cell: Cell) -> date | Bad:
    if parts := _YEAR_FIRST.fullmatch(text) or _COMPACT.fullmatch(text):
        return _date(int(parts[1]), int(parts[2]), int(parts[3]), cell)
    if parts := _VIETNAMESE.fullmatch(text):
        return _date(int(parts[3]), int(parts[2]), int(parts[1]), cell)
    if parts := _SERIAL.fullmatch(text):
        day = date(1899, 12, 30) + timedelta(int(parts[1]))
        return _date(day.year, day.month, day.day, cell)
    if len(text) < 50 and _MONTH_NAME.search(text) and (named := _with_month_name(text)):
        return _date(named.year, named.month, named.day, cell)
    return Bad(msg("{cell} is not a date", cell=quoted(cell)))


def _with_month_name(text: str) -> date | None:
    # dateutil fills in what is missing, so a date is whole only if two defaults agree.
    defaults = (datetime(2000, 1, 1, tzinfo=UTC), datetime(2004, 3, 3, tzinfo=UTC))
    try:
        return the_one(parser.parse(text, default=day, ignoretz=True).date() for day in defaults)
    except (ValueError, ArithmeticError):
        return None


def _date(year: int, month: int, day: int, cell: Cell) -> date | Bad:
    if year not in YEARS:
        return Bad(msg("{cell} is not a date between the years 1900 and 2199", cell=quoted(cell)))
    try:
        return date(year, month, day)
    except ValueError:
        return Bad(msg("{cell} is not a date in the calendar", cell=quoted(cell)))
