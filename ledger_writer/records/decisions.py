"""What people decided in Tieout itself. It is chained like the book, and no file can supply it."""

from ledger_writer.records.declaration import RecordKind, Type, optional, required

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

APPROVALS = RecordKind(
    "approvals",
    "Each decision at a gate.",
    key=("intake_id", "gate"),
    from_files=False,
    fields=(
        required("intake_id", Type.NUMBER, "The staged document."),
        required("gate", Type.WORD, "Which gate.", ("intake", "posting")),
        required("decision", Type.WORD, "What was decided.", ("approved", "rejected")),
        required("actor", Type.TEXT, "Who decided."),
        required("actor_kind", Type.WORD, "Only a human is accepted.", ("human", "agent")),
        required("content_hash", Type.TEXT, "The document as it then stood."),
        required("shown_hash", Type.TEXT, "What they were shown: the document, or its entry."),
        optional("reason", Type.TEXT, "Why."),
    ),
)

KINDS = (WAIVERS, APPROVALS)
