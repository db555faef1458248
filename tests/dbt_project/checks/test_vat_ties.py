"""VAT-133-TIE, VAT-3331-TIE and VAT-REVENUE-TIE."""

from decimal import Decimal

import pytest

from evals.books import cr, dr
from evals.stories.basics import august, drop_columns, drop_role, july, june, start
from tests.support.assertions import (
    assert_breaks,
    assert_inconclusive,
    assert_not_applicable,
    assert_passes,
)


def tie(trade, **scope):
    return trade.book.check(trade.either("VAT-133-TIE", "VAT-3331-TIE"), **scope)


class TestEitherAccount:
    @pytest.mark.parametrize("dropped", [(), ("document",), ("document", "party")])
    def test_documents_returns_and_notes(self, book, trade, dropped):
        trade.record("D1", july(3), 10_000_000, 10)
        trade.record("D1", july(3), 5_000_000, 8)
        trade.post("D1", july(3), 15_000_000, 1_400_000)
        trade.document("D2", july(4), 7_000_000, 0)
        trade.document("BACK", july(8), -2_000_000)
        trade.credit_note("N1", july(9), 1_000_000, "D1")
        trade.dollar_document("D3", july(10), 1_000, 25_000, vat_rate=10)
        trade.record("D4", august(1), 9_000_000)
        drop_columns(book, *dropped)
        assert_passes(tie(trade))

    def test_only_the_control_line_cites_the_document(self, trade):
        trade.document("D0", july(2), 3_000_000)
        trade.record("D1", july(3), 10_000_000)
        owed = cr("331", 11_000_000, party="LOTUS", document="D1")
        trade.entry("V-D1", july(3), dr("152", 10_000_000), dr("133", 1_000_000), owed)
        assert_passes(tie(trade))

    def test_a_document_posted_with_no_vat_line(self, trade):
        trade.record("D1", july(3), 10_000_000)
        trade.post("D1", july(3), 11_000_000, 0)
        assert_breaks(tie(trade), 1_000_000, "D1")

    def test_vat_with_no_document(self, trade):
        trade.document("D0", july(2), 3_000_000)
        trade.entry("JV-7", july(9), dr("133", 400_000), cr("331", 400_000), party="LOTUS")
        assert_breaks(tie(trade), 400_000, "JV-7")

    def test_opposite_errors_do_not_cancel(self, trade):
        trade.record("D1", july(3), 10_000_000, 8)
        trade.post("D1", july(3), 10_000_000, 1_000_000)
        trade.record("D2", july(4), 10_000_000, 10)
        trade.post("D2", july(4), 10_000_000, 800_000)
        assert_breaks(tie(trade), 400_000, "D1", "D2")

    def test_a_document_cancelled_in_august(self, trade):
        trade.document("D0", august(2), 3_000_000)
        trade.document("D1", july(3), 10_000_000)
        trade.cancel("D1", august(4))
        assert_passes(tie(trade))
        assert_passes(tie(trade, period="2026-08"))

    @pytest.mark.parametrize("as_entry", [False, True])
    def test_vat_brought_forward_is_not_that_of_the_open_items(self, trade, as_entry):
        lines = dr("133", 6_500_000), dr("411", 4_500_000), cr("331", 11_000_000, party="LOTUS")
        if as_entry:
            trade.entry("OPEN", july(1), *lines)
        else:
            trade.bring_forward(*lines)
        trade.record("OLD", june(12), 10_000_000)
        trade.document("D1", july(3), 3_000_000)
        assert_passes(tie(trade))

    def test_one_euro_cent(self, book, trade):
        book.settings["base_currency"] = "EUR"
        trade.record("D1", july(3), 100)
        trade.post("D1", july(3), 100, Decimal("10.01"))
        assert_breaks(tie(trade), Decimal("0.01"), "D1")

    def test_less_than_half_a_dong(self, trade):
        trade.record("D1", july(3), 10_000_004)
        trade.post("D1", july(3), 10_000_004, 1_000_000)
        assert_passes(tie(trade))

    def test_not_kept_then_empty_then_no_role(self, book, trade):
        start(book)
        del book.tables[trade.documents]
        assert_inconclusive(tie(trade), trade.documents)
        book.keep(trade.documents)
        assert_not_applicable(tie(trade))
        trade.document("D1", july(3), 10_000_000)
        role = trade.either("vat_input", "vat_output")
        drop_role(book, role)
        assert_inconclusive(tie(trade), role)


