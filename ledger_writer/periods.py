"""Fiscal periods: calendar months, open from their first entry until a person locks them."""

import re
from datetime import date, timedelta, timezone
from typing import Any

from psycopg import Connection

from ledger_writer.chain import Chain
from ledger_writer.errors import PeriodClosedError, PeriodError
from ledger_writer.messages import msg

_PERIOD = re.compile(r"(19|20|21)[0-9]{2}-(0[1-9]|1[0-2])")
_EARLIEST_ZONE = timezone(timedelta(hours=14))  # the writer does not know the company's own


def period_of(day: date) -> str:
    return f"{day.year}-{day.month:02}"


def check_period(period: object) -> None:
    if not isinstance(period, str) or not _PERIOD.fullmatch(period):
        raise PeriodError(
            msg("{period!r} is not a period. Write it as YYYY-MM, such as 2026-07.", period=period)
        )


class Periods:
    def __init__(self, db: Connection[Any], org: str, status: dict[str, str] | None = None) -> None:
        """`status` is each period's, if the caller has read it."""
        if status is None:
            query = "select period, status from ledger.fiscal_periods where org = %s"
            status = dict(db.execute(query, [org]).fetchall())
        self.status = status
        self.last_locked = max((p for p, s in self.status.items() if s == "closed"), default="")

    def is_open(self, period: str) -> bool:
        """A lock covers every earlier month, since those make its opening balances."""
        return period > self.last_locked

    def check_open(self, what: str, day: date) -> None:
        """Invariant 9: the date falls inside an open period."""
        period = period_of(day)
        if not self.is_open(period):
            why = msg("lies before locked {last_locked}", last_locked=self.last_locked)
            why = msg("is locked") if self.status.get(period) == "closed" else why
            raise PeriodClosedError(
                msg(
                    "{what} is dated {day}, and {period} {why}.",
                    what=what,
                    day=day,
                    period=period,
                    why=why,
                )
            )

    def check_lockable(self, period: str, today: date) -> None:
        if self.status.get(period) == "closed":
            raise PeriodError(msg("{period} is locked already.", period=period))
        if not self.is_open(period):
            raise PeriodError(
                msg(
                    "{period} is locked already, by the lock of {locked}.",
                    period=period,
                    locked=self.last_locked,
                )
            )
        if period > period_of(today):
            raise PeriodError(
                msg(
                    "{period} has not begun, so it cannot be locked. Check the year.", period=period
                )
            )

    def check_reopenable(self, period: str) -> None:
        if self.is_open(period):
            raise PeriodError(msg("{period} is open already.", period=period))
        locks = (one for one, status in self.status.items() if status == "closed" and one > period)
        if later := ", ".join(sorted(locks, reverse=True)):
            raise PeriodError(
                msg(
                    "A later lock covers {period}. Reopen these first, in this order: {later}.",
                    period=period,
                    later=later,
                )
            )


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
    if status == "open":
        periods.check_reopenable(period)
    else:
        periods.check_lockable(period, chain.now.astimezone(_EARLIEST_ZONE).date())
    event_type = "period_reopened" if status == "open" else "period_locked"
    chain.add_event(event_type, period, actor, digest=digest, reason=reason)
    chain.write_events()
    chain.db.execute(
        "insert into ledger.fiscal_periods (org, period, status) values (%s, %s, %s) "
        "on conflict (org, period) do update set status = excluded.status",
        [chain.org, period, status],
    )
