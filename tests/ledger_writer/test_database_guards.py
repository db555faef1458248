"""The invariants again, for a client that has the writer's role but not its code."""

from decimal import Decimal

import psycopg
import pytest

from ledger_writer import LedgerError
from ledger_writer.chain import Chain
from ledger_writer.chart import Chart
from orchestration.database import Job
from tests.ledger_writer.books import AUGUST, JUNE, TABLES, cr, dr
from tests.ledger_writer.direct import SALE, DirectClient, line

DEBIT, CREDIT = SALE


@pytest.fixture(autouse=True)
def first_entry(book):
    return book.post(source_id="FIRST")


def test_sound_rows_are_accepted_and_the_writer_carries_on_from_them(book, direct):
    direct.post([line("work", 125, currency="USD", rate=Decimal("0.8"), debit_base=Decimal(100),
                      dimensions={"order": "7"}), CREDIT])  # fmt: skip
    direct.db.commit()
    assert book.post().entry_no == 3
    book.assert_unbroken()


@pytest.mark.parametrize(
    ("invariant", "lines"),
    [
        (1, []),
        (1, [DEBIT]),
        (2, [line("bank", 150, 50), CREDIT]),
        (2, [*SALE, line("rent")]),
        (2, [line("bank", credit=100, debit_base=100, credit_base=0), CREDIT]),
        (3, [line("bank", -100), line("sales", credit=-100)]),
        (3, [line("bank", "NaN"), line("sales", credit="NaN")]),
        (3, [line("bank", "Infinity"), line("sales", credit="Infinity")]),
        (4, [line("bank", "100.01"), CREDIT]),
        (5, [line("nowhere", 100), CREDIT]),
        (5, [line("dormant", 100), CREDIT]),
        (6, [line("bank", 100, currency="USD", rate=None), CREDIT]),
        (6, [line("bank", 100, currency="USD", rate=0), CREDIT]),
        (6, [line("bank", 100, currency="DOLLAR"), CREDIT]),
        (6, [line("bank", 50, debit_base=100), CREDIT]),
        (6, [line("bank", 50, rate=2, debit_base=100), CREDIT]),
        (7, [line("bank", 100, currency="USD", rate=Decimal("0.8")), CREDIT]),
        (7, [line("bank", 50, currency="USD", debit_base=100), CREDIT]),
        (7, [line("bank", "1.005"), line("sales", credit="1.005")]),
        (8, [line("work", 100), CREDIT]),
        (8, [line("work", 100, dimensions={"order": " "}), CREDIT]),
        (8, [line("payables", 100, party="ACME"), CREDIT]),
        (13, [line("bank", 100, entry_date=AUGUST), CREDIT]),
        (13, [DEBIT, line("sales", credit=100, line_no=3)]),
    ],
)
def test_bad_lines_are_refused(direct, invariant, lines):
    with direct.refused(invariant):
        direct.post(lines)


@pytest.mark.parametrize(
    ("invariant", "header"),
    [
        (9, {"entry_date": AUGUST}),
        (10, {"source_type": "manual", "source_id": "FIRST"}),
        (11, {"entry_no": 3}),
        (11, {"entry_no": 0}),
        (12, {"prev_checksum": "f" * 64}),
        (12, {"checksum": "f" * 64}),
        (12, {"checksum_version": 2}),
        (13, {"status": "draft"}),
        (13, {"line_count": 3}),
        (13, {"lines": [], "line_count": 2}),
        (14, {"with_event": False}),
        (14, {"event_no": 3}),
        (16, {"prev_checksum": "0" * 64}),
        (18, {"source_type": "import"}),
    ],
    ids=str,
)
def test_a_bad_header_is_refused(direct, invariant, header):
    with direct.refused(invariant):
        direct.post(**header)


def test_5_an_account_of_another_company_is_refused(direct, other_book):
    other_book.add("accounts", {"code": "theirs"})
    with direct.refused(5):
        direct.post([line("theirs", 100), CREDIT])


def test_9_a_locked_period_takes_no_entry(book, direct):
    book.lock("2026-07")
    with direct.refused(9):
        direct.post()


@pytest.mark.parametrize(("locked", "status"), [(True, "open"), (False, "closed")])
def test_9_a_period_changes_only_with_its_event(book, direct, locked, status):
    if locked:
        book.lock("2026-07")
    with direct.refused(9):
        direct.db.execute(
            "update ledger.fiscal_periods set status = %s where org = %s", [status, book.org]
        )


def test_9_a_later_lock_covers_a_month_that_has_none(book, direct):
    book.lock("2026-08")
    with direct.refused(9):
        direct.post()


def test_9_no_month_opens_behind_a_lock(book, direct):
    book.lock("2026-07")
    with direct.refused(9):
        direct.insert("fiscal_periods", {"org": book.org, "period": "2026-06", "status": "open"})


def test_11_a_number_is_used_once(book, direct):
    [stored] = book.stored("journal_entries")
    with direct.refused(11):
        direct.insert("journal_entries", stored | {"source_id": "2", "prev_checksum": "f" * 64})


