"""Refuses text and dates that the database would reject, or would store as something else."""

import re
from datetime import date, datetime

from ledger_writer.errors import InvalidRequestError
from ledger_writer.messages import msg

FIRST_YEAR, LAST_YEAR = 1900, 2199
LONGEST_NAME = 400  # characters; names go into index keys, which PostgreSQL caps in size

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def check_text(what: str, value: object) -> None:
    if value is None or (type(value) is str and value.isprintable()):
        return
    if not isinstance(value, str) or _UNSTORABLE.search(value):
        raise InvalidRequestError(
            msg("{what} must be text with no NUL in it, not {value!r}.", what=what, value=value)
        )


def are_printable(*values: object) -> bool:
    """Then `check_text` would pass each. One call for several is much quicker."""
    for value in values:
        if value is not None and not (type(value) is str and value.isprintable()):
            return False
    return True


def check_name(what: str, value: object) -> None:
    if type(value) is str and value.isprintable() and value.strip() and len(value) <= LONGEST_NAME:
        return
    check_text(what, value)
    if not isinstance(value, str) or not value.strip() or len(value) > LONGEST_NAME:
        raise InvalidRequestError(
            msg(
                "{what} must be given, in at most {longest_name} characters.",
                what=what,
                longest_name=LONGEST_NAME,
            )
        )


def check_date(what: str, value: object) -> None:
    is_day = isinstance(value, date) and not isinstance(value, datetime)
    if not (is_day and FIRST_YEAR <= value.year <= LAST_YEAR):  # type: ignore[attr-defined]
        raise InvalidRequestError(
            msg(
                "{what} must be a date from {first_year} to {last_year}, not {value!r}.",
                what=what,
                first_year=FIRST_YEAR,
                last_year=LAST_YEAR,
                value=value,
            )
        )


def check_count(what: str, value: object) -> None:
    if type(value) is not int or not 0 < value < 2**31:
        raise InvalidRequestError(
            msg("{what} must be a whole number from 1, not {value!r}.", what=what, value=value)
        )
