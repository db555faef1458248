"""A grid of cells, from a text file or from one sheet of a workbook."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice, repeat
from typing import Generic, TypeVar

from agents.intake.source import Place, SourceFile
from agents.intake.source.errors import Problem, UnreadableError
from agents.text import clean

SEARCHED_ROWS = 60  # the first of a sheet, among which its header must be


class WholeSheetNeededError(Exception):
    """The files in its arguments were being read in blocks, and have to be read whole."""


@dataclass(frozen=True, slots=True)
class Bad:
    """Stands for a value that cannot be read. It is a problem only if its row is used.

    `once` marks a cause that one flag settles for the whole file, so one row is enough to name.
    """

    cause: str
    once: bool = False


@dataclass(frozen=True, slots=True)
class Percent:
    """A spreadsheet number that is shown as a percentage: 0.08 for 8%."""

    fraction: float


Cell = str | int | float | date | Percent | Bad
C = TypeVar("C")


def cell_at(row: Sequence[Cell], column: int) -> Cell:
    """A text file's rows may stop short."""
    return row[column] if column < len(row) else ""


class CellPool(Generic[C]):
    """Makes equal cells one object. A journal repeats most of its dates, accounts and memos."""

    def __init__(self) -> None:
        self._cells: dict[C, C] = {}

    def share(self, row: list[C]) -> list[C]:
        # Repeats are mostly near one another, and a small pool is quicker to search.
        if len(self._cells) > 100_000:
            self._cells.clear()
        return list(map(self._cells.setdefault, row, row)).copy()  # a copy has no spare room


@dataclass(eq=False)
class Sheet:
    """`rows[0]` is the user's row 1. `name` is None for a text file."""

    file: SourceFile
    name: str | None
    rows: list[list[Cell]]
    hidden: bool = False
    is_alone: bool = True  # its file has no other sheet with anything on it
    is_part: bool = False  # it has only some rows of a long file

    @property
    def label(self) -> str:
        return self.place(0).name

    @property
    def is_empty(self) -> bool:
        return not any(cell and str(cell).strip() for row in self.rows for cell in row)

    def place(self, row: int) -> Place:
        return Place(self.file, self.name, row)

    def places(self, rows: Iterable[int]) -> Iterator[Place]:
        return map(Place._make, zip(repeat(self.file), repeat(self.name), rows))

    def texts_below(self, index: int, *columns: int) -> Iterator[list[str]]:
        for row in islice(self.rows, index + 1, None):
            yield [clean(str(cell_at(row, column))) for column in columns]

    def problem(self, cause: str, row: int | None = None, column: str | None = None) -> Problem:
        return Problem(self.label, cause, row, column)

    def refusal(
        self, cause: str, row: int | None = None, column: str | None = None
    ) -> UnreadableError:
        return UnreadableError([self.problem(cause, row, column)])
