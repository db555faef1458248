"""Tells a trial balance's rows of accounts from its headings, totals and signatures."""

import re
from dataclasses import replace
from decimal import Decimal

from agents.intake.balances.columns import Columns
from agents.intake.balances.totals import Subtotals, grand_total_faults
from agents.intake.balances.tree import Amounts, Line, added, is_zero, net, take_off_children
from agents.intake.columns.account_labels import Label, label_of
from agents.intake.columns.totals import begins_as_total, is_total_label
from agents.intake.columns.values import Values, code
from agents.intake.formats.hidden_cells import UNCALCULATED
from agents.intake.formats.numbers import ZERO, currency_code
from agents.intake.formats.sheet import Bad
from agents.intake.source.wording import say_column
from agents.text import clean, fold, quoted, unaccented
from agents.text.messages import msg

_GRAND = re.compile(
    r"(grand|report)?totals?|tong(cong|so)?|cong|totaux|totalgeneral|totaux(generaux)?"
    r"|totau?[lx](dela)?balance|sodong\d+"
)
_COLUMN_MARK = re.compile(r"\(?([A-Z]|\d\d?)(\.0)?\)?( ?=.*)?")
_OFF_BALANCE_SHEET = re.compile(r"00[1-9]")
_CREDIT_SIDE = ("c", "cr", "credit", "co", "duco")


def field_of(column: int) -> str:
    return f"amount_{column}"


