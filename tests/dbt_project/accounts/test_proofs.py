"""The demo company's accounts, from its book folder and from its exports alone."""

import uuid
from dataclasses import replace
from random import Random

import pytest

from evals.mutation.closes import LISTED, NAMED, Closes
from evals.mutation.mistakes import KINDS, draw_mistake
from orchestration.dbt import catalog, project
from orchestration.demo import simulate
from orchestration.demo.core.book import new_row
from orchestration.demo.core.timeline import JULY
from orchestration.sweep import open_snapshot, scope_of, sweep
from orchestration.sweep.worker import Worker


@pytest.fixture(scope="module")
def demo():
    return simulate(entries=1)


@pytest.fixture(scope="module")
def kept(database, demo, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kept") / f"org-{uuid.uuid4().hex[:12]}"
    return Closes(database, demo, folder, exported=False)


@pytest.fixture(scope="module")
def exported(database, demo, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported") / f"org-{uuid.uuid4().hex[:12]}"
    return Closes(database, demo, folder, exported=True)


def graded(close, grade):
    return " ".join(one.account for one in close.accounts if one.grade == grade)


def with_journal(book, rows):
    changed = replace(book, tables=book.tables | {"journal": rows})
    changed.state_balances()
    return changed


def with_vouchers(book, *pairs):
    rows = [
        new_row(
            "journal", entry=f"X-{debit}", date=JULY.replace(day=9), account=code, **{side: 50_000}
        )
        for debit, credit in pairs
        for code, side in ((debit, "debit"), (credit, "credit"))
    ]
    return with_journal(book, [*book.tables["journal"], *rows])


def test_the_clean_demo_has_every_account_tied_or_explained(kept):
    close = kept.right
    assert (close.verdict, close.unproved) == ("clean", [])
    assert graded(close, "outside") == "11211 11212 1122 13881"
    assert graded(close, "explained") == "1111 13888 2422 244 3338 3352 3358 3388 344 4111"
    assert sum(one.balance for one in close.accounts) == 0


def test_exports_prove_what_they_compare_whole(exported):
    close = exported.right
    assert graded(close, "outside") == (
        "1111 11211 11212 1122 1331 1521 1522 1529 153 155 33311 3383 3384 3386 3411"
    )
    assert {"131", "211", "214", "3311", "334"} <= set(graded(close, "books").split())
    assert {"154", "244", "3338", "3352", "4111"} <= set(graded(close, "unsupported").split())


def test_a_break_falls_on_its_own_account_by_its_own_amount(kept, demo):
    pairs = (("11212", "3311"), ("1522", "214"), ("13888", "3388"), ("4211", "4111"))
    close = kept.close(with_vouchers(demo, *pairs))
    expected = {
        code: 50_000 * side for pair in pairs for code, side in zip(pair, (1, -1), strict=True)
    }
    assert {one.account: one.difference for one in close.unproved} == expected
    for one in close.unproved:
        [debit] = [pair[0] for pair in pairs if one.account in pair]
        assert f"X-{debit}" in [item.ref for item in one.evidence], one.account


def test_money_moved_inside_a_sum_that_ties_is_not_tied(kept, demo):
    close = kept.close(with_vouchers(demo, ("3383", "3384")))
    assert close.verdict == "incomplete"
    assert {a.account: a.evidence[0].ref for a in close.unproved} == dict.fromkeys(
        ("3383", "3384"), "X-3383"
    )
    rows = [dict(row) for row in demo.tables["journal"]]
    [*_, health] = (row for row in rows if row["account"] == "3384" and row["credit"])
    health["account"] = "3383"
    assert graded(kept.close(with_journal(demo, rows)), "unsupported") == "3383 3384"


def test_vat_that_was_not_offset_is_not_tied(kept, demo):
    rows = [r for r in demo.tables["journal"] if r["memo"] != "Khấu trừ thuế GTGT tháng 07/2026"]
    assert graded(kept.close(with_journal(demo, rows)), "unsupported") == "1331 33311"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.thorough
def test_a_drawn_mistake_is_balanced_and_named(kept, demo, kind):
    mistake = draw_mistake(Random(kind), demo, kind)
    assert sum(row["closing"] for row in mistake.book.tables["stated_balances"]) == 0
    assert kept.outcome(mistake, kept.close(mistake.book)) in (NAMED, LISTED)
    assert kept.outcome(mistake, kept.right) == "clean"


@pytest.mark.thorough
def test_the_checks_own_views_give_the_accounts_that_a_sweep_does(database, kept, demo):
    close = kept.close(with_vouchers(demo, ("11212", "3311"), ("4211", "4111")))
    with open_snapshot(database, close.scope) as snapshot, snapshot.connect() as db:
        worker = Worker(db, snapshot)
        worker.prepare_all(model for one in catalog.every_part() for model in one.shared)
        rows = worker.rows(catalog.STATUS, 'order by account collate "C"')
    assert [row["digest"] for row in rows] == [one.digest for one in close.accounts]


def test_a_close_whose_accounts_cannot_be_judged_is_not_clean(database, kept, demo, monkeypatch):
    kept.close(demo)
    monkeypatch.setattr(catalog, "MOVEMENTS", "no_such_view")
    for name in ("shared_by", "read_by"):
        known = getattr(catalog, name)
        monkeypatch.setattr(catalog, name, lambda m, f=known: [] if m == "no_such_view" else f(m))
    close = sweep(database, scope_of(database, kept.org, "2026-07"))
    assert close.verdict == "incomplete"
    assert project.schema() in close.unverified[0].steps[0]
