"""Turns a grid's columns into typed values, once its spelling is settled."""

import re
import unicodedata
from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal
from typing import TypeVar

from iso4217 import Currency

from agents.intake.columns.grid import Grid
from agents.intake.columns.spelling import Spelling
from agents.intake.columns.titles import CHOICES
from agents.intake.formats.dates import time_of_day
from agents.intake.formats.numbers import currency_code, without_residue
from agents.intake.formats.sheet import Bad, Cell, Percent
from agents.intake.source.wording import say_date_order, say_decimal_mark
from agents.text import clean, fold, quoted, word
from agents.text.messages import msg, named
from ledger_writer.records import Field, Type, Value

T = TypeVar("T", Decimal, date)

_PROSE = {"memo", "name", "description", "reason", "account_name", "party_name", "voucher_memo"}
_PAIR = ("debit_account", "credit_account")
_OPPOSITE = {"account": "contra_account", "contra_account": "account"}
_SIGNED_SIDES = {"+1": "debit", "1": "debit", "+": "debit", "-1": "credit", "-": "credit"}
_OTHER_CODES = {"E": "EUR", "EURO": "EUR", "EUROS": "EUR"} | {
    f"{currency.number:03}": currency.code for currency in Currency
}
_NUMBER_FORMATTED = re.compile(r"\d+\.0|[1-9]\d{0,2}([,\u00a0\u202f]\d{3})+(\.0)?")
_PLAIN_CODE = re.compile(r"[\w/-]+", re.ASCII)
_POINT_GROUPED = re.compile(r"[1-9]\d?\.\d{3}")
_SHORT = re.compile(r"\d{3}")
_ALL_GROUPED = re.compile(r"\d{1,3}(\.\d{3})+")
_EXPONENT = re.compile(r"[1-9](?:[.,]\d+)?E\+(\d\d)", re.IGNORECASE)
_NO_VALUE = {"nan", "inf", "-inf", "n/a", "null", "none"}
_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!"}
_FLAGS = dict.fromkeys(("yes", "y", "true", "1", "x", "co", "active"), True) | dict.fromkeys(
    ("no", "n", "false", "0", "khong", "inactive"), False
)
_TWO_NUMBERS = Bad(
    msg(
        "could have a decimal mark or a thousands mark; say which mark is the decimal one with "
        "{option}",
        option=say_decimal_mark(),
    ),
    once=True,
)
_TWO_DATES = Bad(
    msg("could be day first or month first; say which with {option}", option=say_date_order()),
    once=True,
)


