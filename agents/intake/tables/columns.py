"""A declared table's values, column by column, and what is listed of them."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import cast

from agents.intake.columns.grid import Grid
from agents.intake.columns.rows import Columns, data_rows
from agents.intake.columns.totals import Totals
from agents.intake.columns.values import Values
from agents.intake.formats.dates import month_span, read_month
from agents.intake.formats.numbers import ZERO
from agents.intake.formats.sheet import Bad
from agents.intake.source import SourceFile
from agents.intake.source.blocks import Summary
from agents.intake.source.listing import Listed
from ledger_writer.records import KINDS, RecordKind, Value

Records = dict[str, list[Value]]


def read_columns(values: Values, totals: Totals) -> tuple[list[int], Records]:
    """The rows of the grid that hold a record, and each field's values on those rows."""
    grid, kind = values.grid, KINDS[values.grid.layout.name]
    columns = {name: values.of(field) for name, field in grid.layout.fields.items()}
    if kind.name == "stated_balances" and "period" in grid:
        _dates_from_period(grid, columns)
    if kind.name == "bank_lines" and "amount" not in grid:
        _amount_from_sides(grid, columns)
    kept = data_rows(grid, kind, columns, totals)
    if len(kept) < len(grid.rows):
        columns = {name: [column[i] for i in kept] for name, column in columns.items()}
    return kept, cast(Records, {name: columns[name] for name in kind.field_names})


def summarise(kind: RecordKind, columns: Records) -> Summary:
    days = set(cast(list[date], columns["date"])) if kind.dated else set()
    amounts = cast(list[Decimal | None] | None, columns.get("total", columns.get("amount")))
    return {
        "count": len(columns[kind.key[0]]),
        "days": [str(min(days)), str(max(days))] if days else [],
        "total": None if amounts is None else str(sum((a for a in amounts if a is not None), ZERO)),
    }


def listed(file: SourceFile, kind: RecordKind, summaries: Sequence[Summary]) -> Listed:
    days = [date.fromisoformat(day) for one in summaries for day in one["days"]]
    totals = [Decimal(one["total"]) for one in summaries if one["total"] is not None]
    span = month_span(min(days), max(days)) if days else (None, None)
    count = sum(one["count"] for one in summaries)
    return Listed(file.path.name, kind.name, count, sum(totals, ZERO) if totals else None, *span)


def _dates_from_period(grid: Grid, columns: Columns) -> None:
    for i, month in enumerate(grid.read("period", read_month)):
        span = month_span(month) if isinstance(month, date) else (month, month)
        for name, day in zip(("from_date", "date"), span, strict=True):
            columns[name][i] = columns[name][i] or day


def _amount_from_sides(grid: Grid, columns: Columns) -> None:
    grid.needs_all_rows()
    # Some banks print money out with a minus. Among positive ones, a minus is a reversal.
    minus = all(out <= 0 for out in columns["debit"] if isinstance(out, Decimal))
    for i, (out, into) in enumerate(zip(columns["debit"], columns["credit"], strict=True)):
        if isinstance(into, Bad) and isinstance(columns["date"][i], date):
            grid.report(i, "credit", into)
            into = ZERO
        if isinstance(out, Bad) or isinstance(into, Bad):
            columns["amount"][i] = out if isinstance(out, Bad) else into
        elif out is not None or into is not None:
            paid, received = cast(Decimal, out or ZERO), cast(Decimal, into or ZERO)
            columns["amount"][i] = received + paid if minus else received - paid
