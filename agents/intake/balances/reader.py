"""Reads a trial balance, or a list of balances by party. `balances.settling` finishes its rows."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import date
from decimal import Decimal

from agents.intake.balances.columns import Columns, Figure, read_columns
from agents.intake.balances.layout import ANY_PAIR, TITLES
from agents.intake.balances.rows import Rows, field_of
from agents.intake.balances.settling import BalanceRow, Printed
from agents.intake.balances.signs import fix_signs, without_side_marks
from agents.intake.balances.tree import Line, holds_anything, net
from agents.intake.columns.account_types import TYPES, chart_row
from agents.intake.columns.grid import Grid
from agents.intake.columns.headers import Header
from agents.intake.columns.heading import Span, lines_of, read_span
from agents.intake.columns.layouts import Layout
from agents.intake.columns.spelling import settle
from agents.intake.columns.values import Values
from agents.intake.formats.numbers import currency_code
from agents.intake.formats.sheet import Bad, Sheet, cell_at
from agents.intake.interface import Claim
from agents.intake.interface.candidate import Candidate, is_missing
from agents.intake.interface.report import Report
from agents.intake.source import ReadOptions, SourceBook
from agents.intake.source.errors import UnreadableError
from agents.intake.source.wording import say_currency
from agents.text import fold, quoted, unaccented
from agents.text.messages import msg, named
from ledger_writer.records import Value
from ledger_writer.records.declaration import Type, optional

_TEXTS = {"account_code": "account", "account_type": "type"}
_OPENINGS = re.compile(r"\b(openings?|beginning balances?|(so )?du (dau|ban dau)|ouverture)\b")
_SCALED = re.compile(
    r"\b(don vi( tinh)?|dvt|amounts in|in)\W+(nghin|ngan|trieu|1\W?000|thousand|million)"
)
_SCALED_TITLE = re.compile(r"\((in )?\W*(nghin|ngan|trieu|1?\W?000|thousand|million)")
_CURRENCY = re.compile(r"\b(?:loai tien|don vi tinh|dvt|currency|devise)\W+(?!all)([a-z]{3})\b")


class _NotOneError(Exception):
    """The sheet has a trial balance's columns, and turns out to be something else."""


class BalancesReader(Report):
    titles = TITLES
    report = "trial_balance"
    found_in_text = ("trial_balance",)

    def claim(self, candidate: Candidate) -> Claim | None:
        claim, sheet, journal = (
            super().claim(candidate),
            candidate.sheet,
            candidate.as_journal.layout,
        )
        names = map(fold, (sheet.name or "", sheet.file.path.stem))
        if claim and claim.header and journal.name in names:
            why_not = sheet.problem(is_missing(journal), claim.header.index + 1, named("date"))
            return replace(claim, why_not=why_not, by_name=True)
        return claim

    def fits(self, found: set[str], journal: Header) -> bool:
        as_journal = set(journal.columns)
        if "not_a_balance" in found or {"date"} < as_journal:
            return False
        by_party = found & {"party", "party_name"}
        if "only_in_a_chart" in found and not by_party:
            return False
        if not any(found.issuperset(pair) for pair in ANY_PAIR):
            # The lines above a bank statement also name an account and a balance.
            return "account_code" in found and not as_journal >= {"debit", "credit"}
        return (
            bool(by_party or found & {"account_code", "account_name"}) or "memo" not in as_journal
        )

    def read(self, values: Values) -> None:
        grid = values.grid
        try:
            _read(grid)
        except UnreadableError as error:
            self.problems.add(*error.problems)
        except _NotOneError as cause:
            is_meant = grid.sheet.file.named or "balance" in unaccented(grid.sheet.label)
            grid.give_up(str(cause), refused=is_meant)


