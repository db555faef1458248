"""The crossfoots, RAIL-CATALOG, ALLOC-ORPHAN, OVER-SETTLED and DUPLICATE-BILL."""

from decimal import Decimal

import pytest

from evals.books import cr, dr
from evals.stories.basics import august, drop_columns, july, june, start
from evals.stories.trade import TAX_CODES, dollar_rail
from tests.support.assertions import (
    assert_breaks,
    assert_inconclusive,
    assert_mentions,
    assert_not_applicable,
    assert_passes,
)


def crossfoot(trade, **scope):
    return trade.book.check(trade.either("PAYMENT-CROSSFOOT", "RECEIPT-CROSSFOOT"), **scope)


class TestCrossfoot:
    @pytest.mark.parametrize("dropped", [(), ("document",), ("document", "party")])
    def test_settlements_on_two_rails_beside_other_bank_entries(self, book, trade, dropped):
        trade.settle("S1", july(5), 11_000_000)
        trade.settle("S2", july(6), 2_000_000, rail="TILL")
        trade.entry("JV-1", july(7), dr("341", 9_000_000), cr("112", 9_000_000))
        drop_columns(book, *dropped)
        assert_passes(crossfoot(trade))

    def test_a_bank_fee_in_the_same_voucher(self, book, purchases, sales):
        purchases.record_settlement("S1", july(5), 11_000_000)
        lines = dr("331", 11_000_000), dr("642", 20_000), dr("133", 2_000), cr("112", 11_022_000)
        book.entry("V-S1", july(5), *lines, party="LOTUS", document="S1")
        sales.record_settlement("S2", july(6), 8_000_000)
        lines = dr("112", 7_945_000), dr("642", 55_000), cr("131", 8_000_000)
        book.entry("V-S2", july(6), *lines, party="LOTUS", document="S2")
        assert_passes(crossfoot(purchases))
        assert_passes(crossfoot(sales))

    def test_one_voucher_for_two_settlements(self, trade):
        trade.record_settlement("S1", july(5), 11_000_000)
        trade.record_settlement("S2", july(5), 4_000_000, party="BAMBOO")
        trade.entry(
            "V-BATCH",
            july(5),
            dr("331", 11_000_000, party="LOTUS", document="S1"),
            dr("331", 4_000_000, party="BAMBOO", document="S2"),
            cr("112", 15_000_000),
        )
        assert_passes(crossfoot(trade))
        trade.book.tables[trade.settlements][1]["amount"] = 4_500_000
        assert_breaks(crossfoot(trade), 500_000, "S2")

    def test_without_documents_every_unposted_settlement_is_named(self, book, trade):
        trade.settle("S1", july(5), 11_000_000)
        trade.record_settlement("S2", july(6), 4_000_000)
        trade.record_settlement("S3", july(7), 2_000_000)
        drop_columns(book, "document")
        result = crossfoot(trade)
        assert_breaks(result, 6_000_000)
        assert_mentions(result, "S2", "S3")

    def test_a_voucher_that_cites_only_the_bills(self, trade):
        trade.document("D1", july(3), 10_000_000)
        trade.document("D2", july(3), 20_000_000)
        trade.record_settlement("S1", july(5), 33_000_000, {"D1": 11_000_000, "D2": 22_000_000})
        for document, amount in ("D1", 11_000_000), ("D2", 22_000_000):
            lines = dr("331", amount), cr("112", amount)
            trade.entry("V-S1", july(5), *lines, party="LOTUS", document=document)
        assert_passes(crossfoot(trade))

    def test_dollars_opening_items_and_august(self, book, trade):
        dollar_rail(book)
        trade.bring_forward(dr("331", 4_000_000, party="LOTUS"), cr("411", 4_000_000))
        trade.record_settlement("OLD", june(20), 4_000_000)
        trade.dollar_document("D1", july(3), 1_000, 25_000)
        trade.settle_dollars("S1", july(20), 600, "D1", booked_at=25_000, paid_at=25_400)
        trade.settle("S2", july(21), 2_000_000)
        trade.cancel("S2", august(2))
        trade.record_settlement("S3", august(1), 9_000_000)
        assert_passes(crossfoot(trade))

    def test_two_settlements_posted_to_each_others_rail(self, trade):
        trade.record_settlement("S1", july(5), 4_000_000)
        trade.post_settlement("S1", july(5), 4_000_000, account="111")
        trade.record_settlement("S2", july(5), 4_000_000, rail="TILL")
        trade.post_settlement("S2", july(5), 4_000_000, account="112")
        assert_breaks(crossfoot(trade), 8_000_000, "S1", "S2")

    def test_opposite_errors_do_not_cancel(self, trade):
        trade.settle("S1", july(5), 11_000_000)["amount"] = 11_020_000
        trade.settle("S2", july(6), 4_000_000)["amount"] = 3_980_000
        assert_breaks(crossfoot(trade), 40_000, "S1", "S2")

    def test_a_voucher_missing_and_a_rail_missing(self, trade):
        trade.record_settlement("S1", july(5), 11_000_000)
        trade.settle("S2", july(6), 4_000_000, rail="NOWHERE")
        assert_breaks(crossfoot(trade), 15_000_000, "S1", "S2")

    def test_one_voucher_cannot_stand_for_two_equal_settlements(self, book, trade):
        trade.settle("S1", july(5), 4_000_000)
        trade.record_settlement("S2", july(19), 4_000_000)
        drop_columns(book, "document")
        result = crossfoot(trade)
        assert_breaks(result, 4_000_000)
        assert_mentions(result, "S2")

    def test_an_expense_posted_at_ten_times_its_payment_is_no_bank_fee(self, book, purchases):
        purchases.record_settlement("S1", july(5), 1_000_000, kind="rent")
        book.entry("V-S1", july(5), dr("642", 10_000_000), cr("112", 10_000_000), document="S1")
        assert_breaks(crossfoot(purchases), 9_000_000, "S1")

    def test_one_euro_cent(self, book, trade):
        book.settings["base_currency"] = "EUR"
        trade.settle("S1", july(5), 100)["amount"] = Decimal("100.01")
        assert_breaks(crossfoot(trade), Decimal("0.01"), "S1")

    def test_no_settlements(self, book, trade):
        start(book)
        assert_not_applicable(crossfoot(trade))
        assert_not_applicable(book.check("RAIL-CATALOG"))

    def test_no_rails(self, book, trade):
        trade.settle("S1", july(5), 11_000_000)
        del book.tables["rails"]
        assert_inconclusive(crossfoot(trade), "rails")
        assert_inconclusive(book.check("RAIL-CATALOG"), "rails")


