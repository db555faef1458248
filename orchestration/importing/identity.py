"""Which voucher of a new export is which entry of the book, going by its number."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from datetime import date
from itertools import chain
from typing import Any, NamedTuple

from psycopg import Connection
from psycopg.types.multirange import Int8Multirange

from agents.intake.source import Voucher
from orchestration.importing.pairing import pair_off

_IMPORTED = """
    select entry_no, source_id, reference, entry_set, reverses,
        journal, entry_date, voucher_type, source_sha256
    from ledger.journal_entries where org = %s and source_type = 'import'
        and not entry_no <@ %s::int8multirange
    order by entry_no
"""
_SKIPPED = "select {} from ledger.journal_entries where org = %s and entry_no <@ %s::int8multirange"


class Stored(NamedTuple):
    """The current revision of an imported voucher. The first four fields are as in Voucher."""

    journal: str | None
    number: str
    date: date
    voucher_type: str | None
    entry_no: int
    source_id: str
    source_sha256: str | None


class _Numbered(NamedTuple):
    journal: str | None
    number: str
    date: date


class Identities:
    """A voucher's id is its fiscal year, journal and number, and `#2` for a repeat of those.

    Type and branch tell such repeats apart. The book keeps no branch, so there content does.
    `skipped` are entries whose vouchers are known to be as they were. Neither is handed over.
    """

    def __init__(
        self, db: Connection[Any], org: str, first_month: int, skipped: Int8Multirange
    ) -> None:
        self._db, self._org, self._skipped = db, org, skipped
        self._first_month = first_month
        self._revisions: dict[str, int] = {}
        self.stored: dict[int, Stored] = {}
        shared: dict[Hashable, Any] = {}
        with db.cursor("imported_entries") as rows:
            rows.itersize = 10_000
            rows.execute(_IMPORTED, [org, skipped])
            for entry_no, source_id, number, entry_set, reverses, *facts in rows:
                self._revisions[source_id] = entry_set
                if reverses is None:
                    journal, day, kind, sha256 = (shared.setdefault(v, v) for v in facts)
                    self.stored[entry_no] = Stored(
                        journal, number, day, kind, entry_no, source_id, sha256
                    )
                else:
                    self.stored.pop(reverses, None)
        self._taken = {entry.source_id for entry in self.stored.values()}
        self._repeats: Counter[str] = Counter()

    def match(
        self,
        vouchers: Sequence[Voucher],
        covers: Callable[[date], bool],
        moved: Mapping[int, Stored],
    ) -> tuple[dict[int, Stored], list[Stored]]:
        """The entry of each voucher that has one, by position, and the entries that vanished.

        `moved` has, by entry number, where the source was last seen to keep an entry that a lock
        held in another month.
        """
        matched: dict[int, Stored] = {}
        left = dict(self.stored)

        def pair(key: Callable[[Voucher | Stored], Hashable], among: Iterable[Stored]) -> None:
            free = (index for index in range(len(vouchers)) if index not in matched)
            stored = ((key(entry), entry.entry_no) for entry in among)
            for index, entry_no in pair_off(free, lambda i: key(vouchers[i]), stored).items():
                matched[index] = left.pop(entry_no)

        def in_month(voucher: Voucher | Stored) -> Hashable:
            return voucher.journal, voucher.number, voucher.date.replace(day=1)

        pair(lambda v: (v.journal, v.voucher_type, v.number, v.date), left.values())
        pair(lambda v: (in_month(v), v.voucher_type), left.values())
        pair(lambda v: (v.journal, v.number, v.date), left.values())
        pair(in_month, left.values())
        pair(in_month, (entry for entry in moved.values() if entry.entry_no in left))
        # Where numbers restart each month, one number in two months is two vouchers.
        free = {self._key(one) for index, one in enumerate(vouchers) if index not in matched}
        may_pair = free and not free.isdisjoint(map(self._key, left.values()))
        if may_pair and not (self._restarts(vouchers) or self._restarts(self.stored.values())):
            pair(self._key, (entry for entry in left.values() if covers(entry.date)))
            # One month's export cannot show a restart. So a voucher is taken to have moved in from
            # a month that it lacks only if that month's file is the one being exported again.
            files = self._files_of(matched.values())
            pair(self._key, (entry for entry in left.values() if entry.source_sha256 in files))
        return matched, [entry for entry in left.values() if covers(entry.date)]

    def are_out_of_reach(self, matched: Collection[int], covers: Callable[[date], bool]) -> bool:
        """Whether `match` could pair none of the other entries, and none has vanished."""
        others = [entry for number, entry in self.stored.items() if number not in matched]
        if not others or any(map(covers, {entry.date for entry in others})):
            return not others
        files = self._files_of(one for number, one in self.stored.items() if number in matched)
        return files.isdisjoint(entry.source_sha256 for entry in others)

    def reverse(self, entry: Stored, *, keep_id: bool) -> None:
        """Its reversal takes the next revision. An id that is not kept is free for another."""
        self._revisions[entry.source_id] += 1
        if not keep_id:
            self._taken.discard(entry.source_id)

    def expect(self, vouchers: Iterable[Voucher]) -> None:
        """Call it before `new_id` is asked for these, so that none gets a skipped entry's id."""
        if self._skipped and (stems := {self._id(one).partition("#")[0] for one in vouchers}):
            query = _SKIPPED.format("source_id") + " and split_part(source_id, '#', 1) = any(%s)"
            rows = self._db.execute(query, [self._org, self._skipped, list(stems)], prepare=False)
            self._taken.update(source_id for (source_id,) in rows)

    def new_id(self, voucher: Voucher) -> str:
        source_id = key = self._id(voucher)
        while source_id in self._taken:
            self._repeats[key] += 1
            source_id = f"{key}#{self._repeats[key] + 1}"
        self._taken.add(source_id)
        return source_id

    def next_revision(self, source_id: str) -> int:
        return self._revisions.get(source_id, 0) + 1

    def _restarts(self, vouchers: Iterable[Voucher | Stored]) -> bool:
        """Among these and the skipped, which the export and the book both have."""
        months: dict[Hashable, int] = {}
        skipped = map(_Numbered._make, self._of_skipped("journal, reference, entry_date"))
        return any(
            months.setdefault(self._key(one), one.date.month) != one.date.month
            for one in chain[Voucher | Stored | _Numbered](vouchers, skipped)
        )

    def _files_of(self, matched: Iterable[Stored]) -> set[str | None]:
        skipped = (sha256 for (sha256,) in self._of_skipped("distinct source_sha256"))
        return {*skipped, *(entry.source_sha256 for entry in matched)}

    def _of_skipped(self, columns: str) -> Iterable[tuple[Any, ...]]:
        if not self._skipped:
            return ()
        return self._db.execute(_SKIPPED.format(columns), [self._org, self._skipped])

    def _id(self, voucher: Voucher) -> str:
        year, journal, number = self._key(voucher)
        return f"{year}/{journal or ''}/{number}"

    def _key(self, voucher: Voucher | Stored | _Numbered) -> tuple[int, str | None, str]:
        year = voucher.date.year - (voucher.date.month < self._first_month)
        return year, voucher.journal, voucher.number
