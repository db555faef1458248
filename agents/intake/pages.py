"""Takes a scan, a PDF or a page of text, whose type and fields a back end then has to judge."""

from agents.intake.formats.contents import read_content
from agents.intake.interface import Found, Reader, Sure
from agents.intake.source import SourceFile

_NEVER_EXPORTS = (b"%PDF", b"\x89PNG", b"\xff\xd8", b"II*\0", b"MM\0*")


class PagesReader(Reader):
    def identify_document(self, file: SourceFile, start: bytes) -> Sure:
        return Sure.CONTENT if start.startswith(_NEVER_EXPORTS) else Sure.GUESS

    def read_document(self, file: SourceFile, own_tax_code: str | None) -> Found:
        return Found([], pages=read_content(file))
