"""The tax portal's list against the book. A test's stories each have their own amounts."""

from random import Random

import pytest

from evals.books import cr, dr
from evals.stories.basics import august, drop_columns, july, june, start
from evals.stories.portal import Portal
from evals.stories.trade import Trade
from orchestration.dbt import catalog

NOT_BOOKED, NOT_LISTED = "portal_invoice_not_booked", "portal_booking_not_listed"
AMOUNT, DETAILS, VOID = "portal_amount_differs", "portal_details_differ", "portal_void_still_booked"
PERIOD, OTHER_MONTH = "portal_period_differs", "portal_booked_in_another_month"


def swept(book, **scope):
    book.load(amend=True)
    rules = [one.code for one in catalog.definitions() if one.family == "tax_portal"]
    return book.sweep(*rules, **scope)


def found(book, **scope):
    sweep = swept(book, **scope)
    assert [result.steps for result in sweep.unverified] == []
    assert any(result.examined for result in sweep.results)
    return sorted((finding.evidence.ref, finding.rule) for finding in sweep.findings)


@pytest.fixture
def portal(book):
    return Portal(book)


@pytest.fixture(params=["purchases", "sales"])
def either(book, request):
    return Portal(book, buying=request.param == "purchases")


def test_with_no_list_the_family_does_not_apply(book):
    Trade(book, buying=True).document("D1", july(2), 10_000_000)
    assert [family.status for family in swept(book).families] == ["not_applicable"]


def test_with_no_roles_it_cannot_tell_and_says_so(portal, book):
    portal.invoice(1, july(2), 1_000_000)
    for account in book.tables["accounts"]:
        account["role"] = None
    sweep = swept(book)
    assert (sweep.findings, sweep.families[0].status) == ([], "inconclusive")


def test_numbers_however_they_are_written(either, book):
    spellings = ["0000101", "102", "1C26TAA-103", "104/C26TAA", "HĐ 0105", "C26TAA0000106"]
    for number, written in enumerate(spellings, 101):
        either.lists(number, july(3), number * 10_000)
        either.books(f"V{number}", written, july(6), number * 20_000, party=None)
    assert found(book) == [(f"V{number}", AMOUNT) for number in range(101, 107)]


def ordinary_purchases(portal):
    book = portal.book
    portal.invoice(1, july(2), 1_010_000)
    paying = {"party": "LOTUS", "document": "0000001"}
    book.entry(
        "PAID", july(9), dr("331", 1_111_000), dr("642", 9_000), cr("112", 1_120_000), **paying
    )
    # Another supplier's invoice 1, for cash, by an employee.
    portal.lists(1, july(2), 1_020_000, "BAMBOO")
    portal.books("CASH", "1", july(3), 1_020_000, "111", party="STAFF")
    # Two invoices on one voucher.
    for number, net in ((2, 1_030_000), (3, 1_040_000)):
        portal.lists(number, july(4), net)
        portal.books("BOTH", number, july(4), net)
    # VAT that is not deductible: left in the cost, or withdrawn later.
    portal.lists(4, july(5), 1_050_000)
    portal.books("IN-COST", 4, july(5), 1_155_000, vat=0)
    portal.invoice(5, july(6), 1_060_000)
    book.entry("OUT", july(30), dr("642", 106_000), cr("133", 106_000), party="LOTUS", document=5)
    # The goods came first, and the VAT with the invoice.
    portal.lists(6, july(10), 1_070_000)
    portal.books("GOODS", None, july(7), 1_070_000, vat=0)
    portal.books("VAT", 6, july(10), 0, vat=107_000)
    # Mis-keyed, reversed and booked again.
    portal.lists(7, july(11), 1_080_000)
    for voucher, net in (("WRONG", 1_800_000), ("UNDONE", -1_800_000), ("RIGHT", 1_080_000)):
        portal.books(voucher, 7, july(11), net)
    # Cancelled and reversed, replaced and never booked, and free samples.
    portal.invoice(8, july(12), 1_090_000)["status"] = "cancelled"
    portal.books("CANCELLED", None, august(3), -1_090_000)
    portal.lists(9, july(13), 1_100_000, status="replaced")
    portal.invoice(10, july(13), 1_100_000)["status"] = "replacement"
    portal.lists(11, july(14), 0)
    # A reduction printed with a minus, and one printed without.
    portal.invoice(12, july(15), -110_000)["status"] = "adjustment"
    portal.lists(13, july(16), 120_000, status="adjustment")
    portal.books("LESS", 13, july(16), -120_000)
    # The bank invoices a month's fees at once.
    portal.lists(14, july(31), 30_000, "BAMBOO", serial="K26TBB")
    for day in (5, 15, 25):
        portal.books(f"FEE{day}", None, july(day), 10_000, "112", party=None)
    # An expense claim: two sellers' invoices, and a taxi with none.
    portal.lists(15, july(17), 210_000)
    portal.lists(16, july(18), 220_000, "BAMBOO")
    lines = dr("642", 210_000), dr("133", 21_000), dr("642", 220_000), dr("133", 22_000)
    book.entry("CLAIM", july(20), *lines, dr("642", 50_000), cr("141", 523_000), party="STAFF")
    # A dong of rounding.
    portal.lists(17, july(21), 1_234_565, vat=123_456)
    portal.books("ROUNDED", 17, july(21), 1_234_565, vat=123_457)


