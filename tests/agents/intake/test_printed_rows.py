"""What each report puts into its tables."""

from datetime import date
from decimal import Decimal
from io import BytesIO
from pathlib import Path

import pytest

import agents
from tests.agents.intake import printed_samples as samples
from tests.agents.intake.other_layouts import LAYOUTS
from tests.agents.intake.printed_samples import JULY, as_csv, for_suppliers, rows_of


@pytest.fixture
def rows(read):
    def rows(text, table, fields, **options):
        found = read({"a.csv": as_csv(text)}, **options).tables[table]
        return [tuple(row.values[name] for name in fields.split()) for row in found]

    return rows


def test_a_stock_ledger_gives_each_item_its_group_rows_code_and_its_balances(rows):
    fields = "item location opening_quantity opening value_in value_out quantity closing account"
    assert rows(samples.STOCK_LEDGER, "stock_balances", fields) == [
        ("VAI01", "Kho NVL", 100, 5_000_000, 2_525_000, 1_500_000, 120.5, 6_025_000, None),
        ("CHI02", "Kho NVL", 0, 0, 400_000, 450_000, -5, -50_000, None),
        ("AO01", "Kho TP", 10, 2_000_000, 0, 0, 10, 2_000_000, None),
    ]
    assert rows(samples.STOCK_LEDGER, "stock_lines", "document posted_on value_out contra")[:2] == [
        ("NK001", date(2026, 7, 3), 0, None),
        ("XK001", date(2026, 7, 20), 1_500_000, None),
    ]


def test_columns_may_be_chosen_and_reordered(read):
    chosen = [[row[at] for at in (10, 11, 1)] for row in rows_of(samples.STOCK_SUMMARY)[3:-1]]
    book = read({"a.csv": as_csv([["TỔNG HỢP TỒN KHO"], [JULY], *chosen])})
    first = book.tables["stock_balances"][0].values
    assert (first["item"], first["closing"], first["opening"]) == ("VAI01", 6_025_000, None)


def test_debit_balances_are_positive_on_both_sides(rows):
    fields = "name opening debit credit closing"
    for text in (samples.RECEIVABLES_SUMMARY, samples.RECEIVABLES_DETAIL):
        assert rows(text, "party_balances", fields)[1] == ("Total Energies", 0, 0, 2e6, -2e6)
        assert rows(for_suppliers(text), "party_balances", fields)[0][1:] == (
            -9e6,
            8e6,
            11e6,
            -12e6,
        )
    assert rows(samples.RECEIVABLES_DETAIL, "party_lines", "number debit")[1] == ("0000102", -1e6)


def test_a_party_with_only_a_name_is_no_new_party(read):
    assert read({"a.csv": as_csv(samples.RECEIVABLES_DETAIL)}).seen_parties == {}


def test_what_was_owed_before_the_invoices_listed_is_kept_if_the_total_has_it(rows):
    fields = "part number remaining"
    invoice = ("invoices", "0000101", 11e6)
    assert rows(samples.BY_INVOICE, "open_invoices", fields) == [("invoices", None, 1e6), invoice]
    without = samples.BY_INVOICE.removesuffix("12000000") + "11000000"
    assert rows(without, "open_invoices", fields) == [invoice]


def test_debts_in_a_foreign_currency(rows):
    fields = "part currency closing foreign_closing"
    converted = LAYOUTS["debts in dollars"][0]
    assert rows(converted, "party_balances", fields) == [("USD", "USD", 5_012_500, 200.5)]
    for text in (samples.RECEIVABLES_SUMMARY, samples.RECEIVABLES_DETAIL):
        alone = text.replace("<<Tổng hợp>>", "USD")
        assert rows(alone, "party_balances", fields)[0] == ("USD", "USD", None, 12e6)


@pytest.mark.parametrize(
    ("text", "old", "new", "identity"),
    [
        (
            samples.STOCK_SUMMARY,
            "Kho: <<Tất cả>>",
            "Kho: Bình Dương",
            (None, "Kho: Bình Dương", None),
        ),
        (
            samples.STOCK_SUMMARY,
            "Kho: <<Tất cả>>",
            "Tài khoản: 152",
            (None, "Tài khoản: 152", "152"),
        ),
        (samples.RECEIVABLES_SUMMARY, "<<Tổng hợp>>", "VND", (None, None, "131")),
        (samples.RECEIVABLES_SUMMARY, "khoản: 131", "khoản: 1388", ("1388", None, "1388")),
        (samples.PURCHASES, JULY, f"Chi nhánh: Hà Nội, {JULY}", (None, "Chi nhánh: Hà Nội", None)),
        (samples.PURCHASES, JULY, f"Chi nhánh: Công ty TNHH An Phú, {JULY}", (None, None, None)),
        (samples.SALES, JULY, f"Chi nhánh: AP (bao gồm chi nhánh phụ thuộc), {JULY}", (None,) * 3),
        (
            samples.ASSETS,
            JULY,
            f"Nguồn vốn: Vay, Xưởng: 2, {JULY}",
            ("register", "Nguồn vốn: Vay, Xưởng: 2", None),
        ),
        (samples.STOCK_COUNT, "", "", ("Kho NVL", None, None)),
        (samples.TOOLS_TABLE, "", "", ("tools table", None, None)),
    ],
    ids=lambda one: one[:12] if isinstance(one, str) else "",
)
def test_only_a_real_restriction_is_a_filter(rows, text, old, new, identity):
    found = rows(text.replace(old, new), "exported_reports", "part filter account date")
    assert found == [(*identity, date(2026, 7, 31))]


