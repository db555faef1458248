"""The rows that a lock stored are read only while working them out again would give the same."""

import json
import uuid
from copy import deepcopy
from dataclasses import replace
from datetime import date, timedelta

import psycopg
import pytest

from evals.mutation import locked
from orchestration.dbt import catalog, project
from orchestration.demo import PERIOD
from orchestration.sweep import open_snapshot, run, scope_of, sweep
from orchestration.sweep.carried import _of_last_lock, still_carried
from orchestration.sweep.worker import Worker

NEW_YEAR, JULY = date(2025, 12, 31), date(2026, 7, 15)


def first(tables, name, **values):
    return next(row for row in tables[name] if values.items() <= row.items())


def again(tables, name, like=(), **changes):
    tables[name].append(first(tables, name, **dict(like)) | changes)


def raise_from(day):
    def change(tables):
        again(tables, "contracts", starts_on=day, base_wage=99_000_000)
        tables["contracts"][0]["ends_on"] = day - timedelta(days=1)

    return change


def routine_sale(tables):
    return first(tables, "invoices", date=min(r["date"] for r in tables["invoices"][-60:]))


# Each with a model whose locked rows it changes.
CHANGES = {
    "int_pay_months": raise_from(date(2026, 3, 1)),
    "int_pay_labour_gaps": lambda t: first(t, "employees", direct="yes").update(direct="no"),
    "int_stock_spans": lambda t: again(t, "stock_moves", {"kind": "issue"}, date=JULY, quantity=0),
    "int_pay_tax": lambda t: again(t, "rules", rule="pit_personal_deduction", value=1),
    "int_occasional_postings": lambda t: again(
        t, "customs", date=JULY, document=routine_sale(t)["document"]
    ),
    "int_risk_sizes": lambda t: again(t, "rules", rule="risk_round_digits", value=9),
    "int_bank_journal": lambda t: again(t, "rails", rail="NHA-2"),
    "int_journal_vouchers": lambda t: first(t, "accounts", role="wip").update(role="inventory"),
}


@pytest.fixture(scope="module")
def changed(database, tmp_path_factory):
    """Imports the demo, whose June is locked, with one change to it."""
    book, folder = locked.seven_months(1), tmp_path_factory.mktemp("book") / uuid.uuid4().hex
    early, _ = locked.split(book.tables, locked.LAST_DAY)
    locked.load(database, replace(book, tables=early), folder)
    locked.lock(database, folder.name)

    def load(change):
        change(tables := deepcopy(book.tables))
        locked.load(database, replace(book, tables=tables), folder)
        return scope_of(database, folder.name, PERIOD)

    return load


@pytest.mark.parametrize("model", CHANGES)
def test_a_change_that_reaches_into_the_locked_days_drops_their_rows(database, changed, model):
    with open_snapshot(database, changed(CHANGES[model])) as snapshot:
        with snapshot.connect() as db:
            assert still_carried(Worker(db, snapshot)) is None
        with snapshot.connect() as db:
            _of_last_lock(worker := Worker(db, snapshot)).give_locked_rows(worker)
            assert locked.differing_models(snapshot, worker, [model])


def test_the_changes_of_an_ordinary_month_do_not(database, changed):
    def change(tables):
        raise_from(date(2026, 7, 1))(tables)
        again(tables, "employees", employee="NEW")
        again(tables, "contracts", employee="NEW", starts_on=JULY, ends_on=None)
        again(tables, "accounts", {"type": "expense", "role": None}, code="64299")
        again(tables, "parties", party="NEW")

    found = locked.compare(database, changed(change), is_counted=False)
    assert (found.is_carried, found.differences) == (True, [])


def test_what_was_settled_long_ago_is_judged_again_once_july_touches_it(database, changed):
    with open_snapshot(database, changed(lambda _: None)) as snapshot, snapshot.connect() as db:
        settled = locked.settled(still_carried(worker := Worker(db, snapshot)), worker)
        cleared = worker.rows(catalog.CLEARED, "where amount < 0 order by entry_no")[0]["entry"]
    orders = sorted(one for one in settled if str(one).startswith("LSX"))
    touched = {}

    def change(tables):
        first(tables, "production_orders", production_order=orders[0])["finished_on"] = NEW_YEAR
        touched["issue"] = first(tables, "stock_moves", production_order=orders[0])["document"]
        again(tables, "production_costs", date=JULY, document="LATE", production_order=orders[1])
        brought_in = (r for r in tables["invoices"] if r["date"] <= NEW_YEAR)
        touched["invoice"] = next(r["document"] for r in brought_in if r["document"] in settled)
        paid = next(r["document"] for r in tables["receipts"] if r["date"] > JULY)
        again(tables, "allocations", settlement=paid, document=touched["invoice"])
        # A cleared payment is reversed, and booked again another way. The bank sees neither.
        for line in [row for row in tables["journal"] if row["entry"] == cleared]:
            sides = {"debit": line.get("credit"), "credit": line.get("debit")}
            tables["journal"].append(line | sides | {"entry": "UNDO", "date": JULY})
            tables["journal"].append(line | {"entry": "REDO", "date": JULY, "party": "NCC01"})

    scope = changed(change)
    assert locked.compare(database, scope, is_counted=False).differences == []
    results = [one for one in sweep(database, scope).results if one.is_break]
    assert {(one.code, item.ref) for one in results for item in one.evidence} >= {
        ("ORDER-CATALOG", touched["issue"]),
        ("WIP-154", orders[1]),
        ("OVER-SETTLED", touched["invoice"]),
    }
    assert not {"RAIL-AP", "RAIL-AR"} & {one.code for one in results}


def test_a_premise_covers_all_that_carried_models_read(database):
    """Before adding a name here, say in carried_premises or locked_premises what it must keep."""
    nodes, read = json.loads(project.manifest_path().read_bytes())["nodes"], set()
    waiting = [f"model.tieout.{name}" for name in catalog.carried()]
    while waiting:
        for parent in nodes[waiting.pop()]["depends_on"]["nodes"]:
            if nodes.get(parent, {}).get("config", {}).get("materialized") == "view":
                waiting.append(parent)
            else:
                read.add(parent.rpartition(".")[2])
    assert read - catalog.carried().keys() == {
        *("companies", "journal_entries", "journal_lines", "retirements", "stock_moves"),
        *("stg_order_costs", "timesheets", "contracts", "customs", "dividends"),
        *("bank_lines", "statements", "invoices", "notes", "account_classes", "int_risk_limits"),
        *("bills", "cancellations"),  # int_invoice_runs takes no row or column of these
        *("stg_accounts", "stg_group_members", "stg_openings", "stg_payslips", "stg_rails"),
        *("stg_portal_lists", "stg_rules", "stg_settings", "int_bank_rails", "int_book_start"),
        *("int_closings", "int_journal_accounts", "int_statement_accounts", "int_pay_rules"),
        *("int_pay_direct_staff", "int_pay_obligations", "int_pay_start"),
    }


def test_two_connections_see_the_locked_days_even_if_a_model_could_not_be_kept(
    database, changed, monkeypatch
):
    class Failing(Worker):
        def _work_out(self, model):
            if model == "int_span_totals" and self.shelf.locked:
                raise psycopg.errors.DiskFull
            return super()._work_out(model)

    monkeypatch.setattr(run, "Worker", Failing)
    monkeypatch.setattr(run, "_MOST_CONNECTIONS", 2)
    found = locked.compare(database, changed(lambda _tables: None), is_counted=False)
    assert (found.is_carried, found.differences) == (True, [])
