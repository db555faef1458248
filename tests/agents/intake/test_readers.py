"""A new report is a YAML file, a few lines of Python and a place in the list."""

from agents.intake.printed.exported import sum_of
from agents.intake.printed.form import Form
from agents.intake.readers import READERS
from agents.intake.reports.reader import ReportsReader

# The example of docs/developers/adding-a-reader.md.
YAML = """
name: consignment list
headings: hang gui (di )?ban; goods on consignment
texts:
  item: mã hàng
  location: đại lý; tên đại lý
numbers:
  quantity: số lượng tồn; số lượng
money:
  closing: giá trị tồn; giá trị
needs: item; closing
key: item
groups: location
"""
SAMPLE = """BÁO CÁO HÀNG GỬI BÁN
Tháng 7 năm 2026
Mã hàng,SL tồn,Tiền tồn
Đại lý: Minh Anh,40,8000000
AO01,40,8000000
Tổng cộng,40,8000000
"""


class Consignments(Form):
    def reports(self, body):
        rows = [
            line.row(**line.texts("item", "location"), **line.figures("quantity", "closing"))
            for line in body.records
        ]
        report = body.exported("stock_summary", sum_of(rows, "closing"), stock_balances=rows)
        report.part, report.account = "consigned", "157"
        yield report


def test_a_report_is_read_once_its_form_is_listed(read, refusal, tmp_path, monkeypatch):
    assert "is not a report that Tieout knows" in str(refusal({"a.csv": SAMPLE}))
    (tmp_path / "consignments.yaml").write_text(YAML, "utf-8")
    form = Consignments(str(tmp_path / "reader.py"), "consignments.yaml")
    monkeypatch.setattr(ReportsReader, "forms", (*ReportsReader.forms, form))
    [row] = read({"a.csv": SAMPLE}).tables["stock_balances"]
    assert (row.place.row, row.values["location"], row.values["closing"]) == (5, "Minh Anh", 8e6)
    assert refusal({"a.csv": SAMPLE.replace("AO01,40", "AO01,?")}).problems[0].row == 5


def test_the_kinds_that_remembered_columns_name_are_still_there():
    names = [layout.name for reader in READERS for layout in reader.layouts]
    assert len(names) == len(set(names))
    assert {"journal", "portal", "statement", "trial balance", "chart of accounts"} < set(names)
    assert {"payroll", "stock summary", "debt summary", "VAT list", "asset register"} < set(names)
