"""Finds a type's labels on the page, and the value that stands beside or below each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from agents.backends.rules.names import is_company
from agents.backends.rules.page import Line, Phrase, Phrases, flat
from agents.backends.rules.printed import DATE, LEADING_AMOUNT, PERCENT, SIGN, Spelling, Value
from agents.backends.rules.vocabulary import (
    NAMED,
    OTHER,
    OWN_NUMBER,
    TAX_CODE,
    sum_named,
    vocabulary,
)
from agents.registry import DocumentType

_GLOSS = re.compile(r"\.?(?: ?\((?![^)]*\d)[^)]*\)| ?\*+(?=\s))*")
_TRANSLATED = re.compile(r" ?/ ?[a-z][a-z'./ ]{0,40}?(?: ?\([^)\d]*\))?(?= *:|  |\t| ?\||$| \d)")
_COLON = re.compile(r"\s*[:=]")
_DASH = re.compile(r"(?: [(@]? ?\d\d? ?%\)?)? +- +(?=\S)")
_SCANNED_COLON = re.compile(r"\s*[:=;!]|/(?= )")
_LONGER = re.compile(r"(?: ?[^\s\d:|]+| \(?\d\d?(?:[.,]\d+)? ?%\)?){1,8}? ?:")
_NEXT_LABEL = re.compile(r" (?:k[yi] hieu|mau so|serial)\b")
_OPENS = re.compile(
    r"(?:^|\s\s|[|\t]|^(?:subject|chu de|tieu de):(?: fwd?:)?)"
    r"\s*(?:[-+*•(>&]|\(?\d\d?[.)]|[ivx]+\.|[a-h]\)|the)? ?$"
)
_AFTER_VALUE = re.compile(r"(?:[,;.(]|\s[-/]|[\d%)]\S*\s|(?:vnd|usd|eur)\s) ?$")
_NUMBER_WORD = re.compile(r" ?(?:so|no|number|nr|ref|#)\b(?!-)\.?")
# "hóa đơn GTGT mẫu số 1, ký hiệu C26TAA, số 123"
_CITED = re.compile(
    r"[ :,(]*(?:(?:gtgt|vat|dien tu|goc)\b[ ,]*)*(?:(?:ky hieu )?mau so:? \w+[ ,;]*)?"
    r"(?:(?:ky hieu|serial):? \w+[ ,;]*)?(?:(?:so|no|number)\b(?!-)\.?)?(?: ?(?:is|la)\b)?[ :#]*"
)
_BOX_NUMBER = re.compile(r"(?:\s\s|[|\t] ?)\(?\d\d?[.)] ?$")
_SIGNS = re.compile(
    r"(?:thu (?:quy|kho|truong)|ke toan|(?:tong )?giam doc|nguoi (?:lap|nhan|giao|nop|duyet)"
    r"|nguoi (?:mua|ban)|phu trach|truong (?:bo phan|phong)"
    r"|chief accountant|cashier|director|\w+ed by)\b"
)
_BESIDE_NUMBER = ("invoice_serial", "invoice_form", "doc_date")
# What follows a figure under an unknown label, or in the next sentence, is another figure.
_NEXT_CLAUSE = re.compile(
    rf"(?P<figure>\d[.,]\d{{2,3}}(?![.,]?\d)(?: ?{SIGN})?+)"
    r"(?:\. [A-ZĐ]| [/+] [^\W\d]{2}|[^=]*?(?:\s\s|[|\t] ?)[^\W\d][^\d:|]{0,30}:)"
)
_ROLES = [(role,) for role in ("customer", "buyer", "seller", "supplier", "vendor", "payee")]
_PROSE = ("reason", "description")
# The number that a party has in the issuer's books.
_PARTY_CODE = re.compile(r"[\s|]*[\[(]?[A-Z]{0,4}[-.]?\d{3,}[\])]?(?: [-/] |\s+)(?=[^\W\d][^:]*$)")
_SIGN_HERE = re.compile(r"\(?(?:ky\b|da ky|sign|chu ky|ho ten|dong dau)")
PLAIN, BARE, BELOW, PARTLY, IN_SENTENCE, SIGNED = range(6)  # how surely a label is one


@dataclass
class Label:
    field: str
    key: tuple[str, ...]
    line: Line
    start: int
    end: int
    rank: int
    has_colon: bool
    after: str = ""  # up to the next label
    sentence: str = ""  # up to the next label that is not part of a sentence

    @property
    def text(self) -> str:
        return self.line.text[self.start : self.end]


@dataclass
class Found:
    label: Label
    value: Any
    doubt: str | None
    line: Line
    rank: int


def unlabelled(line: Line, value: Value) -> Found:
    return Found(Label("", (), line, 0, 0, BARE, False), *value, line, IN_SENTENCE)


def labels_on(line: Line, known: Phrases, doc_type: DocumentType) -> list[Label]:
    labels: list[Label] = []
    for phrase in known.find(line.text, loose=line.is_ocr):
        if labels and phrase.start < labels[-1].end:
            before = labels[-1]
            # Of "Số tiền (viết bằng chữ):", the last part says what the value is.
            if phrase.key[-2:] in (("bang", "chu"), ("in", "words")):
                before.field = phrase.meanings[0]
            continue
        if label := _label(line, phrase, doc_type, labels[-1] if labels else None):
            labels.append(label)
    if "amount_pretax" in doc_type.fields and (named := sum_named(line.flat)):
        field, end = named
        if not any(x.field == field and x.rank < PARTLY and x.start < end for x in labels[:1]):
            labels = [label for label in labels if label.start >= end]
            labels.insert(0, Label(field, ("sum", field), line, 0, end, PLAIN, True))
    stops = [label for label in labels if label.rank != IN_SENTENCE]
    for label in labels:
        stop = next((other.start for other in stops if other.start >= label.end), None)
        label.after = line.text[label.end : stop]
        if stop is not None:
            label.after = _BOX_NUMBER.sub("", label.after).removesuffix("(")
        stop = next((x.start for x in stops if x.start >= label.end and x.has_colon), None)
        label.sentence = line.text[label.end : stop]
    return labels


def _label(line: Line, phrase: Phrase, doc_type: DocumentType, last: Label | None) -> Label | None:
    field, text, end = phrase.meanings[0], line.flat, phrase.end
    if re.match(r"[-/]\w*\d", text[end:]) or re.search(r"\d[-/.]$", text[: phrase.start]):
        return None  # part of a code
    if phrase.key[-1] == "cong" and re.match(r" t[yi]\b", text[end:]):
        return None  # without its marks, "Công ty" starts like "Cộng"
    for pattern in (_GLOSS, _TRANSLATED):
        if more := pattern.match(text, end):
            end = more.end()
    if text[: phrase.start].endswith("(") and re.match(r"\) ?:", text[end:]):
        end += 1
    before, colon = (
        text[: phrase.start],
        (_SCANNED_COLON if line.is_ocr else _COLON).match(text, end),
    )
    is_title = field == OWN_NUMBER and not {"so", "no", "number"} & set(phrase.key)
    if not colon and not is_title and (dash := _DASH.match(text, end)):
        if text[dash.end()].isdigit():
            colon = dash if _OPENS.search(before) or _AFTER_VALUE.search(before) else None
        elif _OPENS.search(before) and not line.text[phrase.start : end].isupper():
            colon = dash
    starts_value = last is not None and last.has_colon and not text[last.end : phrase.start].strip()
    if starts_value and not colon and not re.search(r"\s{4}$|[|\t] *$", before):
        opens = False
    else:
        opens = bool(_OPENS.search(before))
    follows = bool(_AFTER_VALUE.search(before)) or starts_value
    is_long = len(phrase.key) > 1 or field in (TAX_CODE, OTHER)
    spec = doc_type.fields.get(field)
    kind = spec.type if spec else None

    def label(end: int, rank: int, has_colon: bool) -> Label:
        return Label(field, phrase.key, line, phrase.start, end, rank, has_colon)

    is_reference = kind == "code" and field != "doc_no"
    is_reference &= is_long or len(phrase.key[0]) < 4 or field == "invoice_ref"
    is_reference |= field == "bank_account" and bool(re.match(r"(?: is)? \d{6}", text[end:]))
    if colon and (opens or follows):
        return label(colon.end(), PLAIN, True)
    if colon and is_long:
        return label(colon.end(), PARTLY if last is None else BARE, True)
    cited = _CITED.match(text, end) if is_reference else None
    if cited and not starts_value and re.match(r"[^\s,;]*[\d#?]", text[cited.end() :]):
        return label(cited.end(), BARE if opens else IN_SENTENCE, False)
    if field == OWN_NUMBER and _NEXT_LABEL.match(text, end):
        return label(end, BARE, False)
    if opens and (is_long or kind == "money") and (longer := _LONGER.match(text, end)):
        is_rate = re.fullmatch(r"[\d\W]+", longer[0])
        return label(end if "%" in longer[0] else longer.end(), PLAIN if is_rate else PARTLY, True)
    if not opens and kind == "code" and text[: phrase.start].endswith(", "):
        opens = bool(re.match(r" \d{6}", text[end:]))
    if field == "doc_no" and follows and last and last.field in _BESIDE_NUMBER:
        opens = opens or bool(re.match(r" +\S*\d", text[end:]))
    if opens or (
        follows
        and not starts_value
        and (is_long or kind == "date")
        and kind != "text"
        and field != OTHER
    ):
        worded = re.match(r" (?!vnd|usd|eur)[a-z]{2,}\b", text[end:])
        named = opens and is_long and line.text[end + 1 : end + 2].isupper()
        is_name = named and kind == "text" and not line.text[phrase.start : end].isupper()
        if opens and field in NAMED and line.text[end + 1 : end + 2].isupper():
            # "Customer Example Ltd", but not a company that is called "SUPPLIER EXAMPLE LTD".
            is_cased = not line.text[phrase.start : end].isupper()
            is_name |= is_cased and phrase.key in _ROLES and is_company(line.text[end + 1 :])
        if worded and kind in ("text", "texts", None) and field != OWN_NUMBER and not is_name:
            return None
        return label(end, PARTLY if worded or not opens else BARE, False)
    if cited:
        return label(cited.end(), IN_SENTENCE, False)
    if field == TAX_CODE or (is_long and kind in ("money", "percent", "date", "number")):
        return label(end, IN_SENTENCE, False)
    return None


def _is_only_a_code(text: str) -> bool:
    return len(DATE.sub("", flat(text)).split()) <= 2 and not re.match(r"\d\d?[.)] ", text)


def _goes_on(name: str, line: Line) -> bool:
    is_complete = re.search(r"(?:ltd|jsc|inc|gmbh|corp|llc|limited)\W*$", flat(name))
    is_heading = re.search(r"hoa don|phieu|thong tin|chi tiet|gia tang|\bstt\b|invoice", line.flat)
    return not (is_complete or is_heading or is_company(line.text.strip()))


def _is_sum(label: Label) -> bool:
    """A whole phrase, and straight after it a figure with separators."""
    lead = LEADING_AMOUNT.match(label.after)
    return bool(lead and len(label.key) > 1 and re.search("[.,]", lead[1]))


class Sheet:
    """The labels of the lines that are outside the table."""

    def __init__(self, lines: Sequence[Line], doc_type: DocumentType, spelling: Spelling) -> None:
        self.lines, self.spelling = lines, spelling
        known = vocabulary(doc_type)
        self.by_line = {line.position: labels_on(line, known, doc_type) for line in lines}

    def leave_out(self, positions: set[int]) -> None:
        for position in positions:
            del self.by_line[position]

    @property
    def labels(self) -> list[Label]:
        return [label for labels in self.by_line.values() for label in labels]

    def values(self, field: str, kind: str) -> list[Found]:
        found = (self.value(label, kind) for label in self.labels if label.field == field)
        return [one for one in found if one]

    def value(self, label: Label, kind: str) -> Found | None:
        is_text = kind in ("text", "texts")
        after = label.sentence if is_text and label.field in _PROSE else label.after
        if kind == "money" and (clause := _NEXT_CLAUSE.search(after)):
            after = after[: clause.end("figure")]
        if label.field in NAMED and (code := _PARTY_CODE.match(after)):
            after = after[code.end() :]
        if kind == "texts" and not after.strip() and (names := self.listed(label)):
            return Found(label, names, None, label.line, label.rank)
        if not is_text and (found := self._in_order(label, kind)):
            return found
        if kind == "code" and (word := _NUMBER_WORD.match(flat(after))):
            after = after[word.end() :].lstrip(" :")
        beside = re.split(r"\s{2,}|[|\t]", after.strip(" \t|"))[0]
        unknown_label = bool(re.match(r"\s\s[^\d:]*:", after[:2] + beside))
        if beside and not unknown_label:
            if kind in ("money", "number") and not (label.has_colon or _is_sum(label)):
                # Prose that happens to start with a label is not a figure.
                words = re.findall(r"[^\W\d]{2,}", re.sub(r"\(.*\)", "", after))
                if len(words) > 5 or (words and label.rank == IN_SENTENCE and len(words) > 2):
                    return None
            value = self.spelling.read(kind, after)
            if value and value.value is None and not label.has_colon and label.rank > BARE:
                return None
            signing = is_text and not label.has_colon
            signing = signing and (self._is_signed(label) or bool(_SIGNS.match(flat(beside))))
            if value and label.field in NAMED and after.startswith(("    ", "\t")):
                below = self._below(label, kind)  # what is beside it is the next column's
                if below and is_company(below.value) and not is_company(value.value):
                    return below
            if value and not signing:
                if kind == "text":
                    value = self._wrapped(label, value)
                return Found(label, value.value, value.doubt, label.line, label.rank)
            if not signing and not re.match(r"\s{6}", after):
                return None
        if label.rank > BARE and not label.has_colon:
            return None
        return self._below(label, kind)

    def _in_order(self, label: Label, kind: str) -> Found | None:
        """A line of titles over a line of as many values, however they are aligned."""
        top, labels = label.line, self.by_line[label.line.position]
        below = next((x for x in self.lines[top.position + 1 : top.position + 3] if x.cells), None)
        if not below or below.position not in self.by_line or ":" in below.text:
            return None
        if re.search(r"\d", PERCENT.sub("", top.text)) or (kind == "percent" and "%" in top.text):
            return None
        starts, texts = [cell.start for cell in top.cells], [cell.text for cell in below.cells]
        if len(starts) < max(len(labels), 2):
            starts, texts = [x.start for x in labels], re.sub(SIGN, "", below.text).split()
        if not 1 < len(starts) == len(texts) or self.by_line[below.position]:
            return None
        text = texts[max(sum(start <= label.start for start in starts) - 1, 0)]
        value = self.spelling.number(text) if kind == "money" else self.spelling.read(kind, text)
        return Found(label, *value, below, max(BELOW, label.rank)) if value else None

    def _under(self, label: Label, reach: int) -> Iterator[tuple[Line, int, str]]:
        start = label.line.position + 1
        for line in self.lines[start : start + reach]:
            if line.position not in self.by_line:
                return
            cells = [c for c in line.cells if c.start <= label.end and c.end > label.start]
            for mark in "|\t":
                if mark in label.line.text and line.text.count(mark) == label.line.text.count(mark):
                    column = label.line.text.count(mark, 0, label.start)
                    cells = [c for c in line.cells if line.text.count(mark, 0, c.start) == column]
            if cells:
                yield line, cells[0].start, cells[0].text

    def _is_signed(self, label: Label) -> bool:
        return any(_SIGN_HERE.match(flat(text)) for *_, text in self._under(label, 2))

    def _below(self, label: Label, kind: str) -> Found | None:
        signed = self._is_signed(label)
        for line, start, text in self._under(label, 6 if signed else 2):
            if signed and (text.startswith("(") or _SIGN_HERE.match(flat(text))):
                continue
            inside = [x for x in self.by_line[line.position] if 0 <= x.start - start < len(text)]
            stop = next((x.start - start for x in inside if x.has_colon), len(text))
            text = text[:stop]
            if any(x.start == start and x.end >= start + len(text.rstrip(".)")) for x in inside):
                return None
            if ":" in text or text.startswith("("):
                if not re.match(r"(?i)attn:", text):
                    return None
                text = text[5:]
            is_figure = kind in ("money", "number")
            value = self.spelling.number(text) if is_figure else self.spelling.read(kind, text)
            if value and kind == "code" and not _is_only_a_code(text):
                return None
            rank = SIGNED if signed else max(BELOW, label.rank)
            return Found(label, value.value, value.doubt, line, rank) if value else None
        return None

    def listed(self, label: Label) -> list[str]:
        """The names in the bullets under a label, without their titles and posts."""
        names = []
        for line in self.lines[label.line.position + 1 :]:
            bullet = re.match(
                r"\s*(?:[-+*•]|\d[.)]) +(?:(?i:[ôo]ng/ ?b[àa]|[ôo]ng|b[àa]):? )?(.+)", line.text
            )
            if not bullet:
                break
            names.append(re.split(r" - |,|\s\s| \(| Chức vụ", bullet[1])[0])
        return names

    def _wrapped(self, label: Label, value: Value) -> Value:
        """A text goes on where the next line holds nothing else, and starts under it."""
        column = label.end + len(label.after) - len(label.after.lstrip())
        for line in self.lines[label.line.position + 1 : label.line.position + 2]:
            alone = len(line.cells) == 1 and self.by_line.get(line.position) == []
            # A company's name in capitals may also go on at the margin.
            runs_on = alone and is_company(value.value) and f"{value.value}{line.text}".isupper()
            runs_on = runs_on and label.after.strip() == value.value and _goes_on(value.value, line)
            if value.value and alone and (runs_on or abs(line.cells[0].start - column) < 2):
                more = line.cells[0].text
                is_address = "name" in label.field and re.search(r"\d|,", more)
                if ":" not in more and not is_address:
                    return Value(f"{value.value} {more}")
        return value
