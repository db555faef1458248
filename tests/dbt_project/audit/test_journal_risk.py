"""Warnings for an auditor. The fault matrix holds the plainest case of each."""

from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from evals.stories.basics import august, july
from evals.stories.risk import routine, voucher
from ledger_writer import EntryRequest, LedgerService, Line
from orchestration.database import Job
from orchestration.dbt import catalog
from orchestration.demo import simulate
from orchestration.importing import ImportRequest, import_files


def warned(book, **scope):
    rules = [one.code for one in catalog.definitions() if one.family == "journal_risk"]
    sweep = book.sweep(*rules, **scope)
    assert [family.status for family in sweep.families] == ["pass"], sweep.unverified
    return sorted((finding.evidence.ref, finding.evidence.cause) for finding in sweep.findings)


@pytest.mark.parametrize(("seed", "size"), [(1, 700), (2, 1)])
def test_at_most_one_percent_of_the_demo_is_flagged(book, seed, size):
    simulated = simulate(seed, size)
    simulated.write(book.folder)
    import_files(book.database, ImportRequest([book.folder], book.org))
    dates = {row["entry"]: str(row["date"]) for row in simulated.tables["journal"]}
    for period in ("2026-07", None):
        entries = sum(day.startswith(period or "") for day in dates.values())
        assert len(flagged := warned(book, period=period)) <= entries / 100, flagged


def test_a_small_book_has_no_habits_to_break(book):
    voucher(book, "A", july(5), "511", "112", 500_000_000, posted_by="admin")
    voucher(book, "B", july(31), "131", "511", 9_000_000, document_date="2026-01-05")
    voucher(book, "C", august(1), "511", "131", 9_000_000)
    for number in ("D", "E"):
        voucher(book, number, july(6), "331", "112", 2_000_000, party="LOTUS")
    book.load()
    assert warned(book) == []


def test_ordinary_business_is_quiet(book):
    routine(book)
    book.account("335", "liability", "accruals")
    book.account("341", "liability", "loans")
    book.account("229", "asset")
    voucher(book, "LOAN", july(6), "112", "341", 500_000_000)
    voucher(book, "CAPITAL", july(7), "112", "411", 300_000_000)
    voucher(book, "ACCRUAL", july(31), "642", "335", 21_345_000)
    voucher(book, "RELEASE", august(3), "335", "642", 21_345_000)
    voucher(book, "ALLOWANCE", july(31), "642", "229", 31_234_000)
    voucher(book, "BILL", july(1), "152", "331", 8_642_000, party="LOTUS")
    for n in (2, 3):
        voucher(book, f"HALF{n}", july(n), "331", "112", 4_321_000, party="LOTUS")
        voucher(book, f"RENT{n}", f"2026-0{n + 4}-10", "642", "112", 40_000_000, party="HALL")
        voucher(book, f"BILL{n}", july(n), "152", "331", 3_210_000, party="BAMBOO")
        voucher(book, f"PAID{n}", july(n + 6), "331", "112", 3_210_000, party="BAMBOO")
        voucher(book, f"FEE{n}", july(n), "642", "112", 11_000, memo="Bank fee")
    book.load()
    assert warned(book) == []


def test_entries_of_a_quarter_or_a_year_are_no_swing(book):
    routine(book)
    book.settings |= {"regime": "c99", "fiscal_year_start": 8}
    for code, kind in (("229", "asset"), ("3334", "liability"), ("635", "expense")):
        book.account(code, kind)
    book.account("821", "expense")
    voucher(book, "TAX", july(20), "821", "3334", 412_345_000)
    voucher(book, "ALLOWANCE", july(31), "642", "229", 712_345_000)
    voucher(book, "REVALUED", july(31), "635", "131", 212_345_000)
    voucher(book, "INTEREST", july(24), "635", "112", 112_345_000, memo="Trả lãi vay quý")
    for code, kind in (("211", "asset"), ("711", "income"), ("811", "expense")):
        book.account(code, kind, "fixed_assets" if code == "211" else None)
    voucher(book, "TRUCK-OFF", july(16), "811", "211", 155_250_000)
    voucher(book, "TRUCK-SOLD", july(17), "131", "711", 175_432_000)
    voucher(book, "ON-ACCOUNT", july(17), "331", "112", 54_000_000)
    book.load()
    assert book.sweep("risk_large_swing", "risk_round_amount").findings == []
    voucher(book, "MACHINE", july(31), "642", "331", 876_543_000)
    assert [one.ref for one in book.check("risk_large_swing").evidence] == ["642"]


def test_each_warning_says_why(book):
    routine(book)
    voucher(book, "SUNDAY", july(12), "131", "511", 43_210_000)
    voucher(book, "EARLY", july(6), "131", "511", 1_234_000, document_date="2026-08-20")
    voucher(book, "BILL", july(1), "152", "331", 99_123_000, party="LOTUS")
    for number in ("PAID", "PAID-AGAIN"):
        voucher(book, number, july(8), "331", "112", 3_210_000, party="LOTUS")
    book.account("627", "expense")
    for month in ("04", "05", "06"):
        voucher(book, f"WEAR{month}", f"2026-{month}-29", "627", "334", 61_234_000)
    book.load()
    assert warned(book) == [
        ("627", "fell"),
        ("EARLY", "before_its_document"),
        ("PAID-AGAIN", "repeated"),
        ("SUNDAY", "rare_day"),
    ]


def test_a_habit_lists_only_its_largest_and_thresholds_are_the_books_own(book):
    routine(book)
    for n in range(10):
        voucher(book, f"L{n}", july(15), "642", "331", 1_000 + n, document_date="2026-05-01")
    book.load()
    assert [ref for ref, _ in warned(book)] == ["L7", "L8", "L9"]
    book.add("rules", rule="risk_late_days", value=90)
    book.load()
    assert warned(book) == []


def test_back_dating_is_measured_against_the_months_usual_delay(book):
    voucher(book, "A", july(1), "642", "334", 1_000)
    book.load()
    keyed = {"B": (7, 2, 8), "C": (7, 15, 8), "D": (7, 30, 8), "BACK": (7, 20, 11)}
    with book.database.transaction(Job.WRITER) as connection:
        LedgerService(connection).post_entries(
            EntryRequest(
                org=book.org,
                entry_date=date(2026, month, day),
                source_type="import",
                source_id=number,
                posted_by="clerk1",
                entered_at=datetime(2026, keyed_in, 10, tzinfo=UTC),
                lines=[Line("642", debit=Decimal(5)), Line("334", credit=Decimal(5))],
            )
            for number, (month, day, keyed_in) in keyed.items()
        )
    assert warned(book) == [("BACK", "keyed_late")]
