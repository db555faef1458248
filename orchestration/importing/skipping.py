"""Which blocks of a journal need no comparison, because it could only pair them as they were.

Vouchers are first paired by journal, number and date. So a block is out of every later step if no
other voucher or entry shares those with one of its own, and no earlier drift names its entries.
"""

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from agents.intake.source import Voucher
from agents.intake.source.blocks import digest_of
from agents.intake.source.collecting import grouped
from agents.intake.source.journal import VoucherBlock, short_key
from orchestration.database.companies import load_profile
from orchestration.importing.identity import Identities
from orchestration.importing.matched import Match, numbers_of
from orchestration.importing.target import Target
from orchestration.importing.vouchers import LineMaker

TABLE = "journal"
_NO_LINES = -1


def skippable(
    target: Target, maker: LineMaker, blocks: Sequence[VoucherBlock], overlapping: set[int]
) -> tuple[dict[int, Match], Identities]:
    """Those blocks by position, and the entries of the book that are none of theirs."""
    org = target.company.org
    first_month = load_profile(target.db, org).first_month
    drifted = {held.book_no for held in target.drift.earlier(TABLE) if held.book_no}
    skipped = {
        at: match
        for at, match in target.matched.among(TABLE, [_digest(b, maker) for b in blocks]).items()
        if at not in overlapping and not any(map(match.has, drifted))
    }
    while True:
        identities = Identities(target.db, org, first_month, numbers_of(skipped.values()))
        others = identities.stored.values() if skipped else ()
        keys = {short_key(entry.journal, entry.number, entry.date) for entry in others}
        apart = {at: one for at, one in skipped.items() if keys.isdisjoint(blocks[at].outline.keys)}
        if len(apart) == len(skipped):
            return skipped, identities
        skipped = apart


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
        are_due: Sequence[bool],
        adjustments: Mapping[str, int],
    ) -> "Tally":
        """`are_due` says which vouchers must have an entry before the block can be skipped."""
        keys = [(v.journal, v.number, v.date) for v in vouchers]
        groups = grouped(range(len(keys)), keys.__getitem__) if len(set(keys)) < len(keys) else {}
        entries = array("q", (0 if one else _NO_LINES for one in are_due))
        return cls(block, adjustments, entries, [own for own in groups.values() if len(own) > 1])

    def remember(self, target: Target, maker: LineMaker) -> None:
        """If the book has all of it, and a comparison would pair its twins in the same way."""
        entries = self.entries
        in_order = (0 < entries[a] < entries[b] for own in self.twins for a, b in pairwise(own))
        if 0 not in entries and all(in_order):
            numbers = (number for number in entries if number != _NO_LINES)
            digest = _digest(self.block, maker)
            target.matched.add(TABLE, digest, self.block, numbers, self.adjustments)


def _digest(block: VoucherBlock, maker: LineMaker) -> str:
    return digest_of(block.digest, maker.has_foreign_amounts)
