"""Reads the rows of a journal, in whichever layout its header shows, into runs of lines."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import TypeVar, cast

from agents.intake.headers import DIMENSION
from agents.intake.journal_rows import JournalRows
from agents.intake.numbers import ZERO
from agents.intake.sheet import Bad
from agents.intake.source import SourceBook, SourceLine, Voucher
from agents.intake.values import Values
from agents.intake.vouchers import balance

T = TypeVar("T")


class JournalReader:
    """A run is a voucher's adjacent rows of one date. Its number is "" if the file gives none."""

    def __init__(self, values: Values, book: SourceBook) -> None:
        self._values, self._grid, self._book = values, values.grid, book
        self._rows = JournalRows(values)

    def runs(self) -> list[Voucher]:
        """The rows as runs, having reported whatever cannot be read."""
        kept = self._rows.data_rows()
        entries = self._checked("entry", self._rows.entries, kept)
        days = self._checked("date", self._rows.dates, kept)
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
            # date.min stands in for a missing date, which is reported once per voucher below.
            day = day or day_of.get(number) or self._date_below(i) or date.min
            if run is None or number != run.number or day != run.date or journal != run.journal:
                run = Voucher(
                    number, day, [], self._grid.sheet.place(self._grid.numbers[i]), journal
                )
                runs.append(run)
                day_of[number] = day
            if day == date.min and lines[i] and not run.lines and self._rows.dates[i] is None:
                self._grid.report(i, "date", "the date is missing")
            run.lines += lines[i]
            run.voucher_type = run.voucher_type or types[i]
            run.posted_by = run.posted_by or users[i]
            run.document_date = run.document_date or document_dates[i]
        return [run for run in runs if run.lines]

    def _date_below(self, index: int) -> date | None:
        """The date of a voucher whose number stands on a row of its own."""
        rows = self._rows
        if index + 1 == len(rows.dates) or any(column[index] for column in rows.accounts):
            return None
        below = rows.dates[index + 1]
        return below if isinstance(below, date) else None

    def _checked(
        self, name: str, column: Sequence[T | Bad | None], kept: list[int]
    ) -> Sequence[T | None]:
        """The column with its unreadable cells reported and blanked."""
        if Bad not in set(map(type, column)):
            return cast(Sequence[T | None], column)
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
            for name, column in zip(self._rows.account_names, self._rows.accounts, strict=True)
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
            if self._rows.paired:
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
            for name, column in zip(self._rows.amount_names, self._rows.amounts, strict=True)
        ]
        if self._rows.paired or len(amounts) == 2:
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
