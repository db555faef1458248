"""Spares the rules that judge stored rows the ones that they passed before, if those are unchanged.

A seal keeps a digest of each table's blocks, and how far each family of such rules has passed them.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import psycopg

from orchestration.base.grouping import grouped
from orchestration.custody.blocks import Block, blocks_of, digests_of, layout_of
from orchestration.custody.seals import Seals
from orchestration.dbt import catalog, project
from orchestration.sweep.results import CheckResult
from orchestration.sweep.schedule import Task
from orchestration.sweep.scope import Scope
from orchestration.sweep.worker import Worker

_NUMBERS = ("entry_no", "event_no")
_UNSEALED = """
    select concat(
        (select c::text from ledger.companies as c where org = %s),
        (select array_agg(p order by period) from ledger.fiscal_periods as p where org = %s)
    )
"""


class StoredRows:
    """Run `tasks` first. Until they have shown the sealed rows unchanged, nothing is spared."""

    def __init__(self, worker: Worker) -> None:
        snapshot = worker.snapshot
        self._org = snapshot.scope.company.org
        self._head = {name: getattr(snapshot.head, name) for name in _NUMBERS}
        self._blocks: list[Block] = []
        self._digests: dict[Block, str | None] = {}
        self._of_sealed_rows: dict[Block, str | None] = {}
        self._version, self._unsealed = "", ""
        with suppress(psycopg.Error), worker.transaction() as db:
            self._blocks = blocks_of(db, self._org)
            [(self._unsealed,)] = db.execute(_UNSEALED, [self._org] * 2)
            self._version = f"{project.version()} {layout_of(db)}"
        seal = Seals(snapshot.database, self._org).last_with("verified") or {}
        self._earlier = seal.get("verified", {})
        self._sealed = {name: seal.get(name, 0) for name in _NUMBERS}
        # Rows are only appended, so a later one in a block before these is a change.
        self._growing = {
            table: Block(table, last)
            for table, (last, _) in self._earlier.get("tables", {}).items()
        }

    @property
    def tasks(self) -> list[Task]:
        return [Task((), partial(self._digest, block=block)) for block in self._blocks]

    @property
    def are_unchanged(self) -> bool:
        return (
            self.are_read
            and self._earlier.get("version") == self._version
            and self._earlier["tables"] == _by_table(self._of_sealed_rows)
        )

    @property
    def settings(self) -> dict[str, str]:
        """What the macros `is_unverified` and `is_unverified_record` read."""
        found: dict[str, str] = {}
        for family, passed in self._passed.items():
            found |= {f"tieout.{family}_{name}": str(passed[name]) for name in _NUMBERS}
            if passed["event_no"] == self._sealed["event_no"]:
                firsts = {table: block.first for table, block in self._growing.items()}
                found[f"tieout.{family}_records"] = json.dumps(firsts)
        return found

    @property
    def examined(self) -> dict[str, int]:
        """How many records each rule is spared."""
        return {code: n for one in self._passed.values() for code, n in one["examined"].items()}

    def digest_with(self, scope: Scope, spared: Mapping[str, int]) -> str:
        """Of all that a check which reads only the book can see."""
        when = [scope.period, scope.months, scope.as_of.date().isoformat(), dict(scope.bands)]
        resuming = {one.code for one in catalog.definitions() if one.resumes}
        settled = {name: count for name, count in spared.items() if name not in resuming}
        facts = [self._version, self._unsealed, _by_table(self._digests), when, settled]
        return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()

    def verified_by(self, results: Sequence[CheckResult]) -> dict[str, Any] | None:
        """For the next seal."""
        sound = {one.code: one.examined for one in results if _is_sound(one)}
        rules = (one for one in catalog.definitions() if one.resumes)
        passed = dict(self._passed)
        for family, members in grouped(rules, lambda one: one.family).items():
            codes: Iterable[str] = [one.code for one in members]
            if all(code in sound for code in codes):
                passed[family] = self._head | {"examined": {code: sound[code] for code in codes}}
        verified = {"version": self._version, "tables": _by_table(self._digests), "passed": passed}
        return verified if self.are_read else None

    @property
    def are_read(self) -> bool:
        return bool(self._version) and len(self._digests) == len(self._blocks)

    @property
    def _passed(self) -> Mapping[str, Any]:
        return self._earlier["passed"] if self.are_unchanged else {}

    def _digest(self, worker: Worker, block: Block) -> None:
        with suppress(psycopg.Error), worker.transaction() as db:
            may_have_grown = self._earlier and block >= self._growing.get(block.table, block)
            digests = digests_of(db, self._org, block, self._sealed if may_have_grown else None)
            self._of_sealed_rows[block], self._digests[block] = digests


def _by_table(digests: Mapping[Block, str | None]) -> dict[str, list[Any]]:
    """Each table's last block, and a digest of its blocks, so that a seal keeps its size."""
    blocks = sorted((block, digest) for block, digest in digests.items() if digest)
    return {
        table: [own[-1][0].number, hashlib.sha256(json.dumps(own).encode()).hexdigest()]
        for table, own in grouped(blocks, lambda one: one[0].table).items()
    }


def _is_sound(result: CheckResult) -> bool:
    return not (result.listed or result.is_unverified)
