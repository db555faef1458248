"""Reads a text file of separated values into a sheet."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import cast

from agents.intake.errors import Problem, UnreadableError
from agents.intake.headers import SEARCHED_ROWS, known_names
from agents.intake.sheet import Cell, Sheet
from agents.intake.source import SourceFile
from agents.intake.text import decode

_SEPARATORS = ",;\t|"
_STATED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t ]*[\r\n]', re.IGNORECASE)
_CONTROL = re.compile("[\x01-\x08\x0e-\x19]")
_WIDE = re.compile("(?:[ -~]\0){6}")
_PLAIN = re.compile("[\0\t\r\n -~]*")


def read_text(file: SourceFile) -> str:
    text = decode(file.path.read_bytes())
    if text is None or len(_CONTROL.findall(text[:2000])) > max(len(text[:2000]) // 50, 2):
        cause = "is not a spreadsheet, nor text in UTF-8, UTF-16, Windows-1258 or Windows-1252"
        raise UnreadableError([Problem(file.path.name, cause)])
    if _WIDE.search(text, 0, 2000) and not _PLAIN.fullmatch(text):
        cause = "looks like UTF-16 without a byte-order mark; save it as CSV UTF-8"
        raise UnreadableError([Problem(file.path.name, cause)])
    return text.replace("\0", "")


def read_delimited(file: SourceFile) -> Sheet:
    text = read_text(file)
    separator = _separator(text[:100_000])
    rows: list[list[str]] = []
    sheet = Sheet(file, None, cast(list[list[Cell]], rows))
    try:
        rows.extend(_split(text, separator))
    except csv.Error:
        cause = "a cell is too long; look for a quotation mark that is not closed"
        raise UnreadableError([sheet.problem(cause, len(rows) + 1)]) from None
    if '"' in text and (row := _unclosed_quote(rows, separator)):
        cause = "a quotation mark is not closed, so the rows after it run into this one"
        raise UnreadableError([sheet.problem(cause, row)])
    return sheet


def _split(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)


def _separator(start: str) -> str:
    """The one that uncovers a header. Counting marks would be misled by decimal commas."""
    stated = _STATED_SEPARATOR.match(start)
    if stated and stated[1] in _SEPARATORS:
        return stated[1]

    def score(separator: str) -> tuple[int, int]:
        rows = list(islice(_split(start, separator), SEARCHED_ROWS))
        return max(map(known_names, rows), default=0), sum(len(row) > 1 for row in rows)

    return max(_SEPARATORS, key=score)


def _unclosed_quote(rows: list[list[str]], separator: str) -> int | None:
    """The first row with a cell that has swallowed a whole row of the table."""
    width = max(map(len, rows[:SEARCHED_ROWS]), default=0)
    for number, row in enumerate(rows, start=1):
        if "\n" in "".join(row):
            for cell in row:
                later_lines = cell.split("\n")[1:]
                if any(line.count(separator) >= max(width - 1, 2) for line in later_lines):
                    return number
    return None
