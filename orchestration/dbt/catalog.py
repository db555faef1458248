"""The checks and audit rules, as the dbt manifest lists them. No other list exists."""

import json
import re
import uuid
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from orchestration.base.files import put_in_place
from orchestration.dbt import project

RULE, MUST_BE_ZERO, EXPLAINABLE = "rule", "must_be_zero", "explainable"
INPUTS, UNUSED, MONEY = "int_inputs", "int_unused", "money_by_use"
RESULTS, DRAFT = "int_check_results", "account_draft"
PAIRED, CLEARED, GROUPS = "int_portal_settled", "int_bank_cleared", "int_document_groups"
SETTLED = PAIRED, CLEARED, GROUPS  # those that fewer checks read come first
STATUS, EVIDENCE, MOVEMENTS = "account_status", "account_evidence", "movements"

_MODEL = "model.tieout."
# The time of day, the seals, and other companies' books.
_BEYOND_THE_BOOK = re.compile(r"as_of_time|now\(\)|tieout\.seal|rows_of_books")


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
    reads: list[str]  # those of them that it reads itself
    resumes: bool  # it judges stored rows, and is spared those that it passed before
    reads_book_alone: bool  # so its rows follow from the book's bytes and the scope
    is_count: bool
    is_monthly: bool  # it looks at the period alone, not at everything up to its end
    phase: str | None
    layer: str | None
    severity: str | None
    usual_cause: str | None
    accounts: list[str]  # the roles, or kinds of business, that it is about
    reports: list[str]  # which stand in for its tables
    judges: list[str]  # the accounts that its breaks fall on
    proves: list[str]  # the sources of evidence from which it ties them
    fed: "Definition | None" = None  # the same check, over the ties of those reports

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
    return _extract(project.cache_folder() / "catalog.json")[0][1:]


def accounts() -> Definition:
    """The accounts' own sentences, and the shared models that need no check's result."""
    return _extract(project.cache_folder() / "catalog.json")[0][0]


def checks() -> list[Definition]:
    return [one for one in definitions() if not one.is_rule]


def every_part() -> list[Definition]:
    return [part for one in (accounts(), *definitions()) for part in (one, one.fed) if part]


def read_by(model: str) -> list[str]:
    """The shared models that a report or a shared model reads itself."""
    return _extract(project.cache_folder() / "catalog.json")[1][model][1]


def shared_by(model: str) -> list[str]:
    """All the shared models under it, and itself if it is one."""
    return _extract(project.cache_folder() / "catalog.json")[1][model][0]


def carried() -> dict[str, list[str]]:
    """The shared models whose rows a lock stores, each with the columns to index."""
    return {name: meta.get("indexed_by", []) for name, meta in _kept().items() if "carried" in meta}


def stored() -> dict[str, tuple[str, list[str]]]:
    """The models that are empty unless a lock fills them: from which model, and how indexed."""
    found = ((name, meta) for name, meta in _kept().items() if "stored_from" in meta)
    return {name: (meta["stored_from"], meta["indexed_by"]) for name, meta in found}


def _kept() -> dict[str, dict[str, Any]]:
    return _extract(project.cache_folder() / "catalog.json")[2]


def _shared_among(
    names: Iterable[str], nodes: Mapping[str, Any], found: dict[str, None], *, deep: bool = True
) -> list[str]:
    for node in filter(None, map(nodes.get, names)):
        if node["name"] not in found:
            is_shared = node["config"]["materialized"] == "shared"
            if deep or not is_shared:
                _shared_among(_read_by(node), nodes, found, deep=deep)
            if is_shared:
                found[node["name"]] = None
    return list(found)


def _reads_book_alone(name: str, nodes: Mapping[str, Any], seen: set[str]) -> bool:
    if name not in nodes:
        return name.startswith("source.tieout.ledger.")
    seen.add(name)
    parents = (one for one in _read_by(nodes[name]) if one not in seen)
    return not _BEYOND_THE_BOOK.search(nodes[name]["raw_code"]) and all(
        _reads_book_alone(one, nodes, seen) for one in parents
    )


def _feeders(node: Mapping[str, Any]) -> list[str]:
    return [_MODEL + name for name in node["config"].get("meta", {}).get("fed_by", ())]


