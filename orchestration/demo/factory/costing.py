"""The monthly costing: materials, labour and overhead go to orders, and orders to stock."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.company import Company
from orchestration.demo.core.money import share, spread
from orchestration.demo.core.recorder import Line
from orchestration.demo.factory.orders import ShopFloor

_NORMAL_HOURS = 230  # a month, for one sewer


class Labour(NamedTuple):
    """One sewer's month."""

    employee: str
    hours: int
    cost: int


def cost_month(co: Company, floor: ShopFloor, labour: Sequence[Labour]) -> None:
    """With no labour, as in an unfinished month, only materials are costed."""
    document = f"GT-{co.today:%Y%m}"
    _charge_materials(co, floor, document)
    if labour:
        hours = _charge_labour(co, floor, document, labour)
        _charge_overhead(co, floor, document, hours, _NORMAL_HOURS * len(labour))
    for order in list(floor.orders.values()):
        for output in order.outputs:
            value = share(order.held, output.quantity, order.pieces - order.costed)
            co.stock.value_output(output, value)
            order.held -= value
            order.costed += output.quantity
        order.outputs.clear()
        if order.costed == order.pieces:
            del floor.orders[order.number]
    co.stock.value_month(co.garments)


def _charge_materials(co: Company, floor: ShopFloor, document: str) -> None:
    for move in co.stock.value_month(co.materials):
        if move.order:
            floor.orders[move.order].materials += move.value
    lines = []
    for number, order in floor.orders.items():
        lines.append(Line(gl.WIP, order.materials, order=number))
        lines.append(Line(gl.DIRECT_MATERIALS, -order.materials, order=number))
        order.held += order.materials
        order.materials = 0
    if any(line.amount for line in lines):
        co.recorder.post("PKT", f"Kết chuyển chi phí vật liệu {co.month}", lines, document)


def _charge_labour(
    co: Company, floor: ShopFloor, document: str, labour: Sequence[Labour]
) -> Counter[str]:
    """Fill in the timesheets, each sewer taking up where the last left off. Give hours by order."""
    work = [order.work(co.today.replace(day=1), co.today) for order in floor.orders.values()]
    worked = spread(sum(sewer.hours for sewer in labour), work)
    hours = +Counter(dict(zip(floor.orders, worked, strict=True)))
    queue = list(hours.items())
    costs: Counter[str] = Counter()
    for employee, left, cost in labour:
        sheet = {}
        while left:
            number, wanted = queue.pop()
            sheet[number] = min(left, wanted)
            if wanted > left:
                queue.append((number, wanted - left))
            left -= sheet[number]
        for number, part in zip(sheet, spread(cost, list(sheet.values())), strict=True):
            costs[number] += part
            co.record("timesheets", employee=employee, production_order=number, hours=sheet[number])
    lines = [
        floor.charge(document, floor.orders[number], "labour", costs[number]) for number in hours
    ]
    lines.append(Line(gl.DIRECT_LABOUR, -costs.total()))
    co.recorder.post("PKT", f"Phân bổ chi phí nhân công {co.month}", lines, document)
    return hours


def _charge_overhead(
    co: Company, floor: ShopFloor, document: str, hours: Counter[str], capacity: int
) -> None:
    """By hours worked. The share of idle capacity goes straight to cost of sales."""
    pool = co.recorder.balances[gl.OVERHEAD]
    absorbed = share(pool, min(hours.total(), capacity), capacity)
    lines = [
        floor.charge(document, floor.orders[number], "overhead", part)
        for number, part in zip(hours, spread(absorbed, list(hours.values())), strict=True)
    ]
    if idle := pool - absorbed:
        co.record("production_costs", document=document, cost_type="unabsorbed", amount=idle)
    lines += [Line(gl.COST_OF_SALES, idle), Line(gl.OVERHEAD, -pool)]
    co.recorder.post("PKT", f"Phân bổ chi phí sản xuất chung {co.month}", lines, document)
