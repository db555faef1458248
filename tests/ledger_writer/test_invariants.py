"""The 18 invariants as the Python writer holds them. Currencies and periods have more apart."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone
from decimal import Decimal

import pytest

from ledger_writer import LedgerService, Line, Origin, errors
from ledger_writer.chain import Chain
from tests.ledger_writer.books import AUGUST, JULY, cr, dr

SALES = cr("sales", 100)
BAD_AMOUNTS = [
    *map(Decimal, ["-100", "NaN", "sNaN", "Infinity", "1e18", "1e-25"]),
    *(100.0, 100, "100", True, None),
]
BAD_LINES = [
    (1, errors.TooFewLinesError, []),
    (1, errors.TooFewLinesError, [SALES]),
    (2, errors.LineSidesError, [Line("bank", Decimal(150), Decimal(50)), SALES]),
    (2, errors.LineSidesError, [dr("bank", 100), SALES, Line("rent")]),
    *((3, errors.InvalidAmountError, [Line("bank", amount), SALES]) for amount in BAD_AMOUNTS),
    (3, errors.InvalidAmountError, [dr("bank", 100, foreign_amount=Decimal(-1)), SALES]),
    (4, errors.UnbalancedEntryError, [dr("bank", "100.01"), SALES]),
    (4, errors.UnbalancedEntryError, [cr("bank", 100), SALES]),
    (5, errors.AccountError, [dr("nowhere", 100), SALES]),
    (5, errors.AccountError, [dr("dormant", 100), SALES]),
    (6, errors.CurrencyError, [dr("bank", 100, currency="USD"), SALES]),
    (6, errors.CurrencyError, [dr("bank", 100, currency="ZZZ", rate=Decimal(1)), SALES]),
    (7, errors.BaseAmountError, [dr("bank", "1.005"), cr("sales", "1.005")]),
    (7, errors.BaseAmountError, [dr("bank", 1, currency="VND", rate=Decimal("0.00004")), SALES]),
    (7, errors.BaseAmountError, [dr("bank", "1e17", currency="USD", rate=Decimal(10)), SALES]),
    (8, errors.MissingDimensionError, [dr("work", 100), SALES]),
    (8, errors.MissingDimensionError, [dr("work", 100, dimensions={"order": " "}), SALES]),
    (8, errors.MissingDimensionError, [dr("work", 100, dimensions={"site": "A"}), SALES]),
    (8, errors.MissingDimensionError, [dr("payables", 100, party="ACME"), SALES]),
    (18, errors.InvalidRequestError, None),
    (18, errors.InvalidRequestError, [("bank", 100), SALES]),
    (18, errors.InvalidRequestError, [dr("", 100), SALES]),
    (18, errors.InvalidRequestError, [dr("bank", 100, memo="\x00"), SALES]),
    (18, errors.InvalidRequestError, [dr("bank", 100, dimensions={"order": 7}), SALES]),
    (18, errors.InvalidRequestError, [dr("bank", 100, dimensions=["order"]), SALES]),
]


def test_each_invariant_has_one_error_of_its_own():
    numbered = [e for e in errors.LedgerError.__subclasses__() if e.invariant]
    assert sorted(error.invariant for error in numbered) == list(range(1, 19))
    assert all(errors.for_sqlstate(f"TL{error.invariant:03}") is error for error in numbered)


@pytest.mark.parametrize(("invariant", "error", "lines"), BAD_LINES)
def test_bad_lines_are_refused_alone_and_in_a_batch(book, invariant, error, lines):
    bad = replace(book.request(source_id="BAD-1"), lines=lines)
    assert error.invariant == invariant
    with book.refuses(error, match="Entry BAD-1") as writer:
        writer.post_entry(bad)
    with book.refuses(error, match="Entry BAD-1") as writer:
        writer.post_entries([book.request(), bad, book.request()])


def test_4_is_exact_however_large_the_amounts(book):
    large = Decimal("999999999999999999.99")
    assert book.post(dr("bank", large), cr("sales", large)).lines[0].debit_base == large
    with book.refuses(errors.UnbalancedEntryError) as writer:
        writer.post_entry(book.request(dr("bank", large), cr("sales", "999999999999999999.98")))


def test_5_refuses_an_account_of_another_company(book, other_book):
    other_book.add("accounts", {"code": "theirs"})
    with book.refuses(errors.AccountError, match="line 1: account theirs is not in") as writer:
        writer.post_entry(book.request(dr("theirs", 100), SALES))


def test_5_follows_the_current_version_of_the_chart(book):
    book.add("accounts", {"code": "dormant", "active": True}, {"code": "bank", "active": False})
    assert book.post(dr("dormant", 100), SALES).entry_no == 1
    with book.refuses(errors.AccountError, match="bank is inactive") as writer:
        writer.post_entry(book.request())


def test_7_stores_base_amounts_on_every_line(book):
    book.post(dr("bank", 125, currency="USD", rate=Decimal("0.8")), SALES)
    columns = ("currency", "rate", "debit", "credit", "debit_base", "credit_base")
    assert [tuple(map(line.get, columns)) for line in book.stored("journal_lines")] == [
        ("USD", Decimal("0.8"), 125, 0, 100, 0),
        ("EUR", 1, 0, 100, 0, 100),
    ]


def test_8_accepts_lines_that_have_their_dimensions(book):
    book.post(
        dr("work", 100, dimensions={"order": "PO-7"}),
        cr("payables", 100, party="ACME", document="B-1"),
    )
    assert [line["dimensions"] for line in book.stored("journal_lines")] == [
        {"order": "PO-7"},
        None,
    ]


def test_9_refuses_a_date_in_a_locked_period(book):
    book.lock("2026-07")
    with book.refuses(errors.PeriodClosedError, match="2026-07 is locked") as writer:
        writer.post_entries([book.request(entry_date=AUGUST), book.request(entry_date=JULY)])


def test_10_an_exact_replay_returns_the_first_entry_and_writes_nothing(book):
    hanoi = datetime(2026, 7, 15, 9, 30, tzinfo=timezone(timedelta(hours=7)))
    first = book.post(dr("bank", "5.1"), cr("sales", "5.1"), source_id="A", entered_at=hanoi)
    book.post()
    book.lock("2026-07")
    before = book.contents()
    again = book.post(
        dr("bank", "5.10", source_row=9),
        cr("sales", "5.100", currency="eur"),
        source_id="A",
        entered_at=hanoi.astimezone(UTC),
        origin=Origin("moved.csv", None, 9),
    )
    assert again == first
    assert book.contents() == before


@pytest.mark.parametrize(
    "change",
    [
        {"entry_date": AUGUST},
        {"posted_by": "mai"},
        {"reference": "other"},
        {"memo": ""},
        {"journal": "GJ"},
        {"voucher_type": "PKT"},
        {"document_date": JULY},
        {"entered_at": datetime(2026, 7, 15, tzinfo=UTC)},
        {"lines": [dr("bank", 101), cr("sales", 101)]},
        {"lines": [dr("rent", 100), SALES]},
        {"lines": [SALES, dr("bank", 100)]},
        {"lines": [dr("bank", 100, party="ACME"), SALES]},
        {"lines": [dr("bank", 100, dimensions={"order": "7"}), SALES]},
    ],
)
def test_10_a_replay_with_other_facts_is_refused(book, change):
    book.post(source_id="A")
    with book.refuses(errors.ReplayConflictError, match=f"differs in: {next(iter(change))}") as w:
        w.post_entry(book.request(source_id="A", **change))


def test_10_keys_on_company_source_and_entry_set(book, other_book):
    posted = [
        book.post(source_id="A"),
        book.post(source_id="A", entry_set=2),
        book.post(source_id="A", source_type="bill"),
        other_book.post(source_id="A"),
    ]
    assert [entry.entry_no for entry in posted] == [1, 2, 3, 1]


def test_11_leaves_no_gap_after_a_rollback(book):
    book.post()
    with book.engine.connect() as connection:
        assert LedgerService(connection).post_entry(book.request()).entry_no == 2
        connection.rollback()
    assert book.post().entry_no == 2


def test_12_chains_each_company_apart(book, other_book):
    first, theirs, second = book.post(), other_book.post(), book.post()
    assert first.prev_checksum == theirs.prev_checksum == "0" * 64
    assert second.prev_checksum == first.checksum
    assert [e["checksum"] for e in book.stored("journal_entries")] == [
        first.checksum,
        second.checksum,
    ]


def test_13_shows_others_a_whole_posted_entry_or_none(book):
    before = book.contents()
    with book.writer() as writer:
        entry = writer.post_entry(book.request())
        assert book.contents() == before
    [stored] = book.stored("journal_entries")
    assert entry.status == stored["status"] == "posted"
    assert stored["line_count"] == len(book.stored("journal_lines")) == 2


def test_14_appends_a_chained_event_for_every_write(book):
    book.post()
    book.reverse(1)
    book.lock("2026-07")
    book.reopen("2026-07")
    book.retire("accounts", 3)
    assert [(e["event_type"], e["subject"], e["actor"]) for e in book.stored("event_stream")] == [
        ("company_created", book.org, "lan"),
        ("records_added", "accounts", "lan"),
        ("entry_posted", "1", "lan"),
        ("entry_posted", "2", "lan"),
        ("period_locked", "2026-07", "mai"),
        ("period_reopened", "2026-07", "mai"),
        ("records_added", "retirements", "lan"),
    ]
    book.assert_unbroken()


def test_15_corrections_leave_every_stored_row_as_it_was(book):
    book.post()
    before = set(book.contents())
    book.reverse(1)
    book.add("accounts", {"code": "bank", "name": "Renamed"})
    assert before < set(book.contents())


@pytest.mark.parametrize(
    ("error", "slip"),
    [
        (errors.EntryNumberError, {"entry_no": 5}),
        (errors.ChecksumError, {"entry_checksum": "f" * 64}),
        (errors.EventChainError, {"event_checksum": "f" * 64}),
    ],
)
def test_11_12_14_a_slip_in_the_writer_comes_back_typed(book, monkeypatch, error, slip):
    """No request can break these, so the writer is made to misread its chain."""
    book.post()
    lock, before = Chain.lock, book.contents()
    monkeypatch.setattr(Chain, "lock", lambda db, org: replace(lock(db, org), **slip))
    with book.writer() as writer, pytest.raises(error):
        writer.post_entry(book.request())
    assert book.contents() == before


@pytest.mark.parametrize(
    ("error", "line_rows"),
    [
        (errors.IncompleteEntryError, lambda rows: rows[:1]),
        (errors.ImmutableError, lambda rows: [[rows[0][0], 1, 3, *rows[0][3:]]]),
    ],
)
def test_13_15_lost_or_misfiled_lines_come_back_typed(book, monkeypatch, error, line_rows):
    book.post()
    copy, before = Chain.copy, book.contents()

    def faulty_copy(chain, table, columns, rows):
        copy(chain, table, columns, line_rows(list(rows)) if table == "journal_lines" else rows)

    monkeypatch.setattr(Chain, "copy", faulty_copy)
    with book.writer() as writer, pytest.raises(error):
        writer.post_entry(book.request())
    assert book.contents() == before


@pytest.mark.parametrize("level", ["REPEATABLE READ", "SERIALIZABLE"])
def test_16_refuses_a_snapshot_that_could_hide_the_tail(book, level):
    with book.engine.execution_options(isolation_level=level).begin() as connection:
        writer = LedgerService(connection)
        with pytest.raises(errors.ChainLockError, match=level):
            writer.post_entry(book.request())
        with pytest.raises(errors.ChainLockError, match=level):
            writer.lock_period(book.org, "2026-07", actor="mai")
        assert len(writer.records(book.org, "accounts")) == 6


def test_17_the_writer_does_not_commit(book):
    before = book.contents()
    with book.engine.connect() as connection:
        writer = LedgerService(connection)
        writer.post_entry(book.request())
        writer.add_records(book.org, "parties", [{"party": "ACME"}], actor="lan")
        writer.lock_period(book.org, "2026-07", actor="mai")
        connection.rollback()
    assert book.contents() == before


def test_17_a_refusal_does_not_roll_back_the_callers_work(book):
    with book.writer() as writer:
        writer.post_entry(book.request(source_id="before"))
        with pytest.raises(errors.AccountError):
            writer.post_entry(book.request(dr("nowhere", 100), SALES))
        writer.post_entry(book.request(source_id="after"))
    assert [e["source_id"] for e in book.stored("journal_entries")] == ["before", "after"]


def test_17_a_refusal_that_comes_first_leaves_a_transaction_to_go_on_in(book):
    before = book.contents()
    with book.engine.connect() as connection:
        writer = LedgerService(connection)
        sound, stray = book.request(), replace(book.request(), org=f"{book.org} absent")
        with pytest.raises(errors.CompanyError):
            writer.post_entries([sound, stray])
        assert writer.post_entry(book.request(source_id="next")).entry_no == 1
        assert book.contents() == before
        connection.commit()
    assert [e["source_id"] for e in book.stored("journal_entries")] == ["next"]


@pytest.mark.parametrize("pairs", [1, 30], ids=["inserted", "copied"])
def test_short_and_long_entries_store_awkward_values_alike(book, pairs):
    memo = "a\\N\t'$1' %s \"\n{Tiền}"
    line = dr("bank", "1E+2", memo=memo, dimensions={"k": memo}, negated=True)
    zoned = datetime(2026, 7, 1, 1, 2, 3, 4, timezone(timedelta(hours=7)))
    request = book.request(*[line, SALES] * pairs, memo="", entered_at=zoned)
    with book.writer() as writer:
        posted = writer.post_entry(request)
    with book.writer() as writer:
        assert writer.post_entry(request) == posted
    assert (posted.lines[0].memo, posted.head.entered_at) == (memo, zoned)


def test_17_refuses_autocommit(book):
    engine = book.engine.execution_options(isolation_level="AUTOCOMMIT")
    with engine.connect() as connection, pytest.raises(errors.TransactionError):
        LedgerService(connection).post_entry(book.request())
    assert book.stored("journal_entries") == []


@pytest.mark.parametrize(
    "facts",
    [
        {"org": None},
        {"source_id": " "},
        {"source_id": 7},
        {"source_id": "x" * 401},
        {"source_type": "reversal"},
        {"posted_by": ""},
        {"memo": "half a pair \ud800"},
        {"entry_set": 0},
        {"entry_set": True},
        {"entry_date": "2026-07-15"},
        {"entry_date": datetime(2026, 7, 15, tzinfo=UTC)},
        {"entry_date": date(1899, 12, 31)},
        {"document_date": date(2200, 1, 1)},
        {"entered_at": JULY},
        {"origin": "journal.csv"},
        {"origin": Origin(source_row=2**31)},
    ],
)
def test_18_a_malformed_request_is_refused(book, facts):
    with book.refuses(errors.InvalidRequestError) as writer:
        writer.post_entry(book.request(**facts))


@pytest.mark.parametrize("requests", [[{"org": "acme"}], None])
def test_18_only_requests_can_be_posted(book, requests):
    with book.refuses(errors.InvalidRequestError) as writer:
        writer.post_entries(requests)


def test_18_a_limit_of_the_database_comes_back_typed(book):
    too_long_to_index = "".join(chr(0x20000 + n * 7919 % 40000) for n in range(400))
    request = book.request(source_id=too_long_to_index, source_type=too_long_to_index[::-1])
    before = book.contents()
    with book.writer() as writer, pytest.raises(errors.InvalidRequestError):
        writer.post_entry(request)
    assert book.contents() == before
