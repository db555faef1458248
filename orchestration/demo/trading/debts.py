"""What buying and selling have in common: tax invoices, their lines, and settlement."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.bank import IN, OUT, Movement
from orchestration.demo.core.catalogue import Goods
from orchestration.demo.core.company import Company
from orchestration.demo.core.money import foreign_columns, in_dong, percent, shown, usd_rate
from orchestration.demo.core.recorder import Line


class Side(NamedTuple):
    name: str
    direction: int  # of the money that settles it; also the sign of a debt on `control`
    control: str
    vat: str
    vouchers: str
    settlement_memo: str


SUPPLIER = Side("supplier", OUT, gl.PAYABLES, gl.INPUT_VAT, "MH", "Trả tiền người bán")
CUSTOMER = Side("customer", IN, gl.RECEIVABLES, gl.OUTPUT_VAT, "BH", "Thu tiền khách hàng")


@dataclass(slots=True)
class Debt:
    """A bill, invoice or note, for as long as there is something to do with it."""

    side: Side
    document: str
    party: str
    total: int  # in its own currency
    unpaid: int
    rate: int | None  # dong per dollar, if it is in dollars
    lines: Sequence[Line]
    goods: Sequence[Goods] = ()


class Charge(NamedTuple):
    """What an invoice charges at one VAT rate."""

    net: int
    vat_rate: int | None  # None if not subject
    rounding: int = 0  # the issuer's software does not always round half up

    @property
    def vat(self) -> int:
        return percent(self.net, self.vat_rate or 0) + self.rounding

    def columns(self, rate: int | None = None) -> dict[str, object]:
        foreign = rate is not None
        return {
            "net": shown(self.net, foreign),
            "vat_rate": "KCT" if self.vat_rate is None and not foreign else self.vat_rate,
            "vat": shown(self.vat, foreign),
            "total": shown(self.net + self.vat, foreign),
            **foreign_columns(rate),
        }


def line_columns(goods: Goods, foreign: bool) -> dict[str, object]:
    return {
        "item": goods.item.code,
        "unit": goods.item.unit,
        "quantity": goods.quantity,
        "price": shown(goods.price, foreign),
        "amount": shown(goods.amount, foreign),
    }


def enter(
    co: Company,
    side: Side,
    document: str,
    party: str,
    memo: str,
    charges: Sequence[Charge],
    against: Sequence[Line],
    rate: int | None = None,
) -> Debt:
    """Put a bill or invoice on the party's account."""
    total = sum(charge.net + charge.vat for charge in charges)
    owed = Line(side.control, side.direction * in_dong(total, rate), party, total if rate else None)
    lines = [*against, owed]
    co.recorder.post(side.vouchers, memo, lines, document)
    return Debt(side, document, party, total, total, rate, lines)


def allocate(co: Company, settlement: str, debt: Debt, amount: int) -> None:
    debt.unpaid -= amount
    co.book.add(
        "allocations",
        settlement=settlement,
        document=debt.document,
        amount=shown(amount, debt.rate is not None),
    )


def settle(
    co: Company, rail: gl.Rail, *debts: Debt, share: int = 100, lag: int | None = None
) -> None:
    """Settle `share` percent of what is unpaid on one party's debts, in the rail's currency."""
    side, party = debts[0].side, debts[0].party
    sign = side.direction
    parts = [(debt, percent(debt.unpaid, share)) for debt in debts]
    amount = sum(part for _, part in parts)
    # A debt leaves the books at the rate at which it came in.
    carried = sum(in_dong(part, debt.rate) for debt, part in parts)
    foreign = rail.currency == "USD"
    against = [Line(side.control, -sign * carried, party, amount if foreign else None)]
    if foreign:
        gain = sign * (in_dong(amount, usd_rate(co.today)) - carried)
        against.append(Line(gl.FX_GAIN if gain > 0 else gl.FX_LOSS, -gain))
    movement = Movement("trade", amount, against, party)
    [document] = co.bank.move(rail, sign, f"{side.settlement_memo} {party}", [movement], lag=lag)
    for debt, part in parts:
        allocate(co, document, debt, part)
