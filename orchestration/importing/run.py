"""An import from start to finish. Files that the book already holds are not even read."""

import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace

from agents.intake.source.blocks import Summary
from agents.intake.source.files import find_files
from agents.text.messages import msg
from ledger_writer.companies import find_company
from orchestration.base.progress import Progress, silent
from orchestration.database import Database, Job
from orchestration.importing import history, listing
from orchestration.importing.drift import open_drift
from orchestration.importing.outcome import ImportRequest, Outcome

_TURN = 0.00005  # seconds


def import_files(
    database: Database, request: ImportRequest, progress: Progress = silent
) -> Outcome:
    """All of it is imported or, if this raises, none."""
    files = find_files(request.paths)
    fingerprint = history.fingerprint(files, request)
    options = request.options
    with database.connect(Job.READER) as db:
        if (org := history.holder_of(db, fingerprint)) and (listed := listing.recall(fingerprint)):
            unposted = history.waiting_vouchers(db, org)
            return Outcome(org, unposted=unposted, drift=open_drift(db, org), files=listed)
        if request.org is not None and (company := find_company(db, request.org)):
            options = replace(options, currency=options.currency or company.base_currency)

    # These take most of a second to load, which a repeated close should not wait for.
    from agents.intake.book import collector_paused, read_book
    from orchestration.importing.loading import load_book
    from orchestration.importing.mappings import Remembered
    from orchestration.importing.matched import recall

    with database.connect(Job.READER) as db:
        remembered = Remembered(db)
    # The writer connects only once the files have been read.
    progress(msg("Reading the files"))
    columns = remembered.of(request.org or remembered.named_in(files))

    def summaries(named: str | None, keys: Collection[str]) -> dict[str, Summary]:
        with database.connect(Job.READER) as db:
            return recall(db, request.org or named or remembered.only_company, keys)

    with collector_paused(), _quick_turns():
        book = read_book(files, options, columns, summaries)
        # A workbook may have named its company.
        if (own := remembered.of(request.org or book.org)) != columns:
            book = read_book(files, options, own, summaries)
        outcome = load_book(database, book, request, files, fingerprint, progress)
    listing.keep(fingerprint, outcome.files)
    return outcome


@contextmanager
def _quick_turns() -> Iterator[None]:
    """Or the database would wait 5 ms for each statement, while another thread makes a batch."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_TURN)
    try:
        yield
    finally:
        if usual > 2 * _TURN:  # otherwise another import set it, and that one puts it back
            sys.setswitchinterval(usual)
