"""Gives the reports of an import their days, and puts each into the book once."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal

from agents.intake.columns.heading import Span
from agents.intake.formats.dates import month_span, read_month
from agents.intake.printed.exported import Exported
from agents.intake.source import Job, SourceRow
from agents.intake.source.collecting import grouped
from agents.intake.source.errors import Problem
from agents.intake.source.listing import Listed
from agents.intake.source.wording import by_surface
from agents.text import fold
from agents.text.messages import msg, named
from ledger_writer.records import KINDS, Value

_IDENTITY = KINDS["exported_reports"].key
_OF_A_DAY = ("cash_count", "stock_count")
_OF_A_MONTH = (*_OF_A_DAY, "payroll", "insurance_notice", "confirmation")
_SUMMARY = re.compile("tonghop|toancongty|summary|bophan|phanxuong")
_MONTH_BOX = msg('the box "Month"')
_PERIOD = by_surface(command="--period", desk=_MONTH_BOX)


def file_reports(reports: Sequence[Exported], job: Job) -> None:
    dated = [one for one in reports if not one.completes and _settle_days(one, job)]
    for extra in (one for one in reports if one.completes):
        _complete(dated, extra, job)
    kept: dict[tuple[Value, ...], Exported] = {}
    # Of two copies, the one with more columns is used.
    for one in sorted(_joined(dated, job), key=lambda one: (bool(one.other_part), -_width(one))):
        first = kept.setdefault(_identity(one), one)
        if first is not one and one.other_part and not first.other_part:
            one.part = one.other_part
            first = kept.setdefault(_identity(one), one)
        if first is one:
            _store(one, job)
        elif _are_equal(first, one):
            _leave_out(one, msg("repeats {other}", other=first.place.name), job)
        else:
            job.book.files.append(_listed(one))
            cause = msg(
                "{other} is the same report ({report}) for the same days, with other figures; "
                "keep only the newer one",
                other=first.place.name,
                report=named(one.report, of="report"),
            )
            job.problems.add(Problem(one.place.name, cause))


def _complete(reports: list[Exported], extra: Exported, job: Job) -> None:
    own = [
        one
        for one in reports
        if (one.report, one.place.file) == (extra.report, extra.place.file)
        and (not extra.span or (one.span and one.span.last.month == extra.span.last.month))
    ]
    given = {row.values["employee"]: row.values for row in extra.tables["payroll_lines"]}
    rows = [row.values for one in own for row in one.tables["payroll_lines"]]
    pairs = [(row, given.get(row["employee"]) or given.get(row["name"])) for row in rows]
    is_clear = len(given) == extra.rows and len({one.span for one in own}) == 1
    if not (is_clear and any(more for _, more in pairs)):
        cause = msg("works out income tax, but not for one payroll sheet in the same workbook")
        job.book.leave_out(extra.place.name, cause)
        return
    for row, more in pairs:
        if more and row["taxable"] is None:
            row["taxable"] = more["taxable"]


def _identity(one: Exported) -> tuple[Value, ...]:
    assert one.span
    return one.report, one.part, one.filter, one.span.first, one.span.last


def _listed(one: Exported) -> Listed:
    first, last = (one.span.first, one.span.last) if one.span else (None, None)
    name = one.place.file.path.name
    listed = Listed(name, one.report, one.rows, one.total, first, last, one.part, one.filter)
    return replace(listed, currency=one.currency)


def _leave_out(one: Exported, cause: str, job: Job) -> None:
    job.book.files.append(replace(_listed(one), file=one.place.name, problem=cause))


def _store(one: Exported, job: Job) -> None:
    book, identity = job.book, dict(zip(_IDENTITY, _identity(one), strict=True))
    own = {"exported_reports": [SourceRow({"account": one.account}, one.place)]}
    for table, rows in (own | one.tables).items():
        blank = dict.fromkeys(KINDS[table].field_names) | identity
        book.tables.setdefault(table, []).extend(
            SourceRow(blank | row.values, row.place) for row in rows
        )
    for row in one.tables.get("party_balances", ()):
        if party := row.values.get("party"):
            known = book.seen_parties.setdefault(str(party), {"name": None})
            for name in ("name", "tax_code"):
                if value := known.get(name) or row.values.get(name):
                    known[name] = value
    book.files.append(_listed(one))


def _filled(one: Exported, table: str) -> set[str]:
    rows = one.tables.get(table, ())
    return {name for row in rows for name, value in row.values.items() if value is not None}


def _width(one: Exported) -> int:
    return sum(len(_filled(one, table)) for table in one.tables)


def _are_equal(first: Exported, other: Exported) -> bool:
    """In the columns that both have. A copy as text has its figures rounded as they were shown."""

    def rows(one: Exported, table: str, names: Sequence[str]) -> Counter[tuple[object, ...]]:
        return Counter(
            tuple(_comparable(row.values.get(name)) for name in names)
            for row in one.tables.get(table, ())
        )

    for table in first.tables:
        names = list(_filled(first, table) & _filled(other, table))
        if rows(first, table, names) != rows(other, table, names):
            return False
    return True


def _comparable(value: Value) -> object:
    if isinstance(value, Decimal):
        return round(value, 2) if abs(value) < 10_000 else (value + Decimal("0.5")) // 1
    return fold(value).lstrip("0") if isinstance(value, str) else value


def _joined(reports: list[Exported], job: Job) -> list[Exported]:
    """The payroll sheets of one month, such as one for each department, are one report."""
    joined = [one for one in reports if one.report != "payroll"]
    payrolls = (one for one in reports if one.report == "payroll")
    for sheets in grouped(payrolls, lambda one: one.span).values():
        by_file = grouped(sheets, lambda one: one.place.file).values()
        files = [whole for own in by_file for whole in _added_up(own, job)]
        joined += _added_up(files, job)
    return joined


def _added_up(sheets: list[Exported], job: Job) -> list[Exported]:
    everything = sum(one.total or 0 for one in sheets)
    halves = [one for one in sheets if one.total and abs(2 * one.total - everything) <= one.rows]
    summaries = [one for one in halves if _speaks_of(one, [o for o in sheets if o is not one])]
    if summaries and (len(sheets) > 2 or sheets[0].rows != sheets[1].rows):
        summary = min(summaries, key=lambda one: one.rows)
        sheets = [one for one in sheets if one is not summary]
        _leave_out(summary, msg("repeats {other}", other=sheets[0].place.name), job)
    whole, *rest = sheets
    apart = []
    for one in rest:
        own, theirs = (_employees(report) for report in (one, whole))
        if 2 * len(own & theirs) > min(len(own), len(theirs)):
            apart.append(one)
            continue
        if one.place.file is not whole.place.file:
            job.book.files.append(_listed(one))
        else:
            whole.rows, whole.total = (
                whole.rows + one.rows,
                (whole.total or 0) + (one.total or Decimal(0)),
            )
        whole.tables["payroll_lines"] += one.tables["payroll_lines"]
        whole.filter = whole.filter if whole.filter == one.filter else None
    return [whole, *apart]


def _speaks_of(summary: Exported, others: list[Exported]) -> bool:
    """One department may also happen to earn as much as all the others."""
    rows = (row.values for one in others for row in one.tables["payroll_lines"])
    theirs = {fold(str(row[name])) for row in rows for name in ("employee", "department")}
    theirs |= {fold(one.place.sheet or "") for one in others}
    own = {fold(str(name)) for name in _employees(summary)}
    return bool(own & theirs or _SUMMARY.search(fold(summary.place.name) + " ".join(own)))


def _employees(one: Exported) -> set[Value]:
    return {row.values["employee"] for row in one.tables["payroll_lines"]}


def _settle_days(one: Exported, job: Job) -> bool:
    span = one.span
    if span is None or not span.has_year:
        if not (found := _around(one, job)):
            cause = msg(
                "does not say which days it covers; give its month with {option}, or import "
                "it with its journal",
                option=by_surface(command="--period YYYY-MM", desk=_MONTH_BOX),
            )
            job.book.files.append(_listed(replace(one, span=None)))
            job.problems.add(Problem(one.place.name, cause))
            return False
        (first, last), why = found
        if span:
            month = (span.first or span.last).month
            year = last.year - (month > last.month + 6)
            first, last = month_span(date(year, month, 1), date(year, span.last.month, 1))
        elif one.report in _OF_A_MONTH:
            first = last.replace(day=1)
        span = Span(first, last)
        days = msg("{first} to {last}", first=first, last=last)
        said = {"name": one.place.name, "days": days, "note": msg("as {why}", why=why)}
        job.book.notes.append(msg("{name} was taken for {days}, {note}.", **said))
    first = span.last if one.report in _OF_A_DAY else span.first or span.last.replace(day=1)
    if span.first is None and one.report.endswith(("_ledger", "_detail", "_book")):
        is_by_invoice = bool(one.tables.get("open_invoices"))
        first = first if is_by_invoice else min([first, *one.days]).replace(day=1)
    one.span = Span(first, span.last)
    return True


def _around(one: Exported, job: Job) -> tuple[tuple[date, date], str] | None:
    own = month_span(min(one.days), max(one.days)) if one.days else None
    given = read_month(job.options.period or "")
    if isinstance(given, date) and own in (None, month_span(given)):
        why = msg("it prints no whole dates and {option} gives that month", option=_PERIOD)
        return month_span(given), why
    if own:
        return own, msg("it prints no whole dates and its lines lie in those months")
    if days := [day for span in job.book.spans for day in span]:
        why = msg("it prints no whole dates and the journal covers those months")
        return (min(days), max(days)), why
    return None
