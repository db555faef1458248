"""The bank account against its statement."""

from collections.abc import Iterator

from evals.books import Book
from evals.fault_matrix.matrix import fault
from evals.stories.bank import Bank
from evals.stories.basics import august, july


def banked(book: Book, paying: bool) -> Bank:
    """Two items that clear at once, and one in transit at the month end."""
    bank = Bank(book, paying)
    bank.booked("V1", july(6), 12_000_000)
    bank.shown(july(6), 12_000_000, "FT-1")
    bank.booked("V2", july(14), 7_400_000)
    bank.shown(july(14), 7_400_000, "FT-2")
    bank.cleared("V3", july(31), 3_000_000, on=august(3))
    bank.statement()
    return bank


@fault("RAIL-AP", 7_400_000, "V4", instance="BANK")
def payment_booked_twice(book: Book) -> Iterator[None]:
    bank = banked(book, paying=True)
    yield
    bank.booked("V4", july(22), 7_400_000)


@fault("RAIL-AR", 7_400_000, "FT-2", instance="BANK")
def receipt_never_booked(book: Book) -> Iterator[None]:
    banked(book, paying=False)
    yield
    book.remove("journal", entry="V2")


@fault("BANK-GL-TIE", 2_700_000, "V2")
def digits_transposed_in_a_payment(book: Book) -> Iterator[None]:
    bank = banked(book, paying=True)
    yield
    book.remove("journal", entry="V2")
    bank.booked("V2", july(14), 4_700_000)


@fault("STATEMENT-FOOT", 12_000_000, "FT-2")
def first_page_left_out_of_the_export(book: Book) -> Iterator[None]:
    banked(book, paying=True)
    yield
    book.remove("bank_lines", reference="FT-1")
