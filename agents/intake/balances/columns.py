"""Sorts a report's columns of amounts into opening, movement and closing, by their titles."""

import re
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from itertools import islice, takewhile

from agents.intake.balances.layout import AMOUNTS, CREDIT, DEBIT, FILLERS, FOREIGN, STAGES
from agents.intake.columns.headers import Header
from agents.intake.columns.heading import Span, read_span
from agents.intake.columns.values import text
from agents.intake.formats.numbers import currency_code, number_readings
from agents.intake.formats.sheet import Cell, Sheet, cell_at
from agents.intake.source.wording import by_surface
from agents.text import quoted, unaccented
from agents.text.messages import joined, msg

# The columns of one amount: its debit and its credit, or one that is signed.
Figure = tuple[int, ...]

TEXT_FIELDS = ("account_code", "account_name", "account_type", "party", "party_name", "currency")
_HOW_TO_MAP = msg(
    "say which is which with {option}: {amounts} or ignore",
    option=by_surface(command='--map "TITLE=FIELD"', desk=msg('"How to read the files"')),
    amounts=", ".join(AMOUNTS),
)
_KNOWN = re.compile(rf"\b(?:{'|'.join([*STAGES.values(), FOREIGN, FILLERS])})\b")


@dataclass
class Columns:
    """`closings` has several only in a report by month. `rows` are the header's, in the sheet."""

    rows: range
    titles: list[str]
    opening: Figure = ()
    movement: Figure = ()
    closings: dict[date | None, Figure] = field(default_factory=dict)
    foreign_opening: Figure = ()
    foreign_closing: Figure = ()
    # Xero prints the month's net movement beside the year's, and the latter is the balance.
    is_month_and_year: bool = False
    # For a column without signs, the column that says Dr or Cr.
    sides: dict[int, int] = field(default_factory=dict)

    @property
    def figures(self) -> list[Figure]:
        return [one for one in (self.opening, self.movement, *self.closings.values()) if one]


@dataclass(frozen=True)
class _Meaning:
    stage: str | None
    is_foreign: bool
    day: date | None
    of_year: bool


def read_columns(sheet: Sheet, header: Header, order: int | None) -> Columns:
    taken = {header.columns[name] for name in TEXT_FIELDS if name in header.columns}
    rows = _header_rows(sheet, header.index, taken)
    stacks = _stacks([sheet.rows[index] for index in rows if any(sheet.rows[index])], taken)
    columns = Columns(rows, [" ".join(dict.fromkeys(filter(None, stack))) for stack in stacks])
    for name in header.columns.keys() & AMOUNTS if header.mapped else ():
        stacks[header.columns[name]] = [name.replace("_", " ")]
    left = [i for i in range(len(stacks)) if i not in taken and i not in header.ignored]
    labels = {i: _words(" ".join(stacks[i])) for i in left}
    # "No." and "Nợ" fold alike.
    has_co = any(_has("co", label) for label in labels.values())
    found: dict[_Meaning, dict[str, list[int]]] = {}
    for i, label in labels.items():
        debit = _has(DEBIT, re.sub(r"\bcong no\b", "", label)) and (has_co or not _has("no", label))
        credit = _has(CREDIT, label)
        meaning = _meaning(stacks[i], order)
        if (debit and credit) or label in ("d c", "dc", "side", "sens"):
            columns.sides[i - 1] = i
        elif meaning.stage == "ignored" or columns.titles[i].lower() in ("no.", "no:"):
            continue
        elif debit or credit:
            if meaning.stage or meaning.day or not _has(r"han muc|limit|tuoi|qua han", label):
                side = "credit" if credit else "debit"
                found.setdefault(meaning, {}).setdefault(side, []).append(i)
        elif meaning.stage and all(map(currency_code, _KNOWN.sub("", label).split())):
            found.setdefault(meaning, {}).setdefault("signed", []).append(i)
    _choose(columns, {m: _figure(sheet, columns, own) for m, own in found.items()})
    return columns


