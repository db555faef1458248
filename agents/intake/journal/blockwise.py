"""Reads a long journal in blocks, if each voucher begins with its number and date.

A block takes the steps of `JournalReader.read` that need no other rows. Its summary has what the
other steps go by, from which `join` sees that they would have changed nothing.
"""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from datetime import date
from decimal import Decimal
from functools import partial
from itertools import accumulate, pairwise, starmap
from operator import attrgetter
from typing import Any

from agents.intake.columns.grid import Grid
from agents.intake.columns.totals import Totals
from agents.intake.columns.values import Values
from agents.intake.formats.dates import only_year
from agents.intake.formats.numbers import ZERO
from agents.intake.formats.sheet import Sheet, cell_at
from agents.intake.interface.blockwise import Blockwise, Piece
from agents.intake.journal import contra
from agents.intake.journal.base_currency import printed_signs
from agents.intake.journal.columns import JournalColumns, note_without_amount
from agents.intake.journal.datev import batch_of
from agents.intake.journal.off_balance import drop_off_balance, note_dropped
from agents.intake.journal.opening_items import daybook_of, join_opening
from agents.intake.journal.pages import clear_pages
from agents.intake.journal.runs import names_in, runs_by, tell_names
from agents.intake.journal.series import may_describe_lines
from agents.intake.journal.unread_columns import check_unread
from agents.intake.journal.vouchers import balance, merged, refuse_splits
from agents.intake.source import SourceLine, Voucher
from agents.intake.source.blocks import Summary
from agents.intake.source.journal import (
    Outline,
    VoucherBlock,
    keys_in,
    saved_keys,
    sharing_a_key,
    short_key,
)
from agents.text import fold

_GO_BY_ALL_ROWS = ("amounts_in", "side", "shown_number")
_KEY = attrgetter("journal", "number", "date")
_LINE_FIELDS = [one.name for one in fields(SourceLine)]
_LATER_FIELDS = [one.name for one in fields(Voucher)][4:]


class JournalBlocks(Blockwise):
    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._signs: set[str] = set()

    def fits(self) -> bool:
        grid = self.grid
        is_plain = not any(name in grid for name in _GO_BY_ALL_ROWS) and not batch_of(grid.sheet)
        if not is_plain or "entry" not in grid:
            return False
        # Only to save trying, where many rows have one without the other.
        pairs = zip(grid.cells("entry"), grid.cells("date"), strict=True)
        return 3 * sum(bool(number) != bool(day) for number, day in pairs) < len(grid.rows)

    def context(self) -> object:
        # The currency was settled on the first rows, which the grid still has.
        self._signs = {sign for *_, sign in printed_signs(self.grid)}
        return only_year(self.grid.heading)

    def may_cut(self, before: list[str], after: list[str]) -> bool:
        at = self.grid.header.columns
        names = "entry", "date", "account" if "account" in at else "debit_account"
        (number, day, account), (next_number, next_day, _) = (
            [str(cell_at(row, at[name])) if name in at else "" for name in names]
            for row in (before, after)
        )
        is_line = day[:1].isdigit() if number else not day and account[:1].isdigit()
        # A voucher's rows, and vouchers that balance only together, may lie apart within their day.
        starts_a_day = day != next_day and next_day[:1].isdigit()
        return is_line and starts_a_day and next_number not in ("", number)

    def clear(self) -> None:
        clear_pages([self.grid])

    def read(self, values: Values, totals: Totals) -> tuple[Any, Summary]:
        grid = self.grid
        columns = JournalColumns(values, totals)
        check_unread(columns)
        kept = columns.kept
        runs = runs_by(columns, None, False, columns.types, columns.branches)
        if not runs or not columns.is_complete or may_describe_lines(runs):
            grid.needs_all_rows()
        read = {_KEY(run) for run in runs}
        summary = {
            "rows": (kept[0], kept[-1], len(kept)),
            "signs": [sign for *_, sign in printed_signs(grid)],
            "journals": list(filter(None, set(columns.texts("journal")))),
            "strays": _strays(columns),
            "without_amount": columns.without_amount,
            "numbers": [runs[0].number.casefold(), runs[-1].number.casefold()],
            "days": [str(min(columns.posting_dates)), str(max(columns.posting_dates))],
            "openings": _skeleton(runs, _ends_of_daybooks(runs)),
            "dropped": list(drop_off_balance(runs, columns.accounts, grid)),
            "runs": [len(runs), sum(not balance(run.lines) for run in runs)],
            "has_long_run": any(len(run.lines) > 1 for run in runs),
            "ends_of_numbers": [run.number for run in (*runs[:1], *runs[-1:])],
        }
        vouchers = merged(runs, whole=False)
        if not vouchers:
            grid.needs_all_rows()
        summary["unbalanced"] = _skeleton(vouchers, ())
        has_contra = "contra_account" in grid and not columns.paired
        contra_of = columns.contra_of if contra.informs(grid) else None
        joined = contra.join_pairs(vouchers, contra_of) if has_contra else []
        outline = Outline.summarise(vouchers)
        return _packed(vouchers), summary | {
            "has_contra": has_contra,
            "other_keys": saved_keys(starmap(short_key, read - set(map(_KEY, vouchers)))),
            "joined": [one.number for one in joined],
            "count": len(vouchers),
            "names": names_in(columns, set(outline["parties"])),
            "outline": outline,
        }

    def join(self, pieces: Sequence[Piece], sheet: Sheet) -> list[VoucherBlock]:
        grid, summaries = self.grid, [piece.summary for piece in pieces]
        if self._blocks_bear_on_one_another(summaries):
            grid.needs_all_rows()
        if join_opening(self._stand_ins(summaries, "openings"), grid):
            grid.needs_all_rows()
        rows = [one.offset + row for one in pieces for row in one.summary["without_amount"]]
        note_without_amount(rows, grid)
        refuse_splits(self._stand_ins(summaries, "unbalanced"), grid)
        note_dropped(set(_all(summaries, "dropped")), grid)
        contra.note_joined(_all(summaries, "joined"), grid)
        tell_names([one["names"] for one in summaries], grid.book)
        return [
            VoucherBlock(
                *(partial(_vouchers, one, sheet), one.summary["count"], one.digest, one.summarised),
                file=sheet.file,
                outline=Outline.of(one.summary["outline"]),
            )
            for one in pieces
        ]

    def _blocks_bear_on_one_another(self, summaries: Sequence[Summary]) -> bool:
        used = {account for one in summaries for account in one["outline"]["parties"]}
        journals = set(_all(summaries, "journals"))
        strays = set(_all(summaries, "strays"))
        runs, balanced = map(sum, zip(*(one["runs"] for one in summaries), strict=True))
        unbalanced_days = [{day for _, day, *_ in one["unbalanced"]} for one in summaries]
        keys = [keys_in(one["outline"]["keys"]) + keys_in(one["other_keys"]) for one in summaries]
        has_contra = summaries[0]["has_contra"]
        return (
            bool(sharing_a_key(keys))
            or any(one["numbers"][1] == later["numbers"][0] for one, later in pairwise(summaries))
            or not self._signs.issuperset(_all(summaries, "signs"))
            or len({fold(one) or one for one in journals}) < len(journals)
            or any(one[0].isdigit() for one in strays)
            or not used.isdisjoint([*strays, *_all(summaries, "dropped")])
            # The numbers may count rows or be all alike, or each pair may be listed once.
            or not any(one["has_long_run"] for one in summaries)
            or len(set(_all(summaries, "ends_of_numbers"))) < 2
            or (has_contra and 2 * balanced < runs)
            or (has_contra and sum(map(len, unbalanced_days)) > len(set().union(*unbalanced_days)))
        )

    def _stand_ins(self, summaries: Sequence[Summary], name: str) -> list[Voucher]:
        return [
            Voucher(
                *(number, date.fromisoformat(day), [SourceLine("", Decimal(net), ZERO, 0)]),
                *(self.grid.sheet.place(0), journal, kind),
                series=tuple(series),
            )
            for number, day, net, journal, kind, series in _all(summaries, name)
        ]


