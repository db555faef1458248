"""The value that stands at a place in a sentence, if it is of the type that a field wants."""

import re
from typing import Any

from agents.backends.rules.drafting.sentence import Sentence
from agents.backends.rules.drafting.wording import (
    Phrase,
    labels_of,
    leads_of,
    party_of,
    said,
    said_for,
    tokens,
)
from agents.documents.registry import DocumentType, FieldSpec
from agents.spoken.figures import CURRENCIES
from agents.spoken.grounding import PROSE

Found = tuple[Any, int]  # a value, and the place after it

AND = ("and", "va", "&")


class Vocabulary:
    """Everything that can be said of one type."""

    def __init__(self, doc_type: DocumentType, foreign: set[Phrase]) -> None:
        self.doc_type, self.party = doc_type, party_of(doc_type)
        self.labels = labels_of(doc_type.fields, self.party)
        self.leads = leads_of(doc_type)
        # "Hóa đơn số" heads an invoice's own number, but on any other form it is a reference.
        for name in {"invoice_ref", "po_ref"} & set(doc_type.fields):
            for label, names in self.labels.items():
                subject = tuple(word for word in label if word not in ("so", "no", "number", "#"))
                if "doc_no" in names and subject in said_for("fields")[name]:
                    self.labels[label] = [name]
        self.columns: dict[str, FieldSpec] = {}
        for spec in doc_type.fields.values():
            self.columns |= {n: c for n, c in spec.columns.items() if n not in doc_type.fields}
        self.columns |= doc_type.lines
        self.column_labels = labels_of(self.columns)
        for aside in said("asides"):
            # A form prints "Deliver to" over its buyer, but in a sentence an address follows.
            if set(self.labels.get(aside, ["none"])) <= {"buyer_name", "supplier_name"}:
                del self.labels[aside]
        self.sums = set(said_for("fields")["sum"])
        own = {*self.labels, *self.column_labels, *self.sums, *self.leads}
        self.asides = set(said("asides")) - own
        self.foreign = foreign - own
        self.known = own | self.asides


