"""Reads the tax portal's list of invoices, as the portal exports it."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import cast

from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.titles import Titles
from agents.intake.columns.totals import Totals, begins_as_total
from agents.intake.columns.values import Values, code
from agents.intake.formats.numbers import ZERO, number_readings, possible_numbers
from agents.intake.formats.sheet import Bad, Cell
from agents.intake.interface.report import Report
from agents.intake.portal.heading import PURCHASE, SALE, side_of_list, sides_by_code, stated_span
from agents.intake.source import SourceBook, SourceRow
from agents.intake.source.errors import Problem
from agents.intake.source.wording import REQUIRED, all_of
from agents.text import fold, quoted
from agents.text.messages import joined, msg
from ledger_writer.records import KINDS, Value
from ledger_writer.records.store import key_of

PORTAL_INVOICES = KINDS["portal_invoices"]
STATUSES = PORTAL_INVOICES.choices("status")
Row = dict[str, Value | Bad]

_FIXED = {"date": msg("date"), "total": msg("total")}
_AMOUNTS = ("net", "vat", "total")
_NO_SIDE = msg(
    'does not show whether it lists purchases or sales; put "mua vao" or "ban ra" (or "purchases" '
    'or "sales") in the file\'s name'
)
_SERIAL_WITH_FORM = re.compile(r"(\d)([A-Z]\d\d[A-Z]{3})")
_TITLES = Titles(__file__)
_WORDINGS = _TITLES.patterns("statuses")


class PortalReader(Report):
    titles = _TITLES
    report = "tax_portal"

    def fits(self, found: set[str], journal: Header) -> bool:
        """The book's own VAT schedule has most of these columns, and would always agree with it."""
        names_a_party = "seller_tax_code" in found or "buyer_tax_code" in found
        from_the_book = "voucher" in found or journal.columns.keys() & {"account", "debit_account"}
        return names_a_party and ("status" in found or not from_the_book)

    def read(self, values: Values) -> None:
        grid, tables, notes = values.grid, self.book.tables, self.book.notes
        before, label = grid.problems.count, grid.sheet.label
        rows = _invoices(values)
        if grid.problems.count > before:
            return
        sides = _give_sides(grid, [row.values for row in rows], self.book)
        days = [cast(date, row.values["date"]) for row in rows]
        span = stated_span(grid)
        if days and not span:
            span = min(days), max(days)
            note = msg(
                "{label} states no dates, so it covers {first} to {last}, from its first invoice "
                "to its last.",
                label=label,
                first=span[0],
                last=span[1],
            )
            notes.append(note)
        if sides and span:
            _merge(grid, tables.setdefault("portal_invoices", []), rows)
            lists = tables.setdefault("portal_lists", [])
            for side in sorted(sides):
                covered: dict[str, Value] = {"side": side, "from_date": span[0], "date": span[1]}
                if all(row.values != covered for row in lists):
                    lists.append(SourceRow(covered, grid.sheet.place(grid.header.index + 1)))
        elif rows:
            grid.refuse(_NO_SIDE)
        else:
            notes.append(msg("{label} lists no invoice, and was left out.", label=label))


def _invoices(values: Values) -> list[SourceRow]:
    grid = values.grid
    own: dict[str, Sequence[Value | Bad]] = {
        "status": grid.read("status", _status),
        "rate": grid.read("rate", _rate),
    }
    columns = {
        name: own[name] if name in own else values.of(grid.layout.fields[name])
        for name in PORTAL_INVOICES.field_names
    }
    outcomes = grid.read("outcome", _status)
    totals = Totals(grid)
    rows = []
    for i, cells in enumerate(grid.rows):
        row: Row = {name: column[i] for name, column in columns.items()}
        amounts = {name: cast(Decimal | Bad | None, row[name]) for name in _AMOUNTS if name in grid}
        if not (isinstance(row["date"], date) and row["number"]):
            if label := next(filter(begins_as_total, cells), None):
                totals.check(i, str(label), amounts)
                continue
            # Signatures, and the title of a second list that was pasted below the first.
            has_figures = any(isinstance(amount, Decimal) for amount in amounts.values())
            if not (has_figures or str(row["number"]).isdecimal()):
                continue
        for name, amount in amounts.items():
            totals.add(name, [amount])
        if outcomes[i] == "refused":
            row["status"] = "refused"
        if _is_readable(grid, i, _tidied(row)):
            rows.append(SourceRow(cast(dict[str, Value], row), grid.place(i)))
    return rows


