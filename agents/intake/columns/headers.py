"""Finds the header among a sheet's first rows, and which column holds which field."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from agents.intake.columns.column_map import (
    FORGET,
    IGNORE,
    applying,
    in_force,
    is_dimension,
    title_key,
)
from agents.intake.columns.layouts import Layout
from agents.intake.formats.sheet import SEARCHED_ROWS, Cell, Sheet
from agents.intake.source import Mapped
from agents.text import clean, fold, word

# For each key, the columns that have it, each after its rank: 0 is the most exact.
Keys = dict[str, list[tuple[int, int]]]

_EAST_ASIAN = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_UNIT = re.compile(r"\s*(?:[(\[]([^()\[\]]*)[)\]]|\b(VN[DĐ]|USD|EUR))\s*$")


@dataclass
class Header:
    """`index` is the header's (lower) row in the sheet, and `titles` are as the user wrote them.

    `index` is -1 in a sheet that continues another without repeating its header. `upper` is the
    row of groups, if there is one, and `mapped` has the `--map` titles that were met.
    `inferred` are the fields that no title names, and that were known by their figures.
    """

    layout: Layout
    index: int = 0
    titles: list[str] = field(default_factory=list)
    columns: dict[str, int] = field(default_factory=dict)
    repeated: list[str] = field(default_factory=list)
    vietnamese: bool = False
    upper: int | None = None
    mapped: set[Mapped] = field(default_factory=set)
    ignored: set[int] = field(default_factory=set)
    inferred: tuple[str, ...] = ()
    matched: set[str] = field(default_factory=set)  # the folded titles that found a column

    @property
    def top(self) -> int:
        """The index of its first row."""
        return self.index if self.upper is None else self.upper

    @property
    def missing(self) -> list[str]:
        return self.layout.missing(self.columns)

    @property
    def unknown(self) -> list[str]:
        used = {*self.columns.values(), *self.ignored}
        return [title for column, title in enumerate(self.titles) if title and column not in used]

    @property
    def implied_currency(self) -> str | None:
        implied = self.layout.implied_currency
        return next(filter(None, map(implied.get, map(fold, self.titles))), None)

    def title(self, name: str) -> str:
        return self.titles[self.columns[name]] if name in self.columns else ""

    def goes_by(self, name: str, other: str) -> bool:
        """Whether a field's column has a name of another field, which a better column took."""
        return fold(self.title(name)) in self.layout.names[other]


class Vocabulary:
    """The titles of every kind of file, which show a header before its kind is known."""

    def __init__(self, layouts: Sequence[Layout]) -> None:
        self.fields = {name for layout in layouts for name in layout.fields}
        self.vietnamese = {key for layout in layouts for key in layout.vietnamese}
        self._known = {key for layout in layouts for key in _all_names(layout)}

    def count(self, row: Sequence[Cell]) -> int:
        """How many of the row's cells are titles."""
        said = {key for key, one in in_force() if one.field != FORGET}
        return sum(
            any(key in self._known or key in said for key in (*_keys(text), *_languages(text)))
            for text in map(_text, row)
        )


def unit_of(title: str) -> str | None:
    unit = _UNIT.search(title)
    return unit and (unit[1] or unit[2])


def find_header(sheet: Sheet, layout: Layout, vocabulary: Vocabulary) -> Header:
    """The row that names the most fields, by itself or with the row of groups above it."""
    best = Header(layout)
    upper: int | None = None
    for index, row in enumerate(sheet.rows[:SEARCHED_ROWS]):
        if not any(row):
            continue
        if vocabulary.count(row):
            for above in dict.fromkeys((None, upper)):
                groups = [] if above is None else sheet.rows[above]
                header = _match(Header(layout, index, upper=above), row, groups)
                if _merit(header) > _merit(best):
                    best = header
        # What follows a whole header is data, unless it only subdivides that header's columns.
        if not best.missing and index > best.index:
            break
        upper = index
    best.vietnamese = not vocabulary.vietnamese.isdisjoint(best.matched)
    layout.correct(sheet, best)
    return best


def _merit(header: Header) -> tuple[bool, int, int]:
    return not header.missing, len(header.columns), -len(header.repeated)


def _text(cell: Cell) -> str:
    return cell[:200] if isinstance(cell, str) else str(cell)


def _keys(text: str) -> list[str]:
    """The folded title, and the same without a unit, as in "Debit (VND)"."""
    title = clean(text)
    return [title_key(title), fold(_UNIT.sub("", title))] if title else []


