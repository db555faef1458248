"""A book that starts from raw exports: its openings, its later months, and its trial balances."""

from datetime import datetime

import pytest

from evals.books import named
from orchestration.database import Job
from orchestration.importing import AmendmentNeededError
from tests.support.assertions import assert_inconclusive, assert_passes, assert_reports
from tests.support.exports import AMOUNTS, SIDES, Source

RULE = "stated_balance_differs"
OPENINGS = (RULE, "openings_unbalanced", "entry_before_opening", "opening_parties_differ")


@pytest.fixture
def source(book):
    source = Source(book)
    source.openings = [
        *(("1111", "", 500), ("1121", "", 9000), ("1122", "", 700), ("1381", "", 40)),
        *(("131", "KH1", 900), ("131", "KH2", -100), ("331", "NCC1", -600), ("331", "NCC2", -400)),
        *(("4111", "", -10000), ("4212", "", -40)),
    ]
    source.vouchers = [
        ("PC1", "07-02", "6421", "1111", 300, ""),
        ("UNC1", "07-03", "331", "1121", 600, "NCC1"),
        ("MH1", "07-10", "6271", "331", 250, "NCC1"),
        ("BC1", "07-12", "1121", "131", 500, "KH1"),
        ("BH1", "07-15", "131", "5111", 800, "KH1"),
        ("CK1", "07-20", "1121", "1122", 50, ""),
        ("XL1", "07-21", "6421", "1381", 40, ""),
        ("KC1", "07-31", "154", "6271", 250, ""),
        ("KC2", "07-31", "5111", "911", 800, ""),
        ("KC3", "07-31", "911", "6421", 340, ""),
        ("KC4", "07-31", "911", "4212", 460, ""),
        ("PC2", "08-04", "6421", "1111", 150, ""),
        ("UNC2", "08-09", "331", "1121", 400, "NCC2"),
    ]
    return source


def breaks(source, *codes, month=7):
    sweep = source.book.sweep(*codes, period=f"2026-{month:02}")
    assert [step for r in sweep.results for step in r.steps if "could not run" in step] == []
    return {result.code: set(named(result)) for result in sweep.results if result.is_break}


def ties(source, month=7):
    results = source.book.sweep(*OPENINGS, "CASH-NONNEG", period=f"2026-{month:02}").results
    assert {r.code: r.evidence + r.steps for r in results if r.evidence or r.steps} == {}
    assert_passes(next(result for result in results if result.code == RULE))


def test_a_bare_journal_and_trial_balance_close_with_no_break(source):
    outcome = source.load(source.journal(7), source.trial_balance(7))
    assert any("(c99)" in note for note in outcome.notes)
    assert source.report(7)["1111"] == (500, 0, 300)
    sweep = source.book.sweep()
    status = {result.code: result.status for result in sweep.results}
    assert sweep.verdict == "incomplete", [r.name for r in sweep.results if r.is_break]
    assert {status[code] for code in (RULE, "CASH-NONNEG", "CLEARING-ZERO", "POOL-627")} == {"pass"}
    assert {status[f"{one}-CONTROL"] for one in ("AP", "AR", "PARTY")} == {"inconclusive"}


def test_a_payment_with_no_bill_before_it_settles_the_opening_balance(source):
    source.load(source.journal(7), source.trial_balance(7))
    payables = source.result("AP-OUTSTANDING")
    assert_reports(payables, 650, {"opening": 400, "MH1": 250})
    assert all("by the journal" in item.message for item in payables.evidence)
    assert_reports(source.result("AR-OUTSTANDING"), 1100, {"opening": 300, "BH1": 800})


def test_summaries_give_the_openings_their_parties(source):
    source.load(source.journal(7), source.trial_balance(7), source.summary("331", 7))
    source.load(source.summary("131", 7))
    ties(source)
    assert source.report(7)["331"] == (-1000, 600, 250)
    assert_reports(source.result("AP-OUTSTANDING"), 650, {"NCC2": 400, "MH1": 250})
    assert_reports(source.result("AR-OUTSTANDING"), 1200, {"KH1": 400, "BH1": 800})
    later = source.load(source.journal(8), source.trial_balance(8), source.summary("331", 8))
    assert "openings" not in later.rows_added
    assert_reports(source.result("AP-OUTSTANDING", 8), 250, {"MH1": 250})