def _read(found: Grid) -> None:
    sheet, header, book, options = found.sheet, found.header, found.book, found.job.options
    order = options.order
    if order is None and (header.vietnamese or book.is_vietnamese or book.base_currency == "VND"):
        order = 0
    columns = read_columns(sheet, header, order)
    if not (columns.opening or columns.closings):
        raise _NotOneError(
            msg("it has no dates, as a journal has, and no balances, as a trial balance has")
        )
    title = lines_of(sheet.rows[: columns.rows.start])
    currency = _stated_currency(sheet, title, columns, book)
    grid = _grid(found, columns)
    spelling = settle([grid], options, book.base_currency, book.is_vietnamese)[grid]
    rows = Rows(Values(grid, spelling), columns, _control_account(header, title))
    before = grid.problems.count
    lines = rows.lines()
    span = read_span(title, order) or read_span(lines_of([[sheet.name or ""]]), order)
    if isinstance(span, Bad):
        raise sheet.refusal(span.cause)
    if grid.problems.count > before:
        return
    if not lines:
        raise _NotOneError(msg("it lists no account with a balance"))
    held = [line for line in lines if holds_anything(line.own, columns)]
    is_by_party = bool(held) and all(line.party for line in held)
    if fault := fix_signs(lines, columns, is_by_party):
        raise _NotOneError(fault)
    over = lines_of(sheet.rows[columns.rows.start : columns.rows.stop])
    _settle_figures(columns, lines, [*title, unaccented(sheet.label.replace("_", " ")), *over])

    stated = book.tables.setdefault("stated_balances", [])
    for report, closing in _reports(sheet, columns, span, options, is_by_party):
        for line in lines:
            foreign = [
                net(line.amounts, figure) if figure and not line.has_children else None
                for figure in (columns.foreign_opening, columns.foreign_closing)
            ]
            if report.prints_only_opening:
                foreign = [None, foreign[0] or foreign[1]]
            stated.append(
                BalanceRow(
                    _figures(line, columns, closing, report),
                    grid.place(line.index),
                    report,
                    line.label,
                    line.has_children and not holds_anything(line.own, columns),
                    line.party,
                    line.currency or currency,
                    *foreign,
                )
            )
    for line in lines:
        if meaning := TYPES.get(fold(rows.type_of(line) or "")):
            row = chart_row(line.label, *meaning, grid.place(line.index))
            book.tables.setdefault("accounts", []).append(row)


def _grid(found: Grid, columns: Columns) -> Grid:
    """The same sheet, with a field for each column of amounts."""
    header = found.header
    texts = {
        _TEXTS.get(name, name): column
        for name, column in header.columns.items()
        if name in (*_TEXTS, "account_name", "party", "party_name", "currency")
    }
    figures = (*columns.figures, columns.foreign_opening, columns.foreign_closing)
    amounts = {field_of(column): column for figure in figures for column in figure}
    below = found.sheet.rows[columns.rows.stop :]
    if not texts.keys() & {"account", "account_name", "party", "party_name"}:
        untitled = [i for i, title in enumerate(columns.titles) if not title]
        worded = {
            i: sum(any(map(str.isalpha, str(cell_at(row, i)))) for row in below) for i in untitled
        }
        if 2 * max(worded.values(), default=0) <= sum(map(any, below)):
            raise _NotOneError(
                msg(
                    "it has debits and credits, but no column is named date, as in a journal, or "
                    "account, as in a trial balance"
                )
            )
        texts["account"] = max(worded, key=worded.__getitem__)
    fields = [optional(name, Type.TEXT, "") for name in texts]
    fields += [optional(name, Type.MONEY, "") for name in amounts]
    layout = Layout(header.layout.name, {one.name: one for one in fields})
    signed = [figure[0] for figure in figures if len(figure) == 1]
    rows = found.sheet.rows[: columns.rows.stop] + without_side_marks(below, signed)
    own = replace(
        header,
        layout=layout,
        index=columns.rows[-1],
        upper=columns.rows[0],
        titles=columns.titles,
        columns=texts | amounts,
    )
    grid = Grid(replace(found.sheet, rows=rows), own, found.job)
    _refuse_words_taken_for_units(grid, amounts.values())
    return grid


