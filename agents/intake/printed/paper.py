"""A report that is a form or a letter: its figures are known by the words beside them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from itertools import islice

from agents.intake.columns.cells import plain
from agents.intake.columns.heading import Span
from agents.intake.columns.titles import Titles
from agents.intake.formats.dates import date_readings
from agents.intake.formats.numbers import number_readings, possible_numbers, without_residue
from agents.intake.formats.sheet import SEARCHED_ROWS, Bad, Cell, Sheet, cell_at
from agents.intake.printed.exported import Exported
from agents.intake.printed.header import has_figures
from agents.intake.printed.heading import Heading, line_of, read_heading
from agents.intake.printed.words import any_of
from agents.intake.source import SourceBook
from agents.intake.source.errors import UnreadableError
from agents.text import clean
from agents.text.messages import msg

DAY = r"(\d{4}-\d\d-\d\d|\d\d? ?[-/.] ?\d\d? ?[-/.] ?\d{4}|\d\d? thang \d\d? nam \d{4})"
_AMOUNT = re.compile(
    r"(?<![\w/.,-])(\(?-?\d+(?:[.,]\d+)*\)?)(?![\d/%-]|[.,]\d| ?%| (?:ngay|ban|days)\b)"
)
_CITATION = re.compile(r"thong tu|quyet dinh|\bbtc\b|ban hanh|can cu")
_TOP = 25  # rows, among which a paper says what it is


class LackingError(UnreadableError):
    """A paper has a report's name, and may be something else. It is left out."""


def amount_of(cell: Cell) -> Decimal | None:
    """Money has two decimals at most, so three digits after a mark are thousands."""
    found = possible_numbers(cell)
    return without_residue(max(found, key=abs)) if found else None


def day_of(written: str) -> date | None:
    day = date_readings(written)[0]
    return day if isinstance(day, date) else None


def amounts_in(text: str) -> list[Decimal]:
    """Those written in a sentence that has no diacritics."""
    found = map(amount_of, _AMOUNT.findall(re.sub(DAY, " ", text)))
    return [one for one in found if one is not None]


@dataclass(frozen=True)
class PaperRow:
    """`number` is the user's. `text` is the row as printed, and `plain` without diacritics."""

    sheet: Sheet
    number: int
    cells: Sequence[Cell]

    @cached_property
    def text(self) -> str:
        return clean(line_of(self.cells))

    @cached_property
    def plain(self) -> str:
        return plain(self.text)

    @cached_property
    def label(self) -> str:
        """Its words, without the number or letter of the row."""
        words = " ".join(plain(one) for one in dict.fromkeys(self.cells) if amount_of(one) is None)
        return re.sub(r"^(?:(?:[ivx]+|[a-e]|[\d.]+)[.)/]? |[-+*] ?)+", "", " ".join(words.split()))

    @property
    def is_citation(self) -> bool:
        return _CITATION.search(self.plain) is not None

    def column(self, title: re.Pattern[str]) -> int | None:
        return next((at for at, one in enumerate(self.cells) if title.fullmatch(plain(one))), None)

    def at(self, column: int) -> Decimal | None:
        """Raises UnreadableError for a cell that is neither blank nor a figure."""
        cell = cell_at(self.cells, column)
        amount, fault = amount_of(cell), number_readings(cell)[0]
        if amount is None and isinstance(fault, Bad) and plain(cell).strip("x.… "):
            raise self.sheet.refusal(fault.cause, self.number)
        if isinstance(cell, Bad):
            raise self.sheet.refusal(cell.cause, self.number)
        return amount

    def amount(self, column: int | None = None) -> Decimal | None:
        """In that column, or else the last after its words, or else after their colon."""
        if column is not None and cell_at(self.cells, column) != "":
            return self.at(column)
        words = [at for at, cell in enumerate(self.cells) if any(map(str.isalpha, plain(cell)))]
        figures = [amount_of(cell) for cell in self.cells[words[0] + 1 if words else 0 :]]
        found = [one for one in figures if one is not None]
        return found[-1] if found else next(iter(amounts_in(self.plain.partition(":")[2])), None)


class Page:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    @cached_property
    def rows(self) -> list[PaperRow]:
        return list(self.each_row())

    def each_row(self) -> Iterator[PaperRow]:
        """For a look at the first rows of a sheet that may be a long journal."""
        numbered = enumerate(self.sheet.rows, start=1)
        return (PaperRow(self.sheet, number, row) for number, row in numbered if any(row))

    @cached_property
    def top(self) -> Heading:
        """Without the rows of a table, whose words could be anything."""
        rows: list[list[Cell]] = []
        for row in islice(filter(any, self.sheet.rows[:SEARCHED_ROWS]), _TOP):
            cells = [cell for cell in dict.fromkeys(row) if cell != ""]
            if len(cells) > 2 and has_figures(cells):
                break
            is_name = len(cells) < 3 or (len(cells) < 5 and not rows)
            rows.append(cells if is_name else [])
        return read_heading(rows)

    def find(self, label: re.Pattern[str]) -> PaperRow | None:
        return next((row for row in self.rows if label.match(row.label)), None)

    def column(self, title: re.Pattern[str]) -> int | None:
        found = (row.column(title) for row in self.rows)
        return next((at for at in found if at is not None), None)

    def heading_above(self, row: PaperRow) -> Heading:
        """Raises UnreadableError."""
        heading = read_heading(self.sheet.rows[: row.number - 1])
        heading.check(self.sheet)
        return heading

    def day_after(self, *leads: str) -> Span | None:
        """The first day that follows the first of these patterns that the paper has."""
        for lead in leads:
            for row in self.rows:
                found = re.search(rf"(?:{lead}).{{0,40}}?(?<!\d){DAY}", row.plain)
                if found and not row.is_citation and (day := day_of(found[found.re.groups])):
                    return Span(None, day)
        return None

    def lacks(self, what: str) -> Exception:
        return LackingError([self.sheet.problem(msg("has no row that gives {what}", what=what))])


class Paper:
    """Its YAML has its `report`, its `headings`, and the `patterns` that find its rows."""

    def __init__(self, beside: str, name: str) -> None:
        data = Titles(beside, name).data
        self.report: str = data["report"]
        self.headings = any_of(data["headings"])
        self.patterns = {name: any_of(text) for name, text in data["patterns"].items()}

    def is_one(self, page: Page) -> bool:
        return page.top.names(self.headings)

    def reports(self, page: Page, book: SourceBook) -> Iterator[Exported]:
        """Raises UnreadableError."""
        raise NotImplementedError


def foreign(currency: str | None, book: SourceBook) -> str | None:
    return None if currency == (book.base_currency or "VND") else currency
