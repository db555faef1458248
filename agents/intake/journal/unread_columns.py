"""Says what is lost with the columns of a journal that no field takes."""

from collections.abc import Iterator

from agents.intake.columns.values import code
from agents.intake.formats.sheet import Cell
from agents.intake.journal.columns import JournalColumns
from agents.intake.journal.layout import TITLES
from agents.text import fold, quoted
from agents.text.messages import msg


def check_unread(columns: JournalColumns) -> None:
    _note_tax_beside(columns)
    _check_datev_keys(columns)


def _unread(columns: JournalColumns, *lists: str) -> Iterator[tuple[str, dict[int, Cell]]]:
    """The columns that no field took and that these lists of titles name, with their cells."""
    grid, known = columns.grid, {key for name in lists for key in TITLES.keys(name)}
    for column, title in enumerate(grid.header.titles):
        if fold(title) in known and title in grid.header.unknown:
            yield title, {grid.numbers[i]: grid.rows[i][column] for i in columns.kept}


def _note_tax_beside(columns: JournalColumns) -> None:
    """Each pair balances without its tax, so nothing else would show that it is missing."""
    for title, cells in _unread(columns, "tax_account"):
        accounts = set(map(code, cells.values())) - {None}
        if accounts and all(map(accounts.isdisjoint, columns.accounts)):
            note = msg(
                "the tax under {title} was not posted, since no row debits or credits those "
                "accounts; give the tax rows of its own.",
                title=quoted(title),
            )
            columns.grid.note(note)


def _check_datev_keys(columns: JournalColumns) -> None:
    reversal = msg("is a general reversal, which is not read; export it as an ordinary posting")
    for title, cells in _unread(columns, "datev_reversal", "datev_keys"):
        rows = [row for row, cell in cells.items() if str(cell).strip("0,. ")]
        if fold(title) in TITLES.keys("datev_reversal"):
            for row in rows:
                columns.grid.refuse(reversal, row, title)
        elif rows:
            note = msg(
                "{count} row(s) with a {title} were posted at their full amount, without the tax "
                "or discount that DATEV works out from it.",
                count=len(rows),
                title=quoted(title),
            )
            columns.grid.note(note)
