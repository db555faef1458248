from datetime import date, datetime

import pytest

MISA = (
    "Ngày hạch toán;Ngày chứng từ;Số chứng từ;Ngày hóa đơn;Số hóa đơn;Mã đối tượng;Tên đối tượng;"
    "Diễn giải;Tài khoản;TK đối ứng;Phát sinh Nợ;Phát sinh Có"
)
TITLE = (
    "Công ty May Mẫu;;;;;;Mẫu số S03a-DN\n(Thông tư 200/2014/TT-BTC)\nSỔ NHẬT KÝ CHUNG\nNăm 2026\n"
)
STATUTORY = (
    "Ngày, tháng ghi sổ;Chứng từ;;Diễn giải;Đã ghi Sổ Cái;STT dòng;Số hiệu TK đối ứng;"
    "Số phát sinh;\n;Số hiệu;Ngày, tháng;;;;;Nợ;Có\nA;B;C;D;E;G;H;1;2\n"
)
PAID = ("PC1", [("642", 500, 0), ("111", 0, 500)])
TAKEN = ("PT1", [("111", 700, 0), ("511", 0, 700)])


def shape(book):
    return [(v.number, [(x.account, x.debit, x.credit) for x in v.lines]) for v in book.vouchers]


def misa_rows(*rows):
    return [
        ["15/07/2026", "14/07/2026", number, "", "", "", "", "", account, contra, debit, credit]
        for number, account, contra, debit, credit in rows
    ]


def misa(*rows, footer=""):
    lines = [MISA, *(";".join(map(str, row)) for row in misa_rows(*rows)), footer]
    return {"nkc.csv": "\n".join(lines)}


PC1 = [("PC1", 642, 111, 500, 0), ("PC1", 111, 642, 0, 500)]
PT1 = [("PT1", 111, 511, 700, 0), ("PT1", 511, 111, 0, 700)]


def statutory(brought=0, last=1200):
    return (
        f"{TITLE}{STATUTORY};;;Số trang trước chuyển sang;;;;{brought or ''};{brought or ''}\n"
        "05/01;PC1;28/12;Chi tiếp khách;x;1;642;500;\n;;;;x;2;111;;500\n"
        "20/01;PT1;20/01;Thu tiền hàng;x;3;111;700;\n"
        f";;;Cộng chuyển sang trang sau;x;x;x;{brought + 1200};{brought + 500}\n;;;;;;Trang 1/2\n"
        f"{TITLE}{STATUTORY};;;Số trang trước chuyển sang;x;x;x;{brought + 1200};{brought + 500}\n"
        ";;;;x;4;511;;700\n"
        f";;;Cộng chuyển sang trang sau;x;x;x;{brought + 1200};{brought + last}\n"
        "- Sổ này có 02 trang, đánh số từ trang số 01 đến trang 02\n- Ngày mở sổ: 01/01/2026\n"
        ";;;;;;Ngày 31 tháng 1 năm 2026\n;Người ghi sổ;;Kế toán trưởng;;;;Giám đốc\n"
    )


@pytest.mark.parametrize("brought", [0, 9000])
@pytest.mark.parametrize("saved_as", ["csv", "xlsx"])
def test_statutory_journal_over_two_pages(read, xlsx, brought, saved_as):
    text = statutory(brought)
    rows = [[int(c) if c.isdigit() else c for c in row.split(";")] for row in text.splitlines()]
    book = read({f"s03a.{saved_as}": text if saved_as == "csv" else xlsx(NKC=rows)}, named=True)
    assert shape(book) == [PAID, TAKEN]
    first = book.vouchers[0]
    assert (first.date, first.document_date) == (date(2026, 1, 5), date(2025, 12, 28))
    assert (set(book.seen_accounts), book.base_currency) == ({"111", "511", "642"}, "VND")


def test_a_carry_forward_is_checked(refusal):
    assert "total of 1,300" in str(refusal({"s03a.csv": statutory(last=1300)}))


@pytest.mark.parametrize(
    "text",
    [
        f"SỔ CÁI\n{STATUTORY}15/07/2026;PC1;;;;;642;;500\n",
        f"{STATUTORY};;;Số dư đầu kỳ;;;;900;\n15/07/2026;PC1;;;;;642;;500\n",
        "Ngày;Số CT;Tài khoản;TK đối ứng;Nợ;Có\n"
        "15/07/2026;PC1;1111;642;;5\n15/07/2026;PT1;1111;511;7;",
    ],
)
def test_the_ledger_of_one_account_is_no_journal(read, refusal, text):
    assert "ledger of" in str(refusal({"cash.csv": text}, named=True))
    assert shape(read(misa(*PC1) | {"cash.csv": text})) == [PAID]


