"""Production orders and their costs, and the costs that are spread over time."""

from ledger_writer.records.declaration import (
    DOCUMENT,
    RecordKind,
    Type,
    blankable,
    optional,
    required,
)

ROLES = {
    "wip": "Work in progress",
    "direct_materials": "Direct materials, on their way to work in progress",
    "direct_labour": "Direct labour, on its way to work in progress",
    "overhead": "The pool of factory overhead",
    "samples": "Sampling costs not yet charged to an order",
    "fixed_assets": "Fixed assets at cost",
    "accumulated_depreciation": "Accumulated depreciation",
    "prepaid": "Deferred costs",
}

COST_CLASSES = (
    *("opening", "labour", "outside_processing", "overhead", "unabsorbed", "sample"),
    *("landed", "expense"),
)

COST_TYPES = RecordKind(
    "cost_types",
    "Your own names for kinds of cost. The name of each class is a cost type already.",
    key=("cost_type",),
    master=True,
    fields=(
        required("cost_type", Type.WORD, "Your name for it, such as washing."),
        required(
            "cost_class",
            Type.WORD,
            "Opening is work in progress brought in. Unabsorbed is overhead sent to cost of sales. "
            "Landed is freight or duty to be added to stock.",
            COST_CLASSES,
        ),
    ),
)

PRODUCTION_ORDERS = RecordKind(
    "production_orders",
    "The orders that costs are gathered on. A journal line names one in its dim_order column.",
    key=("production_order",),
    master=True,
    cumulative=True,
    fields=(
        required("production_order", Type.TEXT, "The order's number."),
        blankable("item", Type.TEXT, "What it makes."),
        required("opened_on", Type.DATE, "When work began."),
        blankable(
            "finished_on",
            Type.DATE,
            "When it ended. It may still take that month's labour and overhead.",
        ),
    ),
)

PRODUCTION_COSTS = RecordKind(
    "production_costs",
    "Costs charged to each order, in the base currency. Materials and output are in stock_moves.",
    key=("document", "production_order", "cost_type"),
    fields=(
        DOCUMENT,
        required("date", Type.DATE, "When. Opening rows take the day before the book starts."),
        blankable("production_order", Type.TEXT, "The order; blank for unabsorbed overhead."),
        required("cost_type", Type.WORD, "What kind of cost it is (see cost_types)."),
        required("amount", Type.MONEY, "How much."),
    ),
)

FIXED_ASSETS = RecordKind(
    "fixed_assets",
    "The asset register. Depreciation is straight-line.",
    key=("asset",),
    master=True,
    fields=(
        required("asset", Type.TEXT, "The asset's code, which journal lines may cite as document."),
        blankable("name", Type.TEXT, "Its name."),
        required("cost", Type.MONEY, "Its cost, in the base currency."),
        required("in_use_from", Type.DATE, "When depreciation starts."),
        required("months", Type.NUMBER, "Its useful life."),
        optional("acquired_on", Type.DATE, "When its cost was booked, if earlier."),
        optional("salvage", Type.MONEY, "The part of its cost that is not depreciated."),
        optional("disposed_on", Type.DATE, "When it was sold or scrapped."),
    ),
)

PREPAIDS = RecordKind(
    "prepaids",
    "Deferred costs, each expensed in equal parts.",
    key=("prepaid",),
    master=True,
    fields=(
        required("prepaid", Type.TEXT, "Its code, which journal lines may cite as document."),
        blankable("name", Type.TEXT, "What it is."),
        required("amount", Type.MONEY, "The whole cost, in the base currency."),
        required("starts_on", Type.DATE, "When expensing starts."),
        required("months", Type.NUMBER, "Over how long."),
        optional("booked_on", Type.DATE, "When the cost was booked, if on another day."),
    ),
)

KINDS = (COST_TYPES, PRODUCTION_ORDERS, PRODUCTION_COSTS, FIXED_ASSETS, PREPAIDS)
