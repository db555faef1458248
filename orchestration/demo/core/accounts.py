"""The chart of accounts, by the names that company.yml gives, and the rails."""

from typing import NamedTuple

from orchestration.demo.core.facts import FACTS


class Account(NamedTuple):
    code: str
    name: str
    type: str
    role: str | None = None


class Rail(NamedTuple):
    name: str
    kind: str
    currency: str
    account: str


_BY_NAME = {name: Account(*columns) for name, columns in FACTS["chart"].items()}
CHART = list(_BY_NAME.values())

CASH_BOX = Rail("QUY", "cash", "VND", _BY_NAME["CASH_BOX_ACCOUNT"].code)
MAIN_BANK = Rail("NHA-VND", "bank", "VND", _BY_NAME["MAIN_BANK_ACCOUNT"].code)
SECOND_BANK = Rail("NHB-VND", "bank", "VND", _BY_NAME["SECOND_BANK_ACCOUNT"].code)
USD_BANK = Rail("NHA-USD", "bank", "USD", _BY_NAME["USD_BANK_ACCOUNT"].code)
RAILS = (MAIN_BANK, SECOND_BANK, USD_BANK, CASH_BOX)


def __getattr__(name: str) -> str:
    """An account's code, so that `accounts.PAYABLES` is "3311"."""
    if name not in _BY_NAME:
        raise AttributeError(name)
    return _BY_NAME[name].code
