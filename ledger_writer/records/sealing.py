"""Numbers a batch of records, and works out its checksums and its text for COPY."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ledger_writer import checksums
from ledger_writer.appending import text_of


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
    text: str


def seal(table: str, columns: Mapping[str, Sequence[object]], position: Position) -> Sealed:
    size, (org, event_no, last_no) = max(map(len, columns.values())), position
    stored: dict[str, Sequence[object]] = {
        "checksum_version": [checksums.VERSION] * size,
        "org": [org] * size,
        "event_no": [event_no] * size,
        "record_no": range(last_no + 1, last_no + 1 + size),
        # A column that no row has is null without being sent.
        **{name: own for name, own in columns.items() if any(v is not None for v in own)},
    }
    stored["checksum"] = sums = checksums.record_checksums(table, stored)
    digest = checksums.digest("".join(sums))
    return Sealed(position, size, digest, list(stored), text_of(stored.values()))