def test_misa_columns(read):
    more = ";Mã số thuế;Loại chứng từ;Người tạo;Ngày tạo;Diễn giải chung"
    head = "15/07/2026;14/07/2026;MH1;10/07/2026;0000123;NCC1;Vải Mẫu"
    tail = "0100000001;Mua hàng;lan;16/07/2026 8:05:09 CH;Mua vải"
    rows = f"{head};Vải thô;152;331;500;0;{tail}\n{head};;331;152;0;500;{tail}\n"
    book = read({"nkc.csv": f"{MISA}{more}\n{rows}"})
    (one,) = book.vouchers
    assert (one.voucher_type, one.posted_by) == ("Mua hàng", "lan")
    assert one.document_date == date(2026, 7, 10)
    assert one.entered_at == datetime.fromisoformat("2026-07-16 20:05:09")
    assert [(x.party, x.document, x.memo) for x in one.lines] == [
        ("NCC1", "0000123", "Vải thô"),
        ("NCC1", "0000123", "Mua vải"),
    ]
    assert book.seen_parties == {"NCC1": {"name": "Vải Mẫu", "tax_code": "0100000001"}}


def test_vouchers_that_balance_only_together_are_joined(read):
    sale = [("BH1", 632, 156, 4, 0), ("BH1", 156, 632, 0, 4), ("BH1", 511, 1111, 0, 7)]
    book = read(misa(*sale, *PC1, ("PT9", 1111, 511, 7, 0)))
    assert [(number, len(lines)) for number, lines in shape(book)] == [("BH1+PT9", 4), ("PC1", 2)]
    assert any("BH1+PT9" in note for note in book.notes)


def test_one_receipt_may_complete_two_invoices(read):
    sales = [("BH1", 511, 111, 0, 3), ("BH2", 511, 111, 0, 4), ("PT9", 111, 511, 7, 0)]
    assert [voucher.number for voucher in read(misa(*sales)).vouchers] == ["BH1+BH2+PT9"]


@pytest.mark.parametrize(
    "rows",
    [
        [
            ("A", 642, 111, 6, 0),
            ("A", 111, 642, 0, 5),
            ("B", 642, 111, 4, 0),
            ("B", 111, 642, 0, 5),
        ],
        [("A", 642, 111, 5, 0), ("B", 511, 131, 0, 5)],
        [("A", 511, 111, 0, 5), ("B", 111, 511, 4, 0)],
    ],
)
def test_mistakes_are_not_mended(read, rows):
    book = read(misa(*rows))
    assert [voucher.number for voucher in book.vouchers] == ["A", "B"]
    assert sum(len(voucher.lines) for voucher in book.vouchers) == len(rows)


@pytest.mark.parametrize("total", [500, 590])
@pytest.mark.parametrize("account", ["007", "7"])
def test_off_balance_lines_are_left_out(read, total, account):
    rows = [*PC1, ("PC1", account, "", 40, 0), ("NB1", "002", "", 50, 0)]
    book = read(misa(*rows, footer=f"Tổng cộng;;;;;;;;;;{total};500"))
    assert (shape(book), set(book.seen_accounts)) == ([PAID], {"642", "111"})
    assert any(f"002, {account}" in note for note in book.notes)


def test_an_account_that_starts_with_0_may_be_an_ordinary_one(read):
    book = read(misa(("A", "010", 111, 5, 0), ("A", 111, "010", 0, 5), ("B", "010", 111, 9, 0)))
    assert [len(lines) for _, lines in shape(book)] == [2, 1]
    foreign = "entry,date,account,debit,credit\nA,2026-07-01,0400,5,\n"
    assert shape(read({"journal.csv": foreign}, currency="EUR")) == [("A", [("0400", 5, 0)])]


@pytest.mark.parametrize("heading", [[["SỔ NHẬT KÝ CHUNG"], [], MISA.split(";")], []])
def test_a_journal_runs_on_over_sheets(read, xlsx, heading):
    first = [MISA.split(";"), *misa_rows(*PC1, PT1[0])]
    second = [*heading, *misa_rows(PT1[1]), ["Số dòng = 4", *[""] * 9, 1200, 1200]]
    assert shape(read({"nkc.xlsx": xlsx(A=first, B=second)})) == [PAID, TAKEN]


def test_a_voucher_repeated_on_the_next_sheet_is_not_doubled(read, xlsx):
    sheet = [MISA.split(";"), *misa_rows(*PC1)]
    assert shape(read({"nkc.xlsx": xlsx(A=sheet, B=sheet)})) == [PAID, PAID]


