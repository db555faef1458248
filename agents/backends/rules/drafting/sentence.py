"""A request as a row of tokens, and the names and phrases that can be read from a place in it."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

from agents.backends.rules.drafting.wording import WORD, Phrase, said
from agents.spoken.figures import Figure, figures, plain

HEAD = "\x01"  # stands where the request named its type
_TOKEN = re.compile(rf"{WORD.pattern}|{HEAD}+|[^ ]")
_ABBREVIATIONS = ("co", "mr", "mrs", "ms", "dr", "no", "tp", "st", "incl", "excl", "inv", "acct")
_LEGAL_FORMS = ("ltd", "jsc", "inc", "llc", "limited")
_JOINED = ("-", "/", "'", ".", "&", "_")
_CURRENCIES = ("vnd", "usd", "eur")


@dataclass(frozen=True)
class Token:
    start: int
    end: int
    word: str
    figure: Figure | None = None
    is_break: bool = False

    @property
    def kind(self) -> str | None:
        return self.figure.kind if self.figure else None

    @property
    def unit(self) -> str | None:
        return self.figure.unit if self.figure else None


class Sentence:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[Token] = []
        folded, at = plain(text), 0
        for figure in (*figures(text), None):
            for found in _TOKEN.finditer(folded, at, figure.start if figure else len(text)):
                self._add(found, folded)
            if figure:
                at = figure.end
                self.tokens.append(Token(figure.start, at, folded[figure.start : at], figure))
        self._end = Token(len(text), len(text), "\n", is_break=True)

    def _add(self, found: re.Match[str], folded: str) -> None:
        word, (start, end) = found[0], found.span()
        is_inside = folded[start - 1 : start].isalnum() and folded[end : end + 1].isalnum()
        if word in _JOINED and is_inside:
            return
        if word == "." and self.tokens and self.tokens[-1].word in _ABBREVIATIONS:
            return
        word = HEAD if HEAD in word else word
        self.tokens.append(Token(start, end, word, is_break=word != "&" and not WORD.match(word)))

    def __getitem__(self, at: int) -> Token:
        return self.tokens[at] if 0 <= at < len(self.tokens) else self._end

    def raw(self, start: int, end: int) -> str:
        return self.text[self[start].start : self[end - 1].end] if end > start else ""

    def phrases_at(self, at: int, known: Collection[Phrase]) -> list[Phrase]:
        """The longest first."""
        words = tuple(token.word for token in self.tokens[at : at + 8])
        return [words[:n] for n in range(len(words), 0, -1) if words[:n] in known]

    def says(self, at: int, name: str) -> int:
        """The length of the phrase of that list which stands here, or 0."""
        return max(map(len, self.phrases_at(at, said(name))), default=0)

    def is_capital(self, at: int) -> bool:
        return not self[at].figure and self.text[self[at].start : self[at].end][:1].isupper()

    def opens_name(self, at: int) -> bool:
        opener = self.says(at, "name_openers")
        if opener and self.is_capital(at + opener):
            return True
        if self.says(at, "purposes") > 1:
            return False
        if opener == self.says(at, "honorifics") == 1:
            # Among names with capitals, "cho anh cái phiếu" is the speaker.
            has_names = any(self.raw(n, n + 1).istitle() for n in range(1, len(self.tokens)))
            is_word = self.raw(at, at + 1).lower() in ("chi", "co", "có", "chỉ", "cơ")
            is_speaker = HEAD in (self[at + 1].word, self[at + 2].word) or self[at + 1].is_break
            return not (is_speaker or has_names or is_word)
        return self.is_capital(at) or (opener > 0 and self[at].word != "the")

    def name_end(self, start: int, stops: Callable[[int], bool]) -> int:
        """A name runs as far as its capitals do. One typed without any runs to the next fact."""
        at = start + self.says(start, "name_openers")
        first = self[start].word
        is_company = at > start + 1 or (
            at > start and first in ("cong", "cty", "ctcp", "ngan", "cua")
        )
        is_company |= self[start - 1].word == "kho" or first in ("kho", "phong", "xuong")
        has_capitals = False
        while True:
            token = self[at]
            is_joined = token.start - self[at - 1].end == 1 and self.text[token.start - 1] != " "
            if token.word == "," and self[at + 1].word in _LEGAL_FORMS:
                at += 1
            elif token.is_break or token.word in _CURRENCIES:
                break
            elif figure := token.figure:
                # "May 10", "3M Vietnam", "Kho A1"
                is_bare = not (figure.is_scaled or figure.currency or figure.unit)
                is_short = is_bare and len(token.word) <= 3 and figure.kind in ("number", "code")
                is_last = self[at + 1].is_break or self.is_capital(at + 1) or stops(at + 1)
                if not (is_short and is_last) and token.word != "may 10":
                    break
            elif self.is_capital(at):
                # Before another capital, it is one more word of the name.
                if has_capitals and not self.is_capital(at + 1) and self._is_fact(at, stops):
                    break
                has_capitals = True
            elif token.word == "&" or is_joined:
                pass
            elif has_capitals:
                if not (is_company and self._goes_on(at, start, stops)):
                    break
            elif at > start and (
                stops(at) or token.word in ("and", "va") or self._is_purpose(at, start)
            ):
                break
            at += 1
        return at

    def _goes_on(self, at: int, start: int, stops: Callable[[int], bool]) -> bool:
        """Vietnamese gives a trade one capital: Công ty Vận tải và Thương mại Sao Mai."""
        if (
            stops(at)
            or self._is_purpose(at, start)
            or self[at].word in ("theo", "la", "gom", "voi")
        ):
            return False
        is_second_syllable = self.is_capital(at - 1) and not self.raw(at - 2, at).istitle()
        return (
            is_second_syllable
            or self.is_capital(at + 1)
            or (self.is_capital(at + 2) and not self[at + 1].is_break and not stops(at + 1))
        )

    def _is_purpose(self, at: int, start: int) -> bool:
        return at > start + 1 and self[at].word not in ("a", "an") and self.says(at, "purposes") > 0

    def _is_fact(self, at: int, stops: Callable[[int], bool]) -> bool:
        """Whether a word with a capital is a label, as in "Hoa Sen MST 0312", and no surname."""
        is_plate = (self[at].word, self[at + 1].word) == ("bien", "so")
        if is_plate and stops(at + 1) and not self[at + 2].figure:
            return False  # "Sao Biển số tiền" gives no number plate
        is_title = self.raw(at, at + 1).istitle() and self[at + 1].figure is not None
        return stops(at) and (not is_title or self[at].word in ("total", "amount", "date", "tax"))

    def clause_end(self, start: int, stops: Callable[[int], bool]) -> int:
        at = start
        while not self[at].is_break and not (at > start and stops(at)):
            at += 1
        return at

    def trimmed(self, start: int, end: int) -> tuple[int, int]:
        """Without the small words at either end."""
        while start < end and self._is_filler(start):
            start += 1
        while end > start and self._is_filler(end - 1):
            end -= 1
        return start, end

    def _is_filler(self, at: int) -> bool:
        raw = self.raw(at, at + 1)
        is_initial = len(raw) == 1 and raw.isupper() and not self[at - 1].is_break
        is_name = self.is_capital(at) and (self.is_capital(at + 1) or self.is_capital(at - 1))
        return self[at].is_break or (
            (self[at].word,) in said("fillers") and not is_initial and not is_name
        )
