"""What a lock settles in a book that has only its journal and the tax portal's lists."""

from random import Random

import pytest

from evals.books import cr, dr
from evals.mutation import locked, shapes
from evals.stories.basics import july
from evals.stories.portal import Portal
from evals.stories.trade import TAX_CODES
from orchestration.close import carrying
from orchestration.dbt import catalog
from orchestration.sweep import run, sweep
from tests.support.locks import lock, read, swept


@pytest.fixture(autouse=True)
def any_book_is_carried(monkeypatch):
    monkeypatch.setattr(run, "LARGE_BOOK", 0)


def found(book):
    swept(book)
    assert read(book, "int_locked_items")
    findings = sweep(book.database, book.scope(), ["tax_portal"]).findings
    return sorted((one.evidence.ref, one.rule.removeprefix("portal_")) for one in findings)


def paired(book):
    """Invoices 1 to 3 are of May, and the last of a party is never settled."""
    portal = Portal(book)
    portal.cover("2026-05-01", "2026-06-30")
    portal.name_parties()
    book.rows("parties", party="BAMBOO")[0]["tax_code"] = TAX_CODES["BAMBOO"]
    for number in (1, 2, 3):
        portal.invoice(number, f"2026-05-0{number}", number * 1_000_000)
    for number in (1, 2):
        book.entry(
            f"C{number}", f"2026-04-1{number}", dr("642", number * 70), cr("111", number * 70)
        )
    book.entry("C3", "2026-06-03", dr("642", 5), cr("111", 5))
    lock(book)
    portal.invoice(9, july(31), 9_000_000)
    return portal


@pytest.fixture
def portal(book):
    return paired(book)


def test_paired_invoices_are_counted_and_not_read(book, portal):
    book.load()
    assert sorted(row["number"] for row in read(book, "stg_portal_invoices")) == [3, 9]
    assert {row["entry"] for row in read(book, "int_portal_matches")} == {
        "V3",
        "V9",
        "C2",
        "C3",
        "JV-0",
    }
    assert locked.compare(book.database, book.scope()).differences == []


def test_a_settled_invoice_is_read_again_if_it_is_booked_twice_or_undone(book, portal):
    portal.books("AGAIN", 1, july(3), 1_000_000)
    undone = dr("331", 2_200_000), cr("152", 2_000_000), cr("133", 200_000)
    portal.entry("UNDO", july(4), *undone, party="LOTUS")
    assert found(book) == [("2", "invoice_not_booked"), ("AGAIN", "amount_differs")]


def test_or_if_its_party_turns_out_to_be_another(book, portal):
    book.rows("parties", party="LOTUS")[0]["tax_code"] = "0100109106"
    assert ("V1", "details_differ") in found(book)


def test_a_voucher_with_no_invoice_is_read_again_if_one_is_listed_near_its_day(book, portal):
    portal.lists(5, july(1), 70, "BAMBOO", vat=0)
    found(book)
    assert "C1" in {row["entry"] for row in read(book, "int_portal_matches")}


def test_pairs_that_would_change_a_result_are_dropped_and_the_rest_is_kept(book, monkeypatch):
    compared, tried = carrying._compared, []

    def differing_at_first(whole, rest):
        spared, differing = compared(whole, rest)
        pairing = [one for one in catalog.definitions() if catalog.PAIRED in one.shared]
        tried.append(differing)
        return spared, differing if len(tried) > 1 else pairing[:1]

    monkeypatch.setattr(carrying, "_compared", differing_at_first)
    paired(book)
    assert (found(book), tried) == ([], [[], []])
    assert sorted(row["number"] for row in read(book, "stg_portal_invoices")) == [1, 2, 3, 9]


def trade(book, chance, month):
    """Few parties, amounts and documents, so that items pair in every way."""
    for number in range(25):
        amount, day = chance.randint(1, 9) * 1_000, f"2026-{month:02}-{chance.randint(1, 28):02}"
        account, other = chance.choice(
            [("131", "511"), ("331", "642"), ("141", "111"), ("335", "642")]
        )
        sides = chance.sample([account, other], 2)
        book.entry(
            f"V{month}-{number}",
            day,
            *(dr(sides[0], amount), cr(sides[1], amount)),
            party=chance.choice(["A", "B", "C", "C", None]),
            document=chance.choice([None, f"D{chance.randrange(12)}"]),
        )


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.thorough) for n in range(2, 8))]
)
def test_items_clear_as_they_do_from_the_beginning(book, seed):
    chance = Random(seed)
    for month in range(1, 7):
        trade(book, chance, month)
    lock(book)
    trade(book, chance, 7)
    assert found(book) == []
    assert {row["state"] for row in read(book, "int_locked_items")} >= {"open", "paired"}
    assert sum(len(one.evidence) for one in sweep(book.database, book.scope()).accounts) > 10


@pytest.mark.thorough
@pytest.mark.parametrize("shape", [shapes.with_portal, shapes.as_exported])
def test_with_faults_on_both_sides_of_the_lock(database, org, tmp_path, shape):
    book = shape(locked.seven_months(1), rng := Random(1))
    closes = list(locked.comparisons(database, book, tmp_path / org, rng, rounds=1, faults=8))
    assert [(one.is_carried, one.differences) for one in closes] == [(True, [])] * 2
