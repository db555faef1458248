"""Brings banks' own statements into the book, as rows of its bank_lines and statements."""

from datetime import date
from pathlib import Path

from agents.intake.source import Place, ReadOptions, SourceBook, SourceFile, SourceRow
from agents.intake.source.collecting import grouped
from agents.intake.tables.bank_order import rails_in
from agents.text.messages import msg
from orchestration.importing.bank.merging import RailHistory
from orchestration.importing.bank.placing import place
from orchestration.importing.bank.rails import Rails, stored_with_origin
from orchestration.importing.coverage import StatementRow, date_of, is_within
from orchestration.importing.target import Target

_TABLES = ("bank_lines", "statements")
# A stored row that is listed again pairs with itself, so its place is never used.
_STORED = Place(SourceFile(Path(), ""), None, 0)


def place_statements(target: Target, book: SourceBook, options: ReadOptions) -> None:
    """Turns `book.statements` into rows of `book.tables`, on the rail of each."""
    _keep_saved_matches(target, book)
    for empty in [one for one in book.statements if one.span is None]:
        name = empty.place.name
        target.note(msg("{name} has a statement with no lines and no dates; not read.", name=name))
        book.statements.remove(empty)
    rails = Rails(target)
    placed = place(target, book, rails, options.statement_accounts)
    in_tables = {str(row.values["rail"]) for row in book.tables.get("statements", ())}
    in_tables |= (
        rails_in(book.tables.blocks("bank_lines")) if "bank_lines" in book.tables else set()
    )
    # A folder's tables do not speak for a rail whose statements come as the bank's own files.
    others = rails.numbered() - in_tables if book.tables.keys() & set(_TABLES) else set()
    if not placed and not others:
        return
    listed = {table: _by_rail(book.tables.get(table, [])) for table in _TABLES}
    stored = {
        table: _by_rail([SourceRow(row, _STORED) for row in target.rows(table).values()])
        for table in _TABLES
    }
    for rail in sorted(placed.keys() | others):
        lines, stated = (listed[t].get(rail) or stored[t].get(rail, []) for t in _TABLES)
        history = RailHistory(rail, lines, stated, target.drift.is_locked)
        history.merge(placed.get(rail, []))
        for table, rows, spans in (
            ("bank_lines", history.lines(), history.spans),
            ("statements", history.statements, history.spans + history.dropped),
        ):
            listed[table][rail] = rows if rail in listed[table] else _speaking_for(spans, rows)
    for table, by_rail in listed.items():
        if rows := [row for own in by_rail.values() for row in own]:
            book.tables[table] = rows


def _speaking_for(spans: list[tuple[date, date]], rows: list[SourceRow]) -> list[SourceRow]:
    """The rows of those days. If there is none, the last stored row carries the days instead."""
    within = [row for row in rows if is_within(date_of(row.values), spans)]
    marked = []
    for row in within or rows[-1:]:
        values = StatementRow(row.values)
        values.spans = spans
        marked.append(SourceRow(values, row.place))
    return marked


def _by_rail(rows: list[SourceRow]) -> dict[str, list[SourceRow]]:
    return grouped(rows, lambda row: str(row.values["rail"]))


def _keep_saved_matches(target: Target, book: SourceBook) -> None:
    """A folder's bank_matches does not speak for the matches that people saved here."""
    if "bank_matches" in book.tables:
        listed = [row.values for row in book.tables["bank_matches"]]
        book.tables["bank_matches"] += [
            SourceRow(dict(record.values), _STORED)
            for record in stored_with_origin(target, "bank_matches").values()
            if record.origin.source_file is None and record.values not in listed
        ]
