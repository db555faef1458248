"""The demo's book, tied out in plain Python with no help from the simulation or the checks."""

import csv
import os
import subprocess
import sys
import tomllib
from collections import Counter, defaultdict
from copy import deepcopy
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

import pytest
from stdnum.vn import mst

from ledger_writer.records import KINDS, ROLES, Need
from orchestration.demo import plant_errors, simulate

JULY, CLOSE = date(2026, 7, 1), date(2026, 7, 31)
MONTH_ENDS = (date(2026, 5, 31), date(2026, 6, 30), CLOSE)
SIZES = [(1, 700), (2, 1), (3, 1), (4, 1300), (5, 700), (6, 4000)]


@pytest.fixture(scope="module", params=SIZES, ids=str)
def book(request):
    return simulate(*request.param)


@pytest.fixture
def tables(book):
    return book.tables


def signed(row):
    return (row["debit"] or 0) - (row["credit"] or 0)


def in_dong(amount, rate):
    return int(Decimal(amount * (rate or 1)).quantize(Decimal(1), ROUND_HALF_UP))


def lowers(note):
    return 1 if note["kind"] == "credit" else -1


def until(rows, day=CLOSE):
    return [row for row in rows if row["date"] <= day]


def july(rows):
    return [row for row in rows if JULY <= row["date"] <= CLOSE]


def balances(tables, day=CLOSE):
    totals = Counter()
    for row in tables["openings"] + until(tables["journal"], day):
        totals[row["account"]] += signed(row)
    return totals


def party_gaps(tables, account):
    """Per party, the control account less what the sub-ledger says, at the end of July."""
    sign, side, documents, settlements, refunds = {
        "3311": (-1, "supplier", "bills", "payments", "receipts"),
        "131": (1, "customer", "invoices", "receipts", "payments"),
    }[account]
    gaps = Counter()
    for row in tables["openings"] + until(tables["journal"]):
        is_revaluation = row["foreign_amount"] == 0
        if row["account"] == account and not is_revaluation:
            gaps[row["party"]] += sign * signed(row)
    cancelled = {row["document"] for row in until(tables["cancellations"])}
    rates = {row["document"]: row["rate"] for row in tables[documents]}
    for row in until(tables[documents]):
        if row["kind"] != "gift" and row["document"] not in cancelled:
            gaps[row["party"]] -= in_dong(row["total"], row["rate"])
    for row in until(tables["notes"]):
        gaps[row["party"]] += lowers(row) * row["total"] * (row["side"] == side)
    parties = {row["document"]: row["party"] for row in tables[documents]}
    sold = [row for row in tables["factoring"] if row["treatment"] == "sale"]
    for row in until(sold + tables["loan_movements"] + tables["personal_outlays"]):
        if party := parties.get(row.get("invoice") or row.get("bill")):
            gaps[party] += row["amount"]
    for row in until(tables[settlements]):
        if row["kind"] == "trade" and not row["currency"]:
            gaps[row["party"]] += row["amount"]
    for row in until(tables[refunds]):
        if row["kind"] == "refund":
            gaps[row["party"]] -= row["amount"]
    dollars = {
        row["document"]: row["party"] for row in until(tables[settlements]) if row["currency"]
    }
    for row in tables["allocations"]:
        if row["settlement"] in dollars:
            gaps[dollars[row["settlement"]]] += in_dong(row["amount"], rates[row["document"]])
    return {party: gap for party, gap in gaps.items() if gap}


def claimed(bill):
    if bill["kind"] == "non_deductible":
        return 0
    return bill["vat"] if bill["deductible_vat"] is None else bill["deductible_vat"]


def claimed_on_large_cash_purchases(tables):
    cash = {row["document"] for row in tables["payments"] if row["rail"] == "QUY"}
    paid = {row["document"] for row in tables["allocations"] if row["settlement"] in cash}
    day_totals = Counter()
    for row in tables["bills"]:
        day_totals[row["party"], row["date"]] += row["total"]
    return {
        row["document"]: claimed(row)
        for row in tables["bills"]
        if row["document"] in paid
        and claimed(row)
        and day_totals[row["party"], row["date"]] >= 5_000_000
    }


