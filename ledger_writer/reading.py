"""Reads the book back: what a batch is held against, and entries to replay, reverse or compare."""

import json
from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from psycopg import Connection

from ledger_writer.chart import Chart
from ledger_writer.entries import Draft, Head, Origin, PostedEntry, PostedLine
from ledger_writer.periods import Periods

Key = tuple[str, str, int]  # source_type, source_id, entry_set

_LINES = f"""
    select entry_no, {", ".join(PostedLine._fields)} from ledger.journal_lines
    where org = %s and entry_no = any(%s::bigint[]) order by entry_no, line_no
"""
_ENTRIES = f"""
    select entry_no, event_no, posted_at, status, prev_checksum, checksum,
        {", ".join(Origin._fields + Head._fields)}
    from ledger.journal_entries where org = %s and entry_no = any(%s::bigint[])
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


class PostingFacts(NamedTuple):
    chart: Chart  # only the accounts asked for
    periods: Periods
    is_mirror: bool | None
    replayed: dict[Key, PostedEntry]


class Asked(NamedTuple):
    """The accounts and the keys of a batch."""

    accounts: list[str]
    keys: str  # JSON
    size: int  # of the keys, without repeats

    @classmethod
    def of(cls, drafts: Collection[Draft]) -> "Asked":
        accounts = {line.account for draft in drafts for line in draft.lines}
        # In order, which keeps their look-ups on the same pages of the index.
        keys = list(dict.fromkeys(draft.head.key for draft in drafts))
        return cls(list(accounts), json.dumps(keys), len(keys))


def posting_facts(db: Connection[Any], org: str, batch: Asked) -> PostingFacts:
    asked = [org, json.dumps(batch.accounts), batch.keys]
    [(facts,)] = db.execute("select ledger.posting_facts(%s, %s, %s)", asked)
    replayed = read_entries(db, org, facts["replayed"] or [])
    return PostingFacts(
        Chart(db, org, facts["accounts"] or []),
        Periods(db, org, facts["periods"] or {}),
        facts["is_mirror"],
        {entry.head.key: entry for entry in replayed.values()},
    )


def is_mirror(db: Connection[Any], org: str) -> bool | None:
    """None while the book has no entry, and could still become either kind."""
    row = db.execute(
        "select source_type = 'import' from ledger.journal_entries where org = %s and entry_no = 1",
        [org],
    ).fetchone()
    return row[0] if row else None
