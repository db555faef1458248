"""What a reader is: it says how sure it is that a file or sheet is its kind, and reads it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from agents.documents import STRUCTURED, Reading
from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.layouts import Layout
from agents.intake.columns.totals import Totals
from agents.intake.columns.values import Values
from agents.intake.formats.contents import Pages
from agents.intake.formats.sheet import Sheet
from agents.intake.interface.blockwise import Blockwise
from agents.intake.interface.candidate import Candidate
from agents.intake.source import Job, SourceBook, SourceFile
from agents.intake.source.errors import Problem


class Sure(IntEnum):
    """The surest reader gets the file or sheet. Of two as sure, the earlier in the list does."""

    NOT = 0
    GUESS = 1  # by what many other files have too
    COLUMNS = 2  # it has the columns, which a report of another kind may also have
    NAME_ALONE = 3  # it has the name, but not the columns
    CONTENT = 4  # its cells show what its titles do not
    TITLES = 5  # it has the columns, and none that speak against it
    HEADING = 6  # and the report's own name is printed above them
    NAMED = 7  # a person named it so, and it has the columns
    CERTAIN = 8


class Turn(IntEnum):
    """The order in which sheets are read."""

    FIRST = 0  # and packed away, which leaves their room to the vouchers
    VOUCHERS = 1
    LAST = 2  # since the vouchers may settle what they leave open


@dataclass(frozen=True)
class Claim:
    """With `why_not`, the sheet is not read. That stops the import if it was claimed `by_name`."""

    sure: Sure
    header: Header | None = None
    why_not: Problem | None = None
    by_name: bool = False
    is_stray: bool = False  # it is of no known kind, and no mapping of columns would help


@dataclass(frozen=True)
class Found:
    """What one file holds, when it is read by itself and not into a book."""

    documents: list[Reading]
    notes: list[str] = field(default_factory=list)
    pages: Sequence[Pages] = ()  # one for each document, where no format says what is on them
    is_export: bool = False
    may_be_page: bool = False  # it was read as an export, though it is not named as one


class OtherKindError(Exception):
    """A file is not what its reader guessed. The message says what it is."""


class Reader:
    """One is made for each import. A subclass overrides what its kind needs, and no more."""

    layouts: Sequence[Layout] = ()
    report: str | None = None  # what `inspect` calls the kind, unless the reader lists its files
    goes_by_name = False  # a file or sheet that is named as one of `layouts` is that
    reads_copies = False  # a second file with the same bytes is read too
    at_most = Sure.NOT  # the most that `identify` claims; it is not asked once another is as sure
    suffixes: Sequence[str] = ()  # a file with one of these is an export, and never a page of text
    found_in_text: Sequence[str] = ()  # the types of document that no page's table could pass for
    turn = Turn.LAST
    blockwise: type[Blockwise] | None = None  # how it reads a long sheet or text file

    def __init__(self, job: Job) -> None:
        self.book, self.options, self.problems = job.book, job.options, job.problems

    def identify_file(self, file: SourceFile, start: bytes) -> Sure:
        """For a format of its own. A file that nobody claims is opened as sheets."""
        return Sure.NOT

    def read_file(self, file: SourceFile, start: bytes) -> None:
        raise NotImplementedError

    def identify_document(self, file: SourceFile, start: bytes) -> Sure:
        """For a kind that is no part of a book. A mere guess gives way to an export."""
        return Sure.NOT

    def read_document(self, file: SourceFile, own_tax_code: str | None) -> Found:
        raise NotImplementedError

    def identify(self, candidate: Candidate) -> Claim | None:
        return None

    def identify_named(self, candidate: Candidate, layout: Layout) -> Claim:
        """A raw export is often saved under a table's name, so the name alone is not enough."""
        header = candidate.header(layout)
        return Claim(Sure.NAME_ALONE if header.missing else Sure.NAMED, header, by_name=True)

    def continued(self, sheet: Sheet, above: Header) -> Header | None:
        """The header of a sheet that nobody claims, if it goes on from this reader's before it."""
        return None

    def read_sheet(self, sheet: Sheet) -> None:
        """For a sheet that was claimed with no header."""
        raise NotImplementedError

    def prepare(self, grids: Sequence[Grid]) -> None:
        """Once every file is open, and before any value is read. `grids` are those of all kinds."""

    def totals_in(self, grid: Grid) -> Totals:
        """What the totals that a sheet states are checked against."""
        return Totals(grid)

    def read(self, values: Values) -> None:
        """Adds a sheet's rows to the book, each with its file and row, or reports problems."""
        raise NotImplementedError

    def add_blocks(self, grid: Grid, blocks: Sequence[Any]) -> None:
        """In place of `read`, for a sheet that `blockwise` has read."""
        raise NotImplementedError

    def finish(self) -> None:
        """Once every sheet is read, in the same turns."""

    @staticmethod
    def documents(book: SourceBook) -> list[Reading]:
        """What to show of this kind to someone who reads a file without importing it."""
        return []


def structured(
    doc_type: str, fields: dict[str, object], confidence: float = 1, **more: Any
) -> Reading:
    return Reading(
        doc_type=doc_type, confidence=confidence, fields=fields, backend=STRUCTURED, **more
    )
