"""`post_entries`. Each refusal of a line is also tried in a batch, with the invariants."""

from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from ledger_writer import (
    AccountError,
    BookKindError,
    Columns,
    InvalidRequestError,
    LedgerService,
    PeriodClosedError,
    RecordError,
    ReplayConflictError,
    ReversalError,
    UnbalancedEntryError,
)
from tests.ledger_writer.books import cr, dr, payment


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


def test_sound_entries_are_posted_and_the_others_answered_with_their_errors(book):
    unknown = book.request(dr("nowhere", 1), cr("sales", 1))
    unbalanced = book.request(dr("bank", 2), cr("sales", 1))
    with book.writer() as writer:
        assert type(writer.post_sound_entries(book.org, [unknown])[0]) is AccountError
        first, refused, second = writer.post_sound_entries(
            book.org, [book.request(), unbalanced, book.request()]
        )
    assert (first.entry_no, type(refused), second.entry_no) == (1, UnbalancedEntryError, 2)
    book.assert_unbroken()


def test_batches_that_are_read_ahead_keep_their_order_and_their_refusals(book):
    unbalanced = book.request(dr("bank", 2), cr("sales", 1))
    batches = [[book.request() for _ in range(15)], [unbalanced], [], [book.request()]]
    with book.writer() as writer:
        many, [refused], none, [last] = writer.post_sound_batches(book.org, batches)
    assert [entry.entry_no for entry in (*many, *none, last)] == list(range(1, 17))
    assert type(refused) is UnbalancedEntryError
    book.assert_unbroken()


def test_a_batch_made_ahead_is_still_held_against_the_book(book):
    june, july = (book.request(entry_date=date(2026, month, 9)) for month in (6, 7))
    with book.writer() as writer:
        [[first, again]] = writer.post_sound_batches(book.org, [[july, july]])
        assert first == again == writer.post_sound_entries(book.org, [june, july])[1]
    book.lock("2026-06")
    for error, facts in (
        (PeriodClosedError, {"entry_date": june.entry_date}),
        (BookKindError, {"source_type": "import"}),
    ):
        with book.refuses(error) as writer:
            writer.post_sound_entries(book.org, [book.request(), book.request(**facts)])
    book.assert_unbroken()


def test_a_bad_batch_of_records_is_refused_only_in_its_turn(book):
    batches = [("parties", [{"party": "ACME"}]), ("parties", [{"party": 7}])]
    with book.writer() as writer:
        counts = writer.add_record_batches(book.org, batches, actor="lan")
        assert next(counts) == ("parties", 1)
        with pytest.raises(InvalidRequestError):
            next(counts)
        assert [row["party"] for row in writer.records(book.org, "parties").values()] == ["ACME"]


def test_a_lock_or_another_company_refuses_even_the_sound_entries(book, other_book):
    book.post()
    book.lock("2026-07")
    sound = book.request(entry_date=date(2026, 8, 1))
    for error, bad in (PeriodClosedError, book), (InvalidRequestError, other_book):
        with book.refuses(error) as writer:
            writer.post_sound_entries(book.org, [sound, bad.request()])


def test_entries_are_reversed_together_each_on_its_own_date(book):
    posted = post_all(book, [book.request(entry_date=date(2026, month, 9)) for month in (6, 7)])
    with book.refuses(ReversalError) as writer:
        writer.reverse_entries(book.org, [1, 3], posted_by="lan")
    with book.writer() as writer:
        reversals = writer.reverse_entries(book.org, [1, 2], posted_by="lan")
    assert [one.entry_date for one in reversals] == [one.entry_date for one in posted]
    assert book.balances() == {}


@pytest.mark.parametrize(("batches", "size"), [(2, 500), (400, 1)])
def test_a_company_that_the_statistics_do_not_know_is_not_read_again_for_each_entry(
    book, other_book, batches, size
):
    post_all(other_book, [other_book.request() for _ in range(1000)])
    with book.engine.begin() as connection:
        connection.exec_driver_sql("select ledger.refresh_statistics('{journal_entries}')")
    with book.engine.begin() as connection:
        for _ in range(batches):
            LedgerService(connection).post_entries([book.request() for _ in range(size)])
        read = connection.exec_driver_sql(
            "select seq_tup_read + idx_tup_fetch from pg_stat_xact_user_tables "
            "where relname = 'journal_entries'"
        )
        assert read.scalar() < 50_000


def test_rows_given_by_column_are_stored_as_rows_are(book, other_book):
    rows = [
        payment("P\t1", date(2026, 7, 1), party="A\\N") | {"amount": Decimal("5.10")},
        payment("P2", date(2026, 7, 2), party=None) | {"amount": Decimal("5.1")},
        payment("P3", date(2026, 7, 2), party="") | {"amount": Decimal("1E+2")},
    ]
    columns = Columns({name: [row[name] for row in rows] for name in rows[0]})
    stored = []
    for own, given in (book, rows), (other_book, columns):
        with own.writer() as writer:
            assert writer.add_records(own.org, "payments", given, actor="lan") == 3
            stored.append(list(writer.records(own.org, "payments").values()))
    assert repr(stored[0]) == repr(stored[1])
    assert [str(row["amount"]) for row in stored[1]] == ["5.10", "5.1", "100"]


@pytest.mark.parametrize(
    "spoilt",
    [
        {"party": ["A"]},
        {"colour": ["red", "blue"]},
        {"document": ["P1", None]},
        {"document": ["P1", "P\x00"]},
        {"amount": [Decimal(1), Decimal("NaN")]},
        {"amount": [Decimal(1), Decimal("-1E+18")]},
        {"amount": [Decimal(1), Decimal("1E-25")]},
        {"amount": [Decimal(1), 1]},
        {"source_row": [1, 0]},
        {"source_row": [1, True]},
    ],
    ids=str,
)
def test_one_bad_value_in_a_column_refuses_its_rows(book, spoilt):
    sound = Columns({name: [value] * 2 for name, value in payment("P1", date(2026, 7, 1)).items()})
    with book.refuses((RecordError, InvalidRequestError)) as writer:
        writer.add_records(book.org, "payments", Columns(sound | spoilt), actor="lan")
