"""Shorthand for a bank account and its statement."""

from typing import Any

from evals.books import Book, Row, cr, dr
from evals.stories.basics import Amount, bring_forward
from orchestration.sweep import CheckResult


class Bank:
    """One bank account and its statement. Amounts are money out, or money in if not `paying`."""

    def __init__(
        self,
        book: Book,
        paying: bool = True,
        rail: str = "BANK",
        account: str = "112",
        opening: int = 500_000_000,
    ) -> None:
        self.book, self.rail, self.account, self.opening = book, rail, account, opening
        self.sign = -1 if paying else 1
        self.code = "RAIL-AP" if paying else "RAIL-AR"
        self.other_code = "RAIL-AR" if paying else "RAIL-AP"
        book.add("rails", rail=rail, kind="bank", account=account)
        book.keep("bank_lines")
        if opening:
            bring_forward(book, dr(account, opening), cr("411", opening, party=rail))

    @property
    def lines(self) -> list[Row]:
        return [line for line in self.book.tables["bank_lines"] if line["rail"] == self.rail]

    def booked(self, voucher: str, date: str, *amounts: Amount, **shared: object) -> None:
        """A voucher, with one line on the bank account per amount."""
        for amount in amounts:
            money, other = (dr, cr) if amount * self.sign > 0 else (cr, dr)
            lines = money(self.account, abs(amount)), other("642", abs(amount))
            self.book.entry(voucher, date, *lines, **shared)

    def shown(self, date: str, amount: Amount, reference: str | None = None) -> Row:
        """A statement line. The running balances are worked out again, in date order."""
        row = {"rail": self.rail, "date": date, "reference": reference}
        added = self.book.add("bank_lines", amount=amount * self.sign, **row)
        self.book.tables["bank_lines"].sort(key=lambda line: line["date"])
        balance = self.opening
        for line in self.lines:
            line["balance"] = balance = balance + line["amount"]
        return added

    def cleared(self, voucher: str, date: str, amount: Amount, on: str | None = None) -> Row:
        self.booked(voucher, date, amount)
        return self.shown(on or date, amount)

    def statement(self, first: str = "2026-07-01", last: str = "2026-08-10") -> Row:
        """States the dates and balances of the lines shown so far."""
        before = sum(line["amount"] for line in self.lines if line["date"] < first)
        through = sum(line["amount"] for line in self.lines if line["date"] <= last)
        balances = {"opening": self.opening + before, "closing": self.opening + through}
        return self.book.add("statements", rail=self.rail, from_date=first, date=last, **balances)

    def check(self, **scope: Any) -> CheckResult:
        return self.book.check(self.code, self.rail, **scope)
