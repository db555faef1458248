"""An invoice as any format gives it, and the reading that it becomes."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from itertools import product
from pathlib import Path
from string import Template
from typing import Any, Literal

from agents.documents import STRUCTURED, Fields, Flag, Reading
from agents.intake.columns.titles import load
from agents.intake.formats.dates import date_readings
from agents.intake.formats.numbers import ZERO, currency_code, number_readings
from agents.intake.invoices.elements import Part
from agents.text import fold, quoted
from agents.text.messages import msg, named

Kind = Literal["invoice", "without_vat", "credit", "debit", "transfer"]
Paths = Mapping[str, str]

FORMATS = load(Path(__file__).with_name("paths.yaml"))
_TYPES: dict[Kind, tuple[str, str]] = {  # as bought, and as sold
    "invoice": ("supplier_vat_invoice", "sales_vat_invoice"),
    "without_vat": ("supplier_sales_invoice", "sales_vat_invoice"),
    "credit": ("supplier_credit_note", "customer_credit_note"),
    "debit": ("supplier_debit_note", "customer_debit_note"),
    "transfer": ("delivery_note", "delivery_note"),
}
_SIGNED = (
    "amount_pretax", "vat_amount", "total_amount", "discount", "fees", "prepaid_amount",
    "amount_due", "amount", "qty",
)  # fmt: skip
_NUMBERS = (*_SIGNED, "unit_price", "exchange_rate", "vat_rate")


def paths_of(tree: Mapping[str, Any], **branches: str) -> Paths:
    """The whole paths of each field under a key of paths.yaml."""
    paths = {}
    for key, held in tree.items():
        if isinstance(held, str):
            paths[key] = held
        else:
            for name, leaves in paths_of(held).items():
                paths[name] = " ".join(map("/".join, product(key.split(), leaves.split())))
    return {name: Template(path).safe_substitute(branches) for name, path in paths.items()}


def number(text: str) -> Decimal | None:
    """XML's decimal mark is the point. A comma is read only where it has one meaning."""
    point, comma = (one if isinstance(one, Decimal) else None for one in number_readings(text))
    if "," not in text:
        return point
    return None if None not in (point, comma) else point or comma


@dataclass
class Row:
    """`unread` holds the text of each value that is not of its type."""

    values: Fields = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    unread: dict[str, str] = field(default_factory=dict)

    @classmethod
    def at(cls, part: Part, paths: Paths) -> "Row":
        row = cls()
        for name, path in paths.items():
            row.take(name, part.find(path))
        return row

    def take(self, name: str, part: Part | None) -> None:
        if part is None:
            return
        value: object = part.text
        if name in _NUMBERS:
            value = number(part.text)
        elif name.endswith("_date"):
            day = date_readings(part.text)[0]
            value = day if isinstance(day, date) else None
        elif name == "currency":
            value = currency_code(part.text)
        if value is None:
            self.unread[name] = part.text
        else:
            self.put(name, value, part.path)

    def put(self, name: str, value: object, *paths: str | None) -> None:
        self.values[name] = value
        self.sources[name] = ", ".join(filter(None, paths))

    def put_sum(self, name: str, rows: Iterable["Row"], column: str) -> None:
        """For a total that the file does not state."""
        held = [row for row in rows if column in row.values]
        if held and name not in self.values and name not in self.unread:
            self.put(name, total(held, column), *(row.sources[column] for row in held))

    def add(self, name: str, amount: Decimal, path: str) -> None:
        self.put(name, self.amount(name) + amount, self.sources.get(name), path)

    def amount(self, name: str) -> Decimal:
        return Decimal(self.values.get(name, ZERO))

    def drop(self, *names: str) -> None:
        for name in names:
            self.values.pop(name, None)
            self.sources.pop(name, None)

    def negate(self) -> None:
        for name in self.values.keys() & _SIGNED:
            self.values[name] = ZERO - self.values[name]


def total(rows: Iterable[Row], name: str) -> Decimal:
    return sum((row.amount(name) for row in rows), ZERO)


@dataclass
class Invoice:
    """Amounts have the file's own signs. Negative ones turn a charge into a credit, and back."""

    kind: Kind
    head: Row
    lines: list[Row]
    breakdown: list[Row]
    flags: list[Flag] = field(default_factory=list)

    def flag(self, name: str | None, code: str, message: str) -> None:
        self.flags.append(Flag(field=name, code=code, message=message))

    def reading(self, own_tax_code: str | None) -> Reading:
        self._make_positive()
        self._take_single_rate()
        seller = self.head.values.get("supplier_tax_code", "")
        is_sale = bool(seller) and bare_tax_code(seller) == bare_tax_code(own_tax_code or "")
        if self.kind == "without_vat" and not is_sale:
            self.head.drop("amount_pretax", "vat_amount")
        rows = {"": self.head}
        for name, listed in (("lines", self.lines), ("vat_breakdown", self.breakdown)):
            rows |= {f"{name}.{position}.": row for position, row in enumerate(listed)}
        sources: dict[str, str] = {}
        for prefix, row in rows.items():
            sources |= {prefix + name: path for name, path in row.sources.items()}
            for name, text in row.unread.items():
                message = msg(
                    "{field} could not be read: the file has {text}.",
                    field=named(prefix + name),
                    text=quoted(text),
                )
                self.flag(prefix + name, "illegible", message)
        fields = dict(self.head.values)
        if self.breakdown:
            fields["vat_breakdown"] = [row.values for row in self.breakdown]
            first = next(iter(self.breakdown[0].sources.values()), "")
            sources["vat_breakdown"] = first.rpartition("/")[0]
        return Reading(
            doc_type=_TYPES[self.kind][is_sale],
            confidence=1,
            fields=fields,
            lines=[line.values for line in self.lines],
            flags=self.flags,
            sources=sources,
            backend=STRUCTURED,
        )

    def _make_positive(self) -> None:
        if (self.head.amount("total_amount") or self.head.amount("amount_pretax")) < 0:
            self.kind = "debit" if self.kind == "credit" else "credit"
            for row in (self.head, *self.lines, *self.breakdown):
                row.negate()
        # Senders put the minus on the quantity, on the price, or on neither.
        for line in self.lines:
            if "qty" in line.values and line.amount("amount"):
                line.values["qty"] = line.amount("qty").copy_sign(line.amount("amount")) or ZERO
                if "unit_price" in line.values:
                    line.values["unit_price"] = abs(line.amount("unit_price"))

    def _take_single_rate(self) -> None:
        rows = [row for row in self.breakdown if row.amount("amount_pretax")]
        rows = rows or [line for line in self.lines if line.amount("amount")]
        rates = {row.values.get("vat_rate") for row in rows}
        if len(rates) == 1 and None not in rates:
            self.head.put("vat_rate", rates.pop(), rows[0].sources["vat_rate"])


def bare_tax_code(tax_code: str) -> str:
    """A VAT number is the tax code with the country before it."""
    return re.sub("^[a-z]{2}(?=[0-9])", "", fold(tax_code))
