"""Clears a journal of what its program printed around the data: page breaks, and NULL."""

import re
from array import array
from collections.abc import Iterable, Sequence
from datetime import date

from agents.intake.columns.cells import plain
from agents.intake.columns.grid import Grid
from agents.intake.formats.sheet import Cell
from agents.intake.source.collecting import grouped

_PROGRAM = re.compile(r"(phan mem )?(ke toan )?(amis|misa|fast|bravo)\b.{0,40}|www\.\S+")
_PAGE = re.compile(r"(trang|page)?( so)?:? ?\d{1,4} ?(/|of|tren) ?\d{1,4}")
_MOST_CELLS = 3


def clear_pages(grids: Sequence[Grid]) -> None:
    """A later sheet may repeat the company's lines from the top of the first."""
    for own in grouped(grids, lambda grid: grid.sheet.file).values():
        tops = (row for grid in own for row in grid.sheet.rows[: max(grid.header.top, 0)])
        heading = {cell for row in tops for cell in row if isinstance(cell, str)}
        for grid in own:
            clear_nulls(grid.rows)
            kept = [i for i, row in enumerate(grid.rows) if not _is_page_break(row, heading)]
            if len(kept) < len(grid.rows):
                grid.rows = [grid.rows[i] for i in kept]
                grid.numbers = array("I", (grid.numbers[i] for i in kept))


def clear_nulls(rows: Iterable[list[Cell]]) -> None:
    """Bravo's list comes straight from its database."""
    for row in rows:
        if "NULL" in row:
            row[:] = ["" if cell == "NULL" else cell for cell in row]


def is_page_foot(cells: Sequence[Cell]) -> bool:
    """The program's name and "1/2", which a spreadsheet may have taken for a date."""
    rest = [cell for cell in cells if not _PROGRAM.fullmatch(plain(cell))]
    is_signed = len(rest) < len(cells)
    return all(
        _PAGE.fullmatch(plain(cell)) or (is_signed and isinstance(cell, date)) for cell in rest
    )


def _is_page_break(row: list[Cell], heading: set[str]) -> bool:
    if len(row) - row.count("") > _MOST_CELLS:
        return False
    cells = [cell for cell in row if cell != ""]
    return heading.issuperset(cells) or (len(cells) < _MOST_CELLS and is_page_foot(cells))