def things_with_no_invoice(book):
    book.account("33312", "liability")
    imported = dr("152", 9_000_000), cr("331", 9_000_000), dr("133", 900_000), cr("33312", 900_000)
    book.entry("IMPORT", july(8), *imported, party="MILL", document="7788")
    book.entry("CUSTOMS", july(9), dr("133", 800_000), cr("112", 800_000), document="104455667788")
    book.entry("FCT", july(9), dr("133", 554_000), dr("642", 526_000), cr("3338", 1_080_000))
    book.entry("PAYROLL", july(31), dr("642", 70_000_000), cr("334", 70_000_000))
    book.entry("OFFSET", july(31), dr("3331", 400_000), cr("133", 400_000))
    book.entry("TAX", july(20), dr("3331", 300_000), dr("642", 5_000), cr("112", 305_000))
    book.entry("REFUND", july(21), dr("112", 200_000), cr("133", 200_000))
    book.entry("INTEREST", july(25), dr("112", 60_000), cr("515", 60_000))
    book.entry("CLOSING", july(31), dr("511", 5_000_000), cr("911", 5_000_000))


@pytest.mark.parametrize("dropped", [(), ("document",), ("document", "party")], ids=str)
def test_ordinary_business_is_quiet_whatever_the_journal_exports(portal, book, dropped):
    ordinary_purchases(portal)
    things_with_no_invoice(book)
    Portal(book, buying=False)
    drop_columns(book, *dropped)
    assert found(book) == []


def test_ordinary_sales_are_quiet(book):
    purchases, sales = Portal(book), Portal(book, buying=False)
    sales.invoice(1, july(2), 2_010_000)
    book.entry("V1", july(2), dr("642", 900_000), cr("152", 900_000), document="0000001")
    receipt = dr("112", 2_220_000), cr("131", 2_211_000), cr("515", 9_000)
    book.entry("RECEIPT", july(9), *receipt, party="LOTUS", document="0000001")
    # A day's retail sales on one voucher, and a gift.
    for number, net in ((2, 30_000), (3, 30_000), (4, 50_000)):
        sales.lists(number, july(3), net, buyer_tax_code=None, buyer_name=None)
    sales.books("TILL", None, july(3), 110_000, "111", party=None)
    sales.lists(5, july(4), 700_000)
    book.entry("GIFT", july(4), dr("642", 70_000), cr("3331", 70_000), document=5)
    # The customer invoices the goods that it returns.
    purchases.lists(77, july(6), 400_000)
    sales.books("RETURN", 77, july(6), -400_000)
    # Dollars, at the book's own rate, with the foreign amount and without.
    for number, foreign in ((6, {"currency": "USD", "foreign_amount": 1_006}), (7, {})):
        sales.lists(number, july(7), 1_000 + number, vat=0, currency="USD", rate=26_000)
        amount = (1_000 + number) * 26_100
        book.entry(f"X{number}", july(7), dr("131", amount, **foreign), cr("511", amount))
    sales.lists(8, july(8), 9_000_000, form=6)
    assert found(book) == []


@pytest.mark.parametrize("dropped", [(), ("document",)], ids=str)
def test_each_slip_is_one_finding_at_its_voucher(either, book, dropped):
    either.name_parties()
    for number in range(1, 5):
        either.invoice(number, july(number), 1_000_000 + number * 10_000)
    either.lists(5, july(5), 2_050_000)
    either.books("UNLISTED", 6, july(6), 2_060_000)
    either.lists(7, july(7), 2_070_000)
    either.books("ALL-WRONG", 7, july(7), 2_700_000)
    either.lists(8, july(8), 2_080_000)
    either.books("NET-WRONG", 8, july(9), 2_800_000, vat=208_000)
    either.lists(9, july(10), 2_090_000)
    either.books("VAT-WRONG", 9, july(10), 2_000_000, vat=299_000)
    either.invoice(10, july(11), 2_100_000)["status"] = "cancelled"
    either.invoice(11, july(12), 2_110_000)
    either.books("AGAIN", 11, july(13), 2_110_000)
    drop_columns(book, *dropped)
    assert found(book) == [
        ("5", NOT_BOOKED),
        ("AGAIN", NOT_LISTED if dropped else AMOUNT),
        ("ALL-WRONG", AMOUNT),
        ("NET-WRONG", AMOUNT),
        ("UNLISTED", NOT_LISTED),
        ("V10", VOID),
        ("VAT-WRONG", AMOUNT),
    ]


