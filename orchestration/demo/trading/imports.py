"""Imported fabric, with the duty and freight that are added to its cost."""

from collections.abc import Iterator
from datetime import date

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.bank import OUT, Movement
from orchestration.demo.core.catalogue import Goods
from orchestration.demo.core.company import Company
from orchestration.demo.core.money import percent, spread
from orchestration.demo.core.recorder import Line, pair
from orchestration.demo.core.timeline import JULY, JUNE, Story, after
from orchestration.demo.trading.bills import Delivery, bill_cost, bill_goods, place_order, receive
from orchestration.demo.trading.debts import Charge, settle


def stories(co: Company) -> Iterator[Story]:
    # The second is still unpaid at the end of July.
    for day in (JUNE.replace(day=16), JULY.replace(day=13)):
        yield _import(co, day)


def _import(co: Company, arrival: date) -> Story:
    yield after(arrival, -20)
    goods = [
        Goods(style.fabric, co.rng.randint(700, 1200), co.rng.randint(160, 185))
        for style in co.rng.sample(co.styles, 2)
    ]
    order = place_order(co, co.parties.foreign_mill, *goods, foreign=True)
    yield arrival
    delivery = receive(co, order)
    debt = bill_goods(co, delivery)
    _clear_customs(co, delivery)
    yield after(arrival, 4)
    charge, memo = Charge(co.millions(4, 7), 8), f"Cước vận chuyển lô hàng {delivery.document}"
    freight = bill_cost(
        co, co.parties.carrier, memo, charge, gl.LANDED_COST, cost_type="freight_in"
    )
    _land(co, freight.document, charge.net, delivery)
    yield after(arrival, 23)
    settle(co, gl.USD_BANK, debt)
    settle(co, gl.MAIN_BANK, freight)


def _clear_customs(co: Company, delivery: Delivery) -> None:
    value = sum(delivery.values)
    duty = percent(value, 12)
    vat = percent(value + duty, 8)
    document, mill = co.recorder.number("TKHQ"), delivery.order.party
    co.record("customs", document=document, vat=vat, duty=duty, party=mill)
    lines = [*pair(gl.LANDED_COST, gl.DUTY, duty), *pair(gl.INPUT_VAT, gl.IMPORT_VAT, vat)]
    co.recorder.post("PKT", f"Thuế nhập khẩu lô hàng {delivery.document}", lines, document)
    taxes = Movement("tax", duty + vat, [Line(gl.DUTY, duty), Line(gl.IMPORT_VAT, vat)])
    co.bank.move(gl.MAIN_BANK, OUT, f"Nộp thuế theo tờ khai {document}", [taxes])
    _land(co, document, duty, delivery)


def _land(co: Company, document: str, cost: int, delivery: Delivery) -> None:
    """Spread a cost over a delivery, by value."""
    lines = [Line(gl.LANDED_COST, -cost)]
    for goods, part in zip(delivery.goods, spread(cost, delivery.values), strict=True):
        co.record(
            "landed_costs",
            document=document,
            goods_receipt=delivery.document,
            item=goods.item.code,
            amount=part,
        )
        co.stock.enter(document, goods.item, "cost_added", 0, part)
        lines.append(Line(goods.item.account, part))
    co.recorder.post("PKT", f"Phân bổ chi phí mua hàng {document}", lines, document)
