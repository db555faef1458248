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
# No `org =` is given. Statistics that predate a company say that it has no entries, and the planner
# would then read all of them for every key. Only the index of sources can serve this order.
_NUMBERS = """
    select next.entry_no
    from unnest(%(types)s::text[], %(ids)s::text[], %(sets)s::integer[]) as key (type, id, set)
    cross join lateral (
        select entry_no, source_id, org, source_type, entry_set from ledger.journal_entries
        where (source_id, org, source_type, entry_set) >= (key.id, %(org)s, key.type, key.set)
        order by source_id, org, source_type, entry_set limit 1
    ) as next
    where (source_id, org, source_type, entry_set) = (key.id, %(org)s, key.type, key.set)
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
    types, ids, sets = map(list, zip(*keys, strict=True))
    wanted = {"org": org, "types": types, "ids": ids, "sets": sets}
    numbers = [entry_no for (entry_no,) in db.execute(_NUMBERS, wanted, prepare=False)]
    return {entry.head.key: entry for entry in read_entries(db, org, numbers).values()}


def is_mirror(db: Connection[Any], org: str) -> bool | None:
    """None while the book has no entry, and could still become either kind."""
    row = db.execute(
        "select source_type = 'import' from ledger.journal_entries where org = %s and entry_no = 1",
        [org],
    ).fetchone()
    return row[0] if row else None
