"""A journal's columns, and what its titles alone cannot say."""

import re
from collections.abc import Mapping
from functools import partial
from itertools import islice

from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.layouts import DateReader, Layout
from agents.intake.columns.titles import Titles
from agents.intake.formats.dates import date_readings, only_year
from agents.intake.formats.sheet import Sheet
from agents.intake.journal.contra import holds_own_account
from agents.intake.journal.datev import batch_of

_SAMPLE = 200
_CODE_START = re.compile(r"'?[1-9]\d{2}")


class _JournalLayout(Layout):
    has_dimensions = has_exact_titles = has_whole_codes = repeats_heading = True

    def plain_names(self, name: str) -> tuple[str, ...]:
        """Not "Account ID" and its like, which hold no name."""
        known = self.names[name]
        if name != "account":
            return known
        return tuple(key for key in known if key in ("account", "taikhoan") or key.endswith("name"))

    def complete(self, header: Header) -> None:
        """The statutory form calls its one column of accounts the contra account."""
        columns = header.columns
        if "contra_account" in columns and not columns.keys() & {"account", "debit_account"}:
            columns["account"] = columns["contra_account"]

    def correct(self, sheet: Sheet, header: Header) -> None:
        columns = header.columns
        contra = columns.get("contra_account")
        is_alone = contra is not None and contra == columns.get("account")
        if is_alone and not holds_own_account(sheet, header):
            del columns["account"]
        has_all = header.missing == ["account"] and columns.keys() >= {"debit", "credit", "amount"}
        if has_all and _sides_are_accounts(sheet, header.index, columns):
            for side in ("debit", "credit"):
                columns[f"{side}_account"] = columns.pop(side)

    def date_reader(self, grid: Grid) -> DateReader:
        if batch := batch_of(grid.sheet):
            return batch.readings
        # The statutory journal asks for day and month only, and has the year in its title.
        year = only_year(grid.heading) if grid.header.vietnamese else None
        return partial(date_readings, in_year=year)


TITLES = Titles(__file__)
JOURNAL: Layout = TITLES.layout(_JournalLayout)


def _sides_are_accounts(sheet: Sheet, bottom: int, columns: Mapping[str, int]) -> bool:
    """Beside one amount, "Nợ" and "Có" may head the accounts. No line of money fills both."""
    found = (columns[name] for name in ("debit", "credit", "amount"))
    rows = [row for row in islice(sheet.texts_below(bottom, *found), _SAMPLE) if row[2]]
    pairs = sum(
        all(_CODE_START.match(side) and side != amount for side in sides) for *sides, amount in rows
    )
    return 2 * pairs > len(rows)
