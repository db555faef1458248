"""The demo company as the four raw exports that its accountant would have at month end."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import groupby
from pathlib import Path
from typing import cast

from openpyxl import Workbook

from orchestration.demo.core.book import Book, Row, day_of, dong
from orchestration.demo.core.timeline import AUGUST, END, START, after

Cells = list[object]

JOURNAL, TRIAL_BALANCE = "So_nhat_ky_chung.xlsx", "Bang_can_doi_tai_khoan.xlsx"
STATEMENTS, PORTAL = "Sao_ke_ngan_hang.xlsx", "Danh_sach_hoa_don_mua_vao.xlsx"

_LAST_DAY = after(AUGUST, -1)
_SPAN = f"Từ ngày {START:%d/%m/%Y} đến ngày {_LAST_DAY:%d/%m/%Y}"
_OWN_TAX_CODE = "0099999998"


@dataclass(frozen=True)
class Exports:
    """Sheets of rows, by file name and sheet name."""

    files: dict[str, dict[str, list[Cells]]]

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name, sheets in self.files.items():
            workbook = Workbook(write_only=True)
            for title, rows in sheets.items():
                sheet = workbook.create_sheet(title)
                for row in rows:
                    sheet.append(row)
            workbook.save(folder / name)


def exports_of(book: Book) -> Exports:
    banks = [rail for rail in book.tables["rails"] if rail["kind"] == "bank"]
    return Exports(
        {
            JOURNAL: {"Sổ nhật ký chung": list(_journal(book))},
            TRIAL_BALANCE: {"Bảng cân đối tài khoản": list(_trial_balance(book))},
            STATEMENTS: {
                str(rail["rail"]): list(_statement(book, rail, f"0000{number:06}"))
                for number, rail in enumerate(banks, 1)
            },
            PORTAL: {"Hóa đơn mua vào": list(_portal_list(book))},
        }
    )


def _titles(*lines: str | None) -> list[Cells]:
    return [[line] for line in lines]


def _in_span(book: Book, table: str) -> list[Row]:
    return [row for row in book.tables[table] if START <= day_of(row) <= _LAST_DAY]


def _journal(book: Book) -> Iterator[Cells]:
    """In MISA's shape: one row per side, with a contra account that is only information."""
    yield from _titles(book.settings["name"], "SỔ NHẬT KÝ CHUNG", _SPAN)
    yield [
        *("Ngày hạch toán", "Ngày chứng từ", "Số chứng từ", "Ngày hóa đơn", "Số hóa đơn"),
        *("Mã đối tượng", "Tên đối tượng", "Diễn giải", "Tài khoản", "TK đối ứng"),
        *("Phát sinh Nợ", "Phát sinh Có", "Loại tiền", "Số tiền nguyên tệ"),
    ]
    names = {row["party"]: row["name"] for row in book.tables["parties"]}
    invoices = {
        row["document"]: row for t in ("bills", "invoices", "notes") for row in book.tables[t]
    }
    lines = _in_span(book, "journal")
    for number, group in groupby(lines, lambda row: row["entry"]):
        voucher = list(group)
        contra = {bool(row["credit"]): row["account"] for row in reversed(voucher)}
        for row in voucher:
            invoice = invoices.get(row["document"], {})
            yield [
                *(row["date"], row["date"], number, invoice.get("date"), invoice.get("number")),
                *(row["party"], names.get(row["party"]), row["memo"], row["account"]),
                *(contra.get(not row["credit"]), dong(row, "debit"), dong(row, "credit")),
                *(row["currency"] or "VND", row["foreign_amount"]),
            ]
    totals = [sum(dong(row, side) for row in lines) for side in ("debit", "credit")]
    yield ["Tổng cộng", *[None] * 9, *totals]


