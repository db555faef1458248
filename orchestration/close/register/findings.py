"""Reads the register."""

import hashlib
import json
from dataclasses import dataclass, fields, replace
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from psycopg import Connection
from psycopg.rows import class_row, dict_row

from agents.text.messages import hinted, msg
from ledger_writer.records import KINDS
from ledger_writer.records.store import live_records
from orchestration.base.errors import RefusedError
from orchestration.base.grouping import grouped
from orchestration.database import wordings

SEVERITIES = ("warning", "error", "critical")


def fingerprint(org: str, rule: str, instance: str | None, ref: str) -> str:
    return hashlib.sha256(json.dumps([org, rule, instance, ref]).encode()).hexdigest()[:16]


@dataclass
class Entry:
    """A row of register.findings."""

    org: str
    fingerprint: str
    rule: str
    instance: str | None
    ref: str
    family: str
    layer: str | None
    cause: str
    severity: str
    amount: Decimal
    message: str
    first_seen: datetime
    last_seen: datetime
    seen_count: int
    horizon: date
    months: list[str]
    cleared_at: datetime | None = None
    lapsed_waiver: int | None = None
    assignee: str | None = None
    task_status: str | None = None
    notified_severity: str | None = None
    notified_amount: Decimal | None = None
    subject: str | None = None


COLUMNS = tuple(field.name for field in fields(Entry))


@dataclass(frozen=True)
class Waiver:
    record_no: int
    amount: Decimal
    until: date
    made_by: str
    reason: str


@dataclass(frozen=True)
class Standing:
    """A finding as it stands on one day."""

    entry: Entry
    status: str
    waiver: Waiver | None
    is_trivial: bool

    def document(self) -> dict[str, Any]:
        shown = (*COLUMNS[1 : COLUMNS.index("horizon")], "cleared_at", "assignee", "task_status")
        waiver = self.waiver and {
            n: getattr(self.waiver, n) for n in ("made_by", "reason", "until")
        }
        own = {"status": self.status, "trivial": self.is_trivial, "waiver": waiver}
        return {name: getattr(self.entry, name) for name in shown} | own


def entries(db: Connection[Any], org: str) -> dict[str, Entry]:
    query = f"select {', '.join(COLUMNS)} from register.findings where org = %s"
    found = db.cursor(row_factory=class_row(Entry)).execute(query, [org]).fetchall()
    messages = wordings.recalled(db, org, (one.message for one in found))
    return {one.fingerprint: replace(one, message=messages[one.message]) for one in found}


def waivers(db: Connection[Any], org: str) -> dict[str, Waiver]:
    """The newest of each finding."""
    rows: dict[int, dict[str, Any]] = live_records(db, org, KINDS["waivers"])
    return {
        row["fingerprint"]: Waiver(no, row["amount"], row["until"], row["made_by"], row["reason"])
        for no, row in rows.items()
    }


def standings(
    db: Connection[Any], org: str, today: date, trivial_below: Decimal = Decimal(0)
) -> list[Standing]:
    """Critical findings first, then by money, with those of one cause side by side."""
    waived, found = waivers(db, org), []
    for entry in entries(db, org).values():
        waiver = waived.get(entry.fingerprint)
        holds = (
            waiver is not None
            and today <= waiver.until
            and entry.amount <= waiver.amount
            and waiver.record_no != entry.lapsed_waiver
        )
        status = "cleared" if entry.cleared_at else "waived" if holds else "open"
        is_trivial = 0 < entry.amount < trivial_below and entry.severity != "critical"
        found.append(Standing(entry, status, waiver, is_trivial))
    found.sort(key=lambda s: (s.entry.severity != "critical", -s.entry.amount, s.entry.fingerprint))
    return [one for group in by_cause(found).values() for one in group]


def by_cause(found: list[Standing]) -> dict[tuple[str, str], list[Standing]]:
    return grouped(found, lambda one: (one.entry.cause, one.status))


def named(db: Connection[Any], org: str, name: str, *, cleared_too: bool = False) -> list[Entry]:
    """The finding whose fingerprint begins so, or all that a voucher or record has caused."""
    known = [entry for entry in entries(db, org).values() if cleared_too or not entry.cleared_at]
    if found := [entry for entry in known if name in (entry.cause, entry.ref)]:
        return found
    found = [entry for entry in known if len(name) >= 4 and entry.fingerprint.startswith(name)]
    if len(found) != 1:
        many = msg("More than one finding") if found else msg("No open finding")
        raise RefusedError(
            hinted(
                msg("{many} of {org} goes by {name!r}.", many=many, org=org, name=name),
                command=msg("`tieout findings` lists them."),
            )
        )
    return found


def history(db: Connection[Any], entry: Entry) -> list[dict[str, Any]]:
    steps = db.cursor(row_factory=dict_row).execute(
        "select happened_at, what, sweep_no, severity, amount, actor, note from register.history "
        "where org = %s and fingerprint = %s order by step_no",
        [entry.org, entry.fingerprint],
    )
    found = steps.fetchall()
    notes = wordings.recalled(db, entry.org, (step["note"] for step in found))
    return [step | {"note": notes[step["note"]]} for step in found]


def lock(db: Connection[Any], org: str) -> None:
    db.execute("select pg_advisory_xact_lock(hashtextextended('tieout register ' || %s, 0))", [org])
