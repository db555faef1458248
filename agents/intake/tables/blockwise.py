"""Reads a long table in blocks."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from agents.intake.columns.totals import Totals
from agents.intake.columns.values import Values
from agents.intake.formats.sheet import Sheet
from agents.intake.interface.blockwise import Blockwise, Piece
from agents.intake.source import ColumnBlock, SourceRow, rows_from
from agents.intake.source.blocks import Summary
from agents.intake.tables import bank_order
from agents.intake.tables.columns import Records, listed, read_columns, summarise
from ledger_writer.records import KINDS

_RAIL_FIELDS = ("rail", "date", "amount", "balance")


class TableBlocks(Blockwise):
    def fits(self) -> bool:
        return not KINDS[self.grid.layout.name].master

    def may_cut(self, before: list[str], after: list[str]) -> bool:
        header = self.grid.header
        needed = [header.columns[name] for name in header.layout.needed if name in header.columns]
        is_full = len(before) == len(after) == len(header.titles)
        filled = [[bool(row[at]) for at in needed] for row in (before, after)] if is_full else []
        return is_full and filled[0] == filled[1] and 2 * sum(filled[0]) > len(needed)

    def read(self, values: Values, totals: Totals) -> tuple[Any, Summary]:
        grid, kind = self.grid, KINDS[self.grid.layout.name]
        kept, columns = read_columns(values, totals)
        if not kept:
            grid.needs_all_rows()
        summary = summarise(kind, columns) | {"rows": (kept[0], kept[-1], len(kept))}
        if kind.name == "bank_lines":
            lines = zip(*(columns[name] for name in _RAIL_FIELDS), strict=True)
            summary["rails"] = bank_order.summarise(
                dict(zip(_RAIL_FIELDS, line, strict=True)) for line in lines
            )
        return ([grid.numbers[i] for i in kept], columns), summary

    def join(self, pieces: Sequence[Piece], sheet: Sheet) -> list[ColumnBlock]:
        grid, kind = self.grid, KINDS[self.grid.layout.name]
        summaries = [piece.summary for piece in pieces]
        if kind.name == "bank_lines" and bank_order.turned(one["rails"] for one in summaries):
            grid.needs_all_rows()
        grid.book.files.append(listed(sheet.file, kind, summaries))
        return [
            ColumnBlock(
                *(partial(_rows, one, sheet), one.summary["count"], one.digest, one.summarised),
                file=sheet.file,
                columns=partial(_columns, one),
            )
            for one in pieces
        ]


def _columns(piece: Piece) -> tuple[list[int], Records]:
    numbers, columns = piece.packed()
    return list(map(piece.offset.__add__, numbers)), columns


def _rows(piece: Piece, sheet: Sheet) -> list[SourceRow]:
    numbers, columns = _columns(piece)
    return rows_from(columns, sheet.places(numbers))
