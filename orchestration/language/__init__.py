"""The language that people are spoken to in, with its dates and numbers.

The Vietnamese of every English template is in the Babel catalogues in locale/vi.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from decimal import Decimal
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from agents.text.messages import worded

LANGUAGES = ("en", "vi")
LOCALE = Path(__file__).with_name("locale")

_chosen: ContextVar[str | None] = ContextVar("language", default=None)
# A list, so that a company loaded in a copy of the context, as in an agent's graph, is heard too.
_of_books: ContextVar[list[str] | None] = ContextVar("languages of books", default=None)
# Which of a message's hints helps: "command" for a flag, or "desk" for a button.
surface: ContextVar[str] = ContextVar("surface", default="command")


def chosen() -> str | None:
    """None if nobody has said, which leaves it to the book."""
    return _chosen.get() or next(iter(_of_books.get() or ()), None)


def choose(language: str | None) -> None:
    _chosen.set(language)


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    token = _chosen.set(language)
    try:
        yield
    finally:
        _chosen.reset(token)


@contextmanager
def following_the_book() -> Iterator[None]:
    """Until someone chooses, speak the language of the company that is loaded in this block."""
    token = _of_books.set([])
    try:
        with speaking(_chosen.get()):
            yield
    finally:
        _of_books.reset(token)


def suggest(language: str | None) -> None:
    """A book's setting. It has no effect outside `following_the_book`."""
    if (heard := _of_books.get()) is not None:
        heard[:] = [language] if language else []


def gettext(text: str, /, **values: object) -> str:
    """A text in the reader's words at once, with its values written as `translated` writes them."""
    template = catalogue().get(text, text) if chosen() == "vi" else text
    return _filled(template, values) if values else template


def translated(message: object) -> str:
    """A message, or an error that holds one, in the reader's words. Other text stays as it is."""
    text: Any = str(message)
    if not hasattr(text, "template"):
        return str(text)
    values, spoken = text.values, chosen() or "en"
    if text.template:
        # A bare word has a context before it, as it means something else elsewhere.
        words = _filled(gettext(text.template).removeprefix("term|"), values)
    elif "code" in values:
        code, of = values["code"], values.get("of", "")
        words = name_of(code, of) if spoken == "vi" else values.get("english", code)
    elif spoken in values:
        words = values[spoken]
    else:
        hint = values.get(surface.get())
        parts = [*values["parts"], *[hint] * bool(hint)]
        words = values["separator"].join(_Wording().format_field(one, "") for one in parts)
    # It keeps its template, so that it can be stored, and shown again in another language.
    return worded(words, text.template, values)


def settled(message: object) -> str:
    """Its words alone, which no later reader's language changes."""
    return translated(message)[:]


def _filled(template: str, values: Mapping[str, object]) -> str:
    months = {n: month(v) for n, v in values.items() if n in _HOLD_MONTHS and type(v) is str}
    return _Wording().vformat(template, (), {**values, **months})


class _Wording(Formatter):
    """A number takes its marks from the language, and its grouping from the template."""

    def format_field(self, value: Any, format_spec: str) -> str:
        is_vietnamese = chosen() == "vi"
        if isinstance(value, date) and is_vietnamese:
            return format(value, _IN_VIETNAMESE.get(format_spec, format_spec))
        if isinstance(value, Decimal | int) and is_vietnamese:
            return format(value, format_spec).translate(_SWAPPED_MARKS)
        if isinstance(value, str) or not format_spec:
            return translated(value)
        return format(value, format_spec)


_SWAPPED_MARKS = str.maketrans(",.", ".,")
_IN_VIETNAMESE = {"": "%d/%m/%Y", "%Y-%m-%d": "%d/%m/%Y", "%Y-%m": "%m/%Y"}
# A month is text, YYYY-MM, so it is known by its placeholder.
_HOLD_MONTHS = ("period", "months", "locked", "last_locked", "later", "latest")
_MONTH = re.compile(r"\b(\d{4})-(0[1-9]|1[0-2])\b(?!-)")


def name_of(code: str, of: str = "") -> str:
    """The Vietnamese for a table, a status, or a field such as `total_amount` or `lines.0.qty`."""
    from agents.documents.registry.loading import vietnamese_names
    from ledger_writer.records import ROLES

    if of == "role" and code in ROLES:  # people type a role, so they are shown that too
        return f"{gettext(meaning_of(code))} ({code})"
    if name := catalogue().get(f"name|{of}.{code}") or catalogue().get(f"name|{code}"):
        return name
    last = code.rpartition(".")[2]
    return vietnamese_names().get(last) or catalogue().get(f"name|{last}", code)


def meaning_of(role: str) -> str:
    from ledger_writer.records import ROLES

    return ROLES[role].partition(",")[0].lower().replace("vat", "VAT")


def noted(text: str) -> str:
    """Marks a text for the catalogue where it is declared, to be translated where it is shown."""
    return text


def number(value: Decimal | int) -> str:
    """With all the decimals that it has."""
    return _Wording().format_field(Decimal(value) + 0, ",f")


def day(value: date) -> str:
    return f"{value:%d/%m/%Y}" if chosen() == "vi" else f"{value:%Y-%m-%d}"


def month(periods: str) -> str:
    """One YYYY-MM, or a list of them."""
    return _MONTH.sub(r"\2/\1", periods) if chosen() == "vi" else periods


def shown(value: object) -> str:
    """A cell of a table or a form."""
    if isinstance(value, bool):
        return gettext("yes") if value else gettext("no")
    if isinstance(value, Decimal):
        return number(value)
    if isinstance(value, list):
        return "; ".join(map(shown, value))
    return day(value) if isinstance(value, date) else "" if value is None else settled(value)


@cache
def catalogue() -> dict[str, str]:
    paths = sorted(LOCALE.glob("vi/*.po"))
    return {text: said for path in paths for text, said in entries(path).items()}


def entries(path: Path) -> dict[str, str]:
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        return {str(one.id): str(one.string) for one in read_po(file) if one.id and one.string}
