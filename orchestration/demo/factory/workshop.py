"""Spare stock and its counts, samples, and the orders that are out of the ordinary."""

from collections.abc import Iterator
from datetime import date

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.catalogue import BUTTONS, SCISSORS, THREAD, Item
from orchestration.demo.core.company import Company
from orchestration.demo.core.recorder import Line, pair
from orchestration.demo.core.stock import Move
from orchestration.demo.core.timeline import AUGUST, JULY, JUNE, MAY, Story, after
from orchestration.demo.factory.orders import Order, ShopFloor
from orchestration.demo.trading.bills import bill_cost
from orchestration.demo.trading.debts import Charge, settle


def stock_up(co: Company) -> None:
    """Batches buy and make their own stock. This is more than all other stories take."""
    for style in co.styles:
        co.stock.shift(style.fabric, co.rng.randint(1_500, 1_900))
        co.stock.shift(style.garment, co.rng.randint(2_300, 2_600))
    for item, quantity in ((THREAD, 300), (BUTTONS, 3_000), (SCISSORS, 20)):
        co.stock.shift(item, quantity * co.workshops)


def stories(co: Company, floor: ShopFloor) -> Iterator[Story]:
    yield _sampled_order(co, floor)
    yield _long_order(co, floor)


def count_stock(co: Company) -> None:
    """Count everything. A little fabric is always missing, and a few buttons turn up."""
    document, memo = co.recorder.number("KK"), f"Chênh lệch kiểm kê {co.month}"
    short = co.rng.choice(co.styles).fabric
    differences: dict[Item, int] = {short: -co.rng.randint(3, 15), BUTTONS: co.rng.randint(5, 40)}
    for (item, location), quantity in co.stock.on_hand.items():
        co.record(
            "stock_counts",
            document=document,
            item=item.code,
            quantity=quantity + differences.get(item, 0),
            location=location,
        )
    co.stock.release(document, memo, "shortage", [(short, -differences[short])], gl.COST_OF_SALES)
    value = co.stock.last_cost(BUTTONS, differences[BUTTONS])
    co.stock.enter(document, BUTTONS, "surplus", differences[BUTTONS], value)
    co.recorder.post("PN", memo, pair(BUTTONS.account, gl.COST_OF_SALES, value), document)


def _sew_samples(co: Company, fabric: Item) -> Move:
    document, used = co.recorder.number("XK"), [(fabric, co.rng.randint(30, 60))]
    return co.stock.release(document, "Xuất vải may mẫu", "expense", used, gl.SAMPLES)[0]


def _embroider(co: Company, floor: ShopFloor, order: Order, paid: date) -> Story:
    charge, memo = Charge(order.pieces * co.around(12_000), 8), f"Thuê thêu cho {order.number}"
    party = co.parties.household
    debt = bill_cost(co, party, memo, charge, gl.WIP, cost_type="embroidery", order=order.number)
    floor.charge(debt.document, order, "embroidery", charge.net)
    yield paid
    settle(co, gl.SECOND_BANK, debt)


def _sampled_order(co: Company, floor: ShopFloor) -> Story:
    """May's samples win an order, which bears their cost. July's have won none yet."""
    style, due = co.styles[0], JULY.replace(day=10)
    yield MAY.replace(day=18)
    samples = _sew_samples(co, style.fabric)
    yield JUNE.replace(day=22)
    order = floor.begin(style, co.rng.randint(500, 700), due)
    yield JULY.replace(day=2)
    document = co.recorder.number("PBM")
    lines = [
        floor.charge(document, order, "sample", samples.value),
        Line(gl.SAMPLES, -samples.value),
    ]
    co.recorder.post("PKT", f"Chi phí may mẫu của {order.number}", lines, document)
    co.agenda.advance(_embroider(co, floor, order, after(due, 14)))
    yield after(due, -2)
    floor.return_fabric(order, co.rng.randint(10, 30))
    yield due
    floor.deliver(order)
    yield JULY.replace(day=21)
    _sew_samples(co, co.styles[2].fabric)


def _long_order(co: Company, floor: ShopFloor) -> Story:
    """Delivered in part, and unfinished when the book ends."""
    yield JULY.replace(day=8)
    order = floor.begin(co.styles[1], co.rng.randint(600, 800), AUGUST.replace(day=15))
    yield JULY.replace(day=20)
    co.agenda.advance(_embroider(co, floor, order, after(co.today, 15)))
    yield JULY.replace(day=28)
    floor.deliver(order, order.pieces // 3)
