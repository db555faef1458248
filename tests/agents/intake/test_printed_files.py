"""Reports among other files and sheets: what is used, what is left out, and what is refused."""

import pytest

from agents.intake.book import inspect_files
from agents.intake.source import Mapped, ReadOptions
from agents.intake.source.entries import entries
from agents.intake.source.files import find_files
from tests.agents.intake import printed_samples as samples
from tests.agents.intake.printed_samples import JULY, as_csv, rows_of

JOURNAL = "entry,date,account,debit,credit\nA,2026-07-15,642,5,\nA,2026-07-15,111,,5\n"


def listed(book):
    return [(one.label, None if one.problem else one.report, one.rows) for one in book.files]


def test_the_same_report_twice_is_used_once(read, refusal, xlsx):
    files = {"a.csv": as_csv(samples.PURCHASES), "b.xlsx": xlsx(S=rows_of(samples.PURCHASES))}
    book = read(files)
    assert len(book.tables["vat_lines"]) == 3
    assert [one.problem for one in book.files] == [None, "repeats a.csv"]
    files["a.csv"] = files["a.csv"].replace("0000912", "0000913")
    said = str(refusal(files))
    assert "a.csv" in said and "b.xlsx" in said and "with other figures" in said


def test_one_workbook_holds_both_vat_lists_and_a_sheet_that_repeats_invoices(read, xlsx):
    sheets = {"Mua": samples.PURCHASES, "Bán": samples.SALES, "GIẢM THUẾ": samples.SALES}
    book = read({"a.xlsx": xlsx(**{name: rows_of(text) for name, text in sheets.items()})})
    assert listed(book) == [
        ("a.xlsx", "purchase_vat_list", 3),
        ("a.xlsx", "sales_vat_list", 2),
        ("a.xlsx [GIẢM THUẾ]", None, None),
    ]


@pytest.mark.parametrize("repeated", [slice(0), slice(3, 5), slice(5)], ids=str)
def test_a_report_goes_on_in_the_next_sheet(read, xlsx, repeated):
    rows = rows_of(samples.STOCK_LEDGER)
    book = read({"a.xlsx": xlsx(A=rows[:9], B=rows[repeated] + rows[9:])})
    assert [(one.rows, one.total, one.problem) for one in book.files] == [(4, 7_975_000, None)]
    assert [row.place.sheet for row in book.tables["stock_lines"]] == ["A", "B", "B", "B"]


def test_a_sheet_that_copies_another_does_not_double_it(read, refusal, xlsx):
    rows = rows_of(samples.PURCHASES)
    book = read({"a.xlsx": xlsx(A=rows, B=rows)})
    assert listed(book) == [("a.xlsx", "purchase_vat_list", 3), ("a.xlsx [B]", None, None)]
    changed = rows_of(samples.PURCHASES.replace("8 %", "5 %"))
    assert "keep one" in str(refusal({"a.xlsx": xlsx(A=rows, B=changed)}))


def test_a_heading_that_each_page_repeats_is_no_group_row(read):
    rows = [["Mã số thuế: 3701234567"], *rows_of(samples.RECEIVABLES_DETAIL)]
    broken = [*rows[:9], ["AMIS KẾ TOÁN", *[""] * 7, 1], *rows[:6], *rows[9:]]
    book = read({"a.csv": as_csv(broken)})
    assert [row.values["tax_code"] for row in book.tables["party_balances"]] == [None, None]
    assert (book.files[0].rows, book.files[0].total) == (4, 10_000_000)


def test_a_header_may_be_repeated_on_each_page(read):
    rows = rows_of(samples.PAYROLL)
    [one] = read({"a.csv": as_csv([*rows[:-2], ["Trang 1"], *rows[:6], *rows[-2:]])}).files
    assert (one.rows, one.total) == (3, 27_770_000)


