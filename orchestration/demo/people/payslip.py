"""One payslip under the law of 2026, in wage region II. Each item is rounded half up."""

from datetime import date
from typing import NamedTuple

from orchestration.demo.core.money import MILLION, percent, share
from orchestration.demo.core.timeline import JULY
from orchestration.demo.people.staff import Contract

_UNEMPLOYMENT_CEILING = 20 * 4_730_000
_OWN_DEDUCTION, _DEPENDANT_DEDUCTION = 15_500_000, 6_200_000
# Where each band starts, in millions, and how many points it adds to the rate.
_TAX_STEPS = ((0, 5), (10, 5), (30, 10), (60, 10), (100, 5))
_UNINSURED_FROM_UNPAID_DAYS = 14
_CASUAL_TAX_FROM = 5 * MILLION


class Earnings(NamedTuple):
    standard_days: int
    paid_days: int
    bonus: int = 0
    thirteenth: int = 0
    meal: int = 0
    overtime: int = 0  # within the legal limits, so exempt from tax


def payslip(contract: Contract, month: date, earned: Earnings, *, union: bool) -> dict[str, int]:
    fixed = (contract.base_wage, contract.allowance)
    gross = sum(share(part, earned.paid_days, earned.standard_days) for part in fixed)
    gross += earned.bonus + earned.thirteenth + earned.meal + earned.overtime

    unpaid_days = earned.standard_days - earned.paid_days
    insured = 0 if contract.casual or unpaid_days >= _UNINSURED_FROM_UNPAID_DAYS else sum(fixed)
    social = min(insured, 50_600_000 if month >= JULY else 46_800_000)
    unemployment = min(insured, _UNEMPLOYMENT_CEILING)
    withheld = {
        "employee_social": percent(social, 8),
        "employee_health": share(social, 15, 1000),
        "employee_unemployment": percent(unemployment, 1),
    }
    taxable = gross - exempt(month, earned.overtime, earned.meal)
    tax = _income_tax(contract, taxable, sum(withheld.values()))
    dues = share(social, 5, 1000) if union else 0
    return {
        "base_wage": contract.base_wage,
        "allowance": contract.allowance,
        **earned._asdict(),
        "gross": gross,
        **withheld,
        "pit": tax,
        "other_deductions": dues,
        "net": gross - sum(withheld.values()) - tax - dues,
        "employer_social": share(social, 175, 1000),
        "employer_health": percent(social, 3),
        "employer_unemployment": percent(unemployment, 1),
        "union_fee": percent(social, 2),
    }


def exempt(month: date, overtime: int, meal: int) -> int:
    return overtime + min(meal, 1_200_000 if month >= JULY else 730_000)


def _income_tax(contract: Contract, taxable: int, insurance: int) -> int:
    if contract.casual:
        return percent(taxable, 10) if taxable >= _CASUAL_TAX_FROM else 0
    assessable = taxable - insurance - _OWN_DEDUCTION - contract.dependants * _DEPENDANT_DEDUCTION
    hundredths = sum(max(assessable - start * MILLION, 0) * points for start, points in _TAX_STEPS)
    return share(hundredths, 1, 100)
