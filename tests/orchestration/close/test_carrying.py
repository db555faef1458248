"""What a lock carries forward changes how much a close reads, and never what it says."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from psycopg import sql

from evals.books import Book, cr, dr
from evals.mutation import locked
from evals.tampering import tamper
from orchestration.close import carrying
from orchestration.close.locking import lock_period, reopen_period
from orchestration.custody.seals import Seals
from orchestration.database import Job
from orchestration.dbt import catalog
from orchestration.sweep import carried, open_snapshot, run, sweep
from orchestration.sweep.carried import still_carried
from orchestration.sweep.results import MOST_EVIDENCE
from orchestration.sweep.worker import Worker


def buy(book, number, day, amount=1_000, paid=1_000):
    bill, payment, date = f"B-{number}", f"P-{number}", f"2026-{day}"
    book.add("bills", document=bill, party="S1", number=number, date=date, net=amount, total=amount)
    book.entry(f"V-{bill}", date, dr("642", amount), cr("331", amount), party="S1", document=bill)
    if paid:
        pay(book, payment, day, bill, paid)


def pay(book, payment, day, bill, amount):
    date = f"2026-{day}"
    book.add("payments", document=payment, party="S1", date=date, rail="VCB", amount=amount)
    book.add("allocations", settlement=payment, document=bill, amount=amount)
    lines = dr("331", amount), cr("112", amount)
    book.entry(f"V-{payment}", date, *lines, party="S1", document=payment)


@pytest.fixture
def book(book: Book, monkeypatch):
    """Bills 1 and 2 are settled, 3 is open, 4 is posted wrongly, and 5 is the last of its kind."""
    monkeypatch.setattr(run, "LARGE_BOOK", 0)
    book.add("rails", rail="VCB", kind="bank", currency="VND", account="112")
    book.add("parties", party="S1", name="Supplier")
    for number, paid in enumerate([1_000, 1_000, 400, 1_000, 1_000], 1):
        buy(book, number, f"06-0{number}", paid=paid)
    for line in book.rows("journal", entry="V-B-4"):
        line |= {side: 1_100 for side in ("debit", "credit") if side in line}
    book.load()
    lock_period(book.database, book.scope("2026-06"), "lan", "to be carried")
    buy(book, 6, "07-06")
    book.load()
    return book


def carried_to(book, period="2026-07"):
    with open_snapshot(book.database, book.scope(period)) as snapshot, snapshot.connect() as db:
        return still_carried(Worker(db, snapshot))


def settled(book):
    with open_snapshot(book.database, book.scope()) as snapshot, snapshot.connect() as db:
        found = locked.settled(still_carried(worker := Worker(db, snapshot)), worker)
    return sorted(one for one in found if isinstance(one, str))


def breaks(book):
    """It must say what a close from the beginning says."""
    ours, whole = (sweep(book.database, book.scope(), whole=one) for one in (False, True))
    assert [replace(one, examined=0) for one in ours.results] == [
        replace(one, examined=0) for one in whole.results
    ]
    return {(one.code, item.ref) for one in ours.results if one.is_break for item in one.evidence}


def test_settled_documents_are_counted_and_not_read_and_the_rest_are_still_judged(book):
    assert settled(book) == ["B-1", "B-2", "P-1", "P-2"]
    with open_snapshot(book.database, book.scope()) as snapshot, snapshot.connect() as db:
        worker = Worker(db, snapshot)
        (found := still_carried(worker)).give([worker])
        read = [row["document"] for row in worker.rows("int_documents", "order by document")]
    assert (read, found.examined["AP-CONTROL"]) == (["B-3", "B-4", "B-5", "B-6"], 4)
    ours, whole = (sweep(book.database, book.scope(), whole=one) for one in (False, True))
    assert (ours.results, ours.accounts) == (whole.results, whole.accounts)
    results = {one.code: one for one in ours.results}
    assert [item.ref for item in results["AP-CONTROL"].evidence] == ["B-4"]
    assert results["AP-OUTSTANDING"].value == 600


def test_a_settled_bill_that_is_paid_or_booked_again_is_read_again(book):
    pay(book, "P-7", "07-07", "B-1", 1_000)
    book.entry("V-8", "2026-07-08", dr("642", 70), cr("331", 70), party="S1", document="B-2")
    book.add("bills", document="B-9", party="S1", number=2, date="2026-07-09", net=5, total=5)
    book.load()
    assert settled(book) == []
    assert {("OVER-SETTLED", "B-1"), ("AP-CONTROL", "B-2"), ("DUPLICATE-BILL", "B-9")} <= breaks(
        book
    )


def test_a_bill_whose_payment_is_no_longer_allocated_is_read_again(book):
    retire = """
        insert into ledger.retirements
            (org, record_no, event_no, kind, retired_no, checksum_version, checksum)
        select org, 1, 9e15, 'allocations', record_no, 1, '' from ledger.allocations
        where org = %(org)s and document = 'B-1'
    """
    tamper(book.database, book.org, retire)
    assert settled(book) == ["B-2", "P-2"]


def test_more_breaks_than_a_result_lists_do_not_keep_the_rest_from_being_settled(book):
    for number in range(100, 101 + MOST_EVIDENCE):
        buy(book, number, "07-10")
        book.rows("bills", document=f"B-{number}")[0] |= {"net": 999, "total": 999}
        for line in book.rows("journal", entry=f"V-P-{number}"):
            line["party"] = "S2"
    book.load()
    lock_period(book.database, book.scope(), "lan", "over many breaks")
    assert {"AP-CONTROL", "PARTY-CONTROL"} <= carried_to(book, "2026-08").examined.keys()


def test_a_settled_row_that_was_edited_is_judged_as_it_now_is(book):
    edit = "update ledger.bills set total = 7 where org = %(org)s and document = 'B-1'"
    tamper(book.database, book.org, edit)
    assert {("record_checksum_mismatch", "B-1"), ("AP-CONTROL", "B-1")} <= breaks(book)


def test_what_was_carried_serves_later_months_of_one_version_and_its_own_seal(book, monkeypatch):
    assert carried_to(book, "2026-06") is None
    with monkeypatch.context() as patch:
        patch.setattr(carried, "project", SimpleNamespace(version=lambda: "newer"))
        assert carried_to(book) is None
    assert carried_to(book)
    path = Seals(book.database, book.org).path.with_suffix(".carried")
    path.write_text(path.read_text().replace('"AP-CONTROL": 4', '"AP-CONTROL": 5'))
    assert carried_to(book) is None


@pytest.mark.parametrize("change", ["reopened", "role"])
def test_what_was_carried_is_dropped(book, change):
    if change == "reopened":
        reopen_period(book.database, book.scope("2026-06"), "lan", "a late bill")
    else:
        book.account("642", "expense", "cogs")
        book.load(amend=True)
    assert carried_to(book) is None


def test_the_documents_of_a_party_that_changed_are_read_again(book):
    book.tables["parties"][0]["tax_code"] = "0100109106"
    book.load(amend=True)
    assert settled(book) == []


def test_only_the_open_days_of_a_carried_model_are_worked_out(book):
    with open_snapshot(book.database, book.scope()) as snapshot, snapshot.connect() as db:
        still_carried(worker := Worker(db, snapshot))
        assert len(worker.rows("stg_lines")) == 24
        anew = db.execute("select distinct entry from stg_lines__open order by entry").fetchall()
    assert anew == [("V-B-6",), ("V-P-6",)]


def test_locked_rows_that_were_altered_are_not_read(book):
    rows = carried_to(book).locked
    for statement in (
        "delete from {} where entry = 'V-B-4'",
        "insert into {0} select * from {0} limit 1",
        "alter table {} drop column memo, add column memo text",
        "update {} set amount = sign(amount) * 1000",
    ):
        with book.database.connect(Job.OWNER) as db:
            assert rows.stamp_now(db) == rows.stamp
            db.execute(sql.SQL(statement).format(rows.table("stg_lines")))
            assert rows.stamp_now(db) != rows.stamp
            if not statement.startswith("update"):
                db.rollback()
    assert carried_to(book) is None
    assert ("AP-CONTROL", "B-4") in breaks(book)
    with book.database.connect(Job.OWNER) as db:
        db.execute(sql.SQL("drop table {}").format(rows.table("stg_lines")))
    assert carried_to(book) is None


def test_a_voucher_that_was_slipped_under_the_lock_is_read(book):
    buy(book, 7, "07-07", paid=0)
    book.load()
    redate = "update ledger.{} set entry_date = '2026-06-30' where org = %(org)s and entry_no = 13"
    tamper(book.database, book.org, redate.format("journal_entries"))
    assert carried_to(book) is None


def test_a_statement_line_that_was_slipped_under_the_lock_is_read(book):
    book.add("bank_lines", rail="VCB", date="2026-07-06", amount=-1_000, balance=5)
    book.load()
    redate = "update ledger.bank_lines set date = '2026-06-30' where org = %(org)s"
    tamper(book.database, book.org, redate)
    assert carried_to(book) is None


def test_an_invoice_that_was_slipped_under_the_lock_is_read(book):
    book.add("invoices", document="I-1", party="S1", number=1, date="2026-07-06", net=5, total=5)
    book.load()
    tamper(
        book.database,
        book.org,
        "update ledger.invoices set date = '2026-06-30' where org = %(org)s",
    )
    assert carried_to(book) is None


def test_a_statement_that_vouches_for_a_locked_balance_of_nil_is_read(book):
    book.add("bank_lines", rail="VCB", date="2026-07-06", amount=-1_000, balance=0)
    book.load()
    lock_period(book.database, book.scope(), "lan", "with no balance known")
    assert carried_to(book, "2026-08")
    days = {"from_date": "2026-07-01", "date": "2026-08-31"}
    book.add("statements", rail="VCB", opening=1_000, closing=0, **days)
    book.load()
    assert carried_to(book, "2026-08") is None


def test_a_lock_replaces_the_rows_of_the_one_before(book):
    lock_period(book.database, book.scope(), "lan", "to be carried further")
    buy(book, 7, "08-07")
    book.load()
    assert carried_to(book, "2026-08").locked.first_open_day == "2026-08-01"
    for period in ("2026-08", None):
        found = locked.compare(book.database, book.scope(period))
        assert (found.is_carried, found.differences) == (True, [])


def test_nothing_is_carried_if_leaving_it_out_would_change_a_result(book, monkeypatch):
    monkeypatch.setattr(carrying, "_named_by", lambda _results: set())
    reopen_period(book.database, book.scope("2026-06"), "lan", "to be locked again")
    lock_period(book.database, book.scope("2026-06"), "lan", "without its break")
    assert settled(book) == []
    assert catalog.CLEARED in carried_to(book).stored
    assert ("AP-CONTROL", "B-4") in breaks(book)


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.thorough) for n in (2, 3))]
)
def test_with_faults_on_both_sides_of_the_lock_it_equals_a_close_from_the_beginning(
    database, org, tmp_path, seed
):
    book, rng = locked.seven_months(seed), Random(seed)
    found = list(locked.comparisons(database, book, tmp_path / org, rng, rounds=1, faults=8))
    assert [one.differences for one in found] == [[], []]
    assert found[0].spared > found[1].spared > 100
    assert 0 < found[0].breaks < found[1].breaks


def test_no_check_knows_of_what_a_lock_carries():
    models = Path(__file__).parents[3] / "dbt_project" / "models"
    checks = [path for kind in ("checks", "audit") for path in (models / kind).rglob("*.sql")]
    knowing = re.compile(r"is_unsettled|is_open\(|may_be_open|_lock\(|is_locked\(|_locked_")
    assert len(checks) > 104
    assert [path.name for path in checks if knowing.search(path.read_text())] == []


def test_what_decides_whether_to_carry_reads_nothing_that_is_settled(database):
    # It runs first, so such a model would keep its whole rows beside the others' fewer.
    read = {
        one
        for model in ("carried_premises", *catalog.carried())
        for one in catalog.shared_by(model)
    }
    assert "int_trade_parties" in read
    assert read.isdisjoint(catalog.stored())
