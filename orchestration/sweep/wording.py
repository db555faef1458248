"""Puts a check's rows into sentences, from the templates in its YAML."""

from collections.abc import Mapping
from decimal import Decimal
from string import Formatter

from ledger_writer.errors import CurrencyError
from ledger_writer.money import minor_units, rounded
from ledger_writer.records import ROLES
from orchestration.dbt.catalog import Definition

_STEPS = {
    "entries": "The book has no entry up to the period end. Check the period, or import one.",
    "entries_in_period": "The period has no entry. Check the period, or import its journal.",
    "finished_period": "This needs a period that has ended. Close it again after its last day.",
    "tax_codes": "Import the parties table, with its tax_code column.",
}


def places_of(currency: str) -> int:
    try:
        return minor_units(currency)
    except CurrencyError:
        return 2


def money(amount: Decimal, currency: str, base_currency: str) -> str:
    text = f"{rounded(amount, places_of(currency)) + 0:,f}"
    return text if currency == base_currency else f"{text} {currency}"


def sentence(
    definition: Definition, cause: str, row: Mapping[str, object], currency: str, base_currency: str
) -> str:
    """Numbers are money unless the template says `{name:plain}`. Values are never templates."""
    values = {**definition.nouns, **row}
    parts = []
    for text, name, spec, _ in Formatter().parse(definition.messages[cause]):
        parts.append(text)
        value = values[name] if name else ""
        if not isinstance(value, Decimal):
            parts.append("(blank)" if value is None else str(value))
        elif spec == "plain":
            parts.append(f"{value.normalize():f}")
        else:
            parts.append(money(value, currency, base_currency))
    return "".join(parts)


def step_for(name: str) -> str:
    """What would give a check an input that it lacks."""
    if name in _STEPS:
        return _STEPS[name]
    if role := name.partition("role:")[2]:
        meaning = ROLES[role].partition(",")[0].lower().replace("vat", "VAT")
        return f"Give an account the role {role} ({meaning}), or list that role in unused_roles."
    return f"Import the {name} table."
