"""Finds the passages that bear on a question, in our own guide and in the company's procedures."""

import math
import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from agents.backends.boundary import Passage
from agents.documents.registry import NOT_POSTED, DocumentType, Registry
from agents.scope.words import language_of
from agents.text import decode, fold
from agents.text.messages import from_data, hinted, in_both, joined, msg, named

InWords = Callable[[str], str]  # puts a message into the reader's language

_HOW_TO_UPLOAD = hinted(
    "",
    command=msg("Run `tieout upload FILE --as NAME`, or drop the file in the company's inbox."),
    desk=msg("Drop the file on the page Add files."),
    separator="",
)
_PROCEDURE = re.compile(r"\b(sop|procedures?|polic(y|ies)|process|quy (trinh|dinh|che)|thu tuc)\b")
_MOST_PASSAGES, _LARGEST_FILE = 2, 2**20


def words(text: str) -> list[str]:
    return [fold(word) for word in re.findall(r"[\w\u0300-\u036f]+", text)]


def asks_for_procedure(question: str) -> bool:
    return bool(_PROCEDURE.search(" ".join(words(question))))


def company_passages(question: str, folder: Path | None) -> list[Passage]:
    paths = sorted(folder.iterdir()) if folder and folder.is_dir() else []
    passages = [
        passage
        for path in paths
        if path.suffix.lower() in (".md", ".txt") and path.stat().st_size <= _LARGEST_FILE
        for passage in _sections(path.name, decode(path.read_bytes()) or "")
    ]
    # Every procedure has the word "procedure", so that alone finds none.
    return _best(_PROCEDURE.sub("", " ".join(words(question))), passages, least_shared=2)


def own_passages(question: str, registry: Registry, in_words: InWords) -> list[Passage]:
    """What the registry says of a type that is named, and the guide's nearest sections."""
    asked = f" {' '.join(words(question))} "
    types = {
        len(name): doc_type
        for doc_type in registry.values()
        for name in (doc_type.name, doc_type.name_vi, *doc_type.titles)
        if " " in name and f" {' '.join(words(name))} " in asked
    }
    areas = sorted({one.area for one in registry.values()})
    listed = joined(", ", (named(a, "area", english=a.replace("_", " and ")) for a in areas))
    sections = [
        (
            msg("Tieout's guide: {title}", title=from_data(one.title)),
            from_data(one.text, count=len(registry), areas=listed, how=_HOW_TO_UPLOAD),
        )
        for one in guide()
    ]
    # The question may be in English, whatever the language of its answer.
    wording = in_words if language_of(question) == "vi" else str
    searched = [Passage(title=wording(title), text=wording(text)) for title, text in sections]
    found = [sections[searched.index(one)] for one in _best(question, searched, least_shared=1)]
    found = [_described(types[max(types)]), *found[:1]] if types else found
    return [Passage(title=in_words(title), text=in_words(text)) for title, text in found]


def guide() -> list[Passage]:
    """Its headings and sections are templates, which the catalogues list."""
    return _sections("", Path(__file__).with_name("guide.md").read_text(encoding="utf-8"))


def _described(doc_type: DocumentType) -> tuple[str, str]:
    text = msg(
        "{name}. {distinction} It must show: {needed}. {posting}",
        name=in_both(f"{doc_type.name} ({doc_type.name_vi})", doc_type.name_vi),
        # A company's own type is in no catalogue, and may hold braces.
        distinction=from_data(re.sub("[{}]", r"\g<0>\g<0>", doc_type.distinction)),
        needed=", ".join(doc_type.fields[name].labels[0] for name in doc_type.required),
        posting=msg("It is not posted.")
        if doc_type.posting == NOT_POSTED
        else msg("Once approved, it goes to the Bookkeeper."),
    )
    return msg("Registry: {id}", id=in_both(doc_type.id, doc_type.name_vi)), text


def _sections(name: str, text: str) -> list[Passage]:
    passages = []
    for section in re.split(r"^(?=#)", text, flags=re.MULTILINE):
        heading, _, body = section.partition("\n") if section.startswith("#") else ("", "", section)
        if body.strip():
            passages.append(
                Passage(title=f"{name}: {heading.strip('# ')}".strip(": "), text=body.strip())
            )
    return passages


def _best(question: str, passages: list[Passage], least_shared: int) -> list[Passage]:
    """By the rarity of the words shared. Short words, such as "the", count only in pairs."""
    terms = [_terms(f"{passage.title} {passage.text}") for passage in passages]
    spread, asked = Counter(term for own in terms for term in own), _terms(question)
    scores = [
        (sum(math.log(1 + len(passages) / spread[term]) for term in shared), -index)
        for index, own in enumerate(terms)
        if len(shared := asked & own) >= least_shared
    ]
    best = sorted(scores, reverse=True)[:_MOST_PASSAGES]
    return [passages[-index] for score, index in best if score >= best[0][0] / 2]


def _terms(text: str) -> set[str]:
    own = [word.removesuffix("s") for word in words(text)]
    pairs = (a + " " + b for a, b in pairwise(own) if len(a + b) > 5)
    return {word for word in own if len(word) > 4} | set(pairs)
