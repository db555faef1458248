"""Puts entries at the end of a chain, in memory: invariants 11, 12 and 14."""

from collections.abc import Iterable
from typing import NamedTuple

from ledger_writer import checksums
from ledger_writer.appending import cell
from ledger_writer.chain import Chain, Ends
from ledger_writer.entries import Draft, PostedEntry
from ledger_writer.entry_texts import text_of


class Linked(NamedTuple):
    """Entries that follow `start`, with their rows in COPY's text format."""

    start: Ends
    end: Ends
    entries: list[PostedEntry]
    line_count: int
    lines: bytes
    events: bytes
    headers: bytes


def link(chain: Chain, drafts: Iterable[Draft]) -> Linked:
    """Moves the chain's ends, and writes nothing."""
    start, org = chain.ends, cell(chain.org)
    (org_cell, org_field), (now_cell, now_field) = chain.org_texts, chain.now_texts
    entries, lines, headers, count = [], [], [], 0
    previous_cell = cell(chain.entry_checksum)
    for draft in drafts:
        head_cells, line_cells, fields = text_of(draft)
        # Invariant 11: numbers rise by one, per company.
        chain.entry_no += 1
        number, previous, event = str(chain.entry_no), chain.entry_checksum, str(chain.event_no + 1)
        # Invariant 12: the checksum binds the previous one, the header and every line.
        checksum = chain.entry_checksum = checksums.digest(
            f"{org_field}{len(number)}:{number}{len(previous)}:{previous}{len(event)}:{event}"
            f"{now_field}6:posted{fields}"
        )
        chain.add_event("entry_posted", number, draft.head.posted_by, digest=checksum)
        headers.append(
            f"{org_cell}\t{number}\t{previous_cell}\t{event}\t{now_cell}\tposted\t"
            f"{head_cells}\t{checksum}\n".encode()
        )
        key, previous_cell = f"{org}\t{number}\t", checksum
        lines.append((key + key.join(line_cells)).encode())
        count += len(line_cells)
        entries.append(
            PostedEntry(
                *(draft.head, draft.lines, draft.origin, chain.org, chain.entry_no, chain.event_no),
                *(chain.now, "posted", previous, checksum),
            )
        )
    texts = b"".join(lines), chain.take_events(), b"".join(headers)
    return Linked(start, chain.ends, entries, count, *texts)
