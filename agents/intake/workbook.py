"""Reads the sheets of an XLSX, XLS or ODS workbook."""

import io
from datetime import time, timedelta
from typing import cast

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from agents.intake.errors import Problem, UnreadableError
from agents.intake.hidden_cells import hidden_cells
from agents.intake.sheet import Bad, Cell, Percent, Sheet
from agents.intake.source import SourceFile
from agents.intake.text import clean

_NOT_CELLS = frozenset({bool, time, timedelta})


def read_workbook(file: SourceFile) -> list[Sheet]:
    data = file.path.read_bytes()
    try:
        return _sheets(file, data)
    except PasswordError:
        cause = "is protected by a password; save a copy without one"
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # calamine reports some damage as a panic, which is no Exception
        cause = f"cannot be read as a workbook ({clean(str(error))[:160] or 'it is damaged'})"
    raise UnreadableError([Problem(file.path.name, cause)])


def _sheets(file: SourceFile, data: bytes) -> list[Sheet]:
    marks = hidden_cells(data)
    # From the bytes, because exports often carry the extension of another format.
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = []
    for position, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        read = workbook.get_sheet_by_index(position).to_python(skip_empty_area=False)
        for row in read:
            if not _NOT_CELLS.isdisjoint(map(type, row)):
                row[:] = [str(cell) if type(cell) in _NOT_CELLS else cell for cell in row]
        rows = cast(list[list[Cell]], read)
        for (row_index, column), mark in marks.get(position, {}).items():
            _mark(rows, row_index, column, mark)
        hidden = about.visible != SheetVisibleEnum.Visible
        sheets.append(Sheet(file, clean(about.name), rows, hidden))
    return sheets


def _mark(rows: list[list[Cell]], row_index: int, column: int, mark: Bad | Percent) -> None:
    rows.extend([] for _ in range(row_index + 1 - len(rows)))
    row = rows[row_index]
    row.extend([""] * (column + 1 - len(row)))
    row[column] = mark
