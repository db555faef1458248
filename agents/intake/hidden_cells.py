"""Finds what calamine does not tell: error cells, uncalculated formulas and percent formats.

It reads the first two as blank or zero, which would silently lose an amount.
"""

import io
import re
import struct
from collections.abc import Iterator
from zipfile import ZipFile, is_zipfile

from defusedxml.ElementTree import fromstring, iterparse

from agents.intake.sheet import Bad, Percent

Marks = dict[tuple[int, int], Bad | Percent]

UNCALCULATED = Bad(
    "is a formula with no stored value; open the workbook in Excel or LibreOffice, "
    "recalculate it and save it"
)
_ERROR = Bad("holds a spreadsheet error, such as #REF! or #N/A")
_MOST_CELLS = 100_000_000

_CELL = re.compile(rb"<(?:\w+:)?c\s([^>]*)(?<!/)>(.*?)</(?:\w+:)?c>", re.DOTALL)
_REFERENCE = re.compile(rb"""\br=["']([A-Z]{1,3})(\d{1,7})["']""")
_FAR_RIGHT = re.compile(rb"""r=["'](?:[A-Z]{3}|[C-Z][A-Z])\d+["'][^>]*(?<!/)>""")
_STYLE = re.compile(rb"""\bs=["'](\d+)["']""")
_TYPE = re.compile(rb"""\bt=["'](\w+)["']""")
_FORMULA = re.compile(rb"<(?:\w+:)?f(?:\s[^>]*)?(?:/>|>([^<]*))")
_VALUE = re.compile(rb"<(?:\w+:)?v(?:\s[^>]*)?>([^<]+)")
_CONSTANT = re.compile(rb"=?-?[\d.]*[1-9][\d.]*")


def hidden_cells(data: bytes) -> dict[int, Marks]:
    """Marks by the sheet's position, then by row and column, all counted from 0."""
    if not is_zipfile(io.BytesIO(data)) or not data.startswith(b"PK"):
        return _xls(data)
    with ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" in archive.namelist():
            return _xlsx(archive)
        if "content.xml" in archive.namelist():
            return _ods(archive.read("content.xml"))
    raise ValueError("it is not XLSX, XLS or ODS")


def _xlsx(archive: ZipFile) -> dict[int, Marks]:
    workbook = archive.read("xl/workbook.xml")
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    parts = {name.lower(): name for name in archive.namelist()}
    percent = _percent_styles(archive)
    # Programs that write formulas without calculating them ask Excel to do so on opening.
    never_calculated = re.search(rb'fullCalcOnLoad="(1|true)"', workbook) is not None
    marks = {}
    for position, sheet in enumerate(fromstring(workbook).iterfind("{*}sheets/{*}sheet")):
        link = next(value for key, value in sheet.items() if key.endswith("id"))
        part = "xl/" + targets[link].removeprefix("/").removeprefix("xl/")
        xml = archive.read(parts[part.lower()])
        _refuse_vast(xml)
        marks[position] = _xlsx_sheet(xml, percent, never_calculated)
    return marks


def _percent_styles(archive: ZipFile) -> set[bytes]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    styles = fromstring(archive.read("xl/styles.xml"))
    formats = {"9", "10"} | {
        custom.get("numFmtId")
        for custom in styles.iterfind("{*}numFmts/{*}numFmt")
        if "%" in re.sub(r'"[^"]*"|\\.', "", custom.get("formatCode", ""))
    }
    used = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {b"%d" % index for index, style in used if style.get("numFmtId") in formats}


def _xlsx_sheet(xml: bytes, percent: set[bytes], never_calculated: bool) -> Marks:
    if not (percent or re.search(rb"""t=["']e["']""", xml) or re.search(rb"[<:]f[\s/>]", xml)):
        return {}
    marks: Marks = {}
    zeros = []
    calculated = zero_constant = False
    for cell in _CELL.finditer(xml):
        attributes, content = cell.groups()
        kind, formula = _first(_TYPE, attributes), _FORMULA.search(content)
        value = _first(_VALUE, content)
        if kind == b"e":
            marks[_position(attributes)] = _ERROR
        elif formula and not value and kind not in (b"str", b"inlineStr"):
            marks[_position(attributes)] = UNCALCULATED
        elif value and kind in (b"", b"n"):
            if formula and float(value) == 0:
                zeros.append(_position(attributes))
                zero_constant |= _CONSTANT.fullmatch(formula[1] or b"") is not None
            elif formula:
                calculated = True
            if percent and _first(_STYLE, attributes) in percent:
                marks[_position(attributes)] = Percent(float(value))
    # Some programs store 0 for every formula, even for "=5000.00".
    if zero_constant or (never_calculated and not calculated):
        marks.update(dict.fromkeys(zeros, UNCALCULATED))
    return marks


