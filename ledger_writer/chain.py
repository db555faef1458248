"""The locked end of one company's chains, and the events appended to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from psycopg import Connection, sql

from ledger_writer.checksums import GENESIS, VERSION, row_checksum
from ledger_writer.errors import ChainLockError

EVENT_COLUMNS = (
    *("checksum_version", "org", "event_no", "prev_checksum", "event_type", "subject", "actor"),
    *("digest", "row_count", "reason", "occurred_at", "checksum"),
)

TAILS = """
    select clock_timestamp(),
        coalesce(entry.entry_no, 0), entry.checksum, coalesce(event.event_no, 0), event.checksum
    from (select) as one
    left join (
        select entry_no, checksum from ledger.journal_entries
        where org = %(org)s order by entry_no desc limit 1
    ) as entry on true
    left join (
        select event_no, checksum from ledger.event_stream
        where org = %(org)s order by event_no desc limit 1
    ) as event on true
"""


@dataclass
class Chain:
    db: Connection[Any]
    org: str
    now: datetime
    entry_no: int
    entry_checksum: str
    event_no: int
    event_checksum: str
    _unwritten: list[tuple[object, ...]] = field(default_factory=list)

    @classmethod
    def lock(cls, db: Connection[Any], org: str) -> "Chain":
        """Invariant 16: one writer at a time extends a company's chains.

        The tails are read in a statement of their own, after the lock is held. Only READ
        COMMITTED then sees what the last holder wrote.
        """
        [(isolation,)] = db.execute("show transaction_isolation")
        if isolation != "read committed":
            raise ChainLockError(
                f"Write under READ COMMITTED: {isolation.upper()} could read a stale chain."
            )
        db.execute("select ledger.lock_chain(%s)", [org])
        [(now, entry_no, entry_sum, event_no, event_sum)] = db.execute(TAILS, {"org": org})
        return cls(db, org, now, entry_no, entry_sum or GENESIS, event_no, event_sum or GENESIS)

    def add_event(
        self,
        event_type: str,
        subject: str,
        actor: str,
        *,
        digest: str | None = None,
        row_count: int | None = None,
        reason: str | None = None,
    ) -> None:
        """Invariant 14: every write appends an event, itself chained."""
        self.event_no += 1
        row = (
            *(VERSION, self.org, self.event_no, self.event_checksum, event_type, subject, actor),
            *(digest, row_count, reason, self.now),
        )
        self.event_checksum = row_checksum(row)
        self._unwritten.append((*row, self.event_checksum))

    def write_events(self) -> None:
        self.copy("event_stream", EVENT_COLUMNS, self._unwritten)
        self._unwritten.clear()

    def copy(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """Invariant 15: the writer only ever appends."""
        statement = sql.SQL("copy ledger.{} ({}) from stdin").format(
            sql.Identifier(table), sql.SQL(", ").join(map(sql.Identifier, columns))
        )
        with self.db.cursor().copy(statement) as copy:
            for row in rows:
                copy.write_row(row)
