"""Banks' spreadsheets and CSVs. The layouts follow real ones; the figures are made up."""

from datetime import date, datetime
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

PLAIN = "Date,Description,Debit,Credit,Balance\n"
JULY = date(2026, 7, 1), date(2026, 7, 31)
# Each layout below holds these three lines, from an opening balance of 50,000,000.
LINES = [
    (date(2026, 7, 2), 11_340_000),
    (date(2026, 7, 15), -5_022_000),
    (date(2026, 7, 15), -300_000),
]
BANKS = {
    "negative debits, newest first, with fee and tax": [
        ["SỔ PHỤ KIÊM PHIẾU BÁO NỢ/CÓ"],
        ["Từ ngày/From", "2026-07-01", None, "Đến ngày/To", "2026-07-31"],
        ["Số tài khoản/Account number", "0001234567", None, "Tên tài khoản/Account name", "MAU"],
        ["Loại tiền/Currency", "VND"],
        ["Số dư thực tế/Actual balance", 99_999_999],
        ["Số dư đầu kỳ/Opening balance", 50_000_000],
        [
            *("Ngày giao dịch/Transaction date", "Số bút toán/Entry ref.", "Diễn giải/Details"),
            *("Nợ/Debit", "Có/Credit", "Phí/Lãi / Fee/Interest", "Thuế/Transaction VAT"),
            "Số dư/Running balance",
        ],
        ["2026-07-15 16:02:11", "FT3", "Tien dien", -300_000, None, None, None, 56_018_000],
        ["2026-07-15 09:30:00", "FT2", "Tra NCC", -5_000_000, None, -20_000, -2_000, 56_318_000],
        ["2026-07-02 10:00:00", "FT1", "Thu tien", None, 11_340_000, None, None, 61_340_000],
    ],
    "date and reference in one cell": [
        ["SAO KÊ TÀI KHOẢN\nSTATEMENT OF ACCOUNT"],
        ["Chủ tài khoản/ Account name:", None, "CONG TY MAU"],
        ["Số tài khoản/ Account number:", None, "0001234567"],
        ["Loại tiền/ Currency:", None, "VND"],
        ["Từ/ From: 01/07/2026 Đến/ To: 31/07/2026"],
        ["Số dư đầu kỳ/ Carry forward", None, "50,000,000"],
        [
            *("STT\nNo.", "Ngày1/\nTNX Date/ Số CT/ Doc No", "Ngày hiệu lực2/\nEffective date"),
            *("Số tiền ghi nợ/\nDebit", "Số tiền ghi có/\nCredit", "Số dư/\nBalance"),
            "Nội dung chi tiết/\nTransactions in detail",
        ],
        [1, "02/07/2026\nFT1", "02/07/2026", "", "11,340,000", "61,340,000", "Thu tien"],
        [2, "15/07/2026 / FT2", "15/07/2026", "5,022,000", "", "56,318,000", "Tra NCC"],
        [3, "15/07/2026\nFT3", "15/07/2026", "300,000", "", "56,018,000", "Tien dien"],
        [None, "Tổng số/ Total", None, "5,322,000", "11,340,000"],
        [None, "Số dư cuối kỳ/ Closing balance", None, None, None, "56,018,000"],
        ["Trân trọng cảm ơn quý khách đã sử dụng dịch vụ. Tổng đài 1900 000 000"],
    ],
    "balances in sentences, and the other side's account": [
        ["Tài khoản/Account No: 0001234567 - VND"],
        ["Từ ngày 01/07/2026 đến ngày 31/07/2026"],
        ["Số dư đầu kỳ/ Opening Balance: 50,000,000 VND (Bằng chữ: Năm mươi triệu đồng)"],
        [
            *("NGÀY GIAO DỊCH", "NGÀY HẠCH TOÁN", "PHÁT SINH NỢ", "PHÁT SINH CÓ", "SỐ DƯ"),
            *("NỘI DUNG", "BÚT TOÁN", "TÀI KHOẢN"),
        ],
        ["01/07/2026 23:40:00", "02/07/2026", 0, 11_340_000, 61_340_000, "Thu", "FT1", "90000001"],
        ["15/07/2026 10:00:00", "15/07/2026", 300_000, 0, 56_018_000, "Dien", "FT3", "90000002"],
        ["15/07/2026 10:00:00", "15/07/2026", 5_022_000, 0, 56_318_000, "Tra", "FT2", "90000003"],
        ["Số dư cuối kỳ là 56,018,000 VND."],
    ],
    "a row of labels over their values, and points for thousands": [
        ["Số tài khoản: 0001234567", None, "Kỳ sao kê: 01/07/2026 - 31/07/2026"],
        ["Số dư đầu", "Tổng tiền rút ra", "Tổng tiền gửi vào", "Số dư cuối"],
        ["50.000.000", "5.322.000", "11.340.000", "56.018.000"],
        [
            *("Ngày hiệu lực", "Ngày giao dịch", "Số GD", "Nội dung giao dịch", "Số tiền rút ra"),
            *("Số tiền gửi vào", "Số dư"),
        ],
        ["02/07/2026", "30/06/2026 23:10", "FT1", "Thu tien", None, "11.340.000", "61.340.000"],
        ["15/07/2026", "15/07/2026 08:00", "FT2", "Tra NCC", "5.022.000", None, "56.318.000"],
        ["15/07/2026", "15/07/2026 09:00", "FT3", "Tien dien", "300.000", None, "56.018.000"],
    ],
    "no balance column, and a date on a day's first line only": [
        ["Sao kê tài khoản 0001234567 tháng 07/2026"],
        ["Ngày", "Số tham chiếu", "Mô tả", "Số tiền (VND)", "Nợ/Có"],
        [None, None, "Số dư đầu kỳ", 50_000_000],
        [datetime(2026, 7, 2), "FT1", "Thu tien", 11_340_000, "Có"],  # noqa: DTZ001
        [None, None, "so tai khoan 9000000001"],
        [date(2026, 7, 15), "FT2", "Tra NCC", 5_022_000, "Nợ"],
        [None, "FT3", "Tien dien", 300_000, "Nợ"],
        [None, None, "Số dư cuối kỳ", 56_018_000],
    ],
    "the other side's account beside a document number": [
        ["Chu kỳ yêu cầu/From date- to date:", "01/07/2026-31/07/2026"],
        ["Số tài khoản/Account No:", "0001234567", "VND"],
        ["Tổng số giao dịch ghi có/Total number of credit:", 1],
        [
            *("Ngày hiệu lực", "Số chứng từ", "Tài khoản đối ứng", "Ghi nợ", "Ghi có", "Số dư"),
            "Mô tả",
        ],
        ["02-07-2026 10:00", "FT1", "9000000001", 0, 11_340_000, 61_340_000, "Thu tien"],
        ["15-07-2026 10:00", "FT2", "9000000002", 5_022_000, 0, 56_018_000, "Tra NCC"],
        ["15-07-2026 11:00", "FT3", None, 300_000, 0, 56_018_000, "Tien dien"],
        ["Từ ngày 21/03/2025, ngân hàng cập nhật mẫu sao kê"],
    ],
}


