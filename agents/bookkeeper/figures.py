"""An invoice's figures, footed, in its own currency."""

import re
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from agents.bookkeeper.book import Row
from agents.bookkeeper.draft import ONE, ZERO, Draft, spread, total
from agents.documents import KHAC_ROUNDING
from ledger_writer.money import rounded


@dataclass(frozen=True)
class Figures:
    """`bands` are by VAT rate. The amounts of `lines` add up to `net`, after every discount."""

    bands: list[Row]
    lines: list[Row]
    net: Decimal
    vat: Decimal

    @property
    def total(self) -> Decimal:
        return self.net + self.vat


def figures(draft: Draft, *, is_purchase: bool) -> Figures:
    lines = _printed_lines(draft)
    taxed, untaxed, vat = _totals(draft, lines)
    net = taxed + untaxed
    if net < 0 or net + vat <= 0:
        raise draft.refuse(
            "its total is {vat:,f}. What lowers an invoice is a credit note, with positive "
            "amounts.",
            vat=net + vat,
        )
    _check_lines_foot(draft, lines, taxed, net + vat)
    if is_purchase and _bears_foreign_vat(draft):
        net, vat, bands = net + vat, ZERO, [_band(None, net + vat, ZERO)]
    else:
        bands = _bands(draft, lines, taxed, vat) + [_band(None, untaxed, ZERO)] * bool(untaxed)
    return Figures(bands, _net_lines(draft, lines, net), net, vat)


def _printed_lines(draft: Draft) -> list[Row]:
    lines = []
    for line in draft.lines:
        if "amount" in line:
            lines.append(line)
        elif "qty" in line and "unit_price" in line:
            amount = line["qty"] * line["unit_price"] - line.get("discount", 0)
            lines.append(line | {"amount": rounded(amount, draft.own_places)})
    return [line for line in lines if line["amount"] or line.get("qty")]


def _totals(draft: Draft, lines: list[Row]) -> tuple[Decimal, Decimal, Decimal]:
    """The amount that VAT is charged on, fees that stand outside it, and the VAT."""
    fields, places = draft.fields, draft.own_places
    gross, net = fields.get("total_amount", fields.get("amount")), fields.get("amount_pretax")
    vat, rate = fields.get("vat_amount"), fields.get("vat_rate")
    discount, fees = abs(fields.get("discount", ZERO)), fields.get("fees", ZERO)
    if vat is None and fields.get("vat_breakdown"):
        vat = total(fields["vat_breakdown"], "vat_amount")
    if gross is None:
        net = total(lines, "amount") if net is None and lines else net
        net = draft.need("total_amount") if net is None else net
        vat = net * (rate or 0) / 100 if vat is None else vat
        return rounded(net, places), ZERO, rounded(vat, places)
    gross = rounded(gross, places)
    if net is None:
        if vat is None:
            vat = gross - gross / (1 + (rate or ZERO) / 100)
        return gross - rounded(vat, places), ZERO, rounded(vat, places)
    # A subtotal is printed before the discount and fees, or after them.
    for taken, added in ((ZERO, ZERO), (discount, ZERO), (ZERO, fees), (discount, fees)):
        rest = gross - rounded(net - taken + added, places)
        if vat is not None:
            fits = rest == rounded(vat, places)
        elif rate is not None:
            fits = abs(rest - (net - taken) * rate / 100) <= _slack(draft, lines)
        else:
            fits = rest == 0 or (rest > 0 and not discount and not fees)
        if fits:
            added = rounded(added, places)
            is_taxed = rate and abs(rest - (gross - rest) * rate / 100) <= _slack(draft, lines)
            return (gross - rest, ZERO, rest) if is_taxed else (gross - rest - added, added, rest)
    vat = rounded(net * (rate or 0) / 100, places) if vat is None else vat
    raise draft.refuse(
        "amount_pretax {net:,f} and VAT {vat:,f} come to {vat2:,f}, but total_amount is "
        "{gross:,f}. Correct the one that was misread.",
        net=net,
        vat=vat,
        vat2=net + vat,
        gross=gross,
    )


def _slack(draft: Draft, lines: list[Row]) -> Decimal:
    return ONE.scaleb(-draft.own_places) * max(len(lines), 1)


def _check_lines_foot(draft: Draft, lines: list[Row], net: Decimal, gross: Decimal) -> None:
    discount, fees = abs(draft.fields.get("discount", ZERO)), draft.fields.get("fees", ZERO)
    summed = total(lines, "amount")
    readings = [
        summed - taken + added
        for taken in (ZERO, discount, total(lines, "discount"))
        for added in (ZERO, fees)
    ]
    gaps = [abs(reading - target) for reading in readings for target in (net, gross)]
    if lines and min(gaps) > _slack(draft, lines):
        raise draft.refuse(
            "its lines come to {summed:,f}, but the amount before VAT is {net:,f}. Correct "
            "the lines or amount_pretax.",
            summed=summed,
            net=net,
        )


