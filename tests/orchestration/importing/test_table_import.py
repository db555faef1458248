import pytest

from evals.books import cr, dr
from ledger_writer import LedgerService
from orchestration.database import Job
from orchestration.importing import AmendmentNeededError


def stored(book, table, *columns):
    with book.database.transaction(Job.READER) as connection:
        rows = LedgerService(connection).records(book.org, table).values()
    return sorted(tuple(str(row[name]) for name in columns) for row in rows)


def month(book, number):
    """Starts the folder of one month."""
    book.tables = {"journal": [], "accounts": book.tables["accounts"]}
    book.entry("PKT-1", f"2026-{number:02}-15", dr("642", 1), cr("334", 1))


def bill(book, document, date, net=100):
    return book.add("bills", document=document, party="NCC", date=date, net=net, total=net)


def bank_line(book, date, amount, balance, rail="VCB"):
    book.add("bank_lines", rail=rail, date=date, amount=amount, balance=balance)


def test_a_changed_or_vanished_row_stops_the_import_until_amended(book):
    month(book, 7)
    first, _ = bill(book, "B1", "2026-07-01"), bill(book, "B2", "2026-07-31")
    book.load()
    book.tables["bills"] = [first | {"net": 90}]
    with pytest.raises(AmendmentNeededError, match=r"(?s)B1 changed: net 100 -> 90.*B2 vanished"):
        book.load()
    book.load(amend=True)
    assert stored(book, "bills", "document", "net") == [("B1", "90")]
    assert book.sweep("record_checksum_mismatch", "record_batch_mismatch").findings == []


def test_the_next_month_may_list_open_items_again_and_reuse_numbers(book):
    month(book, 7)
    bill(book, "B1", "2026-07-01"), bill(book, "B2", "2026-07-02")
    book.load()
    month(book, 8)
    bill(book, "B2", "2026-07-02"), bill(book, "B1", "2026-08-01")
    assert book.load().rows_added["bills"] == 1


def test_identical_statement_lines_are_both_real_and_overlaps_add_none(book):
    book.settings |= {"base_currency": "EUR", "jurisdiction": "DE"}
    bank_line(book, "2025-03-03", "-4.50", "195.50")
    bank_line(book, "2025-03-03", "-4.50", "191.00")
    for _ in range(2):
        book.load()
        assert len(stored(book, "bank_lines", "amount")) == 2
    bank_line(book, "2025-03-04", "-100.00", "91.00")
    book.load()
    assert stored(book, "bank_lines", "amount") == [("-100.00",), ("-4.50",), ("-4.50",)]


def test_a_statement_may_go_on_in_the_middle_of_a_day(book):
    month(book, 7)
    bank_line(book, "2026-07-20", 100, 100), bank_line(book, "2026-08-03", -10, 90)
    book.load()
    month(book, 8)
    bank_line(book, "2026-08-03", -10, 80), bank_line(book, "2026-08-20", -5, 75)
    book.load()
    assert stored(book, "bank_lines", "balance") == [("100",), ("75",), ("80",), ("90",)]


def test_a_misspelt_rail_can_be_corrected(book):
    month(book, 7)
    book.add("rails", rail="VBC", kind="bank", account="112")
    bank_line(book, "2026-07-20", 100, 100, rail="VBC")
    book.load()
    book.tables["rails"][0]["rail"] = book.tables["bank_lines"][0]["rail"] = "VCB"
    book.load(amend=True)
    assert stored(book, "rails", "rail") == stored(book, "bank_lines", "rail") == [("VCB",)]


def test_a_later_months_openings_are_not_added_to_the_books(book):
    for number in (7, 8):
        month(book, number)
        book.add("openings", account="111", date=f"2026-0{number}-01", debit=500)
        book.add("openings", account="411", date=f"2026-0{number}-01", credit=500)
        outcome = book.load()
    assert any("openings were left out" in note for note in outcome.notes)
    assert book.closings()["111"] == 500


def test_an_august_payment_of_a_locked_july_bill_can_vanish(book):
    month(book, 7)
    bill(book, "B1", "2026-07-01")
    book.entry("PKT-2", "2026-08-15", dr("642", 1), cr("334", 1))
    book.add("payments", document="P1", party="NCC", date="2026-08-02", rail="VCB", amount=100)
    book.add("allocations", settlement="P1", document="B1", amount=100)
    book.load()
    with book.database.transaction(Job.WRITER) as connection:
        LedgerService(connection).lock_period(book.org, "2026-07", actor="lan")
    book.tables["payments"], book.tables["allocations"] = [], []
    book.load(amend=True)
    assert stored(book, "allocations", "amount") == []


def test_master_data_changes_without_amend(book):
    month(book, 7)
    party = book.add("parties", party="NCC", name="Old name")
    book.load()
    party["name"] = "New name"
    assert book.load().rows_added["parties"] == 1
    assert stored(book, "parties", "name") == [("New name",)]