def _trial_balance(book: Book) -> Iterator[Cells]:
    """Parents are listed above their sub-accounts, and only the top level is totalled."""
    yield from _titles(book.settings["name"], "BẢNG CÂN ĐỐI TÀI KHOẢN", _SPAN)
    yield ["Số tài khoản", "Tên tài khoản", "Đầu kỳ", None, "Phát sinh", None, "Cuối kỳ", None]
    yield [None, None, *("Nợ", "Có") * 3]
    figures: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for table, rows in (
        ("openings", book.tables["openings"]),
        ("journal", _in_span(book, "journal")),
    ):
        for row in rows:
            debit, credit, code = dong(row, "debit"), dong(row, "credit"), str(row["account"])
            for account in {code, code[:3]}:
                opening = {"opening": debit - credit}
                figures[account].update(
                    opening if table == "openings" else {"debit": debit, "credit": credit}
                )
    names = {row["code"]: row["name"] for row in book.tables["accounts"]}
    totals = [0] * 6
    for code, own in sorted(figures.items()):
        closing = own["opening"] + own["debit"] - own["credit"]
        amounts = [*_sides(own["opening"]), own["debit"], own["credit"], *_sides(closing)]
        if len(code) == 3:
            totals = [total + amount for total, amount in zip(totals, amounts, strict=True)]
        yield [code, names.get(code, f"Tài khoản {code}"), *amounts]
    yield ["Tổng cộng", None, *totals]


def _sides(balance: int) -> tuple[int, int]:
    return max(balance, 0), max(-balance, 0)


def _statement(book: Book, rail: Row, number: str) -> Iterator[Cells]:
    """Newest first, with money out as a negative debit. It runs on into August."""
    spans = [row for row in book.tables["statements"] if row["rail"] == rail["rail"]]
    yield from _titles("NGÂN HÀNG MẪU", "SAO KÊ TÀI KHOẢN / ACCOUNT STATEMENT")
    yield [f"Từ ngày {START:%d/%m/%Y} đến ngày {END:%d/%m/%Y}"]
    yield ["Số tài khoản/Account number", number]
    yield ["Loại tiền/Currency", rail["currency"]]
    yield ["Số dư đầu kỳ/Opening balance", spans[0]["opening"]]
    yield ["Số dư cuối kỳ/Closing balance", spans[-1]["closing"]]
    yield []
    yield [
        *("Ngày giao dịch/Transaction date", "Số bút toán/Transaction no", "Diễn giải/Details"),
        *("Nợ/Debit", "Có/Credit", "Số dư/Balance"),
    ]
    for row in reversed(book.tables["bank_lines"]):
        if row["rail"] == rail["rail"]:
            amount = cast(Decimal, row["amount"])
            sides = (amount, None) if amount < 0 else (None, amount)
            yield [str(row["date"]), row["reference"], row["description"], *sides, row["balance"]]


def _portal_list(book: Book) -> Iterator[Cells]:
    yield from _titles(None, None, "DANH SÁCH HÓA ĐƠN", _SPAN, None)
    yield [
        *("STT", "Ký hiệu mẫu số", "Ký hiệu hóa đơn", "Số hóa đơn", "Ngày lập"),
        *("MST người bán/MST người xuất hàng", "Tên người bán/Tên người xuất hàng"),
        *("MST người mua/MST người nhận hàng", "Tên người mua/Tên người nhận hàng"),
        *("Tổng tiền chưa thuế", "Tổng tiền thuế", "Tổng tiền thanh toán", "Đơn vị tiền tệ"),
        "Trạng thái hóa đơn",
    ]
    parties = {row["party"]: row for row in book.tables["parties"]}
    cancelled = {row["document"] for row in _in_span(book, "cancellations")}
    notes = [row for row in _in_span(book, "notes") if row["side"] == "supplier"]
    by_document: defaultdict[object, list[Row]] = defaultdict(list)
    for row in sorted(_in_span(book, "bills") + notes, key=day_of):
        if row["serial"]:  # foreign suppliers are not on the portal
            by_document[row["document"]].append(row)
    for position, (document, rows) in enumerate(by_document.items(), 1):
        first, seller = rows[0], parties[rows[0]["party"]]
        sign, serial = -1 if first["kind"] == "credit" else 1, str(first["serial"])
        status = (
            "điều chỉnh" if "original" in first else "đã bị hủy" if document in cancelled else "mới"
        )
        yield [
            *(position, serial[0], serial[1:], str(first["number"]).lstrip("0")),
            *(f"{cast(date, first['date']):%d/%m/%Y}", seller["tax_code"], seller["name"]),
            *(_OWN_TAX_CODE, book.settings["name"]),
            *(sign * sum(dong(row, name) for row in rows) for name in ("net", "vat", "total")),
            *("VND", f"Hóa đơn {status}"),
        ]
