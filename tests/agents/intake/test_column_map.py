import pytest

GERMAN = "Buchungen, Juli, 2026\nBeleg;Datum;Konto;Soll;Haben;Stelle\nA;15.07.2026;642;1,5;;S2\n"
COLUMNS = (
    ("Beleg", "entry"),
    ("DATUM", "Date"),
    ("Konto", "account"),
    ("Soll", "debit"),
    ("Haben", "credit"),
    ("Stelle", "dim_cost centre"),
)
PLAIN = "entry,date,account,debit,credit,memo,Text\nA,2026-07-15,642,5,,one,two\n"


@pytest.mark.parametrize("name", ["buchungen.csv", "journal.csv"])
def test_a_refusal_lists_the_titles_and_the_flag(refusal, name):
    message = str(refusal({name: GERMAN}))
    assert '"Beleg", "Datum", "Konto", "Soll", "Haben", "Stelle"' in message
    assert '--map "TITLE=date"' in message


def test_mapped_titles_find_the_header_and_the_separator(read):
    text = GERMAN.replace("Juli,", "Juli,\n" + "a,b\n" * 5)
    (voucher,) = read({"buchungen.csv": text}, columns=COLUMNS).vouchers
    (line,) = voucher.lines
    assert (voucher.number, line.account, str(line.debit)) == ("A", "642", "1.5")
    assert line.dimensions == {"cost_centre": "S2"}


@pytest.mark.parametrize(
    ("columns", "memo"),
    [
        ([("Text", "memo")], "two"),
        ([("memo", "ignore")], None),
        ([("Text", "memo"), ("text", "auto")], "one"),
        ([("memo", "balance")], "one"),
    ],
)
def test_a_mapping_beats_the_names(read, columns, memo):
    book = read({"journal.csv": PLAIN}, columns=tuple(columns))
    assert book.vouchers[0].lines[0].memo == memo


def test_tables_and_two_row_headers_are_mapped(read):
    text = "party,Firma,\n,Kurz,Lang\nK1,Kim,Kim Ltd\n"
    book = read({"parties.csv": text}, columns=(("Firma Lang", "name"), ("Kurz", "ignore")))
    assert [row.values["name"] for row in book.tables["parties"]] == ["Kim Ltd"]


def test_an_unknown_field_is_refused_by_name(refusal):
    message = str(refusal({"journal.csv": PLAIN}, columns=(("Text", "acount"),)))
    assert '"acount"' in message
    assert "Did you mean account" in message


def test_a_title_that_no_file_has_is_a_note(read):
    book = read({"journal.csv": PLAIN}, columns=(("Txet", "memo"),))
    assert 'no column "Txet"' in book.notes[0]
