"""What the readers hand to the importer: the content of the files, with where each part stood."""

from collections import UserDict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property, partial
from itertools import repeat
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, cast

from agents.intake.source import shelf
from agents.intake.source.blocks import Block, Blocks, cut
from agents.intake.source.errors import Problems
from agents.intake.source.journal import Journal
from agents.intake.source.listing import Listed

if TYPE_CHECKING:  # ledger_writer loads the database driver, which find_files must not wait for
    from agents.intake.source.statement import Statement
    from ledger_writer.records import Value

# Inside Voucher, `date` is the field.
Day = date
Series = tuple[str | None, str | None]  # a voucher's type and branch, folded

_VALUES = attrgetter("values")


@dataclass(frozen=True)
class ReadOptions:
    """What the user said, for what a file leaves open."""

    currency: str | None = None
    date_order: Literal["dmy", "mdy"] | None = None
    decimal_mark: Literal[".", ","] | None = None
    regime: str | None = None
    period: str | None = None  # for a trial balance that does not print its dates
    columns: tuple[tuple[str, str], ...] = ()  # a column's title, and the field that it holds
    statement_accounts: tuple[tuple[str, str], ...] = ()  # a bank account, and its ledger account
    skips_strays: bool = False  # a named file of no known kind is left out, as in a folder

    @property
    def order(self) -> int | None:
        """Which of a date's two readings holds."""
        return ("dmy", "mdy").index(self.date_order) if self.date_order else None

    @property
    def mark(self) -> int | None:
        """Which of a number's two readings holds."""
        return ".,".index(self.decimal_mark) if self.decimal_mark else None


@dataclass(frozen=True)
class Mapped:
    """What a person said that a column holds.

    One that is remembered has the `kind` of file and the `header` that it was said of. With no
    kind, it holds for every file.
    """

    title: str
    field: str
    kind: str = ""
    header: str = ""


@dataclass(frozen=True)
class SourceFile:
    """`named` is false for a file that only lay in a folder, which may be no part of the book."""

    path: Path
    sha256: str
    named: bool = True

    @cached_property
    def name(self) -> str:
        return self.path.name


class Place(NamedTuple):
    """A row as the user sees it in their editor or spreadsheet, counted from 1."""

    file: SourceFile
    sheet: str | None
    row: int

    @property
    def name(self) -> str:
        return f"{self.file.name} [{self.sheet}]" if self.sheet else self.file.name


@dataclass(slots=True)  # not frozen, which would make each of a million four times as slow to build
class SourceLine:
    """One journal row. Amounts are in the base currency and keep the source's sign."""

    account: str
    debit: Decimal
    credit: Decimal
    row: int
    party: str | None = None
    document: str | None = None
    memo: str | None = None
    currency: str | None = None
    foreign_amount: Decimal | None = None
    dimensions: dict[str, str] | None = None


@dataclass(slots=True)
class Voucher:
    """One entry of the source, as read: it may be unbalanced, or hold only zero lines."""

    number: str
    date: date
    lines: list[SourceLine]
    place: Place
    journal: str | None = None
    voucher_type: str | None = None
    posted_by: str | None = None
    document_date: Day | None = None
    entered_at: datetime | None = None
    series: Series = (None, None)


@dataclass(slots=True)
class SourceRow:
    """One row of a table, with a value or None for every field that its kind declares."""

    values: dict[str, "Value"]
    place: Place


def rows_from(columns: Mapping[str, Sequence["Value"]], places: Iterable[Place]) -> list[SourceRow]:
    values = map(dict, map(zip, repeat(list(columns)), zip(*columns.values(), strict=True)))
    return list(map(SourceRow, values, places))


@dataclass(frozen=True, eq=False, kw_only=True)
class ColumnBlock(Block[SourceRow]):
    """Rows of one text file. `columns` gives their numbers and values without making a row."""

    file: SourceFile
    columns: Callable[[], tuple[list[int], dict[str, list["Value"]]]]


class Tables(UserDict[str, list[SourceRow]]):
    """Rows by table. One that is in blocks is loaded, and stays so, when it is looked up."""

    data: dict[str, Any]

    def __getitem__(self, name: str) -> list[SourceRow]:
        if isinstance(self.data[name], Blocks):
            self.data[name] = list(self.data[name])
        return cast(list[SourceRow], self.data[name])

    def peek(self, name: str) -> Sequence[SourceRow]:
        """The rows, for reading only. A table that is in blocks stays so."""
        return cast(Sequence[SourceRow], self.data[name])

    def blocks(self, name: str) -> Sequence[Block[SourceRow]]:
        rows = self.data[name]
        if isinstance(rows, Blocks):
            return rows.blocks
        return [Block(own.copy, len(own), digest) for own, digest in cut(rows, _VALUES)]

    def add_blocks(self, name: str, blocks: Iterable[Block[SourceRow]]) -> None:
        self.data[name] = Blocks([*(self.blocks(name) if name in self else ()), *blocks])

    def shelve(self) -> None:
        """Lists that were looked up before are no longer the tables' own."""
        for name, rows in self.data.items():
            is_large = isinstance(rows, list) and len(rows) >= shelf.LARGE
            if is_large and set(map(type, rows)) == {SourceRow}:  # a subclass holds more
                self.data[name] = Blocks(_shelved(rows, shelf.Shelf()))


def _shelved(rows: list[SourceRow], on: shelf.Shelf) -> Iterator[Block[SourceRow]]:
    for own, digest in cut(rows, _VALUES):
        take = on.put([(row.values, *row.place) for row in own])
        yield Block(partial(_unpacked, take), len(own), digest)


def _unpacked(take: Callable[[], list[tuple[Any, ...]]]) -> list[SourceRow]:
    return [SourceRow(values, Place(*place)) for values, *place in take()]


@dataclass
class SourceBook:
    """Everything read from one set of paths.

    `settings` holds book.toml's other keys as text. `vouchers` is None when no journal was
    among the files, and `tables` has a key only for the tables that were. `spans` are the first
    and last day of the months that each journal covers. `seen_accounts` and `seen_parties` are
    names met outside an accounts or parties table, which never overwrite what the book has.
    `notes` tell the user what was assumed, `files` what each file was taken for, and `mapped` is
    what to remember of --map.
    """

    org: str | None = None
    base_currency: str | None = None
    settings: dict[str, str] = field(default_factory=dict)
    has_settings_file: bool = False
    vouchers: Journal | None = None
    spans: list[tuple[date, date]] = field(default_factory=list)
    tables: Tables = field(default_factory=Tables)
    statements: list["Statement"] = field(default_factory=list)
    seen_accounts: dict[str, str | None] = field(default_factory=dict)
    seen_parties: dict[str, dict[str, "Value"]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    mapped: list[Mapped] = field(default_factory=list)
    files: list[Listed] = field(default_factory=list)

    def journal(self) -> Journal:
        """For adding to. From then on the book has a journal, however empty."""
        if self.vouchers is None:
            self.vouchers = Journal()
        return self.vouchers

    def leave_out(self, label: str, cause: str) -> None:
        """Says that a file or a sheet was not used."""
        self.files.append(Listed(label, problem=cause))

    @property
    def is_vietnamese(self) -> bool:
        regime, jurisdiction = self.settings.get("regime"), self.settings.get("jurisdiction")
        return jurisdiction == "VN" or regime in ("c99", "c200", "c133")


@dataclass(frozen=True)
class Job:
    """One import, which all its readers add to."""

    options: ReadOptions
    book: SourceBook = field(default_factory=SourceBook)
    problems: Problems = field(default_factory=Problems)
