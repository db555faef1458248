"""Finds what a statement says around its lines: its account, currency, dates and balances."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise

from agents.intake.bank.layout import TITLES
from agents.intake.columns.cells import is_number, plain, signed
from agents.intake.columns.values import code, text
from agents.intake.formats.dates import month_span
from agents.intake.formats.numbers import currency_code, printed_currency
from agents.intake.formats.sheet import Bad, Cell

Fact = tuple[str, Cell]

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
DATE = re.compile(
    r"(?<![\d.,])(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)"
    rf"|\d\d?[ /-]{_MONTH}[ ,/-]+(?:\d{{4}}|\d\d)|{_MONTH} \d\d?,? \d{{4}}"
    r"|\d\d? thang \d\d? nam \d{4})(?!\d)",
    re.IGNORECASE,
)
TIME = re.compile(r"(?<![\d:])t?\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?", re.IGNORECASE)

# Patterns are for text without capitals or diacritics.
_LABELS = TITLES.patterns("balance_labels")
_TRANSLATION = r"[/(] ?[a-z]+\b(?:[ /.'&]+[a-z]+\b)*"
_LINK = r"\b(?:la|is|was|as|of|at|on|tai|vao|ngay|thang|k[yi]|vnd|usd|eur)\b"
_FILLER = rf"{_TRANSLATION}|{_LINK}|[\s:.)=#@|]|[(-](?![\d$€£])"
_AMOUNT = r"[-+(]?[$€£₫]?-?\d(?:[\d.,']*\d| \d{3}(?!\d))*(?:\)|-(?!\S)| ?[cd]r\b)?"
_BALANCE = re.compile(
    r"\b(?:"
    + "|".join(rf"(?P<{k}>(?:{v})\b(?:{_FILLER}|{v})*+)" for k, v in _LABELS.items())
    + rf")(?P<amount>{_AMOUNT})?(?: ?(?P<currency>[a-z]{{3}}\b|[€£₫]))?"
)
_ACCOUNT_LABEL = (
    r"(?<!ten )(?<!loai )(?<!chu )(?:so tai khoan|tai khoan(?: so| thanh toan)?|so tk|tk so|stk"
    r"|(?:account|acct|acc|a/c)\.?(?: ?(?:number|num|no|id))?|iban|kontonummer|konto"
    r"|numero de compte)\b"
)
_ACCOUNT = re.compile(rf"\b{_ACCOUNT_LABEL}(?:{_ACCOUNT_LABEL}|{_FILLER})*+")
_ACCOUNT_NUMBER = re.compile(
    r"'?([a-z]{2}\d\d(?: ?[a-z\d]{4}\b| ?[a-z\d]{4}(?=[a-z\d])){2,7}(?: ?[a-z]?\d{1,3})?"
    r"|(?=(?:[a-z]{0,4}[ .-]?[\dx*]){6})[a-z]{0,4}[\dx*]+(?:[ .-]?[a-z]{0,3}\d+)*)"
)
_CURRENCY = re.compile(
    r"\b(?:loai tien|tien te|don vi tien|don vi tinh|dvt|currency|ccy|devise|wahrung)\b"
)
_UNTIL = re.compile(r"\b(?:den|to|through|thru|until|end|and|au|bis)\b|^[\s|]*[-~–][\s|]*$")
_PERIOD = re.compile(r"\b(?:period|k[yi]|thoi gian|zeitraum)\b")
_FROM = re.compile(rf"\b(?:tu|from(?: date)?|start(?:ing)? date)(?:{_FILLER})*+$")
_TO = re.compile(rf"\b(?:den|to date|date to|end(?:ing)? date|^to)(?:{_FILLER})*+$")
_WHOLE_MONTH = re.compile(r"\bthang (0?[1-9]|1[0-2])(?:/| nam )(20\d\d)\b")
_MONTH_ONLY = re.compile(r"(?<![\d/])\d\d?/\d{4}\b")


def is_balance_label(cell: Cell) -> bool:
    """Whether it can only be a label, unlike "Opening balance transfer"."""
    return isinstance(cell, str) and _BALANCE.fullmatch(_undated(plain(cell))) is not None


def facts_in(row: Sequence[Cell], below: Sequence[Cell], balance_at: int | None) -> Iterator[Fact]:
    """`balance_at` is the column of the running balance, if the row stands under the header."""
    texts = [plain(cell) for cell in row]
    labels = sum(bool(_BALANCE.match(one) or _ACCOUNT.fullmatch(one)) for one in texts)
    # A row of labels alone has its values in the next row.
    under = below if labels > 1 and not any(map(str.isdigit, _undated("".join(texts)))) else ()
    for column, written in enumerate(texts):
        if written and isinstance(row[column], str):
            after = [*row[column + 1 :]]
            beneath = [*under[column : column + 1]]
            yield from _account(written, beneath or after)
            yield from _currency(written, beneath or after)
            yield from _balances(row, column, beneath, balance_at)
    yield from _period(TIME.sub("", " | ".join(filter(None, texts))))


def _account(written: str, others: list[Cell]) -> Iterator[Fact]:
    for label in _ACCOUNT.finditer(written):
        rest = written[label.end() :]
        if label.start() == 0 and not rest:
            # The translation of a label may have a cell of its own.
            cells = (plain(code(cell) or "") for cell in others)
            rest = next(
                (one for one in cells if one.strip(":") and not _ACCOUNT.fullmatch(one)), ""
            )
        number = _ACCOUNT_NUMBER.match(rest.lstrip(": "))
        if number and any(map(str.isdigit, number[1])) and not DATE.fullmatch(number[1]):
            yield "account", re.sub("[ .]", "", number[1]).upper()
            for beside in (rest.lstrip(": ")[number.end() :], *map(plain, others)):
                yield from _named_currency(beside.strip(" :()-/"))
            return


def _currency(written: str, others: list[Cell]) -> Iterator[Fact]:
    if label := _CURRENCY.search(written):
        words = re.findall(r"[a-z]+", written[label.end() :])
        if label.start() == 0:
            words += re.findall(r"[a-z]+", " ".join([*filter(None, map(plain, others))][:2]))
        found = (fact for word in words[:6] for fact in _named_currency(word))
        yield from filter(None, [next(found, None)])


def _named_currency(written: str) -> Iterator[Fact]:
    # The Albanian lek, ALL, is far more often a filter that was left open.
    if written != "all" and (currency := currency_code({"dong": "VND"}.get(written, written))):
        yield "currency", currency


def _balances(
    row: Sequence[Cell], column: int, beneath: list[Cell], balance_at: int | None
) -> Iterator[Fact]:
    written = plain(row[column])
    for found in _BALANCE.finditer(_undated(written)):
        key = next(key for key in _LABELS if found[key])
        amount: Cell | None = found["amount"]
        if amount is None and found.start() == 0 and found.end() == len(found.string):
            amount = next(filter(is_number, beneath), None)
            amount = _beside(row, column, key, balance_at) if amount is None else amount
        if amount is None:
            continue
        yield key, signed(amount)
        if currency := currency_code(printed_currency(amount) or ""):
            yield "currency", currency
        yield from _named_currency(found["currency"] or "")
        days = DATE.findall(written)
        if len(days) == 1 and key in ("opening", "closing"):
            yield f"{key}_date", days[0]


def _beside(row: Sequence[Cell], label_at: int, key: str, balance_at: int | None) -> Cell | None:
    numbers: dict[int, Cell] = {}
    for column, cell in enumerate(row[label_at + 1 :], start=label_at + 1):
        written = _undated(plain(cell)).strip(" :@")
        other = _BALANCE.match(written)
        if isinstance(cell, Bad) or (other and not other[key]):
            break
        if not written or other or currency_code(written):
            continue
        if written in ("cr", "dr") and column - 1 in numbers:
            numbers[column - 1] = f"{text(numbers[column - 1])} {written}"
        elif is_number(cell):
            numbers[column] = cell
        else:
            break
    if balance_at in numbers:
        return numbers[balance_at]
    if not numbers:  # the label may stand to the right of its figure
        if balance_at is not None and balance_at < label_at and is_number(row[balance_at]):
            return row[balance_at]
        others = [cell for at, cell in enumerate(row) if at != label_at and plain(cell)]
        return others[0] if len(others) == 1 and is_number(others[0]) else None
    filled = [cell for cell in numbers.values() if plain(cell).strip("0.,-")]
    return next(iter(filled or numbers.values()), None)


def _period(written: str) -> Iterator[Fact]:
    days = list(DATE.finditer(written))
    for first, last in pairwise(days):
        between = written[first.end() : last.start()]
        listed = not between.strip(" |") and _PERIOD.search(written[: first.start()])
        if listed or (_UNTIL.search(between) and not any(map(str.isdigit, between))):
            yield from (("from", first[0]), ("to", last[0]))
            return
    for day in days:
        for key, label in (("lone_from", _FROM), ("lone_to", _TO)):
            if label.search(written[: day.start()]):
                yield key, day[0]
    if not days and (month := _WHOLE_MONTH.search(written)):
        start = date(int(month[2]), int(month[1]), 1)
        yield from zip(("month_from", "month_to"), month_span(start), strict=True)


def _undated(written: str) -> str:
    return _MONTH_ONLY.sub("@", TIME.sub("", DATE.sub("@", written)))
