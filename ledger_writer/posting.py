"""Holds drafts against the book and appends them: invariants 5 and 8 to 14."""

from collections.abc import Iterator, Sequence
from datetime import date

from ledger_writer import checksums
from ledger_writer.chain import Chain
from ledger_writer.chart import Chart
from ledger_writer.entries import (
    IMPORTED,
    NO_ORIGIN,
    REVERSAL,
    Draft,
    Head,
    Origin,
    PostedEntry,
    PostedLine,
)
from ledger_writer.errors import BookKindError, ReplayConflictError, ReversalError
from ledger_writer.periods import Periods, open_periods, period_of
from ledger_writer.reading import find_by_keys, is_mirror

ENTRY_COLUMNS = (
    *("checksum_version", "org", "entry_no", "prev_checksum", "event_no", "posted_at", "status"),
    *("line_count", *Head._fields, *Origin._fields, "checksum"),
)
LINE_COLUMNS = ("org", "entry_no", "line_no", "entry_date", *PostedLine._fields)


def post_drafts(chain: Chain, drafts: Sequence[Draft]) -> list[PostedEntry]:
    chart, periods = Chart(chain.db, chain.org), Periods(chain.db, chain.org)
    known = find_by_keys(chain.db, chain.org, {draft.head.key for draft in drafts})
    mirror = is_mirror(chain.db, chain.org)
    if mirror is None:
        mirror = drafts[0].head.source_type == IMPORTED
    rows, added = [], []
    for draft in drafts:
        # Invariant 10: a replay returns the first entry, and only if the facts are the same.
        if earlier := known.get(draft.head.key):
            _check_replay(draft, earlier)
            continue
        _check_book_kind(chain.org, draft, mirror)
        chart.check(draft)
        periods.check_open(f"Entry {draft.head.reference}", draft.head.entry_date)
        entry, row = _extend(chain, draft)
        known[draft.head.key] = entry
        added.append(entry)
        rows.append(row)
    if added:
        open_periods(chain, {period_of(e.entry_date) for e in added} - periods.status.keys())
        chain.write_events()
        chain.copy("journal_lines", LINE_COLUMNS, _line_rows(added))
        # Invariant 13: the header goes last, already posted, and the database takes it only with
        # all of its lines and its event. No entry is ever seen in another state.
        chain.copy("journal_entries", ENTRY_COLUMNS, rows)
    return [known[draft.head.key] for draft in drafts]


def reversal_of(original: PostedEntry, day: date, posted_by: str, memo: str | None) -> Draft:
    """The same lines on the other side, at the original's rates and rounding."""
    if day < original.entry_date:
        raise ReversalError(f"Entry {original.reference} cannot be reversed before its own date.")
    head = original.head._replace(
        entry_date=day, posted_by=posted_by, memo=memo, entered_at=None, reverses=original.entry_no
    )
    if head.source_type == IMPORTED:
        if day != original.entry_date or original.head.reverses:
            raise BookKindError(
                f"Entry {original.reference} is a copy. Correct it in its source and import again."
            )
        head = head._replace(entry_set=head.entry_set + 1)
    else:
        head = head._replace(source_type=REVERSAL, source_id=str(original.entry_no), entry_set=1)
    lines = tuple(
        line._replace(
            debit=line.credit,
            credit=line.debit,
            debit_base=line.credit_base,
            credit_base=line.debit_base,
        )
        for line in original.lines
    )
    return Draft(head, lines, NO_ORIGIN)


def _check_replay(draft: Draft, earlier: PostedEntry) -> None:
    if draft.has_facts_of(earlier):
        return
    if draft.head.reverses:
        raise ReversalError(
            f"Entry {draft.head.reference} was reversed already, on {earlier.entry_date}."
        )
    changed = [f for f in Head._fields if getattr(draft.head, f) != getattr(earlier.head, f)]
    raise ReplayConflictError(
        f"{draft.head.source_type} {draft.head.source_id} is posted already, as entry "
        f"{earlier.entry_no}, and differs in: {', '.join(changed or ['lines'])}."
    )


def _check_book_kind(org: str, draft: Draft, mirror: bool) -> None:
    if mirror and draft.head.source_type != IMPORTED:
        raise BookKindError(f"{org} mirrors another system. Post there, and import again.")
    if not mirror and draft.head.source_type == IMPORTED:
        raise BookKindError(f"{org} is kept in Tieout, so no journal can be imported into it.")


def _extend(chain: Chain, draft: Draft) -> tuple[PostedEntry, tuple[object, ...]]:
    # Invariant 11: numbers rise by one, per company.
    chain.entry_no += 1
    previous, event_no = chain.entry_checksum, chain.event_no + 1
    row = (
        *(checksums.VERSION, chain.org, chain.entry_no, previous, event_no, chain.now, "posted"),
        *(len(draft.lines), *draft.head, *draft.origin),
    )
    # Invariant 12: the checksum binds the previous one, the header and every line.
    checksum = chain.entry_checksum = checksums.row_checksum(
        row, ((n, draft.head.entry_date, *line) for n, line in enumerate(draft.lines, 1))
    )
    chain.add_event("entry_posted", str(chain.entry_no), draft.head.posted_by, digest=checksum)
    entry = PostedEntry(
        *(draft.head, draft.lines, draft.origin, chain.org, chain.entry_no, event_no),
        *(chain.now, "posted", previous, checksum),
    )
    return entry, (*row, checksum)


def _line_rows(entries: Sequence[PostedEntry]) -> Iterator[list[object]]:
    for entry in entries:
        for number, line in enumerate(entry.lines, 1):
            values = (checksums.jsonb_text(v) if type(v) is dict else v for v in line)
            yield [entry.org, entry.entry_no, number, entry.entry_date, *values]
