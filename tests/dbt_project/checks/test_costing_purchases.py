"""Orders, receipts, bill lines and landed cost."""

from decimal import Decimal

import pytest

from evals.books import cr, dr, named
from evals.stories.basics import august, bring_forward, drop_columns, july, june, start
from evals.stories.costing import Factory, a_month, breaks

PAYABLES = ("AP-CONTROL", "PARTY-CONTROL")
BUYING = ("GRNI", "INVENTORY-GL-TIE", "MATCH-QTY", "MATCH-PRICE", "GRN-ORPHAN", *PAYABLES)
LINES = ("BILL-LINE-FOOT", "BILL-LINE-ORPHAN", "BILL-LINE-EXTEND")

either_chart = pytest.mark.parametrize("has_grni", [True, False], ids=["grni", "payables"])


@either_chart
def test_part_deliveries_part_bills_and_price_differences_pass(book, has_grni):
    factory = Factory(book, has_grni)
    factory.order("PO-1", 300, 100)
    factory.order("PO-2", 300, 200)
    factory.receive("PN-1", july(2), 100, 100, "PO-1")
    factory.receive("PN-2", july(3), 300, 200, "PO-2")
    factory.receive("PN-3", july(4), 210, 100, "PO-1")
    factory.receive("PN-4", july(5), 50, 300)
    factory.receive("PN-5", july(6), -10, 100, "PO-1")
    factory.bill("HD-1", july(7), 150, 101, 15_000, purchase_order="PO-1")
    factory.bill("HD-2", july(8), 50, 300, goods_receipt="PN-4")
    factory.bill("HD-3", july(9), 200, 250, 40_000, purchase_order="PO-2", price_approved_by="Mai")
    # It names nothing, so it takes the oldest that is left: 100 of PN-2, then 20 of PN-3.
    factory.bill("HD-4", july(10), 120, 200, 22_000, price_approved_by="Mai")
    factory.bill("HD-5", august(2), 999, 999, purchase_order="PO-1")
    assert breaks(book, *BUYING) == {}
    [owed] = book.sweep("AP-OUTSTANDING").results
    unbilled = sum(item.figure for item in owed.evidence if item.cause == "not_billed")
    # PO-1 brought 310, less 10 sent back and 170 billed.
    assert unbilled == (0 if has_grni else 13_000)
    assert owed.remainder == 0


@either_chart
def test_a_bill_posted_in_full_passes_if_its_receipt_is_reversed_or_never_posted(book, has_grni):
    factory = Factory(book, has_grni)
    factory.receive("PN-1", july(2), 100, 100)
    reversal = dr(factory.unbilled, 10_000), cr("152", 10_000)
    book.entry("JV-1", july(5), *reversal, document="PN-1", party="LOTUS")
    factory.list_receipt("PN-2", july(6), 30, 3_000)
    factory.record("purchase", "PN-2", july(6), 30, 3_000)
    factory.record("purchase", "HD-3", july(7), 7, 700)
    for bill, day, quantity in (("HD-1", 5, 100), ("HD-2", 6, 30), ("HD-3", 7, 7)):
        line = {"item": "FABRIC", "quantity": quantity, "price": 100}
        factory.list_bill(bill, july(day), quantity * 100, "goods", **line)
        factory.post(bill, july(day), "152", "331", quantity * 100, party="LOTUS")
    assert breaks(book, *BUYING) == {}

    book.remove("journal", entry="JV-1")
    twice = ("GRNI", "INVENTORY-GL-TIE", *(() if has_grni else PAYABLES))
    assert breaks(book, *BUYING) == {code: {"HD-1": 10_000} for code in twice}


@either_chart
def test_a_receipt_unbilled_when_the_book_starts(book, has_grni):
    factory = Factory(book, has_grni)
    bring_forward(book, dr("152", 8_000), cr(factory.unbilled, 8_000, party="LOTUS"))
    factory.record("opening", "TON", june(30), 80, 8_000)
    factory.list_receipt("PN-0", june(20), 80, 8_000, "PO-0")
    factory.bill("HD-1", july(5), 50, 100, purchase_order="PO-0")
    assert breaks(book, *BUYING) == {}

    factory.change("goods_receipts", "PN-0", value=8_800)
    assert breaks(book, "GRNI", "AP-CONTROL")["GRNI" if has_grni else "AP-CONTROL"] == {
        "PN-0": 800,
        "HD-1": 500,
    }


@either_chart
def test_a_receipt_missing_from_either_side_counts_in_full(book, has_grni):
    factory = a_month(book, has_grni)
    book.remove("journal", document="PN-2")
    factory.post("PN-9", july(6), "152", factory.unbilled, 10_400_000, party="LOTUS")
    found = breaks(book, "GRNI", "AP-CONTROL")
    assert found["GRNI"]["PN-2"] == 10_400_000
    assert found["GRNI" if has_grni else "AP-CONTROL"] == {"PN-2": 10_400_000, "PN-9": 10_400_000}


def test_grni_is_inconclusive_where_the_debt_cannot_be_found(book):
    a_month(book)
    book.account("3388", "liability")
    assert "role grni" in book.check("GRNI").steps[0]
    assert breaks(book, *PAYABLES) == {}


def test_payables_that_cite_nothing_still_tie_but_cannot_prove_grni(book):
    a_month(book, has_grni=False)
    drop_columns(book, "document")
    assert breaks(book, *PAYABLES) == {}
    assert book.check("GRNI").status == "inconclusive"


