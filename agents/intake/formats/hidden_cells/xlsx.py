"""Surveys an XLSX workbook. Its sheets are searched as bytes, several times as fast as parsing."""

import re
from collections.abc import Iterator
from typing import IO
from zipfile import ZipFile

from agents.intake.formats.hidden_cells.survey import ERROR, UNCALCULATED, Position, Survey
from agents.intake.formats.sheet import Percent
from agents.intake.formats.slicing.xlsx import Regularity
from agents.intake.formats.xml_parts import Node, parse_document
from agents.intake.source import limits

_CHUNK = 2**20

_CONTENT = rb"(?:(?<=/)>|>(.*?)(?:</(?:\w+:)?c>|\Z))"
_ROW_OR_CELL = re.compile(rb"<(?:\w+:)?(?:row\b([^<>]*)>|c\b([^<>]*)" + _CONTENT + b")", re.DOTALL)
_BOUNDARY = re.compile(rb"<(/?)(?:\w+:)?(?:c|row)\b")
_UNUSUAL_CELL = re.compile(rb'<c(?! r="[A-Z]{1,3}\d)\b')
_FILLED = re.compile(rb'<c r="([A-Z]{1,3})(\d+)"[^<>]*(?<!/)>(?!</)')
_REFERENCE = re.compile(rb"""\br\s*=\s*["']([A-Za-z]*)(\d+)["']""")
_STYLE = re.compile(rb"""\bs=["'](\d+)["']""")
_TYPE = re.compile(rb"""\bt=["'](\w+)["']""")
_FORMULA = re.compile(rb"<(?:\w+:)?f\b[^<>]*(?:(?<=/)>|>([^<]*))")
_VALUE = re.compile(rb"<(?:\w+:)?(?:v|t)\b[^<>]*(?:(?<=/)>|>([^<]*))")


def survey_xlsx(archive: ZipFile) -> list[Survey]:
    workbook = _part(archive, "xl/workbook.xml")
    links = _part(archive, "xl/_rels/workbook.xml.rels").children
    targets = {link.attributes.get("Id"): link.attributes.get("Target", "") for link in links}
    parts = {name.lower(): name for name in archive.namelist()}
    percent = _percent_styles(archive)
    # Programs that write formulas without calculating them ask Excel to do so on opening.
    asks = any(one.attributes.get("fullCalcOnLoad") in ("1", "true") for one in workbook.children)
    surveys = []
    for sheet in _listed(workbook, "sheets"):
        part = "xl/" + targets[sheet["id"]].removeprefix("/").removeprefix("xl/")
        reader = _SheetReader(Survey(sheet.get("name", ""), part=parts[part.lower()]), percent)
        regularity = Regularity()
        with archive.open(parts[part.lower()]) as stream:
            for xml in _pieces(stream):
                reader.read(xml)
                regularity.read(xml)
        reader.survey.can_be_sliced = regularity.can_be_sliced
        reader.survey.settle(may_be_uncalculated=asks)
        surveys.append(reader.survey)
    return surveys


def _part(archive: ZipFile, name: str) -> Node:
    limits.DOCUMENT_SIZE.check(archive.getinfo(name).file_size, f" ({name})")
    return parse_document(name, archive.read(name))


def _listed(root: Node, tag: str) -> list[dict[str, str]]:
    return [item.attributes for group in root.all(tag) for item in group.children]


def _percent_styles(archive: ZipFile) -> set[bytes]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    styles = _part(archive, "xl/styles.xml")
    formats = {"9", "10"} | {
        custom.get("numFmtId")
        for custom in _listed(styles, "numFmts")
        if "%" in re.sub(r'"[^"]*"|\\.', "", custom.get("formatCode", ""))
    }
    used = enumerate(_listed(styles, "cellXfs"))
    return {b"%d" % index for index, style in used if style.get("numFmtId") in formats}


def _pieces(stream: IO[bytes]) -> Iterator[bytes]:
    """The sheet, cut between cells."""
    rest = b""
    # A piece that finds no cut is searched again, so what is added to it doubles.
    while chunk := stream.read(max(_CHUNK, len(rest))):
        limits.XML_TEXT.check(len(rest))
        xml = rest + chunk
        cut = start = max(xml.rfind(b"<"), 0)
        for _ in range(200):  # no cell with a formula has so many tags
            if (tag := _BOUNDARY.match(xml, start)) and (not tag[1] or start < cut):
                cut = cut if tag[1] else start
                break
            if (start := xml.rfind(b"<", 0, start)) < 0:
                break
        yield xml[:cut]
        rest = xml[cut:]
    yield rest


class _SheetReader:
    def __init__(self, survey: Survey, percent: set[bytes]) -> None:
        self.survey, self._percent = survey, percent
        self._row = self._column = -1
        styled = rb"""|s=["'](?:%b)["']""" % b"|".join(percent) if percent else b""
        telling = rb"""<c (?=[^<>]*(?:t=["']e["']|>\s*<f%b))([^<>]*)""" % styled
        self._telling = re.compile(telling + _CONTENT, re.DOTALL)

    def read(self, xml: bytes) -> None:
        if _UNUSUAL_CELL.search(xml) or b":c " in xml or b":c>" in xml or b"<c r=" not in xml:
            self._read_each_cell(xml)
            return
        if filled := _FILLED.findall(xml):
            letters, numbers = map(set, zip(*filled, strict=True))
            self.survey.fill(max(map(int, numbers)) - 1, max(map(_column, letters)), len(filled))
        for attributes, content in self._telling.findall(xml):
            self._mark(self._position(attributes), attributes, content)

    def _read_each_cell(self, xml: bytes) -> None:
        """Addresses are optional. A row or cell without one follows the one before."""
        for found in _ROW_OR_CELL.finditer(xml):
            row, attributes, content = found.groups()
            if row is not None:
                number = _REFERENCE.search(row)
                self._row, self._column = int(number[2]) - 1 if number else self._row + 1, -1
                continue
            position = self._position(attributes)
            if content:
                self.survey.fill(*position)
                self._mark(position, attributes, content)

    def _position(self, attributes: bytes) -> Position:
        reference = _REFERENCE.search(attributes)
        self._column = _column(reference[1]) if reference else self._column + 1
        return int(reference[2]) - 1 if reference else self._row, self._column

    def _mark(self, position: Position, attributes: bytes, content: bytes) -> None:
        kind, formula = _first(_TYPE, attributes), _FORMULA.search(content)
        is_number = kind in (b"", b"n")
        stored = _VALUE.search(content)
        value = (stored[1] or b"").strip() if stored else b""
        if kind == b"e":
            self.survey.fill(*position, 0)
            self.survey.marks[position] = ERROR
        elif formula and not value and not (stored and kind in (b"str", b"inlineStr")):
            self.survey.marks[position] = UNCALCULATED
        else:
            if formula:
                is_zero = not value or (is_number and float(value) == 0)
                text = (formula[1] or b"").decode(errors="replace")
                self.survey.formula(position, text, is_zero=is_zero)
            if value and is_number and _first(_STYLE, attributes) in self._percent:
                self.survey.marks[position] = Percent(float(value))


def _first(pattern: re.Pattern[bytes], text: bytes) -> bytes:
    found = pattern.search(text)
    return found[1] if found else b""


def _column(letters: bytes) -> int:
    column = 0
    for letter in letters[:8].upper():
        column = column * 26 + letter - ord("A") + 1
    return column - 1
