"""AP-CONTROL, AR-CONTROL and PARTY-CONTROL: what must not get through."""

from decimal import Decimal

import pytest

from evals.books import cr, dr
from evals.stories.basics import august, drop_columns, drop_role, july, june
from tests.support.assertions import (
    assert_breaks,
    assert_inconclusive,
    assert_mentions,
    assert_passes,
)


def control(trade, **scope):
    return trade.book.check(trade.either("AP-CONTROL", "AR-CONTROL"), **scope)


@pytest.fixture(autouse=True)
def a_sound_document(trade):
    trade.document("D0", july(2), 3_000_000)


def test_a_document_posted_at_another_amount(trade):
    trade.record("D1", july(5), 10_000_000)
    trade.post("D1", july(5), 11_000_000, 1_000_000)
    assert_breaks(control(trade), 1_000_000, "D1")


def test_a_document_that_was_never_posted(trade):
    trade.record("D1", july(5), 10_000_000)
    assert_breaks(control(trade), 11_000_000, "D1")


def test_a_voucher_whose_document_is_not_listed(trade):
    trade.post("D1", july(5), 10_000_000, 1_000_000)
    result = control(trade)
    assert_breaks(result, 11_000_000)
    assert_mentions(result, "V-D1")


def test_a_manual_entry_straight_to_the_control_account(trade):
    trade.entry("JV-7", july(20), dr("152", 5_000_000), cr("331", 5_000_000), party="LOTUS")
    assert_breaks(control(trade), 5_000_000, "JV-7")


def test_a_settlement_that_was_never_posted(trade):
    trade.record_settlement("S1", july(9), 3_300_000, {"D0": 3_300_000})
    assert_breaks(control(trade), 3_300_000, "S1")


def test_a_settlement_posted_past_the_control_account(trade):
    trade.record_settlement("S1", july(9), 3_300_000, {"D0": 3_300_000})
    lines = dr("152", 3_300_000), cr("112", 3_300_000)
    trade.entry("V-S1", july(9), *lines, party="LOTUS", document="S1")
    assert_breaks(control(trade), 3_300_000, "S1")


def test_a_document_posted_twice(trade):
    trade.post("D0", july(8), 3_000_000, 300_000, voucher="V-AGAIN")
    assert_breaks(control(trade), 3_300_000, "D0")


def test_a_document_posted_again_without_its_number(trade):
    trade.entry("JV-7", july(2), dr("152", 3_300_000), cr("331", 3_300_000), party="LOTUS")
    assert_breaks(control(trade), 3_300_000, "JV-7")


def test_a_document_posted_on_the_wrong_side(trade):
    trade.record("D1", july(5), 10_000_000, 0)
    lines = dr("331", 10_000_000), cr("152", 10_000_000)
    trade.entry("V-D1", july(5), *lines, party="LOTUS", document="D1")
    assert_breaks(control(trade), 20_000_000, "D1")


def test_opposite_errors_do_not_cancel(trade):
    trade.record("D1", july(5), 10_000_000)
    trade.post("D1", july(5), 11_000_000, 1_000_000)
    trade.record("D2", july(6), 20_000_000)
    trade.post("D2", july(6), 19_000_000, 2_000_000)
    assert_breaks(control(trade), 2_000_000, "D1", "D2")


def test_an_unposted_document_and_its_unposted_settlement_both_count(trade):
    trade.record("D1", july(5), 10_000_000)
    trade.record_settlement("S1", july(9), 11_000_000, {"D1": 11_000_000})
    assert_breaks(control(trade), 22_000_000, "D1", "S1")


def test_stray_entries_for_two_parties_do_not_cancel(trade):
    trade.entry("JV-7", july(20), dr("152", 5_000_000), cr("331", 5_000_000), party="LOTUS")
    trade.entry("JV-8", july(22), dr("331", 5_000_000), cr("112", 5_000_000), party="BAMBOO")
    assert_breaks(control(trade), 10_000_000, "JV-7", "JV-8")


def test_a_july_document_posted_in_august_breaks_july_only(trade):
    trade.record("D1", july(31), 10_000_000)
    trade.post("D1", august(1), 10_000_000, 1_000_000)
    assert_breaks(control(trade), 11_000_000, "D1")
    assert_passes(control(trade, period="2026-08"))


def test_an_error_reversed_in_august_still_breaks_july(trade):
    trade.entry("JV-7", july(20), dr("152", 5_000_000), cr("331", 5_000_000), party="LOTUS")
    trade.reverse("JV-7", august(3))
    assert_breaks(control(trade), 5_000_000, "JV-7")
    assert_passes(control(trade, period="2026-08"))


def test_a_cancelled_document_whose_voucher_stands(book, trade):
    book.add("cancellations", document="D0", date=july(20))
    assert_breaks(control(trade), 3_300_000, "D0")


def test_an_opening_balance_above_its_open_items(trade):
    trade.record("OLD", june(12), 10_000_000)
    trade.bring_forward(dr("411", 12_000_000), cr("331", 12_000_000, party="LOTUS"))
    assert_breaks(control(trade), 1_000_000)


def test_an_open_item_missing_from_the_opening_balances(trade):
    trade.record("OLD", june(12), 10_000_000)
    trade.bring_forward(dr("112", 50_000_000), cr("411", 50_000_000))
    assert_breaks(control(trade), 11_000_000)


