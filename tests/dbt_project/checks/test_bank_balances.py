"""BANK-GL-TIE, STATEMENT-FOOT, and matching with more than one bank account."""

from decimal import Decimal

import pytest

from evals.books import cr, dr
from evals.stories.bank import Bank
from evals.stories.basics import august, drop_columns, drop_role, july, start
from evals.stories.trade import dollar_rail
from tests.support.assertions import (
    assert_breaks,
    assert_inconclusive,
    assert_mentions,
    assert_not_applicable,
    assert_passes,
)


@pytest.fixture
def second(book):
    book.account("1121", "asset", "bank")
    return Bank(book, rail="SECOND", account="1121", opening=80_000_000)


class TestBalance:
    def test_an_unbooked_fee(self, book, paying):
        paying.cleared("V-1", july(6), 4_000_000)
        paying.shown(july(31), 55_000, "FT-9")
        result = book.check("BANK-GL-TIE")
        assert_breaks(result, 55_000)
        assert_mentions(result, "BANK", "FT-9")

    def test_a_wrong_opening_balance(self, book, paying):
        paying.opening = 503_000_000
        paying.cleared("V-1", july(31), 4_000_000)
        assert_breaks(book.check("BANK-GL-TIE"), 3_000_000)

    def test_an_item_that_may_be_in_transit_does_not_hide_a_difference(self, book, paying):
        paying.opening = 503_000_000
        paying.cleared("V-1", july(1), 7_000_000)
        paying.booked("V-2", july(31), 4_000_000)
        paying.statement(last=july(31))
        assert_breaks(book.check("BANK-GL-TIE"), 3_000_000)

    def test_an_account_with_no_movement(self, book, paying):
        start(book)
        paying.statement(last=july(31))
        assert_passes(book.check("BANK-GL-TIE"))

    @pytest.mark.parametrize(("limit", "excess"), [(None, 30), (20, 10), (30, 0)])
    def test_overdrawn(self, book, paying, limit, excess):
        book.tables["rails"][0]["overdraft_limit"] = limit and limit * 1_000_000
        paying.cleared("V-1", july(31), 530_000_000)
        if excess:
            assert_breaks(book.check("BANK-GL-TIE"), excess * 1_000_000)
        else:
            assert_passes(book.check("BANK-GL-TIE"))

    def test_the_closing_balance_of_a_last_day_in_no_order(self, book, paying):
        paying.cleared("V-1", july(1), 7_000_000)
        for number, amount in enumerate([4_000_000, -4_000_000, 9_000_000, 1_000_000], start=2):
            paying.cleared(f"V-{number}", july(31), amount)
        book.tables["bank_lines"] = [paying.lines[index] for index in (0, 4, 2, 1, 3)]
        assert_passes(book.check("BANK-GL-TIE"))
        assert_passes(book.check("STATEMENT-FOOT"))

    def test_no_bank_account_is_known(self, book):
        start(book)
        drop_role(book, "bank")
        assert_inconclusive(book.check("BANK-GL-TIE"), "rails")


class TestSeveralAccounts:
    def test_a_transfer_between_them(self, book, paying, second):
        book.entry("V-1", july(6), dr("1121", 9_000_000), cr("112", 9_000_000))
        paying.shown(july(6), 9_000_000)
        second.shown(july(7), -9_000_000)
        paying.statement()
        second.statement()
        assert_passes(paying.check())
        assert_passes(book.check("RAIL-AR", "SECOND"))
        assert_passes(book.check("BANK-GL-TIE"))

    def test_a_voucher_on_the_wrong_account_breaks_both(self, book, paying, second):
        paying.booked("V-1", july(6), 9_000_000)
        second.shown(july(6), 9_000_000, "FT-9")
        paying.statement()
        second.statement()
        assert_breaks(paying.check(), 9_000_000, "V-1")
        assert_mentions(paying.check(), "FT-9", "Correct the voucher's bank account")
        assert_breaks(book.check("BANK-GL-TIE"), 18_000_000)

    def test_one_statement_does_not_verify_the_other_account(self, book, paying, second):
        paying.cleared("V-1", july(31), 9_000_000)
        second.booked("V-2", july(6), 4_000_000)
        assert_inconclusive(second.check(), "SECOND")
        assert_inconclusive(book.check("BANK-GL-TIE"), "SECOND")

    def test_a_bank_account_that_no_rail_names(self, book, paying):
        book.account("1121", "asset", "bank")
        paying.cleared("V-1", july(31), 9_000_000)
        book.entry("V-2", july(6), dr("1121", 4_000_000), cr("511", 4_000_000))
        assert_inconclusive(book.check("BANK-GL-TIE"), "1121")

    def test_two_rails_on_one_ledger_account(self, book, paying):
        other = Bank(book, rail="SECOND", opening=0)
        paying.cleared("V-1", july(6), 9_000_000)
        other.cleared("V-2", july(8), -4_000_000)
        other.cleared("V-3", july(9), 1_000_000)
        paying.statement()
        other.statement()
        assert_passes(book.check("BANK-GL-TIE"))
        for result in book.sweep("RAIL-AP", "RAIL-AR").results:
            assert result.status in ("pass", "not_applicable")


