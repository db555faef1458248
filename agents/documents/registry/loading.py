"""Reads the shipped types, and a company's own beside them.

A type lists its fields by name. Each is defined in fields.yml, or under the type's `own`.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from agents.documents.registry.schema import DocumentType
from agents.errors import AgentError
from agents.text.messages import msg

Registry = Mapping[str, DocumentType]

_FOLDER = Path(__file__).parent


class RegistryError(AgentError):
    """A file of types cannot be used."""


def load_registry(own_folder: Path | None = None) -> Registry:
    return _shipped() | (_read_folder(own_folder, _shipped()) if own_folder else {})


@cache
def _shipped() -> dict[str, DocumentType]:
    return _read_folder(_FOLDER / "types", {})


@cache
def vietnamese_names() -> dict[str, str]:
    """Of the shipped types and their fields."""
    types = _shipped().values()
    specs = (one for kind in types for one in (kind.lines | kind.fields).items())
    labels = {name: spec.labels[0] for name, spec in specs}
    labels |= {name: spec["labels"][0] for name, spec in _common_fields().items()}
    return labels | {kind.id: kind.name_vi for kind in types}


@cache
def _common_fields() -> dict[str, Any]:
    return _parsed(_FOLDER / "fields.yml")


def _parsed(path: Path) -> dict[str, Any]:
    try:
        found = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        raise RegistryError(f"{path}: {' '.join(str(error).split())}") from None
    if not isinstance(found or {}, dict):
        raise RegistryError(
            msg("{path}: it must map each type's id to its description.", path=path)
        )
    return found or {}


def _read_folder(folder: Path, taken: Registry) -> dict[str, DocumentType]:
    types: dict[str, DocumentType] = {}
    for path in sorted(folder.glob("*.y*ml")):
        for name, described in _parsed(path).items():
            where = msg("{path}, type {name}", path=path, name=name)
            if name in types or name in taken:
                raise RegistryError(
                    msg("{where}: there is a type of that id already.", where=where)
                )
            try:
                types[name] = _type_of(name, dict(described))
            except ValidationError as error:
                causes = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
                raise RegistryError(where + f": {'; '.join(causes)}.") from None
            except KeyError as error:
                raise RegistryError(
                    msg(
                        "{where}: field {error} is not defined, or not listed.",
                        where=where,
                        error=error,
                    )
                ) from None
            except (TypeError, ValueError, AttributeError, RecursionError):
                raise RegistryError(
                    msg("{where}: it is not laid out as a type.", where=where)
                ) from None
    return types


def _type_of(name: str, described: dict[str, Any]) -> DocumentType:
    common, own = _common_fields(), described.pop("own", {})

    def specs(names: list[str]) -> dict[str, Any]:
        found = {n: common.get(n, {}) | own[n] if n in own else common[n] for n in names}
        return {n: spec | {"columns": specs(spec.get("columns", []))} for n, spec in found.items()}

    resolved = {part: specs(described.get(part, [])) for part in ("fields", "lines")}
    for needed in described.get("required", []):
        if needed not in resolved["fields"]:
            raise KeyError(needed)
    return DocumentType.model_validate({"id": name, **described, **resolved})
