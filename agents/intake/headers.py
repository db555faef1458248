"""Finds the header among a sheet's first rows, and which column holds which field."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from agents.intake import names
from agents.intake.exports import EXPORTS
from agents.intake.layouts import JOURNAL, TABLES, Layout
from agents.intake.sheet import Cell, Sheet
from agents.intake.text import clean, fold, word

SEARCHED_ROWS = 60
DIMENSION = "dim_"

_KNOWN = {
    name
    for layout in (JOURNAL, *TABLES.values(), *EXPORTS)
    for own in layout.names.values()
    for name in own
}
_VIETNAMESE = {
    fold(name)
    for table in (names.JOURNAL, names.TABLES)
    for own in table.values()
    for name in own
    if not name.isascii()
}
_UNIT = re.compile(r"\s*(?:[(\[]([^()\[\]]*)[)\]]|\b(VN[DĐ]))\s*$")
_DIMENSION = re.compile(r"dim_(.+)")


@dataclass
class Header:
    """`index` is the header's (lower) row in the sheet, and `titles` are as the user wrote them."""

    layout: Layout
    index: int = 0
    titles: list[str] = field(default_factory=list)
    columns: dict[str, int] = field(default_factory=dict)
    repeated: list[str] = field(default_factory=list)
    vietnamese: bool = False

    @property
    def missing(self) -> list[str]:
        return self.layout.missing(self.columns)


def known_names(row: Sequence[Cell]) -> int:
    return sum(not _KNOWN.isdisjoint(_keys(_title(cell))) for cell in row)


def find_header(sheet: Sheet, layout: Layout) -> Header:
    """The row that names the most fields, by itself or with the row of groups above it."""
    best = Header(layout)
    above: list[str] = []
    for index, row in enumerate(sheet.rows[:SEARCHED_ROWS]):
        titles = [_title(cell) for cell in row]
        if known_names(row):
            for groups in ([], above):
                header = _match(layout, index, titles, groups)
                if _merit(header) > _merit(best):
                    best = header
        # What follows a whole header is data, unless it only subdivides that header's columns.
        if not best.missing and index > best.index:
            break
        above = titles
    return best


def _merit(header: Header) -> tuple[bool, int, int]:
    return not header.missing, len(header.columns), -len(header.repeated)


def _title(cell: Cell) -> str:
    return clean(cell[:200]) if isinstance(cell, str) else str(cell)


def _keys(title: str) -> list[str]:
    """The folded title, and the same without a unit, as in "Debit (VND)"."""
    return [fold(title), fold(_UNIT.sub("", title))] if title else []


def _match(layout: Layout, index: int, titles: list[str], groups: list[str]) -> Header:
    titles, keys = _column_keys(titles, groups)
    header = Header(layout, index, titles)
    # Own names go first, so that no field takes another's column through a synonym.
    for own_name in (True, False):
        for name, known in layout.names.items():
            for key in known[:1] if own_name else known[1:]:
                if name in header.columns:
                    break
                beside = names.ONLY_BESIDE.get((name, key))
                if key in keys and (beside is None or beside in header.columns):
                    _take(header, name, key, keys[key])
    if layout is JOURNAL:
        for column, title in enumerate(titles):
            if dimension := _DIMENSION.fullmatch(word(title)):
                header.columns[DIMENSION + dimension[1]] = column
    return header


def _take(header: Header, name: str, key: str, columns: list[tuple[int, int]]) -> None:
    free = sorted(pair for pair in columns if pair[1] not in header.columns.values())
    if free:
        header.columns[name] = free[0][1]
        header.vietnamese |= key in _VIETNAMESE
        if len(free) > 1 and free[0][0] == free[1][0]:
            header.repeated.append(name)


def _column_keys(
    titles: list[str], groups: list[str]
) -> tuple[list[str], dict[str, list[tuple[int, int]]]]:
    """Each column's title, and for each key the columns that have it, with how exactly."""
    titles = titles + [""] * (len(groups) - len(titles))
    folded = set(map(fold, titles))
    # "No." and "Nợ" (debit) fold alike.
    plain_no_is_debit = "co" in folded and not any(title.lower() == "nợ" for title in titles)
    keys: dict[str, list[tuple[int, int]]] = {}
    group = ""
    for column, title in enumerate(titles):
        over = groups[column] if column < len(groups) else ""
        group = over or group  # a merged cell holds its text in its first column only
        own = _keys(title or over)
        if own[:1] == ["no"] and (title or over).isascii() and not plain_no_is_debit:
            own = ["number"]
        if title and group:
            own.insert(0, fold(group + title))
        titles[column] = title or over
        for key in dict.fromkeys(own):
            keys.setdefault(key, []).append((own.index(key), column))
    return titles, keys
