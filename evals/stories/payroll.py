"""A sewer and a director, whose pay was worked out by hand, and the steps of a payroll run."""

from evals.books import Book, Row, cr, dr

JUNE, JULY, AUGUST = "2026-06-30", "2026-07-31", "2026-08-31"
WITHHELD = ("employee_social", "employee_health", "employee_unemployment")
CONTRIBUTED = ("employer_social", "employer_health", "employer_unemployment", "union_fee")
PAYABLE = {"wages": "334", "insurance": "3383", "pit": "3335"}


def contributions(*amounts: int) -> Row:
    return dict(zip(WITHHELD + CONTRIBUTED, amounts, strict=True))


SEWER: Row = {
    "employee": "SEWER",
    "base_wage": 8_320_000,
    "bonus": 1_500_000,
    "meal": 900_000,
    "overtime": 1_840_000,
    "gross": 12_560_000,
    **contributions(665_600, 124_800, 83_200, 1_456_000, 249_600, 83_200, 166_400),
    "pit": 0,
    "net": 11_686_400,
}
DIRECTOR: Row = {
    "employee": "DIRECTOR",
    "base_wage": 60_000_000,
    "meal": 1_500_000,
    "gross": 61_500_000,
    **contributions(4_048_000, 759_000, 600_000, 8_855_000, 1_518_000, 600_000, 1_012_000),
    "pit": 2_199_300,
    "net": 53_893_700,
}


def open_factory(book: Book) -> None:
    book.settings["wage_region"] = 2
    book.account("154", "asset", "wip")
    book.account("622", "expense", "direct_labour")
    book.account("335", "liability", "thirteenth_accrual")
    book.account("3388", "liability")
    for kind, account in PAYABLE.items():
        book.account(account, "liability", f"{kind}_payable")
    book.add("rails", rail="VCB", kind="bank", account="112")
    book.add("reasons", reason="rounding", applies_to="variance")
    book.add("approvers", approver="Chief Accountant", approval_limit=1_000_000)
    book.keep("employees", "contracts", "payslips", "obligations", "payments", "variances")
    book.keep("leave", "timesheets", "production_costs")


def hire(
    book: Book, employee: str, wage: int, since: str, direct: bool = False, **terms: object
) -> Row:
    department, flag = ("Sewing", "yes") if direct else ("Office", "no")
    book.add("employees", employee=employee, name=employee, department=department, direct=flag)
    return book.add("contracts", employee=employee, starts_on=since, base_wage=wage, **terms)


def hire_both(book: Book, since: str = "2026-07-01") -> None:
    open_factory(book)
    hire(book, "SEWER", 8_320_000, since, direct=True)
    hire(book, "DIRECTOR", 60_000_000, since, region=1, dependants=2)


def payslip(book: Book, month: str, figures: Row, **changes: object) -> Row:
    """Net pay is worked out afresh where the figures lack it, or are changed."""
    row = book.add("payslips", **{"date": month, **figures, **changes})
    if changes or "net" not in row:
        row["net"] = row["gross"] - _total([row], *WITHHELD, "pit", "other_deductions")
    return row


def post_payroll(book: Book, month: str) -> None:
    """Raises the month's obligations, and posts voucher BL-<month number>."""
    slips = book.rows("payslips", date=month)
    direct = {row["employee"] for row in book.rows("employees", direct="yes")}
    insurance, tax = _total(slips, *WITHHELD, *CONTRIBUTED), _total(slips, "pit")
    lines = [cr("3383", insurance), cr("3335", tax), cr("3388", _total(slips, "other_deductions"))]
    for slip in slips:
        employee, accrued = slip["employee"], slip.get("thirteenth", 0)
        cost = _total([slip], "gross", *CONTRIBUTED) - accrued
        lines += [dr("622" if employee in direct else "642", cost), dr("335", accrued)]
        lines.append(cr("334", slip["net"], party=employee))
        book.add("obligations", kind="wages", employee=employee, date=month, amount=slip["net"])
    book.add("obligations", kind="insurance", date=month, amount=insurance)
    book.add("obligations", kind="pit", date=month, amount=tax)
    posted = (line for line in lines if line.get("debit") or line.get("credit"))
    book.entry(f"BL-{month[5:7]}", month, *posted)


def pay(book: Book, document: str, date: str, kind: str, /, **having: object) -> None:
    """One transfer for the unpaid obligations of a kind that match."""
    owed = [row for row in book.rows("obligations", kind=kind, **having) if "payment" not in row]
    lines = []
    for row in owed:
        row["payment"] = document
        lines.append(dr(PAYABLE[kind], row.get("paid", row["amount"]), party=row.get("employee")))
    amount, purpose = _total(lines, "debit"), "tax" if kind == "pit" else kind
    book.add("payments", document=document, date=date, rail="VCB", amount=amount, kind=purpose)
    book.entry(document, date, *lines, cr("112", amount), document=document)


def work(book: Book, employee: str, month: str, hours: dict[str, int]) -> None:
    for order, spent in hours.items():
        book.add("timesheets", employee=employee, date=month, production_order=order, hours=spent)


def charge(book: Book, document: str, month: str, amounts: dict[str, int]) -> None:
    for order, amount in amounts.items():
        row = {"production_order": order, "cost_type": "labour", "amount": amount}
        book.add("production_costs", document=document, date=month, **row)
        book.entry(document, month, dr("154", amount), cr("622", amount))


def run_july(book: Book) -> None:
    """July's payroll for the two, posted and spread over two orders, and not yet paid."""
    hire_both(book)
    payslip(book, JULY, SEWER)
    payslip(book, JULY, DIRECTOR)
    post_payroll(book, JULY)
    work(book, "SEWER", JULY, {"LSX-1": 177, "LSX-2": 59})
    charge(book, "PB-07", JULY, {"LSX-1": 10_886_400, "LSX-2": 3_628_800})


def pay_july(book: Book, date: str = JULY) -> None:
    for number, kind in enumerate(PAYABLE, start=1):
        pay(book, f"UNC-{number}", date, kind)


def vary(book: Book, employee: str, amount: int) -> Row:
    """Marks July's wages as paid over by this much, with an approved variance."""
    [owed] = book.rows("obligations", employee=employee, date=JULY)
    owed["paid"] = owed["amount"] + amount
    approval = {"reason": "rounding", "approved_by": "Chief Accountant"}
    return book.add("variances", employee=employee, date=JULY, amount=amount, **approval)


def _total(rows: list[Row], *columns: str) -> int:
    return sum(int(row.get(column, 0)) for row in rows for column in columns)
