"""Locking and reopening the months of a book."""

from evals.books import Book
from ledger_writer import LedgerService
from orchestration.database import Job


def lock(book: Book, period: str = "2026-07") -> None:
    """Imports the book as it stands, and locks the month."""
    book.load(amend=True)
    with book.database.transaction(Job.WRITER) as connection:
        LedgerService(connection).lock_period(book.org, period, actor="mai")


def reopen(book: Book, period: str = "2026-07") -> None:
    with book.database.transaction(Job.WRITER) as connection:
        LedgerService(connection).reopen_period(book.org, period, actor="mai", reason="Correction")
