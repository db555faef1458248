"""Reads a number under each decimal mark, leaving the choice between them to the whole file."""

import math
import re
import unicodedata
from decimal import Decimal

from iso4217 import Currency

from agents.intake.formats.sheet import Bad, Cell, Percent
from agents.text import clean, quoted
from agents.text.messages import msg

Reading = Decimal | Bad | None

ZERO = Decimal(0)
LIMIT = Decimal(10**15)
SIGNS = {"€": "EUR", "£": "GBP", "₫": "VND", "Đ": "VND", "VNĐ": "VND", "ĐỒNG": "VND", "US$": "USD"}
# These have signs of their own, so "$" cannot mean them.
NO_DOLLARS = ("VND", "EUR", "GBP")
DECIMALS = {currency.code: currency.exponent for currency in Currency}

_SIGN = r"US\$|[$€£₫]|ĐỒNG|VNĐ|Đ|[A-Z]{3}"
_PRINTED = re.compile(rf"^([-+(]?) ?({_SIGN}) ?|(?<=[\d)-]) ?({_SIGN})(?= ?\)?$)")
_DASHES = str.maketrans("−–—‒‐’", "-----'")
_SIGNED = re.compile(r"([-+]?) ?([^-()].*?)(?<!-)|\( ?([^-+()].*?) ?\)|([^-+()].*?) ?-")
_FORMS = tuple(
    re.compile(
        rf"(?:\d+|[1-9]\d{{0,2}}([{thousands} '])\d{{3}}(?:\1\d{{3}})*|(?=[{mark}]\d))"
        rf"(?:[{mark}]\d*)?|\d+(?:[{mark}]\d*)?E[-+]?\d{{1,3}}",
        re.ASCII,
    )
    for mark, thousands in ((".", ","), (",", "."))
)
_MARKS = (str.maketrans("", "", ", '"), str.maketrans(",", ".", ". '"))
_PLAIN_POINT = re.compile(r"-?\d{1,15}\.\d\d?", re.ASCII)


def number_readings(cell: Cell) -> tuple[Reading, Reading]:
    """The value with a decimal point, and with a decimal comma. None is a blank cell."""
    if isinstance(cell, str):
        if cell.isdecimal() and len(cell) <= 15:
            value = Decimal(cell)
            return value, value
        if _PLAIN_POINT.fullmatch(cell):
            return Decimal(cell), _OTHER_MARK
        return _text_readings(cell)
    reading = _stored(cell)
    return reading, reading


def possible_numbers(cell: Cell) -> set[Decimal]:
    """What it could be, whichever the decimal mark."""
    return {one for one in number_readings(cell) if isinstance(one, Decimal)}


def printed_currency(cell: Cell) -> str | None:
    """The code of the currency printed with an amount, or "$", which many currencies use."""
    return _split_currency(_tidy(cell))[1] if isinstance(cell, str) else None


def currency_code(text: str) -> str | None:
    code = _tidy(text)
    code = SIGNS.get(code, code)
    return code if code in DECIMALS else None


def without_residue(value: Decimal) -> Decimal:
    """Money without the last digits that binary arithmetic leaves, as in 0.30000000000000004."""
    if value == value.to_integral_value():
        return value
    near = round(value, 4)
    return _plain(near.normalize()) if 0 < abs(value - near) < Decimal("1e-6") else value


_OTHER_MARK = Bad(msg("has another decimal mark than the rest of the file"))


def _stored(cell: Cell) -> Reading:
    if isinstance(cell, Bad):
        return cell
    if isinstance(cell, Percent):
        cell = cell.fraction
    if not isinstance(cell, int | float) or not math.isfinite(cell):
        return Bad(msg("{cell} is not a number", cell=quoted(cell)))
    # A spreadsheet shows 15 digits; those after them are residue.
    return _bounded(Decimal(f"{cell:.15g}"), cell)


def _tidy(text: str) -> str:
    text = clean(text)
    # Only full-width forms are folded: NFKC would also turn a footnote's "²" into a digit.
    text = re.sub("[\uff01-\uff5e]+", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    return text.translate(_DASHES).upper().removeprefix("'")


def _split_currency(text: str) -> tuple[str, str | None]:
    printed = _PRINTED.search(text)
    if printed:
        sign = printed[2] or printed[3]
        if code := (sign if sign == "$" else currency_code(sign)):
            return (printed[1] or "") + text[: printed.start()] + text[printed.end() :], code
    return text, None


def _text_readings(cell: str) -> tuple[Reading, Reading]:
    text = _tidy(cell)
    if not text:
        return None, None
    text = _split_currency(text)[0]
    if text in ("-", "--"):
        return ZERO, ZERO
    if text[:1].isdigit():
        text = text.removesuffix("+").rstrip()
    signed = _SIGNED.fullmatch(text) if len(text) < 80 else None
    digits = (signed[2] or signed[3] or signed[4]) if signed else ""
    fits = [form.fullmatch(digits) for form in _FORMS]
    if not signed or not any(fits):
        bad = Bad(msg("{cell} is not a number", cell=quoted(cell)))
        return bad, bad
    sign = "-" if signed[1] in ("-", None) else ""
    point, comma = (
        _bounded(Decimal(sign + digits.translate(marks)), cell) if fit else _OTHER_MARK
        for fit, marks in zip(fits, _MARKS, strict=True)
    )
    if not isinstance(point, Decimal) and not isinstance(comma, Decimal):
        point = comma = point if fits[0] else comma
    return point, comma


def _bounded(value: Decimal, cell: Cell) -> Decimal | Bad:
    if abs(value) < LIMIT:
        return _plain(value)
    cause = msg(
        "{cell} is too large: a number has at most 15 digits before the mark", cell=quoted(cell)
    )
    return Bad(cause)


def _plain(value: Decimal) -> Decimal:
    return Decimal(f"{value:f}") if value else ZERO
