"""Settles each file's decimal mark and date order, from its own values first."""

from collections.abc import Mapping
from dataclasses import dataclass

from agents.intake.columns.grid import Grid
from agents.intake.formats.numbers import DECIMALS, currency_code
from agents.intake.formats.sheet import Bad, Cell
from agents.intake.source import ReadOptions
from agents.intake.source.collecting import the_one
from agents.text import quoted
from agents.text.messages import msg
from ledger_writer.records import Type

Readings = Mapping[str, Mapping[Cell, tuple[object, object]]]

Choice = tuple[int | None, str | None]  # a reading, and the reason if the user should hear of it

_MARKS = (
    msg("with a decimal point (commas mark thousands)"),
    msg("with a decimal comma (points mark thousands)"),
)
_ORDERS = (msg("day first"), msg("month first"))


@dataclass(frozen=True)
class Spelling:
    """Which of a cell's two readings holds: 0, 1, or None where nothing settles it."""

    mark: int | None
    order: int | None


def settle(
    grids: list[Grid], options: ReadOptions, currency: str | None, vietnamese: bool
) -> dict[Grid, Spelling]:
    marks, orders, open_numbers, open_dates = {}, {}, {}, {}
    for grid in grids:
        with grid.unshelved():
            marks[grid] = _shown(grid.number_readings, options.mark)
            orders[grid] = _shown(grid.date_readings, options.order)
            if marks[grid] is None:
                open_numbers[grid] = first_open(grid, grid.number_readings)
            if orders[grid] is None:
                open_dates[grid] = first_open(grid, grid.date_readings)
    settled = {}
    for grid in grids:
        mark, order = marks[grid], orders[grid]
        if cell := open_numbers.get(grid):
            mark, why = _borrow(grid, marks, options.mark) or _thousands(grid, currency)
            if mark is not None and why:
                said = {"cell": quoted(cell), "how": _MARKS[mark], "why": why}
                grid.note(msg("numbers such as {cell} were read {how}, as {why}.", **said))
        if cell := open_dates.get(grid):
            order, why = _borrow(grid, orders, options.order) or _day_first(
                grid, currency, vietnamese
            )
            if order is not None and why:
                said = {"cell": quoted(cell), "how": _ORDERS[order], "why": why}
                grid.note(msg("dates such as {cell} were read {how}, as {why}.", **said))
        settled[grid] = Spelling(mark, order)
    return settled


def guess(grid: Grid, otherwise: Spelling) -> Spelling:
    """For a block, which is read again if its file is then settled otherwise."""
    marks = _shown(grid.number_readings, None), otherwise.mark, 0
    orders = _shown(grid.date_readings, None), otherwise.order, 0
    return Spelling(*(next(one for one in own if one is not None) for own in (marks, orders)))


def telling_rows(grid: Grid) -> tuple[list[int], list[bool]]:
    """The few rows from which `settle` concludes what it would from all of a block's.

    With them, whether the mark and the order make a difference to the block.
    """
    rows, matters = set[int](), []
    for readings in (grid.number_readings, grid.date_readings):
        found = set[int]()
        for name, column in readings.items():
            kinds = {
                cell: (isinstance(first, Bad), isinstance(second, Bad), "," in str(cell))
                for cell, (first, second) in column.items()
                if first is not second and first != second
            }
            by_row = list(map(kinds.get, grid.cells(name))) if kinds else []
            found.update(map(by_row.index, set(kinds.values())))
        rows |= found
        matters.append(bool(found))
    for cells in map(grid.cells, grid.of_type(Type.CURRENCY)):
        rows.update(map(cells.index, set(cells)))
    return sorted(rows), matters


def shows_both(grid: Grid) -> bool:
    """Then the greater number of values decides, which a few rows cannot tell."""
    return all(_votes(grid.number_readings)) or all(_votes(grid.date_readings))


def _votes(readings: Readings) -> list[int]:
    votes = [0, 0]
    for column in readings.values():
        for first, second in column.values():
            if first is not second and isinstance(first, Bad) != isinstance(second, Bad):
                votes[isinstance(first, Bad)] += 1
    return votes


def _shown(readings: Readings, given: int | None) -> int | None:
    """The reading that the values show. If they show both, the odd ones out become problems."""
    votes = _votes(readings)
    if not any(votes):
        return None
    return given if all(votes) and given is not None else votes.index(max(votes))


def _open_cells(column: Mapping[Cell, tuple[object, object]]) -> set[Cell]:
    return {
        cell
        for cell, (first, second) in column.items()
        if first != second and not isinstance(first, Bad) and not isinstance(second, Bad)
    }


def first_open(grid: Grid, readings: Readings) -> Cell | None:
    for name, column in readings.items():
        if cells := _open_cells(column):
            return next(cell for cell in grid.cells(name) if cell in cells)
    return None


def _borrow(grid: Grid, shown: Mapping[Grid, int | None], given: int | None) -> Choice | None:
    """For a sheet that shows no reading: that of its workbook, of the user, or of other files."""
    same_file = the_one(one for other, one in shown.items() if other.sheet.file == grid.sheet.file)
    others = the_one(shown.values()), msg("the other files are written so")
    return next(
        (one for one in ((same_file, None), (given, None), others) if one[0] is not None), None
    )


def _day_first(grid: Grid, currency: str | None, vietnamese: bool) -> Choice:
    if grid.header.implied_currency == "EUR":
        return 0, msg("the format is French")
    is_vietnamese = vietnamese or currency == "VND" or grid.header.vietnamese
    return 0 if is_vietnamese else None, msg("the book is Vietnamese")


def _thousands(grid: Grid, currency: str | None) -> Choice:
    """Three digits after a lone mark are thousands, in money that has fewer decimals."""
    with grid.unshelved():
        written = {cell for name in grid.of_type(Type.CURRENCY) for cell in grid.cells(name)}
        cells = [c for n in grid.of_type(Type.MONEY) for c in _open_cells(grid.number_readings[n])]
    codes = {currency, *(currency_code(str(cell)) for cell in written)}
    if not currency or any((DECIMALS[code] or 0) >= 3 for code in codes if code):
        return None, None
    mark = the_one(0 if "," in str(cell) else 1 for cell in cells)
    return mark, msg("{currency} has fewer than three decimals", currency=currency)
