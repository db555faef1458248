"""Compares each sub-ledger of an export with the rows that the book holds."""

from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache, partial
from itertools import accumulate, chain, compress, count, islice, pairwise
from operator import itemgetter

from agents.intake.source import SourceBook, SourceRow
from agents.intake.source.blocks import Block, Blocks
from agents.text.messages import joined, msg, named
from ledger_writer import Columns
from ledger_writer.records import KINDS, RecordKind
from ledger_writer.records.store import holds_any, key_of, last_record_no, live_records
from orchestration.importing.columns import column_batches
from orchestration.importing.coverage import (
    Covers,
    JournalReach,
    Row,
    coverage_of,
    date_of,
    portal_coverage,
    report_coverage,
)
from orchestration.importing.dating import Documents, Planned
from orchestration.importing.differences import changed, shown
from orchestration.importing.matched import Match, numbers_of
from orchestration.importing.outcome import Change
from orchestration.importing.pairing import pair_off
from orchestration.importing.table_drift import Dating, RowChanges, TableDrift
from orchestration.importing.target import Target

# Each batch is an event, whose guard counts the table's rows, so batches are few.
_BATCH = 10_000


@dataclass
class TablePlan:
    """`rows` go by their position among those of `blocks`, which are the ones not skipped."""

    table: str
    blocks: Sequence[Block[SourceRow]]
    rows: RowChanges
    added: Sequence[SourceRow]
    changes: list[Change] = field(default_factory=list)


def apply_tables(target: Target, plans: list[TablePlan]) -> None:
    # A row may take its month from its parents, so it leaves before them and arrives after.
    for plan in reversed(plans):
        target.retire(plan.table, plan.rows.vanished)
    target.add_batches(_new_records(plans))
    for plan in plans:
        _remember(target, plan)


def _new_records(plans: list[TablePlan]) -> Iterator[tuple[str, Columns]]:
    for plan in plans:
        revises = map(plan.rows.revised.get, plan.rows.new)
        for batch in column_batches(KINDS[plan.table], plan.added, _BATCH):
            yield plan.table, Columns(batch, revises=list(islice(revises, batch.size)))
        # A table whose rows a lock held back must not pass for one that is kept and empty.
        if not (plan.rows.new or plan.rows.held):
            yield plan.table, Columns()


def _remember(target: Target, plan: TablePlan) -> None:
    """The blocks whose rows are now all in the book."""
    bounds = list(accumulate((block.count for block in plan.blocks), initial=0))
    numbers, new = array("q", [0]) * bounds[-1], plan.rows.new
    first = last_record_no(target.db, target.company.org, plan.table) + 1 - len(new) if new else 0
    for index, number in chain(plan.rows.equal.items(), zip(new, count(first))):
        numbers[index] = number
    for block, (start, end) in zip(plan.blocks, pairwise(bounds), strict=True):
        own = numbers[start:end]
        if all(own):
            target.matched.add(plan.table, block.digest, block, Match.of(own, {}))


def plan_tables(target: Target, book: SourceBook) -> list[TablePlan]:
    [(book_start,)] = target.db.execute(
        "select min(entry_date) from ledger.journal_entries where org = %s", [target.company.org]
    )
    journal = JournalReach.of(book.spans, book_start)
    book.tables.shelve()
    plans: dict[str, TablePlan] = {}
    documents = Documents(target, book, lambda table: _planned(plans.get(table)))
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
        plans[kind.name] = _plan(target, kind, book, documents.dating(kind), journal)
    return list(plans.values())


def _planned(plan: TablePlan | None) -> Planned:
    if plan is None:
        return Planned((), ())
    return Planned([*plan.rows.vanished, *plan.rows.revised.values()], plan.added)


