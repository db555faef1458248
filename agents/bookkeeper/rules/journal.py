"""A voucher that names its own accounts."""

from agents.bookkeeper import stock
from agents.bookkeeper.draft import ZERO, Draft


def journal_voucher(draft: Draft) -> None:
    for line in draft.need_lines():
        labels = {"memo": line.get("description"), "document": line.get("document")}
        if party := line.get("party"):
            is_code = draft.book.rows("parties", party=party)
            labels["party"] = party if is_code else draft.known_party(party) or party
        if order := line.get("production_order"):
            labels["order"] = stock.order_named(draft, order)
        if (currency := line.get("currency", draft.book.currency).upper()) != draft.book.currency:
            foreign_amount = abs(draft.need("foreign_amount", row=line))
            labels |= {"currency": currency, "foreign_amount": foreign_amount}
        if "debit_account" in line or "credit_account" in line:
            amount = draft.need("amount", row=line)
            sides = [("debit_account", amount), ("credit_account", -amount)]
        else:
            draft.need("debit", "credit", row=line)
            sides = [("account", line.get("debit", ZERO)), ("account", -line.get("credit", ZERO))]
        for column, amount in sides:
            draft.post_to(draft.chart.named(draft.need(column, row=line)), amount, **labels)
    if not draft.entry:
        raise draft.refuse("all its amounts are zero.")
