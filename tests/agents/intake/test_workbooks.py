import io
import re
import struct
from datetime import date
from decimal import Decimal
from zipfile import ZipFile

import pytest

from agents.intake.formats.hidden_cells import UNCALCULATED, hidden_cells
from agents.intake.formats.hidden_cells import xlsx as xlsx_survey
from agents.intake.source.limits import OverLimitError

JOURNAL = ["entry", "date", "account", "debit", "credit"]
BILLS = ["document", "party", "serial", "number", "date", "net", "vat_rate", "vat", "total"]
DAY = date(2026, 7, 1)


def edited(workbook, old, new):
    saved = io.BytesIO()
    with ZipFile(io.BytesIO(workbook)) as source, ZipFile(saved, "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(old, new, source.read(name)))
    return saved.getvalue()


def test_one_workbook_holds_the_book(read, xlsx):
    workbook = xlsx(
        book=[
            ["key", "value"],
            ["org", "acme"],
            ["name", "A"],
            ["base_currency", "VND"],
            ["regime", 99],
        ],
        Journal=[[], [None, *JOURNAL], [None, 1, DAY, 642, 5, None]],
        parties=[["party", "name", "tax_code"], [7, "Kim", 101234567], [8, "Lan", "101234567"]],
        bills=[BILLS],
        Scratch=[["to do"]],
    )
    book = read({"july.xlsx": workbook}, named=True)
    assert (book.org, book.settings["regime"], book.tables["bills"]) == ("acme", "c99", [])
    (voucher,) = book.vouchers
    assert (voucher.number, voucher.place.name, voucher.place.row) == (
        "1",
        "july.xlsx [Journal]",
        3,
    )
    assert [row.values["tax_code"] for row in book.tables["parties"]] == ["0101234567", "101234567"]
    assert [one.label for one in book.files if one.problem] == ["july.xlsx [Scratch]"]


@pytest.mark.parametrize(
    ("cells", "formats", "rates"),
    [
        ([0.08, 0.1], {"G2": "0%", "G3": "0.0%"}, [8, 10]),
        ([0.08, 10], {"G2": "0%"}, [8, 10]),
        ([0.08, 0], {}, [8, 0]),
        ([0.5, 10], {}, [Decimal("0.5"), 10]),
    ],
)
def test_percent_cells(read, xlsx, cells, formats, rates):
    rows = [BILLS, *(["H", "S", "", 1, DAY, 100, cell, 8, 108] for cell in cells)]
    book = read({"bills.xlsx": xlsx(formats, Sheet1=rows)})
    assert [row.values["vat_rate"] for row in book.tables["bills"]] == rates


@pytest.mark.parametrize(
    ("cell", "cause"),
    [("=2+3", "no stored value"), ("#DIV/0!", "spreadsheet error"), (True, "not a number")],
)
def test_cells_without_an_amount_are_never_zero(refusal, xlsx, cell, cause):
    (problem,) = refusal({"journal.xlsx": xlsx(a=[JOURNAL, ["A", DAY, 642, cell, 0]])}).problems
    assert (problem.row, problem.column) == (2, "debit")
    assert cause in problem.cause


def test_a_formulas_stored_value_is_read_unless_it_is_a_placeholder(read, refusal, xlsx):
    workbook = xlsx(a=[JOURNAL, ["A", DAY, 642, "=5.00", 0]])
    workbook = edited(edited(workbook, b"<v />", b""), b"<v></v>", b"")
    book = read({"journal.xlsx": edited(workbook, b"</f>", b"</f><v>5</v>")})
    assert book.vouchers[0].lines[0].debit == 5
    zero = edited(workbook, b"</f>", b"</f><v>0</v>")
    assert "no stored value" in str(refusal({"journal.xlsx": zero}))


def test_dates_that_a_spreadsheet_turned_round(refusal, xlsx):
    rows = [JOURNAL, ["A", date(2026, 3, 7), 642, 5, 5], ["B", "15/07/2026", 642, 5, 5]]
    assert "swapped" in str(refusal({"journal.xlsx": xlsx(a=rows)}))


def test_damaged_and_vast_workbooks(refusal, xlsx):
    workbook = xlsx(a=[JOURNAL])
    assert "workbook" in str(refusal({"journal.xlsx": workbook[:900]}))
    vast = edited(workbook, b'r="E1"', b'r="XFD1048576"')
    assert "1,000 columns (sheet a reaches row 1,048,576" in str(refusal({"journal.xlsx": vast}))
    tall = edited(workbook, b'r="E1"', b'r="Z1048576"')
    unaddressed = edited(edited(workbook, rb' r="[A-Z]\d"', b""), b'r="1"', b'r="1048576"')
    for sparse in (tall, unaddressed):
        assert "5,000,000 blank cells" in str(refusal({"journal.xlsx": sparse}))


def test_a_far_cell_that_is_only_formatted_is_no_part_of_the_sheet(read, xlsx):
    workbook = xlsx({"XFD1048576": "0.00"}, a=[JOURNAL, ["A", DAY, 642, 5, 5]])
    assert len(read({"journal.xlsx": workbook}).vouchers) == 1


@pytest.mark.parametrize(
    "spelling",
    [(b"^", b""), (rb' r="[A-Z]?\d"', b""), (rb"<(/?)(c|f|v|row)\b", rb"<\1x:\2")],
    ids=["usual", "no addresses", "prefixed"],
)
@pytest.mark.parametrize(
    ("cell", "is_marked"),
    [
        (b"><f>E2</f><v>0</v>", True),
        (b"><f>E2</f><v> </v>", True),
        (b'><f t="shared" si="0"/>', True),
        (b' t="str"><f>E2</f>', True),
        (b' t="str"><f>E2</f><v></v>', True),
        (b"><f>E2</f><v>5</v>", False),
    ],
)
def test_formulas_that_were_never_calculated(xlsx, monkeypatch, spelling, cell, is_marked):
    workbook = xlsx(a=[JOURNAL, ["A", DAY, 642, "=E2", 5]])
    workbook = edited(edited(workbook, b'(?<="D2").*?(?=</c>)', cell), *spelling)
    for size in (7, 50, 2**20):
        monkeypatch.setattr(xlsx_survey, "_CHUNK", size)
        assert hidden_cells(workbook)[0].marks == ({(1, 3): UNCALCULATED} if is_marked else {})


@pytest.mark.parametrize("cell", [b"><f>E2</f><v>0</v>", b' t="str"><f>E2</f><v/>'])
def test_a_zero_or_a_blank_that_a_spreadsheet_calculated_stands(xlsx, cell):
    workbook = edited(xlsx(a=[JOURNAL, ["A", DAY, 642, "=E2"]]), b'fullCalcOnLoad="1"', b"")
    assert hidden_cells(edited(workbook, b'(?<="D2").*?(?=</c>)', cell))[0].marks == {}


def ods(last_cell, generator=""):
    def cell(text):
        content = f"<text:p>{text}</text:p>"
        return f'<table:table-cell office:value-type="string">{content}</table:table-cell>'

    rows = ("".join(map(cell, JOURNAL)), "".join(map(cell, ["A", DAY, 642, 0])) + last_cell)
    spaces = " ".join(
        f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text", "calcext")
    )
    saved = io.BytesIO()
    with ZipFile(saved, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("meta.xml", f"<generator>{generator}</generator>")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><table:table table:name="a">'
            + "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
            + "</table:table></office:document-content>",
        )
    return {"journal.ods": saved.getvalue()}


def test_ods(read, refusal):
    book = read(ods('<table:table-cell office:value-type="float" office:value="5"/>'))
    assert book.vouchers[0].lines[0].credit == 5
    error = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    assert "column credit" in str(refusal(ods(f"<table:table-cell {error}/>")))


@pytest.mark.parametrize(
    ("rest", "if_calculated"),
    [
        ("/>", False),
        ('office:value-type="float"/>', False),
        ("><text:p>5</text:p></table:table-cell>", False),
        ('office:value-type="float" office:value="0"/>', True),
        ("><text:p/></table:table-cell>", True),
    ],
)
def test_an_ods_formula_without_a_result_is_never_zero(read, refusal, rest, if_calculated):
    cell = f'<table:table-cell table:formula="of:=[.D2]" {rest}'
    assert "no stored value" in str(refusal(ods(cell)))
    if if_calculated:
        read(ods(cell, "LibreOffice/24.2"))
    else:
        assert "no stored value" in str(refusal(ods(cell, "LibreOffice/24.2")))


def test_ods_cells_may_repeat_without_end_only_if_blank(read, refusal):
    rows = '</table:table-row><table:table-row table:number-rows-repeated="1048574">'
    cells = '<table:table-cell table:number-columns-repeated="100" {}/>'
    read(ods(rows + cells.format("")))
    filled = cells.format('office:value-type="float" office:value="1"')
    assert "over the limit" in str(refusal(ods(rows + filled)))


def record(kind, body=b""):
    return struct.pack("<HH", kind, len(body)) + body


def ole_entry(name, kind, child, start, size):
    spelt = f"{name}\0".encode("utf-16-le")
    return struct.pack("<64sHBB3i36xiQ", spelt, len(spelt), kind, 1, -1, -1, child, start, size)


def xls(*cells, workbook=b"", size=4096, last=-2):
    stream = record(0x85, struct.pack("<I", 12 + len(workbook))) + workbook + record(0x0A)
    stream += b"".join(cells) + record(0x0A)
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H10x9i", 0x3E, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, -2, 0, -2, 0, 0
    )
    chains = struct.pack("<10i", -3, -2, *range(3, 10), last)
    entries = ole_entry("Root Entry", 5, 1, -2, 0) + ole_entry("Workbook", 2, -1, 2, size)
    start = header.ljust(512, b"\xff") + chains.ljust(512, b"\xff")
    return start + entries.ljust(512, b"\0") + stream.ljust(4096, b"\0")


