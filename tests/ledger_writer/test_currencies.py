"""Foreign lines, in a book kept in EUR unless the test says otherwise."""

from decimal import ROUND_DOWN, Decimal, localcontext

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ledger_writer import BaseAmountError, CurrencyError, UnbalancedEntryError
from tests.ledger_writer.books import cr, dr

THIRDS = ("33.33", "33.33", "33.34")


def usd(rate):
    return {"currency": "USD", "rate": Decimal(rate)}


def base_amounts(entry):
    return [str(line.debit_base - line.credit_base) for line in entry.lines]


def test_the_residue_goes_to_the_largest_line_of_the_split_side(book):
    """The debits round to 30.50, 30.50 and 30.51, against a credit of 91.50."""
    rate = usd("0.9150")
    entry = book.post(*(dr("rent", n, **rate) for n in THIRDS), cr("bank", 100, **rate))
    assert base_amounts(entry) == ["30.50", "30.50", "30.50", "-91.50"]
    assert [line.debit for line in entry.lines[:3]] == list(map(Decimal, THIRDS))


def test_the_split_side_may_be_the_credit_side(book):
    rate = usd("0.9150")
    entry = book.post(dr("bank", 100, **rate), *(cr("sales", n, **rate) for n in THIRDS))
    assert base_amounts(entry) == ["91.50", "-30.50", "-30.50", "-30.50"]


def test_equal_sides_leave_the_residue_to_the_first_largest_debit(book):
    rate = usd("0.5")
    entry = book.post(
        *(dr("rent", n, **rate) for n in ("1.01", "1.01")),
        *(cr("bank", n, **rate) for n in ("1.00", "1.02")),
    )
    assert base_amounts(entry) == ["0.50", "0.51", "-0.50", "-0.51"]


def test_a_line_in_the_base_currency_never_takes_the_residue(book):
    entry = book.post(*(dr("rent", n, **usd("0.9150")) for n in THIRDS), cr("bank", "91.50"))
    assert base_amounts(entry) == ["30.50", "30.50", "30.50", "-91.50"]


def test_a_rate_of_one_can_leave_a_residue_too(book):
    dinars = {"currency": "KWD", "rate": Decimal(1)}
    entry = book.post(*[dr("rent", "1.005", **dinars)] * 2, cr("bank", "2.010", **dinars))
    assert base_amounts(entry) == ["1.00", "1.01", "-2.01"]


def test_a_real_difference_is_not_taken_for_a_residue(book):
    with book.refuses(UnbalancedEntryError) as writer:
        writer.post_entry(book.request(dr("rent", 100, **usd("0.9150")), cr("bank", "91.51")))


def test_a_residue_that_would_wipe_out_its_line_is_refused(book):
    cents = [dr("rent", "0.01", **usd("0.5"))] * 4
    with book.refuses(BaseAmountError, match="no line can absorb") as writer:
        writer.post_entry(book.request(*cents, cr("bank", "0.02")))


def test_dong_round_to_whole_units_and_halves_go_up(other_book):
    entry = other_book.post(dr("bank", "0.50", **usd(25001)), cr("sales", 12501))
    assert base_amounts(entry) == ["12501", "-12501"]
    with other_book.refuses(BaseAmountError, match="finer than VND") as writer:
        writer.post_entry(other_book.request(dr("bank", "0.5"), cr("sales", "0.5")))


def test_a_foreign_amount_keeps_the_base_amount_and_implies_the_shortest_rate(book):
    dollars = dr("bank", "91.51", currency="usd", foreign_amount=Decimal(100))
    line = book.post(dollars, cr("sales", "91.51")).lines[0]
    assert (line.currency, line.debit, str(line.rate)) == ("USD", 100, "0.9151")
    assert line.debit_base == Decimal("91.51")


def test_a_revaluation_moves_only_the_base_amount(book):
    revalued = dr("bank", 50, currency="USD", foreign_amount=Decimal(0))
    line = book.post(revalued, cr("sales", 50)).lines[0]
    assert (line.debit, line.rate, line.debit_base) == (0, None, 50)


@pytest.mark.parametrize(
    "facts",
    [
        usd(0),
        usd(-1),
        usd("NaN"),
        {"currency": "USD", "rate": 1.0},
        {"currency": "XAU", "rate": Decimal(1)},
        {**usd(1), "foreign_amount": Decimal(100)},
        {"rate": Decimal(2)},
        {"rate": Decimal("sNaN")},
        {"foreign_amount": Decimal(90)},
    ],
    ids=str,
)
def test_an_unusable_currency_or_rate_is_refused(book, facts):
    with book.refuses(CurrencyError) as writer:
        writer.post_entry(book.request(dr("bank", 100, **facts), cr("sales", 100)))


def test_the_callers_decimal_context_changes_nothing(book):
    with localcontext(prec=3, rounding=ROUND_DOWN):
        entry = book.post(dr("bank", "12345.67", **usd("0.9155")), cr("sales", "11302.46"))
    assert base_amounts(entry) == ["11302.46", "-11302.46"]
    book.assert_unbroken()


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    amounts=st.lists(st.decimals(1, 10**9, places=2), min_size=1, max_size=12),
    rate=st.decimals("0.1", 30000, places=6),
)
def test_an_entry_that_balances_in_its_own_currency_posts_and_reverses(book, amounts, rate):
    total = cr("bank", sum(amounts), **usd(rate))
    entry = book.post(*(dr("rent", amount, **usd(rate)) for amount in amounts), total)
    moved = [n for n in entry.lines if abs(n.debit * rate - n.debit_base) > Decimal("0.005")]
    assert len(moved) <= 1
    assert abs(entry.lines[-1].credit_base - total.credit * rate) <= Decimal("0.005")
    book.reverse(entry.entry_no)
    assert book.balances() == {}
