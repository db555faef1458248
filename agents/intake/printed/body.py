"""The lines of one report, each with what its group rows say of it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from itertools import dropwhile
from typing import Any, cast

from agents.intake.columns.cells import plain
from agents.intake.columns.grid import NUMERIC, Grid
from agents.intake.columns.heading import Span
from agents.intake.columns.totals import begins_as_total
from agents.intake.columns.values import Values
from agents.intake.formats.numbers import ZERO
from agents.intake.formats.sheet import Bad
from agents.intake.printed.exported import Exported
from agents.intake.printed.form import Form
from agents.intake.printed.heading import Fact, Heading, read_heading
from agents.intake.printed.paper import foreign
from agents.intake.printed.rows import Role, Row, Sorter, given_by
from agents.intake.printed.totals import Totals
from agents.intake.source import Place, SourceRow
from agents.intake.source.collecting import grouped
from agents.intake.source.errors import refusal
from agents.intake.source.wording import REQUIRED, rows_listed
from agents.text.messages import msg
from ledger_writer.records import Value

_COUNTED = re.compile(r" \(\d+ ?\)$")  # a grid prints how many rows a group has
_NUMBERING = re.compile(r"^(?:[IVX]+|[A-H]|\d+)[.)/] ?")


@dataclass(slots=True)
class Line:
    """`values` has no key for a column that the file lacks, and None for a blank cell."""

    role: Role
    values: dict[str, Any]
    place: Place

    def figure(self, name: str) -> Decimal | None:
        return self.values[name] or ZERO if name in self.values else None

    def figures(self, *names: str) -> dict[str, Value]:
        return {name: self.figure(name) for name in names}

    def text(self, *names: str) -> Any:
        """The first of them that has a value."""
        return next(filter(None, map(self.values.get, names)), None)

    def texts(self, *names: str) -> dict[str, Value]:
        return {name: self.values.get(name) for name in names}

    def row(self, **values: Value) -> SourceRow:
        return SourceRow(values, self.place)


@dataclass
class Body:
    """`grid` is its first sheet. `spent` are the heading's facts that only open its first group."""

    form: Form
    heading: Heading
    grid: Grid
    lines: list[Line]
    includes_openings: bool | None = None
    spent: list[Fact] = field(default_factory=list)
    last_total: Line | None = None

    @property
    def records(self) -> list[Line]:
        return [line for line in self.lines if line.role is Role.RECORD]

    @property
    def foreign_currency(self) -> str | None:
        return foreign(self.heading.currency, self.grid.book)

    def exported(self, report: str, total: Decimal | None, **tables: list[SourceRow]) -> Exported:
        records = self.records
        return Exported(
            report,
            self.grid.sheet.place(self.grid.header.top + 1 or 1),
            tables,
            rows=len(records),
            total=total,
            span=cast(Span | None, self.heading.span),
            filter=self.heading.filter(self.form.accounts, self.spent),
            account=self.heading.account,
            days=[day for line in records if isinstance(day := line.values.get("date"), date)],
            currency=self.foreign_currency,
        )


