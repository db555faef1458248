"""Reads what the lines above a report's header say: above all, the days that it covers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from agents.intake.columns.titles import SHARED, pattern
from agents.intake.columns.values import text
from agents.intake.formats.dates import date_readings, month_span
from agents.intake.formats.sheet import Bad, Cell
from agents.intake.source.wording import say_date_order
from agents.text import shortened, unaccented
from agents.text.messages import msg


@dataclass(frozen=True)
class Span:
    """`first` is None for "as of". Without `has_year`, only the months mean anything."""

    first: date | None
    last: date
    has_year: bool = True


_MONTH_NAMES = list(map(pattern, SHARED["months"].values()))
_BESIDE_THE_POINT = re.compile(rf"\b(?:{pattern(SHARED['beside_the_point'])})\b")
_TO = r"[ ;]*(?:-|~|to|through|thru|until|den|toi|au)[ ;]*(?:date[ ;]*)?"
_YEAR = r"[ /.-]*(?:nam )?((?:19|20)\d\d)\b"
_DAY_AND_MONTH = r"(?:m\d+ \d\d?|\d\d? m\d+)"
_DATE = re.compile(
    r"\b(?:(?P<plain>\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d))"
    r"|(?P<d>\d\d?)[ -]m(?P<m>\d+)[ -](?:nam )?(?P<y>\d{4}|\d\d)"
    r"|m(?P<m2>\d+) (?P<d2>\d\d?) (?P<y2>\d{4}|\d\d))\b"
)
_QUARTER = r"\b(?:quy|q|quarter|trimestre) ?0?([1-4]|iv|i{1,3})\b"
_COUNTS = {"month": 1, "quarter": 3, "year": 12, "three": 3, "six": 6, "nine": 9, "twelve": 12}
_TWO_READINGS = Bad(
    msg(
        "its dates could be day first or month first; say which with {option}",
        option=say_date_order(),
    )
)
_NO_READING = Bad(
    msg("its title has a date that is not in the calendar, or that ends before it starts")
)

Readings = list[tuple[object, object]]


def lines_of(rows: Iterable[Iterable[Cell]]) -> list[str]:
    parts: list[Cell] = []
    for cell in (cell for row in rows for cell in row if cell):
        if isinstance(cell, str):
            parts.extend(shortened(cell, 500).splitlines())
        else:
            parts.append(cell)
    return [unaccented(line) for part in parts if isinstance(line := text(part), str)]


def read_span(lines: list[str], order: int | None, *, any_day: bool = False) -> Span | Bad | None:
    """`order` picks a date's reading. A date with no words around it must end a month, since it
    may be the day of printing, unless `any_day`."""
    days: Readings = []

    def set_aside(found: re.Match[str]) -> str:
        year, month, day = (found[name] or found[f"{name}2"] for name in "ymd")
        written = found["plain"] or f"{'20' * (len(year) == 2)}{year}-{month}-{day}"
        days.append(date_readings(written))
        return f"@{len(days) - 1}"

    words = _DATE.sub(set_aside, _regular(lines))
    if re.search(r"\b(den|tu|tai|au|du)\b", words):
        order = 0
    if found := re.search(rf"@(\d+){_TO}@(\d+)", words):
        return _settled(days[int(found[1])], days[int(found[2])], order)
    ended = r"(?:(\d+|three|six|nine|twelve) months|(month|quarter|year)) end(?:ed|ing)[ ;]*@(\d+)"
    if found := re.search(ended, words):
        span, count = _settled(None, days[int(found[3])], order), found[1] or found[2]
        if isinstance(span, Bad):
            return span
        months = relativedelta(months=_COUNTS.get(count) or min(max(int(count), 1), 24))
        return Span(span.last + timedelta(days=1) - months, span.last)
    lead = r"as of|as at|as on|at|end(?:ed|ing)|through|tai|den|au|dau ky|cuoi ky"
    if found := re.search(rf"\b(?:{lead})[ ;]*@(\d+)", words):
        return _settled(None, days[int(found[1])], order)
    if months_named := _months(words):
        return months_named
    spans = [_settled(None, pair, order) for pair in days]
    dated = [one for one in spans if isinstance(one, Span) and (any_day or _ends_month(one.last))]
    return dated[-1] if dated else _months_of_any_year(words)


def _regular(lines: list[str]) -> str:
    """One text, in which a month is m7 and both ends of a range are whole dates."""
    words = " ; ".join(line for line in lines if not _BESIDE_THE_POINT.search(line))
    words = re.sub(r",(?= ?\d\d)|:|\bngay\b|\bhet\b|(?<=\d)(st|nd|rd|th|er)\b", " ", words)
    words = re.sub(r"\bthang\s*0?(1[0-2]|[1-9])\b", r"m\1", re.sub("[–—]", "-", words))
    for number, spellings in enumerate(_MONTH_NAMES, start=1):
        words = re.sub(rf"\b(?:{spellings})\b\.?", f"m{number}", words)
    words = " ".join(words.replace(",", " ; ").split())
    for partial, whole in (
        (r"\b(m\d+) (\d\d?) ?- ?(\d\d?) (\d{4})", r"\1 \2 \4 - \1 \3 \4"),
        (rf"\b({_DAY_AND_MONTH}){_TO}({_DAY_AND_MONTH}){_YEAR}", r"\1 \3 - \2 \3"),
        (rf"(?<![\d/])(\d\d?/\d\d?)({_TO})(\d\d?/\d\d?/(\d{{4}}))", r"\1/\4\2\3"),
    ):
        words = re.sub(partial, whole, words)
    return words


def _settled(
    first: tuple[object, object] | None, last: tuple[object, object], order: int | None
) -> Span | Bad:
    spans: dict[int, Span] = {}
    for reading in (0, 1):
        start, end = first[reading] if first else None, last[reading]
        if isinstance(end, date) and (start is None or (isinstance(start, date) and start <= end)):
            spans[reading] = Span(start, end)
    if order in spans:
        return spans[order]
    distinct = set(spans.values())
    return distinct.pop() if len(distinct) == 1 else _TWO_READINGS if distinct else _NO_READING


def _months(words: str) -> Span | None:
    words = re.sub(r"(?<![\w/.-])((?:19|20)\d\d)[-/](0[1-9]|1[0-2])(?![\w/])", r"m\2 \1", words)
    words = re.sub(r"(?<![\w/.-])t?(0?[1-9]|1[0-2])[-/.]((?:19|20)\d\d)(?![\w/])", r"m\1 \2", words)
    words = re.sub(r"\b(quy|q) m", r"\1 ", words)
    month = r"\bm(0?[1-9]|1[0-2])\b"
    if found := re.search(rf"{month}(?:{_YEAR})?{_TO}{month}{_YEAR}", words):
        first, last, year = int(found[1]), int(found[3]), int(found[4])
        return _span(int(found[2] or year - (first > last)), first, year, last)
    if found := re.search(rf"(as of |as at )?{month}{_YEAR}", words):
        span = _span(int(found[3]), int(found[2]), int(found[3]), int(found[2]))
        return Span(None, span.last) if found[1] else span
    if found := re.search(_QUARTER + _YEAR, words):
        return _quarter(found[1], int(found[2]))
    if found := re.search(rf"\b0?([1-9]|1[0-2]) thang( dau| cuoi)?{_YEAR}", words):
        count, year = int(found[1]), int(found[3])
        return (
            _span(year, 13 - count, year, 12)
            if found[2] == " cuoi"
            else _span(year, 1, year, count)
        )
    if found := re.search(rf"\b(?:nam|year|exercice|fy)(?: tai chinh)?[ ;]*{_YEAR}", words):
        year = int(found[1])
        part = _months_of_any_year(words, year)
        return Span(part.first, part.last) if part else _span(year, 1, year, 12)
    return None


def _months_of_any_year(words: str, year: int = 2000) -> Span | None:
    start, end = r"(?:^|; |\bky (?:ke toan |bao cao )?)", r"(?= ;|$)"
    if found := re.search(rf"{start}m(1[0-2]|[1-9]){end}", words):
        span = _span(year, int(found[1]), year, int(found[1]))
    elif found := re.search(_QUARTER + end, words):
        span = _quarter(found[1], year)
    else:
        return None
    return Span(span.first, span.last, has_year=False)


def _quarter(written: str, year: int) -> Span:
    number = int(written) if written.isdigit() else 4 if written == "iv" else len(written)
    return _span(year, 3 * number - 2, year, 3 * number)


def _span(first_year: int, first_month: int, year: int, month: int) -> Span:
    return Span(*month_span(date(first_year, first_month, 1), date(year, month, 1)))


def _ends_month(day: date) -> bool:
    return (day + timedelta(days=1)).day == 1
