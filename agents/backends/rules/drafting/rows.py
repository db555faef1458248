"""The rows in a sentence: "500m of twill at 42,000", "FAB-1 book 500, counted 480"."""

import re

from agents.backends.rules.drafting.values import AND, Values
from agents.backends.rules.drafting.wording import tokens
from agents.documents import Fields
from agents.documents.registry.schema import NUMERIC
from agents.spoken.figures import UNITS

_NAMES = {"description", "item_code"}
_QUANTITIES = ("qty", "book_qty", "counted_qty", "difference")


class Rows:
    def __init__(self, values: Values) -> None:
        self.v, self.s, self.words = values, values.s, values.words
        self.columns = self.words.columns
        self.numeric = [n for n, spec in self.columns.items() if spec.type in ("money", "number")]

    def read(self, at: int, subject: tuple[int, int]) -> tuple[Fields, int] | None:
        """The row whose first number or label is here. `subject` spans the words before it."""
        s, figure = self.s, self.s[at].figure
        row: Fields = {}
        if not self.numeric:
            return None
        if figure is None:
            end = self._labelled(at, row)
            if end is None or not set(row) & set(self.numeric):
                return None
        elif figure.kind != "number" or figure.currency or s[at + 1].word in ("each", "apiece"):
            return None
        else:
            end = self._opening(at, row, subject)
        if not _NAMES & set(row):
            self._name(row, *subject)
        if not _NAMES & set(row) and figure is None:
            end = self._goods(end, row)
        end = self._rest(end, row)
        is_named = bool(_NAMES & set(row))
        numbers = len(set(row) & set(self.numeric))
        is_tabled = subject[1] > subject[0] and s[subject[0] - 1].word == "\n"
        is_clear = figure is None or figure.unit or numbers > 1 or is_tabled or self._opens_item(at)
        if (
            figure
            and self.v.is_sum(at)
            and not figure.unit
            and numbers == 1
            and "amount" not in row
        ):
            is_count = s[at + 1].word not in ("vat", "before", "plus") and not s[at + 1].is_break
            is_small = not figure.is_scaled and (figure.number or 0) < 100_000
            is_clear = (
                is_clear and is_count and is_small and not s.phrases_at(at + 1, self.words.known)
            )
        return (row, end) if (is_named and is_clear) or (numbers > 1 and figure is None) else None

    def _opens_item(self, at: int) -> bool:
        """A count and its goods, with no unit or price: "640 chinos"."""
        s = self.s
        before = s[at - 1].word
        if s.says(at + 1, "spans"):
            return False
        if before in ("for", ":", *AND):
            return True
        doc_type = self.words.doc_type
        is_priced = any(doc_type.fields[name].type == "money" for name in doc_type.required)
        if is_priced and (before != "\n" or self.v.is_sum(at)):
            return False  # on an invoice a stray number is likelier an amount
        if s.phrases_at(at + 1, self.words.labels):
            return False
        is_address = s.is_capital(at + 1) and s.is_capital(at + 2) and before == ","
        return before in tokens("before_items") and not s[at + 1].is_break and not is_address

    def _opening(self, at: int, row: Fields, subject: tuple[int, int]) -> int:
        end = self._label_after(at, row)
        if end is None:
            is_sum = self.v.is_sum(at) and "amount" in self.columns and "qty" not in self.columns
            self._put(row, "amount" if is_sum else self.numeric[0], at)
            end = at + 1
        has_subject = subject[1] > subject[0] and self.s[end].word != "of"
        is_followed = not self.s[end].is_break and not self.v.starts_fact(end)
        return self._goods(end, row) if is_followed or not has_subject else end

    def _goods(self, at: int, row: Fields) -> int:
        s = self.s
        if s[at + 1].word == "of" and "unit" not in row and not s[at].is_break:
            row["unit"] = s.raw(at, at + 1)
            at += 1
        at += s[at].word == "of"

        def stops(n: int) -> bool:
            if s[n].word in (*AND, "from", "for", "to", "with", "cho", "into", "plus"):
                return True
            is_number = self.v.is_sum(n) or s[n].kind == "date"
            return is_number or (s[n].word not in ("code", "ma") and self.v.starts_fact(n))

        end = at if stops(at) else s.clause_end(at, stops)
        self._name(row, at, end)
        return end

    def _name(self, row: Fields, start: int, end: int) -> None:
        s = self.s
        codes = [n for n in range(start, end) if self._is_item_code(n)]
        if codes and "item_code" in self.columns and codes[0] in (start, end - 1):
            row["item_code"] = s.raw(codes[0], codes[0] + 1)
            start, end = (start + 1, end) if codes[0] == start else (start, end - 1)
            end -= end > start and s[end - 1].word in ("code", "ma")
            start += start < end and s[start].is_break
            end -= end > start and s[end - 1].is_break
        texts = [n for n, spec in self.columns.items() if spec.type == "text" and n != "unit"]
        if end > start and texts:
            row["description"] = s.raw(start, end)

    def _is_item_code(self, at: int) -> bool:
        return self.s[at].kind == "code" and bool(re.match(r"[a-z]{2,}.*\d", self.s[at].word))

    def _rest(self, end: int, row: Fields) -> int:
        s = self.s
        while True:
            at = end
            while s[at].word in tokens("gaps"):
                at += 1
            figure = s[at].figure
            is_per = s[at].word in ("/", "per", "a", "mot", "moi")
            if is_per and re.fullmatch(UNITS, s[at + 1].word):
                end = at + 2
            elif s[at].word == "each" or self._is_per_unit(at):
                end = at + 1
            elif re.fullmatch(UNITS, s[at].word) and "unit" not in row and s[at + 1].is_break:
                row["unit"], end = s.raw(at, at + 1), at + 1
            elif self._is_item_code(at) and s[at - 1].word == "(" and "item_code" not in row:
                row["item_code"], end = s.raw(at, at + 1), at + 1
            elif found := self._labelled(at, row) or (figure and self._label_after(at, row)):
                end = found
            elif figure and figure.kind == "number" and not figure.unit and self._stands_alone(at):
                last = max((self.numeric.index(n) for n in row if n in self.numeric), default=-1)
                free = [n for n in self.numeric[last + 1 :] if n != "discount"]
                if not free:
                    return end
                self._put(row, free[0], at)
                end = at + 1
            else:
                return end

    def _is_per_unit(self, at: int) -> bool:
        """The "m" of "68,000/m"."""
        token = self.s[at]
        return not token.is_break and self.s.text[token.start - 1 : token.start] == "/"

    def _stands_alone(self, at: int) -> bool:
        after = self.s[at + 1]
        if self._is_per_unit(at + 1):
            return True
        return after.is_break or after.word in (*AND, "each", "per") or after.figure is not None

    def _labelled(self, at: int, row: Fields) -> int | None:
        s = self.s
        for label in s.phrases_at(at, self.words.known)[:1]:
            start = self.v.after_links(at + len(label))
            for name in self.words.column_labels.get(label, ()):
                spec = self.columns[name]
                is_header = label in self.words.labels and name not in ("unit_price", *_QUANTITIES)
                is_price = name == "unit_price" and not row
                if name in row or is_header or is_price:
                    continue
                if not (found := self.v.read(start, name, spec)):
                    continue
                if spec.type in NUMERIC:
                    self._put(row, name, start, is_negative=s.says(at, "negative") > 0)
                elif name == "description":
                    continue
                else:
                    row[name] = found[0]
                return found[1]
        return None

    def _label_after(self, at: int, row: Fields) -> int | None:
        """As in "20m short"."""
        s = self.s
        for label in s.phrases_at(at + 1, self.words.column_labels)[:1]:
            end = at + 1 + len(label)
            names = [
                n for n in self.words.column_labels[label] if n in _QUANTITIES[1:] and n not in row
            ]
            if names and not s[self.v.after_links(end)].figure:
                self._put(row, names[0], at, is_negative=s.says(at + 1, "negative") > 0)
                return end + (s[end].word in ("on", "in"))
        return None

    def _put(self, row: Fields, name: str, at: int, is_negative: bool = False) -> None:
        figure, found = self.s[at].figure, self.v.read(at, name, self.columns[name])
        if figure and found:
            row[name] = -abs(found[0]) if is_negative else found[0]
            if figure.unit and found[0] == figure.number:
                row.setdefault("unit", figure.unit)
