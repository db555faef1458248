"""Group, currency and equity."""

from collections.abc import Iterator

from evals.books import Book, cr, dr
from evals.fault_matrix.matrix import balance, fault
from evals.stories import group


@fault("IC-MIRROR", 15_000_000, "SISTER")
def transfer_that_only_they_posted(book: Book) -> Iterator[None]:
    group.sister(book)
    group.lend(book, "UNC-1", "2026-07-05", 40_000_000)
    group.lend(book, "UNC-2", "2026-07-30", 15_000_000)
    group.confirm(book, "2026-07-31", 55_000_000)
    yield
    book.remove("journal", entry="UNC-2")


@fault("IC-CATALOG", 1, "UNC-2")
def loan_to_an_outsider(book: Book) -> Iterator[None]:
    group.sister(book)
    group.lend(book, "UNC-1", "2026-07-05", 40_000_000)
    yield
    group.lend(book, "UNC-2", "2026-07-06", 9_000_000, party="NEIGHBOUR")


@fault("FX-REVAL", 2_000_000, "131 BUYER USD")
def revaluation_forgotten(book: Book) -> Iterator[None]:
    book.settings["fx_revaluation"] = "monthly"
    group.export(book, "XK-1", "2026-07-05", 10_000, 26_000)
    group.closing_rate(book, "2026-07-31", 26_200)
    group.revalue(book, "DG-7", "2026-07-31", "131", 2_000_000, party="BUYER")
    yield
    book.remove("journal", entry="DG-7")


@fault("FX-SETTLED", 3_000_000, "XK-1")
def relieved_at_the_rate_of_the_day(book: Book) -> Iterator[None]:
    group.export(book, "XK-1", "2026-07-05", 10_000, 26_000)
    group.export(book, "XK-2", "2026-07-06", 5_000, 26_100)
    group.receive(book, "BC-1", "2026-07-20", 10_000, 26_300, relieved_at=26_000, settles="XK-1")
    yield
    book.remove("journal", entry="BC-1", account="515")
    book.rows("journal", entry="BC-1", account="131")[0]["credit"] = 263_000_000


@fault("DIVIDEND-PIT", 3_000_000, "UNC-1")
def individual_paid_in_full(book: Book) -> Iterator[None]:
    group.profitable_year(book)
    declared = group.declare(book, "NQ-1", "2026-07-01", "AN", "individual", 60_000_000)
    paid = group.pay_dividend(book, "UNC-1", "2026-07-20", declared, 3_000_000)
    yield
    paid["tax"] = 0
    book.remove("journal", entry="UNC-1", account="3335")
    book.rows("journal", entry="UNC-1", account="112")[0]["credit"] = 60_000_000


@fault("RETAINED-ROLL", 8_000_000, "PC-9")
def fine_charged_to_retained_earnings(book: Book) -> Iterator[None]:
    group.profitable_year(book)
    group.declare(book, "NQ-1", "2026-07-01", "AN", "individual", 60_000_000)
    yield
    book.entry("PC-9", "2026-07-15", dr("421", 8_000_000), cr("112", 8_000_000))


@balance("IC-OUTSTANDING", 28_000_000)
def a_loan_less_a_purchase(book: Book) -> None:
    group.sister(book)
    group.lend(book, "UNC-1", "2026-07-05", 40_000_000)
    book.entry("MH-1", "2026-07-09", dr("152", 12_000_000), cr("331", 12_000_000), party="SISTER")


@balance("FX-RESERVE", 2_000_000)
def june_reversed_and_july_standing(book: Book) -> None:
    group.export(book, "XK-1", "2026-06-05", 10_000, 26_000)
    group.revalue(book, "DG-6", "2026-06-30", "131", 500_000, party="BUYER")
    group.revalue(book, "DAO-6", "2026-07-01", "131", -500_000, party="BUYER")
    group.revalue(book, "DG-7", "2026-07-31", "131", 2_000_000, party="BUYER")
