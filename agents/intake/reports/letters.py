"""What a confirmation and a loan statement share: two sides, their days, and a balance."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from agents.intake.columns.cells import plain
from agents.intake.columns.heading import Span
from agents.intake.formats.numbers import currency_code
from agents.intake.printed.exported import Exported
from agents.intake.printed.heading import GAP, Fact, facts_in, lines_in
from agents.intake.printed.paper import DAY, Page, PaperRow, day_of, foreign
from agents.intake.source import SourceBook, SourceRow
from ledger_writer.records import Value

_TAX_CODE = re.compile(r"\d{9,13}(?:-\d{3})?")
_RANGE = re.compile(rf"{DAY}\W*(?:den|toi|to|-)\D{{0,12}}{DAY}")
_OF_A_CONTRACT = re.compile(r"\b(thoi han|ky han|hieu luc|lai suat|han muc|can cu|term)\b")
_NUMBERING = re.compile(r"^(?:[IVX]+|\d)[.)/]? +")
_CURRENCY = re.compile(r"\b(?:USD|EUR|JPY|CNY|KRW|GBP|SGD)\b")


@dataclass
class Side:
    name: str | None = None
    tax_code: str | None = None


def facts_of(page: Page) -> Iterator[list[Fact]]:
    """Those of each line. A label may have a cell of its own in place of a colon."""
    for line in lines_in(row.cells for row in page.rows):
        before, facts = facts_in(_NUMBERING.sub("", line))
        label, _, value = before.partition(GAP)
        facts = [Fact(label, value)] * bool(label) + facts
        yield [Fact(fact.label, fact.value.strip().partition(GAP)[0]) for fact in facts]


def is_labelled(fact: Fact, label: re.Pattern[str]) -> bool:
    return label.fullmatch(plain(fact.label)) is not None


def tax_code_in(written: str) -> str | None:
    found = _TAX_CODE.search(written.replace(" ", ""))
    return found[0].zfill(10) if found else None


def currency_of(page: Page, row: PaperRow, book: SourceBook) -> str | None:
    """That of the balance's own row, of the column of amounts, or of the heading."""
    if re.search(r"\d ?(dong|vnd|d)\b", row.plain):
        return foreign("VND", book)
    titles = (one.text for one in page.rows if re.search(r"(so tien|amount) \(", one.plain))
    words = _CURRENCY.findall(" ".join([row.text, *titles]))
    facts = (fact for own in facts_of(page) for fact in own if fact.kind == "currency")
    words += [word for fact in facts for word in fact.value.split()]
    return foreign(next(filter(None, map(currency_code, words)), None), book)


def confirmed(
    row: PaperRow, creditor: Side, debtor: Side, closing: Decimal, part: str | None, **more: Value
) -> Exported:
    page, place = Page(row.sheet), row.sheet.place(row.number)
    values: dict[str, Value] = {"closing": closing, **more}
    for role, side in (("creditor", creditor), ("debtor", debtor)):
        values |= {role: side.name, f"{role}_tax_code": side.tax_code}
    names = [*sorted(side.name or "" for side in (creditor, debtor)), part]
    tables = {"confirmed_balances": [SourceRow(values, place)]}
    report = Exported("confirmation", place, tables, 1, closing, _span(page))
    report.part = " / ".join(filter(None, names))
    report.currency = str(more.get("currency") or "") or None
    return report


def _span(page: Page) -> Span | None:
    """The day on which it was signed comes last, since that is mostly in the next month."""
    for row in page.rows:
        if (found := _RANGE.search(row.plain)) and not _OF_A_CONTRACT.search(row.plain):
            first, last = day_of(found[1]), day_of(found[2])
            if first and last and first <= last:
                return Span(first, last)
    stated = page.top.span if isinstance(page.top.span, Span) else None
    return page.day_after(r"tinh den|den het|den ngay|tai (ngay|thoi diem)|as (of|at)") or stated