class Rows:
    """`default` is the account of a list by party that has no column for it."""

    def __init__(self, values: Values, columns: Columns, default: str | None) -> None:
        self._grid, self._columns, self._default = values.grid, columns, default
        self._texts = {
            name: values.texts(name)
            for name in ("account", "account_name", "party", "party_name", "currency", "type")
        }
        foreign = (columns.foreign_opening, columns.foreign_closing)
        self._cells = {
            column: values.numbers(field_of(column))
            for figure in (*columns.figures, *foreign)
            for column in figure
        }
        with_amounts = [i for i in range(len(self._grid.rows)) if self._amounts(i)]
        self._end = max(with_amounts, default=-1)
        numbered = [i for i in with_amounts if (self._text("account", i) or " ")[0].isdigit()]
        self._by_number = 2 * len(numbered) >= len(with_amounts) > 0

    def lines(self) -> list[Line]:
        """The rows of accounts, each with what it holds by itself. Faults are reported."""
        before = self._grid.problems.count
        lines, totals = self._sorted()
        if self._grid.problems.count > before:
            return []
        memoranda = [line for line in lines if self._is_memorandum(line)]
        kept = self._once_each([line for line in lines if line not in memoranda])
        if count := len(memoranda):
            self._grid.note(msg("{count} off-balance-sheet account(s) were left out.", count=count))
        grand = self._grand(totals)
        stated = None if grand is None else self._amounts(grand)
        take_off_children(kept, self._columns, stated)
        take_off_children(memoranda, self._columns, None)
        subtotals = Subtotals(kept, self._columns)
        for index, label in totals.items():
            if index == grand:
                self._check_grand(index, kept, memoranda)
            elif not subtotals.agrees(index, self._amounts(index)):
                self._grid.report(index, None, _not_a_subtotal(label))
        return kept

    def type_of(self, line: Line) -> str | None:
        return self._text("type", line.index)

    def _sorted(self) -> tuple[list[Line], dict[int, str]]:
        lines: list[Line] = []
        totals: dict[int, str] = {}
        is_past_total = False
        for index in range(len(self._grid.rows)):
            label, amounts = self._label(index), self._amounts(index)
            is_numbered = label is not None and label.key[0].isdigit() and " " not in label.key
            if self._is_marks(index):
                continue
            if is_past_total and not is_numbered:
                if label and any(amounts.values()):
                    row = self._grid.numbers[index]
                    self._grid.note(msg("row {index} follows the total; not read.", index=row))
                continue
            if (total := self._total_label(index)) is not None and not is_numbered:
                self._report_unread(index, but=UNCALCULATED)
                if amounts:
                    totals[index] = total
                    is_past_total = bool(lines) and self._ends_the_report(total, amounts)
                continue
            party = self._party(index)
            if party and not label:
                inherited = lines[-1].label if lines else None
                label = inherited or (Label(self._default) if self._default else None)
            is_footer = index > self._end and self._is_set_apart(index)
            if amounts or is_numbered or (label and not is_footer and not self._by_number):
                self._report_unread(index)
            if label and (amounts or is_numbered):
                amounts = dict.fromkeys(self._cells, ZERO) | amounts
                currency = currency_code(self._text("currency", index) or "")
                lines.append(Line(index, label, amounts, party, currency))
            elif any(amounts.values()):
                totals[index] = (
                    self._text("account", index) or self._text("account_name", index) or ""
                )
        return lines, totals

    def _grand(self, totals: dict[int, str]) -> int | None:
        """A bare "Total" may end each group. The last is then the report's only if it balances."""
        named = [index for index, label in totals.items() if _GRAND.fullmatch(fold(label))]
        last = named[-1] if named else None
        if last is None or len(named) == 1 or last - 1 in totals:
            return last
        return last if self._ends_the_report(totals[last], self._amounts(last)) else None

    def _ends_the_report(self, total: str, amounts: Amounts) -> bool:
        """What follows is the year's result, or signatures. A group's total does not balance."""
        balances = all(is_zero(net(amounts, figure)) for figure in self._columns.figures)
        return balances and _GRAND.fullmatch(fold(total)) is not None

    def _text(self, name: str, index: int) -> str | None:
        value = self._texts[name][index]
        return value if isinstance(value, str) else None

    def _amounts(self, index: int) -> Amounts:
        amounts = {}
        for column, cells in self._cells.items():
            if isinstance(amount := cells[index], Decimal):
                side = self._columns.sides.get(column)
                is_credit = (
                    side is not None and fold(str(self._grid.rows[index][side])) in _CREDIT_SIDE
                )
                amounts[column] = -abs(amount) if is_credit else amount
        return amounts

    def _label(self, index: int) -> Label | None:
        account, name = self._text("account", index), self._text("account_name", index)
        if self._by_number and self._grid.header.vietnamese and not (account or " ")[0].isdigit():
            return None  # a heading, such as "A. Tài sản"
        return label_of(account, name)

    def _party(self, index: int) -> Label | None:
        party, name = self._text("party", index), self._text("party_name", index)
        if party:
            return Label(party, party, name or self._text("account_name", index))
        return Label(name, None, name) if name else None

    def _total_label(self, index: int) -> str | None:
        """Only a row with nothing else can be a total: "Total Energies" is a supplier."""
        row = self._grid.rows[index]
        words = [clean(c) for i, c in enumerate(row) if isinstance(c, str) and i not in self._cells]
        words = list(dict.fromkeys(word for word in words if any(map(str.isalnum, word))))
        if not words or not (
            begins_as_total(words[0]) or unaccented(words[0]).startswith("totaux")
        ):
            return None
        if is_total_label(words[0]) or self._by_number or _GRAND.fullmatch(fold(words[0])):
            return words[0] if len(words) == 1 or not self._party(index) else None
        group = fold(words[0]).removeprefix("total")
        headings = (self._label(earlier) for earlier in range(index))
        return words[0] if any(one and fold(one.written) == group for one in headings) else None

    def _is_marks(self, index: int) -> bool:
        """The "A B 1 2 3 4" under the header of a statutory form, or the header once more."""
        row, sheet = self._grid.rows[index], self._grid.sheet
        marks = [found for cell in row if (found := _COLUMN_MARK.fullmatch(str(code(cell))))]
        numbers = [int(mark[1]) for mark in marks if mark[1].isdigit()]
        if len(marks) == sum(map(bool, row)) and len(numbers) > 2:
            return numbers == list(range(numbers[0], numbers[0] + len(numbers)))
        filled = [cell for cell in row if cell]
        return any(
            filled == [c for c in above if c] for above in sheet.rows[: self._columns.rows.stop]
        )

    def _is_set_apart(self, index: int) -> bool:
        return self._grid.numbers[index] - index > self._grid.numbers[self._end] - self._end >= 0

    def _is_memorandum(self, line: Line) -> bool:
        return self._grid.header.vietnamese and _OFF_BALANCE_SHEET.match(line.label.key) is not None

    def _report_unread(self, index: int, but: Bad | None = None) -> None:
        cells = {field_of(column): cells[index] for column, cells in self._cells.items()}
        for name, cell in (cells | {name: own[index] for name, own in self._texts.items()}).items():
            if isinstance(cell, Bad) and cell is not but:
                # A workbook that was never calculated has the same fault in every cell.
                self._grid.report(
                    index, name, replace(cell, once=True) if cell is UNCALCULATED else cell
                )

    def _once_each(self, lines: list[Line]) -> list[Line]:
        """An account may have a row for each side. Any other repeat is not a trial balance's."""
        kept: dict[tuple[object, ...], Line] = {}
        for line in lines:
            first = kept.setdefault((line.label.key, line.party, line.currency), line)
            if first is line or first.amounts == line.amounts:
                continue
            if any(first.amounts[column] and amount for column, amount in line.amounts.items()):
                cause = msg(
                    "{written} is also on row {index}. A trial balance lists an account "
                    "once; if this is a journal, name its dates with {option}",
                    option=say_column("date"),
                    written=quoted((line.party or line.label).written),
                    index=self._grid.numbers[first.index],
                )
                self._grid.report(line.index, "account", cause)
            first.amounts = added([first.amounts, line.amounts])
        return list(kept.values())

    def _check_grand(self, index: int, lines: list[Line], memoranda: list[Line]) -> None:
        stated = self._amounts(index)
        if grand_total_faults(stated, lines + memoranda, self._columns):
            for column, read in grand_total_faults(stated, lines, self._columns):
                cause = msg(
                    "it states a total of {stated:,f}, but the rows add up to {read:,f}",
                    stated=stated[column],
                    read=read,
                )
                self._grid.report(index, field_of(column), cause)


def _not_a_subtotal(label: str) -> str:
    """A row with no account number may be a group's sum, or an account that lost its number."""
    if not label:
        return msg("it has an amount but no account")
    if begins_as_total(label):
        return msg("{label} is not the sum of the rows beside it", label=quoted(label))
    return msg(
        "{label} has no account number, and is not the sum of the rows beside it",
        label=quoted(label),
    )
