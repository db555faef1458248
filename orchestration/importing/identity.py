"""Which voucher of a new export is which entry of the book."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from datetime import date
from typing import Any, NamedTuple

from psycopg import Connection

from agents.intake.source import Voucher


class Stored(NamedTuple):
    """The current revision of an imported voucher. The first three fields are as in Voucher."""

    journal: str | None
    number: str
    date: date
    entry_no: int
    source_id: str
    source_sha256: str | None


class Identities:
    """A voucher's key is its fiscal year, journal and number, and `#2` for a repeat of those."""

    def __init__(self, db: Connection[Any], org: str, first_month: int) -> None:
        self._first_month = first_month
        self._revisions: dict[str, int] = {}
        live = {}
        for *fields, entry_set, reverses in db.execute(
            "select journal, reference, entry_date, entry_no, source_id, source_sha256, entry_set, "
            "reverses from ledger.journal_entries where org = %s and source_type = 'import' "
            "order by entry_no",
            [org],
        ):
            entry = Stored(*fields)
            self._revisions[entry.source_id] = entry_set
            if reverses is None:
                live[entry.entry_no] = entry
            else:
                live.pop(reverses, None)
        self.stored = list(live.values())
        self._taken = {entry.source_id for entry in self.stored}
        self._repeats: Counter[str] = Counter()

    def match(
        self, vouchers: Sequence[Voucher], covers: Callable[[date], bool]
    ) -> tuple[dict[int, Stored], list[Stored]]:
        """The entry of each voucher that has one, by position, and the entries that vanished."""
        matched: dict[int, Stored] = {}
        left = dict.fromkeys(self.stored)

        def pair(key: Callable[[Voucher | Stored], Hashable], among: list[Stored]) -> None:
            queues: defaultdict[Hashable, deque[Stored]] = defaultdict(deque)
            for entry in among:
                queues[key(entry)].append(entry)
            for index, voucher in enumerate(vouchers if among else ()):
                if index not in matched and (queue := queues.get(key(voucher))):
                    matched[index] = queue.popleft()
                    del left[matched[index]]

        pair(lambda v: (v.journal, v.number, v.date), [*left])
        pair(lambda v: (v.journal, v.number, v.date.replace(day=1)), [*left])
        pair(self._key, [entry for entry in left if covers(entry.date)])
        # Numbers restart each month in many books. So a voucher is taken to have moved in from a
        # month that this export lacks only if that month's file is the one being exported again.
        files = {entry.source_sha256 for entry in matched.values()}
        if all(len({*map(self._key, side)}) == len(side) for side in (vouchers, self.stored)):
            pair(self._key, [entry for entry in left if entry.source_sha256 in files])
        return matched, [entry for entry in left if covers(entry.date)]

    def new_id(self, voucher: Voucher) -> str:
        year, journal, number = self._key(voucher)
        source_id = key = f"{year}/{journal or ''}/{number}"
        while source_id in self._taken:
            self._repeats[key] += 1
            source_id = f"{key}#{self._repeats[key] + 1}"
        self._taken.add(source_id)
        return source_id

    def next_revision(self, source_id: str, *, after_reversal: bool) -> int:
        return self._revisions.get(source_id, 0) + (2 if after_reversal else 1)

    def _key(self, voucher: Voucher | Stored) -> tuple[int, str | None, str]:
        year = voucher.date.year - (voucher.date.month < self._first_month)
        return year, voucher.journal, voucher.number
