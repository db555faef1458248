"""The stock ledger: its tie to the journal, its average cost and its counts."""

from datetime import datetime
from decimal import Decimal

from evals.books import cr, dr, named
from evals.stories.basics import august, bring_forward, drop_columns, july, june
from evals.stories.costing import Factory, a_month, breaks

TIES = ("INVENTORY-GL-TIE", "COGS-TIE")


def test_a_backdated_purchase_must_recost_a_later_sale_in_both_ledgers(book):
    book.settings["base_currency"] = "EUR"
    factory = Factory(book, method="moving_average")
    factory.receive("PN-1", "2026-01-05", 10, 10)
    factory.move("sale", "INV-1", "2026-01-20", 10, 100)
    assert breaks(book, "ISSUE-COST", *TIES, period="2026-01") == {}

    factory.receive("PN-2", "2026-01-10", 10, 20)
    [stale] = book.check("ISSUE-COST", period="2026-01").evidence
    assert (stale.ref, stale.details["expected"]) == ("INV-1", Decimal("150.00"))
    assert "PN-2" in stale.message

    factory.change("stock_moves", "INV-1", value=150)
    found = breaks(book, "ISSUE-COST", *TIES, period="2026-01")
    assert found == {code: {"INV-1": 50} for code in TIES}

    factory.restate("INV-1", 150)
    assert breaks(book, "ISSUE-COST", *TIES, period="2026-01") == {}
    assert book.check("STOCK", "FABRIC", period="2026-01").value == Decimal("150.00")
    assert (book.closings()["152"], book.closings()["632"]) == (150, 150)


def test_a_backdated_receipt_does_not_carry_through_a_later_count(book):
    book.settings["base_currency"] = "EUR"
    factory = Factory(book, method="moving_average")
    factory.count("KK-1", "2026-11-11", 1)
    factory.receive("PN-1", july(1), 56, 10)
    factory.move("expense", "PX-1", "2026-11-02", 14, 140, "642")
    [count] = book.check("COUNT-VARIANCE", period="2026-11").evidence
    assert (count.ref, count.details["variance"], count.at_stake) == ("KK-1", -41, 410)

    factory.move("shortage", "KK-1", "2026-11-11", 41, 410)
    assert breaks(book, "COUNT-VARIANCE", "ISSUE-COST", *TIES, period="2026-11") == {}
    [stock] = book.check("STOCK", "FABRIC", period="2026-11").evidence
    assert (stock.details["quantity"], stock.figure) == (1, Decimal("10.00"))


def test_the_method_decides_the_cost_and_is_never_guessed(book):
    factory = Factory(book, method="moving_average")
    factory.receive("PN-1", july(1), 10, 100)
    factory.move("sale", "INV-1", july(2), 5, 500)
    factory.receive("PN-2", july(3), 10, 400)
    factory.move("sale", "INV-2", july(4), 5, 1_500)
    assert breaks(book, "ISSUE-COST") == {}
    book.settings["costing_method"] = "periodic"
    assert breaks(book, "ISSUE-COST") == {"ISSUE-COST": {"INV-1": 750, "INV-2": 250}}


def test_issue_cost_is_inconclusive_with_no_method(book):
    a_month(book)
    del book.settings["costing_method"]
    result = book.check("ISSUE-COST")
    assert result.status == "inconclusive"
    assert result.steps == ["Set costing_method in book.toml to periodic or moving_average."]


def test_a_moving_average_takes_a_days_moves_in_any_likely_order(book):
    factory = Factory(book, method="moving_average")
    factory.receive("PN-1", july(1), 20, 100)
    factory.move("sale", "INV-1", july(2), 10, 1_000)
    factory.receive("PN-2", july(2), 10, 300)
    factory.move("sale", "INV-2", july(2), 10, 2_000)
    factory.move("sale", "INV-3", july(3), 5, 1_500)
    factory.receive("PN-3", july(3), 10, 400)
    assert breaks(book, "ISSUE-COST") == {}
    factory.change("stock_moves", "INV-3", value=1_250)
    assert breaks(book, "ISSUE-COST") == {"ISSUE-COST": {"INV-3": 250}}


def test_a_periodic_average_over_two_months_of_ordinary_business(book):
    factory = Factory(book)
    bring_forward(book, dr("152", 1_000), cr("411", 1_000))
    factory.record("opening", "TON", june(30), 10, 1_000)
    factory.receive("PN-1", july(20), 30, 140)
    factory.move("supplier_return", "CN-1", july(21), 10, 1_200, "331")
    factory.move("sale", "INV-1", july(2), 10, 1_000)
    factory.move("sale", "INV-1", july(2), None, 333)
    factory.move("sale", "INV-2", july(22), 10, 1_333)
    factory.record("transfer_out", "CK-1", july(23), 5, 600)
    factory.record("transfer_in", "CK-2", july(23), 5, 600, location="B")
    # August has 10 worth 1,334, and takes back 10 at 1,333 and 1 at 133.
    factory.record("sale", "INV-2", august(3), -10, -1_333)
    book.entry("JV-1", august(3), dr("152", 1_333), cr("632", 1_333), document="INV-2")
    factory.move("customer_return", "CN-2", august(4), 1, 133)
    factory.move("sale", "INV-3", august(5), 21, 2_800)
    for period in ("2026-07", "2026-08"):
        assert breaks(book, "ISSUE-COST", "NEG-STOCK-VALUE", *TIES, period=period) == {}

    factory.change("stock_moves", "TON", value=1_300)
    found = breaks(book, "ISSUE-COST", *TIES, period="2026-08")
    assert found["INVENTORY-GL-TIE"] == {"TON": 300}
    assert found["ISSUE-COST"] == {"INV-1": 100, "INV-2": 100, "INV-3": 300}


