"""July's lists of purchases and sales for VAT."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.book import Row, dong
from orchestration.demo.exports.shapes import Cells, grid, header, summed
from orchestration.demo.exports.source import MONTH, Source, by, converted, total


class Taxed(NamedTuple):
    """An invoice's part at one rate, with the first journal line that records it."""

    invoice: Row
    line: Row
    net: int
    rate: int | None
    vat: int
    is_import: bool = False


def purchases(source: Source) -> list[Taxed]:
    """Only those whose VAT is claimed. A cancelled bill is taken back in the month it goes."""
    claims = [row for row in source.rows("journal") if row["account"] == gl.INPUT_VAT]
    lines = {(row["document"], bool(row["credit"])): row for row in claims}
    found = [
        Taxed(row, line, sign * converted(row, "net"), _rate(row), sign * converted(row, "vat"))
        for (document, is_credit), line in lines.items()
        for row in source.invoices.get(document, ())
        for sign in [-1 if is_credit and row["kind"] != "credit" else 1]
    ]
    for row, net, rate in _paid_to_the_state(source):
        line, paper = lines[row["document"], False], row | {"number": row["document"]}
        found.append(Taxed(paper, line, net, rate, dong(row, "vat"), is_import="duty" in row))
    return sorted(found, key=lambda one: (one.line["date"], one.line["entry"]))


def sales(source: Source) -> list[Taxed]:
    booked = (row for row in source.rows("journal") if row["account"] in (gl.OUTPUT_VAT, gl.SALES))
    lines = by(booked, lambda row: row["document"])
    notes = [row for row in source.rows("notes") if row["side"] == "customer"]
    found = (
        Taxed(
            row, lines[row["document"]][0], converted(row, "net"), _rate(row), converted(row, "vat")
        )
        for row in source.rows("invoices") + notes
    )
    return sorted(found, key=lambda one: (one.line["date"], one.line["entry"]))


def purchase_list(source: Source) -> list[Cells]:
    group = "Nhóm HHDV mua vào: 1. Hàng hóa, dịch vụ dùng riêng cho SXKD chịu thuế GTGT"
    titles = "MUA VÀO", "người bán", "Giá trị HHDV mua vào chưa có thuế"
    return _listed(source, {group: purchases(source)}, gl.INPUT_VAT, *titles)


def sales_list(source: Source) -> list[Cells]:
    groups: dict[str, list[Taxed]] = {}
    for one in sorted(sales(source), key=lambda one: one.rate or 0):
        group = f"Nhóm HHDV: Hàng hóa, dịch vụ chịu thuế suất thuế GTGT {one.rate}%"
        groups.setdefault(group, []).append(one)
    return _listed(
        source, groups, gl.OUTPUT_VAT, "BÁN RA", "người mua", "Doanh số bán chưa có thuế"
    )


def _rate(invoice: Row) -> int | None:
    return cast("int | None", invoice["vat_rate"])


def _paid_to_the_state(source: Source) -> Iterator[tuple[Row, int, int]]:
    """The base and rate of VAT at customs and on foreign contractors, which no invoice shows."""
    deliveries = {row["document"]: row["goods_receipt"] for row in source.rows("landed_costs")}
    received = by(source.rows("goods_receipts"), lambda row: row["document"])
    for row in source.rows("customs"):
        value = total(received[deliveries[row["document"]]], "value") + dong(row, "duty")
        yield row, value, 8
    for row in source.rows("contractor_tax"):
        yield row, 20 * dong(row, "vat"), 5


def _listed(
    source: Source, groups: dict[str, list[Taxed]], account: str, side: str, who: str, value: str
) -> list[Cells]:
    rows: list[Cells] = []
    subtotals = []
    for label, members in groups.items():
        own: list[Cells] = [
            [
                *(invoice.get("serial"), invoice["number"], invoice["date"]),
                *(line["date"], line["entry"], *source.party(invoice["party"]), line["memo"]),
                *(net, "KCT" if rate is None else f"{rate} %", vat, account),
            ]
            for invoice, line, net, rate, vat, _ in members
        ]
        subtotals.append(summed(label, own, (8, 10)))
        rows += [subtotals[-1], *own]
    head = header(
        *("Ký hiệu HĐ", "Số hóa đơn", "Ngày hóa đơn", "Ngày hạch toán", "Số chứng từ"),
        *(f"Tên {who}", f"Mã số thuế {who}", "Mặt hàng", value),
        *("Thuế suất", "Thuế GTGT", "Tài khoản thuế"),
    )
    title = f"BẢNG KÊ HÓA ĐƠN, CHỨNG TỪ HÀNG HÓA, DỊCH VỤ {side} (MẪU QUẢN TRỊ)"
    return grid(title, MONTH, head, [*rows, summed("Tổng cộng", subtotals, (8, 10))])