class Values:
    """Each method gives one value per row: None for a blank, Bad for what cannot be read."""

    def __init__(self, grid: Grid, spelling: Spelling) -> None:
        self.grid, self.spelling = grid, spelling

    def of(self, field: Field) -> list[Value | Bad]:
        if field.type is Type.TEXT:
            return list(self.texts(field.name))
        if field.type is Type.DATE:
            return list(self.dates(field.name))
        if field.type is Type.FLAG:
            return self.grid.read(field.name, _flag)
        if field.type is Type.WORD:
            return list(self.words(field))
        if field.type is Type.CURRENCY:
            return list(self.currencies(field.name))
        return list(self.numbers(field.name))

    def texts(self, name: str) -> list[str | Bad | None]:
        if name in _PROSE:
            return self.grid.read(name, text)
        codes = self.grid.read(name, _tax_code if name.endswith("tax_code") else code)
        numeric = name in ("code", "number") or name.endswith("account")
        if self.grid.layout.has_whole_codes and (numeric or name == "entry"):
            codes = _whole_codes(codes, is_account=numeric)
        return self._ungrouped(name, codes) if numeric else codes

    def words(self, field: Field) -> list[str | Bad | None]:
        return self.grid.read(field.name, _choice(field.choices))

    def currencies(self, name: str) -> list[str | Bad | None]:
        return self.grid.read(name, _currency)

    def dates(self, name: str) -> list[date | Bad | None]:
        readings = self.grid.date_readings.get(name, {})
        order = self.spelling.order
        days = {cell: _pick(pair, order, _TWO_DATES) for cell, pair in readings.items()}
        return self.grid.look_up(name, days | _swapped(days))

    def moments(self, name: str) -> list[datetime | Bad | None]:
        readings = self.grid.date_readings.get(name, {})

        def read(cell: Cell) -> datetime | Bad | None:
            day = _pick(readings[cell], self.spelling.order, _TWO_DATES)
            return datetime.combine(day, time_of_day(cell)) if isinstance(day, date) else day

        return self.grid.read(name, read)

    def numbers(self, name: str) -> list[Decimal | Bad | None]:
        readings = self.grid.number_readings.get(name, {})
        kind = self.grid.layout.fields[name].type
        values: dict[Cell, Decimal | Bad | None] = {}
        for cell, pair in readings.items():
            if pair[0] is pair[1] and type(cell) is str and cell.isdecimal():  # as most are
                values[cell] = pair[0]
                continue
            value = _pick(pair, self.spelling.mark, _TWO_NUMBERS)
            if kind is Type.MONEY and isinstance(value, Decimal):
                value = without_residue(value)
            elif kind is Type.NUMBER and isinstance(cell, Percent):
                value = Bad(msg("is shown as a percentage; write it as a plain number"))
            values[cell] = value
        if kind is Type.PERCENT:
            values |= self._fractions(name, values)
        return self.grid.look_up(name, values)

    def _fractions(
        self, name: str, values: dict[Cell, Decimal | Bad | None]
    ) -> dict[Cell, Decimal]:
        """XLS and ODS do not tell us a cell's format, but no table of rates stays under 1%."""
        stored = {
            cell: value
            for cell, value in values.items()
            if isinstance(cell, int | float) and isinstance(value, Decimal) and value
        }
        if not stored or not all(0 < value < 1 for value in stored.values()):
            return {}
        self.grid.note(msg("{name} holds fractions; 0.08 was read as 8%.", name=named(name)))
        return {cell: Decimal(f"{(value * 100).normalize():f}") for cell, value in stored.items()}

    def _ungrouped(self, name: str, codes: list[str | Bad | None]) -> list[str | Bad | None]:
        """Beside 642, and with no 1121, "1.121" is a code that was formatted as a number."""
        distinct = {one for one in set(codes) if isinstance(one, str) and one[0].isdigit()}
        grouped = _ALL_GROUPED if self.grid.header.implied_currency else _POINT_GROUPED
        if any(grouped.fullmatch(one) for one in distinct if "." in one):
            self.grid.needs_all_rows()
        if self.grid.header.implied_currency and all(map(_ALL_GROUPED.fullmatch, distinct)):
            # The French chart has no points.
            return [one.replace(".", "") if isinstance(one, str) else one for one in codes]
        pointed = {one for one in distinct if _POINT_GROUPED.fullmatch(one)}
        if not pointed:
            return codes
        # The two accounts of a pair are one list of codes.
        if name in _PAIR:
            both = (one for side in _PAIR for one in set(self.grid.read(side, code)))
            distinct.update(one for one in both if isinstance(one, str) and one[0].isdigit())
        elif name in _OPPOSITE:
            opposite = set(self.grid.read(_OPPOSITE[name], code))
            distinct.update(
                one for one in opposite if isinstance(one, str) and _SHORT.fullmatch(one)
            )
        others = {one for one in distinct if not _POINT_GROUPED.fullmatch(one)}
        # Some charts number their groups 1 and 2, and their accounts 1.100.
        lengths = (1, 2, 3) if name == "number" else (3,)
        if not all(one.isdigit() and len(one) in lengths for one in others):
            return codes
        said = msg("{name} {grouped} and its like", name=named(name), grouped=min(pointed))
        if others or (self.grid.header.vietnamese and name != "number"):
            self.grid.note(msg("{said} were read without the point.", said=said))
            return [str(one).replace(".", "") if one in pointed else one for one in codes]
        if self.spelling.mark == 1:
            self.grid.note(
                msg("{said} keep their point, which may only mark thousands.", said=said)
            )
        return codes


def text(cell: Cell) -> str | Bad | None:
    if isinstance(cell, str):
        return clean(cell) or None
    if isinstance(cell, Bad):
        return cell
    if isinstance(cell, datetime) and cell.time() == datetime.min.time():
        cell = cell.date()
    if isinstance(cell, date):
        return cell.isoformat()
    if isinstance(cell, Percent):
        return f"{cell.fraction * 100:.15g}%"
    return f"{Decimal(f'{cell:.15g}'):f}"


