"""Appends and retires records. Each batch is one event, which carries the digest of its rows."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from psycopg import Connection, sql

from ledger_writer import checksums, money
from ledger_writer.chain import Chain
from ledger_writer.drafting import check_origin
from ledger_writer.entries import NO_ORIGIN, Origin
from ledger_writer.errors import RecordError
from ledger_writer.periods import Periods
from ledger_writer.records import KINDS, Field, Need, RecordKind, Type, Value
from ledger_writer.values import check_count, check_date, check_text


@dataclass(frozen=True, slots=True)
class Record:
    """A row to add. `revises` is the record number of the version that it replaces."""

    values: Mapping[str, Value]
    origin: Origin = NO_ORIGIN
    revises: int | None = None


def kind_named(table: str) -> RecordKind:
    if table not in KINDS:
        raise RecordError(f"There is no table {table!r}. The tables are: {', '.join(KINDS)}.")
    return KINDS[table]


def key_of(kind: RecordKind, values: Mapping[str, Value]) -> tuple[Value, ...]:
    return tuple(values[name] for name in kind.key)


def live_records(db: Connection[Any], org: str, kind: RecordKind) -> dict[int, dict[str, Value]]:
    """The current version of every row, by record number, oldest first."""
    statement = sql.SQL(
        "select record_no, {} from ledger.{} as record where org = %(org)s and not exists ("
        "select from ledger.retirements where org = %(org)s and kind = %(kind)s "
        "and retired_no = record.record_no) order by record_no"
    ).format(sql.SQL(", ").join(map(sql.Identifier, kind.field_names)), sql.Identifier(kind.name))
    names = kind.field_names
    rows = db.execute(statement, {"org": org, "kind": kind.name}, prepare=False)
    return {record_no: dict(zip(names, values, strict=True)) for record_no, *values in rows}


def kept_tables(db: Connection[Any], org: str) -> set[str]:
    rows = db.execute(
        "select distinct subject from ledger.event_stream "
        "where org = %s and event_type = 'records_added'",
        [org],
    )
    return {table for (table,) in rows}


def add_records(chain: Chain, kind: RecordKind, records: Sequence[Record], actor: str) -> int:
    """Returns how many rows were written. An empty batch marks a table as kept."""
    records = [Record(_checked(kind, r), r.origin, r.revises) for r in records]
    if kind.master:
        records = _new_versions(chain, kind, records)
    if not records and kind.name in kept_tables(chain.db, chain.org):
        return 0
    _check_unlocked(chain, kind, [record.values for record in records])
    retire_records(chain, kind, [r.revises for r in records if r.revises is not None], actor)
    rows = [{**r.values, **r.origin._asdict(), "revises": r.revises} for r in records]
    _append(chain, kind.name, rows, actor)
    return len(rows)


def retire_records(chain: Chain, kind: RecordKind, numbers: Collection[int], actor: str) -> None:
    if not numbers:
        return
    live = live_records(chain.db, chain.org, kind)
    if len(set(numbers)) < len(numbers) or not live.keys() >= set(numbers):
        raise RecordError(f"Only a current row of {kind.name} can be replaced, and only once.")
    _check_unlocked(chain, kind, [live[number] for number in numbers])
    _append(chain, "retirements", [{"kind": kind.name, "retired_no": n} for n in numbers], actor)


def _checked(kind: RecordKind, record: Record) -> dict[str, Value]:
    if not isinstance(record.values, Mapping):
        raise RecordError(f"A row of {kind.name} maps columns to values, unlike {record.values!r}.")
    check_origin(record.origin)
    if record.revises is not None:
        check_count("revises", record.revises)
    values = {field.name: record.values.get(field.name) for field in kind.fields}
    if unknown := record.values.keys() - values.keys():
        raise RecordError(f"{kind.name} has no column {', '.join(sorted(map(str, unknown)))}.")
    for field in kind.fields:
        _check_value(kind, field, values[field.name])
    return values


def _check_value(kind: RecordKind, field: Field, value: Value) -> None:
    if value is None:
        fits = field.need is not Need.VALUE
    elif field.type is Type.DATE:
        check_date(field.name, value)
        fits = True
    elif field.type is Type.FLAG:
        fits = isinstance(value, bool)
    elif field.type in (Type.MONEY, Type.NUMBER, Type.PERCENT):
        fits = money.is_storable(value)
    else:
        check_text(field.name, value)
        fits = not field.choices or value in field.choices
    if not fits:
        expected = " or ".join(field.choices) or field.type.value
        raise RecordError(f"{kind.name}.{field.name} takes {expected}, not {value!r}.")


def _new_versions(chain: Chain, kind: RecordKind, records: list[Record]) -> list[Record]:
    """Master data has one current row per key: an equal row is dropped, another replaces it."""
    if len({key_of(kind, record.values) for record in records}) < len(records):
        raise RecordError(f"{kind.name} takes one row per {' and '.join(kind.key)}.")
    live = live_records(chain.db, chain.org, kind)
    numbers = {key_of(kind, values): number for number, values in live.items()}
    versions = (Record(r.values, r.origin, numbers.get(key_of(kind, r.values))) for r in records)
    return [r for r in versions if r.revises is None or live[r.revises] != r.values]


def _check_unlocked(chain: Chain, kind: RecordKind, rows: list[Mapping[str, Value]]) -> None:
    periods = Periods(chain.db, chain.org)
    if periods.last_locked:
        for row, day in zip(rows, _dates(chain, kind, rows), strict=True):
            if isinstance(day, date):
                periods.check_open(f"Row {row[kind.key[0]]} of {kind.name}", day)


def _dates(chain: Chain, kind: RecordKind, rows: list[Mapping[str, Value]]) -> Iterable[Value]:
    if kind.dated:
        return (row["date"] for row in rows)
    parents = {p.field: document_dates(chain.db, chain.org, p.tables) for p in kind.parents}
    return (
        max(
            (days[row[field]] for field, days in parents.items() if row[field] in days),
            default=None,
        )
        for row in rows
    )


def document_dates(db: Connection[Any], org: str, tables: Iterable[str]) -> dict[Value, date]:
    """A number that several rows share takes the latest of their dates."""
    days: dict[Value, date] = {}
    for table in tables:
        for row in live_records(db, org, KINDS[table]).values():
            if isinstance(day := row["date"], date):
                days[row["document"]] = max(day, days.get(row["document"], day))
    return days


def _append(chain: Chain, table: str, rows: Sequence[Mapping[str, object]], actor: str) -> None:
    last = sql.SQL("select coalesce(max(record_no), 0) from ledger.{} where org = %s")
    [(last_no,)] = chain.db.execute(last.format(sql.Identifier(table)), [chain.org])
    common = {"checksum_version": checksums.VERSION, "org": chain.org}
    stored = []
    for record_no, values in enumerate(rows, last_no + 1):
        row = {**common, "record_no": record_no, "event_no": chain.event_no + 1, **values}
        stored.append((*row.values(), checksums.record_checksum(table, row)))
    digest = checksums.digest("".join(str(row[-1]) for row in stored))
    chain.add_event("records_added", table, actor, digest=digest, row_count=len(stored))
    chain.write_events()
    if stored:
        chain.copy(table, (*common, "record_no", "event_no", *rows[0], "checksum"), stored)
