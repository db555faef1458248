import io
import struct
from datetime import date
from decimal import Decimal
from zipfile import ZipFile

import pytest

from agents.intake.hidden_cells import hidden_cells

JOURNAL = ["entry", "date", "account", "debit", "credit"]
BILLS = ["document", "party", "serial", "number", "date", "net", "vat_rate", "vat", "total"]
DAY = date(2026, 7, 1)


def edited(workbook, old, new):
    saved = io.BytesIO()
    with ZipFile(io.BytesIO(workbook)) as source, ZipFile(saved, "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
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
    assert "[Scratch] was not read" in book.notes[0]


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
    assert "stray cells" in str(refusal({"journal.xlsx": vast}))


def ods(last_cell):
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


def test_an_error_cell_in_xls_is_found():
    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    stream = record(0x85, struct.pack("<I", 12)) + record(0x0A)
    stream += record(0x205, struct.pack("<HHHBB", 3, 2, 0, 7, 1)) + record(0x0A)
    header = bytearray(b"\xd0\xcf\x11\xe0".ljust(76, b"\0") + bytes(4) + b"\xff" * 432)
    header[30], header[48] = 9, 1
    chains = struct.pack("<10i", -3, -2, *range(3, 10), -2).ljust(512, b"\xff")
    entry = "Workbook".encode("utf-16-le").ljust(116, b"\0") + struct.pack("<ii", 2, 4096)
    data = bytes(header) + chains + entry.ljust(512, b"\0") + stream.ljust(4096, b"\0")
    assert list(hidden_cells(data)[0]) == [(3, 2)]
