"""What the company buys and makes. Prices are in dong, before VAT."""

from random import Random
from typing import NamedTuple

from orchestration.demo.core import accounts as gl

MATERIALS_STORE, GOODS_STORE, SHOWROOM = "KHO-NPL", "KHO-TP", "CUA-HANG"

# Labour and overhead in one garment, which values what was made before the book starts.
CONVERSION_COST = 43_000


class Item(NamedTuple):
    code: str
    name: str
    unit: str
    account: str
    cost: int  # the usual one
    vat_rate: int = 8

    @property
    def store(self) -> str:
        return GOODS_STORE if self.account == gl.FINISHED_GOODS else MATERIALS_STORE


class Goods(NamedTuple):
    """One line of an order, a bill or an invoice, in dong or cents."""

    item: Item
    quantity: int
    price: int
    discount: int = 0

    @property
    def amount(self) -> int:
        return self.quantity * self.price - self.discount


THREAD = Item("CHI-MAY", "Chỉ may", "cuộn", gl.TRIMMINGS, 30_000)
BUTTONS = Item("CUC-KL", "Cúc kim loại", "bộ", gl.TRIMMINGS, 6_000, vat_rate=10)
SCISSORS = Item("KEO-CAT", "Kéo cắt vải", "cái", gl.TOOLS, 350_000, vat_rate=10)


class Style(NamedTuple):
    garment: Item
    fabric: Item
    price: int

    def materials(self, pieces: int) -> list[tuple[Item, int]]:
        return [(self.fabric, pieces * 3 // 2), (THREAD, pieces // 10), (BUTTONS, pieces)]


def styles(rng: Random, many: int) -> list[Style]:
    names = (("Áo sơ mi", "Vải kate"), ("Quần kaki", "Vải kaki"), ("Áo polo", "Vải cá sấu"))
    made = []
    for n in range(1, many + 1):
        garment_name, fabric_name = names[(n - 1) % len(names)]
        metre = rng.randint(46, 58) * 1000
        cost = metre * 3 // 2 + THREAD.cost // 10 + BUTTONS.cost + CONVERSION_COST
        fabric = Item(f"VAI-{n:02d}", f"{fabric_name} {n:02d}", "m", gl.FABRIC, metre)
        garment = Item(f"SP-{n:02d}", f"{garment_name} {n:02d}", "cái", gl.FINISHED_GOODS, cost)
        made.append(Style(garment, fabric, cost * 134 // 100_000 * 1000))
    return made
