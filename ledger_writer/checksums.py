"""Checksum version 1. The database's guards and the audit each recompute it in SQL.

Each value is written as its length in characters, a colon and its text, and a null as a dash, so
no two rows can run together into the same string. Nothing depends on a locale or a time zone.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from functools import lru_cache
from hashlib import sha256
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


def plain(number: Decimal) -> str:
    """5.1 and 5.10 are one number, and so are 0 and -0."""
    text = format(number, "f") if number else "0"
    return text.rstrip("0").rstrip(".") if "." in text else text


_WRITERS: dict[type, Callable[[Any], str]] = {
    str: _text,
    int: _text,
    bool: {True: "4:true", False: "5:false"}.__getitem__,
    Decimal: lambda value: _text(plain(value)),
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
