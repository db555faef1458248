"""Turns the cells of a statement's lines and facts into values, under one spelling."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import Any

from agents.intake.bank.blocks import MOVEMENTS, Block, Row, Stray
from agents.intake.bank.layout import LAYOUT, TITLES
from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.spelling import Spelling, first_open, settle
from agents.intake.columns.values import Values
from agents.intake.formats.numbers import (
    currency_code,
    number_readings,
    possible_numbers,
    printed_currency,
)
from agents.intake.formats.sheet import Bad, Cell, Sheet
from agents.intake.source.wording import REQUIRED
from agents.text import fold
from agents.text.messages import joined, msg

_DATES = ("date", "value_date")
_MONEY = (*MOVEMENTS, "balance")
_TYPED = (*_DATES, *_MONEY)
_DAY_FIRST = ("VND", "EUR", "GBP")
_SECOND_LOOK = {
    name: set(keys) for name, keys in LAYOUT.names.items() if name not in ("date", *MOVEMENTS[:3])
} | {"currency": set(TITLES.keys("currency"))}


def with_every_column(header: Header) -> Header:
    """Adds the columns that are known by only one half of a title in two languages."""
    columns, vietnamese = dict(header.columns), header.vietnamese
    for column, title in enumerate(header.titles):
        halves = [fold(half) for half in (title, *re.split("[/(]", title)[:1])]
        vietnamese |= any(len(half) > 2 and half in TITLES.under_vi for half in halves)
        for name, keys in _SECOND_LOOK.items():
            is_free = column not in columns.values() and column not in header.ignored
            if is_free and name not in columns and keys & {*halves}:
                columns[name] = column
    return replace(header, columns=columns, vietnamese=vietnamese)


def printed_currencies(header: Header, lines: Sequence[Row]) -> set[str]:
    """Those that stand in the titles of the amounts, or beside the amounts themselves."""
    titles = " ".join(header.title(name) for name in _MONEY if name in header.columns)
    signs = re.findall(r"\b(?:[A-Z]{3}|VNĐ)(?=\)|\]|$)|\bVND\b|[€£₫]", titles)
    signs += [printed_currency(line.cells[name]) for line in lines[:50] for name in _MONEY]
    return {currency for sign in signs if (currency := currency_code(sign or ""))}


class Cells:
    """The dates and balances around the lines help to settle the spelling, as lines of a kind."""

    def __init__(
        self, first: Values, header: Header, blocks: list[Block], currency: str | None
    ) -> None:
        sheet = first.grid.sheet
        rows: list[list[Cell]] = [[] for _ in sheet.rows]
        for block in blocks:
            for row in block.lines:
                rows[row.number - 1] = [row.cells[name] for name in _TYPED]
            for row in block.totals:
                rows[row.number - 1] = ["" if n in _DATES else row.cells[n] for n in _TYPED]
        self._facts: dict[tuple[str, Cell], int] = {}
        for key, (_, cell) in (fact for block in blocks for fact in block.facts.items()):
            if key not in ("account", "currency"):
                name = "balance" if key in ("opening", "closing") else "date"
                rows.append([cell if one == name else "" for one in _TYPED])
                self._facts[name, cell] = len(rows)
        titles = [header.title(name) for name in _TYPED]
        columns = {name: column for column, name in enumerate(_TYPED)}
        own = replace(header, titles=titles, columns=columns, upper=None)
        self._grid = grid = Grid(Sheet(sheet.file, sheet.name, rows), own, first.grid.job)
        self._index = {number: index for index, number in enumerate(grid.numbers)}
        self._spelling = _spelling(grid, first, currency)
        values = Values(grid, self._spelling)
        self._values: dict[str, Sequence[Any]] = {name: values.dates(name) for name in _DATES}
        self._values |= {name: values.numbers(name) for name in _MONEY}

    def day(self, row: Row, name: str) -> date | None:
        day = self._read(row.number, name, report=name == "date")
        if name == "date" and self._values[name][self._index[row.number]] is None:
            self._grid.report(self._index[row.number], name, REQUIRED)
        return day if isinstance(day, date) else None

    def money(self, row: Row, name: str, report: bool = True) -> Decimal | None:
        amount = self._read(row.number, name, report)
        return amount if isinstance(amount, Decimal) else None

    def stated_day(self, block: Block, *keys: str) -> date | None:
        cells = (cell for key in keys if (cell := block.fact(key)) is not None)
        days = (self._read(self._facts["date", cell], "date", report=False) for cell in cells)
        return next((day for day in days if isinstance(day, date)), None)

    def stated_balance(self, block: Block, key: str) -> Decimal | None:
        if key not in block.facts:
            return None
        row, cell = block.facts[key]
        amount = self._read(self._facts["balance", cell], "balance", report=False)
        # A sentence may spell its number in another way than the table does.
        readings = possible_numbers(cell)
        if not isinstance(amount, Decimal) and len(readings) == 1:
            return readings.pop()
        if isinstance(amount, Bad):
            self._grid.refuse(joined(" ", [f'"{cell}"', amount.cause]), row)
        return amount if isinstance(amount, Decimal) else None

    def stray_balance(self, stray: Stray) -> Decimal | None:
        readings, mark = number_readings(stray.cell), self._spelling.mark
        if mark is not None and isinstance(chosen := readings[mark], Decimal):
            return chosen
        # Beside lines that need no mark, it can only part thousands.
        return max(possible_numbers(stray.cell), key=abs, default=None)

    def _read(self, number: int, name: str, report: bool) -> object:
        index = self._index.get(number)
        value = None if index is None else self._values[name][index]
        if isinstance(value, Bad) and report and index is not None:
            self._grid.report(index, name, value)
        return value


def _spelling(grid: Grid, first: Values, currency: str | None) -> Spelling:
    """Where the sheet shows none, what the whole import settled for it stands."""
    options, order, mark = grid.job.options, first.spelling.order, first.spelling.mark
    if order is not None and first_open(first.grid, first.grid.date_readings):
        options = replace(options, date_order="mdy" if order else "dmy")
    if mark is not None and first_open(first.grid, first.grid.number_readings):
        options = replace(options, decimal_mark="," if mark else ".")
    spelling = settle([grid], options, currency or grid.book.base_currency, False)[grid]
    is_open = any(a != b for pairs in grid.date_readings.values() for a, b in pairs.values())
    if spelling.order is None and is_open and (spelling.mark == 1 or currency in _DAY_FIRST):
        why = msg("it is in {currency}", currency=currency)
        why = msg("its amounts have a decimal comma") if spelling.mark == 1 else why
        grid.note(msg("dates were read day first, as {why}.", why=why))
        return replace(spelling, order=0)
    return spelling