def _refuse_vast(xml: bytes) -> None:
    """calamine allocates the whole rectangle, and running out of memory would end the process."""
    far_right = [_position(cell[0]) for cell in _FAR_RIGHT.finditer(xml)]
    if far_right:
        rows = max(_position(cell[1])[0] for cell in _CELL.finditer(xml))
        if rows * max(column for _, column in far_right) > _MOST_CELLS:
            raise ValueError("a sheet has stray cells far outside its table; delete them")


def _first(pattern: re.Pattern[bytes], text: bytes) -> bytes:
    found = pattern.search(text)
    return found[1] if found else b""


def _position(attributes: bytes) -> tuple[int, int]:
    reference = _REFERENCE.search(attributes)
    if not reference:
        raise ValueError("its cells carry no addresses; open it and save it again")
    column = 0
    for letter in reference[1]:
        column = column * 26 + letter - ord("A") + 1
    return int(reference[2]) - 1, column - 1


def _ods(xml: bytes) -> dict[int, Marks]:
    if b'value-type="error"' not in xml and b":formula=" not in xml:
        return {}
    marks: dict[int, Marks] = {}
    sheet = row = column = 0
    for _, element in iterparse(io.BytesIO(xml)):
        tag = element.tag.rpartition("}")[2]
        attributes = {(key.rpartition("}")[2], value) for key, value in element.items()}
        named = dict(attributes)
        if tag in ("table-cell", "covered-table-cell"):
            if ("value-type", "error") in attributes:
                marks.setdefault(sheet, {})[row, column] = _ERROR
            elif "formula" in named and "value-type" not in named and not len(element):
                marks.setdefault(sheet, {})[row, column] = UNCALCULATED
            column += int(named.get("number-columns-repeated", 1))
        elif tag == "table-row":
            row, column = row + int(named.get("number-rows-repeated", 1)), 0
            element.clear()
        elif tag == "table":
            sheet, row = sheet + 1, 0
    return marks


def _xls(data: bytes) -> dict[int, Marks]:
    stream = _workbook_stream(data)
    starts = [body[:4] for kind, body in _records(stream, 0) if kind == 0x85]  # BOUNDSHEET
    marks: dict[int, Marks] = {}
    for position, start in enumerate(starts):
        for kind, body in _records(stream, int.from_bytes(start, "little")):
            stored_error = kind == 0x205 and body[7:8] == b"\1"  # BOOLERR
            formula_error = kind == 0x06 and body[6:7] == b"\2" and body[12:14] == b"\xff\xff"
            if stored_error or formula_error:
                row, column = struct.unpack_from("<HH", body)
                marks.setdefault(position, {})[row, column] = _ERROR
    return marks


def _records(stream: bytes, offset: int) -> Iterator[tuple[int, bytes]]:
    """The records of one part of an XLS workbook, up to its end mark."""
    while offset + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, offset)
        if kind == 0x0A:
            return
        yield kind, stream[offset + 4 : offset + 4 + size]
        offset += 4 + size


def _workbook_stream(data: bytes) -> bytes:
    """An XLS file is a small file system, in which the workbook is a chain of sectors."""
    size = 1 << min(data[30], 12)

    def sector(number: int) -> bytes:
        return data[(number + 1) * size : (number + 2) * size]

    def numbers(raw: bytes) -> list[int]:
        return [number for (number,) in struct.iter_unpack("<i", raw[: len(raw) // 4 * 4])]

    def follow(number: int, table: list[int]) -> Iterator[int]:
        for _ in table:  # bounded, because a damaged chain may loop
            if not 0 <= number < len(table):
                return
            yield number
            number = table[number]

    directory, _, _, small_start, _, more, more_count = numbers(data[48:76])
    listed = numbers(data[76:512])
    for _ in range(min(more_count, len(data) // size)):
        *others, more = numbers(sector(more))
        listed += others
    chains = numbers(b"".join(sector(n) for n in listed[: len(data) // size] if n >= 0))

    def read(start: int) -> bytes:
        return b"".join(map(sector, follow(start, chains)))

    entries = read(directory)
    for offset in range(0, len(entries), 128):
        name = entries[offset : offset + 64].decode("utf-16-le", "replace").partition("\0")[0]
        if name.lower() in ("workbook", "book"):
            start, length = numbers(entries[offset + 116 : offset + 124])
            if length >= 4096:
                return read(start)
            small = read(numbers(entries[116:120])[0])
            pieces = follow(start, numbers(read(small_start)))
            return b"".join(small[piece * 64 : piece * 64 + 64] for piece in pieces)
    return b""
