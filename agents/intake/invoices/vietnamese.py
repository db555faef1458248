"""The tax office's `HDon`, in every version."""

import re
from decimal import Decimal

from agents.intake.formats.numbers import ZERO
from agents.intake.invoices.elements import Part
from agents.intake.invoices.invoice import FORMATS, Invoice, Paths, Row, number, paths_of, total
from agents.intake.invoices.signatures import Signatures
from agents.intake.source.errors import refusal
from agents.text import fold, quoted
from agents.text.messages import msg

_RELATED, _TOTALS, _LINES = "TTChung/TTHDLQuan", "NDHDon/TToan", "NDHDon/DSHHDVu/HHDVu"
_HEAD, _LINE, _RATE, _FEE = (
    paths_of(FORMATS["hdon"][key]) for key in ("head", "line", "rate", "fee")
)

_PROMOTION, _DISCOUNT, _NOTE = "2", "3", "4"  # TChat
_REPLACES, _ADJUSTS, _REBATE = ("1", "3"), ("2", "4"), "5"  # TCHDon
_OF_SEVERAL = ("3", "4", "5")
_LISTS = f"{_RELATED}/SBKCLQuan TTChung/SBKe"
# Numbers after a word for invoice, as in "thay thế các hóa đơn số 12, 13 và 15". Not a date.
_NUMBER = r"\d{1,8}(?![\d/%]|[.-]\d)"
_CITED = re.compile(
    rf"(?:h[óoò][aá] [đd][ơo]n|\bh[đd]|invoices?)(?: (?:gtgt|[đd]i[ệe]n t[ửu]|g[ốo]c))*"
    rf"(?: s[ốo]| nos?\.?)? ?:? ?({_NUMBER}(?: ?(?:[,;&]|v[àa]|and) ?(?:s[ốo] )?{_NUMBER})*)",
    re.IGNORECASE,
)
_CASH_REGISTER = re.compile(r"[CK]\d\dM[A-Z]{2}", re.IGNORECASE)
_NO_RATE = {"kct", "kkknt", "khac", "cttc", "ktpvdc", "ktgtt", ""}
_PERCENT = re.compile(r"(KHAC ?:? ?)?(\d{1,2}(?:[.,]\d+)?) ?%?", re.IGNORECASE)
_ORDER = re.compile(
    "(so|ma)?(po|purchaseorder|order|don(dat|mua)?hang)(no|number|num|ref|code|so)?"
)
_EXTRAS = "TTChung/TTKhac/TTin TTKhac/TTin NDHDon/TTKhac/TTin NDHDon/NMua/TTKhac/TTin"


def read(name: str, root: Part, signatures: Signatures) -> Invoice:
    """`name` is the file's, for messages."""
    data = _data(name, root)
    head = Row.at(data, _HEAD)
    if head.values.get("currency") == "VND" or not head.amount("exchange_rate"):
        head.drop("exchange_rate")
    rates = (_rated(part, _RATE) for part in data.all(f"{_TOTALS}/THTTLTSuat/LTSuat"))
    # Some providers list every rate, used or not.
    used = [row for row in rates if row.unread or any(map(row.amount, _RATE))]
    invoice = Invoice("invoice", head, [], used)
    _take_order(head, data)
    _take_lines(invoice, data)
    _settle_totals(invoice, data)
    _settle_kind(invoice, data)
    _take_originals(invoice, data)
    for row in data.all(f"{_TOTALS}/THTTLTSuat/LTSuat {_LINES}"):
        if fold(row.get("TSuat")).startswith("khac") and number(row.get("ThTien")):
            head.put("other_rate", True, f"{row.path}/TSuat")
    serial = head.values.get("invoice_serial", "")
    if serial.upper().startswith("C") and not root.get("MCCQT"):
        message = msg(
            "Its serial starts with C but it has no tax-office code, so it is not yet issued."
        )
        invoice.flag("invoice_serial", "no_tax_office_code", message)
    if not head.values.get("doc_no", "").strip("0"):
        invoice.flag("doc_no", "not_issued", msg("It has no number, so it is a draft."))
    # A cash register need not sign (Decree 254/2026, Art. 8.9), but a signature there must hold.
    excused = ["unsigned"] if _CASH_REGISTER.fullmatch(serial) else []
    invoice.flags += [flag for flag in signatures.flags(data.element) if flag.code not in excused]
    return invoice