def bank_delays(tables):
    """Pair vouchers with bank lines, oldest first per amount. Also give the lines left over."""
    rails = {row["account"]: row["rail"] for row in tables["rails"] if row["kind"] == "bank"}
    vouchers = Counter()
    for row in tables["journal"]:
        if row["account"] in rails and row["foreign_amount"] != 0:
            amount = (row["foreign_amount"] or abs(signed(row))) * (1 if row["debit"] else -1)
            vouchers[row["entry"], rails[row["account"]], row["date"]] += amount
    waiting = defaultdict(list)
    for (_, rail, day), amount in vouchers.items():
        waiting[rail, amount].append(day)
    pairs, unbooked = [], []
    for row in tables["bank_lines"]:
        queue = waiting[row["rail"], row["amount"]]
        if queue and queue[0] <= row["date"]:
            pairs.append((queue.pop(0), row["date"], row["amount"]))
        else:
            unbooked.append(row)
    assert all(day > date(2026, 8, 4) for queue in waiting.values() for day in queue)
    return pairs, unbooked


def assert_vouchers_and_statements_foot(tables):
    totals, days = Counter(), defaultdict(set)
    for row in tables["journal"]:
        assert (row["debit"] is None) != (row["credit"] is None)
        assert (row["debit"] or row["credit"]) > 0
        totals[row["entry"]] += signed(row)
        days[row["entry"]].add(row["date"])
    assert not any(totals.values())
    assert all(len(dates) == 1 for dates in days.values())
    assert sum(map(signed, tables["openings"])) == 0

    for day in MONTH_ENDS:
        ours = balances(tables, day)
        stated = [row for row in tables["stated_balances"] if row["date"] == day]
        assert len(stated) == len(tables["accounts"])
        for row in stated:
            assert row["opening"] + row["debit"] - row["credit"] == row["closing"]
            assert row["closing"] == ours[row["account"]]

    running = {}
    for statement in tables["statements"]:
        rail = statement["rail"]
        assert running.setdefault(rail, statement["opening"]) == statement["opening"]
        for row in until(tables["bank_lines"], statement["date"]):
            if row["rail"] == rail and row["date"] >= statement["from_date"]:
                running[rail] += row["amount"]
                assert row["balance"] == running[rail] > 0
        assert statement["closing"] == running[rail]


def test_vouchers_balances_and_statements_foot(tables):
    assert_vouchers_and_statements_foot(tables)


def test_every_declared_table_has_rows_that_fit_it(tables):
    # The portal's list is one of the raw exports, and matches are saved by people afterwards.
    elsewhere = {"portal_invoices", "portal_lists", "bank_matches"}
    declared = {name for name, kind in KINDS.items() if kind.from_files} - elsewhere
    assert {name for name, rows in tables.items() if rows} == {*declared, "journal"}
    for name, rows in tables.items():
        if name != "journal":
            kind = KINDS[name]
            keys = {tuple(row[key] for key in kind.key) for row in rows}
            # One bill covers two deliveries, and tax on a dividend is remitted apart.
            assert len(keys) == len(rows) or name in ("bill_lines", "obligations"), name
            for field in kind.fields:
                values = {row[field.name] for row in rows}
                assert field.need is not Need.VALUE or None not in values
                assert not field.choices or values - {None} <= set(field.choices)
    assert {row["role"] for row in tables["accounts"]} - {None} == set(ROLES)
    for code in filter(None, (row["tax_code"] for row in tables["parties"])):
        assert len(code) == 12 or mst.is_valid(code)


def test_voucher_numbers_are_not_document_numbers(tables):
    journal = tables["journal"]
    assert not {row["entry"] for row in journal} & {row["document"] for row in journal}


def test_control_accounts_tie_per_party(tables):
    assert party_gaps(tables, "3311") == party_gaps(tables, "131") == {}
    held = Counter()
    for row in until(tables["floats"]):
        held[row["party"]] += row["amount"] * (1 if row["kind"] == "issued" else -1)
    assert sum(held.values()) > 0
    for row in tables["openings"] + until(tables["journal"]):
        if row["account"] == "141":
            held[row["party"]] -= signed(row)
    assert not any(held.values())


