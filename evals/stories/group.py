"""Sister companies, dollar balances and dividends."""

from decimal import Decimal

from evals.books import Book, Row, cr, dr

Amount = int | str


def sister(book: Book, party: str = "SISTER", **member: object) -> None:
    book.account("136", "asset", "intercompany")
    book.add("group_members", party=party, **member)


def lend(book: Book, entry: str, date: str, amount: int, party: str = "SISTER") -> None:
    book.entry(entry, date, dr("136", amount, party=party), cr("112", amount))


def confirm(book: Book, date: str, balance: int, party: str = "SISTER", **row: object) -> Row:
    return book.add("confirmations", party=party, date=date, balance=balance, **row)


def usd(amount: Amount) -> Row:
    return {"currency": "USD", "foreign_amount": amount}


def closing_rate(book: Book, date: str, rate: Amount, **row: object) -> Row:
    return book.add("exchange_rates", currency="USD", date=date, rate=rate, **row)


def export(
    book: Book, document: str, date: str, dollars: int, rate: Amount, party: str = "BUYER"
) -> None:
    book.keep("receipts", "allocations", "bills", "payments")
    value, named = dollars * Decimal(rate), {"document": document, "party": party}
    book.entry(document, date, dr("131", value, **usd(dollars)), cr("511", value), **named)
    book.add("invoices", date=date, net=dollars, total=dollars, currency="USD", rate=rate, **named)


def receive(
    book: Book,
    document: str,
    date: str,
    dollars: int,
    rate: Amount,
    *,
    relieved_at: Amount,
    settles: str | None,
    party: str = "BUYER",
) -> None:
    """The dollars are sold at once, so the bank holds none."""
    banked, relieved = dollars * Decimal(rate), dollars * Decimal(relieved_at)
    lines = [dr("112", banked), cr("131", relieved, **usd(dollars))]
    if banked != relieved:
        lines.append((cr if banked > relieved else dr)("515", abs(banked - relieved)))
    named = {"document": document, "party": party}
    book.entry(document, date, *lines, **named)
    book.add("receipts", date=date, amount=dollars, currency="USD", rate=rate, **named)
    if settles:
        book.add("allocations", settlement=document, document=settles, amount=dollars)


def revalue(book: Book, entry: str, date: str, account: str, gain: int, **line: object) -> None:
    up, down = (dr, cr) if gain > 0 else (cr, dr)
    book.entry(entry, date, up(account, abs(gain), **usd(0), **line), down("515", abs(gain)))


def declare(book: Book, document: str, date: str, party: str, holder: str, amount: int) -> Row:
    book.account("332", "liability", "dividends_payable")
    book.account("3335", "liability", "pit_payable")
    named = {"document": document, "party": party}
    book.entry(f"{document}-{party}", date, dr("421", amount), cr("332", amount), **named)
    return book.add("dividends", date=date, kind="declared", holder=holder, amount=amount, **named)


def pay_dividend(book: Book, document: str, date: str, declared: Row, tax: int) -> Row:
    amount = declared["amount"]
    lines = [dr("332", amount), cr("112", amount - tax), *([cr("3335", tax)] if tax else [])]
    book.entry(document, date, *lines, party=declared["party"], document=document)
    paid = {"document": document, "date": date, "kind": "paid", "tax": tax}
    return book.add("dividends", **{**declared, **paid})


def profitable_year(book: Book) -> None:
    """2025 earns 300 million and spends 100, and is closed."""
    book.keep("dividends")
    book.entry("PT-1", "2025-03-01", dr("112", 300_000_000), cr("511", 300_000_000))
    book.entry("PC-1", "2025-04-01", dr("642", 100_000_000), cr("112", 100_000_000))
    result = dr("511", 300_000_000), cr("642", 100_000_000), cr("911", 200_000_000)
    book.entry("KC-1", "2025-12-31", *result)
    book.entry("KC-2", "2025-12-31", dr("911", 200_000_000), cr("421", 200_000_000))
