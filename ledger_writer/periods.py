"""Fiscal periods: calendar months, open from their first entry until a person locks them."""

import re
from datetime import date
from typing import Any

from psycopg import Connection

from ledger_writer.chain import Chain
from ledger_writer.errors import PeriodClosedError, PeriodError

_PERIOD = re.compile(r"(19|20|21)[0-9]{2}-(0[1-9]|1[0-2])")


def period_of(day: date) -> str:
    return f"{day.year}-{day.month:02}"


def check_period(period: object) -> None:
    if not isinstance(period, str) or not _PERIOD.fullmatch(period):
        raise PeriodError(f"{period!r} is not a period. Write it as YYYY-MM, such as 2026-07.")


class Periods:
    def __init__(self, db: Connection[Any], org: str, status: dict[str, str] | None = None) -> None:
        """`status` is each period's, if the caller has read it."""
        if status is None:
            query = "select period, status from ledger.fiscal_periods where org = %s"
            status = dict(db.execute(query, [org]).fetchall())
        self.status = status
        self.last_locked = max((p for p, s in self.status.items() if s == "closed"), default="")

    def is_open(self, period: str) -> bool:
        """A new month cannot open behind a lock: it would change the locked month's openings."""
        if period in self.status:
            return self.status[period] == "open"
        return period > self.last_locked

    def check_open(self, what: str, day: date) -> None:
        """Invariant 9: the date falls inside an open period."""
        period = period_of(day)
        if not self.is_open(period):
            why = "is locked" if period in self.status else f"lies before locked {self.last_locked}"
            raise PeriodClosedError(f"{what} is dated {day}, and {period} {why}.")


def open_periods(chain: Chain, periods: set[str]) -> None:
    if periods:
        rows = [(chain.org, period, "open") for period in sorted(periods)]
        chain.copy("fiscal_periods", ("org", "period", "status"), rows)


def set_status(
    chain: Chain,
    period: str,
    status: str,
    actor: str,
    reason: str | None,
    digest: str | None = None,
) -> None:
    periods = Periods(chain.db, chain.org)
    if periods.is_open(period) == (status == "open"):
        raise PeriodError(f"{period} is {'open' if status == 'open' else 'locked'} already.")
    event_type = "period_reopened" if status == "open" else "period_locked"
    chain.add_event(event_type, period, actor, digest=digest, reason=reason)
    chain.write_events()
    chain.db.execute(
        "insert into ledger.fiscal_periods (org, period, status) values (%s, %s, %s) "
        "on conflict (org, period) do update set status = excluded.status",
        [chain.org, period, status],
    )