def code(cell: Cell) -> str | Bad | None:
    """An identifier, without the marks that a program added in taking it for a number."""
    if isinstance(cell, str):
        if _PLAIN_CODE.fullmatch(cell):
            return cell
        if cell[:1] == "'" and cell[1:2].isdigit():  # typed to keep it as text
            cell = cell[1:]
        if _NUMBER_FORMATTED.fullmatch(cell.strip()):
            return re.sub(r"\D", "", cell.strip().removesuffix(".0"))
        if cell.strip() in _ERRORS:
            return Bad(msg("{cell} is a spreadsheet error", cell=quoted(cell)))
        if not cell.isascii() and cell.strip().isdecimal():
            return unicodedata.normalize("NFKC", cell.strip())
    return text(cell)


def _whole_codes(codes: list[str | Bad | None], is_account: bool) -> list[str | Bad | None]:
    """A spreadsheet saves a long number as 2.02607E+11, which would make many vouchers one."""
    mended: dict[str | Bad | None, str | Bad] = {}
    for one in set(codes):
        if not isinstance(one, str):
            continue
        if parts := _EXPONENT.fullmatch(one):
            value = Decimal(one.replace(",", "."))
            short = int(parts[1]) < 8 or value.as_tuple().exponent == 0
            cause = msg(
                "{one} lost digits in a spreadsheet; format the column as text", one=quoted(one)
            )
            mended[one] = f"{value.normalize():f}" if short else Bad(cause)
        elif is_account and one.lower() in _NO_VALUE:
            mended[one] = Bad(msg("{one} is not an account", one=quoted(one)))
    return [mended.get(one, one) for one in codes] if mended else codes


def _tax_code(cell: Cell) -> str | Bad | None:
    digits = code(cell)
    lost_zero = not isinstance(cell, str) and isinstance(digits, str) and len(digits) in (9, 11)
    return f"0{digits}" if lost_zero else digits


def _choice(choices: tuple[str, ...]) -> Callable[[Cell], str | Bad | None]:
    known = {fold(name): one for one in choices for name in CHOICES.get(one, ())}
    known |= {fold(one): one for one in choices}

    def read(cell: Cell) -> str | Bad | None:
        written = code(cell)
        if not isinstance(written, str):
            return written
        if not choices:
            return word(written)
        if _SIGNED_SIDES.get(written) in choices:
            return _SIGNED_SIDES[written]
        return known.get(fold(written)) or Bad(
            msg(
                "{written} is not one of {choices}",
                written=quoted(written),
                choices=", ".join(choices),
            )
        )

    return read


def _currency(cell: Cell) -> str | Bad | None:
    written = text(cell)
    if not isinstance(written, str):
        return written
    known = currency_code(written) or _OTHER_CODES.get(written.upper())
    return known or Bad(
        msg("{written} is not a currency code, such as USD", written=quoted(written))
    )


def _flag(cell: Cell) -> Value | Bad:
    written = code(cell)
    if not isinstance(written, str):
        return written
    return _FLAGS.get(
        fold(written), Bad(msg("{written} is neither yes nor no", written=quoted(written)))
    )


def _pick(
    pair: tuple[T | Bad | None, T | Bad | None], choice: int | None, unsettled: Bad
) -> T | Bad | None:
    if choice is not None:
        return pair[choice]
    return pair[0] if pair[0] == pair[1] else unsettled


def _swapped(days: dict[Cell, date | Bad | None]) -> dict[Cell, Bad]:
    """Dates that a spreadsheet set to the other order turned round, leaving the rest as text."""
    read = {cell: day for cell, day in days.items() if isinstance(day, date)}
    typed = [day for cell, day in read.items() if isinstance(cell, str)]
    stored = {cell: day for cell, day in read.items() if isinstance(cell, date)}
    if not typed or min(day.day for day in typed) <= 12:
        return {}
    months = {(day.year, day.month) for day in typed}
    if not all((day.year, day.day) in months for day in stored.values()):
        return {}
    cause = Bad(
        msg(
            "seems to have had its day and month swapped by the spreadsheet, since the dates "
            "after the 12th are text and lie in other months; export it again, or retype the "
            "dates"
        ),
        once=True,
    )
    return {cell: cause for cell, day in stored.items() if (day.year, day.month) not in months}