def test_a_looping_chain_in_xls_is_not_followed(refusal):
    assert "it is damaged" in str(refusal({"journal.xls": xls(size=2**31, last=2)}))


def formula(row, result, tokens=b"\x44\0\0\0\0"):
    return record(0x06, struct.pack("<HHH8s6xH", row, 2, 0, result, len(tokens)) + tokens)


def test_an_error_cell_in_xls_is_found():
    error = record(0x205, struct.pack("<HHHBB", 3, 2, 0, 7, 1))
    assert list(hidden_cells(xls(error))[0].marks) == [(3, 2)]


@pytest.mark.parametrize("nothing", [bytes(8), b"\3\0\0\0\0\0\xff\xff"], ids=["zero", "empty"])
def test_an_xls_formula_without_a_result_is_never_zero(nothing):
    by_excel, marked = record(0x1C1, struct.pack("<II", 0x1C1, 191029)), {(3, 2): UNCALCULATED}
    assert hidden_cells(xls(formula(3, nothing)))[0].marks == marked
    assert hidden_cells(xls(formula(3, nothing, b"\x1e\5\0"), workbook=by_excel))[0].marks == marked
    assert hidden_cells(xls(formula(3, nothing), workbook=by_excel))[0].marks == {}
    assert hidden_cells(xls(formula(3, nothing), formula(4, struct.pack("<d", 5))))[0].marks == {}


@pytest.mark.parametrize(
    "far",
    [
        record(0x203, struct.pack("<HHHd", 65535, 255, 0, 1)),
        record(0x200, struct.pack("<IIHHH", 0, 2**31, 0, 256, 0)),
    ],
    ids=["cell", "stated size"],
)
def test_a_vast_xls_sheet_is_refused(far):
    with pytest.raises(OverLimitError, match="cells"):
        hidden_cells(xls(far))