def test_payroll_sheets_are_months_or_departments(read, xlsx):
    head = "BẢNG LƯƠNG\n{}\nHọ và tên|Tổng thu nhập|BHXH|Thực lĩnh\n"
    lan, ba = "Lan|9000000|945000|8055000", "Ba|7000000|735000|6265000"
    sheets = {
        "T6": head.format("") + lan,
        "May": head.format(f"Bộ phận: May, {JULY}") + lan,
        "Cắt": head.format(f"Bộ phận: Cắt, {JULY}") + ba,
        "Tổng hợp": head.format(JULY) + "Toàn công ty|16000000|1680000|14320000",
    }
    workbook = xlsx(**{name: rows_of(text) for name, text in sheets.items()})
    book = read({"a.xlsx": workbook}, period="2026-07")
    assert [(one.period, one.rows, one.filter, bool(one.problem)) for one in book.files] == [
        ("2026-06", 1, None, False),
        ("2026-07", 2, None, False),
        ("2026-07", 1, None, True),
    ]
    apart = read({f"{name}.csv": as_csv(sheets[name]) for name in ("May", "Cắt")})
    assert [row.values["filter"] for row in apart.tables["exported_reports"]] == [None]
    assert len(apart.tables["payroll_lines"]) == 2
    assert read({"a.csv": as_csv(sheets["May"])}).files[0].filter == "Bộ phận: May"


def test_a_report_with_no_period_takes_the_journals(read, refusal):
    files = {"a.csv": as_csv(samples.ASSETS.replace(JULY, ""))}
    assert "does not say which days it covers" in str(refusal(files))
    book = read(files | {"j.csv": JOURNAL})
    assert book.files[0].period == "2026-07"
    assert any("the journal covers those months" in note for note in book.notes)


@pytest.mark.parametrize(
    ("text", "old", "new", "row", "words"),
    [
        (samples.STOCK_SUMMARY, "|6025000", "|nhiều", 6, "is not a number"),
        (samples.STOCK_SUMMARY, "|7975000", "|7975010", 9, "states a total of 7,975,010"),
        (samples.STOCK_LEDGER, "CHI02||||||||40|400000", "CHI02||||||||40|40000", 11, "40,000"),
        (samples.STOCK_LEDGER, "|7975000", "|8975000", 17, "closing balance of 8,975,000"),
        (samples.ASSETS, "Số dòng = 2", "Số dòng = 3", 7, "states 3 rows, but has 2"),
        (samples.RECEIVABLES_DETAIL, "25/07/2026|25", "|25", 10, "a value is required"),
        (samples.PAYROLL, "II|Phân xưởng may||50|16000000||16", "II|May||50|0||15", 9, "15,000"),
        (samples.CASH_COUNT, "2|400000", "3|600000", 7, "add up to 12,600,000"),
        (samples.INSURANCE, "|100000|6400000", "|100000|6500000", 12, "the funds add up"),
        (samples.PURCHASES, "10 %", "mười", 7, "is not a rate"),
        (samples.OWN_PAYROLL, "tính: đồng", "tính: nghìn đồng", None, "in thousands"),
        (samples.PURCHASES + "\n" + samples.SALES, "", "", 10, "another report starts here"),
    ],
    ids=lambda one: str(one)[:12],
)
def test_what_cannot_be_read_is_refused_at_its_row(refusal, text, old, new, row, words):
    problem = refusal({"a.csv": as_csv(text.replace(old, new)), "j.csv": JOURNAL}).problems[0]
    assert (problem.file, problem.row) == ("a.csv", row)
    assert words in problem.cause


def test_a_total_may_differ_by_rounding(read):
    assert read({"a.csv": as_csv(samples.STOCK_SUMMARY.replace("|7975000", "|7975001"))}).tables


def test_a_column_with_an_unknown_title_can_be_mapped(read):
    files = {"a.csv": as_csv(samples.OWN_PAYROLL.replace("Thực lãnh", "Về tay")), "j.csv": JOURNAL}
    problem = read(files).files[0].problem
    assert '"Về tay"' in problem and "--map" in problem
    book = read(files, columns=(("Về tay", "net"),))
    assert book.files[0].total == 26_821_500
    assert [Mapped(one.title, one.field, one.kind) for one in book.mapped] == [
        Mapped("Về tay", "net", "payroll")
    ]


