"""The opening and closing balance of an item, a party or a till, from the lines of its ledger."""

import math
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from itertools import takewhile

from agents.intake.formats.numbers import ZERO
from agents.intake.printed.body import Body, Line
from agents.intake.printed.heading import line_of
from agents.intake.printed.paper import PaperRow
from agents.intake.printed.rows import OPENING, Role
from agents.intake.source.errors import refusal
from agents.text.messages import msg
from ledger_writer.records import Value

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
        self._body, self._balance, self._movement, self._first = body, balance, movement, first
        self._prints_openings = any(line.role is Role.OPENING for line in body.lines)
        self._steps: list[Line | None] = []  # the line, if its balance does not follow
        self._is_known = (
            self._prints_openings
            or first is not None
            or any(balance(line) is not None for line in body.lines)
        )

    def ends(self, lines: Sequence[Line]) -> tuple[Decimal | None, Decimal | None]:
        if not self._is_known:
            return None, None
        runs = list(_runs(lines))
        ends = list(map(self._ends, runs))
        for run, (opening, closing) in zip(runs, ends, strict=True):
            self._follow(run, opening, closing)
        return sum((one for one, _ in ends), ZERO), sum((one for _, one in ends), ZERO)

    def _follow(self, run: list[Line], opening: Decimal, closing: Decimal) -> None:
        """Some programs print a voucher's or a day's last balance on each of its lines."""
        records = [line for line in run if line.role is Role.RECORD]
        ends_well = abs(opening + sum(filter(None, map(self._movement, records))) - closing) <= 1
        for line in records:
            opening += self._movement(line) or ZERO
            if (printed := self._balance(line)) is not None:
                self._steps.append(None if ends_well or abs(printed - opening) <= 1 else line)
                opening = printed

    def check(self, closings: Sequence[Value] = ()) -> None:
        """The balances of the lines, and that in the last total. Programs differ in what they add
        up there, so any sum that one might print will do. Raises UnreadableError."""
        # A few that do not follow are for the checks to find. Most means a misread column.
        astray = list(filter(None, self._steps))
        if len(astray) > 2 and 2 * len(astray) > len(self._steps):
            cause = msg(
                "on most rows, the balance does not follow from the row above; check that each "
                "title stands over its own column and that the rows were not sorted or filtered"
            )
            raise refusal(astray[0].place.name, cause, astray[0].place.row)
        last, lines = self._body.last_total, self._body.lines
        stated = last and self._balance(last)
        own = [one for one in closings if isinstance(one, Decimal)]
        if not (last and stated and own):
            return
        records = self._body.records
        every = [line for line in lines if line.role is not Role.GROUP]
        sums = [sum(filter(None, map(self._balance, some))) for some in (records, every)]
        sums += [sum(filter(None, map(self._movement, records))), own[-1], read := sum(own, ZERO)]
        if all(abs(stated - one) > 1 + math.sqrt(len(own)) for one in sums):
            cause = msg(
                "the file states a closing balance of {stated:,f}, but its rows end with {read:,f}",
                stated=abs(stated),
                read=read if stated > 0 else -read,
            )
            raise refusal(last.place.name, cause, last.place.row)

    def _ends(self, lines: list[Line]) -> tuple[Decimal, Decimal]:
        opening = self._opening(lines)
        closing = opening
        # Some programs print both balances above the lines.
        above = takewhile(lambda line: line.role is not Role.RECORD, lines)
        last = [line for line in above if line.role is not Role.GROUP][-1:]
        if last and last[0].role is Role.CLOSING and (stated := self._stated(last[0])) is not None:
            return opening, stated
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
