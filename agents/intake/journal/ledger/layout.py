"""A ledger's columns and words."""

import re

from agents.intake.columns.grid import Grid
from agents.intake.columns.layouts import DateReader, Layout
from agents.intake.columns.titles import Titles, pattern
from agents.intake.journal.layout import JOURNAL


class _LedgerLayout(Layout):
    has_dimensions = has_exact_titles = has_whole_codes = True

    @property
    def needed(self) -> list[str]:
        """The account may be printed only above its rows."""
        return ["date", "debit", "credit"]

    def date_reader(self, grid: Grid) -> DateReader:
        return JOURNAL.date_reader(grid)


def _layout() -> Layout:
    own, dropped = _TITLES.layout(Layout), _TITLES.listed("not_in_a_ledger")
    fields = {name: one for name, one in JOURNAL.fields.items() if name not in dropped}
    return _LedgerLayout(
        own.name,
        fields | dict(own.fields),
        {name: JOURNAL.names[name] for name in fields} | dict(own.names),
        vietnamese=JOURNAL.vietnamese | own.vietnamese,
        only_beside=JOURNAL.only_beside,
        outranking={name: one for name, one in JOURNAL.outranking.items() if name in fields},
        may_repeat=tuple(own.fields),
        ditto_fields=JOURNAL.ditto_fields,
    )


def _begins(key: str, then: str = r"\b") -> re.Pattern[str]:
    return re.compile(rf"\W*(?:{pattern(_TITLES.data[key])}){then}")


_TITLES = Titles(__file__)
LEDGER = _layout()
CODE = r"(?P<code>\d{3}[\w.]*(?:-[a-z0-9]+(?= -|$))?)(?:\W+(?P<name>[^\W\d].*)|\W.*)?$"
HEADING, JOURNAL_HEADING = _begins("headings"), _TITLES.words("journal_headings")
ACCOUNT = re.compile(rf"(?:^\W*|(?<=[,;] ))(?:{pattern(_TITLES.data['account'])})\W*{CODE}")
OPENING, CLOSING, TOTAL = _begins("opening"), _begins("closing"), _begins("total")
