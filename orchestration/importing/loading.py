"""Writes what was read into the book, in one transaction."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from psycopg import Connection

from agents.intake.source import SourceBook, SourceFile
from agents.text.messages import hinted, msg
from ledger_writer import LedgerService
from ledger_writer.companies import find_company
from orchestration.base.environment import user_name
from orchestration.base.errors import RefusedError
from orchestration.base.progress import Progress
from orchestration.database import Database, Job
from orchestration.database.companies import only_company
from orchestration.importing import history, mappings, masters, regimes
from orchestration.importing.account_codes import settle_codes
from orchestration.importing.attachments import attach_cited
from orchestration.importing.journal import plan_journal
from orchestration.importing.losses import MasterData
from orchestration.importing.outcome import AmendmentNeededError, ImportRequest, Outcome
from orchestration.importing.statements import place_statements
from orchestration.importing.tables import apply_tables, plan_tables
from orchestration.importing.target import Target


def load_book(
    database: Database,
    book: SourceBook,
    request: ImportRequest,
    files: Sequence[SourceFile],
    fingerprint: str,
    progress: Progress,
) -> Outcome:
    actor = request.actor or user_name()
    with database.transaction(Job.WRITER) as connection:
        db = database.driver(connection)
        ledger = LedgerService(connection)
        org = request.org or book.org or only_company(db)
        # This takes the company's lock, so nothing moves between comparing and writing.
        company = ledger.create_company(org, _base_currency(db, org, book), created_by=actor)
        outcome = Outcome(org, notes=book.notes, files=book.files)
        target = Target(db, ledger, company, actor, outcome, progress)

        master_data = MasterData(target, ["settings", *book.tables])
        settle_codes(target, book)
        masters.load(target, book, request.options)
        journal = plan_journal(target, book)
        place_statements(target, book, request.options)
        book.vouchers = None  # the plan holds those still needed, and the tables need the room
        tables = plan_tables(target, book)
        outcome.amended = journal.changes + [c for table in tables for c in table.changes]
        outcome.amended += master_data.lost()
        if outcome.amended and not request.amend:
            raise AmendmentNeededError(outcome.amended, target.drift.found)
        journal.apply(target)
        apply_tables(target, tables)
        attach_cited(target, book)
        masters.deactivate_accounts(target, book)

        history.keep_files(files)
        database.switch_role(db, Job.APP)
        import_no = history.record_import(db, org, fingerprint, files, actor)
        target.matched.save()
        mappings.remember(db, org, import_no, book.mapped)
        history.stage_unposted(db, org, import_no, journal.unpostable, book.spans)
        outcome.unposted = history.waiting_vouchers(db, org)
        outcome.drift = target.drift.save(import_no)
    _refresh_statistics(database, outcome, progress)
    return outcome


def _refresh_statistics(database: Database, outcome: Outcome, progress: Progress) -> None:
    """The checks' plans need them. A few rows change no plan, and are left to autovacuum."""

    def analyse(tables: list[str]) -> None:
        with database.connect(Job.WRITER) as db:
            db.execute("select ledger.refresh_statistics(%s)", [tables])

    journal = ("journal_entries", "journal_lines", "event_stream")
    added = outcome.rows_added | dict.fromkeys(journal, outcome.entries_added)
    if grown := [table for table, rows in added.items() if rows >= 100]:
        progress(msg("Updating statistics"))
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(analyse, [[*grown[::2], "retirements"], grown[1::2]]))


def _base_currency(db: Connection[Any], org: str, book: SourceBook) -> str:
    if book.base_currency:
        return book.base_currency
    if company := find_company(db, org):
        return company.base_currency
    outlines = book.vouchers.outlines if book.vouchers else []
    day = max((one.last for one in outlines), default=None)
    is_whole = all(one.is_whole for one in outlines) and any(one.rows for one in outlines)
    if is_whole and regimes.inferred(book.seen_accounts, "VND", day):
        note = msg(
            "The files name no currency and their amounts are whole, so the book is kept in VND."
        )
        other = msg("For another, import under a new --org with --currency.")
        book.notes.append(hinted(note, command=other))
        return "VND"
    cause = msg("The files do not say which currency the book is in.")
    command, desk = msg("Give it: --currency USD"), msg("Fill in Currency below.")
    raise RefusedError(hinted(cause, command=command, desk=desk))