def test_nothing_is_over_settled(tables):
    left = Counter()
    for row in tables["bills"] + tables["invoices"] + tables["notes"]:
        left[row["document"]] += row["total"]
    for row in tables["payments"] + tables["receipts"]:
        left[row["document"]] += row["amount"]
    for row in tables["allocations"]:
        assert row["amount"] > 0
        left[row["document"]] -= row["amount"]
        left[row["settlement"]] -= row["amount"]
    assert min(left.values()) == 0


def test_every_movement_of_money_has_its_row_and_overdraws_nothing(tables):
    accounts = {row["rail"]: row["account"] for row in tables["rails"]}
    expected = {
        row["document"]: (accounts[row["rail"]], sign * in_dong(row["amount"], row["rate"]))
        for table, sign in (("payments", -1), ("receipts", 1))
        for row in tables[table]
    }
    held = balances(tables, date(2026, 4, 30))
    for row in tables["journal"]:
        if row["account"] in accounts.values() and row["foreign_amount"] != 0:
            assert expected.pop(row["document"]) == (row["account"], signed(row))
            held[row["account"]] += signed(row)
            assert held[row["account"]] > 0
    assert not expected


def test_the_bank_follows_within_three_days_with_items_in_transit(tables):
    pairs, unbooked = bank_delays(tables)
    assert not unbooked
    assert max((cleared - booked).days for booked, cleared, _ in pairs) == 3
    for day in MONTH_ENDS:
        in_transit = {amount > 0 for booked, cleared, amount in pairs if booked <= day < cleared}
        assert in_transit == {True, False}


def test_july_vat_and_revenue_tie(tables):
    lines = july(tables["journal"])
    notes = july(tables["notes"])
    cancelled = {row["document"] for row in july(tables["cancellations"])}
    taxes = july(tables["customs"] + tables["contractor_tax"])
    assert sum(signed(row) for row in lines if row["account"] == "1331" and row["document"]) == (
        sum(map(claimed, july(tables["bills"])))
        - sum(claimed(row) for row in tables["bills"] if row["document"] in cancelled)
        - sum(row["vat"] for row in notes if row["side"] == "supplier")
        + sum(row["vat"] for row in taxes)
    )
    closing = {row["entry"] for row in lines if row["account"] == "911"}
    revenue = [row for row in lines if row["account"] in ("511", "521", "711")]
    sold = [row for row in july(tables["invoices"]) if row["kind"] != "gift"]
    assert -sum(signed(row) for row in revenue if row["entry"] not in closing) == (
        sum(in_dong(row["net"], row["rate"]) for row in sold)
        - sum(lowers(row) * row["net"] for row in notes if row["side"] == "customer")
        + sum(row["amount"] for row in july(tables["revenue_items"]))
    )
    assert claimed_on_large_cash_purchases(tables) == {}


def test_issued_numbers_are_gapless_in_date_order(tables):
    issued = tables["invoices"] + [row for row in tables["notes"] if row["side"] == "customer"]
    for serial in {row["serial"] for row in issued}:
        rows = sorted((r["date"], int(r["number"])) for r in issued if r["serial"] == serial)
        assert [number for _, number in rows] == list(range(1, len(rows) + 1))


def test_each_month_is_closed(tables):
    results = [row["code"] for row in tables["accounts"] if row["type"] in ("income", "expense")]
    for day in MONTH_ENDS:
        held = balances(tables, day)
        assert not any(held[code] for code in (*results, "113", "1529", "911", "33312"))
        assert held["1331"] == 0 or held["33311"] == 0


