"""Slices an XLS workbook into its sheets, none of which has over 65,536 rows."""

import io
import struct
from collections.abc import Iterator

from agents.intake.formats.biff import END, SHEET, records, workbook_stream
from agents.intake.formats.slicing import Slice, Slicer

# Of the compound file that holds the records, as [MS-CFB] gives them.
_SECTOR = 4096
_HOLDS_CHAINS, _LAST, _NONE = 0xFFFFFFFD, 0xFFFFFFFE, 0xFFFFFFFF
_HEADER = struct.Struct("<8s16x5H6x9I")
_ENTRY = struct.Struct("<64sHBB3I36xIQ")


class XlsSlicer(Slicer):
    def __init__(self, data: bytes) -> None:
        self._stream = workbook_stream(data)
        self._starts: dict[int, int] = {}  # of each sheet, by where the workbook states it
        self._shared = 0
        for kind, body in records(self._stream, 0):
            if kind == SHEET:
                self._starts[self._shared + 4] = int.from_bytes(body[:4], "little")
            self._shared += 4 + len(body)
        super().__init__(self._with_only(None) if self._starts else data)

    def slices(self, place: int) -> Iterator[Slice]:
        yield Slice(io.BytesIO(self._with_only(list(self._starts.values())[place])))

    def _with_only(self, start: int | None) -> bytes:
        """The other sheets begin at the end mark of the records that all share."""
        stream = bytearray(self._stream[: self._shared]) + struct.pack("<HH", END, 0)
        for at, own in self._starts.items():
            struct.pack_into("<I", stream, at, len(stream) if own == start else self._shared)
        if start is not None:
            later = (one for one in self._starts.values() if one > start)
            stream += self._stream[start : min(later, default=None)]
        return _compound_file(stream)


def _compound_file(stream: bytearray) -> bytes:
    """Its sectors are the stream, the directory, and then the table that chains them."""
    stream += bytes(-len(stream) % _SECTOR)
    count = len(stream) // _SECTOR
    tables = range(count + 1, count + 2 + (count + 1) // (_SECTOR // 4 - 1))
    chains = [*range(1, count), _LAST, _LAST, *[_HOLDS_CHAINS] * len(tables)]
    header = _HEADER.pack(
        *(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", 0x3E, 4, 0xFFFE, 12, 6),
        *(1, len(tables), count, 0, _SECTOR, _LAST, 0, _LAST, 0),
    )
    directory = b"".join(
        _ENTRY.pack(name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, _NONE, _NONE, *rest)
        for name, kind, *rest in [
            ("Root Entry", 5, 1, _LAST, 0),
            ("Workbook", 2, _NONE, 0, len(stream)),
        ]
    )
    parts: list[bytes | bytearray] = [
        (header + struct.pack(f"<{len(tables)}I", *tables))
        .ljust(512, b"\xff")
        .ljust(_SECTOR, b"\0"),
        stream,
        directory.ljust(_SECTOR, b"\0"),
        struct.pack(f"<{len(chains)}I", *chains).ljust(len(tables) * _SECTOR, b"\xff"),
    ]
    return b"".join(parts)
