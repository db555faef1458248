"""RAIL-AP and RAIL-AR: the book against the statement, line by line."""

from decimal import Decimal
from itertools import pairwise

import pytest

from evals.books import cr, dr
from evals.stories.bank import Bank
from evals.stories.basics import august, july, june
from orchestration.sweep.work import fix_list
from tests.support.assertions import (
    assert_breaks,
    assert_inconclusive,
    assert_mentions,
    assert_not_applicable,
    assert_passes,
)


@pytest.fixture(autouse=True)
def a_cleared_voucher(bank):
    bank.cleared("V-0", july(1), 7_700_000)


class TestOneToOne:
    def test_lines_a_few_days_either_side_of_their_vouchers(self, bank):
        bank.cleared("V-1", july(6), 11_000_000, on=july(9))
        bank.cleared("V-2", july(15), 4_000_000, on=july(13))
        bank.statement()
        assert_passes(bank.check())

    def test_a_line_missing_from_each_side(self, bank):
        bank.booked("V-1", july(6), 11_000_000)
        bank.shown(july(20), 55_000, "FT-9")
        bank.statement()
        assert_breaks(bank.check(), 11_055_000, "V-1", "FT-9")

    def test_equal_amounts_weeks_apart_are_two_faults(self, bank):
        bank.booked("V-1", july(6), 4_000_000)
        bank.shown(july(24), 4_000_000, "FT-9")
        bank.statement()
        assert_breaks(result := bank.check(), 8_000_000, "V-1", "FT-9")
        assert_mentions(result, "If V-1 of 2026-07-06 was meant for it")

    def test_opposite_errors_on_referenced_lines(self, bank):
        bank.booked("V-1", july(6), 11_500_000)
        bank.shown(july(6), 11_000_000, "V-1")
        bank.booked("V-2", july(6), 3_500_000)
        bank.shown(july(6), 4_000_000, "V-2")
        bank.statement()
        assert_breaks(bank.check(), 1_000_000, "V-1", "V-2")

    def test_opposite_errors_on_one_day_are_no_group(self, bank):
        bank.booked("V-1", july(6), 11_500_000)
        bank.shown(july(6), 11_000_000)
        bank.booked("V-2", july(6), 3_500_000)
        bank.shown(july(6), 4_000_000)
        bank.statement()
        assert_mentions(bank.check(), "V-1", "V-2")

    def test_a_reference_decides_between_equal_amounts(self, bank):
        bank.booked("V-1", july(6), 4_000_000)
        bank.booked("V-2", july(8), 4_000_000)
        bank.shown(july(8), 4_000_000, "V-1")
        bank.statement()
        assert_breaks(bank.check(), 4_000_000, "V-2")

    def test_a_voucher_booked_in_the_wrong_direction(self, book, bank):
        bank.booked("V-1", july(6), -4_000_000)
        bank.shown(july(6), 4_000_000, "FT-9")
        bank.statement()
        assert_breaks(result := bank.check(), 8_000_000, "V-1")
        assert_mentions(result, "FT-9", "wrong side")
        assert_not_applicable(book.check(bank.other_code))

    def test_identical_lines_are_both_real(self, bank):
        bank.booked("V-1", july(6), 4_000_000)
        bank.shown(july(6), 4_000_000, "FT-9")
        bank.shown(july(6), 4_000_000, "FT-9")
        bank.statement()
        assert_breaks(bank.check(), 4_000_000, "FT-9")
        bank.booked("V-2", july(6), 4_000_000)
        assert_passes(bank.check())

    def test_a_voucher_booked_twice(self, bank):
        bank.cleared("V-1", july(6), 4_000_000)
        bank.booked("V-2", july(8), 4_000_000)
        bank.statement()
        assert_breaks(bank.check(), 4_000_000, "V-2")

    def test_a_repeat_reversed_in_july_is_gone(self, book, bank):
        bank.cleared("V-1", july(6), 4_000_000)
        bank.booked("V-2", july(8), 4_000_000)
        bank.booked("R-2", july(25), -4_000_000)
        bank.cleared("V-3", july(27), -900_000)
        bank.statement()
        assert_passes(bank.check())
        assert_passes(book.check(bank.other_code))

    def test_a_repeat_reversed_in_august_still_breaks_july(self, bank):
        bank.booked("V-1", july(20), 4_000_000)
        bank.booked("R-1", august(3), -4_000_000)
        bank.statement()
        assert_breaks(bank.check(), 4_000_000, "V-1")

    def test_an_unrelated_payment_and_receipt_are_no_reversal(self, book, bank):
        book.entry("V-1", july(8), dr("331", 4_000_000), cr("112", 4_000_000), party="LOTUS")
        book.entry("V-2", july(9), dr("112", 4_000_000), cr("131", 4_000_000), party="BAMBOO")
        bank.statement()
        assert_breaks(bank.check(), 4_000_000, "V-1" if bank.sign < 0 else "V-2")

    def test_a_bounced_transfer_must_be_booked_too(self, bank):
        bank.shown(july(6), 4_000_000, "FT-8")
        bank.shown(july(7), -4_000_000, "FT-9")
        bank.statement()
        assert_breaks(bank.check(), 4_000_000, "FT-8")
        bank.booked("V-1", july(6), 4_000_000)
        bank.booked("R-1", july(7), -4_000_000)
        assert_passes(bank.check())

    def test_a_statement_printed_newest_first(self, book, bank):
        bank.cleared("V-1", july(6), 4_000_000)
        bank.cleared("V-2", july(31), 2_000_000)
        bank.cleared("V-3", july(31), 3_000_000)
        book.tables["bank_lines"].reverse()
        assert_passes(bank.check())
        assert_passes(book.check("BANK-GL-TIE"))

    def test_one_euro_cent(self, book, bank):
        book.settings["base_currency"] = "EUR"
        bank.booked("V-1", july(6), Decimal("100.01"))
        bank.shown(july(6), 100, "V-1")
        bank.statement()
        assert_breaks(bank.check(), Decimal("0.01"), "V-1")

    def test_less_than_half_a_dong(self, bank):
        bank.booked("V-1", july(6), 4_000_000)
        bank.shown(july(6), Decimal("4000000.4"))
        bank.statement()
        assert_passes(bank.check())