def _take_originals(invoice: Invoice, data: Part) -> None:
    """The format keeps several originals in a list of its own, so only words here can name them."""
    head, nature = invoice.head, data.find(f"{_RELATED}/TCHDon")
    if not nature or nature.text not in _OF_SEVERAL:
        return
    listed = data.get(_LISTS)
    if nature.text == _REBATE and "original_no" in head.values and not listed:
        return  # a rebate on one invoice
    head.put("several_originals", True, nature.path)
    places = data.all(f"{_RELATED}/GChu {_LINES}/THHDVu")
    said = [(part, found) for part in places for found in _CITED.findall(part.text)]
    numbers = [head.values.get("original_no", ""), *(found for _, found in said)]
    cited = {int(one): one for one in re.findall(r"\d+", " ".join(numbers))}
    if said:
        head.put("original_no", ", ".join(cited.values()), said[0][0].path)
    check, give = (
        msg("Check that original_no has all of them."),
        msg("Give their numbers as original_no."),
    )
    message = msg("It covers several invoices.") + " " + (check if cited else give)
    if listed:
        message += " " + msg("They are in the seller's list {name}.", name=quoted(listed))
    invoice.flag("original_no", "several_originals", message)


def _data(name: str, root: Part) -> Part:
    found = list(root.all("DLHDon"))
    if len(found) != 1:
        cause = msg(
            "has {count} DLHDon elements in {path}, where an invoice has one",
            count=len(found),
            path=root.path,
        )
    elif not re.fullmatch(r"\d*", printed := found[0].get(_HEAD["doc_no"])):
        cause = msg(
            "is a template, not an issued invoice: its number (SHDon) is {printed}",
            printed=quoted(printed),
        )
    else:
        return found[0]
    raise refusal(name, cause)


def _rated(part: Part, paths: Paths) -> Row:
    row = Row.at(part, paths)
    rate = part.find("TSuat")
    if rate and (percent := _PERCENT.fullmatch(rate.text)):
        row.put("vat_rate", Decimal(percent[2].replace(",", ".")), rate.path)
    elif rate and fold(rate.text) not in _NO_RATE:
        row.unread["vat_rate"] = rate.text
    return row


def _take_order(head: Row, data: Part) -> None:
    for paths in (_EXTRAS, f"{_LINES}/TTKhac/TTin"):
        extras = (
            extra for extra in data.all(paths) if _ORDER.fullmatch(fold(extra.get("TTruong")))
        )
        if found := [value for extra in extras if (value := extra.find("DLieu"))]:
            orders = (one.strip() for value in found for one in re.split("[;,]", value.text))
            head.put("po_ref", "; ".join(dict.fromkeys(filter(None, orders))), found[0].path)
            return


def _take_lines(invoice: Invoice, data: Part) -> None:
    head = invoice.head
    kinds: dict[str, list[Row]] = {_PROMOTION: [], _DISCOUNT: [], _NOTE: []}
    for part in data.all(_LINES):
        line, kind = _rated(part, _LINE), part.get("TChat")
        kinds.setdefault(kind, []).append(line)
        if not line.amount("discount"):
            line.drop("discount")
            percent = part.find("TLCKhau")
            if percent and (share := number(percent.text)):
                gross = line.amount("qty") * line.amount("unit_price")
                line.put("discount", gross * share / 100, percent.path)
        if kind != _NOTE and (line.values or line.unread):
            invoice.lines.append(line)
    if data.find(_RELATED):
        for note in kinds[_NOTE]:
            if "reason" not in head.values and "description" in note.values:
                head.put("reason", note.values["description"], note.sources["description"])

    net = head.amount("amount_pretax") or head.amount("total_amount")
    others = total(invoice.lines, "amount") - total(kinds[_DISCOUNT], "amount")
    # A discount goes against the goods, whichever sign it is written with.
    for line in kinds[_DISCOUNT]:
        if line.amount("amount") * (others or -net) > 0:
            line.negate()
    if total(kinds[_DISCOUNT], "amount") and not others and net > 0:
        invoice.kind = "credit"
    # A gift may show its worth without being charged for.
    gifts, charged = total(kinds[_PROMOTION], "amount"), total(invoice.lines, "amount")
    if gifts and charged - gifts in (net, net + head.amount("discount")):
        for line in kinds[_PROMOTION]:
            line.put("amount", ZERO, line.sources.get("amount") or line.sources.get("description"))
            line.drop("unit_price")


