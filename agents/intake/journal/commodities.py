"""Brings to the base currency a journal whose amounts are in several (hledger, GnuCash).

Every rate comes from the voucher itself. One that shows none is refused, never guessed.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from operator import itemgetter

from agents.intake.columns.grid import Grid
from agents.intake.columns.values import Values
from agents.intake.formats.numbers import DECIMALS, NO_DOLLARS, ZERO, currency_code
from agents.intake.formats.sheet import Bad
from agents.intake.journal.columns import JournalColumns
from agents.intake.journal.layout import TITLES
from agents.intake.source.wording import all_of, say_currency
from agents.text import clean
from agents.text.messages import msg
from ledger_writer.money import rounded

_SIGNS: dict[str, str] = TITLES.data["currency_signs"]
_SECURITY = re.compile(r"[A-Z0-9][A-Za-z0-9 ._-]*[A-Z0-9]|[A-Za-z][A-Za-z0-9 ._-]{3,}|.*::.*")
_FIGURES = re.compile(r"[-+(]?\d[\d.,' \u00a0\u202f]*|[-()]")
_FRACTION = re.compile(r"(?:([\d.,' ]+)\+ ?)?(\d{1,19})/([1-9]\d{0,18})")


def known_currency(label: str) -> str | None:
    return _SIGNS.get(label.rstrip(".")) or currency_code(label)


def main_commodity(grids: Iterable[Grid]) -> tuple[str, int] | None:
    """The money that the most vouchers use, as it is written, and how many kinds there are."""
    counts: Counter[str] = Counter()
    for grid in grids:
        numbers = grid.cells("entry" if "entry" in grid else "date")
        rows = zip(numbers, grid.cells("date"), grid.cells("amounts_in"), strict=True)
        for _, own in groupby(rows, key=lambda row: row[0]):
            # A purchase names what it costs last, which settles a tie.
            cells = reversed([cell for _, day, cell in own if day])
            counts.update(list(dict.fromkeys(_label(str(cell)) for cell in cells)))
    money = [label for label, _ in counts.most_common() if _is_money(label)]
    if len(counts) == 1:
        money = list(counts)
    return (money[0], len(set(money) - {""})) if money else None


@dataclass(slots=True)
class _Posting:
    """`value` is in the voucher's unit, and `quantity` in the account's own."""

    row: int
    value: Decimal
    unit: str
    quantity: Decimal
    commodity: str
    slack: Decimal = ZERO


class Conversion:
    def __init__(self, values: Values, columns: JournalColumns) -> None:
        self._columns, self._grid = columns, columns.grid
        self._base = columns.grid.book.base_currency or ""
        self._units = self._codes([_label(one or "") for one in columns.carried("amounts_in")])
        self._valued = columns.foreign is not columns.blank
        self._own_units = self._units
        if "amount_as_printed" in self._grid:
            signs = columns.grid.read("amount_as_printed", lambda cell: _sign(str(cell)))
            self._own_units = self._codes([sign or "" for sign in signs])
        priced = "amount_price" in self._grid and not self._valued
        self._prices = self._read_prices(values) if priced else columns.blank

    def apply(self) -> None:
        """Rewrites the columns."""
        columns = self._columns
        debits, credits = list(columns.debits), list(columns.credits)
        currencies, foreign = list(columns.currencies), list(columns.foreign)
        converted = 0
        for rows in self._vouchers():
            postings = [self._posting(i) for i in rows]
            _absorb(postings, [one for one in postings if one.slack])
            if any(one.value and one.unit != self._base for one in postings):
                converted += 1
                self._convert(postings)
            for one in postings:
                i, value = one.row, one.value
                if value != (debits[i] or ZERO) - (credits[i] or ZERO):
                    debits[i], credits[i] = (value, None) if value > 0 else (None, -value)
                if one.commodity != self._base and one.commodity in DECIMALS:
                    currencies[i], foreign[i] = one.commodity, abs(one.quantity)
                else:
                    foreign[i] = None
        columns.debits, columns.credits = debits, credits
        columns.currencies, columns.foreign = currencies, foreign
        if converted:
            note = msg(
                "{count} voucher(s) in another currency or commodity were valued at the rate that "
                "their own lines show.",
                count=converted,
            )
            self._grid.note(note)

    def _codes(self, labels: list[str]) -> list[str]:
        """If the base currency is not named, the usual sign, such as "$" or "kr", is its own."""
        counts = Counter(labels)
        codes = {label: known_currency(label) or label or self._base for label in counts}
        if not any(label and code == self._base for label, code in codes.items()):
            for label, _ in counts.most_common(1):
                shared = not known_currency(label) and (_is_money(label) or len(counts) == 1)
                if shared and (label != "$" or self._base not in NO_DOLLARS):
                    codes[label] = self._base
        return ["USD" if (code := codes[label]) == "$" else code for label in labels]

    def _read_prices(self, values: Values) -> Sequence[Decimal | None]:
        """GnuCash prints a price that is no decimal as "333 + 1/3"."""
        prices: list[Decimal | Bad | None] = values.numbers("amount_price")
        for i, cell in enumerate(self._grid.cells("amount_price")):
            if isinstance(prices[i], Bad) and (parts := _FRACTION.fullmatch(clean(str(cell)))):
                whole = int(re.sub(r"\D", "", parts[1] or "") or 0)
                prices[i] = whole + Decimal(parts[2]) / Decimal(parts[3])
        return self._columns.checked("amount_price", prices)

    def _vouchers(self) -> Iterable[list[int]]:
        """A row with neither number nor date belongs to the voucher above."""
        columns = self._columns
        own = (columns.entries[i] or columns.days[i] for i in columns.kept)
        above: object = None
        keys = [above := key or above for key in own]
        for _, rows in groupby(zip(keys, columns.kept, strict=True), key=itemgetter(0)):
            yield [i for _, i in rows]

    def _posting(self, i: int) -> _Posting:
        columns, unit = self._columns, self._units[i]
        value = (columns.debits[i] or ZERO) - (columns.credits[i] or ZERO)
        quantity = (columns.foreign[i] or ZERO) if self._valued else value
        posting = _Posting(i, value, unit, quantity, self._own_units[i])
        if (price := self._prices[i]) is not None and price != 1:
            places = _places(unit)
            posting.value = rounded(quantity * price, places)
            # The price is printed rounded, so the product is only this exact.
            printed = max(-int(price.as_tuple().exponent), 2)
            posting.slack = abs(quantity).scaleb(-printed) / 2 + Decimal(1).scaleb(-places)
        return posting

    def _convert(self, postings: list[_Posting]) -> None:
        base = self._base
        other = [one for one in postings if one.value and one.unit != base]
        units = sorted({one.unit for one in other})
        # GnuCash states a voucher in one unit, and its splits in base accounts show the rate.
        shown = [one for one in other if one.commodity == base]
        if shown:
            paid, got = sum(abs(one.quantity) for one in shown), sum(abs(o.value) for o in shown)
        else:
            paid = -sum(one.value for one in postings if one.unit == base)
            got = sum(one.value for one in other)
        if len(units) > 1 or paid * got <= 0:
            self._refuse(postings[0].row, units)
            return
        balances = not shown or not sum(one.value for one in postings)
        for one in other:
            exact = one.commodity == base
            one.value = one.quantity if exact else rounded(one.value * paid / got, _places(base))
            one.slack = ZERO if exact else Decimal("Infinity")
        if balances:
            _absorb(postings, [one for one in other if one.slack])

    def _refuse(self, row: int, units: list[str]) -> None:
        base = self._base or msg("the base currency")
        cause = msg(
            "the voucher is in {units}, and does not show what that was in {base}. Export it "
            "in {base} (with hledger, add -B, or --value=then,COMMODITY), or use {option} "
            "if the book is kept in another",
            units=all_of(units),
            base=base,
            option=say_currency(),
        )
        self._grid.report(row, "amounts_in", cause)


def _absorb(postings: list[_Posting], inexact: list[_Posting]) -> None:
    """The least exact line takes the residue, if rounding can explain it."""
    if inexact:
        residue = sum((one.value for one in postings), ZERO)
        if abs(residue) <= sum(one.slack for one in inexact):
            max(inexact, key=lambda one: (one.slack, abs(one.value))).value -= residue


def _places(unit: str) -> int:
    places = DECIMALS.get(unit)
    return 2 if places is None else places


def _label(text: str) -> str:
    return clean(text).removeprefix("CURRENCY::").strip('"')


def _sign(printed: str) -> str:
    """What is left of "-$1,200.00" or "3. ACME". A ticker of digits leaves a mark of its own."""
    return _FIGURES.sub("", clean(printed)).strip() or ("::" if " " in printed.strip() else "")


def _is_money(label: str) -> bool:
    return known_currency(label) is not None or not _SECURITY.fullmatch(label)
