"""The trial balance."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from psycopg import sql

from orchestration.language import gettext as _
from orchestration.reports.shapes import Column, Report, Row
from orchestration.sweep import Snapshot


class AccountRow(NamedTuple):
    account: str
    name: str | None
    opening: Decimal
    debit: Decimal
    credit: Decimal
    closing: Decimal


@dataclass(frozen=True)
class TrialBalance:
    entries: int
    accounts: list[AccountRow]


def trial_balance(snapshot: Snapshot) -> TrialBalance:
    query = sql.SQL(
        "select entries, account, name, opening, debit, credit, closing from {} "
        'order by account collate "C"'
    ).format(snapshot.view("trial_balance"))
    with snapshot.connect() as db:
        rows = db.execute(query).fetchall()
    return TrialBalance(rows[0][0] if rows else 0, [AccountRow(*row[1:]) for row in rows])


def trial_balance_report(snapshot: Snapshot) -> Report:
    columns = [
        Column("account", _("Account")),
        Column("name", _("Account name")),
        Column("opening", _("Opening balance"), True),
        Column("debit", _("Debit"), True),
        Column("credit", _("Credit"), True),
        Column("closing", _("Closing balance"), True),
    ]
    rows: list[Row] = [row._asdict() for row in trial_balance(snapshot).accounts]
    return Report("trial-balance", _("Trial balance"), columns, rows)
