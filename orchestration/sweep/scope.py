"""What a sweep is about: a company, perhaps a period, and a moment."""

import calendar
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from ledger_writer.periods import check_period
from orchestration.custody.seals import Seals
from orchestration.database import Database, Job
from orchestration.database.companies import Profile, load_profile
from orchestration.dbt import project
from orchestration.sweep.spans import MONTH, months_after, read_span, span_holding

# Checks join whole tables. On a poor estimate, a nested loop can take hours, and so can a merge
# that sorts by only the first of its keys.
_PLANNER = {
    "enable_nestloop": "off",
    "enable_mergejoin": "off",
    "jit": "off",
    "max_parallel_workers_per_gather": "0",
    "work_mem": "64MB",
    "temp_buffers": "256MB",
    "statement_timeout": "10min",
}


@dataclass(frozen=True)
class Scope:
    company: Profile
    period: str | None
    as_of: datetime
    bands: Mapping[str, str] = field(default_factory=dict)  # this run's own, by pair of documents
    seal: str = ""
    months: int = MONTH  # how many a report spans, of which `period` is the last
    lists_all: bool = False  # of each check's breaks and doubts, and not only the largest

    def spanning(self, span: str) -> "Scope":
        """For a report on a month, a quarter or a year. Checks look at the last month alone."""
        period, months = read_span(span, self.company.first_month)
        return replace(self, period=period, months=months)

    @property
    def span(self) -> str | None:
        """2026-07, 2026-Q3 or 2026."""
        return self.period and span_holding(self.period, self.months, self.company.first_month)

    @property
    def first_day(self) -> date:
        last_month = self.period or f"{self.as_of:%Y-%m}"
        return date.fromisoformat(f"{months_after(last_month, 1 - self.months)}-01")

    @property
    def last_day(self) -> date:
        if self.period is None:
            return self.as_of.date()
        year, month = map(int, self.period.split("-"))
        return date(year, month, calendar.monthrange(year, month)[1])

    @property
    def settings(self) -> dict[str, str]:
        """The session settings that the views read."""
        return {
            **_PLANNER,
            "search_path": project.schema(),
            "tieout.org": self.company.org,
            "tieout.period": self.period or "",
            "tieout.months": str(self.months),
            "tieout.as_of": self.as_of.isoformat(timespec="seconds"),
            "tieout.bands": json.dumps(dict(self.bands)),
            "tieout.seal": self.seal,
            "tieout.lists_all": json.dumps(self.lists_all),
        }


def scope_of(
    database: Database,
    org: str | None,
    period: str | None = None,
    as_of: datetime | None = None,
    bands: Mapping[str, str] | None = None,
) -> Scope:
    """A time with no zone is taken to be in the company's own."""
    if period is not None:
        check_period(period)
    with database.connect(Job.READER) as db:
        company = load_profile(db, org)
    moment = as_of or datetime.now(company.zone)
    moment = moment.replace(tzinfo=moment.tzinfo or company.zone).astimezone(company.zone)
    return Scope(company, period, moment, bands or {}, Seals(database, company.org).for_checking())
