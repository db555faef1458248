"""Shorthand for buying, making and shipping goods, with each record and its voucher."""

from decimal import Decimal

from evals.books import Book, Row, cr, dr, named
from evals.stories.basics import Amount, july
from ledger_writer.records import MOVES_IN
from orchestration.dbt import catalog

ACCOUNTS = [
    ("152", "asset", "inventory"),
    ("155", "asset", "inventory"),
    ("1529", "asset", "landed_cost"),
    ("154", "asset", "wip"),
    ("211", "asset", "fixed_assets"),
    ("214", "asset", "accumulated_depreciation"),
    ("242", "asset", "prepaid"),
    ("3333", "liability", None),
    ("621", "expense", "direct_materials"),
    ("622", "expense", "direct_labour"),
    ("627", "expense", "overhead"),
    ("628", "expense", "samples"),
    ("632", "expense", "cogs"),
]
TABLES = (
    "bills bill_lines invoices invoice_lines payments receipts allocations purchase_orders "
    "goods_receipts stock_moves stock_counts landed_costs cost_types production_orders "
    "production_costs fixed_assets prepaids"
)
STOCKED_IN = {"FABRIC": "152", "SHIRT": "155"}
SUPPLIER = "LOTUS"


class Factory:
    """Buys FABRIC and makes SHIRT. The voucher for document D is V-D."""

    def __init__(self, book: Book, has_grni: bool = True, method: str = "periodic") -> None:
        self.book = book
        self.unbilled = "3388" if has_grni else "331"
        book.settings["costing_method"] = method
        for account in ACCOUNTS:
            book.account(*account)
        if has_grni:
            book.account("3388", "liability", "grni")
        book.keep(*TABLES.split())
        book.add("items", item="FABRIC", unit="m", account="152")
        book.add("items", item="SHIRT", unit="piece", account="155")

    def post(
        self, document: str, date: str, debit: str, credit: str, amount: Amount, **columns: object
    ) -> None:
        if amount < 0:
            debit, credit, amount = credit, debit, -amount
        cited = {"document": document} | columns
        if amount:
            self.book.entry(f"V-{document}", date, dr(debit, amount), cr(credit, amount), **cited)

    def record(
        self,
        kind: str,
        document: str,
        date: str,
        quantity: Amount | None,
        value: Amount,
        **columns: object,
    ) -> Row:
        """A stock move with no voucher."""
        row = {"item": "FABRIC", "kind": kind, "quantity": quantity, "value": value} | columns
        return self.book.add("stock_moves", document=document, date=date, **row)

    def move(
        self,
        kind: str,
        document: str,
        date: str,
        quantity: Amount | None,
        value: Amount,
        against: str = "632",
        **columns: object,
    ) -> None:
        row = self.record(kind, document, date, quantity, value, **columns)
        signed = value if kind in MOVES_IN else -value
        order = row.get("production_order")
        self.post(document, date, STOCKED_IN[row["item"]], against, signed, dim_order=order)

    def order(self, document: str, quantity: int, price: Amount, **columns: object) -> None:
        row = {"date": july(1), "party": SUPPLIER, "item": "FABRIC", "amount": quantity * price}
        self.book.add(
            "purchase_orders", document=document, quantity=quantity, price=price, **row | columns
        )

    def list_receipt(
        self, document: str, date: str, quantity: int, value: Amount, order: str | None = None
    ) -> None:
        row = {"party": SUPPLIER, "purchase_order": order, "item": "FABRIC", "value": value}
        self.book.add("goods_receipts", document=document, date=date, quantity=quantity, **row)

    def receive(
        self, document: str, date: str, quantity: int, price: Amount, order: str | None = None
    ) -> None:
        self.list_receipt(document, date, quantity, quantity * price, order)
        self.record("purchase", document, date, quantity, quantity * price)
        self.post(document, date, "152", self.unbilled, quantity * price, party=SUPPLIER)

    def list_bill(self, document: str, date: str, net: Amount, kind: str, **line: object) -> None:
        """A bill of one line, with no VAT and no voucher."""
        head = {"document": document, "date": date}
        self.book.add("bills", party=SUPPLIER, net=net, total=net, kind=kind, **head)
        self.book.add("bill_lines", amount=net, **head, **line)

    def bill(
        self,
        document: str,
        date: str,
        quantity: int,
        price: Amount,
        received_at: Amount | None = None,
        **line: object,
    ) -> None:
        """`received_at` is what the receipts took these goods in at, if not the bill's amount."""
        net = quantity * price
        cleared = net if received_at is None else received_at
        line |= {"item": "FABRIC", "quantity": quantity, "price": price}
        self.list_bill(document, date, net, "materials", **line)
        self.post(document, date, self.unbilled, "331", cleared, party=SUPPLIER)
        if net != cleared:
            self.record("cost_added", document, date, None, net - cleared)
            self.post(document, date, "152", "331", net - cleared, party=SUPPLIER)

    def freight(self, document: str, date: str, amount: int) -> None:
        self.list_bill(document, date, amount, "services", cost_type="landed")
        self.post(document, date, "1529", "331", amount, party=SUPPLIER)

    def spread(self, document: str, date: str, receipt: str, amount: int) -> None:
        share = {"goods_receipt": receipt, "item": "FABRIC", "amount": amount}
        self.book.add("landed_costs", document=document, date=date, **share)
        self.move("cost_added", document, date, None, amount, against="1529")

    def start(self, order: str, opened_on: str, finished_on: str | None = None) -> None:
        dates = {"opened_on": opened_on, "finished_on": finished_on}
        self.book.add("production_orders", production_order=order, item="SHIRT", **dates)

    def list_cost(
        self, document: str, date: str, order: str | None, kind: str, amount: int
    ) -> None:
        row = {"production_order": order, "cost_type": kind, "amount": amount}
        self.book.add("production_costs", document=document, date=date, **row)

    def charge(self, document: str, order: str | None, kind: str, amount: int, pool: str) -> None:
        self.list_cost(document, july(31), order, kind, amount)
        self.post(document, july(31), "154" if order else "632", pool, amount, dim_order=order)

    def sell(self, document: str, date: str, quantity: int, cost: int) -> None:
        head, net = {"document": document, "date": date}, quantity * 200_000
        self.book.add("invoices", party="HERON", net=net, total=net, **head)
        line = {"item": "SHIRT", "quantity": quantity, "price": 200_000, "amount": net}
        self.book.add("invoice_lines", **head, **line)
        self.post(document, date, "131", "511", net, party="HERON")
        self.move("sale", document, date, quantity, cost, item="SHIRT")

    def note(self, document: str, date: str, side: str, original: str, net: int) -> None:
        """A credit note, with no lines and no voucher."""
        row = {"side": side, "kind": "credit", "original": original, "net": net, "total": net}
        party = SUPPLIER if side == "supplier" else "HERON"
        self.book.add("notes", document=document, date=date, party=party, **row)

    def count(self, document: str, date: str, quantity: Amount, **columns: object) -> None:
        row = {"item": "FABRIC", "quantity": quantity} | columns
        self.book.add("stock_counts", document=document, date=date, **row)

    def restate(self, document: str, amount: Amount) -> None:
        """Gives every line of a document's voucher this amount."""
        for line in self.book.rows("journal", entry=f"V-{document}"):
            line["debit" if "debit" in line else "credit"] = amount

    def change(self, table: str, document: str, /, **columns: object) -> None:
        self.book.rows(table, document=document)[0].update(columns)


