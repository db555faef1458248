"""template, import and period."""

from pathlib import Path
from typing import Annotated

import typer

from agents.text.messages import hinted, msg
from orchestration.cli import options as o
from orchestration.cli.terminal import print_json, say, showing_progress
from orchestration.language import gettext as _
from orchestration.language import translated
from orchestration.language.words import word

app = typer.Typer()
periods = typer.Typer(help="Lock or reopen a month.", no_args_is_help=True)
app.add_typer(periods, name="period")

Month = Annotated[str, typer.Argument(metavar="YYYY-MM")]
Reason = Annotated[str | None, typer.Option(help="Why. It is kept in the book's log.")]


@app.command()
def template(
    folder: Annotated[Path, typer.Argument(metavar="DIR")], as_json: o.Json = False
) -> None:
    """Write an empty book folder, with every column explained."""
    from agents.intake.template import write_template

    files = write_template(folder, translated)
    if as_json:
        print_json({"folder": folder, "files": [file.name for file in files]})
    else:
        wrote = _("Wrote {count} files. Start with {file}.")
        say(wrote.format(count=len(files), file=folder / "README.md"))


@app.command("import")
def import_(
    paths: Annotated[list[Path], typer.Argument(help="A book folder, a workbook or exports.")],
    org: o.Org = None,
    currency: o.Currency = None,
    amend: o.Amend = False,
    dates: o.Dates = None,
    decimals: o.Decimals = None,
    regime: o.Regime = None,
    columns: o.Columns = None,
    statements: o.Statements = None,
    period: o.AnyPeriod = None,
    as_json: o.Json = False,
) -> None:
    """Load files into a company's book, in one transaction. The first import creates it."""
    from orchestration.cli.import_view import import_document, show_import
    from orchestration.database import open_database
    from orchestration.importing import import_files

    request = o.import_request(
        paths, org, currency, amend, dates, decimals, regime, period, columns, statements
    )
    with showing_progress() as progress:
        outcome = import_files(open_database(progress), request, progress)
    o.open_company(outcome.org)  # Its language may have come with these files.
    if as_json:
        print_json(import_document(outcome))
    else:
        show_import(outcome)
    raise typer.Exit(1 if outcome.has_findings else 0)


@periods.command()
def lock(
    period: Month, actor: o.Actor, reason: Reason = None, org: o.Org = None, as_json: o.Json = False
) -> None:
    """Close the month, then lock it and all before it. If it is not clean, give a reason."""
    from orchestration.base.errors import ReasonNeededError, RefusedError
    from orchestration.close.locking import lock_period
    from orchestration.database import open_database
    from orchestration.sweep import scope_of

    with showing_progress() as progress:
        database = open_database(progress)
        try:
            close = lock_period(database, scope_of(database, org, period), actor, reason, progress)
        except ReasonNeededError as error:
            raise RefusedError(hinted(str(error), command=msg("Add --reason TEXT."))) from None
    org = close.scope.company.org
    if as_json:
        print_json({"org": org, "period": period, "status": "closed", "verdict": close.verdict})
    else:
        locked = _("Locked {period} for {org}. The verdict of its close was: {verdict}.")
        say(locked.format(period=period, org=org, verdict=word(close.verdict)))


@periods.command()
def reopen(
    period: Month, actor: o.Actor, reason: Reason = None, org: o.Org = None, as_json: o.Json = False
) -> None:
    """Reopen a locked month. It needs a reason."""
    from orchestration.close.locking import reopen_period
    from orchestration.database import open_database
    from orchestration.sweep import scope_of

    with showing_progress() as progress:
        database = open_database(progress)
        scope = scope_of(database, org, period)
        reopen_period(database, scope, actor, reason)
    if as_json:
        print_json({"org": scope.company.org, "period": period, "status": "open"})
    else:
        say(_("Reopened {period} for {org}.").format(period=period, org=scope.company.org))
