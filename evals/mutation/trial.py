"""Puts a mutant into the book through the writer, asks the checks, and takes it out again."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from evals.mutation.locked import LAST_DAY, lock, reopen
from evals.mutation.mutants import DROP, Mutant, Row
from ledger_writer import LedgerService
from ledger_writer.records import KINDS
from orchestration.database import Database, Job
from orchestration.dbt import catalog, project
from orchestration.dbt.catalog import Definition
from orchestration.demo import PERIOD, Book
from orchestration.demo.core.book import day_of
from orchestration.importing import ImportRequest, import_files
from orchestration.sweep import open_snapshot, scope_of, sweep
from orchestration.sweep.carried import still_carried
from orchestration.sweep.worker import Worker

MISSED, REPORTED, NAMED = "missed", "reported", "named"


class Trials:
    """With `locked`, June is locked: before a mutant of July is put in, or over one of June."""

    def __init__(
        self, database: Database, book: Book, folder: Path, org: str, *, locked: bool = False
    ) -> None:
        self._database, self._book, self._folder, self._org = database, book, folder, org
        self._import(book)
        self._scope = scope_of(database, org, PERIOD)
        self.check_clean()
        self._readers = _readers_by_table()
        self._locks, self._is_locked = locked, False
        self.carried = 0  # mutants that were judged with what a lock carried forward

    def check_clean(self) -> None:
        if (verdict := sweep(self._database, self._scope).verdict) != "clean":
            raise AssertionError(f"the book without a mutant closes as {verdict}")

    def run(self, mutant: Mutant) -> str:
        """Only a break counts. The hash chain cannot help: the change is lawfully stored."""
        outcome, readers = MISSED, self._readers[mutant.table]
        with (
            self._planted(mutant),
            open_snapshot(self._database, self._scope) as snapshot,
            snapshot.connect() as db,
        ):
            if carried := still_carried(worker := Worker(db, snapshot)):
                carried.give([worker])
                self.carried += 1
            else:
                worker.start_again()
            for definition in list(readers):
                broken = [result for result in worker.run(definition) if result.is_break]
                said = " ".join(f"{i.ref} {i.message}" for r in broken for i in r.evidence)
                if any(name in said for name in mutant.names):
                    # It is the likeliest to name this table's next mutant too.
                    readers.insert(0, readers.pop(readers.index(definition)))
                    return NAMED
                outcome = REPORTED if broken else outcome
        return outcome

    @contextmanager
    def _planted(self, mutant: Mutant) -> Iterator[None]:
        is_open = not is_of_june(mutant)
        self._set_lock(is_open)
        with self._applied(mutant):
            self._set_lock(True)
            yield
            self._set_lock(is_open)

    def _set_lock(self, is_locked: bool) -> None:
        if self._locks and is_locked != self._is_locked:
            (lock if is_locked else reopen)(self._database, self._org)
            self._is_locked = is_locked

    @contextmanager
    def _applied(self, mutant: Mutant) -> Iterator[None]:
        if mutant.table == "journal":
            rows = list(self._book.tables["journal"])
            rows[mutant.index : mutant.index + 1] = mutant.after
            self._import(replace(self._book, tables=self._book.tables | {"journal": rows}))
            yield
            self._import(self._book)
            return
        after = mutant.after
        if (mutant.table, mutant.operation) == ("accounts", DROP):
            # An import would create it again, bare.
            after = [dict.fromkeys(mutant.before) | {"code": mutant.before["code"]}]
        self._swap(mutant.table, [mutant.before], after)
        yield
        self._swap(mutant.table, after, [mutant.before])

    def _swap(self, table: str, old: list[Row], new: list[Row]) -> None:
        with self._database.transaction(Job.WRITER) as connection:
            ledger = LedgerService(connection)
            live = ledger.records(self._org, table)
            numbers = [n for n, row in live.items() if row in old][: len(old)]
            assert len(numbers) == len(old), f"{table} does not hold {old}"
            ledger.retire_records(self._org, table, numbers, actor="mutation")
            ledger.add_records(self._org, table, map(_typed, new), actor="mutation")

    def _import(self, book: Book) -> None:
        book.write(self._folder)
        import_files(self._database, ImportRequest([self._folder], self._org, amend=True))


def is_of_june(mutant: Mutant) -> bool:
    """Or may be, like a row that takes its day from another. The lock would refuse it."""
    if mutant.before.get("date"):
        return day_of(mutant.before) <= LAST_DAY
    return bool(KINDS[mutant.table].parents)


def _typed(row: Row) -> Row:
    return {name: Decimal(v) if type(v) is int else v for name, v in row.items()}


def _readers_by_table() -> dict[str, list[Definition]]:
    """A check that does not read a table cannot notice a change to it, and need not run."""
    parents = json.loads(project.manifest_path().read_bytes())["parent_map"]
    readers = defaultdict(list)
    for definition in catalog.definitions():
        if definition.kind == catalog.EXPLAINABLE or definition.family == "hash_chain":
            continue
        seen: set[str] = set()
        waiting = [f"model.tieout.{definition.model}"]
        while waiting:
            new = set(parents[waiting.pop()]) - seen
            seen |= new
            waiting += new
        for source in (name for name in seen if name.startswith("source.")):
            readers[source.rpartition(".")[2]].append(definition)
    readers["journal"] = readers["unposted_vouchers"] + readers["journal_lines"]
    return readers
