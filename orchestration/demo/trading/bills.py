"""The purchase cycle: order, goods receipt and bill."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.catalogue import Goods, Item
from orchestration.demo.core.company import DIRECTOR, Company
from orchestration.demo.core.money import in_dong, shown, usd_rate
from orchestration.demo.core.recorder import Line
from orchestration.demo.core.timeline import after
from orchestration.demo.trading.debts import SUPPLIER, Charge, Debt, enter, line_columns

SERIAL = "1C26TMM"


class PurchaseOrder(NamedTuple):
    document: str | None  # None if the goods were bought without one
    party: str
    goods: Sequence[Goods]
    foreign: bool = False


class Delivery(NamedTuple):
    document: str
    order: PurchaseOrder
    goods: Sequence[Goods]
    values: Sequence[int]


def next_number(co: Company, party: str) -> str:
    """A supplier has other customers too, so its numbers reach us with gaps."""
    return f"{co.recorder.count(f'bills of {party}', co.rng.randint(1, 40)):08d}"


def place_order(co: Company, party: str, *goods: Goods, foreign: bool = False) -> PurchaseOrder:
    document = co.recorder.number("DMH")
    for line in goods:
        co.record(
            "purchase_orders",
            document=document,
            party=party,
            currency="USD" if foreign else None,
            **line_columns(line, foreign),
        )
    return PurchaseOrder(document, party, goods, foreign)


def receive(co: Company, order: PurchaseOrder, *part: Goods) -> Delivery:
    """Take in an order, or part of one, at the order's prices."""
    document, goods = co.recorder.number("NK"), part or order.goods
    rate = usd_rate(co.today) if order.foreign else None
    values = [in_dong(line.amount, rate) for line in goods]
    lines = [Line(gl.UNBILLED, -sum(values), order.party)]
    for (item, quantity, *_), value in zip(goods, values, strict=True):
        co.record(
            "goods_receipts",
            document=document,
            party=order.party,
            purchase_order=order.document,
            item=item.code,
            quantity=quantity,
            value=value,
            unit=item.unit,
        )
        co.stock.enter(document, item, "purchase", quantity, value)
        lines.append(Line(item.account, value))
    co.recorder.post("PN", f"Nhập kho hàng của {order.party}", lines, document)
    return Delivery(document, order, goods, values)


def bill_goods(
    co: Company, *deliveries: Delivery, dearer_by: int = 0, rounding: int = 0, terms: int = 30
) -> Debt:
    """Bill one order's deliveries. What they cost beyond their value in stock is added to it."""
    document, order = co.recorder.number("HDM"), deliveries[0].order
    rate = usd_rate(co.today) if order.foreign else None
    nets: Counter[int | None] = Counter()
    differences: Counter[Item] = Counter()
    billed, valued = [], 0
    for delivery in deliveries:
        for ordered, value in zip(delivery.goods, delivery.values, strict=True):
            goods = ordered._replace(price=ordered.price + dearer_by)
            billed.append(goods)
            co.record(
                "bill_lines",
                document=document,
                purchase_order=order.document,
                goods_receipt=delivery.document,
                price_approved_by=DIRECTOR if dearer_by else None,
                **line_columns(goods, order.foreign),
            )
            before = in_dong(nets.total(), rate)
            nets[None if rate else goods.item.vat_rate] += goods.amount
            valued += value
            differences[goods.item] += in_dong(nets.total(), rate) - before - value
    added = []
    for item, difference in differences.items():
        if difference:
            co.stock.enter(document, item, "cost_added", 0, difference)
            added.append(Line(item.account, difference))
    charges = [Charge(net, vat_rate, rounding) for vat_rate, net in nets.items()]
    kind = "import" if rate else "tools" if billed[0].item.account == gl.TOOLS else "materials"
    _write_bill(co, document, order.party, charges, kind, terms, rate)
    vat = Line(gl.INPUT_VAT, sum(charge.vat for charge in charges))
    against = [Line(gl.UNBILLED, valued, order.party), *added, vat]
    memo = f"Hóa đơn mua hàng nhập kho theo {deliveries[0].document}"
    debt = enter(co, SUPPLIER, document, order.party, memo, charges, against, rate)
    debt.goods = billed
    return debt


def bill_cost(
    co: Company,
    party: str,
    memo: str,
    charge: Charge,
    account: str = gl.ADMIN,
    *,
    kind: str = "services",
    cost_type: str | None = "services",
    order: str | None = None,
    terms: int = 30,
    claim: bool = True,
    foreign: bool = False,
) -> Debt:
    """A bill of one lump sum, for anything that does not go into stock."""
    document, rate = co.recorder.number("HDM"), usd_rate(co.today) if foreign else None
    _write_bill(co, document, party, [charge], kind, terms, rate, claim=claim)
    co.record(
        "bill_lines",
        document=document,
        amount=shown(charge.net, foreign),
        cost_type=cost_type,
        production_order=order,
    )
    vat = charge.vat if claim and kind != "non_deductible" else 0
    cost = in_dong(charge.net + charge.vat, rate) - vat
    against = [Line(account, cost, order=order), Line(gl.INPUT_VAT, vat)]
    return enter(co, SUPPLIER, document, party, memo, [charge], against, rate)


def _write_bill(
    co: Company,
    document: str,
    party: str,
    charges: Sequence[Charge],
    kind: str,
    terms: int,
    rate: int | None,
    *,
    claim: bool = True,
) -> None:
    number = next_number(co, party)
    for charge in charges:
        co.record(
            "bills",
            document=document,
            party=party,
            serial=None if rate else SERIAL,
            number=number,
            due_date=after(co.today, terms),
            kind=kind,
            deductible_vat=None if claim else 0,
            **charge.columns(rate),
        )