def _settle_totals(invoice: Invoice, data: Part) -> None:
    """Makes the net the one after discounts and fees, where the file's own total bears that out."""
    head = invoice.head
    head.put_sum("amount_pretax", invoice.breakdown, "amount_pretax")
    head.put_sum("vat_amount", invoice.breakdown, "vat_amount")
    fees = [Row.at(part, _FEE) for part in data.all(f"{_TOTALS}/DSLPhi/LPhi")]
    fees = [fee for fee in fees if fee.amount("amount")]
    deductions = Row()
    for part in data.all(f"{_TOTALS}/TGTKCThue {_TOTALS}/TGTKhac"):
        deductions.add("amount", number(part.text) or ZERO, part.path)
    form = head.values.get("invoice_form", "")
    if form == "2" or (form != "1" and "vat_amount" not in head.values):
        invoice.kind = "without_vat" if invoice.kind == "invoice" else invoice.kind
        invoice.lines += fees
        if not head.amount("discount"):
            head.drop("discount")
            head.put_sum("discount", invoice.lines, "discount")
        if deductions.amount("amount"):
            head.add("discount", deductions.amount("amount"), deductions.sources["amount"])
        if "total_amount" in head.values and not head.amount("vat_amount"):
            head.put("amount_pretax", head.values["total_amount"], head.sources["total_amount"])
            head.put("vat_amount", ZERO, head.sources["total_amount"])
        return
    if "amount_pretax" not in head.values or "total_amount" not in head.values:
        return
    gap = head.amount("total_amount") - head.amount("amount_pretax") - head.amount("vat_amount")
    if "vat_amount" not in head.values | head.unread and not gap:
        head.put("vat_amount", ZERO, head.sources["total_amount"])
    if head.amount("discount") * head.amount("total_amount") < 0:
        head.values["discount"] = -head.amount("discount")
    if not gap:
        return
    head.put_sum("fees", fees, "amount")
    outside = head.amount("fees") - deductions.amount("amount")
    if gap in (outside, outside - head.amount("discount")):
        used = [head.sources.get("fees"), deductions.sources.get("amount")]
        used += [head.sources["discount"]] if gap != outside else []
        head.add("amount_pretax", gap, ", ".join(filter(None, used)))
        if deductions.amount("amount"):
            head.add("discount", deductions.amount("amount"), deductions.sources["amount"])


def _settle_kind(invoice: Invoice, data: Part) -> None:
    head, nature = invoice.head, data.find(f"{_RELATED}/TCHDon")
    amount = head.amount("total_amount")
    if head.values.get("invoice_form") == "6":
        invoice.kind = "transfer"
    elif nature and nature.text in _REPLACES:
        head.put("replaces", True, nature.path)
    elif nature and nature.text == _REBATE:
        invoice.kind = "credit" if amount > 0 else "debit"
    elif nature and nature.text in _ADJUSTS and invoice.kind != "credit":
        invoice.kind = "debit"
        texts = [line.get(_LINE["description"]) for line in data.all(_LINES)]
        texts += [head.values.get(name, "") for name in ("reason", "amount_in_words")]
        said = fold(" ".join(texts))
        if amount > 0 and data.get(f"{_TOTALS}/TCDCTTTToan {_TOTALS}/TCDChinh") == "2":
            invoice.kind = "credit"
        elif amount > 0 and "chinhgiam" in said and "chinhtang" not in said:
            invoice.kind = "credit"
            message = msg(
                "Its words lower the original, but its amounts are positive, which raises it."
            )
            invoice.flag("doc_type", "unsure_type", message)
        elif not (amount or head.amount("amount_pretax")):
            message = msg("It corrects the original's details and changes no amount.")
            invoice.flag("total_amount", "no_amount", message)
    elif "original_no" in head.values and invoice.kind != "credit":
        message = msg(
            "It names an earlier invoice without saying whether it replaces or adjusts it."
        )
        invoice.flag("doc_type", "unsure_type", message)
