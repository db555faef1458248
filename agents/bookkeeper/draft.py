"""A proposal while its rule draws it up."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

from agents.bookkeeper.book import Book, Row
from agents.bookkeeper.chart import Chart
from agents.bookkeeper.exchange import book_rate, misgiving
from agents.bookkeeper.proposal import Proposal
from agents.documents import Fields, Reading
from agents.documents.registry import DocumentType
from agents.errors import UnpostableError
from agents.review.staging import Staged
from agents.spoken.periods import month_end
from agents.text import fold
from agents.text.messages import hinted, joined, msg, named
from ledger_writer import Line, Record
from ledger_writer.errors import CurrencyError
from ledger_writer.money import EXACT, minor_units, rounded
from ledger_writer.records import KINDS, Value

ZERO, ONE = Decimal(0), Decimal(1)


def total(rows: Sequence[Row], column: str) -> Decimal:
    return sum((row.get(column) or ZERO for row in rows), ZERO)


def spread(amount: Decimal, weights: Sequence[Decimal], places: int) -> list[Decimal]:
    """Rounded cumulatively, so that the shares add up. With no weight at all they are equal."""
    weights = weights if sum(weights) else [ONE] * len(weights)
    whole = sum(weights, ZERO)
    marks = [
        rounded(EXACT.divide(EXACT.multiply(amount, part), whole), places)
        for part in accumulate(weights)
    ]
    return [after - before for before, after in pairwise([ZERO, *marks])]


class Draft:
    """Amounts are in the base currency, and a debit is positive, unless a name says otherwise."""

    def __init__(self, book: Book, document: Staged, doc_type: DocumentType, read: Reading) -> None:
        self.book, self.document, self.doc_type = book, document, doc_type
        self.fields: Fields = read.fields
        self.lines: list[Fields] = read.lines
        self.chart = Chart(book)
        self.places = minor_units(book.currency)
        self.currency: str = self.fields.get("currency", book.currency).upper()
        self.has_other_rate = read.has_other_rate
        self.not_before = date.min  # the day on which an earlier posting of it was reversed
        self.reverses: list[int] = []
        self.remarks: list[str] = []
        self.notes: list[str] = []
        self.doubts: list[str] = []
        self.coding: Row | None = None
        self.entry: list[Line] = []
        self.records: dict[str, list[Row]] = {}
        self.revisions: dict[str, dict[int, Row]] = {}

    def refuse(self, template: str, /, **values: object) -> UnpostableError:
        """As in `msg`, the template is a literal, which the catalogues list."""
        return self.refusal(msg(template, **values))

    def refusal(self, why: str) -> UnpostableError:
        return UnpostableError(
            msg("{label} cannot be posted: {why}", label=self.document.label, why=why)
        )

    def need(self, *names: str, row: Fields | None = None) -> Any:
        """The first of these values that the document, or one of its lines, has."""
        values = self.fields if row is None else row
        for name in names:
            if values.get(name) is not None:
                return values[name]
        where = msg("it") if row is None else msg("line {lines}", lines=self.lines.index(row) + 1)
        raise self.refusal(
            hinted(
                msg("{where} has no {names}.", where=where, names=named(names[0])),
                command=msg("Add it with `tieout intake correct`."),
                desk=msg("Fill it in, and save."),
            )
        )

    def positive(self, *names: str, row: Fields | None = None) -> Decimal:
        value: Decimal = self.need(*names, row=row)
        if value <= 0:
            raise self.refuse(
                "{names} is {value:,f}, and must be above zero.", names=named(names[0]), value=value
            )
        return value

    def need_lines(self) -> list[Fields]:
        if not self.lines:
            raise self.refusal(
                hinted(
                    msg("it has no lines."),
                    command=msg("Add them with `tieout intake correct`."),
                    desk=msg("Fill them in, and save."),
                )
            )
        return self.lines

    def agree(self, name: str, worked_out: Decimal, slack: Decimal = ZERO) -> None:
        stated = self.fields.get(name)
        if stated is not None and abs(stated - worked_out) > slack:
            raise self.refuse(
                "{name} is {stated:,f}, but its parts come to {worked_out:,f}. Correct either.",
                name=named(name),
                stated=stated,
                worked_out=worked_out,
            )

    @cached_property
    def day(self) -> date:
        day: date = self.need("doc_date")
        if month_end(day) < self.not_before:
            self.remarks.append(
                msg("Dated {day}, and booked when its first entry was reversed", day=day)
            )
            return self.not_before
        return day

    @cached_property
    def code(self) -> str:
        """Its number, with the intake's after a ~ if the book has that number already."""
        number = self.fields.get("doc_no") or f"IN-{self.document.intake_id}"
        return f"{number}~{self.document.intake_id}" if self.book.is_taken(number) else str(number)

    @property
    def is_foreign(self) -> bool:
        return self.currency != self.book.currency

    @property
    def foreign_currency(self) -> str | None:
        """As a row gives it, which leaves the base currency blank."""
        return self.currency if self.is_foreign else None

    @property
    def own_places(self) -> int:
        try:
            return minor_units(self.currency)
        except CurrencyError as error:
            raise self.refusal(str(error)) from None

    @cached_property
    def rate(self) -> Decimal:
        if not self.is_foreign:
            return ONE
        if "exchange_rate" not in self.fields:
            window = self.book.rule("closing_rate_window_days", self.day) or 0
            known = self.book.rows("exchange_rates", currency=self.currency)
            if recent := [r for r in known if 0 <= (self.day - r["date"]).days <= window]:
                return Decimal(max(recent, key=lambda row: row["date"])["rate"])
        return self.held_to_the_book(self.currency, self.positive("exchange_rate"))

    def held_to_the_book(self, currency: str, rate: Decimal, *, is_notice: bool = False) -> Decimal:
        doubt, is_fatal = misgiving(self.book, currency, rate, self.day, is_notice=is_notice)
        if is_fatal:
            raise self.refuse("{message} Correct exchange_rate.", message=doubt)
        if doubt:
            self.doubts.append(doubt)
        return rate

    @property
    def in_currency(self) -> Row:
        """The columns that say what a row's amounts are in."""
        return {"currency": self.currency, "rate": self.rate} if self.is_foreign else {}

    def base(self, own_amount: Decimal, rate: Decimal | None = None) -> Decimal:
        return rounded(EXACT.multiply(own_amount, rate or self.rate), self.places)

    def post(self, purpose: str, amount: Decimal, **labels: Any) -> None:
        if amount:
            self.post_to(self.chart.account(purpose), amount, **labels)

    def post_to(
        self,
        account: str,
        amount: Decimal,
        *,
        own: Decimal | None = None,
        order: str | None = None,
        **labels: Any,
    ) -> None:
        """`own` is the amount in the document's currency, for an account that is kept in it."""
        if not amount:
            return
        if rounded(amount, self.places) != amount:
            raise self.refuse(
                "{amount:,f} has more decimals than {currency} has.",
                amount=amount,
                currency=self.book.currency,
            )
        if own is not None and self.is_foreign:
            labels |= {"currency": self.currency, "foreign_amount": abs(own)}
        labels = {"document": self.code, "dimensions": order and {"order": order}} | labels
        self.entry.append(Line(account, max(amount, ZERO), max(-amount, ZERO), **labels))

    def post_exchange_difference(self) -> None:
        """Whatever the entry lacks to balance, after lines that were converted at several rates."""
        loss = sum((line.credit - line.debit for line in self.entry), ZERO)
        self.post("fx_loss" if loss > 0 else "fx_gain", loss)

    def add(self, table: str, **columns: Any) -> Row:
        """The row takes this document's code and date, where its table has them."""
        row = {name: value for name, value in columns.items() if value is not None}
        for name, attribute in (("document", "code"), ("date", "day")):
            if name in KINDS[table].field_names and name not in row:
                row[name] = getattr(self, attribute)
        self.records.setdefault(table, []).append(row)
        return row

    def added(self, table: str, **equal: object) -> list[Row]:
        """The rows of this draft that have these values."""
        rows = self.records.get(table, [])
        return [row for row in rows if all(row.get(name) == equal[name] for name in equal)]

    def with_added(self, table: str, **equal: object) -> list[Row]:
        return self.book.rows(table, **equal) + self.added(table, **equal)

    def known_party(self, name: str | None, tax_code: str | None = None) -> str | None:
        parties = self.with_added("parties")
        number, wanted = fold(tax_code or ""), fold(name or "")
        found = [p for p in parties if number and fold(p.get("tax_code") or "") == number] or [
            p
            for p in parties
            if wanted
            and wanted in (fold(p.get("name") or ""), fold(p["party"]))
            and not (number and p.get("tax_code"))
        ]
        return found[0]["party"] if found else None

    def party(
        self, name_field: str, tax_field: str = "party_tax_code", row: Fields | None = None
    ) -> str:
        """Found by tax code, then by name. A new one is added."""
        values = self.fields if row is None else row
        name, tax_code = self.need(name_field, tax_field, row=row), values.get(tax_field)
        if code := self.known_party(name, tax_code):
            for known in self.book.rows("parties", party=code):
                if tax_code and not known["tax_code"] and self.known_party(None, tax_code) is None:
                    self.add("parties", **known | {"tax_code": tax_code})
            return code
        code = tax_code or fold(name).upper() or name
        if self.with_added("parties", party=code):
            code = f"{code}~{self.document.intake_id}"
        return str(self.add("parties", party=code, name=name, tax_code=tax_code)["party"])

    def proposal(self) -> Proposal:
        if gap := sum(line.debit - line.credit for line in self.entry):
            raise self.refuse("its debits and credits differ by {gap:,f}.", gap=abs(gap))
        added = ({"accounts": self.chart.added} if self.chart.added else {}) | self.records
        records: dict[str, list[dict[str, Value] | Record]] = {t: [*r] for t, r in added.items()}
        for table, rows in self.revisions.items():
            records.setdefault(table, []).extend(Record(r, revises=no) for no, r in rows.items())
        # An allocation belongs to the month of the rows that it cites, so it follows them.
        records = dict(sorted(records.items(), key=lambda table: table[0] == "allocations"))
        title = joined(" ", filter(None, [self.doc_type.title, self.fields.get("doc_no")]))
        memo = self.fields.get("reason") or joined(", ", filter(None, [title, self.document.party]))
        lines = sorted(_merged(self.entry), key=lambda line: not line.debit)
        memo = joined(". ", [memo, *dict.fromkeys(self.remarks)])
        return Proposal(
            *(self.doc_type.posting, self.code, self.day, memo, lines, records),
            reverses=next(iter(self.reverses), None),
            also_reverses=self.reverses[1:],
            conversion=self._conversion(),
            notes=self.notes,
            doubts=self.doubts,
            coding=self.coding,
        )

    def _conversion(self) -> dict[str, Value] | None:
        if not self.is_foreign or "rate" not in vars(self):  # no rule converted anything
            return None
        owns = [line.foreign_amount or ZERO for line in self.entry]
        amount = self.document.amount or max(owns, default=ZERO) or total(self.lines, "amount")
        return {
            "amount": amount,
            "currency": self.currency,
            "rate": self.rate,
            "base_amount": self.base(amount),
            "base_currency": self.book.currency,
            "book_rate": book_rate(self.book, self.currency, self.day),
        }


def _merged(lines: list[Line]) -> list[Line]:
    """Lines that differ only in their amount are one line. Items are told apart in the rows."""
    merged: dict[tuple[object, ...], Line] = {}
    for number, line in enumerate(lines):
        labels = repr(replace(line, debit=ZERO, credit=ZERO))
        key = (labels, bool(line.debit), line.currency and number)
        same = merged.get(key, replace(line, debit=ZERO, credit=ZERO))
        merged[key] = replace(same, debit=same.debit + line.debit, credit=same.credit + line.credit)
    return list(merged.values())