def test_a_title_mapped_for_the_journal_leaves_a_summary_alone(read):
    book = read({"a.csv": as_csv(samples.RECEIVABLES_SUMMARY)}, columns=(("Nợ", "debit"),))
    assert book.tables["party_balances"][0].values["debit"] == 11_000_000


@pytest.mark.parametrize(
    ("text", "report"),
    [
        (
            "Tài khoản|Mã đối tượng|Dư nợ đầu kỳ|Dư có đầu kỳ|Dư nợ cuối kỳ|Dư có cuối kỳ\n"
            "131|KH01|500||500|\n411|||500||500",
            "trial_balance",
        ),
        (
            "SỔ NHẬT KÝ CHUNG\nNgày hạch toán|Số chứng từ|Tài khoản|TK công nợ|TK đối ứng|Nợ|Có\n"
            "15/07/2026|A|131|131|511|5|\n15/07/2026|A|511||131||5",
            "journal",
        ),
        (
            "Ngày|Diễn giải|Số tiền|Số dư\n15/07/2026|Thông báo thu nợ vay|-500|100\n"
            "16/07/2026|Đối chiếu công nợ, kiểm kê quỹ|50|150",
            "bank_statement",
        ),
        (
            "Ngày|Số chứng từ|Diễn giải|Ghi có|Ghi nợ|Số dư\n15/07/2026|FT1|Phí||50|100",
            "bank_statement",
        ),
        (
            "BẢNG KÊ HÓA ĐƠN MUA VÀO\nKý hiệu hóa đơn|Số hóa đơn|Ngày lập|MST người bán|"
            "Tổng tiền chưa thuế|Tổng tiền thuế|Tổng tiền thanh toán|Trạng thái hóa đơn\n"
            "C26TAA|55|15/07/2026|0301112223|100|10|110|Hóa đơn mới",
            "tax_portal",
        ),
        (
            f"BẢNG KÊ HÓA ĐƠN MUA VÀO\n{JULY}\nKý hiệu hóa đơn|Số hóa đơn|Ngày hóa đơn|"
            "MST người bán|Tiền chưa thuế|Tiền thuế|Tổng tiền thanh toán\n"
            "C26TAA|55|15/07/2026|0301112223|100|10|110",
            "purchase_vat_list",
        ),
    ],
    ids=lambda one: one[:16],
)
def test_a_report_is_not_taken_for_its_lookalike(read, text, report):
    assert [one.report for one in read({"a.csv": as_csv(text)}).files] == [report]


def test_a_form_whose_boxes_are_unknown_is_left_out_even_if_named(read, refusal):
    files = {"a.xml": samples.VAT_RETURN.replace("842", "2036")}
    book = read(files | {"j.csv": JOURNAL}, named=True)
    assert "tax form 2036" in book.files[0].problem and "filed_figures" not in book.tables
    assert "tax form 2036" in str(refusal(files))


def test_a_paper_with_no_balance_is_left_out(read):
    book = read({"a.csv": as_csv(samples.LOAN.partition("\nNgày|")[0]), "j.csv": JOURNAL})
    assert book.files[0].problem == "has no row that gives the closing balance"


