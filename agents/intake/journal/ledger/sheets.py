"""Sorts the rows of a ledger's sheets into accounts, with their lines, balances and totals."""

from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal

from agents.intake.columns.cells import plain
from agents.intake.columns.grid import Grid
from agents.intake.columns.totals import Totals, begins_as_total, is_brought_forward
from agents.intake.columns.values import Values
from agents.intake.formats.numbers import ZERO
from agents.intake.formats.sheet import Bad, Cell, cell_at
from agents.intake.journal.columns import JournalColumns
from agents.intake.journal.ledger.blocks import Balance, Block
from agents.intake.journal.ledger.labels import account_in, amount_in, both_sides_in, side_in
from agents.intake.journal.ledger.layout import CLOSING, OPENING, TOTAL
from agents.intake.journal.ledger.totals import Total
from agents.intake.journal.pages import is_page_foot
from agents.intake.journal.runs import line_reader, note_names
from agents.intake.journal.series import series_of
from agents.intake.source import Voucher
from agents.text.messages import msg

_SIDES, _BALANCES = ("debit", "credit"), ("debit_balance", "credit_balance")
_FIGURES = (*_SIDES, *_BALANCES, "running_balance")
_UNNAMED = Bad(
    msg("is in the ledger of an account that is not named above it; export the general journal"),
    once=True,
)
Figures = dict[str, Decimal]


@dataclass
class Ledger:
    """The sheets that cover one span of days. `contras` is by the id of a line."""

    grids: list[Grid] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    totals: list[Total] = field(default_factory=list)
    contras: dict[int, str | None] = field(default_factory=dict)


