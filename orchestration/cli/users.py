"""user: the people who may log in to the desk."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from agents.text.messages import msg
from orchestration.base.errors import RefusedError
from orchestration.cli import options as o
from orchestration.cli.terminal import result
from orchestration.language import gettext as _
from orchestration.language.terms import word

app = typer.Typer()
users = typer.Typer(help="The people who may log in to the desk.", no_args_is_help=True)
app.add_typer(users, name="user")

Company = Annotated[str | None, typer.Option("--org", help="The company. It need not exist yet.")]
FromInput = Annotated[bool, typer.Option("--password-stdin", help="Read it from standard input.")]


class Role(StrEnum):
    VIEWER = "viewer"
    CLERK = "clerk"
    ACCOUNTANT = "accountant"
    CONTROLLER = "controller"
    OPERATOR = "operator"


@users.command()
def add(
    name: str,
    role: Annotated[Role, typer.Option(help="An operator opens Dagster, and sees every company.")],
    org: Company = None,
    from_input: FromInput = False,
) -> None:
    """Give someone a role in a company. A new person is asked for a password."""
    from orchestration.desk import people

    if (role is Role.OPERATOR) != (org is None):
        raise RefusedError(
            msg("An operator sees every company, and takes no --org. Other roles need it.")
        )
    database = o.database()
    if not people.known_as(database, name):
        people.set_password(database, name, _password(from_input))
    if org is None:
        people.set_operator(database, name, is_operator=True)
    else:
        people.set_role(database, name, org, role.value)
    list_users()


@users.command()
def password(name: str, from_input: FromInput = False) -> None:
    """Set someone's password, which logs them out."""
    from orchestration.desk import people

    people.set_password(o.database(), name, _password(from_input))
    list_users()


@users.command()
def remove(name: str, org: Company = None) -> None:
    """Take away someone's role in a company or, with no --org, the operator's role."""
    from orchestration.desk import people

    if org is None:
        people.set_operator(o.database(), name, is_operator=False)
    else:
        people.set_role(o.database(), name, org, None)
    list_users()


@users.command("list")
def list_users() -> None:
    """Everyone's roles."""
    from orchestration.desk import people

    rows = people.roles(o.database())
    lines = [
        _("{name}: {role} in {org}", name=name, role=word(role), org=org or _("every company"))
        for name, org, role in rows
    ]
    users = [{"name": name, "org": org, "role": role} for name, org, role in rows]
    result({"users": users}, *lines or [_("Nobody has a role.")])


def _password(from_input: bool) -> str:
    if from_input:
        return sys.stdin.readline().rstrip("\r\n")
    return str(typer.prompt(_("Password"), hide_input=True, confirmation_prompt=True, err=True))
