"""The registers of fixed assets, tools and prepaid costs, and the tables of their charges."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby

from agents.intake.columns.heading import Span
from agents.intake.printed.body import Body, Line
from agents.intake.printed.exported import Exported, sum_of
from agents.intake.printed.form import Form
from agents.intake.printed.paper import Page, Paper, PaperRow
from agents.intake.reports.running import total
from agents.intake.reports.sides import other_signs, side_named
from agents.intake.source import SourceBook, SourceRow
from agents.text.messages import msg

_TABLE = re.compile(r"bang (tinh|phan bo|khau hao|trich)|allocation|depreciation (table|schedule)")
_KINDS = {
    "tools": re.compile(r"ccdc|cong cu|tool"),
    "prepaid": re.compile(r"tra truoc|cptt|chi phi cho phan bo|prepa"),
}


def _report(body: Body, report: str) -> Exported:
    """An item that is charged to several departments has a row for each."""
    rows = []
    for item, own in groupby(body.records, lambda line: line.text("item", "name")):
        for lines in _items(list(own)):
            first = lines[0]
            rows.append(
                first.row(
                    **first.texts("name", "account", "document", "starts_on"),
                    **first.figures("cost", "monthly", "accumulated", "remaining"),
                    item=item,
                    months=_months(first),
                    charge=total(lines, "charge") if "charge" in first.values else None,
                )
            )
    charge = sum_of(rows, "charge")
    exported = body.exported(
        report, sum_of(rows, "monthly") if charge is None else charge, schedule_lines=rows
    )
    exported.rows = len(rows)
    return exported


def _items(lines: list[Line]) -> list[list[Line]]:
    """Rows with one name are one item's only if they charge it to different places."""
    first, *rest = lines
    places = {(line.text("department"), line.text("expense_account")) for line in lines}
    repeats = all(line.text("cost") in (None, first.text("cost")) for line in rest)
    is_one = not any(line.text("cost") for line in rest) or (
        repeats and len(places) > 1 and bool(first.text("item"))
    )
    return [lines] if is_one else [[line] for line in lines]


def _months(line: Line) -> Decimal | None:
    written = line.text("months", "years") or ""
    if not (found := re.match(r"\d+(?:[.,]\d+)?", written)):
        return None
    in_years = not line.text("months") or re.search("n[ăa]m|year", written, re.IGNORECASE)
    return Decimal(found[0].replace(",", ".")) * (12 if in_years else 1)


class AssetRegister(Form):
    def reports(self, body: Body) -> Iterator[Exported]:
        report = _report(body, "depreciation")
        report.part = "register"
        report.other_part = "table" if body.heading.names(_TABLE) else None
        yield report


class PrepaidCosts(Form):
    def reports(self, body: Body) -> Iterator[Exported]:
        report = _report(body, "prepaid")
        report.part = side_named([body.heading.title, *other_signs(body)], _KINDS) or "prepaid"
        is_table = body.heading.names(_TABLE) or (
            "expense_account" in body.grid and not body.heading.names(self.headings)
        )
        if is_table and report.part == "tools":
            report.part = "tools table"
        elif is_table:
            report.other_part = "prepaid table"
        yield report


class DepreciationTable(Paper):
    """Form 06-TSCĐ, which has no assets: last month's charge, the changes, and this month's."""

    def is_one(self, page: Page) -> bool:
        rows = page.rows[:40] if super().is_one(page) else []
        return any(self.patterns["earlier"].match(row.label) for row in rows)

    def reports(self, page: Page, book: SourceBook) -> Iterator[Exported]:
        row = page.find(self.patterns["this_month"])
        header = [one for one in page.rows if row and one.number < row.number]
        cost, charge = (_column(header, self.patterns[name]) for name in ("cost", "charge"))
        if not row or not charge:
            raise page.lacks(msg("this month's depreciation"))
        values = {
            "item": "IV",
            "cost": cost and (row.at(cost[1]) or Decimal(0)),
            "charge": (amount := row.at(charge[1]) or Decimal(0)),
        }
        start = next(
            (one for one in header if one.column(self.patterns["first_title"]) is not None),
            charge[0],
        )
        heading = page.heading_above(start)
        place = page.sheet.place(row.number)
        span = heading.span if isinstance(heading.span, Span) else None
        tables = {"schedule_lines": [SourceRow(dict(values), place)]}
        yield Exported("depreciation", place, tables, 1, amount, span, "table", heading.filter())


def _column(rows: list[PaperRow], title: re.Pattern[str]) -> tuple[PaperRow, int] | None:
    return next(((row, at) for row in rows if (at := row.column(title)) is not None), None)
