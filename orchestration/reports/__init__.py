"""Reads the reports, which are dbt models like the checks, and words them in the chosen language."""

from orchestration.reports.balances import (
    AccountRow,
    TrialBalance,
    trial_balance,
    trial_balance_report,
)
from orchestration.reports.shapes import Column, Highlights, Month, Report, shown
from orchestration.sweep import Snapshot

__all__ = [
    "NAMES",
    "AccountRow",
    "Column",
    "Highlights",
    "Month",
    "Report",
    "TrialBalance",
    "highlights",
    "report",
    "shown",
    "trial_balance",
]

_REPORTS = {"trial-balance": trial_balance_report}
NAMES = tuple(_REPORTS)


def report(snapshot: Snapshot, name: str, account: str | None = None) -> Report:
    return _REPORTS[name](snapshot)


def highlights(snapshot: Snapshot) -> Highlights:
    return Highlights(None, None, None, None, [], {})