class TestRecurringAmounts:
    @pytest.mark.parametrize("august_is_booked", [True, False])
    @pytest.mark.parametrize("every", [1, 3])
    def test_a_line_missing_mid_month_does_not_slide_to_month_end(
        self, bank, every, august_is_booked
    ):
        for day in range(1, 32, every):
            bank.booked(f"V-{day}", july(day), 2_000_000)
            if day != 16:
                bank.shown(july(day), 2_000_000)
        for day in range(every, 10, every):
            bank.shown(august(day), 2_000_000)
            if august_is_booked:
                bank.booked(f"A-{day}", august(day), 2_000_000)
        assert_breaks(bank.check(), 2_000_000, "V-16")

    @pytest.mark.parametrize("missing", [None, 16])
    def test_the_bank_always_takes_a_day(self, bank, missing):
        # Other amounts show the bank's usual delay.
        bank.cleared("V-RENT", july(6), 30_000_000, on=july(7))
        bank.cleared("V-POWER", july(14), 8_400_000, on=july(15))
        days = [july(day) for day in range(1, 32)] + [august(day) for day in range(1, 10)]
        for number, (booked, shown) in enumerate(pairwise(days), start=1):
            bank.booked(f"V-{number}", booked, 2_000_000)
            if number != missing:
                bank.shown(shown, 2_000_000)
        if missing:
            assert_breaks(bank.check(), 2_000_000)
        else:
            assert_passes(bank.check())

    def test_a_voucher_missing_mid_month_is_not_covered_by_one_in_transit(self, bank):
        for day in range(1, 31):
            bank.shown(july(day), 2_000_000, f"FT-{day}")
            if day != 16:
                bank.booked(f"V-{day}", july(day), 2_000_000)
        bank.cleared("V-31", july(31), 2_000_000, on=august(1))
        bank.statement()
        assert_breaks(bank.check(), 2_000_000, "FT-16")

    @pytest.mark.parametrize(("no_voucher", "no_line"), [(8, 24), (24, 8)])
    def test_a_voucher_and_a_line_missing_weeks_apart_do_not_cancel(
        self, bank, no_voucher, no_line
    ):
        for day in range(1, 32):
            if day != no_voucher:
                bank.booked(f"V-{day}", july(day), 2_000_000)
            if day != no_line:
                bank.shown(july(day), 2_000_000, f"FT-{day}")
        bank.statement()
        assert_breaks(bank.check(), 4_000_000, f"FT-{no_voucher}", f"V-{no_line}")

    @pytest.mark.parametrize(
        ("first", "second", "is_named"),
        [
            ("CK HOA SEN", "Thu tien KH002", True),
            ("CK HOA SEN", "Thu tien", False),
            ("Thu tien KH002", "Thu tien KH002", False),
        ],
    )
    def test_a_slow_bank_at_month_end_is_believed_if_it_names_the_parties(
        self, bank, first, second, is_named
    ):
        bank.book.add("parties", party="KH001", name="Công ty TNHH Hoa Sen")
        bank.booked("V-1", july(26), 2_000_000, party="KH001")
        bank.booked("V-2", july(29), 2_000_000, party="KH002")
        bank.shown(july(30), 2_000_000)["description"] = first
        bank.shown(august(2), 2_000_000)["description"] = second
        bank.statement()
        if is_named:
            assert_passes(bank.check())
        else:
            assert_breaks(bank.check(), 2_000_000, "V-1")

    @pytest.mark.parametrize(("middle", "is_named"), [("KH002", True), ("KH009", False)])
    def test_a_slow_bank_moves_a_whole_chain_of_parties_along(self, bank, middle, is_named):
        for number, day in enumerate([23, 26, 29], 1):
            bank.booked(f"V-{number}", july(day), 2_000_000, party=f"KH00{number}")
        for day, party in [(july(27), "KH001"), (july(30), middle), (august(2), "KH003")]:
            bank.shown(day, 2_000_000)["description"] = f"Thu tien {party}"
        bank.statement()
        if is_named:
            assert_passes(bank.check())
        else:
            assert_breaks(bank.check(), 2_000_000, "V-1")

    def test_delays_that_vary_from_day_to_day(self, bank):
        for day in range(1, 29):
            bank.cleared(f"V-{day}", july(day), 2_000_000, on=july(day + (day - 1) * 7 % 4))
        bank.statement()
        assert_passes(bank.check())

    def test_weekend_vouchers_clear_on_monday(self, bank):
        monday = {4: 6, 5: 6, 11: 13, 12: 13, 18: 20, 19: 20, 25: 27, 26: 27}
        for day in range(1, 32):
            bank.cleared(f"V-{day}", july(day), 2_000_000, on=july(monday.get(day, day)))
        assert_passes(bank.check())

    def test_a_weeks_fees_are_booked_on_its_friday(self, bank):
        for friday in 10, 17, 24, 31:
            for day in range(friday - 4, friday + 1):
                bank.cleared(f"V-{day}", july(friday), 11_000, on=july(day))
        assert_passes(bank.check())