def test_moves_and_vouchers_that_would_cancel_both_count(book):
    factory = a_month(book)
    factory.record("sale", "INV-2", july(9), 1, 52_000)
    factory.post("INV-9", july(9), "632", "152", 52_000)
    factory.record("sale", "INV-3", august(1), 1, 52_000)
    assert breaks(book, *TIES) == {code: {"INV-2": 52_000, "INV-9": 52_000} for code in TIES}


def test_stock_on_the_wrong_inventory_account_counts_on_both(book):
    a_month(book)
    book.rows("journal", entry="V-NK-1", account="155")[0]["account"] = "152"
    assert named(book.check("INVENTORY-GL-TIE")) == {"NK-1": 2 * 46_200_000}


def test_with_no_items_table_the_inventory_accounts_are_tied_together(book):
    factory = a_month(book)
    del book.tables["items"]
    assert book.check("INVENTORY-GL-TIE").status == "pass"
    factory.restate("PX-2", 5_000_000)
    assert named(book.check("INVENTORY-GL-TIE")) == {"PX-2": 200_000}


def test_one_voucher_may_post_the_months_cost_of_sales(book):
    factory = a_month(book)
    factory.record("sale", "INV-2", july(9), 1, 52_000)
    factory.record("sale", "INV-3", july(10), 2, 104_000)
    book.entry("V-GV", july(31), dr("632", 156_000), cr("152", 156_000))
    assert breaks(book, *TIES) == {}
    factory.restate("GV", 165_000)
    assert all("V-GV" in breaks(book, *TIES)[code] for code in TIES)


def test_a_journal_that_cites_nothing_is_tied_in_total(book):
    a_month(book)
    drop_columns(book, "document", "dim_order")
    assert breaks(book) == {}
    book.entry("V-X", july(30), dr("632", 7_000), cr("152", 7_000))
    assert breaks(book, *TIES) == {code: {"V-X": 7_000} for code in TIES}


def test_a_shortage_may_wait_on_the_balance_sheet_and_a_gift_may_be_cost_of_sales(book):
    factory = a_month(book)
    book.account("1381", "asset")
    book.rows("journal", entry="V-KK-7", account="632")[0]["account"] = "1381"
    factory.move("expense", "QUA-1", july(30), 1, 115_500, item="SHIRT")
    factory.move("expense", "QUA-2", july(30), 1, 115_500, "642", item="SHIRT")
    factory.post("KC-911", july(31), "911", "632", 35_765_500)
    assert breaks(book, *TIES) == {}


def test_negative_stock_is_by_location_and_end_of_day(book):
    factory = Factory(book)
    factory.move("expense", "PX-1", july(2), 5, 500, "642")
    factory.receive("PN-1", july(2), 10, 100)
    factory.record("transfer_out", "CK-1", july(3), 2, 200)
    factory.record("transfer_in", "CK-1", july(3), 2, 200, location="B")
    factory.record("expense", "PX-9", august(1), 99, 9_900)
    assert breaks(book, "NEG-STOCK-QTY", "NEG-STOCK-VALUE") == {}

    factory.record("expense", "PX-2", july(4), Decimal("2.1"), 700, location="B")
    factory.record("transfer_out", "CK-2", july(5), 1, 100)
    factory.record("transfer_in", "CK-2", july(5), 10, 100, location="C")
    assert breaks(book, "NEG-STOCK-QTY", "NEG-STOCK-VALUE") == {
        "NEG-STOCK-QTY": {"PX-2": 1, "CK-2": 1},
        "NEG-STOCK-VALUE": {"FABRIC": 200},
    }


def test_issues_may_await_their_periodic_cost_until_the_month_ends(book):
    factory = Factory(book)
    factory.receive("PN-1", july(2), 10, 100)
    factory.record("expense", "PX-1", july(3), 10, 0)
    assert book.check("NEG-STOCK-VALUE", as_of=datetime.fromisoformat(july(15))).status == "pass"
    assert book.check("NEG-STOCK-VALUE").value == 1_000


def test_counts_by_location_with_adjustments_booked_later(book):
    factory = Factory(book)
    factory.receive("PN-1", july(2), 10, 100)
    factory.record("transfer_out", "CK-1", july(3), 4, 400)
    factory.record("transfer_in", "CK-1", july(3), 4, 400, location="B")
    factory.count("KK-1", july(10), 6)
    factory.count("KK-1", july(10), 5, location="B")
    factory.move("surplus", "KK-1", july(31), 1, 100, location="B")
    factory.count("KK-2", july(20), 11)
    factory.count("KK-3", august(1), 99)
    assert breaks(book, "COUNT-VARIANCE") == {}

    factory.change("stock_moves", "KK-1", location=None)
    factory.move("shortage", "KK-9", july(30), 1, 100)
    assert breaks(book, "COUNT-VARIANCE") == {"COUNT-VARIANCE": {"KK-1": 2, "KK-9": 1}}


def test_a_customers_fabric_needs_no_account_but_every_item_needs_a_row(book):
    factory = a_month(book)
    book.add("items", item="THEIRS", unit="m")
    factory.record("opening", "GC-1", july(2), 500, 0, item="THEIRS", unit="M")
    assert breaks(book, "ITEM-CATALOG", "INVENTORY-GL-TIE") == {}
    factory.record("surplus", "KK-8", july(3), 1, 100, item="THEIRS")
    factory.change("bill_lines", "HD-1", item="FABRIK")
    assert breaks(book, "ITEM-CATALOG") == {"ITEM-CATALOG": {"KK-8": 1, "HD-1": 1}}
