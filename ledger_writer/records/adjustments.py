"""The lines of credit and debit notes, and who may approve an adjustment, and for what."""

from ledger_writer.records.declaration import RecordKind, Type, blankable, required

NOTE_LINES = RecordKind(
    "note_lines",
    "The lines of each credit or debit note, with positive figures.",
    key=("document", "item", "effect"),
    fields=(
        required("document", Type.TEXT, "The note."),
        required("date", Type.DATE, "Its date."),
        blankable("item", Type.TEXT, "The original's item; blank for a lump sum."),
        required("effect", Type.WORD, "Whether goods moved.", ("return", "price")),
        blankable("quantity", Type.NUMBER, "How many were returned, or repriced."),
        blankable("price", Type.NUMBER, "The price of a return, or the change in price."),
        required("amount", Type.MONEY, "The line before VAT, in its note's currency."),
    ),
)

REASONS = RecordKind(
    "reasons",
    "The reasons that the company accepts for a note or a pay variance.",
    key=("reason", "applies_to"),
    master=True,
    fields=(
        required("reason", Type.WORD, "A short name, such as defect."),
        required("applies_to", Type.WORD, "What it may explain.", ("note", "variance")),
    ),
)

APPROVERS = RecordKind(
    "approvers",
    "Who may approve notes and pay variances.",
    key=("approver",),
    master=True,
    fields=(
        required("approver", Type.TEXT, "Their name, as approved_by gives it."),
        blankable("approval_limit", Type.MONEY, "In the base currency; blank for no limit."),
    ),
)

KINDS = (NOTE_LINES, REASONS, APPROVERS)