class Sheets:
    """The sheets of a workbook that have one heading. A total may cover one of them, or all."""

    def __init__(self, form: Form, heading: Heading, others: Sequence[Form]) -> None:
        self.form, self.heading, self._others = form, heading, others
        self._rows: list[Row] = []
        self._headings: dict[Grid, Heading] = {}
        self._sorter: Sorter | None = None

    def add(self, values: Values, heading: Heading) -> None:
        sorter = Sorter(values, self.form)
        if self._sorter:
            sorter.repeat_those_of(self._sorter)
        self._sorter, self._headings[values.grid] = sorter, heading
        rows = sorter.rows()
        self._refuse_another_report(rows)
        self._drop_remarks(rows, sorter)
        self._rows += [row for row in rows if row.role is not Role.MARGIN]

    @property
    def first(self) -> Grid:
        return next(iter(self._headings))

    def _refuse_another_report(self, rows: list[Row]) -> None:
        """Its rows would be taken for more of this one."""
        for row in rows:
            if row.role is Role.RECORD or row.gives or not row.label.isupper():
                continue
            own = read_heading([row.grid.rows[row.index]])
            if own.title.strip() in self.heading.title or Decimal in map(type, row.values.values()):
                continue
            if any(own.names(form.headings) for form in self._others):
                cause = msg("another report starts here; put each on a sheet of its own")
                row.grid.report(row.index, None, cause)

    def _drop_remarks(self, rows: list[Row], sorter: Sorter) -> None:
        """People work out other figures under the last total."""
        listed = dropwhile(lambda row: row.role is not Role.RECORD, rows)
        totals = [row.index for row in listed if row.role is Role.TOTAL and row.label]
        dropped: list[int] = []
        is_open = False  # records have come since that total, and the next may be theirs
        for row in rows[totals[-1] + 1 :] if totals else ():
            count = sum(isinstance(row.values[one], Decimal) for one in row.grid.of_type(*NUMERIC))
            if row.role is Role.TOTAL or (begins_as_total(row.label) and row.role is Role.DOUBTFUL):
                is_kept, is_open = is_open, False
            elif row.role in (Role.RECORD, Role.DOUBTFUL):
                is_kept = sorter.is_sure(row) or (
                    count > 1 and any(map(row.values.get, self.form.key))
                )
                is_open |= is_kept
            else:
                continue
            if not is_kept:
                row.role = Role.MARGIN
                dropped += [row.grid.numbers[row.index]] * bool(count)
        if dropped:
            said = msg("rows below the total were not read: {rows}.", rows=rows_listed(dropped))
            rows[0].grid.note(said)

    def without_lines(self) -> Body:
        return Body(self.form, self.heading, self.first, [])

    def bodies(self) -> Iterator[Body]:
        """None, if a row cannot be read. Sheets that add up come one by one."""
        rows, form, first = self._rows, self.form, self.first
        before = first.problems.count
        totals = Totals(rows, form)
        totals.settle_doubts()
        if form.data.get("coded_groups"):
            totals.find_coded_groups()
        if form.groups_open:
            totals = self._open_with_groups(totals)
        totals.check()
        lines = list(self._lines())
        if first.problems.count > before:
            return
        by_sheet = grouped(lines, lambda line: line.place.sheet)
        if form.adds_up:
            for grid, heading in self._headings.items():
                yield Body(form, heading, grid, by_sheet.get(grid.sheet.name, []))
            return
        if len(by_sheet) > 1:
            lines = _without_repeats(list(by_sheet.values()), first)
        grouping = {name for row in rows for name in row.gives}
        spent = [fact for fact in self.heading.facts if self._varies(fact, grouping)]
        for fact in self.heading.of_its_rows:
            if fact not in self.heading.filters and given_by([fact], form).keys() & set(form.key):
                self.heading.filters.append(fact)
        body = Body(form, self.heading, first, lines, totals.includes_openings, spent)
        if rows and (last := rows[-1]).role is Role.TOTAL:
            figures = {name: one for name, one in last.values.items() if isinstance(one, Decimal)}
            body.last_total = Line(last.role, figures, last.grid.place(last.index))
        yield body

    def _varies(self, fact: Fact, grouping: set[str]) -> bool:
        return any(
            name in grouping and any(row.gives.get(name, value) != value for row in self._rows)
            for name, value in given_by([fact], self.form).items()
        )

    def _open_with_groups(self, totals: Totals) -> Totals:
        rows = []
        for at, row in enumerate(self._rows):
            rows.append(row)
            if row.role is Role.GROUP and not totals.is_subtotal(at):
                rows.append(Row(row.grid, row.index, row.values, Role.OPENING))
        self._rows[:] = rows
        return Totals(self._rows, self.form)

    def _lines(self) -> Iterator[Line]:
        form = self.form
        labelled = {name for row in self._rows for name in row.gives}
        context: dict[str, str] = {}
        levels: list[str] = []  # the outermost first
        grid, above = None, None
        for row in self._rows:
            if row.grid is not grid:
                grid = row.grid
                context |= given_by(self._headings[grid].of_its_rows, form)
                figures = grid.of_type(*NUMERIC)
            if row.role is Role.TOTAL:
                continue
            if row.role is Role.GROUP:
                gives = row.gives or self._bare(row, labelled)
                levels += [name for name in gives if name not in levels]
                if gives.items() - context.items():
                    for name in levels[min(map(levels.index, gives)) :]:
                        context.pop(name, None)
                    context |= {name: _COUNTED.sub("", value) for name, value in gives.items()}
            values = row.values
            if row.role is not Role.RECORD:
                values = _of_balance(row, figures)
            elif above and form.carried and not any(map(values.get, form.carried)):
                values |= {name: above[name] for name in form.carried if name in above}
            for name, value in context.items():
                values[name] = values.get(name) or value
            if row.role is Role.RECORD:
                self._check(row, above)
                above = values
            yield Line(row.role, values, grid.place(row.index))

    def _bare(self, row: Row, labelled: set[str]) -> dict[str, str]:
        name = next(iter(self.form.groups), "category")
        if labelled & set(self.form.key) or name in labelled:
            return {}
        own = {one: str(row.values[one]) for one in self.form.groups if row.values.get(one)}
        return own if name in own else {name: _NUMBERING.sub("", row.label)}

    def _check(self, row: Row, above: dict[str, Any] | None) -> None:
        grid, values = row.grid, row.values
        if Bad in map(type, values.values()):
            for name, value in values.items():
                if isinstance(value, Bad):
                    grid.report(row.index, name, value)
        elif self.form.key and not any(map(values.get, self.form.key)):
            key = next((name for name in self.form.key if name in grid), self.form.key[0])
            grid.report(row.index, key, REQUIRED)
        elif "date" in self.form.layout.needed and not values["date"]:
            # A voucher's later lines leave its date blank.
            if above and values.get("document") in (None, above.get("document")):
                values |= {name: above[name] for name in ("date", "document") if name in above}
            else:
                grid.report(row.index, "date", REQUIRED)


