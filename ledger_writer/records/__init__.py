"""The tables of a book other than its journal: typed, append-only and versioned.

They are declared in tables/, one file for each area. A field is `[need, type, help]`, with the list
of its choices last if it has any. A table's other keys are those of `RecordKind`.
"""

from pathlib import Path
from typing import Any

import yaml

from ledger_writer.records.declaration import Field, Need, Parent, RecordKind, Type, Value

__all__ = [
    "KINDS",
    "MOVES_IN",
    "MOVES_OUT",
    "ROLES",
    "Field",
    "Need",
    "RecordKind",
    "Type",
    "Value",
]

_NEEDS = {"required": Need.VALUE, "blankable": Need.COLUMN, "optional": Need.NOTHING}


def _load(name: str) -> Any:
    text = (Path(__file__).with_name("tables") / f"{name}.yml").read_bytes()
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def _field(name: str, declared: Any) -> Field:
    need, type_, help_, *choices = _INDEX["common"][name] if declared == "common" else declared
    return Field(name, Type[type_.upper()], _NEEDS[need], help_, tuple(*choices))


def _kind(name: str, table: dict[str, Any]) -> RecordKind:
    typed: dict[str, Any] = {
        "key": tuple(table["key"]),
        "fields": tuple(_field(*one) for one in table["fields"].items()),
        "parents": tuple(Parent(f, tuple(of)) for f, of in table.get("parents", {}).items()),
    }
    return RecordKind(name, **table | typed)


_INDEX = _load("index")
_AREAS = [_load(name) for name in _INDEX["areas"]]

KINDS = {name: _kind(name, table) for area in _AREAS for name, table in area["tables"].items()}
ROLES: dict[str, str] = {r: help_ for area in _AREAS for r, help_ in area.get("roles", {}).items()}

_MOVES = KINDS["stock_moves"].choices("kind")
MOVES_IN, MOVES_OUT = _MOVES[: _MOVES.index("issue")], _MOVES[_MOVES.index("issue") :]
