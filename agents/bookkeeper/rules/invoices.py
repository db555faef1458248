"""Bills and sales invoices."""

from decimal import Decimal

from agents.bookkeeper import stock
from agents.bookkeeper.book import Row, same_number
from agents.bookkeeper.draft import Draft, spread, total
from agents.bookkeeper.figures import Figures, figures, priced
from agents.bookkeeper.policy import bill_kind
from agents.bookkeeper.rules import buying
from agents.intake.text import fold


def bill(draft: Draft) -> None:
    kind = bill_kind(draft.fields.get("bill_kind") or draft.doc_type.bill_kind)
    found = figures(draft, is_purchase=True)
    party = draft.party("supplier_name", "supplier_tax_code")
    replaced = _replace(draft, "bills", party, found)
    _list(draft, "bills", party, found, kind["kind"])
    owed, vat = draft.base(found.total), draft.base(found.vat)
    if kind.get("into") == "stock":
        buying.take_goods(draft, party, found, owed - vat, kind["debit"], replaced)
    else:
        _charge(draft, kind, found, owed - vat)
    draft.post(kind.get("vat", "vat_input"), vat)
    draft.post("payables", -owed, own=found.total, party=party)
    _apply_advances(draft, "payments", party, found.total)


def sale(draft: Draft) -> None:
    found = figures(draft, is_purchase=False)
    party = draft.party("buyer_name", "buyer_tax_code")
    _replace(draft, "invoices", party, found)
    _list(draft, "invoices", party, found, None)
    owed, vat = draft.base(found.total), draft.base(found.vat)
    draft.post("receivables", owed, own=found.total, party=party)
    draft.post("sales", vat - owed)
    draft.post("vat_output", -vat)
    _apply_advances(draft, "receipts", party, found.total)
    for line in found.lines:
        item, quantity, code = stock.known_item(draft, line), line.get("qty"), None
        if item and item.get("account") and quantity:
            code = stock.stocked_item(draft, line)["item"]
            ship(draft, item, quantity, draft.code)
        elif line.get("item_code") and not item:
            draft.remarks.append(f"No cost of sales for {line['item_code']}, which is not stocked")
        draft.add("invoice_lines", item=code, **priced(line, quantity, line["amount"]))


def ship(draft: Draft, item: Row, quantity: Decimal, invoice: str) -> None:
    cost = stock.cost_of(draft, item, quantity)
    stock.move(draft, "sale", item, quantity, cost, document=invoice)
    draft.post("cogs", cost, document=invoice)


def cited(draft: Draft, table: str, number: str, party: str | None, serial: str = "") -> list[Row]:
    """The rows of the live bill or invoice that a document names. Of several, the latest."""
    rows = [
        row
        for row in (draft.book.live(table, party=party) if party else draft.book.live(table))
        if row["document"] == number or same_number(row["number"], number)
        if not (serial and row["serial"]) or fold(row["serial"])[-6:] == fold(serial)[-6:]
    ]
    if len({row["party"] for row in rows}) > 1:
        raise draft.refuse(f"several parties have an invoice {number}. Give the party's tax code.")
    return [row for row in rows if row["document"] == rows[-1]["document"]]


def _list(draft: Draft, table: str, party: str, found: Figures, kind: str | None) -> None:
    names = {"serial": "invoice_serial", "number": "doc_no", "due_date": "due_date"}
    head = {column: draft.fields.get(name) for column, name in names.items()} | draft.in_currency
    if not (head["serial"] or "0")[0].isdigit():
        head["form"] = draft.fields.get("invoice_form")
    for band in found.bands:
        draft.add(table, party=party, kind=kind, **head, **band)


