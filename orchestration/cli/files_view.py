"""What each file was taken for, in a terminal."""

from collections.abc import Sequence

from agents.intake.source.listing import Listed
from orchestration.cli.terminal import console, indented, say, text
from orchestration.importing.listing import days_of, taken_for, why_not
from orchestration.language import gettext as _
from orchestration.language import number


def files_document(files: Sequence[Listed]) -> dict[str, object]:
    return {"files": [one.document() for one in files]}


def show_files(files: Sequence[Listed], *, with_refusals: bool = True) -> None:
    """Without `with_refusals`, the error that follows gives their causes."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for title in (_("File"), _("Taken for"), _("Period")):
        table.add_column(text(title), overflow="fold")
    for title in (_("Rows"), _("Total")):
        table.add_column(text(title), justify="right", no_wrap=True)
    for one in files:
        if one.problem:
            status = _("CANNOT BE READ") if one.refused else _("NOT USED")
            cells = [one.file, status + (f": {taken_for(one)}" if one.report else "")]
        else:
            figures = ("" if figure is None else number(figure) for figure in (one.rows, one.total))
            cells = [one.file, taken_for(one), days_of(one), *figures]
        table.add_row(*map(text, cells), style=_style(one))
    if files:
        console().print(table)
        say("")
    faulty = [one for one in files if one.problem and (with_refusals or not one.refused)]
    for one in faulty:
        said = _("{file} cannot be read:") if one.refused else _("{file} was NOT USED:")
        say(said.format(file=one.file), _style(one))
        for line in why_not(one):
            console().print(indented(text(line), 2))
    if faulty:
        say("")


def _style(one: Listed) -> str:
    return "bold red" if one.refused else "bold yellow" if one.problem else ""
