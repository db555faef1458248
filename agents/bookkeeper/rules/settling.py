"""Which bills a payment settles, and which invoices a receipt."""

import re
from decimal import Decimal

from agents.bookkeeper.book import Row, same_number
from agents.bookkeeper.draft import ZERO, Draft
from agents.bookkeeper.rules.replacing import cited
from agents.documents import numbers_in
from agents.text import quoted
from agents.text.messages import msg

_SIDES = {"bills": ("payable", "payables", 1), "invoices": ("receivable", "receivables", -1)}
_SETTLES = {"payments": "bills", "receipts": "invoices"}
_OPEN = """
    select o.document, o.date, o.own_amount, d.rate
    from int_open_items as o
    join int_documents as d using (side, party, document, currency)
    where o.side = %(side)s and o.party = %(party)s and o.currency = %(currency)s
        and not o.is_advance and o.own_amount <> 0 and d.is_live
    order by o.date, o.document
"""
# A revaluation that was reversed on the first of the next month no longer stands.
_REVALUED = """
    select day, rate from int_revaluation_days
    where account = %(account)s and currency = %(currency)s and rate is not null and day = (
        select max(date) from int_postings
        where account = %(account)s and currency = %(currency)s
            and own_amount = 0 and date <= %(day)s
    )
"""


def settle(
    draft: Draft, table: str, name: str, party: str | None, amount: Decimal, purpose: str | None
) -> str:
    """What is left after the documents that it settles is an advance. Returns the party."""
    is_refund = purpose == "refund"
    source = "bills" if (table == "payments") != is_refund else "invoices"
    named = [
        document(draft, source, number, party)
        for number in numbers_in(draft.fields.get("invoice_ref"))
    ]
    if named and party is None and name in draft.fields:
        draft.remarks.append(
            msg("Taken to be for {named}, whose invoice it cites", named=named[0]["party"])
        )
    party = named[0]["party"] if named else party or draft.party(name)
    if any(row["party"] != party for row in named):
        raise draft.refuse("it cites the invoices of several parties. Correct invoice_ref.")
    _, control, sign = _SIDES[source]
    waiting = open_documents(draft, source, party)
    if named:
        codes = [row["document"] for row in named]
        waiting = [row for code in codes for row in waiting if row["document"] == code]
    if is_refund:
        _refund(
            draft, [row for row in waiting if row["own_amount"] < 0], amount, control, -sign, party
        )
        return party
    waiting = [row for row in waiting if row["own_amount"] > 0 and purpose != "advance"]
    if named and not waiting:
        raise draft.refuse(
            "{named} is settled already. Reject this if it is a duplicate, or correct invoice_ref.",
            named=named[0]["document"],
        )
    if not named:
        exact = [row for row in waiting if row["own_amount"] == amount]
        waiting = _in_reason(draft, waiting) or exact[:1] or waiting
    left = amount
    for row in waiting:
        if share := min(left, row["own_amount"]):
            draft.add("allocations", settlement=draft.code, document=row["document"], amount=share)
            relieve(draft, source, party, row, share)
            left -= share
    draft.post(control, sign * draft.base(left), own=left, party=party)
    return party


def document(draft: Draft, source: str, number: str, party: str | None) -> Row:
    rows = cited(draft, source, number, party)
    if not rows:
        whose = msg(" of {party}", party=party) if party else ""
        raise draft.refuse(
            "the book has no invoice {number}{whose}. Post it, or correct the number.",
            number=quoted(number),
            whose=whose,
        )
    if (currency := draft.book.currency_of(rows[0])) != draft.currency:
        raise draft.refuse(
            "invoice {number} is in {currency}. Give the amount in {currency}.",
            number=number,
            currency=currency,
        )
    return rows[0]


def open_documents(draft: Draft, source: str, party: str | None) -> list[Row]:
    return draft.book.query(_OPEN, side=_SIDES[source][0], party=party, currency=draft.currency)


def relieve(draft: Draft, source: str, party: str, row: Row, share: Decimal) -> None:
    """At the rate that the document is carried at."""
    _, control, sign = _SIDES[source]
    account, rate = draft.chart.account(control), row["rate"]
    if draft.is_foreign:
        found = draft.book.query(_REVALUED, account=account, currency=draft.currency, day=draft.day)
        rate = next((one["rate"] for one in found if row["date"] <= one["day"]), rate)
    draft.post_to(account, sign * draft.base(share, rate), own=share, party=party)


def names_open_document(draft: Draft, table: str, party: str | None) -> bool:
    source = _SETTLES[table]
    return bool(party and _in_reason(draft, open_documents(draft, source, party)))


def _in_reason(draft: Draft, waiting: list[Row]) -> list[Row]:
    """A bare number counts only after a word for invoice, since it may as well be a month."""
    reason = draft.fields.get("reason", "")
    after = re.split(r"(?i)\b(?:h[óo][aá] [đd][ơo]n|h[đd]|invoices?|inv)\b", reason, maxsplit=1)
    words = re.findall(r"[\w/-]+", reason)
    words = [w for w in words if not w.isdigit()] + re.findall(r"[\w/-]+", "".join(after[1:]))
    codes = [row["document"].partition("~")[0] for row in waiting]
    words += numbers_in(draft.fields.get("invoice_ref"))
    return [r for r, c in zip(waiting, codes, strict=True) if any(same_number(c, w) for w in words)]


def _refund(
    draft: Draft, overpaid: list[Row], amount: Decimal, control: str, sign: int, party: str
) -> None:
    """It uses up the credit notes of invoices paid in full. The rest undoes an advance."""
    left = amount
    for row in overpaid:
        owed = -row["own_amount"]
        notes = draft.book.live("notes", original=row["document"], party=party, kind="credit")
        for note in reversed(notes):
            used = draft.book.allocations(document=note["document"])
            whole = sum((n["total"] for n in notes if n["document"] == note["document"]), ZERO)
            used += draft.added("allocations", document=note["document"])
            if (share := min(left, owed, whole - sum(a["amount"] for a in used))) > 0:
                draft.add(
                    "allocations", settlement=draft.code, document=note["document"], amount=share
                )
                draft.post(control, sign * draft.base(share, row["rate"]), own=share, party=party)
                left, owed = left - share, owed - share
    draft.post(control, sign * draft.base(left), own=left, party=party)
