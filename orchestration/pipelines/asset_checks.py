"""What each of dbt's tests of the book says, read from the sweep of the views that it tests."""

from collections.abc import Callable

import dagster as dg

from orchestration.sweep import Sweep
from orchestration.sweep.results import Status

Failure = dg.AssetCheckSeverity | None


def _must_be_zero(sweep: Sweep, model: str) -> Failure:
    instances = [result for result in sweep.results if result.definition.model == model]
    if not instances or any(result.is_break for result in instances):
        return dg.AssetCheckSeverity.ERROR
    is_doubtful = any(one.status in (Status.BREAK, Status.INCONCLUSIVE) for one in instances)
    return dg.AssetCheckSeverity.WARN if is_doubtful else None


def _scope_is_not_empty(sweep: Sweep, _model: str) -> Failure:
    return None if sweep.has_entries else dg.AssetCheckSeverity.ERROR


TESTS: dict[str, Callable[[Sweep, str], Failure]] = {
    "must_be_zero": _must_be_zero,
    "scope_is_not_empty": _scope_is_not_empty,
}
