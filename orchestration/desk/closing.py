"""The close board, and what can be done from it."""

import shutil
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from ledger_writer import LedgerError, PeriodError
from ledger_writer.periods import Periods, check_period
from orchestration import language
from orchestration.base.errors import RefusedError
from orchestration.base.grouping import grouped
from orchestration.close import bank_matching
from orchestration.close.closing import recorded_sweep
from orchestration.close.locking import lock_period, reopen_period
from orchestration.close.register import actions, findings
from orchestration.custody import signing
from orchestration.custody.seals import head_of
from orchestration.database import Job, wordings
from orchestration.desk.entries import entries_named, reversed_among, source_rows
from orchestration.desk.once import OnceRoute
from orchestration.desk.visit import Accountant, Clerk, Controller, Viewer, Visit
from orchestration.importing import Outcome
from orchestration.sweep import Scope, Sweep, scope_of
from orchestration.sweep.requests import requests
from orchestration.sweep.work import fix_list, journal_reach, warnings

router = APIRouter(route_class=OnceRoute)

Text = Annotated[str, Form()]
_MOST_KEPT = 50


@dataclass(frozen=True)
class _Close:
    sweep: Sweep
    imported: Outcome | None
    warned: list[str]


# The last close of each company, month and language. Looking at the board runs nothing.
_closes: dict[tuple[str, str, str | None], _Close] = {}


def last_month(visit: Visit) -> str:
    """The latest month with an entry that has ended."""
    today = visit.company.today if visit.company else date.today()  # noqa: DTZ011
    ended = f"{today.replace(day=1) - timedelta(1):%Y-%m}"
    with visit.database.connect(Job.READER) as db:
        return max((one for one in Periods(db, visit.org).status if one <= ended), default=ended)


def run_close(visit: Visit, period: str, imported: Outcome | None = None) -> None:
    warned: list[str] = []
    sweep = recorded_sweep(visit.database, _scope(visit, period), warn=warned.append)
    if len(_closes) >= _MOST_KEPT:
        _closes.clear()
    _closes[visit.org, period, language.chosen()] = _Close(sweep, imported, warned)


def to_the_board(visit: Visit, period: str, imported: Outcome | None = None) -> Response:
    """A close that is refused now must not say that what was just done was not."""
    with suppress(RefusedError, LedgerError):
        run_close(visit, period, imported)
    return visit.go("/board", period=period)


def _scope(visit: Visit, period: str) -> Scope:
    return scope_of(visit.database, visit.org, period)


@router.get("/board")
def board(visit: Viewer, period: str = "") -> Response:
    period = period or last_month(visit)
    close = _closes.get((visit.org, period, language.chosen()))
    with visit.database.connect(Job.READER) as db:
        periods = Periods(db, visit.org)
        locks = {"is_locked": not periods.is_open(period), "has_locks": bool(periods.last_locked)}
        if close is None or visit.company is None:
            return visit.page("board", period=period, **locks)
        register = findings.standings(db, visit.org, visit.company.today)
        is_stale = head_of(db, visit.org) != close.sweep.head
    return visit.page(
        "board",
        period=period,
        **locks,
        is_stale=is_stale,
        close=close,
        public_key=signing.public_key(),
        families=grouped(close.sweep.results, lambda result: result.definition.family),
        reach=journal_reach(close.sweep),
        work=fix_list(close.sweep),
        requests=requests(close.sweep),
        warnings=warnings(close.sweep),
        register=[one for one in register if one.status != "cleared"],
    )


@router.post("/close")
def close_month(visit: Viewer, period: Text) -> Response:
    run_close(visit, period)
    return visit.go("/board", period=period)


@router.post("/assign")
def assign(visit: Accountant, period: Text, cause: Text, assignee: Text) -> Response:
    actions.assign(visit.database, visit.org, cause, visit.person.name, assignee)
    return visit.go("/board", period=period)


@router.post("/resolve")
def resolve(visit: Clerk, period: Text, cause: Text) -> Response:
    actions.resolve(visit.database, visit.org, cause, visit.person.name)
    return visit.go("/board", period=period)


