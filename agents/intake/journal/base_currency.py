"""Settles the currency that the book is kept in."""

import re
from decimal import Decimal

from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import unit_of
from agents.intake.formats.numbers import NO_DOLLARS, currency_code, printed_currency
from agents.intake.formats.sheet import Cell
from agents.intake.journal.commodities import known_currency, main_commodity
from agents.intake.journal.datev import batch_of
from agents.intake.source import SourceBook
from agents.intake.source.collecting import the_one
from agents.intake.source.errors import Problem, Problems
from agents.intake.source.wording import by_surface, or_another_currency, say_currency
from agents.text import quoted
from agents.text.messages import hinted, msg

_STATED = re.compile(
    r"(?:(?:đơn vị tính|đơn vị tiền(?: tệ)?|đvt|loại tiền|currency|devise) ?:"
    r"|amounts (?:are )?in) ?"
    r"(?P<scale>nghìn|ngàn|triệu|tỷ|1[.,]?000|thousand|million)?(?:việt nam )?(?P<unit>\w*)",
    re.IGNORECASE,
)
_SCALE = re.compile(r"\b(?:nghìn|ngàn|triệu|tỷ|1?[.,]?000|thousand|million)", re.IGNORECASE)
_OPTION = by_surface(command="--currency", desk=msg("Currency"))
_FOREIGN = ("foreign_amount", "foreign_debit", "foreign_credit")


def settle_currency(
    book: SourceBook, option: str | None, journals: list[Grid], headers: bool, problems: Problems
) -> str | None:
    """`headers` says whether any file has Vietnamese headers."""
    given = currency_code(option or "")
    currency = book.base_currency or given
    if option and not given:
        problems.add(Problem(_OPTION, msg("{text} is not a currency code", text=quoted(option))))
    elif given and given != currency:
        cause = msg(
            "is {given}, but the files say that the book is kept in {currency}",
            given=given,
            currency=currency,
        )
        problems.add(Problem(_OPTION, cause))
    for grid in journals:
        for stated in _stated(grid):
            currency = currency or stated
            if stated != currency:
                cause = msg(
                    "says that its amounts are in {stated}, but the book is kept in {currency}",
                    stated=stated,
                    currency=currency,
                )
                grid.refuse(cause)
    currency = currency or _from_commodities(journals)
    printed = [(grid, *found) for grid in journals for found in printed_signs(grid)]
    signs = [sign for *_, sign in printed]
    currency = currency or next((sign for sign in signs if sign != "$"), None)
    if signs and not currency:
        currency = "USD"
        other = msg("use --currency for another dollar")
        printed[0][0].note(hinted(msg("$ was read as USD"), command=other, separator="; ") + ".")
    for grid, name, cell, sign in printed:
        if sign != currency and (sign != "$" or currency in NO_DOLLARS):
            cause = msg(
                "{cell} is not in the base currency, {currency}",
                cell=quoted(cell),
                currency=currency,
            )
            grid.report(grid.cells(name).index(cell), name, cause)
    if not currency and (book.is_vietnamese or headers):
        book.notes.append(or_another_currency(msg("The base currency was taken to be VND")))
        return "VND"
    for grid in () if currency else journals:
        if implied := grid.header.implied_currency or _on_every_row(grid):
            note = msg("the base currency was taken to be {currency}", currency=implied)
            grid.note(or_another_currency(note))
            return implied
    return currency


def _amount_names(grid: Grid) -> tuple[str, ...]:
    return ("debit", "credit") if "debit" in grid and "credit" in grid else ("amount",)


def _stated(grid: Grid) -> list[str]:
    """The currencies that the titles of the amount columns name, or the report's heading."""
    units = [unit_of(grid.header.title(name)) or "" for name in _amount_names(grid)]
    if scaled := next(filter(_SCALE.search, units), None):
        _refuse_rounded(grid, scaled)
    if batch := batch_of(grid.sheet):
        units.append(batch.currency or "")
    for text in grid.heading:
        if found := _STATED.search(text):
            if found["scale"]:
                _refuse_rounded(grid, found[0])
            # Beside converted amounts it is the filter that chose the rows. So is "All".
            elif not any(name in grid for name in _FOREIGN) and found["unit"].upper() != "ALL":
                units.append(found["unit"])
    return list(dict.fromkeys(filter(None, map(currency_code, units))))


def _refuse_rounded(grid: Grid, found: str) -> None:
    grid.refuse(
        msg("is in rounded units ({found}); export it with whole amounts", found=quoted(found))
    )


def _from_commodities(journals: list[Grid]) -> str | None:
    grids = [grid for grid in journals if "amounts_in" in grid]
    sign, kinds = main_commodity(grids) or ("", 0)
    if not sign:
        return None
    currency = "USD" if sign == "$" else known_currency(sign)
    if not currency:
        cause = msg(
            "its amounts are in {sign}; say which currency that is with {option}",
            option=say_currency(),
            sign=quoted(sign),
        )
        grids[0].refuse(cause)
    elif kinds > 1 or sign == "$":
        note = msg(
            "most vouchers are in {sign}, so the base currency was taken to be {currency}",
            sign=sign,
            currency=currency,
        )
        grids[0].note(or_another_currency(note))
    return currency


def _on_every_row(grid: Grid) -> str | None:
    """What the currency column says of the rows whose amounts were not converted."""
    if "currency" not in grid or "amounts_in" in grid:
        return None
    grid.needs_all_rows()
    cells = grid.cells("currency")
    if "foreign_amount" in grid:
        amounts = [grid.cells(name) for name in _amount_names(grid)]
        cells = [
            code
            for code, foreign, *own in zip(
                cells, grid.cells("foreign_amount"), *amounts, strict=True
            )
            if foreign and str(foreign).strip("-") in [str(one).strip("-") for one in own]
        ]
    elif any(name in grid for name in _FOREIGN):
        return None
    code = the_one(currency_code(str(cell)) for cell in set(cells))
    return code if 2 * cells.count("") < len(cells) else None


def printed_signs(grid: Grid) -> list[tuple[str, Cell, str]]:
    """For each amount column and each currency printed in it, the first cell that has it."""
    found: dict[tuple[str, str], Cell] = {}
    for name in _amount_names(grid):
        for cell, readings in grid.number_readings[name].items():
            worded = isinstance(cell, str) and cell.strip("0123456789.,-() ")
            readable = worded and any(isinstance(one, Decimal) for one in readings)
            if readable and (sign := printed_currency(cell)):
                found.setdefault((name, sign), cell)
    return [(name, cell, sign) for (name, sign), cell in found.items()]
