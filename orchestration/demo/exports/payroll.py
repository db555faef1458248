"""July's payroll sheet, as a firm redesigns the statutory one."""

from orchestration.demo.core.book import Row, dong
from orchestration.demo.exports.shapes import Cells, header, lines, signed_by, summed
from orchestration.demo.exports.source import MONTH, Source, by

_FUNDS = {"BHXH": "social", "BHYT": "health", "BHTN": "unemployment"}
_EARNED = {
    "Lương cơ bản": "base_wage",
    "Phụ cấp": "allowance",
    "Thưởng": "bonus",
    "Lương tháng 13": "thirteenth",
    "Làm thêm giờ": "overtime",
    "Tiền ăn ca": "meal",
    "Tổng thu nhập": "gross",
}
_WITHHELD = {title: f"employee_{fund}" for title, fund in _FUNDS.items()}
_WITHHELD |= {"Thuế TNCN": "pit", "Đoàn phí": "other_deductions"}
_BORNE = {title: f"employer_{fund}" for title, fund in _FUNDS.items()} | {"KPCĐ": "union_fee"}


def sheet(source: Source) -> list[Cells]:
    """Each department's row is above its staff, and carries their totals."""
    staff = {row["employee"]: row for row in source.tables["employees"]}
    head = header(
        *("STT", "Mã NV", "Họ và tên", "Ngày công", "Lương đóng bảo hiểm", *_EARNED),
        *(("Khấu trừ vào lương", *_WITHHELD, "Cộng"), "Thực lĩnh", ("Doanh nghiệp chịu", *_BORNE)),
    )
    money = range(4, len(head[0]))
    rows: list[Cells] = []
    everyone: list[Cells] = []
    departments = by(source.rows("payslips"), lambda slip: staff[slip["employee"]]["department"])
    for department, slips in departments.items():
        own: list[Cells] = [
            [number, slip["employee"], staff[slip["employee"]]["name"], *_figures(slip)]
            for number, slip in enumerate(slips, len(everyone) + 1)
        ]
        rows += [summed(f"Bộ phận: {department}", own, money), *own]
        everyone += own
    return [
        *lines(source.company, "BẢNG THANH TOÁN TIỀN LƯƠNG", MONTH, None),
        *head,
        *rows,
        summed("Tổng cộng", everyone, money),
        *signed_by("Người lập bảng", "Kế toán trưởng", "Giám đốc"),
    ]


def _figures(slip: Row) -> Cells:
    insured = dong(slip, "base_wage") + dong(slip, "allowance") if slip["employee_social"] else 0
    withheld = [dong(slip, column) for column in _WITHHELD.values()]
    return [
        *(slip["paid_days"], insured, *map(slip.get, _EARNED.values())),
        *(*withheld, sum(withheld), slip["net"], *map(slip.get, _BORNE.values())),
    ]
