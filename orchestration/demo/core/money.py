"""Amounts are whole minor units, dong or US cents, until they are written into a row."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from orchestration.demo.core.timeline import APRIL

MILLION = 1_000_000


def percent(amount: int, rate: int) -> int:
    """Rounded half up, as invoices are."""
    return (amount * rate + 50) // 100


def share(amount: int, part: int, whole: int) -> int:
    """Rounded half up."""
    return (2 * amount * part + whole) // (2 * whole)


def spread(amount: int, weights: Sequence[int]) -> list[int]:
    """Parts that add up exactly, each within one unit of its true share."""
    whole, parts, given, weighed = sum(weights), [], 0, 0
    for weight in weights:
        weighed += weight
        parts.append(share(amount, weighed, whole) - given)
        given += parts[-1]
    return parts


def usd_rate(day: date) -> int:
    """Dong per dollar. No two days share a rate, so every settlement has a gain or a loss."""
    return 26_100 + (day - APRIL).days * 37 % 211


def in_dong(amount: int, rate: int | None) -> int:
    """Cents at `rate`. An amount with no rate is in dong already."""
    return amount if rate is None else (amount * rate + 50) // 100


def shown(amount: int, foreign: bool) -> int | Decimal:
    return Decimal(amount).scaleb(-2) if foreign else amount


def foreign_columns(rate: int | None) -> dict[str, object]:
    return {} if rate is None else {"currency": "USD", "rate": rate}
