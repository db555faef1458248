"""Cash on hand, clearing accounts and deposits."""

from collections.abc import Iterator

from evals.books import Book, cr, dr
from evals.fault_matrix.matrix import balance, fault


@fault("CASH-NONNEG", 2_000_000, "PC-1")
def withdrawal_dated_after_the_payment(book: Book) -> Iterator[None]:
    book.entry("PT-1", "2026-07-01", dr("111", 1_000_000), cr("411", 1_000_000))
    book.entry("PT-2", "2026-07-10", dr("111", 5_000_000), cr("112", 5_000_000))
    book.entry("PC-1", "2026-07-10", dr("642", 3_000_000), cr("111", 3_000_000))
    yield
    for line in book.rows("journal", entry="PT-2"):
        line["date"] = "2026-07-11"


@fault("CLEARING-ZERO", 7_000_000, "CK-3")
def half_of_a_transfer(book: Book) -> Iterator[None]:
    for out, back, amount in (("CK-1", "CK-2", 4_000_000), ("CK-3", "CK-4", 7_000_000)):
        book.entry(out, "2026-07-10", dr("113", amount), cr("111", amount))
        book.entry(back, "2026-07-11", dr("112", amount), cr("113", amount))
    yield
    book.remove("journal", entry="CK-4")


@balance("DEPOSIT-244", 20_000_000)
def a_deposit_partly_returned(book: Book) -> None:
    book.entry("UNC-1", "2026-06-01", dr("244", 30_000_000), cr("112", 30_000_000), party="KHO")
    book.entry("BC-1", "2026-07-20", dr("112", 10_000_000), cr("244", 10_000_000), party="KHO")


@balance("DEPOSIT-344", 15_000_000)
def a_deposit_returned_next_month(book: Book) -> None:
    book.entry("BC-1", "2026-07-02", dr("112", 15_000_000), cr("344", 15_000_000), party="KH")
    book.entry("UNC-1", "2026-08-02", dr("344", 15_000_000), cr("112", 15_000_000), party="KH")
