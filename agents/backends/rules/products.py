"""Finds a table's rows by their own arithmetic, whatever its columns are called."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import combinations, product, takewhile
from typing import NamedTuple

from agents.backends.rules.columns import Headers
from agents.backends.rules.labelled import PARTLY
from agents.backends.rules.page import Line, without
from agents.backends.rules.printed import DATE, SIGN, Spelling, Value
from agents.backends.rules.rows import ITEM_CODE, TOTAL, Row, Table
from agents.backends.rules.sheet import Sheet
from agents.documents.registry import FieldSpec

_FIGURE = r"(?:(?<![\w.,/#?-])|(?<=[\d ]x))-?(?:{})(?![\d#?%]|[.,/-][\d#?]| %)"
_PLAIN = re.compile(_FIGURE.format(r"\d+(?:[.,']\d+)*"))
_SPACED = re.compile(_FIGURE.format(r"\d{1,3}(?: \d{3})+(?:[.,]\d\d?)?|\d+(?:[.,]\d+)*"))
_INDEX = re.compile(r"^[\s|]*(?:\(?\d{1,3}[.)/]?|[-+*•])(?=[\s|])")
_UNIT = re.compile(r"[^\W\d]{1,8}[23²³]?")
_VAT_RATE = re.compile(r"(?<![\d.,])(5|8|10) ?%")
_FACTORS = ("qty", "unit_price", "amount")
_MOST_FIGURES = 9
_MOST_WRAPPED = 5
_REACH = 3  # how far from the products a lump sum may stand, in lines


class Figure(NamedTuple):
    value: Decimal
    start: int
    end: int


def by_products(sheet: Sheet, specs: Mapping[str, FieldSpec]) -> Table:
    """Every line on which two figures multiply to a later one."""
    table = Table()
    if not set(_FACTORS) <= set(specs):
        return table
    headers, price_first = Headers(specs), False
    for line in sheet.lines:
        if {"qty", "unit_price"} <= set(titles := headers.among(line)):
            price_first = titles.index("unit_price") < titles.index("qty")
        if _is_outside(line, sheet) or not (row := _row(line, sheet.spelling, price_first)):
            continue
        if above := _start_of(row, table, sheet):
            if len((rest := row.get("description") or "").split()) == 1 and not row.get("unit"):
                row.values["unit"], rest = Value(rest), ""
            row.values |= described(" ".join([*(x.text.strip() for x in above), rest]))
        table.add(row, *above)
    if table.rows and not adds_up(table, sheet):
        _add_lump_sums(table, sheet)
    return table


def across_lines(sheet: Sheet, specs: Mapping[str, FieldSpec]) -> Table:
    """Three neighbouring figures that multiply, wherever lines break. Their sum must be printed."""
    table = Table()
    if not set(_FACTORS) <= set(specs):
        return table
    lines = [line for line in sheet.lines if line.cells and not TOTAL.match(line.flat)]
    figures = [(line, x) for line in lines for x in figures_on(line, sheet.spelling)]
    at, after = 0, (-1, 0)  # where the last row ended
    while at + 3 <= len(figures):
        three = figures[at : at + 3]
        (top, _), (bottom, last) = three[0], three[-1]
        a, b, c = (Value(figure.value) for _, figure in three)
        orders = ((a, b, c), (b, c, a))
        rows = (Row(top, dict(zip(_FACTORS, order, strict=True))) for order in orders)
        row = next((x for x in rows if x.multiplies and x.get("unit_price") != 1), None)
        if row and bottom.position - top.position <= _MOST_WRAPPED:
            row.values |= _named_near(sheet, three, after)
            table.add(row, *(line for line, _ in three))
            at, after = at + 2, (bottom.position, last.end)
        at += 1
    return table if adds_up(table, sheet) else Table()


def _named_near(
    sheet: Sheet, three: list[tuple[Line, Figure]], after: tuple[int, int]
) -> dict[str, Value]:
    """The nearest words before the figures that are neither a label nor a unit."""
    top, first = three[0]
    for line in reversed(sheet.lines[max(top.position - 2, after[0], 0) : top.position + 1]):
        start = after[1] if line.position == after[0] else 0
        text = line.text[start : first.start if line is top else None]
        name = text.rpartition(":")[2]
        name = name if name.strip() or text[:1].isspace() else text
        if len(name.split()) > 1 and (found := described(name)):
            return found
    return {}


def _start_of(row: Row, table: Table, sheet: Sheet) -> list[Line]:
    """The lines over a row's figures: back to its number, or the one on which a till names it."""
    at = row.line.position
    above = reversed(sheet.lines[max(at - _MOST_WRAPPED, 0) : at])
    free = list(takewhile(lambda line: line.cells and line.position not in table.taken, above))
    number = re.compile(rf"[\s|]*0?{len(table.rows) + 1}[.)]?(?:[\s|]+[^\W\d]|$)")
    if not (number.match(row.line.text) and row.get("description")):
        for size, line in enumerate(free, start=1):
            if number.match(line.text):
                return free[:size][::-1]
    return [] if row.get("description") else free[:1]


def adds_up(table: Table, sheet: Sheet) -> bool:
    """Whether the sum of its amounts is printed outside it."""
    if (total := table.total) is None:
        return False
    outside = (line for line in sheet.lines if line.position not in table.taken)
    figures = (x for line in outside for way in _readings(line, sheet.spelling) for x in way)
    return abs(total) in {abs(figure.value) for figure in figures}


