"""The words that other systems have for an account's type, and the rows of accounts they make."""

from dataclasses import dataclass

from agents.intake.columns.account_labels import Label
from agents.intake.columns.titles import CHOICES
from agents.intake.source import Place, SourceRow
from agents.text import fold
from ledger_writer.records import KINDS, Value

# By class and role. A role is given only where the other system's type says as much.
_TYPES = {
    ("asset", "bank"): "bank; bank account; bank accounts; bank and cash",
    ("asset", "cash"): "cash; cash on hand",
    ("asset", "ar_control"): "accounts receivable; accounts receivable (A/R); receivable; "
    "A/receivable; AR",
    ("asset", None): "other current asset; other current assets; other asset; other assets; "
    "non-current asset; non-current assets; current; fixed; inventory; prepayment; prepayments; "
    "stock; mutual; mutual fund; actif; tài sản ngắn hạn; tài sản dài hạn",
    ("liability", "ap_control"): "accounts payable; accounts payable (A/P); payable; A/payable; AP",
    ("liability", None): "credit card; other current liability; other current liabilities; "
    "long term liability; long term liabilities; non-current liability; non-current liabilities; "
    "other liability; currliab; termliab; sales tax; GST; VAT; unpaid expense claims; "
    "wages payable; historical; historical adjustment; rounding; tracking; dettes",
    ("equity", "retained_earnings"): "retained earnings",
    ("equity", None): "current year earnings; capitaux propres",
    ("income", None): "produit; produits",
    ("expense", None): "other expenses; direct costs; overhead; overheads; depreciation; "
    "cost of revenue; charge; charges",
}
TYPES: dict[str, tuple[str, str | None]] = {
    fold(name): (type_, None)
    for type_ in KINDS["accounts"].choices("type")
    for name in (type_, *CHOICES[type_])
} | {fold(name): meaning for meaning, text in _TYPES.items() for name in text.split(";")}
# GnuCash's word for a credit card. In other charts it is only the side of the balance.
GNUCASH_TYPES = TYPES | {"credit": ("liability", None)}


@dataclass(frozen=True, slots=True)
class ChartRow(SourceRow):
    """Its code is settled against the journal's, and gives way to a row of an accounts table."""

    label: Label


def chart_row(label: Label, type_: str | None, role: str | None, place: Place) -> ChartRow:
    values: dict[str, Value] = dict.fromkeys(KINDS["accounts"].field_names)
    # Until then its place stands for its code, which no other row can have.
    values |= {"code": f"{place.name}, row {place.row}", "name": label.name}
    return ChartRow(values | {"type": type_, "role": role}, place, label)
