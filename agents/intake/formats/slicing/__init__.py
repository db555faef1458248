"""Slices a large workbook into small ones, since calamine holds all that it opens in memory."""

import io
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from zipfile import ZipFile

SIZE = 4 * 2**20  # bytes, which are about 10,000 rows of XML


class Slice(NamedTuple):
    """A workbook with every sheet's name, and some rows of one."""

    workbook: io.BytesIO
    rows_above: int = 0  # that it leaves out without a gap


class Slicer:
    """This one is for a workbook that is read whole."""

    def __init__(self, data: bytes) -> None:
        self.outline = data  # to list the sheets from, and to read those that are not sliced

    def slices(self, place: int) -> Iterator[Slice] | None:
        return None


def zipped(parts: Mapping[str, bytes]) -> io.BytesIO:
    with ZipFile(copy := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    copy.seek(0)
    return copy
