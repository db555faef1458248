"""The reader of a report that another system prints, which is known by its titles."""

from typing import ClassVar

from agents.intake.columns.column_map import whatever_the_kind
from agents.intake.columns.headers import Header
from agents.intake.columns.layouts import Layout
from agents.intake.columns.titles import Titles
from agents.intake.interface import Claim, Reader, Sure
from agents.intake.interface.candidate import Candidate


class Report(Reader):
    """It claims a sheet that has the needed columns of `titles`, unless a journal would fit."""

    titles: ClassVar[Titles]
    layout: ClassVar[Layout]
    at_most = Sure.TITLES

    def __init_subclass__(cls) -> None:
        if "layout" not in vars(cls):
            cls.layout = cls.titles.layout(Layout)
        cls.layouts = (cls.layout,)

    def identify(self, candidate: Candidate) -> Claim | None:
        if not candidate.as_journal.missing:
            # What a person said of another report's columns must not take a journal away.
            with whatever_the_kind():
                if not self.claim(candidate):
                    return None
        return self.claim(candidate)

    def claim(self, candidate: Candidate) -> Claim | None:
        header = candidate.header(self.layout)
        is_ours = not header.missing and self.fits(set(header.columns), candidate.as_journal)
        return Claim(self.at_most, header) if is_ours else None

    def fits(self, found: set[str], journal: Header) -> bool:
        """`found` has every needed column, and `journal` is the same sheet taken for one."""
        return bool(journal.missing)
