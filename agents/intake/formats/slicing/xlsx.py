"""Slices an XLSX workbook's large sheets between rows, which keep their numbers."""

import io
import re
from collections.abc import Iterator, Sequence
from zipfile import ZipFile

from agents.intake.formats import slicing
from agents.intake.formats.slicing import Slice, Slicer, zipped

_OPENS, _CLOSES = b"<sheetData>", b"</sheetData>"
_END_OF_ROW = b"</row>"
# A row that follows the one before, or text that could look like a tag.
_IRREGULAR = re.compile(rb'<row(?! r="\d)[ />]|<!|<\?(?!xml)')


class Regularity:
    """Whether a sheet is large, and can be sliced. It is shown the XML, cut before tags."""

    def __init__(self) -> None:
        self._size, self._is_irregular, self._opens, self._closes = 0, False, False, False

    def read(self, xml: bytes) -> None:
        self._opens |= _OPENS in xml[: max(slicing.SIZE - self._size, 0)]
        self._closes |= _CLOSES in xml
        self._is_irregular |= bool(_IRREGULAR.search(xml))
        self._size += len(xml)

    @property
    def can_be_sliced(self) -> bool:
        return self._size > slicing.SIZE and self._opens and self._closes and not self._is_irregular


class XlsxSlicer(Slicer):
    def __init__(self, data: bytes, parts: Sequence[tuple[str, bool]]) -> None:
        """Each sheet's part, and whether it can be sliced."""
        super().__init__(data)
        self._parts = parts

    def slices(self, place: int) -> Iterator[Slice] | None:
        part, can_be_sliced = self._parts[place]
        return self._slices(ZipFile(io.BytesIO(self.outline)), part) if can_be_sliced else None

    def _slices(self, archive: ZipFile, part: str) -> Iterator[Slice]:
        names = set(archive.namelist()).difference(name for name, _ in self._parts)
        shared = {name: archive.read(name) for name in names}
        # The texts that cells share are parsed again for each slice, so it grows with them.
        size = max(slicing.SIZE, sum(map(len, shared.values())) // 2)
        with archive.open(part) as stream:
            head, _, xml = stream.read(size).partition(_OPENS)
            while xml:
                more = stream.read(size)
                rows, end, xml = xml.rpartition(_END_OF_ROW)
                xml = xml + more if more else b""
                if end:
                    sheet = head, _OPENS, rows, end, _CLOSES, b"</worksheet>"
                    yield Slice(zipped(shared | {part: b"".join(sheet)}))
