"""Reads the sheets of an XLSX, XLS or ODS workbook."""

import io
from datetime import time, timedelta
from typing import cast

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from agents.intake.formats.hidden_cells import hidden_cells
from agents.intake.formats.sheet import Bad, Cell, CellPool, Percent, Sheet
from agents.intake.source import SourceFile
from agents.intake.source.errors import refusal
from agents.intake.source.limits import OverLimitError
from agents.intake.source.wording import PASSWORD, reason_of
from agents.text import clean
from agents.text.messages import msg

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NOT_CELLS = frozenset({bool, time, timedelta})


def read_workbook(file: SourceFile) -> list[Sheet]:
    data = file.path.read_bytes()
    try:
        return _sheets(file, data)
    except PasswordError:
        cause = PASSWORD
    except OverLimitError as error:
        cause = str(error)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # calamine reports some damage as a panic, which is no Exception
        why = reason_of(error) or msg("it is damaged")
        cause = msg("cannot be read as a workbook ({error})", error=why)
    raise refusal(file.path.name, cause)


def _sheets(file: SourceFile, data: bytes) -> list[Sheet]:
    marks = hidden_cells(data)
    # From the bytes, because exports often carry the extension of another format.
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = []
    for position, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        rows = _rows(workbook.get_sheet_by_index(position))
        for (row_index, column), mark in marks.get(position, {}).items():
            _mark(rows, row_index, column, mark)
        hidden = about.visible != SheetVisibleEnum.Visible
        sheets.append(Sheet(file, clean(about.name), rows, hidden))
    return sheets


def _rows(sheet: CalamineSheet) -> list[list[Cell]]:
    """From A1. A row at a time, so that equal cells are shared before all are in memory."""
    if sheet.start is None:
        return []
    rows, pool = [], CellPool[Cell]()
    margin: list[Cell] = [""] * sheet.start[1]  # calamine leaves out empty columns, but not rows
    for read in sheet.iter_rows():
        if not _NOT_CELLS.isdisjoint(map(type, read)):
            read = [str(cell) if type(cell) in _NOT_CELLS else cell for cell in read]
        rows.append(pool.share(margin + cast(list[Cell], read)))
    return rows


def _mark(rows: list[list[Cell]], row_index: int, column: int, mark: Bad | Percent) -> None:
    rows.extend([] for _ in range(row_index + 1 - len(rows)))
    row = rows[row_index]
    row.extend([""] * (column + 1 - len(row)))
    row[column] = mark
