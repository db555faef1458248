"""Cuts a workbook's long sheets into blocks of rows, which are kept compressed."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice
from zlib import compress, crc32, decompress

from agents.intake.formats import cutting
from agents.intake.formats.cutting import MayCut, Span
from agents.intake.formats.sheet import Cell, Sheet
from agents.intake.formats.workbook import Workbook
from agents.intake.source import SourceFile


@dataclass
class LongSheet:
    file: SourceFile
    name: str | None
    width: int
    _tab: tuple[Workbook, int] | None  # until it is cut, since a block's task is sent elsewhere
    separator: None = None

    def whole(self) -> list[list[Cell]]:
        assert self._tab
        return self._tab[0].all_rows(self._tab[1])

    def spans(self, top_rows: int, may_cut: MayCut) -> list[Span]:
        assert self._tab
        workbook, place = self._tab
        spans = list(_spans(islice(workbook.rows(place), top_rows, None), may_cut))
        self._tab = None
        return spans

    def rows(self, span: Span) -> list[list[Cell]]:
        rows: list[list[Cell]] = pickle.loads(decompress(span.packed))  # which this import packed
        return rows


def open_sheets(workbook: Workbook) -> dict[Sheet, LongSheet | None]:
    """A long one has only its first rows."""
    sheets: dict[Sheet, LongSheet | None] = {}
    for place in workbook.tabs:
        if workbook.survey(place).rows < cutting.LONG:
            sheets[workbook.sheet(place, workbook.all_rows(place))] = None
            continue
        first = list(islice(workbook.rows(place), cutting.HEAD_ROWS + 1))
        sheet = workbook.sheet(place, cutting.head(workbook.file, first))
        sheet.is_part = True
        width = max(map(len, first), default=0)
        sheets[sheet] = LongSheet(sheet.file, sheet.name, width, (workbook, place))
    return sheets


def _spans(rows: Iterator[list[Cell]], may_cut: MayCut) -> Iterator[Span]:
    block, texts, is_marked = list[list[Cell]](), list[bytes](), False
    for row in rows:
        if is_marked and may_cut(*([str(cell) for cell in one] for one in (block[-1], row))):
            yield _packed(block, texts)
            block, texts, is_marked = [], [], False
        block.append(row)
        texts.append(repr(row).encode())
        is_marked = is_marked or bool(cutting.first_mark([crc32(texts[-1])], len(block) - 1))
    yield _packed(block, texts)


def _packed(rows: list[list[Cell]], texts: list[bytes]) -> Span:
    text = b"".join(texts)
    return Span(0, len(text), sha256(text).hexdigest(), compress(pickle.dumps(rows), 1))
