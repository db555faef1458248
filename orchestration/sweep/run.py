"""Chooses the checks of a sweep, and shares them out over a connection per core."""

import os
from collections import deque
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import Any

import psycopg

from orchestration.database import Database
from orchestration.dbt import catalog
from orchestration.dbt.catalog import Definition
from orchestration.errors import RefusedError
from orchestration.progress import Progress, silent
from orchestration.sweep.results import CheckResult, Status, Sweep
from orchestration.sweep.rows import read_results
from orchestration.sweep.scope import Scope
from orchestration.sweep.snapshot import Snapshot, open_snapshot

_MOST_CONNECTIONS = 4


def sweep(
    database: Database,
    scope: Scope,
    families: Collection[str] = (),
    progress: Progress = silent,
    *,
    routine: bool = False,
) -> Sweep:
    """Runs the families named, or else all. A routine sweep runs gated checks only if named."""
    with open_snapshot(database, scope, progress) as snapshot:
        return evaluate(snapshot, choose(families, routine=routine), progress)


def choose(families: Collection[str], *, routine: bool) -> list[Definition]:
    everything = sorted(catalog.definitions(), key=lambda one: not one.is_rule)
    known = {name: None for one in everything for name in (one.audit_family, one.family)}
    if unknown := [name for name in families if name not in known]:
        raise RefusedError(f"There is no family {unknown[0]!r}. Choose from: {', '.join(known)}.")
    return [
        one
        for one in everything
        if one.audit_family in families
        or (
            (not families or one.family in families)
            and not (routine and one.audit_family == "close_gated")
        )
    ]


def evaluate(
    snapshot: Snapshot, chosen: Sequence[Definition], progress: Progress = silent
) -> Sweep:
    waiting = deque(chosen)
    done: dict[str, list[CheckResult]] = {}

    def work(db: psycopg.Connection[Any]) -> None:
        while True:
            try:
                definition = waiting.popleft()
            except IndexError:
                return
            done[definition.model] = _run(db, snapshot, definition)
            progress("Checking", len(done), len(chosen))

    workers = max(1, min(os.cpu_count() or 1, _MOST_CONNECTIONS, len(chosen)))
    with ExitStack() as stack:
        connections = [stack.enter_context(snapshot.connect()) for _ in range(workers)]
        pool = stack.enter_context(ThreadPoolExecutor(workers))
        try:
            list(pool.map(work, connections))
        except KeyboardInterrupt:
            waiting.clear()
            for db in connections:
                with suppress(psycopg.Error):
                    db.cancel_safe()
            raise
    results = [result for definition in chosen for result in done[definition.model]]
    return Sweep(snapshot.scope, snapshot.event_no, "entries" in snapshot.inputs, results)


def _run(
    db: psycopg.Connection[Any], snapshot: Snapshot, definition: Definition
) -> list[CheckResult]:
    """A check that errors is inconclusive. Its savepoint lets the others go on."""
    try:
        with db.transaction():
            return read_results(db, snapshot, definition)
    except psycopg.Error as error:
        cause = error.diag.message_primary or str(error).partition("\n")[0]
        steps = [f"The check could not run: {cause}."]
        return [CheckResult(definition, None, Status.INCONCLUSIVE, steps=steps)]
