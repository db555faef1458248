"""The posting rules' data."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from agents.errors import UnmappedAccountError
from agents.text import fold, quoted, word
from agents.text.messages import msg


@cache
def policy(name: str = "posting") -> dict[str, Any]:
    text = Path(__file__).with_name(f"{name}.yml").read_bytes()
    return dict(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def bill_kind(spelling: str | None) -> dict[str, Any]:
    """Whether a bill bears VAT is read from its figures, so `material-VAT` is `material`."""
    kinds = policy()["bill_kinds"]
    wanted = re.sub("_(non?_?)?vat$", "", word(spelling or ""))
    for name, kind in kinds.items():
        if wanted in (name, *kind.get("also", ())):
            return dict(kind)
    raise UnmappedAccountError(
        msg(
            "No account is mapped to the bill kind {spelling}. Set bill_kind to one of: {kinds}.",
            spelling=quoted(spelling or ""),
            kinds=", ".join(kinds),
        )
    )


def named_in(section: str, text: str | None) -> str | None:
    """The first entry of a section that has one of its words in the text."""
    said = _words(text or "")
    entries = policy()[section].items()
    return next((n for n, one in entries if any(_words(w) in said for w in one["words"])), None)


def _words(text: str) -> str:
    # Without diacritics a quantity (số lượng) would read as wages (lương).
    folded = " ".join(map(fold, re.findall(r"\w+", text)))
    return re.sub(" (so|chat|khoi|trong) luong ", " ", f" {folded} ")
