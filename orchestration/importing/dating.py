"""The day of a row that has no date of its own, and takes it from the documents that it cites."""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import date
from functools import cache
from typing import NamedTuple

from agents.intake.source import SourceBook, SourceRow
from ledger_writer.records import RecordKind, Value
from ledger_writer.records.store import document_dates
from orchestration.importing.coverage import DayOf, Row, date_of
from orchestration.importing.table_drift import Dating
from orchestration.importing.target import Target

Days = Mapping[Value, date]


class Planned(NamedTuple):
    retired: Collection[int]
    added: Iterable[SourceRow]


class Documents:
    """Their dates are looked up only when a row's day is asked for, as that reads all of them."""

    def __init__(self, target: Target, book: SourceBook, planned: Callable[[str], Planned]) -> None:
        self._target, self._book, self._plan_of = target, book, planned
        self._booked, self._listed = cache(self._read_booked), cache(self._read_listed)

    def dating(self, kind: RecordKind) -> Dating:
        if kind.dated:
            return Dating(date_of, date_of, date_of)

        def by_field(days: Callable[[tuple[str, ...]], Days]) -> Callable[[], dict[str, Days]]:
            return cache(lambda: {parent.field: days(parent.tables) for parent in kind.parents})

        booked, exported = by_field(self._booked), by_field(self._exported)
        planned = by_field(self._planned)

        def as_planned(row: Row) -> date | None:
            """A row waits with a parent that a lock holds back, or it would cite nothing."""
            cited = planned().items()
            absent = (exported()[n].get(row[n]) for n, days in cited if row[n] not in days)
            return next(filter(self._target.drift.is_locked, absent), None) or _latest(planned)(row)

        return Dating(_latest(booked), _latest(exported), as_planned)

    def _read_booked(self, tables: tuple[str, ...]) -> Days:
        return document_dates(self._target.db, self._target.company.org, tables)

    def _read_listed(self, table: str) -> Days:
        rows = self._book.tables.peek(table) if table in self._book.tables else ()
        return {row.values["document"]: date_of(row.values) for row in rows}

    def _exported(self, tables: tuple[str, ...]) -> Days:
        days = dict(self._booked(tables))
        for table in tables:
            days |= self._listed(table)
        return days

    def _planned(self, tables: tuple[str, ...]) -> Days:
        """As the writer will find them, once these tables are stored."""
        plans = {table: self._plan_of(table) for table in tables}
        retired = {table: plan.retired for table, plan in plans.items()}
        days = document_dates(self._target.db, self._target.company.org, tables, retired)
        for row in (row.values for plan in plans.values() for row in plan.added):
            day = date_of(row)
            days[row["document"]] = max(day, days.get(row["document"], day))
        return days


def _latest(parents: Callable[[], dict[str, Days]]) -> DayOf:
    return lambda row: max(
        (days[row[name]] for name, days in parents().items() if row[name] in days), default=None
    )