class TestInTransit:
    @pytest.mark.parametrize("cleared", [august(1), august(4)])
    def test_proven_by_the_next_statement(self, book, bank, cleared):
        bank.cleared("V-1", july(30), 4_000_000, on=cleared)
        assert_passes(bank.check())
        assert_passes(book.check("BANK-GL-TIE"))

    @pytest.mark.parametrize("covered_to", [july(31), august(3)])
    def test_unproven_while_no_statement_covers_the_window(self, book, bank, covered_to):
        bank.booked("V-1", july(30), 4_000_000)
        bank.statement(last=covered_to)
        assert_inconclusive(bank.check(), "V-1")
        assert_inconclusive(book.check("BANK-GL-TIE"), "next")

    def test_disproven_once_the_window_is_covered(self, book, bank):
        bank.booked("V-1", july(30), 4_000_000)
        bank.statement(last=august(4))
        assert_breaks(bank.check(), 4_000_000, "V-1")
        assert_breaks(book.check("BANK-GL-TIE"), 4_000_000)

    def test_cleared_too_late_unless_the_book_widens_the_window(self, book, bank):
        bank.cleared("V-1", july(30), 4_000_000, on=august(5))
        assert_breaks(bank.check(), 4_000_000, "V-1")
        book.add("rules", rule="bank_window_days", value=10)
        assert_passes(bank.check())

    def test_a_reference_does_not_widen_the_window(self, book, bank):
        bank.booked("V-1", july(10), 4_000_000)
        bank.shown(august(3), 4_000_000, "V-1")
        assert_breaks(bank.check(), 4_000_000, "V-1")
        assert_breaks(book.check("BANK-GL-TIE"), 4_000_000)

    def test_an_august_line_with_its_own_voucher_proves_nothing(self, bank):
        bank.booked("V-1", july(31), 4_000_000)
        bank.cleared("A-1", august(3), 4_000_000)
        bank.statement()
        assert_breaks(bank.check(), 4_000_000, "V-1")

    def test_one_august_line_proves_one_voucher(self, bank):
        bank.booked("V-1", july(31), 4_000_000)
        bank.cleared("V-2", july(31), 4_000_000, on=august(1))
        bank.statement()
        assert_breaks(bank.check(), 4_000_000)

    def test_a_july_line_booked_in_august(self, book, bank):
        bank.shown(july(31), 4_000_000, "FT-9")
        bank.booked("A-1", august(1), 4_000_000)
        bank.statement()
        assert_breaks(bank.check(), 4_000_000, "FT-9")
        assert_breaks(book.check("BANK-GL-TIE"), 4_000_000)

    def test_last_months_item_clears_in_this_one(self, book, bank):
        bank.cleared("V-1", july(31), 4_000_000, on=august(3))
        bank.cleared("A-1", august(12), 9_000_000)
        bank.statement(last=august(31))
        assert_passes(bank.check(period="2026-08"))
        assert_passes(book.check("BANK-GL-TIE", period="2026-08"))

    def test_an_item_in_transit_when_the_book_starts(self, book, bank):
        balance, capital = book.tables["openings"]
        balance["debit"] = capital["credit"] = 500_000_000 + bank.sign * 4_000_000
        table = "payments" if bank.sign < 0 else "receipts"
        book.add(table, document="OLD", party="LOTUS", date=june(30), rail="BANK", amount=4_000_000)
        bank.shown(july(2), 4_000_000)
        bank.statement()
        assert_passes(bank.check())
        assert_passes(book.check("BANK-GL-TIE"))

    def test_the_gap_between_the_openings_shows_what_was_in_transit(self, book, bank):
        balance, capital = book.tables["openings"]
        balance["debit"] = capital["credit"] = 500_000_000 + bank.sign * 4_700_000
        bank.shown(july(2), 4_000_000)
        bank.shown(july(9), 700_000)
        bank.shown(july(2), 55_000, "FT-9")
        bank.statement()
        assert_breaks(bank.check(), 55_000, "FT-9")
        assert_breaks(book.check("BANK-GL-TIE"), 55_000, "FT-9")

    def test_faults_in_august_are_ignored(self, bank):
        bank.shown(august(1), 55_000)
        bank.booked("A-1", august(1), 4_000_000)
        bank.statement()
        assert_passes(bank.check())


