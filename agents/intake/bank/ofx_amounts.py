"""The amounts of one OFX statement. The standard has no thousands mark, but banks print one."""

from collections.abc import Iterable
from decimal import Decimal

from agents.intake.formats.numbers import DECIMALS, number_readings, possible_numbers
from agents.intake.source.collecting import the_one
from agents.intake.source.wording import say_decimal_mark
from agents.text import quoted
from agents.text.messages import msg


class Amounts:
    """`written` are all of them, and `given` is the decimal mark that the user named."""

    def __init__(self, written: Iterable[str], given: int | None) -> None:
        valid = ([isinstance(one, Decimal) for one in number_readings(text)] for text in written)
        shown = the_one(fits.index(True) for fits in valid if fits[0] != fits[1])
        self._mark = given if shown is None else shown

    def money(self, text: str, currency: str | None, where: str) -> Decimal:
        """Three digits after a lone mark are thousands in a currency that has no decimals."""
        fits = self._readings(text, where)
        places = DECIMALS.get(currency or "")
        if len(fits) > 1 and places not in (0, 3):
            raise _ambiguous(text, where)
        return max(fits, key=abs) if places == 0 else min(fits, key=abs)

    def rate(self, text: str, currency: str | None, where: str) -> Decimal:
        """Into `currency`. As the standard has it, unless a rate in thousands is as likely."""
        fits = self._readings(text, where)
        if len(fits) > 1 and DECIMALS.get(currency or "") == 0:
            raise _ambiguous(text, where)
        if min(fits) <= 0:
            raise ValueError(msg("{where} has no rate above zero for its currency", where=where))
        return min(fits)

    def _readings(self, text: str, where: str) -> set[Decimal]:
        if not (fits := possible_numbers(text)):
            said = {"where": where, "text": quoted(text)}
            raise ValueError(
                msg("{where} has {text}, which is not an amount of up to 15 digits", **said)
            )
        chosen = None if self._mark is None else number_readings(text)[self._mark]
        return {chosen} if isinstance(chosen, Decimal) else fits


def _ambiguous(text: str, where: str) -> ValueError:
    return ValueError(
        msg(
            "{where} has {text}, whose mark may be decimal or thousands; say which mark is the "
            "decimal one with {option}",
            where=where,
            text=quoted(text),
            option=say_decimal_mark(),
        )
    )
