"""One view of the book, as the reader role, which several connections, and dbt, can share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

from psycopg import Connection, sql

from orchestration.database import Database, Job
from orchestration.dbt.deployment import deploy
from orchestration.progress import Progress, silent
from orchestration.sweep.scope import Scope

_ISOLATED = "set transaction isolation level repeatable read"


@dataclass(frozen=True)
class Snapshot:
    database: Database
    scope: Scope
    schema: str
    name: str
    event_no: int
    inputs: frozenset[str]

    @contextmanager
    def connect(self) -> Iterator[Connection[Any]]:
        # Closed without a commit, which drops its temporary tables.
        with closing(self.database.connect(Job.READER, self.scope.settings)) as db:
            db.execute(_ISOLATED)
            db.execute(sql.SQL("set transaction snapshot {}").format(self.name))
            yield db

    def view(self, name: str) -> sql.Identifier:
        return sql.Identifier(self.schema, name)


@contextmanager
def open_snapshot(
    database: Database, scope: Scope, progress: Progress = silent
) -> Iterator[Snapshot]:
    # Views built after the snapshot was taken would read their seeds as empty.
    schema = deploy(database, progress)
    with closing(database.connect(Job.READER, scope.settings)) as db:
        db.execute(_ISOLATED)
        [(name, event_no, inputs)] = db.execute(
            sql.SQL(
                "select pg_export_snapshot(), (select coalesce(max(event_no), 0) "
                "from ledger.event_stream where org = %s), inputs from {}"
            ).format(sql.Identifier(schema, "int_inputs")),
            [scope.company.org],
        )
        yield Snapshot(database, scope, schema, name, event_no, frozenset(inputs))
