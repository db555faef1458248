"""read."""

from dataclasses import asdict
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from orchestration.cli import options as o
from orchestration.cli.terminal import console, print_json, say, text

if TYPE_CHECKING:
    from agents.intake.reading import Document

app = typer.Typer()

_SHOWN = 20


@app.command()
def read(
    paths: Annotated[list[Path], typer.Argument(metavar="FILE", help="A statement or an export.")],
    currency: o.Currency = None,
    dates: o.Dates = None,
    decimals: o.Decimals = None,
    columns: o.Columns = None,
    period: o.AnyPeriod = None,
    everything: Annotated[bool, typer.Option("--all", help="List every line.")] = False,
    as_json: o.Json = False,
) -> None:
    """Show what a file is read as. Nothing is stored, and no database is needed."""
    from agents.intake.reading import read_documents

    request = o.import_request(
        paths, None, currency, False, dates, decimals, period=period, columns=columns
    )
    reading = read_documents(paths, request.options)
    if as_json:
        print_json(asdict(reading))
        return
    for document in reading.documents:
        _show(document, None if everything else _SHOWN)
    for note in reading.notes:
        say(f"Note: {note}", "dim")


def _show(document: "Document", most: int | None) -> None:
    from rich import box
    from rich.table import Table

    say(document.doc_type.replace("_", " ").capitalize(), "bold")
    for name, value in document.fields.items():
        if value is not None:
            say(f"  {name.replace('_', ' ')}: {_written(value)}")
    if lines := document.lines[:most]:
        names = [name for name in lines[0] if any(line[name] is not None for line in lines)]
        table = Table(box=box.SIMPLE, pad_edge=False)
        for name in names:
            is_figure = any(isinstance(line[name], Decimal | int) for line in lines)
            title = name.replace("_", " ").capitalize()
            table.add_column(title, justify="right" if is_figure else "left", overflow="fold")
        for line in lines:
            table.add_row(*(text(_written(line[name])) for name in names))
        console().print(table)
    if hidden := len(document.lines) - len(lines):
        say(f"  ... and {hidden:,} more lines; --all lists them.")
    for remark in document.remarks[:most]:
        say(f"  {remark}", "red")


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else f"{value:,f}" if isinstance(value, Decimal) else str(value)
