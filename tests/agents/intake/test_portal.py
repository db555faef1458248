"""The tax portal's invoice list."""

import json
from datetime import date
from decimal import Decimal

import pytest

from agents.intake.book import read_book
from agents.intake.source import ReadOptions
from agents.intake.source.files import find_files
from orchestration.importing.coverage import portal_coverage

US, LOTUS, BAMBOO = "0099999998", "0399999910", "0399999928"
TITLE = "DANH SÁCH HÓA ĐƠN;\nTừ ngày 01/07/2026 đến ngày 31/07/2026;\n\n"
COLUMNS = {
    "form": "Ký hiệu mẫu số",
    "serial": "Ký hiệu hóa đơn",
    "number": "Số hóa đơn",
    "date": "Ngày lập",
    "seller": "MST người bán/MST người xuất hàng",
    "buyer": "MST người mua/MST người nhận hàng",
    "net": "Tổng tiền chưa thuế",
    "vat": "Tổng tiền thuế",
    "total": "Tổng tiền thanh toán",
    "currency": "Đơn vị tiền tệ",
    "rate": "Tỷ giá",
    "status": "Trạng thái hóa đơn",
    "outcome": "Kết quả kiểm tra hóa đơn",
}
USUAL = dict(
    zip(
        COLUMNS,
        f"1;C26TAA;7;03/07/2026;{LOTUS};{US};700.000;70.000;770.000;VND;1.0;Hóa đơn mới;".split(
            ";"
        ),
        strict=True,
    )
)
OTHER = {"seller": BAMBOO}


def listing(*rows, title=TITLE, without=()):
    names = [name for name in COLUMNS if name not in without]
    lines = [COLUMNS, *(USUAL | row for row in rows)]
    return title + "".join(";".join(line[name] for name in names) + "\n" for line in lines)


def column(book, name):
    return [row.values[name] for row in book.tables["portal_invoices"]]


def spans(book):
    return [tuple(map(str, row.values.values())) for row in book.tables["portal_lists"]]


def test_the_sample(samples):
    name = "vietnam/tax_portal_invoice_list.xlsx"
    expected = json.loads((samples / "expected.json").read_text(encoding="utf-8"))[name]
    book = read_book(find_files([samples / name]), ReadOptions())
    sums = {name: str(int(sum(column(book, name)))) for name in ("net", "vat", "total")}
    assert {"invoice_count": len(column(book, "number")), **sums} == expected
    assert [span[:2] for span in spans(book)] == [("sale", "2026-03-28")]


def test_a_row_as_a_spreadsheet_has_resaved_it(read):
    row = {"form": "", "serial": "1c26taa", "number": "0000007", "seller": LOTUS[1:], "total": ""}
    book = read({"a.csv": listing(row, OTHER) + "Tổng cộng;;;;;;1.400.000;140.000\n\nNgười lập\n"})
    assert book.tables["portal_invoices"][0].values == {
        **{"side": "purchase", "form": "1", "serial": "C26TAA", "number": "7"},
        **{"date": date(2026, 7, 3), "seller_tax_code": LOTUS, "seller_name": None},
        **{"buyer_tax_code": US, "buyer_name": None, "net": 700_000, "vat": 70_000},
        **{"total": 770_000, "currency": "VND", "rate": None, "status": "new"},
    }
    assert spans(book) == [("purchase", "2026-07-01", "2026-07-31")]


@pytest.mark.parametrize(
    ("name", "content", "sides"),
    [
        ("a.csv", listing({}, OTHER), ["purchase"] * 2),
        ("mua vao.csv", listing({}, {"number": "8", "buyer": ""}), ["sale"] * 2),
        ("a.csv", listing({}, title="HÓA ĐƠN BÁN RA;\n"), ["sale"]),
        ("a.csv", listing({}, without=["buyer"]), ["purchase"]),
        ("a.csv", listing({}, without=["seller"]), ["sale"]),
        ("HD_dau_vao.csv", listing({}), ["purchase"]),
        ("a.csv", listing({}, {"number": "19"}), ["purchase"] * 2),
        ("a.csv", listing({}, {"seller": US, "buyer": BAMBOO}), ["purchase", "sale"]),
    ],
    ids=range(8),
)
def test_which_side_it_lists(read, name, content, sides):
    book = read({name: content})
    assert column(book, "side") == sides
    assert {span[0] for span in spans(book)} == set(sides)


