"""What people decided in Tieout itself. It is chained like the book, and no file can supply it."""

from ledger_writer.records.declaration import RecordKind, Type, required

WAIVERS = RecordKind(
    "waivers",
    "Findings that a person has accepted for a while.",
    key=("ref", "fingerprint"),
    from_files=False,
    fields=(
        required("ref", Type.TEXT, "The record that the finding names."),
        required("rule", Type.TEXT, "Its check or rule."),
        required("fingerprint", Type.TEXT, "The finding."),
        required("amount", Type.MONEY, "What was at stake. The waiver lapses if that grows."),
        required("until", Type.DATE, "Its last day."),
        required("made_by", Type.TEXT, "Who waived it."),
        required("reason", Type.TEXT, "Why."),
    ),
)

KINDS = (WAIVERS,)
