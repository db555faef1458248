"""A dollar account reconciles from exports that give only dong."""

import pytest

from orchestration.close import reports
from orchestration.sweep import open_snapshot
from tests.support.exports import Source

BANK = ("RAIL-AP", "RAIL-AR", "BANK-GL-TIE")
DOLLARS = [(3, 12_000), (9, -7_500.5), (9, -20), (9, -2), (15, 3_000), (15, 3_000), (24, -900)]


def statement(number, currency, opening, lines):
    rows, balance = [], opening
    for n, (day, amount) in enumerate(lines):
        balance += amount
        sides = f"{max(-amount, 0)},{max(amount, 0)}"
        rows.append(f"{day:02}/07/2026,{currency}{n},Giao dich,{sides},{balance}\n")
    return (
        f"SAO KÊ TÀI KHOẢN\nSố tài khoản: {number}\nLoại tiền: {currency}\n"
        "Từ ngày 01/07/2026 đến ngày 10/08/2026\n"
        "Ngày giao dịch,Số bút toán,Diễn giải,Ghi nợ,Ghi có,Số dư\n" + "".join(rows)
    )


def faults(source, lines=DOLLARS, doubts=()):
    source.load(
        source.journal(7),
        source.trial_balance(7),
        statement("0011000222333", "USD", 20_000, lines),
        statement("0011000111222", "VND", 900_000_000, [(6, -5_000_000), (20, 8_000_000)]),
        amend=True,
    )
    sweep = source.book.sweep(*BANK)
    assert {doubt for one in sweep.results for doubt in one.doubts} == {"implied_rate", *doubts}
    return {(item.ref, item.cause) for one in sweep.results for item in one.evidence}


def company(book, dong, dollars):
    source = Source(book)
    source.openings = [(dong, "", 900_000_000), (dollars, "", 518_000_000)]
    source.openings.append(("4111", "", -1_418_000_000))
    source.vouchers = [
        ("UNC-1", "07-06", "331", dong, 5_000_000, "NCC"),
        ("BC-1", "07-20", dong, "131", 8_000_000, "KH"),
        ("BC-2", "07-03", dollars, "131", 12_000 * 26_100, "XK"),
        ("UNC-2", "07-08", "331", dollars, 194_787_985, "NN"),
        ("PHI-1", "07-09", "642", dollars, 22 * 26_000, ""),
        ("BC-3", "07-15", dollars, "131", 3_000 * 26_250, "XK"),
        ("BC-4", "07-15", dollars, "131", 3_000 * 26_250, "XK"),
        ("UNC-3", "07-24", "331", dollars, 900 * 26_020, "NN"),
        ("DG-1", "07-31", dollars, "515", 4_321_000, ""),
    ]
    return source


@pytest.mark.parametrize("accounts", [("1121", "1122"), ("11211", "11221"), ("11212", "11211")])
def test_statements_find_their_accounts_and_reconcile(book, accounts):
    assert faults(company(book, *accounts)) == set()
    with open_snapshot(book.database, book.scope()) as snapshot:
        notes = " ".join(reports.report(snapshot, "bank-reconciliation").notes)
    assert "in USD is the statement's" in notes and "but not a wrong rate" in notes


def test_a_missing_a_doubled_and_a_mis_keyed_voucher_are_named(book):
    source = company(book, "1121", "1122")
    source.vouchers[7] = ("UNC-3", "07-24", "331", "1122", 9_000 * 26_020, "NN")
    source.vouchers.append(("BC-5", "07-04", "1122", "131", 12_000 * 26_100, "XK"))
    assert faults(source, [*DOLLARS, (28, 450)]) == {
        ("UNC-3", "worth_differs"),
        ("BC-5", "worth_only_in_book"),
        ("USD7", "only_on_statement"),
        ("0011000222333", "lines_unmatched"),
    }


def test_a_fee_that_the_voucher_may_have_netted_is_not_verified(book):
    assert faults(company(book, "1121", "1122"), [*DOLLARS, (24, -15)], ["unsure"]) == set()
