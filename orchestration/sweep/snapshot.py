"""One view of the book, as the reader role, which several connections, and dbt, can share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import date
from typing import Any

from psycopg import Connection, sql

from orchestration.base.progress import Progress, silent
from orchestration.custody.seals import Head, head_of
from orchestration.database import Database, Job
from orchestration.dbt import catalog
from orchestration.dbt.catalog import Definition
from orchestration.dbt.deployment import deploy
from orchestration.sweep.scope import Scope

_ISOLATED = "set transaction isolation level repeatable read"
# Nearly always the last day's vouchers stand, and the index finds them.
_JOURNAL_ENDS = """
    select coalesce(
        (select max(date) from stg_entries where date = (
            select max(entry_date) from ledger.journal_entries where org = %s
        )),
        (select max(date) from stg_entries)
    )
"""


@dataclass(frozen=True)
class Snapshot:
    database: Database
    scope: Scope
    schema: str
    name: str
    head: Head
    inputs: frozenset[str]
    journal_ends: date | None

    @property
    def event_no(self) -> int:
        return self.head.event_no

    @contextmanager
    def connect(self, job: Job = Job.READER) -> Iterator[Connection[Any]]:
        # Closed without a commit, which drops its temporary tables.
        with closing(self.database.connect(job, self.scope.settings)) as db:
            db.execute(_ISOLATED)
            db.execute(sql.SQL("set transaction snapshot {}").format(self.name))
            yield db

    def view(self, name: str) -> sql.Identifier:
        return sql.Identifier(self.schema, name)

    def read_by_gate(self, definition: Definition) -> list[str]:
        lacks_tables = any(self.inputs.isdisjoint(name.split("|")) for name in definition.needs)
        return [catalog.INPUTS, *[catalog.UNUSED] * bool(definition.accounts and lacks_tables)]

    def work_out(self, db: Connection[Any], model: str) -> int:
        """Counts its rows. The table hides the view of its name (see materializations.sql)."""
        name = f"{model}__rows"
        statement = sql.SQL("create temporary table {} as table {}")
        return db.execute(statement.format(sql.Identifier(name), self.view(name))).rowcount

    def prepare(self, db: Connection[Any], model: str, prepared: set[str]) -> None:
        """Works out the shared models that one reads. `prepared` keeps those that `db` has."""
        for shared in catalog.shared_by(model):
            if shared not in prepared:
                prepared.add(shared)
                self.work_out(db, shared)


def build_graph(database: Database, scope: Scope, progress: Progress = silent) -> None:
    """Brings the company's document graph up to date. It is the one write that a sweep needs."""
    deploy(database, progress)
    with database.connect(Job.TRANSFORMER, scope.settings) as db:
        db.execute("select document_graph__build() from int_graph_state where doubt is not null")


@contextmanager
def open_snapshot(
    database: Database, scope: Scope, progress: Progress = silent
) -> Iterator[Snapshot]:
    # Views built after the snapshot was taken would read their seeds as empty.
    schema = deploy(database, progress)
    with closing(database.connect(Job.READER, scope.settings)) as db:
        db.execute(_ISOLATED)
        [(name, inputs)] = db.execute("select pg_export_snapshot(), inputs from int_inputs")
        [(journal_ends,)] = db.execute(_JOURNAL_ENDS, [scope.company.org])
        head = head_of(db, scope.company.org)
        yield Snapshot(database, scope, schema, name, head, frozenset(inputs), journal_ends)
