"""How a reader takes a long file one block at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from agents.intake.columns.grid import Grid
from agents.intake.columns.totals import Totals
from agents.intake.columns.values import Values
from agents.intake.formats.sheet import Sheet
from agents.intake.source.blocks import Block, Summarised, Summary


@dataclass(frozen=True)
class Piece:
    """One block, as read. Its rows are counted from its start, which has `offset` rows above it."""

    packed: Callable[[], Any]
    offset: int
    digest: str
    summarised: Summarised

    @property
    def summary(self) -> Summary:
        return self.summarised.summary


class Blockwise:
    """The result must be that of reading the file whole.

    So wherever the reader would go by rows of other blocks, `read` or `join` either allows for
    them or calls `Grid.needs_all_rows`. A note or a problem in a block does the same.
    """

    def __init__(self, grid: Grid) -> None:
        """`grid` has only some of the file's rows."""
        self.grid = grid

    def fits(self) -> bool:
        raise NotImplementedError

    def context(self) -> object:
        """What a block's reading depends on, beside its bytes and the header."""
        return None

    def may_cut(self, before: list[str], after: list[str]) -> bool:
        """Between these two rows."""
        raise NotImplementedError

    def clear(self) -> None:
        """What the reader's `prepare` does to a grid."""

    def read(self, values: Values, totals: Totals) -> tuple[Any, Summary]:
        """A block's items, packed, and its summary.

        That has the `count` of items, and as `rows` the first and last row of data in the grid,
        and how many there are.
        """
        raise NotImplementedError

    def join(self, pieces: Sequence[Piece], sheet: Sheet) -> Sequence[Block[Any]]:
        """The blocks, for the reader's `add_blocks`."""
        raise NotImplementedError