class TestRailCatalog:
    def test_rails_used_while_open_and_in_their_currency(self, book, trade):
        dollar_rail(book)
        book.add("rails", rail="OLD", kind="bank", account="112", closed_on=july(10))
        trade.settle("S1", july(10), 1_000_000, rail="OLD", currency="VND")
        trade.record_settlement("S2", july(11), 100, rail="DOLLARS", currency="USD", rate=25_000)
        trade.settle("S3", august(1), 1_000_000, rail="NOWHERE")
        assert_passes(book.check("RAIL-CATALOG"))

    def test_unknown_blank_closed_and_inactive_rails(self, book, trade):
        book.add("rails", rail="OLD", kind="bank", account="112", closed_on=july(10))
        book.add("rails", rail="IDLE", kind="bank", account="112", active="no")
        trade.settle("S1", july(5), 1_000_000, rail="NOWHERE")
        trade.settle("S2", july(5), 2_000_000, rail=None)
        trade.settle("S3", july(11), 4_000_000, rail="OLD")
        trade.settle("S4", july(5), 8_000_000, rail="IDLE")
        assert_breaks(book.check("RAIL-CATALOG"), 15_000_000, "S1", "S2", "S3", "S4")

    def test_dollars_on_a_dong_rail(self, book, trade):
        start(book)
        trade.record_settlement("S1", july(5), 100, currency="USD", rate=25_000)
        assert_breaks(book.check("RAIL-CATALOG"), 2_500_000, "S1")

    def test_a_statement_for_an_unknown_rail(self, book, purchases):
        purchases.settle("S1", july(5), 1_000_000)
        book.add("bank_lines", rail="BNAK", date=july(5), amount=-1_000_000, balance=0)
        assert_mentions(book.check("RAIL-CATALOG"), "BNAK")


