"""Reads a text file of separated values into a sheet."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any, cast

from agents.intake.formats.sheet import SEARCHED_ROWS, Cell, CellPool, Sheet
from agents.intake.source import SourceFile, limits
from agents.intake.source.errors import refusal
from agents.text import decode
from agents.text.messages import msg

Counting = Callable[[list[str]], int]

_CHUNK = 2**20
_SEPARATORS = ",;\t|"
_STATED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t ]*[\r\n]', re.IGNORECASE)
_CONTROL = re.compile("[\x01-\x08\x0e-\x19]")
_WIDE = re.compile("(?:[ -~]\0){6}")
_LINE_END = re.compile(r"\r\n?|\n")
_PLAIN = re.compile("[\0\t\r\n -~]*")


def read_text(file: SourceFile) -> str:
    text = decode(file.path.read_bytes())
    if text is None or is_binary(text):
        cause = msg("is not a spreadsheet, nor text in UTF-8, UTF-16, Windows-1258 or Windows-1252")
        raise refusal(file.path.name, cause)
    if _WIDE.search(text, 0, 2000) and not _PLAIN.fullmatch(text):
        cause = msg("looks like UTF-16 without a byte-order mark; save it as CSV UTF-8")
        raise refusal(file.path.name, cause)
    return text.replace("\0", "")


def is_binary(text: str) -> bool:
    return len(_CONTROL.findall(text[:2000])) > max(len(text[:2000]) // 50, 2)


def split_text(file: SourceFile, count_titles: Counting) -> Sheet:
    """`count_titles` says how many of a row's cells are the titles of columns."""
    rows: list[list[str]] = []
    sheet = Sheet(file, None, cast(list[list[Cell]], rows))
    try:
        _check_line_count(file)
        text = read_text(file)
        separator = find_separator(text[:100_000], count_titles)
        limits.CELLS.check(text.count(separator))
    except limits.OverLimitError as error:
        raise sheet.refusal(str(error)) from None
    try:
        rows.extend(_kept_small(split(text, separator)))
    except (csv.Error, limits.OverLimitError) as error:
        cause = limits.CELL_LENGTH.cause() if isinstance(error, csv.Error) else str(error)
        raise sheet.refusal(cause, len(rows) + 1) from None
    width = max(map(len, rows[:SEARCHED_ROWS]), default=0)
    if '"' in text and (row := unclosed_quote(rows, separator, width)):
        cause = msg("a quotation mark is not closed, so the rows after it run into this one")
        raise sheet.refusal(cause, row)
    return sheet


def _check_line_count(file: SourceFile) -> None:
    feeds = returns = 0
    with file.path.open("rb") as stream:
        while chunk := stream.read(_CHUNK):
            feeds, returns = feeds + chunk.count(b"\n"), returns + chunk.count(b"\r")
            limits.ROWS.check(max(feeds, returns))


def _kept_small(rows: Iterator[list[str]]) -> Iterator[list[str]]:
    share, width = CellPool[str]().share, 0
    for count, row in enumerate(rows, start=1):
        # A spreadsheet may save a separator for each of its 16,384 columns.
        while len(row) > limits.COLUMNS.most and not row[-1]:
            row.pop()
        if len(row) > width:
            width = len(row)
            limits.COLUMNS.check(width)
        # Short rows are filled out to the header's width later.
        if count * width > limits.CELLS.most:
            limits.CELLS.check(count * width)
        yield share(row)


def split(text: str, separator: str) -> Iterator[list[str]]:
    lines = chain.from_iterable(io.StringIO(piece, newline=None) for piece in _pieces(text))
    return csv.reader(lines, **dialect(separator))


def dialect(separator: str) -> dict[str, Any]:
    return {"delimiter": separator, "skipinitialspace": True}


def _pieces(text: str) -> Iterator[str]:
    """Whole lines, some at a time: StringIO would copy all of it, at four bytes a character."""
    start = 0
    while start < len(text):
        line_end = _LINE_END.search(text, start + _CHUNK)
        end = line_end.end() if line_end else len(text)
        yield text[start:end]
        start = end


def find_separator(start: str, count_titles: Counting) -> str:
    """The one that uncovers a header. Counting marks would be misled by decimal commas."""
    stated = _STATED_SEPARATOR.match(start)
    if stated and stated[1] in _SEPARATORS:
        return stated[1]

    def score(separator: str) -> tuple[int, int]:
        rows = list(islice(split(start, separator), SEARCHED_ROWS))
        return max(map(count_titles, rows), default=0), sum(len(row) > 1 for row in rows)

    return max(_SEPARATORS, key=score)


def unclosed_quote(rows: list[list[str]], separator: str, width: int) -> int | None:
    """The first row with a cell that has swallowed a whole row of the table."""
    for number, row in enumerate(rows, start=1):
        if "\n" in "".join(row):
            for column, cell in enumerate(row):
                first, *later = (line.count(separator) for line in cell.split("\n"))
                # A stray mark in the next row closes it: the cell is one's end and one's start.
                halves = width > 2 and later == [column] and first == len(row) - 1 - column
                if halves or any(count >= max(width - 1, 2) for count in later):
                    return number
    return None
