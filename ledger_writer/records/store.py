"""Appends and retires records. Each batch is one event, which carries the digest of its rows."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from functools import cache
from typing import Any

from psycopg import Connection, sql
from psycopg.types.multirange import Int8Multirange

from ledger_writer.chain import Chain
from ledger_writer.errors import RecordError
from ledger_writer.messages import msg
from ledger_writer.periods import Periods
from ledger_writer.records import KINDS, RecordKind, Value
from ledger_writer.records.checking import Batch, Record, checked
from ledger_writer.records.sealing import Position, Sealed, seal


class Forecast:
    """Guesses that tables start empty, and that each batch is one event. A first import's are."""

    def __init__(self, org: str, event_no: int) -> None:
        self._org, self._event_no, self._last = org, event_no, Counter[str]()

    def seal(self, batch: Batch) -> tuple[Batch, Sealed]:
        table = batch.kind.name
        self._event_no += 1
        position = Position(self._org, self._event_no, self._last[table])
        self._last[table] += batch.columns.size
        return batch, seal(table, batch.columns, position)


def kind_named(table: str) -> RecordKind:
    if table not in KINDS:
        raise RecordError(
            msg(
                "There is no table {table!r}. The tables are: {kinds}.",
                table=table,
                kinds=", ".join(KINDS),
            )
        )
    return KINDS[table]


def key_of(kind: RecordKind, values: Mapping[str, Value]) -> tuple[Value, ...]:
    return tuple(values[name] for name in kind.key)


def live_records(
    db: Connection[Any],
    org: str,
    kind: RecordKind,
    only: Collection[int] | None = None,
    equal: Mapping[str, object] | None = None,
    *,
    outside: Int8Multirange | None = None,
) -> dict[int, dict[str, Value]]:
    """The current rows by record number, oldest first.

    They may be `only` some, those `equal` in part, or those `outside` some spans of numbers.
    """
    names, equal = kind.field_names, equal or {}
    statement = _reading(kind.name, tuple(names), tuple(equal), only is not None, bool(outside))
    asked = {"org": org, "only": list(only or ()), "outside": outside, **equal}
    rows = db.execute(statement, asked, prepare=False)
    return {row[0]: dict(zip(names, row[1:], strict=True)) for row in rows}


@cache
def _reading(
    table: str, names: tuple[str, ...], equal: tuple[str, ...], is_some: bool, is_rest: bool
) -> str:
    tests = [sql.SQL("and {} = {}").format(sql.Identifier(n), sql.Placeholder(n)) for n in equal]
    if is_some:
        tests.append(sql.SQL("and record_no = any({}::bigint[])").format(sql.Placeholder("only")))
    if is_rest:
        tests.append(sql.SQL("and not record_no <@ {}").format(sql.Placeholder("outside")))
    statement = sql.SQL("select record_no, {} from {} {} order by record_no").format(
        sql.SQL(", ").join(map(sql.Identifier, names)), _live(table), sql.SQL(" ").join(tests)
    )
    return statement.as_string()


def holds_any(
    db: Connection[Any],
    org: str,
    kind: RecordKind,
    rows: Sequence[Mapping[str, Value]],
    among: Int8Multirange,
) -> bool:
    """Whether one of the records with these numbers equals one of the rows."""
    narrowing = [
        n for n in kind.field_names if n in kind.key and all(row[n] is not None for row in rows)
    ]
    statement = sql.SQL("select {} from ledger.{} where org = %s and record_no <@ %s {}").format(
        sql.SQL(", ").join(map(sql.Identifier, kind.field_names)),
        sql.Identifier(kind.name),
        sql.SQL(" ").join(sql.SQL("and {} = any(%s)").format(sql.Identifier(n)) for n in narrowing),
    )
    asked = [org, among, *(list({row[name] for row in rows}) for name in narrowing)]
    wanted = {tuple(row[name] for name in kind.field_names) for row in rows}
    return not wanted.isdisjoint(db.execute(statement, asked, prepare=False))


def last_record_no(db: Connection[Any], org: str, table: str) -> int:
    last = sql.SQL("select coalesce(max(record_no), 0) from ledger.{} where org = %s")
    [(number,)] = db.execute(last.format(sql.Identifier(table)), [org])
    return int(number)


def _live(table: str) -> sql.Composed:
    return sql.SQL(
        "ledger.{} as record where org = %(org)s and not exists (select from ledger.retirements "
        "where org = %(org)s and kind = {} and retired_no = record.record_no)"
    ).format(sql.Identifier(table), sql.Literal(table))


