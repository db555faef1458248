"""The contra column (TK đối ứng), which means something else in each kind of export.

In the statutory journal it is the row's own account. In MISA's it only informs, and posting it
would double the book. In a list that has each pair once it is the missing side. In the ledger of
one account it is the other side too, but such a sheet is no journal.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import islice

from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.formats.sheet import Cell, Sheet, cell_at
from agents.intake.journal.vouchers import balance
from agents.intake.source import SourceLine, Voucher
from agents.text import clean, fold
from agents.text.messages import msg

ContraOf = Callable[[SourceLine], str | None]

_JOURNAL_TITLE = re.compile("nhatkychung|s03adn")
_LEDGER_TITLE = re.compile("so(cai|chitiet|quy|tiengui|ketoanchitiet)|saoke")
_BALANCE = re.compile("sodu|soton|ton(dau|quy|$)|du(no|co|dau)|(opening|running)?balance")
_CODE = re.compile(r"\d{3}")
_THOUSANDS_POINT = re.compile(r"^(\d\d?)\.(?=\d{3}$)")
_BANK_NUMBER = re.compile(r"\d{9}")


def holds_own_account(sheet: Sheet, header: Header) -> bool:
    """Whether a sheet with only a contra column is a journal, and not a ledger or statement."""
    top, bottom, column = header.top, header.index, header.columns["contra_account"]

    def words(rows: Iterable[list[Cell]]) -> list[str]:
        return [fold(cell[:200]) for row in rows for cell in row if isinstance(cell, str)]

    titles = words(sheet.rows[:top])
    if any(map(_LEDGER_TITLE.match, titles)):
        return False
    if any(map(_JOURNAL_TITLE.search, titles)):
        return True
    rows = sheet.rows[bottom + 1 : bottom + 41]
    cells = [clean(str(cell_at(row, column))) for row in rows]
    bare = [row for row, cell in zip(rows, cells, strict=True) if not cell]
    if any(map(_BALANCE.match, words([*sheet.rows[top : bottom + 1], *bare[:3]]))):
        return False
    codes = sum(bool(_CODE.match(cell)) and not _BANK_NUMBER.match(cell) for cell in cells)
    return 2 * codes > sum(map(bool, cells)) - 1 and (codes > 0 or len(bare) < 2)


def only_account(sheet: Sheet, bottom: int, own: int, contra: int) -> str | None:
    """The account whose ledger this is, if every row is its own and others stand against it."""
    seen: set[str] = set()
    others = 0
    for row in islice(sheet.rows, bottom + 1, None):
        if max(own, contra) < len(row) and (code := _CODE.match(stem(clean(str(row[own]))))):
            seen.add(code[0])
            if len(seen) > 1:
                return None
            others += bool(stems(str(row[contra])) - seen)
    return seen.pop() if others > 1 else None


def lists_each_pair_once(runs: list[Voucher], contra_of: ContraOf, sided: bool) -> bool:
    """One row that has its mirror image is enough to show that both sides are listed.

    `sided` rows have one amount and its side, which is how pairs are written, however few.
    """
    seen: set[tuple[date, str, str, bool]] = set()
    balanced = 0
    for run in runs:
        lines = [line for line in run.lines if line.debit != line.credit]
        if run.number and any(_answered(line, lines, contra_of) for line in lines[:50]):
            return False
        for line in lines:
            own, others = stem(line.account), stems(contra_of(line))
            if len(others) > 1 or any(
                (run.date, o, own, not _debits(line)) in seen for o in others
            ):
                return False
            seen.update((run.date, own, other, _debits(line)) for other in others)
        balanced += not balance(lines)
    total = balance(line for run in runs for line in run.lines)
    is_plain = bool(seen) if sided else len(seen) > 1 and bool(total)
    return is_plain and 2 * balanced < len(runs)


def add_other_sides(runs: list[Voucher], contra_of: ContraOf) -> None:
    for run in runs:
        lines = []
        for line in run.lines:
            lines.append(line)
            if (other := contra_of(line)) and stems(other):
                lines.append(replace(line, account=other, debit=line.credit, credit=line.debit))
        run.lines = lines


def join_pairs(vouchers: list[Voucher], contra_of: ContraOf | None) -> list[Voucher]:
    """Makes one voucher of those that balance only together, and gives the joined ones.

    MISA books a cash sale's debit under the receipt's number and its credit under the invoice's.
    Two mistakes that happen to cancel must stay two mistakes, so each part has to lack whole
    lines that the other has. Without `contra_of`, only neighbours of one side each show that.
    """
    by_day: dict[tuple[date, str | None], list[tuple[int, Voucher]]] = {}
    for position, voucher in enumerate(vouchers):
        gap = balance(voucher.lines)
        if gap and gap == balance(_unanswered(voucher, contra_of)):
            by_day.setdefault((voucher.date, voucher.journal), []).append((position, voucher))
    groups = [group for parts in by_day.values() for group in _groups(parts, contra_of)]
    for first, *rest in groups:
        first.number = "+".join(sorted({part.number for part in (first, *rest)}))
        for part in rest:
            first.lines, part.lines = first.lines + part.lines, []
    if groups:
        vouchers[:] = [voucher for voucher in vouchers if voucher.lines]
    return [group[0] for group in groups]


def note_joined(numbers: list[str], grid: Grid) -> None:
    if numbers:
        note = msg(
            "vouchers that balance only together were joined into {count}, such as {number}.",
            count=len(numbers),
            number=numbers[0],
        )
        grid.note(note)


def informs(grid: Grid) -> bool:
    """Whether the contra column is another than that of the row's own account."""
    at = grid.header.columns
    return at.get("contra_account") not in (None, at.get("account"))


