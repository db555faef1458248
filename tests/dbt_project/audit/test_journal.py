"""The rules that read the journal alone. The fault matrix holds the plainest case of each."""

from evals.books import cr, dr
from evals.stories.basics import drop_columns
from evals.stories.journal import Workshop, trading
from orchestration.dbt import catalog


def found(book, period="2026-07"):
    book.load(amend=True)
    rules = [one.code for one in catalog.definitions() if one.family == "journal"]
    sweep = book.sweep(*rules, period=period)
    assert [one.steps for one in sweep.unverified] == []
    return {(one.evidence.ref, one.evidence.cause, one.severity) for one in sweep.findings}


def test_ordinary_business_is_quiet(book):
    shop = trading(book)
    shop.opens("3411", -500_000_000)  # the director's, free of interest
    # VAT at two rates, partly deductible, on imports, on its own, and beside a payment.
    shop.post(
        "MIX", 6, ("152", 7_000_000), ("152", 3_000_000), ("1331", 860_000), ("331", -10_860_000)
    )
    shop.buy("MIX-IN-ONE", 6, 12_345_000, 1_102_300)
    shop.post("CAR", 6, ("211", 2_040_000_000), ("1331", 160_000_000), ("331", -2_200_000_000))
    shop.buy("WATER", 6, 1_437_500, 62_500)
    shop.post(
        "IMPORT",
        7,
        ("152", 5_000_000),
        ("1331", 8_400_000),
        ("3333", -5_000_000),
        ("33312", -8_400_000),
    )
    shop.move("VAT-ONLY", 7, "1331", "331", 3_456_000, party="NCC2")
    shop.post("FEE", 8, ("331", 9_000_000), ("642", 20_000), ("1331", 2_000), ("1121", -9_022_000))
    shop.post("RETURN", 12, ("521", 1_000_000), ("33311", 50_000), ("131", -1_050_000), party="KH1")
    # Cash below the threshold, for several sellers, beside an allowance, and with no VAT claimed.
    shop.buy("SMALL", 9, 4_600_000, 368_000, credit="1111", party="CH1")
    receipts = [("642", 3_000_000), ("1331", 300_000), ("642", 2_500_000), ("1331", 200_000)]
    shop.post("ERRANDS", 9, *receipts, ("1111", -6_000_000), party="NV1")
    shop.post(
        "TRIP", 9, ("642", 1_000_000), ("1331", 80_000), ("642", 6_000_000), ("1111", -7_080_000)
    )
    shop.buy("LARGE", 10, 9_000_000, 720_000, credit="1111")
    shop.move("WITHDRAWN", 11, "642", "1331", 720_000)
    # Advances, of which one is another customer's debt by chance.
    shop.move("ADVANCE", 13, "1121", "131", 80_000_000, party="KH9")
    shop.move("DEPOSIT", 13, "1121", "131", 70_129_500, party="KH8", memo="KH8 đặt cọc")
    shop.move("PREPAID", 13, "331", "1121", 40_000_000, party="NCC9")
    # A service, two equal deliveries, and an invoice that was reversed and keyed again.
    shop.post(
        "SERVICE", 14, ("131", 5_400_000), ("5113", -5_000_000), ("33311", -400_000), party="KH1"
    )
    for number, document in (("LOAD-1", "71"), ("LOAD-2", "72"), ("KEYED", "73"), ("AGAIN", "73")):
        shop.buy(number, 15, 8_000_000, 640_000, party="NCC3", document=document)
    shop.buy("UNDONE", 15, -8_000_000, -640_000, party="NCC3", document="73")
    # Two machines that cost the same, and sick pay.
    for n in (1, 2):
        shop.move(f"KH-{n}", 28, "627", "214", 12_000_000, memo=f"Khấu hao máy {n}")
    shop.move("SICK", 28, "3383", "334", 3_300_000)
    shop.move("OFFSET", 28, "33311", "1331", -sum(held for _, held in shop.balances("33311")))
    shop.close()
    assert found(book) == set()
    drop_columns(book, "party", "document")
    assert found(book) == set()


def test_monthly_and_quarterly_habits_are_quiet(book):
    shop = Workshop(book, "2026-04")
    for month in ("2026-04", "2026-05", "2026-06", "2026-07"):
        shop.month = month
        for day in range(1, 6):
            shop.sell(f"BH-{day}", day, 10_000_000 + day * 100_000, 1_000_000 + day * 10_000)
        shop.move("COST", 28, "632", "155", 30_000_000)
        shop.move("XK", 9, "621", "152", 20_000_000)
        shop.buy("RENT", 5, 9_000_000, 900_000, party="HALL", document="HĐ 12/2026")
        for half in ("A", "B"):
            shop.move(f"PB-{half}", 28, "642", "242", 2_000_000)
        if month == "2026-06":
            shop.move("KH", 28, "627", "214", 30_000_000)
            shop.close()
    assert found(book) == set()


