"""Shorthand for credit and debit notes, with their lines, stock moves and approvals."""

from decimal import Decimal
from typing import Any

from evals.books import Book, Row, cr, dr
from evals.stories.basics import Amount, july, mirrored
from evals.stories.trade import Trade

PRICE = 50_000
QUANTITY = 200


class Notes(Trade):
    """Starts with D1 of 2 July: 200 SHIRT at 50,000 with 10% VAT, which is 11,000,000."""

    def __init__(self, book: Book, buying: bool) -> None:
        super().__init__(book, buying)
        self.line_table = self.either("bill_lines", "invoice_lines")
        book.keep("notes", "note_lines", "stock_moves", self.refunds)
        if "reasons" not in book.tables:
            book.add("reasons", reason="defect", applies_to="note")
            book.add("reasons", reason="rounding", applies_to="variance")
            book.add("approvers", approver="Manager", approval_limit=5_500_000)
            book.add("approvers", approver="Director")
        self.goods("D1", july(2))

    def goods(self, document: str, date: str, **columns: Any) -> Row:
        line = {"item": "SHIRT", "quantity": QUANTITY, "price": PRICE, "amount": QUANTITY * PRICE}
        self.book.add(self.line_table, document=document, date=date, **line)
        return self.document(document, date, QUANTITY * PRICE, **columns)

    def record_note(self, document: str, date: str, net: Amount, **columns: Any) -> Row:
        """A credit on D1, in good order unless `columns` say otherwise. No lines, and no entry."""
        row: Row = {"side": self.either("supplier", "customer"), "kind": "credit", "original": "D1"}
        row |= {"party": "LOTUS", "vat_rate": 10, "reason": "defect", "basis": f"BB-{document}"}
        row |= {"made_by": "Clerk", "approved_by": "Director"} | columns
        vat = row.setdefault("vat", Decimal(net) * (row["vat_rate"] or 0) / 100)
        row.setdefault("total", net + vat)
        return self.book.add("notes", document=document, date=date, net=net, **row)

    def post_note(self, note: Row) -> None:
        net, vat = (abs(note[column]) * note.get("rate", 1) for column in ("net", "vat"))
        lines = [dr("331", net + vat), cr("152", net), *([cr("133", vat)] if vat else [])]
        if note["kind"] == "debit":
            lines = [mirrored(line) for line in lines]
        cited = {"party": note["party"], "document": note["document"]}
        self.entry(f"V-{note['document']}", note["date"], *lines, **cited)

    def line(self, note: Row, effect: str, amount: Amount, **columns: object) -> Row:
        cited = {"document": note["document"], "date": note["date"]}
        return self.book.add("note_lines", effect=effect, amount=amount, **cited | columns)

    def move(self, document: str, date: str, quantity: int, **columns: object) -> Row:
        row = {"item": "SHIRT", "kind": self.either("supplier_return", "customer_return")} | columns
        figures = {"quantity": quantity, "value": quantity * PRICE}
        return self.book.add("stock_moves", document=document, date=date, **figures | row)

    def returned(self, document: str, date: str, quantity: int, **columns: Any) -> Row:
        """The note with its line, its stock move and its entry."""
        note = self.record_note(document, date, quantity * PRICE, **columns)
        self.line(note, "return", note["net"], item="SHIRT", quantity=quantity, price=PRICE)
        self.move(document, date, quantity if note["kind"] == "credit" else -quantity)
        self.post_note(note)
        return note

    def repriced(self, document: str, date: str, quantity: int, by: int, **columns: Any) -> Row:
        note = self.record_note(document, date, quantity * by, **columns)
        self.line(note, "price", note["net"], item="SHIRT", quantity=quantity, price=by)
        self.post_note(note)
        return note

    def lump_sum(self, document: str, date: str, net: Amount, **columns: Any) -> Row:
        note = self.record_note(document, date, net, **columns)
        self.line(note, "price", net)
        self.post_note(note)
        return note

    def refund(self, document: str, date: str, amount: Amount, note: str | None) -> None:
        row = {"document": document, "party": "LOTUS"}
        self.book.add(self.refunds, date=date, rail="BANK", amount=amount, kind="refund", **row)
        self.entry(f"V-{document}", date, dr("112", amount), cr("331", amount), **row)
        if note:
            self.book.add("allocations", settlement=document, document=note, amount=amount)
