"""The simulation's tables, in the forms that several reports need."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from datetime import date
from decimal import Decimal
from typing import TypeVar, cast

from orchestration.demo.core.book import Book, Row, day_of, dong
from orchestration.demo.core.money import in_dong
from orchestration.demo.core.timeline import AUGUST, JULY, after
from orchestration.demo.exports.shapes import period

K = TypeVar("K", bound=Hashable)

LAST_DAY = after(AUGUST, -1)
MONTH = period(JULY, LAST_DAY)
OWN_TAX_CODE = "0099999998"


class Source:
    """`first` is the first day of the journal that is exported."""

    def __init__(self, book: Book, first: date) -> None:
        self.tables, self.first, self.company = book.tables, first, book.settings["name"]
        self.parties = {row["party"]: row for row in book.tables["parties"]}
        self.items = {row["item"]: row for row in book.tables["items"]}
        invoices = (row for name in ("bills", "invoices", "notes") for row in book.tables[name])
        self.invoices = by(invoices, lambda row: row["document"])
        self.journal = self.rows("journal", first)
        # For each voucher and side, the first account on the other side.
        self._contras = {
            (row["entry"], not row["credit"]): row["account"] for row in reversed(self.journal)
        }

    def rows(self, table: str, first: date = JULY) -> list[Row]:
        return [row for row in self.tables[table] if first <= day_of(row) <= LAST_DAY]

    def before(self, day: date) -> list[Row]:
        """The openings and the journal's lines that make up the balances as `day` begins."""
        earlier = (row for row in self.tables["journal"] if day_of(row) < day)
        return [*self.tables["openings"], *earlier]

    def balances(self, day: date) -> Counter[object]:
        found: Counter[object] = Counter()
        for row in self.before(day):
            found[row["account"]] += net(row)
        return found

    def contra(self, line: Row) -> object:
        return self._contras.get((line["entry"], bool(line["credit"])))

    def invoice(self, line: Row) -> tuple[object, object]:
        """The date and number of the invoice that a line records."""
        invoice = self.invoices.get(line["document"], [{}])[0]
        return invoice.get("date"), invoice.get("number")

    def party(self, code: object) -> tuple[object, object]:
        """Its name and tax code."""
        party = self.parties.get(code, {})
        return party.get("name"), party.get("tax_code")


def by(rows: Iterable[Row], key: Callable[[Row], K]) -> dict[K, list[Row]]:
    groups: defaultdict[K, list[Row]] = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return dict(groups)


def net(line: Row) -> int:
    return dong(line, "debit") - dong(line, "credit")


def total(rows: Iterable[Row], column: str) -> int:
    return sum(dong(row, column) for row in rows)


def sign_of(invoice: Row) -> int:
    return -1 if invoice["kind"] == "credit" else 1


def converted(invoice: Row, column: str) -> int:
    """In dong, and negative on a credit note."""
    rate, amount = cast("int | None", invoice["rate"]), cast(Decimal, invoice[column])
    return sign_of(invoice) * in_dong(int(amount * (100 if rate else 1)), rate)
