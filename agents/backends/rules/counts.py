"""Items that have a quantity and no price, in a list with no titles. The unit shows the quantity."""

import re
from collections.abc import Mapping

from agents.backends.rules.labelled import PARTLY, Sheet
from agents.backends.rules.printed import Value
from agents.backends.rules.products import described
from agents.backends.rules.rows import TOTAL, Row, Table
from agents.backends.rules.vocabulary import UNITS
from agents.registry import FieldSpec

_QTY, _UNIT, _GAP = r"(?P<qty>\d+(?:[.,]\d+)*)", rf"(?P<unit>{UNITS})\b\.?", r"[\s|:,;=-]+"
_ACTUAL = r"(?:thuc )?(?:nhan|nhap|xuat|giao)|received|issued|delivered"
_SHAPES = [
    re.compile(shape)
    for shape in (
        rf"(?P<name>[^:]+?)[:,].*\b(?:{_ACTUAL}):? {_QTY} ?{_UNIT}.*",
        rf"(?P<name>[^:]+?){_GAP}{_UNIT}{_GAP}{_QTY}(?:[\s|]+[a-z(].*)?\W*",
        rf"(?P<name>[^:]+?){_GAP}{_QTY}[\s|]*{_UNIT}(?: ?\(.*\))?\W*",
        rf"\W*(?:\d\d?[.)] )?{_QTY} ?{_UNIT}{_GAP}(?:of )?(?P<name>[a-z][^:]+)",
    )
]


def by_units(sheet: Sheet, specs: Mapping[str, FieldSpec]) -> Table:
    table = Table()
    for line in sheet.lines if "qty" in specs else ():
        labels = sheet.by_line[line.position]
        if TOTAL.match(line.flat) or any(x.has_colon and x.rank <= PARTLY for x in labels):
            continue
        parts = next((found for shape in _SHAPES if (found := shape.fullmatch(line.flat))), None)
        if parts and (qty := sheet.spelling.number(parts["qty"])):
            name, unit = (line.text[slice(*parts.span(part))] for part in ("name", "unit"))
            if values := described(name):
                table.rows.append(Row(line, values | {"qty": qty, "unit": Value(unit)}))
                table.taken.add(line.position)
    # One such line may be a remark, unless it is numbered or set out in columns.
    is_list = len(table.rows) > 1 or any(len(row.line.cells) > 1 for row in table.rows)
    return table if is_list else Table()
