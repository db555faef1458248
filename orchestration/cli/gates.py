"""intake and posting: the two human gates."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from orchestration.base.errors import RefusedError
from orchestration.cli import options as o
from orchestration.cli.terminal import print_json, result, say, wants_json
from orchestration.language import gettext as _
from orchestration.language import translated
from orchestration.language.terms import conversion_of, word

if TYPE_CHECKING:
    from orchestration.agent_host.stores import Books

app = typer.Typer()
intake = typer.Typer(help="Review what the Clerk has staged.", no_args_is_help=True)
posting = typer.Typer(
    help="Decide on the entries that the Bookkeeper proposes.", no_args_is_help=True
)
app.add_typer(intake, name="intake")
app.add_typer(posting, name="posting")

Id = Annotated[
    int, typer.Argument(metavar="ID", min=1, max=2**62, help="The document's intake id.")
]
Reason = Annotated[str | None, typer.Option(help="Why. It is kept with the decision.")]
Shown = Annotated[
    str | None, typer.Option("--hash", help="Only if it is still as `show` printed it.")
]


def _books(org: str | None) -> "Books":
    from orchestration.agent_host.stores import Books

    database, company = o.open_company(org)
    return Books(database, company.org)


@intake.command("list")
def list_intake(
    status: Annotated[list[str] | None, typer.Option(help="Only this status. Repeatable.")] = None,
    org: o.Org = None,
) -> None:
    """The staged documents."""
    _list(_books(org), status or [], only_postable=False)


@intake.command("show")
def show_intake(intake_id: Id, org: o.Org = None) -> None:
    """What was read, where each value stood, and who has decided what."""
    from orchestration.agent_host.documents import reviewed, stated_conversion
    from orchestration.cli.document_view import show_makers, show_reading, staged_document

    books, company = _books(org), o.open_company(org)[1]
    document, decided, made = reviewed(books, intake_id)
    if wants_json.get():
        print_json(staged_document(document) | {"decisions": decided, "makers": made})
        return
    say(
        _(
            "{document} is {status}. From {person}: {file}",
            document=document.label,
            status=word(document.standing),
            person=document.made_by,
            file=document.file_name or "",
        )
    )
    show_reading(document.reading(books.registry), books.registry, everything=True)
    if conversion := stated_conversion(document, company):
        say(conversion_of(conversion))
    show_makers(made)
    for one in decided:
        step = _(
            "{person} {decision} it at the {gate} gate.",
            person=one["actor"],
            decision=word(one["decision"]),
            gate=word(one["gate"], "gate"),
        )
        say(f"{step} {one['reason'] or ''}")
    say(_("Hash: {hash}", hash=document.content_hash[:12]), "dim")


@intake.command()
def correct(
    intake_id: Id,
    actor: o.Actor,
    changes: Annotated[list[str] | None, typer.Argument(metavar="FIELD=VALUE...")] = None,
    doc_type: Annotated[str | None, typer.Option("--type", help="Its right type.")] = None,
    org: o.Org = None,
) -> None:
    """Correct a field, such as vat_amount=80000 or lines.0.qty=12. It goes back to review."""
    from orchestration.agent_host import documents

    parts = [change.partition("=") for change in changes or ()]
    if not (parts or doc_type) or not all(mark for _name, mark, _value in parts):
        raise RefusedError(_("Write each correction as FIELD=VALUE, or give --type."))
    values = {name.strip(): value for name, _mark, value in parts}
    documents.correct(_books(org), intake_id, actor, values, doc_type)
    show_intake(intake_id, org)


@posting.command("list")
def list_postings(org: o.Org = None) -> None:
    """The approved documents that wait to be posted."""
    _list(_books(org), ["active"], only_postable=True)


@posting.command("show")
def show_posting(intake_id: Id, org: o.Org = None) -> None:
    """The entry that the Bookkeeper proposes."""
    from agents.bookkeeper import desk
    from orchestration.agent_host.documents import reviewed
    from orchestration.cli.document_view import show_makers, show_proposal

    books = _books(org)
    state = desk.show(books, intake_id)
    *_rest, made = reviewed(books, intake_id)
    if (proposal := state.get("proposal")) and not wants_json.get():
        show_makers(made)
        show_proposal(proposal)
    else:
        _posted({**state, "makers": made})


@posting.command()
def reverse(
    actor: o.Actor,
    reason: Annotated[str, typer.Option(help="Why. It becomes the reversal's memo.")],
    intake_id: Annotated[
        int | None,
        typer.Argument(metavar="[ID]", min=1, max=2**62, help="The posted document's intake id."),
    ] = None,
    entry: Annotated[
        int | None, typer.Option(min=1, max=2**62, help="An entry's number, in place of ID.")
    ] = None,
    day: Annotated[
        datetime | None,
        typer.Option(
            "--date",
            formats=["%Y-%m-%d"],
            metavar="YYYY-MM-DD",
            help="By default the entry's own date or, if that is locked, the first day open.",
        ),
    ] = None,
    org: o.Org = None,
) -> None:
    """Ask for a posting to be undone, with its sub-ledger rows. Someone else approves it."""
    from orchestration.agent_host.reversals import request_reversal

    if (intake_id is None) == (entry is None):
        raise RefusedError(_("Give a posted document's ID, or --entry."))
    asked = request_reversal(
        _books(org), actor, reason, intake_id=intake_id, entry_no=entry, day=day and day.date()
    )
    show_posting(asked.intake_id, org)
    if not wants_json.get():
        said = _("Nothing is reversed until someone else approves: tieout posting approve {id}")
        say(said.format(id=asked.intake_id))


def _list(books: "Books", statuses: list[str], *, only_postable: bool) -> None:
    from agents.review import staging
    from orchestration.cli.document_view import show_queue

    with books.connect() as db:
        found = staging.listed(db, books.org, statuses)
    show_queue(books.org, [one for one in found if one.is_postable or not only_postable])


def _posted(state: dict[str, Any], *, is_only_an_entry: bool = False) -> None:
    entry = _(", as entry {entry}", entry=state["entry_no"]) if state.get("entry_no") else ""
    what = (
        _("still approved, and its entry rejected")
        if state["status"] == "rejected" and not is_only_an_entry
        else word(state["status"])
    )
    already = _(" already") * ("was_posted_before" in state)
    said = _("Intake {id} is {status}.", id=state["intake_id"], status=what + already + entry)
    result({"id": state["intake_id"], **state}, said)


def _add_decision(name: str, *, approves: bool) -> None:
    not_uploader = " Whoever uploaded or corrected it cannot approve it." * approves
    not_approver = " Whoever made or approved its document cannot post it." * approves

    @intake.command(name, help=f"{name.title()} a document.{not_uploader}")
    def at_intake(
        intake_id: Id,
        actor: o.Actor,
        reason: Reason = None,
        shown: Shown = None,
        org: o.Org = None,
    ) -> None:
        from agents.review.gates import Decision, decide_intake
        from orchestration.cli.document_view import staged_document

        document = decide_intake(_books(org), intake_id, Decision(actor, approves, reason, shown))
        said = _("{document} is approved.") if approves else _("{document} is rejected.")
        if approves and document.is_postable:
            said += " " + _("See its entry: tieout posting show {id}")
        label = translated(document.label)
        result(staged_document(document), said.format(document=label, id=intake_id))

    @posting.command(name, help=f"{name.title()} an entry.{not_approver}")
    def at_posting(
        intake_id: Id,
        actor: o.Actor,
        reason: Reason = None,
        shown: Shown = None,
        org: o.Org = None,
    ) -> None:
        from agents.bookkeeper import desk
        from agents.review.gates import Decision
        from orchestration.agent_host.documents import reviewed

        books = _books(org)
        state = desk.decide(books, intake_id, Decision(actor, approves, reason, shown))
        _posted(dict(state), is_only_an_entry=reviewed(books, intake_id)[0].is_only_an_entry)


_add_decision("approve", approves=True)
_add_decision("reject", approves=False)
