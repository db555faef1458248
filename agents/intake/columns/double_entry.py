"""Tells double entry from a list of transactions, by the rows under a journal's titles."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import islice

from agents.intake.columns.cells import is_date, plain, signed
from agents.intake.columns.headers import Header
from agents.intake.formats.numbers import ZERO, number_readings
from agents.intake.formats.sheet import Sheet
from agents.text import clean

_SAMPLE = 2000
_HEADING = re.compile(r"\b(?:sao ke|so phu|(?:bank|account) statement|statement of account)\b")
# Ledgers number their accounts with up to eight digits, and seldom more.
_BANK_DIGITS = re.compile(r"(?:[\dxX*]\D?){9}|[xX*]\d")
_LEDGER_CODE = re.compile(r"[1-9]\d{2,5}(?:[A-Za-z._-][\w.-]*)?")
_BANK_NUMBER = re.compile(r"'?(?:[A-Z]{2})?[\dxX*][\dxX* -]{6,}(?:\.0)?")
_FEWEST_LINES = 3


def is_headed_as_statement(sheet: Sheet, header: Header) -> bool:
    return any(_HEADING.search(plain(cell)) for row in sheet.rows[: header.index] for cell in row)


class DatedRows:
    """The first dated rows under a header."""

    def __init__(self, sheet: Sheet, header: Header) -> None:
        self._columns, width = header.columns, len(header.titles)
        at = header.columns.get("date", header.columns.get("value_date", 0))
        rows = islice(sheet.rows, header.index + 1, header.index + 1 + _SAMPLE)
        padded = [[*row, *[""] * (width - len(row))] for row in rows]
        self.rows = [row for row in padded if is_date(row[at])]
        # A journal may date only the first row of each voucher.
        own = header.columns.get("account", header.columns.get("account_name", at))
        self.goes_on_undated = 2 * sum(bool(r[own]) and not r[at] for r in padded) >= len(self.rows)

    def texts(self, name: str) -> list[str]:
        at = self._columns.get(name)
        return ["" if at is None else clean(str(row[at])) for row in self.rows]

    def figures(self, at: int | None, mark: int) -> list[Decimal]:
        read = (None if at is None else number_readings(signed(row[at]))[mark] for row in self.rows)
        return [one if isinstance(one, Decimal) else ZERO for one in read]

    def moves(self, out: int | None, into: int | None, mark: int) -> list[Decimal]:
        pairs = zip(self.figures(out, mark), self.figures(into, mark), strict=True)
        return [received - abs(paid) for paid, received in pairs]

    def links(self, out: int | None, into: int | None) -> int:
        """How many rows start from another row's balance, under the better decimal mark."""

        def under(mark: int) -> int:
            ends = self.figures(self._columns.get("balance"), mark)
            pairs = zip(ends, self.moves(out, into, mark), strict=True)
            return (Counter(end - move for end, move in pairs if move) & Counter(ends)).total()

        return max(map(under, (0, 1)))

    def is_chain(self, links: int) -> bool:
        return links > 0 and 4 * links >= 3 * (len(self.rows) - 1)


def is_no_double_entry(sheet: Sheet, journal: Header) -> bool:
    """Whether a sheet with a journal's columns lists the transactions of bank accounts."""
    lines = DatedRows(sheet, journal)
    if "debit_account" not in journal.columns:
        accounts = accounts_of(lines, journal) + lines.texts("contra_account")
        return not has_ledger_codes(accounts) and is_one_sided(lines, journal)
    # Transfers from one bank account to another: each row balances, so nothing else would show it.
    pairs = list(zip(lines.texts("debit_account"), lines.texts("credit_account"), strict=True))
    always = set.intersection(*map(set, pairs)) if pairs else set()
    is_banks = are_bank_numbers(one for pair in pairs for one in pair)
    return is_banks and (is_headed_as_statement(sheet, journal) or (len(pairs) > 1 and any(always)))


def accounts_of(lines: DatedRows, journal: Header) -> list[str]:
    name = "account" if "account" in journal.columns else "account_name"
    return list(filter(None, lines.texts(name)))


def is_ledger_code(account: str) -> bool:
    return _LEDGER_CODE.fullmatch(account) is not None


def is_bank_number(account: str) -> bool:
    return _BANK_NUMBER.fullmatch(account) is not None


def are_bank_numbers(accounts: Iterable[str]) -> bool:
    found = [_is_banks(one) for one in accounts if one]
    return 2 * sum(found) > len(found)


def _is_banks(account: str) -> bool:
    return is_bank_number(account) and _BANK_DIGITS.search(account.removesuffix(".0")) is not None


def has_ledger_codes(accounts: Iterable[str]) -> bool:
    return any(
        is_ledger_code(one) or (one[:1].isdigit() and not _is_banks(one)) for one in accounts
    )


def _day_nets(lines: DatedRows, journal: Header, mark: int) -> Sequence[Decimal]:
    columns = journal.columns
    if "debit" in columns and "credit" in columns:
        moves = lines.moves(columns["credit"], columns["debit"], mark)
    else:
        sides = (plain(side)[:1] in ("c", "h", "-") for side in lines.texts("side"))
        amounts = zip(lines.figures(columns.get("amount"), mark), sides, strict=True)
        moves = [-abs(amount) if is_credit else amount for amount, is_credit in amounts]
    nets: defaultdict[object, Decimal] = defaultdict(Decimal)
    for day, move in zip(lines.texts("date"), moves, strict=True):
        if move:
            nets[day[:10]] += move
    return list(nets.values())


def is_double_entry(lines: DatedRows, journal: Header) -> bool:
    """Most of its days balance, under either decimal mark."""
    return lines.goes_on_undated or any(
        2 * (nets := _day_nets(lines, journal, mark)).count(ZERO) > len(nets) for mark in (0, 1)
    )


def is_one_sided(lines: DatedRows, journal: Header) -> bool:
    """Every row has a date and a number of its own, or no number, and few days balance."""
    numbers = [*filter(None, lines.texts("entry"))]
    return (
        len(lines.rows) >= _FEWEST_LINES
        and 4 * len(set(numbers)) >= 3 * len(numbers)
        and len(_day_nets(lines, journal, 0) or _day_nets(lines, journal, 1)) > 1
        and not is_double_entry(lines, journal)
    )