def _tidied(row: Row) -> Row:
    """One spelling for each invoice, so that two files agree on it."""
    if isinstance(number := row["number"], str):
        row["number"] = number.lstrip("'0") or "0"
    if isinstance(serial := row["serial"], str):
        row["serial"] = serial = serial.upper().replace(" ", "")
        if parts := _SERIAL_WITH_FORM.fullmatch(serial):
            row["form"], row["serial"] = parts.groups()
    for name in ("seller_tax_code", "buyer_tax_code"):
        if isinstance(tax_code := row[name], str):
            tax_code = tax_code.lstrip("'").replace(" ", "")
            lost_zero = tax_code.isdecimal() and len(tax_code) in (9, 11)
            row[name] = f"0{tax_code}" if lost_zero else tax_code or None
    net, vat = row["net"], row["vat"] or ZERO
    if row["total"] is None and isinstance(vat, Decimal) and not isinstance(net, Bad):
        row["total"] = cast(Decimal, net or ZERO) + vat
    if row["currency"] in (None, "VND") or row["rate"] == 1:
        row["rate"] = None
    return row


def _is_readable(grid: Grid, index: int, row: Row) -> bool:
    faults = {name: value for name, value in row.items() if isinstance(value, Bad)}
    faults |= {name: Bad(REQUIRED) for name in ("number", "date") if not row[name]}
    for name, fault in faults.items():
        grid.report(index, name, fault.cause if row[name] is None else fault)
    return not faults


def _status(cell: Cell) -> str | Bad | None:
    written = code(cell)
    if not isinstance(written, str):
        return written
    words = " ".join(map(fold, re.findall(r"[^\W_]+", written)))
    for status, wordings in _WORDINGS.items():
        if re.search(rf"\b(?:{wordings})\b", words):
            return status
    cause = msg("is not a status that the portal gives, such as Hóa đơn mới or Hóa đơn đã bị hủy")
    return Bad(joined(" ", [quoted(written), cause])) if words else None


def _rate(cell: Cell) -> Decimal | Bad | None:
    """An invoice's rate has two decimals at most, so three digits after a mark are thousands."""
    rates = possible_numbers(cell)
    return max(rates) or None if rates else number_readings(cell)[0]


def _give_sides(grid: Grid, rows: list[dict[str, Value]], book: SourceBook) -> set[str]:
    """Fills in each row's side, and returns the sides that the list covers."""
    by_code = sides_by_code(rows)
    side = side_of_list(grid, rows, book)
    if {PURCHASE, SALE} <= set(by_code) and len({row["buyer_tax_code"] for row in rows}) > 1:
        sides: list[str | None] = [*by_code]  # two lists pasted into one sheet
    else:
        sides = [side] * len(rows)
    for row, found in zip(rows, sides, strict=True):
        row["side"] = row["side"] or found
    covered = {row["side"] for row in rows} or {side}
    for row in rows:
        # An invoice to oneself is on both lists, and is booked once.
        if row["seller_tax_code"] and row["seller_tax_code"] == row["buyer_tax_code"]:
            row["side"] = SALE
    return set() if None in covered else set(map(str, covered))


def _merge(grid: Grid, kept: list[SourceRow], rows: list[SourceRow]) -> None:
    """Lists overlap. An invoice only ever changes its status, and never back."""
    places = {key_of(PORTAL_INVOICES, row.values): i for i, row in enumerate(kept)}
    for row in rows:
        index = places.setdefault(key_of(PORTAL_INVOICES, row.values), len(kept))
        if index == len(kept):
            kept.append(row)
        first = kept[index]
        if differing := [said for n, said in _FIXED.items() if row.values[n] != first.values[n]]:
            cause = msg(
                "invoice {number} is also on row {row} of {name}, with another {differing}; "
                "export the list again",
                number=quoted(row.values["number"]),
                row=first.place.row,
                name=first.place.name,
                differing=all_of(differing),
            )
            grid.problems.add(Problem(row.place.name, cause, row.place.row))
        elif _age(row) > _age(first):
            kept[index] = row


def _age(row: SourceRow) -> int:
    return (None, *STATUSES).index(cast(str | None, row.values["status"]))
