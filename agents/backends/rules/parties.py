"""Says whose each name and tax code is, from the block that it stands in."""

import re
from dataclasses import replace

from agents.backends.rules.labelled import (
    BARE,
    NAME,
    OWN_NUMBER,
    PARTLY,
    SIGNED,
    TAX_CODE,
    Found,
    Label,
    Sheet,
)
from agents.backends.rules.page import flat
from agents.registry import DocumentType

SELLER, BUYER = "supplier_name", "buyer_name"
PARTIES = {
    SELLER: "supplier_tax_code",
    BUYER: "buyer_tax_code",
    "payee": "party_tax_code",
    "payer": "party_tax_code",
}
_COMPANY = re.compile(
    r"^(?:cong ty|cty|tong cong ty|doanh nghiep|dntn|ho kinh doanh|hop tac xa|htx|chi nhanh"
    r"|cua hang|co so|xuong|nha may)\b"
    r"|\b(?:ltd|limited|inc|llc|gmbh|corp|corporation|company|jsc|pte|plc)\b"
)
_BANK = re.compile(r"^(?:ngan hang|nh )|bank\b")
_NO_NAME = re.compile(r"cong hoa xa hoi|doc lap|socialist|^\W|\d{3}|:|\bfax\b|^ban the hien|^page ")
_LETTERHEAD_LINES = 8


def is_company(name: object) -> bool:
    return bool(_COMPANY.search(flat(str(name))))


def assign_blocks(sheet: Sheet, doc_type: DocumentType) -> None:
    """Gives a party's own field to each "Tax code" and "Company name"."""
    # A bill's letterhead is its seller's. On our own forms it is ours, and no field's.
    first = SELLER if _issued_by_seller(doc_type) else None
    coded = [name for name, spec in doc_type.fields.items() if spec.type == "tax_code"]
    heads: list[Label] = []
    filled: set[str | None] = set()
    for label in sheet.labels:
        if label.field in PARTIES and label.rank <= PARTLY:
            heads.append(label)
        elif label.field in (TAX_CODE, NAME):
            side = _side(label, heads) or first
            if label.field == NAME:
                if side == SELLER and side in filled and first:
                    side = BUYER
                    heads.append(replace(label, field=BUYER))
                label.field = side or NAME
            elif not set(PARTIES) & set(doc_type.fields):
                label.field = coded[0] if coded else TAX_CODE
            elif side and side in doc_type.fields and not (side == SELLER and side in filled):
                label.field = PARTIES[side]
                filled.add(side)
    if not heads and not first and coded:
        for label in sheet.labels:
            if label.field == TAX_CODE and label.line.position > _LETTERHEAD_LINES:
                label.field = coded[0]


def _issued_by_seller(doc_type: DocumentType) -> bool:
    return SELLER in doc_type.fields and bool(BUYER in doc_type.fields or doc_type.bill_kind)


def _side(label: Label, heads: list[Label]) -> str | None:
    """Of two blocks side by side, the one in whose column it is."""
    if not heads:
        return None
    beside = [head for head in heads if head.line is heads[-1].line]
    if len(beside) > 1 and label.line is not beside[0].line:
        if "\t" in label.line.text or "|" in label.line.text:
            column = sum(cell.end <= label.start for cell in label.line.cells)
            return beside[min(column, len(beside) - 1)].field
        return min(beside, key=lambda head: abs(head.start - label.start)).field
    return heads[-1].field


def party_name(sheet: Sheet, name: str, doc_type: DocumentType) -> Found | None:
    """A company is preferred to the person who acts for it."""
    found = [one for one in sheet.values(name, "text") if one.rank != SIGNED]
    if name == SELLER and _issued_by_seller(doc_type):
        head = letterhead(sheet, _COMPANY)
        if head and (not found or (is_company(head.value) and found[0].rank > PARTLY)):
            return head
    if name == SELLER and not _issued_by_seller(doc_type):
        found += _cited_seller(sheet)
    if name in (SELLER, BUYER):
        return min(found, key=lambda one: (not is_company(one.value), one.rank), default=None)
    return min(found, key=lambda one: one.rank, default=None)


def _cited_seller(sheet: Sheet) -> list[Found]:
    """Form 01-VT names the seller only in "Theo hóa đơn số ... của ..."."""
    cited = (x for x in sheet.labels if x.field in ("invoice_ref", "po_ref"))
    return [
        Found(label, label.line.text[slice(*of.span(1))].rstrip("."), None, label.line, BARE)
        for label in cited
        if (of := re.search(r"\bcua:? +(\S+(?: \S+)*)", label.line.flat))
    ]


def bank_letterhead(sheet: Sheet) -> Found | None:
    head = letterhead(sheet, _BANK)
    return head if head and _BANK.search(flat(head.value)) else None


def letterhead(sheet: Sheet, marker: re.Pattern[str]) -> Found | None:
    """The name at the top: one that has the marker, or else the first on the left."""
    names: list[tuple[bool, bool, Found]] = []
    top = [line for line in sheet.lines if line.cells and line.position in sheet.by_line]
    margin = min((line.cells[0].start for line in top), default=0)
    for line in top[:_LETTERHEAD_LINES]:
        labels = sheet.by_line[line.position]
        if any(x.field == BUYER and x.start <= line.cells[0].start + 2 for x in labels):
            break
        for cell in line.cells:
            inside = [x for x in labels if cell.start <= x.start < cell.end]
            stops = [x.start for x in inside if x.has_colon or x.field in (OWN_NUMBER, TAX_CODE)]
            if any(x.start == cell.start for x in inside) and not marker.search(flat(cell.text)):
                continue
            owned = any(x.has_colon and 0 <= cell.start - x.end < len(x.after) for x in labels[:1])
            if owned and (not marker.search(flat(cell.text)) or labels[0].field == BUYER):
                continue
            text = line.text[cell.start : min(stops, default=cell.end)].strip(" ,-")
            titled = re.fullmatch(r"(.+) (?:Invoice|INVOICE)", text)
            text = titled[1] if titled else text
            if len(text) > 3 and not _NO_NAME.search(flat(text)) and len(text.split()) < 16:
                label = Label(SELLER, (), line, cell.start, cell.start, BARE, False)
                aside = cell.start > margin + 30 and not titled
                names.append(
                    (not marker.search(flat(text)), aside, Found(label, text, None, line, BARE))
                )
    return min(names, key=lambda name: name[:2])[2] if names else None
