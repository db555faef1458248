"""Credit and debit notes. Each adjusts D1: 200 shirts at 50,000, with 10% VAT."""

from collections.abc import Iterator

from evals.books import Book
from evals.fault_matrix.matrix import balance, fault
from evals.stories.adjustments import Notes
from evals.stories.basics import august, july


@fault("ADJ-ORPHAN", 1_100_000, "CN-1")
def another_suppliers_bill_cited(book: Book) -> Iterator[None]:
    purchases = Notes(book, buying=True)
    purchases.goods("D2", july(3), party="BAMBOO")
    note = purchases.returned("CN-1", july(10), 20)
    yield
    note["original"] = "D2"


# 200 at 48,000 is 9,600,000, on a line of 400,000.
@fault("ADJ-QTYPRICE", 9_200_000, "CN-1")
def new_price_keyed_as_the_change(book: Book) -> Iterator[None]:
    Notes(book, buying=False).repriced("CN-1", july(10), 200, by=2_000)
    yield
    book.rows("note_lines")[0]["price"] = 48_000


@fault("ADJ-STOCK-LEG", 1, "CN-2")
def return_never_reached_the_warehouse(book: Book) -> Iterator[None]:
    sales = Notes(book, buying=False)
    sales.returned("CN-1", july(10), 20)
    sales.returned("CN-2", july(12), 5)
    yield
    book.remove("stock_moves", document="CN-2")


@fault("ADJ-QTY-CEILING", 1, "CN-2")
def one_return_credited_twice(book: Book) -> Iterator[None]:
    sales = Notes(book, buying=False)
    sales.returned("CN-1", july(10), 120)
    yield
    sales.returned("CN-2", july(24), 120)


@fault("ADJ-RATE-MATCH", 20_000, "CN-1")
def standard_rate_on_a_reduced_rate_sale(book: Book) -> Iterator[None]:
    sales = Notes(book, buying=False)
    sales.goods("D2", july(3), vat_rate=8)
    note = sales.returned("CN-1", july(10), 20, original="D2", vat_rate=8)
    yield
    note.update(vat_rate=10, vat=100_000, total=1_100_000)


@fault("ADJ-OUTSTANDING", 1_100_000, "CN-1")
def bill_paid_in_full_despite_its_credit(book: Book) -> Iterator[None]:
    purchases = Notes(book, buying=True)
    purchases.returned("CN-1", july(10), 20)
    purchases.settle("P1", july(20), 9_900_000, {"D1": 9_900_000})
    yield
    purchases.settle("P2", july(27), 1_100_000, {"D1": 1_100_000})


@fault("ADJ-BASIS", 1, "CN-1")
def discount_agreed_by_phone(book: Book) -> Iterator[None]:
    note = Notes(book, buying=False).lump_sum("CN-1", july(10), 700_000)
    yield
    note["basis"] = None


# 110 shirts with VAT are 6,050,000, and the manager's limit is 5,500,000.
@fault("ADJ-AUTHORITY", 1, "CN-1")
def limit_read_as_before_vat(book: Book) -> Iterator[None]:
    note = Notes(book, buying=False).returned("CN-1", july(10), 110)
    yield
    note["approved_by"] = "Manager"


@fault("ADJ-GL-TIE", 2_200_000, "CN-1")
def credit_posted_as_a_purchase(book: Book) -> Iterator[None]:
    purchases = Notes(book, buying=True)
    purchases.returned("CN-1", july(10), 20)
    yield
    book.remove("journal", entry="V-CN-1")
    purchases.post("CN-1", july(10), 1_000_000, 100_000)


@balance("ADJ-NET-AP", -880_000)
def a_return_and_a_price_rise(book: Book) -> None:
    purchases = Notes(book, buying=True)
    purchases.returned("CN-1", july(10), 20)
    purchases.repriced("DN-1", july(15), 200, by=1_000, kind="debit")
    purchases.returned("CN-2", august(3), 10)


@balance("ADJ-NET-AR", -550_000)
def a_discount_cancelled_next_month(book: Book) -> None:
    sales = Notes(book, buying=False)
    sales.lump_sum("CN-1", july(10), 500_000)
    sales.cancel("CN-1", august(4))
