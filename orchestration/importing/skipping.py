"""Which blocks of a journal need no comparison, because it could only pair them as they were.

Vouchers are first paired by journal, number and date. So a block is out of every later step if no
other voucher or entry shares those with one of its own, and no earlier drift names its entries.
"""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from agents.intake.source import Voucher
from agents.intake.source import blocks as source_blocks
from agents.intake.source.blocks import digest_of
from agents.intake.source.collecting import grouped
from agents.intake.source.journal import VoucherBlock, short_key
from agents.text.messages import msg
from orchestration.database.companies import load_profile
from orchestration.importing.comparison import Comparer
from orchestration.importing.identity import Identities, Stored
from orchestration.importing.matched import Match, numbers_of
from orchestration.importing.target import Target
from orchestration.importing.vouchers import LineMaker

TABLE = "journal"
_NO_LINES = -1
_ON_DAYS = """
    from ledger.journal_entries as e
    where org = %s and entry_date between %s and %s and source_type = 'import' and reverses is null
"""
_ANY_ON_DAYS = f"select 1 {_ON_DAYS} limit 1"
_NUMBERED = f"""
    select journal, reference, entry_date, voucher_type, entry_no, source_id, source_sha256
    {_ON_DAYS} and reference = any(%s) and not exists (
        select from ledger.journal_entries
        where org = e.org and reverses = e.entry_no and source_type = 'import'
    )
"""


def skippable(
    target: Target, maker: LineMaker, blocks: Sequence[VoucherBlock], overlapping: set[int]
) -> "tuple[dict[int, Match], dict[int, Tally], Identities]":
    """Those blocks, what was found of unknown ones, and the entries of no skipped block."""
    org = target.company.org
    first_month = load_profile(target.db, org).first_month
    drifted = {held.book_no for held in target.drift.earlier(TABLE) if held.book_no}
    known = target.matched.among(TABLE, [_digest(block, maker) for block in blocks])
    found = _look_up(target, maker, {at: one for at, one in enumerate(blocks) if at not in known})
    known |= {at: match for at, one in found.items() if (match := one.match)}
    skipped = {
        at: match
        for at, match in known.items()
        if at not in overlapping and not any(map(match.has, drifted))
    }
    while True:
        identities = Identities(target.db, org, first_month, numbers_of(skipped.values()))
        others = identities.stored.values() if skipped else ()
        keys = {short_key(entry.journal, entry.number, entry.date) for entry in others}
        apart = {at: one for at, one in skipped.items() if keys.isdisjoint(blocks[at].outline.keys)}
        if len(apart) == len(skipped):
            return skipped, found, identities
        skipped = apart


def _look_up(
    target: Target, maker: LineMaker, unknown: Mapping[int, VoucherBlock]
) -> "dict[int, Tally]":
    """After an upgrade no block is known, and comparing them together would hold the whole file."""
    if sum(block.count for block in unknown.values()) < 5 * source_blocks.SIZE:
        return {}
    found = {}
    for done, (at, block) in enumerate(unknown.items()):
        target.progress(msg("Comparing with the book"), done, len(unknown))
        days = block.outline.first, block.outline.last
        if not target.db.execute(_ANY_ON_DAYS, [target.company.org, *days]).fetchone():
            continue
        vouchers = block.load()
        found[at] = tally = Tally.of(
            block, vouchers, maker, vouchers, map(maker.has_lines, vouchers)
        )
        numbers = [one.number for one in vouchers]
        rows = target.db.execute(_NUMBERED, [target.company.org, *days, numbers], prepare=False)
        stored = {row[:3]: Stored(*row) for row in rows}
        twins = set(chain(*tally.twins))
        pairs = {
            index: entry
            for index, one in enumerate(vouchers)
            if (entry := stored.get((one.journal, one.number, one.date)))
            and index not in twins
            and maker.has_lines(one)
            and not maker.hides_gap(one)
        }
        for index, entry, before, after in Comparer(target, maker, vouchers).paired(pairs):
            if before.has_content_of(after):
                tally.entries[index] = entry.entry_no
    return found


@dataclass
class Tally:
    """The entry of each voucher of a block that was loaded, as far as it is known to have one."""

    block: VoucherBlock
    adjustments: Mapping[str, int]
    entries: "array[int]"
    twins: list[list[int]]  # the positions of vouchers with one journal, number and date

    @classmethod
    def of(
        cls,
        block: VoucherBlock,
        vouchers: Sequence[Voucher],
        maker: LineMaker,
        kept: Iterable[Voucher],
        have_lines: Iterable[bool],
    ) -> "Tally":
        """`kept` are the vouchers that no other file repeats."""
        # One that rounds to nothing may still be refused, and a skipped block would not say so.
        are_due = (has or maker.hides_gap(v) for has, v in zip(have_lines, vouchers, strict=True))
        adjustments = maker.adjustments(kept)
        keys = [(v.journal, v.number, v.date) for v in vouchers]
        groups = grouped(range(len(keys)), keys.__getitem__) if len(set(keys)) < len(keys) else {}
        entries = array("q", (0 if one else _NO_LINES for one in are_due))
        return cls(block, adjustments, entries, [own for own in groups.values() if len(own) > 1])

    @property
    def match(self) -> Match | None:
        """If the book has all of it, and a comparison would pair its twins in the same way."""
        entries = self.entries
        in_order = (0 < entries[a] < entries[b] for own in self.twins for a, b in pairwise(own))
        if 0 in entries or not all(in_order):
            return None
        return Match.of((number for number in entries if number != _NO_LINES), self.adjustments)

    def remember(self, target: Target, maker: LineMaker) -> None:
        if match := self.match:
            target.matched.add(TABLE, _digest(self.block, maker), self.block, match)


def _digest(block: VoucherBlock, maker: LineMaker) -> str:
    return digest_of(block.digest, maker.has_foreign_amounts)
