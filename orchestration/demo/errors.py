"""Mistakes that a bookkeeper really makes, planted in July of a clean book.

One that moves an expense moves the closing entries with it, so each break has one cause.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from random import Random

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.accounts import MAIN_BANK
from orchestration.demo.core.bank import FEE, bank_reference
from orchestration.demo.core.book import Book, Row, day_of, dong, new_row
from orchestration.demo.core.money import share
from orchestration.demo.core.timeline import AUGUST, JULY, after
from orchestration.demo.finance.borrowing import NEW_RATE, OLD_RATE, TERM_LOAN
from orchestration.demo.finance.treasury import FEE_MEMO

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
    mistakes: tuple[Callable[[Book, Random], Planted], ...]
    mistakes = (_transposed_bill, _manual_credit, _unbooked_fee, _vat_on_cash, _wrong_customer)
    mistakes += (_unposted_receipt, _missed_raise, _interest_at_old_rate)
    planted = [mistake(book, rng) for mistake in mistakes]
    # The trial balance comes from the same software as the journal, mistakes included.
    book.state_balances()
    return planted


def _in_july(book: Book, table: str) -> Iterator[Row]:
    return (row for row in book.tables[table] if JULY <= day_of(row) < AUGUST)


def _lines_by_account(book: Book, document: object) -> dict[object, Row]:
    return {row["account"]: row for row in book.tables["journal"] if row["document"] == document}


def _outsiders(book: Book, table: str) -> set[str]:
    """Parties in dong and outside the group, whose balances no second check compares."""
    parties = {str(row["party"]) for row in book.tables[table] if not row["currency"]}
    return parties - {str(row["party"]) for row in book.tables["group_members"]}


def _shift(line: Row, debit: int) -> None:
    amount = dong(line, "debit") - dong(line, "credit") + debit
    line["debit"], line["credit"] = (amount, None) if amount > 0 else (None, -amount)


def _close_again(book: Book, expense: object, more: int) -> None:
    """Carry a change in July's expense through the closing entries."""
    july = list(_in_july(book, "journal"))
    *_, costs, result = (line for line in july if line["account"] == gl.RESULT)
    for cleared, account, debit in ((costs, expense, -more), (result, gl.PROFIT, more)):
        voucher = (line for line in july if line["entry"] == cleared["entry"])
        _shift(next(line for line in voucher if line["account"] == account), debit)
        _shift(cleared, -debit)


def _transpositions(amount: int) -> list[int]:
    digits = str(amount)
    swapped = (digits[:i] + digits[i + 1] + digits[i] + digits[i + 2 :] for i in range(3))
    return [int(other) for other in swapped if other != digits and other[0] != "0"]


def _transposed_bill(book: Book, rng: Random) -> Planted:
    outsiders = _outsiders(book, "bills")
    bills = (row for row in _in_july(book, "bills") if row["party"] in outsiders)
    documents = {row["document"] for row in bills if row["kind"] == "services"}
    cost = rng.choice(
        [
            line
            for line in _in_july(book, "journal")
            if line["document"] in documents
            and line["account"] in (gl.SELLING, gl.ADMIN)
            and _transpositions(dong(line, "debit"))
        ]
    )
    right = dong(cost, "debit")
    wrong = rng.choice(_transpositions(right))
    _shift(cost, wrong - right)
    _shift(_lines_by_account(book, cost["document"])[gl.PAYABLES], right - wrong)
    _close_again(book, cost["account"], wrong - right)
    return Planted(
        str(cost["document"]),
        "AP-CONTROL",
        Decimal(abs(wrong - right)),
        str(cost["entry"]),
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
        new_row("journal", account=gl.ADMIN, debit=amount, **shared),
        new_row("journal", account=gl.PAYABLES, credit=amount, party=party, **shared),
    ]
    _close_again(book, gl.ADMIN, amount)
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
    cost = _lines_by_account(book, bill["document"])[gl.ADMIN]
    cost["debit"] = dong(cost, "debit") - vat
    journal.insert(journal.index(cost) + 1, cost | {"account": gl.INPUT_VAT, "debit": vat})
    _close_again(book, gl.ADMIN, -vat)
    description = f"A bill for {dong(bill, 'total'):,} was paid in cash, and its VAT still claimed."
    return Planted(
        str(bill["document"]), "VAT-CASH-5M", Decimal(vat), str(cost["entry"]), description
    )


def _wrong_customer(book: Book, rng: Random) -> Planted:
    customers = _outsiders(book, "invoices")
    receipts = [
        row
        for row in _in_july(book, "receipts")
        if row["kind"] == "trade" and row["party"] in customers
    ]
    receipt = rng.choice(receipts)
    line = _lines_by_account(book, receipt["document"])[gl.RECEIVABLES]
    line["party"] = rng.choice(sorted(customers - {str(receipt["party"])}))
    return Planted(
        str(receipt["document"]),
        "PARTY-CONTROL",
        Decimal(dong(receipt, "amount")),
        str(line["entry"]),
        f"A receipt from customer {receipt['party']} was posted to {line['party']}.",
    )


def _unposted_receipt(book: Book, rng: Random) -> Planted:
    billed = {row["goods_receipt"] for row in _in_july(book, "bill_lines")}
    unbilled = {row["document"] for row in _in_july(book, "goods_receipts")} - billed
    fabric = [
        line
        for line in _in_july(book, "journal")
        if line["document"] in unbilled and line["account"] == gl.FABRIC
    ]
    line = min(fabric, key=lambda line: dong(line, "debit"))
    book.tables["journal"] = [
        row for row in book.tables["journal"] if row["entry"] != line["entry"]
    ]
    description = "The warehouse took in fabric, and the receipt never reached the journal."
    value = Decimal(dong(line, "debit"))
    return Planted(str(line["document"]), "INVENTORY-GL-TIE", value, None, description)


def _missed_raise(book: Book, rng: Random) -> Planted:
    contracts = book.tables["contracts"]
    paid_in_may = {row["employee"] for row in book.tables["payslips"] if day_of(row).month == 5}
    old = rng.choice(
        [
            row
            for row in contracts
            if row["employee"] in paid_in_may and not row["ends_on"] and row["starts_on"] != JULY
        ]
    )
    rise = rng.randint(4, 9) * 100_000
    contracts.append(old | {"starts_on": JULY, "base_wage": dong(old, "base_wage") + rise})
    old["ends_on"] = after(JULY, -1)
    description = f"{old['employee']} has a raise from July, and was paid the old wage."
    return Planted(str(old["employee"]), "CONTRACT-ASOF", Decimal(rise), None, description)


def _interest_at_old_rate(book: Book, rng: Random) -> Planted:
    expense, accrual = (line for line in _in_july(book, "journal") if line["document"] == TERM_LOAN)
    signs = {"opening": 1, "draw": 1, "repayment": -1}
    dong_days = sum(
        signs.get(str(row["kind"]), 0)
        * dong(row, "amount")
        * (AUGUST - max(day_of(row), JULY)).days
        for row in book.tables["loan_movements"]
        if row["facility"] == TERM_LOAN and day_of(row) < AUGUST
    )
    short = dong(expense, "debit") - share(dong_days, OLD_RATE, 10_000 * 365)
    _shift(expense, -short)
    _shift(accrual, short)
    _close_again(book, gl.INTEREST, -short)
    description = (
        f"July's interest was accrued at {OLD_RATE / 100}%, after a rise to {NEW_RATE / 100}%."
    )
    return Planted(
        TERM_LOAN, "INTEREST-ACCRUAL", Decimal(short), str(accrual["entry"]), description
    )
