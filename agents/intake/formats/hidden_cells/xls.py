"""Surveys an XLS workbook."""

import struct

from agents.intake.formats.biff import SHEET, records, workbook_stream
from agents.intake.formats.hidden_cells.survey import ERROR, Survey
from agents.intake.source import limits

_FORMULA, _SEVERAL_NUMBERS = 0x06, 0xBD
_CALCULATED_BY, _DIMENSIONS, _FLAG_OR_ERROR = 0x1C1, 0x200, 0x205
_CELLS = frozenset({_FORMULA, _SEVERAL_NUMBERS, _FLAG_OR_ERROR, 0xD6, 0xFD, 0x203, 0x204, 0x27E})
# The two tokens that are a number, by their code and length.
_NUMBERS = {(b"\x1e", 3): "<H", (b"\x1f", 9): "<d"}


def survey_xls(data: bytes) -> list[Survey]:
    stream = workbook_stream(data)
    workbook = list(records(stream, 0))
    starts = [int.from_bytes(body[:4], "little") for kind, body in workbook if kind == SHEET]
    sheets = [_sheet(stream, start, number) for number, start in enumerate(starts, start=1)]
    # Excel names the version that calculated a workbook. A library has none to name.
    calculated = any(kind == _CALCULATED_BY and any(body[4:8]) for kind, body in workbook)
    calculated |= any(sheet.has_result for sheet in sheets)
    for sheet in sheets:
        sheet.settle(may_be_uncalculated=not calculated)
    return sheets


def _sheet(stream: bytes, start: int, number: int) -> Survey:
    sheet = Survey(str(number))
    for kind, body in records(stream, start):
        if kind == _DIMENSIONS and len(body) == 14:  # calamine reserves room for what this states
            first, last, left, right = struct.unpack_from("<IIHH", body)
            limits.CELLS.check(abs(last - first) * max(abs(right - left), 1))
        if kind not in _CELLS:
            continue
        row, column = position = struct.unpack_from("<HH", body)
        count = max((len(body) - 6) // 6, 1) if kind == _SEVERAL_NUMBERS else 1
        sheet.fill(row, column + count - 1, count)
        if kind == _FLAG_OR_ERROR and body[7:8] == b"\1":
            sheet.marks[position] = ERROR
        elif kind == _FORMULA:
            _formula(sheet, (row, column), body[6:14], body[22:])
    return sheet


def _formula(sheet: Survey, position: tuple[int, int], result: bytes, tokens: bytes) -> None:
    """A result is a number, unless it ends in FFFF. Then 2 is an error, and 3 empty text."""
    kind = result[0] if result.endswith(b"\xff\xff") else None
    if kind == 2:
        sheet.marks[position] = ERROR
        return
    number = _NUMBERS.get((tokens[:1], len(tokens)))
    text = str(struct.unpack(number, tokens[1:])[0]) if number else ""
    sheet.formula(position, text, is_zero=kind == 3 or not any(result))