@pytest.mark.parametrize(
    ("written", "first", "last"),
    [
        ("Quý 3 năm 2026", date(2026, 7, 1), date(2026, 9, 30)),
        ("Năm 2026", date(2026, 1, 1), date(2026, 12, 31)),
        ("Đến ngày 20/07/2026", date(2026, 7, 1), date(2026, 7, 20)),
        ("Ngày 20 tháng 7 năm 2026", date(2026, 7, 1), date(2026, 7, 20)),
        ("Từ ngày 01/06/2026 đến ngày 05/07/2026", date(2026, 6, 1), date(2026, 7, 5)),
    ],
)
def test_the_period_follows_the_filters(rows, written, first, last):
    text = samples.STOCK_SUMMARY.replace(JULY, written)
    assert rows(text, "exported_reports", "from_date date") == [(first, last)]


def test_vat_is_stored_as_printed(rows):
    fields = "vat_rate other_rate vat"
    expected = [(8, None, 202_000), (10, None, 48_000), (None, None, 0)]
    assert rows(samples.PURCHASES, "vat_lines", fields) == expected
    other = samples.PURCHASES.replace("8 %", "KHAC:5.26%").replace("10 %", "0.1")
    assert rows(other, "vat_lines", fields)[:2] == [(None, True, 202_000), expected[1]]
    assert rows(samples.SALES, "vat_lines", fields)[1] == (None, True, -80_000)


def test_a_payroll_tells_the_employers_insurance_from_the_employees(rows):
    fields = "employee employee_social employee_insurance employer_social employer_insurance"
    expected = ("NV01", 1_600_000, 2_100_000, 3_500_000, 4_300_000)
    assert rows(samples.OWN_PAYROLL, "payroll_lines", fields)[0] == expected
    untold = samples.OWN_PAYROLL.replace("Doanh nghiệp chịu", "Phần 1")
    untold = untold.replace(" (17,5%)", "").replace(" (3%)", "")
    assert rows(untold, "payroll_lines", fields)[0] == expected


def test_everything_else_that_is_withheld_is_added_up(rows):
    fields = "department advance employee_insurance pit other_deductions net employer_insurance"
    expected = ("Bộ phận quản lý", 5e6, 2_100_000, 400_000, 50_000, 13_450_000, None)
    assert rows(samples.PAYROLL, "payroll_lines", fields)[0] == expected
    by_total = {"columns": (("Quỹ từ thiện", "ignore"),)}
    assert rows(samples.PAYROLL, "payroll_lines", fields, **by_total)[0] == expected


def test_pay_that_does_not_foot_is_for_the_checks_to_find(rows):
    text = samples.OWN_PAYROLL.replace("8055000", "8555000").replace("26821500", "27321500")
    assert rows(text, "payroll_lines", "net other_deductions")[1] == (8_555_000, None)


def test_schedules_have_one_row_for_each_item(rows):
    fields = "item months cost charge remaining"
    assert rows(samples.TOOLS_TABLE, "schedule_lines", fields) == [
        ("CC01", 12, 12e6, 1e6, 9e6),
        ("CC02", 6, 3e6, 5e5, 2e6),
    ]
    assert rows(samples.ASSETS, "schedule_lines", fields)[0] == ("TS01", 60, 60e6, 1e6, 53e6)
    [table] = rows(samples.DEPRECIATION_TABLE, "schedule_lines", fields)
    assert table == ("IV", None, 432e6, 2_200_000, None)


def test_a_count_has_the_books_figure_and_its_own(rows):
    fields, day = "from_date date book_value value", date(2026, 7, 31)
    assert rows(samples.CASH_COUNT, "count_lines", fields) == [(day, day, 12_500_000, 12_400_000)]
    assert rows(samples.STOCK_COUNT, "count_lines", fields)[0] == (day, day, 6_025_000, 5_925_000)


