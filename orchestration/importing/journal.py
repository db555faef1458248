"""Compares an exported journal with the book, and posts what is new."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from agents.intake.source import SourceBook, Voucher
from ledger_writer import EntryRequest, LedgerError, Line, PostedEntry, UnbalancedEntryError
from ledger_writer.chart import Chart
from ledger_writer.drafting import draft_entry
from ledger_writer.entries import IMPORTED, Draft
from ledger_writer.periods import Periods
from ledger_writer.reading import read_entries
from orchestration.companies import load_profile
from orchestration.errors import RefusedError
from orchestration.importing import differences
from orchestration.importing.identity import Identities
from orchestration.importing.outcome import Change
from orchestration.importing.target import Target, origin_of, some
from orchestration.importing.vouchers import LineMaker

_BATCH = 5000


@dataclass
class JournalPlan:
    requests: list[EntryRequest] = field(default_factory=list)
    to_reverse: list[PostedEntry] = field(default_factory=list)
    unpostable: list[tuple[Voucher, str]] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)

    def apply(self, target: Target) -> None:
        for done, entry in enumerate(self.to_reverse):
            target.progress("Reversing amended vouchers", done, len(self.to_reverse))
            target.ledger.reverse_entry(
                entry.org, entry.entry_no, entry_date=entry.entry_date, posted_by=target.actor
            )
        for done in range(0, len(self.requests), _BATCH):
            target.progress("Posting vouchers", done, len(self.requests))
            target.ledger.post_entries(self.requests[done : done + _BATCH])
        target.outcome.entries_added = len(self.requests)


def plan_journal(target: Target, book: SourceBook) -> JournalPlan:
    target.progress("Comparing with the book")
    org = target.company.org
    maker = LineMaker(target.company, book.vouchers or [])
    priced = [(v, lines) for v in _once_each(book.vouchers or []) if (lines := maker.lines(v))]
    target.outcome.notes += maker.notes()

    first_month = int(load_profile(target.db, org).settings.get("fiscal_year_start", 1))
    identities = Identities(target.db, org, first_month)
    matched, vanished = identities.match(
        [voucher for voucher, _ in priced],
        lambda day: any(first <= day <= last for first, last in book.spans),
    )
    entries = read_entries(target.db, org, [s.entry_no for s in (*matched.values(), *vanished)])

    planner = _Planner(target, identities)
    for index, (voucher, lines) in enumerate(priced):
        planner.add(voucher, lines, entries[matched[index].entry_no] if index in matched else None)
    planner.remove([entries[stored.entry_no] for stored in vanished])
    _check_unlocked(target, planner.plan)
    return planner.plan


class _Planner:
    def __init__(self, target: Target, identities: Identities) -> None:
        self.plan = JournalPlan()
        self._target, self._identities = target, identities
        self._chart = Chart(target.db, target.company.org)
        self._new: list[Draft] = []

    def add(self, voucher: Voucher, lines: list[Line], before: PostedEntry | None) -> None:
        source_id = before.head.source_id if before else self._identities.new_id(voucher)
        revision = self._identities.next_revision(source_id, after_reversal=bool(before))
        request = _request(self._target.company.org, voucher, lines)
        request = replace(request, source_id=source_id, entry_set=revision)
        try:
            draft = self._draft(request)
            if before and differences.content(before) == differences.content(draft):
                self._target.outcome.entries_unchanged += 1
                return
            self._chart.check(draft)
        except LedgerError as error:
            cause = str(error).removeprefix(f"Entry {voucher.number}").lstrip(",: ")
            self.plan.unpostable.append((voucher, cause))
            if before:
                self._reverse(before, Change("journal", voucher.number, "changed", cause))
            return
        self.plan.requests.append(request)
        if before:
            detail = differences.describe(before, draft)
            self._reverse(before, Change("journal", voucher.number, "changed", detail))
        elif self._identities.stored:
            self._new.append(draft)

    def remove(self, entries: list[PostedEntry]) -> None:
        new_numbers = defaultdict(list)
        for draft in self._new if entries else ():
            new_numbers[differences.content(draft)].append(draft.head.reference)
        for entry in entries:
            if numbers := new_numbers[differences.content(entry)]:
                change = Change("journal", entry.reference, "renumbered", f"now {numbers.pop(0)}")
            else:
                change = Change("journal", entry.reference, "vanished", differences.summary(entry))
            self._reverse(entry, change)

    def _draft(self, request: EntryRequest) -> Draft:
        # A lone line is unbalanced first of all, and that is what its keeper needs to hear.
        debits = sum(line.debit for line in request.lines)
        credits = sum(line.credit for line in request.lines)
        if debits != credits:
            raise UnbalancedEntryError(
                f"it does not balance: debits {debits:,}, credits {credits:,}."
            )
        return draft_entry(request, self._target.company)

    def _reverse(self, entry: PostedEntry, change: Change) -> None:
        self.plan.to_reverse.append(entry)
        self.plan.changes.append(change)


def _request(org: str, voucher: Voucher, lines: list[Line]) -> EntryRequest:
    return EntryRequest(
        org=org,
        entry_date=voucher.date,
        source_type=IMPORTED,
        source_id=voucher.number,
        posted_by=voucher.posted_by or IMPORTED,
        lines=lines,
        reference=voucher.number,
        memo=lines[0].memo,
        journal=voucher.journal,
        voucher_type=voucher.voucher_type,
        document_date=voucher.document_date,
        entered_at=voucher.entered_at,
        origin=origin_of(voucher.place),
    )


def _once_each(vouchers: list[Voucher]) -> list[Voucher]:
    """Two files of one import may overlap, as a quarter's journal does a month's."""
    firsts: dict[Hashable, Voucher] = {}
    kept = []
    for voucher in vouchers:
        first = firsts.setdefault((voucher.journal, voucher.number, voucher.date), voucher)
        if (first.place.file, first.place.sheet) == (voucher.place.file, voucher.place.sheet):
            kept.append(voucher)
        elif _amounts(first) != _amounts(voucher):
            raise RefusedError(
                f"{voucher.place.name}, row {voucher.place.row}: voucher {voucher.number} of "
                f"{voucher.date} is also in {first.place.name}, row {first.place.row}, with other "
                "lines. Import only the newer file, or tell two journals apart by a journal column."
            )
    return kept


def _amounts(voucher: Voucher) -> list[tuple[object, ...]]:
    return sorted((line.account, line.debit, line.credit) for line in voucher.lines)


def _check_unlocked(target: Target, plan: JournalPlan) -> None:
    periods = Periods(target.db, target.company.org)
    touched = [(r.reference or "", r.entry_date) for r in plan.requests]
    touched += [(entry.reference, entry.entry_date) for entry in plan.to_reverse]
    locked = {f"{ref} ({day})" for ref, day in touched if not periods.is_open(f"{day:%Y-%m}")}
    if locked:
        raise RefusedError(
            f"This export adds, changes or drops vouchers in a locked month: {some(locked)}. "
            "Nothing was imported. Undo that in the source, or reopen the month."
        )
