"""The vouchers of an import, and what is known of them without loading any."""

from array import array
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from functools import cached_property
from hashlib import blake2b
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING

from agents.intake.source import blocks
from agents.intake.source.blocks import Block, Blocks, Summary, cut, digest_of
from agents.intake.source.shelf import Shelf

if TYPE_CHECKING:
    from agents.intake.source import SourceFile, Voucher

_HEAD = attrgetter(
    "number",
    "date",
    "journal",
    "voucher_type",
    "posted_by",
    "document_date",
    "entered_at",
    "series",
)
_LINE = attrgetter(
    *("account", "debit", "credit", "party", "document", "memo"),
    *("currency", "foreign_amount", "dimensions"),
)


def short_key(journal: str | None, number: str, day: date) -> int:
    """The same in every process. Two vouchers with one such key may be one voucher."""
    text = f"{journal}\0{number}\0{day.toordinal()}"
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), "little")


def saved_keys(keys: Iterable[int]) -> str:
    return b64encode(array("Q", set(keys))).decode()


def keys_in(saved: str) -> "array[int]":
    return array("Q", b64decode(saved))


def sharing_a_key(groups: Sequence[Sequence[int]]) -> set[int]:
    """The positions of the groups that have a key in common with another. None repeats a key."""
    if len(groups) < 2:
        return set()
    import numpy  # a set of as many numbers would take ten times the room

    keys = numpy.concatenate([numpy.asarray(group, numpy.uint64) for group in groups])
    keys.sort()
    shared = set(keys[1:][keys[1:] == keys[:-1]].tolist())
    return {at for at, group in enumerate(groups) if shared and not shared.isdisjoint(group)}


@dataclass(frozen=True)
class Outline:
    """Of one block's vouchers."""

    parties: Mapping[str, Sequence[str | None]]  # of the lines, by account
    keys: Sequence[int]
    rows: int
    debits: Decimal
    first: date
    last: date
    has_foreign_amounts: bool
    is_whole: bool  # no amount has a fraction

    @staticmethod
    def summarise(vouchers: Sequence["Voucher"]) -> Summary:
        lines = [line for voucher in vouchers for line in voucher.lines]
        parties: dict[str, list[str | None]] = {}
        for account, party in dict.fromkeys(map(attrgetter("account", "party"), lines)):
            parties.setdefault(account, []).append(party)
        debits, credits = [line.debit for line in lines], [line.credit for line in lines]
        days = {voucher.date for voucher in vouchers}
        return {
            "parties": parties,
            "keys": saved_keys(short_key(one.journal, one.number, one.date) for one in vouchers),
            "rows": sum(len({line.row for line in one.lines}) for one in vouchers),
            "debits": str(sum(debits, Decimal(0))),
            "days": [str(min(days)), str(max(days))],
            "has_foreign_amounts": any(map(attrgetter("foreign_amount"), lines)),
            "is_whole": not any(one % 1 for one in (*filter(None, debits), *filter(None, credits))),
        }

    @classmethod
    def of(cls, saved: Summary) -> "Outline":
        first, last = map(date.fromisoformat, saved["days"])
        return cls(
            *(saved["parties"], keys_in(saved["keys"]), saved["rows"], Decimal(saved["debits"])),
            *(first, last, saved["has_foreign_amounts"], saved["is_whole"]),
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class VoucherBlock(Block["Voucher"]):
    file: "SourceFile"
    outline: Outline


class Journal(Blocks["Voucher"]):
    """Readers add to it, and may change their vouchers, until it is first looked at."""

    def __init__(self) -> None:
        self._added: list[list[Voucher] | VoucherBlock] = []
        self._shelf = Shelf()

    def add(self, vouchers: Iterable["Voucher"]) -> None:
        self._added.append(list(vouchers))
        vars(self).pop("blocks", None)

    def add_blocks(self, added: Iterable[VoucherBlock]) -> None:
        self._added += added
        vars(self).pop("blocks", None)

    def extend(self, other: "Journal") -> None:
        self._added += other._added
        vars(self).pop("blocks", None)

    def shelve(self, vouchers: list["Voucher"]) -> list["Voucher"]:
        """Packs many vouchers away. Returns the last of them, whose block may go on."""
        if len(vouchers) < 5 * blocks.SIZE:
            return vouchers
        *full, rest = _cut(vouchers)
        self.add_blocks(replace(one, load=self._shelf.put(one.load())) for one in full)
        return rest.load()

    def __len__(self) -> int:
        return sum(len(one) if isinstance(one, list) else one.count for one in self._added)

    @cached_property
    def blocks(self) -> list[VoucherBlock]:  # type: ignore[override]
        return [b for one in self._added for b in (_cut(one) if isinstance(one, list) else [one])]

    @property
    def outlines(self) -> list[Outline]:
        return [block.outline for block in self.blocks]

    @property
    def posted(self) -> set[tuple[str, str | None]]:
        """The account and party of every line."""
        by_account = (pair for one in self.outlines for pair in one.parties.items())
        return {(account, party) for account, parties in by_account for party in parties}

    @property
    def accounts(self) -> set[str]:
        return {account for one in self.outlines for account in one.parties}

    @property
    def parties(self) -> set[str]:
        return {party for _, party in self.posted if party}

    def respell(self, codes: Mapping[str, str]) -> None:
        """Gives the lines of these accounts another code, which is none of theirs."""
        self.blocks = [_respelled(block, codes) for block in self.blocks]


def _cut(vouchers: list["Voucher"]) -> Iterable[VoucherBlock]:
    for file, own in groupby(vouchers, attrgetter("place.file")):
        for items, digest in cut(own, lambda one: (_HEAD(one), *map(_LINE, one.lines))):
            outline = Outline.of(Outline.summarise(items))
            yield VoucherBlock(items.copy, len(items), digest, file=file, outline=outline)


def _respelled(block: VoucherBlock, codes: Mapping[str, str]) -> VoucherBlock:
    own = {account: codes[account] for account in block.outline.parties if account in codes}
    if not own:
        return block

    def load() -> list["Voucher"]:
        vouchers = block.load()
        for line in (line for voucher in vouchers for line in voucher.lines):
            line.account = own.get(line.account, line.account)
        return vouchers

    parties: dict[str, list[str | None]] = {}
    for account, listed in block.outline.parties.items():
        parties.setdefault(own.get(account, account), []).extend(listed)
    digest = digest_of(block.digest, sorted(own.items()))
    return replace(block, load=load, digest=digest, outline=replace(block.outline, parties=parties))
