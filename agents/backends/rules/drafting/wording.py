"""The phrases that lead to a type's fields: its printed labels, and the spoken ones."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from agents.backends.rules.words import data
from agents.documents.registry import DocumentType, FieldSpec
from agents.spoken.figures import plain

Phrase = tuple[str, ...]

WORD = re.compile(r"[^\W_]+(?:'s\b)?|[#@×]")
_FILE = "drafting/wording.yml"
_PARTY = re.compile(
    r"payee|payer|(?:supplier|buyer|customer|employee|party|counterparty|borrower|lender|lessor"
    r"|contractor|subcontractor|carrier|shareholder|beneficiary|recipient|insurer)(?:_name)?"
)
_IMPLIED = re.compile(r"_(?:name|ref|no|pct|amount|date|rate)$")


def phrase(text: str) -> Phrase:
    return tuple(WORD.findall(plain(text)))


@cache
def _phrases(listed: str) -> tuple[Phrase, ...]:
    return tuple(map(phrase, listed.split(",")))


def said(name: str) -> tuple[Phrase, ...]:
    return _phrases(data(_FILE)[name])


def said_for(section: str) -> dict[str, tuple[Phrase, ...]]:
    return {name: _phrases(listed) for name, listed in data(_FILE)[section].items()}


def tokens(name: str) -> list[str]:
    listed: list[str] = data(_FILE)["tokens"][name]
    return listed


def party_of(doc_type: DocumentType) -> str | None:
    """The field for whom the document is with."""
    if doc_type.area == "sales" and "buyer_name" in doc_type.fields:
        return "buyer_name"
    texts = [n for n in (*doc_type.required, *doc_type.fields) if doc_type.fields[n].type == "text"]
    named = [n for n in texts if n in doc_type.required and n.endswith("_name")]
    asking = [n for n in texts if n == "requested_by"]
    return next(iter([*filter(_PARTY.fullmatch, texts), *named, *asking]), None)


def labels_of(specs: Mapping[str, FieldSpec], party: str | None = None) -> dict[Phrase, list[str]]:
    """The fields that each phrase may name, the likeliest first."""
    spoken = said_for("fields")
    sources: list[Iterable[tuple[str, Iterable[Phrase]]]] = [
        ((n, map(phrase, (*spec.labels, n))) for n, spec in specs.items()),
        ((n, spoken.get(n, ())) for n in specs),
        ((n, [phrase(_IMPLIED.sub("", n))]) for n in specs),
        [(party, spoken["party"])] if party else [],
    ]
    labels: dict[Phrase, list[str]] = {}
    for source in sources:
        for name, phrases in source:
            for one in filter(None, phrases):
                if name not in labels.setdefault(one, []):
                    labels[one].append(name)
    for names in labels.values():
        names.sort(key=lambda name: name.split("_")[0] != (party or "").split("_")[0])
    return labels


def leads_of(doc_type: DocumentType) -> dict[Phrase, list[str]]:
    party = party_of(doc_type) or ""
    return {
        one: [n for n in (party if n == "party" else n for n in names) if n in doc_type.fields]
        for listed, names in data(_FILE)["leads"].items()
        for one in _phrases(listed)
    }