@pytest.fixture
def statements(read):
    def statements(content, name="export.csv", **options):
        book = read({name: content}, named=True, **options)
        assert book.vouchers is None and not book.tables
        return book.statements

    return statements


def amounts(statement):
    return [line.amount for line in statement.lines]


@pytest.mark.parametrize("layout", BANKS)
def test_vietnamese_banks(statements, xlsx, layout):
    [one] = statements(xlsx(Sheet1=BANKS[layout]), "sao_ke.xlsx")
    assert [(line.date, line.amount) for line in one.lines] == LINES
    assert [line.reference for line in one.lines] == ["FT1", "FT2", "FT3"]
    assert (one.account, one.currency, one.span) == ("0001234567", "VND", JULY)
    assert one.balances() == [50_000_000, 61_340_000, 56_318_000, 56_018_000]
    assert one.gaps() == []


@pytest.mark.parametrize(
    "text",
    [
        "Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #\n"
        "DEBIT,07/15/2026,Rent,-40.50,ACH,159.50,,\nCREDIT,07/02/2026,Sale,100.00,ACH,200.00,,\n",
        "Transaction Date,Sort Code,Account Number,Transaction Description,Debit Amount,"
        "Credit Amount,Balance\n15/07/2026,'00-11-22,12345678,Rent,40.50,,159.50\n"
        "02/07/2026,'00-11-22,12345678,Sale,,100.00,200.00\n",
        "Description,,Summary Amt.\nBeginning balance as of 07/01/2026,,100.00\n"
        "Ending balance as of 07/31/2026,,159.50\n\nDate,Description,Amount,Running Bal.\n"
        "07/01/2026,Beginning balance as of 07/01/2026,,100.00\n07/02/2026,Sale,100.00,200.00\n"
        "07/15/2026,Rent,-40.50,159.50\n",
        "IBAN;DE02 1203 0000 0000 2020 51\nAnfangssaldo;100,00 EUR\nEndsaldo;159,50 EUR\n"
        "Buchungstag;Verwendungszweck;Betrag;Währung\n15.07.26;Miete;-40,50;EUR\n"
        "02.07.26;Verkauf;100,00;EUR\n",
        "Completed Date,Description,Amount,Fee,Currency,State,Balance\n"
        "2026-07-02 10:00,Sale,100,0,EUR,COMPLETED,200\n,Hotel,-70,0,EUR,PENDING,\n"
        "2026-07-15 10:00,Rent,-40,0.50,EUR,COMPLETED,159.50\n",
        "Date,Description,Amount,Fee,Balance\n2026-07-02,Sale,100,0,200\n"
        "2026-07-15,Rent,-40.50,0.50,159.50\n",
        "Date,Narration,Amount,Balance\n,Balance brought forward,,100.00 Cr\n"
        "02-Jul-2026,Sale,100.00 Cr,200.00 Cr\n15-Jul-2026,TOTAL,40.50 Dr,159.50 Cr\n",
    ],
)
def test_other_banks(statements, text):
    [one] = statements(text)
    assert [(line.date.day, line.amount) for line in one.lines] == [
        (2, 100),
        (15, Decimal("-40.5")),
    ]
    assert (one.balances(), one.gaps()) == ([100, 200, Decimal("159.5")], [])


