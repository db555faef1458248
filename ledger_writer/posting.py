"""Holds drafts against the book and appends them: invariants 5, 8 to 10 and 13."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from datetime import date
from operator import attrgetter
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
from ledger_writer.reading import Asked, Key, PostingFacts, posting_facts

ENTRY_COLUMNS = (
    *("checksum_version", "org", "entry_no", "prev_checksum", "event_no", "posted_at", "status"),
    *("line_count", *Head._fields, *Origin._fields, "checksum"),
)
LINE_COLUMNS = ("org", "entry_no", "line_no", "entry_date", *PostedLine._fields)
_FEW_LINES = 20
_KIND_AND_DAY = attrgetter("head.source_type", "head.entry_date")


class Drafted(NamedTuple):
    """A batch, made on the guess that the chart and the chain's ends will be as they were."""

    answers: list[Draft | LedgerError]
    chart: Chart
    linked: Linked
    asked: Asked
    samples: list[Draft]  # the first of each source type and day, if no key is repeated


def post_drafts(chain: Chain, drafts: Sequence[Draft]) -> list[PostedEntry]:
    return _post(chain, drafts, posting_facts(chain.db, chain.org, Asked.of(drafts)))


def _post(chain: Chain, drafts: Sequence[Draft], facts: PostingFacts) -> list[PostedEntry]:
    new = _hold_against_book(chain, drafts, facts)
    known = facts.replayed
    if new:
        known.update(zip(new, _append(chain, link(chain, new.values())), strict=True))
    return [known[draft.head.key] for draft in drafts]


def _hold_against_book(
    chain: Chain, drafts: Sequence[Draft], facts: PostingFacts
) -> dict[Key, Draft]:
    """Returns those that are new, and opens their periods."""
    chart, periods, mirror, known = facts
    if mirror is None:
        mirror = drafts[0].head.source_type == IMPORTED
    new: dict[Key, Draft] = {}
    days: set[date] = set()
    for draft in drafts:
        key, day = draft.head.key, draft.head.entry_date
        # Invariant 10: a replay returns the first entry, and only if the facts are the same.
        if earlier := known.get(key):
            _check_replay(draft, earlier, earlier.entry_no)
        elif first := new.get(key):
            if not draft.has_facts_of(first):
                _check_replay(draft, first, chain.entry_no + 1 + list(new).index(key))
        else:
            _check_book_kind(chain.org, draft, mirror)
            chart.check(draft)
            if day not in days:
                periods.check_open(msg("Entry {reference}", reference=draft.head.reference), day)
                days.add(day)
            new[key] = draft
    open_periods(chain, set(map(period_of, days)) - periods.status.keys())
    return new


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
    sound = [one for one in drafted if isinstance(one, Draft)]
    asked, samples = Asked.of(sound), dict[object, Draft]()
    for draft in sound if asked.size == len(sound) else ():
        samples.setdefault(_KIND_AND_DAY(draft), draft)
    return Drafted(drafted, chart, link(forecast, sound), asked, list(samples.values()))


def post_sound(chain: Chain, drafted: Drafted) -> list[PostedEntry | LedgerError]:
    answers, chart, linked, asked, samples = drafted
    posted = linked.entries
    if posted:
        facts = posting_facts(chain.db, chain.org, asked)
        is_as_guessed = linked.start == chain.ends and facts.chart.agrees_with(
            chart, asked.accounts
        )
        if is_as_guessed and samples and not facts.replayed:
            # The database waits meanwhile, and the others would pass or fail with these.
            _hold_against_book(chain, samples, facts)
            _append(chain, linked)
        else:
            posted = _post(chain, [one for one in answers if isinstance(one, Draft)], facts)
    rest = iter(posted)
    return [next(rest) if isinstance(one, Draft) else one for one in answers]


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
    with chain.in_one_statement() if linked.line_count <= _FEW_LINES else nullcontext():
        chain.copy_text("journal_lines", LINE_COLUMNS, linked.lines)
        chain.copy_text("event_stream", EVENT_COLUMNS, linked.events)
        # Invariant 13: the header goes last, already posted, and the database takes it only with
        # all of its lines and its event. No entry is ever seen in another state.
        chain.copy_text("journal_entries", ENTRY_COLUMNS, linked.headers)
    chain.ends = linked.end
    return linked.entries