class TestSettlingVat:
    @pytest.fixture(autouse=True)
    def one_million_in_and_three_out(self, purchases, sales):
        purchases.document("BILL", july(3), 10_000_000)
        sales.document("SALE", july(4), 30_000_000)

    def assert_both_pass(self, book):
        assert_passes(book.check("VAT-133-TIE"))
        assert_passes(book.check("VAT-3331-TIE"))

    def test_an_offset_and_a_payment_with_its_bank_fee(self, book):
        book.entry("JV-1", july(31), dr("3331", 1_000_000), cr("133", 1_000_000))
        book.entry("JV-2", july(31), dr("3331", 2_000_000), dr("642", 11_000), cr("112", 2_011_000))
        self.assert_both_pass(book)

    def test_an_offset_and_a_payment_in_one_voucher(self, book, purchases):
        purchases.record_settlement("TAX", july(31), 2_000_000, party=None)
        lines = dr("3331", 3_000_000), cr("133", 1_000_000), cr("112", 2_000_000)
        book.entry("JV-1", july(31), *lines, document="TAX")
        self.assert_both_pass(book)

    def test_a_refund_from_the_tax_office(self, book):
        book.entry("JV-1", july(25), dr("112", 600_000), cr("133", 600_000))
        self.assert_both_pass(book)

    def test_an_offset_that_was_reversed_and_made_again(self, book, purchases):
        book.entry("JV-1", july(30), dr("3331", 3_000_000), cr("133", 3_000_000))
        purchases.reverse("JV-1", july(31))
        book.entry("JV-2", july(31), dr("3331", 1_000_000), cr("133", 1_000_000))
        self.assert_both_pass(book)

    def test_a_tax_payment_reversed_once_and_then_again(self, book, purchases):
        book.entry("JV-1", july(20), dr("3331", 2_000_000), cr("112", 2_000_000))
        purchases.reverse("JV-1", july(21))
        self.assert_both_pass(book)
        book.entry("JV-2", july(22), dr("112", 2_000_000), cr("3331", 2_000_000))
        assert_breaks(book.check("VAT-3331-TIE"), 2_000_000, "JV-2")

    def test_input_vat_written_off_that_nothing_bars(self, book):
        book.entry("JV-1", july(31), dr("642", 700_000), cr("133", 700_000), party="LOTUS")
        assert_breaks(book.check("VAT-133-TIE"), 700_000, "JV-1")

    def test_an_offset_beyond_the_input_vat(self, book):
        book.entry("JV-1", july(31), dr("3331", 3_000_000), cr("133", 3_000_000))
        assert_breaks(book.check("VAT-133-TIE"), 2_000_000, "JV-1")

    def test_a_cash_purchase_with_its_vat_on_the_output_account_is_no_tax_payment(self, book):
        book.entry("PC-1", july(9), dr("642", 2_000_000), dr("3331", 200_000), cr("111", 2_200_000))
        assert_breaks(book.check("VAT-3331-TIE"), 200_000, "PC-1")

    def test_a_cash_sale_with_its_vat_on_the_input_account_is_no_refund(self, book):
        book.entry("PT-1", july(9), dr("111", 2_200_000), cr("511", 2_000_000), cr("133", 200_000))
        assert_breaks(book.check("VAT-133-TIE"), 200_000, "PT-1")

    def test_vat_claimed_straight_from_the_bank_is_no_refund(self, book):
        book.entry("JV-1", july(9), dr("133", 700_000), cr("112", 700_000))
        assert_breaks(book.check("VAT-133-TIE"), 700_000, "JV-1")

    def test_output_vat_written_off_to_income(self, book):
        book.entry("JV-1", july(31), dr("3331", 700_000), cr("711", 700_000))
        assert_breaks(book.check("VAT-3331-TIE"), 700_000, "JV-1")

    def test_import_vat_and_contractor_tax(self, book):
        book.account("33312", "liability")
        book.add("customs", document="TK-1", date=july(9), vat=4_000_000, duty=900_000)
        book.add("contractor_tax", document="CT-1", date=july(9), vat=5_540_166, cit=5_263_158)
        assert_breaks(book.check("VAT-133-TIE"), 9_540_166, "TK-1", "CT-1")
        book.entry("JV-1", july(9), dr("133", 4_000_000), cr("33312", 4_000_000), document="TK-1")
        book.entry("JV-2", july(9), dr("133", 5_540_166), cr("3338", 5_540_166), document="CT-1")
        owed = dr("331", 5_263_158), cr("3338", 5_263_158)
        book.entry("JV-3", july(9), *owed, document="CT-1")
        self.assert_both_pass(book)
        book.rows("contractor_tax")[0]["cit"] = 5_236_158
        assert_breaks(book.check("VAT-133-TIE"), 27_000, "CT-1")

    def test_vat_marked_as_not_deductible(self, book, purchases):
        purchases.record("D1", july(5), 10_000_000, deductible_vat=600_000)
        purchases.post("D1", july(5), 10_400_000, 600_000)
        purchases.document("D2", july(6), 2_000_000, kind="non_deductible")
        assert_breaks(book.check("VAT-133-TIE"), 200_000, "D2")

    def test_a_gift_bears_vat_but_no_revenue_or_debt(self, book, sales):
        sales.record("GIFT", july(9), 2_000_000, kind="gift")
        book.entry("JV-1", july(9), dr("642", 200_000), cr("3331", 200_000), document="GIFT")
        for code in "VAT-3331-TIE", "VAT-REVENUE-TIE", "AR-CONTROL":
            assert_passes(book.check(code))


