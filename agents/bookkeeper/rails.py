"""The bank account or till that a document's money moved through."""

from decimal import Decimal
from itertools import count
from typing import Any

from agents.bookkeeper.book import Row
from agents.bookkeeper.draft import Draft
from agents.text import fold

# Under the circulars, these hold foreign currency.
_FOREIGN = ("1112", "1122")


def rail_for(draft: Draft, kind: str, *, is_ours: bool = False) -> Row:
    """Unless `is_ours`, the account number on the document may be the other party's."""
    number = fold(draft.fields.get("bank_account", "")) if kind == "bank" else ""
    rails = [
        rail
        for rail in draft.with_added("rails")
        if (rail["kind"], draft.book.currency_of(rail)) == (kind, draft.currency)
        and (rail.get("closed_on") or draft.day) >= draft.day
        and (rail.get("active") is not False or rail.get("closed_on"))
    ]
    if named := [r for r in rails if number and number == fold(r.get("bank_account") or r["rail"])]:
        return named[0]
    printed = {"bank_account": draft.fields["bank_account"]} if number and is_ours else {}
    if printed:
        rails = [rail for rail in rails if not rail.get("bank_account")]
    if len(rails) > 1:
        names = ", ".join(rail.get("bank_account") or rail["rail"] for rail in rails)
        raise draft.refuse("it could be any of {names}. Give ours as bank_account.", names=names)
    if rails:
        return draft.add("rails", **rails[0] | printed) if printed else rails[0]
    account, currency = _free_account(draft, kind), draft.foreign_currency
    return draft.add(
        "rails", rail=account, kind=kind, account=account, currency=currency, **printed
    )


def move_money(draft: Draft, rail: Row, own_amount: Decimal, **columns: Any) -> None:
    """The payment or receipt, and its line. Money in is positive."""
    table = "receipts" if own_amount > 0 else "payments"
    draft.add(table, rail=rail["rail"], amount=abs(own_amount), **draft.in_currency, **columns)
    draft.post_to(rail["account"], draft.base(own_amount), own=own_amount)


def stated_rail(draft: Draft) -> Row:
    """For a document that may be settled either way. It is the bank, unless it says cash."""
    is_cash = fold(draft.fields.get("payment_method", "")) in ("tm", "tienmat", "cash")
    return rail_for(draft, "cash" if is_cash else "bank")


def _free_account(draft: Draft, kind: str) -> str:
    """Each rail has an account to itself, since each is tied to its own statement."""
    usual, roles = draft.chart.account(kind), draft.chart.roles
    taken = {rail["account"] for rail in draft.with_added("rails")}
    own = [code for code in roles if roles[code] == kind and draft.chart.is_active(code)]
    for code in (usual, *own):
        is_parent = any(other.startswith(code) for other in set(own) - taken - {code})
        if code not in taken and not is_parent and code.startswith(_FOREIGN) == draft.is_foreign:
            return code
    parent = min((code for code in own if usual.startswith(code)), key=len, default=usual)
    stem = parent + ("2" if draft.is_foreign else "1")
    codes = (f"{stem}{n or ''}" for n in count())
    code = next(code for code in codes if code not in roles)
    return draft.chart.add(code, kind, type="asset")
