"""The stock summary, the stock ledger and the record of a stock count."""

import re
from collections.abc import Iterator
from functools import partial

from agents.intake.printed.body import Body, Line
from agents.intake.printed.exported import Exported, sum_of
from agents.intake.printed.form import Form
from agents.intake.printed.paper import Page
from agents.intake.printed.rows import Role, given_by
from agents.intake.reports.running import Running, code_and_name, net, total
from agents.intake.source.collecting import grouped, the_one
from ledger_writer.records import Value

_CODE_BEFORE = re.compile(r"^(?!KHO )[A-Z\d_.]+ - ")
_MOVES = ("quantity_in", "value_in", "quantity_out", "value_out")


def _item(line: Line) -> dict[str, Value]:
    """A warehouse goes by its name where it has one, since a summary prints no other."""
    location = line.text("location", "location_code")
    return {"item": _codes(line)[0], "location": location and _CODE_BEFORE.sub("", location)}


def _codes(line: Line) -> tuple[str | None, str | None]:
    code, name = code_and_name(line, "item")
    return code or name, name


class StockSummary(Form):
    def reports(self, body: Body) -> Iterator[Exported]:
        account = body.heading.account
        rows = [
            line.row(
                **_item(line),
                **line.texts("name", "unit"),
                **line.figures("opening_quantity", "opening", *_MOVES, "quantity", "closing"),
                account=_account(line, account),
            )
            for line in body.records
        ]
        yield body.exported("stock_summary", sum_of(rows, "closing"), stock_balances=rows)


def _account(line: Line, stated: str | None) -> str | None:
    written = line.text("account")
    return written.split()[0].rstrip(",;") if written else stated


class StockLedger(Form):
    def reports(self, body: Body) -> Iterator[Exported]:
        account = body.heading.account
        quantities, values = (
            Running(body, partial(net, plus=balance), partial(net, plus=into, minus=out))
            for balance, into, out in (("quantity", *_MOVES[::2]), ("closing", *_MOVES[1::2]))
        )
        balances, moves = [], []
        for lines in _by_item(body):
            last = next((one for one in lines[::-1] if one.role is not Role.GROUP), lines[0])
            first = next((one for one in lines if one.role is Role.RECORD), last)
            own = _item(first)
            opening_quantity, quantity = quantities.ends(lines)
            opening, closing = values.ends(lines)
            balances.append(
                lines[0].row(
                    **own,
                    name=_codes(first)[1],
                    unit=the_one(line.text("unit") for line in lines),
                    account=the_one(_account(line, account) for line in lines),
                    opening_quantity=opening_quantity,
                    opening=opening,
                    quantity=quantity,
                    closing=closing,
                    **{name: total(lines, name) for name in _MOVES if name in body.grid},
                )
            )
            moves += [
                line.row(
                    **own,
                    **line.texts("contra", "description"),
                    **line.figures(*_MOVES),
                    document=line.text("document", "receipt_number", "issue_number"),
                    posted_on=line.values["date"],
                    account=_account(line, account),
                )
                for line in lines
                if line.role is Role.RECORD
            ]
        values.check([row.values["closing"] for row in balances])
        closing = sum_of(balances, "closing")
        yield body.exported("stock_ledger", closing, stock_balances=balances, stock_lines=moves)


def _by_item(body: Body) -> Iterator[list[Line]]:
    """A group row may give a warehouse's code and its lines the name, or they may give neither."""
    names = {
        line.text("location_code"): name for line in body.lines if (name := line.text("location"))
    }
    for line in body.lines:
        if code := line.text("location_code"):
            line.values["location"] = names.get(code)
    for item, own in grouped(body.lines, lambda line: _codes(line)[0]).items():
        if not item:
            continue
        # A row that names no warehouse belongs with the next that does.
        location = None
        for line in reversed(own):
            location = line.text("location", "location_code") or location
            line.values["location"] = location
        for lines in grouped(own, lambda line: line.values["location"]).values():
            is_only_heading = all(line.role is Role.GROUP for line in lines)
            if not is_only_heading or any(line.text("quantity", "closing") for line in lines):
                yield lines


class StockCount(Form):
    def reports(self, body: Body) -> Iterator[Exported]:
        figures = ("book_quantity", "book_value", "quantity", "value")
        rows = [
            line.row(**_item(line), **line.texts("name"), **line.figures(*figures))
            for line in body.records
        ]
        warehouses = [fact for fact in body.heading.facts if given_by([fact], self)]
        body.spent += warehouses
        report = body.exported("stock_count", sum_of(rows, "value"), count_lines=rows)
        report.span = Page(body.grid.sheet).day_after("thoi diem kiem ke") or report.span
        location = the_one(row.values["location"] for row in rows)
        report.part = str(location) if location else None
        yield report
