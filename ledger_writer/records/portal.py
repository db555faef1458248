"""What the tax portal lists as issued to the company, or by it."""

from ledger_writer.records.declaration import (
    FOREIGN,
    RecordKind,
    Type,
    blankable,
    optional,
    required,
)

_SIDE = required("side", Type.WORD, "Which list it is.", ("purchase", "sale"))
# In the order in which an invoice can pass through them. The last three need no entry.
STATUSES = ("new", "replacement", "adjustment", "adjusted", "replaced", "cancelled", "refused")

PORTAL_INVOICES = RecordKind(
    "portal_invoices",
    "The tax portal's invoices. Import the portal's own export, and this is filled from it.",
    key=("number", "serial", "form", "seller_tax_code"),
    fields=(
        _SIDE,
        optional("form", Type.TEXT, "The form digit."),
        blankable("serial", Type.TEXT, "The serial, such as C26TAA."),
        required("number", Type.TEXT, "The invoice's number."),
        required("date", Type.DATE, "Its date."),
        blankable("seller_tax_code", Type.TEXT, "The seller's tax code."),
        optional("seller_name", Type.TEXT, "The seller's name."),
        optional("buyer_tax_code", Type.TEXT, "The buyer's tax code."),
        optional("buyer_name", Type.TEXT, "The buyer's name."),
        blankable("net", Type.MONEY, "Amount before VAT."),
        blankable("vat", Type.MONEY, "VAT."),
        required("total", Type.MONEY, "Amount payable; negative on an adjustment that lowers."),
        *FOREIGN,
        optional("status", Type.WORD, "What has become of it; new if blank.", STATUSES),
    ),
)

PORTAL_LISTS = RecordKind(
    "portal_lists",
    "The dates that each of the portal's lists covers.",
    key=("side", "from_date", "date"),
    fields=(
        _SIDE,
        required("from_date", Type.DATE, "First day covered."),
        required("date", Type.DATE, "Last day covered."),
    ),
)

KINDS = (PORTAL_INVOICES, PORTAL_LISTS)