def a_month(book: Book, has_grni: bool = True) -> Factory:
    """July, in good order. FABRIC averages 52,000 and SHIRT 115,500. LSX-2 is left unfinished."""
    factory = Factory(book, has_grni)
    factory.order("PO-1", 1_000, 50_000)
    factory.order("PO-2", 200, 52_000)
    factory.receive("PN-1", july(3), 1_000, 50_000, "PO-1")
    factory.bill("HD-1", july(5), 1_000, 50_000, purchase_order="PO-1")
    factory.receive("PN-2", july(6), 200, 52_000, "PO-2")
    factory.freight("HD-F", july(7), 2_000_000)
    factory.spread("HD-F", july(7), "PN-1", 2_000_000)
    factory.start("LSX-1", july(8), july(25))
    factory.start("LSX-2", july(20))
    factory.move("issue", "PX-1", july(8), 600, 31_200_000, "621", production_order="LSX-1")
    factory.move("issue", "PX-2", july(20), 100, 5_200_000, "621", production_order="LSX-2")
    factory.post("BL-7", july(31), "622", "334", 12_000_000)
    factory.post("DIEN-7", july(31), "627", "112", 7_000_000)
    book.add("cost_types", cost_type="sewing", cost_class="labour")
    for order, materials, labour, overhead in (
        ("LSX-1", 31_200_000, 10_000_000, 5_000_000),
        ("LSX-2", 5_200_000, 2_000_000, 1_000_000),
    ):
        factory.post("KC-7", july(31), "154", "621", materials, dim_order=order)
        factory.charge("NC-7", order, "sewing", labour, "622")
        factory.charge("SXC-7", order, "overhead", overhead, "627")
    factory.charge("SXC-7", None, "unabsorbed", 1_000_000, "627")
    made = {"item": "SHIRT", "production_order": "LSX-1"}
    factory.move("output", "NK-1", july(25), 400, 46_200_000, "154", **made)
    factory.sell("INV-1", july(28), 300, 34_650_000)
    factory.count("KK-7", july(31), 490)
    factory.move("shortage", "KK-7", july(31), 10, 520_000)
    return factory


def a_machine(factory: Factory) -> None:
    """Bought on 16 June: 1,000,000 a month, and half of that for June."""
    asset = {"cost": 60_000_000, "in_use_from": "2026-06-16", "months": 60}
    factory.book.add("fixed_assets", asset="TS-1", **asset)
    factory.post("TS-1", "2026-06-16", "211", "112", 60_000_000)
    for voucher, date, amount in (("KH-6", "2026-06-30", 500_000), ("KH-7", july(31), 1_000_000)):
        factory.book.entry(voucher, date, dr("642", amount), cr("214", amount), document="TS-1")


def a_policy(factory: Factory) -> None:
    """A year's insurance from 1 July, at 2,000,000 a month."""
    factory.book.add("prepaids", prepaid="BH-1", amount=24_000_000, starts_on=july(1), months=12)
    factory.post("BH-1", july(1), "242", "112", 24_000_000)
    factory.book.entry(
        "PB-7", july(31), dr("642", 2_000_000), cr("242", 2_000_000), document="BH-1"
    )


def breaks(book: Book, *codes: str, period: str = "2026-07") -> dict[str, dict[str, Decimal]]:
    """What each of these checks, or each costing check, names. None may be left unverified."""
    book.load(amend=True)
    chosen = codes or [one.code for one in catalog.checks() if one.family == "costing"]
    sweep = book.sweep(*chosen, period=period)
    if sweep.unverified:
        raise AssertionError({result.name: result.steps for result in sweep.unverified})
    return {result.code: named(result) for result in sweep.results if result.is_break}
