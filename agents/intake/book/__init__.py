"""Reads a set of files into one SourceBook, or says everything that stands in the way."""

import gc
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from agents.intake.balances.settling import settle_balances
from agents.intake.book.helpers import Helpers
from agents.intake.book.identify import identify, read_delimited, vocabulary
from agents.intake.book.listing import list_files, without_file
from agents.intake.book.long_files import LongFile, Pieces, Recall, read_blocks
from agents.intake.book.mappings import as_given, note_mappings
from agents.intake.columns.column_map import mapped
from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.spelling import settle
from agents.intake.columns.values import Values
from agents.intake.formats.cutting import LongText
from agents.intake.formats.long_sheets import LongSheet, open_sheets
from agents.intake.formats.sheet import Sheet, WholeSheetNeededError
from agents.intake.formats.workbook import WORKBOOK_STARTS, WORKBOOK_SUFFIXES, Workbook
from agents.intake.formats.xml_parts import starts_as_xml
from agents.intake.interface import Claim, OtherKindError, Reader, Sure, Turn
from agents.intake.readers import READERS
from agents.intake.source import Job, Mapped, ReadOptions, SourceBook, SourceFile
from agents.intake.source.errors import Problem, Problems, UnreadableError, refusal
from agents.intake.source.files import cannot_open, start_of
from agents.text.messages import msg, named

_WEB_PAGE = msg("is a web page or XML under a spreadsheet's name; open it and save it as XLSX")
_SUFFIXES = (".csv", ".tsv", ".psv", ".tab", ".txt", ".fec", ".xml", *WORKBOOK_SUFFIXES)

Above = tuple[Reader, Header]  # of the sheet before


def read_book(
    files: Sequence[SourceFile],
    options: ReadOptions,
    remembered: Sequence[Mapped] = (),
    recall: Recall | None = None,
) -> SourceBook:
    """Raises UnreadableError, with every problem found, if any file cannot be read.

    `remembered` is what was `mapped` in the company's earlier imports, oldest first. `recall`
    gives the summaries of blocks that they read.
    """
    book, problems = _read(files, options, remembered, recall)
    try:
        problems.raise_if_any()
    except UnreadableError as error:
        error.files = book.files
        raise
    return book


def inspect_files(files: Sequence[SourceFile], options: ReadOptions) -> SourceBook:
    """As `read_book`, but a file that cannot be read only has that said in the book's `files`."""
    book, problems = _read(files, options, (), None)
    # Such as a mistake in an option.
    if problems.count and not any(one.refused for one in book.files):
        problems.raise_if_any()
    # A trial balance that prints no dates takes them from the other files.
    with suppress(UnreadableError):
        settle_balances(book)
    return book


def _read(
    files: Sequence[SourceFile],
    options: ReadOptions,
    remembered: Sequence[Mapped],
    recall: Recall | None,
) -> tuple[SourceBook, Problems]:
    whole: set[SourceFile] = set()
    with (
        mapped([*remembered, *as_given(options.columns)]),
        collector_paused(),
        Helpers() as helpers,
    ):
        pieces = Pieces(recall, helpers)
        while True:
            reader = _BookReader(options, pieces, whole)
            try:
                reader.read(files)
                return reader.book, reader.problems
            except WholeSheetNeededError as error:
                whole.update(error.args)


