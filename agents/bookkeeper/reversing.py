"""Undoes a posting: its entry, and the sub-ledger rows that came with it."""

from collections import defaultdict
from datetime import date, timedelta
from typing import Any

from agents.bookkeeper.book import Book
from agents.bookkeeper.policy import policy
from agents.bookkeeper.posted_rows import Written, dependants, overdrawn, written_by
from agents.bookkeeper.proposal import Proposal
from agents.bookkeeper.stock import COSTED
from agents.documents import REVERSAL
from agents.errors import UnpostableError
from agents.review import staging
from agents.review.staging import Staged
from agents.spoken.periods import month_end
from agents.text.messages import msg, named
from ledger_writer import Line, PostedEntry, Record
from ledger_writer.periods import Periods
from ledger_writer.reading import read_entries

_TABLES = policy("undoing")
_CANCELLED, _NEGATED = _TABLES["cancelled"], _TABLES["negated"]


def first_open_day(book: Book, day: date) -> date:
    """That day, or else the first that no lock covers."""
    locked = Periods(book.db, book.org).last_locked
    if locked < f"{day:%Y-%m}":
        return day
    return month_end(date.fromisoformat(f"{locked}-01")) + timedelta(1)


def reversal(book: Book, request: Staged) -> Proposal:
    def refuse(template: str, /, **values: object) -> UnpostableError:
        why = msg(template, **values)
        return UnpostableError(msg("{code} cannot be reversed: {why}", code=code, why=why))

    asked: dict[str, Any] = request.content["fields"]
    code, entry_no = asked["reference"], asked.get("entry_no")
    entry = read_entries(book.db, book.org, [entry_no])[entry_no] if entry_no else None
    document = staging.get(book.db, book.org, request.reverses) if request.reverses else None
    if (document and document.is_reversed) or (entry and _is_reversed(book, entry)):
        raise refuse("it is reversed or replaced already.")
    posted_on = date.fromisoformat(asked["posted_on"])
    earliest = first_open_day(book, posted_on)
    day = date.fromisoformat(asked["on"]) if asked.get("on") else earliest
    if day < earliest:
        raise refuse(
            "{day} is before its own date or in a locked month. The first day open is {earliest}.",
            day=day,
            earliest=earliest,
        )

    written = _own(written_by(book, document.intake_id) if document else [], code, entry)
    # Within its own month a row is withdrawn. A later month must leave that one as it was.
    is_withdrawn = month_end(day) == month_end(posted_on)
    for one in written:
        if one.record_no is None:
            raise refuse(
                "its row in {table} has changed since. Reverse that change first.",
                table=named(one.table),
            )
        is_locked = "date" in one.row and book.is_locked(one.row["date"])
        can_be_undone = not is_locked if is_withdrawn else _can_be_negated(book, one, day)
        if not (can_be_undone or one.table in _CANCELLED):
            raise refuse(
                "its rows in {table} can be undone only in their own month. Reopen that "
                "month, or post an adjusting entry.",
                table=named(one.table),
            )
    for other, table in dependants(book, written, code):
        raise refuse("{code} in {table} rests on it.", code=other, table=named(table))
    for held in overdrawn(book, written, None if is_withdrawn else day):
        raise refuse(
            "later documents have used what it gave to {held}. Reverse those first.", held=held
        )
    if entry and (why := _entangled(book, entry, written)):
        raise refuse("{why}", why=why)

    records, retires = _undone(written, day, request.intake_id, is_withdrawn=is_withdrawn)
    lines = [
        Line(one.account, one.credit_base, one.debit_base, party=one.party, document=one.document)
        for one in (entry.lines if entry else ())
    ]
    notes = []
    if day != posted_on and not asked.get("on"):
        notes.append(
            msg(
                "{period:%Y-%m} is locked, so the reversal is dated {day}.",
                period=posted_on,
                day=day,
            )
        )
    if book.allocations(document=code):
        notes.append(msg("What was paid on it stands as an advance until it is posted again."))
    memo = msg("Reversal of {code}: {reason}", code=code, reason=asked["reason"])
    lines.sort(key=lambda line: not line.debit)
    return Proposal(
        REVERSAL, code, day, memo, lines, records, entry_no, retires=retires, notes=notes
    )


def _is_reversed(book: Book, entry: PostedEntry) -> bool:
    query = "select from ledger.journal_entries where org = %(org)s and reverses = %(entry_no)s"
    return bool(book.query(query, entry_no=entry.entry_no))


def _own(written: list[Written], code: str, entry: PostedEntry | None) -> list[Written]:
    """The invoices that a replacement cancelled stay cancelled: their seller has voided them."""
    void = {one.row["document"] for one in written if one.table == "cancellations"} - {code}
    kept = [*_TABLES["following"], *_TABLES["shared"]]
    kept += ["facilities"] * bool(entry)  # one that a factoring opened
    return [one for one in written if one.table not in kept and one.row.get("document") not in void]


def _can_be_negated(book: Book, one: Written, day: date) -> bool:
    """A month's recosting, and the cost of an order that it finished, belong to that month."""
    row = one.row
    is_recost = one.table == "stock_moves" and row["quantity"] is None and row["kind"] in COSTED
    orders = book.rows("production_orders", production_order=row.get("production_order"))
    is_finished = any(month_end(order["finished_on"] or day) < day for order in orders)
    return one.table in _NEGATED and not (one.before or is_recost or is_finished)


def _entangled(book: Book, entry: PostedEntry, written: list[Written]) -> str | None:
    if written and (void := book.cancelled().intersection(line.document for line in entry.lines)):
        return msg(
            "its entry also moves {code}, which is cancelled. Post an adjusting entry.",
            code=min(void),
        )
    for one in written:
        is_foreign = one.table in ("bills", "invoices", "notes") and one.row["currency"]
        if is_foreign and (paid := book.allocations(document=one.row["document"])):
            return msg(
                "{code} settled it at its exchange rate. Reverse that first.",
                code=paid[0]["settlement"],
            )
    return None


def _undone(
    written: list[Written], day: date, intake_id: int, *, is_withdrawn: bool
) -> tuple[dict[str, list[Any]], dict[str, list[int]]]:
    records: dict[str, list[Any]] = defaultdict(list)
    retires: dict[str, list[int]] = defaultdict(list)
    for table, record_no, row, before in written:
        assert record_no
        if table in _CANCELLED:
            cancelled = {"document": row["document"], "date": day, "source": table}
            cancelled["reason"] = f"Reversed by intake {intake_id}"
            records["cancellations"] += [cancelled] * (cancelled not in records["cancellations"])
        elif before:
            records[table].append(Record(before, revises=record_no))
        elif is_withdrawn:
            retires[table].append(record_no)
        elif negated := {name: -row[name] for name in _NEGATED[table] if row[name]}:
            dated = month_end(day) if table == "obligations" else day
            records[table].append(row | negated | {"date": dated})
    return dict(records), dict(retires)
