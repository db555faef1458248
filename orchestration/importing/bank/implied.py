"""Recognises a foreign statement in an account that the journal gives only in the base currency."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from math import log

_STEP = 0.02  # a rate may wander by about this share within a statement
_MOST_OF_A_DAY = 20


def agreed_at_one_rate(
    lines: Sequence[tuple[date, Decimal]], booked: Mapping[Decimal, Sequence[date]]
) -> set[Decimal]:
    """The statement's amounts that the account has on their day, all at about the same rate."""
    by_day: defaultdict[date, list[Decimal]] = defaultdict(list)
    for amount, days in booked.items():
        for day in days:
            by_day[day].append(amount)
    by_rate: defaultdict[int, set[Decimal]] = defaultdict(set)
    for day, amount in lines:
        for value in by_day.get(day, [])[:_MOST_OF_A_DAY]:
            if value * amount > 0:
                step = round(log(value / amount) / _STEP)
                by_rate[step].add(amount)
                by_rate[step + 1].add(amount)
    agreed = max(by_rate.values(), key=len, default=set())
    first, last = min(lines, default=(date.max,))[0], max(lines, default=(date.min,))[0]
    # A busy account has some amount at any rate, so most of its own must be accounted for.
    own = {value for day, values in by_day.items() if first <= day <= last for value in values}
    return agreed if 2 * len(agreed) >= len(own) else set()