def test_an_opening_balance_with_no_items_is_not_verified(trade):
    trade.bring_forward(dr("411", 12_000_000), cr("331", 12_000_000, party="LOTUS"))
    assert_inconclusive(control(trade), "open when the book started")


def test_a_manual_entry_on_the_first_day_is_no_opening_balance(trade):
    trade.entry("JV-1", july(1), dr("152", 5_000_000), cr("331", 5_000_000), party="LOTUS")
    assert_breaks(control(trade), 5_000_000, "JV-1")


def test_one_euro_cent(book, trade):
    book.settings["base_currency"] = "EUR"
    trade.record("D1", july(5), 100)
    trade.post("D1", july(5), Decimal("100.01"), 10)
    assert_breaks(control(trade), Decimal("0.01"), "D1")


def test_a_dollar_document_posted_at_another_rate(trade):
    trade.dollar_document("D1", july(5), 1_000, 25_000)["rate"] = 25_400
    assert_breaks(control(trade), 400_000, "D1")


def test_a_dollar_document_with_no_rate_is_not_verified(trade):
    trade.dollar_document("D1", july(5), 1_000, 25_000)["rate"] = None
    assert_inconclusive(control(trade), "D1")


def test_an_unposted_dollar_document_with_no_rate_is_not_passed_over(trade):
    trade.record("D1", july(5), 1_000, 0, currency="USD")
    assert_inconclusive(control(trade), "D1")


def test_a_manual_entry_against_exchange_differences_on_a_dong_balance(trade):
    trade.entry("JV-7", july(31), dr("331", 3_300_000), cr("515", 3_300_000), party="LOTUS")
    assert_breaks(control(trade), 3_300_000, "JV-7")


def test_without_documents_it_ties_per_party_and_says_so(book, trade):
    trade.record("D1", july(5), 10_000_000)
    trade.post("D1", july(5), 11_000_000, 1_000_000)
    trade.record("D2", july(6), 20_000_000, party="BAMBOO")
    trade.post("D2", july(6), 19_000_000, 2_000_000, party="BAMBOO")
    drop_columns(book, "document")
    result = control(trade)
    assert_breaks(result, 2_000_000)
    assert_mentions(result, "per party", "V-D1", "V-D2")


def test_without_parties_it_ties_in_total_and_says_so(book, trade):
    trade.record("D1", july(5), 10_000_000)
    drop_columns(book, "document", "party")
    result = control(trade)
    assert_breaks(result, 11_000_000)
    assert_mentions(result, "in total", "D1")


def test_a_posting_to_the_wrong_party_counts_for_both(book, trade):
    trade.record("D1", july(5), 10_000_000)
    trade.post("D1", july(5), 10_000_000, 1_000_000, party="BAMBOO")
    result = book.check("PARTY-CONTROL")
    assert_breaks(result, 22_000_000)
    assert_mentions(result, "D1", "LOTUS", "BAMBOO")
    assert_passes(control(trade))


def test_the_wrong_party_is_found_without_documents_too(book, trade):
    trade.record_settlement("S1", july(9), 3_300_000)
    trade.post_settlement("S1", july(9), 3_300_000, party="BAMBOO")
    drop_columns(book, "document")
    assert_breaks(book.check("PARTY-CONTROL"), 6_600_000)


def test_a_party_with_a_record_missing_from_each_side(book, trade):
    trade.record("D1", july(5), 10_000_000)
    trade.post("D2", july(6), 2_000_000, 200_000, party="BAMBOO")
    result = book.check("PARTY-CONTROL")
    assert_breaks(result, 13_200_000)
    assert_mentions(result, "D1", "D2")


def test_an_opening_balance_under_the_wrong_party(book, trade):
    trade.record("OLD", june(12), 10_000_000)
    trade.bring_forward(dr("411", 11_000_000), cr("331", 11_000_000, party="BAMBOO"))
    assert_breaks(book.check("PARTY-CONTROL"), 22_000_000)


def test_a_transfer_to_the_right_party_clears_it_from_that_date(book, trade):
    book.keep("bills", "invoices", "payments", "receipts")
    trade.record("D1", july(5), 10_000_000)
    trade.post("D1", july(5), 10_000_000, 1_000_000, party="BAMBOO")
    lines = dr("331", 11_000_000, party="BAMBOO"), cr("331", 11_000_000, party="LOTUS")
    trade.entry("JV-9", august(2), *lines)
    assert_breaks(book.check("PARTY-CONTROL"), 22_000_000)
    assert_passes(book.check("PARTY-CONTROL", period="2026-08"))
    assert_passes(control(trade, period="2026-08"))


def test_a_journal_without_parties_cannot_be_tied_per_party(book):
    drop_columns(book, "party")
    assert_inconclusive(book.check("PARTY-CONTROL"), "party")


def test_documents_that_are_not_kept(book, trade):
    del book.tables[trade.documents]
    assert_inconclusive(control(trade), trade.documents)
    assert_inconclusive(book.check("PARTY-CONTROL"), trade.documents)


def test_no_account_has_the_role(book, trade):
    role = trade.either("ap_control", "ar_control")
    drop_role(book, role)
    assert_inconclusive(control(trade), role)
    assert_inconclusive(book.check("PARTY-CONTROL"), role)


def test_documents_that_are_kept_and_empty(book, trade):
    book.tables[trade.documents].clear()
    assert_breaks(control(trade), 3_300_000)
