"""Says how two revisions of a voucher differ. The order of their lines is no difference."""

from collections import Counter
from collections.abc import Hashable

from ledger_writer import PostedLine
from ledger_writer.entries import Draft

_HEAD = ("entry_date", "voucher_type", "document_date", "entered_at", "posted_by")


def content(entry: Draft) -> Hashable:
    """Everything but its number."""
    head = tuple(getattr(entry.head, name) for name in _HEAD)
    return head, frozenset(Counter(map(_facts, entry.lines)).items())


def describe(before: Draft, after: Draft) -> str:
    parts = [
        f"{name.replace('_', ' ')} {old} -> {new}"
        for name in _HEAD
        if (old := getattr(before.head, name)) != (new := getattr(after.head, name))
    ]
    gone, come = _only_in(before, after), _only_in(after, before)
    if gone or come:
        parts.append(f"{gone or 'nothing'} -> {come or 'nothing'}")
    return "; ".join(parts)


def summary(entry: Draft) -> str:
    return f"{entry.head.entry_date}, {sum(line.debit_base for line in entry.lines):,}"


def _facts(line: PostedLine) -> Hashable:
    dimensions = frozenset((line.dimensions or {}).items())
    return line._replace(dimensions=None, source_row=None), dimensions


def _only_in(entry: Draft, other: Draft) -> str:
    surplus = Counter(map(_facts, entry.lines)) - Counter(map(_facts, other.lines))
    lines = [line for line in entry.lines if _facts(line) in surplus]
    return ", ".join(map(_shown, lines[:4])) + (", ..." if len(lines) > 4 else "")


def _shown(line: PostedLine) -> str:
    side = "Dr" if line.debit_base else "Cr"
    labels = " ".join(filter(None, (line.party, line.document, line.memo)))
    text = f"{side} {line.account} {line.debit_base + line.credit_base:,}"
    return f"{text} ({labels})" if labels else text
