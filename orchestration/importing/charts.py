"""The shipped charts of accounts, which are a dbt seed."""

import csv
from functools import cache
from typing import NamedTuple

from orchestration.dbt import project


class Standard(NamedTuple):
    regimes: str
    code: str
    name: str
    name_en: str
    type: str
    role: str
    statutory_code: str


@cache
def every_account() -> list[Standard]:
    with (project.FOLDER / "seeds" / "charts.csv").open(encoding="utf-8", newline="") as file:
        return [Standard(**row) for row in csv.DictReader(file)]


@cache
def chart(regime: str | None) -> list[Standard]:
    return [account for account in every_account() if regime in account.regimes.split()]


def is_in_chart(code: str, regime: str | None) -> bool:
    return code.startswith(_codes(regime))


def standard_of(code: str, regime: str | None) -> Standard | None:
    """The account of the chart that it is, or lies nearest under."""
    parents = (account for account in chart(regime) if code.startswith(account.code))
    return max(parents, key=lambda account: len(account.code), default=None)


@cache
def _codes(regime: str | None) -> tuple[str, ...]:
    return tuple(account.code for account in chart(regime))
