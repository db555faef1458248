"""The tax portal's lists of invoices."""

from orchestration.demo.core.book import Row, day_of
from orchestration.demo.exports.shapes import Cells, from_to, header, lines
from orchestration.demo.exports.source import LAST_DAY, OWN_TAX_CODE, Source, by, sign_of, total


def purchases(source: Source) -> list[Cells]:
    return _listed(source, "bills", "supplier")


def sales(source: Source) -> list[Cells]:
    return _listed(source, "invoices", "customer")


def _listed(source: Source, table: str, side: str) -> list[Cells]:
    sheet = lines(None, None, "DANH SÁCH HÓA ĐƠN", from_to(source.first, LAST_DAY), None)
    sheet += header(
        *("STT", "Ký hiệu mẫu số", "Ký hiệu hóa đơn", "Số hóa đơn", "Ngày lập"),
        *("MST người bán/MST người xuất hàng", "Tên người bán/Tên người xuất hàng"),
        *("MST người mua/MST người nhận hàng", "Tên người mua/Tên người nhận hàng"),
        *("Tổng tiền chưa thuế", "Tổng tiền thuế", "Tổng tiền thanh toán", "Đơn vị tiền tệ"),
        *("Tỷ giá", "Trạng thái hóa đơn"),
    )
    cancelled = {row["document"] for row in source.rows("cancellations", source.first)}
    notes = [row for row in source.rows("notes", source.first) if row["side"] == side]
    issued = sorted(source.rows(table, source.first) + notes, key=day_of)
    # Foreign suppliers are not on the portal.
    invoices = by((row for row in issued if row["serial"]), lambda row: row["document"])
    for position, rows in enumerate(invoices.values(), 1):
        first, serial = rows[0], str(rows[0]["serial"])
        own, other = (OWN_TAX_CODE, source.company), source.party(first["party"])[::-1]
        sheet.append(
            [
                *(position, serial[0], serial[1:], str(first["number"]).lstrip("0")),
                f"{day_of(first):%d/%m/%Y}",
                *((*other, *own) if side == "supplier" else (*own, *other)),
                *(sign_of(first) * total(rows, name) for name in ("net", "vat", "total")),
                *(first["currency"] or "VND", first["rate"] or 1, _status(first, cancelled)),
            ]
        )
    return sheet


def _status(invoice: Row, cancelled: set[object]) -> str:
    if "original" in invoice:
        return "Hóa đơn điều chỉnh"
    return "Hóa đơn đã bị hủy" if invoice["document"] in cancelled else "Hóa đơn mới"
