"""Reads the ledger of all accounts into vouchers, if the import has no journal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from agents.intake.columns.cells import plain
from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.heading import Span, lines_of, read_span
from agents.intake.columns.values import Values
from agents.intake.formats.dates import month_span
from agents.intake.formats.sheet import SEARCHED_ROWS, Sheet
from agents.intake.interface import Claim, Reader, Sure, Turn
from agents.intake.interface.candidate import Candidate
from agents.intake.journal.contra import join_pairs
from agents.intake.journal.layout import JOURNAL
from agents.intake.journal.ledger import accounts
from agents.intake.journal.ledger.blocks import Block, sums_of
from agents.intake.journal.ledger.labels import account_in
from agents.intake.journal.ledger.layout import HEADING, JOURNAL_HEADING, LEDGER
from agents.intake.journal.ledger.sheets import Ledger, LedgerSheet, account_named
from agents.intake.journal.off_balance import CLASS_0
from agents.intake.journal.pages import clear_nulls
from agents.intake.journal.recognising import continuing
from agents.intake.journal.vouchers import balance, gather, number_the_rest
from agents.intake.source import Job, SourceFile, SourceRow, Voucher
from agents.intake.source.collecting import grouped
from agents.text.messages import msg
from ledger_writer.records import KINDS

_MANY_SHEETS = 4
_BESIDE_A_JOURNAL = msg("it is a ledger by account, and the vouchers were taken from the journal")


class LedgerReader(Reader):
    layouts = (LEDGER,)
    report = "journal"
    at_most = Sure.NAMED
    turn = Turn.VOUCHERS

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._ledgers: dict[Span | None, Ledger] = {}
        self._spans: dict[SourceFile, Span | None] = {}
        self._waiting: set[Grid] = set()
        self._ordinals: Counter[date] = Counter()
        self._problems_before = 0
        self._opening: tuple[date, list[Block], Grid] | None = None

    def identify(self, candidate: Candidate) -> Claim | None:
        sheet = candidate.sheet
        if not {"date", "debit", "credit"} <= candidate.as_journal.columns.keys():
            return None
        header = candidate.header(LEDGER)
        if header.missing or "debit_account" in header.columns or not header.vietnamese:
            return None
        above = [plain(cell) for row in sheet.rows[: header.top] for cell in row if cell]
        if any(map(JOURNAL_HEADING.search, above)):
            return None
        is_headed = any(map(HEADING.match, above))
        if is_headed and len(candidate.siblings) >= _MANY_SHEETS:
            # The sheet of account 131 would otherwise pass for a report of receivables.
            return Claim(Sure.NAMED, header)
        if "account" in header.columns:
            return Claim(Sure.HEADING, header) if is_headed else None
        # A bank's statement names an account too, but none on the other side.
        is_ours = is_headed or (
            "contra_account" in header.columns
            and (account_named(sheet.name) or any(map(account_in, sheet.rows[:SEARCHED_ROWS])))
        )
        return Claim(Sure.HEADING, header) if is_ours else None

    def continued(self, sheet: Sheet, above: Header) -> Header | None:
        return continuing(sheet, above, accounts=("contra_account", "account"))

    def prepare(self, grids: Sequence[Grid]) -> None:
        own = [grid for grid in grids if grid.layout is LEDGER]
        has_journal = self.book.vouchers or any(g.layout is JOURNAL and g.rows for g in grids)
        if not has_journal:
            self._waiting = set(own)
        in_use = {grid.sheet.file for grid in grids if grid.layout is not LEDGER}
        for grid in own:
            clear_nulls(grid.rows)
            if has_journal:
                file = grid.sheet.file
                label = grid.sheet.label if file in in_use else file.path.name
                self.book.leave_out(label, _BESIDE_A_JOURNAL)
                grid.rows = []

    def read(self, values: Values) -> None:
        """A voucher's lines lie on many sheets, so it is made once the last is read."""
        grid = values.grid
        if grid not in self._waiting:
            return
        if not self._ledgers:
            self._problems_before = self.problems.count
        span = read_span(lines_of(grid.sheet.rows[: max(grid.header.top, 0)]), 0)
        if isinstance(span, Span) and span.has_year:
            self._spans[grid.sheet.file] = span
        ledger = self._ledgers.setdefault(self._spans.get(grid.sheet.file), Ledger())
        LedgerSheet(values, ledger).read()
        self._waiting.remove(grid)
        # With a cell unread, what adds up is unknown.
        if not self._waiting and self.problems.count == self._problems_before:
            for span, ledger in self._ledgers.items():
                self._post(ledger, span)

    def finish(self) -> None:
        """Its balances never go to stated_balances, where they would prove its own lines."""
        if not self._opening or self.book.tables.keys() & {"stated_balances", "openings"}:
            return
        day, blocks, grid = self._opening
        if gap := sum(block.opening for block in blocks):
            note = msg(
                "its opening balances are out of balance by {gap:,f}, and were left out; import "
                "the trial balance with it.",
                gap=abs(gap),
            )
            grid.note(note)
        elif rows := [_opening_row(block, day) for block in blocks if block.opening]:
            self.book.tables["openings"] = rows

    def _post(self, ledger: Ledger, span: Span | None) -> None:
        grid, before = ledger.grids[0], self.problems.count
        for block in ledger.blocks:
            block.settle_opening()
            if block.rows or not any(map(block.is_above, ledger.blocks)):
                block.check_balances()
        blocks = accounts.once_each(ledger.blocks, self.problems)
        accounts.take_children_from_parents(blocks)
        for total in ledger.totals:
            total.check(ledger.blocks)
        blocks = [block for block in blocks if not CLASS_0.fullmatch(block.account)]
        if self.problems.count > before or not _is_whole(ledger, blocks):
            return
        rows = [row for block in blocks for row in block.rows]
        vouchers = gather(_in_order(rows), grid, whole=True)
        number_the_rest(vouchers, self._ordinals)
        join_pairs(vouchers, lambda line: ledger.contras[id(line)])
        self.book.journal().add(vouchers)
        for block in (block for block in blocks if block.rows or block.opening):
            self.book.seen_accounts.setdefault(block.account, None)
        first, last = month_span(vouchers[0].date, vouchers[-1].date)
        self.book.spans.append((first, last))
        day = min(span.first or first, vouchers[0].date) if span else first
        if not self._opening or day < self._opening[0]:
            self._opening = day, blocks, grid


