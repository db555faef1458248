"""Mistakes that show in the journal, with no other record beside it."""

from collections.abc import Iterator

from evals.books import Book
from evals.fault_matrix.matrix import fault
from evals.stories.journal import trading


@fault("risk_wrong_side_balance", 1, "153")
def tools_issued_and_never_received(book: Book) -> Iterator[None]:
    shop = trading(book)
    yield
    shop.move("XK-CC", 15, "627", "153", 34_567_000)


@fault("party_on_wrong_side", 1, "BC-1")
def receipt_on_another_customer(book: Book) -> Iterator[None]:
    trading(book).move("BC-1", 20, "1121", "131", 70_129_500, party="KH5")
    yield
    for line in book.rows("journal", entry="BC-1"):
        line["party"] = "KH1"


@fault("bank_names_another_party", 1, "BC-1")
def receipt_on_a_customer_that_the_bank_does_not_name(book: Book) -> Iterator[None]:
    book.add("parties", party="KH5", name="Công ty Cổ phần Thương mại Hòa Bình")
    trading(book).banked("BC-1", 20, "131", 30_000_000, "CTY CP TM HOA BINH TT HD 5", party="KH5")
    yield
    for line in book.rows("journal", entry="BC-1"):
        line["party"] = "KH1"


@fault("loan_payment_misposted", 1, "UNC-1")
def interest_debited_to_the_loan(book: Book) -> Iterator[None]:
    shop = trading(book)
    shop.opens("3411", -900_000_000)
    shop.move("UNC-1", 25, "635", "1121", 6_879_452, memo="Trả lãi vay tháng 7")
    yield
    book.rows("journal", entry="UNC-1", account="635")[0]["account"] = "3411"


@fault("cash_purchase_claims_vat", 1, "PC-1")
def cash_for_an_invoice_at_the_threshold(book: Book) -> Iterator[None]:
    shop = trading(book)
    yield
    shop.buy("PC-1", 9, 4_629_630, 370_370, credit="1111")


@fault("sale_without_cost", 1, "BH-3")
def goods_sold_and_never_issued(book: Book) -> Iterator[None]:
    trading(book)
    yield
    book.remove("journal", entry="XK-3")


@fault("monthly_entry_missing", 1, "214")
def depreciation_not_run(book: Book) -> Iterator[None]:
    trading(book)
    yield
    book.remove("journal", entry="KH")


@fault("monthly_entry_doubled", 1, "PB-2")
def allocation_run_twice(book: Book) -> Iterator[None]:
    shop = trading(book)
    yield
    shop.move("PB-2", 30, "642", "242", 5_000_000, memo="Phân bổ")


@fault("insurance_out_of_proportion", 1, "BH-DN")
def social_insurance_at_seventeen_percent(book: Book) -> Iterator[None]:
    trading(book)
    yield
    book.rows("journal", entry="BH-DN", account="3383")[0]["credit"] = 17_000_000
    book.rows("journal", entry="BH-DN", account="622")[0]["debit"] = 21_000_000


@fault("vat_offset_too_large", 1, "KT-2")
def all_output_vat_offset(book: Book) -> Iterator[None]:
    shop = trading(book)
    shop.move("KT-1", 31, "33311", "1331", 2_345_670)
    yield
    book.remove("journal", entry="KT-1")
    shop.move("KT-2", 31, "33311", "1331", 16_141_950)


@fault("vat_at_no_lawful_rate", 1, "MH-2")
def digits_swapped_in_the_vat(book: Book) -> Iterator[None]:
    shop = trading(book)
    yield
    shop.buy("MH-2", 9, 18_400_000, 1_742_000)


@fault("invoice_booked_twice", 1, "MH-2")
def bill_keyed_again(book: Book) -> Iterator[None]:
    shop = trading(book)
    yield
    shop.buy("MH-2", 19, 23_456_700, 2_345_670, party="NCC1", document="451")


@fault("costs_not_collected", 1, "621")
def materials_issued_after_the_collection(book: Book) -> Iterator[None]:
    shop = trading(book)
    shop.close()
    yield
    shop.move("XK-VT2", 30, "621", "152", 3_456_000)


@fault("result_not_closed", 1, "PC-1")
def cost_keyed_after_the_closing_entry(book: Book) -> Iterator[None]:
    shop = trading(book)
    shop.close()
    yield
    shop.move("PC-1", 30, "642", "1111", 1_234_000)


@fault("profit_not_brought_forward", 1, "4212", period="2026-01")
def last_years_profit_left_in_place(book: Book) -> Iterator[None]:
    shop = trading(book, "2026-01")
    shop.opens("4212", -456_789_000)
    shop.move("KC-0", 1, "4212", "4211", 456_789_000)
    yield
    book.remove("journal", entry="KC-0")


@fault("foreign_balance_not_revalued", 1, "1122", period="2025-12")
def dollars_left_at_their_old_rate(book: Book) -> Iterator[None]:
    shop = trading(book, "2025-12")
    book.settings["regime"] = "c200"
    shop.opens("1122", 254_000_000)
    shop.move("DG", 31, "1122", "413", 1_300_000)
    yield
    book.remove("journal", entry="DG")


@fault("profit_without_income_tax", 1, "821", period="2025-12")
def year_closed_before_its_tax(book: Book) -> Iterator[None]:
    trading(book, "2025-12").move("TNDN", 31, "821", "3334", 2_000_000)
    for line in book.rows("journal", entry="LUONG"):
        line |= {side: 40_000_000 for side in ("debit", "credit") if side in line}
    yield
    book.remove("journal", entry="TNDN")
