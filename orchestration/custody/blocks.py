"""Digests of a book's rows as they are stored, in blocks.

Once the SQL rules have passed some rows, it is enough to show that their bytes have not changed.
"""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from psycopg import Connection, sql

from ledger_writer.records import KINDS
from orchestration.database.copying import copied_out

_BITS = 12  # a block spans 4,096 numbers
_HEADER, _TRAILER = 19, 2  # bytes, of a binary COPY
# Each table's number, and the number that says which of its rows a seal covers.
_TABLES = {
    "journal_entries": ("entry_no", "entry_no"),
    "journal_lines": ("entry_no", "entry_no"),
    "event_stream": ("event_no", "event_no"),
    **dict.fromkeys(("retirements", *KINDS), ("record_no", "event_no")),
}
# Steps from block to block, since a forged row may have any number.
_BLOCKS_OF = f"""(
    with recursive found (block) as (
        select min({{number}}) >> {_BITS} from ledger.{{table}} where org = %(org)s
        union all
        select (
            select min({{number}}) >> {_BITS} from ledger.{{table}}
            where org = %(org)s and {{number}} > (block << {_BITS} | {2**_BITS - 1})
        ) from found where block is not null
    )
    select '{{table}}', block from found where block is not null
)"""
_USED = "select '{table}' from ledger.{table} where org = %(org)s having min({number}) is not null"
_ROWS = """
    select * from ledger.{table}
    where org = {{}} and {number} between {first} and {last} and {part}
    order by {number}{then}
"""


class Block(NamedTuple):
    table: str
    number: int

    @property
    def first(self) -> int:
        return self.number << _BITS


def blocks_of(db: Connection[Any], org: str) -> list[Block]:
    def ask(query: str, tables: Sequence[str]) -> list[Any]:
        parts = (query.format(table=table, number=_TABLES[table][0]) for table in tables)
        return db.execute(" union all ".join(parts), {"org": org}).fetchall() if tables else []

    used = [table for (table,) in ask(_USED, list(_TABLES))]
    return [Block(*found) for found in ask(_BLOCKS_OF, used)]


def digests_of(
    db: Connection[Any], org: str, block: Block, head: Mapping[str, int] | None = None
) -> tuple[str | None, str | None]:
    """Of the rows that an earlier head's numbers cover, and of all. None where there are none.

    Later rows follow the others in a sound block. In any other, the second digest is one that no
    later sweep will find again.
    """
    number, age = _TABLES[block.table]
    parts = ["true"]
    if head:
        is_later = f"{age} > {int(head[age])}"
        parts = [f"({is_later}) is not true", is_later]
    digest, size, found = hashlib.sha256(), 0, []
    for part in parts:
        query = _ROWS.format(
            table=block.table,
            number=number,
            first=block.first,
            last=block.first + 2**_BITS - 1,
            part=part,
            then=", line_no" if block.table == "journal_lines" else "",
        )
        rows = memoryview(copied_out(db, sql.SQL(query).format(org)))[_HEADER:-_TRAILER]
        digest.update(rows)
        size += len(rows)
        found.append(digest.hexdigest() if size else None)
    return found[0], found[-1]


def layout_of(db: Connection[Any]) -> str:
    """Changes when a table is made anew, as by a restore, or a column is altered."""
    [(layout,)] = db.execute(
        "select string_agg(concat_ws(' ', attrelid, attname, atttypid), ' ' order by attrelid, "
        "attnum) from pg_attribute where attrelid = any(%s::regclass[]) and attnum > 0",
        [[f"ledger.{table}" for table in _TABLES]],
    )
    return hashlib.sha256(layout.encode()).hexdigest()[:16]
