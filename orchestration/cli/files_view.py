"""What each file was taken for, in a terminal."""

from collections.abc import Sequence

from agents.intake.source.entries import entries
from agents.intake.source.listing import Listed
from orchestration.cli.terminal import console, indented, say, text
from orchestration.importing.listing import days_of, details_of, taken_for, why_not
from orchestration.language import gettext as _
from orchestration.language import number


def files_document(files: Sequence[Listed]) -> dict[str, object]:
    return {"files": list(entries(files))}


def show_files(files: Sequence[Listed], *, with_refusals: bool = True) -> None:
    """Without `with_refusals`, the error that follows gives their causes."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for title in (_("File"), _("Taken for")):
        table.add_column(text(title), overflow="fold", max_width=50)
    table.add_column(text(_("Period")), overflow="fold", min_width=10)
    for title in (_("Rows"), _("Total")):
        table.add_column(text(title), justify="right", no_wrap=True)
    for one in files:
        if one.problem:
            status = _("CANNOT BE READ") if one.refused else _("NOT USED")
            cells = [text(one.label), text(status + (f": {taken_for(one)}" if one.report else ""))]
        else:
            figures = ("" if figure is None else number(figure) for figure in (one.rows, one.total))
            cells = list(map(text, (one.file, taken_for(one), days_of(one), *figures)))
            if details := details_of(one):
                cells[1].append_text(text(f" ({details})", "dim"))
        table.add_row(*cells, style=_style(one))
    if files:
        console().print(table)
        say("")
    faulty = [one for one in files if one.problem and (with_refusals or not one.refused)]
    for one in faulty:
        said = _("{file} cannot be read:") if one.refused else _("{file} was NOT USED:")
        say(said.format(file=one.label), _style(one))
        for line in why_not(one):
            console().print(indented(text(line), 2))
    if faulty:
        say("")


def _style(one: Listed) -> str:
    return "bold red" if one.refused else "bold yellow" if one.problem else ""
