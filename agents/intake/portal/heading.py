"""What a list from the tax portal is of: which dates, and purchases or sales."""

import re
from collections.abc import Mapping, Sequence
from datetime import date

from agents.intake.columns.grid import Grid
from agents.intake.formats.dates import YEARS, date_readings, month_span
from agents.intake.source import SourceBook
from agents.intake.source.collecting import the_one
from agents.text import clean, fold, shortened
from ledger_writer.records import Value

Row = Mapping[str, Value]

PURCHASE, SALE = "purchase", "sale"
_OWN_ROLE = {PURCHASE: "buyer", SALE: "seller"}
_WORDS = {
    PURCHASE: re.compile("muavao|dauvao|purchase|inputinvoice"),
    SALE: re.compile("banra|daura|sales|outputinvoice"),
}
_DAY = r"(\d{1,4}[-/.]\d\d?[-/.]\d{2,4})"
_SPAN = re.compile(rf"{_DAY}(?: [\d:]+)?\W*(?:đến|den|tới|to|[-\u2013])\D{{0,10}}{_DAY}", re.I)
_MONTHS = re.compile(r"\b(th[áa]ng|qu[ýy])\W*(\d\d?)\W+(?:n[ăa]m\W*)?(\d{4})\b", re.I)


def stated_span(grid: Grid) -> tuple[date, date] | None:
    """The portal writes dates day first, whatever a spreadsheet has done to the rows below."""
    title = _title(grid)
    if found := _SPAN.search(title):
        first, last = (date_readings(text)[0] for text in found.groups())
        if isinstance(first, date) and isinstance(last, date) and first <= last:
            return first, last
    elif found := _MONTHS.search(title):
        length = 1 if fold(found[1]) == "thang" else 3
        month, year = int(found[2]) * length, int(found[3])
        if 1 <= month <= 12 and year in YEARS:
            return month_span(date(year, month - length + 1, 1), date(year, month, 1))
    return None


def side_of_list(grid: Grid, rows: Sequence[Row], book: SourceBook) -> str | None:
    """The portal gives both lists one title, so the surest sign that the file has decides."""
    return (
        _named_in(_title(grid))
        or _by_columns(grid)
        or _by_constant_code(rows)
        or _by_known_parties(rows, book)
        or _named_in(grid.sheet.name or "")
        or _named_in(grid.sheet.file.path.stem)
        or (PURCHASE if "seller_address" in grid or _skips_numbers(rows) else None)
    )


def sides_by_code(rows: Sequence[Row]) -> list[str]:
    """Each row's side, if one tax code is on every invoice, as its seller or as its buyer."""
    pairs = [{_code(row, "seller"), _code(row, "buyer")} - {""} for row in rows]
    shared = set.intersection(*pairs) if pairs else set()
    own = the_one(shared)
    return [SALE if _code(row, "seller") == own else PURCHASE for row in rows if own]


def _title(grid: Grid) -> str:
    cells = (cell for row in grid.sheet.rows[: grid.header.index] for cell in row if cell)
    return " ".join(clean(shortened(str(cell), 200)) for cell in cells)


def _code(row: Row, role: str) -> str:
    """Without the suffix of a branch."""
    return str(row.get(f"{role}_tax_code") or "")[:10]


def _named_in(text: str) -> str | None:
    return the_one(side for side, words in _WORDS.items() if words.search(fold(text)))


def _by_columns(grid: Grid) -> str | None:
    """Some layouts leave out the company itself."""
    return the_one(side for side, role in _OWN_ROLE.items() if f"{role}_tax_code" not in grid)


def _by_constant_code(rows: Sequence[Row]) -> str | None:
    return the_one(
        side for side, role in _OWN_ROLE.items() if len({_code(row, role) for row in rows}) == 1
    )


def _by_known_parties(rows: Sequence[Row], book: SourceBook) -> str | None:
    """For a list between two companies only: which of them the other files take for ours."""
    parties = [row.values for row in book.tables.get("parties", ())]
    parties += [{"party": party, **values} for party, values in book.seen_parties.items()]
    theirs = {fold(str(value)) for party in parties for value in party.values() if value}
    ours = {fold(book.settings.get("name", ""))} | {
        _code(row.values, _OWN_ROLE[str(row.values["side"])])
        for row in book.tables.get("portal_invoices", ())
    }

    def is_among(role: str, known: set[str]) -> bool:
        marks = {_code(row, role) for row in rows}
        marks |= {fold(str(row[f"{role}_name"] or "")) for row in rows}
        return bool(marks & known - {""})

    return the_one(side for side, role in _OWN_ROLE.items() if is_among(role, ours)) or the_one(
        side for side, role in ((PURCHASE, "seller"), (SALE, "buyer")) if is_among(role, theirs)
    )


def _skips_numbers(rows: Sequence[Row]) -> bool:
    """A company's own invoices follow one another. A supplier has other customers too."""
    serials: dict[Value, set[int]] = {}
    for row in rows:
        if (number := str(row["number"])).isdecimal():
            serials.setdefault(row["serial"], set()).add(int(number))
    return any(max(numbers) - min(numbers) >= len(numbers) for numbers in serials.values())
