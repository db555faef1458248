"""Pairs with a side beside them, as DATEV writes them."""

from collections import Counter

import pytest

TITLES = (
    "Umsatz (ohne Soll/Haben-Kz);Soll/Haben-Kennzeichen;WKZ Umsatz;Basis-Umsatz;Konto;"
    "Gegenkonto (ohne BU-Schlüssel);BU-Schlüssel;Belegdatum;Belegfeld 1;Generalumkehr (GU)\n"
)
PAIRS = "B1;14.07.2026;24,00;{0};1400;8200\nB2;17.07.2026;6,00;{1};1200;4210\n"
MOVED = {"1400": 24, "8200": -24, "1200": -6, "4210": 6}


def batch(*rows):
    first = '"EXTF";700;21;"Buchungsstapel";9;;;;;;1;2;20250701;4;20251201;20260131;;;1;;0;"EUR"\n'
    return {"EXTF.csv": (first + TITLES + "\n".join(rows)).encode("cp1252")}


def moved(book):
    nets = Counter()
    for line in (line for voucher in book.vouchers for line in voucher.lines):
        nets[line.account] += line.debit - line.credit
    return dict(nets)


@pytest.mark.parametrize("sides", ["SH", "DC", ("Soll", "Haben")])
@pytest.mark.parametrize(
    "columns", [(), (("account", "debit_account"), ("contra account", "credit_account"))]
)
def test_the_side_is_that_of_the_first_account(read, sides, columns):
    text = "entry;date;amount;side;account;contra account\n" + PAIRS.format(*sides)
    assert moved(read({"journal.csv": text}, columns=columns)) == MOVED


@pytest.mark.parametrize("rows", [1, 2])
def test_pairs_are_pairs_even_if_few_or_of_one_amount(read, rows):
    pairs = PAIRS.format(*"SH").replace("24,00", "6,00").splitlines(keepends=True)[:rows]
    book = read({"a.csv": "entry;date;amount;side;account;contra account\n" + "".join(pairs)})
    assert list(moved(book).values()) == [6, -6, -6, 6][: 2 * rows]


@pytest.mark.parametrize(
    ("written", "accounts"),
    [
        (("1.400", "8.200", "1.200", "4.210"), ("1.400", "8.200", "1.200", "4.210")),
        (("1.121", "511", "1.111", "642"), ("1121", "511", "1111", "642")),
        (("131", "5.111", "331", "6.422"), ("131", "5111", "331", "6422")),
    ],
)
def test_codes_with_a_thousands_point_still_get_their_other_side(read, written, accounts):
    text = "entry;date;amount;side;account;contra account\n" + PAIRS.format(*"SH")
    for plain, code in zip(MOVED, written, strict=True):
        text = text.replace(plain, code)
    assert moved(read({"journal.csv": text})) == dict(zip(accounts, MOVED.values(), strict=True))


def test_a_batch_may_stand_under_a_line_that_names_the_separator(read):
    [text] = batch("1,00;S;;;1;2;;0501;B;").values()
    assert str(read({"a.csv": b"sep=;\n" + text}).vouchers[0].date) == "2026-01-05"


def test_a_side_that_contradicts_the_titles_is_refused(read, refusal):
    files = {"journal.csv": "entry;date;amount;D/C;TK Nợ;TK Có\n" + PAIRS.format(*"DC")}
    assert '--map "D/C=ignore"' in str(refusal(files))
    assert moved(read(files, columns=(("D/C", "ignore"),)))["1200"] == 6


def test_a_batch_gives_its_dates_their_year_and_its_currency(read):
    book = read(batch('24,00;"S";;;1400;8200;;3112;B1;', '7,00;"H";USD;6,00;1200;4210;9;501;B2;0'))
    assert [str(voucher.date) for voucher in book.vouchers] == ["2025-12-31", "2026-01-05"]
    assert (book.base_currency, moved(book)) == ("EUR", MOVED)
    assert book.vouchers[1].lines[0].foreign_amount == 7
    assert any("without the tax" in note for note in book.notes)


@pytest.mark.parametrize(
    ("row", "cause"),
    [("1,00;S;;;1;2;;1503;B;", "not a day and month"), ("1,00;S;;;1;2;;0501;B;1", "reversal")],
)
def test_what_a_batch_cannot_mean_is_refused(refusal, row, cause):
    assert cause in str(refusal(batch(row)))
