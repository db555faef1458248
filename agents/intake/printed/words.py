"""Compares titles by their words, since every program has its own order and abbreviations.

"SL đầu kỳ", "Opening quantity", and "Số lượng" under "Đầu kỳ" all have the same words.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from agents.intake.columns.titles import load, pattern, split
from agents.text import unaccented

Words = frozenset[str]

SHARED = load(Path(__file__).with_name("words.yaml"))
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_RATE = re.compile(r"(\d+)(?:[.,](\d*?)0*)? ?%")
_RATE_OF_TAX = re.compile(r"^% ?(vat|thue( gtgt)?)$|^(vat|thue( gtgt)?) ?\(?%\)?$")
_LEFT_OUT = re.compile(r"rate\d+|\d\d?")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|=.*")


def any_of(patterns: str) -> re.Pattern[str]:
    return re.compile(f"(?:{pattern(patterns)})")


@lru_cache(maxsize=8192)
def _spaced(text: str) -> str:
    if text.strip().lower() in ("no.", "#"):  # without its point and its diacritic, it is Nợ
        return "stt"
    plain = _RATE.sub(r" rate\1\2 ", unaccented(_CAMEL.sub(" ", text)))
    plain = _RATE_OF_TAX.sub("thue suat", plain)
    return " ".join("ky" if one == "ki" else one for one in re.findall(r"[a-z0-9]+", plain))


@lru_cache(maxsize=8192)
def wordings(title: str) -> tuple[str, str, str, str]:
    """The title whole, without its brackets, and each half of it if it is in two languages."""
    bare = _BRACKETS.sub(" ", title).strip() or title
    halves = re.split(r"[/\n]", bare)
    if len(halves) == 2 and halves[0].isascii() != halves[1].isascii():
        return title, bare, halves[0], halves[1]
    return title, bare, bare, bare


class Dictionary:
    """`own` adds to the shared words, and overrules them."""

    def __init__(self, *own: Mapping[str, str]) -> None:
        self._meanings = {
            tuple(_spaced(phrase).split()): meaning.split()
            for words in (SHARED["words"], *own)
            for meaning, phrases in words.items()
            for phrase in split(phrases)
        }
        self._longest = max(map(len, self._meanings))
        self.words = lru_cache(maxsize=4096)(self._words)

    def _words(self, text: str) -> Words:
        rest, found = tuple(_spaced(text).split()), []
        while rest:
            sizes = range(min(self._longest, len(rest)), 0, -1)
            size = next((size for size in sizes if rest[:size] in self._meanings), 1)
            found += self._meanings.get(rest[:size], rest[:1])
            rest = rest[size:]
        return frozenset(word for word in found if not _LEFT_OUT.fullmatch(word))
