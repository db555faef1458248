"""Reads a table that was copied out with one title, or one cell, on each line."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from agents.backends.rules.columns import Column, Headers, is_figure
from agents.backends.rules.labelled import PARTLY
from agents.backends.rules.page import Line
from agents.backends.rules.printed import Value
from agents.backends.rules.rows import TOTAL, Row, Table, row_of
from agents.backends.rules.sheet import Sheet
from agents.documents.registry import FieldSpec

_FEWEST_COLUMNS = 3


def stacked(sheet: Sheet, specs: Mapping[str, FieldSpec]) -> Table:
    headers, lines = Headers(specs), [line for line in sheet.lines if line.cells]
    for start in range(len(lines)):
        titles, end = _titles(lines, start, headers)
        if len(titles) < _FEWEST_COLUMNS:
            continue
        header = headers.at([replace(lines[start], text=" | ".join(titles), position=0)], 0)
        if header and (table := _body(lines[end:], header[0], sheet)).rows:
            table.taken.update(line.position for line in lines[start:end])
            return table
    return Table()


def records(sheet: Sheet, specs: Mapping[str, FieldSpec]) -> Table:
    """Items written as a form: "Tên hàng: Vải", then "Số lượng: 20", each on its own line."""
    table, headers = Table(), Headers(specs)
    rows: list[tuple[Row, list[int]]] = []
    for line in sheet.lines:
        title, _, text = line.text.strip(" -•").partition(":")
        name = headers.name(title) if text and ":" not in text else None
        if name == "description":
            rows.append((Row(line, {}), []))
        if rows and name and name in specs and name not in rows[-1][0].values:
            row, positions = rows[-1]
            if name == "qty" and (counted := re.fullmatch(r"\s*([\d.,]+) ?([^\W\d]+)", text)):
                text, row.values["unit"] = counted[1], Value(counted[2])
            follows = not positions or positions[-1] == line.position - 1
            if follows and (value := sheet.spelling.read(specs[name].type, text)):
                row.values[name] = value
                positions.append(line.position)
    table.rows = [row for row, _ in rows if row.get("qty")]
    return table


def _titles(lines: Sequence[Line], start: int, headers: Headers) -> tuple[list[str], int]:
    """A translation, or the rest of a title, stays with the title above it."""
    titles: list[str] = []
    for at, line in enumerate(lines[start:], start):
        text = line.text.strip()
        name = headers.name(text)
        if re.search(r"[\d:]", text) or len(text) > 50 or not (titles or name):
            return titles, at
        if titles and (text[0] == "(" or text[0].islower() or name == headers.name(titles[-1])):
            titles[-1] += f" {text}"
        elif name or any(headers.name(x.text.strip()) for x in lines[at + 1 : at + 2]):
            titles.append(text)
        else:
            return titles, at
    return titles, len(lines)


def _body(lines: Sequence[Line], columns: list[Column], sheet: Sheet) -> Table:
    table, at = Table(), 0
    while at < len(lines):
        rest = lines[at : at + len(columns) + 2]
        ends = (n for n, line in enumerate(rest) if _ends_table(line, sheet))
        found = _first_row(rest[: next(ends, None)], columns, sheet)
        if not found:
            if rest and not _ends_table(rest[0], sheet) and is_figure(rest[0].text.strip()):
                table.unread.append(rest[0])
            break
        table.add(found[0], *rest[: found[1]])
        at += found[1]
    return table


def _ends_table(line: Line, sheet: Sheet) -> bool:
    first = sheet.by_line[line.position][:1]
    is_sum = any(re.search("amount|balance|vat", x.field) and x.rank < PARTLY for x in first)
    return is_sum or bool(TOTAL.match(line.flat))


def _first_row(
    lines: Sequence[Line], columns: list[Column], sheet: Sheet
) -> tuple[Row, int] | None:
    """And how many lines it takes: more where a cell wraps, and fewer where cells are empty."""
    rows = []
    for size in range(1, len(lines) + 1):
        cells = [line.text.strip() for line in lines[:size]]
        is_whole = size == len(columns)
        for mark in (" | ", " ") if is_whole else (" ",):
            joined = replace(lines[0], text=mark.join(cells))
            if row := row_of(joined, columns, sheet.spelling, by_position=mark != " "):
                rows.append((not row.multiplies, mark == " ", size, row))
    best = min(rows, key=lambda one: one[:3], default=None)
    return (best[3], best[2]) if best else None
