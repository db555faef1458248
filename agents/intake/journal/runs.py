"""Reads a journal's columns into runs: a voucher's adjacent rows of one date."""

from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache
from itertools import compress

from agents.intake.formats.numbers import ZERO
from agents.intake.journal.columns import Column, JournalColumns
from agents.intake.journal.series import agree, describe_lines, filled, series_of
from agents.intake.source import SourceBook, SourceLine, Voucher
from agents.text.messages import msg

# The name of each account, and for each side of a row the name and tax code of each party.
Names = tuple[dict[str, str | None], list[dict[str, list[str | None]]]]


def starts_are_marked(columns: JournalColumns) -> bool:
    """Whether a report with no numbers gives the date and type on each voucher's first row only."""
    days, types = columns.days, columns.types
    return (
        not any(columns.entries[i] for i in columns.kept)
        and all(bool(days[i]) == bool(types[i]) for i in columns.kept)
        and not all(days[i] for i in columns.kept)
    )


def read_runs(columns: JournalColumns, above: Voucher | None, marked: bool) -> list[Voucher]:
    """A run's number is "" if the file gives none. `above` ended the sheet before this one."""
    types, branches, blank = columns.types, columns.branches, columns.blank
    runs = runs_by(columns, above, marked, types, branches)
    line_types, line_branches = describe_lines(runs)
    if line_types or line_branches:
        types, branches = blank if line_types else types, blank if line_branches else branches
        return runs_by(columns, above, marked, types, branches)
    return runs


def runs_by(
    columns: JournalColumns,
    above: Voucher | None,
    marked: bool,
    types: Column[str],
    branches: Column[str],
) -> list[Voucher]:
    grid, entries, days = columns.grid, columns.entries, columns.days
    every_row = any(i and entries[i] and entries[i] == entries[i - 1] for i in columns.kept)
    runs: list[Voucher] = []
    run: Voucher | None = None
    running = ZERO
    day_of: dict[str, date] = {}
    dated_throughout = all(days[i] for i in columns.kept)
    lines_of = line_reader(columns)
    heads = entries, days, columns.journals, branches, types, columns.types, columns.users
    heads_of_rows = enumerate(zip(*heads, columns.document_dates, columns.entered, strict=True))
    is_kept = bytearray(len(days))
    for i in columns.kept:
        is_kept[i] = True
    settled_by: object = None
    for i, said in compress(heads_of_rows, is_kept):
        lines = lines_of(i)
        if run and run.lines and said == settled_by:  # the row before said all of it
            for line in lines:
                run.lines.append(line)
                running += line.debit - line.credit
            continue
        number, day, journal = entries[i], days[i], columns.journals[i]
        series = series_of(types[i], branches[i])
        fresh = False
        if run is not None:
            settled = bool(run.lines) and not running
            if running and number and number.casefold() == run.number.casefold():
                number = run.number
            own_start = not number and day and (every_row or day != run.date)
            if not number and not (own_start and settled):
                number = run.number
            if not number and day:
                fresh = marked or (settled and any(line.debit or line.credit for line in lines))
            if (number or "") == run.number:
                day, journal = day or run.date, journal or run.journal
                fresh = fresh or (bool(number) and not agree(series, run.series))
        elif above and not day and number in (None, above.number):
            number, day, journal = above.number, above.date, journal or above.journal
        number = number or ""
        # date.min stands in for a missing date, which is reported once per voucher below.
        day = day or day_of.get(number) or _date_below(columns, i) or date.min
        if run is None or fresh or (number, day, journal) != (run.number, run.date, run.journal):
            run = Voucher(number, day, [], grid.place(i), journal)
            runs.append(run)
            running = ZERO
            if not dated_throughout:
                day_of[number] = day
        if day == date.min and lines and not run.lines and i not in columns.bad_dates:
            grid.report(i, "date", msg("the date is missing"))
        for line in lines:
            run.lines.append(line)
            running += line.debit - line.credit
        run.series = filled(run.series, series) if run.number else run.series
        run.voucher_type = run.voucher_type or columns.types[i]
        run.posted_by = run.posted_by or columns.users[i]
        run.document_date = run.document_date or columns.document_dates[i]
        run.entered_at = run.entered_at or columns.entered[i]
        settled_by = said if (entries[i], days[i]) == (run.number, run.date) else None
    return [run for run in runs if run.lines]


def note_names(columns: JournalColumns, used: set[str], book: SourceBook) -> None:
    """Tells the book of the accounts in `used`, and of the parties that the journal names."""
    tell_names([names_in(columns, used)], book)


def names_in(columns: JournalColumns, used: set[str]) -> Names:
    accounts = dict.fromkeys(used)
    if not columns.paired and columns.account_names is not columns.blank:
        for i in columns.kept:
            if (own := columns.accounts[0][i]) and own in used and not accounts[own]:
                accounts[own] = columns.account_names[i]
    sides = []
    for codes, names in columns.parties:
        parties: dict[str, list[str | None]] = {}
        for i in () if names is columns.blank else columns.kept:
            if (party := codes[i]) and names[i]:
                known = parties.setdefault(party, [names[i], None])
                known[1] = known[1] or columns.tax_codes[i]
        sides.append(parties)
    return accounts, sides


def tell_names(blocks: Sequence[Names], book: SourceBook) -> None:
    """The first name counts, and one on the debit side of a pair goes before the credit side's."""
    seen = book.seen_accounts
    for account in sorted({account for accounts, _ in blocks for account in accounts}):
        seen.setdefault(account, None)
    for accounts, _ in blocks:
        seen |= {account: name for account, name in accounts.items() if not seen[account]}
    for side in zip(*(sides for _, sides in blocks), strict=True):
        for party, (name, tax_code) in (pair for parties in side for pair in parties.items()):
            known = book.seen_parties.setdefault(party, {"name": name})
            if tax_code:
                known.setdefault("tax_code", tax_code)


def _date_below(columns: JournalColumns, index: int) -> date | None:
    """The date of a voucher whose number stands on a row of its own."""
    if index + 1 == len(columns.days) or any(column[index] for column in columns.accounts):
        return None
    return columns.days[index + 1]


@lru_cache(maxsize=4096)
def _shared_tags(tags: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return dict(tags)


def line_reader(columns: JournalColumns) -> Callable[[int], list[SourceLine]]:
    """Gives the lines of a row of the grid."""
    debits, credits, numbers = columns.debits, columns.credits, columns.grid.numbers
    documents, memos, dimensions = columns.documents, columns.memos, columns.dimensions.items()
    currencies, foreign = columns.currencies, columns.foreign
    accounts, parties = columns.accounts, [codes for codes, _ in columns.parties]

    def line(i: int, side: int, debit: Decimal, credit: Decimal) -> list[SourceLine]:
        if not (account := accounts[side][i]):
            return []
        tags = dimensions and [(name, tag) for name, column in dimensions if (tag := column[i])]
        shared = _shared_tags(tuple(tags)) if tags else None
        facts = parties[side][i], documents[i], memos[i], currencies[i], foreign[i], shared
        return [SourceLine(account, debit, credit, numbers[i], *facts)]

    def one(i: int) -> list[SourceLine]:
        return line(i, 0, debits[i] or ZERO, credits[i] or ZERO)

    def pair(i: int) -> list[SourceLine]:
        sides = [(debits[i] or ZERO, ZERO), (ZERO, credits[i] or ZERO)]
        first, second = sides[::-1] if columns.sides[i] == "credit" else sides
        return line(i, 0, *first) + line(i, 1, *second)

    return pair if columns.paired else one