def test_a_cancelled_bill_frees_its_receipt_for_the_replacement(book):
    factory = a_month(book)
    book.add("cancellations", document="HD-1", date=july(9))
    book.entry("JV-1", july(9), dr("331", 50_000_000), cr("3388", 50_000_000), document="HD-1")
    factory.bill("HD-2", july(9), 1_000, 50_000, purchase_order="PO-1")
    assert breaks(book) == {}


def test_orders_are_held_to_their_receipts(book):
    factory = a_month(book)
    factory.receive("PN-3", july(9), 11, 52_000, "PO-2")
    factory.receive("PN-4", july(9), 1, 52_000, "PO-9")
    factory.record("purchase", "PN-5", july(9), 1, 52_000)
    factory.change("goods_receipts", "PN-1", value=5_000_000)
    book.add("purchase_orders", **book.rows("purchase_orders", document="PO-1")[0])
    assert breaks(book, "MATCH-QTY", "GRN-ORPHAN") == {
        "MATCH-QTY": {"PN-3": 1, "PO-1": 1},
        "GRN-ORPHAN": {"PN-1": 1, "PN-4": 1, "PN-5": 1},
    }
    book.add("rules", rule="receipt_tolerance_percent", value=10)
    assert breaks(book, "MATCH-QTY") == {"MATCH-QTY": {"PO-1": 1}}


def test_returned_goods_may_be_delivered_again(book):
    factory = a_month(book)
    note = {"side": "supplier", "kind": "credit", "original": "HD-1", "party": "LOTUS"}
    book.add("notes", document="CN-1", date=july(9), net=5_000_000, total=5_000_000, **note)
    factory.move("supplier_return", "CN-1", july(9), 100, 5_200_000, "331")
    factory.post("CN-1", july(9), "632", "331", 200_000)
    factory.receive("PN-3", july(12), 100, 50_000, "PO-1")
    assert breaks(book, "MATCH-QTY", "GRN-ORPHAN", "COGS-TIE") == {}


def test_a_price_is_held_to_the_order_of_its_receipt_in_either_direction(book):
    factory = a_month(book)
    factory.bill("HD-2", july(9), 100, 53_000, 5_200_000, goods_receipt="PN-2")
    factory.bill("HD-3", july(9), 100, 25_000, 5_200_000)
    factory.bill("HD-4", july(9), 1, 70_000, purchase_order="PO-9")
    assert breaks(book, "MATCH-PRICE") == {"MATCH-PRICE": {"HD-3": 2_700_000, "HD-4": 70_000}}


def test_rounded_prices_discounts_and_lump_sums_extend(book):
    factory = Factory(book)
    start(book)
    factory.list_bill("HD-1", july(2), 1_000_000, "goods", quantity=300, price=3_333)
    factory.list_bill("HD-2", july(2), 900, "goods", quantity=10, price=100, discount=100)
    factory.list_bill("HD-3", july(2), 5_000, "services")
    factory.list_bill("HD-4", august(2), 5_000, "goods", quantity=1, price=1)
    book.add("bills", document="HD-5", party="LOTUS", date=july(2), net=9, total=9, kind="rent")
    assert breaks(book, *LINES) == {}

    factory.change("bill_lines", "HD-1", price=Decimal("3333.01"))
    assert breaks(book, *LINES) == {"BILL-LINE-EXTEND": {"HD-1": 97}}


def test_a_foreign_line_breaks_by_a_cent(book):
    factory = Factory(book)
    start(book)
    factory.list_bill("HD-1", july(2), Decimal("2.50"), "goods", quantity=1, price=Decimal("2.5"))
    factory.change("bills", "HD-1", currency="USD", rate=25_000, net=Decimal("2.51"))
    assert book.check("BILL-LINE-FOOT").value == 250


def test_invoice_lines_and_orders_are_checked_as_bill_lines_are(book):
    factory = a_month(book)
    factory.change("invoice_lines", "INV-1", amount=6_000_000)
    factory.sell("INV-2", july(29), 10, 1_155_000)
    book.remove("invoice_lines", document="INV-2")
    factory.change("purchase_orders", "PO-2", quantity=2_000)
    assert breaks(book, *LINES) == {
        "BILL-LINE-FOOT": {"INV-1": 54_000_000},
        "BILL-LINE-ORPHAN": {"INV-2": 1},
        "BILL-LINE-EXTEND": {"INV-1": 54_000_000, "PO-2": 93_600_000},
    }


def test_goods_shipped_before_their_invoice_pass_only_if_listed_as_timing(book):
    factory = a_month(book)
    factory.sell("INV-2", august(1), 10, 1_155_000)
    factory.change("stock_moves", "INV-2", date=july(31))
    assert named(book.check("MATCH-QTY")) == {"INV-2": 1}
    book.add("revenue_items", document="INV-2", date=july(31), amount=2_000_000, reason="export")
    assert book.check("MATCH-QTY").status == "pass"


def test_landed_cost_is_held_from_the_bill_to_the_stock_ledger(book):
    factory = a_month(book)
    book.add("customs", document="TK-1", date=july(4), vat=0, duty=600_000)
    factory.post("TK-1", july(4), "1529", "3333", 600_000)
    factory.spread("TK-1", july(4), "PN-1", 400_000)
    factory.spread("TK-1", july(4), "PN-2", 200_000)
    factory.freight("HD-G", august(1), 750_000)
    assert breaks(book, "LANDED-COST") == {}

    factory.change("landed_costs", "TK-1", goods_receipt="PN-9")
    factory.change("stock_moves", "HD-F", value=200_000)
    factory.post("JV-1", july(30), "1529", "112", 70_000)
    assert breaks(book, "LANDED-COST") == {
        "LANDED-COST": {"TK-1": 400_000, "HD-F": 1_800_000, "1529": 70_000}
    }