class TestAllocations:
    @pytest.fixture(autouse=True)
    def two_documents(self, trade):
        trade.document("D1", july(3), 10_000_000)
        trade.document("D2", july(4), 20_000_000)

    def test_part_payments_advances_and_opening_items(self, book, trade):
        trade.record("OLD", june(12), 1_000_000)
        trade.settle("S1", july(10), 5_100_000, {"D1": 4_000_000, "OLD": 1_100_000})
        trade.settle("S2", july(20), 40_000_000, {"D1": 7_000_000, "D2": 22_000_000})
        assert_passes(book.check("ALLOC-ORPHAN"))
        assert_passes(book.check("OVER-SETTLED"))

    def test_a_july_advance_allocated_to_an_august_document(self, book, trade):
        trade.settle("S1", july(10), 9_500_000, {"D1": 4_000_000, "D3": 5_500_000})
        trade.document("D3", august(3), 5_000_000)
        assert_passes(book.check("ALLOC-ORPHAN"))
        assert_passes(book.check("OVER-SETTLED"))

    def test_a_return_netted_off_in_the_payment(self, book, trade):
        trade.document("BACK", july(8), -2_000_000)
        trade.settle("S1", july(10), 8_800_000, {"D1": 11_000_000, "BACK": -2_200_000})
        assert_passes(book.check("ALLOC-ORPHAN"))
        assert_passes(book.check("OVER-SETTLED"))

    def test_a_payment_that_bounced_and_was_made_again(self, book, trade):
        trade.settle("S1", july(10), 11_000_000, {"D1": 11_000_000})
        trade.cancel("S1", july(12))
        trade.settle("S2", july(14), 11_000_000, {"D1": 11_000_000})
        assert_passes(book.check("ALLOC-ORPHAN"))
        assert_passes(book.check("OVER-SETTLED"))

    def test_a_missing_document_and_a_missing_settlement(self, book, trade):
        trade.settle("S1", july(10), 4_000_000, {"D9": 4_000_000})
        book.add("allocations", settlement="S9", document="D1", amount=3_000_000)
        assert_breaks(book.check("ALLOC-ORPHAN"), 7_000_000, "S1", "S9")

    @pytest.mark.parametrize("amounts", [(4_000_000, 900_000), (900_000, 4_000_000)])
    def test_of_two_settlements_with_one_number_it_takes_the_one_that_covers_it(
        self, book, trade, amounts
    ):
        for party, amount in zip(("BAMBOO", "LOTUS"), amounts, strict=True):
            trade.settle("S1", july(10), amount, {}, party=party)
        book.add("allocations", settlement="S1", document="D9", amount=4_000_000)
        assert_passes(book.check("OVER-SETTLED"))

    def test_an_allocation_with_neither_end(self, book):
        book.add("allocations", settlement="S9", document="D9", amount=3_000_000)
        assert_breaks(book.check("ALLOC-ORPHAN"), 3_000_000, "S9")

    def test_another_partys_document(self, book, trade):
        trade.settle("S1", july(10), 4_000_000, {"D1": 4_000_000}, party="BAMBOO")
        assert_breaks(book.check("ALLOC-ORPHAN"), 4_000_000, "S1")

    def test_money_that_went_the_other_way(self, book, trade):
        row = {"party": "LOTUS", "date": july(9), "rail": "BANK", "amount": 4_000_000}
        book.add(trade.refunds, document="S1", **row)
        book.add("allocations", settlement="S1", document="D1", amount=4_000_000)
        assert_breaks(book.check("ALLOC-ORPHAN"), 4_000_000, "S1")

    def test_a_document_paid_twice_is_not_offset_by_one_unpaid(self, book, trade):
        trade.settle("S1", july(10), 11_000_000, {"D1": 11_000_000})
        trade.settle("S2", july(20), 11_000_000, {"D1": 11_000_000})
        assert_breaks(book.check("OVER-SETTLED"), 11_000_000, "D1")

    def test_a_second_payment_in_august_breaks_august_only(self, book, trade):
        trade.settle("S1", july(10), 11_000_000, {"D1": 11_000_000})
        trade.settle("S2", august(1), 11_000_000, {"D1": 11_000_000})
        assert_passes(book.check("OVER-SETTLED"))
        assert_breaks(book.check("OVER-SETTLED", period="2026-08"), 11_000_000, "D1")

    def test_more_allocated_than_was_paid(self, book, trade):
        trade.settle("S1", july(10), 30_000_000, {"D1": 11_000_000, "D2": 22_000_000})
        assert_breaks(book.check("OVER-SETTLED"), 3_000_000, "S1")

    def test_dollars_allocated_beyond_a_dollar_document(self, book, trade):
        dollar_rail(book)
        trade.dollar_document("D3", july(3), 1_000, 25_000)
        trade.settle_dollars("S1", july(20), 1_000, "D3", booked_at=25_000, paid_at=25_400)
        assert_passes(book.check("OVER-SETTLED"))
        trade.settle_dollars("S2", july(21), 10, "D3", booked_at=25_000, paid_at=25_400)
        assert_breaks(book.check("OVER-SETTLED"), 250_000, "D3")

    def test_a_dollar_document_paid_in_dong(self, book, trade):
        trade.dollar_document("D3", july(3), 1_000, 25_000)
        trade.record_settlement("S1", july(20), 24_800_000, {"D3": 1_000})
        assert_passes(book.check("OVER-SETTLED"))

    @pytest.mark.parametrize("code", ["ALLOC-ORPHAN", "OVER-SETTLED"])
    def test_allocations_not_kept_and_then_empty(self, book, code):
        del book.tables["allocations"]
        assert_inconclusive(book.check(code), "allocations")
        book.keep("allocations")
        assert_not_applicable(book.check(code))


