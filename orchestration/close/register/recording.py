"""Writes a sweep into the register, and seals the chain that it verified."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from psycopg import Connection

from orchestration.close.register import closes, findings
from orchestration.close.register.findings import COLUMNS, SEVERITIES, Entry
from orchestration.custody.seals import Seals
from orchestration.database import Database, Job, wordings
from orchestration.dbt import catalog
from orchestration.sweep import Sweep
from orchestration.sweep.work import faults, fix_list

_UPSERT = f"""
    insert into register.findings ({", ".join(COLUMNS)}) values ({", ".join(["%s"] * len(COLUMNS))})
    on conflict (org, fingerprint) do update
    set {", ".join(f"{name} = excluded.{name}" for name in COLUMNS[2:])}
"""


def record(database: Database, sweep: Sweep, occasion: str | None = None) -> int:
    """Returns the sweep's number. Of one occasion's sweeps, only the first is written."""
    org = sweep.scope.company.org
    with database.connect(Job.APP) as db:
        findings.lock(db, org)
        earlier = db.execute(
            "select sweep_no from register.sweeps where org = %s and occasion = %s", [org, occasion]
        ).fetchone()
        sweep_no = earlier[0] if earlier else _write(db, sweep, occasion)
    if has_verified_chain(sweep):
        Seals(database, org).extend(sweep.head, "sweep", verified=sweep.verified)
    if sweep.repeats:
        sweep.repeats.keep(database, sweep.scope)
    return sweep_no


def _write(db: Connection[Any], sweep: Sweep, occasion: str | None) -> int:
    org = sweep.scope.company.org
    # A slow sweep may be recorded after one that saw a later book, and must not undo it.
    [(is_behind,)] = db.execute(
        "select event_no > %s and event_no <= (select max(event_no) from ledger.event_stream "
        "where org = %s) from (select coalesce((select event_no from register.sweeps "
        "where org = %s order by sweep_no desc limit 1), 0) as event_no) as last",
        [sweep.event_no, org, org],
    )
    sweep_no = _add_sweep(db, sweep, occasion)
    if not is_behind:
        closes.keep(db, sweep, sweep_no)
    steps = _steps(db, sweep, may_clear=not is_behind)
    wordings.keep(db, org, (entry.message for entry, _ in steps))
    cursor = db.cursor()
    cursor.executemany(_UPSERT, [tuple(vars(entry).values()) for entry, _ in steps])
    cursor.executemany(
        "insert into register.history (org, fingerprint, what, sweep_no, severity, amount) "
        "values (%s, %s, %s, %s, %s, %s)",
        [
            (org, entry.fingerprint, what, sweep_no, entry.severity, entry.amount)
            for entry, happened in steps
            for what in happened
        ],
    )
    return sweep_no


def has_verified_chain(sweep: Sweep, *, apart_from: str = "") -> bool:
    sound = {r.code for r in sweep.results if not (r.is_break or r.is_unverified)}
    sound.add(apart_from)
    return all(one.code in sound for one in catalog.definitions() if one.family == "hash_chain")


def found_by(sweep: Sweep) -> dict[str, Entry]:
    """What the sweep names, as if it had never been seen before."""
    scope, found = sweep.scope, dict[str, Entry]()
    org, day = scope.company.org, scope.last_day
    causes = {id(item): work.ref for work in fix_list(sweep) for _, item in work.symptoms}
    for result, item in faults(sweep):
        definition, severity = result.definition, result.severity_of(item)
        print_ = findings.fingerprint(org, result.code, result.instance, item.ref)
        if entry := found.get(print_):
            entry.amount += item.at_stake
            entry.severity = max(entry.severity, severity, key=SEVERITIES.index)
            continue
        found[print_] = Entry(
            org=org,
            fingerprint=print_,
            rule=result.code,
            instance=result.instance,
            ref=item.ref,
            family=definition.audit_family,
            layer=definition.layer,
            cause=causes.get(id(item), item.entry or item.ref),
            severity=severity,
            amount=Decimal(item.at_stake),
            message=item.message,
            first_seen=scope.as_of,
            last_seen=scope.as_of,
            seen_count=1,
            horizon=day,
            months=[f"{day:%Y-%m}"] if definition.is_monthly else [],
            subject=item.subject,
        )
    return found


def _add_sweep(db: Connection[Any], sweep: Sweep, occasion: str | None) -> int:
    scope, org = sweep.scope, sweep.scope.company.org
    [(sweep_no,)] = db.execute(
        "insert into register.sweeps (org, sweep_no, period, as_of, event_no, verdict, occasion) "
        "select %s, coalesce(max(sweep_no), 0) + 1, %s, %s, %s, %s, %s from register.sweeps "
        "where org = %s returning sweep_no",
        [org, scope.period, scope.as_of, sweep.event_no, sweep.verdict.value, occasion, org],
    )
    return int(sweep_no)


def _steps(db: Connection[Any], sweep: Sweep, *, may_clear: bool) -> list[tuple[Entry, list[str]]]:
    """Each finding that the sweep changes, as it now stands, with what happened to it."""
    org = sweep.scope.company.org
    known, waivers, found = findings.entries(db, org), findings.waivers(db, org), found_by(sweep)
    steps = []
    for print_, new in found.items():
        entry, what = _seen_again(known[print_], new) if print_ in known else (new, "opened")
        waiver = waivers.get(print_)
        if waiver and entry.amount > waiver.amount and entry.lapsed_waiver != waiver.record_no:
            steps.append((replace(entry, lapsed_waiver=waiver.record_no), [what, "waiver_lapsed"]))
        else:
            steps.append((entry, [what]))
    for entry in known.values() if may_clear else ():
        if entry.cleared_at or entry.fingerprint in found or not _was_looked_for(entry, sweep):
            continue
        months = [month for month in entry.months if month != f"{sweep.scope.last_day:%Y-%m}"]
        cleared_at = None if months else sweep.scope.as_of
        steps.append(
            (replace(entry, months=months, cleared_at=cleared_at), ["cleared"] * (not months))
        )
    return steps


def _seen_again(old: Entry, new: Entry) -> tuple[Entry, str]:
    again = replace(
        new,
        first_seen=min(old.first_seen, new.first_seen),
        last_seen=max(old.last_seen, new.last_seen),
        seen_count=old.seen_count + 1,
        lapsed_waiver=old.lapsed_waiver,
        assignee=old.assignee,
    )
    if old.cleared_at:
        return replace(again, task_status=old.assignee and "open"), "reopened"
    again.severity = max(old.severity, new.severity, key=SEVERITIES.index)
    again.horizon, again.months = min(old.horizon, new.horizon), sorted({*old.months, *new.months})
    again.task_status = old.task_status
    again.notified_severity, again.notified_amount = old.notified_severity, old.notified_amount
    is_worse = again.severity != old.severity or again.amount > old.amount
    return again, "worsened" if is_worse else "seen"


def _was_looked_for(entry: Entry, sweep: Sweep) -> bool:
    """Whether its rule ran conclusively, over days that include those on which it was found."""
    results = [result for result in sweep.results if result.code == entry.rule]
    results = [result for result in results if result.instance == entry.instance] or results
    day, subject = sweep.scope.last_day, entry.subject or entry.ref
    is_covered = day >= entry.horizon and (not entry.months or f"{day:%Y-%m}" in entry.months)
    return is_covered and bool(results) and all(one.clears(subject) for one in results)
