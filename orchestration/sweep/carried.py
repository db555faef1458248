"""What a lock carries forward: the rows of its days, and which documents are settled.

This account of it is kept beside the seals, and the lock's seal holds its digest. A sweep that
cannot use it reads the book from the beginning, and says the same.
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
from orchestration.dbt import project
from orchestration.sweep.locked_rows import LockedRows
from orchestration.sweep.snapshot import Snapshot
from orchestration.sweep.worker import Worker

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
    stored: list[str] = field(default_factory=list)  # the models of what may be left out
    examined: dict[str, int] = field(default_factory=dict)  # each check's records among that
    changed: list[str] = field(default_factory=list)  # the subjects of premises that no longer hold

    def give_locked_rows(self, worker: Worker) -> None:
        worker.shelf.locked = self.locked
        at_lock = {**self.head, "next_day": self.locked.first_open_day}
        worker.configure({f"tieout.lock_{name}": str(value) for name, value in at_lock.items()})

    def give(self, workers: Sequence[Worker]) -> None:
        for worker in workers:
            self.give_locked_rows(worker)
            worker.configure({"tieout.changed_subjects": json.dumps(self.changed)})
            worker.shelf.stored = self.stored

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
    except psycopg.Error:
        return None
    changed = [subject for one, subject in carried.premises.items() if one not in holding]
    if None in changed:
        return None
    if "" in changed:
        return replace(carried, stored=[], examined={})
    return replace(carried, changed=[*filter(None, changed)])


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
