from datetime import date
from decimal import Decimal

import pytest

HEADER = "entry,date,account,debit,credit,memo\n"
PAIR = "A,2026-07-01,642,5,,\nA,2026-07-01,111,,5,\n"


def shape(book):
    return [
        (v.number, str(v.date), [(line.account, line.debit, line.credit) for line in v.lines])
        for v in book.vouchers
    ]


def pairs(*vouchers):
    rows = (f"{number},{day},642,5,,\n{number},{day},111,,5,\n" for number, day in vouchers)
    return {"journal.csv": HEADER + "".join(rows)}


@pytest.mark.parametrize(
    "text",
    [
        HEADER + PAIR,
        HEADER + "A,2026-07-01,642,5,,\n,,111,,5,\n",
        HEADER + "A,2026-07-01,,,,Rent\n,,642,5,,\n,,111,,5,\n",
        HEADER + "A,2026-07-01,642.0,5,-,\nA,2026-07-01,111.0,-,5,\n,2026-07-02,,,,\n",
        HEADER + ",,-,VND,VND,\n" + PAIR + HEADER + "Total,,,5,5,\n",
        HEADER + PAIR + ",,,5,5,\n",
        HEADER + PAIR + ",2026-07-31,,5,5,Cộng phát sinh\n",
        HEADER + PAIR + "\n,Ngày 31 tháng 7 năm 2026,,,,\n,,Người lập biểu,Kế toán trưởng,,\n",
        "Voucher No.,Posting Date,Account Code,Amount\nA,2026-07-01,642,5\nA,2026-07-01,111,-5\n",
        "entry,date,account,amount,Dr/Cr\nA,2026-07-01,642,5,D\nA,2026-07-01,111,5,C\n",
        "No.,Date,Account,Debit (VND),Credit (VND)\nA,2026-07-01,642,5,\nA,2026-07-01,111,,5\n",
        "Ngày,Số CT,Nội dung,TK Nợ,TK Có,Số tiền\n01/07/2026,A,x,642,111,5\n,,Cộng,,,5\n",
        "Ngày ghi sổ,Chứng từ,,Tài khoản,Số phát sinh,\n,Số hiệu,Ngày tháng,,Nợ,Có\n"
        "A,B,C,D,1,2\n01/07/2026,A,30/06/2026,642,5,\n,,,111,,5\n",
    ],
)
def test_layouts_give_the_same_voucher(read, text):
    book = read({"export.csv": text}, named=True)
    assert shape(book) == [("A", "2026-07-01", [("642", 5, 0), ("111", 0, 5)])]
    assert book.spans == [(date(2026, 7, 1), date(2026, 7, 31))]
    assert set(book.seen_accounts) == {"642", "111"}


def test_every_column_is_kept(read):
    book = read(
        {
            "journal.csv": "entry,date,account,debit,credit,party,document,memo,currency,"
            "foreign_amount,posted_by,journal,voucher_type,document_date,account_name,party_name,"
            "Dim_Cost Centre\n"
            "7,2026-07-02,131,250,,K1,HD1,Sale,usd,0.01,lan,BH,Invoice,2026-07-01,Debtors,Kim,S2\n"
        }
    )
    (voucher,) = book.vouchers
    (line,) = voucher.lines
    assert (voucher.journal, voucher.voucher_type, voucher.posted_by) == ("BH", "Invoice", "lan")
    assert (voucher.document_date, voucher.place.row, line.row) == (date(2026, 7, 1), 2, 2)
    assert (line.party, line.document, line.memo) == ("K1", "HD1", "Sale")
    assert (line.currency, line.foreign_amount) == ("USD", Decimal("0.01"))
    assert line.dimensions == {"cost_centre": "S2"}
    assert (book.seen_accounts, book.seen_parties) == ({"131": "Debtors"}, {"K1": {"name": "Kim"}})


def test_misa_contra_column_is_not_posted(read, xlsx):
    header = "Ngày hạch toán;Ngày chứng từ;Số chứng từ;Số hóa đơn;Diễn giải;Tài khoản;TK đối ứng"
    rows = [
        ["SỔ NHẬT KÝ CHUNG"],
        [],
        [*header.split(";"), "Phát sinh Nợ", "Phát sinh Có"],
        [date(2026, 7, 1), "30/06/2026", "PC1", 15, "Cộng tác viên", 642, 111, 0.1 + 0.2, 0],
        [date(2026, 7, 1), "30/06/2026", "PC1", 15, "Cộng tác viên", 111, 642, 1e-12, 0.3],
        [None, None, None, None, "Tổng cộng", None, None, 0.3, 0.3],
    ]
    book = read({"So_nhat_ky_chung.xlsx": xlsx(Sheet1=rows)}, named=True)
    amount = Decimal("0.3")
    assert shape(book) == [("PC1", "2026-07-01", [("642", amount, 0), ("111", 0, amount)])]
    assert (book.vouchers[0].lines[0].document, book.base_currency) == ("15", "VND")


