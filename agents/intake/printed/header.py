"""Finds a report's header of up to three rows, and which column holds which field."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice, zip_longest

from agents.intake.columns.column_map import IGNORE, applying, title_key
from agents.intake.columns.headers import Header
from agents.intake.formats.sheet import SEARCHED_ROWS, Cell, Percent, Sheet, cell_at
from agents.intake.printed.form import UNUSED, Form
from agents.intake.source.collecting import grouped
from agents.text import clean

_FIGURE = re.compile(r"[-(]?\d[\d.,/: -]{3,}\)?")
_MARK = re.compile(
    r"[(\[]?(?:[A-ZĐa-z]|-?\d\d?[a-z]?(?:\.0)?|[\d.,]+ ?%|0[.,]\d+|VN[DĐ])[)\]]?(?: ?\(?=.*)?"
)
_DEEPEST = 3
_MOST_TRIED = 14  # rows of several words, such as the members of a committee above the header


@dataclass(frozen=True)
class Block:
    """Rows that may be a header. `paths` has each column's title, after the groups above it."""

    top: int
    last: int
    paths: list[tuple[str, ...]]


def blocks_of(sheet: Sheet) -> list[Block]:
    rows = [(at, row) for at, row in enumerate(sheet.rows[:SEARCHED_ROWS]) if _filled(row)]
    blocks: list[Block] = []
    tried = with_figures = 0
    for start, (top, row) in enumerate(rows):
        count = len(set(_filled(row)))
        if has_figures(row):
            with_figures += count > 2
        elif count > 1 or not row[0]:
            tried += count > 2
            blocks += _blocks_from(top, rows[start:])
        if with_figures > 3 or tried > _MOST_TRIED:
            break
    return blocks


def _blocks_from(top: int, rows: list[tuple[int, list[Cell]]]) -> Iterator[Block]:
    for depth, (last, row) in enumerate(rows[:_DEEPEST], start=1):
        if has_figures(row) or (depth > 1 and is_marks(row)):
            return
        for at, below in rows[depth : depth + 2]:
            if not is_marks(below):
                break
            last = at
        own = [row for _, row in rows[:depth]]
        width = max(map(len, own))
        mirrored = [[cell_at(row, at) for at in reversed(range(width))] for row in own]
        # Columns that were put in reverse order have each group's title over its last column.
        if depth > 1 and _has_orphan(own) and not _has_orphan(mirrored):
            yield Block(top, last, _paths(mirrored)[::-1])
        if sum(map(bool, paths := _paths(own))) > 1:
            yield Block(top, last, paths)


def _has_orphan(rows: list[list[Cell]]) -> bool:
    """Whether a title of the second row has no group above it, nor to the left of that."""
    in_group = False
    for upper, lower in zip_longest(*rows[:2], fillvalue=""):
        if upper != "":
            in_group = lower != ""
        elif lower != "" and not in_group:
            return True
    return False


def is_marks(row: Sequence[Cell]) -> bool:
    """The "A B C 1 2 3=1+2" under the titles of a statutory form, or a row of rates."""
    cells = _filled(row)
    odd = [
        cell
        for cell in cells
        if not (isinstance(cell, Percent) or _MARK.fullmatch(clean(str(cell))))
    ]
    return len(cells) > 1 and len(odd) <= len(cells) // 8 and not has_figures(odd)


def _filled(row: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in row if cell != "" and not str(cell).isspace()]


def has_figures(row: Sequence[Cell]) -> bool:
    return any(
        _FIGURE.fullmatch(cell.strip())
        if isinstance(cell, str)
        else isinstance(cell, date) or (isinstance(cell, int | float) and abs(cell) >= 1000)
        for cell in row
    )


def _paths(rows: list[list[Cell]]) -> list[tuple[str, ...]]:
    """A merged cell holds its text in its first column only, or else in every one."""
    paths = []
    over = [""] * len(rows)
    for column in range(max(map(len, rows))):
        cells = [cell_at(row, column) for row in rows]
        texts = [cell[:200].strip() if isinstance(cell, str) else "" for cell in cells]
        for level, text in enumerate(texts):
            if text and text != over[level]:
                over[level:] = [text] + [""] * (len(rows) - level - 1)
        depth = max((level + 1 for level, text in enumerate(texts) if text), default=0)
        paths.append(tuple(dict.fromkeys(filter(None, over[:depth]))))
    return paths


def find_header(blocks: list[Block], form: Form) -> Header:
    """The block that names the most fields. It may lack some that are needed."""
    headers = (_header(block, form) for block in blocks)
    return max(headers, key=_merit, default=Header(form.layout))


def _merit(header: Header) -> tuple[bool, int, int, int]:
    fields = {name.partition("+")[0] for name in header.columns}
    return not header.missing, len(fields), len(header.columns), header.top - header.index


def _header(block: Block, form: Form) -> Header:
    paths = block.paths
    header = Header(form.layout, block.last, [clean(" ".join(path)) for path in paths])
    header.upper = block.top
    header.vietnamese = not "".join(header.titles).isascii()
    said = _mapped(header, paths)
    found = []
    for column, path in enumerate(paths):
        if column in said:
            found.append((said[column], -1, 0, column))
        elif path and column not in header.ignored and (not column or path != paths[column - 1]):
            meaning = form.meaning(path)
            if meaning and meaning.field != UNUSED:
                found.append((meaning.field, meaning.rank, -len(path), column))
    fields = dict(form.layout.fields)
    for name, own in grouped(sorted(found), lambda one: one[0]).items():
        columns = [column for *_, column in own]
        if name in form.several:
            columns.sort()
            for count, column in enumerate(columns[1:], start=2):
                fields[f"{name}+{count}"] = replace(fields[name], name=f"{name}+{count}")
                header.columns[f"{name}+{count}"] = column
        elif name in form.layout.needed and paths[columns[0]] in (paths[c] for c in columns[1:]):
            header.repeated.append(name)
        header.columns[name] = columns[0]
    if len(fields) > len(form.layout.fields):
        header.layout = replace(form.layout, fields=fields)
    return header


def _mapped(header: Header, paths: list[tuple[str, ...]]) -> dict[int, str]:
    """A title that stands under several groups must be given with its group."""
    fields = {}
    for key, said in applying(header.layout.name, header.titles).items():
        columns = [
            column
            for column, path in enumerate(paths)
            if any(title_key("".join(path[start:])) == key for start in range(len(path)))
        ]
        if columns and said.field == IGNORE:
            header.ignored.update(columns)
            header.mapped.add(said)
        elif said.field in header.layout.fields and len({paths[at] for at in columns}) == 1:
            fields[columns[0]] = said.field
            header.mapped.add(said)
    return fields


def aligned(sheet: Sheet, header: Header) -> Header:
    """Under a title that was merged over several columns, the values may be in a later one."""
    below = islice(sheet.rows, header.index + 1, None)
    rows = [row for row in islice(below, 200) if len(_filled(row)) > 3 and has_figures(row)]
    used = {at for row in rows for at, cell in enumerate(row) if cell != ""}
    columns = dict(header.columns)
    for name, column in header.columns.items():
        at = column
        while at not in used and header.titles[at + 1 : at + 2] == [""]:
            at += 1
        if at in used and at != column:
            columns[name], header.titles[at] = at, header.titles[column]
    return replace(header, columns=columns)
