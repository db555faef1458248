"""The columns of a trial balance."""

from collections.abc import Collection

from agents.intake.layouts import layout_of

LAYOUT = layout_of("trial_balance", (), {}, {})


def fits(columns: Collection[str], journal_columns: Collection[str]) -> bool:
    """`journal_columns` are those found when the same sheet is taken for a journal."""
    return False
