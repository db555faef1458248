"""Compares an exported journal with the book, and posts what is new outside locked months."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import NamedTuple

from agents.intake.formats.dates import month_span
from agents.intake.journal.vouchers import balance
from agents.intake.source import SourceBook, Voucher
from agents.intake.source.collecting import batches
from agents.intake.source.journal import VoucherBlock, sharing_a_key
from agents.text.messages import msg
from ledger_writer import EntryRequest, LedgerError
from orchestration.importing import differences
from orchestration.importing.comparison import Comparer, Comparison
from orchestration.importing.coverage import is_within
from orchestration.importing.identity import Identities
from orchestration.importing.journal_drift import JournalDrift
from orchestration.importing.matched import Match
from orchestration.importing.merged import as_stored
from orchestration.importing.outcome import Change
from orchestration.importing.overlaps import once_each
from orchestration.importing.skipping import TABLE, Tally, skippable
from orchestration.importing.target import BATCH, Target
from orchestration.importing.vouchers import LineMaker, cause_of, imbalance, request_for


class _Planned(NamedTuple):
    voucher: Voucher
    source_id: str
    revision: int
    tally: Tally | None
    position: int  # in the tally's block


@dataclass
class JournalPlan:
    """Requests are made only as they are posted, and that is when `unpostable` is completed."""

    maker: LineMaker
    notes_at: int  # where its notes stand among the import's
    to_post: Iterable[_Planned] = ()
    count: int = 0  # of those, at most
    to_reverse: list[int] = field(default_factory=list)
    unpostable: list[tuple[Voucher, str]] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    blocks: dict[int, Tally | Match] = field(default_factory=dict)  # by position

    def apply(self, target: Target) -> None:
        org = target.company.org
        for nth, numbers in enumerate(batches(self.to_reverse, BATCH)):
            target.progress(msg("Reversing amended vouchers"), nth * BATCH, len(self.to_reverse))
            target.ledger.reverse_entries(org, numbers, posted_by=target.actor)
        refused = self._post(target)
        self.unpostable += refused
        adjustments = (self.blocks[at].adjustments for at in sorted(self.blocks))
        target.outcome.notes[self.notes_at : self.notes_at] = self.maker.notes(adjustments)
        for one in self.blocks.values():
            if isinstance(one, Tally):
                one.remember(target, self.maker)

    def _post(self, target: Target) -> list[tuple[Voucher, str]]:
        org, refused, sent = target.company.org, [], deque[list[_Planned]]()

        def requests() -> Iterator[list[EntryRequest]]:
            for batch in batches(self.to_post, BATCH):
                sent.append(batch)
                yield [self._request(org, planned) for planned in batch]

        for nth, answers in enumerate(target.ledger.post_sound_batches(org, requests())):
            target.progress(msg("Posting vouchers"), nth * BATCH + len(answers), self.count)
            for planned, answer in zip(sent.popleft(), answers, strict=True):
                if isinstance(answer, LedgerError):
                    refused.append((planned.voucher, cause_of(answer, self._request(org, planned))))
                    continue
                target.outcome.entries_added += 1
                if planned.tally:
                    planned.tally.entries[planned.position] = answer.entry_no
        return refused

    def _request(self, org: str, planned: _Planned) -> EntryRequest:
        lines = self.maker.lines(planned.voucher)
        return request_for(org, planned.voucher, lines, planned.source_id, planned.revision)


def plan_journal(target: Target, book: SourceBook) -> JournalPlan:
    target.progress(msg("Comparing with the book"))
    blocks = book.vouchers.blocks if book.vouchers else []
    maker = LineMaker(target.company, any(one.outline.has_foreign_amounts for one in blocks))
    plan = JournalPlan(maker, len(target.outcome.notes))
    if not (blocks or book.spans):
        return plan
    overlapping = sharing_a_key([block.outline.keys for block in blocks])
    skipped, found, identities = skippable(target, maker, blocks, overlapping)
    plan.blocks |= {at: found.get(at, match) for at, match in skipped.items()}
    target.outcome.entries_unchanged = sum(match.size for match in skipped.values())
    rest = {at: block for at, block in enumerate(blocks) if at not in skipped}
    found = {at: found[at] for at in rest if at in found}
    if overlapping or not _only_adds(target, rest, found, identities, book.spans):
        _compare(target, plan, rest, identities, partial(is_within, spans=book.spans))
        return plan
    held = sum(number > 0 for tally in found.values() for number in tally.entries)
    target.outcome.entries_unchanged += held
    identities.expect(voucher for block in rest.values() for voucher in block.load())
    plan.to_post = _additions(plan, rest, found, identities)
    plan.count = sum(block.count for block in rest.values()) - held
    return plan


def _only_adds(
    target: Target,
    blocks: Mapping[int, VoucherBlock],
    found: Mapping[int, Tally],
    identities: Identities,
    spans: list[tuple[date, date]],
) -> bool:
    """Whether all that was not found in the book is new, and of open months."""
    held = {number for tally in found.values() for number in tally.entries}
    # A voucher is paired within its month, even if the export does not speak for that month.
    months = {month_span(one.outline.first, one.outline.last) for one in blocks.values()}
    covers = partial(is_within, spans=[*spans, *months])
    if target.drift.earlier(TABLE) or not identities.are_out_of_reach(held, covers):
        return False
    days = {block.outline.first for at, block in blocks.items() if at not in found}
    for tally in found.values():
        listed = zip(tally.block.load(), tally.entries, strict=True)
        days.update(voucher.date for voucher, number in listed if not number)
    return not target.drift.is_locked(*days)


def _additions(
    plan: JournalPlan,
    blocks: Mapping[int, VoucherBlock],
    found: Mapping[int, Tally],
    identities: Identities,
) -> Iterator[_Planned]:
    """With nothing to compare them with, blocks are loaded only as they are posted."""
    for at, block in blocks.items():
        vouchers, places = _load(plan, {at: block})
        for voucher in vouchers:
            if plan.maker.hides_gap(voucher):
                plan.unpostable.append((voucher, imbalance(voucher.lines)))
            elif place := places.get(id(voucher)):
                tally, position = place
                if at in found and (number := found[at].entries[position]):
                    tally.entries[position] = number
                    continue
                source_id = identities.new_id(voucher)
                yield _Planned(voucher, source_id, identities.next_revision(source_id), *place)


def _load(
    plan: JournalPlan, blocks: Mapping[int, VoucherBlock]
) -> tuple[list[Voucher], dict[int, tuple[Tally, int]]]:
    """Their vouchers, and by its `id` where each of those that has lines stands."""
    loaded = {at: block.load() for at, block in blocks.items()}
    vouchers = once_each([voucher for own in loaded.values() for voucher in own])
    kept, places = set(map(id, vouchers)), dict[int, tuple[Tally, int]]()
    for at, own in loaded.items():
        have_lines = list(map(plan.maker.has_lines, own))
        once = (one for one in own if id(one) in kept)
        plan.blocks[at] = tally = Tally.of(blocks[at], own, plan.maker, once, have_lines)
        places |= {
            id(one): (tally, i) for i, one in enumerate(own) if have_lines[i] and id(one) in kept
        }
    return vouchers, places


def _compare(
    target: Target,
    plan: JournalPlan,
    blocks: Mapping[int, VoucherBlock],
    identities: Identities,
    covers: Callable[[date], bool],
) -> None:
    maker = plan.maker
    exported, places = _load(plan, blocks)
    unsound = list(filter(maker.hides_gap, exported))
    vouchers, parts = as_stored(target, maker, exported, identities.stored.values())
    unsound += [part for part in parts if balance(part.lines) and part not in unsound]
    vouchers = list(filter(maker.has_lines, vouchers))
    comparer = Comparer(target, maker, vouchers)
    drift = JournalDrift(target, identities.stored, covers)
    by_number, vanished = identities.match(vouchers, covers, drift.moved())
    found = comparer.compare(by_number, vanished, drift.adrift(by_number.values()))
    found.vanished = [entry for entry in found.vanished if covers(entry.date)]
    target.outcome.entries_unchanged += len(found.unchanged)
    withheld = set(map(id, unsound))
    found.new = [index for index in found.new if id(vouchers[index]) not in withheld]
    plan.unpostable = drift.hold_back(found, vouchers, comparer, maker)
    plan.unpostable += [(voucher, imbalance(voucher.lines)) for voucher in unsound]
    for key in withheld:
        places.pop(key, None)
    for entry_no, index in found.unchanged.items():
        if place := places.get(id(vouchers[index])):
            place[0].entries[place[1]] = entry_no

    kept_ids = _plan_reversals(plan, found, comparer, identities, vouchers)
    indexes = [i for i in sorted([*found.revised, *found.new]) if id(vouchers[i]) not in withheld]
    identities.expect(vouchers[index] for index in indexes if index not in kept_ids)
    plan.to_post, plan.count = (to_post := list[_Planned]()), len(indexes)
    for index in indexes:
        source_id = kept_ids.get(index) or identities.new_id(vouchers[index])
        revision, where = identities.next_revision(source_id), places.get(id(vouchers[index]))
        to_post.append(_Planned(vouchers[index], source_id, revision, *where or (None, 0)))


def _plan_reversals(
    plan: JournalPlan,
    found: Comparison,
    comparer: Comparer,
    identities: Identities,
    vouchers: list[Voucher],
) -> dict[int, str]:
    """Returns the ids that revised vouchers keep, by their position."""
    kept_ids = {}
    for index, entry, before, after in comparer.paired(found.revised):
        voucher = vouchers[index]
        if before.has_content_of(after):
            now = msg("now {number}", number=voucher.number)
            change = Change("journal", entry.number, "renumbered", now)
        else:
            change = Change("journal", entry.number, "changed", differences.describe(before, after))
        if (voucher.journal, voucher.number) == (entry.journal, entry.number):
            kept_ids[index] = entry.source_id
        identities.reverse(entry, keep_id=index in kept_ids)
        plan.to_reverse.append(entry.entry_no)
        plan.changes.append(change)
    for entry, before in comparer.booked(found.vanished):
        identities.reverse(entry, keep_id=False)
        plan.to_reverse.append(entry.entry_no)
        plan.changes.append(
            Change("journal", entry.number, "vanished", differences.summary(before))
        )
    return kept_ids
