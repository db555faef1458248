"""Chooses the checks of a sweep, and shares them out over a connection per core."""

import os
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Lock

from orchestration import language
from orchestration.database import Database
from orchestration.dbt import catalog
from orchestration.dbt.catalog import Definition
from orchestration.errors import RefusedError
from orchestration.progress import Progress, silent
from orchestration.sweep.results import CheckResult, Sweep
from orchestration.sweep.scope import Scope
from orchestration.sweep.snapshot import Snapshot, build_graph, open_snapshot
from orchestration.sweep.worker import Worker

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
    build_graph(database, scope, progress)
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
    spoken = language.chosen() or snapshot.scope.company.settings.get("language")
    waiting = _Waiting(chosen)
    done: dict[str, list[CheckResult]] = {}

    def work(worker: Worker) -> None:
        definition = None
        while definition := waiting.take(after=definition):
            # A thread does not inherit its caller's language.
            with language.speaking(spoken):
                done[definition.model] = worker.run(definition)
                progress("Checking", len(done), len(chosen))

    count = max(1, min(os.cpu_count() or 1, _MOST_CONNECTIONS, len(chosen)))
    with ExitStack() as stack:
        workers = [Worker(stack.enter_context(snapshot.connect()), snapshot) for _ in range(count)]
        pool = stack.enter_context(ThreadPoolExecutor(count))
        try:
            list(pool.map(work, workers))
        except KeyboardInterrupt:
            waiting.clear()
            for worker in workers:
                worker.cancel()
            raise
    results = [result for definition in chosen for result in done[definition.model]]
    return Sweep(snapshot.scope, snapshot.head, "entries" in snapshot.inputs, results, spoken)


class _Waiting:
    """A family's checks share their inputs, so a worker keeps to one family while it can."""

    def __init__(self, chosen: Sequence[Definition]) -> None:
        self._lock = Lock()
        self._families: dict[str, list[Definition]] = {}
        self._started: set[str] = set()
        for definition in chosen:
            self._families.setdefault(definition.family, []).append(definition)

    def take(self, after: Definition | None) -> Definition | None:
        with self._lock:
            left = [name for name, members in self._families.items() if members]
            if not left:
                return None
            family = after.family if after and after.family in left else max(left, key=self._rank)
            self._started.add(family)
            return self._families[family].pop()

    def clear(self) -> None:
        with self._lock:
            self._families.clear()

    def _rank(self, family: str) -> tuple[bool, int]:
        members = self._families[family]
        if family in self._started:
            # Help where there is least to prepare first.
            return False, -len(members[-1].shared)
        return True, sum(len(one.shared) for one in members)
