"""The source's trial balance against the journal and the openings by party."""

from collections.abc import Iterator

from evals.books import Book, cr, dr
from evals.fault_matrix.matrix import fault
from evals.stories.basics import july


def _state(book: Book, account: str, opening: int, debit: int, credit: int) -> None:
    figures = {"opening": opening, "debit": debit, "credit": credit}
    span = {"from_date": july(1), "date": july(31)}
    book.add(
        "stated_balances", account=account, **span, **figures, closing=opening + debit - credit
    )


def _july(book: Book) -> None:
    book.entry("UNC-1", july(6), dr("331", 2_000_000), cr("112", 2_000_000), party="NCC-1")
    book.entry("UNC-2", july(9), dr("331", 1_000_000), cr("112", 1_000_000), party="NCC-2")
    _state(book, "112", 9_000_000, 0, 3_000_000)
    _state(book, "331", -5_000_000, 3_000_000, 0)
    _state(book, "411", -4_000_000, 0, 0)


@fault("stated_balance_differs", 2, "331")
def voucher_left_out_of_the_export(book: Book) -> Iterator[None]:
    _july(book)
    yield
    book.remove("journal", entry="UNC-2")


@fault("opening_parties_differ", 1, "331")
def supplier_left_out_of_the_openings(book: Book) -> Iterator[None]:
    _july(book)
    book.add("openings", account="331", date=july(1), party="NCC-1", credit=2_000_000)
    book.add("openings", account="331", date=july(1), party="NCC-2", credit=3_000_000)
    yield
    book.remove("openings", party="NCC-2")
