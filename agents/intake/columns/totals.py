"""Recognises the rows in which a file states its totals, and checks them against what was read."""

import re
from collections.abc import Iterable
from decimal import Decimal

from agents.intake.columns.grid import Grid
from agents.intake.formats.hidden_cells import UNCALCULATED
from agents.intake.formats.numbers import ZERO
from agents.intake.formats.sheet import Bad
from agents.text import clean
from agents.text.messages import msg

# Diacritics count here: "Công ty" and "Tổng công ty" begin the names of companies.
_WORD = (
    r"(?:grand |sub-? ?)?totals?|sum|tổng cộng|tổng số|tổng(?! c[ôt])|cộng|tong cong|tong$|cong$"
    r"|cong(?= (?:chuyen sang|(?:so )?phat sinh|luy ke))|số dòng ?[=:] ?[\d.,]+"
)
_BROUGHT = (
    r"(?:s[ốo] )?trang tr(?:ước|uoc)|(?:số )?(?:l[ũu][ỹy] kế )?kỳ trước chuyển sang"
    r"|(?:balance |amount |totals? )?brought forward"
)
_CARRIED = rf"{_BROUGHT}|(?:số )?(?:chuyển|mang) sang trang|(?:balance |amount )?carried forward"
_BEGINS = re.compile(rf"\W*(?:{_WORD}|{_CARRIED}|(?:số )?l[ũu][ỹy] kế)\b", re.IGNORECASE)
_WHOLE = re.compile(
    rf"\W*(?:{_WORD})(?:\W*| for .*| (?:s[ốo] )?ph[áa]t sinh.*| tháng.*| chuy[ểe]n.*"
    r"| l[ũu][ỹy] k[ếe].*| trang.*)",
    re.IGNORECASE,
)
_GRAND = re.compile(r"\W*(?:(?:grand )?total|tổng cộng)\W*", re.IGNORECASE)
_YEAR_TO_DATE = re.compile("l[ũu][ỹy] k[ếe]|year to date", re.IGNORECASE)
_FROM_EARLIER = re.compile(rf"\W*(?:{_BROUGHT})\b", re.IGNORECASE)


def begins_as_total(cell: object) -> bool:
    return isinstance(cell, str) and _BEGINS.match(clean(cell)) is not None


def is_total_label(cell: object) -> bool:
    """Whether the text can only be a total's label, unlike "Total Energies"."""
    return isinstance(cell, str) and _WHOLE.fullmatch(clean(cell)) is not None


def is_brought_forward(cell: object) -> bool:
    return isinstance(cell, str) and _FROM_EARLIER.match(clean(cell)) is not None


class Totals:
    """A stated total must be the sum of its column since the top, or since an earlier total.

    That covers subtotals by voucher, page and month without knowing which is which.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._sums: dict[str, Decimal] = {}
        self._at_last_total: dict[str, Decimal] = {}
        self._starts: dict[str, set[Decimal]] = {}
        self._tops: dict[str, set[Decimal]] = {}
        self._aside: dict[str, Decimal] = {}
        self._spoiled: set[str] = set()
        self._last = -2

    def go_on_in(self, grid: Grid) -> None:
        """A journal runs on over several sheets, and a total may cover one of them or all."""
        self._grid, self._last = grid, -2
        for name in self._sums:
            self.bring_forward(name, ZERO)

    def start_block(self) -> None:
        """Its rows are counted from its own start."""
        self._last = -2

    def bring_forward(self, name: str, amount: Decimal) -> None:
        """Later totals may include this sum of rows that the sheet does not hold."""
        starts = {total - amount for total in self._totals(name)}
        self._tops.setdefault(name, {ZERO}).update(starts)
        self._starts.setdefault(name, {ZERO}).update(starts)
        self._at_last_total[name] = self._sums.get(name, ZERO) - amount

    def set_aside(self, name: str, amounts: Iterable[object]) -> None:
        """Of the amounts added, those that a total may leave out: off-balance lines."""
        readable = (amount for amount in amounts if isinstance(amount, Decimal))
        self._aside[name] = sum(readable, self._aside.get(name, ZERO))

    def add(self, name: str, amounts: Iterable[object]) -> None:
        total = self._sums.get(name, ZERO)
        for amount in amounts:
            if isinstance(amount, Decimal):
                total += amount
            elif amount is not None:
                self._spoiled.add(name)  # already reported, and a mismatch would only repeat it
        self._sums[name] = total

    def is_subtotal(self, name: str, stated: object) -> bool:
        starts = self._starts.get(name, {ZERO})
        return isinstance(stated, Decimal) and self._reaches(name, stated, starts)

    def check(self, index: int, label: str, stated: dict[str, Decimal | Bad | None]) -> None:
        if _YEAR_TO_DATE.search(label):  # it includes months that the file does not hold
            return
        grand = self._last == index - 1 and _GRAND.fullmatch(label)
        self._last = index
        for name, amount in stated.items():
            total = self._sums.get(name, ZERO)
            starts = self._starts.setdefault(name, {ZERO})
            tops = self._tops.get(name, {ZERO})
            if isinstance(amount, Bad) and amount is not UNCALCULATED:
                self._grid.report(index, name, amount)
            elif (
                isinstance(amount, Decimal)
                and name not in self._spoiled
                and not self._reaches(name, amount, tops if grand else starts)
            ):
                since = total - self._at_last_total.get(name, ZERO)
                cause = msg(
                    "the file states a total of {stated:,f}, but the rows above it add up to "
                    "{read:,f}",
                    stated=amount,
                    read=total if grand or not since else since,
                )
                self._grid.report(index, name, cause)
            starts.update(self._totals(name))
            self._at_last_total[name] = total

    def _totals(self, name: str) -> tuple[Decimal, Decimal]:
        total = self._sums.get(name, ZERO)
        return total, total - self._aside.get(name, ZERO)

    def _reaches(self, name: str, stated: Decimal, starts: set[Decimal]) -> bool:
        return any(total - stated in starts for total in self._totals(name))
