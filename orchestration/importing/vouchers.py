"""Turns a voucher as its source wrote it into lines that the ledger can hold."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal

from agents.intake.source import SourceLine, Voucher
from ledger_writer import Company, Line
from ledger_writer.entries import ZERO
from ledger_writer.money import rounded

_NOTES = {
    "zero": "{count} line(s) of zero were left out.",
    "negative": "{count} negative amount(s) moved to the other side. Turnover keeps their sign.",
    "rounded": "{count} amount(s) were rounded to the minor unit of {currency}.",
    "no_foreign_amount": (
        "{count} foreign line(s) give no foreign amount, and were posted in {currency} alone."
    ),
}


class LineMaker:
    def __init__(self, company: Company, vouchers: list[Voucher]) -> None:
        self._company = company
        self._counts: Counter[str] = Counter()
        self._has_foreign_amounts = any(
            line.foreign_amount for voucher in vouchers for line in voucher.lines
        )

    def notes(self) -> list[str]:
        currency = self._company.base_currency
        return [_NOTES[k].format(count=n, currency=currency) for k, n in self._counts.items()]

    def lines(self, voucher: Voucher) -> list[Line]:
        lines: list[Line] = []
        inexact = []
        for source in voucher.lines:
            before = len(lines)
            for amount, on_debit in ((source.debit, True), (source.credit, False)):
                if amount and (whole := self._rounded(amount)):
                    inexact += [len(lines)] * (whole != amount)
                    lines.append(self._line(source, whole, on_debit))
            if len(lines) == before:
                self._counts["zero"] += 1
        residue = sum((line.debit - line.credit for line in lines), ZERO)
        unrounded = sum((line.debit - line.credit for line in voucher.lines), ZERO)
        if residue and not rounded(unrounded, self._company.minor_units):
            _absorb(lines, inexact or [*range(len(lines))], residue)
        return lines

    def _rounded(self, amount: Decimal) -> Decimal:
        whole = rounded(amount, self._company.minor_units)
        if whole != amount:
            self._counts["rounded"] += 1
        return whole

    def _line(self, source: SourceLine, amount: Decimal, on_debit: bool) -> Line:
        negated = amount < 0
        if negated:
            self._counts["negative"] += 1
        sides = (abs(amount), ZERO) if on_debit != negated else (ZERO, abs(amount))
        foreign_amount = self._foreign_amount(source)
        return Line(
            source.account,
            *sides,
            currency=None if foreign_amount is None else source.currency,
            foreign_amount=foreign_amount,
            party=source.party,
            document=source.document,
            memo=source.memo,
            dimensions=source.dimensions,
            negated=negated,
            source_row=source.row,
        )

    def _foreign_amount(self, source: SourceLine) -> Decimal | None:
        if source.currency in (None, self._company.base_currency):
            return None
        if source.foreign_amount is not None:
            return abs(source.foreign_amount)
        # A revaluation has no document, and many systems print its zero as a blank.
        if self._has_foreign_amounts and source.document is None:
            return ZERO
        self._counts["no_foreign_amount"] += 1
        return None


def _absorb(lines: list[Line], among: list[int], residue: Decimal) -> None:
    """Rounding unbalanced a voucher that balanced. Its largest rounded line takes the rest."""
    index = max(among, key=lambda i: lines[i].debit + lines[i].credit)
    line = lines[index]
    if line.debit:
        lines[index] = replace(line, debit=line.debit - residue)
    else:
        lines[index] = replace(line, credit=line.credit + residue)
