"""Works out which way each column moves the account, and lets the balances decide a doubt."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import product, zip_longest

from agents.intake.bank.blocks import Row
from agents.intake.bank.cells import Cells
from agents.intake.bank.chain import links
from agents.intake.bank.layout import TITLES
from agents.intake.columns.cells import plain
from agents.intake.columns.headers import Header
from agents.intake.columns.values import code, text
from agents.intake.formats.numbers import ZERO
from agents.intake.source.statement import StatementLine
from agents.text.messages import msg

_OUT, _IN = set(TITLES.listed("money_out")), set(TITLES.listed("money_in"))
_NO_SIGNS = msg(
    "its amounts have no sign, and no column says which are money in and which money out"
)
_OWN_LEDGER = msg(
    "its balance rises with the debits, as in a company's own ledger and never a bank's"
)
_CHARGES = ("fee", "tax")

Ends = tuple[Decimal | None, Decimal | None]


class NotAStatementError(Exception):
    """The sheet has a statement's columns, and its content shows that it is something else."""


def read_lines(rows: list[Row], cells: Cells, header: Header, ends: Ends) -> list[StatementLine]:
    """`ends` are the stated opening and closing balances."""
    blank = [_line(row, cells) for row in rows]
    charges = [
        [(header.title(n), one) for n in _CHARGES if (one := cells.money(row, n))] for row in rows
    ]
    # A charge has its own sign, or is taken off, or is already part of the amount.
    signs = (1, -1, 0) if any(one < 0 for own in charges for _, one in own) else (-1, 1, 0)
    readings = [
        [
            _moved(line, amount, [(label, sign * one) for label, one in own if sign])
            for line, amount, own in zip(blank, amounts, charges, strict=True)
            if line
        ]
        for amounts, sign in product(_amounts(rows, cells, header), signs if any(charges) else (0,))
    ]
    return max(readings, key=lambda lines: fit(lines, ends))


def fit(lines: Sequence[StatementLine], ends: Ends) -> int:
    """How many of the printed balances these amounts explain."""
    opening, closing = ends
    moved = sum(line.amount for line in lines)
    foots = opening is not None and closing is not None and closing - opening == moved != 0
    return links(lines, opening) + foots


def check_direction(lines: list[StatementLine], header: Header, ends: Ends) -> None:
    """A company's own ledger of the account has the bank's columns, with the sides changed."""
    printed = sum(line.balance is not None for line in lines)
    own, opposite = fit(lines, ends), fit([replace(x, amount=-x.amount) for x in lines], ends)
    unsigned = not _has_two_sides(header) and all(line.amount >= 0 for line in lines)
    if lines and unsigned and (opposite and own < printed - 1 if printed else not own):
        raise NotAStatementError(_NO_SIGNS)
    if opposite > own and 2 * opposite >= printed - 1:
        raise NotAStatementError(_OWN_LEDGER)


def _has_two_sides(header: Header) -> bool:
    return "debit" in header.columns and "credit" in header.columns


def _amounts(rows: list[Row], cells: Cells, header: Header) -> list[list[Decimal]]:
    """Each way to read the rows' amounts, with the likeliest first."""
    if not _has_two_sides(header):
        amounts = [cells.money(row, "amount") or ZERO for row in rows]
        sides = None if any(amount < 0 for amount in amounts) else _sides(rows)
        return [[a * s for a, s in zip(amounts, sides, strict=True)] if sides else amounts]
    pairs = [(cells.money(r, "debit") or ZERO, cells.money(r, "credit") or ZERO) for r in rows]
    negative, positive = sum(out < 0 for out, _ in pairs), sum(out > 0 for out, _ in pairs)
    # Some banks print money out with a minus. Among positive ones, a minus is a reversal.
    signs = (1, -1) if negative > positive else (-1, 1) if negative else (-1,)
    return [[into + sign * out for out, into in pairs] for sign in signs]


def _sides(rows: list[Row]) -> list[int] | None:
    """The directions in a column that holds nothing else, whatever its title."""
    for column in zip_longest(*(row.others for row in rows), fillvalue=""):
        distinct = set(column)
        words = {
            cell: plain(cell).partition("/")[0].strip() for cell in distinct if len(distinct) < 9
        }
        # "No" in every row is an answer, not "Nợ" without its marks.
        is_answer = all(str(cell).strip().lower() == "no" for cell in distinct)
        if words and {*words.values()} <= _OUT | _IN and not is_answer and distinct != {"-"}:
            return [-1 if words[cell] in _OUT else 1 for cell in column]
    return None


def _line(row: Row, cells: Cells) -> StatementLine | None:
    day = cells.day(row, "date")
    reference, description = code(row.cells["reference"]), text(row.cells.get("description", ""))
    if day is None:
        return None
    return StatementLine(
        day,
        ZERO,
        row.number,
        cells.money(row, "balance") if plain(row.cells["balance"]) not in ("-", "--") else None,
        reference if isinstance(reference, str) else None,
        description if isinstance(description, str) else None,
        cells.day(row, "value_date"),
    )


def _moved(
    line: StatementLine, amount: Decimal, charges: list[tuple[str, Decimal]]
) -> StatementLine:
    return replace(line, amount=amount + sum(one for _, one in charges), charges=tuple(charges))
