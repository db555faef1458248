from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from evals.books import Book, cr, dr
from tests.support.accounts import JULY, JUNE, closed, item, post, standing, start


def test_a_voucher_between_accounts_that_nothing_ties_is_named_on_both(book):
    start(book, "1388", "3388", "241", "335")
    post(book, "A", "07-10", "1388", "3388", 50)
    post(book, "B", "07-11", "241", "335", 20)
    post(book, "C", "07-12", "241", "335", 70)
    found = closed(book)
    assert standing(found["1388"]) == ("unsupported", 50, ["A"])
    assert standing(found["3388"]) == ("unsupported", -50, ["A"])
    assert standing(found["335"]) == ("unsupported", -90, ["C", "B"])
    assert "642" not in found


def test_a_schedule_explains_its_balance_and_names_the_voucher_that_it_lacks(book):
    start(book, "335")
    for number, amount in (("A", 25), ("B", 15)):
        post(book, number, "07-10", "642", "335", amount)
    item(book, "335", JULY, "Audit fee, in two parts", -40)
    assert standing(closed(book)["335"]) == ("explained", 0, [])
    post(book, "C", "07-20", "642", "335", 8)
    account = closed(book)["335"]
    assert standing(account) == ("breaks", -8, ["C"])
    assert (account.balance, [one.amount for one in account.support]) == (-48, [-40])
    assert book.sweep().verdict == "breaks"


def test_each_way_that_a_schedule_can_differ_is_told_apart(book):
    start(book, "1388", "3388", "335", "241", "244", "344")
    post(book, "KEYED", "07-10", "1388", "112", 90)
    item(book, "1388", JULY, "Claim", 9, entry="KEYED")
    post(book, "LATE", "08-01", "642", "335", 30)
    item(book, "335", JULY, "Electricity", -30, entry="LATE")
    post(book, "OLD", "06-10", "112", "3388", 12)
    item(book, "3388", JUNE, "Dues", -12)
    post(book, "NEW", "07-10", "112", "3388", 5)
    item(book, "3388", JULY, "Dues of July", -5)
    for number in ("ONCE", "TWICE"):
        post(book, number, "07-15", "241", "112", 7)
    item(book, "241", JULY, "Foundations", 7)
    for number, amount in (("X", 3), ("Y", 4), ("Z", 11)):
        post(book, number, "07-15", "244", "112", amount)
    item(book, "244", JULY, "Deposits", 10)
    post(book, "TAKEN", "07-15", "112", "344", 6)
    item(book, "344", JULY, "Agent's deposit", 6)
    book.load()
    [result] = book.sweep("schedule_differs").results
    assert {one.details["account"]: (one.cause, one.ref) for one in result.evidence} == {
        "1388": ("item_differs", "KEYED"),
        "335": ("item_not_booked", "LATE"),
        "3388": ("item_left_out", "3388"),
        "241": ("not_in_schedule", "TWICE"),
        "244": ("total_differs", "244"),
        "344": ("wrong_side", "TAKEN"),
    }
    assert "falls after the month" in closed(book)["335"].evidence[1].message


def test_a_schedule_rolls_forward_ages_and_drops_what_has_cleared(book):
    start(book, "335")
    post(book, "FEE", "05-20", "642", "335", 40)
    post(book, "POWER", "06-30", "642", "335", 9)
    item(book, "335", JUNE, "Audit fee", -40, entry="FEE")
    item(book, "335", JUNE, "Electricity", -9)
    post(book, "OTHER", "07-01", "642", "112", 1)
    assert closed(book)["335"].status == "explained"
    post(book, "PAID", "07-05", "335", "112", 9)
    account = closed(book)["335"]
    assert account.status == "explained"
    assert [(i.entry, i.days_open(date(2026, 7, 31))) for i in account.schedule] == [("FEE", 72)]
    post(book, "MORE", "07-31", "642", "335", 11)
    assert standing(closed(book)["335"]) == ("unsupported", -11, ["MORE"])
    assert closed(book, "2026-06")["335"].status == "explained"


def test_items_that_are_dated_one_by_one_are_one_schedule(book):
    start(book, "244")
    for number, day, amount in (("A", "05-09", 30), ("B", "07-12", 20)):
        post(book, number, day, "244", "112", amount)
        item(book, "244", f"2026-{day}", number, amount)
    account = closed(book)["244"]
    assert (account.status, len(account.schedule)) == ("explained", 2)


def test_a_nil_balance_is_tied_only_if_its_items_clear(book):
    start(book, "1388", "3388", "335")
    post(book, "OUT", "07-01", "1388", "112", 50, party="AN")
    post(book, "IN", "07-09", "112", "1388", 50, party="BINH")
    post(book, "HELD", "07-01", "112", "3388", 6)
    post(book, "PAID", "07-09", "3388", "112", 6, party="UNION")
    item(book, "335", JULY, "Never booked", -4)
    found = closed(book)
    assert (found["1388"].status, found["1388"].reason) == ("unsupported", "not_cleared")
    assert found["3388"].status == "tied"
    assert standing(found["335"]) == ("breaks", 4, ["335"])


def test_a_balance_that_is_only_reported_is_not_tied_and_a_schedule_settles_its_remainder(book):
    start(book, "244")
    post(book, "A", "07-01", "244", "112", 30)
    assert closed(book)["244"].status == "unsupported"
    assert book.check("DEPOSIT-244").is_unverified
    item(book, "244", JULY, "Rent deposit", 30)
    assert not book.check("DEPOSIT-244").is_unverified


def test_with_no_openings_a_schedule_that_differs_is_no_break(book):
    book.entry("A", "2026-07-10", dr("642", 5), cr("335", 5))
    book.tables.pop("accounts")
    item(book, "335", JULY, "With last year's", -45)
    account = closed(book)["335"]
    assert (account.status, account.reason) == ("unsupported", "no_openings")


moves = st.tuples(st.sampled_from([-9, -5, -4, 4, 5, 9]), st.sampled_from([None, "AN", "BINH"]))


@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(moves, min_size=4, max_size=12), st.uuids())
@pytest.mark.thorough
def test_whatever_clears_the_open_vouchers_sum_to_the_balance(database, tmp_path, org, lines, key):
    book = start(Book(database, tmp_path, f"{org}-{key.hex[:8]}"), "1388")
    for at, (amount, party) in enumerate(lines, 1):
        sides = ("1388", "112") if amount > 0 else ("112", "1388")
        post(book, f"V{at}", f"07-{at:02}", *sides, abs(amount), party=party)
    account = closed(book)["1388"]
    assert sum(one.difference for one in account.evidence) == sum(n for n, _party in lines)
    assert account.is_proved == (not account.evidence)


def test_a_busy_stock_account_lists_the_months_vouchers_over_one_opening_balance(book):
    start(book)
    book.account("152", "asset", "inventory")
    book.entry("OLD", "2026-06-10", *[dr("152", 5)] * 2_001, cr("411", 10_005))
    post(book, "NEW", "07-10", "152", "411", 70)
    account = closed(book)["152"]
    assert standing(account) == ("unsupported", 10_075, ["152", "NEW"])
    assert [one.difference for one in account.evidence] == [10_005, 70]
