"""Tells a journal's rows of data from its headings, totals and signatures."""

from datetime import date
from decimal import Decimal

from agents.intake.sheet import Bad
from agents.intake.totals import Totals, begins_as_total, is_total_label
from agents.intake.values import Values, code


class JournalRows:
    """Holds the columns that decide it: number, date, and one or two of accounts and amounts."""

    def __init__(self, values: Values) -> None:
        self._grid = grid = values.grid
        two_sides = "debit" in grid and "credit" in grid
        pair = all(name in grid for name in ("debit_account", "credit_account", "amount"))
        self.paired = pair and not (two_sides and "account" in grid)
        own_account = "account" if "account" in grid else "account_name"
        self.account_names = ["debit_account", "credit_account"] if self.paired else [own_account]
        self.amount_names = ["debit", "credit"] if two_sides and not self.paired else ["amount"]
        self.accounts = [values.texts(name) for name in self.account_names]
        self.amounts = [values.numbers(name) for name in self.amount_names]
        self.dates = values.dates("date")
        self.entries = values.texts("entry") if "entry" in grid else self._group_numbers()
        self._totals = Totals(grid)
        self._summed = 0

    def _group_numbers(self) -> list[str | Bad | None]:
        """Reports that group their rows put the number alone in a first column with no title."""
        grid = self._grid
        if grid.header.titles[0]:
            return [None] * len(grid.rows)
        return [
            code(row[0]) if not any(row[1:]) or is_total_label(row[0]) else None
            for row in grid.rows
        ]

    def data_rows(self) -> list[int]:
        """The rows that carry a line, or a voucher's number or date. Totals are checked here."""
        kept: list[int] = []
        first, last = self.accounts[0], self.accounts[-1]
        end = self._footer_start()
        for i in range(end):
            has_account = first[i] or last[i]
            dated = isinstance(self.dates[i], date)
            if has_account and dated and not (first[i] and self._is_label(first[i])):
                kept.append(i)
            elif (label := self._total_label(i, dated, kept)) is not None:
                self._add_up(kept)
                stated = zip(self.amount_names, self.amounts, strict=True)
                # A total of signed amounts may be their net or one side, so it proves nothing.
                if self.paired or len(self.amounts) == 2:
                    self._totals.check(i, label, {name: column[i] for name, column in stated})
            elif has_account:
                kept.append(i)
            elif any(column[i] for column in self.amounts):
                self._report_no_account(i)
                kept.append(i)
            elif dated or isinstance(self.entries[i], str):
                if not dated:
                    self.dates[i] = None  # a heading, whose text may lie in any column
                kept.append(i)
        return kept

    def _is_label(self, account: object) -> bool:
        return isinstance(account, str) and not account[0].isdigit() and is_total_label(account)

    def _report_no_account(self, index: int) -> None:
        self._grid.report(index, self.account_names[0], "the row has an amount but no account")

    def _add_up(self, kept: list[int]) -> None:
        for name, column in zip(self.amount_names, self.amounts, strict=True):
            self._totals.add(name, (column[i] for i in kept[self._summed :]))
        self._summed = len(kept)

    def _total_label(self, index: int, dated: bool, kept: list[int]) -> str | None:
        """The row's label if it is a total. A row with an account is never one by its memo."""
        row, columns = self._grid.rows[index], self._grid.header.columns
        accounts = [column[index] for column in self.accounts]
        places = [*accounts, row[columns["date"]], None if dated else self.entries[index]]
        if label := next((cell for cell in places if is_total_label(cell)), None):
            return str(label)
        if any(accounts):
            return None
        both_sides = all(column[index] is not None for column in self.amounts)
        numbered = self.entries[index] and not begins_as_total(self.entries[index])
        if dated or numbered:
            labels = filter(is_total_label, row if both_sides and len(self.amounts) == 2 else ())
        else:
            labels = filter(begins_as_total, row)
        if label := next(labels, None):
            return str(label)
        if both_sides and not dated and not numbered:
            self._add_up(kept)
            stated = zip(self.amount_names, self.amounts, strict=True)
            if all(self._totals.agrees(name, column[index]) for name, column in stated):
                return ""
        return None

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
                or any(map(str.isdigit, "".join(map(str, accounts))))
                or (accounts and (accounts[0] in used or isinstance(self.dates[i], date)))
            ):
                break
            if grid.follows_gap(i) or (i and any(map(is_total_label, grid.rows[i - 1]))):
                start = i
        return start
