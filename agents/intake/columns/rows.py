"""Reads a list with one record on each row. Totals are checked, and signatures left out."""

from datetime import date
from decimal import Decimal
from types import NoneType
from typing import cast

from agents.intake.columns.grid import NUMERIC, Grid
from agents.intake.columns.totals import Totals, begins_as_total, is_total_label
from agents.intake.formats.numbers import number_readings
from agents.intake.formats.sheet import Bad, Cell
from agents.intake.source.wording import REQUIRED
from agents.text import clean
from agents.text.messages import msg
from ledger_writer.records import Field, Need, RecordKind, Type, Value

Columns = dict[str, list[Value | Bad]]


def data_rows(grid: Grid, kind: RecordKind, columns: Columns, totals: Totals) -> list[int]:
    """The rows of the grid that hold a record. One that cannot be read is reported."""
    end = _footer_start(grid, columns)
    if end < len(grid.rows):
        grid.note(msg("the text from row {end} on was not read.", end=grid.numbers[end]))
    # A running balance is the one kind of money that nobody adds up.
    summed = [name for name in grid.of_type(Type.MONEY) if name != "balance"]
    rows, added = [], 0
    unreadable = _unreadable(kind, columns)
    doubtful = unreadable | _perhaps_no_record(grid, kind, columns)
    for i in range(end):
        if i not in doubtful:
            rows.append(i)
            continue
        row = {name: columns[name][i] for name in kind.field_names}
        if all(value is None for value in row.values()):
            continue
        if label := _total_label(grid, i, kind, row):
            for name in summed:
                totals.add(name, columns[name][added:i])
            added = i + 1
            stated = {name: cast(Decimal | Bad | None, columns[name][i]) for name in summed}
            totals.check(i, label, stated)
            if not summed:
                grid.note(msg("row {value} was taken for a total.", value=grid.numbers[i]))
        elif i in unreadable:
            _report(grid, i, kind, row)
        else:
            rows.append(i)
    for name in summed:
        totals.add(name, columns[name][added:end])
    return rows


def _perhaps_no_record(grid: Grid, kind: RecordKind, columns: Columns) -> set[int]:
    """Every row that is blank or a total is among these. Few are, so cells are tried only once."""
    if kind.dated:
        needed = columns["date"]
        labels = [columns["account"]] if "account" in kind.field_names else []
    else:
        needed = columns[kind.key[0]]
        labels = [needed, cast(list[Value | Bad], [row[0] for row in grid.rows])]
    found = {i for i, value in enumerate(needed) if value is None or type(value) is Bad}
    for column in labels:
        if cells := set(filter(is_total_label, set(column))):
            found.update(i for i, cell in enumerate(column) if cell in cells)
    return found


def _faulty_types(field: Field) -> set[type]:
    return {Bad, NoneType} if field.need is Need.VALUE else {Bad}


def _unreadable(kind: RecordKind, columns: Columns) -> set[int]:
    found: set[int] = set()
    for field in kind.fields:
        faulty, column = _faulty_types(field), columns[field.name]
        if not faulty.isdisjoint(map(type, column)):
            found.update(i for i, value in enumerate(column) if type(value) in faulty)
    return found


def _report(grid: Grid, index: int, kind: RecordKind, row: dict[str, Value | Bad]) -> None:
    for field in kind.fields:
        if type(value := row[field.name]) in _faulty_types(field):
            stand_in = grid.layout.stand_ins.get(field.name, ((field.name,),))[0][0]
            name = field.name if field.name in grid else stand_in
            grid.report(index, name, value if isinstance(value, Bad) else REQUIRED)


def _total_label(
    grid: Grid, index: int, kind: RecordKind, row: dict[str, Value | Bad]
) -> str | None:
    if isinstance(row.get("date"), date) and not is_total_label(row.get("account")):
        return None
    if "date" not in row and not _may_be_lone_label(row[kind.key[0]], grid.rows[index][0]):
        return None
    texts = (cell for cell in grid.rows[index] if isinstance(cell, str))
    words = [
        clean(cell) for cell in texts if all(isinstance(one, Bad) for one in number_readings(cell))
    ]
    if not words:
        return None
    if "date" in row:
        return words[0] if begins_as_total(words[0]) else None
    # With no date to be missing, "TOTAL" could be a supplier: only a lone label is a total.
    key = row[kind.key[0]]
    lone = len(words) == 1 and (key is None or key == words[0] or words[0] == grid.rows[index][0])
    return words[0] if lone and is_total_label(words[0]) else None


def _may_be_lone_label(key: Value | Bad, first_cell: Cell) -> bool:
    return key is None or is_total_label(key) or is_total_label(first_cell)


def _footer_start(grid: Grid, columns: Columns) -> int:
    """Where the signatures begin: rows at the end that have only words, set apart from the data."""
    typed = [columns[name] for name in grid.of_type(Type.DATE, *NUMERIC)]
    needed = [grid.layout.fields[name].type for name in grid.layout.needed]
    only_words = not set(needed) & {Type.DATE, *NUMERIC}
    start = len(grid.rows)
    for i in reversed(range(len(grid.rows))):
        texts = [text for cell in grid.rows[i] if (text := clean(str(cell)))]
        if any(isinstance(column[i], date | Decimal) for column in typed) and len(texts) > 1:
            break
        if not any(map(str.isalnum, "".join(texts))):
            start = i
        elif not all(" " in text for text in texts) or (only_words and len(texts) > 1):
            break
        elif grid.follows_gap(i) or (i and any(map(is_total_label, grid.rows[i - 1]))):
            start = i
    return start