@router.post("/waive")
def waive(
    visit: Controller, period: Text, cause: Text, reason: Text, until: Annotated[date, Form()]
) -> Response:
    today = _scope(visit, period).as_of.date()
    actions.waive(visit.database, visit.org, cause, visit.person.name, reason, until, today)
    return to_the_board(visit, period)


@router.post("/month")
def choose_month(
    visit: Controller, period: Text, act: Annotated[Literal["lock", "reopen"], Form()]
) -> Response:
    return visit.go(f"/{act}", period=period)


@router.get("/lock")
def lock_page(visit: Controller, period: str) -> Response:
    return _asking(visit, "lock", period)


@router.get("/reopen")
def reopen_page(visit: Controller, period: str) -> Response:
    return _asking(visit, "reopen", period)


def _asking(visit: Visit, act: str, period: str, refusal: str = "", reason: str = "") -> Response:
    check_period(period)
    close = _closes.get((visit.org, period, language.chosen()))
    with visit.database.connect(Job.READER) as db:
        periods = Periods(db, visit.org)
        is_current = close and head_of(db, visit.org) == close.sweep.head
    return visit.page(
        "month",
        400 if refusal else 200,
        act=act,
        period=period,
        this_month=f"{_scope(visit, period).company.today:%Y-%m}",
        is_locked=not periods.is_open(period),
        last_locked=periods.last_locked,
        others=sorted(one for one in periods.status if one < period and periods.is_open(one)),
        verdict=close.sweep.verdict if close and is_current else None,
        refusal=refusal,
        reason=reason,
    )


@router.post("/lock")
def lock(visit: Controller, period: Text, reason: Text = "") -> Response:
    return _act(visit, "lock", period, reason)


@router.post("/reopen")
def reopen(visit: Controller, period: Text, reason: Text = "") -> Response:
    return _act(visit, "reopen", period, reason)


def _act(visit: Visit, act: str, period: str, reason: str) -> Response:
    scope, do = _scope(visit, period), lock_period if act == "lock" else reopen_period
    try:
        do(visit.database, scope, visit.person.name, reason or None)
    except (RefusedError, PeriodError) as error:
        return _asking(visit, act, period, str(error), reason)
    return to_the_board(visit, period)


@router.post("/pack")
def pack(visit: Accountant, period: Text) -> Response:
    from orchestration.close.pack import close_and_pack

    with tempfile.TemporaryDirectory() as scratch:
        close_and_pack(visit.database, _scope(visit, period), folder := Path(scratch, "pack"))
        archive = Path(shutil.make_archive(str(folder), "zip", folder)).read_bytes()
    name = {"Content-Disposition": f'attachment; filename="close-{period}.zip"'}
    return Response(archive, headers=name, media_type="application/zip")


@router.get("/entry")
def entry_page(visit: Viewer, ref: str) -> Response:
    with visit.database.connect(Job.READER) as db:
        entries = entries_named(db, visit.org, ref)
        undone = reversed_among(db, visit.org, entries)
        memos = wordings.recalled(db, visit.org, (entry.head.memo for entry in entries))
    shown = [(entry, source_rows(entry)) for entry in entries]
    return visit.page("entry", ref=ref, entries=shown, undone=undone, memos=memos)


@router.get("/bank")
def bank_page(visit: Viewer, period: str = "") -> Response:
    period = period or last_month(visit)
    matching = bank_matching.matching_of(visit.database, _scope(visit, period))
    return visit.page("bank", period=period, matching=matching)


@router.post("/bank/match")
def match(visit: Accountant, period: Text, item: Annotated[list[str], Form()]) -> Response:
    bank_matching.save_match(visit.database, _scope(visit, period), item, visit.person.name)
    return visit.go("/bank", period=period)


@router.post("/bank/unmatch")
def unmatch(visit: Accountant, period: Text, name: Text) -> Response:
    bank_matching.remove_match(visit.database, visit.org, name, visit.person.name)
    return visit.go("/bank", period=period)
