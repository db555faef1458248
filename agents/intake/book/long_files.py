"""Reads a long file in blocks, but none that an earlier import has summed up."""

import pickle
from array import array
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast

from agents.intake.book.helpers import Helpers
from agents.intake.columns import spelling
from agents.intake.columns.block_totals import BlockTotals, check_totals
from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.spelling import Spelling
from agents.intake.columns.values import Values
from agents.intake.formats.cutting import LongText, Span
from agents.intake.formats.long_sheets import LongSheet
from agents.intake.formats.sheet import Cell, Sheet, WholeSheetNeededError
from agents.intake.interface import Reader
from agents.intake.interface.blockwise import Blockwise, Piece
from agents.intake.source import Job, SourceBook, limits
from agents.intake.source.blocks import Summarised, Summary, digest_of
from agents.intake.source.shelf import Shelf

Recall = Callable[[str | None, Collection[str]], Mapping[str, Summary]]


class Pieces:
    """The blocks that one import has read or recalled, by key. A second attempt finds them here.

    `recall` gives the summaries that a company, or the one that the files name, has kept.
    """

    def __init__(self, recall: Recall | None, helpers: Helpers) -> None:
        self.summaries: dict[str, Summary] = {}
        self.packed: dict[str, Callable[[], Any]] = {}
        self._recall, self._helpers, self._shelf = recall, helpers, Shelf()

    def recall(self, org: str | None, keys: Collection[str]) -> None:
        if self._recall and keys:
            self.summaries = {**self._recall(org, keys), **self.summaries}

    def read(self, tasks: Mapping[str, "_Task"]) -> None:
        size = sum(task.span.length for task in tasks.values())
        whole = set()
        for key, result in self._helpers.each(_read_pickled, tasks, size):
            if result:
                self.summaries[key], self.packed[key] = (
                    result[1],
                    self._shelf.put_pickled(result[0]),
                )
            else:
                whole.add(tasks[key].text.file)
        if whole:
            raise WholeSheetNeededError(*whole)


@dataclass(frozen=True)
class _Task:
    """All that a block's reading depends on, in a form that another process can take."""

    reader: type[Reader]
    layout: str
    header: dict[str, Any]
    text: LongText | LongSheet
    top: list[list[Cell]]
    job: tuple[Any, ...]
    span: Span
    spelling: Spelling
    is_settled: bool = False  # otherwise the block's own values go before `spelling`


def _read(task: _Task) -> tuple[Any, Summary]:
    options, currency, settings = task.job
    job = Job(options, SourceBook(base_currency=currency, settings=settings))
    rows = cast(list[list[Cell]], task.text.rows(task.span))
    [layout] = [one for one in task.reader.layouts if one.name == task.layout]
    sheet = Sheet(task.text.file, task.text.name, task.top + rows, is_part=True)
    grid = Grid(sheet, Header(layout, **task.header), job)
    blockwise = cast(type[Blockwise], task.reader.blockwise)(grid)
    blockwise.clear()
    grid.numbers = array("I", (number - len(task.top) for number in grid.numbers))
    telling, matters = spelling.telling_rows(grid)
    own = task.spelling if task.is_settled else spelling.guess(grid, task.spelling)
    totals = BlockTotals(grid)
    packed, summary = blockwise.read(Values(grid, own), totals)
    if job.book.notes:
        grid.needs_all_rows()
    first, last, used = summary.pop("rows")
    return packed, summary | {
        "length": len(rows),
        "width": max(map(len, rows)),
        "starts": grid.numbers[first] == 1,
        "ends": grid.numbers[last] == len(rows),
        # A row that is no data may repeat the heading.
        "heading": digest_of(task.top) if sum(map(any, rows)) > used else None,
        "telling": [list(map(_as_json, grid.rows[index])) for index in telling],
        "spelling": [own.mark if matters[0] else "any", own.order if matters[1] else "any"],
        "totals": totals.steps,
    }


def _as_json(cell: Cell) -> Cell:
    """A workbook's dates and marks tell nothing of its spelling."""
    return cell if isinstance(cell, str | int | float) else ""


def _read_pickled(task: _Task) -> tuple[bytes, Summary] | None:
    try:
        packed, summary = _read(task)
    except WholeSheetNeededError:
        return None
    return pickle.dumps(packed), summary


