"""bank unmatched, match and unmatch."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from orchestration.cli import options as o
from orchestration.cli.terminal import (
    print_json,
    result,
    say,
    show_rows,
    showing_progress,
    wants_json,
)
from orchestration.language import gettext as _
from orchestration.language.terms import word

if TYPE_CHECKING:
    from orchestration.close.bank_matching import Item

app = typer.Typer()
bank = typer.Typer(help="Match vouchers to statement lines by hand.", no_args_is_help=True)
app.add_typer(bank, name="bank")


@bank.command()
def unmatched(period: o.AnyPeriod = None, org: o.Org = None) -> None:
    """List the vouchers and statement lines that have no partner, and the saved matches."""
    from orchestration.close.bank_matching import matching_of

    database, scope = o.open_scope(org, period)
    with showing_progress() as progress:
        matching = matching_of(database, scope, progress)
    if wants_json.get():
        lines, saved = [*map(asdict, matching.unmatched)], [*map(asdict, matching.saved)]
        print_json({"org": scope.company.org, "period": period, "unmatched": lines, "saved": saved})
        return
    if matching.unmatched:
        _show(matching.unmatched)
        say(_("To match some: tieout bank match ITEM ITEM... --as NAME"))
    else:
        say(_("Every line is matched.") if matching.items else _("No statement has been imported."))
    for match in matching.saved:
        facts = {"name": match.name, "person": match.made_by}
        state = (
            _("Saved match {name} by {person} holds", **facts)
            if match.holds
            else _("Saved match {name} by {person} does not hold here", **facts)
        )
        say(f"{state}: {', '.join(match.references)}")


@bank.command()
def match(
    items: Annotated[
        list[str],
        typer.Argument(metavar="ITEM...", help="Listed items, voucher numbers or bank references."),
    ],
    actor: o.Actor,
    period: o.AnyPeriod = None,
    org: o.Org = None,
) -> None:
    """Save a match. Its vouchers and its statement lines must come to the same amount."""
    from orchestration.close.bank_matching import save_match

    database, scope = o.open_scope(org, period)
    with showing_progress() as progress:
        name, matched = save_match(database, scope, items, actor, progress)
    if not wants_json.get():
        _show(matched)
    result(
        {"match": name, "items": [*map(asdict, matched)]}, _("Saved as match {name}.", name=name)
    )


@bank.command()
def unmatch(
    name: Annotated[str, typer.Argument(metavar="MATCH", help="Its name, such as M1.")],
    actor: o.Actor,
    org: o.Org = None,
) -> None:
    """Remove a saved match."""
    from orchestration.close.bank_matching import remove_match

    database, company = o.open_company(org)
    remove_match(database, company.org, name, actor)
    result({"match": name, "status": "removed"}, _("Removed match {name}.", name=name))


def _show(items: "list[Item]") -> None:
    show_rows(
        [
            {"item": one.key, "rail": one.rail, "side": word(one.side), "date": one.date}
            | {"amount": one.amount, "reference": one.reference, "text": one.description}
            for one in items
        ]
    )
