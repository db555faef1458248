"""What a posting would write."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any

from pydantic_core import to_jsonable_python

from ledger_writer import Line
from ledger_writer.records import KINDS, Value
from ledger_writer.records.store import Record


@dataclass(frozen=True)
class Proposal:
    """`records` are rows by table, written in that order and before the entry.

    A document with no `lines` has only sub-ledger rows. `reverses` is the entry of a document
    that this one replaces. A `Record` is a row that revises an earlier one.
    """

    rule: str
    reference: str
    entry_date: date
    memo: str
    lines: list[Line]
    records: dict[str, list[dict[str, Value] | Record]] = field(default_factory=dict)
    reverses: int | None = None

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
        rows = {name: rows for name, rows in document["records"].items() if not KINDS[name].master}
        bound = json.dumps(document | {"records": rows}, sort_keys=True)
        digest = hashlib.sha256(bound.encode()).hexdigest()
        return document | {"hash": digest}
