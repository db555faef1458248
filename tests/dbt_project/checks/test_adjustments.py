"""Credit and debit notes. D1 is 200 shirts at 50,000, which with VAT is 11,000,000."""

from decimal import Decimal

import pytest

from evals.books import cr, dr
from evals.stories.adjustments import Notes
from evals.stories.basics import august, drop_columns, drop_role, july, june
from evals.stories.trade import Trade
from tests.support.assertions import (
    assert_breaks,
    assert_inconclusive,
    assert_not_applicable,
    assert_passes,
    assert_reports,
)

MUST_BE_ZERO = (
    *("ADJ-ORPHAN", "ADJ-QTYPRICE", "ADJ-STOCK-LEG", "ADJ-QTY-CEILING", "ADJ-RATE-MATCH"),
    *("ADJ-OUTSTANDING", "ADJ-BASIS", "ADJ-AUTHORITY", "ADJ-GL-TIE"),
)


@pytest.fixture(params=["purchases", "sales"])
def notes(book, request):
    return Notes(book, buying=request.param == "purchases")


@pytest.fixture
def supplier(book):
    return Notes(book, buying=True)


@pytest.fixture
def customer(book):
    return Notes(book, buying=False)


def swept(book, *codes, **scope):
    book.load(amend=True)
    return {result.code: result for result in book.sweep(*codes, **scope).results}


def assert_all_pass(book):
    results = swept(book, *MUST_BE_ZERO)
    for code in MUST_BE_ZERO:
        assert_passes(results[code])


def causes(result):
    return {item.ref: item.cause for item in result.evidence}


class TestOrdinaryBusiness:
    def test_returns_repricings_rebates_and_refunds(self, book, notes):
        notes.returned("N1", july(5), 20, vat=99_999)
        notes.repriced("N2", july(6), 180, by=2_000)
        notes.repriced("N3", july(7), 180, by=500, kind="debit")
        notes.move("N2", july(6), 0, kind="cost_added", value=-360_000)
        notes.lump_sum("N4", july(8), 5_000_000, approved_by="manager")
        notes.goods("D2", july(9))
        notes.settle("S1", july(10), 11_000_000, {"D2": 11_000_000})
        notes.returned("N5", july(11), 200, original="D2")
        notes.refund("R1", july(12), 11_000_000, "N5")
        notes.dollar_document("D3", july(14), 1_000, 25_000)
        dollars = {"original": "D3", "vat_rate": 0, "currency": "USD", "rate": 25_000}
        notes.lump_sum("N6", july(15), Decimal("40.50"), **dollars)
        assert_all_pass(book)

    def test_later_and_cancelled_notes(self, book, customer):
        customer.returned("N1", july(5), 150)
        customer.cancel("N1", august(3))
        customer.returned("N2", july(6), 150, basis=None, approved_by=None)
        customer.cancel("N2", july(7))
        customer.move("N2", july(7), -150)
        later = customer.record_note("N3", august(1), 90_000_000, original="D9", reason=None)
        customer.line(later, "return", 1, item="SHIRT", quantity=900, price=7)
        customer.move("N4", august(1), 7)
        assert_all_pass(book)
        assert_reports(book.check("ADJ-NET-AR"), -8_250_000, [-8_250_000, 0])
        assert_breaks(book.check("ADJ-STOCK-LEG", period="2026-08"), 3, "N1", "N3", "N4")

    def test_a_credit_still_open_when_the_book_starts(self, book, supplier):
        unsupported = {"reason": None, "basis": None, "approved_by": None}
        supplier.record_note("N0", june(20), 1_000_000, original="PAID-IN-MAY", **unsupported)
        supplier.bring_forward(dr("331", 1_100_000, party="LOTUS"), cr("411", 1_100_000))
        supplier.returned("N1", july(5), 20)
        assert_all_pass(book)

    def test_one_rebate_over_two_invoices_at_two_rates(self, book, customer):
        customer.goods("D2", july(3), vat_rate=8)
        first = customer.record_note("N1", july(9), 6_000_000)
        blank = {"reason": None, "basis": None, "made_by": None, "approved_by": None}
        second = customer.record_note("N1", july(9), 6_000_000, original="D2", vat_rate=8, **blank)
        customer.line(first, "price", 12_000_000, item="SHIRT", quantity=400, price=30_000)
        customer.post_note(first)
        customer.post_note(second)
        assert_all_pass(book)

    def test_a_return_keyed_too_high_and_corrected_by_a_debit_note(self, book, notes):
        notes.returned("N1", july(5), 210)
        notes.returned("N2", july(6), 189, kind="debit")
        assert_all_pass(book)


