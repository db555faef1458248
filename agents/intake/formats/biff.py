"""The records of an XLS workbook, which lie in one stream of a small file system."""

import io
import struct
from collections.abc import Iterator
from typing import Any

from olefile import OleFileIO

from agents.text.messages import msg

END, SHEET = 0x0A, 0x85


def records(stream: bytes, offset: int) -> Iterator[tuple[int, bytes]]:
    """The records of one part of an XLS workbook, up to its end mark."""
    while offset + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, offset)
        if kind == END:
            return
        yield kind, stream[offset + 4 : offset + 4 + size]
        offset += 4 + size


def workbook_stream(data: bytes) -> bytes:
    """Empty if there is none, as in an XLSX with a password, which calamine then names."""
    # olefile believes the sizes that a file states, and would follow a looping chain that far.
    sectors = max(struct.unpack_from("<I16xI4xI", data, 44)) if len(data) > 512 else 2
    if sectors * 512 > len(data) or data[30] > 12 or data[32] > 12:
        raise ValueError(msg("it is damaged"))
    with OleFileIO(io.BytesIO(data)) as container:
        name = next(filter(container.exists, ("Workbook", "Book")), None)
        if name is None:
            return b""
        root: Any = container.root  # it holds the small streams
        if max(container.get_size(name), root.size) > len(data):
            raise ValueError(msg("it is damaged"))
        return container.openstream(name).read()
