"""Recognises the rows in which a file states its totals, and checks them against what was read."""

import re
from collections.abc import Iterable
from decimal import Decimal

from agents.intake.grid import Grid
from agents.intake.hidden_cells import UNCALCULATED
from agents.intake.numbers import ZERO
from agents.intake.sheet import Bad
from agents.intake.text import clean

# Diacritics count here: "Công ty" and "Tổng công ty" begin the names of companies.
_WORD = (
    r"(?:grand |sub-? ?)?totals?|sum|tổng cộng|tổng số|tổng(?! c[ôt])|cộng|tong cong|tong$|cong$"
)
_CARRIED = r"số trang trước|(?:balance |amount )?(?:brought|carried) forward"
_BEGINS = re.compile(rf"\W*(?:{_WORD}|{_CARRIED}|(?:số )?l[ũu][ỹy] kế)\b", re.IGNORECASE)
_WHOLE = re.compile(
    rf"\W*(?:{_WORD})(?:\W*| for .*| (?:số )?phát sinh.*| tháng.*| chuyển.*| l[ũu][ỹy] kế.*)",
    re.IGNORECASE,
)
_GRAND = re.compile(r"\W*(?:(?:grand )?total|tổng cộng)\W*", re.IGNORECASE)
_YEAR_TO_DATE = re.compile("l[ũu][ỹy] kế|year to date", re.IGNORECASE)


def begins_as_total(cell: object) -> bool:
    return isinstance(cell, str) and _BEGINS.match(clean(cell)) is not None


def is_total_label(cell: object) -> bool:
    """Whether the text can only be a total's label, unlike "Total Energies"."""
    return isinstance(cell, str) and _WHOLE.fullmatch(clean(cell)) is not None


class Totals:
    """A stated total must be the sum of its column since the top, or since an earlier total.

    That covers subtotals by voucher, page and month without knowing which is which.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._sums: dict[str, Decimal] = {}
        self._at_last_total: dict[str, Decimal] = {}
        self._starts: dict[str, set[Decimal]] = {}
        self._spoiled: set[str] = set()
        self._last = -2

    def add(self, name: str, amounts: Iterable[object]) -> None:
        total = self._sums.get(name, ZERO)
        for amount in amounts:
            if isinstance(amount, Decimal):
                total += amount
            elif amount is not None:
                self._spoiled.add(name)  # already reported, and a mismatch would only repeat it
        self._sums[name] = total

    def agrees(self, name: str, stated: object) -> bool:
        return stated == self._sums.get(name, ZERO)

    def check(self, index: int, label: str, stated: dict[str, Decimal | Bad | None]) -> None:
        if _YEAR_TO_DATE.search(label):  # it includes months that the file does not hold
            return
        grand = self._last == index - 1 and _GRAND.fullmatch(label)
        self._last = index
        for name, amount in stated.items():
            total = self._sums.get(name, ZERO)
            starts = self._starts.setdefault(name, {ZERO})
            if isinstance(amount, Bad) and amount is not UNCALCULATED:
                self._grid.report(index, name, amount)
            elif (
                isinstance(amount, Decimal)
                and name not in self._spoiled
                and total - amount not in ((ZERO,) if grand else starts)
            ):
                self._mismatch(index, name, amount, total, bool(grand))
            starts.add(total)
            self._at_last_total[name] = total

    def _mismatch(
        self, index: int, name: str, stated: Decimal, total: Decimal, grand: bool
    ) -> None:
        since = total - self._at_last_total.get(name, ZERO)
        read = total if grand or not since else since
        cause = f"the file states a total of {stated:f}, but the rows above it add up to {read:f}"
        self._grid.report(index, name, cause)
