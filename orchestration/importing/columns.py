"""Hands a table's rows to the writer by column, as a long file was read."""

from collections.abc import Iterator, Sequence
from typing import Any

from agents.intake.source import ColumnBlock, SourceRow
from agents.intake.source.blocks import Block, Blocks
from agents.intake.source.collecting import batches
from ledger_writer import Columns, Origin, Record
from ledger_writer.records import RecordKind
from orchestration.importing.target import origin_of


def column_batches(kind: RecordKind, rows: Sequence[SourceRow], size: int) -> Iterator[Columns]:
    """Each but the last has `size` rows, however the file was cut, since each is an event."""
    waiting: dict[str, list[Any]] = {name: [] for name in (*kind.field_names, *Origin._fields)}
    for part in _parts(kind, rows, size):
        for name, column in waiting.items():
            column += part.get(name, ())
        while len(waiting["source_row"]) >= size:
            yield Columns({name: column[:size] for name, column in waiting.items()})
            for column in waiting.values():
                del column[:size]
    if waiting["source_row"]:
        yield Columns(waiting)


def _parts(kind: RecordKind, rows: Sequence[SourceRow], size: int) -> Iterator[Columns]:
    for part in rows.blocks if isinstance(rows, Blocks) else batches(rows, size):
        if isinstance(part, ColumnBlock):
            (numbers, values), file = part.columns(), part.file
            names, digests = [file.name] * len(numbers), [file.sha256] * len(numbers)
            yield Columns(values, source_file=names, source_sha256=digests, source_row=numbers)
        else:
            own = part.load() if isinstance(part, Block) else part
            yield Columns.of(kind, (Record(row.values, origin_of(row.place)) for row in own))
