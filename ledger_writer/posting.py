"""Holds drafts against the book and appends them: invariants 5 and 8 to 14."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from datetime import date
from itertools import islice
from typing import NamedTuple

from ledger_writer import checksums
from ledger_writer.appending import cell
from ledger_writer.chain import Chain
from ledger_writer.chart import Chart
from ledger_writer.companies import Company
from ledger_writer.drafting import draft_entry
from ledger_writer.entries import (
    IMPORTED,
    NO_ORIGIN,
    REVERSAL,
    Draft,
    EntryRequest,
    Head,
    Origin,
    PostedEntry,
    PostedLine,
)
from ledger_writer.entry_texts import EntryText, EntryTexts
from ledger_writer.errors import (
    BookKindError,
    InvalidRequestError,
    LedgerError,
    ReplayConflictError,
    ReversalError,
)
from ledger_writer.messages import msg
from ledger_writer.periods import open_periods, period_of
from ledger_writer.reading import Key, posting_facts

ENTRY_COLUMNS = (
    *("checksum_version", "org", "entry_no", "prev_checksum", "event_no", "posted_at", "status"),
    *("line_count", *Head._fields, *Origin._fields, "checksum"),
)
LINE_COLUMNS = ("org", "entry_no", "line_no", "entry_date", *PostedLine._fields)
_FEW_LINES = 20
_SENT_TOGETHER = 200  # entries


class Drafted(NamedTuple):
    """A batch, as far as it can be made without the book. `texts` are those of its drafts."""

    answers: list[Draft | LedgerError]
    texts: list[EntryText]
    chart: Chart  # that the drafts were held against


def post_drafts(
    chain: Chain, drafts: Sequence[Draft], ready: Drafted | None = None
) -> list[PostedEntry]:
    accounts = {line.account for draft in drafts for line in draft.lines}
    keys = [draft.head.key for draft in drafts]
    chart, periods, mirror, known = posting_facts(chain.db, chain.org, accounts, set(keys))
    is_checked = ready is not None and chart.agrees_with(ready.chart, accounts)
    if mirror is None:
        mirror = drafts[0].head.source_type == IMPORTED
    new: dict[Key, Draft] = {}
    days: set[date] = set()
    texts: list[EntryText] = []
    made = ready.texts if ready else map(EntryTexts().of, drafts)
    for draft, key, text in zip(drafts, keys, made, strict=True):
        day = draft.head.entry_date
        # Invariant 10: a replay returns the first entry, and only if the facts are the same.
        if earlier := known.get(key):
            _check_replay(draft, earlier, earlier.entry_no)
        elif first := new.get(key):
            if not draft.has_facts_of(first):
                _check_replay(draft, first, chain.entry_no + 1 + list(new).index(key))
        else:
            _check_book_kind(chain.org, draft, mirror)
            if not is_checked:
                chart.check(draft)
            if day not in days:
                periods.check_open(msg("Entry {reference}", reference=draft.head.reference), day)
                days.add(day)
            new[key] = draft
            texts.append(text)
    if new:
        open_periods(chain, set(map(period_of, days)) - periods.status.keys())
        is_small = sum(len(draft.lines) for draft in new.values()) <= _FEW_LINES
        with chain.in_one_statement() if is_small else nullcontext():
            known.update(zip(new, _append(chain, new.values(), texts), strict=True))
    return [known[key] for key in keys]


def draft_each(requests: Iterable[EntryRequest], company: Company, chart: Chart) -> Drafted:
    drafted: list[Draft | LedgerError] = []
    for request in requests:
        if not isinstance(request, EntryRequest) or request.org != company.org:
            raise InvalidRequestError(
                msg("Expected a request for {org}: {request!r}.", org=company.org, request=request)
            )
        try:
            draft = draft_entry(request, company)
            chart.check(draft)
            drafted.append(draft)
        except LedgerError as error:
            drafted.append(error.with_traceback(None))
    texts = EntryTexts()
    return Drafted(drafted, [texts.of(one) for one in drafted if isinstance(one, Draft)], chart)


def post_sound(chain: Chain, drafted: Drafted) -> list[PostedEntry | LedgerError]:
    sound = [one for one in drafted.answers if isinstance(one, Draft)]
    posted = iter(post_drafts(chain, sound, drafted) if sound else ())
    return [next(posted) if isinstance(one, Draft) else one for one in drafted.answers]


def reversal_of(original: PostedEntry, day: date, posted_by: str, memo: str | None) -> Draft:
    """The same lines on the other side, at the original's rates and rounding."""
    if day < original.entry_date:
        raise ReversalError(
            msg(
                "Entry {reference} cannot be reversed before its own date.",
                reference=original.reference,
            )
        )
    head = original.head._replace(
        entry_date=day, posted_by=posted_by, memo=memo, entered_at=None, reverses=original.entry_no
    )
    if head.source_type == IMPORTED:
        if day != original.entry_date or original.head.reverses:
            raise BookKindError(
                msg(
                    "Entry {reference} is a copy. Correct it in its source and import again.",
                    reference=original.reference,
                )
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


def _check_replay(draft: Draft, earlier: Draft, entry_no: int) -> None:
    if draft.has_facts_of(earlier):
        return
    if draft.head.reverses:
        raise ReversalError(
            msg(
                "Entry {reference} was reversed already, on {entry_date}.",
                reference=draft.head.reference,
                entry_date=earlier.head.entry_date,
            )
        )
    changed = [f for f in Head._fields if getattr(draft.head, f) != getattr(earlier.head, f)]
    raise ReplayConflictError(
        msg(
            "{source_type} {source_id} is posted already, as entry {entry_no}, and differs in: "
            "{changed}.",
            source_type=draft.head.source_type,
            source_id=draft.head.source_id,
            entry_no=entry_no,
            changed=", ".join(changed or ["lines"]),
        )
    )


def _check_book_kind(org: str, draft: Draft, mirror: bool) -> None:
    if mirror and draft.head.source_type != IMPORTED:
        raise BookKindError(
            msg("{org} mirrors another system. Post there, and import again.", org=org)
        )
    if not mirror and draft.head.source_type == IMPORTED:
        raise BookKindError(
            msg("{org} is kept in Tieout, so no journal can be imported into it.", org=org)
        )


def _append(chain: Chain, drafts: Iterable[Draft], texts: list[EntryText]) -> list[PostedEntry]:
    org, links, headers = cell(chain.org), [], []

    def lines() -> Iterator[str]:
        """Yields a few entries' lines as they are chained, so the database works meanwhile."""
        rest = zip(drafts, texts, strict=True)
        while some := list(islice(rest, _SENT_TOGETHER)):
            rows = []
            for draft, text in some:
                previous = chain.entry_checksum
                headers.append(_extend(chain, draft, text))
                links.append(
                    (draft, chain.entry_no, chain.event_no, previous, chain.entry_checksum)
                )
                start = f"{org}\t{chain.entry_no}\t"
                rows.append(start + start.join(text.line_cells))
            yield "".join(rows)

    chain.copy_text("journal_lines", LINE_COLUMNS, lines())
    chain.write_events()
    # Invariant 13: the header goes last, already posted, and the database takes it only with
    # all of its lines and its event. No entry is ever seen in another state.
    chain.copy_text("journal_entries", ENTRY_COLUMNS, ["".join(headers)])
    return [
        PostedEntry(d.head, d.lines, d.origin, chain.org, number, event, chain.now, "posted", a, b)
        for d, number, event, a, b in links
    ]


def _extend(chain: Chain, draft: Draft, text: EntryText) -> str:
    """Returns the header, for COPY."""
    # Invariant 11: numbers rise by one, per company.
    chain.entry_no += 1
    number, previous, event = str(chain.entry_no), chain.entry_checksum, str(chain.event_no + 1)
    (org_cell, org_field), (now_cell, now_field) = chain.org_texts, chain.now_texts
    # Invariant 12: the checksum binds the previous one, the header and every line.
    checksum = chain.entry_checksum = checksums.digest(
        f"{org_field}{len(number)}:{number}{len(previous)}:{previous}{len(event)}:{event}"
        f"{now_field}6:posted{text.fields}"
    )
    chain.add_event("entry_posted", number, draft.head.posted_by, digest=checksum)
    return (
        f"{org_cell}\t{number}\t{cell(previous)}\t{event}\t{now_cell}\tposted\t"
        f"{text.head_cells}\t{checksum}\n"
    )
