"""Receivables and payables by party, and the balance that one customer confirms."""

from datetime import date
from typing import NamedTuple

from orchestration.demo.core.book import Row, dong
from orchestration.demo.core.timeline import JULY
from orchestration.demo.exports import shapes
from orchestration.demo.exports.shapes import SIDES, Cells, header, lines, sides, summed
from orchestration.demo.exports.source import LAST_DAY, OWN_TAX_CODE, Source, by, net, total


class Side(NamedTuple):
    account: str
    title: str
    who: str


class Debt(NamedTuple):
    party: str
    account: str
    opening: int
    lines: list[Row]

    @property
    def closing(self) -> int:
        return self.opening + sum(map(net, self.lines))

    @property
    def turnover(self) -> tuple[int, int]:
        return total(self.lines, "debit"), total(self.lines, "credit")


CUSTOMERS = Side("131", "CÔNG NỢ PHẢI THU KHÁCH HÀNG", "khách hàng")
SUPPLIERS = Side("331", "CÔNG NỢ PHẢI TRẢ NHÀ CUNG CẤP", "nhà cung cấp")
STAFF = Side("141", "CÔNG NỢ NHÂN VIÊN", "nhân viên")


def summary(source: Source, side: Side) -> list[Cells]:
    rows: list[Cells] = [
        [
            *(debt.party, *source.party(debt.party), debt.account),
            *(*sides(debt.opening), *debt.turnover, *sides(debt.closing)),
        ]
        for debt in _debts(source, side, source.first)
    ]
    groups = ((group, *SIDES) for group in ("Số dư đầu kỳ", "Phát sinh", "Số dư cuối kỳ"))
    head = header(f"Mã {side.who}", f"Tên {side.who}", "Mã số thuế", "TK công nợ", *groups)
    rows.append(summed("Tổng cộng", rows, range(4, 10)))
    return shapes.grid(f"TỔNG HỢP {side.title}", _filter(source, side), head, rows)


def detail(source: Source, side: Side) -> list[Cells]:
    rows: list[Cells] = []
    totals: list[Cells] = []
    for debt in _debts(source, side, source.first):
        balance = debt.opening
        rows.append([f"Tên {side.who}: {source.party(debt.party)[0]}"])
        rows.append([*[None] * 5, "Số dư đầu kỳ", debt.account, *[None] * 3, *sides(balance)])
        for line in debt.lines:
            balance += net(line)
            rows.append(
                [
                    *(line["date"], line["date"], line["entry"], *source.invoice(line)),
                    *(line["memo"], debt.account, source.contra(line)),
                    *(dong(line, "debit"), dong(line, "credit"), *sides(balance)),
                ]
            )
        totals.append([*[None] * 5, "Cộng", debt.account, None, *debt.turnover, *sides(balance)])
        rows.append(totals[-1])
    head = header(
        *("Ngày hạch toán", "Ngày chứng từ", "Số chứng từ", "Ngày hóa đơn", "Số hóa đơn"),
        *("Diễn giải", "TK công nợ", "TK đối ứng", ("Phát sinh", *SIDES), ("Số dư", *SIDES)),
    )
    rows.append(summed("Tổng cộng", totals, range(8, 12)))
    title = f"CHI TIẾT {side.title}"
    return shapes.printed(source.company, title, _filter(source, side), head, rows)


def confirmed(source: Source) -> Debt:
    """July's account of the local customer who owes the most."""
    local = (one for one in _debts(source, CUSTOMERS, JULY) if source.party(one.party)[1])
    return max(local, key=lambda debt: debt.closing)


def confirmation(source: Source) -> list[Cells]:
    debt = confirmed(source)
    name, tax_code = source.party(debt.party)
    owed = f"{debt.closing:,}".replace(",", ".")
    return [
        *lines("BIÊN BẢN ĐỐI CHIẾU CÔNG NỢ", shapes.from_to(JULY, LAST_DAY), None),
        *lines(f"Bên A (Bên bán): {source.company}", f"Mã số thuế: {OWN_TAX_CODE}"),
        *lines(f"Bên B (Bên mua): {name}", f"Mã số thuế: {tax_code}", None),
        *header("STT", "Diễn giải", "Số tiền"),
        [1, "Số dư đầu kỳ", debt.opening],
        [2, "Số phát sinh tăng trong kỳ", debt.turnover[0]],
        [3, "Số phát sinh giảm trong kỳ", debt.turnover[1]],
        [4, "Số dư cuối kỳ", debt.closing],
        *lines(
            None, f"Kết luận: Đến hết ngày {LAST_DAY:%d/%m/%Y}, Bên B còn nợ Bên A {owed} đồng."
        ),
        *shapes.signed_by("Đại diện Bên A", "Đại diện Bên B"),
    ]


def _filter(source: Source, side: Side) -> str:
    days = shapes.period(source.first, LAST_DAY)
    return f"Tài khoản: {side.account}, Loại tiền: <<Tổng hợp>>, {days}"


def _debts(source: Source, side: Side, first: date) -> list[Debt]:
    earlier, later = (
        by(
            (row for row in rows if str(row["account"]).startswith(side.account)),
            lambda row: (str(row["party"]), str(row["account"])),
        )
        for rows in (source.before(first), source.rows("journal", first))
    )
    debts = (
        Debt(*key, sum(map(net, earlier.get(key, ()))), later.get(key, []))
        for key in sorted(earlier | later)
    )
    return [debt for debt in debts if debt.opening or debt.lines]