@contextmanager
def collector_paused() -> Iterator[None]:
    """An import makes millions of objects and no cycles; searching them would double the time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


class _BookReader:
    """Opens every file before it reads any value, because one file's spelling settles another's."""

    def __init__(self, options: ReadOptions, pieces: Pieces, whole: set[SourceFile]) -> None:
        """`whole` are the files that cannot be read in blocks, as far as is known."""
        self._pieces, self._whole = pieces, whole
        self._long: dict[Grid, LongFile] = {}
        self._job = job = Job(options)
        self.book, self.problems = job.book, job.problems
        self._readers = [reader(job) for reader in READERS]
        self._grids: dict[Grid, Reader] = {}
        self.kinds: dict[SourceFile, set[str]] = {}
        self._has_read = False
        self._unread: list[Problem] = []
        self._by_name: dict[tuple[Path, str], Sheet] = {}
        self._by_content: dict[tuple[str, object], SourceFile] = {}

    def read(self, files: Sequence[SourceFile]) -> None:
        for file in files:
            with self.reporting(file.path.name):
                self.open(file)
        with self.reporting(", ".join(file.path.name for file in files)):
            self.finish()
        self.book.files = list_files(files, self.kinds, self.book, self.problems)

    @contextmanager
    def reporting(self, name: str) -> Iterator[None]:
        try:
            yield
        except WholeSheetNeededError:
            raise
        except UnreadableError as error:
            self.problems.add(*error.problems)
        except OSError as error:
            self.problems.add(Problem(name, cannot_open(error)))
        except Exception as error:  # a file that nobody foresaw is still a refusal, not a crash
            cause = msg(
                "cannot be read, for a reason that was not foreseen: {error}", error=repr(error)
            )
            self.problems.add(Problem(name, cause))

    def open(self, file: SourceFile) -> None:
        name, suffix, start = file.path.name, file.path.suffix.lower(), start_of(file)
        claims = ((one.identify_file(file, start), one) for one in self._readers)
        sure, reader = max(claims, key=lambda claim: claim[0])
        if sure <= Sure.GUESS and self._may_stray(file) and suffix not in _SUFFIXES:
            self._unread.append(Problem(name, msg("is not CSV, a spreadsheet or SAF-T")))
        elif sure:
            self._read_file(reader, file, start)
        elif start.startswith(WORKBOOK_STARTS):
            workbook = Workbook(file)
            is_whole = file in self._whole
            self._open_sheets(
                file, dict.fromkeys(workbook.sheets()) if is_whole else open_sheets(workbook)
            )
        elif starts_as_xml(start):
            raise refusal(name, _WEB_PAGE)
        else:
            opened = None if file in self._whole else LongText.open(file, vocabulary().count)
            if not (opened and self._open_long(*opened, [opened[1]], None)):
                self._open_sheets(file, {read_delimited(file): None})

    def _open_long(
        self, text: LongText | LongSheet, sheet: Sheet, sheets: list[Sheet], before: Above | None
    ) -> Above | None:
        """None unless it can be read in blocks, to go by its first rows."""
        noted, long = len(self.book.notes), None
        with suppress(UnreadableError, WholeSheetNeededError):
            reader, claim = self._identify(sheet, sheets, before)
            if claim.header and not claim.why_not:
                sheet.rows = sheet.rows[:]
                long = LongFile(text, Grid(sheet, claim.header, self._job), reader)
        if not long:
            del self.book.notes[noted:]
            return None
        if not self._is_copy(sheet.file, long.grid.layout.name):
            self._add(reader, long.grid, claim.by_name)
            self._long[long.grid] = long
        return reader, long.grid.header

    def _identify(
        self, sheet: Sheet, sheets: list[Sheet], before: Above | None
    ) -> tuple[Reader, Claim]:
        reader, claim = identify(sheet, sheets, self._readers)
        if claim.why_not and before and (header := before[0].continued(sheet, before[1])):
            return before[0], Claim(Sure.CONTENT, header)
        return reader, claim

    def _read_file(self, reader: Reader, file: SourceFile, start: bytes) -> None:
        try:
            if reader.reads_copies or not self._is_copy(file, reader):
                reader.read_file(file, start)
                self._has_read = True
                self._taken(file, reader)
        except OtherKindError as error:
            self._leave_out(file, [Problem(file.path.name, str(error))], is_stray=True)

    def _open_sheets(self, file: SourceFile, opened: Mapping[Sheet, LongSheet | None]) -> None:
        sheets = [sheet for sheet in opened if not sheet.is_empty] or list(opened)[:1]
        unknown, is_stray = [], True
        above: Above | None = None
        for sheet in sheets:
            before, above = above, None
            sheet.is_alone = len(sheets) == 1
            if long := opened[sheet]:
                if above := self._open_long(long, sheet, sheets, before):
                    continue
                sheet.rows, sheet.is_part = long.whole(), False
            with self.reporting(sheet.label):
                reader, claim = self._identify(sheet, sheets, before)
                if claim.why_not:
                    unknown.append(claim.why_not)
                    is_stray &= claim.is_stray
                elif not claim.header:
                    reader.read_sheet(sheet)
                    self._has_read = True
                    self._taken(file, reader)
                elif not self._is_copy(file, claim.header.layout.name):
                    above = reader, claim.header
                    self._add(reader, Grid(sheet, claim.header, self._job), claim.by_name)
        if len(unknown) == len(sheets):
            why = unknown or [Problem(file.path.name, msg("has no sheet of cells"))]
            self._leave_out(file, why, is_stray=is_stray)
        else:
            self._unread += unknown

    def _taken(self, file: SourceFile, reader: Reader) -> None:
        if reader.report:
            self.kinds.setdefault(file, set()).add(reader.report)

    def _may_stray(self, file: SourceFile) -> bool:
        return not file.named or self._job.options.skips_strays

    def _leave_out(self, file: SourceFile, why: list[Problem], *, is_stray: bool) -> None:
        if file.named and not (is_stray and self._may_stray(file)):
            self.problems.add(*why)
        elif len(why) == 1:
            self._unread.append(replace(why[0], file=file.path.name))
        else:
            self._unread += why

    def _is_copy(self, file: SourceFile, kind: object) -> bool:
        first = self._by_content.setdefault((file.sha256, kind), file)
        if first is not file:
            self._unread.append(
                Problem(file.path.name, msg("is a copy of {name}", name=first.path.name))
            )
        return first is not file

    def _add(self, reader: Reader, grid: Grid, by_name: bool) -> None:
        sheet, table = grid.sheet, grid.layout.name
        if by_name and not sheet.file.named:
            # Saving bills.csv as bills.xlsx leaves both, and reading both would double the table.
            first = self._by_name.setdefault((sheet.file.path.parent, table), sheet)
            if first.file is not sheet.file:
                cause = msg(
                    "{label} is also named {table}; keep only one of them in the folder",
                    label=first.label,
                    table=named(table),
                )
                raise sheet.refusal(cause)
        self._taken(sheet.file, reader)
        self._grids[grid] = reader
        if reader.turn is Turn.FIRST:
            grid.shelve()

    def finish(self) -> None:
        book, problems, options = self.book, self.problems, self._job.options
        if not (self._grids or self._has_read or problems.count):
            problems.add(*self._unread or [Problem(msg("import"), msg("no file was given"))])
        else:
            for unread in self._unread:
                book.leave_out(unread.file, without_file(unread, with_sheet=False))
        grids = list(self._grids)
        for reader in self._readers:
            reader.prepare(grids)
        read_blocks(self._long.values(), self._pieces, book.org)
        spellings = settle(grids, options, book.base_currency, book.is_vietnamese)
        note_mappings(as_given(options.columns), grids, book)
        for grid, reader in sorted(self._grids.items(), key=lambda pair: pair[1].turn):
            with self.reporting(grid.sheet.label):
                if grid in self._long:
                    self._long[grid].finish(self._pieces, spellings[grid])
                else:
                    reader.read(Values(grid, spellings[grid]))
        for reader in sorted(self._readers, key=lambda reader: reader.turn):
            reader.finish()
        if book.files and not (
            problems.count or self.kinds or any(one.report for one in book.files)
        ):
            problems.add(*(Problem(one.file, one.problem or "") for one in book.files))
