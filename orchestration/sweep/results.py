"""What a sweep found, and the verdict that follows from it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import Any, NamedTuple

from orchestration.base.grouping import grouped
from orchestration.custody.seals import Head
from orchestration.dbt.catalog import EXPLAINABLE, Definition
from orchestration.language import gettext as _
from orchestration.language import speaking
from orchestration.sweep.accounts import Account, Movement
from orchestration.sweep.repeats import Repeats
from orchestration.sweep.scope import Scope

MOST_EVIDENCE = 200  # as many as a result view keeps


class Status(StrEnum):
    PASS = "pass"
    BREAK = "break"
    REPORTED = "reported"
    NOT_APPLICABLE = "not_applicable"
    INCONCLUSIVE = "inconclusive"
    SKIPPED = "skipped"


_WORST_FIRST = (Status.BREAK, Status.INCONCLUSIVE, *Status)


def worst_of(statuses: Iterable[Status]) -> Status:
    return min(statuses, key=_WORST_FIRST.index)


class Verdict(StrEnum):
    CLEAN = "clean"
    BREAKS = "breaks"
    INCOMPLETE = "incomplete"
    INCONCLUSIVE = "inconclusive"


@dataclass(frozen=True)
class Evidence:
    """One record. `figure` is in `currency`, or is a count; `at_stake` is in the base currency."""

    ref: str
    cause: str
    message: str
    figure: Decimal
    at_stake: Decimal
    currency: str
    entry: str | None
    details: dict[str, object]
    subject: str | None = None  # what its check judges apart from the rest, such as a bank account


class ResultRow(NamedTuple):
    """A result as its view gave it, which the accounts' SQL is handed and need not work out."""

    is_fed: bool
    instance: str | None
    missing: list[str]
    examined: int
    listed: int
    evidence: str
    doubts: str


@dataclass(frozen=True)
class CheckResult:
    """One check, one instance of a check that expands, or one audit rule."""

    definition: Definition
    instance: str | None
    status: Status
    value: Decimal = Decimal(0)
    remainder: Decimal = Decimal(0)
    at_stake: Decimal = Decimal(0)
    examined: int = 0
    listed: int = 0
    applies: bool = True
    evidence: list[Evidence] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    is_warning: bool = False
    doubts: list[str] = field(default_factory=list)  # the causes behind `steps`
    doubted: list[str] = field(default_factory=list)  # and their records
    has_failed: bool = False  # its query raised an error
    agreed: list[str] = field(default_factory=list)  # subjects of open findings that now agree
    moot: str | None = None  # why it does not apply, though it lacks its tables
    row: ResultRow | None = field(default=None, repr=False, compare=False)

    @property
    def code(self) -> str:
        return self.definition.code

    @property
    def name(self) -> str:
        return f"{self.code}::{self.instance}" if self.instance else self.code

    @property
    def is_break(self) -> bool:
        return self.status is Status.BREAK and not self.is_warning

    @property
    def is_cut_short(self) -> bool:
        """Whether it has breaks beyond the evidence that is kept."""
        return self.is_break and self.listed > len(self.evidence)

    @property
    def outcome(self) -> Status:
        """Its status, except that a balance reported with a remainder is not verified."""
        return Status.INCONCLUSIVE if self.status is Status.REPORTED and self.steps else self.status

    @property
    def is_unverified(self) -> bool:
        return self.outcome is Status.INCONCLUSIVE

    def clears(self, subject: str) -> bool:
        """Whether a record that it does not name is known to be sound."""
        if subject in self.agreed and not self.missing:
            return True
        ran = self.status in (Status.PASS, Status.BREAK, Status.NOT_APPLICABLE)
        return ran and self.applies and not self.steps and self.listed == len(self.evidence)

    def counting(self, spared: int) -> "CheckResult":
        """With the records that passed before, and were not examined again."""
        if not spared or self.has_failed:
            return self
        sound = Status.REPORTED if self.definition.kind == EXPLAINABLE else Status.PASS
        examined = self.examined + spared
        return replace(
            self,
            examined=examined,
            status=sound if self.status is Status.NOT_APPLICABLE else self.status,
            row=self.row and self.row._replace(examined=examined),
        )

    def severity_of(self, item: Evidence) -> str:
        return str(item.details.get("severity") or self.definition.severity or "error")


