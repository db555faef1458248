"""Says which printed report a sheet is, and reads the sheets of each into one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import ClassVar

from agents.intake.columns.cells import is_number, plain
from agents.intake.columns.grid import NUMERIC, Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.layouts import FILE_KINDS
from agents.intake.columns.values import Values
from agents.intake.formats.pdf_sheet import read_pdf
from agents.intake.formats.sheet import Sheet, cell_at
from agents.intake.interface import Claim, OtherKindError, Reader, Sure
from agents.intake.interface.candidate import Candidate, how_to_map, is_missing
from agents.intake.printed.body import Sheets
from agents.intake.printed.exported import Exported
from agents.intake.printed.filing import file_reports
from agents.intake.printed.form import Form
from agents.intake.printed.header import Block, aligned, blocks_of, find_header
from agents.intake.printed.heading import Heading, month_of_sheet, read_heading
from agents.intake.printed.paper import LackingError, Page, Paper
from agents.intake.printed.words import SHARED, any_of
from agents.intake.source import Job, SourceFile
from agents.intake.source.errors import UnreadableError
from agents.intake.source.listing import Listed
from agents.text import word
from agents.text.messages import msg, named

_OTHER_HEADINGS = any_of(SHARED["other_headings"])
_OWN_SHEETS = any_of(SHARED["own_sheets"])
_OWN_TABLES = [set(kind.field_names) for kind in FILE_KINDS.values()]


class PrintedReader(Reader):
    """One reader takes them all, since each has to be told from the others."""

    forms: ClassVar[Sequence[Form]]
    papers: ClassVar[Sequence[Paper]]
    at_most = Sure.HEADING

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._job = job
        self._forms = {form.name: form for form in self.forms}
        self._pages: list[tuple[Paper, Page]] = []
        self._sheets: list[tuple[SourceFile, Sheets]] = []

    def identify_file(self, file: SourceFile, start: bytes) -> Sure:
        return Sure.CONTENT if start.startswith(b"%PDF") else Sure.NOT

    def read_file(self, file: SourceFile, start: bytes) -> None:
        sheet = read_pdf(file, lambda first: self._paper(Page(first)) is not None)
        if not sheet:
            raise OtherKindError(msg("is a PDF; export the report as a spreadsheet or CSV"))
        self.read_sheet(sheet)

    def identify(self, candidate: Candidate) -> Claim | None:
        sheet = candidate.sheet
        page = Page(sheet)
        if self._paper(page):
            return Claim(Sure.HEADING)
        blocks = blocks_of(sheet)
        heading_of = cache(lambda top: read_heading(sheet.rows[:top]))
        widest = heading_of(blocks[-1].top) if blocks else Heading()
        lacking = None
        headed = [one for one in self.forms if widest.names(one.headings)]
        for form, header in _best(blocks, headed):
            heading = heading_of(header.top)
            if heading.names(form.headings) and not heading.names(_OTHER_HEADINGS):
                claim = self._claim(Sure.HEADING, form, sheet, header, heading)
                if not header.missing:
                    return claim
                lacking = lacking or claim
        if page.top.names(_OTHER_HEADINGS):
            return lacking
        for form, header in _best(blocks, self.forms):
            titles = {word(title) for title in header.titles if title}
            is_own_table = any(titles <= own for own in _OWN_TABLES)
            if not (header.missing or is_own_table) and form.is_sure(sheet, header):
                return self._claim(Sure.TITLES, form, sheet, header, heading_of(header.top))
        # With hardly a known title, it is this kind only if no other reader knows it.
        for form in () if lacking else self.forms:
            if page.top.names(form.headings) and (header := find_header(blocks, form)).missing:
                return self._claim(Sure.NOT, form, sheet, header, page.top)
        return lacking

    def _paper(self, page: Page) -> Paper | None:
        return next((paper for paper in self.papers if paper.is_one(page)), None)

    def _claim(
        self, sure: Sure, form: Form, sheet: Sheet, header: Header, heading: Heading
    ) -> Claim:
        if cause := form.why_left_out(sheet, heading.title):
            return Claim(sure, why_not=sheet.problem(cause))
        if missing := header.missing:
            cause = is_missing(form.layout) + how_to_map(sheet, header)
            return Claim(sure, why_not=sheet.problem(cause, header.top + 1, named(missing[0])))
        return Claim(sure, aligned(sheet, header))

    def continued(self, sheet: Sheet, above: Header) -> Header | None:
        form = self._forms[above.layout.name]
        if sheet.hidden or form.why_left_out(sheet, ""):
            return None
        header = find_header(blocks_of(sheet), form)
        if list(filter(None, header.titles)) == list(filter(None, above.titles)):
            return aligned(sheet, header)
        rows = list(filter(any, sheet.rows[:5]))
        fields = above.layout.fields
        figures = [at for name, at in above.columns.items() if fields[name].type in NUMERIC]
        cells = [cell for row in rows for at in figures if (cell := cell_at(row, at)) != ""]
        is_as_wide = max(map(len, sheet.rows), default=0) in range(
            max(figures) + 1, len(above.titles) + 1
        )
        if len(header.columns) < 2 and is_as_wide and cells and all(map(is_number, cells)):
            return replace(above, index=-1, upper=None)
        return None

    def read_sheet(self, sheet: Sheet) -> None:
        page = Page(sheet)
        if paper := self._paper(page):
            self._pages.append((paper, page))

    def read(self, values: Values) -> None:
        grid = values.grid
        sheet, form = grid.sheet, self._forms[grid.layout.name]
        heading = read_heading(sheet.rows[: max(grid.header.top, 0)], self.options.order)
        heading.check(sheet)
        heading.span = heading.span or month_of_sheet(sheet)
        file, before = self._sheets[-1] if self._sheets else (None, None)
        if (
            before
            and file is sheet.file
            and before.form is form
            and _goes_on(heading, before, grid)
        ):
            heading.span = before.heading.span
        else:
            before = Sheets(form, heading, self.forms)
            self._sheets.append((sheet.file, before))
        before.add(values, heading)

    def finish(self) -> None:
        reports: list[Exported] = []
        for file, sheets in self._sheets:
            own = self._tried(one for body in sheets.bodies() for one in body.form.reports(body))
            if not own:  # it can still be said what the file was taken for
                empty = self._tried(sheets.form.reports(sheets.without_lines()))
                self.book.files += [Listed(file.path.name, one.report) for one in empty]
            reports += own
        for paper, page in self._pages:
            file = page.sheet.file
            try:
                reports += list(paper.reports(page, self.book))
            except UnreadableError as error:
                if isinstance(error, LackingError) and not (file.named and page.sheet.is_alone):
                    self.book.leave_out(page.sheet.label, error.problems[0].cause)
                else:
                    self.problems.add(*error.problems)
                    self.book.files.append(Listed(file.path.name, paper.report))
        file_reports(reports, self._job)

    def _tried(self, reports: Iterable[Exported]) -> list[Exported]:
        try:
            return list(reports)
        except UnreadableError as error:
            self.problems.add(*error.problems)
            return []


def _best(blocks: list[Block], forms: Sequence[Form]) -> list[tuple[Form, Header]]:
    """Those that have the needed columns come first, and then those that have the most."""
    found = [(form, find_header(blocks, form)) for form in forms]
    found = [pair for pair in found if len(pair[1].columns) > 1]
    found.sort(key=lambda pair: (bool(pair[1].missing), -len(pair[1].columns)))
    return [(form, header) for form, header in found if not form.is_ruled_out(header.columns)]


def _goes_on(heading: Heading, before: Sheets, grid: Grid) -> bool:
    """Purchases and sales differ in their titles, if in nothing else."""
    first, header = before.heading, grid.header
    names = (plain(one.sheet.name or "") for one in (grid, before.first))
    own, theirs = (_OWN_SHEETS.search(name) for name in names)
    if heading.span not in (None, first.span) or (own and own[0] != (theirs and theirs[0])):
        return False
    is_bare = not heading.names(before.form.headings) and not heading.facts
    is_same = (heading.title, heading.facts) == (first.title, first.facts)
    has_its_titles = {"", *header.titles} == {"", *before.first.header.titles}
    return (is_bare or is_same) and has_its_titles
