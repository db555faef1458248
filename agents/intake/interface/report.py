"""The reader of a report that another system prints, which is known by its titles."""

from dataclasses import replace
from typing import ClassVar

from agents.intake.columns.column_map import whatever_the_kind
from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.layouts import Layout
from agents.intake.columns.rows import read_rows
from agents.intake.columns.titles import Titles
from agents.intake.columns.values import Values
from agents.intake.interface import Claim, Reader, Sure
from agents.intake.interface.candidate import Candidate
from agents.intake.source.wording import REQUIRED
from agents.text import fold
from agents.text.messages import named
from ledger_writer.records import KINDS, Need, Value


class Report(Reader):
    """A list with one record on each row needs only `titles`, whose YAML names the `table`."""

    titles: ClassVar[Titles]
    layout: ClassVar[Layout]

    def __init_subclass__(cls) -> None:
        if "layout" not in vars(cls):
            cls.layout = cls.titles.layout(Layout)
        cls.layouts = (cls.layout,)
        cls.at_most = Sure.HEADING if cls.titles.keys("headings") else Sure.TITLES

    def identify(self, candidate: Candidate) -> Claim | None:
        if not candidate.as_journal.missing:
            # What a person said of another report's columns must not take a journal away.
            with whatever_the_kind():
                if not self.claim(candidate):
                    return None
        return self.claim(candidate)

    def claim(self, candidate: Candidate) -> Claim | None:
        """If the YAML lists `headings`, one of them must be printed above the header."""
        header = candidate.header(self.layout)
        if not (headings := self.titles.keys("headings")):
            is_ours = not header.missing and self.fits(set(header.columns), candidate.as_journal)
            return Claim(self.at_most, header) if is_ours else None
        above = (cell for row in candidate.sheet.rows[: header.index] for cell in row)
        printed = fold(" ".join(str(cell)[:200] for cell in above))
        # Under its own heading it is never a journal, and is refused for any column that it lacks.
        is_ours = len(header.columns) > 1 and any(heading in printed for heading in headings)
        return Claim(self.at_most, header) if is_ours else None

    def fits(self, found: set[str], journal: Header) -> bool:
        """`found` has every needed column, and `journal` is the same sheet taken for one."""
        return bool(journal.missing)

    def stated(self, grid: Grid) -> dict[str, Value]:
        """Values for the rows that have none of their own, such as the date in the heading."""
        return {}

    def read(self, values: Values) -> None:
        grid, kind, fields = values.grid, KINDS[self.titles.data["table"]], self.layout.fields
        columns = {name: values.of(one) for name, one in fields.items()}
        printed = replace(kind, fields=tuple(fields[name] for name in kind.field_names))
        rows = read_rows(grid, printed, columns)
        stated = self.stated(grid)
        required = [one.name for one in kind.fields if one.need is Need.VALUE]
        for row in rows:
            row.values.update({n: one for n, one in stated.items() if row.values[n] is None})
            for name in (name for name in required if row.values[name] is None):
                grid.refuse(REQUIRED, row.place.row, named(name))
        self.book.tables.setdefault(kind.name, []).extend(rows)