def _words(title: str) -> str:
    return " ".join(
        re.findall(r"[^\W_]+", unaccented(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", title)))
    )


def _has(pattern: str, label: str) -> bool:
    return re.search(rf"\b(?:{pattern})\b", label) is not None


def _text(cell: Cell) -> str:
    return written[:200] if isinstance(written := text(cell), str) else ""


def _header_rows(sheet: Sheet, index: int, taken: set[int]) -> range:
    """The row that was found, with the groups above it and the sides below it."""

    def others(row: int) -> list[Cell]:
        return [cell for i, cell in enumerate(sheet.rows[row]) if cell and i not in taken]

    def is_groups(row: int) -> bool:
        below = sheet.rows[index]
        untitled = any(not cell_at(below, i) for i in taken)
        start = min(taken, default=0)
        named = any(cell_at(sheet.rows[row], i) for i in taken)
        return (untitled and named) or len([c for c in sheet.rows[row][start + 1 :] if c]) > 1

    def is_sides(row: int) -> bool:
        cells = others(row)
        sides = [c for c in cells if _has(f"{DEBIT}|{CREDIT}|{FOREIGN}|quy doi", _words(_text(c)))]
        return len(sides) > 1 and not any(isinstance(number_readings(c)[0], Decimal) for c in cells)

    above = next((row for row in reversed(range(index)) if any(sheet.rows[row])), None)
    rows = [above, index] if above is not None and is_groups(above) and is_sides(index) else [index]
    below = (row for row in range(index + 1, len(sheet.rows)) if any(sheet.rows[row]))
    rows += islice(takewhile(is_sides, below), 3 - len(rows))
    return range(rows[0], rows[-1] + 1)


def _stacks(rows: list[list[Cell]], taken: set[int]) -> list[list[str]]:
    """Each column's titles from the top down. A merged cell has its text in its first column."""
    stacks: list[list[str]] = []
    over = [""] * len(rows)
    for i in range(max(map(len, rows))):
        own = [_text(cell_at(row, i)) for row in rows]
        top = next((level for level, title in enumerate(own) if title), None)
        stack = own if top is None or i in taken else over[:top] + own[top:]
        if stack in stacks:  # the group ended with the column before
            stack = own
        over = [""] * len(rows) if i in taken else stack
        stacks.append(stack)
    return stacks


def _meaning(stack: list[str], order: int | None) -> _Meaning:
    label = _words(" ".join(stack))
    stage = next((name for name, pattern in STAGES.items() if _has(pattern, label)), None)
    span = read_span([unaccented(title) for title in stack], order, any_day=True)
    day = span.last if isinstance(span, Span) and span.has_year else None
    return _Meaning(stage, _has(FOREIGN, label), day, _has("nam|year", label))


def _figure(sheet: Sheet, columns: Columns, own: dict[str, list[int]]) -> Figure:
    row = columns.rows.stop
    if own.keys() >= {"debit", "credit"}:
        own.pop("signed", None)
    elif "signed" in own:
        own = {"signed": own["signed"]}
    for same in own.values():
        if len(same) > 1:
            first, second = (quoted(columns.titles[i]) for i in same[:2])
            cause = msg(
                "{first} and {second} seem to hold the same amount; {how_to_map}",
                first=first,
                second=second,
                how_to_map=_HOW_TO_MAP,
            )
            raise sheet.refusal(cause, row)
    if len(own) == 1 and "signed" not in own:
        [(side, [column])] = own.items()
        lone = (
            msg("is a debit column with no credit beside it")
            if side == "debit"
            else msg("is a credit column with no debit beside it")
        )
        cause = joined("; ", [lone, _HOW_TO_MAP])
        raise sheet.refusal(cause, row, columns.titles[column])
    return (*own["signed"],) if "signed" in own else (*own["debit"], *own["credit"])


def _choose(columns: Columns, found: dict[_Meaning, Figure]) -> None:
    def of(*stages: str | None, foreign: bool = False) -> list[tuple[_Meaning, Figure]]:
        """Those of the first stage that has any; pairs first, and the period before the year."""
        for stage in stages:
            own = [(m, f) for m, f in found.items() if (m.stage, m.is_foreign) == (stage, foreign)]
            if own:
                return sorted(own, key=lambda one: (-len(one[1]), one[0].of_year))
        return []

    def first(*stages: str | None, foreign: bool = False) -> Figure:
        return next((figure for _, figure in of(*stages, foreign=foreign)), ())

    columns.opening, columns.movement = first("opening"), first("movement", "month")
    columns.foreign_opening = first("opening", foreign=True)
    columns.foreign_closing = first("closing", "balance", None, foreign=True)
    balances, unnamed = of("closing", "balance"), of(None)
    if unnamed and not columns.movement and (columns.opening or balances):
        columns.movement = unnamed[0][1]
    elif unnamed and not balances and not columns.opening:
        cumulative = of("cumulative")
        if cumulative:
            columns.movement = columns.movement or unnamed[0][1]
        balances = cumulative or unnamed
    if not balances and not (columns.opening and columns.movement):
        balances = of("cumulative")
    columns.is_month_and_year = bool(balances) and balances[0][0].stage == "cumulative"
    dated = {meaning.day: figure for meaning, figure in balances if meaning.day}
    if len(dated) > 1 and columns.movement:
        columns.opening = columns.opening or dated[min(dated)]
        columns.closings = {max(dated): dated[max(dated)]}
    elif len(dated) > 1:
        columns.closings = dict(dated.items())
    elif balances:
        columns.closings = {balances[0][0].day: balances[0][1]}
