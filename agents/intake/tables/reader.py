"""Reads any declared table. Rows that are wrong as accounting are kept, for the checks to find."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import pairwise
from typing import cast

from agents.documents import Reading
from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.layouts import Layout
from agents.intake.columns.rows import Columns, read_rows
from agents.intake.columns.values import Values
from agents.intake.formats.dates import month_span, read_month
from agents.intake.formats.numbers import ZERO
from agents.intake.formats.sheet import Bad
from agents.intake.formats.workbook import WORKBOOK_SUFFIXES
from agents.intake.interface import Claim, Reader, Sure, Turn, structured
from agents.intake.interface.candidate import Candidate
from agents.intake.source import SourceBook, SourceFile, SourceRow
from agents.intake.source.collecting import grouped
from agents.intake.source.errors import Problem, Problems
from agents.intake.source.listing import Listed
from agents.intake.source.wording import all_of, any_of, fields_listed
from agents.intake.tables.layouts import NAMED_TABLES, TABLES, TITLES
from agents.text import fold, quoted
from agents.text.messages import msg, named
from ledger_writer.records import KINDS, ROLES, RecordKind, Value


class TablesReader(Reader):
    layouts = NAMED_TABLES
    goes_by_name = True
    at_most = Sure.GUESS
    suffixes = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
    turn = Turn.FIRST

    def identify(self, candidate: Candidate) -> Claim | None:
        headers = list(map(candidate.header, TABLES))
        most = max(len(header.columns) for header in headers)
        fitting = [header for header in headers if len(header.columns) == most and _fits(header)]
        if len(fitting) > 1:
            tables = any_of(header.layout.name for header in fitting)
            cause = msg("its columns fit more than one table; name it {tables}", tables=tables)
            return Claim(Sure.GUESS, why_not=candidate.sheet.problem(cause))
        return Claim(Sure.GUESS, fitting[0]) if fitting else None

    def identify_named(self, candidate: Candidate, layout: Layout) -> Claim:
        claim = super().identify_named(candidate, layout)
        sheet, header = candidate.sheet, candidate.header(layout)
        # A page of remarks is often called "Notes", like the table of credit notes.
        if layout.name == "notes" and len(header.columns) < 2 and not sheet.is_empty:
            needed = fields_listed(layout.needed)
            cause = msg("has none of the columns of notes ({needed})", needed=needed)
            return Claim(Sure.NAMED, why_not=sheet.problem(cause))
        if layout.name == "accounts" and _is_another_systems(header.titles):
            return replace(claim, sure=Sure.NAME_ALONE)
        return claim

    def read(self, values: Values) -> None:
        grid, kind = values.grid, KINDS[values.grid.layout.name]
        with grid.unshelved():
            columns = {name: values.of(field) for name, field in grid.layout.fields.items()}
            if kind.name == "stated_balances" and "period" in grid:
                _dates_from_period(grid, columns)
            if kind.name == "bank_lines" and "amount" not in grid:
                _amount_from_sides(grid, columns)
            rows = read_rows(grid, kind, columns)
        grid.release()
        rows = _forwards(rows) if kind.name == "bank_lines" else rows
        self.book.files.append(_listed(grid.sheet.file, kind, rows))
        self.book.tables.setdefault(kind.name, []).extend(rows)
        self.book.tables.shelve()

    def finish(self) -> None:
        """With the rows that other readers gave these tables."""
        tables = self.book.tables
        for name in tables:
            if name == "accounts":
                self.book.notes += _unused_roles(tables.peek(name))
            if name == "bank_lines":
                tables[name] = sorted(
                    tables.peek(name), key=lambda row: cast(date, row.values["date"])
                )
            elif KINDS[name].master:
                tables[name] = _one_per_key(KINDS[name], tables.peek(name), self.problems)
            tables.shelve()

    @staticmethod
    def documents(book: SourceBook) -> list[Reading]:
        return [
            structured(
                "trial_balance" if name == "stated_balances" else name,
                {"row_count": len(rows)},
                lines=[row.values for row in rows],
            )
            for name, rows in book.tables.items()
        ]


def _listed(file: SourceFile, kind: RecordKind, rows: list[SourceRow]) -> Listed:
    days = {cast(date, row.values["date"]) for row in rows} if kind.dated else set()
    summed = next((name for name in ("total", "amount") if name in kind.field_names), None)
    amounts = (row.values[summed] for row in rows) if summed else ()
    total = sum((one for one in amounts if isinstance(one, Decimal)), ZERO) if summed else None
    span = month_span(min(days), max(days)) if days else (None, None)
    return Listed(file.path.name, kind.name, len(rows), total, *span)


def _fits(header: Header) -> bool:
    """Almost any list has a document and a date, so most of the columns must be the table's."""
    known, written = len(header.columns), sum(map(bool, header.titles))
    return not header.missing and (known == written or (known >= 3 and 2 * known > written))


def _is_another_systems(titles: Collection[str]) -> bool:
    return any(fold(title) in TITLES.keys("other_charts") or title[:1] == "*" for title in titles)


def _unused_roles(accounts: list[SourceRow]) -> Iterator[str]:
    places = {row.values["role"]: row.place for row in reversed(accounts)}
    for role, place in reversed(places.items()):
        if role and role not in ROLES:
            said = {"name": place.name, "row": place.row, "role": quoted(role)}
            yield msg("{name}, row {row}: no check uses the role {role}.", **said)


def _dates_from_period(grid: Grid, columns: Columns) -> None:
    for i, month in enumerate(grid.read("period", read_month)):
        span = month_span(month) if isinstance(month, date) else (month, month)
        for name, day in zip(("from_date", "date"), span, strict=True):
            columns[name][i] = columns[name][i] or day


def _amount_from_sides(grid: Grid, columns: Columns) -> None:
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


def _forwards(rows: list[SourceRow]) -> list[SourceRow]:
    """The lines with each rail that was printed newest first turned round."""
    by_rail = grouped(rows, lambda row: row.values["rail"])
    backwards = {rail for rail, own in by_rail.items() if _order(own[::-1]) > _order(own)}
    if backwards and all(rail in backwards or len(own) == 1 for rail, own in by_rail.items()):
        return rows[::-1]
    turned = {rail: iter(own[::-1] if rail in backwards else own) for rail, own in by_rail.items()}
    return [next(turned[row.values["rail"]]) for row in rows]


def _order(rows: list[SourceRow]) -> tuple[int, int]:
    """How well the lines follow one another: by balance, which also orders a day, then by date."""
    chained = later = 0
    for before, after in pairwise(row.values for row in rows):
        moved = cast(Decimal, after["balance"]) - cast(Decimal, before["balance"])
        chained += moved == after["amount"]
        later += cast(date, after["date"]) > cast(date, before["date"])
    return chained, later


def _one_per_key(kind: RecordKind, rows: list[SourceRow], problems: Problems) -> list[SourceRow]:
    kept: dict[tuple[Value, ...], SourceRow] = {}
    for row in rows:
        key = tuple(row.values[name] for name in kind.key)
        first = kept.setdefault(key, row)
        if differing := [name for name in row.values if row.values[name] != first.values[name]]:
            where = msg("row {row}", row=first.place.row)
            if first.place.name != row.place.name:
                where = msg("row {row} of {file}", row=first.place.row, file=first.place.name)
            cause = msg(
                "{key} is also on {where}, with another {differing}; keep one of them",
                key=quoted(" ".join(map(str, key))),
                where=where,
                differing=all_of(map(named, differing)),
            )
            problems.add(Problem(row.place.name, cause, row.place.row, named(kind.key[0])))
    return list(kept.values())
