"""A kind of report with one record on each row, as its YAML file describes it.

name       What --map remembers its columns under, so it must never change.
headings   Patterns without diacritics, one of which its printed name has.
texts, dates, money, numbers
           Its columns and their titles, the best first. "x ..." is x with any other words,
           and "x!" is x with no group above it. Titles under `unused` are of no column.
words      Its own abbreviations, as in words.yaml. `words_of` names a set that it shares.
fillers    Words that may be added to any title.
needs      The columns that it cannot do without. "a | b" is either.
sure_with  Sets of columns, "a + b", that leave no doubt when no heading is printed.
key        The columns, one of which every record fills.
groups     The columns that a group row or the heading may give. A bare one gives the first.
running    The columns that hold a running balance, and so are never added up.
several    The columns of which it may have more than one.
carried    The columns that are left blank when a row goes on from the one above.
accounts   The accounts that it covers whole, which are therefore no filter.
coded_groups
           True if a group row may have a code and a name, as a record has.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.layouts import DateReader, Layout
from agents.intake.columns.titles import Titles, load, split
from agents.intake.formats.dates import date_readings, only_year
from agents.intake.formats.sheet import Sheet
from agents.intake.printed.words import SHARED, Dictionary, Words, any_of, wordings
from agents.text import fold
from ledger_writer.records import Field, Need, Type

if TYPE_CHECKING:
    from agents.intake.printed.body import Body
    from agents.intake.printed.exported import Exported

UNUSED = "unused"
_TYPES = {"texts": Type.TEXT, "dates": Type.DATE, "money": Type.MONEY, "numbers": Type.NUMBER}


class PrintedLayout(Layout):
    keeps_every_row = True

    def date_reader(self, grid: Grid) -> DateReader:
        """A statutory book prints its year only in the heading."""
        return partial(date_readings, in_year=only_year(grid.heading))


@dataclass(frozen=True)
class Meaning:
    """`rank` is the title's place in its list."""

    field: str
    rank: int
    stands_alone: bool = False


class Form:
    """A subclass turns the lines of one report into the rows of its tables."""

    adds_up = False  # its sheets are parts of one report, even in files of their own
    groups_open = False  # a group row may hold an opening balance, and no subtotal

    def __init__(self, beside: str, name: str) -> None:
        titles = Titles(beside, name, **SHARED["lists"])
        self.data = data = titles.data
        self.meaning = lru_cache(maxsize=2048)(self._meaning)
        self._folder = Path(beside).parent
        self.name: str = data["name"]
        self.headings = any_of(data["headings"])
        self.key, self.groups, self.running, self.several, self.carried, self.accounts = (
            split(data.get(key, ""))
            for key in ("key", "groups", "running", "several", "carried", "accounts")
        )
        sections = [(kind, data.get(key, {})) for key, kind in _TYPES.items()]
        sections.append((Type.TEXT, SHARED["texts"]))
        self._titles = {UNUSED: titles.listed(UNUSED)} | {
            name: titles.expanded(text) for _, own in sections for name, text in own.items()
        }
        needs = [one.split(" | ") for one in split(data["needs"])]
        needed = {first for first, *_ in needs}
        fields = {
            name: Field(name, kind, Need.COLUMN if name in needed else Need.NOTHING, "")
            for kind, own in sections
            for name in own
        }
        self.layout = PrintedLayout(
            self.name,
            fields,
            {name: tuple(map(fold, self._titles[name])) for name in fields},
            {first: tuple((other,) for other in others) for first, *others in needs},
        )

    def reports(self, body: "Body") -> Iterator["Exported"]:
        """Raises UnreadableError."""
        raise NotImplementedError

    def is_sure(self, sheet: Sheet, header: Header) -> bool:
        """Whether the columns leave no doubt, where no heading says what the sheet is."""
        sets = split(self.data.get("sure_with", ""))
        return any(header.columns.keys() >= set(one.split(" + ")) for one in sets)

    def is_ruled_out(self, columns: Collection[str]) -> bool:
        """Whether the columns show another kind of file, whatever the heading says."""
        return False

    def why_left_out(self, sheet: Sheet, title: str) -> str | None:
        """For a sheet of this kind that must not be read."""
        return None

    @cached_property
    def dictionary(self) -> Dictionary:
        shared = self.data.get("words_of")
        own = load(self._folder / "words.yaml")[shared] if shared else {}
        return Dictionary(own, self.data.get("words", {}))

    @cached_property
    def _fillers(self) -> Words:
        return self.dictionary.words(self.data.get("fillers", ""))

    @cached_property
    def _meanings(self) -> tuple[dict[Words, Meaning], dict[Words, Meaning]]:
        """By the words of the exact titles, and by those of the titles that may have more."""
        exact: dict[Words, Meaning] = {}
        loose: dict[Words, Meaning] = {}
        for name, titles in self._titles.items():
            for rank, title in enumerate(titles):
                meaning = Meaning(name, rank, title.endswith("!"))
                known = loose if title.endswith("...") else exact
                known.setdefault(self.dictionary.words(title), meaning)
        return exact, loose

    def _meaning(self, path: tuple[str, ...]) -> Meaning | None:
        """Of a title after the groups above it. The reading that explains most words wins."""
        exact, loose = self._meanings
        words = self.dictionary.words
        best, most = None, 0
        tails = [path[start:] for start in range(len(path))]
        for tail in tails + ([path[::2]] if len(path) == 3 else []):
            for wording in dict.fromkeys(zip(*map(wordings, tail), strict=True)):
                own = Words().union(*map(words, wording))
                found = exact.get(own) or exact.get(own - self._fillers)
                if found and len(own) > most and (tail == path or not found.stands_alone):
                    best, most = found, len(own)
        every = Words().union(*map(words, path))
        for own, found in loose.items():
            if len(own) > most and own <= every:
                best, most = found, len(own)
        return best
