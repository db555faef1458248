"""Compares each sub-ledger of an export with the rows that the book holds."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import cast

from agents.intake.source import SourceBook, SourceRow
from ledger_writer import Record
from ledger_writer.records import KINDS, RecordKind, Value
from ledger_writer.records.store import document_dates, key_of
from orchestration.importing import coverage
from orchestration.importing.coverage import Covers, DayOf, JournalReach, Row
from orchestration.importing.outcome import Change
from orchestration.importing.target import Target, origin_of


@dataclass
class TablePlan:
    table: str
    records: list[Record] = field(default_factory=list)
    vanished: list[int] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)


def apply_tables(target: Target, plans: list[TablePlan]) -> None:
    # A row may take its month from its parents, so it leaves before them and arrives after.
    for plan in reversed(plans):
        target.retire(plan.table, plan.vanished)
    for plan in plans:
        target.progress(f"Storing {plan.table}")
        target.add(plan.table, plan.records)


def plan_tables(target: Target, book: SourceBook) -> list[TablePlan]:
    [(book_start,)] = target.db.execute(
        "select min(entry_date) from ledger.journal_entries where org = %s", [target.company.org]
    )
    journal = JournalReach.of(book.spans, book_start)
    plans = []
    # In the order declared, which puts a table after its parents.
    for kind in KINDS.values():
        if kind.master or kind.name not in book.tables:
            continue
        rows = book.tables[kind.name]
        if kind.name == "openings" and _opens_a_later_month(rows, book_start, journal):
            target.note("The openings were left out: the book already starts before them.")
            continue
        stored = target.rows(kind.name)
        day_of = _dating(target, book, kind)
        covers = _coverage(kind, [row.values for row in rows], [*stored.values()], day_of, journal)
        plans.append(_compare(kind, rows, stored, covers, day_of))
    return plans


def _opens_a_later_month(
    rows: list[SourceRow], book_start: date | None, journal: JournalReach | None
) -> bool:
    """Each month's folder may bring its own openings, which would count earlier months twice."""
    if book_start is None or (journal and journal.from_the_start):
        return False
    days = [cast(date, row.values["date"]) for row in rows]
    return not days or (min(days) + timedelta(days=1)).replace(day=1) > book_start


def _dating(target: Target, book: SourceBook, kind: RecordKind) -> DayOf:
    if kind.dated:
        return lambda row: cast(date, row["date"])
    parents = {}
    for parent in kind.parents:
        parents[parent.field] = document_dates(target.db, target.company.org, parent.tables) | {
            row.values["document"]: cast(date, row.values["date"])
            for table in parent.tables
            for row in book.tables.get(table, ())
        }
    return lambda row: max(
        (days[row[name]] for name, days in parents.items() if row[name] in days), default=None
    )


def _coverage(
    kind: RecordKind,
    rows: list[Row],
    stored: list[Row],
    day_of: DayOf,
    journal: JournalReach | None,
) -> Covers:
    match kind.name:
        case "openings":
            return lambda row: True
        case "stated_balances":
            return coverage.by_stated_span(rows)
        case "bank_lines" | "statements":
            return coverage.by_rail(rows, stored, journal)
    return coverage.by_months(rows, day_of, journal)


def _compare(
    kind: RecordKind,
    rows: list[SourceRow],
    stored: dict[int, dict[str, Value]],
    covers: Covers,
    day_of: DayOf,
) -> TablePlan:
    """Rows pair off one to one, so two equal rows are both real, and importing again adds none."""
    left = dict(stored)

    def pair(
        indexes: list[int], key: Callable[[Row], Hashable], eligible: Covers
    ) -> dict[int, int]:
        queues: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for number, row in left.items():
            if eligible(row):
                queues[key(row)].append(number)
        pairs = {i: queue.popleft() for i in indexes if (queue := queues.get(key(rows[i].values)))}
        for number in pairs.values():
            del left[number]
        return pairs

    def in_month(row: Row) -> Hashable:
        return key_of(kind, row), (day := day_of(row)) and day.replace(day=1)

    indexes = list(range(len(rows)))
    same = pair(indexes, lambda row: tuple(row[name] for name in kind.field_names), lambda _: True)
    new = [i for i in indexes if i not in same]
    # Numbers may restart, so outside the months covered a key names a row only within its month.
    revised = pair(new, in_month, lambda row: kind.name != "bank_lines" or covers(row))
    revised |= pair([i for i in new if i not in revised], lambda row: key_of(kind, row), covers)

    plan = TablePlan(kind.name)
    plan.records = [Record(rows[i].values, origin_of(rows[i].place), revised.get(i)) for i in new]
    plan.vanished = [number for number, row in left.items() if covers(row)]
    for index, number in revised.items():
        before, after = stored[number], rows[index].values
        detail = "; ".join(
            f"{name} {_shown(before[name])} -> {_shown(after[name])}"
            for name in kind.field_names
            if before[name] != after[name]
        )
        plan.changes.append(Change(kind.name, str(before[kind.key[0]]), "changed", detail))
    for row in (stored[number] for number in plan.vanished):
        detail = ", ".join(str(value) for value in row.values() if value is not None)
        plan.changes.append(Change(kind.name, str(row[kind.key[0]]), "vanished", detail))
    return plan


def _shown(value: Value) -> str:
    return "blank" if value is None else str(value)
