"""Reads the journals of an import into vouchers, in whichever layout each header shows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from agents.documents import Reading
from agents.intake.columns.double_entry import is_no_double_entry
from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.layouts import Layout
from agents.intake.columns.totals import Totals
from agents.intake.columns.values import Values
from agents.intake.formats.dates import month_span
from agents.intake.formats.sheet import Sheet
from agents.intake.interface import Claim, Reader, Sure, Turn, structured
from agents.intake.interface.candidate import Candidate
from agents.intake.journal import contra
from agents.intake.journal.base_currency import settle_currency
from agents.intake.journal.blockwise import JournalBlocks, days_of
from agents.intake.journal.columns import JournalColumns
from agents.intake.journal.commodities import Conversion
from agents.intake.journal.layout import JOURNAL
from agents.intake.journal.ledger.layout import LEDGER
from agents.intake.journal.off_balance import drop_off_balance, note_dropped
from agents.intake.journal.opening_items import join_opening
from agents.intake.journal.pages import clear_pages
from agents.intake.journal.recognising import (
    continuing,
    fits_nothing,
    may_be_journal,
    not_a_journal,
    one_sided,
)
from agents.intake.journal.runs import note_names, read_runs, starts_are_marked
from agents.intake.journal.series import agree
from agents.intake.journal.unread_columns import check_unread
from agents.intake.journal.vouchers import amounts_of, extend, gather, number_the_rest
from agents.intake.source import Job, SourceBook, SourceFile, Voucher
from agents.intake.source.journal import VoucherBlock
from agents.intake.source.wording import say_column
from agents.text.messages import hinted, msg


class JournalReader(Reader):
    """Takes one sheet after another, since a long journal runs on from one to the next."""

    layouts = (JOURNAL,)
    goes_by_name = True
    report = "journal"
    at_most = Sure.COLUMNS
    found_in_text = ("journal",)
    turn = Turn.VOUCHERS
    blockwise = JournalBlocks

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._ordinals: Counter[date] = Counter()
        self._days: dict[SourceFile, set[date]] = {}
        self._totals: dict[SourceFile, Totals] = {}
        self._last: dict[SourceFile, Voucher] = {}

    def identify(self, candidate: Candidate) -> Claim:
        sheet, header = candidate.sheet, candidate.as_journal
        if cause := not_a_journal(sheet, header):
            return Claim(Sure.COLUMNS, why_not=sheet.problem(cause))
        if header.missing:
            is_near = may_be_journal(sheet, header)
            is_meant = sheet.file.named and sheet.is_alone and not self.options.skips_strays
            cause = fits_nothing(sheet, header, with_advice=is_near or is_meant)
            return Claim(Sure.NOT, why_not=sheet.problem(cause), is_stray=not is_near)
        if is_no_double_entry(sheet, header):
            return Claim(Sure.COLUMNS, why_not=sheet.problem(one_sided(header)))
        return Claim(Sure.COLUMNS, header)

    def identify_named(self, candidate: Candidate, layout: Layout) -> Claim:
        claim = super().identify_named(candidate, layout)
        cause = not_a_journal(candidate.sheet, candidate.as_journal)
        return replace(claim, why_not=candidate.sheet.problem(cause)) if cause else claim

    def continued(self, sheet: Sheet, above: Header) -> Header | None:
        if header := continuing(sheet, above):
            note = msg(
                "{label} has no header, and was read as more of the journal.", label=sheet.label
            )
            self.book.notes.append(note)
        return header

    def prepare(self, grids: Sequence[Grid]) -> None:
        own = [grid for grid in grids if grid.layout is JOURNAL]
        clear_pages(own)
        own = own or [grid for grid in grids if grid.layout is LEDGER]
        vietnamese = any(grid.header.vietnamese for grid in grids)
        self.book.base_currency = settle_currency(
            self.book, self.options.currency, own, vietnamese, self.problems
        )

    def finish(self) -> None:
        self.book.spans += [month_span(min(own), max(own)) for own in self._days.values() if own]

    @staticmethod
    def documents(book: SourceBook) -> list[Reading]:
        if book.vouchers is None:
            return []
        days = [voucher.date for voucher in book.vouchers]
        fields: dict[str, object] = {
            "vouchers": len(days),
            "line_count": sum(len(voucher.lines) for voucher in book.vouchers),
            "from_date": min(days, default=None),
            "to_date": max(days, default=None),
            "currency": book.base_currency,
        }
        return [structured("journal", fields)]

    def totals_in(self, grid: Grid) -> Totals:
        totals = self._totals.setdefault(grid.sheet.file, Totals(grid))
        totals.go_on_in(grid)
        return totals

    def read(self, values: Values) -> None:
        """Adds the sheet's vouchers to the book, or reports what cannot be read. Frees the grid."""
        grid, book = values.grid, self.book
        file, problems = grid.sheet.file, grid.problems
        before = problems.count
        columns = JournalColumns(values, self.totals_in(grid))
        if "amounts_in" in grid and problems.count == before:
            Conversion(values, columns).apply()
        check_unread(columns)
        grid.release()
        marked = starts_are_marked(columns)
        runs = read_runs(columns, self._last.get(file), marked)
        if problems.count > before:  # with a cell unread, what balances is unknown
            return
        # The export says nothing else of those items' months, so it must not speak for them.
        columns.posting_dates -= join_opening(runs, grid)
        note_dropped(drop_off_balance(runs, columns.accounts, grid), grid)
        vouchers = self._vouchers(columns, runs, marked)
        note_names(columns, {line.account for one in vouchers for line in one.lines}, book)
        self._add(file, vouchers)
        self._days.setdefault(file, set()).update(columns.posting_dates, (v.date for v in runs))

    def add_blocks(self, grid: Grid, blocks: Sequence[VoucherBlock]) -> None:
        """A voucher at either end of a sheet may run on in another, so those blocks are loaded."""
        sheet = grid.sheet
        for block in blocks:
            if not sheet.is_alone and block in (blocks[0], blocks[-1]):
                self._add(sheet.file, block.load())
            else:
                self.book.journal().add_blocks([block])
        self._days.setdefault(sheet.file, set()).update(days_of(blocks))

    def _add(self, file: SourceFile, vouchers: list[Voucher]) -> None:
        if vouchers:
            last = self._last.get(file)
            if last and _continues(last, vouchers[0]):
                extend(last, vouchers.pop(0))
            self._last[file] = vouchers[-1] if vouchers else self._last[file]
        self.book.journal().add(vouchers)

    def _vouchers(
        self, columns: JournalColumns, runs: list[Voucher], marked: bool
    ) -> list[Voucher]:
        grid, contra_of = columns.grid, columns.contra_of
        has_contra = "contra_account" in grid and not columns.paired
        informs = has_contra and contra.informs(grid)
        sided = columns.sides is not columns.blank
        if informs and contra.lists_each_pair_once(runs, contra_of, sided):
            contra.add_other_sides(runs, contra_of)
            note = msg(
                "no row has its other side listed, so {header} was posted as that side.",
                header=grid.header.title("contra_account"),
            )
            grid.note(note)
        vouchers = gather(runs, grid, whole=marked)
        self._number(columns, vouchers, marked)
        if has_contra:
            joined = contra.join_pairs(vouchers, contra_of if informs else None)
            contra.note_joined([one.number for one in joined], grid)
        return vouchers

    def _number(self, columns: JournalColumns, vouchers: list[Voucher], marked: bool) -> None:
        if columns.shown_numbers is not columns.blank:
            _use_shown_numbers(columns, vouchers)
        if made_up := number_the_rest(vouchers, self._ordinals):
            where = msg("at each date and type") if marked else msg("at each zero running balance")
            unread = columns.grid.header.unknown and "entry" not in columns.grid
            note = msg(
                "voucher numbers are missing or do not tell vouchers apart, so rows were cut "
                "{where} into {count} vouchers, numbered by date from {first}.",
                where=where,
                count=len(made_up),
                first=made_up[0].number,
            )
            hint = msg("If a column has the numbers, use {option}.", option=say_column("entry"))
            columns.grid.note(hinted(note, command=hint) if unread else note)


def _use_shown_numbers(columns: JournalColumns, vouchers: list[Voucher]) -> None:
    """An internal id groups the rows, but people know a voucher by the number that they gave it."""
    shown = [columns.shown_numbers[columns.index_of(one.lines[0])] for one in vouchers]
    uses = Counter((number, one.date) for number, one in zip(shown, vouchers, strict=True))
    uses.update((one.number, one.date) for one in vouchers)
    for number, voucher in zip(shown, vouchers, strict=True):
        if number and uses[number, voucher.date] == 1:
            voucher.number = number


def _continues(last: Voucher, first: Voucher) -> bool:
    """Whether a voucher was cut by the end of a sheet, and not just repeated on the next."""
    if (last.journal, last.number, last.date) != (first.journal, first.number, first.date):
        return False
    return agree(last.series, first.series) and amounts_of(last) != amounts_of(first)
