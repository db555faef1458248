"""The invariants that the chart of accounts decides: 5 and 8."""

from collections.abc import Iterable, Sequence
from typing import Any

from psycopg import Connection

from ledger_writer.entries import Draft
from ledger_writer.errors import AccountError, MissingDimensionError
from ledger_writer.messages import msg


class Chart:
    def __init__(
        self, db: Connection[Any], org: str, rows: Iterable[Sequence[Any]] | None = None
    ) -> None:
        """`rows` are those of the accounts that matter, if the caller has read them."""
        self._org = org
        if rows is None:
            rows = db.execute(
                "select code, active, dimensions from ledger.live_accounts where org = %s", [org]
            )
        self._accounts = {code: (active, dimensions) for code, active, dimensions in rows}

    def agrees_with(self, other: "Chart", codes: Iterable[str]) -> bool:
        return all(self._accounts.get(code) == other._accounts.get(code) for code in codes)

    def check(self, draft: Draft) -> None:
        self.check_lines(draft.head.reference, draft.lines)

    def check_lines(self, reference: str, lines: Iterable[Any]) -> None:
        for number, line in enumerate(lines, 1):
            active, dimensions = self._accounts.get(line.account, (None, ()))
            # Invariant 5: the account exists, is active, and is this company's.
            if not active:
                absent = msg("not in the chart of {org}", org=self._org)
                raise AccountError(
                    msg(
                        "Entry {reference}, line {number}: account {account} is {state}.",
                        reference=reference,
                        number=number,
                        account=line.account,
                        state=msg("inactive") if active is False else absent,
                    )
                )
            # Invariant 8: the line has the dimensions that its account requires.
            for name in dimensions:
                given = {**(line.dimensions or {}), "party": line.party, "document": line.document}
                if not (given.get(name) or "").strip():
                    raise MissingDimensionError(
                        msg(
                            "Entry {reference}, line {number}: account {account} requires {name}.",
                            reference=reference,
                            number=number,
                            account=line.account,
                            name=name,
                        )
                    )
