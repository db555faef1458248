"""Reads another system's chart of accounts."""

from agents.intake.columns.account_labels import Label, label_of
from agents.intake.columns.account_types import GNUCASH_TYPES, TYPES, chart_row
from agents.intake.columns.headers import Header
from agents.intake.columns.titles import Titles
from agents.intake.columns.totals import is_total_label
from agents.intake.columns.values import Values
from agents.intake.formats.sheet import Bad
from agents.intake.interface.report import Report
from agents.text import fold, quoted
from agents.text.messages import msg


class ChartReader(Report):
    titles = Titles(__file__)
    report = "chart_of_accounts"

    def fits(self, found: set[str], journal: Header) -> bool:
        moves = journal.columns.keys() & {"date", "debit", "credit", "amount"}
        return not moves and "not_a_chart" not in found

    def read(self, values: Values) -> None:
        grid = values.grid
        numbers = _column(values, "account_code", "code")
        names = _column(values, "full_name", "account_name", "name")
        types, details = _column(values, "account_type"), _column(values, "detail_type")
        known = GNUCASH_TYPES if "full_name" in grid else TYPES
        by_number = 2 * sum(bool(one and one[0].isdigit()) for one in numbers) > len(numbers)
        rows = []
        unknown: dict[str, None] = {}
        for index, (number, name, written) in enumerate(zip(numbers, names, types, strict=True)):
            by_name = "full_name" in grid and name
            label = Label(by_name, number, name, True) if by_name else label_of(number, name)
            is_account = number[0].isdigit() if by_number and number else bool(number and name)
            # Headings, the count of rows and signatures have no number and no type.
            if not label or is_total_label(label.written) or not (is_account or written):
                continue
            type_, role = known.get(fold(written or ""), (None, None))
            narrower = known.get(fold(details[index] or ""), (None, None))
            if narrower[1] and type_ in (None, narrower[0]) and (role or narrower[0] == "equity"):
                type_, role = narrower
            if written and not type_:
                unknown[written] = None
            rows.append(chart_row(label, type_, role, grid.place(index)))
        is_any_list = not any(name in grid for name in ("account_code", "account_name", "nature"))
        if is_any_list and not any(row.values["type"] for row in rows):
            cause = msg("its types are not those of accounts, such as asset or expense")
            grid.give_up(cause, refused=grid.sheet.file.named)
            return
        if listed := ", ".join(map(quoted, list(unknown)[:8])):
            grid.note(msg("no class of account is known for {listed}.", listed=listed))
        self.book.tables.setdefault("accounts", []).extend(rows)


def _column(values: Values, *fields: str) -> list[str | None]:
    """The first of these that the chart has."""
    name = next((field for field in fields if field in values.grid), fields[0])
    cells = values.texts(name)
    for index, cell in enumerate(cells):
        if isinstance(cell, Bad):
            values.grid.report(index, name, cell)
    return [cell if isinstance(cell, str) else None for cell in cells]