class Values:
    def __init__(self, sentence: Sentence, vocabulary: Vocabulary) -> None:
        self.s, self.words = sentence, vocabulary

    def after_links(self, at: int) -> int:
        """Past "is", ":" and the like. "No." and "on" are links only before a figure."""
        s = self.s
        while s[at].word in tokens("links"):
            at += 1
        ahead = at
        while s[ahead].word in tokens("figure_links"):
            ahead += 1
        return ahead if s[ahead].figure else at

    def read(self, at: int, name: str, spec: FieldSpec) -> Found | None:
        s, figure = self.s, self.s[at].figure
        if s[at].is_break:
            return None
        value: Any = None
        match spec.type:
            case "date":
                value = figure and figure.day
            case "percent" if figure and not (figure.currency or figure.unit):
                is_small = figure.number is not None and 0 <= figure.number <= 100
                value = figure.number if figure.kind == "percent" or is_small else None
            case "money" | "number" if figure and figure.kind == "number":
                is_money = spec.type == "money" or "price" in name
                value = self.money(at) if is_money else figure.number
            case "currency":
                value = CURRENCIES.get(s[at].word)
            case "code" | "tax_code":
                return self._code(at, spec)
            case "texts":
                return self._names(at)
            case "text":
                return self._text(at, name)
        return None if value is None else (value, at + 1)

    def money(self, at: int) -> Any:
        figure = self.s[at].figure
        if figure is None or (figure.unit and self.s[at + 1].word == "of"):
            return None
        return figure.money

    def is_sum(self, at: int) -> bool:
        """Whether a figure looks like money without a label to say so."""
        figure, value = self.s[at].figure, self.money(at)
        if figure is None or value is None:
            return False
        if figure.unit:
            if not self.words.columns or self.s[at + 1].word == "plus":
                return True
            return self.s[at + 1].is_break or bool(self.s.phrases_at(at + 1, self.words.known))
        word = self.s[at].word
        is_year = len(word) == 4 and word.startswith("20") and not word.endswith("00")
        return bool(figure.currency or figure.is_scaled or (abs(value) >= 1000 and not is_year))

    def starts_fact(self, at: int) -> bool:
        """Whether a label stands here with a value after it."""
        s, words = self.s, self.words
        if (s[at - 1].word, s[at].word) == ("van", "tai") and s.raw(at, at + 1) != "tại":
            return False  # "vận tải", in a carrier's name
        for label in s.phrases_at(at, words.known):
            end = at + len(label)
            start = self.after_links(end)
            is_aside = label in words.asides and label not in (("hop", "dong"), ("contract",))
            if s[end].word == ":" or is_aside:
                return True
            if label in words.sums and self.is_sum(start):
                return True
            if label in words.leads and (
                s.opens_name(start) or self.is_sum(start) or s[start].kind == "date"
            ):
                return True
            named = [(n, words.doc_type.fields[n]) for n in words.labels.get(label, ())]
            named += [(n, words.columns[n]) for n in words.column_labels.get(label, ())]
            for name, spec in named:
                if spec.type in ("text", "texts"):
                    is_long = len(label) > 1 and name != "description"
                    if name != "period" and (is_long or s.is_capital(start)):
                        return True
                elif self.read(start, name, spec):
                    return True
        return s[at].word == "do" and s.opens_name(at + 1)

    def ends_name(self, at: int) -> bool:
        return self.starts_fact(at) or self.s[at].word in ("for", "to", "from", "cho", "de", "at")

    def ends_prose(self, at: int) -> bool:
        s = self.s
        if s[at].word in ("at", "in", "to", "tai", "from", "with") and not s[at + 1].figure:
            return False
        return self.is_sum(at) or s[at].kind == "date" or self.starts_fact(at)

    def _code(self, at: int, spec: FieldSpec) -> Found | None:
        s, figure = self.s, self.s[at].figure
        end = at + 1
        if figure is None:
            raw = s.raw(at, end)
            if not raw.isupper() or raw.lower() in CURRENCIES:
                return None
            while not s[end].is_break and " " not in s.raw(at, end + 1):
                end += 1
            if end == at + 1 and s[end].figure and s[end].word.isdigit():
                return None if s.phrases_at(at, self.words.known) else (s.raw(at, end + 1), end + 1)
            return (s.raw(at, end), end) if end > at + 1 or s[at - 1].word == ":" else None
        word = s[at].word
        if figure.day or not (figure.kind == "code" or re.sub("[ /-]", "", word).isdigit()):
            return None
        # Accounts and tax codes are often typed in groups.
        is_group = len(word) in (3, 4) and word.isdigit()
        while is_group and s[end].word.isdigit() and len(s[end].word) <= 4:
            end += 1
        raw = s.raw(at, end)
        return (raw.replace(" ", "") if spec.type == "tax_code" else raw), end

    def _names(self, at: int) -> Found | None:
        s, names = self.s, []
        while (end := s.name_end(at, self.ends_name)) > at and not s[at].figure:
            names += [name.strip() for name in s.raw(at, end).split("&")]
            if s[end].word == "(":
                end = s.clause_end(end + 1, lambda _: False) + 1
            at = end
            start = end + (s[end].word in (",", *AND))
            start += s[start].word in AND
            is_like = s.opens_name(start) or (s[start - 1].word in AND and names[-1].islower())
            after = s.name_end(start, self.ends_name)
            is_item = (
                s[after].figure
                or s[after].word == ":"
                or (s[end].word == "," and s.phrases_at(after, self.words.column_labels))
            )
            if start == end or not is_like or self.starts_fact(start) or is_item:
                break
            at = start
        return (names, at) if names else None

    def _text(self, at: int, name: str) -> Found | None:
        s, kind = self.s, self.s[at].kind
        if name == "period":
            return (s.raw(at, at + 1), at + 1) if kind == "period" else None
        if s[at - 1].word in ('"', "“"):
            end = next((n for n in range(at, len(s.tokens)) if s[n].word in ('"', "”")), at)
        elif self.is_sum(at) or kind == "date":
            return None
        elif s[at - 1].word == ":" and (line_end := self._line_end(at)):
            end = line_end
        elif PROSE.search(name):
            end = s.clause_end(at, self.ends_prose)
            end = s.trimmed(at, end)[1]
        else:
            at += s[at].word == "the" and not s.is_capital(at)
            end = max(s.name_end(at, self.ends_name), at + (kind == "code"))
        return (s.raw(at, end), end) if end > at else None

    def _line_end(self, at: int) -> int | None:
        """After a colon the value is the rest of its line, if that holds no other fact."""
        s, end = self.s, at
        while s[end].word not in ("\n", ";"):
            if end > at and (
                s[end].word == ":"
                or self.is_sum(end)
                or (s[end - 1].is_break and self.starts_fact(end))
            ):
                return None
            end += 1
        is_own_line = "\n" in s.text and not any(s[n].word == "." for n in range(at, end - 1))
        return end - (s[end - 1].word in (".", ",")) if is_own_line else None
