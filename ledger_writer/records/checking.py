"""Holds records against their table's declaration, a column at a time."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from types import NoneType
from typing import Any, NamedTuple

from ledger_writer import money
from ledger_writer.drafting import check_origin
from ledger_writer.entries import NO_ORIGIN, Origin
from ledger_writer.errors import RecordError
from ledger_writer.messages import msg
from ledger_writer.records import Field, Need, RecordKind, Type, Value
from ledger_writer.values import check_count, check_date, check_text

_ABOUT = (*Origin._fields, "revises")


@dataclass(slots=True)
class Record:
    """A row to add. `revises` is the record number of the version that it replaces."""

    values: Mapping[str, Value]
    origin: Origin = NO_ORIGIN
    revises: int | None = None


class Columns(dict[str, Sequence[Any]]):
    """Rows by column: a table's fields, those of `Origin`, and `revises`. One left out is null."""

    @classmethod
    def of(cls, kind: RecordKind, rows: Iterable[Record | Mapping[str, Value]]) -> "Columns":
        blank, whole = dict.fromkeys(kind.field_names), []
        for record in (row if isinstance(row, Record) else Record(row) for row in rows):
            values = _filled(kind, blank, record.values)
            check_origin(record.origin)
            whole.append((*values.values(), *record.origin, record.revises))
        return cls(zip((*blank, *_ABOUT), zip(*whole, strict=True), strict=bool(whole)))

    @property
    def size(self) -> int:
        return max(map(len, self.values()), default=0)


Rows = Columns | Iterable[Record | Mapping[str, Value]]


class Batch(NamedTuple):
    """Records that are sound in themselves, with every column."""

    kind: RecordKind
    columns: Columns

    def records(self) -> Iterator[Record]:
        names = self.kind.field_names
        for *values, file, sha256, row, revises in zip(*self.columns.values(), strict=True):
            yield Record(dict(zip(names, values, strict=True)), Origin(file, sha256, row), revises)


def checked(kind: RecordKind, rows: Rows) -> Batch:
    given = rows if isinstance(rows, Columns) else Columns.of(kind, rows)
    blank = dict.fromkeys((*kind.field_names, *_ABOUT), [None] * given.size)
    columns = Columns(_filled(kind, blank, given))
    if len(set(map(len, columns.values()))) > 1:
        raise RecordError(msg("The columns of {name} differ in length.", name=kind.name))
    for name in ("source_file", "source_sha256"):
        for text in _doubtful(columns[name], str):
            check_text(name, text)
    for name in ("source_row", "revises"):
        for number in _doubtful(columns[name], int):
            if number is not None:
                check_count(name, number)
    for field in kind.fields:
        _check_column(kind, field, columns[field.name])
    return Batch(kind, columns)


def _filled(kind: RecordKind, blank: dict[str, Any], given: object) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise RecordError(
            msg(
                "A row of {name} maps columns to values, unlike {given!r}.",
                name=kind.name,
                given=given,
            )
        )
    values = {**blank, **given}
    if len(values) > len(blank):
        unknown = sorted(map(str, values.keys() - blank.keys()))
        raise RecordError(
            msg("{name} has no column {unknown}.", name=kind.name, unknown=", ".join(unknown))
        )
    return values


def _doubtful(column: Collection[Any], usual: type | None) -> Collection[Any]:
    """The values that need a check of their own. The plain ones of type `usual` pass together."""
    types = set(map(type, column))
    nulls = [None] * (NoneType in types)
    types.discard(NoneType)
    if not types:
        return nulls
    if types == {usual}:
        values = [value for value in column if value is not None] if nulls else column
        if usual is Decimal:
            return [*nulls, *money.unless_plain(values)]
        if usual is str and "".join(values).isprintable():
            return nulls
        if usual is int and min(values) > 0 and max(values) < 2**31:
            return nulls
    # Equal values of one type pass or fail together. Of two types they may not, as 1 and True.
    return dict.fromkeys(column) if types in ({str}, {date}, {bool}) else column


def _check_column(kind: RecordKind, field: Field, values: Collection[Value]) -> None:
    is_number = field.type in (Type.MONEY, Type.NUMBER, Type.PERCENT)
    is_date, is_flag = field.type is Type.DATE, field.type is Type.FLAG
    is_free_text = not (is_number or is_date or is_flag or field.choices)
    for value in _doubtful(values, Decimal if is_number else str if is_free_text else None):
        if value is None:
            fits = field.need is not Need.VALUE
        elif is_number:
            fits = money.is_storable(value)
        elif is_date:
            check_date(field.name, value)
            fits = True
        elif is_flag:
            fits = isinstance(value, bool)
        else:
            check_text(field.name, value)
            fits = not field.choices or value in field.choices
        if not fits:
            expected = " or ".join(field.choices) or field.type.value
            raise RecordError(
                msg(
                    "{name}.{other_name} takes {expected}, not {value!r}.",
                    name=kind.name,
                    other_name=field.name,
                    expected=expected,
                    value=value,
                )
            )