@dataclass(frozen=True)
class Finding:
    rule: str
    family: str
    severity: str
    evidence: Evidence


@dataclass(frozen=True)
class Family:
    name: str
    status: Status
    reason: str | None
    warnings: int = 0


@dataclass(frozen=True)
class Sweep:
    scope: Scope
    head: Head
    has_entries: bool
    results: list[CheckResult]
    language: str | None = None  # of its sentences
    journal_ends: date | None = None
    inputs: frozenset[str] = frozenset()
    money: Mapping[str, Mapping[str, Decimal]] = field(default_factory=dict)  # by use and account
    is_close: bool = False  # it ran everything for a month, and so has the next two
    accounts: list[Account] = field(default_factory=list)
    movements: list[Movement] = field(default_factory=list)
    verified: dict[str, Any] | None = field(default=None, repr=False, compare=False)  # to be sealed
    repeats: Repeats | None = field(default=None, repr=False, compare=False)  # to be kept

    @property
    def event_no(self) -> int:
        return self.head.event_no

    @property
    def checks(self) -> list[CheckResult]:
        return [result for result in self.results if not result.definition.is_rule]

    @property
    def tally(self) -> Counter[Status]:
        """A check that expands counts once, by its worst instance."""
        checks = grouped(self.checks, lambda result: result.code).values()
        return Counter(worst_of(one.outcome for one in instances) for instances in checks)

    @property
    def findings(self) -> list[Finding]:
        found = [
            Finding(result.code, result.definition.family, result.severity_of(item), item)
            for result in self.results
            if result.definition.is_rule
            for item in result.evidence
        ]
        return sorted(found, key=lambda finding: -finding.evidence.at_stake)

    @property
    def unverified(self) -> list[CheckResult]:
        return [result for result in self.results if result.is_unverified]

    @property
    def unproved(self) -> list[Account]:
        return [one for one in self.accounts if not one.is_proved]

    @property
    def families(self) -> list[Family]:
        members = grouped(self.results, lambda result: result.definition.audit_family)
        with speaking(self.language):
            return [_family(name, results) for name, results in members.items()]

    @property
    def verdict(self) -> Verdict:
        if any(result.is_break for result in self.results):
            return Verdict.BREAKS
        # Knowing where the journal ends verifies nothing in it.
        verified = any(
            one.examined and not one.is_unverified
            for one in self.results
            if one.definition.family != "coverage"
        )
        # A sound chain says nothing of the books when all of their checks were skipped.
        busy = {one.status for one in self.checks} - {Status.NOT_APPLICABLE}
        if not (verified and self.has_entries) or busy == {Status.SKIPPED}:
            return Verdict.INCONCLUSIVE
        return Verdict.INCOMPLETE if self.unverified or self.unproved else Verdict.CLEAN


def _family(name: str, results: list[CheckResult]) -> Family:
    status, reason = _standing(results)
    warnings = sum(
        result.listed - sum(result.severity_of(item) != "warning" for item in result.evidence)
        for result in results
        if result.status is Status.BREAK
        and any(result.severity_of(item) == "warning" for item in result.evidence)
    )
    counted = _("{count} warning(s).", count=warnings) if warnings else None
    return Family(name, status, " ".join(filter(None, (reason, counted))) or None, warnings)


def _standing(results: list[CheckResult]) -> tuple[Status, str | None]:
    if broken := {result.code: None for result in results if result.is_break}:
        return Status.BREAK, _("Broken: {codes}.", codes=", ".join(broken))
    if unverified := [result for result in results if result.is_unverified]:
        codes = ", ".join({result.code: None for result in unverified})
        shared = [s for s in unverified[0].steps if all(s in r.steps for r in unverified)]
        reason = _("Not verified: {codes}.", codes=codes)
        return Status.INCONCLUSIVE, " ".join([reason, *shared])
    if all(result.status is Status.SKIPPED for result in results):
        return Status.SKIPPED, _("The book declares it out of scope.")
    if not any(result.examined for result in results):
        return Status.NOT_APPLICABLE, _("The book holds nothing for it to read.")
    return Status.PASS, None
