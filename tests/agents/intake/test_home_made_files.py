"""Files that people lay out themselves, whose titles alone would mislead."""

import pytest

PAIRS = "Ngày,Số CT,Diễn giải,TK Nợ,TK Có,Số tiền\n"
SALE = "22/07/2026,PT1,Bán hàng,1111,511,1000\n"
SOLD = [("PT1", [("1111", 1000), ("511", -1000)])]


def posted(book):
    return [
        (one.number, [(line.account, line.debit - line.credit) for line in one.lines])
        for one in book.vouchers
    ]


@pytest.mark.parametrize(
    "header",
    [
        "Ngày,Số CT,Nội dung,Nợ,Có,Số tiền",
        "Date,Voucher,Description,Dr,Cr,Amount",
        "Ngày,Số CT,Nội dung,Tài khoản ghi Nợ,Tài khoản ghi Có,Số tiền phát sinh",
        "Ngày 日期,Số CT 凭证号,Diễn giải/적요,TK Nợ 借方,TK Có 贷方,Số tiền (金额)",
    ],
)
def test_other_titles_of_a_pair(read, header):
    assert posted(read({"export.csv": f"{header}\n{SALE}"})) == SOLD


def test_sides_that_hold_money_stay_a_statement(read):
    text = "Date,Description,Debit,Credit,Amount\n2026-07-22,Fee,511,,-511\n"
    [statement] = read({"export.csv": text}).statements
    assert statement.movement == -511


def test_ditto_marks_repeat_the_cell_above(read):
    book = read({"export.csv": PAIRS + SALE + '"""",-nt-,nt,"""",33311,100\n'})
    assert posted(book) == [("PT1", [*SOLD[0][1], ("1111", 100), ("33311", -100)])]
    assert {line.memo for line in book.vouchers[0].lines} == {"Bán hàng"}


def test_a_dash_and_an_apostrophe_are_no_part_of_an_account(read):
    rows = "22/07/2026,PT1,Bán,'1111,-,1000\n22/07/2026,PT1,Bán,-,511,1000\n"
    assert posted(read({"export.csv": PAIRS + rows})) == SOLD


def test_several_accounts_in_a_cell_are_refused(refusal):
    text = PAIRS + SALE.replace("511", '"511, 33311"')
    assert 'TK Có: "511, 33311" is several accounts' in str(refusal({"export.csv": text}))


def test_tax_beside_a_pair_is_noted(read):
    text = f"{PAIRS.strip()},TK thuế,Tiền thuế\n{SALE.strip()},33311,100\n"
    assert any('"TK thuế" was not posted' in note for note in read({"export.csv": text}).notes)
    text += "22/07/2026,PT1,Thuế,1111,33311,100,,\n"
    assert not any("not posted" in note for note in read({"export.csv": text}).notes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PAIRS.replace("Số tiền", "Số tiền (1.000đ)") + SALE, "rounded units"),
        ("TK,Dư nợ cuối (triệu đồng),Dư có cuối (triệu đồng)\n111,5,\n411,,5\n", "in thousands"),
    ],
)
def test_a_scale_in_a_column_title_is_refused(refusal, text, cause):
    assert cause in str(refusal({"export.csv": text}))


def test_stray_quotation_marks_do_not_join_two_rows(refusal):
    rows = '22/07/2026,PC1,"Ống 12,152,1111,500\n22/07/2026,PC2,Van 3",152,1111,700\n'
    assert "row 2: a quotation mark" in str(refusal({"export.csv": PAIRS + rows}))


@pytest.mark.parametrize(
    "header",
    [
        "SHTK,Tên TK,SDĐK,,SPS,,SDCK,\n,,Nợ,Có,Nợ,Có,Nợ,Có",
        "TK,Tên TK,SD đầu kỳ,,Số PS trong kỳ,,SD cuối kỳ,\n,,Nợ,Có,Nợ,Có,Nợ,Có",
        "TK,Tên TK,Đầu kỳ/Opening,,Phát sinh/Movement,,Cuối kỳ/Closing,\n," + ",Nợ/Dr,Có/Cr" * 3,
    ],
)
def test_short_and_bilingual_titles_of_a_trial_balance(read, header):
    book = read({"export.csv": f"{header}\n111,Tiền,50,,7,,57,\n411,Vốn,,50,,7,,57\n"})
    cash = book.tables["stated_balances"][0].values
    assert [cash[name] for name in ("opening", "debit", "closing")] == [50, 7, 57]


@pytest.mark.parametrize("titles", ["Dư nợ cuối,Dư có cuối", "Nợ CK,Có CK"])
def test_closing_balances_alone_are_no_chart(read, titles):
    book = read({"export.csv": f"TK,Tên TK,{titles}\n111,Tiền,57,\n411,Vốn,,57\n"})
    assert [row.values["closing"] for row in book.tables["stated_balances"]] == [57, -57]


def test_a_balance_that_lost_its_number_is_named(refusal):
    text = "TK,Tên TK,Dư nợ cuối,Dư có cuối\n,Tiền,50,\n112,Gửi,7,\n411,Vốn,,57\n"
    assert '"Tiền" has no account number' in str(refusal({"export.csv": text}))


@pytest.mark.parametrize(
    ("titles", "first", "second"),
    [
        ("Account Number", "0011001234567", "0011001234567"),
        ("Số tài khoản,Số CT,Balance", "0011001234567,7,800", "0011001234567,8,1350"),
        ("Account,Num,Balance", "Checking,7,800", "Checking,8,1350"),
    ],
)
def test_the_rows_of_one_bank_account_are_no_journal(read, titles, first, second):
    text = (
        f"Date,Description,Debit,Credit,{titles}\n"
        f"2026-07-02,Paid,200,,{first}\n2026-07-03,Received,,550,{second}\n"
    )
    book = read({"export.csv": text})
    assert book.vouchers is None
    assert [line.amount for line in book.statements[0].lines] == [-200, 550]


def test_a_kind_of_transaction_is_no_reference(read):
    text = "Ngày GD,Mã giao dịch,Ghi nợ,Ghi có,Số dư,Số chứng từ\n22/07/2026,DD,200,,800,41\n"
    assert read({"export.csv": text}).statements[0].lines[0].reference == "41"