def test_july_has_the_ordinary_mess(tables):
    bills = july(tables["bills"])
    assert {row["vat_rate"] for row in bills} == {5, 8, 10, "KCT", None}
    assert {"non_deductible", "import"} <= {row["kind"] for row in bills}
    assert len({row["document"] for row in bills}) < len(bills)
    assert {row["kind"] for row in july(tables["invoices"])} == {
        "goods",
        "export",
        "gift",
        "fixed_asset",
    }
    sides = {row["document"]: row["side"] for row in tables["notes"]}
    assert len({(sides[row["document"]], row["effect"]) for row in july(tables["note_lines"])}) == 4
    assert {row["kind"] for row in july(tables["floats"])} == {"issued", "spent", "returned"}
    assert {row["date"].month for row in tables["cancellations"]} == {7, 8}
    assert {row["paid_on"] > CLOSE for row in july(tables["contractor_tax"])} == {True, False}
    for table in ("payments", "receipts"):
        rows = july(tables[table])
        assert {row["rail"] for row in rows} == {row["rail"] for row in tables["rails"]}
        assert {"trade", "refund", "transfer", "deposit", "float"} <= {row["kind"] for row in rows}


def test_planted_errors_change_what_they_say(book):
    broken = deepcopy(book)
    planted = plant_errors(broken)
    transposed, manual, fee, cash, receipt, unposted, raised, interest = planted
    tables = broken.tables
    assert len({error.ref for error in planted}) == 8
    assert_vouchers_and_statements_foot(tables)

    def changes(account):
        moved = Counter()
        for sign, journal in ((1, tables["journal"]), (-1, book.tables["journal"])):
            for row in journal:
                if row["account"] == account:
                    moved[row["document"] or row["entry"], row["date"].month] += sign * signed(row)
        return {key: abs(amount) for key, amount in moved.items() if amount}

    assert changes("3311") == {
        (transposed.ref, 7): transposed.amount,
        (manual.ref, 7): manual.amount,
    }
    assert transposed.amount % 9 == 0
    assert changes("1331") == {(cash.ref, 7): cash.amount}
    assert claimed_on_large_cash_purchases(tables) == {cash.ref: cash.amount}
    assert changes("131") == {}
    assert sorted(party_gaps(tables, "131").values()) == [-receipt.amount, receipt.amount]
    assert changes("1521") == changes("3312") == {(unposted.ref, 7): unposted.amount}
    assert changes("3351") == {(interest.ref, 7): interest.amount}
    [slip] = [row for row in july(tables["payslips"]) if row["employee"] == raised.ref]
    assert tables["contracts"][-1]["base_wage"] - slip["base_wage"] == raised.amount
    assert not any(balances(tables)[code] for code in ("641", "642", "6351", "911"))
    _, [unbooked] = bank_delays(tables)
    assert (unbooked["reference"], unbooked["amount"]) == (fee.ref, -fee.amount)


def test_errors_are_planted_only_once():
    book = simulate(entries=1)
    plant_errors(book)
    with pytest.raises(ValueError, match="already"):
        plant_errors(book)


@pytest.mark.parametrize("entries", [700, 1500, 6000])
def test_the_book_is_about_the_size_asked_for(entries):
    vouchers = {row["entry"] for row in simulate(7, entries).tables["journal"]}
    assert abs(len(vouchers) - entries) <= entries * 0.04


def test_a_book_needs_at_least_one_entry():
    with pytest.raises(ValueError, match="entries"):
        simulate(entries=0)


def test_the_folder_depends_on_the_seed_and_not_on_the_process(tmp_path):
    script = (
        "import sys, pathlib, orchestration.demo as demo;"
        "book = demo.simulate(int(sys.argv[1]), 300); demo.plant_errors(book);"
        "book.write(pathlib.Path(sys.argv[2]))"
    )

    def written(seed, hash_seed):
        folder = tmp_path / f"{seed}-{hash_seed}"
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        subprocess.run([sys.executable, "-c", script, seed, folder], check=True, env=env)
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    assert written("1", "1") == written("1", "2") != written("2", "1")


def test_the_folder_reads_back(tmp_path):
    book = simulate(entries=1)
    book.write(tmp_path)
    assert tomllib.loads((tmp_path / "book.toml").read_text(encoding="utf-8")) == book.settings
    for name, rows in book.tables.items():
        with (tmp_path / f"{name}.csv").open(encoding="utf-8", newline="") as file:
            assert list(csv.DictReader(file)) == [
                {column: "" if value is None else str(value) for column, value in row.items()}
                for row in rows
            ]