@settings(max_examples=60)
@given(
    days=st.lists(
        st.lists(st.sampled_from([-5, 5, 10, -20, 7]), min_size=1, max_size=4),
        min_size=1,
        max_size=4,
    ),
    random=st.randoms(),
    newest_first=st.booleans(),
)
def test_any_order_within_a_day_is_put_back_in_chain(read, days, random, newest_first):
    balance, rows = 100, []
    for day, moves in enumerate(days, start=1):
        own = [
            f"2026-07-{day:02},x,{max(-move, 0)},{max(move, 0)},{(balance := balance + move)}\n"
            for move in moves
        ]
        random.shuffle(own)
        rows += own
    text = "Opening balance,100\n" + PLAIN + "".join(rows[::-1] if newest_first else rows)
    [one] = read({"export.csv": text}).statements
    assert one.gaps() == [] and one.balances()[-1] == balance
    assert [line.date for line in one.lines] == sorted(line.date for line in one.lines)


def test_a_statement_that_does_not_foot_is_read(statements):
    text = (
        f"{PLAIN}2026-07-01,a,,10,110\n2026-07-03,c,5,,85\nTotal,,25,10,\nClosing balance,,,,84\n"
    )
    [one] = statements(text)
    assert (amounts(one), one.gaps()) == ([10, -5], [(3, -20), (None, -1)])


