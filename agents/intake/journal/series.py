"""Each type of voucher and each branch numbers its own, so one number may be several vouchers."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from decimal import Decimal
from functools import lru_cache

from agents.intake.columns.titles import CHOICES
from agents.intake.source import Series, Voucher
from agents.text import fold

_CLASSES = {fold(w) for one in ("asset", "liability") for w in (one, *CHOICES[one])}
_SIDES = {"debit", "credit", "dr", "cr"}
_HABIT = 3  # vouchers; fewer that balance only across types or branches are mistakes


@lru_cache(maxsize=1024)
def series_of(voucher_type: str | None, branch: str | None) -> Series:
    return fold(voucher_type or "") or None, fold(branch or "") or None


def agree(one: Series, other: Series) -> bool:
    """A blank agrees with anything, since a voucher may say it on one row only."""
    return one == other or all(a == b or not (a and b) for a, b in zip(one, other, strict=True))


def filled(one: Series, other: Series) -> Series:
    return one if one == other else series_of(one[0] or other[0], one[1] or other[1])


def describe_lines(runs: Sequence[Voucher]) -> tuple[bool, bool]:
    """Whether the type, and the branch, is said of each line and not of its voucher."""
    distinct = {run.series for run in runs}
    types, branches = ({one[part] for one in distinct} - {None} for part in (0, 1))
    of_accounts = bool(types & _CLASSES) or types <= _SIDES
    return (
        len(types) > 1 and (of_accounts or _cuts_vouchers(runs, 0)),
        len(branches) > 1 and _cuts_vouchers(runs, 1),
    )


def may_describe_lines(runs: Sequence[Voucher]) -> bool:
    """Whether these runs, among others, could lead `describe_lines` to say so."""
    distinct = {run.series for run in runs}
    return any(kind in _CLASSES or kind in _SIDES for kind, _ in distinct) or (
        len(distinct) > 1 and any(_cut_and_shared(runs, part)[0] for part in (0, 1))
    )


def _cuts_vouchers(runs: Sequence[Voucher], part: int) -> bool:
    cut, shared = _cut_and_shared(runs, part)
    return cut >= _HABIT and 2 * cut > shared


def _cut_and_shared(runs: Sequence[Voucher], part: int) -> tuple[int, int]:
    """How many numbers balance only across several values, and how many have several."""
    nets: defaultdict[Hashable, Decimal] = defaultdict(Decimal)
    values: dict[Hashable, str] = {}
    shared = set()
    for run in runs:
        key = run.journal, run.number, run.date
        if (value := run.series[part]) and values.setdefault(key, value) != value:
            shared.add(key)
    for run in runs if shared else ():
        if (key := (run.journal, run.number, run.date)) in shared:
            net = sum(line.debit - line.credit for line in run.lines)
            nets[key] += net
            nets[key, run.series[part] or values[key]] += net
    cut = sum(not nets[key] and bool(nets[key, values[key]]) for key in shared)
    return cut, len(shared)