class LedgerSheet:
    def __init__(self, values: Values, ledger: Ledger) -> None:
        self._values, self._ledger, self._grid = values, ledger, values.grid
        last = ledger.blocks[-1] if ledger.blocks else None
        # An account runs on from one sheet of a workbook to the next.
        self._block = last if last and last.place.file == self._grid.sheet.file else None
        self._is_announced = False
        self._lines: dict[int, Block] = {}

    def read(self) -> None:
        grid, values = self._grid, self._values
        self._ledger.grids.append(grid)
        self._read_heading()
        amounts = {name: values.numbers(name) for name in _FIGURES if name in grid}
        days, entries = values.dates("date"), values.texts("entry")
        contras, accounts = values.texts("contra_account"), values.texts("account")
        for i, row in enumerate(grid.rows):
            figures = {n: one for n in amounts if isinstance(one := amounts[n][i], Decimal)}
            is_dated, has_contra = isinstance(days[i], date), _is_code(contras[i])
            number, own = grid.numbers[i], str(accounts[i]) if _is_code(accounts[i]) else None
            is_line = has_contra or (is_dated and bool(entries[i]))
            if not is_line and is_page_foot([cell for cell in row if cell != ""]):
                continue
            if own:
                self._enter(own, number)
            if not is_line and self._read_label(row, number, figures, is_below=True):
                continue
            has_amount = any(map(figures.get, _SIDES))
            is_unread = any(isinstance(amounts[name][i], Bad) for name in _SIDES)
            if (is_line or is_dated) and (has_amount or is_unread):
                self._take_line(i, figures)
            elif has_amount:
                self._take_total(number, figures, is_above=bool(own) and not self._has_lines)
        self._read_lines()

    @property
    def _has_lines(self) -> bool:
        return bool(self._block and any(self._block.sums))

    def _read_heading(self) -> None:
        grid = self._grid
        rows, columns = grid.sheet.rows[: max(grid.header.top, 0)], grid.header.columns
        if not any(map(account_in, rows)) and (by_name := account_named(grid.sheet.name)):
            self._announce(by_name, None, 1)
        for number, row in enumerate(rows, 1):
            cells = {name: cell_at(row, columns[name]) for name in _FIGURES if name in columns}
            read = {name: self._amount(cell) for name, cell in cells.items()}
            figures = {name: amount for name, amount in read.items() if amount is not None}
            self._read_label(row, number, figures, is_below=False)

    def _amount(self, cell: Cell) -> Decimal | None:
        return amount_in(cell, self._values.spelling.mark)

    def _read_label(
        self, row: list[Cell], number: int, figures: Figures, *, is_below: bool
    ) -> bool:
        """Whether the row names an account, or states a balance or a total."""
        texts = [cell for cell in row if isinstance(cell, str) and cell]
        words = list(map(plain, texts))
        is_opening, is_closing = (any(map(one.match, words)) for one in (OPENING, CLOSING))
        is_total = any(map(begins_as_total, texts)) or any(map(TOTAL.match, words))
        is_bare = is_below and not (is_opening or is_closing or is_total)
        columns = self._grid.header.columns
        unfigured = {columns[name] for name in figures}
        labels = [cell for at, cell in enumerate(row) if at not in unfigured]
        found = account_in(labels, bare=is_bare and self._may_be_bare(row))
        if found and not is_total:
            self._announce(*found, number)
        if is_opening or is_closing:
            if is_opening or is_below:
                self._take_balance(row, number, figures, is_opening=is_opening)
        elif is_total:
            is_carried = any(map(is_brought_forward, texts)) or "luy ke" in " ".join(words)
            if not is_carried:
                self._take_total(number, self._by_side(row, figures), is_above=not is_below)
        elif found and any(map(figures.get, _SIDES)):
            self._take_total(number, figures, is_above=True)
        return bool(found) or is_opening or is_closing or is_total

    def _may_be_bare(self, row: list[Cell]) -> bool:
        """An address may begin with a number too, and a line with its place in the list."""
        first = next((cell for cell in row if cell), "")
        heading = self._ledger.grids[0].sheet.rows[: self._ledger.grids[0].header.top]
        day = row[self._grid.header.columns["date"]]
        return day in ("", first) and not any(first in above for above in heading)

    def _announce(self, account: str, name: str | None, row: int) -> None:
        self._enter(account, row)
        self._is_announced = True
        seen = self._grid.book.seen_accounts
        if name:
            seen[account] = seen.get(account) or name

    def _enter(self, account: str, row: int, *, afresh: bool = False) -> Block:
        if afresh or not self._block or self._block.account != account:
            self._block = Block(account, self._grid.sheet.place(row))
            self._ledger.blocks.append(self._block)
        return self._block

    def _take_line(self, index: int, figures: Figures) -> None:
        if not (block := self._block):
            self._grid.report(index, None, _UNNAMED)
            return
        self._lines[self._grid.numbers[index]], self._is_announced = block, False
        debit, credit = (figures.get(name, ZERO) for name in _SIDES)
        block.sums = block.sums[0] + debit, block.sums[1] + credit
        # Some print a balance only on a voucher's last line, and zeros on the others.
        if any(figures.get(name) for name in _FIGURES[2:]):
            amount, has_side = _net(figures, _BALANCES) or (figures["running_balance"], False)
            row = self._grid.numbers[index]
            block.balances.append(Balance(amount, has_side, block.moved, self._grid, row))

    def _take_balance(
        self, row: list[Cell], at: int, figures: Figures, *, is_opening: bool
    ) -> None:
        if not (block := self._block):
            return
        if is_opening and self._is_announced and block.is_closed:
            block = self._enter(block.account, at, afresh=True)
        loose, side = self._loose_amount(row), side_in(row)
        if both := both_sides_in(row, self._values.spelling.mark):
            stated = both, True
        elif side and loose is not None:
            stated = side * loose, True
        elif sided := _net(figures, _BALANCES) or _net(figures, _SIDES):
            stated = sided
        elif loose is not None:
            stated = loose, False
        else:
            return
        block.is_closed |= not is_opening
        block.balances.append(Balance(*stated, block.moved, self._grid, at))

    def _loose_amount(self, row: list[Cell]) -> Decimal | None:
        """The last on the row that is not zero, wherever it stands after the label."""
        label = next(at for at, cell in enumerate(row) if any(map(str.isalpha, str(cell))))
        own = self._grid.header.columns.get("account")
        cells = (cell for at, cell in enumerate(row) if at >= label and at != own)
        amounts = [one for cell in cells if (one := self._amount(cell)) is not None]
        return next(filter(None, reversed(amounts)), ZERO) if amounts else None

    def _by_side(self, row: list[Cell], figures: Figures) -> Figures:
        """FAST may give each side's total a row of its own, with both in one column."""
        if (side := side_in(row)) and (amount := self._loose_amount(row)) is not None:
            return {_SIDES[side < 0]: amount}
        return figures

    def _take_total(self, row: int, figures: Figures, *, is_above: bool) -> None:
        stated = figures.get("debit"), figures.get("credit")
        block, blocks = self._block, self._ledger.blocks
        if not block or stated == (None, None):
            return
        total = Total(stated, block, len(blocks), self._grid, row)
        since = block.sums[0] - block.subtotalled[0], block.sums[1] - block.subtotalled[1]
        if is_above or not (total.equals(block.sums) or total.equals(since)):
            self._ledger.totals.append(total)
        if not is_above:
            block.subtotalled, block.is_closed = block.sums, True

    def _read_lines(self) -> None:
        """As the rows of a journal, once each has its account."""
        grid, header = self._grid, self._grid.header
        width = len(header.titles)
        rows: list[list[Cell]] = [[] for _ in grid.sheet.rows]
        rows[: header.index + 1] = grid.sheet.rows[: header.index + 1]
        for at, block in self._lines.items():
            rows[at - 1] = [*grid.sheet.rows[at - 1][:width], block.account]
        own = replace(
            header, titles=[*header.titles, ""], columns=header.columns | {"account": width}
        )
        lines = Grid(replace(grid.sheet, rows=rows), own, grid.job)
        columns = JournalColumns(Values(lines, self._values.spelling), Totals(lines))
        lines_of = line_reader(columns)
        for i in columns.kept:
            block, day, number = self._lines[lines.numbers[i]], columns.days[i], columns.entries[i]
            if not day and block.rows:
                day, number = block.rows[-1].date, number or block.rows[-1].number
            if not day:
                if i not in columns.bad_dates:
                    lines.report(i, "date", msg("the date is missing"))
                continue
            voucher = Voucher(
                *(number or "", day, lines_of(i), lines.place(i), columns.journals[i]),
                *(columns.types[i], columns.users[i], columns.document_dates[i]),
                *(columns.entered[i], series_of(columns.types[i], columns.branches[i])),
            )
            block.rows.append(voucher)
            self._ledger.contras |= {id(line): columns.contras[i] for line in voucher.lines}
        note_names(columns, set(), grid.book)


def account_named(sheet: str | None) -> str | None:
    """The account that a sheet is named after, as in "1111" or "TK 1111"."""
    found = account_in([sheet or ""], bare=True)
    return found[0] if found and not found[0].startswith(("19", "20")) else None


def _is_code(cell: object) -> bool:
    return isinstance(cell, str) and cell[:1].isdigit() and "/" not in cell and " " not in cell[:4]


def _net(figures: Figures, sides: tuple[str, str]) -> tuple[Decimal, bool] | None:
    debit, credit = (figures.get(name, ZERO) for name in sides)
    return (debit - credit, True) if debit or credit else None
