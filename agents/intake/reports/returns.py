"""Reads a return as it was filed with the tax office, from its XML."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from agents.intake.columns.heading import Span
from agents.intake.columns.titles import Titles
from agents.intake.formats.dates import YEARS, month_span
from agents.intake.formats.xml_parts import Node, parse_document, starts_as_xml
from agents.intake.interface import Reader, Sure
from agents.intake.printed.exported import Exported
from agents.intake.printed.filing import file_reports
from agents.intake.printed.paper import day_of
from agents.intake.source import Job, Place, SourceFile, SourceRow
from agents.intake.source.errors import refusal
from agents.text import quoted
from agents.text.messages import msg

_DATA = Titles(__file__, "returns.yaml").data
_BOX = re.compile(r"ct(\d+[a-z]?)")
_AMOUNT = re.compile(r"[-+]?\d{1,15}(\.\d+)?")
_MONTHS = {"M": 1, "Q": 3, "Y": 12}


class ReturnsReader(Reader):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._job = job
        self._reports: list[Exported] = []

    def identify_file(self, file: SourceFile, start: bytes) -> Sure:
        is_one = starts_as_xml(start) and re.search(b"HSo(Khai)?Thue", start.replace(b"\0", b""))
        return Sure.CONTENT if is_one else Sure.NOT

    def read_file(self, file: SourceFile, start: bytes) -> None:
        name = file.path.name
        root = parse_document(name, file.path.read_bytes())
        about, main = _first(root, "TKhaiThue"), _first(root, "CTieuTKhaiChinh")
        code = about and about.get("maTKhai")
        if not (about and code):
            raise refusal(name, msg("does not say which tax form it is (maTKhai)"), root.row)
        if not (report := _DATA["forms"].get(code.lstrip("0"))):
            cause = msg(
                "is tax form {form}, whose boxes are not known; 01/GTGT (842, 2032) and "
                "05/KK-TNCN (864) are read",
                form=" ".join(
                    filter(None, [code, (title := about.get("tenTKhai")) and quoted(title)])
                ),
            )
            self.book.leave_out(name, cause)
            return
        boxes = (
            {row.values["box"]: row for row in reversed(list(_boxes(main, file)))} if main else {}
        )
        if not boxes:
            raise refusal(name, msg("has no figures (CTieuTKhaiChinh)"), root.row)
        rows = sorted(boxes.values(), key=lambda row: row.place.row)
        shown = boxes.get(_DATA["totals"][report])
        total = shown and shown.values["amount"]
        version = re.sub(r"\D", "", about.get("soLan") or "") or "0"
        self._reports.append(
            Exported(
                report,
                Place(file, None, about.row),
                {"filed_figures": rows},
                rows=len(rows),
                total=total if isinstance(total, Decimal) else None,
                span=_span(about, name),
                part="0" if about.get("loaiTKhai") == "C" else str(int(version)),
            )
        )

    def finish(self) -> None:
        file_reports(self._reports, self._job)


def _within(node: Node) -> Iterator[Node]:
    """Annexes use the same names for other figures."""
    for child in node.children:
        if child.tag != "PLuc":
            yield child
            yield from _within(child)


def _first(root: Node, tag: str) -> Node | None:
    return next((node for node in _within(root) if node.tag == tag), None)


def _boxes(main: Node, file: SourceFile) -> Iterator[SourceRow]:
    for node in _within(main):
        box = _BOX.fullmatch(node.tag)
        if not box or node.text.lower() in ("", "true", "false"):
            continue
        if _AMOUNT.fullmatch(node.text):
            values = {"box": box[1], "amount": Decimal(node.text)}
            yield SourceRow(dict(values), Place(file, None, node.row))
        elif int(box[1].rstrip("abcdefghijklmnopqrstuvwxyz")) > 15:  # those before name the filer
            cause = msg("{cell} is not a number", cell=quoted(node.text))
            raise refusal(file.path.name, cause, node.row)


def _span(about: Node, name: str) -> Span:
    period = about.find("KyKKhaiThue") or about
    months = _MONTHS.get((period.get("kieuKy") or "").upper())
    found = re.fullmatch(r"(?:Q?(\d\d?)/)?(\d{4})", period.get("kyKKhai") or "")
    if months and found and int(found[2]) in YEARS:
        year, last = int(found[2]), int(found[1] or 1) * months
        if 1 <= last <= 12:
            return Span(*month_span(date(year, last - months + 1, 1), date(year, last, 1)))
    first, end = (day_of(period.get(tag) or "") for tag in ("kyKKhaiTuNgay", "kyKKhaiDenNgay"))
    if first and end and first <= end:
        return Span(first, end)
    raise refusal(name, msg("does not say which period it is for (KyKKhaiThue)"), period.row)
