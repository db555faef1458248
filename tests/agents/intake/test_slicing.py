"""A workbook that is read in slices has the cells that it has when it is read whole."""

import shutil
import subprocess
from datetime import date
from random import Random
from zipfile import ZipFile

import openpyxl
import pytest

from agents.intake.formats import slicing, workbook
from agents.intake.source.files import find_files

pytestmark = pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """Sheets with gaps, repeats, groups and errors, one empty and one hidden, in each format."""
    folder, chance, book = tmp_path_factory.mktemp("sliced"), Random(1), openpyxl.Workbook()
    cells = [1, 1, 2.5, "</table:table>", "Đồng\nhồ", date(2026, 1, 2), None, "=1/0"]
    for name in ("Tờ 1", "Tờ 2", "Tờ 3"):
        sheet, row = book.create_sheet(name), 0
        for _ in range(150):
            row += chance.choice([1, 1, 1, 2, 5])
            for column in range(chance.choice([1, 3]), chance.randrange(2, 9)):
                sheet.cell(row, column, chance.choice(cells))
        sheet.row_dimensions.group(20, 90)
        sheet.print_title_rows = "1:3"
    book["Tờ 2"].sheet_state = "hidden"
    book.save(folder / "book.xlsx")
    for kind in ("xls", "ods"):
        convert = "--headless", "--convert-to", kind, "book.xlsx"
        profile = f"-env:UserInstallation={folder.as_uri()}/profile"
        subprocess.run(["soffice", profile, *convert], cwd=folder, check=True, capture_output=True)
    return folder


def both_ways(path, monkeypatch):
    """Returns how many slices its last sheet has."""
    [file] = find_files([path])
    whole = [(one.name, one.hidden, one.rows) for one in workbook.read_workbook(file)]
    monkeypatch.setattr(slicing, "SIZE", 3_000)
    sliced = workbook.Workbook(file)
    assert [(one.name, one.hidden, one.rows) for one in sliced.sheets()] == whole
    assert [len(rows) > 150 for *_, rows in whole] == [False, True, True, True]
    return len(list(sliced._slicer.slices(3) or ()))


@pytest.mark.parametrize(("kind", "fewest"), [("xlsx", 2), ("ods", 5), ("xls", 1)])
def test_each_format(saved, monkeypatch, kind, fewest):
    assert both_ways(saved / f"book.{kind}", monkeypatch) >= fewest


def test_an_ods_file_with_text_that_looks_like_a_tag_is_read_whole(saved, monkeypatch, tmp_path):
    end = b"</table:table-row>"
    with ZipFile(saved / "book.ods") as source, ZipFile(tmp_path / "book.ods", "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(end, end + b"<!--" + end + b"-->"))
    assert both_ways(tmp_path / "book.ods", monkeypatch) == 0
