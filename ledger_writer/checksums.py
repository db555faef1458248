"""Checksum version 1. The database's guards and the audit each recompute it in SQL.

Each value is written as its length in characters, a colon and its text, and a null as a dash, so
no two rows can run together into the same string. Nothing depends on a locale or a time zone.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from functools import lru_cache
from hashlib import sha256
from itertools import repeat
from typing import Any

VERSION = 1
GENESIS = "0" * 64

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


def jsonb_text(value: Mapping[str, str]) -> str:
    """As PostgreSQL prints jsonb: shorter keys first, then by their bytes."""
    return _jsonb_text(tuple(value.items()))


@lru_cache(maxsize=4096)
def _jsonb_text(items: tuple[tuple[str, str], ...]) -> str:
    ordered = sorted(items, key=lambda item: (len(item[0].encode()), item[0].encode()))
    return json.dumps(dict(ordered), ensure_ascii=False)


def _text(value: object) -> str:
    text = str(value)
    return f"{len(text)}:{text}"


def _number(value: Decimal) -> str:
    """5.1 and 5.10 are one number, and so are 0 and -0."""
    if not value:
        return "1:0"
    text = str(value)
    if not text.isdigit():
        text = format(value, "f")
        text = text.rstrip("0").rstrip(".") if "." in text else text
    return f"{len(text)}:{text}"


_WRITERS: dict[type, Callable[[Any], str]] = {
    str: _text,
    int: _text,
    bool: {True: "4:true", False: "5:false"}.__getitem__,
    Decimal: _number,
    datetime: lambda value: _text((value - _EPOCH) // _MICROSECOND),
    date: lru_cache(maxsize=4096)(lambda value: _text((value - _EPOCH.date()).days)),
    dict: lambda value: _text(jsonb_text(value)),
}


def _subclass(value: object) -> str:
    return next(write for kind, write in _WRITERS.items() if isinstance(value, kind))(value)


def _fields(values: Iterable[object]) -> list[str]:
    # Nulls and text are most of a book, and a call for each would double the time.
    writer_of = _WRITERS.get
    return [
        "-"
        if value is None
        else f"{len(value)}:{value}"
        if type(value) is str
        else writer_of(type(value), _subclass)(value)
        for value in values
    ]


def canonical(values: Iterable[object]) -> str:
    return "".join(_fields(values))


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def row_checksum(values: Iterable[object], lines: Iterable[Iterable[object]] = ()) -> str:
    """For an entry with its lines, an event or a company: every column, in table order."""
    return digest(canonical(values) + "".join(map(canonical, lines)))


def record_checksums(table: str, columns: Mapping[str, Sequence[object]]) -> list[str]:
    """Columns go by name and nulls are left out, so a table can gain an optional column."""
    count = max(map(len, columns.values()))
    parts: list[Iterable[str]] = []
    same = _text(table)
    for own in (_named_fields(name, columns[name]) for name in sorted(columns)):
        if isinstance(own, str):
            same += own
        else:
            parts += [repeat(same, count), own] if same else [own]
            same = ""
    rows = zip(*parts, repeat(same, count), strict=True)
    return [sha256(text.encode()).hexdigest() for text in map("".join, rows)]


def _named_fields(name: str, column: Sequence[Any]) -> list[str] | str:
    """What each row's checksum has of the column, or what all have. A column has one type."""
    if not column or (column[0] == column[-1] and column.count(column[0]) == len(column)):
        return name + canonical(column[:1]) if column and column[0] is not None else ""
    kind = type(next(value for value in column if value is not None))
    if kind in (str, int):
        texts = (value if value is None else str(value) for value in column)
        return ["" if text is None else f"{name}{len(text)}:{text}" for text in texts]
    write = _WRITERS.get(kind, _subclass)
    return ["" if value is None else name + write(value) for value in column]
