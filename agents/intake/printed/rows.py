"""Tells a report's records from its group rows, totals, page breaks and signatures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache

from agents.intake.columns.cells import is_date, is_number, plain
from agents.intake.columns.grid import NUMERIC, Grid
from agents.intake.columns.totals import begins_as_total, is_total_label
from agents.intake.columns.values import Values
from agents.intake.formats.sheet import Bad, Cell
from agents.intake.printed.form import Form
from agents.intake.printed.header import is_marks
from agents.intake.printed.heading import GAP, Fact, facts_in
from agents.intake.printed.words import SHARED, any_of
from agents.text import clean
from ledger_writer.records import Type, Value

OPENING, _CLOSING, _MOVEMENT, MARGIN = (
    any_of(SHARED[key]) for key in ("opening_rows", "closing_rows", "movement_rows", "margins")
)
_NULL = frozenset[object]({"NULL"})
_NIL = frozenset[object]({"x", "X", "\\", "/", "KCT", "KKKNT", "NULL", "_", "…", "..."})
_LETTERED = re.compile(r"(?:[IVX]+|[A-H])(?:[.)/] ?\S.*|\.?)")
_SURELY_TOTAL = re.compile(r"(?i)\W*(cộng|tổng cộng|tong cong(?! ty)|sub-? ?total|số dòng)\b")
_DEPARTMENT = re.compile(r"(bo phan|phong|phan xuong|xuong|khoi|nhom|kho) ")


class Role(Enum):
    RECORD = auto()
    OPENING = auto()
    CLOSING = auto()
    GROUP = auto()
    TOTAL = auto()
    DOUBTFUL = auto()  # a group or a total, if its figures are a sum
    MARGIN = auto()


@dataclass(slots=True)
class Row:
    """`index` is among the grid's rows, and `gives` is what a group row says of those below."""

    grid: Grid
    index: int
    values: dict[str, Value | Bad]
    role: Role = Role.RECORD
    label: str = ""
    gives: dict[str, str] = field(default_factory=dict)
    otherwise: Role = Role.RECORD  # what a doubtful row is, if its figures are no sum


def given_by(facts: list[Fact], form: Form) -> dict[str, str]:
    meanings = ((form.meaning((fact.label,)), fact.value.partition(GAP)[0]) for fact in facts)
    known = (*form.groups, "category")
    return {one.field: value for one, value in meanings if one and one.field in known}


