"""The text of a PDF as a sheet, in which a cell's column is its place on the page."""

import io
import re
from collections.abc import Callable, Iterator
from typing import Any

from agents.intake.formats.contents import PAGES, SIZE
from agents.intake.formats.sheet import Cell, Sheet
from agents.intake.source import SourceFile

_FIGURE = re.compile(r"[-(]?\d[\d.,]*\)?|-")
_POINTS = 2  # to a column
_WIDEST = 1000

Word = dict[str, Any]


def read_pdf(file: SourceFile, is_wanted: Callable[[Sheet], bool]) -> Sheet | None:
    """None for a damaged file, a scan, or one whose first page is not wanted."""
    import pdfplumber

    sheet = Sheet(file, None, [])
    try:
        SIZE.check(file.path.stat().st_size)
        with pdfplumber.open(io.BytesIO(file.path.read_bytes())) as pdf:
            PAGES.check(len(pdf.pages))
            for number, page in enumerate(pdf.pages):
                words = page.dedupe_chars().extract_words(x_tolerance_ratio=0.15)
                sheet.rows += map(_cells, _lines(words))
                page.close()
                if not number and not is_wanted(sheet):
                    return None
    except Exception:  # the parser raises errors of every class
        return None
    return sheet if sheet.rows else None


def _lines(words: list[Word]) -> list[list[Word]]:
    lines: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word["top"] + word["bottom"]):
        if lines and (word["top"] + word["bottom"]) / 2 < lines[-1][0]["bottom"] - 1:
            lines[-1].append(word)
        else:
            lines.append([word])
    return lines


def _cells(line: list[Word]) -> list[Cell]:
    """A figure is placed by its right edge, which lies under its title however it is aligned."""
    cells: list[Cell] = []
    for phrase in _phrases(line):
        text = " ".join(word["text"] for word in phrase)
        edge = phrase[-1]["x1"] if _FIGURE.fullmatch(text) else phrase[0]["x0"]
        cells += [""] * (min(int(edge / _POINTS), _WIDEST) - len(cells))
        cells.append(text)
    return cells


def _phrases(line: list[Word]) -> Iterator[list[Word]]:
    first, *rest = sorted(line, key=lambda word: word["x0"])
    phrase = [first]
    for word in rest:
        before = phrase[-1]
        are_figures = len(phrase) == 1 and all(_FIGURE.fullmatch(w["text"]) for w in (before, word))
        if are_figures or word["x0"] - before["x1"] > 0.55 * (word["bottom"] - word["top"]):
            yield phrase
            phrase = []
        phrase.append(word)
    yield phrase
