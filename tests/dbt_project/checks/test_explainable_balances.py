"""The explainable balances: the amount, its items, and the remainder that no item explains."""

import pytest

from evals.books import cr, dr
from evals.stories.basics import august, bring_forward, drop_columns, drop_role, july, june
from evals.stories.trade import dollar_rail
from tests.support.assertions import assert_inconclusive, assert_reports


def outstanding(trade, **scope):
    return trade.book.check(trade.either("AP-OUTSTANDING", "AR-OUTSTANDING"), **scope)


def period_vat(trade):
    return trade.book.check(trade.either("VAT-INPUT", "VAT-OUTPUT"))


class TestOutstanding:
    def test_what_is_open_at_the_period_end(self, trade):
        trade.bring_forward(dr("411", 1_100_000), cr("331", 1_100_000, party="LOTUS"))
        trade.record("OLD", june(12), 1_000_000)
        trade.document("D1", july(3), 10_000_000, due_date=july(21))
        trade.document("D2", july(4), 20_000_000, due_date=august(20))
        trade.document("PAID", july(5), 5_000_000)
        trade.settle("S1", july(10), 9_500_000, {"D1": 4_000_000, "PAID": 5_500_000})
        trade.credit_note("N1", july(12), 2_000_000, "D2")
        trade.settle("S2", august(1), 7_000_000, {"D1": 7_000_000})
        trade.cancel("D2", august(2))
        result = outstanding(trade)
        assert_reports(result, 27_900_000, {"OLD": 1_100_000, "D1": 7_000_000, "D2": 19_800_000})
        assert any("10 days overdue" in item.message for item in result.evidence)

    def test_an_advance_is_listed_and_not_netted_off(self, trade):
        trade.document("D1", july(3), 10_000_000)
        trade.settle("S1", july(10), 4_000_000, party="BAMBOO")
        result = outstanding(trade)
        assert_reports(result, 11_000_000, {"D1": 11_000_000})
        assert [item.ref for item in result.evidence if item.cause == "advance"] == ["S1"]

    def test_dollars_stay_at_the_documents_rate(self, book, trade):
        dollar_rail(book)
        trade.dollar_document("D1", july(3), 1_000, 25_000)
        trade.settle_dollars("S1", july(20), 600, "D1", booked_at=25_000, paid_at=25_400)
        assert_reports(outstanding(trade), 10_000_000, {"D1": 10_000_000})

    def test_a_revaluation_is_an_item_until_the_debt_is_settled(self, book, trade):
        dollar_rail(book)
        trade.dollar_document("D1", july(3), 1_000, 25_000)
        revalued = cr("331", 300_000, currency="USD", foreign_amount=0)
        trade.entry("FX-7", july(31), dr("515", 300_000), revalued, party="LOTUS")
        trade.settle_dollars("S1", august(5), 1_000, "D1", booked_at=25_300, paid_at=25_400)
        assert_reports(outstanding(trade), 25_300_000, {"D1": 25_000_000, "USD": 300_000})
        assert_reports(outstanding(trade, period="2026-08"), 0, {})

    def test_a_manual_entry_is_the_remainder(self, trade):
        trade.document("D1", july(3), 10_000_000)
        trade.entry("JV-7", july(20), dr("152", 5_000_000), cr("331", 5_000_000), party="LOTUS")
        assert_reports(outstanding(trade), 11_000_000, {"D1": 11_000_000}, remainder=5_000_000)

    def test_without_documents_the_journal_is_aged_oldest_first(self, book, trade):
        trade.post("D1", july(3), 10_000_000, 1_000_000)
        trade.post("D2", july(9), 20_000_000, 2_000_000)
        trade.post_settlement("S1", july(20), 15_000_000)
        trade.post_settlement("S2", july(21), 4_000_000, party="BAMBOO")
        drop_columns(book, "document")
        for table in trade.documents, trade.settlements, "allocations":
            del book.tables[table]
        result = outstanding(trade)
        assert_reports(result, 18_000_000, {"V-D2": 18_000_000})
        assert [item.ref for item in result.evidence] == ["V-D2", "BAMBOO"]
        assert all("journal" in item.message for item in result.evidence)
        drop_role(book, trade.either("ap_control", "ar_control"))
        assert_inconclusive(outstanding(trade), trade.documents)


@pytest.mark.parametrize(
    ("code", "account", "held", "repaid"),
    [("DEPOSIT-244", "244", dr, cr), ("DEPOSIT-344", "344", cr, dr)],
)
class TestDeposits:
    def test_by_party_with_the_unnamed_as_remainder(self, book, code, account, held, repaid):
        bring_forward(book, held(account, 9_000_000, party="LOTUS"), repaid("411", 9_000_000))
        for number, date, party, amount in [
            ("JV-1", july(3), "LOTUS", -2_000_000),
            ("JV-2", july(4), "BAMBOO", 4_000_000),
            ("JV-3", july(5), None, 500_000),
            ("JV-4", august(1), "BAMBOO", -4_000_000),
        ]:
            book.entry(number, date, held(account, amount), repaid("112", amount), party=party)
        result = book.check(code)
        assert (result.status, result.value, result.remainder) == ("reported", 11_500_000, 500_000)
        held_by = {item.ref: item.figure for item in result.evidence if item.cause == "held"}
        assert held_by == {"LOTUS": 7_000_000, "BAMBOO": 4_000_000}