def _refuse_words_taken_for_units(grid: Grid, amounts: Collection[int]) -> None:
    """A grid drops a first row with no digits, as "VND, VND". "Cash, n/a" is no such row."""
    below = enumerate(grid.sheet.rows[grid.header.index + 1 :], start=grid.header.index + 2)
    number, row = next(((number, row) for number, row in below if any(row)), (0, []))
    is_named = any(cell for column, cell in enumerate(row) if column not in amounts)
    if is_named and number not in grid.numbers[:1]:
        for column in amounts:
            cell = cell_at(row, column)
            if any(map(str.isalpha, str(cell))) and not currency_code(str(cell).strip("()[] ")):
                cause = msg("{cell} is not a number", cell=quoted(cell))
                raise grid.sheet.refusal(cause, number, grid.header.titles[column])


def _stated_currency(
    sheet: Sheet, title: list[str], columns: Columns, book: SourceBook
) -> str | None:
    """The currency of the foreign columns. Without those, the amounts must be the book's own."""
    words = " ".join(title)
    if _SCALED.search(words) or _SCALED_TITLE.search(unaccented(" ".join(columns.titles))):
        cause = msg(
            "its amounts are in thousands or millions, and cannot be tied; export it in full"
        )
        raise sheet.refusal(cause)
    said = _CURRENCY.search(words)
    currency = currency_code(said[1]) if said else None
    has_foreign = columns.foreign_opening or columns.foreign_closing
    if currency and book.base_currency not in (None, currency) and not has_foreign:
        cause = msg(
            "is in {currency}, but the book in {base_currency}; export it in the book's "
            "currency, or say which that is with {option}",
            option=say_currency(),
            currency=currency,
            base_currency=book.base_currency,
        )
        raise sheet.refusal(cause)
    if not has_foreign:
        book.base_currency = book.base_currency or currency
    return currency


def _control_account(header: Header, title: list[str]) -> str | None:
    """The account that a Vietnamese list by party is about, if it has no column for it."""
    if not header.columns.keys() & {"party", "party_name"}:
        return None
    if said := re.search(r"\b(?:tai khoan|tk|account)\W+(\d[\w.]*\w)", " ".join(title)):
        return said[1].upper()
    words = " ".join([*title, *map(unaccented, header.titles)])
    known = TITLES.data["control_accounts"].items()
    return next((account for pattern, account in known if re.search(pattern, words)), None)


def _settle_figures(columns: Columns, lines: list[Line], about: list[str]) -> None:
    """What the titles of the columns leave open, the amounts and the report's name may settle."""
    if columns.opening or len(columns.closings) != 1:
        return
    [closing] = columns.closings.values()
    # Debit, Credit and Balance may be one amount printed twice, and no turnover.
    if len(columns.movement) == 2 and all(
        net(line.amounts, columns.movement) == net(line.amounts, closing)
        and not all(line.amounts[column] for column in columns.movement)
        for line in lines
    ):
        columns.movement = ()
    if not columns.movement and any(map(_OPENINGS.search, about)):
        columns.opening, columns.closings = closing, {}


def _reports(
    sheet: Sheet, columns: Columns, span: Span | None, options: ReadOptions, is_by_party: bool
) -> Iterator[tuple[Printed, Figure]]:
    closings: dict[date | None, Figure] = columns.closings or {None: ()}
    for day, closing in closings.items():
        own = span
        if day and (span is None or len(closings) > 1):
            # The last month of a report by month may stop short, on the day in the title.
            own = Span(None, min(day, span.last) if span and span.has_year else day)
        report = Printed(
            sheet.label,
            own,
            options.period,
            is_by_party,
            prints_opening=bool(columns.opening),
            prints_only_opening=not closing and not columns.movement,
            is_of_one_month=columns.is_month_and_year,
        )
        yield report, closing


def _figures(line: Line, columns: Columns, closing: Figure, report: Printed) -> dict[str, Value]:
    opening, moved, closed = (
        net(line.own, f) for f in (columns.opening, columns.movement, closing)
    )
    turnover: list[Decimal | None] = [None, None]
    if len(columns.movement) == 2 and not columns.is_month_and_year:
        turnover = [line.own[column] for column in columns.movement]
    states_opening = (columns.opening or columns.movement) and not report.prints_only_opening
    return {
        "account": line.label.key,
        "from_date": None,
        "date": None,
        "opening": (opening if columns.opening else closed - moved) if states_opening else None,
        "debit": turnover[0],
        "credit": turnover[1],
        "closing": closed if closing else opening + moved,
    }
