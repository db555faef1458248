"""A report may name an account by its number, its name or both. The journal says which counts."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from agents.intake.columns.titles import SHARED, meanings

_NUMBER_FIRST = re.compile(r"(\d[\w.-]{2,})\s+(?:[-–—·•]\s+)?(\D.*)")
_NUMBER_LAST = re.compile(r"(.+?)\s*\((\d[\w.-]*)\)")
_ROOTS = meanings(SHARED["account_roots"])


@dataclass(frozen=True)
class Label:
    written: str
    number: str | None = None
    name: str | None = None
    goes_by_name: bool = False

    @property
    def key(self) -> str:
        """What it goes by until a journal shows otherwise."""
        if self.goes_by_name or ":" in self.written:
            return self.written
        return self.number or self.written

    @property
    def spellings(self) -> tuple[str | None, ...]:
        last = self.written.rpartition(":")[2]
        both = self.number and self.name and f"{self.number} {self.name}"
        return self.key, self.written, self.number, self.name, both, last


def label_of(account: str | None, name: str | None) -> Label | None:
    """One cell may hold both, as in "1000 Checking", "Sales (200)" or "60 · Auto:61 · Fuel"."""
    written = account or name
    if written is None:
        return None
    numbers, names = zip(*map(_split, written.split(":")), strict=True)
    if account and name and not any(numbers):
        return Label(account, account, name)
    if any(numbers):
        return Label(written, numbers[-1], ":".join(names))
    return Label(written, written) if written[0].isdigit() else Label(written, None, written)


def _split(part: str) -> tuple[str | None, str]:
    if found := _NUMBER_FIRST.fullmatch(part.strip()):
        return found[1], found[2]
    if found := _NUMBER_LAST.fullmatch(part.strip()):
        return found[2], found[1]
    return None, part


def codes_of(labels: Iterable[Label], known: Collection[str]) -> dict[Label, str]:
    """Each label as `known` has it or, if it does not, in the spelling that most others have."""
    distinct = list(dict.fromkeys(labels))
    exact = set(known)
    folded = {code.casefold(): code for code in known}

    def find(spelling: str | None) -> str | None:
        return spelling if spelling in exact else folded.get((spelling or "").casefold())

    kinds = list(zip(*(label.spellings for label in distinct), strict=True))
    hits = [len(set(map(find, kind)) - {None}) for kind in kinds]
    best = hits.index(max(hits)) if hits else 0
    usual = {label: label.spellings[best] or label.key for label in distinct}
    codes = {label: find(spelling) or spelling for label, spelling in usual.items()}
    # A journal may use names where an account has no number, or print a sub-account's whole path.
    unclaimed = exact - set(codes.values())
    for label in (label for label in distinct if codes[label] not in exact):
        ends = [code for code in unclaimed if code.endswith(f":{label.written}")]
        others = [code for one in label.spellings[:-1] if (code := find(one)) in unclaimed]
        if found := others[:1] or ends:
            codes[label] = found[0] if len(found) == 1 else codes[label]
    return codes


def type_in_name(code: str) -> str | None:
    return _ROOTS.get(code.partition(":")[0].strip().casefold())