def _apply_advances(draft: Draft, table: str, party: str, owed: Decimal) -> None:
    """An advance settles the party's next invoices, unless some came back."""
    book, other = draft.book, "receipts" if table == "payments" else "payments"
    if draft.is_foreign or book.live(other, party=party, kind="refund"):
        return
    owed -= total(draft.records.get("allocations", []), "amount")
    gone = {row["document"] for row in draft.with_added("cancellations")}
    for advance in book.live(table, party=party, kind="advance"):
        code = advance["document"]
        used = book.rows("allocations", settlement=code) + draft.records.get("allocations", [])
        used = [row for row in used if row["settlement"] == code and row["document"] not in gone]
        share = min(owed, advance["amount"] - total(used, "amount"))
        if share > 0 and not advance["currency"]:
            draft.add("allocations", settlement=code, amount=share)
            owed -= share


def _charge(draft: Draft, kind: Row, found: Figures, cost: Decimal) -> None:
    order = cost_type = None
    if kind.get("into") == "receipts":
        cost_type = "landed"
        buying.land(draft, cost)
    elif kind.get("into") == "order" and "production_order" in draft.fields:
        order = stock.order_named(draft, draft.fields["production_order"])
        cost_type = "outside_processing"
        draft.add("production_costs", production_order=order, cost_type=cost_type, amount=cost)
        draft.post("wip", cost, order=order)
    else:
        draft.post(kind["debit"], cost)
    for line in found.lines:
        columns = priced(line, line.get("qty"), line["amount"])
        draft.add("bill_lines", cost_type=cost_type, production_order=order, **columns)


def _replace(draft: Draft, table: str, party: str, new: Figures) -> str | None:
    """Reverses and cancels the invoice that this one replaces, and takes over what settled it."""
    old = _replaced(draft, table, party)
    if not old:
        return None
    book, code = draft.book, old[0]["document"]
    if draft.day < old[0]["date"]:
        raise draft.refuse(f"it is dated before {code}, which it replaces. Correct doc_date.")
    if notes := book.live("notes", original=code):
        raise draft.refuse(f"{notes[0]['document']} adjusts {code}. Post the change as a note too.")
    postings = book.postings(code)
    if not postings:
        raise draft.refuse(f"{code} has no entry to reverse. Post the change as a note.")
    draft.reverses = postings[0]["entry_no"]
    draft.add("cancellations", document=code, source=table, reason=f"Replaced by {draft.code}")
    for name, columns in (
        ("stock_moves", ("quantity", "value")),
        ("landed_costs", ("amount",)),
        ("production_costs", ("amount",)),
        ("goods_receipts", ("quantity", "value")),
    ):
        for row in book.rows(name, document=code):
            undone = {column: row[column] and -row[column] for column in columns}
            draft.add(name, **row | undone | {"date": draft.day})
    # A dispatch note may have shipped it in an entry of its own.
    for later in (p for p in postings if p["entry_no"] != draft.reverses):
        if draft.chart.roles[later["account"]] in ("inventory", "cogs"):
            draft.post_to(later["account"], -later["amount"], document=code)
    if (old[0]["party"], old[0]["currency"] or book.currency) == (party, draft.currency):
        paid = book.rows("allocations", document=code)
        kept = min(total(paid, "amount"), new.total)
        shares = spread(kept, [row["amount"] for row in paid], draft.own_places)
        for row, share in zip(paid, shares, strict=True):
            draft.add("allocations", settlement=row["settlement"], amount=share)
    return str(code)


def _replaced(draft: Draft, table: str, party: str) -> list[Row]:
    earlier = draft.book.query(
        "select e.reference from intake.documents as d join ledger.journal_entries as e "
        "on e.org = d.org and e.entry_no = d.result_entry_id "
        "where d.org = %(org)s and d.intake_id = %(intake_id)s",
        intake_id=draft.document.supersedes,
    )
    if earlier:
        if rows := draft.book.live(table, document=earlier[0]["reference"]):
            return rows
        raise draft.refuse(f"{earlier[0]['reference']} is cancelled already. Correct original_no.")
    if draft.fields.get("replaces") and "original_no" in draft.fields:
        serial = draft.fields.get("original_serial", "")
        return cited(draft, table, draft.fields["original_no"], party, serial)
    return []
