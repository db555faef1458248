"""The one amount of a voucher or a request, where it is itemised or has no label."""

import re
from dataclasses import replace
from decimal import Decimal

from agents.backends.rules.captions import captioned, tells
from agents.backends.rules.labelled import BARE, PARTLY, Found, sole, unlabelled
from agents.backends.rules.printed import SIGN, Value
from agents.backends.rules.products import figures_on
from agents.backends.rules.sheet import Sheet
from agents.text.messages import msg

_PRICED = re.compile(rf"{SIGN} ?(\d[\d.,]*\d)(?![\w#?])|(?<![\w#?.,])(\d[\d.,]*\d) ?{SIGN}")
_NO_AMOUNT = re.compile(r"\b(?:phi|fees?|charges?|so du|sd|balance|t[yi] gia|rate)\b[^\d]{0,30}$")
_SUM = re.compile(r"\b(?:tong|cong(?! t[yi])|total)\b")
_MOST_PARTS = 30


def amount(found: list[Found], sheet: Sheet) -> list[Found]:
    """A total replaces the items that add up to it, and a total with the bank's fee gives way."""
    fees = {one.value for one in sheet.values("fees", "money") if one.value}
    values = {one.value for one in found if one.value}
    if with_fee := {value + fee for value in values for fee in fees} & values:
        return [one for one in found if one.value not in with_fee]
    parts: list[Decimal] = []
    for line in sheet.outside_table:
        figures = [x for x in figures_on(line, sheet.spelling) if x.end - x.start > 3]
        if not figures:
            continue
        last = figures[-1].value
        for size in range(2, min(len(parts), _MOST_PARTS) + 1) if _SUM.search(line.flat) else ():
            if sum(items := parts[-size:]) == last and not fees.intersection(items):
                others = [one for one in found if one.value not in items]
                return [unlabelled(line, Value(last), BARE), *others]
        parts.append(last)
    # More words after a known label may change its meaning: "Giá trị hợp đồng".
    own = [x for x in found if x.rank != PARTLY or tells(x.label.text, "amount")]
    doubt = msg("its label may name another sum")
    own = own or _sole_sum(sheet) or captioned(sheet, "amount", "money")
    return own or [replace(one, doubt=doubt) for one in found]


def _sole_sum(sheet: Sheet) -> list[Found]:
    """The one figure with a currency, outside the table, unless a label makes it something else."""
    found = [
        unlabelled(line, value, BARE)
        for line in sheet.outside_table
        for priced in _PRICED.finditer(line.text)
        if not _NO_AMOUNT.search(line.flat[: priced.start()])
        and (value := sheet.spelling.number(priced[1] or priced[2]))
    ]
    return sole(found)[:1]
