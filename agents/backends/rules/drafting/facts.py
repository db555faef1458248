"""Reads one document's facts from left to right, and places the unlabelled ones last."""

import re

from agents.backends.boundary import Draft
from agents.backends.rules.drafting.placing import draft_of
from agents.backends.rules.drafting.sentence import HEAD
from agents.backends.rules.drafting.unlabelled import Unlabelled
from agents.backends.rules.drafting.values import Vocabulary
from agents.backends.rules.drafting.wording import Phrase
from agents.spoken.grounding import PROSE, currencies_in

# After an unknown word these name something else: "truck no. 5", "contract date".
_GENERAL = {("no",), ("number",), ("so",), ("#",), ("date",), ("ngay",), ("dated",), ("on",)}


def read_facts(text: str, vocabulary: Vocabulary) -> Draft:
    return _Reader(text, vocabulary).draft()


class _Reader(Unlabelled):
    def draft(self) -> Draft:
        s, at = self.s, 0
        while at < len(s.tokens):
            end = self._counted(at) or self._row(at) or self._labelled(at) or self._figure(at)
            end = end or self._signed_name(at) or self._bank(at)
            if end:
                at = self.claimed = end
                continue
            end = self._past_name(at)
            if not s[at].is_break:
                is_run = bool(self.loose) and self.loose[-1][1] == at
                self.loose.append((self.loose.pop()[0] if is_run else at, end))
            at = end
        if len(self.dates) == 1:
            self._fill("doc_date", self.dates[0])
        self._place_sums()
        self._place_words()
        currencies = currencies_in(s.text)
        if len(currencies) == 1 and "currency" in self.specs:
            self.fields.setdefault("currency", currencies.pop())
        return draft_of(self.words, self.fields, self.rows, self.rows_field)

    def _row(self, at: int) -> int | None:
        s, runs = self.s, 0
        start = end = at
        # The subject is the words just before, in one cell or two: "FAB-1 | Twill | 500".
        for first, last in reversed(self.loose[-2:]):
            gap = [s[n].word for n in range(last, start)]
            is_code = runs == 0 or (last == first + 1 and s[first].figure is not None)
            if first < self.claimed or {"\n", ".", ";", HEAD} & set(gap) or not is_code:
                break
            start, end, runs = first, end if runs else last, runs + 1
        found = self.row_reader.read(at, s.trimmed(start, end))
        if found is None:
            return None
        del self.loose[len(self.loose) - runs :]
        self.rows.append(found[0])
        return found[1]

    def _labelled(self, at: int) -> int | None:
        s, words = self.s, self.words
        labels = s.phrases_at(at, words.known)
        for label in s.phrases_at(at, words.foreign)[:1]:
            start = self.v.after_links(at + len(label))
            is_longest = not labels or len(label) > len(labels[0])
            figure = s[start].figure
            if is_longest and figure and figure.kind in ("date", "code"):
                return start + 1
        for label in labels:
            end = at + len(label)
            start = self.v.after_links(end)
            if label in words.asides:
                return self._aside_end(start)
            is_name = s.is_capital(at) and s.raw(end, end + 1).istitle() and start == end
            if is_name and len(label) == 1 and s.raw(at, end).lower() != label[0]:
                continue  # the name Phí Văn An
            is_stray = label in _GENERAL and self._unknown_before(at)
            if is_stray and label in (("on",), ("ngay",), ("dated",)) and s[start].figure:
                self.dates.append(start)
            is_after_reference = self.claimed == at and self.last_field.endswith("_ref")
            is_of_reference = is_after_reference and label in _GENERAL and label != ("on",)
            if (is_stray or is_of_reference) and s[start].figure and not self.v.is_sum(start):
                return start + 1
            if found := self._named(label, at, start) or self._led(label, end):
                return found
            if label in words.labels and label not in words.leads and s[start].figure:
                types = {self.specs[name].type for name in words.labels[label]}
                is_another_sum = self.v.is_sum(start) and types & {"code", "text", "date"}
                if not (is_another_sum or s[start].unit):
                    return start + 1
        if s[at].word == ":" and self._unknown_before(at) and s[at + 1].word != "\n":
            start = self.loose[-1][0]
            is_row = self.words.columns and (
                s[at + 1].figure or s.phrases_at(at + 1, words.column_labels)
            )
            is_heading = s[start - 1].word == HEAD or not self.claimed
            if not (is_heading or is_row or self.v.starts_fact(at + 1)):
                self.loose.pop()
                return self._aside_end(at + 1)
        return None

    def _aside_end(self, at: int) -> int:
        s = self.s

        def stops(n: int) -> bool:
            label = next(iter(s.phrases_at(n, self.words.known)), None)
            if label in self.words.leads or label in _GENERAL or label in self.words.asides:
                return False
            if s[n - 1].word in ("at", "to") or s[n].word in ("net", "warehouse", "kho"):
                return False
            return not s.is_capital(n) and self.v.starts_fact(n)

        end = s.clause_end(at, lambda n: stops(n) or (self.v.is_sum(n) and not s[n].word.isdigit()))
        # An address goes on after its commas.
        while s[end].word == "," and s.is_capital(end + 1) and not self.v.starts_fact(end + 1):
            end = s.clause_end(end + 1, stops)
        return max(end, at)

    def _named(self, label: Phrase, at: int, start: int) -> int | None:
        s, names = self.s, self.words.labels.get(label, [])
        if self.last_field in ("supplier_name", "buyer_name"):
            names = sorted(names, key=lambda n: n.split("_")[0] != self.last_field.split("_")[0])
        if label in self.words.leads and s[at + len(label)].word != ":":
            names = [n for n in names if self.specs[n].type not in ("text", "texts")]
        figure = s[start].figure
        if figure and figure.kind == "number":
            names = sorted(names, key=lambda n: self.specs[n].type == "percent")
        for name in names:
            spec = self.specs[name]
            if spec.type == "rows" and set(spec.columns) & set(self.row_reader.numeric):
                self.rows_field = name
                self.loose.clear()
                return start
            cited = [self.words.labels[one][0] for one in s.phrases_at(start, self.words.labels)]
            if name == "reason" and any(one.endswith("_ref") for one in cited[:1]):
                self._keep(name, s.raw(start, s.clause_end(start, lambda _: False)), start)
                return start
            if spec.type == "text" and self._is_no_label(name, at, start):
                continue
            if name not in self.fields and (found := self.v.read(start, name, spec)):
                value, end = found
                is_part = label in (("kho",), ("warehouse",), ("company",)) and start == at + 1
                self._keep(
                    name, s.raw(at, end) if is_part and name != self.words.party else value, end
                )
                # "VAT 8% (4,240,000)"
                again = self.v.after_links(end)
                if spec.type == "percent" and self.v.is_sum(again):
                    return self._named(label, at, again) or end
                return end
        if label in self.words.sums and self.v.money(start) is not None:
            return self._label_after(start) or self._sum(start, True)
        return None

    def _is_no_label(self, name: str, at: int, start: int) -> bool:
        """The label of a text is only a word inside a phrase, or has another fact after it."""
        s = self.s
        if self._unknown_before(at) and not s.opens_name(start) and s[start - 1].word != ":":
            return True
        return self.v.starts_fact(start) and not s.is_capital(start) and not PROSE.search(name)

    def _led(self, label: Phrase, at: int) -> int | None:
        s = self.s
        if label not in self.words.leads:
            return None
        at += s[at].word in ("the", "our") and not s.is_capital(at)
        inner = s.phrases_at(at, self.words.labels)
        is_addressed = s.says(at, "honorifics") and not s.is_capital(at + 1)
        is_speaker = is_addressed and HEAD in (s[at + n].word for n in range(1, 5))
        is_label = inner and self.v.starts_fact(at) and not s.raw(at, at + 2).istitle()
        if is_speaker or s[at].word in ("me", "us", "toi", "minh") or is_label:
            return None
        for name in self.words.leads[label]:
            spec = self.specs[name]
            if name in self.fields or not (found := self.v.read(at, name, spec)):
                continue
            is_text = spec.type in ("text", "texts") and name != "period"
            if PROSE.search(name):
                is_goods = self.words.columns and s[at].figure and s[at].word[0].isdigit()
                is_no_purpose = label == ("to",) and not s.says(at, "purposes")
                if is_goods or is_no_purpose or found[0] in ("settle", "pay", "cover"):
                    continue
            elif is_text and not self._is_name(at, name, found[1]):
                continue
            elif name == "location":
                whole = s.raw(at, found[1] + 1)
                if label in (("for",), ("cho",)) and not re.search(
                    "kho|warehouse|store", whole.lower()
                ):
                    continue
                if s[found[1]].word in ("warehouse", "store"):
                    found = whole, found[1] + 1
            return self._keep(name, *found)
        return None

    def _is_name(self, at: int, name: str, end: int) -> bool:
        s = self.s
        if name == "bank_name":
            return self.last_field == "bank_account" or "bank" in s.raw(at, end).lower()
        if s.opens_name(at):
            return True
        if name == "location":
            return any(s[n].word in ("kho", "warehouse", "store") for n in range(at, end))
        if name != self.words.party or s[at].figure or s.says(at, "purposes"):
            return False
        has_capitals = any(
            s.is_capital(n) and s.raw(n, n + 1).istitle() for n in range(1, len(s.tokens))
        )
        is_counted = self.words.columns and s[end].unit
        is_goods = is_counted and (s[end + 1].is_break or self.v.starts_fact(end + 1))
        return not (has_capitals or is_goods)

    def _figure(self, at: int) -> int | None:
        s, figure = self.s, self.s[at].figure
        if figure is None:
            return None
        if end := self._label_after(at):
            return end
        before = s[at - 1].word
        is_own_number = before == HEAD and s[at].word.isdigit() and len(s[at].word) < 6
        if self.v.is_sum(at) and not is_own_number:
            return self._sum(at, not self._unknown_before(at))
        if figure.kind == "date":
            if not self._unknown_before(at):
                self._fill("doc_date", at)
            elif s[at].word in ("today", "hom nay", "yesterday", "hom qua"):
                self.dates.append(at)
            return at + 1
        if figure.kind == "period" and (end := self._fill("period", at)):
            return end
        if figure.kind == "code" and s[at].word[0].isalpha() and before != HEAD:
            # INV-17 and PO-9 say what they are.
            for name in self.words.labels.get((re.split(r"[^a-z]", s[at].word)[0],), ()):
                if name.endswith(("_ref", "_order")) and (end := self._fill(name, at)):
                    return end
        if at == 0:
            is_bill = "supplier_name" in self.words.doc_type.required and s[1].is_break
            is_first = figure.kind == "code" and (is_bill or not self.words.columns)
        else:
            is_first = before == HEAD or (before in ("\n", "(") and not self.words.columns)
        return self._fill("doc_no", at) if is_first else None

    def _label_after(self, at: int) -> int | None:
        """As in "30% deposit" and "53tr before VAT"."""
        s = self.s
        start = at + 1 + (s[at + 1].word in ("(", "in", "of", "as"))
        for label in s.phrases_at(start, self.words.labels)[:1]:
            end = start + len(label)
            after = self.v.after_links(end)
            is_rate = "%" in s[at].word
            for name in self.words.labels[label]:
                if self.specs[name].type not in (("percent",) if is_rate else ("money", "number")):
                    continue
                has_own = s[after].kind in ("number", "percent")
                if (is_rate or not has_own) and self._fill(name, at):
                    return (
                        is_rate and self.v.is_sum(after) and self._named(label, start, after)
                    ) or end
        return None
