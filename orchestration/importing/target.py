"""The book that an import is writing to."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from psycopg import Connection

from agents.intake.source import Place
from agents.text.messages import joined, msg, named
from ledger_writer import Columns, Company, LedgerService, Origin, Record
from ledger_writer.records import Value
from orchestration.base.progress import Progress
from orchestration.importing.drift import DriftLog
from orchestration.importing.matched import MatchedBlocks
from orchestration.importing.outcome import Outcome

BATCH = 5000  # vouchers or rows at a time, so that memory does not grow with the export


@dataclass(frozen=True)
class Target:
    db: Connection[Any]
    ledger: LedgerService
    company: Company
    actor: str
    outcome: Outcome
    progress: Progress

    @cached_property
    def drift(self) -> DriftLog:
        return DriftLog(self.db, self.company.org)

    @cached_property
    def matched(self) -> MatchedBlocks:
        return MatchedBlocks(self.db, self.company.org)

    def rows(self, table: str) -> dict[int, dict[str, Value]]:
        return self.ledger.records(self.company.org, table)

    def add(self, table: str, records: Iterable[Record]) -> None:
        self._count(
            table, self.ledger.add_records(self.company.org, table, records, actor=self.actor)
        )

    def add_batches(self, batches: Iterable[tuple[str, Columns]]) -> None:
        org = self.company.org
        for table, added in self.ledger.add_record_batches(org, batches, actor=self.actor):
            self.progress(msg("Storing {table}", table=named(table)))
            self._count(table, added)

    def _count(self, table: str, added: int) -> None:
        self.outcome.rows_added[table] = self.outcome.rows_added.get(table, 0) + added

    def retire(self, table: str, record_nos: list[int]) -> None:
        if record_nos:
            self.ledger.retire_records(self.company.org, table, record_nos, actor=self.actor)
            self.outcome.rows_retired[table] = len(record_nos)

    def note(self, text: str) -> None:
        self.outcome.notes.append(text)


def origin_of(place: Place) -> Origin:
    return Origin(place.name, place.file.sha256, place.row)


def some(names: Iterable[str], limit: int = 12) -> str:
    ordered = sorted(names)
    rest = msg(" and {ordered} more", ordered=len(ordered) - limit) if len(ordered) > limit else ""
    return joined(", ", ordered[:limit]) + rest
