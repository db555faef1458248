from datetime import date, datetime
from decimal import Decimal

import pytest

FEC = (
    "JournalCode|JournalLib|EcritureNum|EcritureDate|CompteNum|CompteLib|CompAuxNum|CompAuxLib|"
    "PieceRef|PieceDate|EcritureLib|{}|EcritureLet|DateLet|ValidDate|Montantdevise|Idevise\r\n"
    "VE|Ventes|1|20260715|411000|Clients|C1|Sœur Témoin|F1|20260714|Œuvre à 5 €|{}|||20260801|"
    "130,00|USD\r\n"
    "VE|Ventes|1|20260715|706000|Ventes|||F1|20260714|Vente|{}|||20260801||\r\n"
    "BQ|Banque|1|20260715|512000|Banque|||R1|00000000|Règlement|{}|||00000000|0,00|E\r\n"
    "BQ|Banque|1|20260715|411000|Clients|C1|Sœur Témoin|R1||Règlement|{}|||||\r\n"
)
HLEDGER = (
    "txnidx,date,date2,status,code,description,comment,account,amount,commodity,credit,debit,"
    "posting-status,posting-comment\n"
)
GNUCASH = (
    "Date,Transaction ID,Number,Description,Notes,Commodity/Currency,Void Reason,Action,Memo,"
    "Full Account Name,Account Name,Amount With Sym,Amount Num.,{}Reconcile,Reconcile Date,"
    "Rate/Price\n"
)


def nets(book):
    return [
        (v.number, [(x.account, f"{(x.debit - x.credit).normalize():f}") for x in v.lines])
        for v in book.vouchers
    ]


def foreign(book):
    return [(x.currency, x.foreign_amount) for v in book.vouchers for x in v.lines if x.currency]


@pytest.mark.parametrize("separator", "|\t")
@pytest.mark.parametrize("encoding", ["iso8859_15", "cp1252", "utf-8"])
@pytest.mark.parametrize(
    ("titles", "debit", "credit"),
    [
        ("Debit|Credit", "120,50|0,00", "0,00|120,50"),
        ("Montant|Sens", "000120,50+|D", "000120,50+|C"),
        ("Montant|Sens", "120,5|+1", "120,5|-1"),
    ],
)
def test_fec(read, separator, encoding, titles, debit, credit):
    text = FEC.format(titles, debit, credit, debit, credit).replace("|", separator)
    book = read({"000000000FEC20261231.txt": text.encode(encoding)}, named=True)
    assert nets(book) == [
        ("1", [("411000", "120.5"), ("706000", "-120.5")]),
        ("1", [("512000", "120.5"), ("411000", "-120.5")]),
    ]
    sale, receipt = book.vouchers
    assert (sale.journal, receipt.journal, book.base_currency) == ("VE", "BQ", "EUR")
    assert (sale.document_date, sale.entered_at.date()) == (date(2026, 7, 14), date(2026, 8, 1))
    assert (receipt.document_date, receipt.entered_at) == (None, None)
    line = sale.lines[0]
    assert (line.party, line.document, line.memo) == ("C1", "F1", "Œuvre à 5 €")
    assert (line.currency, line.foreign_amount) == ("USD", 130)
    assert book.seen_parties == {"C1": {"name": "Sœur Témoin"}}
    assert book.seen_accounts["512000"] == "Banque"


@pytest.mark.parametrize(
    ("pieces", "numbers"), [("AABB", ["A", "B"]), ("ABCD", ["2026-07-15/1", "2026-07-15/2"])]
)
def test_lines_that_each_have_a_number(read, pieces, numbers):
    rows = zip(range(71, 75), pieces, ["5|0", "0|5", "7|0", "0|7"], strict=True)
    text = "EcritureNum|EcritureDate|CompteNum|PieceRef|Debit|Credit\n" + "".join(
        f"{number}|20260715|6{number}|{piece}|{sides}\n" for number, piece, sides in rows
    )
    assert [voucher.number for voucher in read({"fec.txt": text}).vouchers] == numbers


def hledger(*vouchers):
    rows = [HLEDGER]
    for index, (code, *postings) in enumerate(vouchers, start=1):
        for account, amount, commodity in map(str.split, postings):
            sides = f"{amount[1:]}," if amount[0] == "-" else f",{amount}"
            unit = commodity.strip("_")
            rows.append(f"{index},2026-07-15,,*,{code},Shop,,{account},{amount},{unit},{sides},,\n")
    return {"print.csv": "".join(rows)}


