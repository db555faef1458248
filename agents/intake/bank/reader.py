"""Reads statements from sheets, and from the banks' own formats, whatever the file's name."""

import re

from agents.documents import Reading
from agents.intake.bank.documents import as_document
from agents.intake.bank.layout import LAYOUT, TITLES
from agents.intake.bank.recognising import by_content, with_sides_found
from agents.intake.bank.sheets import read_statement_sheet
from agents.intake.columns.headers import Header
from agents.intake.columns.values import Values
from agents.intake.interface import Claim, Sure
from agents.intake.interface.candidate import Candidate
from agents.intake.interface.report import Report
from agents.intake.source import SourceBook, SourceFile
from agents.intake.source.wording import about

_MT940_FIELDS = (re.compile(r"(?:^|[\r\n]):25P?:"), re.compile(r"[\r\n]:60[FM]?: ?[CDcd]"))


class StatementReader(Report):
    titles, layout = TITLES, LAYOUT
    report = "bank_statement"
    suffixes = (".sta", ".ofx")
    found_in_text = ("bank_statement",)
    reads_copies = True  # statements overlap anyway, and the importer merges them

    def identify_file(self, file: SourceFile, start: bytes) -> Sure:
        return Sure.CONTENT if _format(_head(start)) else Sure.NOT

    def read_file(self, file: SourceFile, start: bytes) -> None:
        """Each format's library is loaded only when a file needs it."""
        match _format(_head(start)):
            case "CAMT.053":
                from agents.intake.bank.camt import read_camt

                statements = read_camt(file, _head(start))
            case "OFX":
                from agents.intake.bank.ofx import read_ofx

                statements = read_ofx(file, self.options.mark)
            case _:
                from agents.intake.bank.swift import read_mt940

                statements = read_mt940(file)
        self.book.statements += statements
        self.book.notes += [about(file.path.name, note) for one in statements for note in one.notes]

    def claim(self, candidate: Candidate) -> Claim | None:
        if claim := super().claim(candidate):
            return claim
        sheet, journal, own = candidate.sheet, candidate.as_journal, candidate.header(LAYOUT)
        header = (
            with_sides_found(sheet, own) if journal.missing else by_content(sheet, journal, own)
        )
        return Claim(Sure.CONTENT, header) if header else None

    def fits(self, found: set[str], journal: Header) -> bool:
        if "books_only" in found:
            return False
        if not journal.missing:
            # Some banks print an account on each line, their customer's or the other side's.
            signs = found & {"balance", "bank_only"}
            return len(signs) > bool(found & {"document_no", "contra"})
        if found >= {"document_no", "contra"}:
            return bool(found & {"value_date", "bank_only", "reference"})
        return bool(found & {"balance", "description", "reference"})

    def read(self, values: Values) -> None:
        read_statement_sheet(values)

    @staticmethod
    def documents(book: SourceBook) -> list[Reading]:
        return list(map(as_document, book.statements))


def _head(start: bytes) -> str:
    """Every mark is ASCII, which UTF-16 only pads with zeros."""
    return start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").decode("latin-1")


def _format(head: str) -> str | None:
    if head.startswith("<") and re.search(r"<(?:[\w.-]+:)?BkToCstmrStmt\b", head):
        return "CAMT.053"
    if head.upper().startswith(("OFXHEADER", "<")) and "<OFX>" in head.upper():
        return "OFX"
    if not head.startswith("PK") and all(one.search(head) for one in _MT940_FIELDS):
        return "MT940"
    return None
