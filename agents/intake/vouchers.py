"""Gathers a journal's runs of adjacent rows into vouchers."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from decimal import Decimal

from agents.intake.errors import Problems
from agents.intake.numbers import ZERO
from agents.intake.sheet import Sheet
from agents.intake.source import SourceLine, Voucher


def balance(lines: Iterable[SourceLine]) -> Decimal:
    return sum((line.debit - line.credit for line in lines), ZERO)


def gather(
    runs: list[Voucher], sheet: Sheet, ordinals: Counter[date], problems: Problems, notes: list[str]
) -> list[Voucher]:
    """`ordinals` counts the numbers made up so far, so that no two journals share one."""
    if _numbers_say_nothing(runs):
        runs = _without_numbers(runs)
    vouchers: list[Voucher] = []
    by_number: dict[tuple[str | None, str], dict[date, Voucher]] = {}
    made_up: list[Voucher] = []
    for run in runs:
        if not run.number:
            pieces = _cut(run)
            made_up += pieces
            vouchers += pieces
            continue
        voucher = by_number.setdefault((run.journal, run.number), {}).setdefault(run.date, run)
        if voucher is run:
            vouchers.append(run)
        else:
            voucher.lines += run.lines
            voucher.voucher_type = voucher.voucher_type or run.voucher_type
            voucher.posted_by = voucher.posted_by or run.posted_by
            voucher.document_date = voucher.document_date or run.document_date
    for by_date in by_number.values():
        if len(by_date) > 1:
            _refuse_split(list(by_date.values()), sheet, problems)
    for voucher in made_up:
        ordinals[voucher.date] += 1
        voucher.number = f"{voucher.date}/{ordinals[voucher.date]}"
    if made_up:
        notes.append(
            f"{sheet.label}: voucher numbers are missing or do not tell vouchers apart, so rows "
            f"were cut at each zero running balance into {len(made_up)} vouchers, numbered by "
            f"date from {made_up[0].number}."
        )
    return vouchers


def _numbers_say_nothing(runs: list[Voucher]) -> bool:
    numbers = {run.number for run in runs}
    if len(numbers) != 1:
        counted = all(
            run.number == str(position) and len(run.lines) == 1
            for position, run in enumerate(runs, start=1)
        )
        return counted and len(runs) >= 4  # a column that only counts the rows
    if not numbers.pop().strip("0-"):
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
            joined.append(replace(run, number=""))
    return joined


def _cut(run: Voucher) -> list[Voucher]:
    """A run never spans two dates, so one wrong amount spoils no more than the rest of its day."""
    pieces: list[Voucher] = []
    running = ZERO
    for line in run.lines:
        if not pieces or (not running and (line.debit or line.credit)):
            pieces.append(replace(run, lines=[], place=replace(run.place, row=line.row)))
        pieces[-1].lines.append(line)
        running += line.debit - line.credit
    return pieces


def _refuse_split(parts: list[Voucher], sheet: Sheet, problems: Problems) -> None:
    """Refuse rows of one number that balance only across dates: no date is the voucher's."""
    unbalanced = [part for part in parts if balance(part.lines)]
    by_month: dict[date, list[Voucher]] = {}
    for part in unbalanced:
        by_month.setdefault(part.date.replace(day=1), []).append(part)
    for group in (*by_month.values(), unbalanced):
        if group and not balance(line for part in group for line in part.lines):
            where = "; ".join(f"{part.date} on {_rows(part)}" for part in group[:6])
            cause = f"voucher {group[0].number} balances only across dates ({where}); give it one"
            problems.add(sheet.problem(cause, group[0].lines[0].row, "date"))
            return


def _rows(voucher: Voucher) -> str:
    rows = sorted({line.row for line in voucher.lines})
    listed = ", ".join(map(str, rows[:8])) + (", ..." if len(rows) > 8 else "")
    return f"row{'s' * (len(rows) > 1)} {listed}"
