"""VAT-INTEGRITY-IN and -OUT, VAT-CASH-5M, VAT-TAX-CODE and VAT-SEQUENCE."""

from datetime import datetime
from decimal import Decimal

import pytest

from evals.books import cr, dr
from evals.stories.basics import august, bring_forward, drop_columns, july, june, start
from evals.stories.trade import TAX_CODES, usual_masters
from tests.support.assertions import (
    assert_breaks,
    assert_inconclusive,
    assert_not_applicable,
    assert_passes,
)

JANUARY = {"period": "2027-01", "as_of": datetime.fromisoformat("2027-03-01")}


@pytest.fixture(autouse=True)
def a_started_book(book):
    start(book)


def integrity(trade, **scope):
    return trade.book.check(trade.either("VAT-INTEGRITY-IN", "VAT-INTEGRITY-OUT"), **scope)


@pytest.mark.parametrize(
    ("code", "table"),
    [
        ("VAT-INTEGRITY-IN", "bills"),
        ("VAT-INTEGRITY-OUT", "invoices"),
        ("VAT-CASH-5M", "bills"),
        ("VAT-TAX-CODE", "bills"),
        ("VAT-SEQUENCE", "invoices"),
    ],
)
def test_documents_not_kept_and_then_empty(book, code, table):
    usual_masters(book)
    book.keep("payments", "allocations")
    assert_inconclusive(book.check(code), table)
    book.keep(table)
    assert_not_applicable(book.check(code))


class TestIntegrity:
    def test_every_rate_a_return_and_one_dong_of_rounding(self, trade):
        for rate in 0, 5, 8, 10, None:
            trade.record("D1", july(3), 10_000_000, rate)
        trade.record("D2", july(4), -2_000_000)
        trade.record("D3", july(5), 12_445_455, vat=1_244_545)
        trade.record("D4", july(5), 10_000_000, vat=1_000_001)
        trade.record("D5", july(6), 3_000_000, "KCT", vat=None)
        trade.record("D6", july(7), 10_000_000, total=Decimal("11000000.4"))
        trade.record("D7", august(1), 10_000_000, vat=5)
        assert_passes(integrity(trade))

    def test_opposite_errors_on_one_document_do_not_cancel(self, trade):
        trade.record("D1", july(3), 10_000_000, 8, vat=1_000_000)
        trade.record("D1", july(3), 10_000_000, 10, vat=800_000)
        assert_breaks(integrity(trade), 400_000, "D1")

    def test_two_dong_is_not_rounding_and_a_total_has_none(self, trade):
        trade.record("D1", july(3), 10_000_000, vat=1_000_002)
        trade.record("D2", july(3), 10_000_000, total=11_000_001)
        assert_breaks(integrity(trade), 3, "D1", "D2")

    def test_a_rate_without_vat_and_vat_without_a_rate(self, trade):
        trade.record("D1", july(3), 10_000_000, vat=None)
        trade.record("D2", july(3), 5_000_000, None, vat=500_000)
        assert_breaks(integrity(trade), 1_500_000, "D1", "D2")

    def test_a_rate_that_only_the_books_own_rules_know(self, book, trade):
        trade.record("D1", july(3), 10_000_000, 7)
        trade.record("D2", july(3), 10_000_000, 10)
        assert_breaks(integrity(trade), 700_000, "D1")
        book.add("rules", rule="vat_rate", value=7, valid_from=july(1))
        assert_passes(integrity(trade))

    def test_eight_percent_ends_with_2026_except_on_returns(self, trade):
        trade.record("D1", "2026-12-31", 10_000_000, 8)
        trade.record("D2", "2027-01-01", 5_000_000, 8)
        trade.record("BACK", "2027-01-05", -1_000_000, 8)
        assert_breaks(integrity(trade, **JANUARY), 400_000, "D2")

    def test_a_jurisdiction_with_no_rates(self, book, trade):
        book.settings |= {"jurisdiction": "DE", "base_currency": "EUR"}
        trade.record("D1", july(3), 100, 19)
        assert_inconclusive(integrity(trade), "vat_rate")
        trade.record("D2", july(3), 100, 19, total=Decimal("119.01"))
        assert_breaks(integrity(trade), Decimal("0.01"), "D2")

    def test_dollars_are_rounded_to_cents(self, trade):
        dollars = {"currency": "USD", "rate": 25_000}
        trade.record("D1", july(3), Decimal("100.05"), vat=Decimal("10.00"), **dollars)
        trade.record("D2", july(3), 100, vat=Decimal("10.40"), **dollars)
        assert_breaks(integrity(trade), 10_000, "D2")

    def test_a_wrong_document_counts_until_it_is_cancelled(self, trade):
        trade.document("D0", august(2), 3_000_000)
        trade.document("D1", july(3), 10_000_000, 8, vat=1_000_000)
        trade.cancel("D1", august(4))
        assert_breaks(integrity(trade), 200_000, "D1")
        assert_passes(integrity(trade, period="2026-08"))