def test_a_summary_that_disagrees_with_the_trial_balance(source):
    balance = source.trial_balance(7)
    source.openings.remove(("331", "NCC2", -400))
    source.load(source.journal(7), balance, source.summary("331", 7))
    assert breaks(source, *OPENINGS) == {"opening_parties_differ": {"331"}}


def test_a_summary_alone_opens_nothing(source):
    outcome = source.load(source.journal(7), source.summary("331", 7))
    assert any("only with the trial balance" in note for note in outcome.notes)
    assert breaks(source, *OPENINGS) == {}


def test_a_trial_balance_by_currency(source):
    header = (
        f"Tài khoản,Loại tiền,{AMOUNTS},Số dư đầu kỳ nguyên tệ,\n,,{SIDES},Nợ,Có\n"
        "1122,USD,700,,,,700,,28,\n4111,VND,,700,,,,700,,\n"
    )
    source.load("Tháng 7 năm 2026\n" + header)
    with source.book.database.connect(Job.READER, source.book.scope().settings) as db:
        rows = db.execute("select account, currency, amount, own_amount from stg_openings")
        assert sorted(rows) == [("1122", "USD", 700, 28), ("4111", "VND", -700, -700)]


def test_august_ties_to_july_and_doubles_nothing(source):
    source.load(source.journal(7), source.trial_balance(7))
    source.load(source.journal(8))
    assert_inconclusive(source.result(RULE, 8), "No trial balance reaches")
    source.load(source.trial_balance(8))
    ties(source, 8)
    assert source.report(8)["1111"] == (200, 0, 150)


def test_a_july_voucher_changed_since_shows_in_augusts_opening(source):
    source.load(source.journal(7), source.trial_balance(7))
    source.vouchers.append(("PC9", "07-30", "141", "1111", 20, ""))
    source.load(source.journal(8), source.trial_balance(8))
    found = source.result(RULE, 8)
    assert {item.ref: item.cause for item in found.evidence} == dict.fromkeys(
        ("141", "1111"), "opening_differs"
    )
    assert_passes(source.result(RULE, 7))


@pytest.mark.parametrize("with_its_balance", [True, False])
def test_an_earlier_month_may_come_later(source, with_its_balance):
    source.load(source.journal(8), source.trial_balance(8), source.summary("331", 8))
    august = source.report(8)
    source.load(source.journal(7), *[source.trial_balance(7)] * with_its_balance)
    ties(source, 8)
    assert source.report(8) == august
    assert source.report(7)["1111"] == (500, 0, 300)
    assert source.result(RULE, 7).status == ("pass" if with_its_balance else "inconclusive")
    with pytest.raises(AmendmentNeededError, match="openings 331"):
        source.load(source.summary("331", 7))


def test_a_book_that_starts_from_nothing_gets_no_openings_to_hide_a_lost_voucher(source):
    source.openings = []
    source.vouchers.insert(0, ("GV", "07-01", "1111", "4111", 900, ""))
    source.load(source.journal(7, 8, without=["CK1"]), source.trial_balance(8))
    assert breaks(source, RULE, month=8) == {RULE: {"1121", "1122"}}


@pytest.mark.parametrize("closing_only", [True, False])
def test_the_month_before_opens_the_book_with_its_closing_balances(source, closing_only):
    source.load(source.journal(8), closing(source, 7) if closing_only else source.trial_balance(7))
    assert source.report(8)["1111"] == (200, 0, 150)
    assert breaks(source, *OPENINGS, month=8) == {}
    assert_inconclusive(source.result(RULE, 8), "No trial balance reaches")
    source.load(closing(source, 8))
    ties(source, 8)


def closing(source, month):
    rows = (row.split(",") for row in source.trial_balance(month).splitlines()[3:])
    header = f"As of 2026-{month:02}-31\nAccount,Debit,Credit\n"
    return header + "".join(f"{row[0]},{row[6]},{row[7]}\n" for row in rows)


def test_openings_that_do_not_sum_to_zero_are_a_finding(source):
    source.openings.append(("152", "", 77))
    source.load(source.journal(7), source.trial_balance(7))
    assert breaks(source, *OPENINGS) == {"openings_unbalanced": {"openings"}}


def test_openings_that_the_journal_also_brings_in_count_once(source):
    source.openings = [("1111", "", 500), ("4111", "", -500)]
    balance = source.trial_balance(7)
    source.vouchers.insert(0, ("AN", "07-01", "1111", "4111", 500, ""))
    source.load(source.journal(7), balance)
    ties(source)
    assert source.book.closings()["1111"] == 200


