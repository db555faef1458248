"""Rows that a seal covers are verified by their bytes, and any change to them is still named."""

import pytest

from evals.books import AFTERWARDS, cr, dr
from evals.tampering import tamper
from orchestration.close.register.recording import record
from orchestration.custody import blocks
from orchestration.custody.seals import Seals
from orchestration.database import Job
from orchestration.dbt import catalog
from orchestration.sweep import open_snapshot, run, sweep, worker
from orchestration.sweep.schedule import run_all
from orchestration.sweep.stored_rows import StoredRows
from orchestration.sweep.worker import Worker

FAMILIES = ["hash_chain", "invariant"]
OWN = "where org = %(org)s"


def grow(book, number):
    book.entry(f"V-{number}", "2026-07-10", dr("642", number), cr("331", number))
    book.add(
        "bills", document=f"B-{number}", party="S", date="2026-07-10", net=number, total=number
    )
    book.load()


def audit(book):
    return sweep(book.database, book.scope(), FAMILIES)


def examined_anew(book):
    with open_snapshot(book.database, book.scope()) as snapshot, snapshot.connect() as db:
        alone = Worker(db, snapshot)
        stored = StoredRows(alone)
        run_all([alone], stored.tasks)
        alone.configure(stored.settings)
        rules = (one for one in catalog.definitions() if one.resumes)
        return {one.code: alone.run(one)[0].examined for one in rules}


