"""The checks and audit rules, as the dbt manifest lists them. No other list exists."""

import json
import uuid
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

from orchestration.dbt import project

RULE, MUST_BE_ZERO, EXPLAINABLE = "rule", "must_be_zero", "explainable"


@dataclass(frozen=True)
class Definition:
    """A close check, or an audit rule, whose `code` is its model's name."""

    model: str
    code: str
    family: str
    kind: str
    description: str
    messages: dict[str, str]
    nouns: dict[str, str]
    needs: list[str]
    shared: list[str]  # the shared models under it, each after those that it reads
    is_count: bool
    is_monthly: bool  # it looks at the period alone, not at everything up to its end
    phase: str | None
    layer: str | None
    severity: str | None
    usual_cause: str | None

    @property
    def is_rule(self) -> bool:
        return self.kind == RULE

    @property
    def audit_family(self) -> str:
        """In a sweep, the checks form two families, by phase."""
        if self.is_rule:
            return self.family
        return "close_gated" if self.phase == "close_gated" else "close_continuous"


def definitions() -> list[Definition]:
    return _load(project.cache_folder() / "catalog.json")


def checks() -> list[Definition]:
    return [one for one in definitions() if not one.is_rule]


def shared_under(node: Mapping[str, Any], nodes: Mapping[str, Any], found: dict[str, None]) -> None:
    for parent in filter(None, map(nodes.get, node["depends_on"].get("nodes", ()))):
        if parent["name"] not in found:
            shared_under(parent, nodes, found)
            if parent["config"]["materialized"] == "shared":
                found[parent["name"]] = None


def _definition_of(node: Mapping[str, Any], nodes: Mapping[str, Any]) -> Definition | None:
    meta = node["config"].get("meta", {})
    if node["resource_type"] != "model" or "kind" not in meta:
        return None
    shared: dict[str, None] = {}
    shared_under(node, nodes, shared)
    return Definition(
        shared=list(shared),
        model=node["name"],
        code=meta.get("code", node["name"]),
        family=node["fqn"][-2],
        kind=meta["kind"],
        description=node["description"],
        messages=meta.get("shared_messages", {}) | meta.get("messages", {}),
        nouns={name: value for name, value in meta.items() if name.endswith("_noun")},
        needs=list(dict.fromkeys(meta.get("needs", []) + meta.get("wants", []))),
        is_count=meta.get("unit") == "count",
        is_monthly=meta.get("monthly", False),
        phase=meta.get("phase"),
        layer=meta.get("layer"),
        severity=meta.get("severity"),
        usual_cause=meta.get("usual_cause"),
    )


@cache
def _load(extract: Path) -> list[Definition]:
    """The manifest runs to megabytes, so what a sweep needs of it is kept beside it."""
    if not extract.exists():
        nodes = json.loads(project.manifest_path().read_bytes())["nodes"]
        found = [one for node in nodes.values() if (one := _definition_of(node, nodes))]
        found.sort(key=lambda one: (one.family, one.code))
        draft = extract.with_suffix(f".{uuid.uuid4().hex}")
        draft.write_text(json.dumps([asdict(one) for one in found]), encoding="utf-8")
        draft.replace(extract)
    return [Definition(**fields) for fields in json.loads(extract.read_bytes())]
