"""What a caller asks the writer to post, and what it gets back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple

ZERO, ONE = Decimal(0), Decimal(1)

# The source type of vouchers copied from another system. A book's first entry settles whether it
# is a mirror, which takes only these, or native, which takes none.
IMPORTED = "import"

# The source type of a native book's reversals, which only the writer makes.
REVERSAL = "reversal"


# Requests are not frozen, which would make a million of them five times as slow to build.
@dataclass(slots=True, unsafe_hash=True)
class Line:
    """One side of an entry.

    A foreign line is given in one of two ways: `debit` or `credit` in `currency`, with a `rate`
    to convert at; or `debit` or `credit` in the base currency, with the `foreign_amount` that it
    stands for (zero for a revaluation).

    `negated` marks a line that its source wrote as a negative amount on the other side, so that
    turnover can be reported as the source has it.
    """

    account: str
    debit: Decimal = ZERO
    credit: Decimal = ZERO
    currency: str | None = None
    rate: Decimal | None = None
    foreign_amount: Decimal | None = None
    party: str | None = None
    document: str | None = None
    memo: str | None = None
    dimensions: Mapping[str, str] | None = None
    negated: bool = False
    source_row: int | None = None


class Origin(NamedTuple):
    """Where an imported entry or record stood. It is stored, but is no part of a replay."""

    source_file: str | None = None
    source_sha256: str | None = None
    source_row: int | None = None


NO_ORIGIN = Origin()


@dataclass(slots=True, unsafe_hash=True)
class EntryRequest:
    """`reference` is the number that people know the entry by; it defaults to `source_id`."""

    org: str
    entry_date: date
    source_type: str
    source_id: str
    posted_by: str
    lines: Sequence[Line]
    entry_set: int = 1
    reference: str | None = None
    memo: str | None = None
    journal: str | None = None
    voucher_type: str | None = None
    document_date: date | None = None
    entered_at: datetime | None = None
    origin: Origin = NO_ORIGIN


class PostedLine(NamedTuple):
    """A line as stored: `debit` and `credit` in its own currency, and both in the base."""

    account: str
    debit: Decimal
    credit: Decimal
    currency: str
    rate: Decimal | None
    debit_base: Decimal
    credit_base: Decimal
    party: str | None
    document: str | None
    memo: str | None
    dimensions: dict[str, str] | None
    negated: bool
    source_row: int | None


class Head(NamedTuple):
    """The facts of an entry that its request fixes."""

    source_type: str
    source_id: str
    entry_set: int
    entry_date: date
    reference: str
    memo: str | None
    journal: str | None
    voucher_type: str | None
    document_date: date | None
    entered_at: datetime | None
    posted_by: str
    reverses: int | None

    @property
    def key(self) -> tuple[str, str, int]:
        return self.source_type, self.source_id, self.entry_set


@dataclass(frozen=True, slots=True)
class Draft:
    """An entry that is sound in itself, and has not yet been held against the book."""

    head: Head
    lines: tuple[PostedLine, ...]
    origin: Origin

    def has_facts_of(self, other: "Draft") -> bool:
        return self.head == other.head and self.line_facts == other.line_facts

    @property
    def line_facts(self) -> list[PostedLine]:
        return [line._replace(source_row=None) for line in self.lines]


@dataclass(frozen=True, slots=True)
class PostedEntry(Draft):
    org: str
    entry_no: int
    event_no: int
    posted_at: datetime
    status: str
    prev_checksum: str
    checksum: str

    @property
    def entry_date(self) -> date:
        return self.head.entry_date

    @property
    def reference(self) -> str:
        return self.head.reference
