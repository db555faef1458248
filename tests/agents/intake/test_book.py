import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.intake.book import read_book
from agents.intake.columns.layouts import FILE_KINDS
from agents.intake.source import ReadOptions
from agents.intake.source.errors import UnreadableError
from agents.intake.source.files import find_files
from agents.intake.template import tables_markdown, write_template
from ledger_writer.records import ROLES

TOML = 'org = "acme"\nname = "Á Châu"\nbase_currency = "vnd"\n'
JOURNAL = "entry,date,account,debit,credit\nA,2026-07-01,642,5,\n"


def test_settings_become_text(read):
    more = (
        'jurisdiction = "vn"\nregime = 99\nlanguage = "VI"\ntimezone = "Asia/Ho_Chi_Minh"\n'
        'skip = ["Payroll", "fx"]\nsubledgers_from = 2026-01-01\nfiscal_year_start = 4\n'
        "strict = true\n[policies]\ntolerance = 0.10\n"
    )
    book = read({"book.toml": "\ufeff" + TOML + more})
    assert (book.org, book.base_currency) == ("acme", "VND")
    assert book.settings == {
        "name": "Á Châu",
        "jurisdiction": "VN",
        "regime": "c99",
        "language": "vi",
        "timezone": "Asia/Ho_Chi_Minh",
        "skip": "payroll,fx",
        "subledgers_from": "2026-01-01",
        "fiscal_year_start": "4",
        "strict": "true",
        "tolerance": "0.10",
    }


@pytest.mark.parametrize(
    ("written", "regime"),
    [("TT200", "c200"), ("circular 99", "c99"), ("133/2016/TT-BTC", "c133"), ("IFRS", "ifrs")],
)
def test_regimes(read, written, regime):
    assert read({"book.toml": f'{TOML}regime = "{written}"'}).settings["regime"] == regime


@pytest.mark.parametrize(
    "line",
    ['language = "fr"', 'timezone = "Hanoi"', "fiscal_year_start = 13", "limit = nan", "a = b"],
)
def test_bad_settings_name_their_row(refusal, line):
    (problem,) = refusal({"book.toml": f"{TOML}{line}\n"}).problems
    assert (problem.file, problem.row) == ("book.toml", 4)


def test_base_currency(read, refusal):
    assert read({"journal.csv": JOURNAL}).base_currency is None
    assert read({"journal.csv": JOURNAL}, currency="eur").base_currency == "EUR"
    in_pounds = JOURNAL.replace(",5,", ",£5,")
    assert read({"journal.csv": in_pounds}).base_currency == "GBP"
    assert "kept in VND" in str(refusal({"book.toml": TOML}, currency="USD"))
    assert "not in the base currency" in str(refusal({"book.toml": TOML, "j.csv": in_pounds}))


def test_a_stray_file_is_left_out_unless_named(read, refusal):
    files = {"journal.csv": JOURNAL, "todo.csv": "who,what\nlan,call\n", "notes.txt": "Call Lan"}
    assert [one.file for one in read(files).files if one.problem] == ["notes.txt", "todo.csv"]
    assert "A journal needs date, account" in str(refusal(files, named=True))
    assert "todo.csv" in str(refusal({"todo.csv": files["todo.csv"]}))


def test_columns_choose_the_table_only_if_one_fits(read, refusal):
    assert read({"vcb.csv": "rail,date,amount,balance\n"}, named=True).tables == {"bank_lines": []}
    either = {"july.csv": "document,party,date,rail,amount\n"}
    assert "payments or receipts" in str(refusal(either, named=True))
    refusal({"list.csv": "document,date,colour,size\n"}, named=True)


def test_nothing_is_read_twice(read, refusal):
    book = read({"journal.csv": JOURNAL, "journal (1).csv": JOURNAL})
    assert len(book.vouchers) == 1
    assert "is a copy" in book.files[1].problem
    assert "keep only one" in str(refusal({"journal.csv": JOURNAL, "journal.txt": JOURNAL + "\n"}))


def test_the_template_reads_back_and_overwrites_nothing(tmp_path):
    written = write_template(tmp_path / "new")
    assert (tmp_path / "new" / "journal.csv").read_bytes().startswith(b"\xef\xbb\xbfentry,")
    book = read_book(find_files([tmp_path / "new"]), ReadOptions())
    assert (book.vouchers, book.notes) == ([], [])
    assert book.tables == {name: [] for name in FILE_KINDS}
    written[0].unlink()
    with pytest.raises(UnreadableError, match="already exists"):
        write_template(tmp_path / "new")
    assert not written[0].exists()


def test_the_templates_commented_settings_are_valid(read, tmp_path):
    lines = write_template(tmp_path)[0].read_text(encoding="utf-8").splitlines()
    used = [line.removeprefix("# ") for line in lines if line.split()[2:3] == ["="]]
    assert read({"book.toml": TOML + "\n".join(used)}).settings["regime"] == "c99"


def test_the_reference_names_everything():
    text = tables_markdown()
    fields = {field.name for kind in FILE_KINDS.values() for field in kind.fields}
    assert all(f"`{name}`" in text for name in (*fields, *ROLES, "base_currency", "entry"))
    assert all(f"## {name}\n" in text for name in FILE_KINDS)


def reads_or_refuses(read, files):
    try:
        read(files)
    except UnreadableError as error:
        assert error.problems
        assert "not foreseen" not in str(error)


quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)
CELLS = st.sampled_from(
    [
        "",
        "",
        "",
        "A",
        "642",
        "5",
        "-5",
        "1.500",
        "1,5",
        "2026-07-01",
        "01/07/2026",
        "Total",
        "Cộng",
        '"',
        "\x00",
        "-",
        "1e999",
        "nan",
        "USD",
        "99999",
        "²",
    ]
)


@quick
@given(
    name=st.sampled_from(["journal.csv", "journal.xlsx", "book.toml", "a.xml", "bills.xls"]),
    start=st.sampled_from([b"", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\xff\xfe", b"<AuditFile>"]),
    junk=st.binary(max_size=200),
)
def test_junk_never_crashes(read, name, start, junk):
    reads_or_refuses(read, {name: start + junk})


@quick
@given(
    table=st.sampled_from(
        [
            ("journal", "entry;date;account;debit;credit"),
            ("journal", ";date;debit account;credit account;amount"),
            ("journal", "date;account;amount;side;currency"),
            ("bank_lines", "rail;date;debit;credit;balance"),
            ("stated_balances", "account;period;opening;closing;date"),
            ("rails", "rail;kind;currency;account;active"),
        ]
    ),
    rows=st.lists(st.lists(CELLS, min_size=3, max_size=5), max_size=5),
)
def test_odd_cells_never_crash(read, table, rows):
    reads_or_refuses(read, {f"{table[0]}.csv": "\n".join([table[1], *map(";".join, rows)])})
