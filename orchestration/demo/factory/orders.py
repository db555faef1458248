"""Production orders, from the first issue of materials to the last output."""

from dataclasses import dataclass, field
from datetime import date

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.book import Row
from orchestration.demo.core.catalogue import CONVERSION_COST, Style
from orchestration.demo.core.company import Company
from orchestration.demo.core.money import share
from orchestration.demo.core.recorder import Line
from orchestration.demo.core.stock import Move


@dataclass(slots=True)
class Order:
    number: str
    style: Style
    pieces: int
    opened_on: date
    due_on: date
    row: Row
    held: int = 0  # in work in progress
    materials: int = 0  # this month's, not yet moved to work in progress
    costed: int = 0  # pieces whose cost has left work in progress
    made: int = 0
    outputs: list[Move] = field(default_factory=list)

    def work(self, first: date, last: date) -> int:
        """The pieces sewn between two days, if the work is even. At least one."""
        worked = (min(last, self.due_on) - max(first, self.opened_on)).days + 1
        return max(share(self.pieces, worked, (self.due_on - self.opened_on).days + 1), 1)


class ShopFloor:
    def __init__(self, co: Company) -> None:
        self._co = co
        # Until the month in which each one finishes is costed.
        self.orders: dict[str, Order] = {}

    def begin(self, style: Style, pieces: int, due_on: date) -> Order:
        co = self._co
        number = co.recorder.number("LSX")
        row = co.book.add(
            "production_orders",
            production_order=number,
            item=style.garment.code,
            opened_on=co.today,
        )
        order = self.orders[number] = Order(number, style, pieces, co.today, due_on, row)
        document, memo = co.recorder.number("XK"), f"Xuất vật liệu cho {number}"
        materials = style.materials(pieces)
        co.stock.release(document, memo, "issue", materials, gl.DIRECT_MATERIALS, order=number)
        return order

    def bring_forward(self) -> None:
        co = self._co
        for order in self.orders.values():
            materials = sum(item.cost * used for item, used in order.style.materials(order.pieces))
            cost = materials + CONVERSION_COST * order.work(order.opened_on, co.today)
            co.recorder.carry(self.charge("DD-DAU", order, "opening", cost))

    def charge(self, document: str, order: Order, cost_type: str, amount: int) -> Line:
        """Note a cost on an order, and give the line that the caller is to post."""
        self._co.record(
            "production_costs",
            document=document,
            production_order=order.number,
            cost_type=cost_type,
            amount=amount,
        )
        order.held += amount
        return Line(gl.WIP, amount, order=order.number)

    def return_fabric(self, order: Order, metres: int) -> None:
        co, fabric = self._co, order.style.fabric
        document, value = co.recorder.number("NVL"), co.stock.last_cost(fabric, metres)
        co.stock.enter(document, fabric, "production_return", metres, value, order.number)
        lines = [Line(fabric.account, value), Line(gl.DIRECT_MATERIALS, -value, order=order.number)]
        co.recorder.post("PN", f"Nhập lại vải thừa của {order.number}", lines, document)
        order.materials -= value

    def deliver(self, order: Order, pieces: int | None = None) -> None:
        """Send some pieces to the store, or all the rest."""
        pieces = pieces or order.pieces - order.made
        source = Line(gl.WIP, 0, order=order.number)
        order.outputs.append(self._co.stock.take_output(order.style.garment, pieces, source))
        order.made += pieces
        if order.made == order.pieces:
            order.row["finished_on"] = self._co.today
