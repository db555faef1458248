"""A lender's statement of a loan, or its confirmation of the balance."""

import re
from collections.abc import Iterator
from itertools import dropwhile, islice

from agents.intake.columns.cells import plain
from agents.intake.columns.values import text
from agents.intake.formats.numbers import ZERO
from agents.intake.formats.sheet import cell_at
from agents.intake.printed.exported import Exported
from agents.intake.printed.heading import Fact
from agents.intake.printed.paper import Page, Paper, PaperRow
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


class LoanStatement(Paper):
    def is_one(self, page: Page) -> bool:
        if page.top.names(self.patterns["confirms"]):
            return any(
                self.patterns["lends"].search(row.plain) for row in islice(page.each_row(), 60)
            )
        return super().is_one(page) and not page.top.names(self.patterns["other"])

    def reports(self, page: Page, book: SourceBook) -> Iterator[Exported]:
        patterns = self.patterns
        facts = [fact for own in facts_of(page) for fact in own]
        banks = (fact.label for fact in facts if patterns["bank"].match(plain(fact.label)))
        lender = Side(self._said(facts, "lender") or next(banks, None))
        below = list(dropwhile(lambda fact: not is_labelled(fact, patterns["borrower"]), facts))
        tax_code = tax_code_in(self._said(below, "tax_code") or "")
        borrower = Side(self._said(facts, "borrower"), tax_code)
        column, contracts = self._table(page)
        stated = [row for row in page.rows if patterns["closing"].match(row.label)]
        stated = [row for row in stated if row.amount(column) is not None]
        opens = page.find(patterns["opening"]) if len(contracts) < 2 else None
        if stated and len(contracts) < 2:
            contracts = {next(iter(contracts), None): stated[0]}
        if not contracts:
            by_term = (row for row in page.rows if patterns["term"].match(row.label))
            contracts = {row.label: row for row in by_term if row.amount() is not None}
        if not contracts:
            raise page.lacks(msg("the closing balance"))
        for contract, row in contracts.items():
            yield confirmed(
                row,
                lender,
                borrower,
                abs(row.amount(column) or ZERO),
                contract or self._said(facts, "contract"),
                kind="loan",
                opening=abs(opens.amount(column) or ZERO) if opens else None,
                currency=currency_of(page, row, book),
            )

    def _said(self, facts: list[Fact], key: str) -> str | None:
        own = (fact.value for fact in facts if is_labelled(fact, self.patterns[key]))
        return next(filter(None, own), None)

    def _table(self, page: Page) -> tuple[int | None, dict[str | None, PaperRow]]:
        """The column of the principal, and each contract's last row."""
        for at, header in enumerate(page.rows):
            column = header.column(self.patterns["principal"])
            if column is None or header.amount() is not None:
                continue
            numbers = header.column(self.patterns["contract"])
            contracts: dict[str | None, PaperRow] = {}
            for row in page.rows[at + 1 :]:
                is_figure = re.match(r"[-(]?\d", plain(cell_at(row.cells, column)))
                number = None if numbers is None else text(cell_at(row.cells, numbers))
                labels = row.label, plain(number or "")
                is_line = is_figure and not any(map(self.patterns["total"].match, labels))
                if is_line and (number or numbers is None):
                    contracts[str(number) if number else None] = row
            return column, contracts
        return None, {}