def _languages(text: str) -> list[str]:
    """The keys of each half of a title in two languages, as in "Diễn giải/Description"."""
    if (latin := _EAST_ASIAN.sub("", text)) != text:  # as a factory's foreign owner reads it too
        latin = latin.strip("/\n ")
        keys = [key for key in _keys(latin) if key != "no" or not latin.isascii()]
        return keys + _languages(latin)
    halves = re.split("[/\n]", text.strip())
    if len(halves) != 2 or halves[0].isascii() == halves[1].isascii():
        return []
    return [key for half in halves for key in _keys(half) if key != "no" or not half.isascii()]


@cache
def _all_names(layout: Layout) -> frozenset[str]:
    return frozenset(key for known in layout.names.values() for key in known)


def _match(header: Header, row: Sequence[Cell], groups: Sequence[Cell]) -> Header:
    layout = header.layout
    keys, written = _column_keys(header, list(map(_text, row)), list(map(_text, groups)))
    _take_mapped(header, written)
    outranked = [
        (name, rest)
        for name, (first, rest) in layout.outranking.items()
        if _take(header, name, first, keys)
    ]
    # Own names go first, so that no field takes another's column through a synonym.
    for own_name in (slice(1), slice(1, None)):
        for name, known in layout.names.items():
            _take(header, name, known[own_name], keys)
    for name, rest in outranked:
        _take(header, rest, layout.plain_names(name), keys)
    for column, title in enumerate(header.titles if layout.has_dimensions else ()):
        if is_dimension(word(title)) and column not in {*header.columns.values(), *header.ignored}:
            header.columns.setdefault(word(title), column)
    layout.complete(header)
    return header


def _take_mapped(header: Header, written: Keys) -> None:
    """A field that this layout lacks was meant for another kind of file, and changes nothing."""
    for key, said in applying(header.layout.name, header.titles).items():
        found, title, name = written.get(key, []), said.title, said.field
        # "No." and "Nợ" have one key.
        same = [pair for pair in found if header.titles[pair[1]].lower() == clean(title).lower()]
        applies = name in header.layout.fields or (
            header.layout.has_dimensions and is_dimension(name)
        )
        if found and name == IGNORE:
            header.ignored.update(column for _, column in same or found)
            header.mapped.add(said)
        elif applies and _take_free(header, name, key, same or found):
            header.mapped.add(said)


def _take(header: Header, name: str, known: Iterable[str], keys: Keys) -> bool:
    for key in known:
        if key in keys:
            beside = header.layout.only_beside.get((name, key))
            allowed = beside is None or beside in header.columns or beside in keys
            if allowed and _take_free(header, name, key, keys[key]):
                return True
    return False


def _take_free(header: Header, name: str, key: str, columns: list[tuple[int, int]]) -> bool:
    used = {*header.columns.values(), *header.ignored}
    free = sorted(pair for pair in columns if pair[1] not in used)
    if name in header.columns or not free:
        return False
    header.columns[name] = free[0][1]
    header.matched.add(key)
    if len(free) > 1 and free[0][0] == free[1][0]:
        header.repeated.append(name)
    return True


def _column_keys(header: Header, texts: list[str], groups: list[str]) -> tuple[Keys, Keys]:
    """The keys by which names find columns, and those by which `--map` does. Sets the titles."""
    texts = texts + [""] * (len(groups) - len(texts))
    titles = list(map(clean, texts))
    known = _all_names(header.layout)
    # "No." and "Nợ" (debit) fold alike.
    plain_no_is_debit = "co" in map(fold, titles) and "nợ" not in map(str.lower, titles)
    keys: Keys = {}
    written: Keys = {}
    group, subdivided = "", False
    for column, title in enumerate(titles):
        over = groups[column] if column < len(groups) else ""
        if clean(over):  # a merged cell holds its text in its first column only
            group, subdivided = clean(over), bool(title)
        text = texts[column] if title else over
        header.titles.append(clean(text))
        joined = [fold(group + title)] if title and group else []
        own = _keys(text)
        _enter(written, joined + own, column)
        if own[:1] == ["no"] and clean(text).isascii() and not plain_no_is_debit:
            own = ["number"]
        if header.layout.has_exact_titles:
            # A column that is known in full goes by no shorter name: "Nợ" under "Tài khoản" is
            # an account, and "Debit (Source)" is no debit in the base currency.
            if subdivided and known.intersection(joined):
                own = []
            elif known.intersection(own[:1]):
                own = own[:1]
            else:
                own += [key for key in _languages(text) if key in known][:1]
        elif not known.intersection(joined + own):
            own += [key for key in _languages(text) if key in known][:1]
        _enter(keys, joined + own, column)
    return keys, written


def _enter(keys: Keys, own: list[str], column: int) -> None:
    for key in dict.fromkeys(own):
        keys.setdefault(key, []).append((own.index(key), column))
