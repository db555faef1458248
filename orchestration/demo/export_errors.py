"""One mistake in each of the four raw exports."""

from decimal import Decimal
from typing import cast

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.accounts import MAIN_BANK
from orchestration.demo.core.book import Book, Row, day_of, dong
from orchestration.demo.core.timeline import JULY
from orchestration.demo.errors import Planted
from orchestration.demo.exports import PORTAL, STATEMENTS, TRIAL_BALANCE, Exports, exports_of

_SLIP = 900_000


def exports_with_errors(book: Book) -> tuple[Exports, list[Planted]]:
    """Changes a book from `simulate` in place, and says what is wrong with its exports."""
    planted = [_mis_keyed_payment(book)]
    exports = exports_of(book)
    planted += [_stale_balance(exports), _lost_line(exports), _unbooked_invoice(exports)]
    return exports, planted


def _mis_keyed_payment(book: Book) -> Planted:
    """The trial balance is printed from the same books, so only the bank can tell."""
    vouchers: dict[object, list[Row]] = {}
    for row in book.tables["journal"]:
        vouchers.setdefault(row["entry"], []).append(row)
    paid, bank = next(
        lines
        for lines in vouchers.values()
        if [row["account"] for row in lines] == [gl.PAYABLES, MAIN_BANK.account]
        and day_of(lines[0]) > JULY
    )
    paid["debit"] = bank["credit"] = dong(bank, "credit") + _SLIP
    voucher = str(bank["entry"])
    return Planted(voucher, "RAIL-AP", Decimal(_SLIP), voucher, "A payment is mis-keyed.")


def _stale_balance(exports: Exports) -> Planted:
    """It was printed before a deposit was moved out of staff advances."""
    [rows] = exports.files[TRIAL_BALANCE].values()
    for code, change in (("141", _SLIP), ("244", -_SLIP)):
        row = next(row for row in rows if row[0] == code)
        row[4], row[6] = (cast(int, row[column]) + change for column in (4, 6))
    what = "The trial balance was printed before the last correction."
    return Planted("141", "stated_balance", Decimal(_SLIP), None, what)


def _lost_line(exports: Exports) -> Planted:
    rows = exports.files[STATEMENTS][MAIN_BANK.name]
    lost = next(row for row in rows if row and str(row[0]).startswith("2026-07-1") and row[4])
    next_line = rows[rows.index(lost) - 1]  # the newest come first
    rows.remove(lost)
    what = "A row was deleted from the statement."
    return Planted(str(next_line[1]), "STATEMENT-FOOT", Decimal(cast(int, lost[4])), None, what)


def _unbooked_invoice(exports: Exports) -> Planted:
    [rows] = exports.files[PORTAL].values()
    last = next(row for row in reversed(rows) if row[-1] == "Hóa đơn mới")
    amounts = (12_340_000, 987_200, 13_327_200)
    rows.append([cast(int, rows[-1][0]) + 1, *last[1:3], "9041", *last[4:9], *amounts, *last[12:]])
    what = "A supplier's invoice never reached the accountant."
    return Planted("9041", "tax_portal", Decimal(amounts[-1]), None, what)
