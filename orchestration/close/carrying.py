"""Works out what a lock carries forward, and proves that leaving it out changes no result."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from agents.text.messages import msg
from orchestration.base.progress import Progress, silent
from orchestration.database import Database
from orchestration.dbt import catalog, project
from orchestration.sweep import CheckResult, Sweep, evaluate, open_snapshot, run
from orchestration.sweep.carried import Carried, head_numbers, premises_of
from orchestration.sweep.locked_rows import store_locked_rows
from orchestration.sweep.results import MOST_EVIDENCE
from orchestration.sweep.worker import Worker


def carry_forward(database: Database, close: Sweep, progress: Progress = silent) -> Carried | None:
    """`close` must have read the book from the beginning."""
    if close.head.entry_no < run.LARGE_BOOK:
        return None
    progress(msg("Carrying the month forward"))
    with open_snapshot(database, close.scope) as snapshot:
        if snapshot.head != close.head:
            return None
        locked = store_locked_rows(snapshot)
    # A new snapshot, which sees those rows.
    with open_snapshot(database, close.scope) as snapshot, snapshot.connect() as db:
        if snapshot.head != close.head:
            return None
        carried = Carried(project.version(), head_numbers(snapshot), {}, locked)
        carried.give_locked_rows(worker := Worker(db, snapshot))
        return _with_settled(replace(carried, premises=premises_of(worker)), close, worker)


def _with_settled(carried: Carried, close: Sweep, worker: Worker) -> Carried:
    spared = {catalog.SETTLED_DOCUMENTS, catalog.SETTLED_ENTRIES}
    checks = [one for one in catalog.definitions() if not spared.isdisjoint(one.shared)]
    whole = [one for one in close.results if one.definition in checks]
    # A check that did not run, or did not name all that it doubts, has passed nothing.
    if not {"finished_period", "entries_in_period"} <= close.inputs or any(
        one.has_failed or len(one.doubted) >= MOST_EVIDENCE for one in whole
    ):
        return carried
    tried = replace(carried, groups=_settled_groups(worker, _named_by(whole)))
    if not tried.groups:
        return carried
    rest = evaluate(worker.snapshot, checks, given=tried).results
    examined = _spared(whole, [one for one in rest if one.definition in checks])
    return carried if examined is None else replace(tried, examined=examined)


def _named_by(results: Sequence[CheckResult]) -> set[str]:
    names = [name for one in results for name in one.doubted]
    for item in (item for one in results for item in one.evidence):
        names += [item.ref, item.entry or "", str(item.details.get("suspects", ""))]
    return {part for name in names for part in (name, *name.split(", "))}


def _settled_groups(worker: Worker, named: Collection[str]) -> list[tuple[list[str], list[int]]]:
    # Imported here: only a lock needs it.
    from networkx.utils import UnionFind

    groups = UnionFind()
    held: set[str | int] = {row["document"] for row in worker.rows("open_documents")}
    held.update(named, (row["entry_no"] for row in worker.rows("open_vouchers")))
    for row in worker.rows("document_links"):
        groups.union(*row["documents"], *filter(None, [row["entry_no"]]))
        if row["entry"] in named:
            held.add(row["entry_no"])
    return [
        (
            sorted(one for one in group if isinstance(one, str)),
            sorted(one for one in group if isinstance(one, int)),
        )
        for group in groups.to_sets()
        if held.isdisjoint(group)
    ]


def _spared(whole: Sequence[CheckResult], rest: Sequence[CheckResult]) -> dict[str, int] | None:
    """How many records fewer each check examined, if that is all the difference."""
    spared = {one.name: one.examined for one in whole}
    for one in rest:
        spared[one.name] = spared.get(one.name, 0) - one.examined
    # Which findings now agree is of the register, which the close has since changed.
    before = {one.name: replace(one, agreed=[]) for one in whole}
    after = {one.name: replace(one.counting(spared[one.name]), agreed=[]) for one in rest}
    return {name: n for name, n in spared.items() if n} if before == after else None