@pytest.mark.parametrize(
    ("words", "kind", "debtor"),
    [
        ("Bên B còn nợ Bên A", "trade", "0101234567"),
        ("Bên A còn phải thanh toán cho Bên B", "trade", "3701234567"),
        ("Bên A còn phải thu của Bên B", "trade", "0101234567"),
        ("Bên B đã ứng trước cho Bên A", "trade", "3701234567"),
        ("Cty TNHH May An Phú còn nợ Tổng công ty Dệt Việt", "trade", "3701234567"),
        ("bên mua còn nợ bên bán", "trade", "0101234567"),
        ("hai bên thống nhất", "unsaid", "0101234567"),
    ],
)
def test_the_conclusion_says_who_owes(rows, words, kind, debtor):
    text = samples.CONFIRMATION.replace("Bên B còn nợ Bên A", words)
    assert rows(text, "confirmed_balances", "kind debtor_tax_code closing") == [
        (kind, debtor, 12e6)
    ]


def test_a_lender_is_owed_the_principal(rows):
    [row] = rows(samples.LOAN, "confirmed_balances", "kind creditor opening closing part")
    assert row[:4] == ("loan", "NGÂN HÀNG TMCP SÔNG HỒNG", 500e6, 480e6)
    assert row[4].endswith("HĐTD-01/2026")


def as_pdf(text):
    """Titles are centred over their columns, and figures set to the right."""
    from reportlab.pdfbase import pdfmetrics, ttfonts
    from reportlab.pdfgen.canvas import Canvas

    font = Path(agents.__file__).parent / "typewriter/fonts/DejaVuSans.ttf"
    pdfmetrics.registerFont(ttfonts.TTFont("Sample", font))
    page = Canvas(saved := BytesIO())
    page.setFont("Sample", 8)
    for number, row in enumerate(rows_of(text)):
        for at, cell in enumerate(row):
            x, y = (20, 45, *range(220, 600, 70))[at], 800 - 14 * number
            if at < 2:
                page.drawString(x, y, str(cell))
            elif isinstance(cell, str):
                page.drawCentredString(x + 35, y, cell)
            else:
                page.drawRightString(x + 67, y, f"{cell:,}".replace(",", "."))
    page.save()
    return saved.getvalue()


def test_the_insurance_notice_as_a_workbook_or_a_pdf(read, rows):
    found = rows(samples.INSURANCE, "filed_figures", "box fund amount")
    assert {box: amount for box, fund, amount in found if fund is None} == {
        "opening": 3_200_000,
        "due": 6_400_000,
        "interest": 30_000,
        "paid": 9_700_000,
        "closing": -70_000,
    }
    assert ("due", "accident", 100_000) in found
    files = {"a.pdf": as_pdf(samples.INSURANCE), "b.pdf": as_pdf("HÓA ĐƠN"), "c.pdf": "%PDF-1"}
    book = read(files)
    figures = [row.values for row in book.tables["filed_figures"]]
    assert [(one["box"], one["fund"], one["amount"]) for one in figures] == found
    assert [one.part or bool(one.problem) for one in book.files] == ["TA1234B", True, True]


@pytest.mark.parametrize("style", [[], [("GRID", (0, 0), (-1, -1), 0.3, "black")]], ids=len)
def test_a_pdf_may_break_a_label_over_lines(read, style):
    from reportlab.platypus import SimpleDocTemplate, Table

    expected = read({"a.pdf": as_pdf(samples.INSURANCE)}).tables["filed_figures"]
    broken = {"Số tiền đã nộp trong kỳ": "Số tiền đã nộp trong\nkỳ"}
    rows = [[broken.get(cell, cell) for cell in row] for row in rows_of(samples.INSURANCE)]
    top = next(at for at, row in enumerate(rows) if "BHYT" in row)
    font = [("FONT", (0, 0), (-1, -1), "Sample", 6)]
    tables = [Table([row[:1] or [""] for row in rows[:top]], style=font)]
    tables.append(Table(rows[top:], style=font + style))
    SimpleDocTemplate(saved := BytesIO()).build(tables)
    found = read({"a.pdf": saved.getvalue()}).tables["filed_figures"]
    assert [row.values["amount"] for row in found] == [row.values["amount"] for row in expected]


def test_a_return_gives_the_boxes_of_its_main_form_only(read):
    amended = samples.VAT_RETURN.replace(">C<", ">B<").replace("<soLan>0", "<soLan>2")
    quarter = samples.VAT_RETURN.replace("842", "864").replace(">M<", ">Q<").replace("07/", "3/")
    book = read({"a.xml": samples.VAT_RETURN, "b.xml": amended, "c": quarter})
    assert [(one.report, one.part, one.period) for one in book.files] == [
        ("vat_return", "0", "2026-07"),
        ("vat_return", "2", "2026-07"),
        ("pit_return", "0", "2026-Q3"),
    ]
    own = [row.values for row in book.tables["filed_figures"] if row.place.name == "a.xml"]
    assert {one["box"]: one["amount"] for one in own} == {
        "22": 0,
        "23": 3_525_000,
        "24": 250_000,
        "40a": 630_000,
        "40": Decimal(630_000),
    }
