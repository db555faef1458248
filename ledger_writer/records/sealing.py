"""Numbers a batch of records, and works out its checksums and its text for COPY."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from hashlib import sha256
from itertools import groupby, repeat
from operator import is_
from typing import Any, NamedTuple

from ledger_writer import checksums
from ledger_writer.appending import NULL, cell, cells_of


class Position(NamedTuple):
    """Where a batch goes: its event, and the last record before it."""

    org: str
    event_no: int
    last_no: int


class Sealed(NamedTuple):
    position: Position
    size: int
    digest: str
    columns: list[str]
    text: bytes


def seal(table: str, columns: Mapping[str, Sequence[object]], position: Position) -> Sealed:
    size, (org, event_no, last_no) = max(map(len, columns.values())), position
    given: dict[str, Sequence[object]] = {
        **{"checksum_version": [checksums.VERSION], "org": [org], "event_no": [event_no]},
        **{"record_no": range(last_no + 1, last_no + 1 + size), **columns},
    }
    # A column that no row has is null without being sent.
    texts = {name: own for name, column in given.items() if (own := _texts(name, column))}
    # Columns go by name and nulls are left out, so a table can gain an optional column.
    fields = [checksums.canonical([table]), *(texts[name].fields for name in sorted(texts))]
    sums = [sha256(row.encode()).hexdigest() for row in _rows(fields, "", size)]
    rows = _rows([*(own.cells for own in texts.values()), sums], "\t", size)
    text = "\n".join([*rows, ""]).encode()
    return Sealed(position, size, checksums.digest("".join(sums)), [*texts, "checksum"], text)


class _Texts(NamedTuple):
    """A column for COPY and for the checksums. Either may be one text, which every row has."""

    cells: Sequence[str] | str
    fields: Sequence[str] | str


def _rows(columns: Iterable[Sequence[str] | str], between: str, size: int) -> Iterator[str]:
    parts: list[Iterable[str]] = []
    for is_same, run in groupby(columns, lambda column: isinstance(column, str)):
        own: list[Any] = list(run)
        parts += [repeat(between.join(own), size)] if is_same else own
    return map(between.join, zip(*parts, strict=True))


def _texts(name: str, column: Sequence[Any]) -> _Texts | None:
    """A column has one type. A call for each value would take three times as long."""
    first = next((value for value in column if value is not None), None)
    if first is None:
        return None
    if all(map(is_, column, repeat(first))):
        return _Texts(cell(str(first)), name + checksums.canonical([first]))
    if isinstance(first, date | bool):
        values = set(column) - {None}
        cells = {None: NULL} | {one: str(one) for one in values}
        fields = {None: ""} | {one: name + checksums.canonical([one]) for one in values}
        return _Texts(list(map(cells.__getitem__, column)), list(map(fields.__getitem__, column)))
    texts = [value if value is None else str(value) for value in column]
    written = texts
    if isinstance(first, Decimal):
        pairs = zip(texts, column, strict=True)
        written = [t if t is None or t.isdigit() else checksums.plain(value) for t, value in pairs]
    return _Texts(
        cells_of(texts), ["" if text is None else f"{name}{len(text)}:{text}" for text in written]
    )
