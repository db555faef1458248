"""Statements whose titles, labels, signs or amounts could be taken for something else."""

from decimal import Decimal

import pytest

from tests.agents.intake.test_bank_formats import amounts, camt, entry, mt940

HEAD = "SAO KÊ TÀI KHOẢN\nSố tài khoản: 0001234567\nLoại tiền: VND\n"
TITLES = "Ngày hạch toán,Nội dung,Ghi nợ,Ghi có,Số dư\n"
ROWS = [
    "02/07/2026,Thu tien,,900000,1900000\n",
    "15/07/2026,Tra NCC,400000,,1500000\n",
    "20/07/2026,Phi,22000,,1478000\n",
]
MOVES = ["900000", "-400000", "-22000"]


def only(book):
    assert book.vouchers is None
    [statement] = book.statements
    return statement


def with_column(title, cells, head=""):
    rows = (f"{row.strip()},{cell}\n" for row, cell in zip(ROWS, cells, strict=True))
    return f"{head}{TITLES.strip()},{title}\n{''.join(rows)}"


@pytest.mark.parametrize("label", ["Dư cuối ngày", "Dư cuối", "Còn lại", "Tiền hiện có", ""])
@pytest.mark.parametrize("newest_first", [False, True])
def test_a_closing_balance_counts_under_any_label(read, xlsx, label, newest_first):
    lines = [*ROWS, f",{label},,,1000001\n"]
    text = HEAD + TITLES + "".join(lines[::-1] if newest_first else lines)
    sheet = xlsx(Sheet=[line.split(",") for line in text.splitlines()])
    statement = only(read({"a.xlsx": sheet}))
    assert (statement.closing, statement.gaps()) == (1_000_001, [(None, -477_999)])


def test_of_the_balances_of_each_day_the_last_closes(read):
    ends = zip(ROWS, (1900000, 1500000, 7), strict=True)
    days = (f"{row},Số dư cuối ngày,,,{end}\n" for row, end in ends)
    assert only(read({"a.csv": HEAD + TITLES + "".join(days)})).closing == 7


@pytest.mark.parametrize(
    ("foot", "noted"),
    [
        (",Số dư khả dụng,,,5", False),
        (",Số giao dịch,,,3", False),
        ("\n" * 4 + ",Liên hệ,,,19001234", True),
        ("Số dư sổ sách: 5,,,,", True),
    ],
)
def test_another_balance_does_not_close_it(read, foot, noted):
    book = read({"a.csv": HEAD + TITLES + "".join(ROWS) + foot})
    assert only(book).gaps() == []
    assert any("was not used" in note for note in book.notes) == noted


def test_a_balance_at_the_end_of_a_long_remark_is_whole(read):
    for length in range(270, 285):
        foot = f'"{"x" * length} Số dư cuối kỳ: 1.478.000"'
        assert only(read({"a.csv": HEAD + TITLES + "".join(ROWS) + foot})).closing == 1_478_000


@pytest.mark.parametrize("titles", ["Giảm,Tăng", "Chi,Thu", "Ghi nợ,Nhận về"])
def test_the_balance_names_columns_under_unknown_titles(read, refusal, titles):
    table = TITLES.replace("Ghi nợ,Ghi có", titles) + "".join(ROWS[::-1])
    assert amounts(only(read({"a.csv": HEAD + table}))) == MOVES
    assert "stock ledger needs" in str(refusal({"a.csv": "THẺ KHO\n" + table}))
    assert "fit none" in str(refusal({"a.csv": HEAD + table.replace("1500000", "1")}))


@pytest.mark.parametrize("title", ["Tài khoản", "TK đối ứng"])
@pytest.mark.parametrize("cells", [(131, 331, 642), (131, "", 131)])
def test_a_bookkeepers_notes_leave_it_a_statement(read, title, cells):
    statement = only(read({"a.csv": with_column(title, cells, HEAD)}))
    assert (statement.account, amounts(statement)) == ("0001234567", MOVES)


@pytest.mark.parametrize(
    "text",
    [
        with_column("Số CT,Số tài khoản", ("1,0071000111222", "2,19031112223334", "3,")),
        with_column("Số hóa đơn,Tên tài khoản", ("7,Cty A", "8,Cty B", ",Bank"), HEAD),
        "Date,Account,Description,Amount\n2026-07-02,Checking,In,900000\n"
        "2026-07-15,Checking,Out,-400000\n2026-07-20,Checking,Fee,-22000\n",
        "Date,Account number,Description,Amount\n2026-07-02,0071000111222,In,900000\n"
        "2026-07-15,0071000111333,Out,-400000\n2026-07-20,0071000111222,Fee,-22000\n",
    ],
    ids=["the other side's numbers", "the other side's names", "its own name", "two accounts"],
)
def test_a_statement_is_not_taken_for_a_journal(read, text):
    book = read({"export.csv": text})
    assert book.vouchers is None
    assert sorted(x for one in book.statements for x in amounts(one)) == sorted(MOVES)


