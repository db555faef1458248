"""Leaves out the single-entry lines that some systems print among the double-entry ones."""

import re
from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from agents.intake.columns.grid import Grid
from agents.intake.journal.vouchers import balance
from agents.intake.source import Voucher
from agents.text.messages import msg

# Class 0 of the Vietnamese charts, and the same after a spreadsheet took 007 for a number.
CLASS_0 = re.compile(r"0\d\d.*")
CLASS_0_OR_SHORT = re.compile(r"0\d\d.*|\d\d?")
VIRTUAL = re.compile(r"\(.+\)")


def drop_off_balance(
    runs: list[Voucher], accounts: Iterable[Iterable[str | None]], grid: Grid
) -> set[str]:
    """Gives the accounts dropped. One that takes part in a double entry is an ordinary one."""
    if not (grid.header.vietnamese or grid.book.is_vietnamese or grid.book.base_currency == "VND"):
        return set()
    form = CLASS_0_OR_SHORT if grid.header.vietnamese else CLASS_0
    candidates = {one for column in accounts for one in set(column) if one and form.fullmatch(one)}
    if not candidates:
        return set()
    touched = [run for run in runs if any(line.account in candidates for line in run.lines)]
    ordinary: set[str] = set()
    for run in touched:
        if not balance(run.lines):
            nets: defaultdict[str, Decimal] = defaultdict(Decimal)
            for line in run.lines:
                nets[line.account] += line.debit - line.credit
            ordinary.update(account for account, net in nets.items() if net)
    dropped = {line.account for run in touched for line in run.lines} & candidates - ordinary
    for run in touched:
        run.lines = [line for line in run.lines if line.account not in dropped]
    runs[:] = [run for run in runs if run.lines]
    return dropped


def note_dropped(dropped: set[str], grid: Grid) -> None:
    if listed := ", ".join(sorted(dropped)):
        grid.note(msg("the off-balance account(s) {dropped} were left out.", dropped=listed))
