"""Makes messages of the English words and ISO dates that SQL hands to a sentence.

A value is changed only if its column can hold that very phrase, so users' own text is left alone.
"""

import re
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import cache
from pathlib import Path

import yaml

from agents.text.messages import figure, in_both, joined, month, msg, named, worded
from agents.text.reports import report_named

PHRASES: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())
DATED = re.compile(r"(\w+_)?(date|day|month|period|bucket)|\w+_(on|at)|covered_to")
_MONTHS = ("journal_short.ref", "lock_unsealed.ref", "period_status_mismatch.ref")
_LISTS = ("corrections", "items", "obligations", "suspects")
_SLOTS = {
    "name": ".+",
    "number": r"\d+",
    "last": r"\d+",
    "month": r"\d{4}-\d\d",
    "amount": r"-?\d[\d,]*(?:\.\d+)?",
}


def msgid(phrase: str) -> str:
    """A bare word such as "open" means something else in other catalogues."""
    return f"term|{phrase}"


def spoken(model: str, column: str, value: str) -> str:
    if DATED.fullmatch(column) or f"{model}.{column}" in _MONTHS:
        return dated(value)
    if column == "source_table":
        return named(value)
    if column == "report":
        return report_named(value)
    if column == "fund":
        return named(value, english=value.replace("_", " "))
    phrases = PHRASES.get(column, []) + PHRASES.get(f"{model}.{column}", [])
    parts = value.split(", ") if column in _LISTS else [value]
    return joined(", ", (_recognised(part, phrases) for part in parts)) if phrases else value


def _recognised(value: str, phrases: list[str]) -> str:
    for phrase in phrases:
        if found := _pattern(phrase).fullmatch(value):
            slots = found.groupdict()
            if "month" in slots:
                slots["month"] = dated(slots["month"])
            if "amount" in slots:
                amount = Decimal(slots["amount"].replace(",", ""))
                grouped = "," in slots["amount"]
                slots["amount"] = figure(amount) if grouped else msg("{amount}", amount=amount)
            return worded(value, msgid(phrase), slots)
    return value


@cache
def _pattern(phrase: str) -> re.Pattern[str]:
    pattern = re.escape(phrase)
    for slot, form in _SLOTS.items():
        pattern = pattern.replace(re.escape(f"{{{slot}}}"), f"(?P<{slot}>{form})")
    return re.compile(pattern)


def dated(value: str) -> str:
    """A month, a day, or a day with its time."""
    if re.fullmatch(_SLOTS["month"], value):
        return month(value)
    with suppress(ValueError):
        day = date.fromisoformat(value[:10])
        return in_both(value, f"{day:%d/%m/%Y}" + value[10:].replace("T", " "))
    return value
