"""Works out what a lock carries forward, and proves that leaving it out changes no result."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from agents.text.messages import msg
from orchestration import language
from orchestration.base.progress import Progress, silent
from orchestration.database import Database, Job
from orchestration.dbt import catalog, project
from orchestration.dbt.catalog import Definition
from orchestration.sweep import CheckResult, Snapshot, Sweep, evaluate, open_snapshot, run
from orchestration.sweep.carried import Carried, head_numbers, premises_of
from orchestration.sweep.locked_rows import store_locked_rows
from orchestration.sweep.results import MOST_EVIDENCE
from orchestration.sweep.worker import Rows, Worker


def carry_forward(database: Database, close: Sweep, progress: Progress = silent) -> Carried | None:
    """`close` must have read the book from the beginning."""
    if close.head.entry_no < run.LARGE_BOOK:
        return None
    progress(msg("Carrying the month forward"))
    scope = replace(close.scope, lists_all=True)
    with open_snapshot(database, scope) as snapshot, snapshot.connect(Job.TRANSFORMER) as db:
        if snapshot.head != close.head:
            return None
        worker = Worker(db, snapshot)
        for model in (*catalog.carried(), *(source for source, _ in catalog.stored().values())):
            worker.prepare_all(catalog.shared_by(model))
        whole = _in_full(close, worker)
        worker.add_rows(catalog.GROUPS, _groups(worker, _named_by(whole)))
        locked = store_locked_rows(db, snapshot)
    # A new snapshot, which sees those rows.
    with open_snapshot(database, scope) as snapshot, snapshot.connect() as db:
        if snapshot.head != close.head:
            return None
        carried = Carried(project.version(), head_numbers(snapshot), {}, locked)
        carried.give_locked_rows(worker := Worker(db, snapshot))
        carried = replace(carried, premises=premises_of(worker))
        # A check that did not run has passed nothing.
        has_run = {"finished_period", "entries_in_period"} <= close.inputs
        if not has_run or any(one.has_failed for one in whole):
            return carried
        return _proved(snapshot, carried, whole)


def _proved(snapshot: Snapshot, carried: Carried, whole: Sequence[CheckResult]) -> Carried:
    """With all that is settled, less any kind of it that made a check say something else."""
    stored = list(catalog.stored())
    while True:
        tried = replace(carried, stored=stored)
        rest = evaluate(snapshot, _sparing(), given=tried).results
        spared, differing = _compared(whole, rest)
        if not differing:
            return replace(tried, examined=spared)
        read = {model for one in differing for model in _read_by(one)}
        if not (kinds := [one for one in catalog.SETTLED if one in read and one in stored]):
            return carried
        stored = [one for one in stored if one != kinds[0]]


def _read_by(check: Definition) -> set[str]:
    return {*check.shared, *(check.fed or check).shared}


def _sparing() -> list[Definition]:
    """The checks that leave out what is settled."""
    return [one for one in catalog.definitions() if catalog.stored().keys() & _read_by(one)]


def _in_full(close: Sweep, worker: Worker) -> list[CheckResult]:
    """Their results, with all that they list or doubt, since none of that may be settled."""
    found = []
    for check in _sparing():
        own = [one for one in close.results if one.definition.model == check.model]
        is_cut_short = any(max(one.listed, len(one.doubted)) >= MOST_EVIDENCE for one in own)
        with language.speaking(close.language):
            found += worker.run(check) if is_cut_short else own
    return found


def _named_by(results: Sequence[CheckResult]) -> set[str]:
    names = [name for one in results for name in one.doubted]
    for item in (item for one in results for item in one.evidence):
        details = (str(item.details.get(name, "")) for name in ("suspects", "production_order"))
        names += [item.ref, item.entry or "", *details]
    return {part for name in names for part in (name, *name.split(", "))}


def _groups(worker: Worker, named: Collection[str]) -> Rows:
    # Imported here: only a lock needs it.
    from networkx.utils import UnionFind

    groups = UnionFind()
    held: set[str | int] = {row["document"] for row in worker.rows("open_documents")}
    held.update(named, (row["entry_no"] for row in worker.rows("open_vouchers")))
    for row in worker.rows("document_links"):
        groups.union(*row["documents"], *filter(None, [row["entry_no"]]))
        if row["entry"] in named:
            held.add(row["entry_no"])
    numbered: list[set[str | int]] = [set()]
    for group in groups.to_sets():
        if held.isdisjoint(group):
            numbered.append(group)
        else:
            numbered[0] |= group
    # With nothing settled, later closes need no list of what is not.
    return [
        (number, *([one for one in group if isinstance(one, kind)] for kind in (str, int)))
        for number, group in enumerate(numbered)
        if len(numbered) > 1
    ]


def _compared(
    whole: Sequence[CheckResult], rest: Sequence[CheckResult]
) -> tuple[dict[str, int], list[Definition]]:
    """How many records fewer each check examined, and the checks that differ in more than that."""
    spared = {one.name: one.examined for one in whole}
    for one in rest:
        spared[one.name] = spared.get(one.name, 0) - one.examined
    # Which findings now agree is of the register, which the close has since changed.
    before = {one.name: replace(one, agreed=[]) for one in whole}
    after = {one.name: replace(one.counting(spared[one.name]), agreed=[]) for one in rest}
    differing = [
        one.definition
        for name, one in (before | after).items()
        if before.get(name) != after.get(name)
    ]
    return {name: n for name, n in spared.items() if n}, differing
