"""Items, the purchase cycle line by line, and the stock ledger."""

from ledger_writer.records.declaration import (
    DOCUMENT,
    RecordKind,
    Type,
    blankable,
    optional,
    required,
)

ROLES = {
    "inventory": "Materials, tools and goods in stock",
    "grni": "Goods received and not yet billed",
    "landed_cost": "Freight and duty waiting to be spread over goods receipts",
    "cogs": "Cost of sales",
}

MOVES_IN = (
    *("opening", "purchase", "output", "customer_return", "production_return"),
    *("transfer_in", "surplus", "cost_added"),
)
MOVES_OUT = ("issue", "sale", "supplier_return", "transfer_out", "shortage", "expense")

_ITEM = required("item", Type.TEXT, "The item's code.")
_UNIT = optional("unit", Type.TEXT, "The unit, which must be the item's own.")
_LOCATION = optional("location", Type.TEXT, "The warehouse, if there are several.")
_LINE = (
    required("date", Type.DATE, "Its date."),
    blankable("item", Type.TEXT, "The item; blank for a service or a lump sum."),
    blankable("quantity", Type.NUMBER, "How many; blank for a lump sum."),
    blankable("price", Type.NUMBER, "Price per unit before VAT, as printed."),
    required("amount", Type.MONEY, "The line before VAT, in its document's currency."),
    optional("discount", Type.MONEY, "The discount already taken off the amount."),
    _UNIT,
)

ITEMS = RecordKind(
    "items",
    "Materials, tools and products.",
    key=("item",),
    master=True,
    cumulative=True,
    fields=(
        _ITEM,
        blankable("name", Type.TEXT, "Its name."),
        required("unit", Type.TEXT, "The unit that it is counted in."),
        blankable("account", Type.TEXT, "Its inventory account; blank if it is not stocked."),
    ),
)

PURCHASE_ORDERS = RecordKind(
    "purchase_orders",
    "What was ordered, one row per order and item. List those still open when the book starts too.",
    key=("document", "item"),
    fields=(
        required("document", Type.TEXT, "The order's number."),
        required("date", Type.DATE, "Its date."),
        required("party", Type.TEXT, "The supplier."),
        _ITEM,
        required("quantity", Type.NUMBER, "How many."),
        required("price", Type.NUMBER, "Price per unit before VAT."),
        optional("amount", Type.MONEY, "Quantity times price, as the order prints it."),
        optional("currency", Type.CURRENCY, "Currency of the price, if foreign."),
        _UNIT,
    ),
)

GOODS_RECEIPTS = RecordKind(
    "goods_receipts",
    "What the warehouse received, one row per receipt and item. List those still unbilled when "
    "the book starts too, at their own dates.",
    key=("document", "item"),
    fields=(
        DOCUMENT,
        required("date", Type.DATE, "When the goods arrived."),
        required("party", Type.TEXT, "The supplier."),
        blankable("purchase_order", Type.TEXT, "The order; blank if bought without one."),
        _ITEM,
        required("quantity", Type.NUMBER, "How many."),
        required("value", Type.MONEY, "What they were taken in at, in the base currency."),
        _UNIT,
    ),
)

BILL_LINES = RecordKind(
    "bill_lines",
    "The lines of each bill. A bill whose kind is goods, materials or tools must have them.",
    key=("document", "item"),
    fields=(
        required("document", Type.TEXT, "The bill."),
        *_LINE,
        optional("purchase_order", Type.TEXT, "The order that it bills."),
        optional(
            "goods_receipt", Type.TEXT, "The receipt that it bills; else the oldest unbilled."
        ),
        optional("price_approved_by", Type.TEXT, "Who accepted a price other than the order's."),
        optional(
            "cost_type", Type.WORD, "For a service: what kind of cost it is (see cost_types)."
        ),
        optional("production_order", Type.TEXT, "The order that a service is for."),
    ),
)

INVOICE_LINES = RecordKind(
    "invoice_lines",
    "The lines of each sales invoice.",
    key=("document", "item"),
    fields=(required("document", Type.TEXT, "The invoice."), *_LINE),
)

STOCK_MOVES = RecordKind(
    "stock_moves",
    "The stock ledger, one row per document, item and location. The kind gives the direction, so "
    "figures are positive, and a negative row undoes a move.",
    key=("document", "item", "kind", "location"),
    fields=(
        required(
            "document",
            Type.TEXT,
            "As the journal cites it: the goods receipt for a purchase, the invoice for a sale, "
            "the note for a return, the count for a surplus or shortage, the bill or declaration "
            "for cost added.",
        ),
        required("date", Type.DATE, "When. Opening rows take the day before the book starts."),
        _ITEM,
        required(
            "kind",
            Type.WORD,
            "Issue is to production and output from it. Expense is any other use. Cost added "
            "(freight, duty, a price difference) has a value and no quantity.",
            MOVES_IN + MOVES_OUT,
        ),
        blankable("quantity", Type.NUMBER, "How many."),
        required("value", Type.MONEY, "At what cost, in the base currency."),
        _LOCATION,
        _UNIT,
        optional("production_order", Type.TEXT, "For an issue, its return, or output."),
    ),
)

STOCK_COUNTS = RecordKind(
    "stock_counts",
    "What was counted at the end of a day.",
    key=("document", "item", "location"),
    fields=(
        required("document", Type.TEXT, "The count sheet."),
        required("date", Type.DATE, "The day of the count."),
        _ITEM,
        required("quantity", Type.NUMBER, "How many were there."),
        _LOCATION,
    ),
)

LANDED_COSTS = RecordKind(
    "landed_costs",
    "How freight and duty were spread over goods receipts, in the base currency.",
    key=("document", "goods_receipt", "item"),
    fields=(
        required("document", Type.TEXT, "The freight bill or the customs declaration."),
        required("date", Type.DATE, "When it was spread."),
        required("goods_receipt", Type.TEXT, "The receipt that bears it."),
        _ITEM,
        required("amount", Type.MONEY, "That item's share."),
    ),
)

KINDS = (
    *(ITEMS, PURCHASE_ORDERS, GOODS_RECEIPTS, BILL_LINES, INVOICE_LINES),
    *(STOCK_MOVES, STOCK_COUNTS, LANDED_COSTS),
)