def _groups(parts: list[tuple[int, Voucher]], contra_of: ContraOf | None) -> list[list[Voucher]]:
    groups = []
    left = dict(parts)
    waiting: dict[Decimal, list[int]] = {}
    for position, voucher in parts:
        gap = balance(voucher.lines)
        for earlier in reversed(waiting.get(-gap, [])[-50:]):
            pair = [left[earlier], voucher]
            if _complete(pair, contra_of) if contra_of else earlier == position - 1:
                groups.append(pair)
                waiting[-gap].remove(earlier)
                del left[earlier], left[position]
                break
        else:
            waiting.setdefault(gap, []).append(position)
    # One receipt may settle a few invoices.
    rest = list(left.values())
    if contra_of and 2 < len(rest) <= 8 and _complete(rest, contra_of):
        groups.append(rest)
    return groups


def _complete(parts: list[Voucher], contra_of: ContraOf) -> bool:
    lines = [line for part in parts for line in _unanswered(part, contra_of)]
    named = [line for line in lines if stems(contra_of(line))]
    return (
        bool(named)
        and not balance(lines)
        and all(_answered(line, lines, contra_of) for line in named)
    )


def _unanswered(voucher: Voucher, contra_of: ContraOf | None) -> list[SourceLine]:
    """The lines whose other side is not in their own voucher."""
    lines = [line for line in voucher.lines if line.debit != line.credit]
    if len(set(map(_debits, lines))) == 1:
        return lines
    if contra_of is None:
        return []
    held = {(stem(line.account), _debits(line)) for line in lines}
    return [
        line
        for line in lines
        if (others := stems(contra_of(line)))
        and held.isdisjoint((other, not _debits(line)) for other in others)
    ]


def _answered(line: SourceLine, among: list[SourceLine], contra_of: ContraOf) -> bool:
    others = stems(contra_of(line))
    return any(stem(one.account) in others and _debits(one) != _debits(line) for one in among)


def _debits(line: SourceLine) -> bool:
    return line.debit > line.credit


def stem(account: str) -> str:
    """Its first three digits, which is 140 for a code that is written 1.400."""
    return (_THOUSANDS_POINT.sub(r"\1", account) if "." in account else account)[:3]


def stems(contra: str | None) -> set[str]:
    """A contra cell may list several accounts, and may name a parent for its child."""
    return set(filter(_CODE.match, map(stem, re.split("[,; ]", contra or ""))))
