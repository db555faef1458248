"""Takes what touches a locked month out of a journal's comparison, and reports it as drift."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date

from agents.intake.source import Voucher
from ledger_writer import LedgerError
from ledger_writer.chart import Chart
from ledger_writer.drafting import draft_entry
from orchestration.importing import differences
from orchestration.importing.comparison import Comparer, Comparison
from orchestration.importing.differences import LineFacts, Revision
from orchestration.importing.drift import BookSide, SourceSide
from orchestration.importing.identity import Stored
from orchestration.importing.target import Target
from orchestration.importing.vouchers import LineMaker, cause_of, request_for

_TABLE = "journal"


class JournalDrift:
    """A move across a lock is held on both sides, so the voucher counts once, where it was."""

    def __init__(
        self, target: Target, stored: Mapping[int, Stored], covers: Callable[[date], bool]
    ) -> None:
        self._target, self._log = target, target.drift
        self._stored, self._covers = stored, covers
        self._earlier = self._log.earlier(_TABLE)
        self._held = [
            (entry, held) for held in self._earlier if (entry := stored.get(held.book_no or 0))
        ]

    def moved(self) -> dict[int, Stored]:
        """Entries that the source keeps in another month, as it has them there."""
        return {
            entry.entry_no: entry._replace(
                date=held.source_date, journal=held.key["journal"], number=held.key["number"]
            )
            for entry, held in self._held
            if held.source_date and held.source_date.replace(day=1) != entry.date.replace(day=1)
        }

    def adrift(self, matched: Iterable[Stored]) -> list[Stored]:
        """Entries outside this export that the source dropped, or moved into its months."""
        entries = {
            entry.entry_no: entry
            for entry, held in self._held
            if not self._covers(entry.date) and self._speaks_for(held.source_date)
        }
        for entry in matched:
            entries.pop(entry.entry_no, None)
        return list(entries.values())

    def hold_back(
        self, found: Comparison, vouchers: Sequence[Voucher], comparer: Comparer, maker: LineMaker
    ) -> list[tuple[Voucher, str]]:
        """Returns the new vouchers of locked months that no month could take, with the cause."""
        self._settle(found)
        if not self._log.last_locked:
            return []
        is_locked = self._log.is_locked
        revised = {i: e for i, e in found.revised.items() if is_locked(e.date, vouchers[i].date)}
        for i, entry, before, after in comparer.paired(revised):
            del found.revised[i]
            self._changed(entry, before, vouchers[i], after)

        # An entry known to have moved to a month that this export lacks has not vanished.
        elsewhere = {
            entry
            for entry, held in self._held
            if not self._speaks_for(held.source_date) and is_locked(entry.date, held.source_date)
        }
        vanished = [entry for entry in found.vanished if entry not in elsewhere]
        found.vanished = [entry for entry in vanished if not is_locked(entry.date)]
        deleted = [entry for entry in vanished if is_locked(entry.date)]
        for entry, before in comparer.booked(deleted):
            booked = BookSide(entry.entry_no, entry.date, differences.side(before))
            self._log.add(_TABLE, entry.number, "deleted", before.total, booked, None)

        added = [i for i in found.new if is_locked(vouchers[i].date)]
        found.new = [i for i in found.new if not is_locked(vouchers[i].date)]
        return self._added([vouchers[i] for i in added], maker)

    def _settle(self, found: Comparison) -> None:
        """Earlier drift gives way to what this export shows, where it shows both sides."""
        seen = {entry.entry_no for entry in found.revised.values()}
        for held in self._earlier:
            is_booked = held.book_no in self._stored
            if (held.book_no in seen or held.book_no in found.unchanged) or (
                self._speaks_for(held.source_date)
                and (not is_booked or self._speaks_for(held.book_date))
            ):
                self._log.settle(held)

    def _speaks_for(self, day: date | None) -> bool:
        return day is None or self._covers(day)

    def _changed(self, entry: Stored, before: Revision, voucher: Voucher, after: Revision) -> None:
        self._log.add(
            _TABLE,
            entry.number,
            "renumbered" if before.has_content_of(after) else "changed",
            differences.at_stake(before, after),
            BookSide(entry.entry_no, entry.date, differences.side(before, after)),
            _source_side(voucher, after, differences.side(after, before)),
        )

    def _added(self, vouchers: list[Voucher], maker: LineMaker) -> list[tuple[Voucher, str]]:
        """One that was unpostable when its month was locked is no news, and stays a finding."""
        company = self._target.company
        chart, unpostable = Chart(self._target.db, company.org), []
        for voucher in vouchers:
            lines = maker.lines(voucher)
            request = request_for(company.org, voucher, lines, voucher.number, 1)
            try:
                chart.check(draft_entry(request, company))
            except LedgerError as refusal:
                unpostable.append((voucher, cause_of(refusal, request)))
                continue
            after = Revision.of_voucher(voucher, lines)
            exported = _source_side(voucher, after, differences.side(after))
            self._log.add(_TABLE, voucher.number, "added", after.total, None, exported)
        return unpostable


def _source_side(voucher: Voucher, revision: Revision, shown: str) -> SourceSide:
    """Its lines are kept too, so that the checks can tell which other changes follow from it."""
    lines = sorted(map(_kept, revision.lines), key=str)
    key = {"journal": voucher.journal, "number": voucher.number, "lines": lines}
    return SourceSide(key, voucher.date, shown, voucher.place)


def _kept(line: LineFacts) -> dict[str, object]:
    debit, credit = (-line.credit, -line.debit) if line.negated else (line.debit, line.credit)
    named = {"account": line.account, "party": line.party, "memo": line.memo}
    return {**named, "debit": debit, "credit": credit}
