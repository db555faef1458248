"""A small manufacturer's July as its program exports it: a journal, a trial balance and reports.

Each part adds its vouchers and its reports. Call `state` last, for the trial balance.
"""

from collections import Counter

from evals.books import Book, Row, cr, dr

SUPPLIER, SUPPLIER_CODE = "NCC-1", "0099999998"
LAST = "2026-07-31"
OPENINGS = {
    **{"111": 20_000_000, "112": 500_000_000, "131": 7_000_000, "1331": 0, "152": 1_000_000},
    **{"155": 2_000_000, "211": 120_000_000, "214": -20_000_000, "242": 9_000_000},
    **{"331": -4_000_000, "334": -17_000_000, "3383": -6_400_000, "3411": -100_000_000},
}
ACCOUNTS = """111 112 131 1331 1388 141 152 153 154 155 211 214 242 331 33311 3335 334 3383 3388
    3411 411 511 521 632 642"""
NAMES = {"KH-1": "Công ty Mẫu Một", "KH-2": "Công ty Mẫu Hai", SUPPLIER: "Công ty Thép Mẫu"}


def start(book: Book) -> None:
    """The accounts take their roles from Circular 99."""
    book.settings["regime"] = "c99"
    book.tables["accounts"] = [{"code": code} for code in ACCOUNTS.split()]


def state(book: Book) -> None:
    """The trial balance follows the journal, as the source's own does."""
    openings = OPENINGS | {"411": -sum(OPENINGS.values())}
    debits, credits = Counter[str](), Counter[str]()
    for line in book.tables["journal"]:
        debits[line["account"]] += line.get("debit", 0)
        credits[line["account"]] += line.get("credit", 0)
    book.tables["stated_balances"] = [
        {"account": code, "from_date": "2026-07-01", "date": LAST}
        | {"opening": (opening := openings.get(code, 0)), "debit": debits[code]}
        | {"credit": credits[code], "closing": opening + debits[code] - credits[code]}
        for code in sorted({*openings, *debits})
    ]


