"""Merges statements into what a rail already holds, a day at a time.

A statement replaces the days that it covers. On its first and last day it may hold only a part,
because one export can stop, and the next go on, in the middle of a day.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import cast

from agents.intake.formats.numbers import ZERO
from agents.intake.source import SourceFile, SourceRow
from agents.intake.source.collecting import grouped
from agents.intake.source.statement import Statement
from agents.text.messages import hinted, msg
from ledger_writer.records import Value
from orchestration.base.errors import RefusedError
from orchestration.importing.pairing import pair_off

Rows = list[SourceRow]


@dataclass
class _Run:
    """One statement, or the pages of one. With no balances, zeros stand in their place."""

    file: SourceFile
    first: date
    last: date
    lines: Rows
    stated: Rows
    ends: tuple[Decimal, Decimal] | None


class RailHistory:
    """`spans` are the days that were merged, and `dropped` those on which a statement fell."""

    def __init__(
        self, rail: str, lines: Rows, statements: Rows, is_locked: Callable[[date], bool]
    ) -> None:
        self.statements = list(statements)
        self.spans: list[tuple[date, date]] = []
        self.dropped: list[tuple[date, date]] = []
        self._rail, self._is_locked = rail, is_locked
        self._stored, self._days = grouped(lines, _day), grouped(lines, _day)
        self._stated_before = list(statements)

    def merge(self, statements: Sequence[Statement]) -> None:
        runs = sorted(self._runs(statements), key=lambda run: (run.last, run.first, len(run.lines)))
        files = {run.file for run in runs}
        for run in runs:
            days = grouped(run.lines, _day)
            for day in {*days, *(day for day in self._days if run.first <= day <= run.last)}:
                old = self._days.get(day, [])
                self._days[day] = self._merged_day(run, day, old, days.get(day, []))
                _check_agrees([r for r in old if r.place.file in files], self._days[day], run)
            self._state(run)
            self.spans.append((run.first, run.last))

    def lines(self) -> Rows:
        return [
            row
            for day, rows in sorted(self._days.items())
            for row in _as_stored(rows, self._stored.get(day, []))
        ]

    def _runs(self, statements: Sequence[Statement]) -> list[_Run]:
        runs: list[_Run] = []
        for run in filter(None, (_run(self._rail, statement) for statement in statements)):
            last = runs[-1] if runs else None
            if last and _goes_on(last, run):
                assert last.ends and run.ends
                last.last, last.ends = max(last.last, run.last), (last.ends[0], run.ends[1])
                last.lines += run.lines
                last.stated += run.stated
            else:
                runs.append(run)
        return runs

    def _merged_day(self, run: _Run, day: date, old: Rows, new: Rows) -> Rows:
        extra = _without(old, new, _step if run.ends else _amount)
        if not extra or run.first < day < run.last:
            return new
        if all(row.place.file is run.file for row in extra):  # its other pages, past a gap
            return extra + new
        if run.ends is None:
            is_part = day == run.last and len(old) == len(extra) + len(new)
            return new + extra if is_part and self._continues(run) else new
        opening, closing = run.ends
        if day == run.first and opening in map(_balance, extra):
            return extra + new
        if day == run.last and closing in map(_start, extra) and self._continues(run):
            return new + extra
        return new

    def _continues(self, run: _Run) -> bool:
        """Whether the rail is known past the run's end. If not, the run is the latest word."""
        closing = run.ends and run.ends[1]
        return any(day > run.last and rows for day, rows in self._days.items()) or any(
            _day(row) > run.last or (_day(row) == run.last and row.values["opening"] == closing)
            for row in self.statements
        )

    def _state(self, run: _Run) -> None:
        """Keeps the earlier statements that this one does not contradict."""
        stated = [row.values for row in run.stated]
        for row in list(self.statements):
            if not (self._stands(row, run) or row.values in stated) and row in self._stated_before:
                self.statements.remove(row)
                self.dropped.append((_day(row), _day(row)))
        for row in run.stated:
            # Another export of a locked month, which agrees with its lines, has nothing to add.
            is_idle = self._is_locked(_day(row)) and self._stands(row, run)
            if not is_idle and all(row.values != other.values for other in self.statements):
                self.statements.append(row)

    def _stands(self, statement: SourceRow, run: _Run) -> bool:
        if run.ends is None:
            return True
        first, last = cast(date, statement.values["from_date"]), _day(statement)
        is_inside = run.first <= first and last <= run.last
        for day, name in ((first, "opening"), (last, "closing")):
            if is_inside or run.first < day < run.last:
                earlier = [row for row in run.lines if _day(row) < day]
                balances = {_balance(earlier[-1]) if earlier else run.ends[0]}
                balances |= {b for r in self._days.get(day, []) for b in (_start(r), _balance(r))}
                if statement.values[name] not in balances:
                    return False
        return True