@pytest.mark.parametrize(
    "text",
    [
        "Date,Account,Description,Amount\n2026-07-02,Checking,In,9\n2026-07-15,Savings,Out,-4\n"
        "2026-07-20,Checking,Fee,-2\n",
        "Date,Debit account,Credit account,Amount\n2026-07-02,0071000111222,19031112223334,9\n"
        "2026-07-15,19031112223334,0451000999888,4\n",
    ],
)
def test_bank_transactions_that_are_no_one_statement_are_refused(read, refusal, text):
    assert "not like double entry" in str(refusal({"export.csv": text}))
    assert read({"journal.csv": text}).vouchers


def test_a_journal_with_a_mistake_each_day_is_still_a_journal(read):
    rows = (f"{n},2026-07-0{n},Rent,5,\n{n},2026-07-0{n},Checking,,4\n" for n in (1, 2, 3))
    assert len(read({"a.csv": "No,Date,Account,Debit,Credit\n" + "".join(rows)}).vouchers) == 3


@pytest.mark.parametrize(
    ("side", "closing", "expected", "noted"),
    [
        ("DBIT", 50, "18", True),
        ("CRDT", 50, "18", False),
        ("DBIT", 14, "-18", False),
        ("DBIT", 9, "-18", False),
    ],
)
def test_a_reversal_turns_only_where_the_balances_prove_it(read, side, closing, expected, noted):
    entries = entry(50), entry(18, "DBIT"), entry(18, side, "<RvslInd>true</RvslInd>")
    book = read({"a.xml": camt(*entries, closing=closing)})
    assert (amounts(only(book))[2], any("reversal" in x for x in book.notes)) == (expected, noted)


def test_so_does_one_in_mt940(read):
    text = mt940(":61:250303RC5,00NTRFREF1", closing="C250303EUR1005,00")
    assert only(read({"a.sta": text})).lines[0].amount == 5


def ofx(*transactions, currency="VND"):
    listed = "".join(
        f"<STMTTRN><DTPOSTED>20260710<FITID>T{n}<TRNAMT>{one}</STMTTRN>\n"
        for n, one in enumerate(transactions, start=1)
    )
    return {
        "a.ofx": f"OFXHEADER:100\n\n<OFX><STMTRS><CURDEF>{currency}<BANKACCTFROM><ACCTID>1"
        f"</BANKACCTFROM><BANKTRANLIST>\n{listed}</BANKTRANLIST></STMTRS></OFX>"
    }


@pytest.mark.parametrize(
    ("currency", "written", "expected"),
    [
        ("VND", ["-150,000"], "-150000"),
        ("VND", ["-150.000"], "-150000"),
        ("VND", ["1,250,000"], "1250000"),
        ("VND", ["-150.000", "900000.000"], "-150"),
        ("USD", ["1,500", "2.50"], "1500"),
        ("EUR", ["-12,50"], "-12.5"),
        ("KWD", ["1.500"], "1.5"),
    ],
)
def test_ofx_amounts(read, currency, written, expected):
    assert only(read(ofx(*written, currency=currency))).lines[0].amount == Decimal(expected)


def test_an_ofx_amount_that_is_a_word_or_ambiguous_is_refused(read, refusal):
    assert 'transaction T2 on row 5 has "null"' in str(refusal(ofx("5", "null")))
    assert "--decimal-mark" in str(refusal(ofx("1,500", currency="USD")))
    assert only(read(ofx("1,500", currency="USD"), decimal_mark=".")).lines[0].amount == 1500


@pytest.mark.parametrize(("tag", "expected"), [("CURRENCY", -266_711), ("ORIGCURRENCY", "-10.5")])
def test_only_ofx_currency_is_still_to_be_converted(read, refusal, tag, expected):
    written = f"-10.50<{tag}><CURRATE>25401<CURSYM>USD</{tag}>"
    assert only(read(ofx(written))).lines[0].amount == Decimal(expected)
    assert "no rate" in str(refusal(ofx("-10.50<CURRENCY><CURSYM>USD</CURRENCY>")))


@pytest.mark.parametrize(
    ("corrects", "action", "expected"),
    [
        ("T1", "REPLACE", ["9", "-6"]),
        ("T1", "DELETE", ["9"]),
        ("T0", "DELETE", ["-5", "9"]),
        ("T0", "REPLACE", ["-5", "9", "-6"]),
    ],
)
def test_ofx_corrections(read, corrects, action, expected):
    book = read(ofx("-5", "9", f"-6<CORRECTFITID>{corrects}<CORRECTACTION>{action}"))
    assert amounts(only(book)) == expected
    assert ("not in this file" in book.notes[0]) == (corrects == "T0")