@pytest.mark.parametrize(("journal", "balance"), [(9, 3), (3, 9)], ids=["deeper", "shallower"])
def test_either_side_may_stop_at_the_parents(source, journal, balance):
    source.openings.append(("1112", "", 0))
    source.vouchers.append(("PT1", "07-25", "1112", "1111", 10, ""))
    source.load(source.journal(7, depth=journal), source.trial_balance(7, depth=balance))
    ties(source)
    source.load(source.journal(8, depth=journal), source.trial_balance(8))
    ties(source, 8)
    source.load(source.journal(7, depth=journal, without=["PC1"]), amend=True)
    assert breaks(source, RULE)[RULE] == {"111", "642"}


def test_a_parents_opening_goes_to_its_only_sub_account(source):
    source.load(source.journal(7), source.trial_balance(7, depth=3))
    opened = {account for account, (opening, *_) in source.report(7).items() if opening}
    # 138 may hold more than the shortages of 1381, and 112 has two sub-accounts.
    assert opened >= {"1111", "138", "112"}
    assert breaks(source, "BANK-GL-TIE") == {}


def test_a_voucher_on_the_wrong_sub_account(source):
    source.load(source.journal(7, without=["CK1"]), source.trial_balance(7))
    assert breaks(source, RULE) == {RULE: {"1121", "1122"}}


def test_an_account_that_moved_and_is_not_listed(source):
    source.load(source.journal(7), source.trial_balance(7, without=["911"]))
    [item] = source.result(RULE).evidence
    assert (item.ref, item.cause, item.at_stake) == ("911", "movement_not_stated", 800)


def test_a_trial_balance_of_the_quarter_serves_its_months(source):
    source.load(source.journal(7), source.trial_balance(7, 9))
    assert_inconclusive(source.result(RULE), "past the journal")
    source.load(source.journal(8))
    ties(source)


def test_a_journal_that_starts_after_its_trial_balance_is_told_so(source):
    source.load(source.journal(8), source.trial_balance(7, 8))
    assert {item.cause for item in source.result(RULE, 8).evidence} == {"journal_starts_late"}


def test_a_journal_with_no_openings_raises_no_alarm_for_lack_of_them(source):
    source.load(source.journal(7))
    assert breaks(source) == {}
    for code in ("CASH-NONNEG", "CLEARING-ZERO"):
        assert_inconclusive(source.result(code), "no opening balances")
    source.load(closing(source, 7))
    assert_inconclusive(source.result(RULE), "only closing balances")


def test_december_alone_may_close_a_whole_years_sales(source):
    source.vouchers = [
        ("BH9", "12-15", "131", "5111", 800, "KH1"),
        ("KC8", "12-31", "5111", "911", 9000, ""),
        ("KC9", "12-31", "911", "4212", 9000, ""),
    ]
    source.load(source.journal(12))
    after = datetime.fromisoformat("2027-01-10")
    [result] = source.book.sweep("RETAINED-ROLL", period="2026-12", as_of=after).results
    assert_inconclusive(result, "no opening balances")


@pytest.mark.parametrize("opened_by", ["trial balance", "voucher"])
def test_cash_below_zero_breaks_once_the_openings_are_known(source, opened_by):
    source.vouchers.append(("PC9", "07-30", "141", "1111", 201, ""))
    if opened_by == "voucher":
        source.vouchers.insert(0, ("SD", "07-01", "1111", "4111", 500, ""))
    source.load(source.journal(7), *[source.trial_balance(7)] * (opened_by != "voucher"))
    assert named(source.result("CASH-NONNEG")) == {"PC9": 1}


def test_quickbooks_folds_earlier_years_into_retained_earnings(source):
    journal = (
        "entry,date,account,amount\n"
        "1,2025-03-01,Checking,300.50\n1,2025-03-01,Sales:Design,-300.50\n"
        "2,2026-07-02,Automobile,40\n2,2026-07-02,Automobile:Fuel,60\n2,2026-07-02,Checking,-100\n"
    )
    balance = (
        '"As of July 31, 2026",,\n,Debit,Credit\nChecking,200.50,\nRetained Earnings,,300.50\n'
        "Automobile,{},\nAutomobile:Fuel,{},\nTOTAL,300.50,300.50\n"
    )
    source.load(journal, balance.format(40, 60), currency="USD")
    assert_passes(source.result(RULE))
    source.load(balance.format("", 100), amend=True)
    assert breaks(source, RULE) == {RULE: {"Automobile", "Automobile:Fuel"}}
