"""Invariant 16, with real sessions side by side."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import psycopg
import pytest

from ledger_writer import LedgerService, PeriodClosedError
from tests.ledger_writer.books import payment

WRITERS = 6


def together(work):
    start = Barrier(WRITERS)

    def run(number):
        start.wait()
        return work(number)

    with ThreadPoolExecutor(WRITERS) as pool:
        return list(pool.map(run, range(WRITERS)))


def test_concurrent_writers_give_one_unbroken_chain(book):
    def work(_):
        for _ in range(5):
            book.post()
            book.add("payments", payment())
            with book.writer() as writer:
                writer.post_entries([book.request() for _ in range(3)])
            with book.engine.connect() as abandoned:
                LedgerService(abandoned).post_entry(book.request())

    together(work)
    assert len(book.stored("journal_entries")) == WRITERS * 5 * 4
    assert list(book.records("payments")) == list(range(1, WRITERS * 5 + 1))
    book.assert_unbroken()


def test_one_request_sent_by_all_is_posted_once(book):
    posted = together(lambda _: book.post(source_id="A"))
    assert {(entry.entry_no, entry.checksum) for entry in posted} == {(1, posted[0].checksum)}


def test_one_company_created_by_all_is_created_once(book):
    name = f"{book.org}-new"

    def create(_):
        with book.writer() as writer:
            return writer.create_company(name, "VND", created_by="lan")

    assert set(together(create)) == {(name, "VND", 0)}
    assert book.query("select event_no from ledger.event_stream where org = %(org)s || '-new'") == [
        (1,)
    ]


def test_batches_over_two_companies_do_not_deadlock(book, other_book):
    def work(number):
        books = [book, other_book] if number % 2 else [other_book, book]
        for _ in range(4):
            with book.writer() as writer:
                writer.post_entries([each.request() for each in books])

    together(work)
    for each in (book, other_book):
        assert len(each.stored("journal_entries")) == WRITERS * 4
        each.assert_unbroken()


def test_the_lock_holds_one_company_until_the_caller_commits(book, other_book):
    with book.writer() as holder, book.engine.begin() as connection:
        holder.post_entry(book.request())
        connection.exec_driver_sql("set local lock_timeout = 100")
        impatient = LedgerService(connection)
        with pytest.raises(psycopg.errors.LockNotAvailable):
            impatient.post_entry(book.request())
        assert impatient.post_entry(other_book.request()).entry_no == 1


def test_a_writer_that_waited_sees_the_period_locked_meanwhile(book):
    waiting = "select pid from pg_locks where locktype = 'advisory' and not granted"
    book.post()
    with ThreadPoolExecutor(1) as pool:
        with book.writer() as writer:
            writer.lock_period(book.org, "2026-07", actor="mai")
            late = pool.submit(book.post)
            while not (late.done() or book.query(waiting)):
                pass
        with pytest.raises(PeriodClosedError):
            late.result()