def _is_whole(ledger: Ledger, blocks: list[Block]) -> bool:
    """Refuses one that cannot hold both sides of its vouchers."""
    missing = accounts.missing_accounts(blocks, ledger.contras)
    debits, credits = sums_of(row for block in blocks for row in block.rows)
    has_contras = any(ledger.contras.values())
    if not missing and any(block.rows for block in blocks) and (has_contras or debits == credits):
        return True
    cause = msg(
        "is the ledger of only some accounts{lacking}; export the general journal, or the ledger "
        "of all accounts",
        lacking=msg(", and lacks {accounts}", accounts=", ".join(missing[:12])) if missing else "",
    )
    ledger.grids[0].refuse(cause)
    return False


def _in_order(rows: list[Voucher]) -> list[Voucher]:
    """By date and number, with debits first. Rows with no number go by their memo, or their day."""
    rows = sorted(rows, key=lambda row: (row.date, row.number, not row.lines[0].debit))
    runs = []
    for (_, number, *_), own in grouped(
        rows, lambda r: (r.date, r.number, r.journal, r.series)
    ).items():
        parts = [own] if number else list(grouped(own, lambda row: row.lines[0].memo).values())
        if any(balance(row.lines[0] for row in part) for part in parts):
            parts = [own]
        runs += [replace(part[0], lines=[row.lines[0] for row in part]) for part in parts]
    return runs


def _opening_row(block: Block, day: date) -> SourceRow:
    side = "debit" if block.opening > 0 else "credit"
    values = {"account": block.account, "date": day, side: abs(block.opening)}
    return SourceRow(dict.fromkeys(KINDS["openings"].field_names) | values, block.place)
