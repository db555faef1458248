"""Why a sheet is no journal, and whether one with no header goes on from the sheet before."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from agents.intake.columns.cells import is_date, is_number, plain
from agents.intake.columns.headers import Header
from agents.intake.columns.totals import begins_as_total
from agents.intake.formats.dates import date_readings
from agents.intake.formats.numbers import possible_numbers
from agents.intake.formats.sheet import SEARCHED_ROWS, Cell, Sheet, cell_at
from agents.intake.interface.candidate import how_to_map
from agents.intake.journal.contra import only_account
from agents.intake.journal.layout import TITLES
from agents.intake.journal.ledger.layout import CLOSING, OPENING
from agents.intake.source.wording import fields_listed, say_column
from agents.text import fold
from agents.text.messages import msg

_OF_ENTRIES = {"account", "debit_account", "credit_account", "debit", "credit"}
_TIMESHEET = re.compile("cham cong|time ?sheet")


def not_a_journal(sheet: Sheet, header: Header) -> str | None:
    """Why a sheet that has a journal's columns is none."""
    if any(fold(title) in TITLES.keys("simple_layout") for title in header.titles):
        return msg(
            "is GnuCash's simple layout, which leaves out splits and currencies; export it again "
            'without "Simple Layout"'
        )
    own, contra = header.columns.get("account"), header.columns.get("contra_account")
    if contra is None or own == contra or "debit_account" in header.columns:
        return None
    if own is None and set(header.missing) <= {"account"}:
        return _ledger_of(msg("one account")) + how_to_map(sheet, header, header.titles[contra])
    if own is not None and (account := only_account(sheet, header.index, own, contra)):
        return _ledger_of(msg("account {account}", account=account))
    return None


def _ledger_of(account: str) -> str:
    return msg(
        "looks like the ledger of {account}, with the other side of each row; export the general "
        "journal",
        account=account,
    )


def one_sided(journal: Header) -> str:
    titles = map(journal.title, ("debit_account", "account", "account_name"))
    return msg(
        "looks like a list of bank transactions, and not like double entry. If it is a "
        "journal, name it journal; if it is a statement, leave its accounts out with {option}",
        option=say_column("ignore", next(filter(None, titles))),
    )


def may_be_journal(sheet: Sheet, journal: Header) -> bool:
    """Or a statement, under titles that a person could explain.

    Its rows have figures, and dates that are not years apart as those in a list of staff are.
    """
    if len(journal.columns) > 1 and journal.columns.keys() & _OF_ENTRIES:
        return True
    if any(_TIMESHEET.search(plain(cell)) for row in sheet.rows[:10] for cell in row):
        return False
    rows = [row for row in sheet.rows[:SEARCHED_ROWS] if len(set(row)) > 3]
    days = []
    for row in rows:
        dates = (date_readings(cell) for cell in row if not is_number(cell))
        day = next((day for own in dates for day in own if isinstance(day, date)), None)
        figures = [max(map(abs, own)) for cell in row if (own := possible_numbers(cell))]
        if day and len(figures) > 1 and max(figures) > 99:
            days.append(day)
    return 2 * len(days) >= len(rows) > 0 and (max(days) - min(days)).days < 400


def fits_nothing(sheet: Sheet, journal: Header, *, with_advice: bool) -> str:
    if sheet.is_empty:
        return msg("is empty")
    if not with_advice:
        return msg("is not a report that Tieout knows, and is not named as a table")
    found = ", ".join(journal.titles[column] for column in sorted({*journal.columns.values()}))
    missing = fields_listed(journal.missing)
    return msg(
        "is not named as a table, and its columns fit none. A journal needs date, account, and "
        "either debit and credit or amount (or date, debit account, credit account and amount); "
        "{found}{advice}",
        found=msg("found {found}, but not {missing}", found=found, missing=missing)
        if found
        else msg("found none"),
        advice=how_to_map(sheet, journal),
    )


def continuing(
    sheet: Sheet,
    header: Header,
    accounts: Sequence[str] = ("account", "debit_account", "credit_account"),
) -> Header | None:
    """The header on the sheet before, if this one starts with a row of it, or with a new page."""
    rows = (row for row in sheet.rows[:SEARCHED_ROWS] if not _is_above_lines(row))
    row = next(rows, [])
    if sheet.hidden or any(row[len(header.titles) :]):
        return None
    cells = {name: cell_at(row, column) for name, column in header.columns.items()}
    days = (cell_at(row, header.columns["date"]) for row in sheet.rows[:SEARCHED_ROWS])
    if (
        any(cells.get(name) for name in accounts)
        and any(possible_numbers(cells.get(name, "")) for name in ("debit", "credit", "amount"))
        and any(map(is_date, days))
    ):
        return replace(header, index=-1, upper=None)
    return None


def _is_above_lines(row: Sequence[Cell]) -> bool:
    """The company's lines, the foot of a page, or a total or a balance that the break cut off."""
    cells = [cell for cell in row if cell != ""]
    labels = (
        begins_as_total(cell) or OPENING.match(plain(cell)) or CLOSING.match(plain(cell))
        for cell in cells
    )
    return len(cells) < 3 or (not any(map(is_date, map(str, cells[:1]))) and any(labels))