def kept_tables(db: Connection[Any], org: str) -> set[str]:
    rows = db.execute(
        "select distinct subject from ledger.event_stream "
        "where org = %s and event_type = 'records_added'",
        [org],
    )
    return {table for (table,) in rows}


def add_checked(chain: Chain, batch: Batch, actor: str, sealed: Sealed | None = None) -> int:
    """Returns how many rows were written. An empty batch marks a table as kept.

    `sealed` is the batch, on a guess at where it will go.
    """
    kind = batch.kind
    if kind.master:
        batch, sealed = checked(kind, _new_versions(chain, kind, list(batch.records()))), None
    if not batch.columns.size and kind.name in kept_tables(chain.db, chain.org):
        return 0
    _check_unlocked(chain, kind, (record.values for record in batch.records()))
    retire_records(chain, kind, list(filter(None, batch.columns["revises"])), actor)
    _append(chain, kind.name, batch.columns, actor, sealed)
    return batch.columns.size


def retire_records(chain: Chain, kind: RecordKind, numbers: Collection[int], actor: str) -> None:
    if not numbers:
        return
    live = live_records(chain.db, chain.org, kind, [n for n in numbers if type(n) is int])
    if len(live) < len(numbers):
        raise RecordError(
            msg("Only a current row of {name} can be replaced, and only once.", name=kind.name)
        )
    _check_unlocked(chain, kind, [live[number] for number in numbers])
    columns: dict[str, Sequence[Any]] = {
        "kind": [kind.name] * len(numbers),
        "retired_no": [*numbers],
    }
    _append(chain, "retirements", columns, actor)


def _new_versions(chain: Chain, kind: RecordKind, records: list[Record]) -> list[Record]:
    """Master data has one current row per key: an equal row is dropped, another replaces it."""
    if len({key_of(kind, record.values) for record in records}) < len(records):
        raise RecordError(
            msg("{table} takes one row per {key}.", table=kind.name, key=" and ".join(kind.key))
        )
    live = live_records(chain.db, chain.org, kind)
    numbers = {key_of(kind, values): number for number, values in live.items()}
    versions = (Record(r.values, r.origin, numbers.get(key_of(kind, r.values))) for r in records)
    return [r for r in versions if r.revises is None or live[r.revises] != r.values]


def _check_unlocked(chain: Chain, kind: RecordKind, given: Iterable[Mapping[str, Value]]) -> None:
    periods = Periods(chain.db, chain.org)
    if periods.last_locked:
        rows = list(given)
        for row, day in zip(rows, _dates(chain, kind, rows), strict=True):
            if isinstance(day, date):
                periods.check_open(
                    msg("Row {row} of {name}", row=row[kind.key[0]], name=kind.name), day
                )


def _dates(chain: Chain, kind: RecordKind, rows: list[Mapping[str, Value]]) -> Iterable[Value]:
    if kind.dated:
        return (row["date"] for row in rows)
    parents = {p.field: document_dates(chain.db, chain.org, p.tables) for p in kind.parents}
    cited = ([days[row[f]] for f, days in parents.items() if row[f] in days] for row in rows)
    return (max(days, default=None) for days in cited)


def document_dates(
    db: Connection[Any],
    org: str,
    tables: Iterable[str],
    without: Mapping[str, Collection[int]] | None = None,
) -> dict[Value, date]:
    """A number that several rows share takes the latest of their dates."""
    days: dict[Value, date] = {}
    for table in tables:
        query = sql.SQL("select document, date from {} and record_no <> all(%(without)s::bigint[])")
        asked = {"org": org, "without": list((without or {}).get(table, ()))}
        for document, day in db.execute(
            query.format(_live(table)), asked, prepare=False
        ).fetchall():
            days[document] = max(day, days.get(document, day))
    return days


def _append(
    chain: Chain,
    table: str,
    columns: Mapping[str, Sequence[object]],
    actor: str,
    sealed: Sealed | None = None,
) -> None:
    position = Position(chain.org, chain.event_no + 1, last_record_no(chain.db, chain.org, table))
    if not sealed or sealed.position != position:
        sealed = seal(table, columns, position)
    chain.add_event("records_added", table, actor, digest=sealed.digest, row_count=sealed.size)
    chain.write_events()
    if sealed.size:
        chain.copy_text(table, sealed.columns, sealed.text)
