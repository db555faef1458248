"""One report that was read, before it has its days and its place in the book."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from agents.intake.columns.heading import Span
from agents.intake.source import Place, SourceRow


@dataclass(eq=False)
class Exported:
    """`tables` has a key for each table that its kind can fill. A row needs only what it has.

    `rows` and `total` are what `inspect` shows, and `days` are those of its own lines.
    `other_part` is for a report that gives way to another with the same identity.
    """

    report: str
    place: Place
    tables: dict[str, list[SourceRow]]
    rows: int
    total: Decimal | None
    span: Span | None
    part: str | None = None
    filter: str | None = None
    account: str | None = None
    days: list[date] = field(default_factory=list)
    other_part: str | None = None
    currency: str | None = None
    completes: bool = False  # it only has more columns for the payroll in its workbook


def sum_of(rows: Iterable[SourceRow], name: str) -> Decimal | None:
    """None if the report has rows, but no such column."""
    values = [row.values.get(name) for row in rows]
    figures = [one for one in values if isinstance(one, Decimal)]
    return sum(figures, Decimal(0)) if figures or not values else None
