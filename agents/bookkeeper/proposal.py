"""What a posting would write."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any

from pydantic_core import to_jsonable_python

from agents.text.messages import restored, stored
from ledger_writer import Line, Record
from ledger_writer.records import KINDS, Value

_BOUND = ("rule", "reference", "entry_date", "memo", "lines", "reverses")
# Bound only where present, and columns that follow from the document not at all, so that an entry
# which an earlier release left at the gate keeps its hash.
_BOUND_IF_ANY, _DERIVED = ("also_reverses", "retires"), ("original_date", "other_rate")


@dataclass(frozen=True)
class Proposal:
    """`records` are rows by table, written in that order and before the entry.

    A document with no `lines` has only sub-ledger rows. `reverses` and `also_reverses` are the
    entries of the documents that this one replaces. A `Record` is a row that revises an earlier
    one, and `retires` are record numbers. A reversal's `lines` show its entry, which the writer
    makes from the original.

    The rest is for the checker, who must give a reason to post over any of the `doubts`.
    `coding` describes the line whose accounts they may choose.
    """

    rule: str
    reference: str
    entry_date: date
    memo: str
    lines: list[Line]
    records: dict[str, list[dict[str, Value] | Record]] = field(default_factory=dict)
    reverses: int | None = None
    also_reverses: list[int] = field(default_factory=list)
    retires: dict[str, list[int]] = field(default_factory=dict)
    conversion: dict[str, Value] | None = None
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    coding: dict[str, Any] | None = None

    def shown(self) -> dict[str, Any]:
        """As JSON, with the hash that an approval is bound to."""
        facts = asdict(self)
        facts["lines"] = [
            {name: v for name, v in line.items() if v or name in ("debit", "credit")}
            for line in facts["lines"]
        ]
        facts["records"] = {
            table: [
                {**r.values, "revises": r.revises} if isinstance(r, Record) else r for r in rows
            ]
            for table, rows in self.records.items()
        }
        document: dict[str, Any] = to_jsonable_python(facts)
        # Another posting may add a new supplier or item first, which changes nothing here.
        records = {
            table: [{name: v for name, v in row.items() if name not in _DERIVED} for row in rows]
            for table, rows in document["records"].items()
            if not KINDS[table].master
        }
        names = (*_BOUND, *filter(document.get, _BOUND_IF_ANY))
        bound = json.dumps({n: document[n] for n in names} | {"records": records}, sort_keys=True)
        digest = hashlib.sha256(bound.encode()).hexdigest()
        wordings = {name: stored(getattr(self, name)) for name in ("memo", "notes", "doubts")}
        return document | {"hash": digest, "wordings": wordings}


def worded_again(shown: Mapping[str, Any]) -> dict[str, Any]:
    """A paused graph keeps only JSON. This makes messages of its memo, notes and doubts again."""
    facts = dict(shown)
    wordings = facts.pop("wordings", {})
    return facts | {name: restored(saved) for name, saved in wordings.items()}
