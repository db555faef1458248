"""A small book, imported with every table shelved and every batch tiny, as a large one is."""

import pytest

from agents.intake.book import read_book
from agents.intake.source import ReadOptions, shelf
from agents.intake.source.blocks import Blocks
from agents.intake.source.errors import UnreadableError
from agents.intake.source.files import find_files
from evals.books import cr, dr
from orchestration.importing import comparison, journal, tables


@pytest.fixture
def folder(book):
    for n in range(1, 8):
        book.entry(f"PC-{n}", f"2026-07-0{n}", dr("642", n), cr("111", n))
        book.add("bills", document=f"B{n}", date=f"2026-07-0{n}", net="1.500", total=n)
        book.add("payments", document=f"P{n}", date=f"0{n}/07/2026", amount=n)
        book.add("allocations", settlement=f"P{n}", document=f"B{n}", amount=n)
        book.add("bank_lines", rail="VCB", date=f"2026-07-0{8 - n}", amount=1, balance=8 - n)
    return book.write()


def test_shelving_changes_nothing_that_is_read(folder, monkeypatch):
    plain = read_book(find_files([folder]), ReadOptions())
    monkeypatch.setattr(shelf, "LARGE", 2)
    shelved = read_book(find_files([folder]), ReadOptions())
    assert {type(rows) for rows in shelved.tables.data.values()} == {Blocks}
    assert shelved == plain
    shelved.tables["bills"].pop()
    assert len(shelved.tables.peek("bills")) == 6


def test_a_shelved_table_still_names_the_row_at_fault(book, folder, monkeypatch):
    monkeypatch.setattr(shelf, "LARGE", 2)
    book.tables["payments"][5]["amount"] = "six"
    with pytest.raises(UnreadableError, match=r'payments.csv, row 7, column amount: "six"'):
        book.load()


def test_batches_add_up_to_the_whole_import(book, folder, monkeypatch):
    for module, name in (shelf, "LARGE"), (comparison, "BATCH"), (journal, "BATCH"):
        monkeypatch.setattr(module, name, 2)
    monkeypatch.setattr(tables, "_BATCH", 3)
    book.rows("journal", entry="PC-4")[0]["debit"] = 40
    outcome = book.load()
    assert (outcome.entries_added, [one.ref for one in outcome.unposted]) == (6, ["PC-4"])
    assert outcome.rows_added["allocations"] == 7

    for line in book.tables["journal"][4:]:
        line["entry"] += "a"
    book.tables["bills"][6]["total"] = 70
    outcome = book.load(amend=True)
    assert (outcome.entries_unchanged, outcome.entries_added, len(outcome.amended)) == (2, 4, 5)
    assert book.closings()["642"] == 24
