"""The counts of cash and stock on the last day of July, on their statutory forms."""

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.money import share
from orchestration.demo.core.timeline import AUGUST
from orchestration.demo.exports.shapes import Cells, header, in_words, lines, signed_by, summed
from orchestration.demo.exports.source import LAST_DAY, Source
from orchestration.demo.exports.stock import cards, held

_NOTES = (500_000, 200_000, 100_000, 50_000, 20_000, 10_000, 5_000, 2_000, 1_000)


def cash(source: Source, short: int = 0) -> list[Cells]:
    booked = source.balances(AUGUST)[gl.CASH_BOX.account]
    notes: list[Cells] = []
    left = booked - short
    for note in _NOTES:
        many, left = divmod(left, note)
        if many:
            notes.append([len(notes) + 1, f"Loại {note:,}".replace(",", "."), many, many * note])
    return [
        *lines(source.company, "Mẫu số 08a - TT", "BẢNG KIỂM KÊ QUỸ", "(Dùng cho VND)"),
        *lines(f"Hôm nay, vào 17 giờ {in_words(LAST_DAY)}", None),
        *header("STT", "Diễn giải", "Số lượng (tờ)", "Số tiền"),
        ["I", "Số dư theo sổ quỹ", "x", booked],
        ["II", "Số kiểm kê thực tế", "x", booked - short],
        *notes,
        [len(notes) + 1, "Tiền lẻ", None, left],
        ["III", "Chênh lệch (III = I - II)", "x", short],
        *signed_by("Kế toán trưởng", "Thủ quỹ"),
    ]


def stock(source: Source) -> list[Cells]:
    """Its book figures are those before the count's own differences were booked."""
    counted = {(row["location"], row["item"]): row for row in source.rows("stock_counts")}
    rows: list[Cells] = []
    for store, item, earlier, moves in cards(source):
        count = counted[store, item["item"]]
        found = [move for move in moves if move["document"] == count["document"]]
        quantity, value = held(earlier + [move for move in moves if move not in found])
        more, worth = held(found)
        rows.append(
            [
                *(len(rows) + 1, item["name"], item["item"], store, item["unit"]),
                *(share(value, 1, quantity) if quantity else None, quantity, value),
                *(count["quantity"], value + worth),
                *(max(more, 0), max(worth, 0), max(-more, 0), max(-worth, 0)),
            ]
        )
    groups = ("Theo sổ kế toán", "Theo kiểm kê", "Chênh lệch thừa", "Chênh lệch thiếu")
    title = "BIÊN BẢN TỔNG HỢP KIỂM KÊ VẬT TƯ, CÔNG CỤ, SẢN PHẨM, HÀNG HOÁ"
    return [
        *lines(source.company, "Mẫu số 05 - VT", title),
        *lines(f"Thời điểm kiểm kê: 17 giờ {in_words(LAST_DAY)}", None),
        *header(
            *("STT", "Tên, nhãn hiệu, quy cách vật tư, dụng cụ", "Mã số", "Mã kho", "Đơn vị tính"),
            *("Đơn giá", *((group, "Số lượng", "Thành tiền") for group in groups)),
        ),
        *rows,
        summed("Cộng", rows, range(7, 14, 2), at=1),
        *signed_by("Giám đốc", "Kế toán trưởng", "Thủ kho", "Trưởng ban kiểm kê"),
    ]
