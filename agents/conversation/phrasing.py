"""What the Auditor and the Accountant both read from a request, and both say in an answer."""

import re
import unicodedata
from datetime import date

from agents.conversation.books import Finding
from agents.errors import AgentError
from agents.scope.words import language_of
from agents.text import unaccented
from agents.text.messages import in_both, msg

_MONTHS = (
    "jan(?:uary)?", "feb(?:ruary)?", "mar(?:ch)?", "apr(?:il)?", "may", "june?", "july?",
    "aug(?:ust)?", "sep(?:t|tember)?", "oct(?:ober)?", "nov(?:ember)?", "dec(?:ember)?",
)  # fmt: skip
_THANG = {
    "muoi mot": 11, "muoi hai": 12, "muoi": 10, "mot": 1, "gieng": 1, "hai": 2, "ba": 3, "tu": 4,
    "nam(?! (?:nay|ngoai|truoc|20))": 5, "sau": 6, "bay": 7, "tam": 8, "chin": 9, "chap": 12,
}  # fmt: skip
_NAMES = {
    **{rf"(?:\d\d?(?:st|nd|rd|th)? )?{name}": n for n, name in enumerate(_MONTHS, 1)},
    **{f"thang {name}": n for name, n in _THANG.items()},
}
_YEAR = (
    r"(?:(?:[ ,/.-]+(?:nam |of )?)(?P<year>20\d\d)|(?P<last> (?:last year|nam ngoai|nam truoc)))?"
)
_START, _END = r"(?<![\w/-])(?<!\d[.,])", r"(?![\w/-]|[.,]\d)"
_SPELLINGS = (
    r"(?P<year>20\d\d)[-/](?P<month>\d\d?)(?:[-/]\d\d?)?",
    r"(?:thang |ky |t)?(?:\d\d?[-/.])?(?P<month>\d\d?)[-/.](?P<year>20\d\d)",
    r"(?:ngay \d\d? )?(?:thang ?|t|month )(?P<month>\d\d?)" + _YEAR,
    r"(?:ngay|den|tai) \d\d?/(?P<month>\d\d?)",
    r"(?:quy |q|quarter )(?P<quarter>[1-4])" + _YEAR,
)
_WHOLE_YEAR = r"\b(?:(?:nam|year|year[- ]end|fy) ?(20\d\d)|(20\d\d) year[- ]end)\b"


def plain(text: str) -> str:
    """Lower case, with single spaces and no diacritics."""
    return " ".join(unaccented(text).replace("\u2019", "'").split())


def with_code(title: str, code: str) -> str:
    """English gives the code that JSON has for it too, which is no help in Vietnamese."""
    return title + in_both(f" ({code})", "")


def cited_as(finding: Finding, tags: str) -> str:
    return f"- {finding['rule']} [" + tags + f"] {finding['ref']}: " + finding["message"]


def says(pattern: str, words: str) -> bool:
    return re.search(rf"\b(?:{pattern})\b", words) is not None


def split_period(request: str, today: date) -> tuple[str | None, str]:
    """The month that is named, and the other words. "July" is the latest July that has begun."""
    # Without its accent, "next month" would read as June.
    words = plain(
        re.sub("tháng sau", "tháng tới", unicodedata.normalize("NFC", request), flags=re.I)
    )
    is_vietnamese = language_of(request) == "vi"
    spellings = [(one, 0) for one in _SPELLINGS]
    spellings += [(name + r"(?: \d\d?(?:st|nd|rd|th)?,)?" + _YEAR, n) for name, n in _NAMES.items()]
    found = [
        (match, number)
        for pattern, number in spellings
        for match in re.finditer(_START + pattern + r"(?:-end)?" + _END, words)
        if match[0] != "may" or not (is_vietnamese or re.match(_VERB_MAY, words[match.end() :]))
    ]
    if found:
        first, number = min(found, key=lambda one: (one[0].start(), -one[0].end()))
        for match, _ in found:
            words = words[: match.start()] + " " * len(match[0]) + words[match.end() :]
        return _period(first, number, today), " ".join(words.split())
    if year := re.search(_WHOLE_YEAR, words):
        return f"{year[1] or year[2]}-12", words.replace(year[0], "year")
    for pattern, step in _RELATIVE:
        if says(pattern, words):
            return month_from(today, step), words
    return None, words


def month_from(day: date, step: int) -> str:
    year, month = divmod(day.year * 12 + day.month - 1 + step, 12)
    return f"{year}-{month + 1:02}"


_VERB_MAY = r" (?:i|we|you|be|have|not|need|still|also|contain|exist|hold)\b"
_RELATIVE = (
    ("(last|previous|prior) (month|period)|(thang|ky) (truoc|roi|vua roi|vua qua)", -1),
    ("(this|current) (month|period)|(thang|ky) (nay|hien tai)", 0),
    ("next month|thang toi", 1),
)


def _period(match: re.Match[str], month: int, today: date) -> str:
    parts = match.groupdict()
    month = month or int(parts.get("month") or 3 * int(parts["quarter"]))
    if not 1 <= month <= 12:
        raise AgentError(
            msg('"{match}" is no month. Write it as YYYY-MM, such as 2026-07.', match=match[0])
        )
    begins = month - 2 if parts.get("quarter") else month
    year = parts.get("year") or today.year - bool(parts.get("last") or begins > today.month)
    return f"{year}-{month:02}"
