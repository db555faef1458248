"""Money in and out: the rails that it moves on, what it settles, and what the bank says."""

from ledger_writer.records.declaration import (
    DOCUMENT,
    FOREIGN,
    Parent,
    RecordKind,
    Type,
    blankable,
    optional,
    required,
)

RAILS = RecordKind(
    "rails",
    "The bank accounts and cash boxes that money moves through.",
    key=("rail",),
    master=True,
    fields=(
        required("rail", Type.TEXT, "A short name, such as VCB-VND."),
        required("kind", Type.WORD, "Where the money is.", ("bank", "cash")),
        blankable("currency", Type.CURRENCY, "Its currency; blank for the base currency."),
        required("account", Type.TEXT, "Its account in the chart."),
        optional("active", Type.FLAG, "No, if it must not be used."),
        optional("closed_on", Type.DATE, "The last day on which it could be used."),
        optional("overdraft_limit", Type.MONEY, "Its overdraft facility, in its own currency."),
        optional("bank_account", Type.TEXT, "The number that its statements print."),
    ),
)

_SETTLEMENT = (
    DOCUMENT,
    blankable("party", Type.TEXT, "Who was paid, or who paid."),
    required("date", Type.DATE, "The day on which it was booked."),
    blankable("rail", Type.TEXT, "The rail that it moved on."),
    required("amount", Type.MONEY, "How much, as a positive amount."),
    *FOREIGN,
    optional(
        "kind",
        Type.WORD,
        "Blank or trade for a supplier's payment or a customer's receipt, refund for the reverse. "
        "Any other word (wages, tax, loan) keeps it out of payables and receivables.",
    ),
    optional("reference", Type.TEXT, "The bank's reference for it."),
)

PAYMENTS = RecordKind("payments", "Money paid out.", key=("document",), fields=_SETTLEMENT)

RECEIPTS = RecordKind("receipts", "Money received.", key=("document",), fields=_SETTLEMENT)

ALLOCATIONS = RecordKind(
    "allocations",
    "Which bills each payment settles, and which invoices each receipt settles.",
    key=("settlement", "document"),
    parents=(
        Parent("settlement", ("payments", "receipts")),
        Parent("document", ("bills", "invoices", "notes")),
    ),
    fields=(
        required("settlement", Type.TEXT, "The payment or receipt."),
        required("document", Type.TEXT, "The bill or invoice."),
        required("amount", Type.MONEY, "How much of it, in the bill's or invoice's currency."),
    ),
)

BANK_LINES = RecordKind(
    "bank_lines",
    "The bank's statement lines. Include the first days of the next month, which prove the "
    "payments in transit.",
    key=("rail", "date", "amount", "reference"),
    fields=(
        required("rail", Type.TEXT, "The rail."),
        required("date", Type.DATE, "The bank's booking date."),
        required("amount", Type.MONEY, "Money in is positive, money out negative."),
        required("balance", Type.MONEY, "The balance after this line."),
        optional("reference", Type.TEXT, "The bank's reference, or your voucher number."),
        optional("description", Type.TEXT, "The bank's text."),
    ),
)

STATEMENTS = RecordKind(
    "statements",
    "The dates and balances that each bank statement states. Without this table, a rail is "
    "covered from its first line to its last.",
    key=("rail", "from_date", "date"),
    fields=(
        required("rail", Type.TEXT, "The rail."),
        required("from_date", Type.DATE, "First day covered."),
        required("date", Type.DATE, "Last day covered."),
        required("opening", Type.MONEY, "Opening balance."),
        required("closing", Type.MONEY, "Closing balance."),
    ),
)

BANK_MATCHES = RecordKind(
    "bank_matches",
    "Vouchers and statement lines that a person has matched. Rows with one name form a match.",
    key=("match", "side", "reference", "date", "amount"),
    fields=(
        required("match", Type.TEXT, "A name for the match."),
        required("rail", Type.TEXT, "The rail."),
        required("side", Type.WORD, "Where the item stands.", ("book", "bank")),
        required("date", Type.DATE, "The voucher's or the statement line's date."),
        required("amount", Type.MONEY, "Money in is positive, money out negative."),
        optional("reference", Type.TEXT, "The voucher's number, or the bank's reference."),
        optional("made_by", Type.TEXT, "Who matched them."),
    ),
)

FLOATS = RecordKind(
    "floats",
    "The register of company money held by staff, in the base currency.",
    key=("document", "kind"),
    fields=(
        DOCUMENT,
        required("party", Type.TEXT, "Who holds the money."),
        required("date", Type.DATE, "When."),
        required("kind", Type.WORD, "What happened.", ("issued", "spent", "returned")),
        required("amount", Type.MONEY, "How much, as a positive amount."),
    ),
)

KINDS = (RAILS, PAYMENTS, RECEIPTS, ALLOCATIONS, BANK_LINES, STATEMENTS, BANK_MATCHES, FLOATS)
