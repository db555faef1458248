"""A new report is a YAML file, a few lines of Python and a place in the list."""

from datetime import date

import pytest

from agents.intake.columns.heading import Span, lines_of, read_span
from agents.intake.columns.titles import Titles
from agents.intake.interface.report import Report
from agents.intake.readers import READERS
from agents.intake.tables.reader import TablesReader

YAML = """
name: stock count
table: stock_counts
headings: biên bản kiểm kê vật tư; biên bản kiểm kê kho
columns:
  document:
    need: optional
  date:
    need: optional
  item: mã hàng; mã vật tư; mã số
  quantity: theo kiểm kê số lượng; số lượng kiểm kê
  location: kho; mã kho
"""
SAMPLE = """BIÊN BẢN KIỂM KÊ VẬT TƯ, CÔNG CỤ, SẢN PHẨM, HÀNG HÓA
Tại ngày 31/07/2026
STT;Mã hàng;Tên hàng;Theo sổ kế toán;;Theo kiểm kê;
;;;Số lượng;Thành tiền;Số lượng;Thành tiền
1;VAI01;Vải cotton;120,5;6.025.000;118,5;5.925.000
2;CHI02;Chỉ may;40;400.000;40;400.000
;;Tổng cộng;;6.425.000;;6.325.000
"""
JOURNAL = "entry,date,account,debit,credit\nA,2026-07-15,642,5,\nA,2026-07-15,111,,5\n"


@pytest.fixture
def stock_counts(tmp_path):
    (tmp_path / "titles.yaml").write_text(YAML, encoding="utf-8")

    class StockCountReader(Report):
        titles = Titles(str(tmp_path / "reader.py"))

        def stated(self, grid):
            span = read_span(lines_of([grid.heading]), order=0)
            return (
                {"document": f"KK-{span.last}", "date": span.last} if isinstance(span, Span) else {}
            )

    READERS.append(StockCountReader)
    yield
    READERS.remove(StockCountReader)


def test_a_report_is_unknown_until_its_reader_is_listed(refusal):
    assert "its columns fit none" in str(refusal({"a.csv": SAMPLE}))


def test_a_new_report_is_read_into_typed_rows_with_their_places(stock_counts, read):
    book = read({"a.csv": SAMPLE, "b.csv": JOURNAL})
    rows = book.tables["stock_counts"]
    assert [(r.place.name, r.place.row, r.values["item"], r.values["quantity"]) for r in rows] == [
        ("a.csv", 5, "VAI01", 118.5),
        ("a.csv", 6, "CHI02", 40),
    ]
    assert {row.values["date"] for row in rows} == {date(2026, 7, 31)}
    assert "a.csv was read as stock count, by its columns." in book.notes
    assert len(book.vouchers) == 1


def test_it_is_not_claimed_without_its_heading(stock_counts, refusal):
    other = SAMPLE.replace("BIÊN BẢN KIỂM KÊ", "BẢNG KÊ")
    assert "its columns fit none" in str(refusal({"a.csv": other}))


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [("118,5", "nhiều", (5, "Số lượng")), ("Tại ngày 31/07/2026", "Kho A", (5, "date"))],
)
def test_what_it_cannot_read_is_refused_at_its_row(stock_counts, refusal, old, new, place):
    problems = refusal({"a.csv": SAMPLE.replace(old, new)}).problems
    assert place in {(problem.row, problem.column) for problem in problems}


def test_under_its_heading_it_is_no_journal_whatever_other_columns_it_has(stock_counts, read):
    header = "Mã hàng;Số lượng kiểm kê;Ngày chứng từ;TK Nợ;TK Có;Số tiền"
    text = f"BIÊN BẢN KIỂM KÊ KHO\nTại ngày 31/07/2026\n{header}\nVAI01;9;31/07/2026;632;152;500\n"
    book = read({"a.csv": text, "b.csv": JOURNAL})
    assert (len(book.tables["stock_counts"]), len(book.vouchers)) == (1, 1)


def test_a_column_that_it_lacks_is_named_with_the_titles_that_may_be_it(stock_counts, refusal):
    said = str(refusal({"a.csv": SAMPLE.replace("Mã hàng;Tên hàng", "SKU;Kho")}))
    assert "stock count needs" in said and '"SKU"' in said and "journal" not in said


def test_read_alone_it_shows_its_rows(stock_counts, read):
    [shown] = TablesReader.documents(read({"a.csv": SAMPLE}))
    assert [(line["item"], line["quantity"]) for line in shown.lines] == [
        ("VAI01", 118.5),
        ("CHI02", 40),
    ]


def test_its_columns_can_be_mapped(stock_counts, read):
    book = read({"a.csv": SAMPLE.replace("Mã hàng", "SKU")}, columns=(("SKU", "item"),))
    assert book.tables["stock_counts"][0].values["item"] == "VAI01"
    assert [one.kind for one in book.mapped] == ["stock count"]


def test_the_kinds_that_remembered_columns_name_are_still_there():
    names = [layout.name for reader in READERS for layout in reader.layouts]
    assert len(names) == len(set(names))
    assert {"journal", "portal", "statement", "trial balance", "chart of accounts"} < set(names)