def from_the_beginning(book, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(StoredRows, "are_unchanged", False)
        return audit(book)


@pytest.fixture
def book(book):
    """Two vouchers and bills are sealed, and a third of each is new."""
    grow(book, 1)
    grow(book, 2)
    record(book.database, audit(book))
    grow(book, 3)
    return book


def test_only_new_rows_are_hashed_in_sql_and_all_are_counted(book, monkeypatch):
    anew = examined_anew(book)
    assert anew["entry_checksum_mismatch"] == anew["record_checksum_mismatch"] == 1
    assert anew["entry_link_broken"] == anew["entry_unbalanced"] == 1
    assert audit(book).results == from_the_beginning(book, monkeypatch).results
    record(book.database, audit(book))
    assert set(examined_anew(book).values()) == {0}
    assert audit(book).results == from_the_beginning(book, monkeypatch).results


def copied(table, changes):
    row = f"jsonb_populate_record(t, '{changes}')"
    return f"insert into ledger.{table} select ({row}).* from ledger.{table} as t {OWN} limit 1"


@pytest.mark.parametrize(
    ("statement", "rule"),
    [
        (f"update ledger.journal_lines set memo = '' {OWN} and entry_no = 1", "entry_checksum"),
        (f"update ledger.journal_lines set memo = '' {OWN} and entry_no = 3", "entry_checksum"),
        (f"update ledger.event_stream set actor = 'x' {OWN} and event_no = 2", "event_checksum"),
        (f"update ledger.bills set total = 9 {OWN} and record_no = 2", "record_checksum"),
        (f"update ledger.bills set event_no = 9999 {OWN} and record_no = 1", "record_batch"),
        (f"update ledger.bills set event_no = 1 {OWN} and record_no = 3", "record_batch"),
        (f"delete from ledger.bills {OWN} and record_no < 3", "record_batch"),
        (f"delete from ledger.journal_entries {OWN} and entry_no = 2", "entry_number_gap"),
        (
            f"update ledger.journal_entries set prev_checksum = %(org)s {OWN} and entry_no = 3",
            "entry_link",
        ),
        (copied("bills", '{"record_no": -5}'), "record_batch"),
        (copied("bills", '{"record_no": 9223372036854775807}'), "record_batch"),
        (copied("journal_lines", '{"line_no": 7}'), "entry_checksum"),
        (copied("journal_lines", '{"entry_no": -9223372036854775808}'), "line_without"),
        (copied("journal_lines", '{"entry_no": 99999}'), "line_without"),
    ],
)
def test_a_change_on_either_side_of_the_seal_is_named_as_before(book, monkeypatch, statement, rule):
    seals = Seals(book.database, book.org).text()
    tamper(book.database, book.org, statement)
    found = audit(book)
    assert any(one.rule.startswith(rule) for one in found.findings)
    assert found.findings == from_the_beginning(book, monkeypatch).findings
    record(book.database, found)
    assert Seals(book.database, book.org).text() == seals


@pytest.mark.parametrize(
    ("change", "number"), [("total = 9", 5), ("event_no = 9999", 5), ("total = 9", 4_104)]
)
def test_a_change_in_any_block_of_a_long_table_is_named(book, change, number):
    for n in range(4, 4_104):
        book.add("bills", document=f"B-{n}", party="S", date="2026-07-10", net=n, total=n)
    book.load()
    record(book.database, audit(book))
    grow(book, 4_104)
    assert examined_anew(book)["record_checksum_mismatch"] == 1
    edit = f"update ledger.bills set {change} {OWN} and record_no = {number}"
    tamper(book.database, book.org, edit)
    assert ("record_checksum_mismatch", f"B-{number}") in {
        (one.rule, one.evidence.ref) for one in audit(book).findings
    }


def test_tables_that_were_made_anew_are_verified_in_full_and_sealed_again(book, monkeypatch):
    record(book.database, audit(book))
    monkeypatch.setattr("orchestration.sweep.stored_rows.layout_of", lambda _db: "restored")
    assert examined_anew(book)["entry_checksum_mismatch"] == 3
    for _ in range(2):
        record(book.database, audit(book))
    assert examined_anew(book)["entry_checksum_mismatch"] == 0
    assert len(Seals(book.database, book.org).all()) == 3


def test_a_family_that_did_not_run_is_not_spared_the_new_rows(book):
    record(book.database, sweep(book.database, book.scope(), ["hash_chain"]))
    anew = examined_anew(book)
    assert (anew["entry_checksum_mismatch"], anew["entry_unbalanced"]) == (0, 1)


def test_blocks_cover_every_table_but_two_that_are_always_judged(book):
    with book.database.connect(Job.READER) as db:
        stored = db.execute("select tablename from pg_tables where schemaname = 'ledger'")
        left = {name for (name,) in stored} - blocks._TABLES.keys()
    assert left == {"companies", "fiscal_periods", "alembic_version"}


@pytest.mark.parametrize("change", [None, "import", "edit", "period", "day", "file", "lock"])
def test_a_close_is_repeated_only_for_the_same_bytes_and_scope(book, monkeypatch, change):
    monkeypatch.setattr(run, "LARGE_BOOK", 0)
    first = sweep(book.database, book.scope())
    record(book.database, first)
    scope = {"period": {"period": "2026-08"}, "day": {"as_of": AFTERWARDS.replace(day=2)}}
    if change == "import":
        grow(book, 4)
    elif change == "edit":
        tamper(book.database, book.org, f"update ledger.bills set total = 9 {OWN}")
    elif change == "file":
        path = Seals(book.database, book.org).path.with_suffix(".close")
        path.write_text(path.read_text().replace("pass", "break"))
    fetched, fetch = [], worker.fetch_rows
    monkeypatch.setattr(worker, "fetch_rows", lambda *a: fetched.append(a[2]) or fetch(*a))
    again = sweep(book.database, book.scope(**scope.get(change, {})), whole=change == "lock")
    assert ("duplicate_bill__own" in fetched) == bool(change)
    assert {"seal_not_extended__own", "entry_checksum_mismatch__own"} <= set(fetched)
    if not change:
        assert (again.checks, again.accounts) == (first.checks, first.accounts)


def test_a_check_that_reads_more_than_the_book_is_never_repeated():
    beyond = {one.code for one in catalog.definitions() if not one.reads_book_alone}
    assert {"IC-MIRROR", "intake_stuck", "lock_unsealed", "counterpart_missing"} <= beyond
    assert {"stated_balance_differs", "voucher_added_after_lock"} <= beyond
    assert "DUPLICATE-BILL" not in beyond
