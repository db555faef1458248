"""Holds a close that uses what a lock carried forward to one that reads the whole book.

Faults are planted from January to June, June is locked, and then July comes with faults of its own.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from evals.mutation.mutants import CORRUPT, DROP, REPEAT, draw
from orchestration.close.locking import lock_period, reopen_period
from orchestration.database import Database
from orchestration.dbt import catalog
from orchestration.demo import PERIOD, Book, simulate
from orchestration.demo.core.book import Row, day_of
from orchestration.demo.core.timeline import SUMMER, WHOLE_YEAR, Calendar
from orchestration.importing import ImportRequest, import_files
from orchestration.sweep import Scope, Snapshot, Sweep, open_snapshot, run, scope_of, sweep
from orchestration.sweep.carried import Carried, still_carried
from orchestration.sweep.worker import Worker

Tables = dict[str, list[Row]]
_CALENDAR = Calendar(WHOLE_YEAR.months[:7], SUMMER.end)
_LOCKED, LAST_DAY, _LATER = "2026-06", date(2026, 6, 30), date(2026, 7, 15)
_CITING = (
    *("document", "settlement", "original", "purchase_order", "goods_receipt"),
    *("production_order", "dim_order"),
)
_DOCUMENTS = (
    *("bills", "invoices", "payments", "receipts", "allocations", "notes", "bill_lines"),
    *("invoice_lines", "goods_receipts", "purchase_orders", "stock_moves", "production_costs"),
)
_STATED = ("bank_lines", "portal_invoices")
_MONTHLY = ("payslips", "timesheets", *_STATED)


@dataclass(frozen=True)
class Comparison:
    is_carried: bool
    spared: int  # documents, vouchers and orders that are still settled
    breaks: int
    differences: list[str]


def seven_months(seed: int) -> Book:
    return simulate(seed, calendar=_CALENDAR)


def comparisons(
    database: Database, book: Book, folder: Path, rng: Random, *, rounds: int, faults: int
) -> Iterator[Comparison]:
    """One lock, a July as it is, and `rounds` with faults. The folder names the company."""
    early, late = split(book.tables, LAST_DAY)
    for _ in range(faults):
        early = _mutated(rng, early)
    load(database, replace(book, tables=early), folder)
    lock(database, folder.name)
    for number in range(rounds + 1):
        july = late
        for _ in range(faults if number else 0):
            july = rng.choice([_citing_the_past, _repeating_the_past])(rng, july, early)
            july = _mutated(rng, july)
        tables = {name: rows + july[name] for name, rows in early.items()}
        load(database, replace(book, tables=tables), folder)
        yield compare(database, scope_of(database, folder.name, PERIOD), is_counted=not faults)


def load(database: Database, book: Book, folder: Path) -> None:
    book.write(folder)
    import_files(database, ImportRequest([folder], folder.name, amend=True))


def lock(database: Database, org: str) -> None:
    with patch.object(run, "LARGE_BOOK", 0):
        lock_period(database, scope_of(database, org, _LOCKED), "lan", "to be compared")


def reopen(database: Database, org: str) -> None:
    reopen_period(database, scope_of(database, org, _LOCKED), "lan", "to be changed")


def compare(database: Database, scope: Scope, *, is_counted: bool = True) -> Comparison:
    """A settled record that is cited again is counted twice, so `examined` may be left out."""
    with open_snapshot(database, scope) as snapshot, snapshot.connect() as db:
        carried = still_carried(worker := Worker(db, snapshot))
        differing = differing_models(snapshot, worker, catalog.carried()) if carried else []
        spared = len(settled(carried, worker)) if carried else 0
    whole = sweep(database, scope, whole=True)
    ours, theirs = (_said(one, is_counted) for one in (sweep(database, scope), whole))
    return Comparison(
        is_carried=carried is not None,
        spared=spared,
        breaks=sum(one.is_break for one in whole.results),
        differences=differing
        + [
            f"{name}: {ours.get(name)} <> {theirs.get(name)}"
            for name in ours | theirs
            if ours.get(name) != theirs.get(name)
        ],
    )


def settled(carried: Carried, worker: Worker) -> set[str | int]:
    carried.give([worker])
    known, read = (
        {one for row in worker.rows(model) for one in (*row["documents"], *row["entries"])}
        for model in (catalog.GROUPS, "int_unsettled")
    )
    return known - read


def differing_models(snapshot: Snapshot, carrying: Worker, models: Iterable[str]) -> list[str]:
    """A row that is wrong may change no result in this book, and one in the next."""
    with snapshot.connect() as db:
        workers = (carrying, Worker(db, snapshot))
        rows = {
            model: [Counter(map(_shown, one.rows(model))) for one in workers] for model in models
        }
    return [
        f"{model}: {list(ours - theirs)[:3]} <> {list(theirs - ours)[:3]}"
        for model, (ours, theirs) in rows.items()
        if ours != theirs
    ]


def _shown(row: Row) -> str:
    """The order within an array means nothing."""
    return repr(
        {name: sorted(one, key=str) if isinstance(one, list) else one for name, one in row.items()}
    )


def _said(close: Sweep, is_counted: bool) -> dict[str, Any]:
    results = {
        one.name: (
            one.status,
            one.value,
            one.listed,
            sorted(map(repr, one.evidence)),
            one.steps,
            one.agreed,
        )
        + (one.examined,) * is_counted
        for one in close.results
    }
    return results | {one.account: one for one in close.accounts} | {"moved": close.movements}


def split(tables: Tables, last_day: date) -> tuple[Tables, Tables]:
    """The rows that an export of that day would have, and the rest."""
    later = {
        row["document"]
        for name in ("bills", "invoices", "notes", "payments", "receipts")
        for row in tables.get(name, ())
        if day_of(row) > last_day
    }

    def is_late(name: str, row: Row) -> bool:
        if name == "allocations":
            return not later.isdisjoint([row["settlement"], row["document"]])
        return bool(row.get("date")) and day_of(row) > last_day

    early, late = (
        {name: [r for r in rows if is_late(name, r) is side] for name, rows in tables.items()}
        for side in (False, True)
    )
    return early, late


def _mutated(rng: Random, tables: Tables) -> Tables:
    if rng.random() < 0.25:
        # The writer refuses a voucher that does not balance, so a whole one is changed.
        line = rng.choice(tables["journal"])
        change = rng.choice([{"document": None}, {"party": None}, {"party": "NCC001"}, None])
        others = [row for row in tables["journal"] if row["entry"] != line["entry"]]
        own = [row for row in tables["journal"] if row["entry"] == line["entry"]]
        return tables | {"journal": others + ([row | change for row in own] if change else [])}
    documents = {name: tables[name] for name in (*_DOCUMENTS, *_MONTHLY) if name in tables}
    one = draw(rng, documents, rng.choice([CORRUPT, DROP, REPEAT]), date.max, by_table=True)
    rows = tables[one.table]
    return tables | {one.table: [*rows[: one.index], *one.after, *rows[one.index + 1 :]]}


def _citing_the_past(rng: Random, late: Tables, early: Tables) -> Tables:
    name = rng.choice([one for one in ("journal", *_DOCUMENTS) if late.get(one) and early[one]])
    rows, old = list(late[name]), rng.choice(early[name])
    place, column = rng.randrange(len(rows)), rng.choice([one for one in _CITING if one in old])
    rows[place] = rows[place] | {column: old[column] or rows[place].get(column)}
    return late | {name: rows}


def _repeating_the_past(rng: Random, late: Tables, early: Tables) -> Tables:
    name = rng.choice([one for one in ("journal", *_STATED, *_DOCUMENTS) if early.get(one)])
    old = rng.choice(early[name])
    if name == "journal":
        again: Row = {"entry": f"{old['entry']}-{len(late[name])}", "date": _LATER}
        rows = [row | again for row in early[name] if row["entry"] == old["entry"]]
        if rng.random() < 0.5:
            rows = [row | {"debit": row.get("credit"), "credit": row.get("debit")} for row in rows]
    elif name == "allocations":
        rows = [old | {"settlement": rng.choice(late[name])["settlement"]}]
    elif name in _STATED:
        rows = [old | {"date": _LATER}]
    else:
        rows = [old | {"date": _LATER, "document": rng.choice(["AGAIN", old["document"]])}]
    return late | {name: late[name] + rows}
