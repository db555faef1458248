"""Borrowing and factoring, each step written to the journal and to its table."""

from evals.books import Book, Row, cr, dr

MILLION = 1_000_000
TABLES = ("facilities", "loan_movements", "factoring", "personal_outlays")
TRADE = ("bills", "invoices", "payments", "receipts", "allocations")


def facility(
    book: Book, code: str, kind: str = "loan", party: str = "BANK", **terms: object
) -> Row:
    book.account("341", "liability", "loans")
    book.account("335", "liability", "interest_payable")
    book.account("635", "expense", "interest_expense")
    book.account("138", "asset")
    book.keep(*TABLES, *TRADE)
    row = {"facility": code, "party": party, "kind": kind, "starts_on": "2026-01-01", **terms}
    return book.add("facilities", **row)


def movement(book: Book, document: str, date: str, code: str, kind: str, amount: object) -> Row:
    row = {"document": document, "facility": code, "date": date, "kind": kind, "amount": amount}
    return book.add("loan_movements", **row)


def draw(book: Book, document: str, date: str, code: str, amount: int) -> Row:
    _post(book, document, date, code, dr("112", amount), cr("341", amount))
    return movement(book, document, date, code, "draw", amount)


def repay(book: Book, document: str, date: str, code: str, amount: int) -> Row:
    _post(book, document, date, code, dr("341", amount), cr("112", amount))
    return movement(book, document, date, code, "repayment", amount)


def accrue(book: Book, entry: str, date: str, code: str, amount: int) -> None:
    lines = dr("635", amount), cr("335", amount)
    book.entry(entry, date, *lines, party=_lender(book, code), document=code)


def pay_interest(book: Book, document: str, date: str, code: str, amount: int) -> Row:
    _post(book, document, date, code, dr("335", amount), cr("112", amount))
    return movement(book, document, date, code, "interest_paid", amount)


def term_loan(book: Book) -> None:
    """365 million at 10% costs 100,000 a day: 2,100,000 in June and 2,700,000 in July."""
    facility(book, "TERM", interest_rate=10, credit_limit=400 * MILLION, ends_on="2026-12-31")
    draw(book, "KU-1", "2026-06-10", "TERM", 365 * MILLION)
    accrue(book, "LV-6", "2026-06-30", "TERM", 2_100_000)
    pay_interest(book, "TL-6", "2026-07-05", "TERM", 2_100_000)
    repay(book, "TN-1", "2026-07-12", "TERM", 73 * MILLION)
    accrue(book, "LV-7", "2026-07-31", "TERM", 11 * 100_000 + 20 * 80_000)


def invoice(book: Book, document: str, amount: int, party: str = "KH") -> Row:
    named = {"document": document, "party": party}
    book.entry(f"J-{document}", "2026-07-01", dr("131", amount), cr("511", amount), **named)
    return book.add("invoices", date="2026-07-01", net=amount, total=amount, **named)


def assign(book: Book, document: str, code: str, sold: str, treatment: str, amount: int) -> Row:
    """The factor pays 80% at once, and charges 2%."""
    advance, fee = amount * 80 // 100, amount * 2 // 100
    split = {"advance": advance, "fee": fee, "holdback": amount - advance - fee}
    row = {"document": document, "facility": code, "invoice": sold, "treatment": treatment}
    return book.add("factoring", date="2026-07-10", amount=amount, **row, **split)


def sell(book: Book, document: str, code: str, sold: str) -> Row:
    [original] = book.rows("invoices", document=sold)
    row = assign(book, document, code, sold, "sale", original["total"])
    proceeds = dr("112", row["advance"]), dr("635", row["fee"]), dr("138", row["holdback"])
    relief = cr("131", row["amount"], party=original["party"])
    _post(book, document, row["date"], code, *proceeds, relief)
    return row


def pledge(book: Book, document: str, code: str, pledged: str) -> Row:
    [original] = book.rows("invoices", document=pledged)
    row = assign(book, document, code, pledged, "loan", original["total"])
    draw(book, document, row["date"], code, row["advance"])
    return row


def collect(book: Book, document: str, date: str, code: str, paid: str, amount: int) -> None:
    [original] = book.rows("invoices", document=paid)
    _post(book, document, date, code, dr("341", amount), cr("131", amount, party=original["party"]))
    movement(book, document, date, code, "repayment", amount)["invoice"] = paid


def outlay(book: Book, document: str, code: str, amount: int, bill: Row | None = None) -> Row:
    cost = dr("331", amount, party=bill["party"]) if bill else dr("642", amount)
    _post(book, document, "2026-07-15", code, cost, cr("341", amount))
    movement(book, document, "2026-07-15", code, "draw", amount)
    row = {"document": document, "party": _lender(book, code), "bill": bill and bill["document"]}
    return book.add("personal_outlays", date="2026-07-15", amount=amount, **row)


def factoring(book: Book) -> None:
    """HD-1 is sold outright. HD-2 is pledged, and its customer has paid the factor 30 million."""
    facility(book, "SOLD", "factoring_non_recourse", "FACTOR")
    facility(book, "PLEDGED", "factoring_recourse", "FACTOR")
    invoice(book, "HD-1", 50 * MILLION)
    invoice(book, "HD-2", 100 * MILLION)
    sell(book, "BTT-1", "SOLD", "HD-1")
    pledge(book, "BTT-2", "PLEDGED", "HD-2")
    collect(book, "THU-1", "2026-07-25", "PLEDGED", "HD-2", 30 * MILLION)


def _lender(book: Book, code: str) -> object:
    return book.rows("facilities", facility=code)[0]["party"]


def _post(book: Book, document: str, date: str, code: str, *lines: Row) -> None:
    book.entry(f"J-{document}", date, *lines, party=_lender(book, code), document=document)