class TestGroups:
    @pytest.mark.parametrize(
        ("vouchers", "lines"),
        [
            ([[50_000_000], [1_250_000]], [51_250_000]),
            ([[50_000_000, 1_250_000]], [51_250_000]),
            ([[11_022_000]], [11_000_000, 22_000]),
            ([[11_022_000]], [11_000_000, 20_000, 2_000]),
            ([[11_000_000, 22_000]], [11_000_000, 22_000]),
            ([[6_000_000], [7_000_000], [8_500_000], [9_100_000]], [30_600_000]),
        ],
    )
    def test_several_lines_on_one_side(self, bank, vouchers, lines):
        for number, amounts in enumerate(vouchers, start=1):
            bank.booked(f"V-{number}", july(15), *amounts)
        for amount in lines:
            bank.shown(july(15), amount)
        bank.cleared("V-OTHER", july(15), 3_000_000)
        bank.statement()
        assert_passes(bank.check())

    @pytest.mark.parametrize("principal", [20_000_000, 50_000_000])
    def test_two_groups_on_one_day(self, bank, principal):
        for number, amount in enumerate([50_000_000, 1_250_000, principal, 400_000], start=1):
            bank.booked(f"V-{number}", july(15), amount)
        bank.shown(july(15), 51_250_000)
        bank.shown(july(15), principal + 400_000)
        bank.statement()
        assert_passes(bank.check())

    def test_a_fault_beside_a_group_is_named_alone(self, bank):
        bank.booked("V-1", july(15), 50_000_000)
        bank.booked("V-2", july(15), 1_250_000)
        bank.booked("V-3", july(15), 900_000)
        bank.shown(july(15), 51_250_000)
        bank.statement()
        assert_breaks(bank.check(), 900_000, "V-3")

    def test_a_group_in_transit(self, book, bank):
        bank.booked("V-1", july(31), 50_000_000)
        bank.booked("V-2", july(31), 1_250_000)
        bank.shown(august(3), 51_250_000)
        assert_passes(bank.check())
        assert_passes(book.check("BANK-GL-TIE"))

    def test_a_voucher_cannot_serve_in_two_groups(self, bank):
        bank.booked("V-1", july(15), 50_000_000)
        bank.booked("V-2", july(15), 1_250_000)
        bank.shown(july(15), 51_250_000, "FT-8")
        bank.shown(july(16), 51_250_000, "FT-9")
        bank.statement()
        assert_breaks(bank.check(), 51_250_000, "FT-9")


