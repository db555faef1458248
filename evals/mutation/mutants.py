"""Draws one change to a book: a table, then a row, then what happens to it."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from random import Random
from typing import Any

from ledger_writer.records import KINDS

Row = dict[str, Any]
CORRUPT, DROP, REPEAT = "corrupt", "drop", "repeat"


@dataclass(frozen=True)
class Mutant:
    table: str
    index: int
    operation: str
    column: str | None
    before: Row
    after: list[Row]

    @property
    def place(self) -> str:
        return f"{self.table}.{self.column}" if self.column else f"{self.table} ({self.operation})"

    @property
    def names(self) -> list[str]:
        """What a person would know the row by."""
        key = ("entry", "document") if self.table == "journal" else KINDS[self.table].key
        if self.table == "bank_lines":
            key = ("reference", "date")
        return [str(self.before[n]) for n in key if n not in ("kind", "effect") and self.before[n]]


def draw(
    rng: Random,
    tables: dict[str, list[Row]],
    operation: str,
    until: date,
    *,
    by_table: bool = False,
) -> Mutant:
    """Each row is as likely as another or, `by_table`, each table is.

    Rows after the period end are left alone: a close must ignore them.
    """
    names = sorted(name for name, rows in tables.items() if rows)
    weights = None if by_table else [len(tables[name]) for name in names]
    while True:
        [table] = rng.choices(names, weights)
        index = rng.randrange(len(tables[table]))
        row = tables[table][index]
        figures = [
            name
            for name, value in row.items()
            if isinstance(value, int | Decimal) and not isinstance(value, bool) and value
        ]
        if row.get("date", until) > until:
            continue
        if operation == DROP:
            return Mutant(table, index, operation, None, row, [])
        # The reader counts identical rows of master data once, so a repeat there changes nothing.
        if operation == REPEAT and not (table in KINDS and KINDS[table].master):
            return Mutant(table, index, operation, None, row, [row, row])
        if operation == CORRUPT and figures:
            column = rng.choice(figures)
            wrong = row | {column: mis_keyed(rng, Decimal(row[column]))}
            return Mutant(table, index, operation, column, row, [wrong])


def mis_keyed(rng: Random, figure: Decimal) -> Decimal:
    """An extra zero, one wrong digit among the first three, or two of those swapped."""
    sign, digits, exponent = figure.as_tuple()
    assert isinstance(exponent, int)
    while True:
        wrong, at = list(digits), rng.randrange(min(3, len(digits)))
        match rng.randrange(3):
            case 0:
                wrong.append(0)
            case 1:
                wrong[at] = rng.randrange(10)
            case _:
                wrong[at : at + 2] = wrong[at : at + 2][::-1]
        if (result := Decimal((sign, tuple(wrong), exponent))) != figure:
            return result
