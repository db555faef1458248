"""What an import took out of the master data, which a person must confirm like any amendment."""

from collections.abc import Iterable, Iterator

from agents.text.messages import joined
from ledger_writer.records import KINDS, Value
from ledger_writer.records.store import key_of
from orchestration.importing.bank.rails import WAITING, Rail
from orchestration.importing.differences import changed, shown
from orchestration.importing.outcome import Change
from orchestration.importing.target import Target

_Rows = dict[tuple[Value, ...], dict[str, Value]]
_RECALLED = "bank_account"  # imports learn it from statements, and find it again in earlier rows


class MasterData:
    """The rows that these tables held when it was made."""

    def __init__(self, target: Target, tables: Iterable[str]) -> None:
        self._target = target
        self._before = {name: self._rows(name) for name in tables if KINDS[name].master}

    def lost(self) -> Iterator[Change]:
        """Rows that were retired since, and values that went blank."""
        for table, before in self._before.items():
            after = self._rows(table) if before else {}
            for key, old in before.items():
                ref = " ".join(str(part) for part in key if part is not None)
                had = {
                    name: value
                    for name, value in old.items()
                    if value not in (None, "") and name not in (*KINDS[table].key, _RECALLED)
                }
                if key not in after:
                    if _was_the_users(table, old, after):
                        detail = joined(", ", (shown(*one) for one in had.items()))
                        yield Change(table, ref, "vanished", detail or ref)
                elif reset := [name for name in had if after[key][name] is None]:
                    detail = joined("; ", (changed(name, had[name], None) for name in reset))
                    yield Change(table, ref, "changed", detail)

    def _rows(self, table: str) -> _Rows:
        return {key_of(KINDS[table], row): row for row in self._target.rows(table).values()}


def _was_the_users(table: str, row: dict[str, Value], after: _Rows) -> bool:
    """Unlike an empty setting, or a rail that an import made and the user's own has taken over."""
    if table == "rails":
        number = str(row["bank_account"] or "")
        is_own = Rail(str(row["rail"]), str(row["account"]), "", number or None).is_own
        return not (
            is_own and any(row["account"] in (one["account"], WAITING) for one in after.values())
        )
    return table != "settings" or bool(row["value"])