class TestBatches:
    def wages(self, bank, days):
        for number in range(12):
            line = bank.shown(july(days[number % len(days)]), 7_100_000 + number * 13_700)
            line["description"] = f"TT LUONG T6 NV{number}"
        bank.booked("OFFICE", july(days[0]), 30_000_000)
        bank.booked("FACTORY", july(days[0]), 56_104_200)

    def fee(self, bank, day, amount=20_000):
        bank.shown(july(day), amount)["description"] = "Thu phi chuyen tien"
        bank.shown(july(day), amount // 10)["description"] = "Thue GTGT"

    def test_payrolls_and_fees_in_every_shape(self, bank):
        self.wages(bank, [6])
        self.wages(bank, [17, 20])
        for number in range(6):
            self.fee(bank, 6)
            bank.booked(f"FEE-{number}", july(6), 22_000)
            bank.booked(f"SPLIT-{number}", july(9), 30_000, 3_000)
            bank.shown(july(9), 33_000)
        for day in (2, 13, 14, 22, 23):
            self.fee(bank, day, 15_000)
        bank.booked("FEES", july(31), 75_000, 7_500)
        bank.statement()
        assert_passes(bank.check())

    def test_a_fault_beside_a_batch_is_named_alone(self, bank):
        self.wages(bank, [6])
        bank.shown(july(6), 9_876_000, "FT-9")["description"] = "TT LUONG T6 NV99"
        self.wages(bank, [20])
        bank.booked("REPEAT", july(20), 30_000_000)
        bank.statement()
        assert_breaks(bank.check(), 39_876_000, "FT-9", "REPEAT")

    def test_an_unbooked_fee_and_its_vat_are_one_piece_of_work(self, book, bank):
        self.fee(bank, 6)
        bank.statement()
        book.load()
        (work,) = fix_list(book.sweep(bank.code, "BANK-GL-TIE"))
        assert [item.at_stake for _, item in work.symptoms] == [22_000, 22_000]


@pytest.mark.parametrize("bank", ["out"], indirect=True)
def test_a_payroll_that_the_bank_pays_across_the_month_end(book, bank):
    book.entry("WAGES", july(30), dr("334", 86_104_200), cr("112", 86_104_200), memo="Lương")
    for number in range(12):
        if number == 7:
            assert_inconclusive(bank.check(), "WAGES")
            assert_inconclusive(book.check("BANK-GL-TIE"), "next")
        line = bank.shown(
            july(30 + number // 4) if number < 7 else august(3), 7_100_000 + number * 13_700
        )
        line["description"] = f"TT LUONG T7 NV{number}"
    assert_passes(bank.check())
    assert_passes(book.check("BANK-GL-TIE"))


class TestSlips:
    def test_each_is_one_finding_that_shows_both_sides(self, bank):
        keyed = {"SWAP": 45_360_000, "ZERO": 4_563_000, "DIGIT": 45_830_000, "FEE": 45_652_000}
        for number, (voucher, amount) in enumerate(keyed.items()):
            bank.booked(voucher, july(3 + 7 * number), amount)
            bank.shown(july(4 + 7 * number), 45_630_000, f"FT-{voucher}")
        bank.statement()
        said = {item.ref: item.message for item in bank.check().evidence}
        assert said.keys() == keyed.keys()
        for voucher, message in said.items():
            assert f"{keyed[voucher]:,}" in message and "45,630,000" in message
            assert message.endswith(f"(FT-{voucher}). Correct the voucher.")

    def test_a_voucher_on_another_account(self, book, bank):
        book.account("1129", "asset", "bank")
        other = Bank(book, bank.sign < 0, "OTHER", "1129")
        bank.booked("V-1", july(6), 4_560_000)
        other.shown(july(6), 4_560_000, "FT-8")
        bank.shown(july(20), 700_000, "FT-9")
        book.entry("TILL", july(20), dr("111", bank.sign * 700_000), cr("642", bank.sign * 700_000))
        bank.statement()
        other.statement()
        assert_breaks(result := bank.check(), 5_260_000, "V-1", "FT-9")
        assert_mentions(result, "OTHER that shows it", "FT-8", "If TILL")
        assert [one.instance for one in book.sweep(bank.code).results] == ["BANK"]
        assert_breaks(book.check("BANK-GL-TIE"), 4_560_000 + 3_860_000, "V-1")


class TestCoverage:
    def test_a_statement_that_stops_on_the_second(self, book, bank):
        bank.cleared("V-1", july(2), 4_000_000)
        bank.booked("V-2", july(20), 9_000_000)
        assert_inconclusive(bank.check(), "last day")
        assert_inconclusive(book.check("BANK-GL-TIE"), "last day")

    def test_a_short_statement_still_shows_its_own_faults(self, bank):
        bank.shown(july(2), 55_000, "FT-9")
        assert_breaks(bank.check(), 55_000, "FT-9")

    def test_a_voucher_between_two_statements_is_not_verified(self, bank):
        bank.booked("V-1", july(12), 4_000_000)
        bank.statement(july(1), july(10))
        bank.statement(july(21), august(10))
        assert_inconclusive(bank.check(), "statement")

    def test_a_voucher_before_the_statement_begins(self, book, bank):
        bank.cleared("V-1", july(31), 4_000_000)
        del book.tables["bank_lines"][0]
        assert_inconclusive(bank.check(), "V-0")

    def test_no_statement(self, book, bank):
        del book.tables["bank_lines"]
        assert_inconclusive(bank.check(), "bank_lines")
        assert_inconclusive(book.check("BANK-GL-TIE"), "bank_lines")

    def test_nothing_moved_in_the_other_direction(self, book, bank):
        bank.statement()
        assert_not_applicable(book.check(bank.other_code))

    @pytest.mark.parametrize("date", [june(30), july(1)])
    def test_opening_balances_as_a_first_entry(self, book, bank, date):
        del book.tables["openings"]
        book.entry("OPEN", date, dr("112", 500_000_000), cr("411", 500_000_000))
        bank.cleared("V-1", july(31), -4_000_000)
        assert_passes(bank.check())
        assert_passes(book.check(bank.other_code))
        assert_passes(book.check("BANK-GL-TIE"))
