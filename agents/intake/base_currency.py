"""Settles the currency that the book is kept in."""

from decimal import Decimal

from agents.intake.errors import Problem, Problems
from agents.intake.grid import Grid
from agents.intake.numbers import currency_code, printed_currency
from agents.intake.sheet import Cell
from agents.intake.source import SourceBook
from agents.intake.text import quoted

# These have signs of their own, so "$" cannot mean them.
_NO_DOLLARS = ("VND", "EUR", "GBP")


def is_vietnamese(book: SourceBook) -> bool:
    regime, jurisdiction = book.settings.get("regime"), book.settings.get("jurisdiction")
    return jurisdiction == "VN" or regime in ("c99", "c200", "c133")


def settle_currency(
    book: SourceBook, option: str | None, journals: list[Grid], headers: bool, problems: Problems
) -> str | None:
    """`headers` says whether any file has Vietnamese headers."""
    currency = book.base_currency
    if option:
        given = currency_code(option)
        if not given:
            problems.add(Problem("--currency", f"{quoted(option)} is not a currency code"))
        elif currency and given != currency:
            cause = f"is {given}, but the files say that the book is kept in {currency}"
            problems.add(Problem("--currency", cause))
        currency = currency or given
    printed = [(grid, *found) for grid in journals for found in _printed(grid)]
    signs = [sign for *_, sign in printed]
    currency = currency or next((sign for sign in signs if sign != "$"), None)
    if signs and not currency:
        currency = "USD"
        book.notes.append(
            f"{printed[0][0].sheet.label}: $ was read as USD; use --currency for another dollar."
        )
    for grid, name, cell, sign in printed:
        if sign != currency and (sign != "$" or currency in _NO_DOLLARS):
            cause = f"{quoted(cell)} is not in the base currency, {currency}"
            grid.report(grid.cells(name).index(cell), name, cause)
    if not currency and (is_vietnamese(book) or headers):
        book.notes.append("The base currency was taken to be VND; use --currency for another.")
        return "VND"
    return currency


def _printed(grid: Grid) -> list[tuple[str, Cell, str]]:
    """For each amount column and each currency printed in it, the first cell that has it."""
    found: dict[tuple[str, str], Cell] = {}
    for name in ("debit", "credit") if "debit" in grid and "credit" in grid else ("amount",):
        for cell, readings in grid.number_readings[name].items():
            worded = isinstance(cell, str) and cell.strip("0123456789.,-() ")
            readable = worded and any(isinstance(one, Decimal) for one in readings)
            if readable and (sign := printed_currency(cell)):
                found.setdefault((name, sign), cell)
    return [(name, cell, sign) for (name, sign), cell in found.items()]
