"""Sorts an export's vouchers into unchanged, revised and new, reading the book in batches."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from agents.intake.source import Voucher
from agents.intake.source.collecting import batches
from agents.text.messages import msg
from ledger_writer.reading import read_entries
from orchestration.importing.differences import Likeness, Revision
from orchestration.importing.identity import Stored
from orchestration.importing.pairing import pair_off
from orchestration.importing.target import BATCH, Target
from orchestration.importing.vouchers import LineMaker


@dataclass
class Comparison:
    """Vouchers go by their position in the export."""

    unchanged: dict[int, int]  # by entry number
    revised: dict[int, Stored]
    new: list[int]
    vanished: list[Stored]


class Comparer:
    def __init__(self, target: Target, maker: LineMaker, vouchers: Sequence[Voucher]) -> None:
        self._target, self._maker, self._vouchers = target, maker, vouchers

    def exported(self, index: int) -> Revision:
        voucher = self._vouchers[index]
        return Revision.of_voucher(voucher, self._maker.lines(voucher))

    def booked(self, entries: Iterable[Stored]) -> Iterator[tuple[Stored, Revision]]:
        company = self._target.company
        for batch in batches(entries, BATCH):
            posted = read_entries(self._target.db, company.org, [one.entry_no for one in batch])
            for entry in batch:
                yield entry, Revision.of_entry(posted[entry.entry_no], company.base_currency)

    def paired(
        self, pairs: Mapping[int, Stored]
    ) -> Iterator[tuple[int, Stored, Revision, Revision]]:
        """Each voucher's position and entry, as the book has it and as the export does."""
        for index, (entry, booked) in zip(pairs, self.booked(pairs.values()), strict=True):
            yield index, entry, booked, self.exported(index)

    def compare(
        self, by_number: dict[int, Stored], vanished: list[Stored], adrift: list[Stored]
    ) -> Comparison:
        """`adrift` are entries of other months, which the source may have moved into these."""
        unchanged, differing = {}, {}
        for done, (index, entry, before, after) in enumerate(self.paired(by_number)):
            if done % BATCH == 0:
                self._target.progress(msg("Comparing with the book"), done, len(by_number))
            if before.has_content_of(after):
                unchanged[entry.entry_no] = index
            else:
                differing[index] = entry
        indexes = [i for i in range(len(self._vouchers)) if i in differing or i not in by_number]
        entries = [*differing.values(), *vanished, *adrift]
        revised = self._revised(indexes, entries, differing) if indexes and entries else {}
        taken = set(revised.values())
        # Two branches' vouchers of one number may have been paired crosswise.
        twins = {i: e for i, e in revised.items() if by_number.get(i) != e}
        for index, entry, before, after in self.paired(twins):
            if _key(self._vouchers[index]) == _key(entry) and before.has_content_of(after):
                unchanged[entry.entry_no] = index
        return Comparison(
            unchanged,
            {i: entry for i, entry in sorted(revised.items()) if entry.entry_no not in unchanged},
            [index for index in indexes if index not in revised],
            [entry for entry in (*differing.values(), *vanished) if entry not in taken],
        )

    def _revised(
        self, indexes: list[int], entries: list[Stored], by_number: dict[int, Stored]
    ) -> dict[int, Stored]:
        """Content goes before number: when all numbers shift by one, no voucher has changed."""
        left = {entry: Likeness.of(booked) for entry, booked in self.booked(entries)}
        free = {index: Likeness.of(self.exported(index)) for index in indexes}
        revised: dict[int, Stored] = {}

        def take(pairs: dict[int, Stored]) -> None:
            for index, entry in pairs.items():
                revised[index] = entry
                del free[index], left[entry]

        def pair(key: Callable[[Voucher | Stored, Likeness], Hashable]) -> None:
            stored = ((key(entry, likeness), entry) for entry, likeness in left.items())
            take(pair_off(free, lambda i: key(self._vouchers[i], free[i]), stored))

        def is_same_voucher(index: int, entry: Stored) -> bool:
            """A deleted voucher's number may go to an unrelated one of the next month."""
            if index not in free or entry not in left:
                return False
            one, other = free[index], left[entry]
            same_month = self._vouchers[index].date.replace(day=1) == entry.date.replace(day=1)
            return same_month or one.accounts == other.accounts or one.total == other.total

        pair(lambda voucher, likeness: (likeness.content, _key(voucher)))
        pair(lambda _, likeness: likeness.content)
        take({i: entry for i, entry in by_number.items() if is_same_voucher(i, entry)})
        # Where numbers carry their month, a voucher that moves is renumbered too.
        pair(lambda voucher, likeness: (likeness.postings, voucher.date.replace(day=1)))
        pair(lambda _, likeness: likeness.postings)
        pair(lambda voucher, _: (_key(voucher), voucher.voucher_type, voucher.date))
        return revised


def _key(voucher: Voucher | Stored) -> tuple[str | None, str]:
    return voucher.journal, voucher.number
