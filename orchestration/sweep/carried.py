"""What a lock carries forward: the rows of its days, and which documents are settled.

It is kept beside the seals, and the lock's seal holds its digest. A sweep that cannot use it reads
the book from the beginning, and says the same.
"""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from pathlib import Path

import psycopg

from orchestration.base.files import put_in_place
from orchestration.custody.seals import Seals
from orchestration.dbt import catalog, project
from orchestration.sweep.locked_rows import LockedRows
from orchestration.sweep.snapshot import Snapshot
from orchestration.sweep.worker import Rows, Worker

SEALED_AS = "carries_forward"
_LAST_ACT = """
    select checksum from ledger.event_stream
    where org = %s and event_type in ('period_locked', 'period_reopened')
    order by event_no desc limit 1
"""


@dataclass(frozen=True)
class Carried:
    version: str  # of the checks
    head: dict[str, int]
    premises: dict[str, str | None]  # each with its subject, as in carried_premises
    locked: LockedRows
    # Each group is of documents and vouchers that cite each other, and nothing else.
    groups: list[tuple[list[str], list[int]]] = field(default_factory=list)
    examined: dict[str, int] = field(default_factory=dict)  # each check's records among those

    @property
    def settled(self) -> dict[str, Rows]:
        return {
            catalog.SETTLED_DOCUMENTS: [(name,) for names, _ in self.groups for name in names],
            catalog.SETTLED_ENTRIES: [(n,) for _, numbers in self.groups for n in numbers],
        }

    def give_locked_rows(self, worker: Worker) -> None:
        worker.shelf.locked = self.locked
        at_lock = {**self.head, "next_day": self.locked.first_open_day}
        worker.configure({f"tieout.lock_{name}": str(value) for name, value in at_lock.items()})

    def give(self, workers: Sequence[Worker]) -> None:
        for worker in workers:
            self.give_locked_rows(worker)
        workers[0].shelf.given |= self.settled

    def keep(self, seals: Seals) -> str:
        """Returns its digest."""
        content = json.dumps(self, default=vars).encode()
        draft = seals.path.with_suffix(".carrying")
        draft.write_bytes(content)
        put_in_place(draft, _path(seals))
        return hashlib.sha256(content).hexdigest()


def premises_of(worker: Worker) -> dict[str, str | None]:
    return {row["premise"]: row["subject"] for row in worker.rows("carried_premises")}


def still_carried(worker: Worker) -> Carried | None:
    """What holds of it now. The worker is left reading the locked rows, even if nothing does."""
    try:
        if not (carried := _of_last_lock(worker)):
            return None
        with worker.transaction() as db:
            if carried.locked.stamp_now(db) != carried.locked.stamp:
                return None
        carried.give_locked_rows(worker)
        holding = premises_of(worker)
        changed = [subject for one, subject in carried.premises.items() if one not in holding]
        if None in changed:
            return None
        if "" in changed or not carried.groups:
            return replace(carried, groups=[], examined={})
        worker.configure({"tieout.changed_subjects": json.dumps(changed)})
        cited = set(worker.rows("cited_since_lock")[0]["documents"])
    except psycopg.Error:
        return None
    # A group that anything new has cited is no longer settled.
    return replace(carried, groups=[one for one in carried.groups if cited.isdisjoint(one[0])])


def head_numbers(snapshot: Snapshot) -> dict[str, int]:
    return {name: n for name, n in asdict(snapshot.head).items() if name.endswith("_no")}


def _of_last_lock(worker: Worker) -> Carried | None:
    scope = worker.snapshot.scope
    seals = Seals(worker.snapshot.database, scope.company.org)
    if not _path(seals).is_file():
        return None
    with worker.transaction() as db:
        [(act,)] = db.execute(_LAST_ACT, [scope.company.org]).fetchall() or [(None,)]
    content = _path(seals).read_bytes()
    if seals.sealed_acts().get(act, {}).get(SEALED_AS) != hashlib.sha256(content).hexdigest():
        return None
    facts = json.loads(content)
    if facts["version"] != project.version():
        return None
    carried = Carried(**facts | {"locked": LockedRows(**facts["locked"])})
    return carried if scope.last_day >= date.fromisoformat(carried.locked.first_open_day) else None


def _path(seals: Seals) -> Path:
    return seals.path.with_suffix(".carried")
