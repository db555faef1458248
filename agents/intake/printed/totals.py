"""Checks every total that a report states, whether above its rows or below them."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import accumulate, islice
from operator import add, sub

from agents.intake.columns.grid import NUMERIC
from agents.intake.formats.hidden_cells import UNCALCULATED
from agents.intake.formats.numbers import ZERO
from agents.intake.formats.sheet import Bad
from agents.intake.printed.form import Form
from agents.intake.printed.rows import Role, Row
from agents.intake.source.wording import total_differs
from agents.text import fold
from agents.text.messages import msg
from ledger_writer.records import Type

_ROW_COUNT = re.compile(r"s[ốo] d[òo]ng ?[=:] ?(\d[\d.,]*)", re.IGNORECASE)
_YEAR_TO_DATE = re.compile("luyke|yeartodate")
_CENT = Decimal("0.01")
_MOST_TRIED = 60  # places at which the rows under a doubtful one may end


class Totals:
    """`rows` are those of all the sheets of one report. Spans of them run from one to before
    another.

    A total may or may not include opening balances, and figures that an item's later rows repeat,
    so each column is added up in both ways.
    """

    def __init__(self, rows: list[Row], form: Form) -> None:
        self._rows, self._form = rows, form
        self._types = {
            name: grid.layout.fields[name].type
            for grid in dict.fromkeys(row.grid for row in rows)
            for name in grid.of_type(*NUMERIC)
            if name not in form.running
        }
        self.includes_openings: bool | None = None
        self._add_up()

    def _add_up(self) -> None:
        rows = self._rows
        self._sums: dict[str, tuple[list[Decimal], list[Decimal]]] = {}
        self._spoiled: set[str] = set()
        self._units: dict[str, Decimal] = {}
        records = [row.role is Role.RECORD for row in rows]
        openings = [at for at, row in enumerate(rows) if row.role is Role.OPENING]
        again = list(self._repeating())
        for name, kind in self._types.items():
            cells = [row.values.get(name) for row in rows]
            figures = [one if isinstance(one, Decimal) else ZERO for one in cells]
            own = [one if kept else ZERO for one, kept in zip(figures, records, strict=True)]
            if any(kept and type(one) is Bad for one, kept in zip(cells, records, strict=True)):
                self._spoiled.add(name)  # already reported, and a mismatch would only repeat it
            other = own.copy()
            for at in openings:
                other[at] = figures[at]
            for at in again:
                other[at] = ZERO if figures[at] == figures[at - 1] else own[at]
            is_whole = kind is Type.MONEY and not any(one % 1 for one in set(own))
            self._units[name] = Decimal(1) if is_whole else _CENT
            self._sums[name] = [ZERO, *accumulate(own)], [ZERO, *accumulate(other)]
        self._counts = [0, *accumulate(records)]

    def _repeating(self) -> Iterator[int]:
        rows, key = self._rows, self._form.key
        for at in range(1, len(rows)) if self._form.carried else ():
            if all(rows[at].values.get(name) == rows[at - 1].values.get(name) for name in key):
                yield at

    def settle_doubts(self) -> None:
        rows = self._rows
        doubtful = [at for at, row in enumerate(rows) if row.role is Role.DOUBTFUL]
        for at in doubtful:
            ends = islice(self._breaks(range(at + 2, len(rows)), len(rows)), _MOST_TRIED)
            starts = islice(self._breaks(range(at - 2, 0, -1), 0), _MOST_TRIED)
            if not any(self._stated(rows[at]).values()):
                continue
            if any(not self._differing(rows[at], at, end) for end in ends):
                rows[at].role = Role.GROUP
            elif any(not self._differing(rows[at], start, at) for start in starts):
                rows[at].role = Role.TOTAL
        for row in (rows[at] for at in doubtful if rows[at].role is Role.DOUBTFUL):
            row.role = row.otherwise
        if doubtful:
            self._add_up()

    def find_coded_groups(self) -> None:
        """A group row may have a code and a name, as a record has. Its figures alone show it,
        so the file's total has to bear that out or, with none, every record must have a group."""
        rows = self._rows
        totals = [row for row in rows if row.role is Role.TOTAL and self._stated(row)]
        if totals and not self._differing(totals[-1], 0, len(rows)):
            return
        money = [name for name, kind in self._types.items() if kind is Type.MONEY]
        below = (ZERO,) * len(money)
        counts = {below: 0}  # how many records, from the end, make up each sum
        groups: dict[int, int] = {}  # and how many each group row covers
        for at in reversed(range(len(rows))):
            own = tuple(self._read(name, at, at + 1)[0] for name in money)
            if not any(own):
                continue
            if (rest := tuple(map(sub, below, own))) in counts:
                groups[at] = counts[below] - counts[rest]
            else:
                count, below = counts[below] + 1, tuple(map(add, below, own))
                counts[below] = count
        sizes = groups.values()
        is_likely = len(sizes) > 1 and max(sizes) > 1 and sum(sizes) >= counts[below]
        if totals or is_likely:
            self._give(Role.GROUP, groups)
        if totals and self._differing(totals[-1], 0, len(rows)):
            self._give(Role.RECORD, groups)

    def _give(self, role: Role, places: Iterable[int]) -> None:
        for at in places:
            self._rows[at].role = role
        self._add_up()

    def _breaks(self, places: range, last: int) -> Iterator[int]:
        rows = self._rows
        for at in places:
            if rows[at].role is not Role.RECORD or rows[at].grid is not rows[at - 1].grid:
                yield at
        yield last

    def check(self) -> None:
        rows = self._rows
        # Where a total may start: after the last row of each other sort, or with a sheet.
        starts: dict[object, int] = {}
        for at, row in enumerate(rows):
            if not at or row.grid is not rows[at - 1].grid:
                starts["sheet"] = at
            if row.role is Role.GROUP:
                self._check_group(at)
                starts[next(iter(row.gives), None)] = at
            elif row.role is Role.OPENING:
                starts[Role.OPENING] = at
            elif row.role is Role.TOTAL and not _YEAR_TO_DATE.search(label := fold(row.label)):
                own = [*sorted({*starts.values(), 0}, reverse=True)]
                is_last = self._counts[at] == self._counts[-1]
                is_grand = is_last and label in ("tongcong", "grandtotal")
                spans = [(start, at) for start in (own[::-1] if is_grand else own)]
                if self._counts[own[0]] == self._counts[at] and not is_last:  # it may be on top
                    spans += [(at, end) for end in islice(self._ends(at), _MOST_TRIED)]
                    spans.append((at, len(rows)))
                self._check(row, spans)
                starts[Role.TOTAL, label[:8]] = at + 1

    def is_subtotal(self, at: int) -> bool:
        return any(not self._differing(self._rows[at], at, end) for end in self._ends(at))

    def _check_group(self, at: int) -> None:
        row = self._rows[at]
        if self._stated(row) and not self._form.groups_open:
            self._check(row, ((at, end) for end in self._ends(at)))

    def _ends(self, at: int) -> Iterator[int]:
        """A labelled group ends where its label comes again, or at any group row before that."""
        rows, gives = self._rows, self._rows[at].gives
        label = next(iter(gives), None)
        for end in range(at + 1, len(rows)):
            if rows[end].role in (Role.GROUP, Role.TOTAL):
                yield end
                if label in rows[end].gives and rows[end].gives != gives:
                    return
        yield len(rows)

    def _check(self, row: Row, spans: Iterable[tuple[int, int]]) -> None:
        grid = row.grid
        for name in self._types:
            fault = row.values.get(name)
            if isinstance(fault, Bad) and fault is not UNCALCULATED:
                cell = grid.cells(name)[row.index]
                if (
                    isinstance(cell, Bad)
                    or not any(map(str.isalpha, str(cell)))
                    or "#" in str(cell)
                ):
                    grid.report(row.index, name, fault)
        if found := _ROW_COUNT.search(row.label):
            spans = list(spans)
            self._check_count(row, int(re.sub(r"\D", "", found[1])), spans)
        misses = []
        for start, end in spans:
            names = self._differing(row, start, end)
            if not names:
                self._note_openings(row, start, end)
                return
            is_empty = self._counts[start] == self._counts[end]
            misses.append(
                ((is_empty, len(names), start - end if row.gives else 0), names, start, end)
            )
        _, names, start, end = min(misses, key=lambda miss: miss[0])
        cause = total_differs(self._stated(row)[names[0]], self._read(names[0], start, end)[0])
        grid.report(row.index, names[0], cause)

    def _check_count(self, row: Row, stated: int, spans: Sequence[tuple[int, int]]) -> None:
        counts = [self._counts[end] - self._counts[start] for start, end in spans]
        if stated in counts:
            return
        for start, end in spans:
            roles = [one.role for one in self._rows[start:end]]
            others = (Role.RECORD, Role.OPENING, Role.CLOSING, Role.TOTAL, Role.GROUP)
            if stated in accumulate(map(roles.count, others)):
                return
        cause = msg(
            "the file states {stated:,} rows, but has {read:,}",
            stated=stated,
            read=min(counts, key=lambda count: abs(count - stated)),
        )
        row.grid.report(row.index, None, cause)

    def _note_openings(self, row: Row, start: int, end: int) -> None:
        for name, stated in self._stated(row).items():
            without, including = self._read(name, start, end)
            if without != including:
                self.includes_openings = abs(stated - including) < abs(stated - without)

    def _stated(self, row: Row) -> dict[str, Decimal]:
        """Beside other figures, a zero is only a column that the program does not add up."""
        figures = {
            name: one
            for name in self._types
            if isinstance(one := row.values.get(name), Decimal) and name not in self._spoiled
        }
        stated = {name: one for name, one in figures.items() if one}
        return stated or ({} if row.role is Role.GROUP else figures)

    def _read(self, name: str, start: int, end: int) -> list[Decimal]:
        return [sums[end] - sums[start] for sums in self._sums[name]]

    def _differing(self, row: Row, start: int, end: int) -> list[str]:
        count = self._counts[end] - self._counts[start]
        # Each row may have been rounded for printing, and such errors mostly cancel.
        slack = Decimal(min(count / 2, 1 + math.sqrt(count)))
        differing = []
        for name, stated in self._stated(row).items():
            gaps = [stated - read for read in self._read(name, start, end)]
            # Some programs print only the net of a debit and a credit balance.
            figure, _, side = name.rpartition("_")
            other = f"{figure}_{'credit' if side == 'debit' else 'debit'}"
            if side in ("debit", "credit") and other in self._sums and not row.values.get(other):
                gaps.append(gaps[0] + self._read(other, start, end)[0])
            own = Decimal("0.5") if self._units[name] == _CENT and not stated % 1 else ZERO
            if min(map(abs, gaps)) > slack * self._units[name] + own:
                differing.append(name)
        return differing
