"""The opening and closing balance of an item, a party or a till, from the lines of its ledger."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal

from agents.intake.formats.numbers import ZERO
from agents.intake.printed.body import Body, Line
from agents.intake.printed.heading import line_of
from agents.intake.printed.paper import PaperRow
from agents.intake.printed.rows import OPENING, Role

Figure = Callable[[Line], Decimal | None]


def net(line: Line, plus: str, minus: str = "") -> Decimal | None:
    """None if both cells are blank."""
    up, down = line.values.get(plus), line.values.get(minus)
    return None if up is None and down is None else (up or ZERO) - (down or ZERO)


def total(lines: Sequence[Line], name: str) -> Decimal:
    return sum((line.values.get(name) or ZERO for line in lines if line.role is Role.RECORD), ZERO)


def code_and_name(line: Line, key: str) -> tuple[str | None, str | None]:
    """One cell may hold both, as in "KH001 - Công ty An Phát". A code has no spaces."""
    values = line.values
    code, name, both = values.get(key), values.get("name"), values.get(f"{key}_and_name")
    first, dash, rest = (both or code or "").partition(" - ")
    if dash and " " not in first:
        return first, name or rest
    return code, name or both


def opening_above(body: Body) -> Decimal | None:
    """FAST prints it above the header. A credit balance is negative."""
    sheet = body.grid.sheet
    for number, cells in enumerate(sheet.rows[: max(body.grid.header.top, 0)], start=1):
        row = PaperRow(sheet, number, cells)
        if line_of(cells) and OPENING.match(row.label) and (amount := row.amount()) is not None:
            return -amount if " co " in row.label else amount
    return None


class Running:
    """`balance` and `movement` read those of a line. `first` is an opening stated elsewhere."""

    def __init__(
        self, body: Body, balance: Figure, movement: Figure, first: Decimal | None = None
    ) -> None:
        self._balance, self._movement, self._first = balance, movement, first
        self._prints_openings = any(line.role is Role.OPENING for line in body.lines)
        self._is_known = (
            self._prints_openings
            or first is not None
            or any(balance(line) is not None for line in body.lines)
        )

    def ends(self, lines: Sequence[Line]) -> tuple[Decimal | None, Decimal | None]:
        if not self._is_known:
            return None, None
        ends = list(map(self._ends, _runs(lines)))
        return sum((one for one, _ in ends), ZERO), sum((one for _, one in ends), ZERO)

    def _ends(self, lines: list[Line]) -> tuple[Decimal, Decimal]:
        opening = self._opening(lines)
        closing = opening
        for line in lines:
            printed = self._balance(line)
            if line.role is Role.RECORD:
                closing = closing + (self._movement(line) or ZERO) if printed is None else printed
            elif line.role is Role.CLOSING and (stated := self._stated(line)) is not None:
                closing = stated
        return opening, closing

    def _stated(self, line: Line) -> Decimal | None:
        """With no column for balances, they are printed in those of the movements."""
        balance = self._balance(line)
        return self._movement(line) if balance is None else balance

    def _opening(self, lines: list[Line]) -> Decimal:
        if opened := next((line for line in lines if line.role is Role.OPENING), None):
            return self._stated(opened) or ZERO
        if not any(line.role is Role.RECORD for line in lines):
            return next(filter(None, map(self._balance, lines)), self._first or ZERO)
        if self._prints_openings or self._first is not None:
            return self._first or ZERO
        moved = ZERO
        for line in (line for line in lines if line.role is Role.RECORD):
            moved += self._movement(line) or ZERO
            if (balance := self._balance(line)) is not None:
                return balance - moved
        return ZERO


def _runs(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Two parties may have one name. A ledger of several months opens each with the last's end."""
    run: list[Line] = []
    for at, line in enumerate(lines):
        opens = line.role is Role.OPENING and at and lines[at - 1].role is Role.GROUP
        if opens and any(one.role is not Role.GROUP for one in run):
            yield run
            run = []
        run.append(line)
    yield run
