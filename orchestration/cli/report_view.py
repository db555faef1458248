"""Reports, for a terminal."""

from decimal import Decimal

from rich import box
from rich.table import Table

from orchestration.cli.terminal import console, say, text
from orchestration.reports import TrialBalance
from orchestration.sweep import Scope

_FIGURES = ("opening", "debit", "credit", "closing")


def show_trial_balance(scope: Scope, balance: TrialBalance) -> None:
    company = scope.company
    say(f"Trial balance: {company.name}, {scope.period or 'whole book'}", "bold")
    say(f"{balance.entries:,} entries, in {company.base_currency}. Debit balances are positive.")
    table = Table(box=box.SIMPLE, show_footer=True, pad_edge=False, collapse_padding=True)
    table.add_column("Account", "Total", overflow="fold")
    table.add_column("Name")
    for name in _FIGURES:
        total = sum((getattr(row, name) for row in balance.accounts), Decimal(0))
        table.add_column(name.title(), f"{total:,f}", justify="right", no_wrap=True)
    for row in balance.accounts:
        figures = (f"{getattr(row, name):,f}" for name in _FIGURES)
        table.add_row(text(row.account), text(row.name or ""), *figures)
    console().print(table)
