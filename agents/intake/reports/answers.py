"""One of Tieout's own confirmation letters, with the answer filled in."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice

from agents.intake.columns.heading import Span
from agents.intake.formats.numbers import ZERO, currency_code
from agents.intake.formats.sheet import cell_at
from agents.intake.printed.exported import Exported
from agents.intake.printed.paper import Page, Paper, day_of, foreign
from agents.intake.reports.letters import Side, confirmed, tax_code_in
from agents.intake.source import SourceBook
from agents.text import clean
from agents.text.messages import msg

_SIGNS = {"owed_to_us": 1, "owed_by_us": -1, "deposit": 1, "loan": -1}


class Answer(Paper):
    def is_one(self, page: Page) -> bool:
        """Auditors' own letters have such a title too."""
        return (
            any(self.headings.match(row.plain) for row in islice(page.each_row(), 1))
            and page.find(self.patterns["company"]) is not None
        )

    def reports(self, page: Page, book: SourceBook) -> Iterator[Exported]:
        # Above this row stand our own figures, which are no evidence.
        start = page.find(self.patterns["answers"])
        given: dict[str, Decimal] = {}
        for row in page.rows[page.rows.index(start) :] if start else ():
            for name, sign in _SIGNS.items():
                if self.patterns[name].match(row.label) and (amount := row.at(1)) is not None:
                    given[name] = sign * amount
        if not (start and given):
            raise page.lacks(msg("the answer; fill it in, in the letter's Excel file"))
        day = day_of(self._said(page, "day") or "")
        currency = currency_code(self._said(page, "currency") or "")
        if not (day and currency):
            raise page.lacks(msg("the date and the currency of the balance"))
        ours, theirs = (
            Side(self._said(page, key), tax_code_in(self._said(page, f"{key}_tax_code") or ""))
            for key in ("company", "other")
        )
        balance, part = sum(given.values(), ZERO), foreign(currency, book)
        if given.keys() & {"deposit", "loan"}:
            report = confirmed(start, ours, theirs, balance, None, kind="bank", currency=currency)
            report.part = self._said(page, "reference")
        else:
            sides = (ours, theirs) if balance >= 0 else (theirs, ours)
            report = confirmed(start, *sides, abs(balance), part, kind="trade", currency=currency)
        report.span = Span(None, day)
        yield report

    def _said(self, page: Page, key: str) -> str | None:
        row = page.find(self.patterns[key])
        return clean(str(cell_at(row.cells, 1))) or None if row else None
