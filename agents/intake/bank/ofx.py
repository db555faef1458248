"""Reads OFX 1 (SGML) and OFX 2 (XML): bank accounts and cards."""

import io
import re
import warnings
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from ofxparse import OfxParser
from ofxparse.ofxparse import OfxParserException

from agents.intake.bank.ofx_amounts import Amounts
from agents.intake.formats.dates import date_readings
from agents.intake.formats.delimited import read_text
from agents.intake.formats.numbers import DECIMALS, currency_code
from agents.intake.source import Place, SourceFile
from agents.intake.source.errors import refusal
from agents.intake.source.statement import Statement, StatementLine
from agents.intake.source.wording import by_surface, reason_of
from agents.text import clean, quoted
from agents.text.messages import msg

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
            raise ValueError(msg("{text} is not a date such as 20260731", text=quoted(text)))
        return day

    @classmethod
    def toDecimal(cls, element: Any) -> str:
        """As written. The library takes any comma for a decimal one, and "null" for zero."""
        return str(element.contents[0]).strip()

    @classmethod
    def parseTransaction(cls, element: Any) -> Any:
        """With the elements that the library leaves unread. ORIGCURRENCY only informs."""
        transaction, currency = super().parseTransaction(element), element.find("currency")
        transaction.currency = _text(currency, "cursym")
        transaction.rate = _text(currency, "currate")
        transaction.corrects = _text(element, "correctfitid")
        transaction.action = _text(element, "correctaction").upper()
        return transaction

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


def _text(parent: Any, name: str) -> str:
    element = parent and parent.find(name)
    return clean(str(element.contents[0])) if element else ""


def read_ofx(file: SourceFile, decimal_mark: int | None) -> list[Statement]:
    text = read_text(file)
    statements = []
    for start in _START.finditer(text):
        place = Place(file, None, text.count("\n", 0, start.start()) + 1)
        end = re.compile(f"</{start[1]}>", re.IGNORECASE).search(text, start.end())
        try:
            if end is None:
                raise ValueError(msg("it does not end; the file is cut short"))
            statements.append(_statement(place, text[start.start() : end.end()], decimal_mark))
        except (OfxParserException, ValueError, LookupError, ArithmeticError) as error:
            cause = msg(
                "the statement that starts here cannot be read: {error}",
                error=reason_of(error),
            )
            raise refusal(place.name, cause, place.row) from None
    if not statements:
        cause = msg("is OFX, but holds no statement of a bank account or a card")
        raise refusal(file.path.name, cause)
    return statements


def _statement(place: Place, text: str, decimal_mark: int | None) -> Statement:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # it calls its HTML parser by names that are deprecated
        account = _Parser.parse(io.BytesIO(f"{_HEADER}<OFX>{text}</OFX>".encode())).account
    read = account.statement
    rows = [place.row]
    for before in _TRANSACTION.split(text)[:-1]:
        rows.append(rows[-1] + before.count("\n"))
    if len(read.transactions) != len(rows) - 1:
        raise ValueError(msg("one of its transactions is empty"))
    first, last, struck = (
        getattr(read, name, None) or None for name in ("start_date", "end_date", "balance_date")
    )
    currency, balance = currency_code(account.curdef or ""), getattr(read, "balance", "")
    amounts = Amounts([balance, *(one.amount for one in read.transactions)], decimal_mark)
    notes: list[str] = []
    booked = _corrected(list(zip(read.transactions, rows[1:], strict=True)), notes)
    return Statement(
        place,
        "OFX",
        clean(account.account_id) or None,
        currency,
        [_line(one, row, _amount(one, row, amounts, currency, notes)) for one, row in booked],
        closing=amounts.money(balance, currency, msg("its balance")) if balance else None,
        from_date=first,
        to_date=last,
        closes_later=bool(last and struck and struck > last + timedelta(days=1)),
        notes=notes,
    )


def _corrected(listed: list[tuple[Any, int]], notes: list[str]) -> list[tuple[Any, int]]:
    """The transactions that stand, with their rows, once the bank's corrections are made."""
    gone: set[int] = set()
    for at, (one, row) in enumerate(listed):
        if not (one.corrects or one.action):
            continue
        if not one.corrects or one.action not in ("REPLACE", "DELETE"):
            raise ValueError(
                msg("the correction on row {row} needs an id, and REPLACE or DELETE", row=row)
            )
        originals = {n for n, (x, _) in enumerate(listed) if x.id == one.corrects and n != at}
        # A correction may keep its original's id, and be corrected in its turn.
        gone |= {n for n in originals if n < at or listed[n][0].corrects != one.corrects}
        gone |= {at} if one.action == "DELETE" else set()
        notes.append(
            msg(
                "the bank corrects transaction {id} on row {row}, so that was left out.",
                id=one.corrects,
                row=row,
            )
            if originals
            else msg(
                "the bank corrects transaction {id} on row {row}, which is not in this "
                "file. If it was imported before, download its days again and import them {how}.",
                how=by_surface(command=msg("with --amend"), desk=msg('with "Amend and close"')),
                id=one.corrects,
                row=row,
            )
        )
    return [pair for at, pair in enumerate(listed) if at not in gone]


def _amount(
    transaction: Any, row: int, amounts: Amounts, currency: str | None, notes: list[str]
) -> Decimal:
    """In the statement's currency. Under CURRENCY it is written in another, beside its rate."""
    where = (
        msg("transaction {id} on row {row}", id=transaction.id, row=row)
        if transaction.id.strip()
        else msg("transaction on row {row}", row=row)
    )
    own = currency_code(transaction.currency) or transaction.currency or currency
    amount = amounts.money(transaction.amount, own, where)
    if own == currency:
        return amount
    if currency is None or not transaction.rate:
        raise ValueError(msg("{where} has no rate above zero for its currency", where=where))
    rate = amounts.rate(transaction.rate, currency, where)
    notes.append(
        msg(
            "the {amount} {own} on row {row} were converted to {currency} at {rate}.",
            amount=amount,
            own=own,
            row=row,
            currency=currency,
            rate=rate,
        )
    )
    return (amount * rate).quantize(Decimal(10) ** -(DECIMALS[currency] or 0), ROUND_HALF_UP)


def _line(transaction: Any, row: int, amount: Decimal) -> StatementLine:
    if transaction.date is None:
        raise ValueError(msg("the transaction on row {row} has no date", row=row))
    payee, memo = clean(transaction.payee), clean(transaction.memo)
    words = [memo] if memo.startswith(payee) else [payee, memo]
    return StatementLine(
        transaction.date,
        amount,
        row,
        reference=clean(transaction.checknum.lstrip("0") or transaction.id) or None,
        description=" ".join(words).strip() or None,
    )
