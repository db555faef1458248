"""UBL and CII, the two syntaxes of the European standard. Factur-X and ZUGFeRD embed CII."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from agents.intake.invoices.elements import Element, Part, local_name
from agents.intake.invoices.invoice import (
    FORMATS,
    Invoice,
    Kind,
    Paths,
    Row,
    number,
    paths_of,
    total,
)
from agents.text.messages import msg

# UNTDID 1001.
_CREDIT_CODES = {"81", "83", "261", "262", "296", "308", "381", "396", "420", "458", "532"}
_DEBIT_CODES = {"80", "84", "383"}
_CORRECTED, _PRO_FORMA = "384", "325"
_FINEST_PRICE = 10  # decimals


@dataclass(frozen=True)
class Syntax:
    head: Paths
    type_code: str
    tax_totals: str
    breakdown: str
    rate: Paths
    lines: str
    line: Paths
    quantity: str
    base_quantity: str
    allowances: str


def _syntax(tree: Mapping[str, Any], **branches: str) -> Syntax:
    paths = {key: paths_of(held, **branches) for key, held in tree.items()}
    return Syntax(head=paths["head"], rate=paths["rate"], line=paths["line"], **paths["parts"])


UBL = _syntax(FORMATS["ubl"])
_CII = {root: _syntax(FORMATS["cii"], **own) for root, own in FORMATS["cii_branches"].items()}
_UBL_KINDS: dict[str, Kind] = {"Invoice": "invoice", "CreditNote": "credit", "DebitNote": "debit"}


def syntax_of(element: Element) -> Syntax | None:
    name = local_name(element)
    # SAF-T has an Invoice too, in another namespace.
    if name in _UBL_KINDS and ":specification:ubl:" in str(element.tag):
        return UBL
    return _CII.get(name)


def read(root: Part) -> Invoice:
    syntax = syntax_of(root.element) or UBL
    head = Row.at(root, syntax.head)
    currency = head.values.get("currency")
    # VAT may be stated a second time, in the currency of the seller's tax return.
    head.take("vat_amount", next(iter(_in(currency, root, syntax.tax_totals)), None))
    breakdown = [Row.at(part, syntax.rate) for part in _in(currency, root, syntax.breakdown)]
    lines = [_line(part, syntax) for part in root.all(syntax.lines)]
    _fill_totals(head, breakdown)
    # Some senders leave lines without VAT out of the breakdown.
    untaxed = Row()
    untaxed.put_sum("amount_pretax", (one for one in lines if not one.amount("vat_rate")), "amount")
    unlisted = head.amount("amount_pretax") - total(breakdown, "amount_pretax")
    if breakdown and unlisted and unlisted == untaxed.amount("amount_pretax"):
        untaxed.put("vat_amount", Decimal(0), untaxed.sources["amount_pretax"])
        breakdown.append(untaxed)

    code = root.get(syntax.type_code)
    kind = _UBL_KINDS.get(local_name(root.element), "invoice")
    kind = "credit" if code in _CREDIT_CODES else "debit" if code in _DEBIT_CODES else kind
    invoice = Invoice(kind, head, [line for line in lines if line.values], breakdown)
    if code == _PRO_FORMA:
        invoice.flag(
            "doc_type", "not_issued", msg("It is a pro forma invoice, so nothing is owed yet.")
        )
    if code == _CORRECTED and head.amount("total_amount") >= 0:
        head.put("replaces", True, *(part.path for part in root.all(syntax.type_code)))
        message = msg(
            "It is a corrected invoice, read as replacing the original. It may add to it."
        )
        invoice.flag("replaces", "unsure_type", message)
    return invoice


def _in(currency: str | None, root: Part, paths: str) -> list[Part]:
    return [
        part
        for part in root.all(paths)
        if not currency
        or all(at.get("currencyID", currency) == currency for at in part.element.iter("{*}*"))
    ]


def _fill_totals(head: Row, breakdown: list[Row]) -> None:
    head.put_sum("vat_amount", breakdown, "vat_amount")
    head.put_sum("amount_pretax", breakdown, "amount_pretax")
    if not head.amount("prepaid_amount"):
        head.put_sum("total_amount", [head], "amount_due")
    has_vat = "vat_amount" in head.values or "vat_amount" in head.unread
    if not has_vat and head.values.get("total_amount") == head.amount("amount_pretax"):
        head.put("vat_amount", Decimal(0), head.sources["total_amount"])


def _line(part: Part, syntax: Syntax) -> Row:
    line = Row.at(part, syntax.line)
    quantity = part.find(syntax.quantity)
    line.take("qty", quantity)
    if quantity and (unit := quantity.element.get("unitCode")):
        line.put("unit", unit, f"{quantity.path}/@unitCode")
    for change in part.all(syntax.allowances):
        if amount := number(change.get("Amount ActualAmount")):
            is_charge = change.get("ChargeIndicator").lower() in ("true", "1")
            line.add("discount", -amount if is_charge else amount, change.path)
    base = part.find(syntax.base_quantity)
    if base and (units := number(base.text)) and units != 1 and "unit_price" in line.values:
        price, before_discount = line.amount("unit_price"), line.amount("amount")
        before_discount += line.amount("discount")
        # The standard's own examples repeat the price as its base quantity.
        if abs(price * line.amount("qty")) != abs(before_discount):
            each = Decimal(f"{price / units:.{_FINEST_PRICE}f}".rstrip("0"))
            line.put("unit_price", each, line.sources["unit_price"], base.path)
    return line
