"""A journal with no sub-ledger, beside the tax portal's list."""

from typing import Any

from evals.books import Book, Row, cr, dr
from evals.stories.basics import july, mirrored, start
from evals.stories.trade import SALES_ACCOUNTS, TAX_CODES

NAMES = {"LOTUS": "CÔNG TY TNHH VẢI SEN MẪU", "BAMBOO": "CÔNG TY CỔ PHẦN TRE MẪU"}
OWN_TAX_CODE = "0099999998"


class Portal:
    """Entries are written as purchases; a sale is the mirror image. The list covers July."""

    def __init__(self, book: Book, buying: bool = True) -> None:
        self.book, self.side = book, "purchase" if buying else "sale"
        if not book.tables["journal"]:
            start(book)
        book.keep("portal_invoices")
        self.cover(july(1), july(31))

    def cover(self, first: str, last: str) -> None:
        self.book.add("portal_lists", side=self.side, from_date=first, date=last)

    def name_parties(self) -> None:
        """As an accountant types them, with no tax codes."""
        self.book.add("parties", party="LOTUS", name="Cty Vải Sen Mẫu")
        self.book.add("parties", party="BAMBOO", name="Công ty CP Tre Mẫu")

    def lists(self, number: int, date: str, net: int, party: str = "LOTUS", **columns: Any) -> Row:
        vat = columns.pop("vat", net // 10)
        other, own = ("seller", "buyer") if self.side == "purchase" else ("buyer", "seller")
        row: Row = {"side": self.side, "form": 1, "serial": "C26TAA", "number": number}
        row |= {f"{other}_tax_code": TAX_CODES[party], f"{other}_name": NAMES[party]}
        row |= {f"{own}_tax_code": OWN_TAX_CODE, "net": net, "vat": vat, "total": net + vat}
        return self.book.add("portal_invoices", date=date, **row | columns)

    def entry(self, voucher: str, date: str, *lines: Row, **shared: object) -> None:
        if self.side == "sale":
            lines = tuple(
                mirrored(line) | {"account": SALES_ACCOUNTS.get(line["account"], line["account"])}
                for line in lines
            )
        self.book.entry(voucher, date, *lines, **shared)

    def books(
        self, voucher: str, number: object, date: str, net: int, via: str = "331", **columns: Any
    ) -> None:
        vat = columns.pop("vat", net // 10)
        lines = dr("152", net), dr("133", vat), cr(via, net + vat)
        self.entry(voucher, date, *lines, **{"party": "LOTUS", "document": number} | columns)

    def invoice(self, number: int, date: str, net: int, party: str = "LOTUS") -> Row:
        """Listed, and booked by voucher V<number> under its padded number."""
        self.books(f"V{number}", f"{number:07}", date, net, party=party)
        return self.lists(number, date, net, party)
