"""Reads MT940, with or without SWIFT's envelopes. Each page is a statement of its own."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

import mt940

from agents.intake.formats.delimited import read_text
from agents.intake.formats.numbers import currency_code
from agents.intake.source import Place, SourceFile
from agents.intake.source.errors import refusal
from agents.intake.source.statement import Statement, StatementLine, first_day
from agents.text import clean, quoted
from agents.text.messages import msg

# It logs the pattern that a field failed, and we say the same with the row.
logging.getLogger("mt940").addHandler(logging.NullHandler())

_OPTIONS = mt940.Options(reversal_sign=True, case_insensitive_marks=True)
_FIELD = re.compile(r"(?:.*\{4:)?:(\d\d|NS)[A-Z]?:(.*)")
_END = re.compile(r"-(?:\}.*)?|\{\d:.*")
# Between the balances, any other tag is a wrapped line of text that begins with a colon.
_INSIDE = ("60", "61", "62", "86", "NS")
# The library reads as much of an amount as fits its pattern, and drops the rest.
_WHOLE = {
    "60": re.compile(r"[CD]\d{6}[A-Z]{3}(?=[\d,]{1,16}$)\d*,?\d*", re.IGNORECASE),
    "61": re.compile(
        r"\d{6}(?:\d{4}| {4})?R?[CD][A-Z]?\s?(?=[\d,]{1,15}(?![\d,.]))\d*,?\d*(?![\d,]).*",
        re.IGNORECASE | re.DOTALL,
    ),
}
_SPARE_ZEROS_OR_POINT = re.compile(r"^([CD]?[\d ]+[A-Z]+)0*(\d+)[.,](?=\d*(?:[A-Z]|$))")
_SUBFIELD = re.compile(r"\?[26]\d|(\?\d\d)")
_VALUE_DAYS = timedelta(days=7)


@dataclass
class _Field:
    tag: str
    row: int
    lines: list[str]


def read_mt940(file: SourceFile) -> list[Statement]:
    statements: list[Statement] = []
    account, unclosed, previous = None, None, None
    for field in _fields(read_text(file)):
        if field.tag == "25":
            account = field.lines[0].strip() or None
        elif field.tag == "60":
            _check_closed(unclosed)
            day, opening, currency = _balance(file, field)
            place = Place(file, None, field.row)
            unclosed = Statement(place, "MT940", account, currency, opening=opening, from_date=day)
        elif field.tag in ("61", "62") and unclosed is None:
            cause = msg("field :{tag}: has no opening balance above it", tag=field.tag)
            raise refusal(file.path.name, cause, field.row)
        elif unclosed and field.tag == "61":
            unclosed.lines.append(_line(file, field))
        elif unclosed and field.tag == "86" and previous in ("61", "86") and unclosed.lines:
            unclosed.lines[-1] = _described(unclosed.lines[-1], field)
        elif unclosed and field.tag == "62":
            day, unclosed.closing, _ = _balance(file, field)
            unclosed.turn_reversals()
            statements.append(_dated(unclosed, day))
            unclosed = None
        previous = field.tag
    _check_closed(unclosed)
    return statements


def _fields(text: str) -> Iterator[_Field]:
    field, inside = None, False
    for row, written in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        line = written.strip("\x01\x03\ufeff")
        start = _FIELD.fullmatch(line.lstrip())
        if start and (not inside or start[1] in _INSIDE):
            yield from filter(None, [field])
            field = _Field(start[1], row, [start[2]])
            inside = field.tag == "60" or (inside and field.tag != "62")
        elif _END.fullmatch(line.strip()) and not inside:
            yield from filter(None, [field])
            field = None
        elif field and line.strip():
            field.lines.append(line)
    yield from filter(None, [field])


def _parsed(file: SourceFile, field: _Field, tag: str, text: str) -> mt940.models.Transactions:
    """One field at a time, so that an odd field which we do not need cannot stop the reading."""
    text = _SPARE_ZEROS_OR_POINT.sub(r"\1\2,", text.strip())
    parser = mt940.models.Transactions(tags={61: mt940.tags.StatementGLS()}, options=_OPTIONS)
    try:
        if _WHOLE[tag].fullmatch(text):
            parser.parse(f":{tag}:{text}")
            return parser
    except (RuntimeError, ValueError, ArithmeticError):
        pass
    cause = msg(
        "field :{tag}: {text} has no readable date, direction and amount",
        tag=field.tag,
        text=quoted(text),
    )
    raise refusal(file.path.name, cause, field.row)


def _balance(file: SourceFile, field: _Field) -> tuple[date, Decimal, str | None]:
    text = field.lines[0].removesuffix("-}").replace(" ", "")
    balance = _parsed(file, field, "60", text).data["opening_balance"]
    return _day(balance.date), balance.amount.amount, currency_code(balance.amount.currency)


def _line(file: SourceFile, field: _Field) -> StatementLine:
    data = _parsed(file, field, "61", field.lines[0]).transactions[0].data
    references = [clean(data.get(name) or "") for name in ("customer_reference", "bank_reference")]
    # A word such as NONREF or EREF only says what kind of reference there is.
    references = [one for one in references if any(map(str.isdigit, one))]
    extra = [*references[1:], data.get("extra_details") or "", *field.lines[1:]]
    booked = data.get("entry_date")
    return StatementLine(
        _day(booked or data["date"]),
        data["amount"].amount,
        field.row,
        reference=references[0] if references else None,
        description=" ".join(clean(" ".join(extra)).split()) or None,
        value_date=_day(data["date"]) if booked else None,
        is_reversal=data["status"].upper().startswith("R"),
    )


def _described(line: StatementLine, field: _Field) -> StatementLine:
    # A full line was cut wherever it ran out, and so were the numbered parts of German banks.
    text = "".join(part if len(part) >= 61 else f"{part} " for part in field.lines)
    if re.match(r"\d{3}\?", text):
        text = _SUBFIELD.sub(lambda mark: " " if mark[1] else "", "".join(field.lines)[3:])
    words = clean(f"{text} {line.description or ''}").split()
    return replace(line, description=" ".join(words) or None)


def _dated(statement: Statement, last: date) -> Statement:
    """A line with only a value date was still booked between the statement's two balances."""
    opened = min(statement.from_date or last, last)
    statement.from_date, statement.to_date = first_day(opened, last), last
    if all(opened - _VALUE_DAYS <= line.date <= last + _VALUE_DAYS for line in statement.lines):
        for index, line in enumerate(statement.lines):
            if line.value_date is None and not opened <= line.date <= last:
                nearest = last if line.date > last else statement.from_date
                statement.lines[index] = replace(line, booked_on=nearest)
    return statement


def _day(value: Any) -> date:
    return date(value.year, value.month, value.day)


def _check_closed(statement: Statement | None) -> None:
    if statement:
        cause = msg(
            "the statement that opens here has no closing balance (:62F:); the file is cut short"
        )
        raise refusal(statement.place.name, cause, statement.place.row)
