"""Reads the electronic invoices in a file, whatever wraps them."""

from collections.abc import Iterator

from lxml import etree

from agents.documents import Reading
from agents.intake.invoices import en16931, vietnamese
from agents.intake.invoices.containers import xml_documents
from agents.intake.invoices.elements import Element, Part, local_name, parse
from agents.intake.invoices.invoice import Invoice
from agents.intake.invoices.signatures import Signatures
from agents.intake.source import SourceFile
from agents.intake.source.errors import refusal
from agents.text.messages import msg

_HEAD = 2**15  # an envelope's own header ends long before this


def holds_invoices(file: SourceFile) -> bool:
    return any(xml_documents(file.path, _HEAD, _starts_an_invoice))


def read_invoices(file: SourceFile, own_tax_code: str | None = None) -> list[Reading] | None:
    """None if the file is in none of these formats. An invoice that we issued is a sale."""
    readings: list[Reading] = []
    for member, data in xml_documents(file.path, _HEAD, _starts_an_invoice):
        name = f"{file.path.name} [{member}]" if member else file.path.name
        root = parse(name, data)
        signatures = Signatures(root)
        found = [
            vietnamese.read(name, part, signatures)
            if local_name(part.element) == "HDon"
            else en16931.read(part)
            for part in _invoices(Part(root, f"{member}:" * bool(member) + local_name(root)))
        ]
        if not found:
            cause = msg("is a message of the e-invoice system, but holds no invoice")
            raise refusal(name, cause)
        readings += _new(found, readings, own_tax_code)
    return readings or None


def _new(found: list[Invoice], earlier: list[Reading], own_tax_code: str | None) -> list[Reading]:
    """A ZIP may hold one invoice twice: as XML, and again inside its PDF."""
    seen = [(one.fields, one.lines, one.flags) for one in earlier]
    readings = (invoice.reading(own_tax_code) for invoice in found)
    return [one for one in readings if (one.fields, one.lines, one.flags) not in seen]


def _starts_an_invoice(head: bytes) -> bool:
    parser = etree.XMLPullParser(["start"], recover=True, resolve_entities=False, no_network=True)
    try:
        parser.feed(head.lstrip())
    except etree.XMLSyntaxError:
        return False
    started = (at for _, at in parser.read_events() if isinstance(at, Element))
    return any(_is_invoice(at) or local_name(at) == "TDiep" for at in started)


def _is_invoice(element: Element) -> bool:
    return local_name(element) == "HDon" or en16931.syntax_of(element) is not None


def _invoices(part: Part) -> Iterator[Part]:
    """The outermost invoices, whatever wraps them."""
    if _is_invoice(part.element):
        yield part
        return
    for name in dict.fromkeys(map(local_name, part.element.iterchildren("{*}*"))):
        for child in part.all(name):
            yield from _invoices(child)