def days_of(blocks: Iterable[VoucherBlock]) -> Iterable[date]:
    """The first and last of each, with those of the rows that were left out."""
    summaries = (block.summarised.summary for block in blocks if block.summarised)
    return map(date.fromisoformat, _all(summaries, "days"))


def _all(summaries: Iterable[Summary], name: str) -> list[Any]:
    return [item for summary in summaries for item in summary[name]]


def _strays(columns: JournalColumns) -> list[str]:
    """What the rows that are no data have in place of an account."""
    others = set(range(len(columns.days))).difference(columns.kept)
    return [text for i in others for column in columns.accounts if (text := column[i])]


def _ends_of_daybooks(runs: list[Voucher]) -> list[Voucher]:
    ordered = sorted(runs, key=attrgetter("date"))
    ends = ({daybook_of(run): run for run in way} for way in (ordered, ordered[::-1]))
    return [run for own in ends for run in own.values()]


def _skeleton(runs: list[Voucher], also: Iterable[Voucher]) -> list[list[Any]]:
    """Those that do not balance, and some others, each with its balance in place of its lines."""
    wanted = set(map(id, also))
    return [
        [run.number, str(run.date), str(net), run.journal, run.voucher_type, run.series]
        for run in runs
        if (net := balance(run.lines)) or id(run) in wanted
    ]


def _packed(vouchers: list[Voucher]) -> tuple[list[list[Any]], list[list[Any]]]:
    """By column, which pickles many times as fast as objects do."""
    lines = [line for voucher in vouchers for line in voucher.lines]
    heads = [
        list(map(attrgetter(n), vouchers)) for n in ("number", "date", "place.row", *_LATER_FIELDS)
    ]
    heads.append(list(accumulate((len(voucher.lines) for voucher in vouchers), initial=0)))
    return heads, [list(map(attrgetter(name), lines)) for name in _LINE_FIELDS]


def _vouchers(piece: Piece, sheet: Sheet) -> list[Voucher]:
    (numbers, days, rows, *later, bounds), columns = piece.packed()
    at = _LINE_FIELDS.index("row")
    columns[at] = map(piece.offset.__add__, columns[at])
    lines = list(map(SourceLine, *columns))
    own = (lines[start:end] for start, end in pairwise(bounds))
    places = sheet.places(map(piece.offset.__add__, rows))
    return list(map(Voucher, numbers, days, own, places, *later))