def _plan(
    target: Target,
    kind: RecordKind,
    book: SourceBook,
    dating: Dating,
    journal: JournalReach | None,
    *,
    may_skip: bool = True,
) -> TablePlan:
    """Equal rows pair off first, so a block that the book holds is out of every later step."""
    org, every, earlier = (
        target.company.org,
        book.tables.blocks(kind.name),
        target.drift.earlier(kind.name),
    )
    digests = [block.digest for block in every]
    skipped = target.matched.among(kind.name, digests) if may_skip and not earlier else {}
    blocks, held = (
        [b for at, b in enumerate(every) if at not in skipped],
        numbers_of(skipped.values()),
    )
    stored = live_records(target.db, org, kind, outside=held)
    if not (skipped or stored or earlier or target.drift.last_locked):
        # With nothing to compare them with, blocks are loaded only as they are stored.
        added = Blocks(blocks)
        return TablePlan(kind.name, blocks, RowChanges(new=range(len(added))), added)
    rows = list(Blocks(blocks))
    drift = TableDrift(target.drift, kind, rows, stored, dating, journal)

    @cache
    def coverage() -> Covers:
        values = Blocks(Block(partial(_values, b), b.count, b.digest) for b in every)
        known = lambda: [*drift.rows_held_before(), *target.rows(kind.name).values()]  # noqa: E731
        return (
            report_coverage(kind, book)
            or portal_coverage(kind.name, book)
            or coverage_of(kind.name, values, known, dating.exported, journal)
        )

    def covers(row: Row) -> bool:
        return coverage()(row)

    found = _compare(kind, rows, stored, covers, drift)
    odd = [rows[index].values for index in found.new]
    odd += [stored[number] for number in stored.keys() - found.equal.values()]
    # Which of two equal rows is the odd one goes by their order, among all of them.
    if skipped and odd and holds_any(target.db, org, kind, odd, held):
        return _plan(target, kind, book, dating, journal, may_skip=False)
    drift.hold_back(found, covers)

    plan = TablePlan(kind.name, blocks, found, Blocks(_only(found.new, blocks)))
    for index, number in found.revised.items():
        before, after = stored[number], rows[index].values
        names = (name for name in kind.field_names if before[name] != after[name])
        detail = joined("; ", (changed(name, before[name], after[name]) for name in names))
        plan.changes.append(Change(kind.name, kind.name_of(before), "changed", detail))
    for row in (stored[number] for number in found.vanished):
        detail = joined(", ", (shown(n, value) for n, value in row.items() if value is not None))
        plan.changes.append(Change(kind.name, kind.name_of(row), "vanished", detail))
    return plan


def _only(wanted: Iterable[int], blocks: Iterable[Block[SourceRow]]) -> Iterator[Block[SourceRow]]:
    """The rows at these positions, to be loaded again, so that no table waits in memory."""
    positions, start = set(wanted), 0
    for block in blocks:
        mask = [start + index in positions for index in range(block.count)]
        start += block.count
        if all(mask):
            yield block
        elif any(mask):
            yield Block(partial(_masked, block, mask), sum(mask), block.digest)


def _masked(block: Block[SourceRow], mask: list[bool]) -> list[SourceRow]:
    return list(compress(block.load(), mask))


def _opens_a_later_month(
    rows: list[SourceRow], book_start: date | None, journal: JournalReach | None
) -> bool:
    """Each month's folder may bring its own openings, which would count earlier months twice."""
    if book_start is None or (journal and journal.from_the_start):
        return False
    days = [date_of(row.values) for row in rows]
    return not days or (min(days) + timedelta(days=1)).replace(day=1) > book_start


def _values(block: Block[SourceRow]) -> list[Row]:
    return [row.values for row in block.load()]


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

    equal = pair(itemgetter(*kind.field_names), left.items())
    new = list(free)
    # Numbers may restart, so outside the months covered a key names a row only within its month.
    revised = pair(drift.in_month, covered() if kind.name == "bank_lines" else left.items())
    revised |= pair(drift.in_month, drift.moved())
    revised |= pair(lambda row: key_of(kind, row), covered())
    revised |= pair(drift.key_and_money, drift.deleted())
    return RowChanges(new, revised, [number for number, _ in covered()], set(left), equal)