def test_each_mistake_is_one_finding(book):
    shop = trading(book)
    shop.move("TU", 2, "141", "1111", 3_000_000, party="NV1")
    shop.move("HU", 9, "642", "141", 3_000_000, party="NV2")
    shop.move("VAY", 9, "3411", "1121", 50_000_000)
    for number in ("PC-1", "PC-2"):
        shop.buy(number, 9, 3_000_000, 240_000, credit="1111", party="CH1", document=number[-1])
    shop.buy("MH-2", 9, 7_000_000, 560_000, party="CH2")
    shop.move("PC-3", 21, "331", "1111", 7_560_000, party="CH2")
    shop.buy("MH-3", 10, 12_340_000, 1_480_800)
    shop.post(
        "BH-6", 11, ("131", 11_300_000), ("5113", -10_000_000), ("33311", -1_300_000), party="KH1"
    )
    shop.sell("BH-7", 2, 62_345_600, 3_117_280, party="KH1", document="0000001")
    for gone in ("XK-4", "PB", "BH-NV"):
        book.remove("journal", entry=gone)
    shop.move("LUONG-2", 29, "622", "334", 100_000_000, memo="Lương tháng 7")
    shop.close()
    book.remove("journal", entry="KC-LAI")
    assert found(book) == {
        ("141 NV2", "party_overpaid", "warning"),
        ("3411", "in_debit", "error"),
        ("PC-1", "day_paid_in_cash", "warning"),
        ("PC-2", "day_paid_in_cash", "warning"),
        ("MH-2", "bill_paid_in_cash", "error"),
        ("MH-3", "no_rate", "warning"),
        ("BH-6", "no_rate", "error"),
        ("BH-7", "same_invoice", "error"),
        ("BH-4", "sale_uncosted", "warning"),
        ("242", "left_to_charge", "warning"),
        ("3383", "nothing_withheld", "warning"),
        ("LUONG-2", "repeated", "warning"),
        ("911", "result_not_carried", "warning"),
    }
    book.keep("bills", "invoices", "stock_moves", "prepaids", "payslips", "floats")
    assert {ref for ref, _, _ in found(book)} == {"3411", "911"}


def test_a_month_that_breaks_the_books_habits(book):
    shop = Workshop(book, "2021-04")
    shop.opens("3411", -500_000_000)
    for month in ("2021-04", "2021-05"):
        shop.month = month
        shop.trade()
        shop.move("LAI", 28, "635", "335", 4_000_000)
        shop.close()
    drop_columns(book, "document")
    shop.month = "2021-06"
    shop.sell("BH-1", 3, 50_000_000, 4_000_000)
    shop.move("XK-VT", 4, "621", "152", 45_678_000)
    shop.move("KH", 28, "627", "214", 20_000_000)
    shop.move("PB", 28, "642", "242", 5_000_000)
    assert {(ref, cause) for ref, cause, _ in found(book, "2021-06")} == {
        ("BH-1", "rate_not_in_force"),
        ("5112", "month_uncosted"),
        ("KH", "twice_the_usual"),
        ("334", "charged_before"),
        ("3411", "charged_before"),
        ("621", "not_collected"),
        ("5112", "month_not_closed"),
    }


def test_a_year_end_asks_only_for_what_is_due(book):
    shop = trading(book, "2025-12")
    shop.opens("4211", 900_000_000)
    dollars = {"currency": "USD", "foreign_amount": 1_000}
    book.entry(
        "ADVANCE",
        "2025-12-09",
        dr("331", 25_000_000, party="NN", **dollars),
        cr("1121", 25_000_000),
    )
    assert found(book, "2025-12") == set()
    book.entry(
        "EXPORT", "2025-12-10", dr("131", 25_000_000, party="XK", **dollars), cr("5113", 25_000_000)
    )
    assert found(book, "2025-12") == {("131", "not_revalued", "warning")}


def test_the_banks_text_names_a_wrong_party_and_leaves_a_third_payer_alone(book):
    shop = trading(book)
    for party, name in enumerate(["Sóc Nâu", "Sóc Nâu Miền Tây", "An Phát", "Đại Bàng"], start=1):
        book.add("parties", party=f"KH{party}", name=f"Công ty TNHH Sản xuất {name}")
    shop.banked("FOR-ANOTHER", 20, "131", 1_000_000, "CTY DAI BANG TT HO HD 4", party="KH3")
    shop.banked("OWN-INVOICE", 20, "131", 2_000_000, "CTY DAI BANG TT HD 3", party="KH3")
    shop.banked("NAME-ALONE", 20, "131", 3_000_000, "CTY DAI BANG CHUYEN TIEN", party="KH3")
    shop.banked("CUT-OFF", 20, "131", 4_000_000, "LAN 1 CTY SX SOC NAU MI", party="KH2")
    shop.banked("LONGER", 21, "131", 5_000_000, "CTY SX SOC NAU MIEN TAY HD 2", party="KH1")
    shop.banked("CITED", 22, "131", 70_129_500, "TT HD 0000005", party="KH4")
    assert {one for one in found(book) if one[1] in ("named", "cited")} == {
        ("LONGER", "named", "warning"),
        ("CITED", "cited", "warning"),
    }


def test_principal_and_interest_are_told_apart(book):
    shop = trading(book)
    shop.opens("3411", -900_000_000)
    shop.move("INSTALMENT", 10, "3411", "1121", 8_333_333, memo="Trả gốc vay")
    shop.move("RETURNED", 10, "3411", "1121", 9_000_000, memo="Trả lại tiền vay")
    shop.move("PENALTY", 10, "635", "1121", 500_000, memo="Phí trả nợ gốc trước hạn")
    shop.move("ODD", 25, "3411", "1121", 6_879_452, memo="Trả ngân hàng")
    assert found(book) == {("ODD", "no_interest", "warning")}
    both = ("3411", 20_000_000), ("635", 1_234_567), ("1121", -21_234_567)
    shop.post("BOTH", 26, *both, memo="Trả nợ gốc")
    shop.move("WRONG", 26, "635", "1121", 7_000_000, memo="Trả nợ gốc")
    shop.move("PUT-RIGHT", 27, "3411", "635", 7_000_000)
    shop.banked("EXPENSED", 27, "635", -37_500_000, "THU NO GOC HD 23", memo="Trả ngân hàng")
    assert found(book) == {("EXPENSED", "principal", "error")}
