"""What the readers hand to the importer: the content of the files, with where each part stood."""

from collections import UserDict
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, cast

from agents.intake.source import shelf
from agents.intake.source.errors import Problems
from agents.intake.source.listing import Listed
from agents.intake.source.shelf import Shelf

if TYPE_CHECKING:  # ledger_writer loads the database driver, which find_files must not wait for
    from agents.intake.source.statement import Statement
    from ledger_writer.records import Value

# Inside Voucher, `date` is the field.
Day = date
Series = tuple[str | None, str | None]  # a voucher's type and branch, folded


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


@dataclass(frozen=True, slots=True)
class Place:
    """A row as the user sees it in their editor or spreadsheet, counted from 1."""

    file: SourceFile
    sheet: str | None
    row: int

    @property
    def name(self) -> str:
        return self.file.path.name + (f" [{self.sheet}]" if self.sheet else "")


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


@dataclass(frozen=True, slots=True)
class SourceRow:
    """One row of a table, with a value or None for every field that its kind declares."""

    values: dict[str, "Value"]
    place: Place


class Tables(UserDict[str, list[SourceRow]]):
    """Rows by table. One that is shelved comes back, and stays, when it is looked up."""

    def __getitem__(self, name: str) -> list[SourceRow]:
        rows = self.data[name] = self.peek(name)
        return rows

    def peek(self, name: str) -> list[SourceRow]:
        """The rows, for reading only. A table that is shelved stays so."""
        rows: Any = self.data[name]
        if isinstance(rows, Shelf):
            return [SourceRow(values, Place(*place)) for values, *place in rows]
        return cast(list[SourceRow], rows)

    def count(self, name: str) -> int:
        return len(self.data[name])

    def shelve(self) -> None:
        """Lists that were looked up before are no longer the tables' own."""
        stored: dict[str, Any] = self.data
        for name, rows in stored.items():
            is_large = isinstance(rows, list) and len(rows) >= shelf.LARGE
            if is_large and set(map(type, rows)) == {SourceRow}:  # a subclass holds more
                stored[name] = Shelf(
                    (row.values, row.place.file, row.place.sheet, row.place.row) for row in rows
                )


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
    vouchers: list[Voucher] | None = None
    spans: list[tuple[date, date]] = field(default_factory=list)
    tables: Tables = field(default_factory=Tables)
    statements: list["Statement"] = field(default_factory=list)
    seen_accounts: dict[str, str | None] = field(default_factory=dict)
    seen_parties: dict[str, dict[str, "Value"]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    mapped: list[Mapped] = field(default_factory=list)
    files: list[Listed] = field(default_factory=list)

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