def _of_balance(row: Row, figures: list[str]) -> dict[str, Any]:
    """The label of a group or a balance stands in a column that is meant for something else."""
    values: dict[str, Any] = {}
    for name, value in row.values.items():
        if name in figures:
            is_fault = isinstance(value, Bad) and row.role is not Role.GROUP
            if is_fault and plain(row.grid.cells(name)[row.index]) != plain(row.label):
                row.grid.report(row.index, name, cast(Bad, value))
            values[name] = None if isinstance(value, Bad) else value
        elif row.role is not Role.GROUP and isinstance(value, str) and value != row.label:
            values[name] = None if row.gives or ":" in value else value
    return values


def _without_repeats(sheets: list[list[Line]], first: Grid) -> list[Line]:
    """A sheet with nothing but records of a larger one is an extract or a copy of it.

    Raises UnreadableError for one that is a copy with changes.
    """
    seen: Counter[object] = Counter()
    named: Counter[object] = Counter()
    left_out = []
    for lines in sorted(sheets, key=len, reverse=True):
        records = [line.values.items() for line in lines if line.role is Role.RECORD]
        pairs = [frozenset(pair for pair in one if pair[0] != "ordinal") for one in records]
        own: Counter[object] = Counter(pairs)
        names: Counter[object] = Counter(
            frozenset(pair for pair in one if isinstance(pair[1], str | date)) for one in pairs
        )
        label = lines[0].place.name
        if own and own <= seen:
            first.book.leave_out(label, msg("repeats the rows of another sheet"))
            left_out.append(lines)
        elif 2 * (names & named).total() > len(records):
            cause = msg("has most of the rows of another sheet, but not all the same; keep one")
            raise refusal(label, cause)
        seen, named = seen + own, named + names
    return [line for lines in sheets if lines not in left_out for line in lines]
