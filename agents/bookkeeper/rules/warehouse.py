"""Stock that is issued, returned, shipped and counted. The book's average gives its cost."""

from collections import defaultdict
from decimal import Decimal

from agents.bookkeeper import stock
from agents.bookkeeper.draft import Draft, total
from agents.bookkeeper.rules.invoices import ship
from agents.bookkeeper.rules.replacing import cited
from agents.text.messages import msg


def material_issue(draft: Draft) -> None:
    number = draft.fields.get("production_order")
    order = stock.order_named(draft, number) if number else None
    for line in draft.need_lines():
        item, quantity = stock.stocked_item(draft, line), draft.positive("qty", row=line)
        cost = stock.cost_of(draft, item, quantity)
        stock.move(draft, "issue" if order else "expense", item, quantity, cost, order)
        draft.post("wip" if order else "overhead", cost, order=order)


def material_return(draft: Draft) -> None:
    order = stock.order_named(draft, draft.need("production_order"))
    for line in draft.need_lines():
        item, quantity = stock.stocked_item(draft, line), draft.positive("qty", row=line)
        moves = [
            m for m in stock.signed_moves(draft, item["item"]) if m.get("production_order") == order
        ]
        issued = -total(moves, "quantity")
        if quantity > issued:
            raise draft.refuse(
                "it returns {quantity:,f} of {item}, and {order} has {issued:,f}.",
                quantity=quantity,
                item=item["item"],
                order=order,
                issued=issued,
            )
        cost = stock.part_of(draft, -total(moves, "value"), quantity, issued)
        stock.move(draft, "production_return", item, quantity, cost, order)
        draft.post("wip", -cost, order=order)


def goods_dispatch(draft: Draft) -> None:
    """An invoice ships the items that it names. This ships those that it does not."""
    party = draft.known_party(draft.fields.get("buyer_name"))
    invoice = cited(draft, "invoices", draft.need("invoice_ref"), party)
    if not invoice:
        raise draft.refuse(
            "its invoice is not in the book. Post that first, or correct invoice_ref."
        )
    code = invoice[0]["document"]
    invoiced = {row["item"] for row in draft.book.rows("invoice_lines", document=code)}
    for line in draft.need_lines():
        item, quantity = stock.stocked_item(draft, line), draft.positive("qty", row=line)
        if item["item"] not in invoiced:
            ship(draft, item, quantity, code)
            continue
        moves = draft.book.rows("stock_moves", document=code, item=item["item"])
        if quantity > total(moves, "quantity"):
            raise draft.refuse(
                "it ships more {item} than invoice {code} bills.", item=item["item"], code=code
            )
        draft.remarks.append(
            msg("{item} left stock with invoice {code}", item=item["item"], code=code)
        )


def stock_count(draft: Draft) -> None:
    counted: dict[str, Decimal] = defaultdict(Decimal)
    stated: dict[str, Decimal] = defaultdict(Decimal)
    draft.lines = draft.lines or draft.fields.get("differences", [])
    for line in draft.need_lines():
        code = stock.stocked_item(draft, line)["item"]
        if (quantity := draft.need("counted_qty", "qty", row=line)) < 0:
            raise draft.refuse("the count of {code} is below zero.", code=code)
        counted[code] += quantity
        if "book_qty" in line:
            stated[code] += line["book_qty"]
    for code, quantity in counted.items():
        item, (held, value) = stock.item_named(draft, code), stock.on_hand(draft, code)
        if stated.get(code, held) != held:
            raise draft.refuse(
                "it says that the book has {code:,f} of {code2}, and it has {held:,f}. Post "
                "the missing receipts and issues first, or correct book_qty.",
                code=stated[code],
                code2=code,
                held=held,
            )
        draft.add("stock_counts", item=code, quantity=quantity)
        if quantity < held:
            cost = stock.cost_of(draft, item, held - quantity)
            stock.move(draft, "shortage", item, held - quantity, cost)
            draft.post("cogs", cost)
        elif quantity > held:
            worth, units = (value, held) if held > 0 else stock.last_cost(draft, code)
            cost = stock.part_of(draft, worth, quantity - held, units)
            stock.move(draft, "surplus", item, quantity - held, cost)
            draft.post("cogs", -cost)