class LongFile:
    """Its grid has the first rows until `survey`, and then those that bear on its spelling."""

    def __init__(self, text: LongText | LongSheet, grid: Grid, reader: Reader) -> None:
        self.grid, self._text, self._reader = grid, text, reader
        if not (reader.blockwise and grid.rows and reader.blockwise(grid).fits()):
            grid.needs_all_rows()
        self._blockwise = cast(type[Blockwise], reader.blockwise)(grid)
        self._top = grid.sheet.rows[: grid.numbers[0] - 1]
        self._spans = text.spans(len(self._top), self._blockwise.may_cut)
        self._tasks: list[tuple[str, _Task]] = []

    def plan(self) -> list[str]:
        """Once the book's currency is settled. Gives the keys of its blocks."""
        grid, book = self.grid, self.grid.book
        header = {name: value for name, value in vars(grid.header).items() if name != "layout"}
        # A heading's dates change with each export. Only a row this full could be taken for data.
        tops = [row for row in self._top if sum(map(bool, row)) > 2]
        context = digest_of(
            *(grid.layout.name, grid.header.titles, sorted(grid.header.columns.items())),
            *(list(grid.header.columns), sorted(grid.header.ignored), grid.header.vietnamese),
            *(tops, self._text.separator, self._text.width, book.base_currency),
            *(book.is_vietnamese, self._blockwise.context()),
        )
        job = grid.job.options, book.base_currency, book.settings
        hint = spelling.guess(grid, Spelling(grid.job.options.mark, grid.job.options.order))
        task = partial(
            _Task, type(self._reader), grid.layout.name, header, self._text, self._top, job
        )
        self._tasks = [(digest_of(context, span.sha256), task(span, hint)) for span in self._spans]
        return [key for key, _ in self._tasks]

    def unread(self, pieces: Pieces) -> dict[str, _Task]:
        usable, known = (None, digest_of(self._top)), pieces.summaries
        return {
            key: task
            for key, task in self._tasks
            if key not in known or known[key]["heading"] not in usable
        }

    def survey(self, pieces: Pieces) -> None:
        summaries = self._summaries(pieces)
        length = len(self._top) + sum(one["length"] for one in summaries)
        if (
            length >= limits.ROWS.most
            or length * max(self._text.width, *(s["width"] for s in summaries)) > limits.CELLS.most
            or not all(one["starts"] for one in summaries[1:])
            or not all(one["ends"] for one in summaries[:-1])
        ):
            self.grid.needs_all_rows()
        self.grid.replace_rows([row for one in summaries for row in one["telling"]])
        if spelling.shows_both(self.grid):
            self.grid.needs_all_rows()

    def finish(self, pieces: Pieces, settled: Spelling) -> None:
        self._tasks = [(k, replace(t, spelling=settled, is_settled=True)) for k, t in self._tasks]
        known, again = pieces.summaries, self.unread(pieces)  # another file may share a block
        pieces.read(
            {k: t for k, t in self._tasks if k in again or _misread(known[k]["spelling"], settled)}
        )
        steps = (one["totals"] for one in self._summaries(pieces))
        check_totals(self._reader.totals_in(self.grid), steps)
        sheet = Sheet(self._text.file, self._text.name, [])
        self._reader.add_blocks(self.grid, self._blockwise.join(list(self._pieces(pieces)), sheet))

    def _summaries(self, pieces: Pieces) -> list[Summary]:
        return [pieces.summaries[key] for key, _ in self._tasks]

    def _pieces(self, pieces: Pieces) -> Iterable[Piece]:
        offset = 0
        for key, task in self._tasks:
            summary = pieces.summaries[key]
            packed = pieces.packed.get(key) or partial(lambda task: _read(task)[0], task)
            digest = digest_of(key, summary["spelling"], summary["heading"])
            yield Piece(packed, len(self._top) + offset, digest, Summarised(key, summary))
            offset += summary["length"]


def read_blocks(files: Collection[LongFile], pieces: Pieces, org: str | None) -> None:
    pieces.recall(org, [key for file in files for key in file.plan()])
    pieces.read({key: task for file in files for key, task in file.unread(pieces).items()})
    for file in files:
        file.survey(pieces)


def _misread(used: list[object], settled: Spelling) -> bool:
    return used[0] not in ("any", settled.mark) or used[1] not in ("any", settled.order)
