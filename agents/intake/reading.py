"""Says what a file was read as, one document at a time, without staging or storing anything."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from agents.intake.bank.statement import Statement
from agents.intake.book import read_book
from agents.intake.files import find_files
from agents.intake.numbers import DECIMALS, ZERO
from agents.intake.source import ReadOptions, SourceBook


@dataclass(frozen=True)
class Document:
    """`flags` are short codes, and `remarks` say the same in sentences."""

    doc_type: str
    confidence: float
    fields: dict[str, object]
    lines: list[dict[str, object]] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Reading:
    documents: list[Document]
    notes: list[str]


def read_documents(paths: Sequence[Path], options: ReadOptions) -> Reading:
    """Raises UnreadableError if any file cannot be read."""
    book = read_book(find_files(paths), options)
    # Nothing is imported here, so what was assumed about the book would only mislead.
    notes = [note for note in book.notes if not note.startswith("The base currency")]
    return Reading([*map(_statement, book.statements), *_summaries(book)], notes)


def _statement(statement: Statement) -> Document:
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
        "account": statement.account,
        "currency": statement.currency,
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
    remarks = [
        f"{f'The balance on row {row}' if row else 'The closing balance'} is {abs(gap):,f} "
        f"{'more' if gap > 0 else 'less'} than the lines before it give."
        for row, gap in gaps or ()
    ]
    # Balances that agree prove the reading. Where they disagree, the fault may be ours.
    confidence = 0.8 if gaps is None else 0.5 if gaps else 1.0
    flags = ["does_not_foot"] if gaps else []
    return Document("bank_statement", confidence, fields, lines, flags, remarks)


def _summaries(book: SourceBook) -> list[Document]:
    documents = []
    if book.vouchers is not None:
        days = [voucher.date for voucher in book.vouchers]
        fields: dict[str, object] = {
            "vouchers": len(days),
            "line_count": sum(len(voucher.lines) for voucher in book.vouchers),
            "from_date": min(days, default=None),
            "to_date": max(days, default=None),
            "currency": book.base_currency,
        }
        documents.append(Document("journal", 1.0, fields))
    for table, rows in book.tables.items():
        name = "trial_balance" if table == "stated_balances" else table
        documents.append(Document(name, 1.0, {"row_count": len(rows)}))
    return documents
