"""The invariants that a request must meet by itself: 1 to 4, 6 and 7."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from decimal import Decimal, localcontext

from ledger_writer import errors, money
from ledger_writer.companies import Company
from ledger_writer.entries import (
    ONE,
    REVERSAL,
    ZERO,
    Draft,
    EntryRequest,
    Head,
    Line,
    Origin,
    PostedLine,
)
from ledger_writer.messages import msg
from ledger_writer.values import are_printable, check_count, check_date, check_name, check_text

_add = money.EXACT.add  # entering that context for each entry would take longer than the sums


def draft_entry(request: EntryRequest, company: Company) -> Draft:
    head = _head(request)
    check_origin(request.origin)
    given = request.lines
    is_list = type(given) is list or isinstance(given, Sequence)
    if not is_list or not all([isinstance(line, Line) for line in given]):  # noqa: C419
        cause = msg("{name}: lines must be a list of Line.", name=_name(head))
        raise errors.InvalidRequestError(cause)
    # Invariant 1: an entry has at least two lines.
    if len(given) < 2:
        said = {"name": _name(head), "count": len(given)}
        raise errors.TooFewLinesError(
            msg("{name} has {count} line(s); it needs at least two.", **said)
        )
    lines: list[PostedLine] = []
    unit = money.unit(company.minor_units)
    try:
        for line in given:
            lines.append(_price(line, company, unit))
    except errors.LedgerError as error:
        said = {"name": _name(head), "number": len(lines) + 1, "error": error}
        raise type(error)(msg("{name}, line {number}: {error}", **said)) from None
    # Invariant 4: debits equal credits in the base currency's minor unit.
    debits = credits = ZERO
    for posted in lines:
        if posted.debit_base:
            debits = _add(debits, posted.debit_base)
        else:
            credits = _add(credits, posted.credit_base)
    if debits != credits:
        with localcontext(money.EXACT):
            _absorb(head, given, lines, company, debits, credits)
    return Draft(head, tuple(lines), request.origin)


def _name(head: Head) -> str:
    return msg("Entry {reference}", reference=head.reference)


def check_origin(origin: Origin) -> None:
    if not isinstance(origin, Origin):
        raise errors.InvalidRequestError(msg("origin must be an Origin."))
    check_text("source_file", origin.source_file)
    check_text("source_sha256", origin.source_sha256)
    if origin.source_row is not None:
        check_count("source_row", origin.source_row)


def _head(request: EntryRequest) -> Head:
    check_name("source_type", request.source_type)
    check_name("source_id", request.source_id)
    check_name("posted_by", request.posted_by)
    if request.source_type == REVERSAL:
        raise errors.InvalidRequestError(
            msg("source_type {reversal!r} is kept for reverse_entry.", reversal=REVERSAL)
        )
    if not are_printable(request.reference, request.memo, request.journal, request.voucher_type):
        for field in ("reference", "memo", "journal", "voucher_type"):
            check_text(field, getattr(request, field))
    check_count("entry_set", request.entry_set)
    check_date("entry_date", request.entry_date)
    if request.document_date is not None:
        check_date("document_date", request.document_date)
    entered_at = request.entered_at
    if entered_at is not None:
        if not isinstance(entered_at, datetime):
            raise errors.InvalidRequestError(
                msg("entered_at must be a datetime, not {entered_at!r}.", entered_at=entered_at)
            )
        check_date("entered_at", entered_at.date())
        # A source's clock has no zone. Fixing one keeps the checksum the same on every machine.
        entered_at = entered_at.replace(tzinfo=entered_at.tzinfo or UTC).astimezone(UTC)
    return Head(
        request.source_type,
        request.source_id,
        request.entry_set,
        request.entry_date,
        request.reference or request.source_id,
        request.memo,
        request.journal,
        request.voucher_type,
        request.document_date,
        entered_at,
        request.posted_by,
        None,  # reverses
    )


def _price(line: Line, company: Company, unit: Decimal) -> PostedLine:
    """`unit` is the base currency's minor unit."""
    _check_labels(line)
    # Nearly every line has one amount, in the base currency and written to that unit.
    given = line.credit if line.debit is ZERO else line.debit if line.credit is ZERO else None
    is_base = line.currency is None and line.rate is None and line.foreign_amount is None
    if (
        is_base
        and type(given) is Decimal
        and given.same_quantum(unit)
        and ZERO < given < money.LIMIT
    ):
        return _posted(line, given is line.debit, given, company.base_currency, ONE, given)
    # Invariant 3: amounts are non-negative Decimals.
    for amount in (line.debit, line.credit, line.foreign_amount):
        if amount is None or amount is ZERO:
            continue
        if not (money.is_storable(amount) and amount >= ZERO):
            raise errors.InvalidAmountError(
                msg("amounts are Decimals from 0 to below 10^18, not {amount!r}.", amount=amount)
            )
    if line.debit is None or line.credit is None:
        raise errors.InvalidAmountError(msg("the unused side is 0, not None."))
    # Invariant 2: exactly one of debit and credit is non-zero.
    if bool(line.debit) == bool(line.credit):
        raise errors.LineSidesError(msg("exactly one of debit and credit must be non-zero."))

    currency, amount, on_debit = company.base_currency, line.debit or line.credit, bool(line.debit)
    rate: Decimal | None = ONE
    if is_base:
        base = _in_minor_units(amount, company)
    else:
        check_text("currency", line.currency)
        currency = (line.currency or currency).upper()
        amount, rate, base = _convert(line, currency, company)
    return _posted(line, on_debit, amount, currency, rate, base)