def _is_outside(line: Line, sheet: Sheet) -> bool:
    labels = sheet.by_line[line.position]
    if TOTAL.match(line.flat) or any(x.field == "exchange_rate" for x in labels):
        return True
    leading = (x for x in labels[:1] if x.rank < PARTLY and x.start <= line.cells[0].start)
    return any(re.search("amount_|_amount|discount", x.field) for x in leading)


def figures_on(line: Line, how: Spelling) -> list[Figure]:
    return next(_readings(line, how))


def _readings(line: Line, how: Spelling) -> Iterator[list[Figure]]:
    """Its figures, and then the same where a space parts thousands."""
    text = without(line.text, (*DATE.finditer(line.flat), *re.finditer(SIGN, line.text)))
    for pattern in (_PLAIN, _SPACED):
        read = ((how.number(x[0]), x) for x in pattern.finditer(text))
        yield [Figure(v.value, *x.span()) for v, x in read if v and v.value][-_MOST_FIGURES:]


def _row(line: Line, how: Spelling, price_first: bool) -> Row | None:
    rates = [Decimal(x) for x in re.findall(r"(?<![\d.,])(\d\d?) ?%", line.text)]
    for figures in _readings(line, how):
        # The nearest factors first, since a row's number may be 1 as well.
        for a, b, amount in sorted(combinations(figures, 3), key=lambda x: (x[2].end, -x[0].end)):
            off = abs(a.value * b.value) - abs(amount.value)
            cuts = [x.value for x in figures if b.end < x.start < amount.start]
            cuts += [abs(a.value * b.value) * rate / 100 for rate in rates]
            is_whole = amount.value > 999 and not amount.value % 1
            slack = 1 if is_whole else Decimal("0.01")
            fits = [x for x in (Decimal(0), *cuts) if abs(off - x) <= slack]
            if not fits or amount.end - amount.start < 4:
                continue
            qty, price = (b, a) if price_first else (a, b)
            values = {"qty": qty.value, "unit_price": price.value, "amount": amount.value}
            values |= {"discount": fits[0]} if fits[0] else {}
            if not fits[0] and (taxed := _VAT_RATE.search(line.text, b.end)):
                values["vat_rate"] = Decimal(taxed[1])
            words = _words(line.text, a, b, qty)
            return Row(line, words | {name: Value(value) for name, value in values.items()})
    return None


def _words(text: str, first: Figure, second: Figure, qty: Figure) -> dict[str, Value]:
    """The description is before the figures or between them, and the unit is by the quantity."""
    before, between = text[: first.start], re.sub(SIGN, "", text[first.end : second.start])
    cells = re.split(r"\s{2,}|\s*[|\t;]\s*", re.sub(SIGN, "", before).strip(" |\t;"))
    unit = next((x for x in re.findall(r"\w+", text[qty.end :])[:1] if _UNIT.fullmatch(x)), None)
    if unit and (unit in "xX" or re.fullmatch(SIGN, unit)):
        unit = None
    if not unit and len(cells) > 1 and _UNIT.fullmatch(cells[-1]) and not cells[-2].isdigit():
        unit = cells.pop()
    found = described("  ".join(cells))
    if not found and len(between.split()) > 2:
        return described(between)
    return found | ({"unit": Value(unit)} if unit else {})


def described(text: str) -> dict[str, Value]:
    cells = re.split(r"\s{2,}|\s*[|\t]\s*", _INDEX.sub("", text).strip(" |\t:,;-"))
    found = {}
    if len(cells) > 1 and (ITEM_CODE.fullmatch(cells[0]) or cells[0].isdigit()):
        found["item_code"] = Value(cells.pop(0))
    name = " ".join(cells)
    return found | {"description": Value(name)} if re.search(r"[^\W\d]{2}", name) else found


def _add_lump_sums(table: Table, sheet: Sheet) -> None:
    """Rows with only an amount belong to the table if the printed sum needs them."""
    first, last = table.rows[0].line.position, table.rows[-1].line.position
    lumps = []
    for line in sheet.lines[max(first - _REACH, 0) : last + _REACH + 1]:
        if line.position > last and _is_outside(line, sheet):
            break
        figures = figures_on(line, sheet.spelling)
        if line.position in table.taken or not figures or _is_outside(line, sheet):
            continue
        # Freight and tax under the rows lead to a printed total as well.
        is_added = "%" in line.text or any(
            re.search("fees|vat|discount", x.field) for x in sheet.by_line[line.position]
        )
        if is_added and line.position > last and not _INDEX.match(line.text):
            break
        if re.search("[.,]", line.text[figures[-1].start : figures[-1].end]):
            values = described(line.text[: figures[-1].start])
            lumps.append(Row(line, values | {"amount": Value(figures[-1].value)}))
    for choice in product((False, True), repeat=len(lumps)) if len(lumps) < 5 else ():
        more = [row for row, is_chosen in zip(lumps, choice, strict=True) if is_chosen]
        rows = sorted(table.rows + more, key=lambda row: row.line.position)
        taken = table.taken | {row.line.position for row in more}
        if adds_up(Table(rows, taken), sheet):
            table.rows, table.taken = rows, taken
            return
