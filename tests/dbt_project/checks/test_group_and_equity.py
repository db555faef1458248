import pytest

from evals.books import Book, cr, dr
from evals.stories import group
from tests.support.outcomes import trouble

GROUP = ("IC-MIRROR", "IC-CATALOG")
EQUITY = ("RETAINED-ROLL", "DIVIDEND-PIT")


@pytest.fixture
def theirs(book, tmp_path):
    """A sister that keeps to Circular 99, and owes us 40 million by its own book."""
    other = Book(book.database, tmp_path / "sister", f"{book.org}-sister")
    other.settings["regime"] = "c99"
    del other.tables["accounts"]
    other.add("openings", account="3388", date="2026-07-01", credit=10_000_000, party="US")
    other.add("openings", account="112", date="2026-07-01", debit=10_000_000)
    for entry, date in (("BC-1", "2026-07-05"), ("BC-2", "2026-08-05")):
        other.entry(entry, date, dr("112", 30_000_000, party="US"), cr("3388", 30_000_000))
    group.sister(book)
    book.rows("group_members")[0]["book"] = other.org
    group.lend(book, "UNC-1", "2026-07-05", 40_000_000)
    return other


def test_a_sisters_book_is_read_only_while_it_lists_this_one(book, theirs):
    listing = theirs.add("group_members", party="US", book="someone-else")
    theirs.load()
    result = book.check("IC-MIRROR")
    assert (result.status, result.examined) == ("inconclusive", 0)
    assert "was not read" in result.steps[0]
    listing["book"] = book.org
    theirs.load(amend=True)
    assert trouble(book, *GROUP) == {}
    for line in theirs.rows("journal", entry="BC-1"):
        line["debit" if "debit" in line else "credit"] = 29_000_000
    theirs.load(amend=True)
    assert trouble(book, *GROUP) == {"IC-MIRROR": {"SISTER": 1_000_000}}
    listing["book"] = None
    theirs.load(amend=True)
    group.confirm(book, "2026-07-31", 40_000_000)
    assert trouble(book, *GROUP) == {}


def test_a_sisters_book_that_stops_short_is_inconclusive(book, theirs):
    theirs.add("group_members", party="US", book=book.org)
    theirs.load()
    group.lend(book, "UNC-9", "2026-09-05", 1_000_000)
    assert trouble(book, "IC-MIRROR", period="2026-09") == {"IC-MIRROR": "inconclusive"}


def test_each_currency_is_mirrored_by_itself_with_trade_included(book):
    group.sister(book)
    group.lend(book, "UNC-1", "2026-07-05", 40_000_000)
    group.export(book, "XK-1", "2026-07-06", 1_000, 26_000, party="SISTER")
    group.revalue(book, "DG-7", "2026-07-31", "131", 200_000, party="SISTER")
    group.confirm(book, "2026-07-31", 40_000_000)
    group.confirm(book, "2026-08-31", 1)
    assert trouble(book, *GROUP) == {"IC-MIRROR": {"SISTER": 1_000}}
    group.confirm(book, "2026-07-31", 1_000, currency="USD")
    assert trouble(book, *GROUP) == {}


def test_an_earlier_confirmation_counts_unless_timing_explains_it(book):
    group.sister(book)
    group.lend(book, "UNC-1", "2026-06-05", 40_000_000)
    group.lend(book, "UNC-2", "2026-06-30", 15_000_000)
    group.lend(book, "UNC-3", "2026-07-10", 2_000_000)
    june = group.confirm(book, "2026-06-30", 40_000_000)
    assert trouble(book, *GROUP) == {"IC-MIRROR": "inconclusive"}
    group.confirm(book, "2026-07-31", 57_000_000)
    assert trouble(book, *GROUP) == {}
    june["balance"] = 54_000_000
    assert trouble(book, *GROUP) == {"IC-MIRROR": {"SISTER": 1_000_000}}


def test_a_line_moved_to_the_right_party_is_no_longer_a_stranger(book):
    group.sister(book)
    group.lend(book, "UNC-1", "2026-07-05", 5_000_000, party="SITSER")
    moved = dr("136", 5_000_000, party="SISTER"), cr("136", 5_000_000, party="SITSER")
    book.entry("PKT-1", "2026-07-06", *moved)
    group.confirm(book, "2026-07-31", 9, party="NEIGHBOUR")
    assert trouble(book, "IC-CATALOG") == {"IC-CATALOG": {"NEIGHBOUR": 1}}


