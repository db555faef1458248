"""The journal and the trial balance."""

from collections import Counter, defaultdict

from orchestration.demo.core.book import dong
from orchestration.demo.exports.shapes import SIDES, Cells, from_to, header, lines, sides, summed
from orchestration.demo.exports.source import LAST_DAY, Source


def journal(source: Source) -> list[Cells]:
    """One row per side, with a contra account that is only information."""
    head = header(
        *("Ngày hạch toán", "Ngày chứng từ", "Số chứng từ", "Ngày hóa đơn", "Số hóa đơn"),
        *("Mã đối tượng", "Tên đối tượng", "Diễn giải", "Tài khoản", "TK đối ứng"),
        *("Phát sinh Nợ", "Phát sinh Có", "Loại tiền", "Số tiền nguyên tệ"),
    )
    rows: list[Cells] = [
        [
            *(row["date"], row["date"], row["entry"], *source.invoice(row)),
            *(row["party"], source.party(row["party"])[0], row["memo"], row["account"]),
            *(source.contra(row), dong(row, "debit"), dong(row, "credit")),
            *(row["currency"] or "VND", row["foreign_amount"]),
        ]
        for row in source.journal
    ]
    top = lines(source.company, "SỔ NHẬT KÝ CHUNG", from_to(source.first, LAST_DAY))
    return [*top, *head, *rows, summed("Tổng cộng", rows, (10, 11))]


def trial_balance(source: Source) -> list[Cells]:
    """Parents are listed above their sub-accounts, and only the top level is totalled."""
    figures: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for code, balance in source.balances(source.first).items():
        for account in {str(code), str(code)[:3]}:
            figures[account]["opening"] += balance
    for row in source.journal:
        for account in {str(row["account"]), str(row["account"])[:3]}:
            figures[account].update(debit=dong(row, "debit"), credit=dong(row, "credit"))
    names = {row["code"]: row["name"] for row in source.tables["accounts"]}
    rows: list[Cells] = [
        [
            *(code, names.get(code, f"Tài khoản {code}"), *sides(own["opening"])),
            *(own["debit"], own["credit"], *sides(own["opening"] + own["debit"] - own["credit"])),
        ]
        for code, own in sorted(figures.items())
    ]
    groups = ((group, *SIDES) for group in ("Đầu kỳ", "Phát sinh", "Cuối kỳ"))
    return [
        *lines(source.company, "BẢNG CÂN ĐỐI TÀI KHOẢN", from_to(source.first, LAST_DAY)),
        *header("Số tài khoản", "Tên tài khoản", *groups),
        *rows,
        summed("Tổng cộng", [row for row in rows if len(str(row[0])) == 3], range(2, 8)),
    ]
