"""A block's part in its file's totals, which are checked once the blocks before it are known."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any, cast

from agents.intake.columns.grid import Grid
from agents.intake.columns.totals import Totals
from agents.intake.formats.numbers import ZERO
from agents.intake.formats.sheet import Bad, WholeSheetNeededError

Step = list[Any]  # JSON


class BlockTotals(Totals):
    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self.steps: list[Step] = []

    def add(self, name: str, amounts: Iterable[object]) -> None:
        self.steps.append(["add", name, self._sum(amounts)])

    def set_aside(self, name: str, amounts: Iterable[object]) -> None:
        self.steps.append(["set_aside", name, self._sum(amounts)])

    def bring_forward(self, name: str, amount: Decimal) -> None:
        self.steps.append(["bring_forward", name, str(amount)])

    def is_subtotal(self, name: str, stated: object) -> bool:
        raise WholeSheetNeededError(self._grid.sheet.file)

    def check(self, index: int, label: str, stated: dict[str, Decimal | Bad | None]) -> None:
        figures = {name: self._sum([one]) for name, one in stated.items() if one is not None}
        self.steps.append(["check", index, label, figures])

    def _sum(self, amounts: Iterable[object]) -> str:
        try:
            return str(sum(cast(Iterable[Decimal], filter(None, amounts)), ZERO))
        except TypeError:  # a cell that cannot be read
            raise WholeSheetNeededError(self._grid.sheet.file) from None


def check_totals(totals: Totals, blocks: Iterable[list[Step]]) -> None:
    for steps in blocks:
        totals.start_block()
        for step in steps:
            match step:
                case ["add", name, amount]:
                    totals.add(name, [Decimal(amount)])
                case ["set_aside", name, amount]:
                    totals.set_aside(name, [Decimal(amount)])
                case ["bring_forward", name, amount]:
                    totals.bring_forward(name, Decimal(amount))
                case ["check", index, label, figures]:
                    totals.check(index, label, {n: Decimal(one) for n, one in figures.items()})
