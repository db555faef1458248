import pytest

from evals.books import cr, dr
from evals.stories.group import closing_rate, export, receive, revalue, usd
from tests.support.outcomes import trouble

CODES = ("FX-REVAL", "FX-SETTLED")


@pytest.fixture
def euros(book):
    book.settings.update(base_currency="EUR", jurisdiction="DE", fx_revaluation="monthly")
    return book


def revalued_in_january(book):
    export(book, "INV-1", "2026-01-10", 1_000, "0.90")
    closing_rate(book, "2026-01-31", "0.95")
    revalue(book, "REV-1", "2026-01-31", "131", 50, party="BUYER")


def test_settlement_follows_an_earlier_revaluation(euros):
    revalued_in_january(euros)
    receive(euros, "RCT-1", "2026-02-10", 1_000, "0.93", relieved_at="0.95", settles="INV-1")
    assert trouble(euros, *CODES, period="2026-02") == {}
    assert euros.check("FX-RESERVE", period="2026-01").value == 50
    assert (euros.closings()["515"], euros.closings().get("131", 0)) == (-30, 0)


def test_a_gain_booked_twice_leaves_a_residue(euros):
    revalued_in_january(euros)
    receive(euros, "RCT-1", "2026-02-10", 1_000, "0.93", relieved_at="0.90", settles="INV-1")
    assert trouble(euros, *CODES, period="2026-02") == {
        "FX-SETTLED": {"INV-1": 50},
        "FX-REVAL": {"131 BUYER USD": 50},
    }
    assert euros.closings()["515"] == -80


def test_a_reversed_revaluation_leaves_the_invoice_at_its_own_rate(euros):
    revalued_in_january(euros)
    revalue(euros, "REV-1R", "2026-02-01", "131", -50, party="BUYER")
    receive(euros, "RCT-1", "2026-02-10", 1_000, "0.93", relieved_at="0.90", settles="INV-1")
    assert trouble(euros, *CODES, period="2026-02") == {}


def test_a_revaluation_run_twice_breaks_by_the_second(euros):
    euros.entry("B-1", "2026-01-10", dr("112", 900, **usd(1_000)), cr("511", 900))
    closing_rate(euros, "2026-01-30", "0.95")
    revalue(euros, "REV-1", "2026-01-31", "112", 50)
    assert trouble(euros, "FX-REVAL", period="2026-01") == {}
    assert (euros.closings()["112"], euros.check("FX-RESERVE", period="2026-01").value) == (950, 50)
    revalue(euros, "REV-2", "2026-01-31", "112", 50)
    assert trouble(euros, "FX-REVAL", period="2026-01") == {"FX-REVAL": {"112 USD": 50}}


@pytest.mark.parametrize(("gain", "found"), [(30, {}), (50, {"FX-REVAL": {"131 BUYER USD": 20}})])
def test_a_receipt_on_the_revaluation_date_is_not_revalued(euros, gain, found):
    export(euros, "INV-1", "2026-03-10", 1_000, "0.90")
    closing_rate(euros, "2026-03-31", "0.95")
    revalue(euros, "REV-3", "2026-03-31", "131", gain, party="BUYER")
    euros.load()
    receive(euros, "RCT-1", "2026-03-31", 400, "0.95", relieved_at="0.90", settles="INV-1")
    assert trouble(euros, *CODES, period="2026-03") == found
    assert euros.check("FX-RESERVE", period="2026-03").value == gain
    assert (euros.closings()["131"], euros.closings()["515"]) == (540 + gain, -20 - gain)


def test_residues_on_two_invoices_do_not_cancel(book):
    for number, rate in ((1, 26_100), (2, 25_900)):
        export(book, f"XK-{number}", "2026-07-01", 1_000, 26_000)
        settles = f"XK-{number}"
        receive(book, f"BC-{number}", "2026-07-20", 1_000, rate, relieved_at=rate, settles=settles)
    assert trouble(book, *CODES) == {"FX-SETTLED": {"XK-1": 100_000, "XK-2": 100_000}}


def test_a_debt_may_be_relieved_at_its_average_rate(book):
    export(book, "XK-1", "2026-07-01", 1_000, 26_000)
    export(book, "XK-2", "2026-07-02", 1_000, 26_200)
    receive(book, "BC-1", "2026-07-20", 1_000, 26_300, relieved_at=26_100, settles="XK-1")
    assert trouble(book, *CODES) == {}


@pytest.mark.parametrize("line", [{"party": "BUYER"}, {}])
def test_advances_stay_at_their_own_rate(book, line):
    book.settings["fx_revaluation"] = "monthly"
    export(book, "XK-1", "2026-07-01", 1_000, 26_000)
    for document, party in (("BC-1", "BUYER"), ("BC-2", "NEWCOMER")):
        receive(
            book, document, "2026-07-09", 300, 26_100, relieved_at=26_100, settles=None, party=party
        )
    closing_rate(book, "2026-07-31", 26_200)
    revalue(book, "DG-7", "2026-07-31", "131", 200_000, **line)
    assert trouble(book, *CODES) == {}
    revalue(book, "DG-7B", "2026-07-31", "131", -7_000, party="NEWCOMER")
    assert book.check("FX-REVAL").value == 7_000


def test_the_policy_says_when_a_revaluation_is_due(book):
    export(book, "XK-1", "2026-05-05", 1_000, 26_000)
    export(book, "XK-2", "2026-07-05", 1_000, 26_000)
    assert book.check("FX-REVAL").status == "not_applicable"
    book.settings["fx_revaluation"] = "quarterly"
    assert trouble(book, "FX-REVAL") == {"FX-REVAL": "inconclusive"}
    closing_rate(book, "2026-06-30", 26_050)
    assert trouble(book, "FX-REVAL") == {"FX-REVAL": {"131 BUYER USD": 50_000}}
    book.entry("DG-6", "2026-06-30", dr("131", 50_000, party="BUYER"), cr("515", 50_000))
    assert trouble(book, "FX-REVAL") == {}


def test_an_earlier_rate_and_an_accounts_own_rate_are_held(book):
    book.settings["fx_revaluation"] = "monthly"
    book.add("openings", account="112", date="2026-06-01", debit=26_000_000, **usd(1_000))
    book.add("openings", account="411", date="2026-06-01", credit=26_000_000)
    june = closing_rate(book, "2026-06-30", 26_100)
    closing_rate(book, "2026-07-31", 26_200)
    closing_rate(book, "2026-07-31", 26_250, account="112")
    revalue(book, "DG-6", "2026-06-30", "112", 100_000)
    revalue(book, "DG-7", "2026-07-31", "112", 150_000)
    assert trouble(book, "FX-REVAL") == {}
    june["rate"] = 26_010
    assert trouble(book, "FX-REVAL") == {"FX-REVAL": {"112 USD": 90_000}}


def test_a_journal_with_no_foreign_amounts_is_inconclusive(book):
    export(book, "XK-1", "2026-07-01", 1_000, 26_000)
    export(book, "XK-2", "2026-07-01", 1_000, 26_000)
    receive(book, "BC-1", "2026-07-20", 1_000, 26_000, relieved_at=26_000, settles="XK-1")
    for line in book.tables["journal"]:
        line.update(currency=None, foreign_amount=None)
    assert trouble(book, *CODES) == dict.fromkeys(CODES, "inconclusive")
