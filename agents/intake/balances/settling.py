"""Gives the rows of trial balances their dates and account codes, once all files are read."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, cast

from agents.intake.columns.account_labels import Label, codes_of
from agents.intake.columns.heading import Span
from agents.intake.formats.dates import month_span, read_month
from agents.intake.source import Place, SourceBook, SourceRow
from agents.intake.source.collecting import grouped
from agents.intake.source.errors import Problem, Problems, refusal
from agents.intake.source.wording import by_surface
from agents.text import quoted
from agents.text.messages import msg
from ledger_writer.records import Value

_FIGURES = ("opening", "debit", "credit", "closing")
_MONTH_BOX = msg('the box "Month"')
_PERIOD = by_surface(command="--period", desk=_MONTH_BOX)
_DAY = timedelta(days=1)


@dataclass(frozen=True, eq=False)
class Printed:
    """A trial balance. `span` is what its title says, and `period` the month the user gave."""

    name: str
    span: Span | None
    period: str | None
    is_by_party: bool  # it covers only the accounts that have parties
    prints_opening: bool
    prints_only_opening: bool
    is_of_one_month: bool


@dataclass(slots=True)
class BalanceRow(SourceRow):
    """A row of stated_balances, as yet without its dates and the journal's code for its account."""

    report: Printed
    label: Label
    is_parent: bool  # it holds nothing by itself, and is kept for its name
    party: Label | None
    currency: str | None
    foreign_opening: Decimal | None
    foreign_closing: Decimal | None


@dataclass(frozen=True)
class Part:
    """The part of an account's balance that is one party's, or is in one foreign currency."""

    row: BalanceRow
    account: str
    party: str | None
    first: date
    last: date


def settle_balances(
    book: SourceBook, accounts: Collection[str] = (), parties: Collection[str] = ()
) -> list[Part]:
    """Leaves one row of stated_balances per account and span. `accounts` and `parties` are those
    that the book has from earlier imports."""
    listed = book.tables.get("stated_balances", [])
    reports = grouped(
        (row for row in listed if isinstance(row, BalanceRow)), lambda row: row.report
    )
    if not reports:
        return []
    known = {*accounts, *book.seen_accounts}
    named = book.vouchers.parties if book.vouchers else set()
    stated, problems = [row for row in listed if not isinstance(row, BalanceRow)], Problems()
    parts = []
    for report, rows in reports.items():
        first, last, is_closing_only = _dates(report, rows[0], book)
        _relist(book, rows[0].place, from_date=first, to_date=last)
        codes = codes_of((row.label for row in rows), known)
        owners = codes_of((row.party for row in rows if row.party), {*parties, *named})
        summed: dict[str, SourceRow] = {}
        for row in rows:
            account = codes[row.label]
            if account in known or not row.is_parent:
                name = None if row.party else row.label.name
                book.seen_accounts[account] = book.seen_accounts.get(account) or name
            if row.is_parent:
                continue
            values = row.values | {"account": account, "from_date": first, "date": last}
            if is_closing_only:
                values |= dict.fromkeys(_FIGURES[:3])
            party = owners[row.party] if row.party else None
            if party and row.party:
                book.seen_parties.setdefault(party, {"name": row.party.name})
            if party or row.foreign_opening or row.foreign_closing:
                parts.append(Part(replace(row, values=values), account, party, first, last))
            if before := summed.get(account):
                values = values | _sum(before.values, values)
            summed[account] = SourceRow(values, (before or row).place)
        if summed and not report.is_by_party:
            _add_once(list(summed.values()), stated, book, problems)
    problems.raise_if_any()
    book.tables["stated_balances"] = stated
    if not stated:
        del book.tables["stated_balances"]
    return parts


def _relist(book: SourceBook, place: Place, **found: Any) -> None:
    """Amends what the list of files says of a file's only trial balance."""
    key = place.file.path.name, "trial_balance"
    own = [at for at, one in enumerate(book.files) if (one.file, one.report) == key]
    if len(own) == 1:
        book.files[own[0]] = replace(book.files[own[0]], **found)
    elif "problem" in found:
        book.leave_out(place.name, found["problem"])


def _add_once(
    rows: list[SourceRow], stated: list[SourceRow], book: SourceBook, problems: Problems
) -> None:
    """The same report may come twice, such as a workbook and its CSV. Two that differ may not."""
    name, first, last = rows[0].place.name, rows[0].values["from_date"], rows[0].values["date"]
    same = [r for r in stated if (r.values["from_date"], r.values["date"]) == (first, last)]
    if not same:
        stated += rows
    elif _balances(same) == _balances(rows):
        _relist(book, rows[0].place, problem=msg("repeats {other}", other=same[0].place.name))
    else:
        cause = msg(
            "{name} also states the balances of {first} to {last}, with other figures; "
            "import one of them, or put each one's dates above its header",
            name=same[0].place.name,
            first=first,
            last=last,
        )
        problems.add(Problem(name, cause))


def _balances(rows: list[SourceRow]) -> set[tuple[Value, ...]]:
    return {(row.values["account"], row.values["closing"]) for row in rows if row.values["closing"]}


def _sum(one: dict[str, Value], other: dict[str, Value]) -> dict[str, Value]:
    present = [name for name in _FIGURES if one[name] is not None]
    return {name: cast(Decimal, one[name]) + cast(Decimal, other[name]) for name in present}


def _dates(report: Printed, row: BalanceRow, book: SourceBook) -> tuple[date, date, bool]:
    """Its first and last day, and whether only its closing balances can be used."""
    span, note = report.span, None
    if span is None or not span.has_year:
        around, source = _around(report, book)
        note = msg("as {why}", why=source)
        span = _in_year_of(span, around[1]) if span else Span(*around)
    first, last = span.first, span.last
    is_closing_only = row.values["opening"] is None
    if first is None and is_closing_only and last.day == 1:
        last, note = last - _DAY, msg("as a balance on the 1st is one that the month opens with")
    elif first is None and report.prints_opening and not is_closing_only:
        first = min(
            (start for start, _ in book.spans if start <= last), default=last.replace(day=1)
        )
        note = msg("as its title gives no first day")
    elif first is None:
        is_closing_only |= not report.is_of_one_month
    elif report.prints_only_opening:
        last = first - _DAY
        first = None
    first = first or last.replace(day=1)
    if note:
        days = (
            msg("the balances at the end of {last}", last=last)
            if is_closing_only
            else msg("{first} to {last}", first=first, last=last)
        )
        book.notes.append(
            msg("{name} was taken for {days}, {note}.", name=report.name, days=days, note=note)
        )
    return first, last, is_closing_only


def _around(report: Printed, book: SourceBook) -> tuple[tuple[date, date], str]:
    if book.spans:
        days = [day for span in book.spans for day in span]
        why = msg("it prints no whole dates and the journal covers those months")
        return (min(days), max(days)), why
    if isinstance(month := read_month(report.period or ""), date):
        why = msg("it prints no whole dates and {option} gives that month", option=_PERIOD)
        return month_span(month), why
    cause = msg(
        "does not say which days it covers; give its month with {option}, or import "
        "it with its journal",
        option=by_surface(command="--period YYYY-MM", desk=_MONTH_BOX),
    )
    if report.period:
        cause = msg(
            "{option} {period} is not a month; write it as 2026-07",
            option=_PERIOD,
            period=quoted(report.period),
        )
    raise refusal(report.name, cause)


def _in_year_of(span: Span, day: date) -> Span:
    first = span.first or span.last
    year = day.year - (first.month > day.month)
    return Span(*month_span(date(year, first.month, 1), date(year, span.last.month, 1)))
