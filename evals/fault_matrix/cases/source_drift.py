"""The source changes after July is locked."""

from collections.abc import Iterator

from evals.books import Book, cr, dr
from evals.fault_matrix.matrix import fault
from evals.stories.locks import lock


def _locked_july(book: Book) -> None:
    book.entry("PT-1", "2026-07-02", dr("111", 9_000_000), cr("411", 9_000_000))
    book.entry("PC-1", "2026-07-31", dr("642", 4_000_000), cr("111", 4_000_000))
    book.add("bills", document="HD-1", party="NCC", date="2026-07-09", net=500_000, total=500_000)
    lock(book)
    book.entry("PC-2", "2026-08-03", dr("642", 1_000_000), cr("111", 1_000_000))


@fault("voucher_changed_after_lock", 1, "PC-1")
def expense_moved_to_another_account(book: Book) -> Iterator[None]:
    _locked_july(book)
    yield
    book.rows("journal", entry="PC-1")[0]["account"] = "152"


@fault("voucher_changed_after_lock", 1, "PC-1")
def expense_pushed_into_august(book: Book) -> Iterator[None]:
    _locked_july(book)
    yield
    for line in book.rows("journal", entry="PC-1"):
        line["date"] = "2026-08-01"


@fault("voucher_added_after_lock", 1, "PC-3")
def late_expense_dated_back(book: Book) -> Iterator[None]:
    _locked_july(book)
    yield
    book.entry("PC-3", "2026-07-31", dr("642", 700_000), cr("111", 700_000))


@fault("voucher_deleted_after_lock", 1, "PC-1")
def expense_deleted(book: Book) -> Iterator[None]:
    _locked_july(book)
    yield
    book.remove("journal", entry="PC-1")


@fault("record_changed_after_lock", 1, "HD-1")
def bill_keyed_again(book: Book) -> Iterator[None]:
    _locked_july(book)
    yield
    book.tables["bills"][0].update(net=550_000, total=550_000)
