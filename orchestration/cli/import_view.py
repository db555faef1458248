"""What an import did, for a terminal and as JSON."""

from collections.abc import Sequence
from dataclasses import asdict

from orchestration.cli.files_view import files_document
from orchestration.cli.terminal import say
from orchestration.importing import Outcome
from orchestration.language import gettext as _
from orchestration.language import number, translated
from orchestration.language.terms import vouchers, word

_SHOWN = 20


def import_document(outcome: Outcome) -> dict[str, object]:
    return asdict(outcome) | files_document(outcome.files) | {"changed": outcome.changed_the_book}


def show_import(outcome: Outcome, *, with_unposted: bool = True) -> None:
    if outcome.changed_the_book:
        added = [vouchers(outcome.entries_added)] if outcome.entries_added else []
        for rows_of, said in (
            (outcome.rows_added, _("{count} {table}")),
            (outcome.rows_retired, _("{count} {table} retired")),
        ):
            added += [
                said.format(count=number(n), table=word(t, "table"))
                for t, n in rows_of.items()
                if n
            ]
        rows = ", ".join(added) or _("no new rows")
        say(_("Imported into {org}: {rows}.", org=outcome.org, rows=rows), "bold")
    else:
        say(_("Nothing new to import into {org}.", org=outcome.org), "bold")
    _list(_("Amended"), outcome.amended, "")
    if with_unposted:
        unposted = [
            _(
                "{file}, row {row}: voucher {ref}: {cause}",
                file=v.source_file,
                row=v.source_row,
                ref=v.ref,
                cause=v.cause,
            )
            for v in outcome.unposted
        ]
        _list(_("Not posted, until corrected and imported again"), unposted, "red")
        _list(_("Differs from a locked month, and was not posted"), outcome.drift, "red")
        if outcome.drift:
            say(_("Undo that in the source, or reopen the month and import with --amend."), "red")
    elif outcome.drift:
        held = _("{count} difference(s) from a locked month were not posted.")
        say("  " + held.format(count=number(len(outcome.drift))), "red")
    if unused := [one.label for one in outcome.files if one.problem]:
        say(_("Not used: {files}.", files=", ".join(unused)), "bold yellow")
    for note in outcome.notes:
        say("  " + _("Note: {note}", note=note), "dim")


def _list(title: str, lines: Sequence[object], style: str) -> None:
    if lines:
        say(f"{title}:", style)
    for line in lines[:_SHOWN]:
        say(f"  {translated(line)}")
    if len(lines) > _SHOWN:
        say("  " + _("... and {count} more; --json lists all.", count=len(lines) - _SHOWN))
