"""The pieces that several readers' messages share."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import reduce

from agents.text import clean
from agents.text.messages import Message, hinted, joined, msg, named

PASSWORD = msg("is protected by a password; save a copy without one")
REQUIRED = msg("a value is required")
ENTITIES = msg("declares XML entities or refers to other files, which is not allowed")


def about(label: str, note: str) -> str:
    return joined(": ", [label, note])


def all_of(parts: Iterable[str]) -> str:
    return reduce(lambda a, b: msg("{first} and {second}", first=a, second=b), parts)


def any_of(parts: Iterable[str]) -> str:
    return reduce(lambda a, b: msg("{first} or {second}", first=a, second=b), parts)


def fields_listed(names: Iterable[str]) -> str:
    return joined(", ", map(named, names))


def rows_listed(rows: Sequence[int]) -> str:
    return ", ".join(map(str, rows[:8])) + ", ..." * (len(rows) > 8)


def total_differs(stated: Decimal, read: Decimal) -> str:
    return msg(
        "the file states a total of {stated:,f}, but its rows add up to {read:,f}",
        stated=stated,
        read=read,
    )


def reason_of(error: BaseException) -> str:
    """Our own message whole, or the start of a library's."""
    text = str(error)
    return text if isinstance(text, Message) else clean(text)[:240]


def by_surface(*, command: str, desk: str) -> str:
    """Words that differ between the command line and the desk, in the middle of a sentence."""
    return hinted("", command=command, desk=desk, separator="")


def say_column(field: str, title: str | None = None) -> str:
    """How to say that a column holds `field`. It ends a sentence."""
    if title is None:
        desk = msg('"How to read the files" (the column holds {field})', field=field)
    else:
        desk = msg('"How to read the files" ("{title}" holds {field})', title=title, field=field)
    return by_surface(command=f'--map "{title or "TITLE"}={field}"', desk=desk)


def say_currency() -> str:
    return by_surface(command="--currency", desk=msg('the box "Currency"'))


def say_date_order() -> str:
    return by_surface(command="--date-order dmy|mdy", desk=msg('the box "Dates"'))


def say_decimal_mark() -> str:
    return by_surface(command="--decimal-mark point|comma", desk=msg('the box "Numbers"'))


def or_another_currency(note: str) -> str:
    """Once the files are imported, the desk has no step left to offer."""
    return hinted(note, command=msg("use --currency for another"), separator="; ") + "."
