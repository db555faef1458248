"""The reader of files that each describe the company, and so must agree with one another."""

from collections.abc import Sequence

from agents.intake.columns.grid import Grid
from agents.intake.interface import Reader
from agents.intake.source import Job, SourceBook
from agents.intake.source.errors import Problem
from agents.text.messages import msg


class PartReader(Reader):
    """A subclass reads each file into a book of its own, and adds it to `parts` with its name."""

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.parts: list[tuple[str, SourceBook]] = []

    def agree(self, first: SourceBook, other: SourceBook) -> bool:
        return first.org == other.org

    def prepare(self, grids: Sequence[Grid]) -> None:
        """What an earlier reader or file said of the company stands."""
        book = self.book
        for name, part in self.parts:
            first_name, first = self.parts[0]
            if not self.agree(first, part):
                cause = msg(
                    "disagrees with {first_name} about the company or its settings",
                    first_name=first_name,
                )
                self.problems.add(Problem(name, cause))
            book.org = book.org or part.org
            book.base_currency = book.base_currency or part.base_currency
            if part.base_currency not in (None, book.base_currency):
                cause = msg(
                    "is kept in {own}, but the book in {currency}",
                    own=part.base_currency,
                    currency=book.base_currency,
                )
                self.problems.add(Problem(name, cause))
            book.settings = part.settings | book.settings
            book.seen_accounts |= {
                account: title or book.seen_accounts.get(account)
                for account, title in part.seen_accounts.items()
            }
            book.seen_parties |= part.seen_parties
            book.spans += part.spans
            book.notes += part.notes
            if part.vouchers is not None:
                book.journal().extend(part.vouchers)
            for table, rows in part.tables.items():
                book.tables.setdefault(table, []).extend(rows)
