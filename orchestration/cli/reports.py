"""checks and report."""

import typer

from orchestration.cli import options as o
from orchestration.cli.terminal import console, print_json, say, showing_progress, text

app = typer.Typer()
reports = typer.Typer(help="Print a report.", no_args_is_help=True)
app.add_typer(reports, name="report")


@app.command()
def checks(as_json: o.Json = False) -> None:
    """List the close checks."""
    from rich.table import Table

    from orchestration.dbt import catalog
    from orchestration.sweep.document import definition_document

    with showing_progress() as progress:
        progress("Reading the dbt project")
        definitions = catalog.checks()
    rows = [definition_document(one) for one in definitions]
    if as_json:
        described = zip(rows, definitions, strict=True)
        print_json({"checks": [row | {"description": one.description} for row, one in described]})
        return
    table = Table(*(name.title() for name in rows[0]), box=None)
    for row in rows:
        table.add_row(*(text(value.replace("_", " ")) for value in row.values()))
    console().print(table)
    say(f"{len(rows)} checks.")


@reports.command("trial-balance")
def trial_balance(period: o.AnyPeriod = None, org: o.Org = None, as_json: o.Json = False) -> None:
    """Each account's opening, debits, credits and closing. Without --period, the whole book."""
    from orchestration import reports
    from orchestration.cli.report_view import show_trial_balance
    from orchestration.database import open_database
    from orchestration.sweep import open_snapshot, scope_of

    with showing_progress() as progress:
        database = open_database(progress)
        scope = scope_of(database, org, period)
        with open_snapshot(database, scope, progress) as snapshot:
            balance = reports.trial_balance(snapshot)
    if as_json:
        company = scope.company
        about = {"org": company.org, "period": period, "currency": company.base_currency}
        accounts = [row._asdict() for row in balance.accounts]
        print_json(about | {"entries": balance.entries, "accounts": accounts})
    else:
        show_trial_balance(scope, balance)
