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
_MOST_EDGES = 3000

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
                if not number and not is_wanted(Sheet(file, None, _rows(words, []))):
                    return None
                sheet.rows += _rows(words, page.find_tables() if _is_ruled(page) else [])
                page.close()
    except Exception:  # the parser raises errors of every class
        return None
    return sheet if sheet.rows else None


def _is_ruled(page: Any) -> bool:
    """Finding the cells of a drawing, with its thousands of lines, would take minutes."""
    return 0 < len(page.edges) < _MOST_EDGES


def _rows(words: list[Word], tables: list[Any]) -> list[list[Cell]]:
    """A ruled row is one row, over however many lines its cells are broken."""
    rows: list[tuple[float, list[Cell]]] = []
    for boxes in (list(filter(None, row.cells)) for table in tables for row in table.rows):
        inside = [[word for word in words if _is_in(word, box)] for box in boxes]
        texts = [list(map(_text, _lines(own))) for own in inside]
        # Some forms rule their columns only, and one box then holds the figures of many rows.
        if len(boxes) < 3 or any(sum(map(_is_figure, own)) > 1 for own in texts):
            continue
        cells: list[Cell] = []
        for box, own in zip(boxes, texts, strict=True):
            _put(cells, box[0] + 2 * _POINTS, " ".join(own))  # clear of the figures on its left
        rows.append((boxes[0][1], cells))
        taken = {id(word) for own in inside for word in own}
        words = [word for word in words if id(word) not in taken]
    rows += [(line[0]["bottom"] - 1, _cells(line)) for line in _lines(words)]
    return [cells for _, cells in sorted(rows, key=lambda row: row[0])]


def _is_in(word: Word, box: tuple[float, float, float, float]) -> bool:
    across, down = (word["x0"] + word["x1"]) / 2, (word["top"] + word["bottom"]) / 2
    return bool(box[0] <= across < box[2] and box[1] <= down < box[3])


def _is_figure(text: str) -> bool:
    return _FIGURE.fullmatch(text) is not None


def _text(words: list[Word]) -> str:
    return " ".join(word["text"] for word in sorted(words, key=lambda word: word["x0"]))


def _put(cells: list[Cell], edge: float, text: str) -> None:
    cells += [""] * (min(int(edge / _POINTS), _WIDEST) - len(cells))
    cells.append(text)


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
        text = _text(phrase)
        _put(cells, phrase[-1]["x1"] if _is_figure(text) else phrase[0]["x0"], text)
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
