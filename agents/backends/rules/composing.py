"""Drafts from a sentence or a pasted list. A list is several documents, or the rows of one."""

import re
from functools import cache

from agents.backends.boundary import Draft
from agents.backends.rules.drafting.choosing import Chooser, Mention
from agents.backends.rules.drafting.facts import read_facts
from agents.backends.rules.drafting.sentence import HEAD
from agents.backends.rules.drafting.tables import TOTAL_ROW, cells_of, read_table
from agents.backends.rules.drafting.values import Vocabulary
from agents.backends.rules.drafting.wording import phrase
from agents.documents.registry import Registry
from agents.spoken.figures import figures, plain, tidy

_BULLET = re.compile(
    r"^(?:[-*•+–—·▪●]\s+|[•·▪●]|-(?=[^\W\d])|\(?(?:\d{1,3}|[a-z])[.)/]\s+|\d{1,3}\t)"
)
_INLINE_NUMBER = re.compile(r"(?<=[:;,. ]) ?\(?\d\d?\) ")
_ANOTHER = re.compile(
    r"[,;.]? (?:and |then )?(?:another(?: one)?|a second(?: one)?|and one(?= for| to)"
    r"|v[àa] m[ộo]t (?:c[áa]i|phi[ếe]u)(?: n[ữu]a| kh[áa]c)?(?= cho))\b",
    re.IGNORECASE,
)
# A name and its amount. Two of them are two documents, however the request began.
_PAYMENT = re.compile(
    r"\b(?:cho|for|to|anh|chị|ông|bà|cô) (?:[^\W\d]+ ){1,8}"
    r"\d[\d.,]*(?: ?(?:tr|k\b|t[yỷ]|mil)|[.,]000)"
)
_NEXT_PAYEE = re.compile(r"(?:for|to|cho|anh|chị|ông|bà|cô) ")
_SEVERAL = re.compile(r"\b(?:cac|nhung|hai|ba|bon|[2-9]) $")


def compose(request: str, registry: Registry) -> list[Draft]:
    text = tidy(request)
    chooser = Chooser(registry)
    mentions = chooser.choose(text)
    if not mentions:
        return []
    foreign = {
        label
        for doc_type in registry.values()
        for spec in doc_type.fields.values()
        if spec.type in ("date", "code")
        for label in map(phrase, spec.labels)
        if len(label) > 1
    }

    @cache
    def words_of(doc_type: str) -> Vocabulary:
        return Vocabulary(registry[doc_type], foreign)

    words = words_of(mentions[0].doc_type.id)
    lines = _lines(_masked(text, mentions), _asks_for_several(text, mentions[0]))
    if table := read_table(lines, words):
        return _sharing(read_facts("\n".join(table[0]), words), table[1])

    def read_row(row: str) -> Draft:
        own = chooser.choose(row)
        if own and own[0].start == 0 and len(own[0].words) > 1 and not own[0].doc_type.lines:
            return read_facts(_masked(row, own), words_of(own[0].doc_type.id))
        return read_facts(row, words)

    has_bullets = any(map(_BULLET.match, lines))
    is_row = [bool(_BULLET.match(line)) or not has_bullets for line in lines]
    lines = [_without_csv(_BULLET.sub("", line)) for line in lines]
    documents, around = [], []
    for line, may_be_document in zip(lines, is_row, strict=True):
        if TOTAL_ROW.match(line):
            continue
        draft, may_be_bare = read_row(line), has_bullets and not words.columns and ":" not in line
        if may_be_document and _is_document(draft, words_of(draft.doc_type), may_be_bare):
            documents.append(draft)
        else:
            around.append(line)
    if len(documents) < 2 or not _are_alike(documents, words):
        return [read_facts("\n".join(lines), words)]
    return _sharing(read_facts("\n".join(around), words), documents)


def _masked(text: str, mentions: list[Mention]) -> str:
    for one in mentions:
        text = text[: one.start] + HEAD * (one.end - one.start) + text[one.end :]
    return text


def _asks_for_several(text: str, mention: Mention) -> bool:
    folded = plain(text)
    is_plural = folded[mention.end - 1] == "s" and not mention.doc_type.name.endswith("s")
    if not mention.doc_type.lines and len(_PAYMENT.findall(text)) > 1 and "\n" not in text:
        return True
    return is_plural or _SEVERAL.search(folded[: mention.start]) is not None


def _lines(text: str, is_several: bool) -> list[str]:
    """A list that was typed on one line is put on several."""
    if "\n" in text:
        return text.split("\n")
    if len(_INLINE_NUMBER.findall(text)) > 1:
        return _INLINE_NUMBER.sub("\n- ", text).split("\n")
    if is_several and ";" in text:
        return re.sub(r"; ?", "\n", text.replace(": ", ":\n", 1)).split("\n")
    if is_several:
        for figure in reversed(figures(text)):
            gap = re.match(r"( \([^()]*\))?(?:,? (?:and|v[àa]) |, )", text[figure.end :])
            if (
                gap
                and figure.money
                and re.match(r"for |to |cho |[^\W\d]", rest := text[figure.end + gap.end() :])
                and (rest[0].isupper() or _NEXT_PAYEE.match(rest))
            ):
                text = f"{text[: figure.end]}{gap[1] or ''}\n{rest}"
    return _ANOTHER.sub("\n", text).split("\n")


def _without_csv(line: str) -> str:
    """Bare commas become tabs, so that "twill,500,42000" holds two numbers."""
    is_grouped = re.search(r"(?<!\d)\d{1,3},\d{3}(?:,\d{3})*(?!\d)", re.sub(r'".*?"', "", line))
    is_csv = re.search(r"[^\d\s],\S", line) and not is_grouped
    return "\t".join(cells_of(line, ",")) if is_csv else line


def _is_document(draft: Draft, words: Vocabulary, may_be_bare: bool) -> bool:
    """A row with an amount or a party of its own. An item has neither."""
    specs = words.doc_type.fields
    has_money = any(specs[name].type == "money" for name in draft.fields)
    facts = len(set(draft.fields) - {"currency"}) + bool(draft.lines)
    return (has_money or words.party in draft.fields) and facts > (0 if may_be_bare else 1)


def _are_alike(documents: list[Draft], words: Vocabulary) -> bool:
    """Documents repeat a field. The facts of one document, a few to a line, do not."""
    names = [name for one in documents for name in one.fields if name != "currency"]
    return len(set(names)) < len(names) or any(
        one.doc_type != words.doc_type.id for one in documents
    )


def _sharing(shared: Draft, drafts: list[Draft]) -> list[Draft]:
    """What is said around a list holds for each document in it, but for an amount or a number."""
    common = shared.fields
    if len(drafts) > 1:
        common = {n: v for n, v in common.items() if n != "doc_no" and "amount" not in n}
    return [one.model_copy(update={"fields": common | one.fields}) for one in drafts]
