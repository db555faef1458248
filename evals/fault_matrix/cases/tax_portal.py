"""The tax portal's list against a journal alone."""

from collections.abc import Iterator

from evals.books import Book
from evals.fault_matrix.matrix import fault
from evals.stories.basics import august, july
from evals.stories.portal import Portal


def two_invoices(book: Book, buying: bool = True) -> Portal:
    """V11 books invoice 11 for 10,000,000, and V12 invoice 12 for 5,400,000, both before VAT."""
    portal = Portal(book, buying)
    portal.invoice(11, july(2), 10_000_000)
    portal.invoice(12, july(28), 5_400_000)
    book.remove("journal", entry="JV-0")
    return portal


def book_again(portal: Portal, number: str, date: str, net: int, vat: int) -> None:
    portal.book.remove("journal", entry="V12")
    portal.books("V12", number, date, net, vat=vat)


@fault("portal_invoice_not_booked", 1, "12")
def invoice_never_reached_the_accountant(book: Book) -> Iterator[None]:
    two_invoices(book)
    yield
    book.remove("journal", entry="V12")


@fault("portal_booking_not_listed", 1, "V13")
def vat_claimed_on_a_draft(book: Book) -> Iterator[None]:
    portal = two_invoices(book)
    yield
    portal.books("V13", "0000013", july(29), 7_000_000)


@fault("portal_sale_not_invoiced", 1, "V13")
def export_shipped_with_no_invoice(book: Book) -> Iterator[None]:
    portal = two_invoices(book, buying=False)
    yield
    portal.books("V13", None, july(29), 7_000_000, vat=0)


@fault("portal_amount_differs", 1, "V12")
def digits_transposed(book: Book) -> Iterator[None]:
    portal = two_invoices(book)
    yield
    book_again(portal, "12", july(28), 4_500_000, 450_000)


@fault("portal_vat_partly_claimed", 1, "V12")
def total_split_at_the_reduced_rate(book: Book) -> Iterator[None]:
    portal = two_invoices(book)
    yield
    book_again(portal, "12", july(28), 5_500_000, 440_000)


@fault("portal_details_differ", 1, "V12")
def invoice_number_transposed(book: Book) -> Iterator[None]:
    portal = two_invoices(book)
    yield
    book_again(portal, "21", july(28), 5_400_000, 540_000)


@fault("portal_period_differs", 1, "V12")
def sale_booked_when_it_was_paid(book: Book) -> Iterator[None]:
    portal = two_invoices(book, buying=False)
    yield
    book_again(portal, "12", august(4), 5_400_000, 540_000)


@fault("portal_booked_in_another_month", 1, "V12")
def bill_arrived_after_the_month_end(book: Book) -> Iterator[None]:
    portal = two_invoices(book)
    yield
    book_again(portal, "12", august(4), 5_400_000, 540_000)


@fault("portal_void_still_booked", 1, "V12")
def supplier_replaced_its_invoice(book: Book) -> Iterator[None]:
    portal = two_invoices(book)
    yield
    book.rows("portal_invoices", number=12)[0]["status"] = "replaced"
    portal.invoice(13, july(30), 5_000_000)["status"] = "replacement"
