"""Puts a request to one of the five agents. One that it declines opens no database."""

import os
from contextlib import nullcontext
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from psycopg import Connection

from agents.backends import configured_backend
from agents.clerk.reading import Reader
from agents.documents.registry import Registry, load_registry
from agents.errors import AgentError
from agents.scope.words import language_of
from agents.served import builder, manifest
from agents.text.messages import msg
from ledger_writer.values import check_name
from orchestration import language
from orchestration.agent_host.stores import IntakeTables, company_folder
from orchestration.base.environment import home
from orchestration.base.errors import RefusedError
from orchestration.database import Job, open_database
from orchestration.database.companies import load_profile

_LONGEST_REQUEST = 100_000


class _OpenedWhenAsked:
    def __init__(self, org: str | None) -> None:
        self._org = org

    @cached_property
    def _tables(self) -> IntakeTables:
        database = open_database()
        with database.connect(Job.READER) as db:
            return IntakeTables(database, load_profile(db, self._org).org)

    @property
    def org(self) -> str:
        return self._tables.org

    def connect(self) -> Connection[Any]:
        return self._tables.connect()


def registry_of(org: str | None) -> Registry:
    return load_registry(_own_folder("types", org))


def ask(
    agent: str,
    request: str,
    org: str | None,
    as_of: datetime | None = None,
    asker: str | None = None,
) -> dict[str, Any]:
    """The graph's final state. Whoever asks for an entry cannot post it."""
    if agent not in manifest():
        known = ", ".join(manifest())
        raise RefusedError(
            msg("There is no agent {agent!r}. Ask one of: {value}.", agent=agent, value=known)
        )
    if not 0 < len(request.strip()) <= _LONGEST_REQUEST:
        raise RefusedError(msg("A request has 1 to {count:,} characters.", count=_LONGEST_REQUEST))
    if asker is None:
        asker = os.environ.get("USER") or os.environ.get("USERNAME") or "unnamed"
    check_name(msg("the asker"), asker)
    return converse(graph_of(agent, org, as_of), request, asker=asker)


def converse(graph: Any, request: str, **more: object) -> dict[str, Any]:
    """A question in Vietnamese is answered in it, whatever language was chosen."""
    config = {"configurable": {"in_words": language.settled}}
    # Checks and entries are worded as the graph runs, so it runs in the answer's language.
    with language.speaking("vi") if language_of(request) == "vi" else nullcontext():
        try:
            state: dict[str, Any] = graph.invoke({"request": request, **more}, config)
        except AgentError as error:
            raise type(error)(language.settled(error)) from None
        return state | {"answer": language.settled(state["answer"])}


def graph_of(agent: str, org: str | None, as_of: datetime | None = None) -> Any:
    return builder(agent)(*_needs(agent, org, as_of))


def _needs(agent: str, org: str | None, as_of: datetime | None) -> tuple[object, ...]:
    match agent:
        case "typewriter":
            return configured_backend(), registry_of(org)
        case "clerk":
            reader = Reader(configured_backend(), registry_of(org))
            return reader, _OpenedWhenAsked(org), _own_folder("procedures", org)
        case "bookkeeper":
            return (_OpenedWhenAsked(org),)
    from orchestration.agent_host.verifier import Verifier

    return (Verifier(org, as_of),)


def _own_folder(kind: str, org: str | None) -> Path | None:
    """With no company named, the only one that has such a folder."""
    if org:
        return company_folder(kind, org)
    folders = [path for path in home(kind).iterdir() if path.is_dir()]
    return folders[0] if len(folders) == 1 else None
