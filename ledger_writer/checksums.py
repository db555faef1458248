"""Checksum version 1. The database's guards and the audit each recompute it in SQL.

Each value is written as its length in characters, a colon and its text, and a null as a dash, so
no two rows can run together into the same string. Nothing depends on a locale or a time zone.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from hashlib import sha256
from typing import Any

VERSION = 1
GENESIS = "0" * 64

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def _number(value: Decimal) -> str:
    """5.1 and 5.10 are one number, and so are 0 and -0."""
    if not value:
        return "0"
    text = format(value, "f")
    return text.rstrip("0").rstrip(".") if "." in text else text


def jsonb_text(value: Mapping[str, str]) -> str:
    """As PostgreSQL prints jsonb: shorter keys first, then by their bytes."""
    keys = sorted(value, key=lambda key: (len(key.encode()), key.encode()))
    return json.dumps({key: value[key] for key in keys}, ensure_ascii=False)


_TEXT: dict[type, Callable[[Any], str]] = {
    str: str,
    int: str,
    bool: lambda value: "true" if value else "false",
    Decimal: _number,
    datetime: lambda value: str((value - _EPOCH) // timedelta(microseconds=1)),
    date: lambda value: str((value - _EPOCH.date()).days),
    dict: jsonb_text,
}


def _field(value: object) -> str:
    if value is None:
        return "-"
    render = _TEXT.get(type(value)) or next(f for t, f in _TEXT.items() if isinstance(value, t))
    text = render(value)
    return f"{len(text)}:{text}"


def canonical(values: Iterable[object]) -> str:
    return "".join(map(_field, values))


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def row_checksum(values: Iterable[object], lines: Iterable[Iterable[object]] = ()) -> str:
    """For an entry with its lines, an event or a company: every column, in table order."""
    return digest(canonical(values) + "".join(map(canonical, lines)))


def record_checksum(table: str, row: Mapping[str, object]) -> str:
    """Columns go by name and nulls are left out, so a table can gain an optional column."""
    filled = (name + _field(row[name]) for name in sorted(row) if row[name] is not None)
    return digest(_field(table) + "".join(filled))
