"""Borrowing: facilities, their movements, factoring, and costs that a person paid for us."""

from ledger_writer.records.declaration import (
    DOCUMENT,
    RecordKind,
    Type,
    blankable,
    optional,
    required,
)

ROLES = {
    "loans": "Loans owed",
    "interest_payable": "Interest accrued and unpaid",
    "interest_expense": "Interest expense",
}

_FACILITY = required("facility", Type.TEXT, "The facility's code.")

FACILITIES = RecordKind(
    "facilities",
    "Credit lines, loans and factoring agreements. A journal line belongs to the facility of the "
    "movement that it cites, or else to the only one with its account and party.",
    key=("facility",),
    master=True,
    fields=(
        _FACILITY,
        required("party", Type.TEXT, "The lender or factor."),
        required(
            "kind",
            Type.WORD,
            "Personal is what is owed to someone who paid company costs.",
            ("loan", "personal", "factoring_recourse", "factoring_non_recourse"),
        ),
        blankable("credit_limit", Type.MONEY, "The most that may be owed, in its currency."),
        blankable("interest_rate", Type.PERCENT, "Percent a year, until loan_rates changes it."),
        required("starts_on", Type.DATE, "First day of its term."),
        blankable("ends_on", Type.DATE, "Last day of its term."),
        optional("day_count", Type.NUMBER, "Days in its year: 365 if blank, or 360."),
        optional("currency", Type.CURRENCY, "Its currency, if foreign."),
        optional("account", Type.TEXT, "Its loan account."),
    ),
)

LOAN_RATES = RecordKind(
    "loan_rates",
    "Changes of a facility's interest rate.",
    key=("facility", "date"),
    fields=(
        _FACILITY,
        required("date", Type.DATE, "First day at the new rate."),
        required("interest_rate", Type.PERCENT, "Percent a year."),
    ),
)

LOAN_MOVEMENTS = RecordKind(
    "loan_movements",
    "The lender's record of each facility, in its currency. Interest runs from the day of a draw "
    "to the day before its repayment.",
    key=("document", "facility", "kind"),
    fields=(
        DOCUMENT,
        _FACILITY,
        required("date", Type.DATE, "When. Opening rows take the day before the book starts."),
        required(
            "kind",
            Type.WORD,
            "Opening is the principal owed then, and opening_interest the interest accrued.",
            ("opening", "opening_interest", "draw", "repayment", "interest_paid"),
        ),
        required("amount", Type.MONEY, "How much, as a positive amount."),
        optional("invoice", Type.TEXT, "For a repayment that a customer made: what it settles."),
    ),
)

FACTORING = RecordKind(
    "factoring",
    "Invoices assigned to a factor, in the invoice's currency.",
    key=("document", "invoice"),
    fields=(
        required("document", Type.TEXT, "The assignment, as the journal and any draw cite it."),
        _FACILITY,
        required("date", Type.DATE, "When."),
        required("invoice", Type.TEXT, "The invoice."),
        required("treatment", Type.WORD, "How it was booked.", ("loan", "sale")),
        required("amount", Type.MONEY, "How much of the invoice was assigned."),
        required("advance", Type.MONEY, "What the factor paid at once."),
        optional("fee", Type.MONEY, "The factor's discount and fees."),
        optional("holdback", Type.MONEY, "The rest, which the factor keeps until it collects."),
    ),
)

PERSONAL_OUTLAYS = RecordKind(
    "personal_outlays",
    "Company costs that a person paid with their own money, in the base currency.",
    key=("document", "bill"),
    fields=(
        required(
            "document", Type.TEXT, "The claim, as the journal and the facility's draw cite it."
        ),
        required("party", Type.TEXT, "Who paid."),
        required("date", Type.DATE, "When."),
        required("amount", Type.MONEY, "How much."),
        optional("bill", Type.TEXT, "The bill in payables that it settles, if any."),
    ),
)

KINDS = (FACILITIES, LOAN_RATES, LOAN_MOVEMENTS, FACTORING, PERSONAL_OUTLAYS)