def bought_for_cash(purchases, document, date, net, **columns):
    row = purchases.document(document, date, net, **columns)
    total = row["total"]
    purchases.settle(
        f"P-{document}", date, total, {document: total}, rail="TILL", party=row["party"]
    )


class TestCashThreshold:
    def test_small_cash_bills_and_a_large_one_by_bank(self, book, purchases):
        bought_for_cash(purchases, "D1", july(3), 4_545_454, vat=454_545)
        bought_for_cash(purchases, "D2", july(4), 3_000_000)
        bought_for_cash(purchases, "D3", july(4), 3_000_000, party="BAMBOO")
        purchases.document("D4", july(9), 10_000_000)
        purchases.settle("S4", july(9), 11_000_000, {"D4": 11_000_000})
        assert_passes(book.check("VAT-CASH-5M"))

    def test_exactly_five_million_with_vat(self, book, purchases):
        bought_for_cash(purchases, "D1", july(3), 4_545_455, vat=454_545)
        assert_breaks(book.check("VAT-CASH-5M"), 454_545, "D1")

    def test_one_sellers_day_adds_up_across_party_codes(self, book, purchases):
        book.add("parties", party="LOTUS-2", name="Lotus again", tax_code=TAX_CODES["LOTUS"])
        bought_for_cash(purchases, "D1", july(3), 3_000_000)
        bought_for_cash(purchases, "D2", july(3), 2_000_000, party="LOTUS-2")
        assert_breaks(book.check("VAT-CASH-5M"), 500_000, "D1", "D2")

    def test_only_the_share_paid_in_cash_by_the_period_end(self, book, purchases):
        purchases.document("D1", july(3), 10_000_000)
        purchases.settle("S1", july(5), 2_200_000, {"D1": 2_200_000}, rail="TILL")
        purchases.settle("S2", july(6), 5_500_000, {"D1": 5_500_000})
        purchases.settle("S3", august(1), 3_300_000, {"D1": 3_300_000}, rail="TILL")
        assert_breaks(book.check("VAT-CASH-5M"), 200_000, "D1")

    @pytest.mark.parametrize("dropped", [(), ("document",)])
    def test_paid_from_the_till_in_the_bills_own_voucher(self, book, purchases, dropped):
        purchases.record("D1", july(3), 10_000_000)
        lines = dr("642", 10_000_000), dr("133", 1_000_000), cr("111", 11_000_000)
        book.entry("D1", july(3), *lines, party="LOTUS", document="D1")
        drop_columns(book, *dropped)
        assert_breaks(book.check("VAT-CASH-5M"), 1_000_000, "D1")

    def test_a_cash_payment_that_nobody_allocated(self, book, purchases):
        purchases.document("D1", july(3), 10_000_000)
        purchases.settle("S1", july(5), 11_000_000, rail="TILL")
        assert_inconclusive(book.check("VAT-CASH-5M"), "S1")

    def test_a_journal_without_documents_still_claims_the_vat(self, book, purchases):
        bought_for_cash(purchases, "D1", july(3), 10_000_000)
        drop_columns(book, "document")
        assert_breaks(book.check("VAT-CASH-5M"), 1_000_000, "D1")

    def test_a_vat_line_that_cites_nothing_still_claims_it(self, book, purchases):
        purchases.record("D1", july(3), 10_000_000)
        purchases.record_settlement("S1", july(3), 11_000_000, {"D1": 11_000_000}, rail="TILL")
        owed = cr("331", 11_000_000, document="D1")
        paid = dr("331", 11_000_000, document="S1"), cr("111", 11_000_000, document="S1")
        book.entry("PC-1", july(3), dr("642", 10_000_000), dr("133", 1_000_000), owed, *paid)
        assert_breaks(book.check("VAT-CASH-5M"), 1_000_000, "D1")

    def test_vat_that_was_never_claimed(self, book, purchases):
        purchases.record("D1", july(3), 10_000_000)
        purchases.post("D1", july(3), 11_000_000, 0)
        purchases.settle("S1", july(5), 11_000_000, {"D1": 11_000_000}, rail="TILL")
        assert_passes(book.check("VAT-CASH-5M"))
        assert_passes(book.check("VAT-133-TIE"))

    @pytest.mark.parametrize("cited", [{"document": "D1"}, {"party": "LOTUS"}, {}])
    def test_a_claim_withdrawn_in_august(self, book, purchases, cited):
        bought_for_cash(purchases, "D1", july(3), 10_000_000)
        book.entry("JV-9", august(2), dr("642", 1_000_000), cr("133", 1_000_000), **cited)
        assert_breaks(book.check("VAT-CASH-5M"), 1_000_000, "D1")
        assert_passes(book.check("VAT-CASH-5M", period="2026-08"))
        assert_passes(book.check("VAT-133-TIE", period="2026-08"))

    def test_a_withdrawal_for_one_seller_does_not_clear_another(self, book, purchases):
        bought_for_cash(purchases, "D1", july(3), 10_000_000)
        bought_for_cash(purchases, "D2", july(4), 10_000_000, party="BAMBOO")
        book.entry("JV-9", july(31), dr("642", 1_000_000), cr("133", 1_000_000), party="BAMBOO")
        assert_breaks(book.check("VAT-CASH-5M"), 1_000_000, "D1")

    def test_the_threshold_is_that_of_the_bills_date(self, book, purchases):
        bought_for_cash(purchases, "D1", "2025-06-30", 10_000_000)
        bought_for_cash(purchases, "D2", "2025-07-01", 10_000_000)
        assert_breaks(book.check("VAT-CASH-5M", period="2025-07"), 1_000_000, "D2")

    def test_allocations_not_kept(self, book, purchases):
        bought_for_cash(purchases, "D1", july(3), 10_000_000)
        del book.tables["allocations"]
        assert_inconclusive(book.check("VAT-CASH-5M"), "allocations")

    def test_another_jurisdiction(self, book, purchases):
        book.settings["jurisdiction"] = "DE"
        bought_for_cash(purchases, "D1", july(3), 10_000_000, party="STRANGER")
        assert_not_applicable(book.check("VAT-CASH-5M"))
        assert_not_applicable(book.check("VAT-TAX-CODE"))


