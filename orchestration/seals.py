"""Signed heads of a company's chains, kept outside the database.

A chain cannot see its own tail cut off, or a full rewrite. The `seal_not_extended` rule can, by
holding it against the last seal.
"""

import hashlib
import json
import os
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any

from filelock import FileLock
from psycopg import Connection

from ledger_writer.chain import TAILS
from orchestration import signing
from orchestration.database import Database, Job
from orchestration.environment import home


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

    def text(self) -> str:
        return self.path.read_text(errors="replace") if self.path.exists() else ""

    def all(self) -> list[dict[str, Any]]:
        return _verified(self.text())

    def for_checking(self) -> str:
        """The last seal, as the `seal_not_extended` rule reads it."""
        try:
            seals = self.all()
        except AlteredSealsError:
            return json.dumps({"is_altered": True})
        wanted = ("sealed_at", *Head.__annotations__)
        return json.dumps({name: seals[-1][name] for name in wanted}) if seals else ""

    def extend(self, head: Head, kind: str, **facts: object) -> bool:
        """Seals a head whose chain was just verified, if the book still holds the last seal."""
        with FileLock(self.path.with_suffix(".lock")):
            try:
                [last] = self.all()[-1:] or [{"event_no": 0}]
            except AlteredSealsError:
                return False
            is_new = head.event_no > last["event_no"]
            if is_new and self._is_held(last):
                self._append(head, kind, facts)
                return True
        return False

    def restore(self, backed_up: str, **facts: object) -> None:
        """Goes on from a backup's last seal. If ours had gone further, the break is recorded."""
        with FileLock(self.path.with_suffix(".lock")):
            try:
                ours = self.all()
            except AlteredSealsError:
                self.path.replace(self.path.with_suffix(".altered"))
                ours = []
            if ours and self._is_held(ours[-1]):
                return
            try:
                theirs = _verified(backed_up)
            except AlteredSealsError:
                ours = []  # the backup's own fault is for the next sweep to report
            if not ours:
                self._write(backed_up.encode())
                return
            last = theirs[-1] if theirs else asdict(Head(0, None, 0, None))
            head = Head(**{name: last[name] for name in Head.__annotations__})
            self._append(head, "discontinuity", facts)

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
        draft.replace(self.path)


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
