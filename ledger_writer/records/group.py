"""Sister companies, exchange rates and dividends."""

from ledger_writer.records.declaration import (
    DOCUMENT,
    RecordKind,
    Type,
    blankable,
    optional,
    required,
)

ROLES = {
    "intercompany": "Balances with group companies, other than trade",
    "fx_unrealised": "Unrealised exchange differences, where they have an account of their own",
    "dividends_payable": "Dividends declared and unpaid",
}

GROUP_MEMBERS = RecordKind(
    "group_members",
    "The other companies of the group.",
    key=("party",),
    master=True,
    fields=(
        required("party", Type.TEXT, "Their code in this book."),
        blankable("name", Type.TEXT, "Their name."),
        optional("book", Type.TEXT, "Their org in Tieout. It is read only if it lists this one."),
    ),
)

CONFIRMATIONS = RecordKind(
    "confirmations",
    "Balances that group companies have confirmed, trade included.",
    key=("party", "date", "currency"),
    fields=(
        required("party", Type.TEXT, "Who confirmed it."),
        required("date", Type.DATE, "As at which day."),
        required("balance", Type.MONEY, "What they say that they owe us; negative if we owe them."),
        optional("currency", Type.CURRENCY, "Its currency, if foreign."),
    ),
)

EXCHANGE_RATES = RecordKind(
    "exchange_rates",
    "Closing rates.",
    key=("currency", "date", "account"),
    fields=(
        required("currency", Type.CURRENCY, "The foreign currency."),
        required("date", Type.DATE, "The month's last day, or its last banking day."),
        required("rate", Type.NUMBER, "Base currency per unit."),
        optional("account", Type.TEXT, "The one account that it is for, such as another bank's."),
    ),
)

DIVIDENDS = RecordKind(
    "dividends",
    "Dividends, one row when declared and one when paid, per holder, in the base currency.",
    key=("document", "party", "kind"),
    fields=(
        DOCUMENT,
        required("party", Type.TEXT, "The shareholder."),
        required("date", Type.DATE, "When."),
        required("kind", Type.WORD, "What happened.", ("declared", "paid")),
        required(
            "holder",
            Type.WORD,
            "Sole owner is the individual who owns a single-member company.",
            ("individual", "sole_owner", "company"),
        ),
        required("amount", Type.MONEY, "How much, before tax."),
        blankable("tax", Type.MONEY, "Income tax withheld from a payment."),
    ),
)

KINDS = (GROUP_MEMBERS, CONFIRMATIONS, EXCHANGE_RATES, DIVIDENDS)
