"""One change after a lock is one finding, however many exports show it."""

from evals.books import cr, dr
from evals.stories import exports
from evals.stories.locks import lock
from orchestration.close.locking import sealing
from orchestration.dbt import catalog
from tests.support.exports import Source


def found(book, period="2026-07"):
    families = ("source_drift", "stated_balance")
    rules = [one.code for one in catalog.definitions() if one.family in families]
    sweep = book.sweep(*rules, period=period)
    assert [one.steps for one in sweep.unverified] == []
    return sorted(finding.evidence.ref for finding in sweep.findings)


def vouchers(cost):
    return [
        ("MH-1", "07-09", "6427", "3311", cost, "NCC"),
        ("KC-1", "07-31", "911", "6427", cost, ""),
        ("KC-2", "07-31", "4212", "911", cost, ""),
        ("UNC-1", "08-03", "3311", "1121", 1_000_000, "NCC"),
    ]


def test_trial_balances_and_closing_entries_follow_their_voucher(book):
    source = Source(book)
    source.openings = [("1121", "", 90_000_000), ("4111", "", -90_000_000)]
    source.vouchers = vouchers(4_000_000)
    source.load(source.journal(7), source.trial_balance(7))
    with sealing(book.database, book.org, "lock") as ledger:
        ledger.lock_period(book.org, "2026-07", actor="mai")
    source.vouchers = vouchers(4_500_000)
    source.load(source.journal(7, 8), source.trial_balance(7), source.trial_balance(8))
    assert found(book) == found(book, "2026-08") == ["MH-1"]
    source.openings = [("1121", "", 90_500_000), ("4111", "", -90_500_000)]
    source.load(source.journal(7, 8), source.trial_balance(7))
    assert {"1121", "4111", "MH-1"} <= set(found(book))


def test_reports_follow_their_voucher_and_no_other_change_is_hidden(book):
    exports.start(book)
    exports.trade(book)

    def export(net):
        book.remove("journal", entry="NK001")
        bill = dr("152", net), dr("1331", net // 10), cr("331", net * 11 // 10)
        book.entry("NK001", "2026-07-03", *bill, party=exports.SUPPLIER)
        for table in ("exported_reports", "party_balances", "stock_balances", "vat_lines"):
            book.tables[table] = []
        owed = {"credit": net * 11 // 10, "closing": -net * 11 // 10}
        book.add("party_balances", **book.report("payables_summary"), party="NCC-1", **owed)
        stock = book.report("stock_summary")
        moved = {"quantity_in": net // 1_000, "value_in": net, "closing": net}
        book.add("stock_balances", **stock, item="STEEL", **moved)
        book.add("stock_balances", **stock, item="PAINT", closing=1_000_000)
        invoice = {"number": "451", "document": "NK001", "net": net, "vat": net // 10}
        book.add("vat_lines", **book.report("purchase_vat_list"), **invoice)
        exports.state(book)

    export(3_000_000)
    lock(book)
    export(3_400_000)
    book.load()
    assert found(book) == ["NK001"]
    book.rows("stock_balances", item="PAINT")[0]["closing"] += 400_000
    book.tables["vat_lines"][0]["tax_code"] = exports.SUPPLIER_CODE
    book.load()
    assert {"451", "NK001", "PAINT"} <= set(found(book))