def test_another_list_settles_the_side_and_with_none_it_is_refused(read, refusal):
    lone = listing({"serial": "K26TAA"})
    assert set(column(read({"a.csv": listing({}, OTHER), "b.csv": lone}), "side")) == {"purchase"}
    assert "purchases or sales" in str(refusal({"b.csv": lone}))


@pytest.mark.parametrize(
    ("title", "first", "last"),
    [
        ("Từ ngày;02/07/2026;Đến ngày:;05/08/2026\n", "2026-07-02", "2026-08-05"),
        ("Kỳ: tháng 7 năm 2026;\n", "2026-07-01", "2026-07-31"),
        ("Quý 3/2026;\n", "2026-07-01", "2026-09-30"),
        ("", "2026-07-03", "2026-07-09"),
    ],
)
def test_the_dates_that_it_covers(read, title, first, last):
    book = read({"a.csv": listing({}, OTHER | {"date": "09/07/2026"}, title=title)})
    assert spans(book) == [("purchase", first, last)]


def test_statuses(read):
    wordings = {
        "Hóa đơn thay thế": "replacement",
        "Hóa đơn đã bị thay thế": "replaced",
        "HOÁ ĐƠN ĐIỀU CHỈNH": "adjustment",
        "Hóa đơn bị điều chỉnh": "adjusted",
        "Hóa đơn đã bị huỷ": "cancelled",
        "Hóa đơn đã bị xóa bỏ/hủy bỏ": "cancelled",
        "Hoa don goc": "new",
        "4": "replaced",
        "": None,
    }
    rows = [{"number": str(n), "status": wording} for n, wording in enumerate(wordings, 1)]
    refused = OTHER | {"outcome": "Hóa đơn không đủ điều kiện cấp mã"}
    book = read({"a.csv": listing(*rows, refused)})
    assert column(book, "status") == [*wordings.values(), "refused"]


@pytest.mark.parametrize("rate", ["26150.0", "26.150", "26,150.00", "26.150,0"])
def test_foreign_currency(read, rate):
    row = {"net": "1.200,50", "vat": "0", "total": "1.200,50", "currency": "USD", "rate": rate}
    book = read({"a.csv": listing(row, OTHER)})
    assert (column(book, "total")[0], column(book, "rate")[0]) == (Decimal("1200.5"), 26_150)


@pytest.mark.parametrize("names", ["ab", "ba"])
def test_overlapping_files_add_no_invoice_and_the_later_status_holds(read, names):
    later = listing({"status": "Hóa đơn đã bị hủy"}, OTHER, OTHER | {"number": "8"})
    book = read({f"{names[0]}.csv": listing({}, OTHER), f"{names[1]}.csv": later})
    assert column(book, "status") == ["cancelled", "new", "new"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (listing({"status": "Chờ xem"}, OTHER), "is not a status"),
        (listing({"date": ""}, OTHER), "row 5, column Ngày lập: a value is required"),
        (listing({"total": "n/a"}, OTHER), "row 5, column Tổng tiền thanh toán"),
        (listing({}, OTHER, {"total": "880.000"}), "with another total"),
        (listing({}, OTHER) + "Tổng cộng;;;;;;2.100.000\n", "states a total of 2,100,000"),
    ],
    ids=range(5),
)
def test_refusals(refusal, content, cause):
    assert cause in str(refusal({"a.csv": content}))


def test_the_books_own_vat_schedule_is_not_the_portals_list(refusal):
    schedule = listing({}, OTHER, without=["status"]).replace(COLUMNS["outcome"], "Số chứng từ")
    assert "fit none" in str(refusal({"a.csv": schedule}))


def test_a_list_speaks_only_for_its_own_side_dates_and_kinds(read):
    book = read({"a.csv": listing({}, OTHER)})
    covers = portal_coverage("portal_invoices", book)
    stored = {"side": "purchase", "serial": "C26TXX", "date": date(2026, 7, 31)}
    others = [
        {"side": "sale"},
        {"date": date(2026, 8, 1)},
        {"serial": "K26TXX"},
        {"serial": "C26MXX"},
    ]
    assert covers(stored)
    assert [other for other in others if covers(stored | other)] == []
    assert not portal_coverage("portal_lists", book)(book.tables["portal_lists"][0].values)
