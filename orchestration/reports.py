"""Reads the reports, which are dbt models like the checks."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from psycopg import sql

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
