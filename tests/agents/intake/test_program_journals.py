"""One book, as each accounting program prints its journal and its ledger."""

from datetime import date
from itertools import groupby

import pytest

# Day, number, invoice, party, debit account, credit account and amount.
PAIRS = [
    ("03/07/2026", "MH1", "0000123", "NCC1", "152", "331", 5_000_000),
    ("03/07/2026", "MH1", "0000123", "NCC1", "1331", "331", 400_000),
    ("15/07/2026", "UNC1", "", "NCC1", "331", "1121", 2_000_000),
    ("20/07/2026", "PC1", "", "", "642", "1111", 300_000),
    ("20/07/2026", "PC1", "", "", "642", "1111", 300_000),
    ("25/07/2026", "PT1", "", "", "1111", "1121", 900_000),
]
SIDES = [
    (*pair[:4], *side)
    for *pair, debit, credit, amount in PAIRS
    for side in ((debit, credit, amount, 0), (credit, debit, 0, amount))
]
TOTAL = sum(pair[-1] for pair in PAIRS)
OPENINGS = {"1111": 1_000_000, "1121": 8_000_000, "331": -2_000_000, "4111": -7_000_000}
COMPANY = [["CÔNG TY MAY MẪU"], ["Số 1 đường Mẫu, phường Mẫu"]]
MISA = ["Ngày hạch toán", "Số chứng từ", "Số hóa đơn", "Mã đối tượng"]
AMOUNTS = ["TK đối ứng", "Phát sinh Nợ", "Phát sinh Có"]
SPAN = "Từ ngày 01/07/2026 đến ngày 31/07/2026"


def lines_of(book):
    return sorted(
        (
            f"{v.date:%d/%m/%Y}",
            v.number,
            x.document or "",
            x.party or "",
            x.account,
            x.debit,
            x.credit,
        )
        for v in book.vouchers
        for x in v.lines
    )


def is_the_book(book):
    assert lines_of(book) == sorted((*side[:5], *side[6:]) for side in SIDES)
    assert [v.number for v in book.vouchers] == ["MH1", "UNC1", "PC1", "PT1"]
    assert book.spans == [(date(2026, 7, 1), date(2026, 7, 31))]
    return book.base_currency == "VND"


def csv(rows):
    return "\n".join(";".join(map(str, row)) for row in rows)


def paged(rows, width, size=3):
    for page, start in enumerate(range(0, len(rows), size), 1):
        yield from COMPANY * (page > 1)
        yield from rows[start : start + size]
        yield ["AMIS KẾ TOÁN", *[""] * (width - 2), f"{page}/9"]


def misa_journal():
    header = [*MISA, "Tài khoản", *AMOUNTS]
    total = ["Tổng cộng", *[""] * 5, TOTAL, TOTAL]
    return [["SỔ NHẬT KÝ CHUNG"], ["Tháng 7 năm 2026"], [], header, *map(list, SIDES), total]


def printed(rows, size=3):
    return [*COMPANY, *rows[:4], *paged(rows[4:], len(rows[3]), size)]


def fast_journal():
    header = "Ngày ct;Mã ct;Số ct;Số hđ;Mã khách;Diễn giải;Tk;Tk đ.ứng;Ps nợ;Ps có;Vụ việc"
    rows = [[s[0], s[1][:2], *s[1:4], "Mua vải", *s[4:], ""] for s in SIDES]
    top = [COMPANY[0], ["Mã số thuế: 0099999998"], ["SỔ NHẬT KÝ CHUNG"], [SPAN], []]
    return [*top, header.split(";"), *rows, [*[""] * 5, "Tổng cộng", "", "", TOTAL, TOTAL]]


def bravo(branches=("A01",)):
    header = (
        "Id;BranchCode;DocCode;DocDate;DocNo;AtchDocNo;AtchDocDate;CustomerCode;CustomerName;"
        "DebitAccount;CreditAccount;Amount;OriginalAmount;CurrencyCode;Description;CreatedAt"
    )
    return [header.split(";")] + [
        [
            *(n, branch, number[:2], day, number, invoice or "NULL", "NULL", party or "NULL"),
            *("NULL", *pair, pair[-1] if n % 2 else "NULL", "VND", "NULL", "NULL"),
        ]
        for n, (day, number, invoice, party, *pair) in enumerate(PAIRS)
        for branch in branches
    ]


