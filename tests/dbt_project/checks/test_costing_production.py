"""Work in progress, the pools, fixed assets and deferred costs, and the family as a whole."""

import pytest

from evals.books import cr, dr, named
from evals.stories.basics import august, bring_forward, drop_columns, july, june, start
from evals.stories.costing import TABLES, Factory, a_machine, a_month, a_policy, breaks
from orchestration.dbt import catalog

WIP = ("WIP-154", "TOTAL-154")
SCHEDULES = ("FIXED-ASSET-TIE", "PREPAID-TIE")


def family(book):
    book.load(amend=True)
    return book.sweep(*(one.code for one in catalog.checks() if one.family == "costing")).results


@pytest.mark.parametrize("has_grni", [True, False])
def test_every_check_examines_a_clean_month_and_ignores_the_next(book, has_grni):
    factory = a_month(book, has_grni)
    a_machine(factory)
    a_policy(factory)
    factory.post("MAU-1", july(2), "628", "111", 1_200_000)
    factory.list_cost("NC-8", august(1), "LSX-9", "unknown", 1)
    factory.record("issue", "PX-9", august(1), 9_999, 1, item="UNKNOWN")
    factory.list_receipt("PN-9", august(1), 1, 1, "PO-9")
    for account in ("152", "154", "211", "242", "627", "632", "1529"):
        factory.post("JV-8", august(1), account, factory.unbilled, 1)
    results = family(book)
    assert len({result.code for result in results}) == 24
    assert {r.name: r.steps for r in results if r.status not in ("pass", "reported")} == {}
    assert all(result.examined for result in results)


def test_with_no_sub_ledger_only_the_pools_are_verified(book):
    a_month(book)
    for table in (*TABLES.split(), "items"):
        del book.tables[table]
    verified = {result.code for result in family(book) if result.status != "inconclusive"}
    assert verified == {"POOL-627", "SAMPLE-POOL"}


def test_with_no_roles_no_account_is_tied(book):
    a_month(book)
    for account in book.tables["accounts"]:
        account["role"] = None
    unverified = {result.code for result in family(book) if result.status == "inconclusive"}
    ties = {"POOL-627", "GRNI", "INVENTORY-GL-TIE", "COGS-TIE", "SAMPLE-POOL"}
    assert unverified == {*WIP, *SCHEDULES, *ties}


def test_a_cost_missing_from_either_side_counts_in_full(book):
    factory = a_month(book)
    factory.start("LSX-3", july(20))
    factory.list_cost("GC-1", july(29), "LSX-2", "outside_processing", 500)
    factory.post("GC-2", july(29), "154", "112", 700, dim_order="LSX-3")
    assert breaks(book, *WIP) == {
        "WIP-154": {"LSX-2": 500, "LSX-3": 700},
        "TOTAL-154": {"GC-1": 500, "GC-2": 700},
    }


def test_materials_never_transferred_are_found(book):
    a_month(book)
    book.remove("journal", entry="V-KC-7", dim_order="LSX-2")
    assert breaks(book, *WIP) == {
        "WIP-154": {"LSX-2": 5_200_000},
        "TOTAL-154": {"V-PX-2": 5_200_000},
    }


def test_opening_work_in_progress(book):
    factory = a_month(book)
    bring_forward(book, dr("154", 9_000), cr("411", 9_000))
    assert {r.status for r in family(book) if r.code in WIP} == {"inconclusive"}
    factory.list_cost("DD", june(30), "LSX-2", "opening", 9_000)
    assert breaks(book, *WIP) == {}
    factory.change("production_costs", "DD", amount=9_900)
    assert breaks(book, *WIP) == {"WIP-154": {"opening": 900}, "TOTAL-154": {"DD": 900}}


def test_a_journal_with_no_orders_is_tied_in_total_and_still_finds_a_finished_order(book):
    factory = a_month(book)
    factory.charge("GC-1", "LSX-1", "outside_processing", 900, "112")
    factory.post("JV-1", july(30), "154", "112", 70)
    drop_columns(book, "dim_order")
    assert breaks(book, "WIP-154") == {"WIP-154": {"LSX-1": 900, "JV-1": 70}}


def test_costs_that_go_straight_to_work_in_progress(book):
    a_month(book)
    book.settings["regime"] = "c133"
    for pool in ("621", "622", "627", "628"):
        book.remove("accounts", code=pool)
        for line in book.rows("journal", account=pool):
            line |= {"account": "154", "dim_order": None}
    assert breaks(book) == {}
    assert book.sweep("POOL-627").results[0].status == "not_applicable"
    book.entry("JV-1", july(31), dr("154", 70_000), cr("112", 70_000))
    assert [sum(found.values()) for found in breaks(book, *WIP).values()] == [70_000, 70_000]


def test_overhead_counts_until_it_is_allocated_and_closing_it_does_not_help(book):
    factory = a_month(book)
    factory.post("DIEN-6", june(30), "627", "112", 300)
    factory.post("NUOC-6", june(30), "627", "112", 200)
    factory.post("KC-6", june(30), "911", "627", 500)
    assert named(book.check("POOL-627")) == {"2026-06": 500}
    factory.charge("SXC-6", None, "unabsorbed", 500, "627")
    assert book.check("POOL-627").status == "pass"


