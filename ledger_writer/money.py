"""Currencies and exact arithmetic."""

from collections.abc import Collection
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache
from itertools import count, filterfalse

from iso4217 import Currency

from ledger_writer.errors import CurrencyError
from ledger_writer.messages import msg

LIMIT = Decimal(10) ** 18
MOST_DECIMALS = 24
_ONE = Decimal(1)

# Wide enough that no product or sum of permitted amounts is ever rounded by accident, whatever
# the caller's own context is.
EXACT = Context(prec=120, rounding=ROUND_HALF_UP)


@cache
def minor_units(currency: str) -> int:
    """The decimals of an ISO 4217 currency: 0 for VND, 2 for EUR."""
    try:
        exponent: int | None = Currency(currency).exponent
    except ValueError:
        exponent = None
    if exponent is None:
        raise CurrencyError(
            msg(
                "{currency!r} is not an ISO 4217 currency code, such as VND or USD.",
                currency=currency,
            )
        )
    return exponent


@cache
def unit(places: int) -> Decimal:
    return Decimal(1).scaleb(-places)


def rounded(amount: Decimal, places: int) -> Decimal:
    """Half away from zero, as PostgreSQL rounds."""
    return EXACT.quantize(amount, unit(places))


def is_storable(amount: object) -> bool:
    return (
        isinstance(amount, Decimal)
        and amount.is_finite()
        and amount.copy_abs() < LIMIT
        and (amount.same_quantum(_ONE) or rounded(amount, MOST_DECIMALS) == amount)
    )


def unless_plain(amounts: Collection[Decimal]) -> Collection[Decimal]:
    """Those of which `is_storable` must be asked. Most are whole, and pass without a call each."""
    if all(map(Decimal.is_finite, amounts)) and max(map(Decimal.copy_abs, amounts)) < LIMIT:
        return list(filterfalse(_ONE.same_quantum, amounts))
    return amounts


def implied_rate(foreign: Decimal, base: Decimal, places: int) -> Decimal:
    """The shortest rate that converts `foreign` to exactly `base`."""
    quotient = EXACT.divide(base, foreign)
    candidates = (rounded(quotient, decimals) for decimals in count())
    return next(r for r in candidates if rounded(EXACT.multiply(foreign, r), places) == base)