def test_a_closed_year_opens_the_next_with_its_balance_sheet_alone(book):
    book.keep("dividends")
    book.entry("E-1", "2024-01-05", dr("112", 500), cr("411", 500))
    book.entry("E-2", "2024-03-05", dr("112", 300), cr("511", 300))
    book.entry("E-3", "2024-04-05", dr("642", 100), cr("112", 100))
    book.entry("E-4", "2025-01-20", dr("111", 10), cr("112", 10))
    unclosed = {"RETAINED-ROLL": {"511": 300, "642": 100}}
    assert trouble(book, "RETAINED-ROLL", period="2025-01") == unclosed
    book.entry("CLOSE", "2024-12-31", dr("511", 300), cr("642", 100), cr("421", 200))
    assert trouble(book, "RETAINED-ROLL", period="2025-01") == {}
    openings = {row.account: row.opening for row in book.trial_balance("2025-01").accounts}
    assert {code: amount for code, amount in openings.items() if amount} == {
        "112": 700,
        "411": -500,
        "421": -200,
    }


def test_a_result_carried_short_stays_on_the_clearing_account(book):
    group.profitable_year(book)
    book.entry("PT-7", "2026-07-01", dr("112", 9_000_000), cr("511", 9_000_000))
    book.entry("KC-7", "2026-07-31", dr("511", 9_000_000), cr("911", 9_000_000))
    book.entry("KC-8", "2026-07-31", dr("911", 8_000_000), cr("421", 8_000_000))
    assert trouble(book, "RETAINED-ROLL") == {"RETAINED-ROLL": {"911": 1_000_000}}


def test_the_fiscal_year_need_not_end_in_december(book):
    book.settings["fiscal_year_start"] = 7
    book.keep("dividends")
    book.entry("PT-1", "2026-06-30", dr("112", 4_000_000), cr("511", 4_000_000))
    book.entry("PT-2", "2026-07-01", dr("112", 5_000_000), cr("511", 5_000_000))
    assert trouble(book, "RETAINED-ROLL") == {"RETAINED-ROLL": {"511": 4_000_000}}


@pytest.fixture
def dividends(book):
    group.profitable_year(book)
    book.entry("TV-1", "2026-03-10", dr("421", 20_000_000), cr("411", 20_000_000))
    holders = (
        ("AN", "individual", 2_000_000),
        ("BINH", "individual", 2_000_000),
        ("CO", "company", 0),
    )
    for party, holder, tax in holders:
        declared = group.declare(book, "NQ-1", "2026-06-15", party, holder, 40_000_000)
        group.pay_dividend(book, f"UNC-{party}", "2026-07-10", declared, tax)
    group.declare(book, "NQ-2", "2026-08-15", "AN", "individual", 1_000_000)
    return book


def test_dividends_and_a_transfer_to_capital_tie_with_or_without_citations(dividends):
    assert trouble(dividends, *EQUITY) == {}
    for line in dividends.tables["journal"]:
        line["document"] = None
    assert trouble(dividends, *EQUITY) == {}


def test_tax_errors_do_not_cancel_and_dropped_rows_are_named(dividends):
    dividends.rows("dividends", document="UNC-AN")[0]["tax"] = 2_500_000
    dividends.rows("dividends", document="UNC-BINH")[0]["tax"] = 1_500_000
    dividends.remove("dividends", party="CO")
    assert trouble(dividends, *EQUITY) == {
        "DIVIDEND-PIT": {"UNC-AN": 500_000, "UNC-BINH": 500_000, "UNC-CO": 40_000_000},
        "RETAINED-ROLL": {"NQ-1": 40_000_000},
    }


def test_tax_that_the_register_withholds_must_be_posted(dividends):
    dividends.remove("journal", entry="UNC-AN", account="3335")
    dividends.rows("journal", entry="UNC-AN", account="112")[0]["credit"] = 40_000_000
    assert trouble(dividends, *EQUITY) == {"DIVIDEND-PIT": {"UNC-AN": 2_000_000}}


def test_dividends_not_kept_are_inconclusive(dividends):
    del dividends.tables["dividends"]
    assert trouble(dividends, *EQUITY) == dict.fromkeys(EQUITY, "inconclusive")
