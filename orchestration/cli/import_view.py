"""What an import did, for a terminal and as JSON."""

from dataclasses import asdict

from orchestration.cli.terminal import say
from orchestration.importing import Outcome

_SHOWN = 20


def import_document(outcome: Outcome) -> dict[str, object]:
    return asdict(outcome) | {"changed": outcome.changed_the_book}


def show_import(outcome: Outcome, *, with_unposted: bool = True) -> None:
    if outcome.changed_the_book:
        counts = {"vouchers": outcome.entries_added, **outcome.rows_added}
        added = [f"{n:,} {name.replace('_', ' ')}" for name, n in counts.items() if n]
        say(f"Imported into {outcome.org}: {', '.join(added) or 'no new rows'}.", "bold")
    else:
        say(f"Nothing new to import into {outcome.org}.", "bold")
    _list("Amended", [str(change) for change in outcome.amended], "")
    if with_unposted:
        unposted = [
            f"{v.source_file}, row {v.source_row}: voucher {v.ref}: {v.cause}"
            for v in outcome.unposted
        ]
        _list("Not posted, until corrected and imported again", unposted, "red")
        _list("Differs from a locked month, and was not posted", [*map(str, outcome.drift)], "red")
        if outcome.drift:
            say("Undo that in the source, or reopen the month and import with --amend.", "red")
    elif outcome.drift:
        say(f"  {len(outcome.drift):,} difference(s) from a locked month were not posted.", "red")
    for note in outcome.notes:
        say(f"  Note: {note}", "dim")


def _list(title: str, lines: list[str], style: str) -> None:
    if lines:
        say(f"{title}:", style)
    for line in lines[:_SHOWN]:
        say(f"  {line}")
    if len(lines) > _SHOWN:
        say(f"  ... and {len(lines) - _SHOWN} more; --json lists all.")
