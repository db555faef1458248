"""Takes any file that holds e-invoices. Their libraries are slow, so they load only on use."""

from agents.intake.interface import Found, Reader, Sure
from agents.intake.source import SourceFile


class InvoiceReader(Reader):
    def identify_document(self, file: SourceFile, start: bytes) -> Sure:
        from agents.intake.invoices.finding import holds_invoices

        return Sure.CERTAIN if holds_invoices(file) else Sure.NOT

    def read_document(self, file: SourceFile, own_tax_code: str | None) -> Found:
        from agents.intake.invoices.finding import read_invoices

        return Found(read_invoices(file, own_tax_code) or [])
