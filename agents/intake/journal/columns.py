"""A journal's columns as values, with what its rows leave unsaid filled in."""

import re
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import TypeVar, cast

from agents.intake.columns.column_map import DIMENSION
from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import unit_of
from agents.intake.columns.totals import Totals
from agents.intake.columns.values import Values
from agents.intake.formats.dates import lacks_year
from agents.intake.formats.numbers import currency_code
from agents.intake.formats.sheet import Bad
from agents.intake.journal.layout import JOURNAL, TITLES
from agents.intake.journal.off_balance import VIRTUAL
from agents.intake.journal.rows import NO_ACCOUNT, JournalRows
from agents.intake.source import SourceLine
from agents.intake.source.wording import rows_listed, say_column
from agents.text import fold, quoted, word
from agents.text.messages import msg

T = TypeVar("T")
Column = Sequence[T | None]

_NOT_POSTED = TITLES.listed("not_posted")
_FOREIGN = {"debit": "foreign_debit", "credit": "foreign_credit", "amount": "foreign_amount"}


def note_without_amount(rows: Sequence[int], grid: Grid) -> None:
    if rows:
        grid.note(msg("row(s) {listed} have accounts but no amount.", listed=rows_listed(rows)))


class JournalColumns:
    """Each column has a value for every row of the grid; only the rows in `kept` count.

    Whatever cannot be read is reported, and left blank.
    """

    def __init__(self, values: Values, totals: Totals) -> None:
        self._values = values
        self.grid = grid = values.grid
        self._rows = rows = JournalRows(values, totals)
        self.paired = rows.paired
        self.kept = rows.data_rows()
        self.blank = (None,) * len(grid.rows)  # one for all the columns that the file lacks
        self.entries = self.checked("entry", rows.entries)
        self.days = self.checked("date", rows.dates)
        self.bad_dates = {i for i in self.kept if isinstance(rows.dates[i], Bad)}
        self.accounts = list(map(self.checked, rows.account_names, rows.accounts))
        # With those of the rows left out: a month whose only voucher was voided is still covered.
        self.posting_dates = {
            day for i in self.kept if (day := self.days[i]) and self._has_account(i)
        }
        self._leave_out_unposted()
        self._headings = [i for i in self.kept if not self._has_account(i)]
        self.currencies, self.foreign, amounts = self._amounts()
        self.sides = self._stated_sides()
        self.without_amount: list[int] = []
        self.debits, self.credits = self._sides(amounts)
        self.branches = self._if_readable("branch")
        self.journals, self.types = self._journals(), self.texts("voucher_type")
        self.users, self.account_names = self.texts("posted_by"), self.texts("account_name")
        self.contras = self._if_readable("contra_account")
        two_parties = "debit_party" in grid or "credit_party" in grid
        self.tax_codes = self.blank if two_parties else self._if_readable("party_tax_code")
        self.shown_numbers = self.carried("shown_number")
        self.documents = self._either(
            self._under_headings("document"), self.carried("voucher_document"), self.shown_numbers
        )
        self.memos = self._either(self._under_headings("memo"), self.carried("voucher_memo"))
        self.parties = list(map(self._party, ("debit_", "credit_") if self.paired else ("",)))
        self.document_dates, self.entered = self._document_dates(), self._entry_times()
        self.dimensions = {
            name.removeprefix(DIMENSION): self.texts(name)
            for name in grid.header.columns
            if name.startswith(DIMENSION)
        }

    @property
    def is_complete(self) -> bool:
        """Whether every row has an account, and its number and date or those of the row above."""
        numbered, dated = (
            list(map(bool, map(column.__getitem__, self.kept)))
            for column in (self.entries, self.days)
        )
        return numbered == dated and numbered[0] and not self._headings

    def checked(self, name: str, column: Sequence[T | Bad | None]) -> Column[T]:
        if Bad not in set(map(type, column)):
            return cast(Column[T], column)
        for i in self.kept:
            if isinstance(cell := column[i], Bad):
                self.grid.report(i, name, cell)
        return [None if isinstance(cell, Bad) else cell for cell in column]

    def texts(self, name: str) -> Column[str]:
        return self.checked(name, self._values.texts(name)) if name in self.grid else self.blank

    def contra_of(self, line: SourceLine) -> str | None:
        return self.contras[self.index_of(line)]

    def index_of(self, line: SourceLine) -> int:
        return bisect_left(self.grid.numbers, line.row)

    def carried(self, name: str, starts: set[int] | None = None) -> Column[str]:
        """The column, with what a voucher's first row says repeated on its undated rows."""
        if name not in self.grid:
            return self.blank
        column = list(self.texts(name))
        said = number = None
        for i in self.kept:
            if self.days[i] or self.entries[i] not in (None, number):
                said = column[i] if starts is None or i in starts else None
                number = self.entries[i]
            column[i] = column[i] or said
        return column

    def _journals(self) -> Column[str]:
        """A code that was retyped as "ve" or "VE." would otherwise split its voucher."""
        column = self.texts("journal")
        usual: dict[str, str] = {}
        counts = Counter(filter(None, column)).most_common()
        spelled = {one: usual.setdefault(fold(one) or one, one) for one, _ in counts}
        return column if len(usual) == len(spelled) else [one and spelled[one] for one in column]

    def _has_account(self, index: int) -> bool:
        return bool(self.accounts[0][index] or self.accounts[-1][index])

    def _under_headings(self, name: str) -> Column[str]:
        return self.carried(name, set(self._headings)) if self._headings else self.texts(name)

    def _either(self, *columns: Column[T]) -> Column[T]:
        """The first value of each row. A zero gives way to a later amount."""
        first, *rest = [column for column in columns if column is not self.blank] or [self.blank]
        for column in rest:
            first = [a if a or b is None else b for a, b in zip(first, column, strict=True)]
        return first

    def _leave_out_unposted(self) -> None:
        """Drafts and cancelled vouchers are not in the source's ledger, nor is hledger's (x)."""
        status, void = self.carried("voucher_status"), self.carried("void_reason")
        unposted = {one for one in set(status) if one and one.lower() in _NOT_POSTED}
        if unposted or any(void):
            rows = [i for i in self.kept if void[i] or status[i] in unposted]
            self._leave_out(rows, msg("of draft, cancelled or voided vouchers"))
        if "amounts_in" in self.grid:
            own = self.accounts[0]
            virtual = {one for one in set(own) if one and VIRTUAL.fullmatch(one)}
            self._leave_out([i for i in self.kept if own[i] in virtual], msg("of virtual postings"))
            plain = {one: one[1:-1] for one in set(own) if one and one[0] + one[-1] == "[]"}
            self.accounts[0] = [plain.get(one or "", one) for one in own]

    def _leave_out(self, rows: list[int], what: str) -> None:
        if rows:
            left_out = set(rows)
            self.kept = array("L", (i for i in self.kept if i not in left_out))
            said = {"count": len(rows), "what": what, "rows": self.grid.numbers[rows[0]]}
            self.grid.note(msg("{count} row(s) {what} were left out, from row {rows}.", **said))

    def _amounts(self) -> tuple[Column[str], Column[Decimal], list[Column[Decimal]]]:
        """Each row's currency, its amount in that currency, and its amounts in the base one."""
        grid, values, rows = self.grid, self._values, self._rows
        amounts = list(map(self.checked, rows.amount_names, rows.amounts))
        own = {n: self.checked(n, values.numbers(n)) for n in _FOREIGN.values() if n in grid}
        foreign = self._either(*own.values())
        currencies: Column[str] = self.blank
        if "currency" in grid:
            currencies = self.checked("currency", values.currencies("currency"))
        elif titled := [code for n in own if (code := self._currency_in_title(n))]:
            currencies = [titled[0] if amount else None for amount in foreign]
        for side, name in enumerate(rows.amount_names):
            if _FOREIGN[name] in own and "amounts_in" not in grid:
                amounts[side] = self._unconverted(
                    name, amounts[side], own[_FOREIGN[name]], currencies
                )
        return currencies, foreign, amounts

    def _currency_in_title(self, name: str) -> str | None:
        return currency_code(unit_of(self.grid.header.title(name)) or "")

    def _unconverted(
        self, name: str, amounts: Column[Decimal], foreign: Column[Decimal], currencies: Column[str]
    ) -> Column[Decimal]:
        """People fill in the converted column only on the rows that need converting."""
        plain = self.grid.header.goes_by(_FOREIGN[name], name)
        filled, base = list(amounts), self.grid.book.base_currency
        for i in self.kept:
            if foreign[i] and not amounts[i]:
                if currencies[i] == base if currencies[i] else plain:
                    filled[i] = foreign[i]
                elif amounts[i] is None and self.grid.cells(name)[i] == "":
                    self.grid.report(i, name, msg("the amount in the base currency is missing"))
        return filled

    def _stated_sides(self) -> Column[str]:
        """The side of each amount. In a pair it is that of the first account."""
        grid = self.grid
        if "side" not in grid or len(self._rows.amounts) == 2:
            return self.blank
        sides = self.checked("side", self._values.words(grid.layout.fields["side"]))
        title = grid.header.title("debit_account")
        if self.paired and re.search(r"debit|\bdr\b|\bn[ợo]\b|soll", word(title).replace("_", " ")):
            cause = msg(
                "says credit, but {title} says that its account is debited; if the accounts "
                "are right, use {option}",
                title=quoted(title),
                option=say_column("ignore", grid.header.title("side")),
            )
            for i in (i for i in self.kept if sides[i] == "credit"):
                grid.report(i, "side", Bad(cause, once=True))
        return sides

    def _sides(self, amounts: list[Column[Decimal]]) -> tuple[Column[Decimal], Column[Decimal]]:
        if self.paired:
            self._check_pairs(amounts)
        if len(amounts) == 2:
            # A ledger's sheet may hold only the one side of an account's corrections.
            as_written = self.paired or self.grid.layout is not JOURNAL
            return amounts[0], amounts[1] if as_written else self._unsigned(*amounts)
        sides = self.sides
        # Some exports give the side and also sign the credits.
        signed = all(a < 0 for a, s in zip(amounts[0], sides, strict=True) if a and s == "credit")
        if self.paired:
            own = amounts[0]
            if signed and sides is not self.blank:
                own = [-a if a and s == "credit" else a for a, s in zip(own, sides, strict=True)]
            return own, own
        debits: list[Decimal | None] = []
        credits: list[Decimal | None] = []
        for amount, side in zip(amounts[0], sides, strict=True):
            is_credit = side == "credit" if side else amount is not None and amount < 0
            debits.append(None if is_credit else amount)
            credits.append(
                (-amount if signed or not side else amount) if is_credit and amount else None
            )
        return debits, credits

    def _check_pairs(self, amounts: list[Column[Decimal]]) -> None:
        """A pair balances whatever its amount, so no later check would miss one."""
        grid, accounts = self.grid, self.accounts
        for side, name in enumerate(self._rows.account_names if len(amounts) == 2 else ()):
            for i in self.kept:
                if amounts[side][i] and accounts[1 - side][i] and not accounts[side][i]:
                    grid.report(i, name, NO_ACCOUNT)
        blank = [i for i in self.kept if amounts[0][i] is None and amounts[-1][i] is None]
        self.without_amount = [grid.numbers[i] for i in blank if self._has_account(i)]
        if not grid.sheet.is_part:
            note_without_amount(self.without_amount, grid)

    def _unsigned(self, debits: Column[Decimal], credits: Column[Decimal]) -> Column[Decimal]:
        """Some exports print every credit with a minus. A correction has negative debits too."""
        if not any(credits) or any(
            (credits[i] or 0) > 0 or (debits[i] or 0) < 0 for i in self.kept
        ):
            return credits
        self.grid.needs_all_rows()
        several = sum(bool(credits[i]) for i in self.kept) > 1
        return [amount and -amount for amount in credits] if several and any(debits) else credits

    def _party(self, side: str) -> tuple[Column[str], Column[str]]:
        """The parties of one side of a pair, or of every row, and their names."""
        for own in (side, ""):
            if f"{own}party" in self.grid:
                return self._under_headings(f"{own}party"), self._under_headings(f"{own}party_name")
        own = side if f"{side}party_name" in self.grid else ""
        called = self._under_headings(f"{own}party_name")
        return called, called

    def _if_readable(self, name: str) -> Column[str]:
        """For a column that only informs, and so never stops an import."""
        if name not in self.grid:
            return self.blank
        return [one if isinstance(one, str) else None for one in self._values.texts(name)]

    def _document_dates(self) -> Column[date]:
        """An invoice's own date goes before its voucher's, as on the tax portal's list."""
        written = self._voucher_dates()
        if "invoice_date" not in self.grid:
            return written
        invoiced = self._values.dates("invoice_date")
        return [a if isinstance(a, date) else b for a, b in zip(invoiced, written, strict=True)]

    def _voucher_dates(self) -> Column[date]:
        if "document_date" not in self.grid:
            return self.blank
        dates = list(self.checked("document_date", self._values.dates("document_date")))
        cells = self.grid.cells("document_date")
        yearless = set(filter(lacks_year, set(cells)))
        for i in self.kept if yearless else ():
            own, posted = dates[i], self.days[i]
            # 28/12 on a voucher of January is last year's.
            if own and posted and cells[i] in yearless and own.month > posted.month + 6:
                dates[i] = own.replace(year=own.year - 1)
        return dates

    def _entry_times(self) -> Column[datetime]:
        """No figure depends on them, so one that cannot be read does not stop the import."""
        if "entered_at" not in self.grid:
            return self.blank
        moments = self._values.moments("entered_at")
        if unread := [i for i in self.kept if isinstance(moments[i], Bad)]:
            note = msg(
                "{count} time(s) in column {header} could not be read and were left out, from "
                "row {unread}.",
                count=len(unread),
                header=self.grid.header.title("entered_at"),
                unread=self.grid.numbers[unread[0]],
            )
            self.grid.note(note)
        return [None if isinstance(moment, Bad) else moment for moment in moments]
