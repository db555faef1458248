"""`post_entries`. Each refusal of a line is also tried in a batch, with the invariants."""

from dataclasses import replace
from datetime import date

import pytest

from ledger_writer import AccountError, ReplayConflictError
from tests.ledger_writer.books import cr, dr


def post_all(book, requests):
    with book.writer() as writer:
        return writer.post_entries(requests)


def test_a_large_batch_is_one_chain_that_replays_exactly(book):
    requests = [
        book.request(dr("bank", n), cr("sales", n), entry_date=date(2026, n % 12 + 1, 1))
        for n in range(1, 2001)
    ]
    posted = post_all(book, iter(requests))
    assert [entry.reference for entry in posted] == [request.source_id for request in requests]
    assert post_all(book, requests) == posted
    assert book.balances() == {"bank": 2001000, "sales": -2001000}
    assert len(book.stored("fiscal_periods")) == 12
    book.assert_unbroken()


def test_an_empty_batch_writes_nothing(book):
    before = book.contents()
    assert post_all(book, []) == []
    assert book.contents() == before


def test_replays_and_new_entries_may_be_mixed(book):
    old, new = book.request(), book.request()
    post_all(book, [old])
    assert [entry.entry_no for entry in post_all(book, [new, old, new])] == [2, 1, 2]
    book.assert_unbroken()


def test_a_batch_cannot_contradict_itself(book):
    request = book.request()
    with book.refuses(ReplayConflictError) as writer:
        writer.post_entries([request, replace(request, memo="Other")])


def test_a_batch_over_companies_answers_in_the_order_asked(book, other_book):
    posted = post_all(book, [other_book.request(), book.request(), other_book.request()])
    assert [(entry.org, entry.entry_no) for entry in posted] == [
        (other_book.org, 1),
        (book.org, 1),
        (other_book.org, 2),
    ]


@pytest.mark.parametrize("faulty", [0, 1])
def test_a_refusal_in_one_company_undoes_the_other(book, other_book, faulty):
    books = [book, other_book]
    bad = books.pop(faulty).request(dr("nowhere", 1), cr("sales", 1))
    with books[0].refuses(AccountError) as writer:
        writer.post_entries([books[0].request(), bad])
