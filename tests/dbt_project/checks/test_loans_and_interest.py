import pytest

from evals.books import cr, dr
from evals.stories import loans
from evals.stories.group import revalue, usd
from evals.stories.loans import MILLION
from tests.support.outcomes import results, trouble

CODES = ("FACILITY-BAL", "HEADROOM", "INTEREST-OVERPAID", "INTEREST-ACCRUAL", "LOAN-CATALOG")


def two_loans_brought_in(book):
    """One bank and one opening balance. A costs 100,000 a day, and B, over 360 days, 20,000."""
    loans.facility(book, "A", interest_rate=10, credit_limit=365 * MILLION)
    loans.facility(book, "B", interest_rate=6, day_count=360)
    for account, amount in (("341", 485 * MILLION), ("335", 900_000)):
        book.add("openings", account=account, date="2026-07-01", credit=amount, party="BANK")
    book.add("openings", account="112", date="2026-07-01", debit=485_900_000)
    for code, principal, interest in (("A", 365 * MILLION, 700_000), ("B", 120 * MILLION, 200_000)):
        loans.movement(book, f"DK-{code}", "2026-06-30", code, "opening", principal)
        loans.movement(book, f"DK-{code}", "2026-06-30", code, "opening_interest", interest)
        loans.pay_interest(book, f"TL-{code}", "2026-07-05", code, interest)
    loans.repay(book, "TN-B", "2026-07-21", "B", 60 * MILLION)
    loans.accrue(book, "LV-A", "2026-07-31", "A", 3_100_000)
    loans.accrue(book, "LV-B", "2026-07-31", "B", 20 * 20_000 + 11 * 10_000)


@pytest.mark.parametrize("left_out", [(), ("document",), ("document", "party")])
def test_two_loans_from_one_bank_tie_however_little_the_journal_cites(book, left_out):
    two_loans_brought_in(book)
    loans.draw(book, "KU-8", "2026-08-03", "A", 500 * MILLION)
    book.add("loan_rates", facility="A", date="2026-08-01", interest_rate=20)
    for line in book.tables["journal"]:
        line.update(dict.fromkeys(left_out))
    assert trouble(book, *CODES) == {}
    owed = results(book, "FACILITY-OWED")
    assert [one.value for one in owed.values()] == [368_100_000, 60_510_000]


def test_accruals_swapped_between_facilities_do_not_cancel(book):
    two_loans_brought_in(book)
    book.rows("journal", entry="LV-A", account="335")[0]["document"] = "B"
    assert trouble(book, *CODES) == {"INTEREST-ACCRUAL": {"A": 3_100_000, "B": 3_100_000}}


def test_a_movement_missing_from_either_side_is_named(book):
    loans.term_loan(book)
    loans.draw(book, "KU-2", "2026-07-31", "TERM", 5 * MILLION)
    loans.draw(book, "KU-3", "2026-07-30", "TERM", 5 * MILLION)
    book.remove("journal", entry="J-KU-2")
    book.remove("loan_movements", document="KU-3")
    assert trouble(book, "FACILITY-BAL") == {
        "FACILITY-BAL::TERM": {"KU-2": 5 * MILLION, "KU-3": 5 * MILLION}
    }


def test_an_interest_payment_that_is_mis_keyed_or_missing_is_named(book):
    loans.term_loan(book)
    book.rows("loan_movements", document="TL-6")[0]["amount"] = 2_000_000
    assert trouble(book, *CODES) == {"INTEREST-ACCRUAL": {"TL-6": 100_000}}
    book.remove("loan_movements", document="TL-6")
    assert trouble(book, *CODES) == {"INTEREST-ACCRUAL": {"TL-6": 2_100_000}}


def test_interest_paid_straight_to_expense_leaves_only_the_last_days_to_accrue(book):
    loans.facility(book, "TERM", interest_rate=10)
    loans.draw(book, "KU-1", "2026-07-01", "TERM", 365 * MILLION)
    loans.pay_interest(book, "TL-7", "2026-07-26", "TERM", 2_500_000)
    book.rows("journal", entry="J-TL-7", account="335")[0]["account"] = "635"
    loans.accrue(book, "LV-7", "2026-07-31", "TERM", 600_001)
    assert trouble(book, *CODES) == {}


def test_interest_among_other_accruals_is_told_by_its_lender(book):
    loans.term_loan(book)
    book.account("335", "liability", "accruals")
    book.entry("TT-1", "2026-07-31", dr("642", 9 * MILLION), cr("335", 9 * MILLION))
    assert trouble(book, "INTEREST-ACCRUAL") == {}
    book.remove("journal", entry="LV-7")
    assert trouble(book, "INTEREST-ACCRUAL") == {"INTEREST-ACCRUAL": {"TERM": 2_700_000}}
    for line in book.rows("journal", account="335") + book.rows("journal", entry="LV-6"):
        line.update(party=None, document=None)
    book.remove("journal", entry="J-TL-6")
    assert trouble(book, "INTEREST-ACCRUAL") == {"INTEREST-ACCRUAL": "inconclusive"}


def test_a_dollar_loan_ties_in_dollars_whatever_it_is_revalued_at(book):
    loans.facility(book, "USD", currency="USD", interest_rate=5, day_count=360)
    cited = {"party": "BANK", "document": "KU-1"}
    principal = cr("341", 936 * MILLION, **usd(36_000))
    book.entry("J-1", "2026-07-02", dr("112", 936 * MILLION), principal, **cited)
    drawn = loans.movement(book, "KU-1", "2026-07-02", "USD", "draw", 36_000)
    interest = cr("335", 3_930_000, **usd(150))
    book.entry("LV-7", "2026-07-31", dr("635", 3_930_000), interest, party="BANK", document="USD")
    revalue(book, "DG-7", "2026-07-31", "341", -7_200_000)
    assert trouble(book, *CODES) == {}
    drawn["amount"] = 36_001
    assert trouble(book, *CODES) == {"FACILITY-BAL::USD": {"KU-1": 1}}


def test_the_catalog_finds_strangers_and_allows_a_late_repayment(book):
    loans.term_loan(book)
    book.rows("facilities")[0]["ends_on"] = "2026-06-30"
    loans.movement(book, "KU-9", "2026-07-20", "TREM", "draw", 7 * MILLION)
    book.entry("BC-9", "2026-07-21", dr("112", MILLION), cr("341", MILLION), party="UNCLE")
    for rate in (10, 11):
        book.add("loan_rates", facility="TERM", date="2026-07-01", interest_rate=rate)
    assert trouble(book, "LOAN-CATALOG") == {"LOAN-CATALOG": {"KU-9": 1, "BC-9": 1, "TERM": 1}}


def test_a_missing_rate_or_table_is_inconclusive(book):
    loans.term_loan(book)
    del book.tables["personal_outlays"]
    book.rows("facilities")[0]["interest_rate"] = None
    unverified = ("INTEREST-OVERPAID", "INTEREST-ACCRUAL", "FLOAT-FACILITY-TIE")
    assert trouble(book, *CODES, *unverified) == dict.fromkeys(unverified, "inconclusive")