def _run(rail: str, statement: Statement) -> _Run | None:
    if statement.span is None:
        return None
    first, last = statement.span
    statement = _in_date_order(statement)
    balances = statement.balances()
    lines = []
    for index, line in enumerate(statement.lines, start=1):
        # The book has a charge as a line of its own, or in one sum, which a group then matches.
        principal = line.amount - sum(amount for _, amount in line.charges)
        parts = [(line.description, principal)] if principal or not line.charges else []
        parts += [(f"{label} {line.description or ''}".strip(), one) for label, one in line.charges]
        balance = balances[index] - line.amount if balances else ZERO
        for description, amount in parts:
            balance += amount if balances else ZERO
            values: dict[str, Value] = {"rail": rail, "date": line.date, "amount": amount}
            values |= {"balance": balance, "reference": line.reference, "description": description}
            lines.append(SourceRow(values, statement.place._replace(row=line.row)))
    ends = None
    if balances:
        ends = balances[0], balances[-1] if statement.closing is None else statement.closing
    said = (statement.opening, statement.closing, statement.from_date, statement.to_date)
    stated = []
    if any(one is not None for one in said) and (ends or lines):
        opening, closing = ends or (ZERO, ZERO)
        values = {"rail": rail, "from_date": first, "date": last}
        stated = [SourceRow({**values, "opening": opening, "closing": closing}, statement.place)]
    return _Run(statement.place.file, first, last, lines, stated, ends)


def _in_date_order(statement: Statement) -> Statement:
    """The checks follow the balance by date, so one that runs in another order is carried anew."""
    if statement.closes_later:
        statement = replace(statement, closing=None)
    lines = [replace(line, date=line.booked_on or line.date) for line in statement.lines]
    ordered = sorted(lines, key=lambda line: line.date)
    balances = statement.balances()
    if ordered == lines or not balances or statement.gaps():
        return replace(statement, lines=ordered)
    carried = [replace(line, balance=None) for line in ordered]
    return replace(statement, lines=carried, opening=balances[0])


def _goes_on(run: _Run, page: _Run) -> bool:
    meets = run.ends and page.ends and run.ends[1] == page.ends[0]
    is_copy = [row.values for row in page.lines] == [row.values for row in run.lines]
    return bool(meets and page.file is run.file and page.first == run.last and not is_copy)


def _check_agrees(earlier: Rows, now: Rows, run: _Run) -> None:
    """Of two statements in one import, nothing says which is the newer."""
    lost = _without(earlier, now, _amount)
    if not lost and run.ends and len(earlier) == len(now) and any(map(_balance, earlier)):
        lost = earlier if _loose_ends(earlier) != _loose_ends(now) else []
    if lost:
        cause = msg(
            "{name}, row {row}: {name2} has other lines or balances for {lost} on the same "
            "account. Import only the newer statement or, if they are of two accounts, give "
            "each its",
            name=lost[0].place.name,
            row=lost[0].place.row,
            name2=run.file.path.name,
            lost=_day(lost[0]),
        )
        raise RefusedError(hinted(cause, command=msg("--statement."), desk=msg("ledger account.")))


def _as_stored(rows: Rows, stored: Rows) -> Rows:
    """Another export of the same lines may word or order them differently, and changes nothing."""
    has_balances = any(map(_balance, rows))
    if Counter(map(_amount, rows)) == Counter(map(_amount, stored)):
        meet = not {*map(_balance, rows)}.isdisjoint(map(_balance, stored))
        if not has_balances or (meet and _loose_ends(rows) == _loose_ends(stored)):
            return stored
    key = _step if has_balances else _amount
    kept, left = list(rows), dict(enumerate(stored))
    free = dict.fromkeys(range(len(rows)))
    for same in (lambda row: (key(row), row.values["reference"]), key):
        keys = list(map(same, rows))
        keyed = [(same(row), at) for at, row in left.items()]
        for index, at in pair_off(free, keys.__getitem__, keyed).items():
            kept[index] = left.pop(at)
            del free[index]
    return kept


def _loose_ends(rows: Rows) -> tuple[Counter[Decimal], Counter[Decimal]]:
    starts, ends = Counter(map(_start, rows)), Counter(map(_balance, rows))
    return starts - ends, ends - starts


def _without(rows: Rows, others: Rows, key: Callable[[SourceRow], Hashable]) -> Rows:
    """Rows cancel one to one, so two equal lines are both real."""
    counts = Counter(map(key, others))
    left = []
    for row in rows:
        counts[key(row)] -= 1
        if counts[key(row)] < 0:
            left.append(row)
    return left


def _day(row: SourceRow) -> date:
    return cast(date, row.values["date"])


def _amount(row: SourceRow) -> Decimal:
    return cast(Decimal, row.values["amount"])


def _balance(row: SourceRow) -> Decimal:
    return cast(Decimal, row.values["balance"])


def _start(row: SourceRow) -> Decimal:
    return _balance(row) - _amount(row)


def _step(row: SourceRow) -> tuple[Decimal, Decimal]:
    return _amount(row), _balance(row)
