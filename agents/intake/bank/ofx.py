"""Reads OFX 1 (SGML) and OFX 2 (XML): bank accounts and cards."""

import io
import re
import warnings
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from ofxparse import OfxParser
from ofxparse.ofxparse import OfxParserException

from agents.intake.bank.statement import Statement, StatementLine
from agents.intake.dates import date_readings
from agents.intake.delimited import read_text
from agents.intake.errors import Problem, UnreadableError
from agents.intake.numbers import LIMIT, currency_code
from agents.intake.source import Place, SourceFile
from agents.intake.text import clean, quoted

_START = re.compile(r"<((?:CC)?STMTRS)>", re.IGNORECASE)
_TRANSACTION = re.compile(r"<STMTTRN>", re.IGNORECASE)
# The library takes the encoding from an OFX 1 header, and any other file for ASCII.
_HEADER = "ENCODING:UTF-8\n\n"


class _Parser(OfxParser):  # type: ignore[misc]
    @classmethod
    def parseOfxDateTime(cls, text: str) -> date | None:
        """The bank's own day. The library's is in UTC, where Hanoi's 1 July starts in June."""
        if text.startswith("00000000"):
            return None
        day = date_readings(text.replace("-", "")[:8])[0]
        if not isinstance(day, date):
            raise ValueError(f"{quoted(text)} is not a date such as 20260731")
        return day

    @classmethod
    def parseStatement(cls, statement: Any) -> Any:
        """Banks leave elements empty and ids out, which the library would refuse."""
        for element in statement.find_all(True):
            if not element.get_text().strip():
                element.extract()
        for transaction in statement.find_all("stmttrn"):
            if not transaction.find("fitid"):
                transaction.append(type(transaction)(name="fitid"))
                transaction.contents[-1].append(" ")
        return super().parseStatement(statement)


def read_ofx(file: SourceFile) -> list[Statement]:
    text = read_text(file)
    statements = []
    for start in _START.finditer(text):
        place = Place(file, None, text.count("\n", 0, start.start()) + 1)
        end = re.compile(f"</{start[1]}>", re.IGNORECASE).search(text, start.end())
        try:
            if end is None:
                raise ValueError("it does not end; the file is cut short")
            statements.append(_statement(place, text[start.start() : end.end()]))
        except (OfxParserException, ValueError, LookupError) as error:
            cause = f"the statement that starts here cannot be read: {clean(str(error))[:160]}"
            raise UnreadableError([Problem(place.name, cause, place.row)]) from None
    if not statements:
        cause = "is OFX, but holds no statement of a bank account or a card"
        raise UnreadableError([Problem(file.path.name, cause)])
    return statements


def _statement(place: Place, text: str) -> Statement:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # it calls its HTML parser by names that are deprecated
        account = _Parser.parse(io.BytesIO(f"{_HEADER}<OFX>{text}</OFX>".encode())).account
    read = account.statement
    rows = [place.row]
    for before in _TRANSACTION.split(text)[:-1]:
        rows.append(rows[-1] + before.count("\n"))
    if len(read.transactions) != len(rows) - 1:
        raise ValueError("one of its transactions is empty")
    first, last, struck = (
        getattr(read, name, None) or None for name in ("start_date", "end_date", "balance_date")
    )
    return Statement(
        place,
        "OFX",
        clean(account.account_id) or None,
        currency_code(account.curdef or ""),
        [_line(one, row) for one, row in zip(read.transactions, rows[1:], strict=True)],
        closing=_amount(read.balance) if hasattr(read, "balance") else None,
        from_date=first,
        to_date=last,
        closes_later=bool(last and struck and struck > last + timedelta(days=1)),
    )


def _line(transaction: Any, row: int) -> StatementLine:
    if transaction.date is None:
        raise ValueError(f"the transaction on row {row} has no date")
    payee, memo = clean(transaction.payee), clean(transaction.memo)
    words = [memo] if memo.startswith(payee) else [payee, memo]
    return StatementLine(
        transaction.date,
        _amount(transaction.amount),
        row,
        reference=clean(transaction.checknum.lstrip("0") or transaction.id) or None,
        description=" ".join(words).strip() or None,
    )


def _amount(read: Decimal | int) -> Decimal:
    amount = Decimal(read)
    if not amount.is_finite() or abs(amount) >= LIMIT:
        raise ValueError(f"{quoted(amount)} is not an amount of up to 15 digits")
    return amount