def test_grouped_report(read):
    book = read(
        {
            "report.csv": "Journal,,,\nAcme,,,\n\n"
            ",Transaction date,Transaction type,Num,Name,Memo/Description,Full name,Debit,Credit\n"
            '9,,,,,,,,\n,07/15/2026,Bill,B1,Kim,Total rent,Rent,"1,000.00",\n'
            ',07/15/2026,Bill,B1,Kim,,Payables,,"1,000.00"\n'
            'Total for 9,,,,,,,"$1,000.00","$1,000.00"\n,TOTAL,,,,,,"$1,000.00","$1,000.00"\n'
            '\n"Accrual Basis Monday, August 03, 2026",,,,,,,,\n'
        }
    )
    assert shape(book) == [("9", "2026-07-15", [("Rent", 1000, 0), ("Payables", 0, 1000)])]
    line = book.vouchers[0].lines[0]
    assert (line.document, line.party, book.base_currency) == ("B1", "Kim", "USD")


def test_rows_of_a_voucher_need_not_be_adjacent(read):
    rows = "A,2026-07-01,642,5,,\nB,2026-07-01,642,7,,\nA,2026-07-01,111,,5,\nB,,111,,7,\n"
    book = read({"journal.csv": HEADER + rows})
    assert [[line.row for line in voucher.lines] for voucher in book.vouchers] == [[2, 4], [3, 5]]


def test_numbers_may_restart(read):
    book = read(pairs(("1", "2026-06-01"), ("1", "2026-07-01"), ("1", "2026-08-03")))
    assert [voucher.number for voucher in book.vouchers] == ["1", "1", "1"]
    assert book.spans == [(date(2026, 6, 1), date(2026, 8, 31))]


def test_an_unbalanced_voucher_does_not_join_its_namesake(read):
    rows = "A,2026-06-01,642,9,,\nA,2026-06-01,111,,5,\n" + PAIR
    assert len(read({"journal.csv": HEADER + rows}).vouchers) == 2


@pytest.mark.parametrize("second", ["2026-07-02", "2026-08-01"])
def test_a_voucher_split_over_dates_is_refused(refusal, second):
    rows = f"A,2026-07-01,642,5,,\nA,{second},111,,5,\n"
    assert f"2026-07-01 on row 2; {second} on row 3" in str(refusal({"journal.csv": HEADER + rows}))


@pytest.mark.parametrize("number", ["", "0", "PKT"])
def test_missing_or_alike_numbers_are_made_up(read, number):
    book = read(pairs((number, "2026-07-01"), (number, "2026-07-01"), (number, "2026-07-02")))
    assert [v.number for v in book.vouchers] == ["2026-07-01/1", "2026-07-01/2", "2026-07-02/1"]
    assert "zero running balance" in book.notes[0]


def test_one_voucher_of_two_pairs_stays_whole(read):
    assert len(read(pairs(("A", "2026-07-01"), ("A", "2026-07-01"))).vouchers) == 1


def test_wrong_accounting_is_returned_as_read(read):
    rows = "A,2026-07-01,642,-5.0005,,\nA,2026-07-01,111,,,\n"
    (voucher,) = shape(read({"journal.csv": HEADER + rows}))
    assert voucher[2] == [("642", Decimal("-5.0005"), 0), ("111", 0, 0)]


@pytest.mark.parametrize("memo", ["Total", "Total for July", "Cộng", "Tổng cộng"])
def test_a_memo_never_makes_a_row_a_total(read, memo):
    book = read({"journal.csv": f"{HEADER}A,2026-07-01,642,5,,{memo}\n,,111,,5,{memo}\n"})
    assert len(book.vouchers[0].lines) == 2


@pytest.mark.parametrize(
    ("rows", "row", "column", "cause"),
    [
        (PAIR + "Total,,,6,5,\n", 4, "debit", "total of 6"),
        (PAIR + "B,2026-07-01,,5,,Total rent\n", 4, "account", "no account"),
        (PAIR + "B,,642,5,,\n,,111,,5,\n", 4, "date", "missing"),
        ("A,2026-02-30,642,5,,\n", 2, "date", "not a date"),
        ("A,1899-01-01,642,5,,\n", 2, "date", "1900"),
        ("A,2026-07-01,642,NaN,,\n", 2, "debit", "not a number"),
        (PAIR + "\n,,642,n/a,,\n", 5, "debit", "not a number"),
        ("A,2026-07-01,642,1e15,,\n", 2, "debit", "too large"),
        ("A,2026-07-01,#REF!,5,,\n", 2, "account", "spreadsheet error"),
        ("A,2026-07-01,642,1,500,000,,Rent\n", 2, None, "more cells"),
        ('A,2026-07-01,642,5,,"Rent\n' + PAIR, 2, None, "quotation mark"),
    ],
)
def test_problems_name_their_place(refusal, rows, row, column, cause):
    (problem,) = refusal({"journal.csv": HEADER + rows}).problems
    assert (problem.file, problem.row, problem.column) == ("journal.csv", row, column)
    assert cause in problem.cause


def test_a_header_alone_is_an_empty_journal(read):
    book = read({"journal.csv": HEADER})
    assert (book.vouchers, book.spans) == ([], [])
