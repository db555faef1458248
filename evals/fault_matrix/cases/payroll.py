"""Payslips, what they leave to be paid, and labour cost."""

from collections.abc import Iterator

from evals.books import Book, cr, dr
from evals.fault_matrix.matrix import balance, fault
from evals.stories.payroll import JULY, contributions, pay_july, run_july, vary


@fault("EMPLOYER-COST", 11_985_000, "BL-07")
def employer_insurance_left_out_of_the_voucher(book: Book) -> Iterator[None]:
    run_july(book)
    yield
    book.rows("journal", account="642")[0]["debit"] = 61_500_000
    book.rows("journal", account="3383")[0]["credit"] = 8_235_800


@fault("LABOUR-ALLOC", 7_257_600, "LSX-1")
def labour_split_evenly_and_not_by_hours(book: Book) -> Iterator[None]:
    run_july(book)
    yield
    for row in book.rows("production_costs"):
        row["amount"] = 7_257_600


@fault("CONTRACT-ASOF", 680_000, "SEWER")
def a_raise_that_missed_the_payroll(book: Book) -> Iterator[None]:
    run_july(book)
    yield
    book.rows("contracts", employee="SEWER")[0].update(starts_on="2025-07-01", ends_on="2026-06-30")
    book.add("contracts", employee="SEWER", starts_on="2026-07-01", base_wage=9_000_000)


@fault("PAYSLIP-FOOT", 1_549_300, "DIRECTOR")
def the_seven_old_bands_in_july(book: Book) -> Iterator[None]:
    run_july(book)
    yield
    # 1,950,000 on the first 18,000,000, and 20% of the other 8,993,000.
    book.rows("payslips", employee="DIRECTOR")[0].update(pit=3_748_600, net=52_344_400)


@fault("INSURANCE-TIE", 1_216_000, "DIRECTOR")
def junes_cap_in_july(book: Book) -> Iterator[None]:
    run_july(book)
    yield
    # 32% of the 3,800,000 by which the cap rose.
    capped = contributions(3_744_000, 702_000, 600_000, 8_190_000, 1_404_000, 600_000, 936_000)
    book.rows("payslips", employee="DIRECTOR")[0].update(capped)
    book.rows("obligations", kind="insurance")[0]["amount"] = 19_004_800


@fault("PIT-TIE", 79_200, "pit 2026-07")
def tax_declared_from_a_draft_of_the_sheet(book: Book) -> Iterator[None]:
    run_july(book)
    yield
    book.rows("obligations", kind="pit")[0]["amount"] = 2_120_100


@fault("NET-TIE", 873_600, "SEWER")
def wages_listed_at_gross(book: Book) -> Iterator[None]:
    run_july(book)
    yield
    book.rows("obligations", employee="SEWER")[0]["amount"] = 12_560_000


@fault("WAGES-GL-TIE", 20_220_800, "UNC-2")
def insurance_expensed_again_when_paid(book: Book) -> Iterator[None]:
    run_july(book)
    pay_july(book)
    yield
    book.rows("journal", entry="UNC-2", account="3383")[0]["account"] = "642"


@fault("PIT-GL-CARRY", 2_199_300, "UNC-3")
def a_remittance_debited_to_vat(book: Book) -> Iterator[None]:
    run_july(book)
    pay_july(book)
    yield
    book.rows("journal", entry="UNC-3", account="3335")[0]["account"] = "3331"


@fault("PAYROLL-SETTLEMENT-EVIDENCE", 20_220_800, "UNC-2")
def marked_paid_and_never_sent(book: Book) -> Iterator[None]:
    run_july(book)
    pay_july(book)
    yield
    book.remove("payments", document="UNC-2")
    book.remove("journal", entry="UNC-2")


@fault("VARIANCE-UNEXPLAINED", 13_600, "SEWER")
def pay_rounded_up_with_no_note(book: Book) -> Iterator[None]:
    run_july(book)
    vary(book, "SEWER", 13_600)
    pay_july(book)
    yield
    book.remove("variances", employee="SEWER")


@fault("VARIANCE-CLASSIFIED", 13_600, "SEWER")
def a_variance_nobody_approved(book: Book) -> Iterator[None]:
    run_july(book)
    variance = vary(book, "SEWER", 13_600)
    yield
    del variance["approved_by"]


@fault("LEAVE-NONNEG", 2, "SEWER")
def three_days_off_in_the_first_month(book: Book) -> Iterator[None]:
    run_july(book)
    book.add("leave", employee="SEWER", date="2026-07-20", kind="taken", days=1)
    yield
    book.add("leave", employee="SEWER", date="2026-07-21", kind="taken", days=2)


@balance("MEAL-PIT-BASE", 300_000)
def one_allowance_above_the_cap_and_one_below(book: Book) -> None:
    run_july(book)


@balance("EMPLOYER-COST-TOTAL", 88_000_200)
def a_sewer_and_a_director(book: Book) -> None:
    run_july(book)


@balance("THIRTEENTH-LIABILITY", 5_693_333)
def a_twelfth_of_two_wages(book: Book) -> None:
    run_july(book)
    book.entry("TT-07", JULY, dr("642", 5_693_333), cr("335", 5_693_333))
