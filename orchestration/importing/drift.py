"""Keeps what an export has otherwise than a locked month. None of it is ever posted."""

import json
from collections.abc import Mapping
from dataclasses import fields, replace
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from psycopg import Connection

from agents.intake.source import Place
from ledger_writer.periods import Periods, period_of
from orchestration.database import wordings
from orchestration.importing.outcome import Drift, DriftKind

_OPEN = "from intake.source_drift where org = %s and cleared_by is null order by drift_id"
_SHOWN = "source_table, reference, change, period, before, after, amount, source_file, source_row"
_COLUMNS = f"{_SHOWN}, book_no, book_date, source_date, source_key"


class BookSide(NamedTuple):
    number: int  # of the entry or record
    date: date | None
    shown: str


class SourceSide(NamedTuple):
    key: Mapping[str, object]  # what a later export knows it by
    date: date | None
    shown: str
    place: Place


class Held(NamedTuple):
    drift: Drift
    book_no: int | None
    book_date: date | None
    source_date: date | None
    source_key: str | None

    @property
    def key(self) -> dict[str, Any]:
        return dict(json.loads(self.source_key or "{}"))


class DriftLog:
    """The drift that was open when an import began, and what that import makes of it."""

    def __init__(self, db: Connection[Any], org: str) -> None:
        self._db, self._org = db, org
        self._periods = Periods(db, org)
        self.last_locked = self._periods.last_locked  # empty if no month is
        self._open: dict[Held, int] = {}
        shown = len(fields(Drift))
        for drift_id, *row, key in db.execute(f"select drift_id, {_COLUMNS} {_OPEN}", [org]):
            self._open[Held._make([Drift(*row[:shown]), *row[shown:], _text(key)])] = drift_id
        self._settled: set[Held] = set()
        self._found: dict[Held, None] = {}

    @property
    def found(self) -> list[Drift]:
        return [held.drift for held in self._found]

    def is_locked(self, *days: date | None) -> bool:
        return any(day and not self._periods.is_open(period_of(day)) for day in days)

    def earlier(self, table: str) -> list[Held]:
        return [held for held in self._open if held.drift.table == table]

    def settle(self, held: Held) -> None:
        """It clears, unless this import finds it again."""
        self._settled.add(held)

    def add(
        self,
        table: str,
        ref: str,
        what: DriftKind,
        amount: Decimal,
        book: BookSide | None,
        source: SourceSide | None,
    ) -> None:
        book_no, book_date, before = book or (None, None, None)
        key, source_date, after, place = source or (None, None, None, None)
        locked = next(day for day in (book_date, source_date) if day and self.is_locked(day))
        where = (place.name, place.row) if place else (None, None)
        drift = Drift(table, ref, what, period_of(locked), before, after, amount, *where)
        self._found[Held(drift, book_no, book_date, source_date, _text(key))] = None

    def save(self, import_no: int) -> list[Drift]:
        """Returns all that is open afterwards. Drift that is found again keeps its row."""
        cleared = [self._open[held] for held in self._settled if held not in self._found]
        self._db.execute(
            "update intake.source_drift set cleared_by = %s "
            "where org = %s and drift_id = any(%s::bigint[])",
            [import_no, self._org, cleared],
        )
        sides = (side for one in self.found for side in (one.before, one.after))
        wordings.keep(self._db, self._org, sides)
        statement = f"copy intake.source_drift (org, import_no, {_COLUMNS}) from stdin"
        with self._db.cursor().copy(statement) as copy:
            for held in self._found:
                if held not in self._open:
                    copy.write_row([self._org, import_no, *vars(held.drift).values(), *held[1:]])
        return open_drift(self._db, self._org)


def open_drift(db: Connection[Any], org: str) -> list[Drift]:
    found = [Drift(*row) for row in db.execute(f"select {_SHOWN} {_OPEN}", [org])]
    sides = wordings.recalled(db, org, (side for one in found for side in (one.before, one.after)))
    return [replace(one, before=sides[one.before], after=sides[one.after]) for one in found]


def _text(key: Mapping[str, object] | None) -> str | None:
    return None if key is None else json.dumps(key, sort_keys=True, default=str)
