"""A check that reads only the book gives the same rows for the same bytes, so a repeat is not run.

The last recorded sweep's rows are kept beside the seals, signed with the same key.
"""

import json
import uuid
from dataclasses import dataclass, field
from pathlib import Path

from orchestration.base.files import put_in_place
from orchestration.custody import signing
from orchestration.custody.seals import Seals
from orchestration.database import Database
from orchestration.sweep.scope import Scope


@dataclass
class Repeats:
    key: str = ""  # covers the book's bytes, the checks' version and the scope
    rows: dict[str, str] = field(default_factory=dict)  # as JSON, by result view

    @classmethod
    def of_last_sweep(cls, database: Database, scope: Scope, key: str) -> "Repeats":
        path = _path(database, scope)
        signature, _, content = (path.read_bytes() if path.is_file() else b"").partition(b"\n")
        given = signature.decode(errors="replace")
        if any(signing.is_signed(content, given, one) for one in signing.trusted_keys()):
            kept = cls(**json.loads(content))
            if kept.key == key:
                return kept
        return cls(key)

    def keep(self, database: Database, scope: Scope) -> None:
        content, path = json.dumps(vars(self)).encode(), _path(database, scope)
        draft = path.with_suffix(f".{uuid.uuid4().hex}")
        draft.write_bytes(signing.sign(content).encode() + b"\n" + content)
        put_in_place(draft, path)


def _path(database: Database, scope: Scope) -> Path:
    kind = ".close" if scope.period else ".audit"
    return Seals(database, scope.company.org).path.with_suffix(kind)
