"""The checks as exported reports feed them, and the rules that tie the other reports."""

from collections.abc import Callable, Iterator

from evals.books import Book, cr, dr
from evals.fault_matrix.matrix import balance, fault
from evals.stories import exports as month
from evals.stories.exports import LAST, SUPPLIER, SUPPLIER_CODE, move_line, rekey


def _with(book: Book, *parts: Callable[[Book], None]) -> None:
    month.start(book)
    for part in (*parts, month.state):
        part(book)


@fault("AR-CONTROL", 540_000, "BC001")
def receipt_keyed_unlike_the_detail(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.debts)
    yield
    rekey(book, "BC001", 6_000_000, 6_540_000)


@fault("AP-CONTROL", 700_000, "NVK009")
def posting_that_the_summary_lacks(book: Book) -> Iterator[None]:
    _with(book, month.trade, lambda book: month.debts(book, detail=False))
    yield
    book.entry("NVK009", "2026-07-08", dr("642", 700_000), cr("331", 700_000), party=SUPPLIER)


@fault("PARTY-CONTROL", 6_000_000, "BC001")
def receipt_on_another_customer_than_in_the_detail(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.debts)
    yield
    move_line(book, "BC001", "131", party="KH-2")


def _advance(book: Book) -> None:
    book.entry("PC001", "2026-07-02", dr("141", 900_000), cr("111", 900_000), party="NV01")
    report = book.report("receivables_summary", part="141", account="141")
    book.add("party_balances", **report, party="NV01", opening=0, closing=900_000)


@fault("FLOAT-GL-TIE", 90_000, "NV01")
def advance_keyed_unlike_its_summary(book: Book) -> Iterator[None]:
    _with(book, _advance)
    yield
    rekey(book, "PC001", 900_000, 990_000)


@balance("FLOAT-HELD", 900_000)
def advance_by_the_journal(book: Book) -> None:
    _with(book, _advance)


@fault("other_report_differs", 90_000, "PC001", instance="exports")
def cash_book_with_another_amount(book: Book) -> Iterator[None]:
    _with(book, _advance)
    report = book.report("cash_book")
    book.add("party_balances", **report, opening=20_000_000, closing=19_100_000)
    book.add("party_lines", **report, document="PC001", posted_on="2026-07-02", credit=900_000)
    yield
    rekey(book, "PC001", 900_000, 990_000)


@fault("INVENTORY-GL-TIE", 80_000, "NVK009")
def stock_written_off_outside_the_stock_ledger(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.stock)
    yield
    book.entry("NVK009", LAST, dr("642", 80_000), cr("152", 80_000))


@fault("INVENTORY-GL-TIE", 3_000_000, "NK001")
def materials_booked_as_tools(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.stock)
    yield
    move_line(book, "NK001", "152", account="153")


@fault("COGS-TIE", 1_500_000, "XK002")
def delivery_whose_cost_is_not_posted(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.stock)
    yield
    rekey(book, "XK002", 1_500_000, 3_000_000)


@fault("TOTAL-154", 2_700_000, "XK001")
def materials_charged_unlike_their_issue(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.stock)
    yield
    rekey(book, "XK001", 2_500_000, 5_200_000)


@fault("NEG-STOCK-QTY", 1, "THEP")
def issued_before_the_receipt(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.stock)
    yield
    book.rows("stock_lines", document="XK001")[0]["posted_on"] = "2026-07-02"


@fault("NEG-STOCK-VALUE", 1_500_000, "THEP")
def value_left_with_no_quantity(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.stock)
    yield
    for row in book.rows("stock_balances", item="THEP"):
        row.update(quantity=0, quantity_out=400)


@fault("ISSUE-COST", 600_000, "XK003")
def issue_with_no_price(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.stock)
    yield
    book.rows("stock_lines", document="XK003")[0]["value_out"] = 0


@balance("STOCK", 3_900_000)
def stock_by_its_summary(book: Book) -> None:
    _with(book, month.trade, month.stock)


@fault("COUNT-VARIANCE", 70_000, "THEP")
def shortage_on_the_count_sheet(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.stock)
    report = month.on_the_last_day(book, "stock_count")
    row = book.add("count_lines", **report, item="THEP", book_quantity=150, quantity=150)
    yield
    row["quantity"] = 143


@fault("FIXED-ASSET-TIE", 2_000_000, "KH008")
def depreciation_posted_twice(book: Book) -> Iterator[None]:
    _with(book, month.schedules)
    yield
    book.entry("KH008", LAST, dr("642", 2_000_000), cr("214", 2_000_000))


@fault("PREPAID-TIE", 400_000, "TOOLS")
def tool_left_out_of_the_months_allocation(book: Book) -> Iterator[None]:
    _with(book, month.schedules)
    yield
    rekey(book, "PB007", 1_000_000, 600_000)
    book.rows("schedule_lines", item="TOOLS")[0].update(charge=0, remaining=3_400_000)


@fault("PREPAID-TIE", 400_000, "242")
def tools_allocated_in_their_register_and_not_posted(book: Book) -> Iterator[None]:
    _with(book, month.schedules)
    yield
    rekey(book, "PB007", 1_000_000, 600_000)


