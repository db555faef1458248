"""What the readers say keeps its template, and names a flag only on the command line."""

import pytest

from agents.intake.book import read_book
from agents.intake.book.identify import read_delimited, vocabulary
from agents.intake.columns.headers import find_header
from agents.intake.columns.layouts import FILE_KINDS
from agents.intake.journal.layout import JOURNAL, TITLES
from agents.intake.source import ReadOptions
from agents.intake.source.files import find_files
from agents.intake.tables.layouts import NAMED_TABLES
from agents.intake.template import write_template
from agents.text.messages import restored, stored
from orchestration import language

HEADER = "entry,date,account,debit,credit\n"
OPEN_DATE = HEADER + "A,01/07/2026,642,5,\n"
SPLIT = HEADER + "A,2026-07-15,642,5,\nA,2026-07-16,111,,5\n"


def said(message, surface):
    token = language.surface.set(surface)
    try:
        with language.speaking("vi"):
            return language.translated(restored(stored(message)))
    finally:
        language.surface.reset(token)


@pytest.mark.parametrize(
    ("journal", "options", "flag", "box"),
    [
        (OPEN_DATE, {}, "--date-order", 'ô "Ngày"'),
        (OPEN_DATE, {"currency": "dong?"}, "--currency", "Loại tiền"),
        (OPEN_DATE, {"columns": (("A", "acount"),)}, "--map", "Cách đọc các tệp"),
        ("date,ledger,debit,credit\n2026-07-15,642,5,\n", {}, "--map", "Cách đọc các tệp"),
    ],
)
def test_the_desk_names_its_box_and_never_the_flag(refusal, journal, options, flag, box):
    error = refusal({"journal.csv": journal}, **options)
    assert flag in str(error)
    assert flag in said(error, "command")
    assert box in said(error, "desk")
    assert "--" not in said(error, "desk")


def test_a_refusal_is_vietnamese_down_to_its_place_and_dates(refusal):
    assert said(refusal({"journal.csv": SPLIT}), "command") == (
        "journal.csv, dòng 2, cột ngày: chứng từ A chỉ cân khi gộp nhiều ngày "
        "(15/07/2026 ở dòng 2; 16/07/2026 ở dòng 3); hãy dùng một ngày"
    )


def test_a_note_drops_its_flag_on_the_desk(read):
    (note,) = read({"a.csv": "ngày,tài khoản,nợ,có\n"}).notes
    assert note == "The base currency was taken to be VND; use --currency for another."
    assert said(note, "desk") == "Đồng tiền ghi sổ được coi là VND."


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"rails.csv": "rail,kind\nVCB,bank\n"}, "cột tài khoản: thiếu cột này"),
        ({"journal.csv": ""}, "có ngày, tài khoản, Nợ, Có"),
        ({"parties.csv": "party,name\nA,An\nA,Ba\n"}, "với tên khác"),
    ],
)
def test_fields_have_their_vietnamese_names(refusal, files, words):
    assert words in said(refusal(files), "desk")


def test_a_vietnamese_template_reads_back_column_for_column(tmp_path):
    with language.speaking("vi"):
        write_template(tmp_path, language.translated)
    book = read_book(find_files([tmp_path]), ReadOptions())
    assert (book.vouchers, book.notes) == ([], [])
    assert book.tables == {name: [] for name in FILE_KINDS}
    fields = {name: kind.field_names for name, kind in FILE_KINDS.items()}
    fields["journal"] = TITLES.data["in_template"]
    for layout in (JOURNAL, *NAMED_TABLES):
        sheet = read_delimited(*find_files([tmp_path / f"{layout.name}.csv"]))
        columns = find_header(sheet, layout, vocabulary()).columns
        assert columns == {name: at for at, name in enumerate(fields[layout.name])}
        assert not set(sheet.rows[0]) & set(columns)


def test_a_column_of_the_users_own_is_not_taken_for_a_vietnamese_name(read):
    row = "\nPC1,A,2026-07-01,VCB,5,Chi\n"
    for header, kind in (
        ("document,party,date,rail,amount,Loại", None),
        ("số chứng từ,đối tượng,ngày,kênh thanh toán,số tiền,loại", "chi"),
    ):
        assert read({"payments.csv": header + row}).tables["payments"][0].values["kind"] == kind


def test_a_template_says_nothing_that_lacks_its_vietnamese(tmp_path):
    texts = set()

    def say(message):
        for part in getattr(message, "values", {}).get("parts", ()):
            say(part)
        if code := getattr(message, "values", {}).get("code"):
            texts.add(f"name|{code}")
        texts.add(getattr(message, "template", ""))
        return message

    write_template(tmp_path, say)
    assert texts - language.catalogue().keys() == {""}
    assert language.entries(language.LOCALE / "vi/template.po").keys() <= texts
