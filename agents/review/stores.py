"""The database, as the agents are handed it. Each gets no more than its job needs."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Protocol

from psycopg import Connection

from agents.documents.registry import Registry

if TYPE_CHECKING:
    from ledger_writer import LedgerService


class IntakeStore(Protocol):
    @property
    def org(self) -> str: ...

    @property
    def registry(self) -> Registry: ...

    def connect(self) -> Connection[Any]:
        """It can write intake and read the book, but cannot write the book."""


class Writing(Protocol):
    """One transaction. `db` writes intake, and reads the book and its dbt models."""

    @property
    def db(self) -> Connection[Any]: ...

    def ledger(self) -> AbstractContextManager["LedgerService"]: ...

    def keep_wording(self, org: str, message: str) -> None:
        """The book stores a message's English. This lets it be shown in another language."""


class PostingStore(IntakeStore, Protocol):
    def writing(self) -> AbstractContextManager[Writing]: ...
