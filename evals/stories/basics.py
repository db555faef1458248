"""Dates, and small changes to any book."""

from decimal import Decimal

from evals.books import Book, Row, cr, dr

Amount = int | Decimal

OTHER_SIDE = {"debit": "credit", "credit": "debit"}


def june(day: int) -> str:
    return f"2026-06-{day:02}"


def july(day: int) -> str:
    return f"2026-07-{day:02}"


def august(day: int) -> str:
    return f"2026-08-{day:02}"


def mirrored(line: Row) -> Row:
    return {OTHER_SIDE.get(column, column): value for column, value in line.items()}


def drop_role(book: Book, role: str) -> None:
    for account in book.tables["accounts"]:
        if account["role"] == role:
            account["role"] = None


def drop_columns(book: Book, *columns: str) -> None:
    """As if the journal had been exported without them."""
    for line in book.tables["journal"]:
        for column in columns:
            line.pop(column, None)


def bring_forward(book: Book, *lines: Row) -> None:
    for line in lines:
        book.add("openings", date=june(30), **line)


def start(book: Book) -> None:
    """One entry that no check cares about, so that the book is not empty."""
    book.entry("JV-0", july(1), dr("642", 1_000), cr("334", 1_000))
