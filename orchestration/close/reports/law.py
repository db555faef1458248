"""The legal figures that the checks rest on, and how sure each is."""

import re

from agents.text.messages import named
from orchestration.close.reports.reading import Reader
from orchestration.close.reports.shapes import Column, Report, cells
from orchestration.language import gettext as _
from orchestration.language import noted, translated

_CITING = re.compile(r"Labour Code|Lapse of|as amended|Tieout default|Art\.|\b[A-Za-z]{2,}\b")
_STANDINGS = {
    False: noted("Not confirmed"),
    True: noted("Read in the legal text"),
    None: noted("The book's own"),
}


def legal_basis(reader: Reader) -> Report:
    columns = [
        Column("rule", _("Name in the rules table")),
        Column("value", _("Rate or amount"), True),
        Column("valid_from", _("In force from")),
        Column("valid_to", _("In force to")),
        Column("instrument", _("Legal instrument")),
        Column("standing", _("Source of the figure")),
        Column("checks", _("Checks that use it")),
    ]
    figures = reader.rows("legal_basis", 'confirmed, checks, rule collate "C", value, valid_from')
    rows = [
        cells(
            one,
            columns,
            standing=_(_STANDINGS[one["confirmed"]]),
            instrument=_cited(one["instrument"]),
        )
        for one in figures
    ]
    doubted = (one["checks"].split(", ") for one in figures if one["confirmed"] is False)
    notes = []
    if codes := sorted({code for checks in doubted for code in checks}):
        message = _(
            "The results of {checks} rest on figures that were not confirmed in the legal text. "
            "Compare those with the law. A row in the book's rules table confirms or replaces one."
        )
        notes.append(message.format(checks=", ".join(codes)))
    elif not rows:
        notes.append(_("No check that this book can run uses a legal figure."))
    return Report("legal-basis", _("Legal figures used"), columns, rows, notes)


def _cited(instrument: str | None) -> str | None:
    """The seed cites in English, with a few words that each have a name."""
    return instrument and _CITING.sub(lambda word: translated(named(word[0], "law")), instrument)
