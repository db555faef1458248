"""What a document is to the agents: its content, and what was read from it."""

from typing import Any

from pydantic import BaseModel

# Values are text, Decimal, date, bool, a list of texts, or a list of rows of those.
Fields = dict[str, Any]

STRUCTURED = "structured"  # the back end of formats that are parsed, with no judgment


class Content(BaseModel):
    """`text` keeps the page's layout, with a form feed between pages. A scan may have none."""

    name: str
    text: str
    media_type: str = "text/plain"
    data: bytes | None = None
    is_ocr: bool = False


class Flag(BaseModel):
    """Something that a person must look at. `field` is None for the document as a whole."""

    field: str | None
    code: str
    message: str


class Reading(BaseModel):
    """`sources` says where each value stood, by field name or as `lines.0.amount`."""

    doc_type: str | None
    confidence: float
    fields: Fields = {}
    lines: list[Fields] = []
    flags: list[Flag] = []
    sources: dict[str, str] = {}
    backend: str