def test_several_accounts_on_one_sheet(statements):
    under_headings = "".join(
        f"Currency,{currency}\nAccount number,{number}\nOpening balance,0\n"
        f"{PLAIN}2026-07-01,x,,{amount},{amount}\nClosing balance,{amount}\n"
        for number, currency, amount in (("11110000", "USD", 5), ("22220000", "EUR", 7))
    )
    in_columns = (
        "Account number,Currency,Date,Amount,Balance\n11110000,USD,2026-07-01,5,5\n"
        "22220000,EUR,2026-07-01,7,7\n"
    )
    for text in (under_headings, in_columns):
        found = [(one.account, one.currency, amounts(one)) for one in statements(text)]
        assert found == [("11110000", "USD", [5]), ("22220000", "EUR", [7])]


def test_a_quiet_month(statements):
    text = "Account no: 11110000\nPeriod: 2026-07-01 to 2026-07-31\nOpening balance,9\n"
    [one] = statements(f"{text}Closing balance,9\n{PLAIN}")
    assert (one.lines, one.span, one.gaps()) == ([], JULY, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PLAIN + "2026-07-01,a,,10,110\n2026-07-32,b,5,,105\n", "row 3, column Date"),
        (PLAIN + "2026-07-01,a,,10,110\n2026-07-02,b,five,,105\n", "row 3, column Debit"),
        (PLAIN + "2026-07-01,a,,10,110\n,,5,,\n2026-07-02,b,5,,100\n", "row 3: has an amount"),
        ("Date,Ref,Amount,Balance\n2026-07-01,F1,,110\n2026-07-02,F2,-5,105\n", "no amount"),
        (PLAIN + "01/07/2026,a,,10,110\n", "--date-order"),
        ("Date,Description,Debit,Credit\n2026-07-01,a,,10\nTotal,,5,10\n", "total of 5"),
        ("Date,Description,Amount\n2026-07-01,a,10\n", "no sign"),
        ("Date,Description,Amount,Balance\n2026-07-01,a,10,110\n2026-07-02,b,3,107\n", "no sign"),
    ],
)
def test_what_cannot_be_read_is_named(refusal, text, words):
    assert words in str(refusal({"export.csv": text}, named=True))


@pytest.mark.parametrize(
    "text",
    [
        PLAIN + "2026-07-01,a,10,,110\n2026-07-02,b,,3,107\n",
        "SỔ TIỀN GỬI NGÂN HÀNG\nNgày,Diễn giải,Nợ,Có\n2026-07-01,a,10,\n",
        "Ngày,Diễn giải,TK đối ứng,Nợ,Có,Số dư\n2026-07-01,a,152,,10,10\n2026-07-02,b,1121,3,,7\n",
        "Ngày,Số CT,Diễn giải,TK đối ứng,Nợ,Có,Số dư\n2026-07-01,BC1,a,131,10,,10\n",
        "Date,Gegenstand,Memo,Debit,Credit\n2026-07-01,642,a,10,\n2026-07-01,111,a,,10\n",
        "Date,Num,Memo,Split,Amount,Balance\n2026-07-01,1,a,Sales,-10,90\n",
    ],
)
def test_the_companys_own_books_are_no_statement(read, refusal, text):
    refusal({"export.csv": text}, named=True)
    journal = "entry,date,account,debit,credit\nV1,2026-07-01,642,1,\nV1,2026-07-01,111,,1\n"
    book = read({"export.csv": text, "journal.csv": journal})
    assert book.statements == [] and len(book.vouchers) == 1
    assert [one.file for one in book.files if one.problem] == ["export.csv"]


def test_a_journal_with_a_running_balance_is_a_journal(read):
    rows = "2026-07-01,PC1,642,1,,1\n2026-07-01,PC1,111,,1,0\n"
    book = read({"export.csv": "Ngày,Số chứng từ,Tài khoản,Nợ,Có,Số dư\n" + rows})
    assert book.statements == [] and len(book.vouchers) == 1