def blocks(parents=False):
    """Each account with its opening, its rows and their sums."""
    accounts = {side[4] for side in SIDES} | set(OPENINGS)
    for account in sorted(accounts | {one[:3] for one in accounts if parents}):
        rows = [side for side in SIDES if side[4].startswith(account)]
        opening = sum(amount for one, amount in OPENINGS.items() if one.startswith(account))
        yield account, opening, rows, [sum(row[at] for row in rows) for at in (6, 7)]


def sides(balance):
    return [max(balance, 0), max(-balance, 0)]


def misa_ledger(parents=False, only=""):
    rows = [["SỔ CHI TIẾT CÁC TÀI KHOẢN"], ["Loại tiền: <<Tổng hợp>>, Tháng 7 năm 2026"], []]
    rows.append([*MISA, "Diễn giải chung", *AMOUNTS, "Dư Nợ", "Dư Có"])
    for account, balance, own, sums in blocks(parents):
        if account.startswith(only):
            rows.append([f"Tài khoản: {account}"])
            rows.append([*[""] * 4, "Số dư đầu kỳ", "", 0, 0, *sides(balance)])
            for side in own:
                balance += side[6] - side[7]
                rows.append([*side[:4], "Tài khoản 642", *side[5:], *sides(balance)])
            rows.append([*[""] * 4, "Cộng", "", *sums, *sides(balance)])
    return rows + [["Tổng cộng", *[""] * 5, TOTAL, TOTAL]] * (not only)


def fast_ledger(parents=False):
    sheets = {}
    for account, opening, own, sums in blocks(parents):
        sheets[f"TK {account}"] = [
            *(COMPANY[0], ["SỔ CHI TIẾT TÀI KHOẢN"], [f"Tài khoản: {account} - Tên {account}"]),
            [SPAN],
            [*[""] * 7, f"Số dư {'có' if opening < 0 else 'nợ'} đầu kỳ:", abs(opening)],
            ["STT", "Chứng từ", "", "Số hđ", "Mã khách", "Diễn giải", "TK đ.ứng", "Số phát sinh"],
            ["", "Ngày", "Số", "", "", "", "", "Nợ", "Có"],
            *([n, *side[:4], "Mua vải", *side[5:]] for n, side in enumerate(own, 1)),
            [*[""] * 5, "Tổng phát sinh", "", *sums],
            [*[""] * 5, "Số dư cuối kỳ", "", *sides(opening + sums[0] - sums[1])],
            ["", "Người ghi sổ", "", "", "", "Kế toán trưởng", "", "Giám đốc"],
        ]
    return sheets


def on_sheets(rows, at, repeated):
    return {"Sheet1": rows[:at], "Sheet2": rows[:repeated] + rows[at:]}


JOURNALS = {
    "misa grid": {"NKC": misa_journal()},
    "misa print": {"NKC": printed(misa_journal())},
    "misa sheets": on_sheets(misa_journal(), 7, 4),
    "misa print on sheets": on_sheets(printed(misa_journal()), 10, 0),
    "fast": {"NKC": fast_journal()},
    "bravo": {"Table1": bravo()},
}
LEDGERS = {
    "misa": {"So": misa_ledger()},
    "misa with parents": {"So": misa_ledger(parents=True)},
    "misa print": {"So": printed(misa_ledger(), 5)},
    "misa sheets": on_sheets(misa_ledger(), 8, 4),
    "misa sheets with one header": on_sheets(misa_ledger(), 8, 0),
    "fast sheets": fast_ledger(),
    "fast with parents": fast_ledger(parents=True),
    "fast blocks": {"So": [row for rows in fast_ledger().values() for row in rows]},
}


