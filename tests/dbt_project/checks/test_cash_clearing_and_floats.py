"""CASH-NONNEG, CLEARING-ZERO and FLOAT-GL-TIE."""

from decimal import Decimal

import pytest

from evals.books import cr, dr
from evals.stories.basics import august, bring_forward, drop_columns, drop_role, july, june, start
from tests.support.assertions import (
    assert_breaks,
    assert_inconclusive,
    assert_mentions,
    assert_not_applicable,
    assert_passes,
    assert_reports,
)


@pytest.mark.parametrize(
    ("code", "role"),
    [("CASH-NONNEG", "cash"), ("CLEARING-ZERO", "clearing"), ("FLOAT-GL-TIE", "staff_advances")],
)
def test_no_role_and_then_an_unused_account(book, code, role):
    start(book)
    book.keep("floats")
    drop_role(book, role)
    assert_inconclusive(book.check(code), role)
    book.account("1999", "asset", role)
    assert_not_applicable(book.check(code))


class TestCash:
    def test_only_the_end_of_the_day_counts(self, book):
        bring_forward(book, dr("111", 1_000_000), cr("411", 1_000_000))
        book.entry("PC-1", july(6), dr("642", 5_000_000), cr("111", 5_000_000))
        book.entry("PT-1", july(6), dr("111", 4_000_000), cr("112", 4_000_000))
        book.entry("PC-2", august(1), dr("642", 5_000_000), cr("111", 5_000_000))
        assert_passes(book.check("CASH-NONNEG"))

    def test_a_withdrawal_dated_after_the_payment_that_it_funded(self, book):
        bring_forward(book, dr("111", 1_000_000), cr("411", 1_000_000))
        book.entry("PC-1", july(6), dr("642", 5_000_000), cr("111", 5_000_000))
        book.entry("PT-1", july(7), dr("111", 9_000_000), cr("112", 9_000_000))
        result = book.check("CASH-NONNEG")
        assert_breaks(result, 4_000_000)
        assert_mentions(result, "PC-1")

    def test_one_till_does_not_cover_another(self, book):
        book.account("1112", "asset", "cash")
        book.entry("PT-1", july(1), dr("1112", 9_000_000), cr("112", 9_000_000))
        book.entry("PC-1", july(31), dr("642", 5_000_000), cr("111", 5_000_000))
        assert_breaks(book.check("CASH-NONNEG"), 5_000_000)

    def test_a_till_left_below_zero_in_june(self, book):
        book.entry("PC-1", june(20), dr("642", 5_000_000), cr("111", 5_000_000))
        start(book)
        assert_breaks(book.check("CASH-NONNEG"), 5_000_000)

    def test_a_till_below_zero_until_the_first_receipt_of_july(self, book):
        book.entry("PC-1", june(20), dr("642", 5_000_000), cr("111", 5_000_000))
        book.entry("PT-1", july(10), dr("111", 9_000_000), cr("112", 9_000_000))
        assert_breaks(book.check("CASH-NONNEG"), 5_000_000)

    def test_a_dip_that_ended_in_june(self, book):
        book.entry("PC-1", june(20), dr("642", 5_000_000), cr("111", 5_000_000))
        book.entry("PT-1", june(21), dr("111", 9_000_000), cr("112", 9_000_000))
        book.entry("PC-2", july(6), dr("642", 1_000_000), cr("111", 1_000_000))
        assert_passes(book.check("CASH-NONNEG"))

    def test_one_euro_cent(self, book):
        book.settings["base_currency"] = "EUR"
        book.entry("PC-1", july(31), dr("642", "0.01"), cr("111", "0.01"))
        assert_breaks(book.check("CASH-NONNEG"), Decimal("0.01"))


