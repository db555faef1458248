"""Loans and factoring."""

from collections.abc import Iterator

from evals.books import Book
from evals.fault_matrix.matrix import balance, fault
from evals.stories.loans import MILLION, accrue, draw, facility, factoring, outlay, term_loan


@fault("FACILITY-BAL", 2_100_000, "TL-6", instance="TERM")
def interest_posted_as_principal(book: Book) -> Iterator[None]:
    term_loan(book)
    yield
    book.rows("journal", entry="J-TL-6", account="335")[0]["account"] = "341"


@fault("HEADROOM", 65 * MILLION, "KU-2", instance="TERM")
def drawn_the_day_before_the_repayment(book: Book) -> Iterator[None]:
    term_loan(book)
    second = draw(book, "KU-2", "2026-07-12", "TERM", 100 * MILLION)
    yield
    second["date"] = "2026-07-11"


@fault("FACTOR-FLAG", 100 * MILLION, "BTT-2", instance="PLEDGED")
def pledged_invoice_booked_as_sold(book: Book) -> Iterator[None]:
    factoring(book)
    yield
    book.rows("factoring", document="BTT-2")[0]["treatment"] = "sale"


@fault("NONRECOURSE-NODEBT", 100 * MILLION, "BTT-1")
def sale_credited_to_loans(book: Book) -> Iterator[None]:
    """Both the receivable and the debt are overstated by 50 million."""
    factoring(book)
    yield
    book.rows("journal", entry="J-BTT-1", account="131")[0].update(account="341", party="FACTOR")


@fault("INTEREST-OVERPAID", 16_200_000, "TL-6")
def interest_keyed_with_an_extra_zero(book: Book) -> Iterator[None]:
    term_loan(book)
    yield
    book.rows("loan_movements", document="TL-6")[0]["amount"] = 21 * MILLION


@fault("INTEREST-ACCRUAL", 160_000, "TERM")
def accrued_at_the_old_rate(book: Book) -> Iterator[None]:
    """Two points more on 292 million, for ten days."""
    term_loan(book)
    book.add("loan_rates", facility="TERM", date="2026-07-22", interest_rate=12)
    accrue(book, "LV-7B", "2026-07-31", "TERM", 160_000)
    yield
    book.remove("journal", entry="LV-7B")


@fault("FLOAT-FACILITY-TIE", 4 * MILLION, "CHI-2")
def claim_left_off_the_facility(book: Book) -> Iterator[None]:
    facility(book, "OWNER", "personal", "DIRECTOR")
    outlay(book, "CHI-1", "OWNER", 3 * MILLION)
    outlay(book, "CHI-2", "OWNER", 4 * MILLION)
    yield
    book.remove("loan_movements", document="CHI-2")


@fault("LOAN-CATALOG", 1, "KU-1")
def renewal_not_entered(book: Book) -> Iterator[None]:
    term_loan(book)
    yield
    book.rows("facilities")[0]["ends_on"] = "2026-05-31"


@fault("LOAN-CATALOG", 1, "TERM")
def day_count_mis_keyed(book: Book) -> Iterator[None]:
    term_loan(book)
    yield
    book.rows("facilities")[0]["day_count"] = 356


@balance("FACILITY-OWED", 294_700_000, instance="TERM")
def principal_and_a_month_of_interest(book: Book) -> None:
    term_loan(book)


@balance("FACTOR-RECOURSE", 70 * MILLION, instance="PLEDGED")
def pledged_and_partly_collected(book: Book) -> None:
    factoring(book)


@balance("FACTOR-DERECOG", 50 * MILLION, instance="SOLD")
def one_invoice_sold(book: Book) -> None:
    factoring(book)
