from decimal import Decimal

import pytest

from ledger_writer import AccountError, BookKindError, PeriodClosedError, ReversalError
from tests.ledger_writer.books import AUGUST, JULY, JUNE, cr, dr


def test_a_reversal_swaps_the_sides_and_keeps_every_label(book):
    original = book.post(
        dr("work", 125, currency="USD", rate=Decimal("0.8"), dimensions={"order": "7"}),
        cr("payables", 100, party="ACME", document="B-1"),
    )
    reversal = book.reverse(1, AUGUST)
    work, payables = reversal.lines
    assert (reversal.head.reverses, reversal.reference) == (1, original.reference)
    assert (work.credit, work.credit_base, work.dimensions) == (125, 100, {"order": "7"})
    assert (payables.debit, payables.party, payables.document) == (100, "ACME", "B-1")
    assert book.balances() == {}


def test_an_entry_of_a_locked_month_is_reversed_in_an_open_one(book):
    book.post()
    book.lock("2026-07")
    with book.refuses(PeriodClosedError) as writer:
        writer.reverse_entry(book.org, 1, entry_date=JULY, posted_by="lan")
    book.reverse(1, AUGUST)
    assert book.balances(until=JULY) == {"bank": 100, "sales": -100}
    assert book.balances() == {}


def test_an_entry_is_reversed_once_and_that_can_be_replayed(book):
    book.post()
    assert book.reverse(1) == book.reverse(1)
    with book.refuses(ReversalError, match="reversed already") as writer:
        writer.reverse_entry(book.org, 1, entry_date=AUGUST, posted_by="lan")


def test_a_reversal_can_itself_be_reversed(book):
    book.post()
    book.reverse(book.reverse(1).entry_no)
    assert book.balances() == {"bank": 100, "sales": -100}


@pytest.mark.parametrize(("entry_no", "day"), [(2, JULY), (1, JUNE)])
def test_a_missing_or_later_entry_cannot_be_reversed(book, entry_no, day):
    book.post()
    with book.refuses(ReversalError) as writer:
        writer.reverse_entry(book.org, entry_no, entry_date=day, posted_by="lan")


def test_a_reversal_meets_the_chart_as_it_is_now(book):
    book.post()
    book.add("accounts", {"code": "bank", "active": False})
    with book.refuses(AccountError) as writer:
        writer.reverse_entry(book.org, 1, entry_date=JULY, posted_by="lan")


def test_an_imported_voucher_is_amended_by_a_reversal_and_the_next_set(book):
    voucher = {"source_type": "import", "source_id": "PKT-1"}
    book.post(**voucher)
    assert book.reverse(1).head.key == ("import", "PKT-1", 2)
    book.post(dr("bank", 90), cr("sales", 90), entry_set=3, **voucher)
    assert book.balances() == {"bank": 90, "sales": -90}


@pytest.mark.parametrize(("entry_no", "day"), [(1, AUGUST), (3, JULY)])
def test_a_mirror_takes_no_reversal_that_its_source_lacks(book, entry_no, day):
    book.post(source_type="import")
    book.reverse(book.post(source_type="import").entry_no)
    with book.refuses(BookKindError) as writer:
        writer.reverse_entry(book.org, entry_no, entry_date=day, posted_by="lan")
