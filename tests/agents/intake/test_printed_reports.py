"""Every report, in each of MISA's shapes and as people save it again."""

import re
from datetime import date

import pytest

from agents.text import unaccented
from tests.agents.intake.other_layouts import LAYOUTS
from tests.agents.intake.printed_samples import PAPERS, REPORTS, TABLES, as_csv, as_printed, rows_of


def dotted(number):
    """1.234,5 with a negative amount in brackets."""
    written = f"{abs(number):,}".translate(str.maketrans(",.", ".,"))
    return f"({written})" if number < 0 else written


def stored(book):
    def same(value):
        return unaccented(value) if isinstance(value, str) else value

    return {
        name: [{field: same(value) for field, value in row.values.items()} for row in rows]
        for name, rows in book.tables.items()
    }


def with_blank_rows(text):
    return as_csv("\n\n".join(text.split("\n")), "\t", day=date.isoformat)


RESAVED = {
    "printed": lambda text: as_csv(as_printed(text)),
    "semicolons": lambda text: as_csv(text, ";", number=dotted),
    "capitals": lambda text: as_csv(text, number="{:,}".format, words=str.upper),
    "no diacritics": lambda text: as_csv(
        text,
        day=lambda d: f"{d.day}/7/{d:%y}" if d.month == 7 else f"{d:%d-%m-%Y}",
        words=unaccented,
    ),
    "blank rows": with_blank_rows,
}


@pytest.mark.parametrize("name", REPORTS)
def test_a_report_is_known_by_its_content_however_it_was_saved(read, xlsx, name):
    text, *expected = REPORTS[name]
    book = read({"Book1.xlsx": xlsx(Sheet1=rows_of(text))})
    [listed] = book.files
    assert [listed.report, listed.rows, listed.total] == expected
    assert (listed.period, listed.filter, listed.problem) == ("2026-07", None, None)
    assert len(book.tables["exported_reports"]) == 1
    for way, resave in RESAVED.items():
        assert stored(read({"a.csv": resave(text)})) == stored(book), way


@pytest.mark.parametrize("name", TABLES)
def test_a_report_that_has_lost_a_row_is_refused_at_a_total(refusal, name):
    lines = TABLES[name][0].split("\n")
    last = max(at for at, line in enumerate(lines) if re.search(r"(?i)cộng|số dòng", line))
    lost = {"stock ledger": 11, "receivables detail": 7, "payables detail": 7}.get(name, last - 1)
    del lines[lost]
    problem = refusal({"a.csv": as_csv("\n".join(lines))}).problems[0]
    assert (problem.file, "the file states" in problem.cause) == ("a.csv", True)
    assert problem.row


@pytest.mark.parametrize("name", [name for name in TABLES if name != "cash book"])
def test_a_report_with_no_rows_is_a_report(read, name):
    text, report, *_ = TABLES[name]
    lines = text.split("\n")
    first = next(at for at, line in enumerate(lines) if at > 3 and re.search(r"\d{5}|: ", line))
    book = read({"a.csv": as_csv("\n".join([*lines[:first], "Tổng cộng"]))})
    assert [(one.report, one.rows, one.total) for one in book.files] == [(report, 0, 0)]
    assert [name for name, rows in book.tables.items() if rows] == ["exported_reports"]
    assert len(book.tables) > 1


@pytest.mark.parametrize("name", TABLES)
def test_the_columns_are_enough_without_a_heading(read, name):
    text, *expected = TABLES[name]
    book = read({"a.csv": as_csv("\n".join(text.split("\n")[3:]))}, period="2026-07")
    [listed] = book.files
    assert [listed.report, listed.rows, listed.total, listed.period] == [*expected, "2026-07"]
    assert any("was taken for" in note for note in book.notes)


def test_a_months_reports_are_read_together(read):
    others = {name: one for name, one in (TABLES | PAPERS).items() if name != "own payroll"}
    book = read({f"{at}.csv": as_csv(text) for at, (text, *_) in enumerate(others.values())})
    assert [one.problem for one in book.files] == [None] * len(others)
    assert len(book.tables["exported_reports"]) == len(others)
    assert not book.statements and book.vouchers is None
    assert book.seen_parties["KH01"] == {"name": "Tổng công ty Dệt Việt", "tax_code": "0101234567"}


@pytest.mark.parametrize("name", LAYOUTS)
def test_other_programs_have_other_titles(read, name):
    text, *expected = LAYOUTS[name]
    [listed] = read(
        {"a.csv": as_csv(text, ";", number=dotted)}, period="2026-07", currency="VND"
    ).files
    assert [listed.report, listed.rows, listed.total] == expected
