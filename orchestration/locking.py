"""Locking and reopening a period: a person's act, based on a close, which the lock signs."""

import hashlib

from ledger_writer import LedgerService
from orchestration import signing
from orchestration.database import Database, Job
from orchestration.environment import home
from orchestration.errors import RefusedError
from orchestration.progress import Progress, silent
from orchestration.register import findings
from orchestration.register.recording import found_by, has_verified_chain, record
from orchestration.seals import Seals, head_of
from orchestration.sweep import Scope, Sweep, sweep
from orchestration.sweep.document import sweep_document


def lock_period(
    database: Database, scope: Scope, actor: str, reason: str | None, progress: Progress = silent
) -> Sweep:
    """Closes the period and locks it, unless the book moves in between."""
    org, period = scope.company.org, scope.period
    assert period
    close = sweep(database, scope, progress=progress)
    record(database, close)
    if not has_verified_chain(close):
        raise RefusedError(
            f"The hash chain of {org} does not verify, so no close can be signed. "
            "See `tieout audit --family hash_chain`."
        )
    if (refs := _open_breaks(database, close)) and not (reason and reason.strip()):
        raise RefusedError(
            f"{period} has open breaks: {', '.join(refs[:8])}{', ...' * (len(refs) > 8)}. "
            "Fix or waive them, or lock over them with --reason."
        )
    digest = _keep(close)
    with database.transaction(Job.WRITER) as connection:
        LedgerService(connection).lock_period(
            org, period, actor=actor, reason=reason, at_event=close.event_no, close_digest=digest
        )
        head = head_of(database.driver(connection), org)
    signed = {"period": period, "actor": actor, "verdict": close.verdict, "close": digest}
    Seals(database, org).extend(head, "lock", **signed)
    return close


def reopen_period(database: Database, scope: Scope, actor: str, reason: str | None) -> None:
    assert scope.period
    with database.transaction(Job.WRITER) as connection:
        LedgerService(connection).reopen_period(
            scope.company.org, scope.period, actor=actor, reason=reason
        )


def _open_breaks(database: Database, close: Sweep) -> list[str]:
    with database.connect(Job.READER) as db:
        known = findings.standings(db, close.scope.company.org, close.scope.as_of.date())
    waived = {one.entry.fingerprint for one in known if one.status == "waived"}
    broken = [e for e in found_by(close).values() if e.severity != "warning"]
    causes = [
        e.cause for e in sorted(broken, key=lambda e: -e.amount) if e.fingerprint not in waived
    ]
    # Beyond the evidence kept there are breaks that nobody can have waived.
    causes += [r.name for r in close.results if r.is_break and r.listed > len(r.evidence)]
    return list(dict.fromkeys(causes))


def _keep(close: Sweep) -> str:
    content = signing.canonical(sweep_document(close))
    digest = hashlib.sha256(content).hexdigest()
    (home("closes") / f"{digest}.json").write_bytes(content)
    return digest
