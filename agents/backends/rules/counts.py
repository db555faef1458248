"""Items that have quantities and no price, where no titles say which figure is which."""

import re
from collections.abc import Mapping
from decimal import Decimal
from itertools import combinations

from agents.backends.rules.labelled import PARTLY, PLAIN
from agents.backends.rules.printed import Value
from agents.backends.rules.products import Figure, described, figures_on
from agents.backends.rules.rows import COUNTS, TOTAL, Row, Table
from agents.backends.rules.sheet import Sheet
from agents.backends.rules.words import UNITS
from agents.documents.registry import FieldSpec

_QTY, _UNIT, _GAP = r"(?P<qty>\d+(?:[.,]\d+)*)", rf"(?P<unit>{UNITS})\b\.?", r"[\s|:,;=-]++"
_ACTUAL = r"(?:thuc )?(?:nhan|nhap|xuat|giao)|received|issued|delivered"
_SHAPES = [
    re.compile(shape)
    for shape in (
        rf"(?P<name>[^:]{{1,120}}?)[:,].*\b(?:{_ACTUAL}):? {_QTY} ?{_UNIT}.*",
        rf"(?P<name>[^:]{{1,120}}?){_GAP}{_UNIT}{_GAP}{_QTY}(?:[\s|]+[a-z(].*)?\W*",
        rf"(?P<name>[^:]{{1,120}}?){_GAP}{_QTY}[\s|]*{_UNIT}(?: ?\(.*\))?\W*",
        rf"\W*(?:\d\d?[.)] )?{_QTY} ?{_UNIT}{_GAP}(?:of )?(?P<name>[a-z][^:]+)",
    )
]


def by_units(sheet: Sheet, specs: Mapping[str, FieldSpec]) -> Table:
    """The quantity is the figure beside a unit."""
    table = Table()
    for line in sheet.lines if "qty" in specs else ():
        labels = sheet.by_line[line.position]
        if TOTAL.match(line.flat) or any(x.has_colon and x.rank <= PARTLY for x in labels):
            continue
        parts = next((found for shape in _SHAPES if (found := shape.fullmatch(line.flat))), None)
        if parts and (qty := sheet.spelling.number(parts["qty"])):
            name, unit = (line.text[slice(*parts.span(part))] for part in ("name", "unit"))
            if values := described(name):
                table.add(Row(line, values | {"qty": qty, "unit": Value(unit)}))
    # One such line may be a remark, unless it is numbered or set out in columns.
    is_list = len(table.rows) > 1 or any(len(row.line.cells) > 1 for row in table.rows)
    return table if is_list else Table()


def by_differences(sheet: Sheet, specs: Mapping[str, FieldSpec]) -> Table:
    """A count's rows: the book's quantity, the counted one, and the figure by which they differ."""
    table = Table()
    for line in sheet.lines if set(COUNTS) <= set(specs) else ():
        if TOTAL.match(line.flat) or any(x.rank == PLAIN for x in sheet.by_line[line.position]):
            continue
        word = re.search(r"[^\W\d]{2}", line.text)
        figures = [x for x in figures_on(line, sheet.spelling) if word and x.start > word.start()]
        ends = [*figures, Figure(Decimal(0), 0, 0)]  # no difference is left blank
        for book, counted, gap in combinations(ends, 3):
            is_shown = gap.end or [book, counted] == figures[-2:]
            if book.value and is_shown and abs(counted.value - book.value) == abs(gap.value):
                values = map(Value, (book.value, counted.value, counted.value - book.value))
                name = described(line.text[: book.start])
                table.add(Row(line, name | dict(zip(COUNTS, values, strict=True))))
                break
    return table
