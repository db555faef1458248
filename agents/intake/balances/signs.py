"""Makes a report's balances debit positive, whichever way it prints them."""

import re
from collections.abc import Iterable, Sequence

from agents.intake.balances.columns import Columns
from agents.intake.balances.tree import Line, added, is_zero, net
from agents.intake.formats.sheet import Cell, cell_at
from agents.text.messages import msg

_SIDE_MARK = re.compile(r"\s*(\S.*\d)\s*(?:(dr?)|cr?)\.?\s*", re.IGNORECASE)
_NO_SIGNS = msg(
    "its balances do not say which are debits and which are credits; export it with a column "
    "for each, or with credits negative"
)


def without_side_marks(rows: list[list[Cell]], signed: list[int]) -> list[list[Cell]]:
    """A copy, in which "500.00 Cr" is "-500.00"."""
    copy = [list(row) for row in rows]
    for row in copy:
        for column in signed:
            cell = cell_at(row, column)
            if isinstance(cell, str) and len(cell) < 80 and (marked := _SIDE_MARK.fullmatch(cell)):
                row[column] = marked[1] if marked[2] else f"-{marked[1]}"
    return copy


def fix_signs(lines: Sequence[Line], columns: Columns, is_by_party: bool) -> str | None:
    """Returns why it cannot be done, if it cannot."""
    pairs = [figure for figure in columns.figures if len(figure) == 2]
    credits = [line.amounts[credit] for line in lines for _, credit in pairs]
    debits = [line.amounts[debit] for line in lines for debit, _ in pairs]
    # Where every credit has a minus, it only repeats the side.
    if any(credits) and max(credits) <= 0 and min(debits) >= 0:
        _negate(lines, [credit for _, credit in pairs])
    balances = [one for one in (columns.opening, *columns.closings.values()) if len(one) == 1]
    if not balances:
        return None
    straight = turned = 0
    if columns.opening and len(columns.movement) == 2 and columns.closings:
        [closing] = columns.closings.values()
        for line in lines:
            if moved := net(line.own, columns.movement):
                change = net(line.own, closing) - net(line.own, columns.opening)
                straight += is_zero(change - moved)
                turned += is_zero(change + moved)
    if turned and not straight:
        _negate(lines, [column for (column,) in balances])
        return None
    if is_by_party:
        return None if straight and not turned else _NO_SIGNS
    total = added(line.own for line in lines)
    for (column,) in balances:
        has_minus = any(line.own[column] < 0 for line in lines)
        if not is_zero(total[column]) and (turned or not has_minus):
            return _NO_SIGNS
    return None


def _negate(lines: Sequence[Line], columns: Iterable[int]) -> None:
    turned = set(columns)
    for line in lines:
        line.amounts, line.own = (
            {i: -amount if amount and i in turned else amount for i, amount in amounts.items()}
            for amounts in (line.amounts, line.own)
        )
