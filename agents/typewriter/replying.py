"""What the Typewriter says of its drafts."""

from typing import Any

from agents.documents.registry import DocumentType, FieldSpec, Registry
from agents.text.messages import in_both, joined, msg


def in_english(name: str, spec: FieldSpec) -> str:
    """A type that gives only one label has no English one, and its field's name stands in."""
    return spec.labels[1] if len(spec.labels) > 1 else name.replace("_", " ").capitalize()


def reply(proposals: list[dict[str, Any]], registry: Registry) -> str:
    if not proposals:
        return msg(
            "I cannot tell which type of document you want, so I drafted nothing. Which is it? "
            'For example: "Draft a payment request for Sao Mai Co, 12,000,000 VND".'
        )
    told = [
        f"{number}. " * (len(proposals) > 1) + _told(proposal, registry[proposal["doc_type"]])
        for number, proposal in enumerate(proposals, 1)
    ]
    return joined("\n", [*told, msg("Nothing has been saved, approved or posted.")])


def _told(proposal: dict[str, Any], doc_type: DocumentType) -> str:
    labels = {
        name: in_both(in_english(name, spec), spec.labels[0])
        for name, spec in (doc_type.lines | doc_type.fields).items()
    }
    what = [doc_type.title]
    what += [msg("{count} row(s)", count=len(proposal["lines"]))] * bool(proposal["lines"])
    parts = [msg("Drafted: {what}.", what=joined(", ", what))]
    if missing := [labels[name] for name in proposal["missing"]]:
        parts.append(msg("Missing: {names}.", names=joined(", ", missing)))
    flags = [flag for flag in proposal["flags"] if flag["code"] != "unread_date"]
    if flags != proposal["flags"]:
        parts.append(msg("A date with no year, or that does not exist, was left out."))
    flagged = ((flag["field"] or "").rpartition(".")[2] for flag in flags)
    if names := dict.fromkeys(labels.get(name, msg("the figures")) for name in flagged):
        parts.append(msg("Check: {names}.", names=joined(", ", names)))
    return joined(" ", parts)
