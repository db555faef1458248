"""Reads posted entries back, for replays, reversals and comparing a new export."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from psycopg import Connection

from ledger_writer.entries import Head, Origin, PostedEntry, PostedLine

_LINES = f"""
    select entry_no, {", ".join(PostedLine._fields)} from ledger.journal_lines
    where org = %s and entry_no = any(%s::bigint[]) order by entry_no, line_no
"""
_ENTRIES = f"""
    select entry_no, event_no, posted_at, status, prev_checksum, checksum,
        {", ".join(Origin._fields + Head._fields)}
    from ledger.journal_entries where org = %s and entry_no = any(%s::bigint[])
"""
_NUMBERS = """
    select (
        select entry_no from ledger.journal_entries
        where org = %s and (source_type, source_id, entry_set) = (key.type, key.id, key.set)
    )
    from unnest(%s::text[], %s::text[], %s::integer[]) as key (type, id, set)
"""


def read_entries(db: Connection[Any], org: str, numbers: Collection[int]) -> dict[int, PostedEntry]:
    if not numbers:
        return {}
    lines = defaultdict(list)
    # As text, which the driver would otherwise build number by number.
    wanted = [org, f"{{{','.join(map(str, numbers))}}}"]
    for row in db.execute(_LINES, wanted, prepare=False).fetchall():
        lines[row[0]].append(PostedLine._make(row[1:]))
    return {
        row[0]: PostedEntry(Head(*row[9:]), tuple(lines[row[0]]), Origin(*row[6:9]), org, *row[:6])
        for row in db.execute(_ENTRIES, wanted, prepare=False).fetchall()
    }


def find_by_keys(
    db: Connection[Any], org: str, keys: Collection[tuple[str, str, int]]
) -> dict[tuple[str, str, int], PostedEntry]:
    # Not prepared: a plan kept from when the book was empty would scan it for every key.
    rows = db.execute(_NUMBERS, [org, *map(list, zip(*keys, strict=True))], prepare=False)
    numbers = [entry_no for (entry_no,) in rows if entry_no is not None]
    return {entry.head.key: entry for entry in read_entries(db, org, numbers).values()}


def is_mirror(db: Connection[Any], org: str) -> bool | None:
    """None while the book has no entry, and could still become either kind."""
    row = db.execute(
        "select source_type = 'import' from ledger.journal_entries where org = %s and entry_no = 1",
        [org],
    ).fetchone()
    return row[0] if row else None
