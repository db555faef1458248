"""One company's database, as the agents are handed it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from psycopg import Connection

from agents.documents.registry import Registry, load_registry
from ledger_writer import LedgerService
from orchestration.base.environment import home
from orchestration.database import Database, Job, wordings
from orchestration.dbt.deployment import deploy

if TYPE_CHECKING:
    import sqlalchemy


def company_folder(kind: str, org: str) -> Path:
    """Such as its inbox. A company's name may hold what a folder's cannot."""
    return home(kind, re.sub(r'[%/\\:*?"<>|]|^\.', lambda found: f"%{ord(found[0]):02X}", org))


@dataclass(frozen=True)
class IntakeTables:
    """All that code which reads uploads is given."""

    database: Database
    org: str

    @cached_property
    def registry(self) -> Registry:
        return load_registry(company_folder("types", self.org))

    def connect(self) -> Connection[Any]:
        return self.database.connect(Job.APP)


@dataclass(frozen=True)
class _Writing:
    database: Database
    connection: "sqlalchemy.Connection"

    @property
    def db(self) -> Connection[Any]:
        return self.database.driver(self.connection)

    @contextmanager
    def ledger(self) -> Iterator[LedgerService]:
        self.database.switch_role(self.db, Job.WRITER)
        yield LedgerService(self.connection)
        self.database.switch_role(self.db, Job.APP)

    def keep_wording(self, org: str, message: str) -> None:
        wordings.keep(self.db, org, [message])


class Books(IntakeTables):
    @contextmanager
    def writing(self) -> Iterator[_Writing]:
        schema = deploy(self.database)
        with self.database.transaction(Job.APP) as connection:
            writing = _Writing(self.database, connection)
            writing.db.execute(
                "select set_config('search_path', %s, true), set_config('tieout.org', %s, true), "
                "set_config('jit', 'off', true)",
                [schema, self.org],
            )
            yield writing
