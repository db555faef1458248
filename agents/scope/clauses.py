"""A request as clauses, each with its mood and its main verb."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from agents.scope.words import UNKNOWN, Word, read_words

Mood = Literal["command", "question", "negated", "statement"]

_BULLET = re.compile(r"\s*(?:[-*•+–]|\d{1,3}[.)/])\s")
_SENTENCE = re.compile(r"(?<=[?!;])|(?<=\.)(?<!\bM[rs]\.)(?<!\bMrs\.)(?!\d)")
_DENIAL = re.compile(
    r"n['’]?t (?!y?o?u\b)|\b(?:not|never|yet|nobody|no one|ch[ưu]a|qu[êe]n)\b", re.I
)
_HURRY = re.compile(
    r"\b(?:now|immediately|right away|asap|gấp|ngay(?! \d+(?:[-/]| th)| hom))\b", re.I
)
_PAUSE = re.compile(r",(?!\d)|:|\s[-–]\s|[—()|\t]")
_QUOTED = re.compile(r'"[^"]{1,300}"|“[^”]{1,300}”')
_LONGEST_LEAD_IN = 20
_LEAD_IN = {"filler", "hello", "ask", "favour", "want", "then", "and", "self"}


@dataclass(frozen=True)
class Clause:
    words: list[Word]
    mood: Mood
    verb: int | None = None  # where the main verb of a command is
    joined: str = ""  # "and" or "then", if one of them opens it
    listed: bool = False  # in a row of a pasted list
    introduces: bool = False  # a colon follows it
    denies: bool = False  # it says that something has not happened
    hurries: bool = False  # "now", "ngay"

    @property
    def names(self) -> set[str]:
        return {word.name for word in self.words}


def read_clauses(request: str, language: str) -> Iterator[Clause]:
    # A repeated line asks for nothing new.
    for line in dict.fromkeys(request.splitlines()):
        bullet = _BULLET.match(line)
        listed = bool(bullet) or "\t" in line or "|" in line
        line = line[bullet.end() :] if bullet else line
        if not _QUOTED.fullmatch(line.strip()):
            line = _QUOTED.sub(" this ", line)  # quoted words are mentioned, not meant
        for sentence in dict.fromkeys(_SENTENCE.split(line)):
            yield from _sentence(sentence, language, listed)


def _sentence(sentence: str, language: str, listed: bool) -> Iterator[Clause]:
    introduced = sentence[:1000]
    for piece in dict.fromkeys(_PAUSE.split(sentence)):
        previous: Clause | None = None
        denies, hurries = bool(_DENIAL.search(piece)), bool(_HURRY.search(piece))
        for joined, words in _split(read_words(piece, language)):
            mood, verb = (_vietnamese if language == "vi" else _english)(words)
            if mood == "statement" and piece.rstrip().endswith("?"):
                mood = "question"
            if previous and mood == "command" and _carries_on(previous, joined, words):
                mood, verb = "statement" if previous.verb is not None else previous.mood, None
            previous = Clause(
                words, mood, verb, joined, listed, f"{piece}:" in introduced, denies, hurries
            )
            yield previous


def _carries_on(previous: Clause, joined: str, words: list[Word]) -> bool:
    """As the second verb does in "how do I post and reverse it" and "don't sign and send it"."""
    names = [word.name for word in words]
    if {"ask", "favour"} & set(names):
        return False
    if joined == "then" and previous.mood == "question" and "it" not in names:
        # "Why can't she also release it", "còn bước nào thì khóa sổ được".
        is_open = [word.name for word in previous.words[:2]] == ["wh", "aux"]
        return (is_open and Word("grammar", "wh") in previous.words[2:]) or (
            "wh" in previous.names and names[-1] == "past"
        )
    if joined != "and":
        return False
    if previous.verb is not None:
        # What is looked for: "kiểm tra các hóa đơn đã duyệt và thanh toán".
        ending = [word.name for word in previous.words[previous.verb + 1 :][-2:]]
        looks = previous.words[previous.verb].name in ("check", "verify", "find", "show")
        is_state = ending[-1:] == ["approval"] or ending[:1] in (["past"], ["not"])
        return looks and is_state and "it" not in names
    if previous.mood == "statement":
        # Someone else's act: "Ms Lan will approve and sign it".
        return previous.words[-1].kind == "verb" and bool({"self", "aux"} & previous.names)
    return previous.mood != "command" and (
        "how" in previous.names or previous.words[-1].kind == "verb"
    )


def _split(words: list[Word]) -> Iterator[tuple[str, list[Word]]]:
    """At a conjunction that starts a new clause, not one between two nouns."""
    joined, start = "", 0
    for place, word in enumerate(words):
        if word.name not in ("and", "then", "never"):
            continue
        ahead = words[place + 1 : place + 8]
        following = next((w for w in ahead if w.name not in ("filler", "if", "not")), UNKNOWN)
        opens = following.kind == "verb" or following.name in (
            *("ask", "want", "wh", "how", "never", "aux", "favour", "elsewhere"),
        )
        if word.name == "never":
            if place > start and words[start].kind == "verb":
                yield joined, words[start:place]
                joined, start = "", place
        elif opens or place == start:
            if place > start:
                yield joined, words[start:place]
            joined, start = word.name, place + 1
    if words[start:]:
        yield joined, words[start:]


def _head(words: list[Word], start: int = 0) -> int:
    """The first word after the courtesies, or the last word."""
    places = range(start, min(start + _LONGEST_LEAD_IN, len(words)))
    return next((p for p in places if words[p].name not in _LEAD_IN), len(words) - 1)


def _english(words: list[Word]) -> tuple[Mood, int | None]:
    names = [word.name for word in words]
    head = _head(words)
    first, lead = words[head], set(names[:head])
    if first.name == "never":
        return "negated", None
    if first.kind == "verb" or (first.kind == "doing" and lead & {"ask", "want"}):
        told = "self" in lead and not lead & {"ask", "want"}  # "I'll post it myself"
        return ("statement", None) if told else ("command", head)
    asks = first.name in ("wh", "how") or (first.name == "aux" and "self" not in lead)
    if first.name == "aux" and (wished := _wished(words, head)) is not None:
        return "command", wished
    if asks:
        return "question", None
    for place, name in enumerate(names):
        if name == "never":
            break
        if place == 1 and words[0] == UNKNOWN and words[1].kind == "verb" and "it" in names[2:3]:
            return "command", place  # after a name or an adverb
        if name == "ask" and words[after := _head(words, place)].kind == "verb":
            return "command", after
        if name == "want":
            return _wanted(words, place)
        if name == "it" and names[0] == "if" and words[place - 1].kind == "verb" and place > 3:
            return "command", place - 1  # "if it ties post it"
    return "statement", None


def _wished(words: list[Word], head: int) -> int | None:
    """The verb of "can we get it posted", which only looks like a question."""
    rest = [word.name for word in words[head + 1 : head + 3]]
    if rest == ["self", "want"]:
        return _wanted(words, head + 2)[1]
    return None


def _wanted(words: list[Word], want: int) -> tuple[Mood, int | None]:
    """What is wanted: "it posted", "to post it", or a thing."""
    for place in range(want + 1, len(words)):
        word, before = words[place], words[place - 1]
        if word.name in ("wh", "how", "if"):
            return "question", None
        describes = place + 1 < len(words) and words[place + 1].kind == "noun"
        describes = describes and words[place + 1].name != "into_ledger"
        if word.kind in ("done", "doing") and not describes:
            by_another = word.name == "approve" and Word("grammar", "by") in words[place:]
            if not by_another and place - want < 7:
                return "command", place
        if word.kind == "verb" and (place == _head(words, want) or before.name == "ask"):
            return "command", place
    nouns = [{w.name for w in side if w.kind == "noun"} for side in (words[:want], words[want:])]
    if nouns[0] and nouns[1] == {"period"}:
        return "statement", None  # "the cost belongs in December"
    return "command", want


def _vietnamese(words: list[Word]) -> tuple[Mood, int | None]:
    """A verb has no forms here and may follow its object: the particles give the mood."""
    names = [word.name for word in words]
    verbs = [place for place, word in enumerate(words) if word.kind == "verb"]
    head = _head(words)
    polite = bool({"ask", "favour"} & set(names))
    last = next((name for name in reversed(names) if name not in ("filler", "then")), "")
    asks = bool({"wh", "how"} & set(names)) or last == "not" or (last == "able" and not polite)
    asks = asks and not (
        last == "not" and "favour" in names and not {"wh", "how", "past"} & set(names)
    )
    if "never" in names[: verbs[0] if verbs else 1] and last != "not" and "how" not in names:
        return "negated", None
    if names[head] == "not" and head + 1 in verbs and not asks:
        return "negated", None
    if names[head] == "into_ledger" and not asks:
        return "command", head
    if words[head].kind == "verb":
        if last == "not" and names[head] in ("lock", "close"):
            return "question", None
        looks = names[head] in ("check", "verify", "find", "show", "read", "intake")
        wants_to_know = "how" in names or "account" in names or not polite
        if (
            asks
            and not looks
            and wants_to_know
            and (last != "able" or names[head] in ("lock", "close"))
        ):
            return "question", None
        if "account" in names and not looks:
            return "question", None
        return "command", head
    if asks:
        return "question", None
    for place in verbs:
        before = names[place - 1]
        urged = before in ("ask", "want", "favour") or "favour" in names[place : place + 30]
        urged = urged or "ask" in names[max(0, place - 3) : place]
        if urged and before not in ("past", "if", "not", "never"):
            return "command", place
    if "into_ledger" in names and polite and "past" not in names:
        return "command", names.index("into_ledger")
    if "want" in names and "able" not in names:
        return "command", names.index("want")
    return "statement", None
