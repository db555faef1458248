"""Reads one file by itself, as documents. Nothing is stored."""

from agents.documents import Reading
from agents.intake.book import read_book
from agents.intake.interface import Found, Sure
from agents.intake.readers import READERS
from agents.intake.source import Job, ReadOptions, SourceFile
from agents.intake.source.errors import UnreadableError
from agents.intake.source.files import start_of


def read_alone(file: SourceFile, options: ReadOptions, own_tax_code: str | None = None) -> Found:
    """`own_tax_code` tells the company's sales from its purchases. Raises UnreadableError."""
    job, start = Job(options), start_of(file)
    claims = ((one.identify_document(file, start), one) for one in (kind(job) for kind in READERS))
    sure, reader = max(claims, key=lambda claim: claim[0])
    export = _as_export(file, options) if sure <= Sure.GUESS else None
    return export or reader.read_document(file, own_tax_code)


def read_export(file: SourceFile, options: ReadOptions) -> tuple[list[Reading], list[str]]:
    """Its documents, and notes on what was assumed. Raises UnreadableError."""
    book = read_book([file], options)
    # Nothing is imported here, so what was assumed about the book would only mislead.
    notes = [note for note in book.notes if not note.startswith("The base currency")]
    return [one for reader in READERS for one in reader.documents(book)], notes


def _as_export(file: SourceFile, options: ReadOptions) -> Found | None:
    may_be_page = not any(file.path.suffix.lower() in reader.suffixes for reader in READERS)
    try:
        documents, notes = read_export(file, options)
    except UnreadableError:
        if may_be_page:
            return None
        raise
    # A page of text can have a table that happens to look like one of ours.
    trusted = {doc_type for reader in READERS for doc_type in reader.found_in_text}
    if not documents or (may_be_page and any(one.doc_type not in trusted for one in documents)):
        return None
    return Found(documents, notes, is_export=True, may_be_page=may_be_page)
