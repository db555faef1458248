"""Slices an ODS workbook between rows. They have no numbers, so those above are counted."""

import io
import re
from collections.abc import Iterator
from zipfile import ZipFile

from agents.intake.formats import slicing
from agents.intake.formats.slicing import Slice, Slicer, zipped

_CONTENT, _END_OF_ROW, _END_OF_SHEET = "content.xml", b"</table:table-row>", b"</table:table>"
_ROW = re.compile(rb"""<table:table-row(?=[\s/>])(?:[^>]*?number-rows-repeated="(\d+)")?""")
# Text that could look like a tag, a sheet with no end tag, or a count that is spelled otherwise.
_IRREGULAR = re.compile(rb"""<!|<table:table(?:\s[^>]*)?/>|number-rows-repeated(?!="[1-9]\d*")""")


class OdsSlicer(Slicer):
    def __init__(self, data: bytes, sheet_count: int) -> None:
        super().__init__(data)
        self._archive = archive = ZipFile(io.BytesIO(data))
        self._between: list[bytes] = []  # what stands before, between and after the sheets' rows
        if archive.getinfo(_CONTENT).file_size > slicing.SIZE:
            self._find_outline(sheet_count)

    def slices(self, place: int) -> Iterator[Slice] | None:
        return self._slices(place) if self._between else None

    def _find_outline(self, sheet_count: int) -> None:
        between: dict[int, bytes] = {}
        has_rows = set()
        for place, xml in self._pieces():
            if _IRREGULAR.search(xml):
                return
            if place not in has_rows:
                row = _ROW.search(xml)
                between[place] = between.get(place, b"") + xml[: row.start() if row else None]
                has_rows.update([place] if row else [])
        if len(between) == sheet_count + 1 and sheet_count not in has_rows:
            self._between = list(between.values())
            self.outline = self._with_rows(0, b"").getvalue()

    def _slices(self, place: int) -> Iterator[Slice]:
        above = 0
        for own, xml in self._pieces():
            if own > place:
                return
            if own == place and (row := _ROW.search(xml)):
                yield Slice(self._with_rows(place, xml[row.start() :]), above)
                above += sum(int(count or 1) for count in _ROW.findall(xml))

    def _pieces(self) -> Iterator[tuple[int, bytes]]:
        """The XML, cut after rows and sheets, with the number of sheets that have ended."""
        place, rest = 0, b""
        with self._archive.open(_CONTENT) as stream:
            while more := stream.read(max(slicing.SIZE, len(rest))):
                *ended, rest = (rest + more).split(_END_OF_SHEET)
                yield from enumerate(ended, place)
                place += len(ended)
                rows, end, rest = rest.rpartition(_END_OF_ROW)
                yield place, rows + end
        yield place, rest

    def _with_rows(self, place: int, rows: bytes) -> io.BytesIO:
        sheets = (xml + rows * (at == place) for at, xml in enumerate(self._between))
        names = {"mimetype", "META-INF/manifest.xml"}.intersection(self._archive.namelist())
        parts = {name: self._archive.read(name) for name in sorted(names, reverse=True)}
        return zipped(parts | {_CONTENT: _END_OF_SHEET.join(sheets)})
