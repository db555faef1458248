"""The invoices that a note adjusts, and how much of it falls on each."""

from decimal import Decimal

from agents.bookkeeper import stock
from agents.bookkeeper.book import Row
from agents.bookkeeper.draft import ONE, ZERO, Draft, spread, total
from agents.bookkeeper.rules.replacing import cited
from agents.bookkeeper.rules.settling import open_documents
from agents.documents import numbers_in
from agents.text import quoted
from agents.text.messages import msg

Documents = dict[str, list[Row]]


def originals_of(draft: Draft, source: str, party: str) -> Documents:
    """Each one's rows. The note takes their currency and exchange rate."""
    if "original_no" not in draft.fields and draft.fields.get("several_originals"):
        found = _candidates(draft, source, party)
    else:
        named = (_named(draft, source, party, n) for n in numbers_in(draft.need("original_no")))
        found = {rows[0]["document"]: rows for rows in named}
    if not found:
        raise draft.refuse(
            "the book has no earlier invoice of {party}. Post those first.", party=party
        )
    [first, *_] = rows = [row for rows in found.values() for row in rows]
    draft.currency = draft.fields.get("currency") or first["currency"] or draft.currency
    for row in rows:
        code = row["document"]
        if draft.currency != draft.book.currency_of(row):
            raise draft.refuse(
                "it is in another currency than {code}. Correct currency.", code=code
            )
        if row["rate"] != first["rate"]:
            raise draft.refuse(
                "{code} and {other} have different exchange rates. Give one of them as "
                "original_no.",
                code=code,
                other=first["document"],
            )
    draft.rate = first["rate"] or ONE
    draft.has_other_rate |= any(row["other_rate"] for row in rows)
    return found


def _named(draft: Draft, source: str, party: str, number: str) -> list[Row]:
    rows = cited(draft, source, number, party, draft.fields.get("original_serial", ""))
    if not rows:
        raise draft.refuse(
            "the book has no invoice {number} of {party}. Post that first, or correct original_no.",
            number=quoted(number),
            party=party,
        )
    if rows[0]["date"] > draft.day:
        raise draft.refuse("it is dated before invoice {number}. Correct doc_date.", number=number)
    return rows


def _candidates(draft: Draft, source: str, party: str) -> Documents:
    """Where its list is not at hand: those with its goods, the unpaid and the latest first."""
    book = draft.book
    unpaid = {r["document"] for r in open_documents(draft, source, party) if r["own_amount"] > 0}
    items = {item["item"] for line in draft.lines if (item := stock.known_item(draft, line))}
    lines = [row for item in items for row in book.rows(source[:-1] + "_lines", item=item)]
    with_goods = {row["document"] for row in lines}
    rows = [
        row
        for row in book.live(source, party=party)
        if row["date"] <= draft.day and book.currency_of(row) == draft.currency
    ]
    rows = [row for row in rows if row["document"] in with_goods] or rows
    rows.sort(key=lambda row: (row["document"] in unpaid, row["date"]), reverse=True)
    found: Documents = {}
    for row in rows:
        if row["rate"] == rows[0]["rate"]:
            found.setdefault(row["document"], []).append(row)
    return found


def shared(draft: Draft, originals: Documents, bands: list[Row], side: str, sign: int) -> Documents:
    """Its rows by original. Those that it names share it by size. Others take it in turn."""
    earlier = {code: draft.book.live("notes", original=code, side=side) for code in originals}

    def left(code: str, column: str) -> Decimal:
        notes = (n[column] * (-1 if n["kind"] == "credit" else 1) for n in earlier[code])
        taken = total(parts.get(code, []), column)
        return total(originals[code], column) + sum(notes, ZERO) + sign * taken

    rates = {code: {row["vat_rate"] for row in rows} for code, rows in originals.items()}
    parts: Documents = {}
    for band in bands:
        codes = [code for code in originals if band["vat_rate"] in rates[code]] or list(originals)
        weights = [max(left(code, "net"), ZERO) for code in codes]
        if "original_no" not in draft.fields:
            weights = _in_turn(band["net"], weights)
        nets = spread(band["net"], weights, draft.own_places)
        vats = spread(band["vat"], nets if band["net"] else weights, draft.own_places)
        for code, net, vat in zip(codes, nets, vats, strict=True):
            if net or vat:
                share = {"net": net, "vat": vat, "total": net + vat}
                parts.setdefault(code, []).append(band if len(codes) == 1 else band | share)
    for code, rows in parts.items():
        # At a rate that has risen since, a credit for everything is more than the total was.
        has_new_rate = any(row["net"] and row["vat_rate"] not in rates[code] for row in rows)
        column = "net" if has_new_rate else "total"
        if (short := left(code, column)) < 0:
            credit = total(rows, column)
            raise draft.refuse(
                "it credits {total:,f}, and only {left:,f} is left of {code}.",
                total=credit,
                left=credit + short,
                code=code,
            )
    if "original_no" not in draft.fields:
        draft.notes.append(
            msg(
                "It names no original, so it is set against {codes}. To choose others, correct "
                "original_no.",
                codes=", ".join(parts),
            )
        )
    return parts


def _in_turn(amount: Decimal, room: list[Decimal]) -> list[Decimal]:
    shares = []
    for most in room:
        shares.append(min(most, amount))
        amount -= shares[-1]
    return shares
