"""The insurance office's notice for July, form C12-TS."""

from orchestration.demo.core.book import Row, day_of
from orchestration.demo.core.money import share
from orchestration.demo.core.timeline import JULY, JUNE
from orchestration.demo.exports.shapes import Cells, header, lines, signed_by
from orchestration.demo.exports.source import Source, total


def notice(source: Source, interest: int = 0) -> list[Cells]:
    """The company pays each month's contributions in the next."""
    slips = source.rows("payslips", JUNE)
    june = _by_fund([slip for slip in slips if day_of(slip) < JULY])
    july = _by_fund(source.rows("payslips"))
    charged = [interest, 0, 0, 0]
    arising = [due + more for due, more in zip(july, charged, strict=True)]
    rows = (
        ("A", "Kỳ trước mang sang", june),
        ("1", "Phải đóng", june),
        ("B", "Phát sinh trong kỳ", arising),
        ("1", "Phải đóng", july),
        ("2", "Lãi", charged),
        ("C", "Số tiền đã nộp trong kỳ", june),
        ("D", "Phân bổ tiền đóng", june),
        ("1", "Phải đóng", june),
        ("Đ", "Chuyển kỳ sau", arising),
        ("1", "Phải đóng", july),
        ("2", "Lãi", charged),
    )
    return [
        *lines("BẢO HIỂM XÃ HỘI CƠ SỞ MẪU", "Mẫu C12-TS"),
        *lines("THÔNG BÁO KẾT QUẢ ĐÓNG BHXH, BHYT, BHTN, BHTNLĐ, BNN", f"Tháng {JULY:%m năm %Y}"),
        *lines(f"Kính gửi: {source.company}", "Mã đơn vị: VD0000M", None),
        *header("STT", "NỘI DUNG", "BHXH", "BHYT", "BHTN", "BHTNLĐ, BNN", "CỘNG"),
        *([mark, label, *amounts, sum(amounts)] for mark, label, amounts in rows),
        *signed_by("Cán bộ thu", "Giám đốc"),
    ]


def _by_fund(slips: list[Row]) -> list[int]:
    social, health, unemployment = (
        total(slips, f"employee_{fund}") + total(slips, f"employer_{fund}")
        for fund in ("social", "health", "unemployment")
    )
    accident = share(total(slips, "employer_social"), 5, 175)  # 0.5 of the employer's 17.5%
    return [social - accident, health, unemployment, accident]
