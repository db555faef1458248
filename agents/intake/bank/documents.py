"""A statement as a document, for someone who reads its file without importing it."""

from decimal import Decimal

from agents.documents import Flag, Reading
from agents.intake.formats.numbers import DECIMALS, ZERO
from agents.intake.interface import structured
from agents.intake.source.statement import Statement
from agents.text.messages import msg


def as_document(statement: Statement) -> Reading:
    def money(amount: Decimal | None) -> Decimal | None:
        places = DECIMALS.get(statement.currency or "")
        if amount is None or places is None or round(amount, places) != amount:
            return amount
        return round(amount, places)

    opening, closing = statement.opening, statement.closing
    if any(line.balance is not None for line in statement.lines) and (all_ := statement.balances()):
        opening, closing = all_[0], all_[-1] if closing is None else closing
    first, last = statement.span or (None, None)
    gaps = statement.gaps()
    amounts = [line.amount for line in statement.lines]
    fields: dict[str, object] = {
        "source": statement.place.name,
        "format": statement.format,
        "bank_account": statement.account,
        "currency": statement.currency,
        "period": first and msg("{first} to {last}", first=first, last=last),
        "from_date": first,
        "to_date": last,
        "opening_balance": money(opening),
        "closing_balance": money(closing),
        "money_in": money(sum((one for one in amounts if one > 0), ZERO)),
        "money_out": money(-sum((one for one in amounts if one < 0), ZERO)),
        "line_count": len(amounts),
        "foots": None if gaps is None else not gaps,
    }
    lines: list[dict[str, object]] = [
        {
            "date": line.date,
            "value_date": line.value_date,
            "amount": money(line.amount),
            "balance": money(line.balance),
            "reference": line.reference,
            "description": line.description,
            "row": line.row,
        }
        for line in statement.lines
    ]
    remarks = [_gap(row, gap) for row, gap in gaps or ()]
    # Balances that agree prove the reading. Where they disagree, the fault may be ours.
    confidence = 0.8 if gaps is None else 0.5 if gaps else 1.0
    flags = [Flag(field="closing_balance", code="does_not_foot", message=one) for one in remarks]
    sources = {name: statement.place.name for name, value in fields.items() if value is not None}
    sources |= {
        f"lines.{n}.amount": msg("row {row}", row=line.row)
        for n, line in enumerate(statement.lines)
    }
    return structured(
        "bank_statement", fields, confidence, lines=lines, flags=flags, sources=sources
    )


def _gap(row: int | None, gap: Decimal) -> str:
    balance = msg("The balance on row {row}", row=row) if row else msg("The closing balance")
    if gap > 0:
        return msg(
            "{balance} is {gap:,f} more than the lines before it give.", balance=balance, gap=gap
        )
    return msg(
        "{balance} is {gap:,f} less than the lines before it give.", balance=balance, gap=-gap
    )