class TestSigns:
    @pytest.mark.parametrize(
        ("sign", "quantity", "price"), [(1, 1, 100), (-1, -1, 100), (-1, 1, -100)]
    )
    def test_a_credit_is_the_same_whichever_sign_it_has(self, book, sign, quantity, price):
        sales = Notes(book, buying=False)
        book.settings |= {"base_currency": "EUR", "jurisdiction": "BE"}
        sales.goods("D2", july(3), vat_rate=21)
        note = sales.record_note("N1", july(9), sign * 100, original="D2", vat_rate=21)
        sales.line(note, "return", sign * 100, item="SHIRT", quantity=quantity, price=price)
        sales.move("N1", july(9), 1)
        lines = dr("521", "100.00"), dr("3331", "21.00"), cr("131", "121.00")
        book.entry("V-N1", july(9), *lines, party="LOTUS", document="N1")
        assert_all_pass(book)
        for tie in swept(book, "AR-CONTROL", "VAT-3331-TIE", "VAT-REVENUE-TIE").values():
            assert_passes(tie)
        result = book.check("ADJ-NET-AR")
        assert_reports(result, Decimal("-121.00"), {"N1": Decimal("-121.00")})
        assert result.evidence[0].details["vat"] == Decimal("-21.00")

        note.update(net=sign * 100, vat=sign * -21, total=sign * 79)
        assert_breaks(book.check("ADJ-RATE-MATCH"), Decimal("42.00"), "N1")

    def test_tax_on_a_paid_invoice_must_reach_the_ledger(self, book):
        book.settings |= {"base_currency": "EUR", "jurisdiction": "FR"}
        sales = Trade(book, buying=False)
        sales.document("D1", july(2), 100, 20)
        sales.settle("S1", july(9), 120, {"D1": 120})
        ties = "AR-CONTROL", "VAT-3331-TIE", "VAT-REVENUE-TIE"
        for result in swept(book, *ties).values():
            assert_passes(result)
        closings = book.closings()
        assert (closings["511"], closings["3331"], closings["131"]) == (-100, -20, 0)

        book.remove("journal", entry="V-D1")
        sales.post("D1", july(2), 100, 0)
        results = swept(book, *ties)
        assert_breaks(results["VAT-3331-TIE"], Decimal("20.00"), "D1")
        assert_breaks(results["AR-CONTROL"], Decimal("20.00"), "D1")


