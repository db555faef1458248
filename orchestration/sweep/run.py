"""Chooses the checks of a sweep, and shares them out over a connection per core."""

import os
from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import psycopg

from agents.text.messages import msg
from orchestration import language
from orchestration.base.errors import RefusedError
from orchestration.base.progress import Progress, silent
from orchestration.database import Database
from orchestration.dbt import catalog
from orchestration.dbt.catalog import Definition
from orchestration.sweep.account_rows import read_accounts, read_movements
from orchestration.sweep.carried import Carried, still_carried
from orchestration.sweep.repeats import Repeats
from orchestration.sweep.results import CheckResult, Sweep
from orchestration.sweep.schedule import Task, run_all
from orchestration.sweep.scope import Scope
from orchestration.sweep.snapshot import Snapshot, build_graph, open_snapshot
from orchestration.sweep.stored_rows import StoredRows
from orchestration.sweep.worker import Parts, Shelf, Worker, not_run

_MOST_CONNECTIONS = 4
LARGE_BOOK = 5_000  # vouchers: a smaller one is read whole in less time than sparing it would save


def sweep(
    database: Database,
    scope: Scope,
    families: Collection[str] = (),
    progress: Progress = silent,
    *,
    routine: bool = False,
    whole: bool = False,
) -> Sweep:
    """Runs the families named, or else all. A routine sweep runs gated checks only if named.

    A `whole` one uses nothing that a lock carried forward, and no earlier result.
    """
    build_graph(database, scope, progress)
    with open_snapshot(database, scope, progress) as snapshot:
        return evaluate(snapshot, choose(families, routine=routine), progress, whole=whole)


def choose(families: Collection[str], *, routine: bool) -> list[Definition]:
    everything = sorted(catalog.definitions(), key=lambda one: not one.is_rule)
    known = {name: None for one in everything for name in (one.audit_family, one.family)}
    if unknown := [name for name in families if name not in known]:
        raise RefusedError(
            msg(
                "There is no family {unknown!r}. Choose from: {known}.",
                unknown=unknown[0],
                known=", ".join(known),
            )
        )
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
    snapshot: Snapshot,
    chosen: Sequence[Definition],
    progress: Progress = silent,
    *,
    whole: bool = False,
    given: Carried | None = None,
) -> Sweep:
    """`given` stands in for whatever the last lock carried forward."""
    scope, inputs = snapshot.scope, snapshot.inputs
    spoken = _language_of(scope)
    is_close = scope.period is not None and len(chosen) == len(catalog.definitions())
    count = max(1, min(os.cpu_count() or 1, _MOST_CONNECTIONS, len(chosen)))
    shelf = Shelf(is_shared=count > 1)
    with ExitStack() as stack:
        connections = (stack.enter_context(snapshot.connect()) for _ in range(count))
        workers = [Worker(db, snapshot, shelf) for db in connections]
        stored = StoredRows(workers[0]) if any(one.resumes for one in chosen) else None
        spared = _spare(workers, stored, () if whole or given else chosen) if stored else {}
        if given:
            given.give(workers)
        elif stored and stored.are_read and not whole and snapshot.head.entry_no >= LARGE_BOOK:
            key = stored.digest_with(scope, spared)
            shelf.repeats = Repeats.of_last_sweep(snapshot.database, scope, key)
        ahead = catalog.accounts().shared if is_close else []
        results = _results(workers, chosen, ahead, spared, progress)
        last = max(workers, key=lambda worker: len(worker.prepared.intersection(ahead)))
        asks = any(one.missing and one.definition.accounts for one in results)
        money = last.money() if asks else {}
        ends = snapshot.journal_ends
        swept = Sweep(
            scope, snapshot.head, "entries" in inputs, results, spoken, ends, inputs, money
        )
        swept = replace(swept, verified=stored.verified_by(results) if stored else None)
        swept = replace(swept, repeats=shelf.repeats if shelf.repeats.key else None)
        with language.speaking(spoken):
            return _with_accounts(swept, last) if is_close else swept


def _language_of(scope: Scope) -> str | None:
    return language.chosen() or scope.company.settings.get("language")


def _spare(
    workers: Sequence[Worker], stored: StoredRows, may_carry: Sequence[Definition]
) -> dict[str, int]:
    """Keeps from the checks what they passed before. Returns how many records that is, for each."""
    found: list[Carried | None] = [None]
    first = Task((), lambda worker: found.append(still_carried(worker)))
    is_worth_it = any(catalog.GROUPS in one.shared for one in may_carry)
    run_all(workers, [*[first] * is_worth_it, *stored.tasks])
    # What was carried holds only while the rows under it are as they were.
    carried = found[-1] if stored.are_unchanged else None
    is_misled = workers[0].shelf.locked and not carried
    for worker in workers:
        if is_misled:
            worker.start_again()
        worker.configure(stored.settings)
    if carried:
        carried.give(workers)
    return stored.examined | (carried.examined if carried else {})


def _results(
    workers: Sequence[Worker],
    chosen: Sequence[Definition],
    ahead: Sequence[str],
    spared: Mapping[str, int],
    progress: Progress,
) -> list[CheckResult]:
    """`ahead` are shared models to work out meanwhile."""
    gate, spoken = workers[0].snapshot.read_by_gate, _language_of(workers[0].snapshot.scope)
    parts: dict[str, Parts] = {}
    done: dict[str, list[CheckResult]] = {}

    def ask(one: Definition, worker: Worker) -> None:
        parts[one.model] = worker.parts_of(one)

    def check(one: Definition, worker: Worker) -> None:
        # A thread does not inherit its caller's language.
        with language.speaking(spoken):
            done[one.model] = worker.results(one, parts[one.model], spared)
            progress(msg("Checking"), len(done), len(chosen))

    run_all(workers, (Task(gate(one), partial(ask, one)) for one in chosen))
    # The checks of sub-ledgers share their models, and so do the rules with the accounts.
    checks = [
        Task([*gate(one), *workers[0].shelf.read_by(parts[one.model])], partial(check, one))
        for one in sorted(chosen, key=lambda one: one.is_rule)
    ]
    run_all(workers, checks, ahead)
    return [result for one in chosen for result in done[one.model]]


def _with_accounts(swept: Sweep, worker: Worker) -> Sweep:
    """A close whose accounts cannot be judged is not clean."""
    swept = replace(swept, is_close=True)
    try:
        accounts = read_accounts(worker, swept.results)
        return replace(swept, accounts=accounts, movements=read_movements(worker))
    except psycopg.Error as error:
        return replace(swept, results=[*swept.results, not_run(catalog.accounts(), error)])