class TestDollarAccount:
    @pytest.fixture(autouse=True)
    def a_receipt_a_payment_and_a_revaluation(self, book):
        dollar_rail(book)
        received = dr("1122", 25_000_000, currency="USD", foreign_amount=1_000)
        book.entry("V-1", july(1), received, cr("131", 25_000_000))
        paid = cr("1122", 10_000_000, currency="USD", foreign_amount=400)
        book.entry("V-2", july(31), dr("331", 10_000_000), paid)
        book.entry("FX-7", july(31), dr("1122", 240_000), cr("515", 240_000))
        book.add("bank_lines", rail="DOLLARS", date=july(1), amount=1_000, balance=1_000)
        book.add("bank_lines", rail="DOLLARS", date=july(31), amount=-400, balance=600)

    def test_it_is_matched_in_dollars(self, book):
        for code in "RAIL-AP", "RAIL-AR":
            assert_passes(book.check(code, "DOLLARS"))
        assert_passes(book.check("BANK-GL-TIE"))

    def test_one_cent_is_not_rounded_as_if_it_were_dong(self, book):
        fee = {"amount": Decimal("-0.01"), "balance": Decimal("599.99"), "reference": "FT-9"}
        book.add("bank_lines", rail="DOLLARS", date=july(31), **fee)
        assert_mentions(book.check("RAIL-AP", "DOLLARS"), "FT-9")
        assert_mentions(book.check("BANK-GL-TIE"), "DOLLARS")

    def test_a_sale_of_dollars_with_its_gain_among_vouchers_that_give_dollars(self, book):
        book.remove("journal", entry="V-2")
        sale = dr("112", 10_080_000), cr("1122", 10_000_000), cr("515", 80_000)
        book.entry("V-2", july(31), *sale, memo="Bán 400 USD tỷ giá 25.200")
        book.entry("V-1", july(1), dr("1122", 60_000), cr("515", 60_000))
        for code in "RAIL-AP", "RAIL-AR":
            assert_passes(book.check(code, "DOLLARS"))

    def test_a_journal_without_dollar_amounts(self, book):
        drop_columns(book, "currency", "foreign_amount")
        assert_inconclusive(book.check("BANK-GL-TIE"), "implied rate")
        # One voucher and one line agree at some rate, whatever their amounts.
        book.remove("journal", entry="V-2")
        assert_inconclusive(book.check("RAIL-AP", "DOLLARS"), "foreign_amount")
        assert_inconclusive(book.check("BANK-GL-TIE"), "foreign_amount")


class TestStatementFoot:
    @pytest.fixture(autouse=True)
    def a_statement(self, book, paying):
        start(book)
        paying.shown(july(3), 4_000_000, "FT-1")
        paying.shown(july(10), -9_000_000, "FT-2")
        paying.shown(july(10), 2_000_000, "FT-3")
        paying.shown(july(10), 2_000_000, "FT-3")
        paying.shown(july(20), 6_000_000, "FT-4")
        paying.shown(july(31), 1_000_000, "FT-5")

    @pytest.mark.parametrize("order", [(0, 1, 2, 3, 4, 5), (5, 4, 3, 2, 1, 0), (0, 3, 1, 2, 4, 5)])
    def test_identical_lines_in_any_order(self, book, paying, order):
        paying.statement(july(1), july(15))
        paying.statement(july(16), july(31))
        book.tables["bank_lines"] = [paying.lines[index] for index in order]
        assert_passes(book.check("STATEMENT-FOOT"))

    def test_overlapping_statements(self, book, paying):
        paying.statement(july(1), july(20))
        paying.statement(july(10), july(31))
        assert_passes(book.check("STATEMENT-FOOT"))

    def test_a_lost_line(self, book):
        del book.tables["bank_lines"][4]
        assert_breaks(book.check("STATEMENT-FOOT"), 6_000_000, "FT-5")

    def test_a_line_lost_within_a_day(self, book):
        del book.tables["bank_lines"][2]
        assert_breaks(book.check("STATEMENT-FOOT"), 2_000_000, "FT-3")

    def test_a_row_copied_twice(self, book, paying):
        book.add("bank_lines", **paying.lines[4])
        assert_breaks(book.check("STATEMENT-FOOT"), 6_000_000, "FT-4")

    def test_opposite_errors_do_not_cancel(self, book, paying):
        paying.lines[4]["amount"] -= 500_000
        paying.lines[5]["amount"] += 500_000
        assert_breaks(book.check("STATEMENT-FOOT"), 1_000_000, "FT-4", "FT-5")

    def test_opposite_errors_within_a_day_do_not_cancel(self, book, paying):
        paying.lines[1]["amount"] -= 500_000
        paying.lines[2]["amount"] += 500_000
        assert_mentions(book.check("STATEMENT-FOOT"), "FT-2", "FT-3")

    @pytest.mark.parametrize(("lost", "amount"), [(0, 4_000_000), (5, 1_000_000)])
    def test_a_line_lost_at_either_end_of_a_stated_statement(self, book, paying, lost, amount):
        paying.statement(last=july(31))
        del book.tables["bank_lines"][lost]
        assert_breaks(book.check("STATEMENT-FOOT"), amount)

    def test_a_statement_missing_between_two(self, book, paying):
        paying.statement(july(1), july(15))
        paying.statement(july(25), july(31))
        del book.tables["bank_lines"][4]
        assert_breaks(book.check("STATEMENT-FOOT"), 6_000_000)

    def test_a_fault_in_august_is_ignored(self, book, paying):
        paying.shown(august(2), 3_000_000)["balance"] = 1
        assert_passes(book.check("STATEMENT-FOOT"))

    def test_one_euro_cent(self, book, paying):
        book.settings["base_currency"] = "EUR"
        paying.lines[5]["balance"] += Decimal("0.01")
        assert_breaks(book.check("STATEMENT-FOOT"), Decimal("0.01"), "FT-5")

    def test_statements_not_kept_and_then_empty(self, book):
        del book.tables["bank_lines"]
        assert_inconclusive(book.check("STATEMENT-FOOT"), "bank_lines")
        book.keep("bank_lines")
        assert_not_applicable(book.check("STATEMENT-FOOT"))
