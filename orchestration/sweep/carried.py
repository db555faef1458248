"""What a lock carries forward: the documents that are settled, which later sweeps need not read.

It is kept beside the seals, and the lock's seal holds its digest. A sweep that cannot use it reads
the book from the beginning, and says the same.
"""

import hashlib
import json
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path

import psycopg

from orchestration.base.files import put_in_place
from orchestration.custody.seals import Seals
from orchestration.dbt import catalog, project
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
    last_day: str
    head: dict[str, int]
    premises: dict[str, str | None]  # each with the party or item that it is about
    # Each group is of documents and vouchers that cite each other, and nothing else.
    groups: list[tuple[list[str], list[int]]]
    examined: dict[str, int]  # how many of each check's records those are

    def rows(self, cited: frozenset[str] = frozenset()) -> dict[str, Rows]:
        """A group that anything new has cited is no longer settled."""
        groups = [one for one in self.groups if cited.isdisjoint(one[0])]
        return {
            catalog.SETTLED_DOCUMENTS: [(name,) for names, _ in groups for name in names],
            catalog.SETTLED_ENTRIES: [(number,) for _, numbers in groups for number in numbers],
        }

    def keep(self, seals: Seals) -> str:
        """Returns its digest."""
        content, draft = json.dumps(vars(self)).encode(), seals.path.with_suffix(".carrying")
        draft.write_bytes(content)
        put_in_place(draft, _path(seals))
        return hashlib.sha256(content).hexdigest()


def premises_of(worker: Worker) -> dict[str, str | None]:
    return {row["premise"]: row["subject"] for row in worker.rows("carried_premises")}


def still_settled(worker: Worker) -> tuple[dict[str, Rows], dict[str, int]] | None:
    """The rows of the models of settled documents, and the records that each check is spared."""
    try:
        if not (carried := _of_last_lock(worker)):
            return None
        holding = premises_of(worker)
        changed = [subject for one, subject in carried.premises.items() if one not in holding]
        if None in changed:
            return None
        since = {f"tieout.lock_{name}": str(number) for name, number in carried.head.items()}
        worker.configure(since | {"tieout.changed_subjects": json.dumps(changed)})
        [cited] = worker.rows("cited_since_lock")
    except psycopg.Error:
        return None
    return carried.rows(frozenset(cited["documents"])), carried.examined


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
    is_later = scope.last_day > date.fromisoformat(facts["last_day"])
    return Carried(**facts) if facts["version"] == project.version() and is_later else None


def _path(seals: Seals) -> Path:
    return seals.path.with_suffix(".carried")
