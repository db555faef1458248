"""Payables, receivables, allocations and staff floats."""

from collections.abc import Iterator

from evals.books import Book, cr, dr
from evals.fault_matrix.matrix import balance, fault
from evals.stories.basics import august, july
from evals.stories.trade import Trade


def traded(book: Book, buying: bool) -> Trade:
    """D1 for 11,000,000, of which S1 settles 4,000,000, and D2 for 5,500,000."""
    trade = Trade(book, buying)
    trade.document("D1", july(2), 10_000_000)
    trade.document("D2", july(6), 5_000_000)
    trade.settle("S1", july(20), 4_000_000, {"D1": 4_000_000})
    return trade


def floated(book: Book) -> None:
    """AN takes 5,000,000 and spends 3,200,000."""
    for document, day, kind, amount, debited, credited in (
        ("TU-1", 3, "issued", 5_000_000, "141", "111"),
        ("HU-1", 17, "spent", 3_200_000, "642", "141"),
    ):
        cited = {"document": document, "party": "AN"}
        book.add("floats", date=july(day), kind=kind, amount=amount, **cited)
        book.entry(f"V-{document}", july(day), dr(debited, amount), cr(credited, amount), **cited)


@fault("AP-CONTROL", 8_900_000, "PKT-1")
def accrual_straight_to_payables(book: Book) -> Iterator[None]:
    traded(book, buying=True)
    yield
    book.entry("PKT-1", july(29), dr("642", 8_900_000), cr("331", 8_900_000), party="LOTUS")


@fault("AR-CONTROL", 5_500_000, "D2")
def invoice_never_posted(book: Book) -> Iterator[None]:
    traded(book, buying=False)
    yield
    book.remove("journal", entry="V-D2")


# One supplier is 5,500,000 short, and the other as much over.
@fault("PARTY-CONTROL", 11_000_000, "D2")
def bill_posted_to_the_wrong_supplier(book: Book) -> Iterator[None]:
    traded(book, buying=True)
    Trade(book, buying=False)
    yield
    for line in book.rows("journal", entry="V-D2"):
        line["party"] = "BAMBOO"


@fault("PAYMENT-CROSSFOOT", 4_000_000, "S1")
def transfer_posted_from_the_till(book: Book) -> Iterator[None]:
    traded(book, buying=True)
    yield
    book.rows("journal", entry="V-S1", account="112")[0]["account"] = "111"


@fault("RECEIPT-CROSSFOOT", 3_600_000, "S1")
def receipt_posted_a_zero_short(book: Book) -> Iterator[None]:
    sales = traded(book, buying=False)
    yield
    book.remove("journal", entry="V-S1")
    sales.post_settlement("S1", july(20), 400_000)


@fault("RAIL-CATALOG", 4_000_000, "S1")
def payment_on_a_closed_account(book: Book) -> Iterator[None]:
    traded(book, buying=True)
    book.add("rails", rail="OLD", kind="bank", account="112", closed_on="2026-03-31")
    yield
    book.rows("payments", document="S1")[0]["rail"] = "OLD"


@fault("ALLOC-ORPHAN", 4_000_000, "S1")
def invoice_number_mistyped(book: Book) -> Iterator[None]:
    traded(book, buying=False)
    yield
    book.rows("allocations", settlement="S1")[0]["document"] = "D11"


@fault("OVER-SETTLED", 4_000_000, "D1")
def part_payment_forgotten(book: Book) -> Iterator[None]:
    purchases = traded(book, buying=True)
    yield
    purchases.settle("S2", july(28), 11_000_000, {"D1": 11_000_000})


@fault("DUPLICATE-BILL", 5_500_000, "D3")
def paper_copy_keyed_with_leading_zeros(book: Book) -> Iterator[None]:
    purchases = traded(book, buying=True)
    yield
    purchases.document("D3", july(6), 5_000_000, number="0000002")


@fault("FLOAT-GL-TIE", 3_200_000, "HU-1")
def expense_claim_never_posted(book: Book) -> Iterator[None]:
    floated(book)
    yield
    book.remove("journal", entry="V-HU-1")


@balance("FLOAT-HELD", 1_800_000)
def a_float_partly_spent(book: Book) -> None:
    floated(book)


@balance("AP-OUTSTANDING", 12_500_000)
def bills_paid_next_month(book: Book) -> None:
    traded(book, buying=True).settle("S2", august(4), 5_500_000, {"D2": 5_500_000})


@balance("AR-OUTSTANDING", 11_400_000)
def invoices_less_a_receipt_and_a_credit(book: Book) -> None:
    traded(book, buying=False).credit_note("CN-1", july(22), 1_000_000, "D2")
