"""Gathers a journal's runs of adjacent rows into vouchers."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import replace
from datetime import date
from decimal import Decimal

from agents.intake.columns.grid import Grid
from agents.intake.formats.numbers import ZERO
from agents.intake.journal.series import agree, filled
from agents.intake.source import SourceLine, Voucher
from agents.intake.source.collecting import grouped
from agents.intake.source.wording import rows_listed
from agents.text.messages import joined, msg, named


def balance(lines: Iterable[SourceLine]) -> Decimal:
    net = ZERO
    for line in lines:
        net += line.debit - line.credit
    return net


def gather(runs: list[Voucher], grid: Grid, *, whole: bool) -> list[Voucher]:
    """Those without a number keep "". `whole` says that each such run is known to be a voucher."""
    if _numbers_count_rows(runs):
        by_document = [replace(run, number=run.lines[0].document or "") for run in runs]
        uncounted = _without_numbers(runs)
        documented = all(run.number for run in by_document) and not _numbers_alike(by_document)
        runs = min([by_document] * documented + [uncounted], key=_unbalanced_count)
    elif _numbers_alike(runs):
        runs = _without_numbers(runs)
    vouchers = merged(runs, whole=whole)
    refuse_splits(vouchers, grid)
    return vouchers


def merged(runs: list[Voucher], *, whole: bool) -> list[Voucher]:
    vouchers: list[Voucher] = []
    numbered: dict[tuple[str | None, str, date], tuple[Voucher, ...]] = {}
    for run in runs:
        twins = numbered.get(key := (run.journal, run.number, run.date), ())
        if not run.number:
            vouchers += [run] if whole else _cut(run)
        elif twins and (agreeing := [one for one in twins if agree(one.series, run.series)]):
            extend(agreeing[0], run)
        else:
            numbered[key] = (run, *twins)
            vouchers.append(run)
    return vouchers


def refuse_splits(vouchers: list[Voucher], grid: Grid) -> None:
    unbalanced = (one for one in vouchers if one.number and balance(one.lines))
    for parts in grouped(unbalanced, lambda one: (one.journal, one.series, one.number)).values():
        _refuse_split(parts, grid)


def amounts_of(voucher: Voucher) -> list[tuple[str, Decimal, Decimal]]:
    return [(line.account, line.debit, line.credit) for line in voucher.lines]


def extend(voucher: Voucher, more: Voucher) -> None:
    voucher.lines += more.lines
    voucher.series = filled(voucher.series, more.series)
    voucher.voucher_type = voucher.voucher_type or more.voucher_type
    voucher.posted_by = voucher.posted_by or more.posted_by
    voucher.document_date = voucher.document_date or more.document_date
    voucher.entered_at = voucher.entered_at or more.entered_at


def number_the_rest(vouchers: list[Voucher], ordinals: Counter[date]) -> list[Voucher]:
    """`ordinals` counts the numbers made up so far, so that no two journals share one."""
    made_up = [voucher for voucher in vouchers if not voucher.number]
    for voucher in made_up:
        ordinals[voucher.date] += 1
        voucher.number = f"{voucher.date}/{ordinals[voucher.date]}"
    return made_up


def _numbers_count_rows(runs: list[Voucher]) -> bool:
    """Some programs give each line a number of its own."""
    return (
        len(runs) >= 4
        and all(run.number and len(run.lines) == 1 for run in runs)
        and len({(run.journal, run.number) for run in runs}) == len(runs)
    )


def _unbalanced_count(runs: list[Voucher]) -> int:
    nets: defaultdict[Hashable, Decimal] = defaultdict(Decimal)
    for position, run in enumerate(runs):
        nets[(run.journal, run.number, run.date) if run.number else position] += balance(run.lines)
    return sum(map(bool, nets.values()))


def _numbers_alike(runs: list[Voucher]) -> bool:
    if not runs or not runs[0].number or any(run.number != runs[0].number for run in runs):
        return False
    if not runs[0].number.strip("0-"):
        return True
    # One number on one date is one voucher, and once a month it is a numbering that restarts.
    days = {(run.journal, run.date) for run in runs}
    months = {(journal, day.year, day.month) for journal, day in days}
    if len(days) == 1 or any(balance(run.lines) for run in runs):
        return False
    return len(days) > len(months) and sum(len(_cut(run)) for run in runs) > 2


def _without_numbers(runs: list[Voucher]) -> list[Voucher]:
    joined: list[Voucher] = []
    for run in runs:
        if joined and (joined[-1].date, joined[-1].journal) == (run.date, run.journal):
            joined[-1].lines += run.lines
        else:
            joined.append(replace(run, number="", lines=list(run.lines)))
    return joined


def _cut(run: Voucher) -> list[Voucher]:
    """A run never spans two dates, so one wrong amount spoils no more than the rest of its day."""
    pieces: list[Voucher] = []
    running = ZERO
    for line in run.lines:
        if not pieces or (not running and (line.debit or line.credit)):
            pieces.append(replace(run, lines=[], place=run.place._replace(row=line.row)))
        pieces[-1].lines.append(line)
        running += line.debit - line.credit
    return pieces


def _refuse_split(unbalanced: list[Voucher], grid: Grid) -> None:
    """Refuse rows of one number that balance only across dates: no date is the voucher's."""
    by_month = grouped(unbalanced, lambda part: part.date.replace(day=1))
    for group in (*by_month.values(), unbalanced):
        if not balance(line for part in group for line in part.lines):
            where = joined("; ", map(_day_and_rows, group[:6]))
            cause = msg(
                "voucher {number} balances only across dates ({where}); give it one",
                number=group[0].number,
                where=where,
            )
            grid.refuse(cause, group[0].lines[0].row, named("date"))
            return


def _day_and_rows(voucher: Voucher) -> str:
    rows = sorted({line.row for line in voucher.lines})
    if len(rows) == 1:
        return msg("{day} on row {row}", day=voucher.date, row=rows[0])
    return msg("{day} on rows {rows}", day=voucher.date, rows=rows_listed(rows))
