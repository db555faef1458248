"""Checks the totals that are not simply those of the rows just above them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from agents.intake.columns.grid import Grid
from agents.intake.journal.ledger.blocks import Block, Sums, added, sums_of
from agents.text.messages import msg


@dataclass(frozen=True)
class Total:
    """`reach` counts the ledger's blocks up to its own."""

    stated: tuple[Decimal | None, Decimal | None]
    block: Block
    reach: int
    grid: Grid
    row: int

    def equals(self, sums: Sums) -> bool:
        return all(one in (None, read) for one, read in zip(self.stated, sums, strict=True))

    def check(self, blocks: Sequence[Block]) -> None:
        """Once no parent holds its children's lines any more."""
        candidates = list(self._candidates(blocks))
        if any(map(self.equals, candidates)):
            return
        stated = [(at, one) for at, one in enumerate(self.stated) if one is not None]
        nearest = min(candidates, key=lambda sums: sum(abs(one - sums[at]) for at, one in stated))
        at, amount = next((at, one) for at, one in stated if one != nearest[at])
        cause = msg(
            "the file states a total of {stated:,f}, but the rows that it covers add up to "
            "{read:,f}",
            stated=amount,
            read=nearest[at],
        )
        self.grid.refuse(cause, self.row, self.grid.header.title(("debit", "credit")[at]))

    def _candidates(self, blocks: Sequence[Block]) -> Iterator[Sums]:
        """It may be that of its account, of a parent, or of its sheet or file so far."""
        yield self.block.sums
        in_file = [one for one in blocks if one.place.file == self.grid.sheet.file]
        for head in (one for one in in_file if one is self.block or one.is_above(self.block)):
            family = (one for one in in_file if one.account.startswith(head.account))
            yield sums_of(row for one in family for row in one.rows)
        so_far = [one for one in blocks[: self.reach] if one in in_file]
        for own in (so_far, [one for one in so_far if one.place.sheet == self.grid.sheet.name]):
            yield added(one.sums for one in own)
            yield sums_of(row for one in own for row in one.rows)
            # A program may add a parent's total to those of its children, whose lines it holds.
            yield added(
                sums_of(
                    row for one in own if one.account.startswith(head.account) for row in one.rows
                )
                for head in own
            )
