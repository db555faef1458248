"""Says how two revisions of a voucher differ. The order of their lines is no difference."""

from collections import Counter, defaultdict
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import NamedTuple

from agents.intake.source import Voucher
from agents.text.messages import figure, joined, msg, named
from ledger_writer import Line, PostedEntry
from ledger_writer.entries import IMPORTED, ZERO
from ledger_writer.records import KINDS

_MOST_LINES = 6

_CHOICES = {(f.name, one) for kind in KINDS.values() for f in kind.fields for one in f.choices}


class HeadFacts(NamedTuple):
    entry_date: date
    voucher_type: str | None
    document_date: date | None
    entered_at: datetime | None
    posted_by: str


class LineFacts(NamedTuple):
    account: str
    debit: Decimal
    credit: Decimal
    party: str | None
    document: str | None
    memo: str | None
    negated: bool
    foreign: tuple[str, Decimal] | None
    dimensions: frozenset[tuple[str, str]] | None


class Revision(NamedTuple):
    """A voucher of the export or an entry of the book, in the one form that both can take."""

    number: str
    head: HeadFacts
    lines: list[LineFacts]

    @classmethod
    def of_voucher(cls, voucher: Voucher, lines: list[Line]) -> "Revision":
        at = voucher.entered_at
        head = HeadFacts(
            voucher.date,
            voucher.voucher_type,
            voucher.document_date,
            at and at.replace(tzinfo=at.tzinfo or UTC).astimezone(UTC),
            voucher.posted_by or IMPORTED,
        )
        facts = [
            LineFacts(
                *(one.account, one.debit, one.credit, one.party, one.document, one.memo),
                one.negated,
                (one.currency.upper(), one.foreign_amount or ZERO) if one.currency else None,
                frozenset(one.dimensions.items()) if one.dimensions else None,
            )
            for one in lines
        ]
        return cls(voucher.number, head, facts)

    @classmethod
    def of_entry(cls, entry: PostedEntry, base_currency: str) -> "Revision":
        own, at = entry.head, entry.head.entered_at
        head = HeadFacts(
            own.entry_date,
            own.voucher_type,
            own.document_date,
            at and at.astimezone(UTC),
            own.posted_by,
        )
        facts = [
            LineFacts(
                *(one.account, one.debit_base, one.credit_base, one.party, one.document, one.memo),
                one.negated,
                None if one.currency == base_currency else (one.currency, one.debit + one.credit),
                frozenset(one.dimensions.items()) if one.dimensions else None,
            )
            for one in entry.lines
        ]
        return cls(own.reference, head, facts)

    @property
    def total(self) -> Decimal:
        return sum((line.debit for line in self.lines), ZERO)

    def has_content_of(self, other: "Revision") -> bool:
        """Everything but the number."""
        return self.head == other.head and (
            self.lines == other.lines or Counter(self.lines) == Counter(other.lines)
        )


class Likeness(NamedTuple):
    """Hashes, so that a whole renumbered book can be paired off without being held.

    They only choose which entry a voucher is reported against, and never that it is unchanged.
    """

    content: int
    postings: int  # accounts, amounts, parties and documents
    accounts: int
    total: int

    @classmethod
    def of(cls, revision: Revision) -> "Likeness":
        lines = revision.lines
        return cls(
            hash((revision.head, *sorted(map(hash, lines)))),
            hash(tuple(sorted(hash(line[:5]) for line in lines))),
            hash(frozenset(line.account for line in lines)),
            hash(revision.total),
        )


def describe(before: Revision, after: Revision) -> str:
    parts = [changed(*one) for one in _head_changes(before, after)]
    gone, come = _shown(_only_in(before, after)), _shown(_only_in(after, before))
    if gone or come:
        parts.append(joined(" -> ", [gone or msg("nothing"), come or msg("nothing")]))
    return joined("; ", parts)


def changed(name: str, old: object, new: object) -> str:
    return joined(" ", [named(name), shown(name, old), "->", shown(name, new)])


def shown(name: str, value: object) -> object:
    if isinstance(value, Decimal):
        return figure(value)
    if (name, value) in _CHOICES:
        return named(str(value), name)
    return msg("blank") if value is None else value


def summary(revision: Revision) -> str:
    return msg("{day}, {total:,}", day=revision.head.entry_date, total=revision.total)


def side(revision: Revision, other: Revision | None = None) -> str:
    """Its number and date, with what sets it apart from the other side, or else its lines."""
    changes = _head_changes(revision, other) if other else []
    facts = [
        joined(" ", [named(name), shown(name, own)])
        for name, own, _ in changes
        if name not in ("number", "entry date")
    ]
    lines = (other and _only_in(revision, other)) or revision.lines
    head = msg("{number} of {day}", number=revision.number, day=revision.head.entry_date)
    return joined(", ", [head, *facts, _shown(lines)])


def at_stake(before: Revision, after: Revision) -> Decimal:
    """How far the balances of a month would move."""
    moves: defaultdict[tuple[date, str], Decimal] = defaultdict(Decimal)
    for revision, sign in ((before, -1), (after, 1)):
        month = revision.head.entry_date.replace(day=1)
        for line in revision.lines:
            moves[month, line.account] += sign * (line.debit - line.credit)
    return max(map(abs, moves.values()))


def _head_changes(before: Revision, after: Revision) -> list[tuple[str, object, object]]:
    names = ("number", *(name.replace("_", " ") for name in HeadFacts._fields))
    pairs = zip(names, (before.number, *before.head), (after.number, *after.head), strict=True)
    return [(name, old or None, new or None) for name, old, new in pairs if old != new]


def _only_in(revision: Revision, other: Revision) -> list[LineFacts]:
    return list((Counter(revision.lines) - Counter(other.lines)).elements())


def _shown(lines: list[LineFacts]) -> str:
    return joined(", ", map(_line, lines[:_MOST_LINES])) + ", ..." * (len(lines) > _MOST_LINES)


def _line(line: LineFacts) -> str:
    """As the source wrote it."""
    side = msg("Dr") if bool(line.debit) != line.negated else msg("Cr")
    amount = line.debit + line.credit
    text = (
        side + f" {line.account} " + msg("{amount:,}", amount=-amount if line.negated else amount)
    )
    foreign = line.foreign and msg("{amount:,}", amount=line.foreign[1]) + f" {line.foreign[0]}"
    tags = (f"{name} {value}" for name, value in sorted(line.dimensions or ()))
    labels = joined(" ", filter(None, (foreign, line.party, line.document, *tags, line.memo)))
    return text + " (" + labels + ")" if labels else text
