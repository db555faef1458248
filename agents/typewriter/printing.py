"""A draft as an A4 page for signature."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib import colors
from reportlab.lib.enums import TA_CENTER, TA_RIGHT
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Flowable, KeepTogether, Paragraph, SimpleDocTemplate, Spacer, Table

from agents.documents import Fields
from agents.documents.registry import DocumentType, FieldSpec
from agents.documents.registry.schema import NUMERIC
from agents.text import clean
from agents.typewriter.replying import in_english

_FONT, _BOLD = "DejaVuSans", "DejaVuSans-Bold"
_MARGIN = 18 * mm
_WIDTH = A4[0] - 2 * _MARGIN - 12  # a frame pads each side by 6 points
_GREY = colors.HexColor("#555555")
_BODY = ParagraphStyle("body", fontName=_FONT, fontSize=9.5, leading=13)
_COMPANY = ParagraphStyle("company", _BODY, fontName=_BOLD)
_CENTRED = ParagraphStyle("centred", _BODY, alignment=TA_CENTER)
_TITLE = ParagraphStyle("title", _CENTRED, fontName=_BOLD, fontSize=15, leading=20)
_DRAFT = "BẢN NHÁP, chưa có hiệu lực khi chưa ký / DRAFT, not valid until signed"
_SIGNERS = (
    ("Người lập", "Prepared by"),
    ("Kế toán trưởng", "Chief accountant"),
    ("Người duyệt", "Approved by"),
)


def render(
    doc_type: DocumentType, fields: Fields, lines: list[Fields], company_name: str | None = None
) -> bytes:
    """A required field without a value is left blank, to be filled in by hand."""
    _register_fonts()
    fields, lines, _ = doc_type.conform(fields, lines)
    story: list[Flowable] = [
        Paragraph(_text(company_name or ""), _COMPANY),
        Spacer(0, 6 * mm),
        Paragraph(_text(doc_type.name_vi.upper()), _TITLE),
        Paragraph(_text(doc_type.name), _CENTRED),
        Spacer(0, 6 * mm),
        *_facts(doc_type, fields),
    ]
    for name, spec in doc_type.fields.items():
        if spec.type == "rows" and fields.get(name):
            story += [Spacer(0, 5 * mm), Paragraph(_both(name, spec, " / "), _BODY), Spacer(0, mm)]
            story.append(_table(fields[name], spec.columns))
    if lines:
        story += [Spacer(0, 5 * mm), _table(lines, doc_type.lines)]
    story.append(KeepTogether([Spacer(0, 10 * mm), _signatures()]))
    out = BytesIO()
    margins: dict[str, Any] = {
        f"{side}Margin": _MARGIN for side in ("left", "right", "top", "bottom")
    }
    document = SimpleDocTemplate(
        out,
        pagesize=A4,
        title=doc_type.name_vi,
        author="",
        invariant=True,
        initialFontName=_FONT,
        **margins,
    )
    document.build(story, onFirstPage=_mark, onLaterPages=_mark)
    return out.getvalue()


@cache
def _register_fonts() -> None:
    for name in (_FONT, _BOLD):
        pdfmetrics.registerFont(TTFont(name, str(Path(__file__).parent / "fonts" / f"{name}.ttf")))


def _mark(canvas: Any, document: Any) -> None:
    canvas.setFont(_FONT, 8)
    canvas.setFillColor(_GREY)
    canvas.drawRightString(A4[0] - _MARGIN - 6, A4[1] - 12 * mm, _DRAFT)
    canvas.drawCentredString(A4[0] / 2, 10 * mm, f"Trang / Page {document.page}")


def _facts(doc_type: DocumentType, fields: Fields) -> list[Flowable]:
    rows = [
        [
            Paragraph(_both(name, spec, " / "), _BODY),
            Paragraph(_text(_shown(fields.get(name), spec)), _BODY),
        ]
        for name, spec in doc_type.fields.items()
        if (name in fields or name in doc_type.required)
        and spec.type != "rows"
        and not spec.sign_off
    ]
    style: list[Any] = [
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LINEBELOW", (0, 0), (-1, -1), 0.25, colors.lightgrey),
    ]
    return [Table(rows, [0.42 * _WIDTH, 0.58 * _WIDTH], style=style, splitInRow=1)] if rows else []


def _table(rows: list[Fields], specs: Mapping[str, FieldSpec]) -> Table:
    used = {n: s for n, s in specs.items() if not s.sign_off and any(n in row for row in rows)}
    cells = [
        [str(at), *(_shown(row.get(n), s) for n, s in used.items())]
        for at, row in enumerate(rows, 1)
    ]
    # Each column is as wide as its longest word, so that no number is broken over two lines.
    titles = ["STT", *(f"{s.labels[0]} {in_english(n, s)}" for n, s in used.items())]
    needs = [
        max(pdfmetrics.stringWidth(word[:24], _FONT, 1) for word in " ".join(column).split())
        for column in zip(titles, *cells, strict=True)
    ]
    is_text = [False, *(spec.type == "text" and name != "unit" for name, spec in used.items())]
    room = _WIDTH - 9 * len(needs)
    size = min(9, room / (sum(needs) + 4 * sum(is_text)))
    shares = [0, *(5 if one else 1 for one in is_text[1:])]
    spare = (room - size * sum(needs)) / (sum(shares) or 1)
    widths = [size * need + 9 + spare * share for need, share in zip(needs, shares, strict=True)]
    left = ParagraphStyle("cell", _BODY, fontSize=size, leading=size * 1.35)
    right = ParagraphStyle("number", left, alignment=TA_RIGHT)
    centre = ParagraphStyle("heading", left, alignment=TA_CENTER)
    styles = [centre, *(right if spec.type in NUMERIC else left for spec in used.values())]
    heading = ["STT", *(_both(name, spec, "<br/>") for name, spec in used.items())]
    body = [[Paragraph(_text(c), s) for c, s in zip(row, styles, strict=True)] for row in cells]
    style: list[Any] = [
        ("GRID", (0, 0), (-1, -1), 0.4, _GREY),
        ("BACKGROUND", (0, 0), (-1, 0), colors.whitesmoke),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (-1, -1), 4),
        ("RIGHTPADDING", (0, 0), (-1, -1), 4),
    ]
    top = [Paragraph(title, centre) for title in heading]
    return Table([top, *body], widths, style=style, repeatRows=1, splitInRow=1)


def _signatures() -> Table:
    hint = _grey("(Ký, họ tên / Sign, full name)")
    blocks = [
        Paragraph(
            f'<font name="{_BOLD}">{ours}</font><br/>{english}<br/><font size="7.5">{hint}</font>',
            _CENTRED,
        )
        for ours, english in _SIGNERS
    ]
    return Table(
        [blocks],
        [_WIDTH / len(blocks)] * len(blocks),
        style=[("BOTTOMPADDING", (0, 0), (-1, -1), 25 * mm)],
    )


def _both(name: str, spec: FieldSpec, between: str) -> str:
    return _text(spec.labels[0]) + between + _grey(_text(in_english(name, spec)))


def _grey(markup: str) -> str:
    return f'<font color="#555555">{markup}</font>'


def _text(text: str) -> str:
    """Paragraphs read markup, and users' text must stay text."""
    return escape(clean(text))


def _shown(value: object, spec: FieldSpec) -> str:
    """Numbers and dates as Vietnamese vouchers print them."""
    if isinstance(value, bool):
        return "Có / Yes" if value else "Không / No"
    if isinstance(value, Decimal):
        return f"{value:,f}".translate(str.maketrans(",.", ".,")) + "%" * (spec.type == "percent")
    if isinstance(value, date):
        return f"{value:%d/%m/%Y}"
    return ", ".join(value) if isinstance(value, list) else str(value or "")
