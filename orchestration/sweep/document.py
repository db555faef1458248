"""A sweep as the JSON object that `close` and `audit` print."""

from typing import Any

from orchestration.dbt.catalog import EXPLAINABLE, Definition
from orchestration.sweep.requests import Request, requests
from orchestration.sweep.results import CheckResult, Evidence, Family, Finding, Sweep
from orchestration.sweep.wording import why_moot


def sweep_document(sweep: Sweep) -> dict[str, Any]:
    scope = sweep.scope
    return {
        "org": scope.company.org,
        "period": scope.period,
        "as_of": scope.as_of.isoformat(timespec="seconds"),
        "currency": scope.company.base_currency,
        "verdict": sweep.verdict,
        "journal_ends": sweep.journal_ends,
        "families": [_family(family) for family in sweep.families],
        "unverified": list({result.code: None for result in sweep.unverified}),
        "checks": [_check(result) for result in sweep.checks],
        "findings": [_finding(finding) for finding in sweep.findings],
        **({"requests": [_request(one) for one in requests(sweep)]} if scope.period else {}),
    }


def definition_document(definition: Definition) -> dict[str, Any]:
    return {
        name: getattr(definition, name) for name in ("code", "family", "kind", "phase", "layer")
    }


def _request(request: Request) -> dict[str, Any]:
    names = ("report", "accounts", "amount", "checks", "title", "where")
    return {name: getattr(request, name) for name in names}


def _family(family: Family) -> dict[str, Any]:
    own = {"name": family.name, "status": family.status, "reason": family.reason}
    return own | ({"warnings": family.warnings} if family.warnings else {})


def _check(result: CheckResult) -> dict[str, Any]:
    explainable = result.definition.kind == EXPLAINABLE
    return {
        "code": result.code,
        "instance": result.instance,
        **definition_document(result.definition),
        "status": result.status,
        "value": result.value,
        **({"remainder": result.remainder} if explainable else {}),
        "examined": result.examined,
        "listed": result.listed,
        "reason": why_moot(result.moot) if result.moot else " ".join(result.steps) or None,
        "evidence": [_evidence(item, explainable) for item in result.evidence],
    }


def _evidence(item: Evidence, explainable: bool) -> dict[str, Any]:
    own = {"ref": item.ref, "difference": item.figure, "message": item.message}
    return own | item.details | own | ({"amount": item.figure} if explainable else {})


def _finding(finding: Finding) -> dict[str, Any]:
    item = finding.evidence
    own = {
        "rule": finding.rule,
        "family": finding.family,
        "severity": finding.severity,
        "ref": item.ref,
        "message": item.message,
    }
    return own | {name: v for name, v in item.details.items() if name != "difference"} | own