class TestDuplicateBill:
    @pytest.fixture(autouse=True)
    def the_first(self, purchases):
        purchases.document("D1", july(3), 10_000_000, number="00000412")

    def test_bills_that_differ_in_one_part_of_their_identity(self, book, purchases):
        purchases.record("D1", july(3), 5_000_000, 8, number="00000412")
        purchases.record("D2", july(3), 10_000_000, number="412", party="BAMBOO")
        purchases.record("D3", july(3), 10_000_000, number="412", serial="1C26TAB")
        purchases.record("D4", july(3), 10_000_000, number="412", serial="2C26TAA")
        purchases.record("D5", "2025-07-03", 10_000_000, number="412")
        purchases.record("D6", july(3), 10_000_000, number="4120")
        purchases.record("D7", july(3), 10_000_000, number=None, serial=None)
        purchases.record("D8", july(4), 20_000_000, number=None, serial=None)
        assert_passes(book.check("DUPLICATE-BILL"))

    @pytest.mark.parametrize(
        "spelling", [{"serial": "1c26taa"}, {"serial": "C26TAA", "form": "1"}, {"party": "LOTUS-2"}]
    )
    def test_one_invoice_spelt_two_ways(self, book, purchases, spelling):
        book.add("parties", party="LOTUS-2", name="Lotus again", tax_code=TAX_CODES["LOTUS"])
        purchases.document("D2", july(9), 10_000_000, number="412", **spelling)
        assert_breaks(book.check("DUPLICATE-BILL"), 11_000_000, "D2")

    def test_a_repeat_of_an_opening_item(self, book, purchases):
        purchases.record("OLD", june(12), 10_000_000, number="412")
        assert_breaks(book.check("DUPLICATE-BILL"), 11_000_000, "D1")

    def test_a_row_listed_twice(self, book, purchases):
        purchases.record("D1", july(3), 10_000_000, number="00000412")
        assert_breaks(book.check("DUPLICATE-BILL"), 11_000_000, "D1")

    def test_a_repeat_counts_from_its_date_until_it_is_cancelled(self, book, purchases):
        purchases.document("D2", august(9), 10_000_000, number="412")
        purchases.cancel("D2", "2026-09-02")
        assert_passes(book.check("DUPLICATE-BILL"))
        assert_breaks(book.check("DUPLICATE-BILL", period="2026-08"), 11_000_000, "D2")
        assert_passes(book.check("DUPLICATE-BILL", period="2026-09"))

    def test_bills_not_kept_and_then_empty(self, book):
        del book.tables["bills"]
        assert_inconclusive(book.check("DUPLICATE-BILL"), "bills")
        book.keep("bills")
        assert_not_applicable(book.check("DUPLICATE-BILL"))


def test_an_allocation_that_leaves_both_sides_short_by_one_amount(trade):
    book = trade.book
    trade.document("D1", july(2), 1_000_000)
    paid = {"party": "LOTUS", "date": july(9), "rail": "BANK", "amount": 1_100_000}
    settlement = book.add(trade.settlements, document="S1", **paid)
    book.add("allocations", settlement="S1", document="D1", amount=110_000)
    assert_breaks(book.check("OVER-SETTLED"), 990_000, "D1")
    settlement["amount"] = 500_000
    assert_passes(book.check("OVER-SETTLED"))
