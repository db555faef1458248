"""Holds drafts against the book and appends them: invariants 5, 8 to 10 and 13."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from datetime import date
from typing import NamedTuple

from ledger_writer.chain import EVENT_COLUMNS, Chain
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
from ledger_writer.errors import (
    BookKindError,
    InvalidRequestError,
    LedgerError,
    ReplayConflictError,
    ReversalError,
)
from ledger_writer.linking import Linked, link
from ledger_writer.messages import msg
from ledger_writer.periods import open_periods, period_of
from ledger_writer.reading import Key, posting_facts

ENTRY_COLUMNS = (
    *("checksum_version", "org", "entry_no", "prev_checksum", "event_no", "posted_at", "status"),
    *("line_count", *Head._fields, *Origin._fields, "checksum"),
)
LINE_COLUMNS = ("org", "entry_no", "line_no", "entry_date", *PostedLine._fields)
_FEW_LINES = 20


class Drafted(NamedTuple):
    """A batch, made on the guess that the chart and the chain's ends will be as they were."""

    answers: list[Draft | LedgerError]
    chart: Chart
    linked: Linked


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
    for draft, key in zip(drafts, keys, strict=True):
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
    if new:
        open_periods(chain, set(map(period_of, days)) - periods.status.keys())
        is_small = sum(len(draft.lines) for draft in new.values()) <= _FEW_LINES
        if ready and ready.linked.start == chain.ends and len(new) == len(drafts):
            linked = ready.linked
        else:
            linked = link(chain, new.values())
        with chain.in_one_statement() if is_small else nullcontext():
            known.update(zip(new, _append(chain, linked), strict=True))
    return [known[key] for key in keys]


def draft_each(
    requests: Iterable[EntryRequest], company: Company, chart: Chart, forecast: Chain
) -> Drafted:
    """`forecast` is a copy of the chain, which runs ahead of it and never uses the connection."""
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
    return Drafted(drafted, chart, link(forecast, (d for d in drafted if isinstance(d, Draft))))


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


def _append(chain: Chain, linked: Linked) -> list[PostedEntry]:
    chain.copy_text("journal_lines", LINE_COLUMNS, linked.lines)
    chain.copy_text("event_stream", EVENT_COLUMNS, linked.events)
    # Invariant 13: the header goes last, already posted, and the database takes it only with
    # all of its lines and its event. No entry is ever seen in another state.
    chain.copy_text("journal_entries", ENTRY_COLUMNS, linked.headers)
    chain.ends = linked.end
    return linked.entries
