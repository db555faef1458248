"""AP-CONTROL, AR-CONTROL and PARTY-CONTROL: correct books, however they are written."""

from decimal import Decimal

import pytest

from evals.books import cr, dr
from evals.stories.basics import august, drop_columns, july, june, start
from evals.stories.trade import dollar_rail
from tests.support.assertions import assert_not_applicable, assert_passes


@pytest.fixture(autouse=True)
def every_sub_ledger(book):
    book.keep("bills", "invoices", "payments", "receipts")


def assert_ties(trade, **scope):
    assert_passes(trade.book.check(trade.either("AP-CONTROL", "AR-CONTROL"), **scope))
    assert_passes(*trade.book.sweep("PARTY-CONTROL", **scope).results)


def a_month_of_trade(trade):
    trade.document("D1", july(3), 10_000_000)
    trade.document("D2", july(4), 20_000_000)
    trade.document("D3", july(5), 5_000_000, party="BAMBOO")
    trade.settle("S1", july(10), 4_000_000, {"D1": 4_000_000})
    trade.settle("S2", july(20), 29_000_000, {"D1": 7_000_000, "D2": 22_000_000})
    trade.settle("ADVANCE", july(25), 9_000_000, party="BAMBOO")


def test_part_payments_one_payment_for_many_and_an_advance(trade):
    a_month_of_trade(trade)
    assert_ties(trade)


def test_a_journal_without_documents(book, trade):
    a_month_of_trade(trade)
    drop_columns(book, "document")
    assert_ties(trade)


def test_a_journal_without_documents_or_parties(book, trade):
    a_month_of_trade(trade)
    drop_columns(book, "document", "party")
    assert_passes(book.check(trade.either("AP-CONTROL", "AR-CONTROL")))


def test_only_some_lines_cite_their_document(book, trade):
    a_month_of_trade(trade)
    for line in book.tables["journal"]:
        if line["document"] in ("D2", "S1", "S2"):
            del line["document"]
    assert_ties(trade)


def test_a_line_that_cites_its_document_but_no_party(book, trade):
    trade.document("D1", july(3), 10_000_000)
    trade.record("D2", july(4), 20_000_000)
    trade.post("D2", july(4), 20_000_000, 2_000_000, party=None)
    assert_passes(book.check(trade.either("AP-CONTROL", "AR-CONTROL")))


@pytest.mark.parametrize("allocated", [True, False])
def test_a_payment_voucher_whose_lines_cite_the_bills(book, trade, allocated):
    trade.document("D1", july(3), 10_000_000)
    trade.document("D2", july(4), 20_000_000)
    trade.record_settlement("S1", july(20), 26_000_000, {"D1": 11_000_000, "D2": 15_000_000})
    trade.entry(
        "V-S1",
        july(20),
        dr("331", 11_000_000, document="D1"),
        dr("331", 15_000_000, document="D2"),
        cr("112", 26_000_000, document="S1"),
        party="LOTUS",
    )
    if not allocated:
        del book.tables["allocations"]
    assert_ties(trade)


def test_a_payment_voucher_that_cites_only_the_bill(trade):
    trade.document("D1", july(3), 10_000_000)
    trade.record_settlement("S1", july(20), 11_000_000, {"D1": 11_000_000})
    lines = dr("331", 11_000_000), cr("112", 11_000_000)
    trade.entry("V-S1", july(20), *lines, party="LOTUS", document="D1")
    assert_ties(trade)


def test_a_purchase_paid_on_the_spot_never_touches_the_control_account(trade):
    trade.document("D0", july(2), 3_000_000)
    trade.record("D1", july(3), 1_000_000)
    trade.record_settlement("S1", july(3), 1_100_000, {"D1": 1_100_000}, rail="TILL")
    trade.entry(
        "V-D1",
        july(3),
        dr("152", 1_000_000, document="D1"),
        dr("133", 100_000, document="D1"),
        cr("111", 1_100_000, document="S1"),
        party="LOTUS",
    )
    assert_ties(trade)


@pytest.mark.parametrize("columns", [{"kind": "loan", "party": "BAMBOO"}, {"party": None}])
def test_a_loan_movement_listed_among_the_settlements(trade, columns):
    trade.document("D1", july(3), 10_000_000)
    trade.record_settlement("S1", july(9), 40_000_000, **columns)
    trade.entry("V-S1", july(9), dr("341", 40_000_000), cr("112", 40_000_000), document="S1")
    assert_ties(trade)


def test_wages_listed_under_the_employee_with_no_kind(book, purchases):
    purchases.document("D1", july(3), 10_000_000)
    book.add("parties", party="MAI", name="Mai Example")
    purchases.record_settlement("S1", july(9), 8_000_000, party="MAI")
    lines = dr("334", 8_000_000), cr("112", 8_000_000)
    book.entry("V-S1", july(9), *lines, party="MAI", document="S1")
    assert_ties(purchases)


