"""The locked end of one company's chains, and the events appended to it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

from psycopg import Connection

from ledger_writer import appending, checksums
from ledger_writer.appending import NULL, Rows, cell, needs_escapes
from ledger_writer.checksums import GENESIS, VERSION, canonical
from ledger_writer.companies import Company
from ledger_writer.errors import ChainLockError
from ledger_writer.messages import msg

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


Ends = tuple[int, str, int, str]  # the number and checksum of the last entry, and of the last event


@dataclass
class Chain:
    db: Connection[Any]
    org: str
    now: datetime
    entry_no: int
    entry_checksum: str
    event_no: int
    event_checksum: str
    _unwritten: list[str] = field(default_factory=list, init=False)
    company: Company | None = None  # None until it is created
    _held: list[Rows] | None = None

    @classmethod
    def lock(cls, db: Connection[Any], org: str) -> "Chain":
        """Invariant 16: one writer at a time extends a company's chains."""
        ends = db.execute("select * from ledger.lock_chain_ends(%s)", [org])
        [(isolation, now, entry_no, entry_sum, event_no, event_sum, currency, places)] = ends
        if isolation != "read committed":
            raise ChainLockError(
                msg(
                    "Write under READ COMMITTED: {isolation} could read a stale chain.",
                    isolation=isolation.upper(),
                )
            )
        entry, event = (entry_no or 0, entry_sum or GENESIS), (event_no or 0, event_sum or GENESIS)
        company = Company(org, currency, places) if currency else None
        return cls(db, org, now, *entry, *event, company=company)

    @property
    def ends(self) -> Ends:
        return self.entry_no, self.entry_checksum, self.event_no, self.event_checksum

    @ends.setter
    def ends(self, ends: Ends) -> None:
        self.entry_no, self.entry_checksum, self.event_no, self.event_checksum = ends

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
        (org_cell, org_field), (now_cell, now_field) = self.org_texts, self.now_texts
        number, previous = str(self.event_no), self.event_checksum
        fields = (
            f"{len(previous)}:{previous}{len(event_type)}:{event_type}{len(subject)}:{subject}"
            f"{len(actor)}:{actor}{'-' if digest is None else f'{len(digest)}:{digest}'}"
            f"{'--' if row_count is None and reason is None else canonical((row_count, reason))}"
        )
        self.event_checksum = checksums.digest(
            f"{org_field}{len(number)}:{number}{fields}{now_field}"
        )
        texts = previous, event_type, subject, actor, NULL if digest is None else digest
        if needs_escapes(fields):
            texts = cell(previous), event_type, cell(subject), cell(actor), cell(digest)
        cells = "\t".join(texts)
        self._unwritten.append(
            f"{org_cell}\t{number}\t{cells}\t{NULL if row_count is None else row_count}\t"
            f"{cell(reason)}\t{now_cell}\t{self.event_checksum}\n"
        )

    @cached_property
    def org_texts(self) -> tuple[str, str]:
        """How an entry or an event begins, for COPY and for its checksum."""
        return f"{VERSION}\t{cell(self.org)}", canonical([VERSION, self.org])

    @cached_property
    def now_texts(self) -> tuple[str, str]:
        return str(self.now), canonical([self.now])

    def take_events(self) -> bytes:
        """Those that are not written yet, in COPY's text format."""
        events, self._unwritten = "".join(self._unwritten), []
        return events.encode()

    def write_events(self) -> None:
        self.copy_text("event_stream", EVENT_COLUMNS, self.take_events())

    def copy(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """Invariant 15: the writer only ever appends."""
        if self._held is None:
            appending.copy(self.db, Rows(table, columns, rows))
        else:
            self._held.append(Rows(table, columns, list(rows)))

    def copy_text(self, table: str, columns: Sequence[str], text: bytes) -> None:
        """As `copy`, for rows that are in COPY's text format already."""
        if self._held is None:
            appending.copy_text(self.db, table, columns, text)
        else:
            self.copy(table, columns, appending.rows_in(text.decode()))

    @contextmanager
    def in_one_statement(self) -> Iterator[None]:
        """Holds back what is copied inside, and inserts it at the end. For a few rows only."""
        self._held = held = list[Rows]()
        try:
            yield
        finally:
            self._held = None
        appending.insert_together(self.db, held)
