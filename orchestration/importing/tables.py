"""Compares each sub-ledger of an export with the rows that the book holds."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from operator import itemgetter

from agents.intake.source import SourceBook, SourceRow
from agents.intake.source.collecting import batches
from agents.text.messages import joined, msg, named
from ledger_writer import Record
from ledger_writer.records import KINDS, RecordKind, Value
from ledger_writer.records.store import document_dates, key_of
from orchestration.importing.coverage import (
    Covers,
    DayOf,
    JournalReach,
    Row,
    coverage_of,
    date_of,
    portal_coverage,
    report_coverage,
)
from orchestration.importing.differences import changed, shown
from orchestration.importing.outcome import Change
from orchestration.importing.pairing import pair_off
from orchestration.importing.table_drift import Dating, RowChanges, TableDrift
from orchestration.importing.target import Target, origin_of

# Each batch is an event, whose guard counts the table's rows, so batches are few.
_BATCH = 20_000


@dataclass
class TablePlan:
    table: str
    rows: RowChanges
    changes: list[Change] = field(default_factory=list)


def apply_tables(target: Target, book: SourceBook, plans: list[TablePlan]) -> None:
    # A row may take its month from its parents, so it leaves before them and arrives after.
    for plan in reversed(plans):
        target.retire(plan.table, plan.rows.vanished)
    target.add_batches(_new_records(book, plans))


def _new_records(book: SourceBook, plans: list[TablePlan]) -> Iterator[tuple[str, list[Record]]]:
    for plan in plans:
        rows = book.tables.peek(plan.table) if plan.rows.new else []
        records = (
            Record(rows[i].values, origin_of(rows[i].place), plan.rows.revised.get(i))
            for i in plan.rows.new
        )
        for batch in batches(records, _BATCH):
            yield plan.table, batch
        # A table whose rows a lock held back must not pass for one that is kept and empty.
        if not (plan.rows.new or plan.rows.held):
            yield plan.table, []


def plan_tables(target: Target, book: SourceBook) -> list[TablePlan]:
    [(book_start,)] = target.db.execute(
        "select min(entry_date) from ledger.journal_entries where org = %s", [target.company.org]
    )
    journal = JournalReach.of(book.spans, book_start)
    book.tables.shelve()
    plans: dict[str, TablePlan] = {}
    # In the order declared, which puts a table after its parents.
    for kind in KINDS.values():
        if kind.master or kind.name not in book.tables:
            continue
        if kind.name == "openings" and _opens_a_later_month(
            book.tables[kind.name], book_start, journal
        ):
            target.note(msg("The openings were left out: the book already starts before them."))
            continue
        target.progress(msg("Comparing {name}", name=named(kind.name)))
        plans[kind.name] = _plan(target, kind, book, plans, journal)
    return list(plans.values())


def _plan(
    target: Target,
    kind: RecordKind,
    book: SourceBook,
    plans: dict[str, TablePlan],
    journal: JournalReach | None,
) -> TablePlan:
    stored = target.rows(kind.name)
    if not (stored or target.drift.last_locked or target.drift.earlier(kind.name)):
        # With nothing to compare them with, the rows can stay on their shelf.
        return TablePlan(kind.name, RowChanges(new=list(range(book.tables.count(kind.name)))))
    dating, rows = _dating(target, book, kind, plans), book.tables.peek(kind.name)
    drift = TableDrift(target.drift, kind, rows, stored, dating, journal)
    known = [*drift.rows_held_before(), *stored.values()]
    covers = (
        report_coverage(kind, book)
        or portal_coverage(kind.name, book)
        or coverage_of(kind.name, [row.values for row in rows], known, dating.exported, journal)
    )
    found = _compare(kind, rows, stored, covers, drift)
    drift.hold_back(found, covers)

    plan = TablePlan(kind.name, found)
    for index, number in found.revised.items():
        before, after = stored[number], rows[index].values
        names = (name for name in kind.field_names if before[name] != after[name])
        detail = joined("; ", (changed(name, before[name], after[name]) for name in names))
        plan.changes.append(Change(kind.name, kind.name_of(before), "changed", detail))
    for row in (stored[number] for number in found.vanished):
        detail = joined(", ", (shown(n, value) for n, value in row.items() if value is not None))
        plan.changes.append(Change(kind.name, kind.name_of(row), "vanished", detail))
    return plan


def _opens_a_later_month(
    rows: list[SourceRow], book_start: date | None, journal: JournalReach | None
) -> bool:
    """Each month's folder may bring its own openings, which would count earlier months twice."""
    if book_start is None or (journal and journal.from_the_start):
        return False
    days = [date_of(row.values) for row in rows]
    return not days or (min(days) + timedelta(days=1)).replace(day=1) > book_start


