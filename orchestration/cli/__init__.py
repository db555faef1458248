"""The `tieout` command. Each command imports what it needs when it runs, so all start quickly."""

import os
import sys

import typer

from orchestration.cli import (
    bank,
    books,
    closing,
    findings,
    gates,
    operations,
    reading,
    reports,
    users,
)
from orchestration.cli.failures import reported
from orchestration.environment import NO_TELEMETRY

app = typer.Typer(
    help="Proves that a company's books tie out, and names the voucher at fault when they do not.",
    epilog="Exit status: 0 clean or done, 1 breaks, 2 refused, 3 something could not be verified.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for commands in (closing, findings, books, reading, gates, bank, reports, users, operations):
    app.add_typer(commands.app)


def main() -> None:
    os.environ.update(NO_TELEMETRY)
    arguments = sys.argv[1:]
    if arguments[:1] == ["--json"]:
        arguments = [*arguments[1:], "--json"]
    with reported(as_json="--json" in arguments):
        app(arguments, prog_name="tieout")
