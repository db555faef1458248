"""An invoice that takes the place of earlier ones: those it replaces, or itself once reversed."""

from datetime import date
from decimal import Decimal

from agents.bookkeeper.book import Row, same_number, same_serial
from agents.bookkeeper.draft import Draft, spread, total
from agents.bookkeeper.policy import policy
from agents.documents import numbers_in
from agents.text.messages import msg

_REPLACED_BY = "Replaced by "


def cited(draft: Draft, table: str, number: str, party: str | None, serial: str = "") -> list[Row]:
    """The rows of the live bill or invoice that a document names. Of several, the latest."""
    live = draft.book.live(table, party=party) if party else draft.book.live(table)
    rows = [row for row in live if _is_named(row, number, serial)]
    if len({row["party"] for row in rows}) > 1:
        raise draft.refuse(
            "several parties have an invoice {number}. Give the party's tax code.", number=number
        )
    return [row for row in rows if row["document"] == rows[-1]["document"]]


def _is_named(row: Row, number: str | None, serial: str | None) -> bool:
    is_numbered = row["document"] == number or same_number(row["number"], number)
    return is_numbered and same_serial(row["serial"], serial)


def replace(draft: Draft, table: str, party: str, owed: Decimal) -> list[Row]:
    """Reverses and cancels what it replaces, and takes over what settled that. A row of each."""
    originals = _originals(draft, table, party)
    for old in originals:
        _cancel(draft, table, old)
    paid = [
        allocation
        for old in originals or _reversed_before(draft, table, party)[-1:]
        if (old["party"], draft.book.currency_of(old)) == (party, draft.currency)
        for allocation in draft.book.allocations(document=old["document"])
        if originals or _is_still_free(draft, allocation)
    ]
    if paid:
        kept = min(total(paid, "amount"), owed)
        shares = spread(kept, [row["amount"] for row in paid], draft.own_places)
        for row, share in zip(paid, shares, strict=True):
            draft.add("allocations", settlement=row["settlement"], amount=share)
    return originals


def first_date(draft: Draft, originals: list[Row]) -> date | None:
    """The day whose VAT rate it may bear, if that is not the day on which it is booked."""
    days = [row["original_date"] or row["date"] for row in originals]
    if not days and draft.fields.get("replaces") and "original_date" in draft.fields:
        days = [draft.fields["original_date"]]
    if draft.day != draft.fields["doc_date"]:
        days.append(draft.fields["doc_date"])
    return min(days, default=None)


def _originals(draft: Draft, table: str, party: str) -> list[Row]:
    fields, book = draft.fields, draft.book
    if not fields.get("replaces"):
        return []
    numbers, serial = numbers_in(fields.get("original_no")), fields.get("original_serial", "")
    if not numbers:
        raise draft.refuse(
            "it replaces invoices that it does not name, and would be booked on top of them. "
            "Give their numbers as original_no, such as 12, 13."
        )
    found: dict[str, Row] = {}
    for number in numbers:
        # The replacement of a sale may be made out to another buyer.
        rows = cited(draft, table, number, party, serial) or _superseded(draft, table, number)
        if rows:
            found[rows[0]["document"]] = rows[0]
            continue
        void = {
            r["document"] for r in book.rows(table, party=party) if _is_named(r, number, serial)
        }
        for row in book.rows("cancellations", source=table):
            successor = (row["reason"] or "").removeprefix(_REPLACED_BY)
            if row["document"] in void and book.live(table, document=successor):
                raise draft.refuse(
                    "{earlier} is cancelled already. Correct original_no.", earlier=row["document"]
                )
        draft.notes.append(
            msg(
                "The book has no live invoice {number}, so nothing is reversed for it.",
                number=number,
            )
        )
    return list(found.values())


def _superseded(draft: Draft, table: str, number: str) -> list[Row]:
    serial = draft.fields.get("original_serial", "")
    if table == "invoices" and serial:
        return cited(draft, table, number, None, serial)
    earlier = draft.book.query(
        "select e.reference from intake.documents as d join ledger.journal_entries as e "
        "on e.org = d.org and e.entry_no = d.result_entry_id "
        "where d.org = %(org)s and d.intake_id = %(intake_id)s",
        intake_id=draft.document.supersedes,
    )
    rows = draft.book.live(table, document=earlier[0]["reference"]) if earlier else []
    return [row for row in rows if _is_named(row, number, "")]


def _cancel(draft: Draft, table: str, old: Row) -> None:
    book, code = draft.book, old["document"]
    if draft.day < old["date"]:
        raise draft.refuse(
            "it is dated before {code}, which it replaces. Correct doc_date.", code=code
        )
    if notes := book.live("notes", original=code):
        raise draft.refuse(
            "{notes} adjusts {code}. Post the change as a note too.",
            notes=notes[0]["document"],
            code=code,
        )
    postings = book.postings(code)
    if not postings:
        raise draft.refuse("{code} has no entry to reverse. Post the change as a note.", code=code)
    draft.reverses.append(postings[0]["entry_no"])
    draft.add("cancellations", document=code, source=table, reason=_REPLACED_BY + draft.code)
    for name in policy("undoing")["replaced"]:
        columns = policy("undoing")["negated"][name]
        for row in book.rows(name, document=code):
            undone = {column: row[column] and -row[column] for column in columns}
            draft.add(name, **row | undone | {"date": draft.day})
    # A dispatch note may have shipped it in an entry of its own.
    for later in (p for p in postings if p["entry_no"] != draft.reverses[-1]):
        if draft.chart.roles[later["account"]] in ("inventory", "cogs"):
            draft.post_to(later["account"], -later["amount"], document=code)


def _reversed_before(draft: Draft, table: str, party: str) -> list[Row]:
    number, serial = draft.fields.get("doc_no"), draft.fields.get("invoice_serial")
    live = {row["document"] for row in draft.book.live(table, party=party)}
    rows = draft.book.rows(table, party=party)
    return [r for r in rows if r["document"] not in live and _is_named(r, number, serial)]


def _is_still_free(draft: Draft, allocation: Row) -> bool:
    """An advance is applied afresh, since it may have settled a later invoice meanwhile."""
    return not any(
        draft.book.live(table, document=allocation["settlement"], kind="advance")
        for table in ("payments", "receipts")
    )
