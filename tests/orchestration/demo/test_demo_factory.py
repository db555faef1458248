"""The demo's stock, costing and pay, and whether an accountant would believe them."""

from collections import Counter
from datetime import date

import pytest

from ledger_writer.records import MOVES_OUT
from orchestration.demo import simulate
from orchestration.demo.people.payslip import Earnings, payslip
from orchestration.demo.people.staff import Contract

JULY, CLOSE = date(2026, 7, 1), date(2026, 7, 31)
CONTRIBUTIONS = ("employer_social", "employer_health", "employer_unemployment", "union_fee")


@pytest.fixture(scope="module", params=[(1, 700), (2, 1), (3, 4000)], ids=str)
def tables(request):
    return simulate(*request.param).tables


def stated(tables, account, column="closing"):
    return [row[column] for row in tables["stated_balances"] if row["account"] == account]


def direction(move):
    return -1 if move["kind"] in MOVES_OUT else 1


@pytest.mark.parametrize("entries", [1, 700, 1400])
def test_every_month_is_profitable_and_nothing_is_overdrawn(entries):
    for seed in range(15):
        tables = simulate(seed, entries).tables
        months = zip(stated(tables, "4212", "credit"), stated(tables, "511", "credit"), strict=True)
        assert all(0 < profit < sales / 4 for profit, sales in months)
        assert min(row["balance"] for row in tables["bank_lines"]) > 0
        assert max(stated(tables, "4211")) < 0


def test_stock_is_never_negative_and_ends_at_its_count_and_its_accounts(tables):
    accounts = {row["item"]: row["account"] for row in tables["items"]}
    quantities, values = Counter(), Counter()
    for move in tables["stock_moves"]:
        if move["date"] <= CLOSE:
            quantities[move["item"], move["location"]] += direction(move) * (move["quantity"] or 0)
            values[accounts[move["item"]]] += direction(move) * move["value"]
            assert quantities[move["item"], move["location"]] > 0
    counts = [row for row in tables["stock_counts"] if row["date"] == CLOSE]
    assert quantities == {(row["item"], row["location"]): row["quantity"] for row in counts}
    assert values == {account: stated(tables, account)[-1] for account in accounts.values()}


def test_only_unfinished_orders_hold_work_in_progress(tables):
    held = Counter()
    for row in tables["production_costs"]:
        if row["production_order"] and row["date"] <= CLOSE:
            held[row["production_order"]] += row["amount"]
    for move in tables["stock_moves"]:
        if move["production_order"] and move["date"] <= CLOSE:
            held[move["production_order"]] -= direction(move) * move["value"]
    unfinished = {
        row["production_order"]
        for row in tables["production_orders"]
        if row["opened_on"] <= CLOSE < (row["finished_on"] or date.max)
    }
    assert {order for order, cost in held.items() if cost} == unfinished != set()
    assert held.total() == stated(tables, "154")[-1]


def test_the_sewers_whole_cost_reaches_the_orders(tables):
    sewers = {row["employee"] for row in tables["employees"] if row["direct"] == "yes"}
    slips = [row for row in tables["payslips"] if row["employee"] in sewers]
    cost = sum(row[column] for row in slips for column in ("gross", *CONTRIBUTIONS))
    charged = [row["amount"] for row in tables["production_costs"] if row["cost_type"] == "labour"]
    assert cost == sum(charged)
    assert {row["employee"] for row in tables["timesheets"]} == sewers


def test_july_has_every_kind_of_pay_and_of_stock_move(tables):
    slips = [row for row in tables["payslips"] if row["date"] == CLOSE]
    assert sum(row["paid_days"] < row["standard_days"] for row in slips) == 2
    assert sum(not row["employee_social"] for row in slips) == 2
    assert max(row["employee_social"] for row in slips) == 50_600_000 * 8 // 100
    assert all(any(row[column] for row in slips) for column in ("overtime", "thirteenth", "bonus"))
    kinds = {row["kind"] for row in tables["stock_moves"] if JULY <= row["date"] <= CLOSE}
    assert len(kinds) == 13  # all but opening


@pytest.mark.parametrize(
    ("wage", "dependants", "extras", "expected"),
    [
        (8_320_000, 0, (1_500_000, 0, 900_000, 1_840_000), (0, 11_686_400, 14_515_200)),
        (60_000_000, 2, (0, 0, 1_500_000, 0), (2_199_300, 53_893_700, 73_485_000)),
    ],
)
def test_payslips_agree_with_worked_examples(wage, dependants, extras, expected):
    contract = Contract(JULY, wage, dependants=dependants)
    slip = payslip(contract, JULY, Earnings(26, 26, *extras), union=False)
    cost = sum(slip[column] for column in ("gross", *CONTRIBUTIONS))
    assert (slip["pit"], slip["net"], cost) == expected


def test_a_bigger_book_is_a_bigger_company():
    small, big = simulate(entries=700).tables, simulate(entries=6000).tables
    for table in ("employees", "items", "production_orders", "stock_moves", "fixed_assets"):
        assert len(big[table]) > 1.9 * len(small[table]), table
