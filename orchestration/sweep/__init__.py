"""Queries the deployed checks in one snapshot, and returns what they say."""

from orchestration.sweep.results import CheckResult, Evidence, Family, Finding, Sweep
from orchestration.sweep.run import evaluate, sweep
from orchestration.sweep.scope import Scope, scope_of
from orchestration.sweep.snapshot import Snapshot, build_graph, open_snapshot

__all__ = [
    "CheckResult",
    "Evidence",
    "Family",
    "Finding",
    "Scope",
    "Snapshot",
    "Sweep",
    "build_graph",
    "evaluate",
    "open_snapshot",
    "scope_of",
    "sweep",
]
