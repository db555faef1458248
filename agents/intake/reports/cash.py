"""The cash book, and the record of a cash count."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from itertools import takewhile

from agents.intake.columns.heading import Span
from agents.intake.formats.numbers import ZERO
from agents.intake.printed.body import Body
from agents.intake.printed.exported import Exported, sum_of
from agents.intake.printed.form import Form
from agents.intake.printed.paper import Page, Paper, PaperRow, foreign
from agents.intake.printed.rows import Role
from agents.intake.reports.running import Running, net, opening_above, total
from agents.intake.source import SourceBook, SourceRow
from agents.intake.source.collecting import grouped, the_one
from agents.intake.source.wording import total_differs
from agents.text.messages import msg
from ledger_writer.records import Value


class CashBook(Form):
    def reports(self, body: Body) -> Iterator[Exported]:
        stated, currency = body.heading.account, body.foreign_currency
        for line in body.lines:
            line.values["account"] = (line.text("account") or stated or " ").split(" ")[0] or None
        running = Running(
            body,
            partial(net, plus="balance"),
            partial(net, plus="debit", minus="credit"),
            opening_above(body),
        )
        opened = {line.values["account"] for line in body.lines if line.role is Role.OPENING}
        tills = grouped(body.lines, lambda line: len(opened) > 1 and line.values["account"])
        balances = []
        for lines in tills.values() or [[]]:
            account = the_one(line.values["account"] for line in lines) or stated
            own: dict[str, Value] = {"account": account, "currency": currency}
            if currency:
                own["foreign_opening"], own["foreign_closing"] = running.ends(lines)
            else:
                own["opening"], own["closing"] = running.ends(lines)
                own |= {name: total(lines, name) for name in ("debit", "credit")}
            balances.append(SourceRow(own, lines[0].place if lines else body.grid.sheet.place(1)))
        rows = [
            line.row(
                **line.texts("party", "name", "account", "contra", "description"),
                **({} if currency else line.figures("debit", "credit")),
                document=line.text("document", "receipt_number", "payment_number"),
                posted_on=line.values["date"],
            )
            for line in body.records
        ]
        running.check()
        closing = sum_of(balances, "foreign_closing" if currency else "closing")
        report = body.exported("cash_book", closing, party_balances=balances, party_lines=rows)
        report.part = stated or currency
        yield report


class CashCount(Paper):
    def reports(self, page: Page, book: SourceBook) -> Iterator[Exported]:
        patterns = self.patterns
        column = page.column(patterns["amount"])
        books = page.find(patterns["books"])
        below = [row for row in page.rows if not books or row.number > books.number]
        counted = next((row for row in below if patterns["counted"].match(row.label)), None)
        if not counted:
            raise page.lacks(msg("the cash that was counted"))
        value = self._counted(page, counted, column)
        heading = page.heading_above(books or counted)
        currency = foreign(heading.currency, book)
        span = page.day_after("hom nay|thoi diem|tai ngay|vao (hoi|luc)") or heading.span
        values: dict[str, Value] = {
            "book_value": (books.amount(column) or ZERO) if books else None,
            "value": value,
            "currency": currency,
        }
        place = page.sheet.place(counted.number)
        yield Exported(
            "cash_count",
            place,
            {"count_lines": [SourceRow(values, place)]},
            rows=1,
            total=value,
            span=span if isinstance(span, Span) else None,
            part=heading.account or currency,
            account=heading.account,
            currency=currency,
        )

    def _counted(self, page: Page, counted: PaperRow, column: int | None) -> Decimal:
        """It is the total of the notes of each value that are listed under it."""
        ends = self.patterns["difference"], self.patterns["total"]
        below = (row for row in page.rows if row.number > counted.number)
        notes = takewhile(lambda row: not any(end.match(row.label) for end in ends), below)
        is_listed = column is not None and page.find(ends[0])
        amounts = [row.at(column) for row in notes] if is_listed and column is not None else []
        read, stated = sum(filter(None, amounts), ZERO), counted.amount(column)
        if stated is None and not read:
            raise page.lacks(msg("the cash that was counted"))
        if stated is not None and read and abs(stated - read) >= 1:
            raise page.sheet.refusal(total_differs(stated, read), counted.number)
        return read if stated is None else stated
