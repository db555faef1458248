"""How a kind of record is declared. Its reader, writer, template and docs all derive from this."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import Enum

Value = str | Decimal | date | bool | None


class Type(Enum):
    TEXT = "text"
    WORD = "word"  # lower case, with underscores for spaces
    CURRENCY = "currency"  # ISO 4217, upper case
    DATE = "date"
    MONEY = "money"
    NUMBER = "number"  # a rate or a quantity, which may have three or more decimals
    PERCENT = "percent"
    FLAG = "yes or no"


class Need(Enum):
    VALUE = "required"
    COLUMN = "may be blank"  # the column must be there, or a slip would read as all blank
    NOTHING = "optional"


@dataclass(frozen=True)
class Field:
    name: str
    type: Type
    need: Need
    help: str
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Parent:
    """A field that holds the `document` of a row in one of `tables`."""

    field: str
    tables: tuple[str, ...]


@dataclass(frozen=True)
class RecordKind:
    """One table of the book.

    `key` says which rows are versions of one another. Master data has one row per key; any
    other table may repeat a key, because a repeat is for the checks to find. A row belongs to
    the month of its `date` field or, without one, to the latest month among its `parents`.
    """

    name: str
    help: str
    key: tuple[str, ...]
    fields: tuple[Field, ...]
    master: bool = False
    cumulative: bool = False  # master data whose rows stay when a new file leaves them out
    parents: tuple[Parent, ...] = ()
    from_files: bool = True

    @property
    def field_names(self) -> tuple[str, ...]:
        return tuple(field.name for field in self.fields)

    @property
    def dated(self) -> bool:
        return "date" in self.field_names

    def name_of(self, row: Mapping[str, Value]) -> str:
        """What a person knows a row by: the first part of its key that it has."""
        return str(next((row[name] for name in self.key if row[name] is not None), ""))

    def choices(self, name: str) -> tuple[str, ...]:
        return self.fields[self.field_names.index(name)].choices


def optional(name: str, type: Type, help: str, choices: tuple[str, ...] = ()) -> Field:
    return Field(name, type, Need.NOTHING, help, choices)