def test_a_bank_fee_in_the_payment_voucher(book, purchases):
    purchases.document("D1", july(3), 10_000_000)
    purchases.record_settlement("S1", july(9), 11_000_000, {"D1": 11_000_000})
    lines = dr("331", 11_000_000), dr("642", 22_000), cr("112", 11_022_000)
    book.entry("V-S1", july(9), *lines, party="LOTUS", document="S1")
    assert_ties(purchases)


def test_a_document_with_two_rates(trade):
    trade.record("D1", july(3), 10_000_000, 10)
    trade.record("D1", july(3), 5_000_000, 8)
    trade.post("D1", july(3), 15_000_000, 1_400_000)
    assert_ties(trade)


def test_a_return_as_a_negative_document(trade):
    trade.document("D1", july(3), 10_000_000)
    trade.document("D2", july(8), -2_000_000)
    assert_ties(trade)


@pytest.mark.parametrize("kind", ["refund", None])
def test_a_credit_note_and_its_refund(book, trade, kind):
    trade.document("D1", july(3), 10_000_000)
    trade.settle("S1", july(5), 11_000_000, {"D1": 11_000_000})
    trade.credit_note("N1", july(8), 2_000_000, "D1")
    cited = {"document": "BACK", "party": "LOTUS"}
    book.add(trade.refunds, date=july(12), rail="BANK", amount=2_200_000, kind=kind, **cited)
    trade.entry("V-BACK", july(12), dr("112", 2_200_000), cr("331", 2_200_000), **cited)
    assert_ties(trade)


def test_a_wrong_posting_that_was_reversed_and_posted_again(trade):
    trade.record("D1", july(3), 10_000_000)
    trade.post("D1", july(3), 1_000_000, 100_000, party="BAMBOO")
    trade.reverse("V-D1", july(6))
    trade.post("D1", july(6), 10_000_000, 1_000_000, voucher="V-RIGHT")
    assert_ties(trade)


def test_a_document_cancelled_in_august(trade):
    trade.document("D0", july(2), 3_000_000)
    trade.document("D1", july(3), 10_000_000)
    trade.cancel("D1", august(4))
    assert_ties(trade)
    assert_ties(trade, period="2026-08")


def test_faults_after_the_period_end_are_ignored(trade):
    trade.document("D1", july(31), 10_000_000)
    trade.record("D2", august(1), 20_000_000)
    trade.post_settlement("S1", august(1), 7_000_000)
    assert_ties(trade)


def test_opening_items_paid_in_the_period(trade):
    trade.record("OLD", june(12), 10_000_000)
    trade.record_settlement("PART", june(20), 4_000_000, {"OLD": 4_000_000})
    trade.bring_forward(dr("411", 7_000_000), cr("331", 7_000_000, party="LOTUS"))
    trade.settle("S1", july(9), 7_000_000, {"OLD": 7_000_000})
    assert_ties(trade)


@pytest.mark.parametrize(
    ("date", "cited"), [(june(30), {}), (july(1), {}), (july(1), {"document": "OLD"})]
)
def test_opening_balances_as_a_first_entry(trade, date, cited):
    trade.record("OLD", june(12), 10_000_000)
    lines = dr("411", 11_000_000), cr("331", 11_000_000, party="LOTUS", **cited)
    trade.entry("OPEN", date, *lines)
    trade.settle("S1", july(9), 5_000_000, {"OLD": 5_000_000})
    assert_ties(trade)


def test_a_first_entry_that_brings_in_several_items_in_one_line(trade):
    trade.record("OLD-1", june(12), 10_000_000)
    trade.record("OLD-2", june(18), 20_000_000)
    trade.entry("OPEN", july(1), dr("411", 33_000_000), cr("331", 33_000_000, party="LOTUS"))
    trade.document("D1", july(1), 5_000_000)
    assert_ties(trade)


def test_less_than_half_a_dong(trade):
    trade.document("D1", july(3), 10_000_000)["total"] = Decimal("11000000.4")
    assert_ties(trade)


def test_a_dollar_document_settled_at_another_rate(book, trade):
    dollar_rail(book)
    trade.dollar_document("D1", july(3), 1_000, 25_000)
    trade.settle_dollars("S1", july(20), 600, "D1", booked_at=25_000, paid_at=25_400)
    assert_ties(trade)


@pytest.mark.parametrize("cited", [{}, {"document": "D1"}])
def test_a_dollar_document_revalued_at_month_end(trade, cited):
    trade.dollar_document("D1", july(3), 1_000, 25_000)
    trade.entry("FX-7", july(31), dr("515", 300_000), cr("331", 300_000), party="LOTUS", **cited)
    assert_ties(trade)


def test_a_bill_and_a_payment_with_the_same_number(trade):
    trade.document("0001", july(3), 10_000_000)
    trade.record_settlement("0001", july(9), 4_000_000)
    lines = dr("331", 4_000_000), cr("112", 4_000_000)
    trade.entry("V-PAID", july(9), *lines, party="LOTUS", document="0001")
    assert_ties(trade)


def test_both_sides_empty(book, trade):
    start(book)
    assert_not_applicable(book.check(trade.either("AP-CONTROL", "AR-CONTROL")))
    assert_not_applicable(book.check("PARTY-CONTROL"))
