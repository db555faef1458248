"""Reads the rows of a journal, in whichever layout its header shows, into runs of lines."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import TypeVar

from agents.intake.headers import DIMENSION
from agents.intake.numbers import ZERO
from agents.intake.sheet import Bad
from agents.intake.source import SourceBook, SourceLine, Voucher
from agents.intake.totals import Totals, begins_as_total, is_total_label
from agents.intake.values import Values, code
from agents.intake.vouchers import balance

T = TypeVar("T")


class JournalReader:
    """A run is a voucher's adjacent rows of one date. Its number is "" if the file gives none."""

    def __init__(self, values: Values, book: SourceBook) -> None:
        self._values, self._grid, self._book = values, values.grid, book
        grid = self._grid
        two_sides = "debit" in grid and "credit" in grid
        pair = all(name in grid for name in ("debit_account", "credit_account", "amount"))
        self._paired = pair and not (two_sides and "account" in grid)
        own_account = "account" if "account" in grid else "account_name"
        self._account_names = ["debit_account", "credit_account"] if self._paired else [own_account]
        self._amount_names = ["debit", "credit"] if two_sides and not self._paired else ["amount"]
        self._accounts = [values.texts(name) for name in self._account_names]
        self._amounts = [values.numbers(name) for name in self._amount_names]
        self._dates = values.dates("date")
        self._entries = values.texts("entry") if "entry" in grid else self._group_numbers()
        self._totals = Totals(grid)
        self._summed = 0

    def runs(self) -> list[Voucher]:
        """The rows as runs, having reported whatever cannot be read."""
        kept = self._data_rows()
        entries = self._checked("entry", self._entries, kept)
        days = self._checked("date", self._dates, kept)
        journals, types, users = (
            self._texts(name, kept) for name in ("journal", "voucher_type", "posted_by")
        )
        document_dates = self._checked("document_date", self._values.dates("document_date"), kept)
        lines = self._lines(kept)
        every_row = any(entries[i] and entries[i] == entries[i - 1] for i in kept[1:])
        runs: list[Voucher] = []
        run: Voucher | None = None
        day_of: dict[str, date] = {}
        for i in kept:
            number, day, journal = entries[i], days[i], journals[i]
            if run is not None:
                own_start = not number and day and (every_row or day != run.date)
                if not number and not (own_start and run.lines and not balance(run.lines)):
                    number = run.number
                if (number or "") == run.number:
                    day, journal = day or run.date, journal or run.journal
            number = number or ""
            day = day or day_of.get(number) or self._date_below(i, number)
            if day is None:
                if lines[i] and self._dates[i] is None:
                    self._grid.report(i, "date", "the date is missing")
                # A stand-in, so that the voucher's other rows are not reported as well.
                day = date.min
            if run is None or number != run.number or day != run.date or journal != run.journal:
                run = Voucher(
                    number, day, [], self._grid.sheet.place(self._grid.numbers[i]), journal
                )
                runs.append(run)
                day_of[number] = day
            run.lines += lines[i]
            run.voucher_type = run.voucher_type or types[i]
            run.posted_by = run.posted_by or users[i]
            run.document_date = run.document_date or document_dates[i]
        return [run for run in runs if run.lines]

    def _date_below(self, index: int, number: str) -> date | None:
        """The date of a voucher whose number stands on a row of its own."""
        if index + 1 == len(self._dates) or any(column[index] for column in self._accounts):
            return None
        below = self._dates[index + 1]
        if below is None and self._entries[index + 1] in (None, number):
            self._grid.report(index + 1, "date", "the date is missing")
        return below if isinstance(below, date) else None

    def _group_numbers(self) -> list[str | Bad | None]:
        """Reports that group their rows put the number alone in a first column with no title."""
        grid = self._grid
        if grid.header.titles[0]:
            return [None] * len(grid.rows)
        return [
            code(row[0]) if not any(row[1:]) or is_total_label(row[0]) else None
            for row in grid.rows
        ]

    def _data_rows(self) -> list[int]:
        """The rows that carry a line, or a voucher's number or date. Totals are checked here."""
        kept: list[int] = []
        first, last = self._accounts[0], self._accounts[-1]
        end = self._footer_start()
        for i in range(end):
            has_account = first[i] or last[i]
            dated = isinstance(self._dates[i], date)
            if has_account and dated and not (first[i] and self._is_label(first[i])):
                kept.append(i)
            elif (label := self._total_label(i, dated, kept)) is not None:
                self._add_up(kept)
                stated = zip(self._amount_names, self._amounts, strict=True)
                # A total of signed amounts may be their net or one side, so it proves nothing.
                if self._paired or len(self._amounts) == 2:
                    self._totals.check(i, label, {name: column[i] for name, column in stated})
            elif has_account:
                kept.append(i)
            elif any(column[i] for column in self._amounts):
                self._report_no_account(i)
                kept.append(i)
            elif dated or isinstance(self._entries[i], str):
                if not dated:
                    self._dates[i] = None  # a heading, whose text may lie in any column
                kept.append(i)
        return kept

    def _is_label(self, account: object) -> bool:
        return isinstance(account, str) and not account[0].isdigit() and is_total_label(account)

    def _report_no_account(self, index: int) -> None:
        self._grid.report(index, self._account_names[0], "the row has an amount but no account")

    def _add_up(self, kept: list[int]) -> None:
        for name, column in zip(self._amount_names, self._amounts, strict=True):
            self._totals.add(name, (column[i] for i in kept[self._summed :]))
        self._summed = len(kept)

    def _total_label(self, index: int, dated: bool, kept: list[int]) -> str | None:
        """The row's label if it is a total. A row with an account is never one by its memo."""
        row, columns = self._grid.rows[index], self._grid.header.columns
        accounts = [column[index] for column in self._accounts]
        places = [*accounts, row[columns["date"]], None if dated else self._entries[index]]
        if label := next((cell for cell in places if is_total_label(cell)), None):
            return str(label)
        if any(accounts):
            return None
        both_sides = all(column[index] is not None for column in self._amounts)
        numbered = self._entries[index] and not begins_as_total(self._entries[index])
        if dated or numbered:
            labels = filter(is_total_label, row if both_sides and len(self._amounts) == 2 else ())
        else:
            labels = filter(begins_as_total, row)
        if label := next(labels, None):
            return str(label)
        if both_sides and not dated and not numbered:
            self._add_up(kept)
            stated = zip(self._amount_names, self._amounts, strict=True)
            if all(self._totals.agrees(name, column[index]) for name, column in stated):
                return ""
        return None

    def _footer_start(self) -> int:
        """Where the signatures begin: wordy rows at the end, after a gap or a total."""
        grid = self._grid
        start = len(grid.rows)
        for i in reversed(range(len(grid.rows))):
            accounts = [column[i] for column in self._accounts if column[i]]
            if (
                any(isinstance(column[i], Decimal) for column in self._amounts)
                or any(map(str.isdigit, "".join(map(str, accounts))))
                or (accounts and isinstance(self._dates[i], date))
            ):
                break
            if grid.follows_gap(i) or (i and any(map(is_total_label, grid.rows[i - 1]))):
                start = i
        return start

    def _checked(
        self, name: str, column: Sequence[T | Bad | None], kept: list[int]
    ) -> Sequence[T | None]:
        """The column with its unreadable cells reported and blanked."""
        if Bad in set(map(type, column)):
            for i in kept:
                if isinstance(cell := column[i], Bad):
                    self._grid.report(i, name, cell)
        return [None if isinstance(cell, Bad) else cell for cell in column]

    def _texts(self, name: str, kept: list[int]) -> Sequence[str | None]:
        return self._checked(name, self._values.texts(name), kept)

    def _lines(self, kept: list[int]) -> list[tuple[SourceLine, ...]]:
        grid, values = self._grid, self._values
        accounts = [
            self._checked(name, column, kept)
            for name, column in zip(self._account_names, self._accounts, strict=True)
        ]
        debits, credits = self._sides(kept)
        party_names, account_names = (
            self._texts("party_name", kept),
            self._texts("account_name", kept),
        )
        parties = self._texts("party", kept) if "party" in grid else party_names
        documents, memos = self._texts("document", kept), self._texts("memo", kept)
        currencies = self._checked("currency", values.currencies("currency"), kept)
        foreign = self._checked("foreign_amount", values.numbers("foreign_amount"), kept)
        dimensions = {
            name.removeprefix(DIMENSION): self._texts(name, kept)
            for name in grid.header.columns
            if name.startswith(DIMENSION)
        }
        seen_accounts, seen_parties = self._book.seen_accounts, self._book.seen_parties
        lines: list[tuple[SourceLine, ...]] = [()] * len(grid.rows)
        for i in kept:
            tags = (
                {k: v for k, column in dimensions.items() if (v := column[i])} if dimensions else {}
            )
            party, debit, credit = parties[i], debits[i] or ZERO, credits[i] or ZERO
            rest = (
                grid.numbers[i],
                party,
                documents[i],
                memos[i],
                currencies[i],
                foreign[i],
                tags or None,
            )
            if self._paired:
                sides = ((accounts[0][i], debit, ZERO), (accounts[1][i], ZERO, credit))
                lines[i] = tuple(SourceLine(one, dr, cr, *rest) for one, dr, cr in sides if one)
                for line in lines[i]:
                    seen_accounts.setdefault(line.account, None)
            elif account := accounts[0][i]:
                lines[i] = (SourceLine(account, debit, credit, *rest),)
                if not seen_accounts.get(account):
                    seen_accounts[account] = account_names[i]
            if party and party_names[i] and lines[i] and party not in seen_parties:
                seen_parties[party] = {"name": party_names[i]}
        return lines

    def _sides(self, kept: list[int]) -> tuple[Sequence[Decimal | None], Sequence[Decimal | None]]:
        amounts = [
            self._checked(name, column, kept)
            for name, column in zip(self._amount_names, self._amounts, strict=True)
        ]
        if self._paired or len(amounts) == 2:
            return amounts[0], amounts[-1]
        written = self._values.words(self._grid.layout.fields["side"])
        sides = self._checked("side", written, kept)
        # Some exports give the side and also sign the credits.
        signed = all(a < 0 for a, s in zip(amounts[0], sides, strict=True) if a and s == "credit")
        debits: list[Decimal | None] = []
        credits: list[Decimal | None] = []
        for amount, side in zip(amounts[0], sides, strict=True):
            is_credit = side == "credit" if side else amount is not None and amount < 0
            debits.append(None if is_credit else amount)
            credits.append(
                (-amount if signed or not side else amount) if is_credit and amount else None
            )
        return debits, credits
