"""Reads the sheets of an XLSX, XLS or ODS workbook."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import time, timedelta
from functools import cached_property
from itertools import chain, repeat
from typing import cast

from python_calamine import (
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from agents.intake.formats import slicing
from agents.intake.formats.hidden_cells import Survey, hidden_cells
from agents.intake.formats.sheet import Cell, CellPool, Sheet
from agents.intake.formats.slicing import Slicer
from agents.intake.formats.slicing.ods import OdsSlicer
from agents.intake.formats.slicing.xls import XlsSlicer
from agents.intake.formats.slicing.xlsx import XlsxSlicer
from agents.intake.source import SourceFile
from agents.intake.source.collecting import grouped
from agents.intake.source.errors import refusal
from agents.intake.source.limits import OverLimitError
from agents.intake.source.wording import PASSWORD, reason_of
from agents.text import clean
from agents.text.messages import msg

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_SLICED = 40  # sheets of XLS or ODS, since each goes through the file again
_NOT_CELLS = frozenset({bool, time, timedelta})


def read_workbook(file: SourceFile) -> list[Sheet]:
    return Workbook(file).sheets()


class Workbook:
    def __init__(self, file: SourceFile) -> None:
        self.file, data = file, file.path.read_bytes()
        with self._refusing():
            self._surveys = hidden_cells(data)
            self._slicer = _slicer_of(data, self._surveys)
            listed = enumerate(self._book.sheets_metadata)
        self._pool = CellPool[Cell]()
        self.tabs = {
            place: about for place, about in listed if about.typ == SheetTypeEnum.WorkSheet
        }

    @cached_property
    def _book(self) -> CalamineWorkbook:
        # From the bytes, because exports often carry the extension of another format.
        return CalamineWorkbook.from_filelike(io.BytesIO(self._slicer.outline))

    def sheets(self) -> list[Sheet]:
        return [self.sheet(place, self.all_rows(place)) for place in self.tabs]

    def all_rows(self, place: int) -> list[list[Cell]]:
        # Equal cells are shared before all are in memory.
        return list(map(self._pool.share, self.rows(place)))

    def sheet(self, place: int, rows: list[list[Cell]]) -> Sheet:
        about = self.tabs[place]
        return Sheet(self.file, clean(about.name), rows, about.visible != SheetVisibleEnum.Visible)

    def survey(self, place: int) -> Survey:
        return self._surveys[place] if place < len(self._surveys) else Survey("")

    def rows(self, place: int) -> Iterator[list[Cell]]:
        """From A1."""
        marks = grouped(self.survey(place).marks.items(), lambda one: one[0][0])
        with self._refusing():
            for index, row in enumerate(chain(self._read(place), repeat(None))):
                if row is None and not marks:
                    return
                row = row or []
                for (_, column), mark in marks.pop(index, ()):
                    row.extend([""] * (column + 1 - len(row)))
                    row[column] = mark
                yield row

    def _read(self, place: int) -> Iterator[list[Cell]]:
        survey, slices = self.survey(place), self._slicer.slices(place)
        if slices is None:
            if start := (sheet := self._book.get_sheet_by_index(place)).start:
                yield from _padded(sheet.iter_rows(), start[1], 0)
            return
        done = 0
        vars(self).pop("_book", None)  # each slice has its own copy of the shared texts
        for one, above in slices:
            sheet = CalamineWorkbook.from_filelike(one).get_sheet_by_index(place)
            if sheet.start and sheet.end:
                (top, left), (bottom, right) = sheet.start, sheet.end
                top, bottom = above + top, above + bottom
                if top < done:
                    raise ValueError(msg("its rows are out of order"))
                yield from _padded(repeat((), top - done), survey.columns, 0)
                yield from _padded(sheet.to_python(), left, survey.columns - right - 1)
                done = bottom + 1
            del sheet

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
            return
        except PasswordError:
            cause = PASSWORD
        except OverLimitError as error:
            cause = str(error)
        except (KeyboardInterrupt, SystemExit, GeneratorExit):
            raise
        except BaseException as error:  # calamine reports some damage as a panic, no Exception
            why = reason_of(error) or msg("it is damaged")
            cause = msg("cannot be read as a workbook ({error})", error=why)
        raise refusal(self.file.path.name, cause)


def _slicer_of(data: bytes, surveys: Sequence[Survey]) -> Slicer:
    if parts := [(one.part, one.can_be_sliced) for one in surveys if one.part]:
        return XlsxSlicer(data, parts)
    if not 0 < len(surveys) <= _MOST_SLICED:
        return Slicer(data)
    if data.startswith(b"PK"):
        return OdsSlicer(data, len(surveys))
    return XlsSlicer(data) if len(surveys) > 1 and len(data) > slicing.SIZE else Slicer(data)


def _padded(rows: Iterable[Sequence[object]], left: int, right: int) -> Iterator[list[Cell]]:
    """calamine leaves out empty columns."""
    before, after = [""] * left, [""] * right
    for read in rows:
        if not _NOT_CELLS.isdisjoint(map(type, read)):
            read = [str(cell) if type(cell) in _NOT_CELLS else cell for cell in read]
        yield cast(list[Cell], [*before, *read, *after])
