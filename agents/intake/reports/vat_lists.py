"""The lists of purchases and of sales that go with a VAT return."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from datetime import date
from decimal import Decimal

from agents.intake.columns.cells import plain
from agents.intake.formats.sheet import Sheet
from agents.intake.printed.body import Body, Line
from agents.intake.printed.exported import Exported, sum_of
from agents.intake.printed.form import Form
from agents.intake.reports.sides import other_signs, side_named
from agents.intake.source.errors import refusal
from agents.text import quoted
from agents.text.messages import msg
from ledger_writer.records import Value

_SIDES = {
    "purchase": re.compile(
        r"mua vao|dau vao|nguoi ban|nha cung cap|purchase|input|seller|supplier|vendor|^133"
    ),
    "sales": re.compile(r"ban ra|dau ra|nguoi mua|doanh so ban|sales|sold|output|buyer|^333"),
}
_NOT_SUBJECT = re.compile(
    r"kct|kkknt|kkk|khong (chiu|ke khai|tinh)|exempt|not subject|n/a|[\W_x]*$"
)
_RATE = re.compile(r"(?:vat|thue)? ?(\d+(?:[.,]\d+)?) ?(%?)")


class VatList(Form):
    def is_ruled_out(self, columns: Collection[str]) -> bool:
        """The portal's list has each invoice's status or both tax codes, and nothing of a book."""
        is_portals = "status" in columns or "tax_code+2" in columns
        return is_portals and "account" not in columns and "document" not in columns

    def why_left_out(self, sheet: Sheet, title: str) -> str | None:
        if "giam thue" in plain(sheet.name or "") or re.search("giam thue|duoc giam", title):
            return msg("lists the invoices with reduced VAT, which the main list has too")
        return None

    def reports(self, body: Body) -> Iterator[Exported]:
        records = body.records
        accounts = [line.text("account") or "" for line in records[:1]]
        side = side_named([body.heading.title, *accounts, *other_signs(body)], _SIDES)
        if not side:
            raise body.grid.sheet.refusal(
                msg(
                    'does not show whether it lists purchases or sales; put "mua vao" or "ban ra" '
                    '(or "purchases" or "sales") in the file\'s name'
                )
            )
        rows = [
            line.row(
                **line.texts("number", "serial", "document", "name", "description", "account"),
                **line.figures("net", "vat"),
                **_rate(line),
                tax_code=_tax_code(line),
                invoice_date=line.text("invoice_date", "date"),
                posted_on=line.text("date"),
            )
            for line in records
        ]
        report = body.exported(f"{side}_vat_list", sum_of(rows, "vat"), vat_lines=rows)
        report.days = report.days or _usual_days(records)
        yield report


def _tax_code(line: Line) -> str | None:
    """A copy as text keeps the loss of a leading zero, but not the sign of it."""
    code: str | None = line.text("tax_code")
    return f"0{code}" if code and code.isdecimal() and len(code) in (9, 11) else code


def _rate(line: Line) -> dict[str, Value]:
    """A group row's rate is not used, since 8% is listed under 10%."""
    written = plain(line.text("vat_rate") or "")
    if found := _RATE.fullmatch(written):
        rate = Decimal(found[1].replace(",", "."))
        is_fraction = rate < 1 and not found[2]
        return {"vat_rate": Decimal(f"{(rate * 100 if is_fraction else rate).normalize():f}")}
    if "vat_rate" not in line.values or written.startswith(("khac", "other")):
        return {"other_rate": True}
    if _NOT_SUBJECT.match(written):
        return {"other_rate": True} if line.figure("vat") and not written else {}
    cause = msg("{cell} is not a rate of VAT", cell=quoted(line.text("vat_rate")))
    raise refusal(line.place.name, cause, line.place.row)


def _usual_days(records: list[Line]) -> list[date]:
    """A few invoices of earlier months are declared late, and do not widen the list."""
    days = [day for line in records if (day := line.text("invoice_date"))]
    months = Counter((day.year, day.month) for day in days)
    most = max(months.values(), default=0)
    return [day for day in days if 2 * months[day.year, day.month] > most]
