"""The columns of a chart of accounts."""

from collections.abc import Collection

from agents.intake.layouts import layout_of

LAYOUT = layout_of("chart", (), {}, {})


def fits(columns: Collection[str], journal_columns: Collection[str]) -> bool:
    """`journal_columns` are those found when the same sheet is taken for a journal."""
    return False
