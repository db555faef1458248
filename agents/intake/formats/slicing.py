"""Slices a large XLSX sheet into small workbooks, since calamine holds a whole sheet in memory."""

import io
import re
from collections.abc import Collection, Iterator
from zipfile import ZipFile

SIZE = 4 * 2**20  # bytes of XML, which are about 10,000 rows
_OPENS, _CLOSES = b"<sheetData>", b"</sheetData>"
_END_OF_ROW = b"</row>"
# A row that follows the one before, or text that could look like a tag.
_IRREGULAR = re.compile(rb'<row(?! r="\d)[ />]|<!|<\?(?!xml)')


class Regularity:
    """Whether a sheet is large, and can be sliced. It is shown the XML, cut before tags."""

    def __init__(self) -> None:
        self._size, self._is_irregular, self._opens, self._closes = 0, False, False, False

    def read(self, xml: bytes) -> None:
        self._opens |= _OPENS in xml[: max(SIZE - self._size, 0)]
        self._closes |= _CLOSES in xml
        self._is_irregular |= bool(_IRREGULAR.search(xml))
        self._size += len(xml)

    @property
    def can_be_sliced(self) -> bool:
        return self._size > SIZE and self._opens and self._closes and not self._is_irregular


def slices(archive: ZipFile, part: str, sheets: Collection[str | None]) -> Iterator[io.BytesIO]:
    """Each has some of the part's rows, at their own numbers, and none of the other `sheets`."""
    shared = {name: archive.read(name) for name in set(archive.namelist()).difference(sheets)}
    # The texts that cells share are parsed again for each slice, so it grows with them.
    size = max(SIZE, sum(map(len, shared.values())) // 2)
    with archive.open(part) as stream:
        head, _, xml = stream.read(size).partition(_OPENS)
        while xml:
            more = stream.read(size)
            rows, end, xml = xml.rpartition(_END_OF_ROW)
            xml = xml + more if more else b""
            if not end:
                continue
            with ZipFile(copy := io.BytesIO(), "w") as sliced:
                for name, content in shared.items():
                    sliced.writestr(name, content)
                sliced.writestr(part, b"".join([head, _OPENS, rows, end, _CLOSES, b"</worksheet>"]))
            copy.seek(0)
            yield copy
