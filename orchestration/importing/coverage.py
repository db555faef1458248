"""Which stored rows an export speaks for. One of those that it lacks has vanished."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from operator import itemgetter
from typing import cast

from agents.intake.formats.dates import month_span
from agents.intake.source import SourceBook
from ledger_writer.records import KINDS, RecordKind, Value

Row = Mapping[str, Value]
Covers = Callable[[Row], bool]
DayOf = Callable[[Row], date | None]


class StatementRow(dict[str, Value]):
    """A row from a bank's own file, which says exactly which days of its rail it speaks for."""

    spans: Sequence[tuple[date, date]] = ()


@dataclass(frozen=True)
class JournalReach:
    """The months of the journal that came with the tables."""

    first: date
    last: date
    from_the_start: bool

    @classmethod
    def of(
        cls, spans: Sequence[tuple[date, date]], book_start: date | None
    ) -> "JournalReach | None":
        if not spans:
            return None
        first = min(first for first, _ in spans)
        return cls(first, max(last for _, last in spans), first <= (book_start or first))


def coverage_of(
    table: str,
    rows: Sequence[Row],
    stored: Callable[[], Sequence[Row]],
    day_of: DayOf,
    journal: JournalReach | None,
) -> Covers:
    match table:
        case "openings":
            return lambda row: True
        case "stated_balances":
            spans = {(row["from_date"], row["date"]) for row in rows}
            return lambda row: (row["from_date"], row["date"]) in spans
        case "support" if rows:
            # Each month's folder may bring only that month's schedules.
            months = {month_span(date_of(row)) for row in rows}
            return lambda row: month_span(date_of(row)) in months
        case "bank_lines" | "statements":
            return _by_rail(rows, stored, journal)
    return _by_months(rows, day_of, journal)


def report_coverage(kind: RecordKind, book: SourceBook) -> Covers | None:
    """A report speaks for its earlier export with the same dates and filter, and for no other."""
    if "report" not in kind.field_names:
        return None
    identity = itemgetter(*KINDS["exported_reports"].key)
    exported = {identity(row.values) for row in book.tables.peek("exported_reports")}
    return lambda row: identity(row) in exported


def portal_coverage(table: str, book: SourceBook) -> Covers | None:
    """A list speaks for its own side and dates, and only for the kinds of invoice that it holds.

    The portal exports each kind to a file of its own. Days that were once listed stay listed.
    """
    if table != "portal_invoices":
        return (lambda row: False) if table == "portal_lists" else None
    rows = [row.values for row in book.tables[table]]
    kinds = set(map(_kind, rows))
    lists = [row.values for row in book.tables.get("portal_lists", ())]
    spans = {(row["side"], cast(date, row["from_date"]), date_of(row)) for row in lists} or {
        (row["side"], *month_span(date_of(row))) for row in rows
    }
    return lambda row: (
        _kind(row) in kinds
        and any(
            side == row["side"] and first <= date_of(row) <= last for side, first, last in spans
        )
    )


def _kind(row: Row) -> tuple[object, str, bool]:
    """C26TAA has a code from the tax office, K26TAA has none, and C26MAA is a cash register's."""
    serial = str(row["serial"] or "")[-6:].upper()
    return row["side"], serial[:1], serial[3:4] == "M"


def _by_months(rows: Sequence[Row], day_of: DayOf, journal: JournalReach | None) -> Covers:
    """Earlier rows beside a journal are items still open, and do not speak for their months."""

    @cache
    def reach() -> tuple[date, date]:
        days = {day for row in rows if (day := day_of(row))}
        if not journal:
            return month_span(min(days), max(days)) if days else (date.max, date.min)
        return date.min if journal.from_the_start else journal.first, max([journal.last, *days])

    # Within the journal's months, the rows need not be loaded to tell.
    surely = [(journal.first, journal.last)] if journal else []
    return lambda row: (
        not (day := day_of(row)) or is_within(day, surely) or is_within(day, [reach()])
    )


def _by_rail(
    rows: Sequence[Row], stored: Callable[[], Sequence[Row]], journal: JournalReach | None
) -> Covers:
    spans = {row["rail"]: row.spans for row in rows if isinstance(row, StatementRow)}
    listed = [row for row in rows if row["rail"] not in spans]
    in_table = _by_listed_days(listed, stored, journal)

    def covers(row: Row) -> bool:
        if row["rail"] in spans:
            return is_within(date_of(row), spans[row["rail"]])
        return bool(listed or not spans) and in_table(row)

    return covers


def is_within(day: date, spans: Sequence[tuple[date, date]]) -> bool:
    return any(first <= day <= last for first, last in spans)


def _by_listed_days(
    rows: Sequence[Row], stored: Callable[[], Sequence[Row]], journal: JournalReach | None
) -> Covers:
    """A table speaks for each of its rails, from that rail's first day to its last."""
    in_months = _by_months(rows, date_of, journal)
    if journal and journal.from_the_start:
        return in_months
    ordered = sorted(rows, key=date_of)
    firsts = {row["rail"]: row for row in reversed(ordered)}
    lasts = {row["rail"]: date_of(row) for row in ordered}
    ends = {(row["rail"], row["date"]): row.get("balance") for row in stored()}

    def covers(row: Row) -> bool:
        rail = row["rail"]
        if rail not in firsts:
            return bool(journal) and in_months(row)
        first = firsts[rail]
        # The last export may have stopped in the middle of the day on which this one goes on.
        if row["date"] == first["date"] and "balance" in first:
            opening = cast(Decimal, first["balance"]) - cast(Decimal, first["amount"])
            if ends[rail, row["date"]] == opening:
                return False
        return date_of(first) <= date_of(row) <= lasts[rail]

    return covers


def date_of(row: Row) -> date:
    return cast(date, row["date"])