def test_hledger(read):
    book = read(
        hledger(
            ("INV1", "bank 12.50 $", "sales -12.50 $", "(budget) 9 $", "[a] 3 $", "[b] -3 $"),
            ("", "rent 33.33 EUR", "fees 66.67 EUR", "bank -110.01 $"),
            ("", "broker 2.125 ACME", "bank -212.50 $", "cash 0 _"),
        ),
        named=True,
    )
    assert nets(book) == [
        ("INV1", [("bank", "12.5"), ("sales", "-12.5"), ("a", "3"), ("b", "-3")]),
        ("2", [("rent", "36.67"), ("fees", "73.34"), ("bank", "-110.01")]),
        ("3", [("broker", "212.5"), ("bank", "-212.5"), ("cash", "0")]),
    ]
    assert foreign(book) == [("EUR", Decimal("33.33")), ("EUR", Decimal("66.67"))]
    assert (book.base_currency, book.vouchers[0].lines[0].memo) == ("USD", "Shop")


@pytest.mark.parametrize(
    ("unit", "given", "base"),
    [
        ("€", None, "EUR"),
        ("VND", None, "VND"),
        ("_", None, None),
        ("$", "AUD", "AUD"),
        ("kr", "SEK", "SEK"),
        ("RM", "MYR", "MYR"),
    ],
)
def test_the_commodity_is_the_base_currency(read, unit, given, base):
    book = read(hledger(("", f"a 5 {unit}", f"b -4 {unit}")), currency=given)
    assert (book.base_currency, nets(book)) == (base, [("1", [("a", "5"), ("b", "-4")])])


@pytest.mark.parametrize("home", ["$", "_"])
@pytest.mark.parametrize("postings", [("a 5 €", "b -5 €"), ("a 5 €", "b 1 ACME", "c -9 {}")])
def test_a_rate_is_never_guessed(refusal, home, postings):
    plain = ("", f"a 5 {home}", f"b -5 {home}")
    files = hledger(plain, plain, ("", *(one.format(home) for one in postings)))
    (problem,) = refusal(files).problems
    assert (problem.row, problem.column, "-B" in problem.cause) == (6, "commodity", True)


def test_a_shared_sign_needs_the_flag(refusal):
    assert "--currency" in str(refusal(hledger(("", "a 5 ¥", "b -5 ¥"))))


SPLITS = [
    ("07/15/2026,aa,101,Rent,,CURRENCY::USD,", "Expenses:Rent", "$12.50", "12.50", "12.50", "1.00"),
    (None, "Assets:Bank", "-$12.50", "-12.50", "-12.50", "1.00"),
    ("07/16/2026,bb,,Buy,,CURRENCY::USD,", "Assets:Shares", "3. ACME", "3.", "1000", "333 + 1/3"),
    (None, "Assets:Euro", "€900.00", "900.00", "1000.01", "1.1111"),
    (None, "Assets:Bank", "-$2000.01", "-2000.01", "-2000.01", "1.00"),
    ("07/17/2026,cc,,Hotel,,CURRENCY::EUR,", "Expenses:Travel", "€80.00", "80.00", "80.00", "1.00"),
    (None, "Assets:Bank", "-$100.00", "-100.00", "-80.00", "0.80"),
    ("07/18/2026,dd,,Lunch,,CURRENCY::USD,typo", "Expenses:Food", "$9.00", "9.00", "9.00", "1.00"),
    (None, "Assets:Bank", "-$9.00", "-9.00", "-9.00", "1.00"),
]


@pytest.mark.parametrize("new", [True, False])
def test_gnucash(read, new):
    text, above = GNUCASH.format("Value With Sym,Value Num.," * new), None
    for head, account, printed, amount, value, price in SPLITS:
        above = head or (above if new else ",,,,,,")
        values = f"{value},{value}," * new
        text += (
            f"{above},,,{account},{account.split(':')[1]},{printed},{amount},{values}n,,{price}\n"
        )
    book = read({"export.csv": text}, named=True)
    assert nets(book) == [
        ("101", [("Expenses:Rent", "12.5"), ("Assets:Bank", "-12.5")]),
        (
            "bb",
            [
                ("Assets:Shares", "1000"),
                ("Assets:Euro", "1000.01"),
                ("Assets:Bank", "-2000.01"),
            ],
        ),
        ("cc", [("Expenses:Travel", "100"), ("Assets:Bank", "-100")]),
    ]
    assert (book.base_currency, foreign(book)) == ("USD", [("EUR", 900), ("EUR", 80)])
    assert [line.memo for line in book.vouchers[0].lines] == ["Rent", "Rent"]