@pytest.mark.parametrize(
    "text",
    [
        "ngay_ct|so_ct|tk|tk_du|ps_no|ps_co|ma_kh\n||||1200|1200|\n15/07/2026|PC1|642|111|500|0|\n"
        "15/07/2026|PC1|111|642|0|500|\n15/07/2026|PT1|111|511|700|0|\n15/07/2026|PT1|511|111|0|700|",
        "ngay_ct|so_ct|tk|tk_du|ps_no|ps_co\n15/07/2026|PC1|642|111|500|0\n"
        "15/07/2026|PT1|111|511|700|0\n",
        "ngay_ct|so_ct|tk_no|tk_co|tien\n15/07/2026|PC1|642|111|500\n15/07/2026|PT1|111|511|700\n",
        "DocDate|DocNo|DebitAccount|CreditAccount|Amount\n2026-07-15|PC1|642|111|500\n"
        "2026-07-15|PT1|111|511|700\n",
        "Ngày|Số CT|Tài khoản||Số phát sinh\n||Nợ|Có|\n15/07/2026|PC1|642|111|500\n"
        "15/07/2026|PT1|111|511|700\n",
        "Ngày|Số CT|TK Nợ|TK Có|PS Nợ|PS Có\n15/07/2026|PC1|642|111|500|500\n"
        "15/07/2026|PT1|111||700|\n|||511||700\n",
        "Ngày/Date|Số CT/No.|TK Nợ/Debit|TK Có/Credit|Số tiền/Amount\n15/07/2026|PC1|642|111|500\n"
        "15/07/2026|PT1|111|511|700\n",
        "Ngày|Số CT|TK|Nợ|Có\n15/07/2026|PC1|642|500|\n||111||-500\n15/07/2026|PT1|111|700|\n"
        "||511||-700\n",
    ],
)
def test_shapes_give_the_same_book(read, text):
    assert shape(read({"export.txt": text}, named=True)) == [PAID, TAKEN]


def test_each_side_of_a_pair_has_its_party(read):
    book = read(
        {
            "nkc.csv": "Ngày;Số CT;TK Nợ;TK Có;Số tiền;Mã ĐT Nợ;Tên ĐT Nợ;Mã ĐT Có\n"
            "15/07/2026;BT1;331;131;500;NCC1;Vải Mẫu;KH1\n"
        }
    )
    assert [line.party for line in book.vouchers[0].lines] == ["NCC1", "KH1"]
    assert book.seen_parties == {"NCC1": {"name": "Vải Mẫu"}}


@pytest.mark.parametrize(
    "text",
    [
        "ngay_ct;so_ct;tk;ma_nt;ps_no_nt;ps_co_nt;ps_no;ps_co\n"
        "15/07/2026;A;1122;USD;2;0;50000;0\n15/07/2026;A;511;VND;0;0;0;50000\n",
        "Ngày;Số CT;TK;Loại tiền;Phát sinh Nợ;Phát sinh Có;"
        "Phát sinh Nợ quy đổi;Phát sinh Có quy đổi\n"
        "15/07/2026;A;1122;USD;2;;50000;\n15/07/2026;A;511;VND;;50000;;\n",
        "Date;Voucher;Account;Debit (USD);Credit (USD);Debit (VND);Credit (VND)\n"
        "15/07/2026;A;1122;2;;50000;\n15/07/2026;A;511;;;;50000\n",
    ],
)
def test_the_converted_amount_is_the_one_posted(read, text):
    book = read({"export.csv": text})
    assert shape(book) == [("A", [("1122", 50000, 0), ("511", 0, 50000)])]
    line = book.vouchers[0].lines[0]
    assert (line.currency, line.foreign_amount, book.base_currency) == ("USD", 2, "VND")


def test_the_heading_states_the_currency(read, refusal):
    def titled(heading):
        return {"nkc.csv": f"{heading}\n{misa(*PC1)['nkc.csv']}"}

    assert read(titled("Đơn vị tính: USD")).base_currency == "USD"
    assert read(titled("Loại tiền: <<Tổng hợp>>")).base_currency == "VND"
    assert "are in VND" in str(refusal(titled("Đơn vị tính: đồng"), currency="USD"))
    assert "rounded units" in str(refusal(titled("Đơn vị tính: 1.000 đồng")))


PAIRS = "Ngày;Số CT;TK Nợ;TK Có;Số tiền\n15/07/2026;{};{};{};{}\n"


@pytest.mark.parametrize("debit", ["6.428", "6.428E+03", "６４２８"])
def test_accounts_that_a_spreadsheet_formatted(read, debit):
    book = read({"nkc.csv": PAIRS.format("A", debit, 111, 5)})
    assert shape(book) == [("A", [("6428", 5, 0), ("111", 0, 5)])]


@pytest.mark.parametrize(
    ("number", "account", "cause"), [("2.02607E+11", 642, "lost digits"), ("A", "n/a", "not an")]
)
def test_mangled_codes_are_refused(refusal, number, account, cause):
    assert cause in str(refusal({"nkc.csv": PAIRS.format(number, account, 111, 5)}))


def test_a_pair_with_no_amount_is_named(read):
    notes = read({"nkc.csv": PAIRS.format("A", 642, 111, "")}).notes
    assert any("row(s) 2 have accounts but no amount" in note for note in notes)
