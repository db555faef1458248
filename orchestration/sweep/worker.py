"""Runs checks on one connection, and works out the shared models that they read."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from typing import Any

import psycopg
from psycopg import sql
from psycopg.rows import dict_row
from psycopg.types.json import set_json_loads

from agents.text.messages import msg
from orchestration.base.errors import DatabaseUnavailableError
from orchestration.database.copying import copied_out
from orchestration.dbt import catalog
from orchestration.dbt.catalog import Definition
from orchestration.language import translated
from orchestration.sweep.locked_rows import LockedRows
from orchestration.sweep.repeats import Repeats
from orchestration.sweep.results import CheckResult, Status
from orchestration.sweep.rows import fetch_rows, parts_that_run, read_results
from orchestration.sweep.snapshot import Snapshot

Rows = Sequence[Sequence[object]]
Parts = Mapping[str, Definition] | psycopg.Error  # what a gate lets run, or why it could not say
_FEW_ROWS = 2_000  # cheaper to copy at once than to be asked for


@dataclass
class Shelf:
    """What the connections of a sweep have worked out. None can read another's tables."""

    is_shared: bool = False
    holders: dict[str, "Worker"] = field(default_factory=dict)
    copies: dict[str, bytearray] = field(default_factory=dict)
    failed: set[str] = field(default_factory=set)
    given: dict[str, Rows] = field(default_factory=dict)  # in place of a model's own rows
    locked: LockedRows | None = None  # then a carried model is worked out for the open days alone
    stored: Collection[str] = ()  # the models to take from the lock
    repeats: Repeats = field(default_factory=Repeats)

    def is_split(self, model: str) -> bool:
        return self.locked is not None and model in catalog.carried()

    def table(self, model: str) -> sql.Identifier:
        return sql.Identifier("pg_temp", f"{model}__{'open' if self.is_split(model) else 'rows'}")

    def read_by(self, parts: Parts) -> list[str]:
        if isinstance(parts, psycopg.Error):
            return []
        new = (
            one for part, one in parts.items() if f"{one.model}__{part}" not in self.repeats.rows
        )
        return [model for one in new for model in one.reads]


