"""Tells a journal's rows of data from its headings, totals and signatures."""

import re
from array import array
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from agents.intake.columns.totals import Totals, begins_as_total, is_brought_forward, is_total_label
from agents.intake.columns.values import Values, code
from agents.intake.formats.hidden_cells import UNCALCULATED
from agents.intake.formats.sheet import Bad
from agents.intake.journal.off_balance import CLASS_0_OR_SHORT
from agents.text import fold, quoted
from agents.text.messages import msg

# The statutory form crosses out the cells that a row of totals leaves empty.
_CROSSES = ("x", "X", "×", "-")
_DASHES = ("-", "\u2013", "\u2014")
NO_ACCOUNT = msg("the row has an amount but no account")
_SEVERAL = re.compile(r"\d{3,}(?: ?[,;] ?\d{3,})+")
_LAST_ROWS = 10  # a total, and the signatures under it
_PAGE_NUMBER = re.compile(r"(trang|page)(so)?\d+((of|tren)\d+)?")
_STATED_BALANCE = re.compile(r"sodu(dau|cuoi)|(opening|closing|beginning|ending)balance")


class JournalRows:
    """Holds the columns that decide it: number, date, and one or two of accounts and amounts."""

    def __init__(self, values: Values, totals: Totals) -> None:
        self._grid = grid = values.grid
        two_sides = "debit" in grid and "credit" in grid
        one_side = "account" in grid and (two_sides or "side" in grid)
        self.paired = "debit_account" in grid and "credit_account" in grid and not one_side
        own_account = "account" if "account" in grid else "account_name"
        self.account_names = ["debit_account", "credit_account"] if self.paired else [own_account]
        one_amount = not two_sides or (self.paired and "amount" in grid)
        self.amount_names = ["amount"] if one_amount else ["debit", "credit"]
        self.accounts = [values.texts(name) for name in self.account_names]
        self.amounts = [values.numbers(name) for name in self.amount_names]
        self.dates = values.dates("date")
        self.entries = values.texts("entry") if "entry" in grid else self._group_numbers()
        self._totals = totals
        self._summed = 0
        self._on_top: list[tuple[int, str]] = []
        self._name_uncoded_accounts(values)
        self._clear_crosses()
        self._check_accounts()
        codes = {one for column in self.accounts for one in set(column) if isinstance(one, str)}
        self._labels = {one for one in codes if self._is_label(one)}
        self._off_balance = set(filter(CLASS_0_OR_SHORT.fullmatch, codes))

    def _name_uncoded_accounts(self, values: Values) -> None:
        """Xero and QuickBooks let an account go without a code."""
        header = self._grid.header
        named = "account" in self._grid and header.goes_by("account_name", "account")
        if named and not self.paired and not header.vietnamese:
            pairs = list(zip(self.accounts[0], values.texts("account_name"), strict=True))
            if any(name and not own for own, name in pairs):
                self._grid.needs_all_rows()
            coded = {name for own, name in pairs if own}
            self.accounts[0] = [own or (None if name in coded else name) for own, name in pairs]

    def _clear_crosses(self) -> None:
        for column in (*self.accounts, self.entries):
            if set(_CROSSES).isdisjoint(column):
                continue
            for i, cell in enumerate(column):
                if cell in _CROSSES and any(map(begins_as_total, self._grid.rows[i])):
                    column[i] = None
                    for name, amounts in zip(self.amount_names, self.amounts, strict=True):
                        if self._grid.cells(name)[i] in _CROSSES:
                            amounts[i] = None

    def _check_accounts(self) -> None:
        """A dash is an empty cell, and a list does not say how the amount is divided."""
        for column in self.accounts:
            mended: dict[str | Bad | None, Bad | None] = {}
            for one in set(column):
                if one in _DASHES:
                    mended[one] = None
                elif isinstance(one, str) and _SEVERAL.fullmatch(one):
                    mended[one] = Bad(
                        msg("{one} is several accounts; give each its own row", one=quoted(one))
                    )
            if mended:
                column[:] = [mended.get(one, one) for one in column]

    def _group_numbers(self) -> list[str | Bad | None]:
        """Reports that group their rows put the number alone in a first column with no title."""
        grid = self._grid
        if grid.header.titles[0]:
            return [None] * len(grid.rows)
        return [
            code(row[0]) if not any(row[1:]) or is_total_label(row[0]) else None
            for row in grid.rows
        ]

    def data_rows(self) -> Sequence[int]:
        """The rows that carry a line, or a voucher's number or date. Totals are checked here."""
        kept = array("L")
        first, last = self.accounts[0], self.accounts[-1]
        for i in range(self._footer_start()):
            has_account = first[i] or last[i]
            dated = isinstance(self.dates[i], date)
            if has_account and dated and first[i] not in self._labels:
                kept.append(i)
            elif (label := self._total_label(i, dated, kept)) is not None:
                self._take_total(i, label, kept)
            elif not dated and self._is_furniture(i):
                continue
            elif has_account:
                kept.append(i)
            elif any(column[i] for column in self.amounts):
                self._grid.report(i, self.account_names[0], NO_ACCOUNT)
                kept.append(i)
            elif dated or isinstance(self.entries[i], str):
                if not dated:
                    self.dates[i] = None  # a heading, whose text may lie in any column
                kept.append(i)
        self._add_up(kept)
        for i, label in self._on_top:
            self._totals.check(i, label, self._stated(i))
        return kept

    @staticmethod
    def _is_label(account: str) -> bool:
        return not account[0].isdigit() and (is_total_label(account) or is_brought_forward(account))

    def _is_furniture(self, index: int) -> bool:
        """A page number, or the balance that a ledger prints above an account's rows."""
        if any(isinstance(column[index], Decimal) and column[index] for column in self.amounts):
            return False
        words = [fold(cell) for cell in self._grid.rows[index] if isinstance(cell, str) and cell]
        if len(words) == 1 and _PAGE_NUMBER.fullmatch(words[0]):
            return True
        unread = any(isinstance(column[index], Bad) for column in self.amounts)
        return not unread and not self.entries[index] and any(map(_STATED_BALANCE.match, words))

    def _stated(self, index: int) -> dict[str, Decimal | Bad | None]:
        stated = zip(self.amount_names, self.amounts, strict=True)
        return {name: column[index] for name, column in stated}

    def _take_total(self, index: int, label: str, kept: Sequence[int]) -> None:
        # A total of signed amounts may be their net or one side, so it proves nothing.
        if not self.paired and len(self.amounts) == 1:
            return
        self._add_up(kept)
        if kept:
            self._totals.check(index, label, self._stated(index))
        elif is_brought_forward(label):
            for name, amount in self._stated(index).items():
                if isinstance(amount, Decimal):
                    self._totals.bring_forward(name, amount)
        else:
            self._grid.needs_all_rows()
            self._on_top.append((index, label))

    def _add_up(self, kept: Sequence[int]) -> None:
        rows = kept[self._summed :]
        first, last = self.accounts[0], self.accounts[-1]
        off_balance = self._off_balance
        aside = [i for i in rows if (first[i] or last[i]) in off_balance] if off_balance else []
        for name, column in zip(self.amount_names, self.amounts, strict=True):
            self._totals.add(name, map(column.__getitem__, rows))
            self._totals.set_aside(name, (column[i] for i in aside))
        self._summed = len(kept)

    def _total_label(self, index: int, dated: bool, kept: Sequence[int]) -> str | None:
        """The row's label if it is a total. A row with an account is not one by its memo alone."""
        row, columns = self._grid.rows[index], self._grid.header.columns
        accounts = [column[index] for column in self.accounts]
        if label := next((cell for cell in accounts if cell in self._labels), None):
            return str(label)
        places = [row[columns["date"]], None if dated else self.entries[index]]
        if not dated and "journal" in columns:
            places.append(row[columns["journal"]])
        if placed := next(filter(is_total_label, places), None):
            return str(placed)
        both_sides = all(column[index] is not None for column in self.amounts)
        two_sums = both_sides and len(self.amounts) == 2
        loose = not dated and (not self.entries[index] or begins_as_total(self.entries[index]))
        if loose and (self.paired or two_sums) and self._sums_accounts(index, kept):
            return next(map(str, filter(is_total_label, row)), "")
        if any(accounts):
            word = next(filter(is_total_label, row), None) if loose and two_sums else None
            return str(word) if word and self._adds_up(index, kept) else None
        labels = filter(begins_as_total, row) if loose else filter(is_total_label, row)
        if (loose or two_sums) and (word := next(labels, None)):
            return str(word)
        # QuickBooks Desktop sums each voucher on a row with no label. No line has two sides.
        sums = two_sums and all(map(_is_sum, self._stated(index).values()))
        return "" if loose and both_sides and (sums or self._adds_up(index, kept)) else None

    def _sums_accounts(self, index: int, kept: Sequence[int]) -> bool:
        """A grid's last row may add up every column of numbers, and an account is a number too."""
        if len(kept) < 2 or index < len(self.dates) - _LAST_ROWS:
            return False
        sums = [
            (_as_number(column[index]), sum(_as_number(column[i]) for i in kept))
            for column in self.accounts
        ]
        if all(0 < stated >= added for stated, added in sums):
            self._grid.needs_all_rows()
        return all(0 < stated == added for stated, added in sums)

    def _adds_up(self, index: int, kept: Sequence[int]) -> bool:
        self._add_up(kept)
        return all(self._totals.is_subtotal(*pair) for pair in self._stated(index).items())

    def _footer_start(self) -> int:
        """Where the signatures begin: wordy rows at the end, after a gap or a total."""
        grid = self._grid
        start = len(grid.rows)
        used = {
            one
            for one, day in zip(self.accounts[0], self.dates, strict=True)
            if isinstance(day, date)
        }
        for i in reversed(range(len(grid.rows))):
            accounts = [column[i] for column in self.accounts if column[i]]
            if (
                any(isinstance(column[i], Decimal) for column in self.amounts)
                or any(str(one)[0].isdigit() for one in accounts)
                or (accounts and (accounts[0] in used or isinstance(self.dates[i], date)))
            ):
                break
            if grid.follows_gap(i) or (i and any(map(is_total_label, grid.rows[i - 1]))):
                start = i
        return start


def _as_number(account: object) -> int:
    digits = re.sub(r"[.,](?=\d{3})", "", str(account))
    return int(digits) if digits.isdecimal() and len(digits) < 20 else 0


def _is_sum(amount: object) -> bool:
    return amount is UNCALCULATED or (isinstance(amount, Decimal) and bool(amount))
