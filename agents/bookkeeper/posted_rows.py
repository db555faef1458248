"""The sub-ledger rows that a posting wrote, and what has come to rest on them since."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from psycopg import sql

from agents.bookkeeper.book import Book, Row
from agents.bookkeeper.draft import ZERO, total
from agents.bookkeeper.policy import policy
from ledger_writer.records import KINDS, MOVES_IN
from ledger_writer.records.store import live_records

# A posting holds the book's lock, so its batches follow its approval in the chain without a gap.
_BATCHES = """
    with approval as (
        select event_no, actor from ledger.approvals
        where org = %(org)s and intake_id = %(intake_id)s and gate = 'posting'
            and decision = 'approved'
        order by record_no desc limit 1
    )
    select e.subject, e.event_no from ledger.event_stream as e cross join approval
    where e.org = %(org)s and e.event_no > approval.event_no and e.event_no <= all(
        select n.event_no - 1 from ledger.event_stream as n
        where n.org = %(org)s and n.event_no > approval.event_no and (
            n.event_type <> 'records_added' or intake.same_person(n.actor, approval.actor) is false
            or n.subject in ('approvals', 'waivers', 'bank_matches')
        )
        order by n.event_no limit 1
    )
    order by e.event_no
"""
_ON_ORDER = """
    select document from ledger.journal_lines
    where org = %(org)s and dimensions ->> 'order' = %(order)s limit 1
"""
_FIGURES = ("total", "amount", "value", "quantity", "hours", "net")
_LENT = {"opening": 1, "draw": 1, "repayment": -1}
# Balances that cannot fall below zero: whose they are, and what a row adds.
_HELD: dict[str, tuple[tuple[str, ...], Callable[[Row], Decimal]]] = {
    "stock_moves": (
        ("item",),
        lambda r: (r["quantity"] or ZERO) * (1 if r["kind"] in MOVES_IN else -1),
    ),
    "floats": (("party",), lambda r: r["amount"] * (1 if r["kind"] == "issued" else -1)),
    "dividends": (("party",), lambda r: r["amount"] * (1 if r["kind"] == "declared" else -1)),
    "loan_movements": (("facility",), lambda r: r["amount"] * _LENT.get(r["kind"], 0)),
    "obligations": (("kind", "employee"), lambda r: ZERO if r["payment"] else r["amount"]),
}


class Written(NamedTuple):
    """`record_no` is None if the row has changed since. `before` is the version that it revised."""

    table: str
    record_no: int | None
    row: Row
    before: Row | None


def written_by(book: Book, intake_id: int) -> list[Written]:
    found = []
    for batch in book.query(_BATCHES, intake_id=intake_id):
        if (table := batch["subject"]) not in KINDS:
            continue
        stored = _stored(book, table, "event_no", batch["event_no"])
        live = live_records(book.db, book.org, KINDS[table], [one for one, _, _ in stored])
        for record_no, row, revises in stored:
            current: int | None = record_no
            if record_no not in live:  # a reversal may have put it back, under a new number
                every = live_records(book.db, book.org, KINDS[table])
                current = next((n for n, values in every.items() if values == row), None)
            before = _stored(book, table, "record_no", revises)[0][1] if revises else None
            found.append(Written(table, current, row, before))
    return found


def _stored(book: Book, table: str, column: str, value: int) -> list[tuple[int, Row, int | None]]:
    statement = sql.SQL(
        "select * from ledger.{} where org = %(org)s and {} = %(value)s order by record_no"
    ).format(sql.Identifier(table), sql.Identifier(column))
    names = KINDS[table].field_names
    return [
        (row["record_no"], {name: row[name] for name in names}, row["revises"])
        for row in book.query(statement, value=value)
        if column == "record_no" or row["source_file"] is None  # not of an import that came next
    ]


def dependants(book: Book, written: list[Written], code: str) -> Iterator[tuple[str, str]]:
    """The documents that cite what it wrote and still stand, each with its table."""
    gone, own = book.cancelled(), [one.row for one in written]
    keys = {
        (one.table, one.row[KINDS[one.table].key[0]])
        for one in written
        if not one.before and one.row.get("document", code) == code
    }
    for parent, key in sorted(keys):
        # Even a reversed entry goes on naming its order, which must therefore stay on record.
        if parent == "production_orders" and (named := book.query(_ON_ORDER, order=key)):
            yield named[0]["document"], "journal_lines"
        for table, column in policy("undoing")["cited_by"].get(parent, {}).items():
            by_document: dict[str, list[Row]] = defaultdict(list)
            for row in book.rows(table, **{column: key}):
                if row not in own and row.get("document") not in gone:
                    by_document[row.get("document") or f"{row['date']:%Y-%m}"].append(row)
            for document, rows in by_document.items():
                if any(total(rows, name) for name in _FIGURES):
                    yield document, table


def overdrawn(book: Book, written: list[Written], day: date | None) -> Iterator[str]:
    """What would fall below zero without these rows, from `day` or else from their own dates."""
    for table, (names, worth) in _HELD.items():
        own = [one.row for one in written if one.table == table]
        for key in dict.fromkeys(tuple(row[n] for n in names) for row in own):
            moves: dict[date, Decimal] = defaultdict(Decimal)
            taken = [row for row in own if tuple(row[n] for n in names) == key]
            if sum(map(worth, taken)) <= 0:
                continue
            for row in book.rows(table, **{names[0]: key[0]}):
                if tuple(row[n] for n in names) == key:
                    moves[row["date"]] += worth(row)
            for row in taken:
                moves[day or row["date"]] -= worth(row)
            first, held = day or min(row["date"] for row in taken), ZERO
            for one in sorted(moves):
                held += moves[one]
                if held < 0 and one >= first:
                    yield " ".join(filter(None, key))
                    break
