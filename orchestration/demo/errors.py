"""Mistakes that a bookkeeper really makes, planted in July of a clean book.

None moves income or expense, so the closing entries stay right and each break has one cause.
"""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from random import Random

from orchestration.demo.bank import FEE, bank_reference
from orchestration.demo.book import Book, Row, day_of, dong, new_row
from orchestration.demo.chart import MAIN_BANK
from orchestration.demo.timeline import AUGUST, JULY
from orchestration.demo.treasury import FEE_MEMO

_MANUAL_MEMO = "Điều chỉnh công nợ theo biên bản đối chiếu"


@dataclass(frozen=True)
class Planted:
    ref: str  # the document; failing that the voucher; failing that the bank's reference
    check: str  # the code of the check that should name it, though others may break too
    amount: Decimal  # the size of the mistake, in dong
    voucher: str | None
    description: str


def plant_errors(book: Book) -> list[Planted]:
    """Change a book from `simulate` in place, and say what is now wrong with it."""
    if any(line["memo"] == _MANUAL_MEMO for line in book.tables["journal"]):
        raise ValueError("this book already has its errors planted")
    rng = Random(f"errors {book.seed}")
    mistakes = (_transposed_bill, _manual_credit, _unbooked_fee, _vat_on_cash, _wrong_customer)
    planted = [mistake(book, rng) for mistake in mistakes]
    # The trial balance comes from the same software as the journal, mistakes included.
    book.state_balances()
    return planted


def _in_july(book: Book, table: str) -> Iterator[Row]:
    return (row for row in book.tables[table] if JULY <= day_of(row) < AUGUST)


def _lines_by_account(book: Book, document: object) -> dict[object, Row]:
    return {row["account"]: row for row in book.tables["journal"] if row["document"] == document}


def _transpositions(amount: int) -> list[int]:
    digits = str(amount)
    swapped = (digits[:i] + digits[i + 1] + digits[i] + digits[i + 2 :] for i in range(3))
    return [int(other) for other in swapped if other != digits and other[0] != "0"]


def _transposed_bill(book: Book, rng: Random) -> Planted:
    cancelled = {row["document"] for row in book.tables["cancellations"]}
    materials = {row["document"] for row in _in_july(book, "bills") if row["kind"] == "materials"}
    documents = materials - cancelled
    stock = rng.choice(
        [
            line
            for line in _in_july(book, "journal")
            if line["document"] in documents
            and line["account"] == "152"
            and _transpositions(dong(line, "debit"))
        ]
    )
    right = dong(stock, "debit")
    wrong = rng.choice(_transpositions(right))
    payable = _lines_by_account(book, stock["document"])["331"]
    stock["debit"] = wrong
    payable["credit"] = dong(payable, "credit") + wrong - right
    return Planted(
        str(stock["document"]),
        "AP-CONTROL",
        Decimal(abs(wrong - right)),
        str(stock["entry"]),
        f"A bill for {right:,} before VAT was keyed into the journal as {wrong:,}.",
    )


def _manual_credit(book: Book, rng: Random) -> Planted:
    journal, day = book.tables["journal"], JULY.replace(day=29)
    # Keyed last and dated back, so it takes the series' next number.
    last = next(str(row["entry"]) for row in journal[::-1] if str(row["entry"]).startswith("PKT-"))
    voucher = f"PKT-{int(last.removeprefix('PKT-')) + 1:04d}"
    suppliers = [row["party"] for row in _in_july(book, "bills") if row["kind"] == "materials"]
    party = rng.choice(suppliers)
    amount = rng.randint(30, 90) * 100_000
    shared = {"entry": voucher, "date": day, "memo": _MANUAL_MEMO, "posted_by": "ketoan1"}
    at = bisect_right(journal, day, key=day_of)
    journal[at:at] = [
        new_row("journal", account="152", debit=amount, **shared),
        new_row("journal", account="331", credit=amount, party=party, **shared),
    ]
    description = f"A manual entry credits supplier {party} with no bill behind it."
    return Planted(voucher, "AP-CONTROL", Decimal(amount), voucher, description)


def _unbooked_fee(book: Book, rng: Random) -> Planted:
    # A Wednesday or a Saturday: no other fee falls on one, so there is one right line to name.
    day = JULY.replace(day=rng.choice((8, 11, 15, 18, 22)))
    lines, reference = book.tables["bank_lines"], bank_reference(day, 0)
    at = bisect_right(lines, day, key=day_of)
    previous = next(row for row in lines[at - 1 :: -1] if row["rail"] == MAIN_BANK.name)
    fee = {"date": day, "amount": -FEE, "reference": reference, "description": FEE_MEMO}
    lines.insert(at, previous | fee)
    for row in lines[at:]:
        if row["rail"] == MAIN_BANK.name:
            row["balance"] = dong(row, "balance") - FEE
    for row in book.tables["statements"]:
        if row["rail"] == MAIN_BANK.name and day_of(row) >= day:
            row["closing"] = dong(row, "closing") - FEE
            if row["from_date"] != JULY:
                row["opening"] = dong(row, "opening") - FEE
    description = f"A fee on the {MAIN_BANK.name} statement of {day} was never booked."
    return Planted(reference, "RAIL-AP", Decimal(FEE), None, description)


def _vat_on_cash(book: Book, rng: Random) -> Planted:
    bill = rng.choice([row for row in _in_july(book, "bills") if row["deductible_vat"] == 0])
    bill["deductible_vat"] = None
    vat, journal = dong(bill, "vat"), book.tables["journal"]
    cost = _lines_by_account(book, bill["document"])["153"]
    cost["debit"] = dong(cost, "debit") - vat
    journal.insert(journal.index(cost) + 1, cost | {"account": "1331", "debit": vat})
    description = f"A bill for {dong(bill, 'total'):,} was paid in cash, and its VAT still claimed."
    return Planted(
        str(bill["document"]), "VAT-CASH-5M", Decimal(vat), str(cost["entry"]), description
    )


def _wrong_customer(book: Book, rng: Random) -> Planted:
    receipts = [
        row for row in _in_july(book, "receipts") if row["kind"] == "trade" and not row["currency"]
    ]
    receipt = rng.choice(receipts)
    customers = {str(row["party"]) for row in book.tables["invoices"] if not row["currency"]}
    line = _lines_by_account(book, receipt["document"])["131"]
    line["party"] = rng.choice(sorted(customers - {str(receipt["party"])}))
    return Planted(
        str(receipt["document"]),
        "PARTY-CONTROL",
        Decimal(dong(receipt, "amount")),
        str(line["entry"]),
        f"A receipt from customer {receipt['party']} was posted to {line['party']}.",
    )
