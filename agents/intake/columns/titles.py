"""Reads the YAML that gives a kind of file its columns and their titles.

Titles are separated by semicolons, and compared without case, diacritics or punctuation. A
column's own name always counts. Where a file has several titles of one column, the earliest listed
wins. A title under two columns goes to the first that needs it. A two-row header is listed as its
group, then its column.

`{name}` stands for each title of a list under `lists`, in that file or in titles.yaml here.
`a | b` gives both for one title of a list before it goes on to the next. Titles may also be grouped
by language: each under `vi` then counts before or after any under `en`, as in "Số dư/Balance".
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from pathlib import Path
from typing import Any, TypeVar

import yaml

from agents.intake.columns.layouts import FILE_KINDS, Layout
from agents.text import fold
from ledger_writer.records import KINDS, Field, Need, Type

L = TypeVar("L", bound=Layout)
_LIST = re.compile(r"\{(\w+)\}")


def load(path: Path) -> Any:
    """Every value stays text, since YAML would take the title "no" for false."""
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    return yaml.load(path.read_text(encoding="utf-8"), loader)


def split(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(";"))))


def pattern(text: str) -> str:
    """For a list of regular expressions: one that matches any of them."""
    return "|".join(split(text))


def meanings(lists: Mapping[str, str]) -> dict[str, str]:
    """For each word, the name of the list that has it."""
    return {word: name for name, words in lists.items() for word in split(words)}


SHARED = load(Path(__file__).with_name("titles.yaml"))
CHOICES = {choice: split(words) for choice, words in SHARED["choices"].items()}
# What a row of any other table, or of a journal, would be known by.
_OTHER_KEYS = {kind.key[0] for kind in FILE_KINDS.values()}
_OTHER_KEYS -= {"code", "number", "account", "name", "party"}


class Titles:
    """`beside` is the reader's `__file__`, and `lists` are those that it works out."""

    def __init__(self, beside: str, name: str = "titles.yaml", **lists: str) -> None:
        self.data = load(Path(beside).with_name(name))
        self._lists = SHARED["lists"] | self.data.get("lists", {}) | lists
        self._lists["other_keys"] = ";".join(sorted(_OTHER_KEYS))
        self.under_vi: set[str] = set()

    def listed(self, key: str) -> tuple[str, ...]:
        return self.expanded(self.data.get(key, ""))

    def keys(self, key: str) -> tuple[str, ...]:
        return _folded(self.listed(key))

    def words(self, key: str) -> re.Pattern[str]:
        """Finds any of a list's patterns, as whole words."""
        return re.compile(rf"\b(?:{pattern(self.data[key])})\b")

    def patterns(self, key: str) -> dict[str, str]:
        return {name: pattern(text) for name, text in self.data[key].items()}

    def layout(self, kind: type[L], name: str = "", fields: Iterable[Field] | None = None) -> L:
        """The columns are `fields`, or else those of the file's `table` and those it describes."""
        data = self.data
        columns = {
            name: one if isinstance(one, dict) else {"titles": one}
            for name, one in data["columns"].items()
        }
        if fields is None:
            table = KINDS[data["table"]].fields if "table" in data else ()
            declared = {one.name: one for one in table}
            fields = [_field(n, columns.get(n, {}), declared.get(n)) for n in declared | columns]
        own = {one.name: one for one in fields}
        first, titles = (
            {name: self.expanded(columns.get(name, {}).get(key, "")) for name in own}
            for key in ("outranking", "titles")
        )
        accented = [t for name in own for t in first[name] + titles[name] if not t.isascii()]
        return kind(
            name or data["name"],
            own,
            {name: _folded((name, *first[name], *titles[name])) for name in own},
            {
                name: tuple(tuple(one.split(" + ")) for one in split(sets))
                for name, sets in data.get("stand_ins", {}).items()
            },
            frozenset(() if data.get("accents_mean_vietnamese") == "no" else _folded(accented)),
            {
                (name, fold(title)): other
                for name, pairs in data.get("only_beside", {}).items()
                for title, other in pairs.items()
            },
            {n: (_folded(first[n]), columns[n]["outranked"]) for n in own if first[n]},
            self.listed("may_repeat"),
            {fold(title): code for title, code in data.get("implied_currency", {}).items()},
            self.listed("ditto_fields"),
        )

    def expanded(self, written: str | dict[str, str]) -> tuple[str, ...]:
        if isinstance(written, dict):
            return tuple(self._by_language(written))
        titles: list[str] = []
        for item in split(written):
            names = list(dict.fromkeys(_LIST.findall(item)))
            for chosen in product(*(self.expanded(self._lists[name]) for name in names)):
                values = dict(zip(names, chosen, strict=True))
                titles += [form.format_map(values) for form in item.split(" | ")]
        return tuple(titles)

    def _by_language(self, groups: dict[str, str]) -> Iterator[str]:
        """`beside` takes the place of `en` as what may stand beside a Vietnamese title."""
        english = self.expanded(groups.get("beside", groups.get("en", "")))
        for language, written in groups.items():
            for title in () if language == "beside" else self.expanded(written):
                yield title
                if language == "vi":
                    self.under_vi.add(fold(title))
                    yield from (both for one in english for both in (title + one, one + title))


def _folded(titles: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(fold, titles)))


def _field(name: str, said: Mapping[str, str], declared: Field | None) -> Field:
    usual = declared or Field(name, Type.TEXT, Need.NOTHING, "")
    return Field(
        name,
        Type(said.get("type", usual.type)),
        Need(said.get("need", usual.need)),
        said.get("help", usual.help),
        split(said.get("choices", "")) or usual.choices,
    )
