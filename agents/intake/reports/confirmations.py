"""The minutes in which a supplier or a customer agrees what is owed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from agents.intake.columns.cells import plain
from agents.intake.formats.numbers import ZERO
from agents.intake.printed.exported import Exported
from agents.intake.printed.heading import Fact
from agents.intake.printed.paper import Page, Paper, PaperRow, amounts_in
from agents.intake.reports.letters import (
    Side,
    confirmed,
    currency_of,
    facts_of,
    is_labelled,
    tax_code_in,
)
from agents.intake.source import SourceBook
from agents.text.messages import msg


@dataclass(frozen=True)
class _Conclusion:
    row: PaperRow
    creditor: Side
    debtor: Side
    amount: Decimal | None


class Confirmation(Paper):
    def is_one(self, page: Page) -> bool:
        """A list of all parties' balances may have such a name too."""
        return super().is_one(page) and all(side.name for side in self._sides(page))

    def reports(self, page: Page, book: SourceBook) -> Iterator[Exported]:
        creditor, debtor = self._sides(page)
        column = page.column(self.patterns["amount"])
        opens, row = (page.find(self.patterns[name]) for name in ("opening", "closing"))
        opening, closing = ((one.amount(column) or ZERO) if one else None for one in (opens, row))
        if said := self._conclusion(page, creditor, debtor, row):
            row, creditor, debtor = said.row, said.creditor, said.debtor
            if opening and closing and closing < 0:
                opening = -opening
            closing = closing and abs(closing) if said.amount is None else said.amount
            if closing and closing < 0:
                creditor, debtor, closing = debtor, creditor, -closing
        if row is None or closing is None:
            raise page.lacks(msg("the closing balance"))
        kind, currency = "trade" if said else "unsaid", currency_of(page, row, book)
        yield confirmed(
            row, creditor, debtor, closing, currency, kind=kind, opening=opening, currency=currency
        )

    def _sides(self, page: Page) -> tuple[Side, Side]:
        """A and B. In a letter, the first is only named at the top."""
        patterns, sides, letterhead = self.patterns, {"first": Side(), "second": Side()}, Side()
        current = [letterhead]
        for line in facts_of(page):
            facts = [one for fact in line for one in self._apart(fact)]
            named = [
                (sides[key], fact.value)
                for fact in facts
                if (key := self._side_of(fact.label)) and not sides[key].name
            ]
            current = [side for side, _ in named] or current
            for side, name in named:
                side.name = name or None
            for fact in facts:
                unnamed = None if named else next((one for one in current if not one.name), None)
                if is_labelled(fact, patterns["tax_code"]):
                    side = next((one for one in current if not one.tax_code), current[0])
                    side.tax_code = side.tax_code or tax_code_in(fact.value)
                elif unnamed and is_labelled(fact, patterns["name"]):
                    unnamed.name = fact.value or None
                elif unnamed and patterns["company"].match(plain(fact.label)):
                    unnamed.name = fact.label
        return sides["first"] if sides["first"].name else letterhead, sides["second"]

    def _apart(self, fact: Fact) -> list[Fact]:
        """The two sides may be printed beside each other."""
        both = (fact.label, fact.value)
        are_names = all(self.patterns["company"].match(plain(one)) for one in both)
        is_two = all(map(self._side_of, both)) or (are_names and len(fact.label.split()) > 2)
        return [Fact(one, "") for one in both] if is_two else [fact]

    def _side_of(self, label: str) -> str | None:
        """A letter counts before a role, as in "Bên mua (Bên A)"."""
        words = plain(label)
        if found := self.patterns["letter"].fullmatch(words):
            return "first" if found["letter"] == "a" else "second"
        return next(
            (key for key in ("first", "second") if self.patterns[key].fullmatch(words)), None
        )

    def _callings(self, page: Page, first: Side, second: Side) -> dict[str, Side]:
        """Patterns for what the sentences call each side."""
        callings = {
            r"(ben|party) a\b|chung toi": first,
            r"(ben|party) b\b|quy (cong ty|khach|don vi)": second,
            "ben ban": first,
            "ben mua": second,
        }
        for label in (plain(fact.label) for facts in facts_of(page) for fact in facts):
            role = re.search("ben (ban|mua)", label)
            if role and self.patterns["letter"].fullmatch(label):
                callings[role[0]] = first if self._side_of(label) == "first" else second
        for side in (first, second):
            name = plain(side.name or "")
            callings[re.escape(self.patterns["legal_form"].sub("", name).strip() or name)] = side
        return callings

    def _conclusion(
        self, page: Page, first: Side, second: Side, closing: PaperRow | None
    ) -> _Conclusion | None:
        """The first sentence that says who owes. It may run on over two rows."""
        callings, rows = self._callings(page, first, second), page.rows
        start = page.find(self.patterns["conclusion"]) or closing or rows[0]
        for at in range(rows.index(start), len(rows)):
            row, text = rows[at], " ".join(one.plain for one in rows[at : at + 2])
            verb = self.patterns["verb"].search(text)
            if not verb or self.patterns["condition"].match(row.label):
                continue
            subjects = [
                (found.end(), len(found[0]), side)
                for calling, side in callings.items()
                for found in re.finditer(calling, row.plain[: verb.start()])
            ]
            if subjects:
                subject = max(subjects, key=lambda one: one[:2])[2]
                other = second if subject is first else first
                amounts = amounts_in(re.sub("|".join(callings), " ", text[verb.end() :]))
                sides = (subject, other) if verb["is_owed"] else (other, subject)
                return _Conclusion(row, *sides, amounts[0] if amounts else None)
        return None