class TestFaults:
    def test_each_way_of_lacking_an_original(self, book, supplier):
        supplier.goods("LATE", july(20))
        supplier.goods("VOID", july(2))
        supplier.cancel("VOID", july(25))
        supplier.goods("THEIRS", july(2), party="BAMBOO")
        supplier.dollar_document("DOLLARS", july(2), 100, 25_000)
        book.add("invoices", document="SALE", party="LOTUS", date=july(2), net=1, total=1)
        expected = {
            None: "no_original",
            "D9": "unknown_original",
            "SALE": "other_side",
            "THEIRS": "other_party",
            "LATE": "later_original",
            "VOID": "cancelled_original",
            "DOLLARS": "other_currency",
        }
        for original, cause in expected.items():
            supplier.record_note(cause, july(10), 1_000, original=original)
        result = book.check("ADJ-ORPHAN")
        assert_breaks(result, 7_700)
        assert causes(result) == {cause: cause for cause in expected.values()}

    def test_lines_against_their_note(self, book, supplier):
        for number in range(1, 5):
            supplier.returned(f"N{number}", july(5), 10)
        book.remove("note_lines", document="N1")
        book.remove("notes", document="N2")
        book.add("note_lines", **book.rows("note_lines", document="N3")[0])
        book.rows("note_lines", document="N4")[0]["amount"] = 500_700
        opposed = supplier.record_note("N5", july(5), 2_000)
        supplier.line(opposed, "price", 1_300, item="SHIRT", quantity=10, price=100)
        supplier.line(opposed, "price", 700, item="CAP", quantity=10, price=100)
        rounded = supplier.record_note("N6", july(5), 100_000)
        supplier.line(rounded, "price", 100_000, item="SHIRT", quantity=30, price=3_333)
        assert_breaks(book.check("ADJ-QTYPRICE"), 1_501_300, "N1", "N2", "N3", "N4", "N5")

    def test_stock_moves_against_their_note(self, book, notes):
        for cause in ("no_move", "quantity_differs", "wrong_way", "not_on_note"):
            notes.returned(cause, july(5), 10)
        book.rows("stock_moves", document="no_move")[0]["date"] = august(1)
        book.rows("stock_moves", document="quantity_differs")[0]["quantity"] = "10.2"
        wrong_kind = notes.either("customer_return", "supplier_return")
        book.rows("stock_moves", document="wrong_way")[0]["kind"] = wrong_kind
        notes.move("not_on_note", july(5), 3, item="CAP")
        notes.repriced("price_only", july(6), 10, by=100)
        notes.move("price_only", july(6), 10)
        notes.move("no_note", july(7), 4)
        result = book.check("ADJ-STOCK-LEG")
        assert_breaks(result, 6)
        assert all(ref == cause for ref, cause in causes(result).items())

    def test_returns_that_need_no_match(self, book, supplier):
        book.add("items", item="DYEING", unit="m")
        service = supplier.record_note("N1", july(5), 1_000)
        supplier.line(service, "return", 1_000, item="DYEING", quantity=1, price=1_000)
        supplier.line(supplier.record_note("N2", july(5), 1_000), "return", 1_000)
        supplier.move("N2", july(5), 2)
        received = {"party": "LOTUS", "item": "SHIRT", "quantity": 9, "value": 9}
        book.add("goods_receipts", document="GR-1", date=july(6), **received)
        supplier.move("GR-1", july(7), 2)
        assert_passes(book.check("ADJ-STOCK-LEG"))
        book.remove("stock_moves", document="N2")
        assert_breaks(book.check("ADJ-STOCK-LEG"), 1, "N2")

    def test_quantities_beyond_the_original(self, book, notes):
        notes.returned("N1", july(5), 200)
        notes.returned("N2", july(6), 1)
        notes.repriced("N3", july(7), 201, by=10)
        notes.line(notes.record_note("N4", july(8), 5), "return", 5, item="CAP", quantity=1)
        assert_breaks(book.check("ADJ-QTY-CEILING"), 3, "N2", "N3", "N4")

    def test_rates_and_sums(self, book, customer):
        customer.goods("D2", july(3), vat_rate=0)
        customer.record_note("N1", july(5), 1_000, original="D2", vat_rate=None)
        customer.record_note("N2", july(5), 1_000, vat=102)
        customer.record_note("N3", july(5), 1_000, vat=98)
        customer.record_note("N4", july(5), 1_000, total=1_130)
        customer.record_note("VAT-ONLY", july(5), 0, vat_rate=8, vat=200_000)
        assert_breaks(book.check("ADJ-RATE-MATCH"), 1_034, "N1", "N2", "N3", "N4")

    def test_credits_beyond_the_total(self, book, supplier):
        supplier.lump_sum("N1", july(5), 6_000_000)
        supplier.lump_sum("N2", july(6), 6_000_000)
        supplier.lump_sum("N3", july(7), 500_000, kind="debit")
        assert_breaks(book.check("ADJ-OUTSTANDING"), 1_650_000, "N2")

    @pytest.mark.parametrize("remedy", ["refund", "unallocated refund", "set off", "advance"])
    def test_a_credit_on_a_paid_document_until_it_is_dealt_with(self, book, customer, remedy):
        customer.settle("S1", july(4), 11_000_000, {"D1": 11_000_000})
        customer.returned("N1", july(5), 20)
        customer.refund("R0", july(6), 100_000, "N1")
        customer.refund("LATER", august(6), 1_000_000, None)
        assert_breaks(book.check("ADJ-OUTSTANDING"), 1_000_000, "N1")
        if remedy == "advance":
            book.rows("allocations", settlement="S1")[0]["amount"] = 10_000_000
        elif remedy == "set off":
            customer.goods("D2", july(8))
            customer.settle("S2", july(9), 10_000_000, {"D2": 11_000_000, "N1": 1_000_000})
        else:
            customer.refund("R1", july(9), 1_000_000, "N1" if remedy == "refund" else None)
        assert_passes(book.check("ADJ-OUTSTANDING"))

    def test_reasons_and_approvals(self, book, customer):
        dollars = {"currency": "USD", "rate": 25_000, "approved_by": "Manager"}
        customer.record_note("N1", july(5), 10, reason=None, approved_by=None)
        customer.record_note("N2", july(5), 10, reason="rounding", made_by="DIRECTOR")
        customer.record_note("N3", july(5), 10, basis="n/a", approved_by="Clerk", made_by="Other")
        customer.record_note("N4", july(5), 201, **dollars)
        customer.record_note("N5", july(5), 200, **dollars)
        results = swept(book, "ADJ-BASIS", "ADJ-AUTHORITY")
        basis = {"N1": "no_reason", "N2": "unknown_reason", "N3": "no_basis"}
        assert causes(results["ADJ-BASIS"]) == basis
        authority = {"N1": "no_approver", "N2": "own_note", "N3": "unknown_approver"}
        assert causes(results["ADJ-AUTHORITY"]) == authority | {"N4": "above_limit"}