def test_inspecting_one_bad_file_hides_no_other(tmp_path):
    files = {
        "a.csv": as_csv(samples.TOOLS.replace("Số dòng = 2", "Số dòng = 5")),
        "b.xlsx": "PK\3\4",
        "c.csv": as_csv(samples.SALES),
        "d.csv": JOURNAL,
        "e.png": "",
        "parties.csv": "party,name\nA,An\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    found = inspect_files(find_files([tmp_path]), ReadOptions()).files
    assert [(one.report, one.rows, one.total, bool(one.problem), one.refused) for one in found] == [
        ("prepaid", None, None, True, True),
        (None, None, None, True, True),
        ("sales_vat_list", 2, 880_000, False, False),
        ("journal", 2, 5, False, False),
        (None, None, None, True, False),
        ("parties", 1, None, False, False),
    ]
    assert found[0].problem.startswith("row 7: the file states 5 rows")


def test_a_file_has_one_entry_for_each_kind_of_report(read, xlsx):
    def stock(name):
        return rows_of(samples.STOCK_SUMMARY.replace("Kho: <<Tất cả>>", f"Kho: {name}"))

    dollars = samples.RECEIVABLES_SUMMARY.replace("<<Tổng hợp>>", "USD")
    files = {
        "a [1].xlsx": xlsx(A=stock("A"), B=stock("B"), Notes=[["to do"]], Blank=[[" "]]),
        "b.xlsx": xlsx(A=stock("C"), All=rows_of(samples.STOCK_SUMMARY)),
        "c.xlsx": xlsx(A=rows_of(samples.RECEIVABLES_SUMMARY), B=rows_of(dollars)),
        "d.xlsx": xlsx(A=[["to do"]], B=[["done"]]),
    }
    summed, whole, mixed, unused = entries(read(files, currency="VND").files)
    assert (summed["file"], summed["rows"], summed["total"]) == ("a [1].xlsx", 6, 15_950_000)
    assert [one["sheet"] for one in summed["unused_sheets"]] == ["Notes"]
    assert (whole["rows"], whole["total"], whole["filter"]) == (3, 7_975_000, None)
    assert (mixed["report"], mixed["total"]) == ("receivables_summary", None)
    assert (unused["file"], unused["report"]) == ("d.xlsx", None) and "sheet B" in unused["problem"]


def test_columns_in_reverse_order_keep_their_groups(read):
    rows = [[*row, *[""] * 12][11::-1] for row in rows_of(samples.RECEIVABLES_DETAIL)]
    lines = read({"a.csv": as_csv(rows)}).tables["party_lines"]
    assert [row.values["debit"] for row in lines] == [12_000_000, -1_000_000, 0, 0]


def test_balances_that_do_not_follow_show_a_misread_column(refusal):
    swapped = samples.RECEIVABLES_DETAIL.replace("|Nợ|Có|Nợ|Có", "|Có|Nợ|Nợ|Có")
    assert "the balance does not follow" in str(refusal({"a.csv": as_csv(swapped)}))


def test_a_total_that_adds_up_the_accounts_too_is_no_voucher(read):
    text = (
        "BranchCode,DocDate,DocNo,DebitAccount,CreditAccount,Amount\n"
        "A,2026-07-15,P1,642,111,500\nA,2026-07-16,P2,641,111,700\nTotal,,,1283,222,1200\n"
    )
    assert [len(one.lines) for one in read({"a.csv": text}, currency="VND").vouchers] == [2, 2]


def test_a_tax_sheet_gives_the_payroll_its_taxable_income(read, xlsx):
    tax = rows_of("Tính thuế TNCN T7\nMã NV|Họ tên|TN tính thuế|Thuế\nNV01|Lan|2670000|133500")
    pay = rows_of(samples.OWN_PAYROLL.replace("Thu nhập tính thuế", "Ghi chú"))
    book = read({"a.xlsx": xlsx(Pay=pay, Tax=tax)})
    assert listed(book) == [("a.xlsx", "payroll", 2)]
    assert [row.values["taxable"] for row in book.tables["payroll_lines"]] == [2_670_000, None]


def test_among_dropped_files_only_those_of_no_known_kind_are_left_out(read, refusal):
    dropped = {"named": True, "skips_strays": True}
    strays = {"a.docx": "PK\3\4", "b.pdf": "%PDF-1", "c.csv": "Họ tên,1,2,3\nLan,x,x,x\n"}
    book = read(strays | {"j.csv": JOURNAL}, **dropped)
    assert [one.report for one in book.files] == [None, None, None, "journal"]
    assert len(refusal(strays, **dropped).problems) == 3
    for text in (
        "Beleg;Datum;Konto;Soll;Haben\nA;15.07.2026;642;1,5;\n",
        as_csv(samples.OWN_PAYROLL.replace("Thực lãnh", "Về tay")),
        "BẢNG LƯƠNG\nAi,Được,Về tay\nLan,9000000,8000000\n",
    ):
        assert "Say what a column" in str(refusal({"a.csv": text, "j.csv": JOURNAL}, **dropped))