class TestClearing:
    def test_transfers_cleared_whole_and_in_parts(self, book):
        bring_forward(book, dr("113", 2_000_000), cr("411", 2_000_000))
        book.entry("JV-1", july(1), dr("112", 2_000_000), cr("113", 2_000_000))
        book.entry("JV-2", july(6), dr("113", 9_000_000), cr("111", 9_000_000))
        book.entry("JV-3", july(7), dr("112", 5_000_000), cr("113", 5_000_000))
        book.entry("JV-4", july(8), dr("112", 4_000_000), cr("113", 4_000_000))
        book.entry("JV-5", august(1), dr("113", 7_000_000), cr("111", 7_000_000))
        assert_passes(book.check("CLEARING-ZERO"))

    def test_a_receipt_identified_later(self, book):
        book.entry("JV-1", july(6), dr("112", 9_000_000), cr("113", 9_000_000))
        lines = dr("113", 9_000_000), cr("131", 9_000_000)
        book.entry("JV-2", july(9), *lines, party="LOTUS", document="S1")
        assert_passes(book.check("CLEARING-ZERO"))

    def test_a_line_left_on_each_side(self, book):
        book.entry("JV-1", july(6), dr("113", 9_000_000), cr("111", 9_000_000))
        book.entry("JV-2", july(7), dr("112", 9_000_000), cr("113", 9_000_000))
        book.entry("JV-3", july(10), dr("113", 5_000_000), cr("111", 5_000_000))
        book.entry("JV-4", july(20), dr("112", 3_000_000), cr("113", 3_000_000))
        assert_breaks(book.check("CLEARING-ZERO"), 8_000_000, "JV-3", "JV-4")

    def test_lines_cleared_in_parts_are_not_named_beside_a_fault(self, book):
        book.entry("JV-1", july(6), dr("113", 9_000_000), cr("111", 9_000_000))
        book.entry("JV-2", july(7), dr("112", 5_000_000), cr("113", 5_000_000))
        book.entry("JV-3", july(8), dr("112", 4_000_000), cr("113", 4_000_000))
        book.entry("JV-4", july(20), dr("113", 700_000), cr("111", 700_000))
        assert_breaks(book.check("CLEARING-ZERO"), 700_000, "JV-4")

    def test_two_accounts_do_not_cancel(self, book):
        book.account("3388", "liability", "clearing")
        book.entry("JV-1", july(6), dr("113", 9_000_000), cr("111", 9_000_000))
        book.entry("JV-2", july(7), dr("112", 9_000_000), cr("3388", 9_000_000))
        assert_breaks(book.check("CLEARING-ZERO"), 18_000_000, "JV-1", "JV-2")

    def test_cleared_only_in_august(self, book):
        book.entry("JV-1", july(31), dr("113", 9_000_000), cr("111", 9_000_000))
        book.entry("JV-2", august(1), dr("112", 9_000_000), cr("113", 9_000_000))
        assert_breaks(book.check("CLEARING-ZERO"), 9_000_000, "JV-1")
        assert_passes(book.check("CLEARING-ZERO", period="2026-08"))

    def test_an_opening_balance_that_nothing_cleared(self, book):
        bring_forward(book, dr("113", 2_000_000), cr("411", 2_000_000))
        start(book)
        assert_breaks(book.check("CLEARING-ZERO"), 2_000_000)


def register(book, document, date, kind, amount, party="MAI"):
    book.add("floats", document=document, party=party, date=date, kind=kind, amount=amount)


def issue(book, document, date, amount, party="MAI"):
    lines = dr("141", amount), cr("111", amount)
    book.entry(f"V-{document}", date, *lines, party=party, document=document)


class TestFloats:
    @pytest.fixture(autouse=True)
    def a_float_issued(self, book):
        register(book, "F1", july(2), "issued", 5_000_000)
        issue(book, "F1", july(2), 5_000_000)

    @pytest.mark.parametrize("dropped", [(), ("document",)])
    def test_spent_and_returned_in_one_voucher(self, book, dropped):
        register(book, "F2", july(9), "spent", 4_200_000)
        register(book, "F2", july(9), "returned", 800_000)
        lines = dr("642", 4_200_000), dr("111", 800_000), cr("141", 5_000_000)
        book.entry("V-F2", july(9), *lines, party="MAI", document="F2")
        register(book, "F3", august(1), "issued", 1_000_000)
        drop_columns(book, *dropped)
        assert_passes(book.check("FLOAT-GL-TIE"))

    def test_a_float_held_when_the_book_starts(self, book):
        bring_forward(book, dr("141", 2_000_000, party="NAM"), cr("411", 2_000_000))
        register(book, "OLD", june(12), "issued", 2_000_000, party="NAM")
        assert_passes(book.check("FLOAT-GL-TIE"))

    def test_a_record_missing_from_each_side(self, book):
        register(book, "F2", july(9), "issued", 1_000_000)
        issue(book, "F3", july(9), 1_000_000, party="NAM")
        result = book.check("FLOAT-GL-TIE")
        assert_breaks(result, 2_000_000)
        assert_mentions(result, "F2", "F3")

    def test_posted_to_another_holder(self, book):
        register(book, "F2", july(9), "issued", 1_000_000)
        issue(book, "F2", july(9), 1_000_000, party="NAM")
        result = book.check("FLOAT-GL-TIE")
        assert_breaks(result, 2_000_000)
        assert_mentions(result, "F2")

    def test_posted_at_another_amount(self, book):
        book.tables["floats"][0]["amount"] = 5_500_000
        assert_breaks(book.check("FLOAT-GL-TIE"), 500_000, "F1")

    def test_no_register(self, book):
        del book.tables["floats"]
        assert_inconclusive(book.check("FLOAT-GL-TIE"), "floats")
        assert_inconclusive(book.check("FLOAT-HELD"), "floats")

    def test_money_held_by_holder(self, book):
        register(book, "F2", july(9), "spent", 1_200_000)
        register(book, "F3", july(10), "returned", 800_000)
        book.entry("JV-1", july(10), dr("642", 2_000_000), cr("141", 2_000_000), party="MAI")
        register(book, "F4", july(11), "issued", 700_000, party="NAM")
        issue(book, "F4", july(11), 900_000, party="NAM")
        register(book, "F5", august(1), "spent", 3_000_000)
        held = {"MAI": 3_000_000, "NAM": 700_000}
        assert_reports(book.check("FLOAT-HELD"), 3_700_000, held, remainder=200_000)