@fault("VAT-133-TIE", 20_000, "PC009")
def vat_claimed_and_not_listed(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.vat_lists)
    yield
    book.entry("PC009", "2026-07-02", dr("642", 200_000), dr("1331", 20_000), cr("111", 220_000))


@fault("VAT-3331-TIE", 100_000, "BH001")
def sale_booked_at_another_rate_than_listed(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.vat_lists)
    yield
    move_line(book, "BH001", "33311", credit=400_000)
    move_line(book, "BH001", "131", debit=5_400_000)


@fault("VAT-REVENUE-TIE", 5_000_000, "11")
def listed_sale_booked_as_a_payable(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.vat_lists)
    yield
    move_line(book, "BH001", "511", account="3388")


@fault("ADJ-GL-TIE", 50_000, "77")
def return_booked_without_its_vat(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.vat_lists)
    yield
    move_line(book, "TL001", "33311", account="642")


@balance("ADJ-NET-AR", -550_000)
def return_on_the_sales_list(book: Book) -> None:
    _with(book, month.trade, month.vat_lists)


@balance("ADJ-NET-AP", -110_000)
def return_on_the_purchase_list(book: Book) -> None:
    _with(book, month.trade, month.vat_lists)
    [row, _] = book.rows("vat_lines", number="0000451")
    book.add("vat_lines", **row | {"number": "460", "net": -100_000, "vat": -10_000})


@balance("VAT-INPUT", 300_000)
def input_vat_by_its_list(book: Book) -> None:
    _with(book, month.trade, month.vat_lists)


@balance("VAT-OUTPUT", 650_000)
def output_vat_by_its_list(book: Book) -> None:
    _with(book, month.trade, month.vat_lists)


@fault("VAT-INTEGRITY-IN", 20_000, "0000451")
def listed_purchase_with_another_rates_vat(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.vat_lists)
    yield
    book.rows("vat_lines", net=1_000_000)[0]["vat"] = 80_000


@fault("VAT-INTEGRITY-OUT", 140_000, "12")
def listed_sale_at_no_lawful_rate(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.vat_lists)
    yield
    book.rows("vat_lines", number="12")[0].update(vat_rate=7, vat=140_000)


@fault("VAT-TAX-CODE", 300_000, "0000451")
def listed_seller_with_a_mistyped_code(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.vat_lists)
    yield
    for row in book.rows("vat_lines", tax_code=SUPPLIER_CODE):
        row["tax_code"] = "0099999989"


@balance("VAT-NONDEDUCTIBLE", 300_000)
def listed_seller_with_no_code(book: Book) -> None:
    _with(book, month.trade, month.vat_lists)
    for row in book.rows("vat_lines", tax_code=SUPPLIER_CODE):
        row["tax_code"] = None


@fault("VAT-CASH-5M", 500_000, "PC009")
def listed_purchase_paid_in_cash(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.vat_lists)
    yield
    bought = (dr("642", 5_000_000), dr("1331", 500_000), cr("111", 5_500_000))
    book.entry("PC009", "2026-07-02", *bought)


@fault("VAT-SEQUENCE", 2, "14")
def sales_list_that_skips_numbers(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.vat_lists)
    yield
    book.rows("vat_lines", number="12")[0]["number"] = "14"


@fault("DUPLICATE-BILL", 3_300_000, "NK009")
def invoice_booked_and_listed_twice(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.vat_lists)
    yield
    for line in book.rows("journal", entry="NK001"):
        book.add("journal", **line | {"entry": "NK009"})
    for row in book.rows("vat_lines", number="0000451"):
        book.add("vat_lines", **row)


@fault("vat_list_differs_from_portal", 1, "415")
def listed_number_with_its_digits_swapped(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.vat_lists)
    invoice = {"serial": "C26TAA", "number": "451", "date": "2026-07-03", "side": "purchase"}
    amounts = {"net": 3_000_000, "vat": 300_000, "total": 3_300_000}
    book.add("portal_invoices", **invoice, **amounts, seller_tax_code=SUPPLIER_CODE)
    yield
    for row in book.rows("vat_lines", number="0000451"):
        row["number"] = "415"


@fault("EMPLOYER-COST", 27_000_000, "NVK001")
def gross_pay_keyed_unlike_the_sheet(book: Book) -> Iterator[None]:
    _with(book, month.payroll)
    yield
    rekey(book, "NVK001", 36_000_000, 63_000_000)


@fault("NET-TIE", 300_000, "NVK009")
def deduction_that_the_sheet_lacks(book: Book) -> Iterator[None]:
    _with(book, month.payroll)
    yield
    book.entry("NVK009", LAST, dr("334", 300_000), cr("1388", 300_000))


@fault("PIT-TIE", 360_000, "NVK003")
def tax_withheld_unlike_the_sheet(book: Book) -> Iterator[None]:
    _with(book, month.payroll)
    yield
    rekey(book, "NVK003", 400_000, 40_000)


