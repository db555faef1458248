"""Tells a statement sheet's lines from the text around them, and one statement from the next."""

import re
from dataclasses import dataclass, field

from agents.intake.bank.facts import DATE, TIME, Fact, facts_in, is_balance_label
from agents.intake.bank.layout import TITLES
from agents.intake.columns.cells import is_date, is_number, plain, signed
from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.titles import pattern
from agents.intake.formats.sheet import Bad, Cell, cell_at
from agents.text import clean
from agents.text.messages import msg

MOVEMENTS = ("debit", "credit", "amount", "fee", "tax")

_TOTAL = re.compile(
    r"(?:(?:grand |sub-? ?)?totals?(?: amount| volume| turnover| for .*)?|sum|summe|turnover"
    r"|(?:tong|cong|tong cong|doanh so)(?: so| tien| doanh so)?(?: phat sinh| giao dich)?"
    r"(?: trong ky| ngay.*| thang.*)?) ?(?:[/(:].*)?"
)
_SUMMARY, _A_BALANCE = TITLES.words("summary"), TITLES.words("a_balance")
_NOT_BOOKED = re.compile(pattern(TITLES.data["not_booked"]))
_OTHER_BALANCE = re.compile(pattern(TITLES.data["other_balance"]))
_WEEKDAY = re.compile(r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b")
_LAST_FIGURE = re.compile(r"(.*?): *([-(]?\d[\d.,]*\)?)(?: ?[a-z]{1,4})?")
# A second, different value of one of these belongs to another statement.
_ONE_EACH = ("account", "currency", "from", "to", "opening")


@dataclass
class Row:
    """`cells` are by field, and `others` are the cells of every column that holds no figure."""

    number: int
    cells: dict[str, Cell]
    others: list[Cell]


@dataclass(frozen=True)
class Stray:
    """A figure that may be a balance. `end` is "opening" or "closing", if its label says so."""

    row: int
    label: str
    cell: Cell
    in_column: bool
    end: str | None = None


@dataclass
class Block:
    """One statement's part of the sheet. Each fact has the row on which it stands."""

    lines: list[Row] = field(default_factory=list)
    totals: list[Row] = field(default_factory=list)
    facts: dict[str, tuple[int, Cell]] = field(default_factory=dict)
    forwards: list[tuple[int, str, Cell]] = field(default_factory=list)
    strays: list[Stray] = field(default_factory=list)

    def fact(self, key: str) -> Cell | None:
        return self.facts[key][1] if key in self.facts else None


def split_blocks(grid: Grid, header: Header) -> list[Block]:
    splitter = _Splitter(grid, header)
    for index in range(len(grid.sheet.rows)):
        splitter.add(index)
    if count := splitter.not_booked:
        grid.note(msg("{not_booked} line(s) not booked were left out.", not_booked=count))
    if rows := splitter.no_amount:
        said = {"count": len(rows), "rows": rows[0]}
        grid.note(
            msg("{count} dated row(s) with no amount, from row {rows}, were left out.", **said)
        )
    blocks = splitter.blocks
    # Small print can name another account or other dates, without starting a statement.
    while len(blocks) > 1 and not blocks[-1].lines and "opening" not in blocks[-1].facts:
        if closing := blocks.pop().facts.get("closing"):
            blocks[-1].facts.setdefault("closing", closing)
    for block in blocks:
        _use_forwards(block)
    return blocks


def _use_forwards(block: Block) -> None:
    """A balance brought or carried forward is the statement's own if no line lies beyond it."""
    rows = [line.number for line in block.lines] or [0]
    for key in ("opening", "closing"):
        own = [(row, cell) for row, kind, cell in block.forwards if kind == key]
        if len(own) == 1 and not rows[0] < own[0][0] < rows[-1]:
            block.facts.setdefault(key, own[0])
        else:  # one for each day or page: which is the last depends on the order of the lines
            block.strays += [Stray(row, "", cell, True, key) for row, cell in own]
    block.strays.sort(key=lambda stray: stray.row)


class _Splitter:
    def __init__(self, grid: Grid, header: Header) -> None:
        self.blocks = [Block()]
        self.not_booked = 0
        self.no_amount: list[int] = []
        self._grid, self._sheet, self._header = grid, grid.sheet, header
        self._figures = {header.columns.get(name) for name in (*MOVEMENTS, "balance")}
        titles = grid.sheet.rows[header.index : header.index + 2]
        self._titles = [titles[0], *(row for row in titles[1:] if self._is_translation(row))]
        self._doubtful: list[Row] = []
        self._last_line = -1

    def add(self, index: int) -> None:
        written = self._sheet.rows[index]
        if not any(written) or written in self._titles:
            return
        if index < self._header.index:
            self._add_facts(index, in_table=False)
            return
        row = self._row(index + 1, written)
        if not self._is_line(row) and not self._continues(row):
            if not self._add_facts(index, in_table=True):
                self._add_stray(row, written)
            self._check_is_no_line(row)

    def _row(self, number: int, written: list[Cell]) -> Row:
        cells = {name: cell_at(written, column) for name, column in self._header.columns.items()}
        for name in (*MOVEMENTS, "balance"):
            cells[name] = signed(cells.get(name, ""))
        cells["value_date"], _ = _split_date(cells.get("value_date", ""))
        cells["date"], beside = _split_date(cells.get("date", ""))
        if not _is_filled(cells["date"]):
            cells["date"] = cells["value_date"]
        references = (cells.get("reference", ""), cells.get("document_no", ""), beside)
        # BIDV's "Mã giao dịch" is a kind of transaction, such as DD, which identifies nothing.
        filled = list(filter(_is_filled, references))
        numbered = (one for one in filled if any(map(str.isdigit, str(one))))
        cells["reference"] = next(numbered, filled[0] if filled else "")
        others = ["" if at in self._figures else cell for at, cell in enumerate(written)]
        return Row(number, cells, others)

    def _is_line(self, row: Row) -> bool:
        """Keeps it if it is one. A row that has an amount is never dropped without a reason."""
        block, cells = self.blocks[-1], row.cells
        amounts = [cells[name] for name in MOVEMENTS if _is_filled(cells[name])]
        dated = is_date(cells["date"])
        if not amounts or not (dated or any(isinstance(a, Bad) or is_number(a) for a in amounts)):
            return False
        if _NOT_BOOKED.match(plain(cells.get("status", ""))) or plain(cells["date"]) == "pending":
            self.not_booked += 1
            return True
        words = [plain(cell) for cell in row.others if isinstance(cell, str) and cell]
        if any(map(is_balance_label, words)):
            return False
        has_balance = _is_filled(cells["balance"])
        both_sides = all(plain(cells[name]).strip("0.,-") for name in ("debit", "credit"))
        labelled = any(map(_TOTAL.fullmatch, words))
        if labelled and (
            both_sides or not dated or ("balance" in self._header.columns) > has_balance
        ):
            block.totals.append(row)
            return False
        if not dated and not plain(cells["date"])[:1].isdigit():
            described = any(_is_filled(cells.get(n, "")) for n in ("description", "reference"))
            if both_sides and not any(words):
                block.totals.append(row)
                return False
            if any(map(_SUMMARY.search, words)) and not (has_balance and not both_sides):
                return False
            if not (described or has_balance):
                self._doubtful.append(row)
                return False
            if not _is_filled(cells["date"]) and block.lines:
                cells["date"] = block.lines[-1].cells["date"]  # printed on a day's first line only
        self._keep(row)
        return True

    def _keep(self, row: Row) -> None:
        lines = self.blocks[-1].lines
        for doubtful in self._doubtful if lines else ():
            cause = msg("has an amount but no date, between two lines of the statement")
            self._grid.refuse(cause, doubtful.number)
        self._doubtful.clear()
        lines.append(row)
        self._last_line = row.number

    def _check_is_no_line(self, row: Row) -> None:
        """A dated row with no amount is a notice from the bank, or a line that lost its amount."""
        cells, lines = row.cells, self.blocks[-1].lines
        words = [plain(cell) for cell in row.others]
        if not is_date(cells["date"]) or any(_is_filled(cells[name]) for name in MOVEMENTS):
            return
        if any(is_balance_label(one) or _SUMMARY.match(one) for one in words):
            return
        is_level = bool(lines) and lines[-1].cells["balance"] == cells["balance"]
        if _is_filled(cells["reference"]) and _is_filled(cells["balance"]) and not is_level:
            cause = msg("has a date, a reference and a new balance, but no amount")
            self._grid.refuse(cause, row.number)
        elif any(_is_filled(cells.get(n, "")) for n in ("reference", "description", "balance")):
            self.no_amount.append(row.number)

    def _continues(self, row: Row) -> bool:
        """A long text may run on into the next row."""
        text = row.cells.get("description", "")
        alone = [cell for cell in (*row.others, row.cells["balance"]) if _is_filled(cell)] == [text]
        if not alone or any(_is_filled(row.cells[name]) for name in MOVEMENTS):
            return False
        if row.number != self._last_line + 1 or not self.blocks[-1].lines or is_balance_label(text):
            return False
        cells = self.blocks[-1].lines[-1].cells
        cells["description"] = f"{cells['description']} {text}"
        self._last_line = row.number
        return True

    def _add_stray(self, row: Row, written: list[Cell]) -> None:
        block = self.blocks[-1]
        label = " ".join(clean(x) for x in written if isinstance(x, str) and x and not is_number(x))
        words, balance = plain(label), row.cells["balance"]
        if _OTHER_BALANCE.search(words) or any(x is row for x in block.totals[-1:]):
            return
        if is_number(balance) and plain(balance).strip("-"):
            is_total = _TOTAL.fullmatch(words) is not None
            block.strays.append(Stray(row.number, label, balance, not is_total))
        elif _A_BALANCE.search(words):
            inside = _LAST_FIGURE.fullmatch(words)
            for cell in [inside[2]] if inside else [*filter(is_number, written)][-1:]:
                block.strays.append(Stray(row.number, label, signed(cell), False))

    def _add_facts(self, index: int, in_table: bool) -> bool:
        """Whether the row states a balance."""
        rows = self._sheet.rows
        below = rows[index + 1] if index + 1 < len(rows) else []
        balance_at = self._header.columns.get("balance") if in_table else None
        facts = list(facts_in(rows[index], below, balance_at))
        for fact in facts:
            self._add_fact(index + 1, fact)
        return any(key.startswith(("opening", "closing")) for key, _ in facts)

    def _add_fact(self, row: int, fact: Fact) -> None:
        key, value = fact
        block = self.blocks[-1]
        if key.endswith("_forward"):
            block.forwards.append((row, key.removesuffix("_forward"), value))
            return
        if key.startswith(("lone_", "month_")) and block.lines:
            return
        whole = block.lines or block.facts.keys() >= {"account", "opening", "closing"}
        if key in _ONE_EACH and whole and block.fact(key) not in (None, value):
            self.blocks.append(block := Block())
        if key == "closing" and block.lines and key in block.facts:
            # Of two closing balances that differ, the one under the lines is the later word.
            del block.facts[key]
        block.facts.setdefault(key, (row, value))

    def _is_translation(self, row: list[Cell]) -> bool:
        texts = [plain(cell) for cell in row]
        figures = [texts[at] for at in self._figures if at is not None and at < len(texts)]
        return all(figures) and not any(map(str.isdigit, "".join(figures)))


def _is_filled(cell: Cell) -> bool:
    return not isinstance(cell, str) or bool(clean(cell))


def _split_date(cell: Cell) -> tuple[Cell, str]:
    """The date, and the reference that some banks print in the same cell."""
    if not isinstance(cell, str):
        return cell, ""
    written = clean(cell)
    found = DATE.search(written)
    if not found or not (found.start() == 0 or written[0].isdigit() or _WEEKDAY.match(plain(cell))):
        return cell, ""
    rest = TIME.sub("", written[found.end() :]).strip(" /|,")
    is_reference = any(map(str.isdigit, rest)) and not re.fullmatch(r"[-+]\d\d:?\d\d", rest)
    return found[0], rest.strip("- ") if is_reference and ":" not in rest else ""
