"""A person's name, without the honorific that it was said with."""

from agents.backends.rules.drafting.wording import phrase, said

_ONLY_HONORIFICS = ("mr", "mrs", "ms", "miss", "chị")
_LEGAL_FORMS = {"co", "ltd", "jsc", "llc", "inc", "company", "corp"}


def bare_name(name: str) -> str:
    """Anh Đào Co and Bà Rịa Steel keep their first word, and so does Chu Văn An."""
    first, _, rest = name.partition(" ")
    words = phrase(rest)
    if not words or phrase(first) not in said("honorifics") or words[-1] in _LEGAL_FORMS:
        return name
    if phrase(name)[:2] in said("name_openers"):  # chi nhánh, cơ sở
        return name
    is_honorific = (
        first.lower().rstrip(".") in _ONLY_HONORIFICS
        or (first.islower() and (rest[0].isupper() or first not in ("co", "cơ")))
        or (len(words) > 1 and words[:1] in said("surnames") and first != "Chu")
        or (len(words) == 1 and first in ("Anh", "Ông", "Bà", "Cô", "Chú", "Bác"))
    )
    return rest if is_honorific else name
