"""The rows under a header, held by column so that each distinct cell is read only once."""

import re
from array import array
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from operator import itemgetter
from typing import TypeVar

from agents.intake.columns.headers import Header
from agents.intake.formats import dates, numbers
from agents.intake.formats.sheet import (
    SEARCHED_ROWS,
    Bad,
    Cell,
    Percent,
    Sheet,
    WholeSheetNeededError,
)
from agents.intake.source import Job, Place, shelf
from agents.intake.source.collecting import batches
from agents.intake.source.shelf import Shelf
from agents.intake.source.wording import about
from agents.text import clean, fold, quoted, shortened
from agents.text.messages import joined, msg, named
from ledger_writer.records import Type

T = TypeVar("T")

NUMERIC = (Type.MONEY, Type.NUMBER, Type.PERCENT)
# What people type for "as in the row above".
_DITTO = frozenset[object](
    ['"', "''", "“", "”", "〃", "-nt-", "- nt -", "nt", "như trên", "Như trên"]
)
_NOT_TAXED = {"kct", "kkknt", "khongchiuthue", "khongkekhai", "exempt"}
_TOO_WIDE = msg("has more cells than the header; quote any value that holds the separator")
_BRACKETED = re.compile(r"[(\[].*[)\]]")
_COLUMN_MARK = re.compile(r"\(?([A-Z]|-?\d\d?(\.0)?)\)?")  # a spreadsheet reads (1) as -1


