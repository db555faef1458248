"""Takes what touches a locked month out of a sub-ledger's comparison, and reports it as drift."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple, cast

from agents.intake.source import SourceRow
from agents.text.messages import joined, named
from ledger_writer.entries import ZERO
from ledger_writer.records import RecordKind, Type, Value
from ledger_writer.records.store import key_of
from orchestration.importing.coverage import Covers, DayOf, JournalReach, Row
from orchestration.importing.differences import shown
from orchestration.importing.drift import BookSide, DriftLog, Held, SourceSide

_FROM_JSON: dict[Type, Callable[[Any], Value]] = {
    Type.DATE: date.fromisoformat,
    **dict.fromkeys((Type.MONEY, Type.NUMBER, Type.PERCENT), Decimal),
}


class Dating(NamedTuple):
    """The day of a row. One that takes it from its parents has three, for they may change too."""

    booked: DayOf
    exported: DayOf
    planned: DayOf


@dataclass
class RowChanges:
    """Exported rows go by their position, and stored ones by their record number."""

    new: Sequence[int] = ()  # with those that revise another
    revised: dict[int, int] = field(default_factory=dict)
    vanished: list[int] = field(default_factory=list)
    unpaired: set[int] = field(default_factory=set)  # vanished, or in months that are not covered
    equal: dict[int, int] = field(default_factory=dict)
    held: int = 0


class TableDrift:
    def __init__(
        self,
        log: DriftLog,
        kind: RecordKind,
        rows: Sequence[SourceRow],
        stored: Mapping[int, Row],
        dating: Dating,
        journal: JournalReach | None,
    ) -> None:
        self._log, self._kind, self._rows, self._stored = log, kind, rows, stored
        self._dating, self._journal = dating, journal
        self._money = [f.name for f in kind.fields if f.type is Type.MONEY and f.name != "balance"]
        self._earlier = {held: self._exported_then(held) for held in log.earlier(kind.name)}

    def rows_held_before(self) -> list[Row]:
        return [row for row in self._earlier.values() if row]

    def moved(self) -> Iterator[tuple[int, Row]]:
        """Stored rows that a lock kept as they were, each as the source last had it."""
        return ((held.book_no, row) for held, row in self._earlier.items() if held.book_no and row)

    def deleted(self) -> Iterator[tuple[int, Row]]:
        """Stored rows that the source dropped, which it may have moved to another month."""
        for held, row in self._earlier.items():
            if not row and held.book_no and held.book_no in self._stored:
                yield held.book_no, self._stored[held.book_no]

    def key_and_money(self, row: Row) -> Hashable:
        return key_of(self._kind, row), *(row[name] for name in self._money)

    def hold_back(self, found: RowChanges, covers: Covers) -> None:
        elsewhere = self._settle(found, covers)
        if not self._log.last_locked:
            return
        new = [i for i in found.new if not self._holds(found.revised.get(i), i, covers)]
        found.held = len(found.new) - len(new)
        found.new = new
        found.revised = {i: found.revised[i] for i in new if i in found.revised}
        found.vanished = [
            number
            for number in found.vanished
            if number not in elsewhere and not self._holds(number, None, covers)
        ]

    def _settle(self, found: RowChanges, covers: Covers) -> set[int]:
        """Earlier drift gives way to what this export shows, where it shows both sides.

        Returns the stored rows that are known to have moved to a month that it lacks.
        """
        elsewhere = set()
        listed = {self.in_month(row.values) for row in self._rows} if self._earlier else set()
        for held, row in self._earlier.items():
            number = held.book_no or 0
            if number in self._stored and number not in found.unpaired:
                self._log.settle(held)
            elif not row or covers(row) or self.in_month(row) in listed or self._relists(held):
                if number not in self._stored or covers(self._stored[number]):
                    self._log.settle(held)
            elif self._log.is_locked(held.book_date, held.source_date):
                elsewhere.add(number)
        return elsewhere

    def _relists(self, held: Held) -> bool:
        """An item still open is in no export's months. The export that listed it speaks for it."""
        journal, listed_in = self._journal, held.key["listed_in"]
        return bool(
            journal and listed_in and journal.first <= date.fromisoformat(listed_in) <= journal.last
        )

    def _holds(self, number: int | None, index: int | None, covers: Covers) -> bool:
        """Reports the change if it touches a locked month."""
        dating = self._dating
        before = None if number is None else self._stored[number]
        after = None if index is None else self._rows[index].values
        old = self._locked_first(before, dating.booked) if before else None
        new = self._locked_first(after, dating.exported, dating.planned) if after else None
        if not self._log.is_locked(old, new):
            return False
        book = source = None
        if number is not None and before:
            book = BookSide(number, old, self._shown(before, after))
        if index is not None and after:
            listed_in = None if covers(after) else self._journal and self._journal.first
            key = {"values": after, "listed_in": listed_in}
            source = SourceSide(key, new, self._shown(after, before), self._rows[index].place)
        sides = [row for row in (before, after) if row]
        self._log.add(
            self._kind.name,
            self._kind.name_of(sides[0]),
            "changed" if book and source else "deleted" if book else "added",
            self._at_stake(*sides),
            book,
            source,
        )
        return True

    def _locked_first(self, row: Row, *datings: DayOf) -> date | None:
        days = [day_of(row) for day_of in datings]
        return next(filter(self._log.is_locked, days), days[0])

    def _at_stake(self, row: Row, other: Row | None = None) -> Decimal:
        """The largest change of an amount or, if none changed, the largest amount."""
        own = [cast(Decimal, row[name] or ZERO) for name in self._money]
        others = [cast(Decimal, (other or {}).get(name) or ZERO) for name in self._money]
        change = max((abs(a - b) for a, b in zip(own, others, strict=True)), default=ZERO)
        return change or max(map(abs, own), default=ZERO)

    def _shown(self, row: Row, other: Row | None) -> str:
        """The values that differ from the other side's, or all that it has."""
        names = (name for name in self._kind.field_names if row[name] != (other or {}).get(name))
        return joined(", ", (joined(" ", [named(name), shown(name, row[name])]) for name in names))

    def in_month(self, row: Row) -> Hashable:
        return key_of(self._kind, row), (day := self._dating.exported(row)) and day.replace(day=1)

    def _exported_then(self, held: Held) -> Row | None:
        if held.source_key is None:
            return None
        saved, row = held.key["values"], {}
        for one in self._kind.fields:
            value, read = saved.get(one.name), _FROM_JSON.get(one.type)
            row[one.name] = read(value) if read and value is not None else value
        return row
