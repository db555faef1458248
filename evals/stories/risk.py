"""A book that is large enough to have habits."""

from datetime import date, timedelta

from evals.books import Book, cr, dr


def routine(book: Book) -> None:
    """A sale and a cost on each weekday of April to July, keyed by two clerks: 176 vouchers."""
    book.account("152", "asset", "inventory")
    book.add("openings", date="2026-04-01", account="112", debit=900_000_000)
    book.add("openings", date="2026-04-01", account="411", credit=900_000_000)
    days = (date(2026, 4, 1) + timedelta(days=n) for n in range(122))
    for n, day in enumerate(day for day in days if day.weekday() < 5):
        sale, cost = 20_000_000 + n * 123_457, 5_000_000 + n * 76_543
        book.entry(f"BH-{n}", str(day), dr("131", sale), cr("511", sale), posted_by="clerk1")
        book.entry(f"UNC-{n}", str(day), dr("642", cost), cr("112", cost), posted_by="clerk2")


def voucher(
    book: Book, number: str, day: str, debit: str, credit: str, amount: int, **columns: object
) -> None:
    shared = {"posted_by": "clerk1"} | columns
    book.entry(number, day, dr(debit, amount), cr(credit, amount), **shared)
