"""Settles which shipped chart the book keeps to: as told, or as its accounts show."""

import re
from collections.abc import Collection
from datetime import date

from agents.intake.settings import regime_named
from agents.intake.source import SourceBook
from agents.text import quoted
from agents.text.messages import msg
from orchestration.base.errors import RefusedError
from orchestration.importing.charts import every_account, is_in_chart
from orchestration.importing.target import some

CIRCULARS = {
    "c99": msg("Circular 99/2025"),
    "c200": msg("Circular 200/2014"),
    "c133": msg("Circular 133/2016"),
}

_C99_FROM = 2026
# Cash, bank, customers and suppliers: no Vietnamese book goes a month without one of them.
_EVERYDAY = ("111", "112", "131", "331")
# Together, the two kinds are in no other country's chart.
_DISTINCTIVE = ("1331", "3331", "911", "632")
_FRENCH = re.compile(r"401|445|512|530|60[1-7]|70[1-8]")
_ONLY_SMALL = ("3385", "1386")
_ONLY_LARGE = ("6423", "6424", "6425", "6426", "6427", "6428")


def told(book: SourceBook, option: str | None) -> str | None:
    """The regime of book.toml or of --regime."""
    written = book.settings.get("regime")
    if option is None:
        return written
    regime = regime_named(option)
    known = {name for account in every_account() for name in account.regimes.split()} | {"none"}
    if regime not in known:
        cause = msg(
            "--regime {option} is not one of {known}.", option=quoted(option), known=some(known)
        )
        raise RefusedError(cause)
    if written not in (None, regime):
        said = {"regime": regime, "written": written}
        raise RefusedError(
            msg("--regime is {regime}, but book.toml says {written}. Change one.", **said)
        )
    return regime


def inferred(codes: Collection[str], currency: str, day: date | None) -> tuple[str, str] | None:
    """The circular that the accounts follow, and why. `day` is the book's latest."""
    codes = [code for code in codes if not code.startswith("00")]  # off the balance sheet
    if not _is_vietnamese(codes, currency):
        return None

    def only_in(regime: str, *others: str) -> list[str]:
        own = (code for code in codes if is_in_chart(code, regime))
        return [code for code in own if not any(is_in_chart(code, other) for other in others)]

    def under(*parents: str) -> list[str]:
        return [code for code in codes if code.startswith(parents)]

    small = under(*_ONLY_SMALL)
    large = only_in("c99", "c133") + only_in("c200", "c133") + under(*_ONLY_LARGE)
    # Circular 133 puts selling costs in 6421, and unemployment insurance in 3385, not 3386.
    if not large and (small or (under("6421") and under("6422") and not under("3386"))):
        shown = some(small or under("6421", "6422"), 3)
        return "c133", msg("it has {small} and none of 621, 627, 641", small=shown)
    new, old = only_in("c99", "c200"), only_in("c200", "c99")
    if bool(new) != bool(old):
        return "c99" if new else "c200", msg("it has {old}", old=some(new or old, 3))
    if day is None:
        return None
    regime = "c99" if day.year >= _C99_FROM else "c200"
    return regime, msg("its accounts are Vietnamese and its year is {year}", year=day.year)


def _is_vietnamese(codes: Collection[str], currency: str) -> bool:
    own = [code for code in codes if any(is_in_chart(code, regime) for regime in CIRCULARS)]
    if any(map(_FRENCH.match, codes)) or not any(code.startswith(_EVERYDAY) for code in own):
        return False
    # 1110, 1120, 1310 is how other charts count. Sub-accounts here start at 1.
    if 2 * sum(bool(re.fullmatch(r"\d{3}0", code)) for code in codes) > len(codes):
        return False
    if currency == "VND":
        return len(own) >= 0.75 * len(codes)
    return len(own) >= 0.9 * len(codes) and any(code.startswith(_DISTINCTIVE) for code in own)