class TestTaxCode:
    def bought_from(self, purchases, tax_code, document, **columns):
        party = f"SELLER-{document}"
        purchases.book.add("parties", party=party, name="A seller", tax_code=tax_code)
        purchases.document(
            document, columns.pop("date", july(3)), 10_000_000, party=party, **columns
        )

    def test_companies_branches_and_people(self, book, purchases):
        codes = ["0399999928", "0399999928-001", "0399999928001", "099999999999", "03 9999 9928"]
        for number, code in enumerate(codes):
            self.bought_from(purchases, code, f"D{number}")
        self.bought_from(purchases, None, "NO-VAT", vat_rate=0)
        self.bought_from(purchases, None, "LATER", date=august(1))
        assert_passes(book.check("VAT-TAX-CODE"))

    def test_codes_that_are_wrong_or_missing(self, book, purchases):
        wrong = {
            "DIGIT": "0399999929",
            "NO-DIGIT-FITS": "0399999950",
            "ZERO-LOST": "399999928",
            "BRANCH": "0399999929-001",
            "LETTERS": "03999999AB",
            "BLANK": None,
        }
        for document, code in wrong.items():
            self.bought_from(purchases, code, document)
        purchases.document("UNLISTED", july(3), 10_000_000, party="STRANGER")
        purchases.document("NOBODY", july(3), 10_000_000, party=None)
        assert_breaks(book.check("VAT-TAX-CODE"), 8_000_000, *wrong, "UNLISTED", "NOBODY")

    def test_vat_that_is_not_claimed(self, book, purchases):
        purchases.document("D0", july(2), 3_000_000)
        purchases.record("D1", july(3), 10_000_000, party="STRANGER")
        purchases.post("D1", july(3), 11_000_000, 0, party="STRANGER")
        assert_passes(book.check("VAT-TAX-CODE"))
        assert_passes(book.check("VAT-133-TIE"))

    def test_parties_not_kept(self, book, purchases):
        purchases.document("D1", july(3), 10_000_000)
        del book.tables["parties"]
        assert_inconclusive(book.check("VAT-TAX-CODE"), "parties")


