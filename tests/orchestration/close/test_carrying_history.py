"""The checks that hold a month against all that came before it, when that is locked."""

from decimal import Decimal
from math import ceil
from random import Random

import pytest

from evals.books import cr, dr
from evals.stories import risk
from evals.stories.group import export, receive
from orchestration.sweep import run
from tests.support.locks import lock, read, swept


@pytest.fixture(autouse=True)
def any_book_is_carried(monkeypatch):
    monkeypatch.setattr(run, "LARGE_BOOK", 0)


def named(book, code):
    [result] = [one for one in swept(book).results if one.code == code]
    return {item.ref: item.details for item in result.evidence}, result.examined


def invoice(book, document, number, day):
    book.entry(document, f"2026-{day}", dr("131", 10), cr("511", 10), document=document)
    amounts = {"net": 10, "total": 10}
    book.add("invoices", document=document, number=number, date=f"2026-{day}", party="C", **amounts)


@pytest.fixture
def invoiced(book):
    """Numbers 1 to 5 in May, and 6 to 12 in June, without 9."""
    for number in (*range(1, 9), 10, 11, 12):
        invoice(book, f"I{number}", number, f"0{5 + (number > 5)}-{number:02}")
    lock(book)
    return book


def test_a_locked_run_of_invoice_numbers_is_read_by_its_ends(invoiced):
    invoice(invoiced, "I14", 14, "07-01")
    gaps, examined = named(invoiced, "VAT-SEQUENCE")
    assert {ref: (one["previous_document"], one["missing"]) for ref, one in gaps.items()} == {
        "I10": ("I8", "9"),
        "I14": ("I12", "13"),
    }
    assert (examined, len(read(invoiced, "int_invoice_numbers"))) == (12, 7)


@pytest.mark.parametrize("number", [1, 3, 5, 6])
def test_a_number_from_a_locked_run_is_a_repeat_and_a_late_one_fills_its_gap(invoiced, number):
    invoice(invoiced, "AGAIN", number, "07-01")
    invoice(invoiced, "I9", 9, "07-02")
    repeats, examined = named(invoiced, "VAT-SEQUENCE")
    assert (list(repeats), repeats["AGAIN"]["previous_document"]) == (["AGAIN"], f"I{number}")
    assert examined == 13


def test_a_locked_invoice_that_is_cancelled_may_be_posted_again(invoiced):
    invoiced.add("cancellations", document="I3", date="2026-07-01")
    invoice(invoiced, "I3~2", 3, "07-01")
    assert list(named(invoiced, "VAT-SEQUENCE")[0]) == ["I10"]


@pytest.mark.parametrize(("relieved_at", "found"), [(26_300, []), (26_200, ["XK-1"])])
def test_the_average_rate_runs_on_from_the_locked_months(book, relieved_at, found):
    export(book, "XK-1", "2026-05-01", 1_000, 26_000)
    export(book, "XK-2", "2026-05-20", 1_000, 26_200)
    export(book, "XK-3", "2026-06-02", 1_000, 26_400)
    lock(book)
    export(book, "XK-4", "2026-07-02", 1_000, 26_600)
    receive(book, "BC-1", "2026-07-20", 1_000, 26_300, relieved_at=relieved_at, settles="XK-1")
    export(book, "XK-5", "2026-07-25", 1_000, 27_000)
    assert list(named(book, "FX-SETTLED")[0]) == found
    assert sorted(row["items"] for row in read(book, "int_foreign_lines")) == [1, 2, 3]


@pytest.mark.parametrize("seed", [1, 2])
def test_the_usual_amounts_are_the_percentiles_of_every_voucher(book, seed):
    chance = Random(seed)
    book.settings.update(base_currency="EUR", jurisdiction="DE")
    amounts = [Decimal(chance.randrange(1, 10 ** chance.randint(2, 5))) / 100 for _ in range(150)]
    for number, amount in enumerate(amounts):
        if number == 100:
            lock(book)
        day = f"2026-0{5 + number // 50}-{chance.randint(1, 28):02}"
        book.entry(f"V{number}", day, dr("642", amount), cr("111", amount))
    swept(book)
    [norms] = read(book, "int_risk_norms")
    for size in ("small", "large"):
        place = ceil(norms[f"{size}_percentile"] * len(amounts) / 100)
        assert norms[f"{size}_amount"] == sorted(amounts)[place - 1]


def test_a_round_amount_is_no_warning_if_a_locked_month_had_it_or_many_are_round(book):
    risk.routine(book)
    july = [row for row in book.tables["journal"] if str(row["date"]) >= "2026-07"]
    book.tables["journal"] = [row for row in book.tables["journal"] if row not in july]
    risk.voucher(book, "RENT-5", "2026-05-12", "642", "331", 500_000_000)
    lock(book)
    book.tables["journal"] += july
    risk.voucher(book, "RENT-7", "2026-07-14", "642", "331", 500_000_000)
    risk.voucher(book, "FEE", "2026-07-15", "642", "331", 700_000_000)
    assert list(named(book, "risk_round_amount")[0]) == ["FEE"]
    for number in range(11, 51):
        risk.voucher(book, f"FEE-{number}", "2026-07-16", "642", "331", number * 100_000_000)
    assert named(book, "risk_round_amount")[0] == {}
