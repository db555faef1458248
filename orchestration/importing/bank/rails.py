"""The book's bank rails, with the bank accounts that they are known to stand for."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from psycopg import sql

from agents.intake.formats.numbers import currency_code
from agents.intake.source.collecting import grouped
from agents.text.messages import msg
from ledger_writer import Origin, Record
from ledger_writer.records import KINDS
from orchestration.base.errors import RefusedError
from orchestration.importing.coverage import date_of
from orchestration.importing.target import Target

# The account of a rail whose statement came before the journal.
WAITING = "?"


@dataclass(frozen=True)
class Rail:
    name: str
    account: str
    currency: str
    number: str | None

    @property
    def is_own(self) -> bool:
        """Whether an import made it for a statement. A rail that the user listed is theirs."""
        named = self.number is not None and self.name.startswith(self.number)
        return named or self.account == WAITING


def same_number(one: str | None, other: str | None) -> bool:
    """An IBAN ends in the domestic number, and a spreadsheet drops leading zeros."""
    short, long = sorted((_bare(one), _bare(other)), key=len)
    return bool(short) and (short == long or (len(short) >= 8 and long.endswith(short)))


def _bare(number: str | None) -> str:
    bare = re.sub(r"[\W_]", "", number or "").upper()
    return (bare[:-3] if currency_code(bare[-3:]) else bare).lstrip("0")


def stored_with_origin(target: Target, table: str) -> dict[int, Record]:
    query = sql.SQL(
        "select record_no, source_file, source_sha256, source_row from ledger.{} where org = %s"
    )
    rows = target.db.execute(query.format(sql.Identifier(table)), [target.company.org])
    origins = {number: Origin(*origin) for number, *origin in rows}
    return {number: Record(row, origins[number]) for number, row in target.rows(table).items()}


class Rails:
    """`dropped` are rails made for statements, which a rails table has since left out."""

    def __init__(self, target: Target) -> None:
        self._target = target
        base = target.company.base_currency
        self._rows = {str(row["rail"]): (n, row) for n, row in target.rows("rails").items()}
        # Importing a rails table replaces every rail, so numbers are recalled from past versions.
        past = target.db.execute(
            "select rail, account, coalesce(currency, %s), bank_account from ledger.rails "
            "where org = %s and (bank_account is not null or account = %s) order by record_no",
            [base, target.company.org, WAITING],
        )
        by_number = {(row[3] or row[0], row[2]): Rail(*row) for row in past}
        recalled = {rail.name: rail for rail in by_number.values()}
        self.live = {
            name: Rail(
                name,
                str(row["account"]),
                str(row["currency"] or base),
                str(row["bank_account"] or "")
                or (recalled[name].number if name in recalled else None),
            )
            for name, (_, row) in self._rows.items()
            if row["kind"] == "bank"
        }
        gone = [rail for rail in recalled.values() if rail.name not in self._rows and rail.is_own]
        self.dropped = [rail for rail in gone if self.lines_on(rail.name)]

    @cached_property
    def lines(self) -> dict[str, list[Record]]:
        records = stored_with_origin(self._target, "bank_lines").values()
        return grouped(records, lambda record: str(record.values["rail"]))

    def lines_on(self, name: str) -> list[Record]:
        return self.lines.get(name, [])

    def numbered(self) -> set[str]:
        return {rail.name for rail in self.live.values() if rail.number or rail.is_own}

    def free_name(self, *wanted: str) -> str:
        numbered = (f"{wanted[-1]}-{n}" for n in range(2, len(self._rows) + 3))
        return next(name for name in (*wanted, *numbered) if name not in self._rows)

    def save(self, rail: Rail) -> None:
        if self.live.get(rail.name) == rail:
            return
        _, row = self._rows.get(rail.name, (0, dict.fromkeys(KINDS["rails"].field_names)))
        row = {**row, "rail": rail.name, "kind": "bank", "account": rail.account}
        row |= {"currency": rail.currency, "bank_account": rail.number}
        self._target.add("rails", [Record(row)])
        self._rows = {str(one["rail"]): (n, one) for n, one in self._target.rows("rails").items()}
        self.live[rail.name] = rail

    def vacate(self, old: Rail, new: Rail | None, moves: Callable[[Origin], bool]) -> None:
        """Takes a statement's rows from the rail that it was put on to the one where it belongs."""
        for table in ("bank_lines", "statements", "bank_matches"):
            stored = stored_with_origin(self._target, table)
            own = {
                n: r for n, r in stored.items() if r.values["rail"] == old.name and moves(r.origin)
            }
            if self._target.drift.is_locked(*(date_of(r.values) for r in own.values())):
                cause = msg(
                    "The statements on rail {name} cannot leave it, as some lie in a locked "
                    "month. Keep {name} among the rails, or reopen the month.",
                    name=old.name,
                )
                raise RefusedError(cause)
            self._target.retire(table, list(own))
            if new:
                held = {r.values["date"] for r in stored.values() if r.values["rail"] == new.name}
                moved = [r for r in own.values() if r.values["date"] not in held]
                rows = [replace(r, values={**r.values, "rail": new.name}) for r in moved]
                if rows:
                    self._target.add(table, rows)
        self.__dict__.pop("lines", None)
        if old.name in self.live and old.is_own:
            self._target.retire("rails", [self._rows.pop(old.name)[0]])
            del self.live[old.name]
        elif old.name in self.live:
            self.save(replace(old, number=None))
