"""Credit and debit notes. Each adjusts the first line of a bill or invoice in dong."""

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.catalogue import Goods
from orchestration.demo.core.company import (
    CHIEF_ACCOUNTANT,
    CHIEF_ACCOUNTANTS_LIMIT,
    DIRECTOR,
    Company,
)
from orchestration.demo.core.recorder import CLERKS, Line, pair
from orchestration.demo.trading import bills, invoices
from orchestration.demo.trading.debts import SUPPLIER, Charge, Debt, allocate


def return_goods(co: Company, original: Debt) -> Debt:
    """A few of the goods go back. What was paid for them already is left to refund."""
    line = original.goods[0]
    goods = line._replace(quantity=max(line.quantity * co.rng.randint(3, 10) // 100, 1))
    item, quantity = goods.item, goods.quantity
    if original.side is SUPPLIER:
        note = _note(co, original, "credit", "return", goods, item.account, "Trả lại hàng mua")
        co.stock.enter(note.document, item, "supplier_return", quantity, goods.amount)
        return note
    note = _note(
        co, original, "credit", "return", goods, gl.SALES_DEDUCTIONS, "Hàng bán bị trả lại"
    )
    cost = co.stock.last_cost(item, quantity)
    co.stock.enter(note.document, item, "customer_return", quantity, cost)
    lines = pair(item.account, gl.COST_OF_SALES, cost)
    co.recorder.post("PN", "Nhập kho hàng bán bị trả lại", lines, note.document)
    return note


def reprice(co: Company, original: Debt, change: int) -> Debt:
    """Change the unit price. A supplier's change goes into the cost of the stock."""
    goods = original.goods[0]._replace(price=abs(change))
    kind, memo = ("debit", "Điều chỉnh tăng giá") if change > 0 else ("credit", "Giảm giá")
    if original.side is SUPPLIER:
        note = _note(co, original, kind, "price", goods, goods.item.account, memo)
        co.stock.enter(note.document, goods.item, "cost_added", 0, change * goods.quantity)
        return note
    account = gl.SALES if change > 0 else gl.SALES_DEDUCTIONS
    return _note(co, original, kind, "price", goods, account, memo)


def refund(co: Company, note: Debt) -> None:
    move = co.bank.receive if note.side is SUPPLIER else co.bank.pay
    memo = f"Hoàn tiền theo {note.document}"
    document = move(gl.MAIN_BANK, "refund", memo, note.side.control, note.unpaid, note.party)
    allocate(co, document, note, note.unpaid)


def _note(
    co: Company, original: Debt, kind: str, effect: str, goods: Goods, account: str, memo: str
) -> Debt:
    side, party = original.side, original.party
    # A note is a tax invoice too, so it takes its issuer's next number.
    if side is SUPPLIER:
        series, serial, number = "DCM", bills.SERIAL, bills.next_number(co, party)
    else:
        series, serial = "DCB", invoices.HOME_SERIAL
        number = invoices.next_number(co, serial)
    document, charge = co.recorder.number(series), Charge(goods.amount, goods.item.vat_rate)
    total = charge.net + charge.vat
    co.record(
        "notes",
        document=document,
        side=side.name,
        kind=kind,
        original=original.document,
        party=party,
        serial=serial,
        number=number,
        reason="defect" if effect == "return" else "price_agreed",
        basis=f"Biên bản {co.recorder.number('BB')}",
        made_by=CLERKS[side.vouchers],
        approved_by=CHIEF_ACCOUNTANT if total <= CHIEF_ACCOUNTANTS_LIMIT else DIRECTOR,
        **charge.columns(),
    )
    co.record(
        "note_lines",
        document=document,
        item=goods.item.code,
        effect=effect,
        quantity=goods.quantity,
        price=goods.price,
        amount=goods.amount,
    )
    sign = side.direction if kind == "credit" else -side.direction
    lines = [
        Line(account, sign * charge.net),
        Line(side.vat, sign * charge.vat),
        Line(side.control, -sign * total, party),
    ]
    co.recorder.post(side.vouchers, f"{memo} theo {original.document}", lines, document)
    applied = min(total, original.unpaid) if kind == "credit" else 0
    original.unpaid -= applied
    return Debt(side, document, party, total, total - applied, None, lines)
