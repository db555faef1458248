"""A book may hold as one entry the vouchers that share a number and date but not type or branch.

Imports stored them so until type and branch became part of the key. While the source has them as
they were, that entry stands for them, and nothing has changed.
"""

from collections import Counter
from collections.abc import Collection, Hashable
from dataclasses import replace

from agents.intake.journal.vouchers import extend
from agents.intake.source import Voucher
from orchestration.importing.comparison import Comparer
from orchestration.importing.identity import Stored
from orchestration.importing.target import Target
from orchestration.importing.vouchers import LineMaker


def as_stored(
    target: Target, maker: LineMaker, vouchers: list[Voucher], stored: Collection[Stored]
) -> tuple[list[Voucher], list[Voucher]]:
    """The vouchers with each such group as one, and the parts of those groups."""
    uses = Counter(_key(one) for one in vouchers if any(one.series)) if stored else Counter()
    entries = [entry for entry in stored if uses[_key(entry)] > 1] if uses else []
    groups: dict[Hashable, list[Voucher]] = {_key(entry): [] for entry in entries}
    for voucher in vouchers if groups else ():
        groups.get(_key(voucher), []).append(voucher)
    wholes = [_whole(groups[_key(entry)]) for entry in entries]
    pairs = Comparer(target, maker, wholes).paired(dict(enumerate(entries)))
    held = {
        _key(entry): wholes[i] for i, entry, before, after in pairs if before.has_content_of(after)
    }
    if not held:
        return vouchers, []
    rest = [voucher for voucher in vouchers if _key(voucher) not in held]
    return [*rest, *held.values()], [part for key in held for part in groups[key]]


def _key(voucher: Voucher | Stored) -> Hashable:
    return voucher.journal, voucher.number, voucher.date


def _whole(parts: list[Voucher]) -> Voucher:
    whole = replace(parts[0], lines=[])
    for part in parts:
        extend(whole, part)
    return whole