class TestVat:
    def test_the_periods_vat_by_rate(self, trade):
        trade.document("JUNE", june(30), 70_000_000)
        trade.document("D1", july(3), 10_000_000)
        trade.document("D2", july(4), 20_000_000)
        trade.document("D3", july(5), 5_000_000, 8)
        trade.credit_note("N1", july(9), 2_000_000, "D1")
        trade.document("AUGUST", august(1), 90_000_000)
        assert_reports(period_vat(trade), 3_200_000, {"10%": 2_800_000, "8%": 400_000})

    def test_vat_with_no_document_is_the_remainder(self, trade):
        trade.document("D1", july(3), 10_000_000)
        trade.entry("JV-7", july(9), dr("133", 400_000), cr("331", 400_000), party="LOTUS")
        assert_reports(period_vat(trade), 1_000_000, {"10%": 1_000_000}, remainder=400_000)

    def test_the_offset_is_not_the_periods_vat(self, book, purchases, sales):
        purchases.document("BILL", july(3), 10_000_000)
        sales.document("SALE", july(4), 30_000_000)
        book.entry("JV-1", july(31), dr("3331", 1_000_000), cr("133", 1_000_000))
        assert_reports(period_vat(purchases), 1_000_000, {"10%": 1_000_000})
        assert_reports(period_vat(sales), 3_000_000, {"10%": 3_000_000})

    def test_vat_payable(self, book, purchases, sales):
        bring_forward(book, dr("411", 700_000), cr("3331", 700_000))
        book.entry("JV-1", july(20), dr("3331", 500_000), cr("112", 500_000))
        purchases.document("BILL", july(3), 10_000_000)
        sales.document("SALE", july(4), 30_000_000)
        book.entry("JV-2", july(31), dr("3331", 1_000_000), cr("133", 1_000_000))
        assert_reports(book.check("VAT-NET"), 2_200_000, [700_000, -500_000, -1_000_000, 3_000_000])

    def test_a_credit_to_carry_forward(self, book, purchases, sales):
        purchases.document("BILL", july(3), 50_000_000)
        sales.document("SALE", july(4), 30_000_000)
        sales.document("AUGUST", august(1), 90_000_000)
        assert_reports(book.check("VAT-NET"), -2_000_000, [-5_000_000, 3_000_000])

    def test_vat_that_cannot_be_claimed_by_reason(self, book, purchases):
        purchases.document("FINE", july(1), 10_000_000, due_date=august(1))
        purchases.document("SMALL", july(2), 1_000_000, due_date=july(10))
        purchases.document("CASH", july(3), 20_000_000)
        purchases.settle("S1", july(3), 22_000_000, {"CASH": 22_000_000}, rail="TILL")
        purchases.document("LATE", july(4), 30_000_000, due_date=july(20))
        purchases.settle("S2", july(15), 11_000_000, {"LATE": 11_000_000})
        purchases.document("NO-CODE", july(5), 4_000_000, party="STRANGER")
        purchases.record("PARTY", july(6), 500_000, kind="non_deductible")
        purchases.post("PARTY", july(6), 550_000, 0)
        result = book.check("VAT-NONDEDUCTIBLE")
        barred = {"CASH": 2_000_000, "LATE": 2_000_000, "NO-CODE": 400_000, "PARTY": 50_000}
        assert_reports(result, 4_450_000, barred)
        causes = {"paid_in_cash", "overdue", "tax_code", "not_claimed"}
        assert {item.cause for item in result.evidence} == causes

    def test_vat_barred_for_two_reasons_counts_once(self, book, purchases):
        purchases.document("D1", july(3), 20_000_000, party="STRANGER")
        purchases.settle(
            "S1", july(3), 22_000_000, {"D1": 22_000_000}, rail="TILL", party="STRANGER"
        )
        assert_reports(book.check("VAT-NONDEDUCTIBLE"), 2_000_000, {"D1": 2_000_000})

    def test_contractor_tax_unpaid_at_the_period_end(self, book):
        for document, paid_on in ("CT-1", july(19)), ("CT-2", august(3)), ("CT-3", None):
            withheld = {"date": july(9), "vat": 500_000, "cit": 400_000, "paid_on": paid_on}
            book.add("contractor_tax", document=document, party="FARAWAY", **withheld)
            lines = dr("133", 500_000), dr("642", 400_000), cr("3338", 900_000)
            book.entry(f"V-{document}", july(9), *lines, document=document)
        book.entry("JV-1", july(19), dr("3338", 900_000), cr("112", 900_000))
        unpaid = {"CT-2": 900_000, "CT-3": 900_000}
        assert_reports(book.check("FCT-PAYABLE"), 1_800_000, unpaid)
        book.entry("JV-2", july(20), dr("642", 70_000), cr("3338", 70_000))
        assert_reports(book.check("FCT-PAYABLE"), 1_800_000, unpaid, remainder=70_000)


@pytest.mark.parametrize(
    ("code", "missing"),
    [
        ("DEPOSIT-244", "deposits_paid"),
        ("DEPOSIT-344", "deposits_received"),
        ("VAT-INPUT", "bills"),
        ("VAT-OUTPUT", "invoices"),
        ("VAT-NET", "vat_input"),
        ("VAT-NONDEDUCTIBLE", "bills"),
        ("FCT-PAYABLE", "contractor_tax"),
    ],
)
def test_a_missing_table_or_role_is_named(book, code, missing):
    book.entry("JV-1", july(9), dr("133", 500_000), cr("3338", 200_000), cr("3331", 300_000))
    drop_role(book, missing)
    assert_inconclusive(book.check(code), missing)
