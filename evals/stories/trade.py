"""Shorthand for buying and selling."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, TypeVar

from evals.books import Book, Row, cr, dr
from evals.stories.basics import Amount, bring_forward, mirrored

T = TypeVar("T")

# Invented, with valid check digits.
TAX_CODES = {"LOTUS": "0399999910", "BAMBOO": "0399999928"}
SALES_ACCOUNTS = {"331": "131", "133": "3331", "152": "511"}


def usual_masters(book: Book) -> None:
    if "rails" not in book.tables:
        book.add("rails", rail="BANK", kind="bank", account="112")
        book.add("rails", rail="TILL", kind="cash", account="111")
    if "parties" not in book.tables:
        for party, tax_code in TAX_CODES.items():
            book.add("parties", party=party, name=party.title(), tax_code=tax_code)


def dollar_rail(book: Book) -> None:
    book.account("1122", "asset", "bank")
    book.add("rails", rail="DOLLARS", kind="bank", currency="USD", account="1122")


class Trade:
    """Purchases or sales. Entries are written as purchases; a sale is the mirror image.

    Document D1 is posted by voucher V-D1.
    """

    def __init__(self, book: Book, buying: bool) -> None:
        self.book, self.buying = book, buying
        self.documents = self.either("bills", "invoices")
        self.settlements = self.either("payments", "receipts")
        self.refunds = self.either("receipts", "payments")
        self.numbers: dict[str, int] = {}
        usual_masters(book)
        book.keep(self.documents, self.settlements, "allocations")

    def either(self, for_purchases: T, for_sales: T) -> T:
        return for_purchases if self.buying else for_sales

    def lines(self, *lines: Row) -> list[Row]:
        if self.buying:
            return list(lines)
        return [
            mirrored(line) | {"account": SALES_ACCOUNTS.get(line["account"], line["account"])}
            for line in lines
        ]

    def entry(self, number: str, date: str, *lines: Row, **shared: object) -> None:
        self.book.entry(number, date, *self.lines(*lines), **shared)

    def bring_forward(self, *lines: Row) -> None:
        bring_forward(self.book, *self.lines(*lines))

    def record(
        self, document: str, date: str, net: Amount, vat_rate: int | None = 10, **columns: Any
    ) -> Row:
        """The bill or invoice, without its entry."""
        vat = columns.pop("vat") if "vat" in columns else Decimal(net) * (vat_rate or 0) / 100
        number = self.numbers.setdefault(document, len(self.numbers) + 1)
        row: Row = {
            "party": "LOTUS",
            "serial": "1C26TAA",
            "number": number,
            "total": net + (vat or 0),
        }
        row |= {"document": document, "date": date, "net": net, "vat_rate": vat_rate, "vat": vat}
        return self.book.add(self.documents, **row | columns)

    def post(
        self,
        document: str,
        date: str,
        net: Amount,
        vat: Amount,
        party: str = "LOTUS",
        voucher: str | None = None,
    ) -> None:
        """The entry, without its bill or invoice."""
        lines = [dr("152", net), *([dr("133", vat)] if vat else []), cr("331", net + vat)]
        self.entry(voucher or f"V-{document}", date, *lines, party=party, document=document)

    def document(
        self, document: str, date: str, net: Amount, vat_rate: int | None = 10, **columns: Any
    ) -> Row:
        row = self.record(document, date, net, vat_rate, **columns)
        self.post(document, date, net, row["vat"], row["party"])
        return row

    def dollar_document(
        self, document: str, date: str, dollars: Amount, rate: int, vat_rate: int | None = 0
    ) -> Row:
        row = self.record(document, date, dollars, vat_rate, currency="USD", rate=rate)
        vat = [dr("133", row["vat"] * rate)] if vat_rate else []
        owed = cr("331", row["total"] * rate, currency="USD", foreign_amount=row["total"])
        lines = [dr("152", dollars * rate), *vat, owed]
        self.entry(f"V-{document}", date, *lines, party="LOTUS", document=document)
        return row

    def credit_note(self, document: str, date: str, net: Amount, original: str) -> None:
        """At 10%, with its entry."""
        vat, side = net // 10, self.either("supplier", "customer")
        amounts = {"net": net, "vat_rate": 10, "vat": vat, "total": net + vat}
        cited = {"document": document, "party": "LOTUS"}
        self.book.add(
            "notes", side=side, kind="credit", original=original, date=date, **amounts, **cited
        )
        lines = dr("331", net + vat), cr("152", net), cr("133", vat)
        self.entry(f"V-{document}", date, *lines, **cited)

    def record_settlement(
        self,
        document: str,
        date: str,
        amount: Amount,
        settles: Mapping[str, Amount] | None = None,
        **columns: Any,
    ) -> Row:
        """The payment or receipt and its allocations, without its entry."""
        for settled, share in (settles or {}).items():
            self.book.add("allocations", settlement=document, document=settled, amount=share)
        row = {"document": document, "party": "LOTUS", "date": date, "rail": "BANK"}
        return self.book.add(self.settlements, amount=amount, **row | columns)

    def post_settlement(
        self, document: str, date: str, amount: Amount, party: str = "LOTUS", account: str = "112"
    ) -> None:
        lines = dr("331", amount), cr(account, amount)
        self.entry(f"V-{document}", date, *lines, party=party, document=document)

    def settle(
        self,
        document: str,
        date: str,
        amount: Amount,
        settles: Mapping[str, Amount] | None = None,
        **columns: Any,
    ) -> Row:
        row = self.record_settlement(document, date, amount, settles, **columns)
        account = "111" if row["rail"] == "TILL" else "112"
        self.post_settlement(document, date, amount, row["party"], account)
        return row

    def settle_dollars(
        self, document: str, date: str, dollars: Amount, settled: str, booked_at: int, paid_at: int
    ) -> None:
        """From the dollar account, after the rate has risen."""
        columns = {"rail": "DOLLARS", "currency": "USD", "rate": paid_at}
        self.record_settlement(document, date, dollars, {settled: dollars}, **columns)
        self.entry(
            f"V-{document}",
            date,
            dr("331", dollars * booked_at, currency="USD", foreign_amount=dollars),
            dr("515", dollars * (paid_at - booked_at)),
            cr("1122", dollars * paid_at, currency="USD", foreign_amount=dollars),
            party="LOTUS",
            document=document,
        )

    def reverse(self, voucher: str, date: str) -> None:
        for line in [line for line in self.book.tables["journal"] if line["entry"] == voucher]:
            self.book.add("journal", **mirrored(line) | {"entry": f"R-{voucher}", "date": date})

    def cancel(self, document: str, date: str) -> None:
        self.book.add("cancellations", document=document, date=date)
        self.reverse(f"V-{document}", date)
