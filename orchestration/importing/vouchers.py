"""Turns a voucher as its source wrote it into lines that the ledger can hold."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from agents.intake.journal.vouchers import balance
from agents.intake.source import SourceLine, Voucher
from agents.text.messages import msg, worded
from ledger_writer import Company, EntryRequest, LedgerError, Line
from ledger_writer.entries import IMPORTED, ZERO
from ledger_writer.money import EXACT, rounded, unit
from orchestration.importing.target import origin_of

_HALF_CENT = Decimal("0.005")


class LineMaker:
    def __init__(self, company: Company, has_foreign_amounts: bool) -> None:
        """`has_foreign_amounts` says whether any line of the import has one."""
        self._company, self._places = company, company.minor_units
        self._unit = unit(company.minor_units)
        self.has_foreign_amounts = has_foreign_amounts

    def has_lines(self, voucher: Voucher) -> bool:
        for line in voucher.lines:
            if EXACT.quantize(line.debit, self._unit) or EXACT.quantize(line.credit, self._unit):
                return True
        return False

    def lines(self, voucher: Voucher) -> list[Line]:
        lines: list[Line] = []
        inexact = []
        residue = unrounded = ZERO
        quantize, unit = EXACT.quantize, self._unit
        for source in voucher.lines:
            unrounded += source.debit - source.credit
            for amount, on_debit in ((source.debit, True), (source.credit, False)):
                if amount and (whole := quantize(amount, unit)):
                    if whole != amount:
                        inexact.append(len(lines))
                    residue += whole if on_debit else -whole
                    lines.append(self._line(source, whole, on_debit))
        if residue and not rounded(unrounded, self._places):
            _absorb(lines, inexact or [*range(len(lines))], residue)
        return lines

    def hides_gap(self, voucher: Voucher) -> bool:
        """Whether it does not balance as written, and would once it was rounded."""
        gap = abs(balance(voucher.lines))
        if not gap or imbalance(self.lines(voucher)):
            return False
        # Thirds that are printed to many decimals miss their sum by the last digit.
        amounts = (amount for line in voucher.lines for amount in (line.debit, line.credit))
        places = [
            int(amount.normalize().as_tuple().exponent)
            for amount in amounts
            if amount != rounded(amount, self._places)
        ]
        return gap >= min(_HALF_CENT, len(places) * Decimal(10) ** min(places, default=0) / 2)

    def adjustments(self, vouchers: Iterable[Voucher]) -> Counter[str]:
        """What `lines` adjusts in these vouchers."""
        counts: Counter[str] = Counter()
        for source in (line for voucher in vouchers for line in voucher.lines):
            kept = 0
            for amount in (source.debit, source.credit):
                if amount:
                    whole = EXACT.quantize(amount, self._unit)
                    kept += bool(whole)
                    if whole != amount:
                        counts["rounded"] += 1
                    if whole < ZERO:
                        counts["negative"] += 1
            if not kept:
                counts["zero"] += 1
            elif (
                source.currency
                and self._is_foreign(source)
                and self._foreign_amount(source) is None
            ):
                counts["no_foreign_amount"] += kept
        return counts

    def notes(self, adjustments: Iterable[Mapping[str, int]]) -> list[str]:
        counts, currency = Counter[str](), self._company.base_currency
        for own in adjustments:
            counts.update(own)
        return [_note(kind, count, currency) for kind, count in counts.items()]

    def _line(self, source: SourceLine, amount: Decimal, on_debit: bool) -> Line:
        negated = amount < ZERO
        size = -amount if negated else amount
        foreign = (
            self._foreign_amount(source) if source.currency and self._is_foreign(source) else None
        )
        # By position, which takes half the time that names do.
        return Line(
            source.account,
            size if on_debit != negated else ZERO,
            ZERO if on_debit != negated else size,
            None if foreign is None else source.currency,
            None,
            foreign,
            source.party,
            source.document,
            source.memo,
            source.dimensions,
            negated,
            source.row,
        )

    def _is_foreign(self, source: SourceLine) -> bool:
        return source.currency != self._company.base_currency

    def _foreign_amount(self, source: SourceLine) -> Decimal | None:
        if source.foreign_amount is not None:
            return abs(source.foreign_amount)
        # A revaluation has no document, and many systems print its zero as a blank.
        return ZERO if self.has_foreign_amounts and source.document is None else None


def _note(kind: str, count: int, currency: str) -> str:
    return {
        "zero": msg("{count} line(s) of zero were left out.", count=count),
        "negative": msg(
            "{count} negative amount(s) moved to the other side. Turnover keeps their sign.",
            count=count,
        ),
        "rounded": msg(
            "{count} amount(s) were rounded to the minor unit of {currency}.",
            count=count,
            currency=currency,
        ),
        "no_foreign_amount": msg(
            "{count} foreign line(s) give no foreign amount, and were posted in {currency} alone.",
            count=count,
            currency=currency,
        ),
    }[kind]


def request_for(
    org: str, voucher: Voucher, lines: list[Line], source_id: str, entry_set: int
) -> EntryRequest:
    return EntryRequest(
        org=org,
        entry_date=voucher.date,
        source_type=IMPORTED,
        source_id=source_id,
        entry_set=entry_set,
        posted_by=voucher.posted_by or IMPORTED,
        lines=lines,
        reference=voucher.number,
        memo=lines[0].memo,
        journal=voucher.journal,
        voucher_type=voucher.voucher_type,
        document_date=voucher.document_date,
        entered_at=voucher.entered_at,
        origin=origin_of(voucher.place),
    )


def cause_of(refusal: LedgerError, request: EntryRequest) -> str:
    # A lone line is unbalanced first of all, and that is what its keeper needs to hear.
    refused = str(refusal).removeprefix(f"Entry {request.reference}").lstrip(",: ")
    return imbalance(request.lines) or worded(refused, "{cause}", {"cause": str(refusal)})


def imbalance(lines: Sequence[Line | SourceLine]) -> str:
    """Empty if the lines balance."""
    debits, credits = sum(line.debit for line in lines), sum(line.credit for line in lines)
    return msg(
        "it does not balance: debits {debits:,}, credits {credits:,}.",
        debits=debits,
        credits=credits,
    ) * (debits != credits)


def _absorb(lines: list[Line], among: list[int], residue: Decimal) -> None:
    """Rounding unbalanced a voucher that balanced. Its largest rounded line takes the rest."""
    index = max(among, key=lambda i: lines[i].debit + lines[i].credit)
    line = lines[index]
    if line.debit:
        lines[index] = replace(line, debit=line.debit - residue)
    else:
        lines[index] = replace(line, credit=line.credit + residue)
