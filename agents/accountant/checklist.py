"""The five steps of a close. Each reads what SQL computed, and says what it saw."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import TypedDict

from agents.conversation.books import INCONCLUSIVE, Result, Verification
from agents.conversation.phrasing import cited_as, month_from, with_code
from agents.text.messages import figure, hinted, joined, msg, named

ALL_STEPS = ("period", "integrity", "unposted", "close_list", "statutory")
REPORTS = ("period_status", "unposted_documents", "statutory_totals")
DONE, BLOCKED, UNVERIFIED = "done", "blocked", "unverified"

_INTEGRITY, _UNPOSTED = ("hash_chain", "invariant"), ("orphan",)
_VAT_TIES, _VAT_FIGURES = ("VAT-133-TIE", "VAT-3331-TIE"), ("VAT-INPUT", "VAT-OUTPUT", "VAT-NET")
_MOST = 10
_TITLES = {
    "period": msg("Period"),
    "integrity": msg("Ledger integrity"),
    "unposted": msg("Unposted documents"),
    "close_list": msg("Close checks"),
    "statutory": msg("Statutory reports"),
    DONE: msg("done"),
    BLOCKED: msg("BLOCKED"),
    UNVERIFIED: msg("not verified"),
}


class Step(TypedDict):
    name: str
    status: str
    evidence: str
    blockers: list[str]


@dataclass(frozen=True)
class Checklist:
    period: str
    today: date
    seen: Verification

    def steps(self) -> list[Step]:
        if failure := self.seen.failure:
            why = msg("The ledger could not be read.")
            return [_step(name, [why, failure], [], is_doubted=True) for name in ALL_STEPS]
        return [
            self._period(),
            self._checked("integrity", self._of(_INTEGRITY)),
            self._unposted(),
            self._checked("close_list", self._others()),
            self._statutory(),
        ]

    def narrate(self, steps: Sequence[Step]) -> str:
        lines = [self._conclusion(steps)]
        for number, step in enumerate(steps, 1):
            title = with_code(_TITLES[step["name"]], step["name"])
            lines.append(
                f"{number}. " + title + ": " + _TITLES[step["status"]] + ". " + step["evidence"]
            )
        findings = self.seen.findings
        lines += [cited_as(one, named(one["severity"])) for one in findings[:_MOST]]
        if more := len(findings[_MOST:]):
            command = f"`tieout close --period {self.period}`"
            lines.append(
                msg("And {more} more", more=more)
                + hinted("", command=f": {command}", separator="")
                + "."
            )
        return joined("\n", lines)

    def _conclusion(self, steps: Sequence[Step]) -> str:
        period = self.period
        if blockers := ", ".join(blockers_of(steps)):
            return msg(
                "{period} cannot be closed now. Blockers: {blockers}.",
                period=period,
                blockers=blockers,
            )
        if any(step["status"] != DONE for step in steps):
            return msg(
                "I cannot say that {period} is ready to close: some of it could not be verified.",
                period=period,
            )
        cause = msg("{period} is ready to close. Locking it is a person's act", period=period)
        command = f"`tieout period lock {period} --as NAME`"
        return (
            hinted(cause, command=command, desk=msg("press Lock the month"), separator=": ") + "."
        )

    def _of(self, families: Sequence[str]) -> list[Result]:
        return [one for one in self.seen.results if one.check.family in families]

    def _others(self) -> list[Result]:
        """The close checks, and the audit rules that no other step has. Any stops a lock."""
        return [one for one in self.seen.results if one.check.family not in _INTEGRITY + _UNPOSTED]

    def _period(self) -> Step:
        period, rows = self.period, self.seen.reports["period_status"]
        own = next((row for row in rows if row["period"] == period), None)
        earlier = [row["period"] for row in rows if row["period"] < period and not row["is_locked"]]
        count = own["entries"] if own else 0
        has_ended = period < month_from(self.today, 0)
        faults = {
            "PERIOD-MISSING": own is None,
            "PERIOD-LOCKED": own is not None and own["is_locked"],
            "PERIOD-NOT-ENDED": not has_ended,
            "EARLIER-PERIOD-OPEN": bool(earlier),
        }
        evidence = [
            msg("Entries in {period}: {count}.", period=period, count=count),
            msg("It is locked already.") * faults["PERIOD-LOCKED"],
            msg("It ended before {today}.", today=self.today)
            if has_ended
            else msg("It has not ended on {today}.", today=self.today),
            msg("Earlier periods still open: {months}.", months=", ".join(earlier) or 0),
        ]
        return _step("period", evidence, [code for code, holds in faults.items() if holds])

    def _checked(self, name: str, results: Sequence[Result]) -> Step:
        broken = _codes([one for one in results if one.is_break])
        doubted = _codes([one for one in results if one.status == INCONCLUSIVE])
        rules = len(_codes([one for one in results if one.check.is_rule]))
        checks, examined = len(_codes(results)) - rules, sum(one.examined for one in results)
        ran = msg("{checks} checks and ", checks=checks) if checks else ""
        evidence = [
            msg(
                "Ran {ran}{rules} audit rules over {examined} rows. Broken: {broken}.",
                ran=ran,
                rules=rules,
                examined=examined,
                broken=", ".join(broken) or 0,
            )
        ]
        if skipped := len(_codes([one for one in results if one.status == "skipped"])):
            evidence.append(msg("Out of scope: {skipped}.", skipped=skipped))
        if doubted:
            evidence.append(msg("Not verified") + f": {', '.join(doubted)}.")
        return _step(name, evidence, broken, is_doubted=bool(doubted))

    def _unposted(self) -> Step:
        rows = self.seen.reports["unposted_documents"]
        approved = [row["ref"] for row in rows if row["status"] == "approved"]
        named = msg(" ({approved})", approved=", ".join(approved[:_MOST])) if approved else ""
        rest, rules = len(rows) - len(approved), self._checked("unposted", self._of(_UNPOSTED))
        evidence = [
            msg(
                "Approved and not posted: {approved}{named}. Still in review: {rest}.",
                approved=len(approved),
                named=named,
                rest=rest,
            ),
            rules["evidence"],
        ]
        blockers = ["UNPOSTED-APPROVED"] * bool(approved) + rules["blockers"]
        return _step("unposted", evidence, blockers, is_doubted=rules["status"] == UNVERIFIED)

    def _statutory(self) -> Step:
        [row] = self.seen.reports["statutory_totals"]
        ties = [one for one in self.seen.results if one.check.code in _VAT_TIES]
        vat = [
            f"{one.check.code} "
            + (figure(one.value) if one.status == "reported" else named(one.status))
            + (msg(" ({value})", value=figure(one.value)) if one.is_break else "")
            for one in self.seen.results
            if one.check.code in _VAT_TIES + _VAT_FIGURES
        ]
        evidence = [
            msg(
                "Assets {assets}, liabilities {debts}, equity {equity}. The year's "
                "profit is {on_sheet} on the balance sheet and {earned} in the income "
                "statement.",
                assets=figure(row["assets"]),
                debts=figure(row["liabilities"]),
                equity=figure(row["equity"]),
                on_sheet=figure(row["balance_sheet_profit"]),
                earned=figure(row["income_statement_profit"]),
            ),
            joined(", ", vat) + ".",
        ]
        blockers = _codes([one for one in ties if one.is_break])
        if untyped := row["untyped"]:
            evidence.append(msg("Accounts with no type: {untyped}.", untyped=untyped))
        else:
            blockers += ["BALANCE-SHEET"] * bool(row["imbalance"])
            if row["profit_gap"]:
                blockers.append("PROFIT-TIE")
                evidence.append(msg("Look at") + f" {row['suspects']}.")
        if not row["has_openings"]:
            evidence.append(msg("The book has no opening balances."))
        is_doubted = any(one.status == INCONCLUSIVE for one in ties) or not row["has_openings"]
        return _step("statutory", evidence, blockers, is_doubted=is_doubted or bool(untyped))


def blockers_of(steps: Sequence[Step]) -> list[str]:
    return list(dict.fromkeys(code for step in steps for code in step["blockers"]))


def _step(name: str, evidence: list[str], blockers: list[str], *, is_doubted: bool = False) -> Step:
    status = BLOCKED if blockers else UNVERIFIED if is_doubted else DONE
    return Step(
        name=name, status=status, evidence=joined(" ", filter(None, evidence)), blockers=blockers
    )


def _codes(results: Sequence[Result]) -> list[str]:
    return list(dict.fromkeys(one.check.code for one in results))
