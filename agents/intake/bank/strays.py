"""A balance under a label that is not known is never dropped in silence."""

from collections.abc import Iterator

from agents.intake.bank.blocks import Block
from agents.intake.bank.cells import Cells
from agents.intake.source.statement import Statement
from agents.text import quoted
from agents.text.messages import msg

_ENDS = {"opening": msg("the opening balance"), "closing": msg("the closing balance")}
_NEAR = 3  # rows, which leaves room for the totals; the small print stands further off


def use_strays(statement: Statement, block: Block, cells: Cells) -> Iterator[str]:
    """Fills in the balances that the statement lacks, from those beyond its lines. Gives notes."""
    rows = [line.row for line in statement.lines]
    if not rows:
        return
    above = [one for one in reversed(block.strays) if one.row < min(rows)]
    below = [one for one in block.strays if one.row > max(rows)]
    before, after = (above, below) if rows[0] <= rows[-1] else (below, above)
    for end, strays in (("opening", before), ("closing", after)):
        for stray in strays:
            amount = cells.stray_balance(stray)
            balances = statement.balances() or []
            if amount is None or getattr(statement, end) is not None:
                continue
            if amount in (*balances[:1], *balances[-1:], statement.closing):
                continue
            is_near = min(rows) - _NEAR <= stray.row <= max(rows) + _NEAR
            if stray.end == end or (stray.end is None and stray.in_column and is_near):
                setattr(statement, end, amount)
                if stray.end is None:
                    yield msg(
                        "the figure on row {row}, under the running balance, was taken for "
                        "{which}.",
                        row=stray.row,
                        which=_ENDS[end],
                    )
            elif stray.end is None:
                yield msg(
                    "the figure beside {label} on row {row} was not used, as it is not known "
                    "which balance that is.",
                    label=quoted(stray.label),
                    row=stray.row,
                )
