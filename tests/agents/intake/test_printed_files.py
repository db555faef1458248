"""Reports among other files and sheets: what is used, what is left out, and what is refused."""

import pytest

from agents.intake.book import inspect_files
from agents.intake.source import Mapped, ReadOptions
from agents.intake.source.files import find_files
from tests.agents.intake import printed_samples as samples
from tests.agents.intake.printed_samples import JULY, as_csv, rows_of

JOURNAL = "entry,date,account,debit,credit\nA,2026-07-15,642,5,\nA,2026-07-15,111,,5\n"


def listed(book):
    return [(one.file, None if one.problem else one.report, one.rows) for one in book.files]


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
