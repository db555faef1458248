"""Locking and reopening a period: a person's act, based on a close, which the lock signs."""

import hashlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace

import psycopg

from agents.text.messages import hinted, msg
from ledger_writer import LedgerService
from ledger_writer.periods import Periods
from orchestration.base.environment import home
from orchestration.base.errors import ReasonNeededError, RefusedError
from orchestration.base.progress import Progress, silent
from orchestration.close.carrying import carry_forward
from orchestration.close.lock_proofs import proof_of
from orchestration.close.register import findings
from orchestration.close.register.recording import found_by, has_verified_chain, record
from orchestration.close.year_end import objection_to_year
from orchestration.custody import signing
from orchestration.custody.seals import Seals, head_of
from orchestration.database import Database, Job
from orchestration.language import gettext as _
from orchestration.language import month
from orchestration.sweep import Scope, Sweep, sweep
from orchestration.sweep.carried import SEALED_AS
from orchestration.sweep.document import sign_off, sweep_document
from orchestration.sweep.results import Verdict
from orchestration.sweep.spans import MONTH, YEAR


def lock_period(
    database: Database, scope: Scope, actor: str, reason: str | None, progress: Progress = silent
) -> Sweep:
    """Closes the span's last month and locks all up to it, unless the book moves in between."""
    org, period = scope.company.org, scope.period
    assert period
    with database.connect(Job.READER) as db:
        Periods(db, org).check_lockable(period, scope.as_of.date())
    close = sweep(database, replace(scope, months=MONTH), progress=progress, whole=True)
    record(database, close)
    # A person's reason is the only way on from lost seals.
    if not has_verified_chain(close, apart_from="lock_unsealed"):
        raise RefusedError(
            hinted(
                msg("The hash chain of {org} does not verify, so no close can be signed.", org=org),
                command=msg("See `tieout audit --family hash_chain`."),
            )
        )
    for result in close.results:
        if {"not_reached", "not_begun"} & set(result.doubts):
            refusal = _("There is nothing in {period} to lock.", period=period)
            raise RefusedError(" ".join([refusal, *result.steps]))
    if not (reason and reason.strip()):
        of_the_year = objection_to_year(database, scope) if scope.months == YEAR else None
        if objections := [one for one in (objection_to(database, close), of_the_year) if one]:
            raise ReasonNeededError(" ".join(objections))
    digest = _keep(close)
    signed: dict[str, object] = {
        "period": period,
        "actor": actor,
        "verdict": close.verdict,
        "close": digest,
    }
    signed |= {"sign_off": sign_off(close), "proof": proof_of(database, close)}
    # It only saves later closes time, so its failure must not stop the lock.
    with suppress(psycopg.Error):
        if carried := carry_forward(database, close, progress):
            signed[SEALED_AS] = carried.keep(Seals(database, org))
    with sealing(database, org, "lock", seals_reopenings=True, **signed) as ledger:
        ledger.lock_period(
            org, period, actor=actor, reason=reason, at_event=close.event_no, close_digest=digest
        )
    return close


def reopen_period(database: Database, scope: Scope, actor: str, reason: str | None) -> None:
    org, period = scope.company.org, scope.period
    assert period
    with sealing(database, org, "reopen", period=period, actor=actor) as ledger:
        ledger.reopen_period(org, period, actor=actor, reason=reason)


@contextmanager
def sealing(database: Database, org: str, kind: str, **facts: object) -> Iterator[LedgerService]:
    """Commits one event and seals it, so that no sweep sees the first without the second."""
    seals = Seals(database, org)
    with ExitStack() as until_sealed:
        with database.transaction(Job.WRITER) as connection:
            yield LedgerService(connection)
            head = head_of(database.driver(connection), org)
            until_sealed.enter_context(seals.held())
        seals.extend(head, kind, **facts)


def objection_to(database: Database, close: Sweep) -> str | None:
    """Why the month cannot be locked without a reason."""
    period = close.scope.period
    assert period
    if close.scope.last_day >= close.scope.as_of.date():
        return _("{period} has not ended. To lock it now, give a reason.", period=period)
    if refs := _open_breaks(database, close):
        objection = _("{period} has open breaks: {refs}. Fix or waive them, or give a reason.")
        return objection.format(period=month(period), refs=_some(refs))
    if close.unverified or close.verdict is Verdict.INCONCLUSIVE:
        codes = [one.code for one in close.unverified or close.checks]
        objection = _("{period} is not fully verified: {codes}. Settle that, or give a reason.")
        return objection.format(period=month(period), codes=_some(codes))
    if unsupported := [one.account for one in close.accounts if one.status == "unsupported"]:
        objection = _("Nothing proves these accounts: {accounts}. Explain them, or give a reason.")
        return objection.format(accounts=_some(unsupported))
    return None


def _some(names: list[str]) -> str:
    distinct = list(dict.fromkeys(names))
    return ", ".join(distinct[:8]) + ", ..." * (len(distinct) > 8)


def _open_breaks(database: Database, close: Sweep) -> list[str]:
    with database.connect(Job.READER) as db:
        known = findings.standings(db, close.scope.company.org, close.scope.as_of.date())
    waived = {one.entry.fingerprint for one in known if one.status == "waived"}
    broken = [e for e in found_by(close).values() if e.severity != "warning"]
    causes = [
        e.cause for e in sorted(broken, key=lambda e: -e.amount) if e.fingerprint not in waived
    ]
    # Beyond the evidence kept there are breaks that nobody can have waived.
    return causes + [r.name for r in close.results if r.is_cut_short]


def _keep(close: Sweep) -> str:
    content = signing.canonical(sweep_document(close))
    digest = hashlib.sha256(content).hexdigest()
    (home("closes") / f"{digest}.json").write_bytes(content)
    return digest
