"""What the book and the files say about the accounts that a statement could belong to."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property
from typing import cast

from agents.intake.formats.numbers import ZERO
from agents.intake.source import SourceBook
from agents.text import fold
from ledger_writer.records import Value
from orchestration.database.companies import load_profile
from orchestration.importing.bank.implied import agreed_at_one_rate
from orchestration.importing.bank.rails import Rails, same_number
from orchestration.importing.charts import standard_of
from orchestration.importing.target import Target

Movement = tuple[date, Decimal]

_WINDOW = timedelta(days=5)
_FOREIGN_DEPOSITS = "1122"
_NUMBER_IN_NAME = re.compile(r"[A-Z]{2}\d\d[A-Z\d]{10,30}|\d(?:[ .-]?\d){5,}")


class Accounts:
    def __init__(self, target: Target, book: SourceBook, rails: Rails) -> None:
        self._target, self._book, self._rails = target, book, rails
        self._base = target.company.base_currency
        self._regime = load_profile(target.db, target.company.org).settings.get("regime")
        self._rows = {str(row["code"]): row for row in target.rows("accounts").values()}

    def __contains__(self, code: str) -> bool:
        return code in self._rows

    def title(self, code: str) -> str:
        name = self._rows.get(code, {}).get("name")
        return f"{code} ({name})" if name and name != code else code

    @cached_property
    def has_journal(self) -> bool:
        query = "select from ledger.journal_entries where org = %s limit 1"
        stored = self._target.db.execute(query, [self._target.company.org]).fetchall()
        return bool(stored or self._book.vouchers)

    @cached_property
    def banks(self) -> list[str]:
        """Those in use, if any is. A parent account, or a chart's spare one, has no statement."""
        roles = {code: self._role(code) for code in self._rows}
        on_rails = {rail.account for rail in self._rails.live.values()} & self._rows.keys()
        banks = {code for code, role in roles.items() if role == "bank"} | on_rails
        leaves = {a for a in banks if not any(b != a and b.startswith(a) for b in banks)}
        opened = {code for code in leaves if any(self._balances[code])}
        used = {account for account, *_ in self._lines(banks)}
        return sorted((used | on_rails | opened) or leaves)

    @cached_property
    def candidates(self) -> list[str]:
        """In a book that gives no account the role, any asset may be the bank."""
        unknown = (code for code, row in self._rows.items() if row["type"] in (None, "asset"))
        return self.banks or sorted(code for code in unknown if self._role(code) is None)

    def named(self, number: str) -> list[str]:
        return [
            code
            for code in self.candidates
            if holds_number(f"{code}; {self._rows[code]['name'] or ''}", number)
        ]

    def currencies(self, code: str) -> set[str]:
        """Those that the account is known to hold. With no sign of another, the base currency."""
        known = {rail.currency for rail in self._rails.live.values() if rail.account == code}
        held = {currency for account, currency in self._postings if account == code}
        held |= {
            str(r["currency"]) for r in self._openings if r["currency"] and r["account"] == code
        }
        return known | (held - {self._base}) or {self._base}

    def could_hold(self, currency: str | None) -> list[str]:
        known = [a for a in self.banks if currency is None or currency in self.currencies(a)]
        if known or currency in (None, self._base):
            return known
        # The journal was exported without its currencies, so only a name or a number can tell.
        taken = {rail.account for rail in self._rails.live.values()}
        names = {a: fold(str(self._rows[a]["name"] or "")) for a in self.banks if a not in taken}
        exact = [code for code, name in names.items() if fold(currency or "") in name]
        vague = [code for code, name in names.items() if "ngoaite" in name]
        return exact or vague or [code for code in names if code.startswith(_FOREIGN_DEPOSITS)]

    def agreement(
        self, code: str, currency: str | None, lines: Sequence[Movement], ends: set[Decimal]
    ) -> tuple[int, int, bool]:
        """How many of the statement's amounts the account has, of how many that it could have,
        and whether it has one of the statement's balances."""
        days: dict[Decimal, list[date]] = {}
        for held in {currency} if currency else self.currencies(code):
            days |= self._postings.get((code, held), {})
        first, last = self._reach
        amounts = {amount for day, amount in lines if first <= day <= last}
        agreed = {
            amount
            for day, amount in lines
            if any(abs(day - other) <= _WINDOW for other in days.get(amount, ()))
        }
        if currency not in (None, self._base) and not days:
            booked = self._postings.get((code, self._base), {})
            agreed = agreed_at_one_rate(lines, booked)
        return len(agreed), len(amounts), bool((ends - {ZERO}) & self._balances[code])

    def activity(self, code: str, currency: str | None, lines: Sequence[Movement]) -> int:
        """How many amounts the account has on the statement's days."""
        first, last = min(lines, default=(date.max,))[0], max(lines, default=(date.min,))[0]
        amounts = self._postings.get((code, currency or self._base), {})
        return sum(any(first <= day <= last for day in days) for days in amounts.values())

    def _role(self, code: str) -> Value:
        standard = standard_of(code, self._regime)
        return self._rows[code]["role"] or (standard.role or "none" if standard else None)

    @cached_property
    def _postings(self) -> dict[tuple[str, str], dict[Decimal, list[date]]]:
        postings: dict[tuple[str, str], dict[Decimal, list[date]]] = {}
        for account, currency, day, amount in self._lines(set(self.candidates)):
            postings.setdefault((account, currency), {}).setdefault(amount, []).append(day)
        return postings

    @cached_property
    def _reach(self) -> tuple[date, date]:
        days = [day for own in self._postings.values() for all_ in own.values() for day in all_]
        return min(days, default=date.max), max(days, default=date.min)

    def _lines(self, codes: set[str]) -> Iterator[tuple[str, str, date, Decimal]]:
        yield from self._target.db.execute(
            "select account, currency, entry_date, debit - credit from ledger.journal_lines "
            "where org = %s and account = any(%s)",
            [self._target.company.org, list(codes)],
        )
        for voucher in self._book.vouchers or ():
            for line in voucher.lines:
                if line.account in codes:
                    amount, currency = line.debit - line.credit, line.currency or self._base
                    if currency != self._base:
                        amount = (line.foreign_amount or ZERO).copy_sign(amount)
                    yield line.account, currency, voucher.date, amount

    @cached_property
    def _balances(self) -> defaultdict[str, set[Decimal]]:
        balances: defaultdict[str, set[Decimal]] = defaultdict(set)
        for row in self._openings:
            debit, credit = (cast(Decimal, row[side] or ZERO) for side in ("debit", "credit"))
            own = cast(Decimal, row["foreign_amount"] or debit - credit)
            balances[str(row["account"])].add(own)
        for row in self._listed("stated_balances"):
            stated = (row["opening"], row["closing"])
            balances[str(row["account"])] |= {one for one in stated if isinstance(one, Decimal)}
        return balances

    @cached_property
    def _openings(self) -> list[dict[str, Value]]:
        return self._listed("openings")

    def _listed(self, table: str) -> list[dict[str, Value]]:
        read = (row.values for row in self._book.tables.get(table, ()))
        return [*self._target.rows(table).values(), *read]


def holds_number(name: str, number: str) -> bool:
    found = [*_NUMBER_IN_NAME.findall(name.upper()), *re.findall(r"\d{6,}", name)]
    return any(same_number(one, number) for one in found)
