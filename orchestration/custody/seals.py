"""Signed heads of a company's chains, kept outside the database.

A chain cannot see its own tail cut off, or a full rewrite. The `seal_not_extended` rule can, by
holding it against the last seal. Nor can it tell who wrote a lock, so each has a seal of its own,
which `lock_unsealed` looks for.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any

from filelock import FileLock
from psycopg import Connection

from ledger_writer.chain import TAILS
from orchestration.base.environment import home
from orchestration.base.files import put_in_place
from orchestration.custody import signing
from orchestration.database import Database, Job

_ACTS = """
    select event_no, event_type = 'period_locked', checksum from ledger.event_stream
    where org = %s and event_type in ('period_locked', 'period_reopened') order by event_no
"""


@dataclass(frozen=True)
class Head:
    entry_no: int
    entry_checksum: str | None
    event_no: int
    event_checksum: str | None


def head_of(db: Connection[Any], org: str) -> Head:
    [(_, *tails)] = db.execute(TAILS, {"org": org})
    return Head(*tails)


class AlteredSealsError(Exception):
    """The file does not hold what this installation signed."""


class Seals:
    """One line of JSON per seal. Each is signed together with a digest of those before it."""

    def __init__(self, database: Database, org: str) -> None:
        self._database, self._org = database, org
        name = signing.canonical({"database": database.parameters["dbname"], "org": org})
        self.path = home("seals") / f"{hashlib.sha256(name).hexdigest()[:24]}.jsonl"
        self._lock = FileLock(self.path.with_suffix(".lock"))

    def text(self) -> str:
        return self.path.read_text("utf-8", "replace") if self.path.exists() else ""

    def all(self) -> list[dict[str, Any]]:
        return _verified(self.text())

    def for_checking(self) -> str:
        """What the rules `seal_not_extended` and `lock_unsealed` read."""
        with self._lock, self._database.connect(Job.READER) as db:
            events = db.execute(_ACTS, [self._org]).fetchall()
            try:
                seals = self.all()
            except AlteredSealsError:
                return json.dumps({"is_altered": True})
        acts = _acts(seals)
        sealed = [(number, is_lock, acts[one]) for number, is_lock, one in events if one in acts]
        last_lock, _, seal = max((one for one in sealed if one[1]), default=(0, True, {}))
        facts = {
            "last_lock": last_lock,
            "last_event": events[-1][0] if events else 0,
            "sealed": [number for number, *_ in sealed if number >= last_lock],
            "seals_reopenings": seal.get("seals_reopenings", False),
        }
        wanted = ("sealed_at", *Head.__annotations__) if seals else ()
        return json.dumps({"acts": facts, **{name: seals[-1][name] for name in wanted}})

    def sealed_acts(self) -> dict[str, dict[str, Any]]:
        """The seals of locks and reopenings, by the checksum of their event."""
        try:
            return _acts(self.all())
        except AlteredSealsError:
            return {}

    @contextmanager
    def held(self) -> Iterator[None]:
        """No sweep reads or adds a seal meanwhile."""
        with self._lock:
            yield

    def last_with(self, fact: str) -> dict[str, Any] | None:
        with suppress(AlteredSealsError):
            return next((seal for seal in reversed(self.all()) if seal.get(fact)), None)
        return None

    def extend(self, head: Head, kind: str, **facts: object) -> bool:
        """Seals a head whose chain was just verified, if the book still holds the last seal."""
        with self._lock:
            try:
                seals = self.all()
            except AlteredSealsError:
                return False
            last = seals[-1] if seals else {"event_no": 0}
            # The same head is sealed again once its rows have been verified anew.
            known = [one.get("verified") for one in seals if one["event_no"] == head.event_no]
            is_anew = bool(facts.get("verified")) and facts["verified"] not in known
            is_new = head.event_no > last["event_no"] - is_anew
            if is_new and self._is_held(last):
                self._append(head, kind, facts)
                return True
        return False

    def restore(self, backed_up: str, **facts: object) -> None:
        """Goes on from a backup's last seal. If ours had gone further, the break is recorded."""
        with self._lock:
            try:
                ours = self.all()
            except AlteredSealsError:
                self.path.replace(self.path.with_suffix(".altered"))
                ours = []
            is_held = bool(ours) and self._is_held(ours[-1])
            try:
                theirs = _verified(backed_up)
            except AlteredSealsError:
                if is_held:
                    return
                ours = theirs = []  # the backup's own fault is for the next sweep to report
            # The restored book's locks may have been sealed in another home.
            known = _acts(ours)
            carried = {one: seal for one, seal in _acts(theirs).items() if one not in known}
            if is_held and not carried:
                return
            if not ours:
                self._write(backed_up.encode())
                return
            last = theirs[-1] if theirs else asdict(Head(0, None, 0, None))
            head = Head(**{name: last[name] for name in Head.__annotations__})
            kind = "restore" if is_held else "discontinuity"
            self._append(head, kind, facts | {"carried": list(carried.values())})

    def _is_held(self, seal: dict[str, Any]) -> bool:
        with self._database.connect(Job.READER) as db:
            found = db.execute(
                "select from ledger.event_stream "
                "where org = %s and event_no = %s and checksum = %s",
                [self._org, seal["event_no"], seal.get("event_checksum")],
            )
            return not seal["event_no"] or found.rowcount == 1

    def _append(self, head: Head, kind: str, facts: dict[str, object]) -> None:
        earlier = self.path.read_bytes() if self.path.exists() else b""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        seal = {"org": self._org, "kind": kind, "sealed_at": now, **asdict(head), **facts}
        seal["earlier"] = _digest(earlier)
        seal["signature"] = signing.sign(signing.canonical(seal))
        self._write(earlier + signing.canonical(seal) + b"\n")

    def _write(self, content: bytes) -> None:
        """Whole and then renamed, so that a crash leaves no half line to raise an alarm."""
        draft = self.path.with_suffix(".draft")
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        put_in_place(draft, self.path)


def _acts(seals: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """The seals of locks and reopenings, by the checksum of their event."""
    every = (one for seal in seals for one in (seal, *seal.get("carried", ())))
    return {one["event_checksum"]: one for one in every if one["kind"] in ("lock", "reopen")}


def _verified(text: str) -> list[dict[str, Any]]:
    lines = text.splitlines(keepends=True)
    if not lines:
        return []
    try:
        seals = [json.loads(line) for line in lines]
        facts = {name: value for name, value in seals[-1].items() if name != "signature"}
        message, signature = signing.canonical(facts), seals[-1]["signature"]
        if facts["earlier"] == _digest("".join(lines[:-1]).encode()) and any(
            signing.is_signed(message, signature, key) for key in signing.trusted_keys()
        ):
            return seals
    except (ValueError, KeyError, AttributeError):
        pass
    raise AlteredSealsError


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
