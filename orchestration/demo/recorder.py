"""The company's bookkeeper: numbers documents, posts vouchers and knows the balances."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from orchestration.demo.book import Book
from orchestration.demo.money import shown
from orchestration.demo.timeline import APRIL, START

# Who keys each series of vouchers.
_CLERKS = {
    "MH": "ketoan1",  # purchases
    "BH": "ketoan2",  # sales
    "UNC": "ketoan3",  # payment orders
    "BN": "ketoan3",  # the bank's debit advices
    "BC": "ketoan3",  # the bank's credit advices
    "PC": "thuquy1",  # cash out
    "PT": "thuquy1",  # cash in
    "PKT": "ketoantruong",  # everything else
}


class Line(NamedTuple):
    account: str
    amount: int  # dong, debit positive
    party: str | None = None
    cents: int | None = None  # unsigned, on a dollar line
    document: str | None = None  # if not the voucher's


class Recorder:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.today = APRIL
        self.vouchers = 0
        self.balances: Counter[str] = Counter()
        self._counters: Counter[str] = Counter()

    def count(self, series: str, step: int = 1) -> int:
        self._counters[series] += step
        return self._counters[series]

    def number(self, series: str) -> str:
        return f"{series}-{self.count(series):04d}"

    def bring_forward(self, line: Line) -> None:
        self.balances[line.account] += line.amount
        self.book.add("openings", date=START, **_columns(line))

    def post(
        self, series: str, memo: str, lines: Sequence[Line], document: str | None = None
    ) -> str:
        """Post a voucher dated today, without its zero lines, and return its number."""
        if self.today < START or sum(line.amount for line in lines) != 0:
            raise ValueError(f"cannot post {memo!r} on {self.today}: {lines}")
        voucher = self.number(series)
        self.vouchers += 1
        for line in sorted(lines, key=lambda line: line.amount < 0):
            if line.amount:
                self.balances[line.account] += line.amount
                self.book.add(
                    "journal",
                    entry=voucher,
                    date=self.today,
                    document=line.document or document,
                    memo=memo,
                    posted_by=_CLERKS[series],
                    **_columns(line),
                )
        return voucher


def pair(debit: str, credit: str, amount: int) -> list[Line]:
    return [Line(debit, amount), Line(credit, -amount)]


def reverse(lines: Sequence[Line]) -> list[Line]:
    return [line._replace(amount=-line.amount) for line in lines]


def _columns(line: Line) -> dict[str, object]:
    columns: dict[str, object] = {
        "account": line.account,
        "debit" if line.amount > 0 else "credit": abs(line.amount),
        "party": line.party,
    }
    if line.cents is not None:
        columns |= {"currency": "USD", "foreign_amount": shown(line.cents, foreign=True)}
    return columns