def _bears_foreign_vat(draft: Draft) -> bool:
    """Another country's VAT cannot be claimed in Vietnam, so it is part of the cost."""
    code = re.sub("[ .-]", "", draft.fields.get("supplier_tax_code", ""))
    is_local = re.fullmatch(r"(VN)?(\d{10}|\d{12,13})", code) is not None
    return draft.is_foreign and draft.book.is_vietnamese and not is_local


def _band(rate: Decimal | None, net: Decimal, vat: Decimal) -> Row:
    return {"vat_rate": rate, "net": net, "vat": vat, "total": net + vat}


def _bands(draft: Draft, lines: list[Row], net: Decimal, vat: Decimal) -> list[Row]:
    """The first split by rate that gives the VAT printed."""
    places, slack = draft.own_places, _slack(draft, lines)
    header = draft.fields.get("vat_rate")
    stated = [
        _band(row.get("vat_rate"), row.get("amount_pretax", ZERO), row.get("vat_amount", ZERO))
        for row in draft.fields.get("vat_breakdown", [])
    ]
    by_rate: dict[Decimal | None, Decimal] = defaultdict(Decimal)
    for line in lines:
        by_rate[line.get("vat_rate", header)] += line["amount"]
    implied = (rounded(vat * 100 / net, 0) or None) if net else None
    splits = [[b for b in stated if b["net"] or b["vat"]]]
    for weights in (by_rate, {implied if header is None else header: net}):
        nets = spread(net, list(weights.values()), places)
        due = [n * (rate or 0) / 100 for rate, n in zip(weights, nets, strict=True)]
        splits.append(list(map(_band, weights, nets, spread(vat, due, places))))
    for split in splits:
        bands = [_as_declared(draft, band, slack) for band in split]
        gaps = [_gap(band) for band in bands if not band.get("other_rate")]
        if (total(bands, "net"), total(bands, "vat")) == (net, vat) and (
            not net or max(gaps, default=ZERO) <= slack
        ):
            return [part for band in bands for part in _as_rounded(band, lines, header, places)]
    raise draft.refuse(
        "VAT of {vat:,f} on {net:,f} does not follow from its rates. Correct vat_amount or "
        "vat_rate, or give vat_breakdown.",
        vat=vat,
        net=net,
    )


def _gap(band: Row) -> Decimal:
    return Decimal(abs(band["vat"] - band["net"] * (band["vat_rate"] or 0) / 100))


def _as_declared(draft: Draft, band: Row, slack: Decimal) -> Row:
    """Marks a KHAC rate. One that is rounded, as 5.26% is for 5/95, is left out like a bare one."""
    rate = band["vat_rate"]
    if not (draft.has_other_rate and band["vat"]) or rate in draft.book.vat_rates(draft.day):
        return band
    if rate is not None and _gap(band) > slack + abs(band["net"]) * KHAC_ROUNDING:
        return band
    is_exact = _gap(band) <= ONE.scaleb(-draft.own_places)
    return band | {"vat_rate": rate if is_exact else None, "other_rate": True}


def _as_rounded(band: Row, lines: list[Row], header: Decimal | None, places: int) -> list[Row]:
    """A seller who rounds VAT line by line may drift from the rate. Then each line is a row."""
    rate = band["vat_rate"]
    if band.get("other_rate"):
        return [band]
    if abs(band["vat"] - rounded(band["net"] * (rate or 0) / 100, places)) <= ONE.scaleb(-places):
        return [band]
    parts: list[Row] = []
    net = vat = ZERO
    for line in lines:
        if line.get("vat_rate", header or rate) == rate:
            net += line["amount"]
            vat += rounded(line["amount"] * (rate or 0) / 100, places)
            # Two equal rows would be taken for one that was entered twice.
            if _band(rate, net, vat) not in parts:
                parts.append(_band(rate, net, vat))
                net = vat = ZERO
    return parts if all(total(parts, name) == band[name] for name in ("net", "vat")) else [band]


def _net_lines(draft: Draft, printed: list[Row], net: Decimal) -> list[Row]:
    """Discounts and charges on the whole invoice are shared among what was bought."""
    bought = [line for line in printed if line["amount"] >= 0] or [{"amount": net}]
    amounts = spread(net, [line["amount"] for line in bought], draft.own_places)
    return [line | {"amount": amount} for line, amount in zip(bought, amounts, strict=True)]


def priced(line: Row, quantity: Decimal | None, amount: Decimal) -> Row:
    """The columns of a bill or invoice line. What the printed price leaves over is its discount."""
    if not quantity:
        return {"amount": amount}
    price = line.get("unit_price") or rounded(amount / quantity, 6)
    discount = rounded(quantity * price - amount, 6)
    return {"quantity": quantity, "price": price, "amount": amount, "discount": discount or None}
