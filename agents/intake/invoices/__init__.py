"""Electronic invoices: Vietnamese XML, UBL, CII and Factur-X."""

from agents.documents import Reading
from agents.intake.source import SourceFile


def read_invoices(file: SourceFile, own_tax_code: str | None = None) -> list[Reading] | None:
    """None if the file is in none of these formats. An invoice that we issued is a sale."""
    return None
