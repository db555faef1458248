"""Reads the models of accounts and movements, on a worker's connection."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any

from ledger_writer.money import rounded
from orchestration.base.grouping import grouped
from orchestration.dbt import catalog
from orchestration.sweep import wording
from orchestration.sweep.accounts import (
    Account,
    Attachment,
    Driver,
    Grade,
    Item,
    Movement,
    Named,
    PartyChange,
    Signature,
    Support,
)
from orchestration.sweep.results import CheckResult
from orchestration.sweep.worker import Worker

Row = dict[str, Any]
_AS_THEY_ARE = ("account", "name", "role", "balance", "difference", "status", "reason", "digest")


def read_accounts(worker: Worker, results: Sequence[CheckResult]) -> list[Account]:
    worker.shelf.given[catalog.RESULTS] = [(one.code, *one.row) for one in results if one.row]
    statuses = worker.rows(catalog.STATUS, 'order by account collate "C"')
    # Planning these takes longer than running them, so each is asked only if it has rows.
    evidence, items = {}, {}
    if any(row["status"] in ("breaks", "unsupported") for row in statuses):
        evidence = grouped(worker.rows(catalog.EVIDENCE, "order by position"), _account_of)
    if evidence or any(row["schedule_day"] for row in statuses):
        items = grouped(worker.rows(catalog.DRAFT, "order by position"), _account_of)
    by_part = {(one.code, one.row.is_fed, one.instance): one for one in results if one.row}
    company = worker.snapshot.scope.company

    def named(row: Row) -> Named:
        if row["code"]:
            item = by_part[row["code"], row["is_fed"], row["instance"]].evidence[row["nth"] - 1]
            return Named(item.ref, row["difference"], item.message, item.entry, row["code"])
        base = company.base_currency
        said = wording.sentence(catalog.accounts(), row["cause"], row, base, base)
        return Named(row["ref"], row["difference"], said, row["entry"], None)

    def account(row: Row) -> Account:
        own = evidence.get(row["account"], [])
        listed = [_item(one, company.minor_units) for one in items.get(row["account"], [])]
        return Account(
            **{name: row[name] for name in _AS_THEY_ARE},
            grade=Grade(row["grade"]),
            support=[
                Support(**one | {"amount": rounded(one["amount"], company.minor_units) + 0})
                for one in row["support"]
            ],
            evidence=list(map(named, own)),
            listed=max([len(own), *(one["listed"] or 0 for one in own)]),
            schedule=[one for one in listed if one.is_scheduled],
            draft=[one for one in listed if not one.is_scheduled],
            files=[Attachment(**one) for one in row["files"]],
            signatures=[
                Signature(**one | {"at": datetime.fromisoformat(one["at"])})
                for one in row["signatures"]
            ],
            lapsed=row["lapsed"],
        )

    return list(map(account, statuses))


def read_movements(worker: Worker) -> list[Movement]:
    def movement(row: Row) -> Movement:
        drivers = [Driver(**one) for one in row["drivers"]]
        parties = [PartyChange(**one) for one in row["parties"]]
        return Movement(**row | {"drivers": drivers, "parties": parties})

    order = "order by abs(amount - usual) desc, account"
    return list(map(movement, worker.rows(catalog.MOVEMENTS, order)))


def _account_of(row: Row) -> str:
    return str(row["account"])


def _item(row: Row, places: int) -> Item:
    amount: Decimal = rounded(row["amount"], places) + 0
    return Item(**{name: row[name] for name in Item._fields} | {"amount": amount})