class Grid:
    """`rows` are the sheet's rows of content, and `numbers` the user's number for each."""

    def __init__(self, sheet: Sheet, header: Header, job: Job) -> None:
        self.sheet, self.header, self.layout, self.job = sheet, header, header.layout, job
        self.book, self.problems = job.book, job.problems
        self.rows: list[list[Cell]] = []
        self.numbers = array("I")
        self._shelved: list[Callable[[], list[list[Cell]]]] = []
        self._cells: dict[str, list[Cell]] = {}
        self._reported: set[str] = set()
        width = len(header.titles)
        first = not self.layout.keeps_every_row
        repeats = self._page_heading() if first else []
        below = islice(sheet.rows, header.index + 1, None)
        for number, row in enumerate(below, start=header.index + 2):
            if not any(row):
                continue
            if len(row) < width:
                row += [""] * (width - len(row))
            if row in repeats:
                continue
            if len(row) > width and sheet.name is None and any(row[width:]):
                self.refuse(_TOO_WIDE, number)
            elif first and self._is_units(row):
                repeats.append(row)
                first = False
            else:
                self.rows.append(row)
                self.numbers.append(number)
                first = False

    def _page_heading(self) -> list[list[Cell]]:
        """The rows that a printed report repeats on each page."""
        header = self.header
        rows = self.sheet.rows[0 if self.layout.repeats_heading else header.top : header.index + 1]
        return [[*row, *[""] * (len(header.titles) - len(row))] for row in rows if any(row)]

    @property
    def heading(self) -> list[str]:
        """The text of each row above the header."""
        rows = self.sheet.rows[: max(self.header.top, 0)]
        return [clean(" ".join(shortened(str(cell), 200) for cell in row if cell)) for row in rows]

    def release(self) -> None:
        """Frees the cells, which take more room than what is made of them. `numbers` stay."""
        self.sheet.rows, self._shelved = [], []
        self._drop_cells()

    def shelve(self) -> None:
        """Packs a large grid's rows away. They are then there only inside `unshelved`."""
        if len(self.rows) >= shelf.LARGE and not self.sheet.is_part:
            self._shelved = list(map(Shelf().put, batches(self.rows, shelf.LARGE)))
            del self.sheet.rows[SEARCHED_ROWS + 1 :]
            self._drop_cells()

    @contextmanager
    def unshelved(self) -> Iterator[None]:
        if not self._shelved:
            yield
            return
        self.rows = [row for take in self._shelved for row in take()]
        try:
            yield
        finally:
            self._drop_cells()

    def replace_rows(self, rows: list[list[Cell]]) -> None:
        self._drop_cells()
        self.rows = rows

    def needs_all_rows(self) -> None:
        """Called before a conclusion that other rows of the sheet could change."""
        if self.sheet.is_part:
            raise WholeSheetNeededError(self.sheet.file)

    def _drop_cells(self) -> None:
        self.rows, self._cells = [], {}
        for readings in ("number_readings", "date_readings"):
            vars(self).pop(readings, None)

    def __contains__(self, name: str) -> bool:
        return name in self.header.columns

    def of_type(self, *types: Type) -> list[str]:
        fields = self.layout.fields
        return [
            name for name in self.header.columns if name in fields and fields[name].type in types
        ]

    def cells(self, name: str) -> list[Cell]:
        if name not in self._cells:
            self._cells[name] = self._column(name)
        return self._cells[name]

    def _column(self, name: str) -> list[Cell]:
        cells: list[Cell] = list(map(itemgetter(self.header.columns[name]), self.rows))
        if name in self.layout.ditto_fields and not _DITTO.isdisjoint(cells):
            self.needs_all_rows()
            above: Cell = ""
            for i, cell in enumerate(cells):
                if above and cell in _DITTO:
                    cells[i] = above
                elif cell:
                    above = cell
        return cells

    def read(self, name: str, convert: Callable[[Cell], T]) -> list[T | None]:
        """A value for each row. Equal cells share one object, which keeps large books small."""
        if name not in self:
            return [None] * len(self.rows)
        cells = self._cells.get(name) or self._column(name)
        distinct = dict.fromkeys(cells)
        values = dict(zip(distinct, map(convert, distinct), strict=True))
        return list(map(values.__getitem__, cells))

    def look_up(self, name: str, values: Mapping[Cell, T]) -> list[T | None]:
        """As `read`, where each cell has been converted already."""
        if name not in self:
            return [None] * len(self.rows)
        return list(map(values.__getitem__, self.cells(name)))

    @cached_property
    def number_readings(self) -> dict[str, dict[Cell, tuple[numbers.Reading, numbers.Reading]]]:
        readings = {}
        # Nearly every debit is also a credit, so a column borrows from the one before.
        before: dict[Cell, tuple[numbers.Reading, numbers.Reading]] = {}
        for name in self.of_type(*NUMERIC):
            cells = dict.fromkeys(self.cells(name))
            if self.layout.fields[name].type is Type.PERCENT:
                readings[name] = {cell: _percent_readings(cell) for cell in cells}
            else:
                own = {cell: before.get(cell) or numbers.number_readings(cell) for cell in cells}
                readings[name] = before = own
        return readings

    @cached_property
    def date_readings(self) -> dict[str, dict[Cell, tuple[dates.Reading, dates.Reading]]]:
        read = self.layout.date_reader(self)
        return {
            name: {cell: read(cell) for cell in set(self.cells(name))}
            for name in self.of_type(Type.DATE)
        }

    def report(self, index: int, name: str | None, cause: str | Bad) -> None:
        """Record a problem at a row of `rows`."""
        self.needs_all_rows()
        column = self.header.columns.get(name or "")
        if isinstance(cause, Bad):
            bad, cause = cause, cause.cause
            if bad.once:
                if cause in self._reported:
                    return
                self._reported.add(cause)
            cell = "" if column is None else self.rows[index][column]
            if not cause.startswith('"') and cell and not isinstance(cell, Bad):
                cause = joined(" ", [quoted(cell), cause])
        title = self.header.title(name or "") or (name and named(name))
        self.refuse(cause, self.numbers[index], title)

    def refuse(self, cause: str, row: int | None = None, column: str | None = None) -> None:
        """Record a problem of the sheet, or of a row by the user's number for it."""
        self.needs_all_rows()
        self.problems.add(self.sheet.problem(cause, row, column))

    def note(self, text: str) -> None:
        """Tell the user what was assumed or left out in this sheet."""
        self.book.notes.append(about(self.sheet.label, text))

    def give_up(self, cause: str, *, refused: bool) -> None:
        """For a sheet that had the columns of its kind, and turns out to be something else."""
        if refused:
            self.refuse(cause)
        self.book.leave_out(self.sheet.label, cause)

    def place(self, index: int) -> Place:
        return self.sheet.place(self.numbers[index])

    def follows_gap(self, index: int) -> bool:
        return index > 0 and self.numbers[index] > self.numbers[index - 1] + 1

    def _is_units(self, row: list[Cell]) -> bool:
        """A row of units ("VND", "dd/mm/yyyy"), or the "A B C 1 2" of a statutory form."""
        if any(isinstance(cell, Bad) for cell in row):
            return False
        texts = [text for cell in row if (text := clean(str(cell)))]
        if all(map(_BRACKETED.fullmatch, texts)) or not any(map(str.isalnum, "".join(texts))):
            return True
        typed = [clean(str(row[self.header.columns[n]])) for n in self.of_type(Type.DATE, *NUMERIC)]
        if not any(text.strip("-") for text in typed):
            return False
        if not any(map(str.isdigit, "".join(texts))):
            return True
        dated = "date" in self and clean(str(row[self.header.columns["date"]]))
        return bool(dated) and all(map(_COLUMN_MARK.fullmatch, texts))


def _percent_readings(cell: Cell) -> tuple[numbers.Reading, numbers.Reading]:
    if isinstance(cell, Percent):
        return numbers.number_readings(cell.fraction * 100)
    if not isinstance(cell, str):
        return numbers.number_readings(cell)
    if fold(cell) in _NOT_TAXED:
        return None, None
    return numbers.number_readings(clean(cell).removesuffix("%"))