def _read_by(node: Mapping[str, Any]) -> list[str]:
    """A check's own rows read neither the ties that feed it, nor what only its gate needs."""
    if node["name"] == RESULTS:
        return []  # a sweep supplies its rows
    apart = (*_feeders(node), _MODEL + UNUSED)
    return [name for name in node["depends_on"].get("nodes", ()) if name not in apart]


def _messages(node: Mapping[str, Any]) -> dict[str, str]:
    meta = node["config"].get("meta", {})
    return dict(meta.get("shared_messages", {}) | meta.get("messages", {}))


def _definition_of(node: Mapping[str, Any], nodes: Mapping[str, Any]) -> Definition:
    meta = node["config"]["meta"]
    own = Definition(
        shared=_shared_among(_read_by(node), nodes, {}),
        reads=_shared_among(_read_by(node), nodes, {}, deep=False),
        resumes=meta.get("resumes", False),
        reads_book_alone=_reads_book_alone(node["unique_id"], nodes, set()),
        model=node["name"],
        code=meta.get("code", node["name"]),
        family=node["fqn"][-2],
        kind=meta.get("kind", RULE),
        description=node["description"],
        messages=_messages(node),
        nouns={name: value for name, value in meta.items() if name.endswith("_noun")},
        needs=list(dict.fromkeys(meta.get("needs", []) + meta.get("wants", []))),
        is_count=meta.get("unit") == "count",
        is_monthly=meta.get("monthly", False),
        phase=meta.get("phase"),
        layer=meta.get("layer"),
        severity=meta.get("severity"),
        usual_cause=meta.get("usual_cause"),
        accounts=meta.get("accounts", []),
        reports=meta.get("reports", []),
        judges=meta.get("judges", []),
        proves=list(dict.fromkeys(one["source"] for one in meta.get("proves", ()))),
    )
    if not (feeders := _feeders(node)):
        return own
    messages = {key: text for name in feeders for key, text in _messages(nodes[name]).items()}
    shared, reads = (_shared_among(feeders, nodes, {}, deep=deep) for deep in (True, False))
    fed = replace(own, messages=messages, shared=shared, reads=reads, is_monthly=True)
    is_alone = all(_reads_book_alone(name, nodes, set()) for name in feeders)
    return replace(own, fed=replace(fed, reads_book_alone=is_alone))


@cache
def _extract(
    extract: Path,
) -> tuple[list[Definition], dict[str, list[list[str]]], dict[str, dict[str, Any]]]:
    """The manifest runs to megabytes, so what a sweep needs of it is kept beside it."""
    if not extract.exists():
        nodes = json.loads(project.manifest_path().read_bytes())["nodes"]
        models = [node for node in nodes.values() if node["resource_type"] == "model"]
        found = [_definition_of(node, nodes) for node in models if "kind" in node["config"]["meta"]]
        found.sort(key=lambda one: (one.family, one.code))
        shared = {
            node["name"]: [
                _shared_among([node["unique_id"]], nodes, {}),
                _shared_among(_read_by(node), nodes, {}, deep=False),
            ]
            for node in models
            if "kind" not in node["config"]["meta"]
        }
        early = [
            name
            for name in dict.fromkeys(shared[EVIDENCE][0] + shared[MOVEMENTS][0])
            if RESULTS not in _shared_among([_MODEL + name], nodes, {})
        ]
        found.insert(0, replace(_definition_of(nodes[_MODEL + EVIDENCE], nodes), shared=early))
        metas = sorted((node["name"], node["config"]["meta"]) for node in models)
        kept = {name: meta for name, meta in metas if {"carried", "stored_from"} & meta.keys()}
        draft = extract.with_suffix(f".{uuid.uuid4().hex}")
        draft.write_text(json.dumps([[*map(asdict, found)], shared, kept]), encoding="utf-8")
        put_in_place(draft, extract)
    saved, shared, kept = json.loads(extract.read_bytes())
    parts = (one | {"fed": one["fed"] and Definition(**one["fed"])} for one in saved)
    return [Definition(**fields) for fields in parts], shared, kept
