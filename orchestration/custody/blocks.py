"""Digests of a book's rows as they are stored, in blocks.

Once the SQL rules have passed some rows, it is enough to show that their bytes have not changed.
"""

import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from psycopg import Connection, sql

from ledger_writer.records import KINDS

_BITS = 12  # a block spans 4,096 numbers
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
_BYTES = """
    select string_agg(bytes, '') filter (where is_new is not true),
        string_agg(bytes, '') filter (where is_new)
    from (
        select record_send(stored) as bytes, {age} > %s as is_new from ledger.{table} as stored
        where org = %s and {number} between %s and %s order by {number}{then}
    ) as in_order
"""


class Block(NamedTuple):
    table: str
    number: int

    @property
    def name(self) -> str:
        return f"{self.table} {self.number}"


class Digests(NamedTuple):
    sealed: str | None  # of the rows that an earlier head covers, if there are any
    whole: str


def blocks_of(db: Connection[Any], org: str) -> list[Block]:
    def ask(query: str, tables: Sequence[str]) -> list[Any]:
        parts = (query.format(table=table, number=_TABLES[table][0]) for table in tables)
        return db.execute(" union all ".join(parts), {"org": org}).fetchall() if tables else []

    used = [table for (table,) in ask(_USED, list(_TABLES))]
    return [Block(*found) for found in ask(_BLOCKS_OF, used)]


def digests_of(db: Connection[Any], org: str, block: Block, sealed: dict[str, int]) -> Digests:
    """`sealed` has the `entry_no` and `event_no` of the earlier head."""
    number, age = _TABLES[block.table]
    then = ", line_no" if block.table == "journal_lines" else ""
    query = sql.SQL(_BYTES.format(table=block.table, number=number, age=age, then=then))
    first = block.number << _BITS
    values = (sealed[age], org, first, first + 2**_BITS - 1)
    [(old, new)] = db.cursor(binary=True).execute(query, values, prepare=False)
    digest = hashlib.sha256(old or b"")
    so_far = digest.hexdigest() if old else None
    digest.update(new or b"")
    return Digests(so_far, digest.hexdigest())


def layout_of(db: Connection[Any]) -> str:
    """Changes when a table is made anew, as by a restore, or a column is altered."""
    [(layout,)] = db.execute(
        "select string_agg(concat_ws(' ', attrelid, attname, atttypid), ' ' order by attrelid, "
        "attnum) from pg_attribute where attrelid = any(%s::regclass[]) and attnum > 0",
        [[f"ledger.{table}" for table in _TABLES]],
    )
    return hashlib.sha256(layout.encode()).hexdigest()[:16]
