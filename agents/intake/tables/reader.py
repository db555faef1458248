"""Reads any declared table. Rows that are wrong as accounting are kept, for the checks to find."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import cast

from agents.documents import Reading
from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.layouts import Layout
from agents.intake.columns.totals import Totals
from agents.intake.columns.values import Values
from agents.intake.formats.workbook import WORKBOOK_SUFFIXES
from agents.intake.interface import Claim, Reader, Sure, Turn, structured
from agents.intake.interface.candidate import Candidate
from agents.intake.source import ColumnBlock, SourceBook, SourceRow, rows_from
from agents.intake.source.errors import Problem, Problems
from agents.intake.source.wording import all_of, any_of, fields_listed
from agents.intake.tables.bank_order import forwards, is_in_order
from agents.intake.tables.blockwise import TableBlocks
from agents.intake.tables.columns import listed, read_columns, summarise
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
    blockwise = TableBlocks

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
            kept, columns = read_columns(values, Totals(grid))
        grid.release()
        rows = rows_from(columns, map(grid.place, kept))
        rows = forwards(rows) if kind.name == "bank_lines" else rows
        self.book.files.append(listed(grid.sheet.file, kind, [summarise(kind, columns)]))
        self.book.tables.setdefault(kind.name, []).extend(rows)
        self.book.tables.shelve()

    def add_blocks(self, grid: Grid, blocks: Sequence[ColumnBlock]) -> None:
        self.book.tables.add_blocks(grid.layout.name, blocks)

    def finish(self) -> None:
        """With the rows that other readers gave these tables."""
        tables = self.book.tables
        for name in tables:
            if name == "accounts":
                self.book.notes += _unused_roles(tables.peek(name))
            if name == "bank_lines" and not is_in_order(tables.blocks(name)):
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


def _fits(header: Header) -> bool:
    """Almost any list has a document and a date, so most of the columns must be the table's."""
    known, written = len(header.columns), sum(map(bool, header.titles))
    return not header.missing and (known == written or (known >= 3 and 2 * known > written))


def _is_another_systems(titles: Collection[str]) -> bool:
    return any(fold(title) in TITLES.keys("other_charts") or title[:1] == "*" for title in titles)


def _unused_roles(accounts: Sequence[SourceRow]) -> Iterator[str]:
    places = {row.values["role"]: row.place for row in reversed(accounts)}
    for role, place in reversed(places.items()):
        if role and role not in ROLES:
            said = {"name": place.name, "row": place.row, "role": quoted(role)}
            yield msg("{name}, row {row}: no check uses the role {role}.", **said)


def _one_per_key(
    kind: RecordKind, rows: Iterable[SourceRow], problems: Problems
) -> list[SourceRow]:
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
