"""Reads the rows that say which account a ledger's lines belong to, and what it held."""

import re
from collections.abc import Sequence
from decimal import Decimal

from agents.intake.columns.cells import plain
from agents.intake.columns.values import code, text
from agents.intake.formats.numbers import ZERO, number_readings
from agents.intake.formats.sheet import Cell
from agents.intake.journal.ledger.layout import ACCOUNT, CODE, HEADING

_BARE = re.compile(CODE)
_IN_TITLE = re.compile(rf"{HEADING.pattern}\W*(?:(?:tai khoan|tk)\W*)?{CODE}")
# A bank's number for an account, or the filter that chose several.
_NO_ACCOUNT = re.compile(r"\d{9}|\w+ ?[,;] ?\d{3}")
_SIDE = re.compile(r"\b(?:(no|debit|dr)|co|credit|cr)\b")
_BOTH_SIDES = re.compile(r"\bno:? (?:(\d[\d.,]*)[ ;]+)?co\b:? ?(\d[\d.,]*)?")
_AMOUNT_IN_TEXT = re.compile(r"[: ] *(\(?-?\d[\d.,]*\)?)(?: ?[^\W\d]+)?$")


def account_in(row: Sequence[Cell], *, bare: bool = False) -> tuple[str, str | None] | None:
    """The code and name in "Tài khoản: 1111 - Tiền mặt". If `bare`, the code may stand alone."""
    cells = [one for cell in row if cell and isinstance(one := code(cell), str)]
    for at, cell in enumerate(cells):
        # The label and the code may have a cell each.
        written = " ".join(" ".join(cells[at : at + 2] if cell[-1] == ":" else [cell]).split())
        words = plain(written)
        found = ACCOUNT.search(words) or _IN_TITLE.match(words)
        found = found or (_BARE.match(words) if bare and not at else None)
        if found and not _NO_ACCOUNT.match(words, found.start("code")):
            if len(words) != len(written):
                return found["code"].upper().rstrip("."), None
            name = written[slice(*found.span("name"))] if found["name"] else None
            is_filter = name and (":" in name or ", " in written[found.end("code") :][:2])
            return written[slice(*found.span("code"))].rstrip("."), None if is_filter else name
    return None


def side_in(row: Sequence[Cell]) -> int:
    """1 if the row's words say debit, -1 if credit, and otherwise 0."""
    words = " ".join(plain(cell) for cell in row if isinstance(cell, str))
    signs = {1 if found[1] else -1 for found in _SIDE.finditer(words)}
    return signs.pop() if len(signs) == 1 else 0


def both_sides_in(row: Sequence[Cell], mark: int | None) -> Decimal | None:
    """The net of "Nợ 500 Có 0", in one cell or in four."""
    found = _BOTH_SIDES.search(" ".join(plain(cell) for cell in row if cell != ""))
    if not found:
        return None
    debit, credit = (amount_in(side or "", mark) or ZERO for side in found.groups())
    return debit - credit


def amount_in(cell: Cell, mark: int | None) -> Decimal | None:
    """A number in a cell that no column describes, or at the end of its label."""
    if isinstance(cell, str) and (found := _AMOUNT_IN_TEXT.search(str(text(cell)))):
        cell = found[1] if cell.strip()[:1].isalpha() and ":" in cell else cell
    readings = number_readings(cell)
    if mark is not None and isinstance(settled := readings[mark], Decimal):
        return settled
    # Dong have no decimals, so a lone mark is one of thousands.
    return max((one for one in readings if isinstance(one, Decimal)), key=abs, default=None)
