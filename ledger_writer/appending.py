"""The two ways in which rows reach the ledger's tables. The same guards check both."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import count, islice
from typing import Any, NamedTuple

from psycopg import Connection, RawCursor, sql


class Rows(NamedTuple):
    table: str
    columns: Sequence[str]
    rows: Iterable[Sequence[object]]


def copy(db: Connection[Any], added: Rows, when_sent: Callable[[], object] | None) -> None:
    statement = sql.SQL("copy {} from stdin").format(_target(added.table, added.columns))
    with db.cursor().copy(statement) as stream:
        for row in added.rows:
            stream.write_row(row)
        if when_sent:
            when_sent()


def insert_together(db: Connection[Any], tables: Sequence[Rows]) -> None:
    """One round trip, where each COPY takes two. The guards run once all the rows are in."""
    shapes, values = [], list[str | None]()
    for table, columns, rows in tables:
        # As text, so that the prepared statement is the same whichever values are null.
        own = [v if v is None or isinstance(v, str) else str(v) for row in rows for v in row]
        shapes.append((table, tuple(columns), len(own) // len(columns)))
        values += own
    RawCursor(db).execute(_insertion(tuple(shapes)), values)


@lru_cache(maxsize=256)
def _insertion(shapes: tuple[tuple[str, tuple[str, ...], int], ...]) -> str:
    places, parts = (f"${number}" for number in count(1)), []
    for number, (table, columns, length) in enumerate(shapes):
        rows = ", ".join(f"({', '.join(islice(places, len(columns)))})" for _ in range(length))
        target = _target(table, columns).as_string()
        parts.append(f"part_{number} as (insert into {target} values {rows})")
    # Parts that nothing reads run last to first.
    return f"with {', '.join(reversed(parts))} select"


def _target(table: str, columns: Sequence[str]) -> sql.Composed:
    names = sql.SQL(", ").join(map(sql.Identifier, columns))
    return sql.SQL("ledger.{} ({})").format(sql.Identifier(table), names)