def test_13_lines_with_no_header_cannot_be_committed(book, direct):
    direct.add_lines(2, SALE, first=1)
    with pytest.raises(psycopg.errors.ForeignKeyViolation):
        direct.db.commit()
    assert len(book.stored("journal_lines")) == 2


@pytest.mark.parametrize(
    "columns",
    [
        {"event_no": 9},
        {"prev_checksum": "f" * 64},
        {"checksum": "f" * 64},
        {"checksum_version": 2},
        {"org": "no such company", "event_no": 1, "prev_checksum": "0" * 64},
    ],
    ids=str,
)
def test_14_an_event_must_extend_the_chain(direct, columns):
    with direct.refused(14):
        direct.event("period_locked", "2026-07", **columns)


def test_14_the_event_chain_cannot_fork(book, direct):
    taken = book.stored("event_stream")[-1]["prev_checksum"]
    with pytest.raises(psycopg.errors.UniqueViolation):
        direct.event("period_locked", "2026-07", prev_checksum=taken)


def test_15_balanced_lines_cannot_be_added_to_a_posted_entry(direct):
    with direct.refused(15):
        direct.db.execute(
            """
            insert into ledger.journal_lines (org, entry_no, line_no, entry_date, account, debit,
                credit, currency, rate, debit_base, credit_base, negated)
            select org, entry_no, line_no + 2, entry_date, account, debit,
                credit, currency, rate, debit_base, credit_base, negated
            from ledger.journal_lines where org = %s
            """,
            [direct.org],
        )


def test_15_lines_cannot_wait_for_a_header_that_another_writer_posts(book, direct):
    """Unseen by the other writer, they would otherwise join its entry when they commit."""
    direct.add_lines(2, SALE, first=3)
    with pytest.raises(psycopg.errors.LockNotAvailable), book.engine.begin() as connection:
        other = DirectClient(connection.connection.driver_connection, book.org)
        other.db.execute("set local lock_timeout = 1")
        other.post()
    with pytest.raises(psycopg.errors.ForeignKeyViolation):
        direct.db.commit()


CHANGES = [
    "update ledger.{} set org = org || 'x' where org = '{}'",
    "delete from ledger.{} where org = '{}'",
    "truncate ledger.{} cascade",
]


@pytest.mark.parametrize("change", CHANGES)
def test_15_the_writer_role_cannot_change_or_remove_rows(book, direct, change):
    for table in TABLES:
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            direct.db.execute(change.format(table, book.org))
        direct.db.rollback()


@pytest.mark.parametrize("change", CHANGES)
def test_15_triggers_stop_even_the_owner(database, book, change):
    with database.connect(Job.OWNER) as db:
        for table in TABLES:
            with DirectClient(db, book.org).refused(15):
                db.execute(change.format(table, book.org))


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
def test_16_only_read_committed_can_write(direct, level):
    direct.db.execute(f"set transaction isolation level {level}")
    with direct.refused(16):
        direct.post()


def test_16_a_client_that_takes_no_lock_is_made_to_wait(book, direct):
    with book.writer() as writer:
        writer.add_records(book.org, "accounts", [], actor="lan")
        direct.db.execute("set local lock_timeout = 1")
        with pytest.raises(psycopg.errors.LockNotAvailable):
            direct.post()


MIRRORED = (line("bank", credit=100), line("sales", 100))


def test_a_true_reversal_is_accepted_once(direct):
    direct.post(MIRRORED, reverses=1)
    with pytest.raises(psycopg.errors.UniqueViolation, match="reversed_once"):
        direct.post(MIRRORED, reverses=1)


@pytest.mark.parametrize(
    ("lines", "header"),
    [
        (SALE, {"reverses": 1}),
        (MIRRORED, {"reverses": 1, "entry_date": JUNE}),
        ([DEBIT, line("bank", credit=100)], {"reverses": 2}),
        ([DEBIT, line("bank", credit=100)], {"reverses": 9}),
    ],
    ids=["same sides", "earlier date", "itself", "a later entry"],
)
def test_a_false_reversal_is_refused(book, direct, lines, header):
    direct.insert("fiscal_periods", {"org": book.org, "period": "2026-06", "status": "open"})
    with direct.refused(18, match="reverses"):
        direct.post(lines, **header)


@pytest.mark.parametrize(
    ("invariant", "columns"),
    [(5, {"account": "dormant"}), (8, {"account": "work"}), (14, {})],
)
def test_a_fault_in_the_middle_of_a_copy_is_refused(book, monkeypatch, invariant, columns):
    """The writer sends the rows, with its own check of the chart, or of one link, taken out."""
    monkeypatch.setattr(Chart, "check", lambda *_: None)
    add_event = Chain.add_event

    def unlinked(chain, event_type, subject, *others, **named):
        if subject == "3" and not columns:
            chain.event_checksum = "f" * 64
        add_event(chain, event_type, subject, *others, **named)

    monkeypatch.setattr(Chain, "add_event", unlinked)
    faulty = book.request(dr(columns.get("account", "bank"), 1), cr("sales", 1))
    with pytest.raises(LedgerError) as refusal, book.writer() as writer:
        writer.post_entries([book.request(), faulty, book.request()])
    assert refusal.value.invariant == invariant
    assert not columns or faulty.source_id in str(refusal.value)
