"""The three shapes in which MISA prints a report, and the parts that they share."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import pairwise
from math import ceil
from typing import cast

from openpyxl.utils import get_column_letter

from orchestration.demo.core.timeline import month_end

Cells = list[object]
Column = str | Sequence[str]  # a title, or a group and then the titles under it

ADDRESS = "Số 1 đường Ví Dụ, phường Mẫu"
SIDES, AMOUNTS = ("Nợ", "Có"), ("Số lượng", "Giá trị")
_ROWS_ON_A_PAGE = 40


class Groups(list[object]):
    """The upper row of a header. A title is merged across its group, or else downwards."""

    def merged(self, row: int) -> Iterator[str]:
        starts = [at for at, title in enumerate(self, 1) if title]
        for first, following in pairwise([*starts, len(self) + 1]):
            left, right = get_column_letter(first), get_column_letter(following - 1)
            yield f"{left}{row}:{right}{row + (left == right)}"


def lines(*texts: str | None) -> list[Cells]:
    return [[text] for text in texts]


def period(first: date, last: date) -> str:
    if first.day == 1 and last == month_end(first):
        return f"Tháng {first.month} năm {first.year}"
    return from_to(first, last)


def from_to(first: date, last: date) -> str:
    return f"Từ ngày {first:%d/%m/%Y} đến ngày {last:%d/%m/%Y}"


def in_words(day: date) -> str:
    return f"ngày {day:%d} tháng {day:%m} năm {day.year}"


def sides(balance: int) -> tuple[int, int]:
    return max(balance, 0), max(-balance, 0)


def header(*columns: Column) -> list[Cells]:
    upper, lower = Groups(), Cells()
    for column in columns:
        title, *under = (column, None) if isinstance(column, str) else column
        upper += [title, *[None] * (len(under) - 1)]
        lower += under
    return [upper, lower] if any(lower) else [list(upper)]


def summed(label: str, rows: Sequence[Cells], columns: Iterable[int], at: int = 0) -> Cells:
    """A row with the sums of these columns, and its label in the column `at`."""
    sums = {column: sum(cast(int, row[column] or 0) for row in rows) for column in columns}
    return [label if column == at else sums.get(column) for column in range(max(sums) + 1)]


def signed_by(*roles: str) -> list[Cells]:
    return [[], [cell for role in roles for cell in (None, role)]]


def grid(title: str, said: str, head: list[Cells], rows: list[Cells]) -> list[Cells]:
    """AMIS, as its screen is exported."""
    return [*lines(title, said, None), *head, *rows]


def printed(
    company: str, title: str, said: str, head: list[Cells], rows: list[Cells]
) -> list[Cells]:
    """AMIS, as it prints: each page repeats the company among the data, but not the header."""
    top, pages = lines(company, ADDRESS), ceil(len(rows) / _ROWS_ON_A_PAGE)
    sheet = [*top, *lines(title, said, None), *head]
    for page in range(pages):
        sheet += top * bool(page) + rows[page * _ROWS_ON_A_PAGE :][:_ROWS_ON_A_PAGE]
        sheet.append(["AMIS KẾ TOÁN", *[None] * (len(head[0]) - 2), f"{page + 1}/{pages}"])
    return sheet


def sme(title: str, said: str, head: list[Cells], rows: list[Cells], sums: range) -> list[Cells]:
    """SME, whose total row counts the rows."""
    return [*lines(title, said), *head, *rows, summed(f"Số dòng = {len(rows)}", rows, sums)]