def _dating(
    target: Target, book: SourceBook, kind: RecordKind, plans: dict[str, TablePlan]
) -> Dating:
    if kind.dated:
        return Dating(date_of, date_of, date_of)
    booked, exported, planned = {}, {}, {}
    for parent in kind.parents:
        days = booked[parent.field] = document_dates(target.db, target.company.org, parent.tables)
        exported[parent.field] = days | {
            row.values["document"]: date_of(row.values)
            for table in parent.tables
            if table in book.tables
            for row in book.tables.peek(table)
        }
        if target.drift.last_locked:
            planned[parent.field] = _planned_dates(target, book, parent.tables, plans)

    def latest(parents: dict[str, dict[Value, date]]) -> DayOf:
        return lambda row: max(
            (days[row[name]] for name, days in parents.items() if row[name] in days), default=None
        )

    def as_planned(row: Row) -> date | None:
        """A row waits with a parent that a lock holds back, or it would cite nothing."""
        absent = (exported[n].get(row[n]) for n, days in planned.items() if row[n] not in days)
        return next(filter(target.drift.is_locked, absent), None) or latest(planned)(row)

    return Dating(latest(booked), latest(exported), as_planned)


def _planned_dates(
    target: Target, book: SourceBook, tables: Iterable[str], plans: dict[str, TablePlan]
) -> dict[Value, date]:
    """The documents' dates as the writer will find them, once these tables are stored."""
    days: dict[Value, date] = {}
    for table in tables:
        changes = plans[table].rows if table in plans else RowChanges()
        retired = {*changes.vanished, *changes.revised.values()}
        rows = [row for number, row in target.rows(table).items() if number not in retired]
        exported = book.tables.peek(table) if changes.new else []
        for row in (*rows, *(exported[index].values for index in changes.new)):
            day = date_of(row)
            days[row["document"]] = max(day, days.get(row["document"], day))
    return days


def _compare(
    kind: RecordKind,
    rows: list[SourceRow],
    stored: Mapping[int, Row],
    covers: Covers,
    drift: TableDrift,
) -> RowChanges:
    """Rows pair off one to one, so two equal rows are both real, and importing again adds none."""
    left, free = dict(stored), dict.fromkeys(range(len(rows)))

    def pair(key: Callable[[Row], Hashable], among: Iterable[tuple[int, Row]]) -> dict[int, int]:
        keyed = ((key(row), number) for number, row in among if number in left)
        pairs = pair_off(free, lambda i: key(rows[i].values), keyed) if free else {}
        for index, number in pairs.items():
            del free[index], left[number]
        return pairs

    def covered() -> Iterable[tuple[int, Row]]:
        return ((number, row) for number, row in left.items() if covers(row))

    pair(itemgetter(*kind.field_names), left.items())
    new = list(free)
    # Numbers may restart, so outside the months covered a key names a row only within its month.
    revised = pair(drift.in_month, covered() if kind.name == "bank_lines" else left.items())
    revised |= pair(drift.in_month, drift.moved())
    revised |= pair(lambda row: key_of(kind, row), covered())
    revised |= pair(drift.key_and_money, drift.deleted())
    return RowChanges(new, revised, [number for number, _ in covered()], set(left))
