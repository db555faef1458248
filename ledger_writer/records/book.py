"""The chart, the parties, the book's settings, and the balances that its source states."""

from ledger_writer.records.declaration import RecordKind, Type, blankable, optional, required

ACCOUNT_TYPES = ("asset", "liability", "equity", "income", "expense")

ROLES = {
    "cash": "Cash on hand",
    "bank": "Money at the bank",
    "clearing": "Clearing and suspense accounts, which should end each month at zero",
    "ar_control": "Trade receivables",
    "ap_control": "Trade payables",
    "staff_advances": "Company money held by staff",
    "deposits_paid": "Deposits paid",
    "deposits_received": "Deposits received",
    "vat_input": "Deductible input VAT",
    "vat_output": "Output VAT",
    "fct_payable": "Foreign contractor tax withheld",
    "sales": "Sales",
    "sales_deductions": "Returns and discounts given",
    "other_income": "Other income",
    "fx_difference": "Exchange gains and losses",
    "result_clearing": "The account that income and expense are closed through",
    "retained_earnings": "Retained earnings",
}

SETTINGS = RecordKind(
    "settings",
    "What book.toml says, one row per setting.",
    key=("name",),
    master=True,
    from_files=False,
    fields=(
        required("name", Type.TEXT, "The setting."),
        blankable("value", Type.TEXT, "Its value; a list is separated by commas."),
    ),
)

ACCOUNTS = RecordKind(
    "accounts",
    "The chart of accounts. Checks find accounts by role, never by number.",
    key=("code",),
    master=True,
    cumulative=True,
    fields=(
        required("code", Type.TEXT, "The account's number, as the journal has it."),
        blankable("name", Type.TEXT, "Its name."),
        blankable("type", Type.WORD, "Its class.", ACCOUNT_TYPES),
        optional("role", Type.WORD, "What the checks take it for; none if not the regime's role."),
        optional("active", Type.FLAG, "No, if nothing more may be posted to it."),
        optional("requires", Type.TEXT, "Dimensions that each line needs, such as party, order."),
    ),
)

PARTIES = RecordKind(
    "parties",
    "Suppliers, customers and staff.",
    key=("party",),
    master=True,
    cumulative=True,
    fields=(
        required("party", Type.TEXT, "The code that the journal and the other tables use."),
        blankable("name", Type.TEXT, "Their name."),
        optional("tax_code", Type.TEXT, "Their tax code or 12-digit personal ID."),
    ),
)

RULES = RecordKind(
    "rules",
    "This book's own thresholds, which replace the shipped ones on the dates they cover, and its "
    "own VAT rates, which add to them.",
    key=("rule", "value", "valid_from"),
    fields=(
        required("rule", Type.WORD, "The rule, such as vat_rate or bank_window_days."),
        required("value", Type.NUMBER, "Its value."),
        optional("valid_from", Type.DATE, "First day in force."),
        optional("valid_to", Type.DATE, "Last day in force."),
        optional("instrument", Type.TEXT, "The law or decision that it rests on."),
    ),
)

OPENINGS = RecordKind(
    "openings",
    "Balances brought in from before the book starts.",
    key=("account", "party", "currency"),
    fields=(
        required("account", Type.TEXT, "The account."),
        required("date", Type.DATE, "The book's first day, or the month end before it."),
        blankable("debit", Type.MONEY, "Debit balance, in the base currency."),
        blankable("credit", Type.MONEY, "Credit balance, in the base currency."),
        optional("party", Type.TEXT, "Whose balance it is."),
        optional("currency", Type.CURRENCY, "Its currency, if foreign."),
        optional("foreign_amount", Type.MONEY, "The balance in that currency."),
    ),
)

STATED_BALANCES = RecordKind(
    "stated_balances",
    "What the source system's trial balance says, for accounts that take postings. Debit balances "
    "are positive. Without an openings table, the earliest stated openings open the book.",
    key=("account", "from_date", "date"),
    fields=(
        required("account", Type.TEXT, "The account."),
        required("from_date", Type.DATE, "First day of the span."),
        required("date", Type.DATE, "Last day of the span."),
        optional("opening", Type.MONEY, "Balance before the first day."),
        optional("debit", Type.MONEY, "Debits in the span."),
        optional("credit", Type.MONEY, "Credits in the span."),
        blankable("closing", Type.MONEY, "Balance after the last day."),
    ),
)

KINDS = (SETTINGS, ACCOUNTS, PARTIES, RULES, OPENINGS, STATED_BALANCES)
