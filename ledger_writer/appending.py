"""The two ways in which rows reach the ledger's tables. The same guards check both."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count, islice
from typing import Any, NamedTuple

from psycopg import Connection, RawCursor, sql

NULL = "\\N"

_ESCAPES = {"\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r"}
_PLAIN = {escape: plain for plain, escape in _ESCAPES.items()}
_ESCAPE = re.compile(r"\\.")


class Rows(NamedTuple):
    table: str
    columns: Sequence[str]
    rows: Iterable[Sequence[object]]


def needs_escapes(text: str) -> bool:
    return "\\" in text or "\t" in text or "\n" in text or "\r" in text


def cell(text: str | None) -> str:
    """In COPY's text format."""
    if text is None:
        return NULL
    if needs_escapes(text):
        return "".join([_ESCAPES.get(letter, letter) for letter in text])
    return text


def cells_of(texts: Sequence[str | None]) -> list[str]:
    """As `cell` for each."""
    if needs_escapes("".join(filter(None, texts))):
        return list(map(cell, texts))
    return [NULL if text is None else text for text in texts]


def rows_in(text: str) -> list[list[str | None]]:
    """The values of rows in COPY's text format."""
    return [
        [
            one if "\\" not in one else None if one == NULL else _ESCAPE.sub(_unescaped, one)
            for one in row.split("\t")
        ]
        for row in text.split("\n")[:-1]
    ]


def copy(db: Connection[Any], added: Rows) -> None:
    with db.cursor().copy(_copying(added.table, added.columns)) as stream:
        for row in added.rows:
            stream.write_row(row)


def copy_text(db: Connection[Any], table: str, columns: Sequence[str], text: bytes) -> None:
    with db.cursor().copy(_copying(table, columns) + sql.SQL(" (encoding 'UTF8')")) as stream:
        stream.write(text)


def insert_together(db: Connection[Any], tables: Sequence[Rows]) -> None:
    """One round trip, where each COPY takes two. The guards run once all the rows are in."""
    shapes, values = [], list[str | None]()
    for table, columns, rows in tables:
        # As text, so that the prepared statement is the same whichever values are null.
        own = [v if v is None or isinstance(v, str) else str(v) for row in rows for v in row]
        shapes.append((table, tuple(columns), len(own) // len(columns)))
        values += own
    RawCursor(db).execute(_insertion(tuple(shapes)), values)


def _copying(table: str, columns: Sequence[str]) -> sql.Composed:
    return sql.SQL("copy {} from stdin").format(_target(table, columns))


def _unescaped(escape: re.Match[str]) -> str:
    return _PLAIN[escape[0]]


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