@pytest.mark.parametrize("shape", JOURNALS)
def test_each_programs_journal(read, xlsx, shape):
    book = read({"a.xlsx": xlsx(**JOURNALS[shape])}, named=True)
    assert is_the_book(book)
    assert not {x.memo for v in book.vouchers for x in v.lines} & {"NULL"}


def test_two_branches_use_the_same_numbers(read):
    book = read({"a.csv": csv(bravo(("A01", "A02")))})
    assert [(n, len([*own])) for n, own in groupby(v.number for v in book.vouchers)] == [
        (number, 2) for number in ("MH1", "UNC1", "PC1", "PT1")
    ]


@pytest.mark.parametrize("shape", LEDGERS)
def test_the_ledger_of_all_accounts_is_the_journal_and_opens_the_book(read, xlsx, shape):
    book = read({"a.xlsx": xlsx(**LEDGERS[shape])}, named=True)
    assert is_the_book(book)
    assert list(book.tables) == ["openings"]  # stated balances would tie to themselves
    rows = [row.values for row in book.tables["openings"]]
    assert {r["account"]: (r["debit"] or 0) - (r["credit"] or 0) for r in rows} == OPENINGS
    assert {row["date"] for row in rows} == {date(2026, 7, 1)}


def test_a_ledger_in_one_file_for_each_account_and_saved_twice(read, xlsx):
    files = {f"{name}.csv": csv(rows) for name, rows in fast_ledger().items()}
    assert is_the_book(read(files | {"all.xlsx": xlsx(**fast_ledger())}))


def test_a_trial_balance_opens_the_book_in_place_of_the_ledger(read):
    balances = [["Tháng 7 năm 2026"], ["Tài khoản", "Dư Nợ cuối kỳ", "Dư Có cuối kỳ"]]
    balances += [[one, *sides(first + sums[0] - sums[1])] for one, first, _, sums in blocks()]
    book = read({"a.csv": csv(misa_ledger()), "b.csv": csv(balances)})
    assert list(book.tables) == ["stated_balances"]


def test_openings_that_do_not_balance_open_nothing(read):
    rows = misa_ledger()
    at = rows.index(["Tài khoản: 4111"])
    book = read({"a.csv": csv(rows[:at] + rows[at + 3 :])})
    assert is_the_book(book)
    assert not book.tables
    assert "7,000,000" in " ".join(book.notes)


@pytest.mark.parametrize("only", ["", "11"])
def test_a_ledger_beside_a_journal_is_not_used(read, only):
    book = read({"a.csv": csv(misa_ledger(only=only)), "b.csv": csv(misa_journal())}, named=True)
    assert is_the_book(book)
    assert not book.tables
    assert [one.file for one in book.files if one.problem] == ["a.csv"]


def test_a_ledger_of_some_accounts_is_refused(refusal):
    cause = str(refusal({"a.csv": csv(misa_ledger(only="11"))}))
    assert "only some accounts" in cause
    assert "331, 642" in cause


@pytest.mark.parametrize(
    ("row", "column", "said"), [(7, 7, "balance"), (10, 7, "total"), (6, 9, "balance")]
)
def test_a_ledgers_own_figures_are_checked(refusal, row, column, said):
    rows = misa_ledger()
    rows[row - 1][column] += 1000
    assert any(said in one.cause for one in refusal({"a.csv": csv(rows)}).problems)


@pytest.mark.parametrize(
    "opening",
    [
        ["Số dư đầu kỳ: 7.000.000"],
        ["Số dư đầu kỳ: Nợ 0 Có 7.000.000"],
        ["Dư đầu kỳ", "Có", 7_000_000],
        [*[""] * 5, "- Số dư đầu năm", "", "", 7_000_000],
    ],
)
def test_an_opening_above_the_header_under_a_title_that_names_the_account(read, xlsx, opening):
    sheets = fast_ledger()
    sheets["TK 4111"][4] = opening
    sheets["TK 331"][1:3] = [["SỔ CHI TIẾT TÀI KHOẢN 331 - Phải trả cho người bán"]]
    book = read({"a.xlsx": xlsx(**sheets)})
    assert is_the_book(book)
    assert book.tables["openings"][-1].values["credit"] == 7_000_000
