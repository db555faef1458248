"""Bytes to text, and text to the forms in which it is stored and compared."""

import re
import unicodedata
from functools import lru_cache
from itertools import filterfalse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

_ENCODINGS = ["utf_8", "utf_16", "cp1258", "cp1252", "iso8859_15"]
# What the euro sign and the French "œu" of ISO-8859-15 become in the Windows pages.
LATIN_9_MISREAD = re.compile("¤|[¼½][uiUI]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_SPACE = re.compile(r"\r\n|\s")


def decode(data: bytes) -> str | None:
    """The text of a file, or None if it is in none of the encodings."""
    best = _best_match(data)
    return None if best is None else str(best).removeprefix("\ufeff")


def encoding_of(data: bytes) -> str | None:
    best = _best_match(data)
    return None if best is None else best.encoding


def _best_match(data: bytes) -> "CharsetMatch | None":
    from charset_normalizer import from_bytes  # slow to load, and every message comes by here

    # No match is dropped for looking odd, since tables of codes do; valid UTF-8 is UTF-8.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1e9, preemptive_behaviour=False)
    return min(matches, key=_rank, default=None)


def _rank(match: "CharsetMatch") -> tuple[bool, bool, float, bool, bool]:
    """The two Windows pages differ in a dozen letters. In a tie, our users meant Vietnamese.

    The library's own `best` takes some short Windows-1258 files for Windows-1252.
    """
    fits = match.could_be_from_charset
    other = "utf_8" not in fits
    misread = other and LATIN_9_MISREAD.search(str(match)) is not None
    return other, misread, match.chaos, "cp1258" not in fits, "cp1252" not in fits


def clean(text: str) -> str:
    """One line of composed, trimmed text, without control characters."""
    if not text.isprintable():
        text = _SPACE.sub(" ", _INVISIBLE.sub("", _COLOUR_CODE.sub("", text)))
    return unicodedata.normalize("NFC", text).strip()


def unaccented(text: str) -> str:
    """Lower case, without diacritics."""
    letters = unicodedata.normalize("NFKD", text.casefold()).replace("đ", "d").replace("ð", "d")
    return letters if letters.isascii() else "".join(filterfalse(unicodedata.combining, letters))


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Letters and digits only, without case or diacritics, for comparing names."""
    return "".join(filter(str.isalnum, unaccented(text).replace("#", "number")))


def word(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", clean(text).lower())


def shortened(text: str, most: int) -> str:
    """Its start, which never ends inside a figure or a date: 84.360.000 is not 84.360."""
    return text if len(text) <= most else text[:most].rstrip("0123456789.,'/- \u00a0")


def quoted(value: object) -> str:
    """A value as a message shows it."""
    text = clean(str(value))
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
