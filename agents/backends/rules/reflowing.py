"""Puts each value after its label again, where copying out of a PDF has parted them."""

import csv
import re
from functools import partial

_GLUED = re.compile(r"\s*(?P<value>\S*[\d%]\S*?) ?(?P<label>[^\W\d_]{2}[^:\d]{0,50}:)\s*")
_EMPTY_LABEL = re.compile(r"\s*[^\W\d][^:|\t\d]{1,50}:\s*")
_FIGURE = re.compile(r"\s*(?:[A-Z]{3} )?\S*\d\S*(?: \S{1,4})?\s*")
_WANTS_FIGURE = re.compile(
    r"(?i)\b(?:s[ốo]|mst|ng[àa]y|ti[ềe]n|thu[ếe]|t[ổo]ng|hi[ệe]u|no|date|total|subtotal|vat|tax)\b"
)
_BARE_COMMA = re.compile(r"[^\d\s],\S|\d,[^\d\s]")
# A label's translation into Chinese, Japanese or Korean.
_EASTERN = re.compile(r"(?<=[\w.)]) ?[/(]? ?[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+\)? ?(?=:)")
_KEYED = re.compile(r'^\s*"([^"]+)" ?: ?"?([^"]*?)"?,?$')
_BRACKETED = re.compile(r"^\s*\[([^\W\d][^\d\]]{0,30})\]:? +(?=\S)(?!.*\d\s\s)")
_CAMEL = re.compile(r"\b[A-Za-z][a-z]+(?:[A-Z][a-z]+)+(?= ?[:=])")
_MARKS = (";", " / ", " - ", " ~ ", " * ", "!", "\\", "/", ",")
_QUOTED = re.compile(r"(?:> ?)+")
_FRAMED = re.compile(r"\s*([|*#!])(.*)\1\s*")
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_LONG_DATE = re.compile(
    rf"(?i)\b(?:(?:ng[àa]y\s+)?\d\d?\s+th[áa]ng\s+\d\d?\s+n[ăa]m\s+|ng[àa]y\n\d\d?/\d\d?/"
    rf"|\d\d?/\n?\d\d?/\n?|\d\d?(?:st|nd|rd|th)?\s{MONTH},?\s|{MONTH}\s\d\d?,\s)20\d\d\b"
)
_LETTERED = re.compile(r"(?i)\b(b[êe]n) [AB] ?(?:\(|- )(?:b[êe]n )?(b[áa]n|mua)(?: h[àa]ng)?\)?")
_TWO_DATES = re.compile(
    r"(?i)([^:/-]+?) ?[/-] ?((?:h[ạa]n|due)[^:]*): *([\d/.-]{8,10}) +[/-] +([\d/.-]{8,10})"
)


def reflowed(lines: list[str]) -> list[str]:
    """As many lines as before, so that sources still hold."""
    lines = [_value_last(_plain_label(_EASTERN.sub("", line))) for line in _unframed(lines)]
    lines = [_LETTERED.sub(lambda m: f"{m[1]} {m[2]}".ljust(len(m[0])), line) for line in lines]
    lines = [f"{m[1]}: {m[3]}  {m[2]}: {m[4]}" if (m := _TWO_DATES.match(x)) else x for x in lines]
    _join_dates(lines)
    commas = sum(bool(_BARE_COMMA.search(line)) for line in lines)
    if commas > max(len(lines) / 2, 4):  # a sheet that was saved as CSV
        lines = [" | ".join(_fields(line)) for line in lines]
    if sum(bool(re.search(r"\S;\S", line)) for line in lines) > max(len(lines) / 2, 4):
        lines = [line.replace(";", " | ") for line in lines]
    _part_cells(lines)
    at = 0
    while at < len(lines):
        size = 0
        while at + size < len(lines) and _EMPTY_LABEL.fullmatch(lines[at + size]):
            size += 1
        first = at + size + (lines[at + size : at + size + 1] == [""])
        labels, values = lines[at : at + size], lines[first : first + size]
        if size > 1 and _belong_together(labels, values):
            for n, (label, value) in enumerate(zip(labels, values, strict=True)):
                lines[at + n], lines[first + n] = "", f"{label.strip()} {value.strip()}"
        at += size or 1
    return lines


def _fields(line: str) -> list[str]:
    return next(csv.reader([line]), [])


def _part_cells(lines: list[str]) -> None:
    """A table that is drawn with any one mark: a line of titles, and rows of as many cells."""
    for at, titles in enumerate(lines):
        for mark in () if re.search(r"[\d|\t]|: |\S\s\s+\S", titles) else _MARKS:
            split = _fields if mark == "," else partial(str.split, sep=mark)
            rows = [split(titles)]
            for below in range(at + 1, len(lines)) if len(rows[0]) > 2 else ():
                if len(cells := split(lines[below])) != len(rows[0]):
                    break
                rows.append(cells)
                if not any(re.fullmatch(r" ?[\d.,]+ ?", cell) for cell in rows[1]):
                    rows.pop()
                    break
            if len(rows) > 1:
                lines[at : at + len(rows)] = map(" | ".join, rows)
                break


def _plain_label(line: str) -> str:
    """Labels as programs write them: quoted, in brackets, or run together."""
    line = _KEYED.sub(r"\1: \2", _BRACKETED.sub(r"\1: ", line))
    line = _CAMEL.sub(lambda label: re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label[0]), line)
    line = re.sub(
        r"(?i)(?<=\d) ?(?:pct|per ?cent|ph[ầa]n tr[ăa]m)\b", lambda x: "%".ljust(len(x[0])), line
    )
    return re.sub(r"№|\bN[°º]", "No", line)


def _unframed(lines: list[str]) -> list[str]:
    """Without the marks of a quoted mail, or a box that is drawn round the whole page."""
    if sum(line.startswith(">") for line in lines) > 3:
        lines = [line[mark.end() :] if (mark := _QUOTED.match(line)) else line for line in lines]
    framed = [_FRAMED.fullmatch(line) for line in lines]
    worded = [box for box, line in zip(framed, lines, strict=True) if re.search(r"\w", line)]
    if len(worded) > 5 and all(worded) and sum("|" not in box[2] for box in worded if box) > 3:
        return [box[2].removeprefix(" ") if box else "" for box in framed]
    return lines


def _join_dates(lines: list[str]) -> None:
    """The end of a wrapped date goes up to its start."""
    for at in range(len(lines) - 1):
        top, below = lines[at].rstrip(), lines[at + 1].lstrip()
        for day in _LONG_DATE.finditer(f"{top}\n{below}"):
            if day.start() < len(top) < day.end():
                rest = below[: day.end() - len(top) - 1]
                lines[at] = top + ("" if top.endswith("/") else " ") + rest
                lines[at + 1] = lines[at + 1].replace(rest, " " * len(rest), 1)


def _value_last(line: str) -> str:
    """As in "26.255.750Cộng tiền hàng:". A label starts with one capital, and a code has many."""
    if not _GLUED.fullmatch(line) or re.match(r"\s*\(?\d\d?[.)]?\s", line):
        return line
    text = line.strip()
    for at in range(3, len(text) - 2):
        if text[at].isupper() and text[at + 1].islower():
            return f"{text[at:]} {text[:at].strip()}"
    return line


def _belong_together(labels: list[str], values: list[str]) -> bool:
    if len(values) < len(labels) or any(not x.strip() or re.search(r":|\|", x) for x in values):
        return False
    pairs = zip(labels, values, strict=True)
    figures = [value for label, value in pairs if _WANTS_FIGURE.search(label)]
    return bool(figures) and all(_FIGURE.fullmatch(value) for value in figures)