def test_gnucash_simple_layout_is_refused(refusal):
    text = "Date,Account Name,Number,Description,Full Category Path,Reconcile,Amount Num.\n"
    assert "Simple Layout" in str(refusal({"export.csv": text + "2026-07-15,Bank,,x,Rent,n,5\n"}))


DESKTOP = (
    ",Trans #,Type,Entered/Last Modified,Last modified by,Date,Num,Name,Memo,Account,Debit,Credit\n"
    "Jul 26,,,,,,,,,,,\n"
    ",7,Check,07/16/2026 14:05:00,Admin,07/15/2026,501,Kim,,Bank,,5.00\n"
    ",,,,,,,Kim,,Rent,5.00,\n,,,,,,,,,,5.00,5.00\n"
    ",8,Deposit,07/16/2026 14:06:00,Admin,07/15/2026,,,,Bank,7.00,\n"
    ",,,,,,,,,Sales,,7.00\n,,,,,,,,,,7.00,7.00\nTOTAL,,,,,,,,,,12.00,12.00\n"
)


def test_quickbooks_desktop(read, refusal):
    book = read({"Journal.CSV": DESKTOP})
    assert nets(book) == [
        ("7", [("Bank", "-5"), ("Rent", "5")]),
        ("8", [("Bank", "7"), ("Sales", "-7")]),
    ]
    check = book.vouchers[0]
    assert (check.voucher_type, check.posted_by) == ("Check", "Admin")
    assert check.entered_at == datetime.fromisoformat("2026-07-16 14:05")
    assert [(line.party, line.document) for line in check.lines] == [("Kim", "501")] * 2
    assert "total of 7.00" in str(refusal({"j.csv": DESKTOP.replace("Sales,,7", "Sales,,6")}))


def test_a_report_with_no_numbers_starts_a_voucher_at_each_type(read):
    book = read(
        {
            "report.csv": ",Date,Transaction Type,Num,Name,Account,Debit,Credit\n"
            ",07/15/2026,Invoice,1,Kim,Debtors,5,\n,,,,,Sales,,5\n,,,,,Cost,2,\n,,,,,Stock,,2\n"
            ",,,,,,$7,$7\n\n,07/15/2026,Payment,,Kim,Bank,5,\n,,,,,Debtors,,5\n,,,,,,$5,$5\n"
        }
    )
    assert [(v.voucher_type, len(v.lines)) for v in book.vouchers] == [
        ("Invoice", 4),
        ("Payment", 2),
    ]


@pytest.mark.parametrize(
    ("text", "bank", "currency"),
    [
        (
            "Date,Journal ID,Account Code,Account,Debit (Source),Debit (NZD),Credit (NZD)\n"
            "15 Jul 2026,9,400,Rent,4,5,\n15 Jul 2026,9,,Bank,,,5\n",
            "Bank",
            "NZD",
        ),
        (
            "Date,Number,Account,Label,Debit,Credit,Amount in Currency,Currency,Status\n"
            "2026-07-15,9,400,x,5,0,5,EUR,Posted\n2026-07-15,9,100,x,0,5,-6,USD,Posted\n"
            "2026-07-15,/,400,x,8,0,8,EUR,Draft\n2026-07-15,/,100,x,0,8,-8,EUR,Draft\n",
            "100",
            "EUR",
        ),
        (
            "Date,Account ID,Reference,Trans Description,Debit Amt,Credit Amt,Currency\n"
            "7/15/26,400,9,x,5,,GBP\n,100,,x,,5,GBP\n,,,Total,5,5,\n",
            "100",
            "GBP",
        ),
    ],
)
def test_other_general_journals(read, text, bank, currency):
    book = read({"export.csv": text}, named=True)
    assert (nets(book), book.base_currency) == ([("9", [("400", "5"), (bank, "-5")])], currency)


def test_an_fec_that_went_through_a_spreadsheet(read):
    book = read(
        {
            "fec.csv": "JournalCode;EcritureNum;EcritureDate;CompteNum;Debit;Credit\n"
            "ve.;a1;20 260 715;411;5;\nVE;A1;20 260 715;706;;2\nVE;A1;20 260 715;445;;3\n"
            "Total;;60 782 145;1562;5;5\n"
        }
    )
    (voucher,) = book.vouchers
    assert (voucher.journal, voucher.date, len(voucher.lines)) == ("VE", date(2026, 7, 15), 3)
