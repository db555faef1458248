"""The words that other systems have for an account's type, and the rows of accounts they make."""

from dataclasses import dataclass

from agents.intake.columns.account_labels import Label
from agents.intake.columns.titles import CHOICES, SHARED, meanings
from agents.intake.source import Place, SourceRow
from agents.text import fold
from ledger_writer.records import KINDS, Value

_OTHERS = {
    fold(word): meaning.partition(" ")
    for word, meaning in meanings(SHARED["account_types"]).items()
}
TYPES: dict[str, tuple[str, str | None]] = {
    fold(name): (type_, None)
    for type_ in KINDS["accounts"].choices("type")
    for name in (type_, *CHOICES[type_])
} | {word: (type_, role or None) for word, (type_, _, role) in _OTHERS.items()}
# GnuCash's word for a credit card. In other charts it is only the side of the balance.
GNUCASH_TYPES = TYPES | {"credit": ("liability", None)}


@dataclass(slots=True)
class ChartRow(SourceRow):
    """Its code is settled against the journal's, and gives way to a row of an accounts table."""

    label: Label


def chart_row(label: Label, type_: str | None, role: str | None, place: Place) -> ChartRow:
    values: dict[str, Value] = dict.fromkeys(KINDS["accounts"].field_names)
    # Until then its place stands for its code, which no other row can have.
    values |= {"code": f"{place.name}, row {place.row}", "name": label.name}
    return ChartRow(values | {"type": type_, "role": role}, place, label)
