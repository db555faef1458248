"""Sales invoices, and the goods that leave with them."""

from collections.abc import Sequence

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.catalogue import Goods
from orchestration.demo.core.company import Company
from orchestration.demo.core.money import in_dong, usd_rate
from orchestration.demo.core.recorder import Line
from orchestration.demo.core.timeline import after
from orchestration.demo.trading.debts import CUSTOMER, Charge, Debt, enter, line_columns

HOME_SERIAL = "1C26TVD"
_EXPORT_SERIAL = "1C26TXK"


def next_number(co: Company, serial: str) -> str:
    return f"{co.recorder.count(serial):08d}"


def issue(
    co: Company,
    party: str,
    charge: Charge,
    kind: str,
    goods: Sequence[Goods] = (),
    rate: int | None = None,
) -> str:
    """Write an invoice and its lines. With no goods it is one lump sum."""
    document = co.recorder.number("HDB")
    serial = _EXPORT_SERIAL if rate else HOME_SERIAL
    co.record(
        "invoices",
        document=document,
        party=party,
        serial=serial,
        number=next_number(co, serial),
        due_date=None if kind == "gift" else after(co.today, 30),
        kind=kind,
        **charge.columns(rate),
    )
    lines = [line_columns(g, rate is not None) | {"discount": g.discount or None} for g in goods]
    for columns in lines or [{"amount": charge.net}]:
        co.record("invoice_lines", document=document, **columns)
    return document


def sell(
    co: Company, party: str, *goods: Goods, export: bool = False, location: str | None = None
) -> Debt:
    """An export is priced in cents."""
    rate = usd_rate(co.today) if export else None
    charge = Charge(sum(line.amount for line in goods), 0 if export else 8)
    document = issue(co, party, charge, "export" if export else "goods", goods, rate)
    against = [Line(gl.SALES, -in_dong(charge.net, rate)), Line(gl.OUTPUT_VAT, -charge.vat)]
    memo = "Xuất khẩu hàng may mặc" if export else "Bán hàng may mặc"
    debt = enter(co, CUSTOMER, document, party, memo, [charge], against, rate)
    debt.goods = goods
    shipped = [(line.item, line.quantity) for line in goods]
    co.stock.release(
        document, "Xuất kho bán hàng", "sale", shipped, gl.COST_OF_SALES, location=location
    )
    return debt


def from_stock(co: Company, low: int, high: int) -> Goods:
    """Some pieces of the spare stock, which no batch counts on. The styles take turns."""
    style = co.styles[co.recorder.count("sales from stock") % len(co.styles)]
    return Goods(style.garment, co.rng.randint(low, high), co.around(style.price))


def sell_from_stock(co: Company, low: int, high: int, party: str | None = None) -> Debt:
    return sell(co, party or co.rng.choice(co.parties.customers), from_stock(co, low, high))


def in_cents(co: Company, goods: Goods) -> Goods:
    return goods._replace(price=goods.price * 100 // usd_rate(co.today))