def trade(book: Book) -> None:
    """One purchase, two sales, a return and two settlements."""
    bill = (dr("152", 3_000_000), dr("1331", 300_000), cr("331", 3_300_000))
    book.entry("NK001", "2026-07-03", *bill, party=SUPPLIER, document="0000451")
    for number, day, party, net in (("1", "10", "KH-1", 5_000_000), ("2", "20", "KH-2", 2_000_000)):
        sale = (dr("131", net * 11 // 10), cr("511", net), cr("33311", net // 10))
        book.entry(f"BH00{number}", f"2026-07-{day}", *sale, party=party, document=f"1{number}")
    note = (dr("521", 500_000), dr("33311", 50_000), cr("131", 550_000))
    book.entry("TL001", "2026-07-15", *note, party="KH-1", document="77")
    book.entry("BC001", "2026-07-12", dr("112", 6_000_000), cr("131", 6_000_000), party="KH-1")
    book.entry("UNC001", "2026-07-14", dr("331", 4_000_000), cr("112", 4_000_000), party=SUPPLIER)


def debts(book: Book, *, detail: bool = True) -> None:
    """KH-2 had paid 2,000,000 in advance."""
    balances = [
        ("receivables", "KH-1", 9_000_000, 5_500_000, 6_550_000),
        ("receivables", "KH-2", -2_000_000, 2_200_000, 0),
        ("payables", SUPPLIER, -4_000_000, 4_000_000, 3_300_000),
    ]
    for side, party, opening, *_ in balances:  # as an import takes them from a summary
        account, amount = "131" if side == "receivables" else "331", {"debit": opening}
        amount = {"credit": -opening} if opening < 0 else amount
        book.add("openings", account=account, date="2026-07-01", party=party, **amount)
    for kind in ("summary", "detail")[: 1 + detail]:
        reports = {side: book.report(f"{side}_{kind}") for side in ("receivables", "payables")}
        for side, party, opening, debit, credit in balances:
            who = reports[side] | {"name": NAMES[party]}
            figures = {"debit": debit, "credit": credit, "closing": opening + debit - credit}
            code = party if kind == "summary" else None
            book.add("party_balances", **who, **figures, party=code, opening=opening)
            for line in book.rows("journal", party=party) if kind == "detail" else ():
                if line["account"] in ("131", "331"):
                    amounts = {name: line.get(name, 0) for name in ("debit", "credit")}
                    voucher = {"document": line["entry"], "posted_on": line["date"]}
                    book.add("party_lines", **who, **amounts, **voucher)


def vat_lists(book: Book) -> None:
    purchases, sales = book.report("purchase_vat_list"), book.report("sales_vat_list")
    for report, number, day, party, net in (
        (purchases, "0000451", "03", SUPPLIER, 1_000_000),
        (purchases, "0000451", "03", SUPPLIER, 2_000_000),
        (sales, "11", "10", "KH-1", 5_000_000),
        (sales, "77", "15", "KH-1", -500_000),
        (sales, "12", "20", "KH-2", 2_000_000),
    ):
        who = {"name": NAMES[party], "tax_code": SUPPLIER_CODE if party == SUPPLIER else None}
        invoice = {"number": number, "invoice_date": f"2026-07-{day}", "vat_rate": 10}
        book.add("vat_lines", **report, **who, **invoice, net=net, vat=net // 10)


def stock(book: Book, *, ledger: bool = True) -> None:
    """Steel at 10,000 a kilogram becomes tables at 100,000 each. It needs `trade`."""
    book.entry("XK001", "2026-07-05", dr("154", 2_500_000), cr("152", 2_500_000))
    book.entry("XK002", "2026-07-10", dr("632", 1_500_000), cr("155", 1_500_000))
    book.entry("NK002", "2026-07-25", dr("155", 2_500_000), cr("154", 2_500_000))
    book.entry("XK003", "2026-07-28", dr("632", 600_000), cr("155", 600_000))
    items = {
        ("THEP", "Kho NVL", 10_000, 100): [("NK001", "03", 300), ("XK001", "05", -250)],
        ("BAN", "Kho TP", 100_000, 20): [
            *(("XK002", "10", -15), ("NK002", "25", 25), ("XK003", "28", -6))
        ],
    }
    for name in ("stock_summary", "stock_ledger")[: 1 + ledger]:
        report = book.report(name)
        for (item, location, price, opening), moves in items.items():
            row = report | {"item": item, "location": location}
            totals = Counter[str]()
            for voucher, day, quantity in moves:
                move = _move(quantity, price)
                totals.update(move)
                if name == "stock_ledger":
                    dated = {"document": voucher, "posted_on": f"2026-07-{day}"}
                    book.add("stock_lines", **row, **move, **dated)
            left = opening + totals["quantity_in"] - totals["quantity_out"]
            row |= {"opening_quantity": opening, "opening": opening * price}
            book.add("stock_balances", **row, **totals, quantity=left, closing=left * price)


def _move(quantity: int, price: int) -> dict[str, int]:
    into, out = max(quantity, 0), max(-quantity, 0)
    return {"quantity_in": into, "value_in": into * price} | {
        "quantity_out": out,
        "value_out": out * price,
    }


def payroll(book: Book) -> None:
    """Two employees insured on 10,000,000 each. June's wages and insurance are paid."""
    book.entry("UNC002", "2026-07-06", dr("334", 17_000_000), cr("112", 17_000_000))
    book.entry("UNC003", "2026-07-20", dr("3383", 6_400_000), cr("112", 6_400_000))
    book.entry("NVK001", LAST, dr("642", 36_000_000), cr("334", 36_000_000))
    book.entry("NVK002", LAST, dr("334", 2_100_000), dr("642", 4_300_000), cr("3383", 6_400_000))
    book.entry("NVK003", LAST, dr("334", 400_000), cr("3335", 400_000))
    report = book.report("payroll") | {"insured_wage": 10_000_000, "department": "Xưởng"}
    report |= {"employee_social": 800_000, "employee_health": 150_000}
    report |= {"employee_unemployment": 100_000, "employee_insurance": 1_050_000}
    report |= {"employer_insurance": 2_150_000}
    for employee, gross, taxable, meal in (
        ("NV01", 25_750_000, 8_000_000, 1_500_000),
        ("NV02", 10_250_000, 0, 0),
    ):
        pay = {"gross": gross, "taxable": taxable, "pit": taxable // 20, "meal": meal}
        net = gross - 1_050_000 - taxable // 20
        book.add("payroll_lines", **report, **pay, employee=employee, net=net)


def schedules(book: Book) -> None:
    book.entry("KH007", LAST, dr("642", 2_000_000), cr("214", 2_000_000))
    book.entry("PB007", LAST, dr("642", 1_000_000), cr("242", 1_000_000))
    assets = book.report("depreciation", part="register") | {"starts_on": "2025-09-01"}
    figures = {"cost": 120_000_000, "accumulated": 22_000_000, "remaining": 98_000_000}
    book.add(
        "schedule_lines", **assets, **figures, item="TS01", monthly=2_000_000, charge=2_000_000
    )
    for part, left, charge in (("tools", 3_000_000, 400_000), ("prepaid", 5_000_000, 600_000)):
        report = book.report("prepaid", part=part) | {"starts_on": "2026-01-01"}
        figures = {"monthly": charge, "charge": charge, "remaining": left}
        book.add("schedule_lines", **report, **figures, item=part.upper())


def filed(book: Book, report: str, boxes: dict[str, int], **heading: object) -> None:
    row = book.report(report, **{"part": "0", **heading})
    for box, amount in boxes.items():
        book.add("filed_figures", **row, box=box, amount=amount)


def on_the_last_day(book: Book, report: str, **heading: object) -> Row:
    return book.report(report, **{"from_date": LAST, **heading})


def whole_month(book: Book, *, details: bool = True) -> None:
    start(book)
    trade(book)
    debts(book, detail=details)
    stock(book, ledger=details)
    for part in (vat_lists, payroll, schedules, state):
        part(book)


def rekey(book: Book, entry: str, old: int, new: int) -> None:
    """Changes that amount on both sides of a voucher of two lines."""
    for line in book.rows("journal", entry=entry):
        line.update({side: new for side in ("debit", "credit") if line.get(side) == old})


def move_line(book: Book, entry: str, account: str, /, **changes: object) -> None:
    for line in book.rows("journal", entry=entry, account=account):
        line.update(changes)
