"""One voucher that stands out in a routine book."""

from collections.abc import Iterator

from evals.books import Book
from evals.fault_matrix.matrix import fault
from evals.stories.basics import august, july
from evals.stories.risk import routine, voucher


@fault("risk_late_or_backdated", 1, "PKT-1")
def cost_booked_two_months_after_its_bill(book: Book) -> Iterator[None]:
    routine(book)
    yield
    voucher(book, "PKT-1", july(15), "642", "331", 7_654_000, document_date="2026-05-12")


@fault("risk_rare_account_pair", 1, "PKT-1")
def cash_paid_out_of_revenue(book: Book) -> Iterator[None]:
    routine(book)
    yield
    voucher(book, "PKT-1", july(15), "511", "112", 34_567_000)


@fault("risk_duplicate_payment", 1, "UNC-B")
def bill_paid_twice(book: Book) -> Iterator[None]:
    voucher(book, "MH-1", july(2), "152", "331", 7_654_000, party="LOTUS")
    voucher(book, "UNC-A", july(9), "331", "112", 7_654_000, party="LOTUS")
    yield
    voucher(book, "UNC-B", july(27), "331", "112", 7_654_000, party="LOTUS")


@fault("risk_round_amount", 1, "PKT-1")
def consultancy_for_a_round_sum(book: Book) -> Iterator[None]:
    routine(book)
    yield
    voucher(book, "PKT-1", july(15), "642", "112", 150_000_000)


@fault("risk_unusual_poster_or_day", 1, "PKT-1")
def voucher_keyed_by_the_administrator(book: Book) -> Iterator[None]:
    routine(book)
    yield
    voucher(book, "PKT-1", july(15), "642", "112", 7_654_000, posted_by="admin")


@fault("risk_reversed_after_period", 1, "PKT-1")
def sale_borrowed_from_next_month(book: Book) -> Iterator[None]:
    routine(book)
    voucher(book, "PKT-1", july(31), "131", "511", 87_654_000)
    yield
    voucher(book, "PKT-2", august(3), "511", "131", 87_654_000)


@fault("risk_large_swing", 1, "642")
def machine_charged_to_costs(book: Book) -> Iterator[None]:
    routine(book)
    yield
    voucher(book, "PKT-1", july(15), "642", "331", 876_543_000)