@fault("PIT-GL-CARRY", 400_000, "payroll")
def tax_on_the_sheet_never_posted(book: Book) -> Iterator[None]:
    _with(book, month.payroll)
    yield
    book.remove("journal", entry="NVK003")


@fault("INSURANCE-TIE", 50_000, "NV02")
def health_insurance_at_another_rate(book: Book) -> Iterator[None]:
    _with(book, month.payroll)
    yield
    book.rows("payroll_lines", employee="NV02")[0]["employee_health"] = 100_000


@fault("PAYSLIP-FOOT", 1_050_000, "NV02")
def net_pay_with_nothing_withheld(book: Book) -> Iterator[None]:
    _with(book, month.payroll)
    yield
    book.rows("payroll_lines", employee="NV02")[0]["net"] = 10_250_000


@fault("WAGES-GL-TIE", 17_000_000, "UNC002")
def wages_paid_straight_to_costs(book: Book) -> Iterator[None]:
    _with(book, month.payroll)
    yield
    move_line(book, "UNC002", "334", account="642")


@fault("VARIANCE-UNEXPLAINED", 20_500_000, "334")
def more_wages_paid_than_owed(book: Book) -> Iterator[None]:
    _with(book, month.payroll)
    yield
    rekey(book, "UNC002", 17_000_000, 71_000_000)


@balance("EMPLOYER-COST-TOTAL", 40_300_000)
def labour_cost_by_the_sheet(book: Book) -> None:
    _with(book, month.payroll)


@balance("MEAL-PIT-BASE", 300_000)
def meals_on_the_sheet(book: Book) -> None:
    _with(book, month.payroll)


def _loan_statement(book: Book) -> None:
    report = month.on_the_last_day(book, "confirmation", part="Ngân hàng Mẫu")
    book.add("confirmed_balances", **report, kind="loan", closing=100_000_000)


@fault("FACILITY-BAL", 800_000, "UNC009")
def interest_booked_as_a_repayment(book: Book) -> Iterator[None]:
    _with(book, month.trade, _loan_statement)
    yield
    book.entry("UNC009", "2026-07-25", dr("3411", 800_000), cr("112", 800_000))


@balance("FACILITY-OWED", 100_000_000)
def loan_by_the_journal(book: Book) -> None:
    _with(book, month.trade, _loan_statement)


@balance("FCT-PAYABLE", 100_000)
def contractor_tax_by_the_journal(book: Book) -> None:
    _with(book, month.trade, month.vat_lists)
    book.add("accounts", code="3338")
    book.entry("MDV009", LAST, dr("642", 1_000_000), cr("3338", 100_000), cr("331", 900_000))


@balance("FCT-PAYABLE", 100_000)
def contractors_payable_that_the_bank_has_paid(book: Book) -> None:
    contractor_tax_by_the_journal(book)
    book.add("accounts", code="3318", name="Phải trả nhà thầu")
    book.entry("MDV010", LAST, dr("642", 700_000), cr("3318", 700_000))
    book.entry("UNC010", LAST, dr("3318", 700_000), cr("112", 700_000))


@fault("cash_count_differs", 1, "PC001")
def payment_that_the_cashier_never_made(book: Book) -> Iterator[None]:
    _with(book, month.trade)
    book.add("count_lines", **month.on_the_last_day(book, "cash_count"), value=20_000_000)
    yield
    book.entry("PC001", "2026-07-09", dr("642", 450_000), cr("111", 450_000))


@fault("confirmation_differs", 1, SUPPLIER)
def supplier_who_confirms_more(book: Book) -> Iterator[None]:
    _with(book, month.trade, month.debts)
    sides = {"creditor": "CÔNG TY TNHH THÉP MẪU", "debtor": "Test", "kind": "trade"}
    report = month.on_the_last_day(book, "confirmation")
    row = book.add("confirmed_balances", **report, **sides, closing=3_300_000)
    yield
    row["closing"] = 4_400_000


@fault("vat_return_differs", 1, "NK001")
def invoice_booked_and_not_declared(book: Book) -> Iterator[None]:
    _with(book, month.trade)
    month.filed(book, "vat_return", {"22": 0, "25": 300_000, "34": 6_500_000, "35": 650_000})
    yield
    book.rows("filed_figures", box="25")[0]["amount"] = 0


@fault("pit_return_differs", 1, "3335")
def return_with_less_tax_than_was_withheld(book: Book) -> Iterator[None]:
    _with(book, month.payroll)
    month.filed(book, "pit_return", {"29": 400_000})
    yield
    book.rows("filed_figures", box="29")[0]["amount"] = 310_000


@fault("insurance_notice_differs", 1, "3383")
def interest_on_late_insurance_not_booked(book: Book) -> Iterator[None]:
    _with(book, month.payroll)
    boxes = dict.fromkeys(("opening", "due", "paid", "closing"), 6_400_000)
    month.filed(book, "insurance_notice", boxes | {"interest": 0})
    yield
    book.rows("filed_figures", box="interest")[0]["amount"] = 35_000
    book.rows("filed_figures", box="closing")[0]["amount"] = 6_435_000