def _posted(
    line: Line, on_debit: bool, amount: Decimal, currency: str, rate: Decimal | None, base: Decimal
) -> PostedLine:
    fields = (
        line.account,
        amount if on_debit else ZERO,
        ZERO if on_debit else amount,
        currency,
        rate,
        base if on_debit else ZERO,
        ZERO if on_debit else base,
        line.party,
        line.document,
        line.memo,
        dict(line.dimensions) if line.dimensions else None,
        bool(line.negated),
        line.source_row,
    )
    return tuple.__new__(PostedLine, fields)  # twice as fast as its constructor


def _check_labels(line: Line) -> None:
    check_name("account", line.account)
    if not are_printable(line.party, line.document, line.memo):
        for field in ("party", "document", "memo"):
            check_text(field, getattr(line, field))
    if line.source_row is not None:
        check_count("source_row", line.source_row)
    if line.dimensions is not None:
        if not isinstance(line.dimensions, Mapping):
            raise errors.InvalidRequestError(msg("dimensions must map names to values."))
        for name, value in line.dimensions.items():
            check_name(msg("a dimension's name"), name)
            check_text(f"dimension {name}", value)


def _convert(
    line: Line, currency: str, company: Company
) -> tuple[Decimal, Decimal | None, Decimal]:
    """The line's amount in its own currency, its rate, and its amount in the base currency."""
    given = line.debit or line.credit
    # Invariant 6: the currency resolves, and a foreign one has a rate.
    money.minor_units(currency)
    if line.rate is not None and not (money.is_storable(line.rate) and line.rate > 0):
        raise errors.CurrencyError(
            msg("a rate is a positive Decimal, not {rate!r}.", rate=line.rate)
        )
    if currency == company.base_currency:
        if line.rate not in (None, ONE) or line.foreign_amount not in (None, given):
            raise errors.CurrencyError(
                msg("a line in {currency} takes no rate or foreign amount.", currency=currency)
            )
        return given, ONE, _in_minor_units(given, company)
    if line.foreign_amount is not None:
        if line.rate is not None:
            raise errors.CurrencyError(msg("give a rate or a foreign amount, not both."))
        base = _in_minor_units(given, company)
        if not line.foreign_amount:
            return ZERO, None, base
        rate = money.implied_rate(line.foreign_amount, base, company.minor_units)
        return line.foreign_amount, rate, base
    if line.rate is None:
        raise errors.CurrencyError(
            msg("a line in {currency} needs a rate or a foreign amount.", currency=currency)
        )
    # Invariant 7: every line stores its amount in the base currency.
    base = money.rounded(money.EXACT.multiply(given, line.rate), company.minor_units)
    if not 0 < base < money.LIMIT:
        raise errors.BaseAmountError(
            msg(
                "{given} {currency} at {rate} is {base} {base_currency}, which cannot be posted.",
                given=given,
                currency=currency,
                rate=line.rate,
                base=base,
                base_currency=company.base_currency,
            )
        )
    return given, line.rate, base


def _in_minor_units(amount: Decimal, company: Company) -> Decimal:
    base = money.rounded(amount, company.minor_units)
    if base != amount:
        raise errors.BaseAmountError(
            msg(
                "{amount} is finer than {base_currency}, which has {minor_units} decimals.",
                amount=amount,
                base_currency=company.base_currency,
                minor_units=company.minor_units,
            )
        )
    return base


def _absorb(
    head: Head,
    given: Sequence[Line],
    lines: list[PostedLine],
    company: Company,
    debits: Decimal,
    credits: Decimal,
) -> None:
    """Rounding converted lines one by one can unbalance an entry that balances before rounding.

    That residue goes to the largest converted line on the side with more converted lines (the
    debit side if they are as many), so a single total keeps its value.
    """
    residue = debits - credits
    name = _name(head)
    rates = {
        i: line.rate
        for i, line in enumerate(given)
        if line.rate and lines[i].currency != company.base_currency
    }
    unrounded = sum(
        ((line.debit - line.credit) * rates.get(i, ONE) for i, line in enumerate(given)), ZERO
    )
    if not rates or money.rounded(unrounded, company.minor_units):
        raise errors.UnbalancedEntryError(
            msg(
                "{name} does not balance: debits {debits}, credits {credits} {base_currency}.",
                name=name,
                debits=debits,
                credits=credits,
                base_currency=company.base_currency,
            )
        )
    sides = [i for i in rates if given[i].debit], [i for i in rates if given[i].credit]
    side = max(sides, key=len)
    index = max(side, key=lambda i: lines[i].debit_base + lines[i].credit_base)
    line = lines[index]
    if line.debit_base:
        lines[index] = line._replace(debit_base=line.debit_base - residue)
    else:
        lines[index] = line._replace(credit_base=line.credit_base + residue)
    if lines[index].debit_base + lines[index].credit_base <= 0:
        raise errors.BaseAmountError(
            msg("{name}: no line can absorb the rounding of {residue}.", name=name, residue=residue)
        )