@lru_cache(maxsize=4096)
def _is_word(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and cell.strip() not in _NIL and not is_number(cell)


def _bare(label: str) -> str:
    """Without its bullet or number."""
    return re.sub(r"^(\d|[ivx]+)[.)/] ?", "", plain(label).strip("-+*: "))


@lru_cache(maxsize=4096)
def _balance_named(text: str) -> Role | None:
    words = _bare(text)
    if OPENING.fullmatch(words):
        return Role.OPENING
    return Role.CLOSING if _CLOSING.fullmatch(words) else None


class Sorter:
    """Gives each row of one sheet its role, as far as the row itself shows it."""

    def __init__(self, values: Values, form: Form) -> None:
        self._grid = grid = values.grid
        self._form = form
        self._figures, self._dates = grid.of_type(*NUMERIC), grid.of_type(Type.DATE)
        self._texts = [name for name in grid.of_type(Type.TEXT) if name != "ordinal"]
        self._columns = {n: values.of(grid.layout.fields[n]) for n in grid.header.columns}
        for name, column in self._columns.items():
            nil = _NULL if name in self._texts else _NIL
            if not nil.isdisjoint(cells := grid.cells(name)):
                pairs = zip(cells, column, strict=True)
                column[:] = [None if cell in nil else one for cell, one in pairs]
        above = grid.sheet.rows[: grid.header.index + 1]
        self._above = {"", *(cell for row in above for cell in row)}
        self._titles = {cell for row in above[max(grid.header.top, 0) :] for cell in row} | {""}

    def repeat_those_of(self, earlier: "Sorter") -> None:
        """A sheet that goes on from another repeats that one's heading at its page breaks."""
        self._above |= earlier._above
        self._titles |= earlier._titles

    def rows(self) -> list[Row]:
        names = list(self._columns)
        rows = [
            Row(self._grid, index, dict(zip(names, cells, strict=True)))
            for index, cells in enumerate(zip(*self._columns.values(), strict=True))
        ]
        for row in rows:
            row.role = self._role(row)
        self._find_bare_groups(rows)
        self._find_margins(rows)
        return rows

    def has_figures(self, row: Row) -> bool:
        return any(isinstance(row.values[name], Decimal) for name in self._figures)

    def is_sure(self, row: Row) -> bool:
        """Whether it is a record wherever it stands."""
        return self._is_dated(row) or self._is_numbered(row) or self._filled_texts(row) > 1

    def _is_dated(self, row: Row) -> bool:
        return any(isinstance(row.values[name], date) for name in self._dates)

    def _role(self, row: Row) -> Role:
        cells, values = self._grid.rows[row.index], row.values
        is_dated = self._is_dated(row)
        if (
            is_dated
            and (values.get("document") or values.get("number"))
            and not self._may_open(row)
        ):
            return Role.RECORD
        if self._titles.issuperset(cells) or (not is_dated and is_marks(cells) and _counts(cells)):
            return Role.MARGIN
        words = list(dict.fromkeys(clean(c) for c in cells if isinstance(c, str) and _is_word(c)))
        row.label = next((word for word in words if word != values.get("ordinal")), "")
        row.label = row.label or "".join(words[:1])
        for word in words if self._form.running or self._form.groups_open else ():
            if role := _balance_named(word):
                row.label = word
                return role
        if is_dated and self.has_figures(row):
            return Role.RECORD
        if self._form.running and _MOVEMENT.fullmatch(_bare(row.label)):
            return Role.TOTAL if self.has_figures(row) else Role.MARGIN
        if words and ":" in words[0]:
            before, facts = facts_in(GAP.join(map(str, self._before_figures(row))))
            row.gives = {} if before else given_by(facts, self._form)
            if self._above.issuperset(cells) and not row.gives.keys() & set(self._form.key):
                return Role.MARGIN
            if row.gives:
                return Role.GROUP
        total = next(filter(is_total_label, words), None)
        if total and (total == row.label or not self._is_numbered(row)):
            row.label = total
            return Role.TOTAL
        if begins_as_total(row.label) and not self._is_numbered(row):
            if _SURELY_TOTAL.match(row.label):
                return Role.TOTAL
            if len(words) == 1 and self._filled_texts(row) < 2:
                return Role.DOUBTFUL if self.has_figures(row) else Role.MARGIN
        if all(cell in self._above or MARGIN.match(plain(cell)) for cell in cells):
            return Role.MARGIN
        if len(words) == 1 and MARGIN.match(plain(row.label)) and self._has_only_a_page_number(row):
            return Role.MARGIN
        if not words and not self._filled_texts(row) and not self._is_numbered(row):
            return Role.TOTAL if self.has_figures(row) else Role.MARGIN
        return Role.RECORD

    def _has_only_a_page_number(self, row: Row) -> bool:
        figures = (row.values[name] for name in self._figures)
        return not self._is_numbered(row) and all(
            0 < one < 1000 for one in figures if isinstance(one, Decimal)
        )

    def _may_open(self, row: Row) -> bool:
        """Some programs give the opening line a date, and a voucher such as OPN."""
        said = row.values.get("description")
        moves = (row.values[name] for name in self._figures if name not in self._form.running)
        return isinstance(said, str) and not any(moves) and _balance_named(said) is not None

    def _before_figures(self, row: Row) -> Iterator[str]:
        figures = {self._grid.header.columns[name] for name in self._figures}
        cells = enumerate(self._grid.rows[row.index])
        for cell in dict.fromkeys(c for at, c in cells if at not in figures or _is_word(str(c))):
            if cell != "":
                yield (
                    " ".join(clean(cell).split())
                    if isinstance(cell, str)
                    else str(cell).removesuffix(".0")
                )

    def _is_numbered(self, row: Row) -> bool:
        return str(row.values.get("ordinal")).replace(".", "").isdecimal()

    def _filled_texts(self, row: Row) -> int:
        return len({row.values[name] for name in self._texts}.difference(_NIL, [None, "-"]))

    def _find_bare_groups(self, rows: list[Row]) -> None:
        """A group row may have no label: "I. Bộ phận quản lý". It has less than a record has."""
        records = [row for row in rows if row.role is Role.RECORD]
        marks = [
            (self._is_dated(row), self._is_numbered(row), self._filled_texts(row) > 1)
            for row in records
        ]
        usual = [any(column) for column in zip(*marks, strict=True)]
        for row in rows if any(usual) else ():
            if row.role is Role.DOUBTFUL:
                row.otherwise = Role.TOTAL
        above = None
        for row, own in zip(records, marks, strict=True):
            is_dated, is_numbered, has_texts = own
            ordinal = str(row.values.get("ordinal") or "")
            is_lettered = not is_numbered and bool(_LETTERED.fullmatch(ordinal or row.label))
            follows, above = above == row.index - 1, row.index
            if is_dated or (is_numbered and has_texts) or not row.label:
                continue
            is_whole = has_texts and (not usual[0] or row.values.get("document"))
            if is_lettered and (ordinal or not has_texts):
                row.role = Role.GROUP if usual[1] or usual[0] else Role.DOUBTFUL
            elif is_whole or (follows and self._goes_on(row)):
                continue
            elif list(own) != usual or _DEPARTMENT.match(plain(row.label)):
                row.role = Role.DOUBTFUL
                if list(own) != usual and (":" in row.label or _DEPARTMENT.match(plain(row.label))):
                    row.otherwise = Role.GROUP
            if row.role is not Role.RECORD:
                above = None

    def _goes_on(self, row: Row) -> bool:
        carried = self._form.carried
        return bool(carried) and self.has_figures(row) and not any(map(row.values.get, carried))

    def _find_margins(self, rows: list[Row]) -> None:
        """Words with no figure are a record only among records, and if they look like one."""
        last = max((row.index for row in rows if self.has_figures(row)), default=-1)
        is_outside = False
        for row in rows:
            if row.role in (Role.RECORD, Role.DOUBTFUL) and not self.has_figures(row):
                cells = [cell for cell in self._grid.rows[row.index] if cell != ""]
                is_sure = self._is_numbered(row) or (self._is_dated(row) and len(cells) > 2)
                is_outside |= not is_sure and any(map(MARGIN.match, map(plain, cells)))
                is_last = row.index > last and self._grid.follows_gap(row.index)
                if is_sure and self._filled_texts(row):
                    row.role = Role.RECORD
                elif is_outside or is_last or not row.label or any(map(is_date, cells[:1])):
                    row.role, is_outside = Role.MARGIN, is_outside or is_last
                elif row.role is Role.DOUBTFUL or len(cells) == 1:
                    row.role = Role.GROUP
                elif not any(map(row.values.get, self._form.key or ("number", "document"))):
                    row.role = Role.MARGIN
            elif row.role is not Role.MARGIN:
                is_outside = row.role is Role.TOTAL and row.index >= last
            elif row.index > last:
                is_outside |= not self._titles.issuperset(self._grid.rows[row.index])


def _counts(cells: list[Cell]) -> bool:
    """A record of small figures is no row of column numbers, which go up by one."""
    found = (re.match(r"[-(\[]?(\d+)", str(cell)) for cell in cells)
    numbers = [int(one[1]) for one in found if one]
    return not numbers or numbers == list(range(numbers[0], numbers[0] + len(numbers)))