class Worker:
    def __init__(
        self, db: psycopg.Connection[Any], snapshot: Snapshot, shelf: Shelf | None = None
    ) -> None:
        self._db, self.snapshot, self.shelf = db, snapshot, shelf or Shelf()
        self.prepared: set[str] = set()

    def run(self, definition: Definition) -> list[CheckResult]:
        return self.results(definition, self.parts_of(definition), {})

    def parts_of(self, definition: Definition) -> Parts:
        self.prepare_all(self.snapshot.read_by_gate(definition))
        try:
            with self.transaction() as db:
                return parts_that_run(db, self.snapshot, definition)
        except psycopg.Error as error:
            return error

    def results(
        self, definition: Definition, parts: Parts, spared: Mapping[str, int]
    ) -> list[CheckResult]:
        """A check that errors is inconclusive. Its savepoint lets the others go on."""
        if isinstance(parts, psycopg.Error):
            return [not_run(definition, parts)]
        self.prepare_all(self.shelf.read_by(parts))
        try:
            return [
                result.counting(spared.get(result.name, 0)) if part == "own" else result
                for part, one in (parts or {"idle": definition}).items()
                for result in self._read(one, part)
            ]
        except psycopg.Error as error:
            return [not_run(definition, error)]

    def _read(self, definition: Definition, part: str) -> list[CheckResult]:
        view, known = f"{definition.model}__{part}", self.shelf.repeats.rows
        with self.transaction() as db:
            rows = known.get(view) or fetch_rows(db, self.snapshot, view)
            results = read_results(db, self.snapshot, definition, rows)
        # A result with doubts also says which of the register's findings now agree.
        is_doubted = any(one.doubts for one in results)
        if definition.reads_book_alone and not (definition.resumes or is_doubted):
            known[view] = rows
        return results

    @contextmanager
    def transaction(self) -> Iterator[psycopg.Connection[Any]]:
        with self._db.transaction():
            yield self._db

    def configure(self, settings: Mapping[str, str]) -> None:
        for name, value in settings.items():
            self._db.execute("select set_config(%s, %s, true)", [name, value])

    def rows(self, model: str, rest: str = "") -> list[dict[str, Any]]:
        """A report's rows. `rest` is our own SQL, and never a user's text."""
        self.prepare_all([model] if model in catalog.shared_by(model) else catalog.read_by(model))
        query = sql.SQL(f"select * from {{}} {rest}").format(self.snapshot.view(model))
        with self._db.transaction(), self._db.cursor(row_factory=dict_row) as cursor:
            set_json_loads(partial(json.loads, parse_float=Decimal, parse_int=Decimal), cursor)
            return cursor.execute(query).fetchall()

    def money(self) -> dict[str, dict[str, Decimal]]:
        """What each use's accounts hold. It only ranks requests, so an error costs no verdict."""
        found: dict[str, dict[str, Decimal]] = {}
        with suppress(psycopg.Error):
            for row in self.rows(catalog.MONEY):
                found.setdefault(row["use"], {})[row["account"]] = row["amount"]
        return found

    def prepare_all(self, models: Iterable[str]) -> None:
        for model in models:
            self.prepare(model)

    def start_again(self) -> None:
        """Forgets all that it has worked out, which no other connection may have copied."""
        self._db.execute("discard temp")
        self.shelf.locked = None
        for found in (self.prepared, self.shelf.holders, self.shelf.copies, self.shelf.failed):
            found.clear()

    def cancel(self) -> None:
        with suppress(psycopg.Error):
            self._db.cancel_safe()

    def lacks(self, models: Iterable[str]) -> set[str]:
        """Those that another connection must first copy out."""
        found = set[str]()
        for model in models:
            is_at_hand = model in self.shelf.given or model in self.shelf.stored
            if is_at_hand or model in self.prepared or model in self.shelf.copies:
                continue
            found |= self.lacks(catalog.read_by(model)) if model in self.shelf.failed else {model}
        return found

    def copy_out(self, model: str) -> None:
        try:
            with self.transaction() as db:
                rows = sql.SQL("table {}").format(self.shelf.table(model))
                self.shelf.copies[model] = copied_out(db, rows)
        except psycopg.Error:
            self.shelf.failed.add(model)

    def prepare(self, model: str) -> None:
        """If its query fails, checks read the view, and report the same error."""
        if model in self.prepared:
            return
        self.prepared.add(model)
        try:
            self._fill(model)
        except psycopg.errors.InsufficientPrivilege as error:
            # Every check would work out every shared model again, which takes hours.
            raise DatabaseUnavailableError(
                msg(
                    "The checks cannot run: {message_primary}. The reader role needs the "
                    "TEMPORARY privilege on the database.",
                    message_primary=error.diag.message_primary,
                )
            ) from None
        except psycopg.Error:
            self.shelf.failed.add(model)
        self.shelf.holders.setdefault(model, self)

    def add_rows(self, model: str, rows: Rows) -> None:
        with self._copying_in(model, "text") as copy:
            for row in rows:
                copy.write_row(row)

    def _fill(self, model: str) -> None:
        shelf = self.shelf
        if shelf.locked and model in shelf.stored:
            with self.transaction() as db:
                db.execute(shelf.locked.view_of(model))
        elif model in shelf.given:
            self.add_rows(model, shelf.given[model])
        elif model in shelf.holders and model not in shelf.failed:
            # While connections work side by side, the schedule has had this done.
            if model not in shelf.copies:
                shelf.holders[model].copy_out(model)
            with self._copying_in(model, "binary") as copy:
                copy.write(shelf.copies[model])
        else:
            self.prepare_all(catalog.read_by(model))
            if self._work_out(model) <= _FEW_ROWS and shelf.is_shared:
                self.copy_out(model)
        if shelf.locked and shelf.is_split(model):
            with self.transaction() as db:
                db.execute(shelf.locked.view_beside(model, shelf.table(model)))

    def _work_out(self, model: str) -> int:
        locked = self.shelf.locked
        with self.transaction() as db:
            if not (locked and self.shelf.is_split(model)):
                return self.snapshot.work_out(db, model)
            # A model that failed is read from its view, which these would cut short.
            if self.shelf.failed.isdisjoint(catalog.shared_by(model)):
                self.configure(locked.open_days)
            create = sql.SQL("create temporary table {} as select * from {} where date >= {}")
            table, view = self.shelf.table(model), self.snapshot.view(f"{model}__rows")
            count = db.execute(create.format(table, view, locked.first_open_day)).rowcount
            self.configure(dict.fromkeys(locked.open_days, ""))
            return count

    @contextmanager
    def _copying_in(self, model: str, form: str) -> Iterator[psycopg.Copy]:
        create = sql.SQL("create temporary table if not exists {} (like {})")
        fill = sql.SQL(f"copy {{}} from stdin (format {form})").format(self.shelf.table(model))
        with self._db.transaction(), self._db.cursor() as cursor:
            cursor.execute(create.format(self.shelf.table(model), self.snapshot.view(model)))
            with cursor.copy(fill) as copy:
                yield copy


def not_run(definition: Definition, error: psycopg.Error) -> CheckResult:
    cause = error.diag.message_primary or str(error).partition("\n")[0]
    steps = [translated(msg("The check could not run: {cause}.", cause=cause))]
    return CheckResult(definition, None, Status.INCONCLUSIVE, steps=steps, has_failed=True)
