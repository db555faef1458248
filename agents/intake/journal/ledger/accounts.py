"""Leaves each line of a ledger with one account, though several may print it."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from decimal import Decimal

from agents.intake.formats.numbers import ZERO
from agents.intake.journal.contra import stem, stems
from agents.intake.journal.ledger.blocks import Block, sums_of
from agents.intake.source import Voucher
from agents.intake.source.collecting import grouped
from agents.intake.source.errors import Problem, Problems
from agents.text.messages import msg


def once_each(blocks: Sequence[Block], problems: Problems) -> list[Block]:
    """A workbook may come with its sheets saved as files. In one sheet, an account has parts."""
    kept = []
    for first, *rest in grouped(blocks, lambda block: block.account).values():
        own = [first]
        for block in rest:
            if block.place.name != first.place.name and _content(block) in map(_content, own):
                continue
            own.append(block)
            if block.place.file != first.place.file:
                cause = msg(
                    "account {account} is also in {name}, with other figures; keep the newer file",
                    account=block.account,
                    name=first.place.name,
                )
                problems.add(Problem(block.place.name, cause, block.place.row))
        kept += own
    return kept


def take_children_from_parents(blocks: Sequence[Block]) -> None:
    """A parent that prints its children's lines keeps only what was posted to itself."""
    for parent in sorted(blocks, key=lambda block: -len(block.account)):
        children = [one for one in blocks if parent.is_above(one)]
        theirs = grouped((row for one in children for row in one.rows), _voucher)
        own = grouped(parent.rows, _voucher)
        if children and not own:
            # A mere heading, whose balances are those of its children.
            parent.opening, parent.balances = ZERO, []
        elif children and 2 * len(own.keys() & theirs.keys()) > len(theirs) - (not theirs):
            parent.opening -= sum(one.opening for one in children)
            parent.rows = [row for key in own for row in _without(own[key], theirs.get(key, []))]


def missing_accounts(blocks: Sequence[Block], contras: Mapping[int, str | None]) -> list[str]:
    """Those that stand against its lines, and that have no lines of their own."""
    held = {block.account for block in blocks if block.rows}
    named = {contras[id(line)] for block in blocks for row in block.rows for line in row.lines}
    held_stems = set(map(stem, held))
    missing = {one for contra in named for one in stems(contra) - held_stems}
    return sorted(
        missing
        | {
            one
            for one in named
            if one and one.isalnum() and stem(one) in held_stems and not _is_among(one, held)
        }
    )


def _is_among(account: str, held: Iterable[str]) -> bool:
    return any(one.startswith(account) or account.startswith(one) for one in held)


def _voucher(row: Voucher) -> Hashable:
    return row.number, row.date


def _line(row: Voucher) -> tuple[Hashable, tuple[Decimal, Decimal]]:
    return _voucher(row), sums_of([row])


def _content(block: Block) -> tuple[Decimal, Counter[Hashable]]:
    return block.opening, Counter(map(_line, block.rows))


def _without(own: list[Voucher], theirs: list[Voucher]) -> list[Voucher]:
    """Of one voucher. The parent may print as one line what its children print as several."""
    if sums_of(own) == sums_of(theirs):
        return []
    printed, left = Counter(map(_line, theirs)), []
    for row in own:
        printed[_line(row)] -= 1
        if printed[_line(row)] < 0:
            left.append(row)
    return left