def test_one_supplier_does_not_vouch_for_another(portal, book):
    portal.name_parties()
    portal.invoice(1, july(1), 1_000_000, "BAMBOO")
    # The same number, then the same amount, then both.
    portal.lists(15, july(2), 2_000_000)
    portal.books("NUMBER", 15, july(2), 3_000_000, party="BAMBOO")
    portal.lists(16, july(3), 4_000_000)
    portal.books("AMOUNT", None, july(3), 4_000_000, party="BAMBOO")
    portal.lists(17, july(4), 5_000_000)
    portal.books("BOTH", 17, july(4), 5_000_000, party="BAMBOO")
    assert found(book) == [
        ("15", NOT_BOOKED),
        ("16", NOT_BOOKED),
        ("AMOUNT", NOT_LISTED),
        ("BOTH", DETAILS),
        ("NUMBER", NOT_LISTED),
    ]


def test_only_covered_days_and_sides_are_judged(portal, book):
    portal.invoice(50, july(2), 1_000_000)
    portal.books("JUNE", 40, june(20), 3_000_000)
    portal.books("LATE", 41, july(3), 2_000_000, document_date=june(28))
    book.entry("SALE", july(4), dr("131", 1_100), cr("511", 1_000), cr("3331", 100), document=3)
    portal.cover("2026-05-01", "2026-05-31")
    portal.lists(30, "2026-05-20", 7_000_000)
    portal.lists(60, august(2), 8_000_000)
    # June's rent does not stand in for July's.
    portal.books("RENT", None, june(25), 6_000_000)
    portal.lists(51, july(25), 6_000_000)
    assert found(book) == [("51", NOT_BOOKED)]


def test_a_late_claim_warns_and_an_early_one_breaks(portal, book):
    portal.lists(1, july(30), 1_000_000)
    portal.books("LATE", 1, august(3), 1_000_000)
    assert found(book) == [("LATE", OTHER_MONTH)]
    assert swept(book).families[0].status == "pass"
    portal.lists(2, august(2), 2_000_000)
    portal.books("EARLY", 2, july(31), 2_000_000)
    assert found(book) == [("EARLY", PERIOD), ("LATE", OTHER_MONTH)]
    assert found(book, period="2026-09") == []


def test_the_books_own_document_numbers_are_not_taken_for_invoice_numbers(either, book):
    for number in range(1, 5):
        either.lists(number, july(number), number * 1_000_000)
        either.books(f"V{number}", number + 1, july(number), number * 1_000_000)
    assert found(book) == []


def test_vat_that_no_invoice_on_a_shared_voucher_explains(portal, book):
    portal.lists(1, july(2), 210_000)
    lines = dr("642", 210_000), dr("133", 21_000), dr("642", 500_000), dr("133", 50_000)
    book.entry("CLAIM", july(20), *lines, cr("141", 781_000))
    [finding] = swept(book).findings
    assert (finding.evidence.ref, finding.evidence.at_stake) == ("CLAIM", 50_000)


@pytest.mark.parametrize("buying", [True, False])
def test_tables_are_matched_by_tax_code_serial_and_number(book, buying):
    start(book)
    trade, portal = Trade(book, buying), Portal(book, buying)
    for number in range(1, 7):
        trade.document(f"D{number}", july(number), number * 1_000_000, number=f"{number:08}")
    trade.record("D1", july(1), 500_000, 8, number="00000001")
    portal.lists(1, july(1), 1_500_000, vat=140_000)
    portal.lists(2, july(2), 2_200_000)
    portal.lists(3, july(3), 3_300_000, serial="C26TBB")
    portal.lists(4, july(4), 4_000_000, status="cancelled")
    trade.cancel("D4", august(2))
    portal.lists(5, july(5), 5_000_000, "BAMBOO")
    portal.lists(6, july(6), 6_000_000, status="replaced")
    trade.credit_note("CN", july(9), 100_000, "D1")
    portal.lists(7, july(9), -100_000, status="adjustment")
    # A cash purchase or sale that the table does not hold.
    portal.lists(8, july(10), 80_000)
    portal.books("CASH", None, july(10), 80_000, "111", party=None)
    assert found(book) == [
        ("3", NOT_BOOKED),
        ("V-D2", AMOUNT),
        ("V-D3", NOT_LISTED),
        ("V-D5", DETAILS),
        ("V-D6", VOID),
    ]


@pytest.mark.parametrize("seed", range(2))
def test_among_repeated_amounts_as_many_are_missed_as_were_left_out(portal, book, seed):
    rng = Random(seed)
    left_out = rng.sample(range(1, 61), 4)
    for number in range(1, 61):
        day, net = rng.randint(1, 28), rng.choice([50_000, 70_000, 90_000])
        party = rng.choice(["LOTUS", "BAMBOO"])
        portal.lists(number, july(day), net, party)
        if number not in left_out:
            portal.books(f"V{number}", None, july(day + rng.randint(0, 3)), net, party=party)
    assert [rule for _, rule in found(book)] == [NOT_BOOKED] * 4