class TestPosting:
    def test_errors_do_not_cancel(self, book, notes):
        notes.lump_sum("N1", july(5), 1_000_000).update(net=900_000, vat=90_000, total=990_000)
        notes.lump_sum("N2", july(5), 900_000).update(net=1_000_000, vat=100_000, total=1_100_000)
        notes.record_note("N3", july(6), 10_000)
        notes.post_note(notes.record_note("N4", july(7), 50_000) | {"net": 55_000, "vat": 0})
        notes.entry("STRAY", july(8), dr("152", 7), cr("331", 7), party="LOTUS")
        assert_breaks(book.check("ADJ-GL-TIE"), 236_000, "N1", "N2", "N3", "N4")

    @pytest.mark.parametrize("columns", [["document"], ["document", "party"]])
    def test_a_journal_that_cites_nothing(self, book, supplier, columns):
        supplier.lump_sum("N1", july(5), 1_000_000)
        supplier.record_note("N2", july(6), 200_000)
        supplier.record_note("N3", july(7), 300_000)
        supplier.entry("BOTH", july(31), dr("331", 550_000), cr("152", 550_000), party="LOTUS")
        supplier.settle("S1", july(20), 1_100_000, {"D1": 1_100_000})
        drop_columns(book, *columns)
        assert_passes(book.check("ADJ-GL-TIE"))
        book.remove("journal", entry="V-N1")
        assert_breaks(book.check("ADJ-GL-TIE"), 1_650_000, "N1", "N2", "N3")

    def test_vat_that_was_never_claimed_is_not_given_back(self, book, supplier):
        supplier.record("D2", july(3), 1_000_000, kind="non_deductible")
        supplier.post("D2", july(3), 1_100_000, 0)
        note = supplier.record_note("N1", july(7), 50_000, original="D2")
        supplier.post_note(note | {"net": 55_000, "vat": 0})
        assert_passes(book.check("ADJ-GL-TIE"))

    def test_a_return_refunded_over_the_counter(self, book, customer):
        customer.record_note("N1", july(7), 50_000)
        book.add("payments", document="R1", party="LOTUS", date=july(7), rail="TILL", amount=55_000)
        book.add("allocations", settlement="R1", document="N1", amount=55_000)
        lines = dr("521", 50_000), dr("3331", 5_000), cr("111", 55_000)
        book.entry("V-N1", july(7), *lines, party="LOTUS", document="N1")
        for result in swept(book, "ADJ-GL-TIE", "AR-CONTROL").values():
            assert_passes(result)


class TestWhatIsNotKept:
    def test_a_missing_table_or_role_is_inconclusive(self, book, supplier):
        supplier.returned("N1", july(5), 20, reason=None, approved_by=None)
        for table in ("bills", "note_lines", "allocations", "reasons", "approvers"):
            del book.tables[table]
        drop_role(book, "ap_control")
        results = swept(book, *MUST_BE_ZERO)
        steps = "bills", *["note_lines"] * 3, "original", "allocations", "reasons", "approvers"
        for code, step in zip(MUST_BE_ZERO, [*steps, "ap_control"], strict=True):
            assert_inconclusive(results[code], step)

    def test_a_missing_figure_is_inconclusive(self, book, customer):
        customer.returned("N1", july(5), 20, made_by=None)
        customer.record_note("N2", july(5), 20, currency="USD", approved_by="Manager")
        del book.tables["invoice_lines"]
        results = swept(book, *MUST_BE_ZERO)
        assert_inconclusive(results["ADJ-QTY-CEILING"], "invoice_lines")
        assert_inconclusive(results["ADJ-AUTHORITY"], "made_by")
        assert_inconclusive(results["ADJ-AUTHORITY"], "exchange rate")
        assert_inconclusive(results["ADJ-GL-TIE"], "exchange rate")

    def test_a_book_with_no_notes(self, book, customer):
        results = swept(book, *MUST_BE_ZERO, "ADJ-NET-AP", "ADJ-NET-AR")
        assert len(results) == 11
        for result in results.values():
            assert_not_applicable(result)
