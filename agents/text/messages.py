"""What is said to a person: a template and typed values, which become words only at the edge.

A message is also its own English text, so code can compare, search and print it as any string.
An f-string or `str.join` would leave only that English, so use `msg`, `+` and `joined`.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any, SupportsIndex


class Message(str):
    template: str
    values: Mapping[str, object]

    def __str__(self) -> str:
        """Itself, so that `str(error)` is still a message."""
        return self

    def __add__(self, other: str) -> str:
        return joined("", [self, other])

    def __mul__(self, times: SupportsIndex) -> str:
        return self if times == 1 else self[:] * times

    def __radd__(self, other: str) -> str:
        return joined("", [other, self])


def msg(template: str, /, **values: object) -> str:
    """The template is a literal, which the catalogues list. Values are never templates."""
    return worded(template.format(**values), template, values)


def worded(text: str, template: str, values: Mapping[str, object]) -> Message:
    message = Message(text)
    message.template, message.values = template, values
    return message


def joined(separator: str, parts: Iterable[object]) -> str:
    kept = [one if isinstance(one, str | Decimal | date) else str(one) for one in parts]
    return worded(separator.join(map(str, kept)), "", {"separator": separator, "parts": kept})


def all_of(names: Sequence[str]) -> str:
    return in_both(" and ".join(names), " và ".join(names))


def named(code: str, of: str = "", *, english: str = "") -> str:
    """A table, field, status or the like, which has a name of its own in another language.

    `of` is the column that holds the code, since the status "active" is not the field `active`.
    """
    return worded(english or code, "", {"code": code, "of": of, "english": english or code})


def month(period: str) -> str:
    """A YYYY-MM that stands by itself. In a template, a value called `period` needs no mark."""
    return msg("{period}", period=period)


def from_data(template: str, /, **values: object) -> str:
    """As `msg`, for a template in a data file. The file's own test finds it in the catalogues."""
    return worded(template.format(**values), template, values)


def in_both(english: str, vietnamese: str) -> str:
    """For data that brings its own Vietnamese, such as a company's own type of document."""
    return worded(english, "", {"en": english, "vi": vietnamese})


def figure(amount: Decimal) -> str:
    return msg("{amount:,f}", amount=amount + 0)


def hinted(cause: str, *, command: str = "", desk: str = "", separator: str = " ") -> str:
    """A cause with the step that helps. The command line names its flag, the desk its button."""
    values = {"separator": separator, "parts": [cause], "command": command, "desk": desk}
    return worded(separator.join(filter(None, (cause, command))), "", values)


def stored(value: object) -> Any:
    """As JSON, from which `restored` makes the message again."""
    match value:
        case str() if hasattr(value, "template") and hasattr(value, "values"):
            values = {name: stored(one) for name, one in value.values.items()}
            return {"text": value[:], "template": value.template, "values": values}
        case list():
            return [stored(one) for one in value]
        case Decimal():
            return {"number": f"{value:f}"}
        case date():
            return {"time" if isinstance(value, datetime) else "day": value.isoformat()}
        case None | int():
            return value
    text = str(value)
    return stored(text) if hasattr(text, "template") else text


def restored(saved: Any) -> Any:
    """Text that was stored without its template stays as it is."""
    match saved:
        case {"text": text, "template": template, "values": values}:
            return worded(text, template, {name: restored(one) for name, one in values.items()})
        case list():
            return [restored(one) for one in saved]
        case {"number": number}:
            return Decimal(number)
        case {"day": day}:
            return date.fromisoformat(day)
        case {"time": time}:
            return datetime.fromisoformat(time)
    return saved
