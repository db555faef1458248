"""What has been read of one document, and where its unlabelled amounts and words belong."""

import re

from agents.backends.boundary import Draft
from agents.backends.rules.drafting.names import bare_name
from agents.backends.rules.drafting.rows import Rows
from agents.backends.rules.drafting.sentence import HEAD, Sentence
from agents.backends.rules.drafting.values import Values, Vocabulary
from agents.backends.rules.drafting.wording import phrase, said
from agents.documents import Fields

_PLUS_TAX = re.compile(r",? ?(?:plus|\+|cong|them) ?(?:[\d.,]+ ?\S* )?(?:vat|tax|thue)")


class Gathered:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.s, self.words = Sentence(text), vocabulary
        self.v = Values(self.s, vocabulary)
        self.row_reader = Rows(self.v)
        self.specs = vocabulary.doc_type.fields
        self.fields: Fields = {}
        self.rows: list[Fields] = []
        self.rows_field: str | None = None
        self.sums: list[tuple[int, bool]] = []  # where, and whether it is surely the amount
        self.loose: list[tuple[int, int]] = []  # runs of words that nothing has claimed
        self.dates: list[int] = []  # those that may be another event's
        self.names: list[str] = []  # of companies and people that no label leads to
        self.last_field = ""
        self.claimed = 0

    def _fill(self, name: str, at: int) -> int | None:
        is_wanted = name in self.specs and name not in self.fields
        found = self.v.read(at, name, self.specs[name]) if is_wanted else None
        return self._keep(name, *found) if found else None

    def _keep(self, name: str, value: object, end: int) -> int:
        if name != "reason" or _says_something(str(value)):
            self.fields.setdefault(name, value)
        self.last_field = name
        return end

    def _sum(self, at: int, is_sure: bool) -> int:
        self.sums.append((at, is_sure))
        return at + 1

    def _place_sums(self) -> None:
        """An amount without a label is the main one, if there is no other that could be."""
        s, required = self.s, self.words.doc_type.required
        money = [n for n, spec in self.specs.items() if spec.type == "money"]
        main = (
            [n for n in required if n in money]
            or [n for n in money if n in ("amount", "total_amount")]
            or money[:1]
        )
        places = [at for at, is_sure in self.sums if is_sure]
        if not places and not set(money) & set(self.fields):
            places = [at for at, _ in self.sums]
        if len({self.v.money(at) for at in places}) != 1:
            return
        following = " ".join(s[n].word for n in range(places[0] + 1, places[0] + 6))
        has_tax = {"total_amount", "vat_amount", "vat_rate"} & set(self.fields)
        if (_PLUS_TAX.match(following) or has_tax) and "amount_pretax" in money:
            self._fill("amount_pretax", places[0])
        elif main:
            self._fill("total_amount" if "total_amount" in main else main[0], places[0])

    def _place_words(self) -> None:
        """As in the row "Hoa Sen - 12tr - July rent"."""
        s, party = self.s, self.words.party
        is_row = all(token.word != HEAD for token in s.tokens)
        for start, end in (s.trimmed(*run) for run in self.loose):
            if start == end:
                continue
            is_placed = s[start - 1].is_break or is_row
            is_first = is_row and start == 0 and not s[0].figure and not s.says(0, "purposes")
            is_name = is_placed and (s.opens_name(start) or is_first) and s[end].word != HEAD
            if party and party not in self.fields and is_name:
                is_cell = is_row and s[end].is_break and s[end].word != "\n"
                name_end = end if is_cell else min(end, s.name_end(start, self.v.ends_name))
                self.fields[party] = s.raw(start, name_end)
                start, end = s.trimmed(name_end, end)
            is_reason = (
                s.says(start, "purposes")
                or (is_row and start > 0)
                or (s[start - 1].word == "mua" and not self.words.columns)
                or s[start].kind == "period"
            )
            if start < end and is_reason and "reason" in self.specs and s[end].word != HEAD:
                self._keep("reason", s.raw(start - (s[start - 1].word == "mua"), end), end)
        if party and len(self.names) == 1:
            self.fields.setdefault(party, self.names[0])


def _says_something(reason: str) -> bool:
    """What is left of "for a total of" or "to settle invoice 7" is no reason."""
    empty = {*said("fillers"), ("settle",), ("settling",), ("pay",), ("cover",)}
    return any((word,) not in empty for word in phrase(reason))


def draft_of(
    words: Vocabulary, fields: Fields, rows: list[Fields], named: str | None = None
) -> Draft:
    """Rows go to the field that the request named for them, or else to the lines."""
    doc_type, fields = words.doc_type, dict(fields)
    for name, value in fields.items():
        if name == words.party or name.endswith("_by"):
            fields[name] = [*map(bare_name, value)] if isinstance(value, list) else bare_name(value)
    tables = [
        n
        for n, spec in doc_type.fields.items()
        if spec.columns and all(len(set(row) & set(spec.columns)) > 1 for row in rows)
    ]
    target = named or (tables[0] if tables and not doc_type.lines else None)
    columns = doc_type.fields[target].columns if target else doc_type.lines
    if "description" not in columns:
        subject = next((n for n, c in columns.items() if c.type == "text" and n != "unit"), "")
        rows = [{subject if n == "description" else n: v for n, v in row.items()} for row in rows]
    if target and rows:
        return Draft(doc_type=doc_type.id, fields=fields | {target: rows})
    return Draft(doc_type=doc_type.id, fields=fields, lines=rows)