def test_an_order_must_be_named_known_and_open(book):
    factory = a_month(book)
    factory.record("production_return", "NL-1", july(28), 1, 52_000, production_order="LSX-1")
    assert breaks(book, "ORDER-CATALOG") == {}
    factory.list_cost("NC-8", august(31), "LSX-1", "labour", 1)
    factory.record("issue", "PX-8", august(2), 1, 52_000)
    factory.post("JV-8", august(2), "154", "112", 1, dim_order="LSX-9")
    assert breaks(book, "ORDER-CATALOG", period="2026-08") == {
        "ORDER-CATALOG": {"NC-8": 1, "PX-8": 1, "V-JV-8": 1}
    }


def test_a_cost_type_of_ones_own_needs_the_table(book):
    a_month(book)
    del book.tables["cost_types"]
    assert book.check("COST-CATALOG").status == "inconclusive"


def test_sampling_costs_are_charged_oldest_first_with_or_without_an_account(book):
    factory = Factory(book)
    book.settings["regime"] = "c99"
    for bill, day, amount in (("MAU-1", 2, 1_200), ("MAU-2", 9, 2_000)):
        factory.list_bill(bill, july(day), amount, "services", cost_type="sample")
        factory.post(bill, july(day), "628", "331", amount)
    factory.charge("MAU-7", "LSX-2", "sample", 1_500, "628")
    assert named(book.check("SAMPLE-POOL")) == {"MAU-2": 1_700}
    book.account("628", "expense", "none")
    result = book.check("SAMPLE-POOL")
    assert (result.status, named(result)) == ("reported", {"MAU-2": 1_700})


@pytest.mark.parametrize(
    ("policy", "charge"), [("day", 1_000), ("month", 3_100), ("next_month", 0)]
)
def test_the_first_month_follows_the_books_policy(book, policy, charge):
    factory = Factory(book)
    book.settings["depreciation_start"] = policy
    asset = {"cost": 40_000, "salvage": 9_000, "acquired_on": july(2), "in_use_from": july(22)}
    book.add("fixed_assets", asset="TS-1", months=10, **asset)
    book.add("prepaids", prepaid="BH-1", amount=31_000, starts_on=july(22), months=10)
    factory.post("HD-1", july(2), "211", "112", 40_000)
    factory.post("HD-2", july(22), "242", "112", 31_000)
    factory.post("TS-1", july(31), "642", "214", charge)
    factory.post("BH-1", july(31), "642", "242", charge)
    assert breaks(book, *SCHEDULES) == {}
    factory.post("TS-1", july(31), "642", "214", 5)
    factory.post("BH-1", july(31), "642", "242", 5)
    assert [sum(found.values()) for found in breaks(book, *SCHEDULES).values()] == [5, 5]


@pytest.fixture
def register(book):
    """Brought in: TS-1 is sold in July, TS-2 is a third used, and TS-3 is fully depreciated."""
    factory = Factory(book)
    for asset, cost, since, months, sold in (
        ("TS-1", 12_000, "2026-01-01", 12, july(10)),
        ("TS-2", 10_000, "2026-04-01", 9, None),
        ("TS-3", 5_000, "2020-01-01", 12, None),
        ("TS-4", 7_000, august(1), 12, None),
    ):
        row = {"cost": cost, "in_use_from": since, "months": months, "disposed_on": sold}
        book.add("fixed_assets", asset=asset, **row)
    book.add("prepaids", prepaid="BH-1", amount=10_000, starts_on="2026-04-01", months=9)
    bring_forward(book, dr("211", 27_000), cr("214", 14_333), dr("242", 6_667), cr("411", 19_334))
    sale = dr("214", 6_000), dr("642", 6_000), cr("211", 12_000)
    book.entry("TL-1", july(10), *sale, document="TS-1")
    factory.post("TS-2", july(31), "642", "214", 1_111)
    factory.post("BH-1", july(31), "642", "242", 1_111)
    return factory


def test_openings_disposals_and_rounding_pass_with_or_without_citations(book, register):
    assert breaks(book, *SCHEDULES) == {}
    drop_columns(book, "document")
    for line in book.tables["journal"]:
        line["entry"] = line["entry"].replace("V-TS-2", "KH-7").replace("V-BH-1", "PB-7")
    assert breaks(book, *SCHEDULES) == {}
    book.remove("journal", entry="KH-7")
    assert breaks(book, *SCHEDULES) == {"FIXED-ASSET-TIE": {"TS-2": 1_111}}


def test_depreciation_on_the_wrong_asset_does_not_cancel(book, register):
    for line in book.rows("journal", entry="V-TS-2"):
        line["document"] = "TS-3"
    assert breaks(book, *SCHEDULES) == {"FIXED-ASSET-TIE": {"TS-2": 1_111, "TS-3": 1_111}}


def test_an_asset_or_a_deferred_cost_that_is_not_in_the_register(book):
    factory = Factory(book)
    start(book)
    factory.post("TS-9", july(2), "211", "112", 40_000)
    factory.post("BH-9", july(2), "242", "112", 3_000)
    assert breaks(book, *SCHEDULES) == {
        "FIXED-ASSET-TIE": {"TS-9": 40_000},
        "PREPAID-TIE": {"BH-9": 3_000},
    }