class TestRevenue:
    @pytest.fixture(autouse=True)
    def a_sale(self, sales):
        sales.document("D0", july(2), 30_000_000)

    @pytest.mark.parametrize("dropped", [(), ("document",), ("document", "party")])
    def test_exports_scrap_returns_and_interest(self, book, sales, dropped):
        sales.dollar_document("D1", july(3), 1_000, 25_000)
        sales.record("SCRAP", july(4), 1_000_000, 0)
        cited = {"party": "LOTUS", "document": "SCRAP"}
        book.entry("V-SCRAP", july(4), dr("131", 1_000_000), cr("711", 1_000_000), **cited)
        sales.record("BACK", july(5), -2_000_000, 0)
        cited = {"party": "LOTUS", "document": "BACK"}
        book.entry("V-BACK", july(5), dr("521", 2_000_000), cr("131", 2_000_000), **cited)
        sales.credit_note("N1", july(6), 500_000, "D0")
        book.entry("JV-1", july(31), dr("112", 80_000), cr("515", 80_000))
        drop_columns(book, *dropped)
        assert_passes(book.check("VAT-REVENUE-TIE"))

    @pytest.mark.parametrize("closed_to", ["911", "421"])
    def test_closing_entries(self, book, sales, closed_to):
        sales.record("BACK", july(5), -2_000_000, 0)
        book.entry("V-BACK", july(5), dr("521", 2_000_000), cr("131", 2_000_000), document="BACK")
        book.entry("KC-1", july(31), dr("511", 2_000_000), cr("521", 2_000_000))
        book.entry("KC-2", july(31), dr("511", 28_000_000), cr(closed_to, 28_000_000))
        assert_passes(book.check("VAT-REVENUE-TIE"))

    def test_a_july_invoice_posted_in_august_breaks_both_months(self, book, sales):
        sales.record("D1", july(31), 10_000_000)
        sales.post("D1", august(1), 10_000_000, 1_000_000)
        assert_breaks(book.check("VAT-REVENUE-TIE"), 10_000_000, "D1")
        assert_breaks(book.check("VAT-REVENUE-TIE", period="2026-08"), 10_000_000)

    def test_cut_off_errors_at_both_ends_do_not_cancel(self, book, sales):
        sales.document("D9", june(10), 1_000_000)
        sales.record("D1", june(30), 10_000_000)
        sales.post("D1", july(1), 10_000_000, 1_000_000)
        sales.record("D2", july(31), 10_000_000)
        sales.post("D2", august(1), 10_000_000, 1_000_000)
        assert_breaks(book.check("VAT-REVENUE-TIE"), 20_000_000)

    def test_revenue_with_no_invoice_until_its_reason_is_listed(self, book):
        book.entry("JV-7", july(31), dr("131", 8_000_000), cr("511", 8_000_000), party="LOTUS")
        assert_breaks(book.check("VAT-REVENUE-TIE"), 8_000_000, "JV-7")
        item = {"document": "JV-7", "date": july(31), "amount": 8_000_000}
        book.add("revenue_items", reason="Shipped, invoiced in August", **item)
        assert_passes(book.check("VAT-REVENUE-TIE"))

    def test_an_unposted_export_with_no_rate(self, book, sales):
        sales.record("D1", july(5), 1_000, 0, currency="USD")
        assert_inconclusive(book.check("VAT-REVENUE-TIE"), "D1")

    def test_vat_posted_as_revenue(self, book, sales):
        sales.record("D1", july(5), 10_000_000)
        sales.post("D1", july(5), 11_000_000, 0)
        assert_breaks(book.check("VAT-REVENUE-TIE"), 1_000_000, "D1")

    def test_an_invoice_cancelled_in_august(self, book, sales):
        sales.document("D1", august(2), 5_000_000)
        sales.cancel("D0", august(4))
        assert_passes(book.check("VAT-REVENUE-TIE"))
        assert_passes(book.check("VAT-REVENUE-TIE", period="2026-08"))

    def test_the_years_revenue_brought_forward_in_a_first_entry(self, book):
        lines = dr("112", 900_000_000), cr("511", 400_000_000), cr("411", 500_000_000)
        book.entry("OPEN", july(1), *lines)
        assert_passes(book.check("VAT-REVENUE-TIE"))

    def test_a_month_with_no_sales(self, book):
        book.entry("JV-1", august(9), dr("642", 1_000), cr("334", 1_000))
        assert_not_applicable(book.check("VAT-REVENUE-TIE", period="2026-08"))

    def test_invoices_not_kept(self, book):
        del book.tables["invoices"]
        assert_inconclusive(book.check("VAT-REVENUE-TIE"), "invoices")
