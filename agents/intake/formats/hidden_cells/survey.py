"""What is learnt about a sheet, in any format, before its cells are read."""

import re
from dataclasses import dataclass, field

from agents.intake.formats.sheet import Bad, Percent
from agents.intake.source import limits
from agents.text.messages import msg

Position = tuple[int, int]
Marks = dict[Position, Bad | Percent]

UNCALCULATED = Bad(
    msg(
        "is a formula with no stored value; open the workbook in Excel or LibreOffice, "
        "recalculate it and save it"
    )
)
ERROR = Bad(msg("holds a spreadsheet error, such as #REF! or #N/A"))

_CONSTANT = re.compile(r"(?:\w+:)?=?-?[0.]*[1-9][\d.]*")


@dataclass
class Survey:
    """`doubted` are formulas that store zero or empty text, as some programs do for every one."""

    name: str
    marks: Marks = field(default_factory=dict)
    rows: int = 0
    columns: int = 0
    values: int = 0
    doubted: list[Position] = field(default_factory=list)
    has_result: bool = False
    has_false_result: bool = False
    part: str | None = None  # of an XLSX file
    can_be_sliced: bool = False

    @property
    def reach(self) -> str:
        return " " + msg(
            "(sheet {name} reaches row {rows:,} and column {columns:,})",
            name=self.name,
            rows=self.rows,
            columns=self.columns,
        )

    def fill(self, row: int, column: int, values: int = 1) -> None:
        """Counts cells that hold something, the furthest of which is at this position."""
        self.values += values
        if row >= self.rows or column >= self.columns:
            self.rows, self.columns = max(self.rows, row + 1), max(self.columns, column + 1)
            sizes = self.columns, self.rows, self.rows * self.columns
            for limit, size in zip((limits.COLUMNS, limits.ROWS, limits.CELLS), sizes, strict=True):
                if size > limit.most:
                    limit.check(size, self.reach)

    def formula(self, position: Position, text: str, *, is_zero: bool) -> None:
        """A formula that has a stored result. Empty text counts as zero."""
        if is_zero:
            self.doubted.append(position)
            self.has_false_result |= _CONSTANT.fullmatch(text) is not None  # as in "=5000.00"
        else:
            self.has_result = True

    def settle(self, *, may_be_uncalculated: bool) -> None:
        if self.has_false_result or (may_be_uncalculated and not self.has_result):
            self.marks.update(dict.fromkeys(self.doubted, UNCALCULATED))


def check_blanks(sheets: list[Survey]) -> None:
    def blanks(sheet: Survey) -> int:
        return max(sheet.rows * sheet.columns - sheet.values * (1 + limits.BLANKS_PER_VALUE), 0)

    if sheets:
        limits.CELLS.check(sum(sheet.rows * sheet.columns for sheet in sheets))
        limits.BLANK_CELLS.check(sum(map(blanks, sheets)), max(sheets, key=blanks).reach)
