"""Puts entries at the end of a chain, in memory: invariants 11, 12 and 14."""

from collections.abc import Iterable
from typing import NamedTuple

from ledger_writer import checksums
from ledger_writer.appending import cell
from ledger_writer.chain import Chain, Ends
from ledger_writer.entries import Draft, PostedEntry
from ledger_writer.entry_texts import EntryText, EntryTexts


class Linked(NamedTuple):
    """Entries that follow `start`, with their rows in COPY's text format."""

    start: Ends
    end: Ends
    entries: list[PostedEntry]
    lines: str
    events: str
    headers: str


def link(chain: Chain, drafts: Iterable[Draft]) -> Linked:
    """Moves the chain's ends, and writes nothing."""
    start, org, texts = chain.ends, cell(chain.org), EntryTexts()
    entries, lines, headers = [], [], []
    for draft in drafts:
        text, previous = texts.of(draft), chain.entry_checksum
        headers.append(_extend(chain, draft, text))
        key = f"{org}\t{chain.entry_no}\t"
        lines.append(key + key.join(text.line_cells))
        entries.append(
            PostedEntry(
                *(draft.head, draft.lines, draft.origin, chain.org, chain.entry_no, chain.event_no),
                *(chain.now, "posted", previous, chain.entry_checksum),
            )
        )
    return Linked(start, chain.ends, entries, "".join(lines), chain.take_events(), "".join(headers))


def _extend(chain: Chain, draft: Draft, text: EntryText) -> str:
    """Returns the header, for COPY."""
    # Invariant 11: numbers rise by one, per company.
    chain.entry_no += 1
    number, previous, event = str(chain.entry_no), chain.entry_checksum, str(chain.event_no + 1)
    (org_cell, org_field), (now_cell, now_field) = chain.org_texts, chain.now_texts
    # Invariant 12: the checksum binds the previous one, the header and every line.
    checksum = chain.entry_checksum = checksums.digest(
        f"{org_field}{len(number)}:{number}{len(previous)}:{previous}{len(event)}:{event}"
        f"{now_field}6:posted{text.fields}"
    )
    chain.add_event("entry_posted", number, draft.head.posted_by, digest=checksum)
    return (
        f"{org_cell}\t{number}\t{cell(previous)}\t{event}\t{now_cell}\tposted\t"
        f"{text.head_cells}\t{checksum}\n"
    )