class TestSequence:
    def issue(self, sales, *numbers, date="2026-07-03", **columns):
        for number in numbers:
            sales.record(f"D{len(sales.numbers) + 1}", date, 1_000_000, number=number, **columns)

    def test_serials_padding_two_rates_and_a_cancelled_number(self, book, sales):
        self.issue(sales, "0000098", "99", "100", "101")
        sales.record("D2", july(3), 500_000, 8, number="99")
        book.add("cancellations", document="D3", date=july(9))
        self.issue(sales, "99", "100", serial="1C26TBB")
        self.issue(sales, "107", date=august(1))
        assert_passes(book.check("VAT-SEQUENCE"))

    def test_a_gap_counts_each_number(self, book, sales):
        self.issue(sales, "11", "12", "15")
        assert_breaks(book.check("VAT-SEQUENCE"), 2, "D3")

    def test_a_repeat_does_not_fill_a_gap(self, book, sales):
        self.issue(sales, "11", "0011", "13")
        assert_breaks(book.check("VAT-SEQUENCE"), 2, "D2", "D3")

    def test_a_gap_between_two_months(self, book, sales):
        sales.document("D1", june(30), 1_000_000, number="11")
        self.issue(sales, "13")
        assert_breaks(book.check("VAT-SEQUENCE"), 1, "D2")

    def test_a_credit_note_takes_a_number(self, book, sales):
        self.issue(sales, "11", "13")
        sales.credit_note("N1", july(3), 100_000, "D1")
        book.tables["notes"][0] |= {"serial": "1C26TAA", "number": "12"}
        assert_passes(book.check("VAT-SEQUENCE"))

    @pytest.mark.parametrize("as_entry", [False, True])
    def test_opening_items_are_only_those_still_open(self, book, sales, as_entry):
        lines = dr("131", 2_200_000, party="LOTUS"), cr("411", 2_200_000)
        if as_entry:
            book.entry("OPEN", july(1), *lines)
        else:
            bring_forward(book, *lines)
        self.issue(sales, "3", "7", date=june(12))
        self.issue(sales, "11", "12")
        assert_passes(book.check("VAT-SEQUENCE"))

    def test_numbers_restart_each_year(self, book, sales):
        self.issue(sales, "1", "2", date="2026-12-30", serial="AA")
        self.issue(sales, "1", "2", date="2027-01-04", serial="AA")
        assert_passes(book.check("VAT-SEQUENCE", **JANUARY))

    def test_numbers_with_a_prefix(self, book, sales):
        self.issue(sales, "INV-2026-011", "INV-2026-012", "INV-2026-014", serial=None)
        assert_breaks(book.check("VAT-SEQUENCE"), 1, "D3")
