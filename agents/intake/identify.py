"""Decides which table a sheet holds: by its name, or else by its columns."""

import re

from agents.intake.errors import Problem, UnreadableError
from agents.intake.exports import EXPORTS
from agents.intake.headers import Header, find_header
from agents.intake.layouts import JOURNAL, TABLES, Layout
from agents.intake.sheet import Sheet
from agents.intake.text import fold

_BY_NAME = {fold(layout.name): layout for layout in (JOURNAL, *TABLES.values())}


def identify(sheet: Sheet, siblings: list[Sheet]) -> tuple[Header, bool] | Problem:
    """The sheet's header and whether its name chose the table, or why it is no table.

    A sheet that is named as a table but lacks its columns is refused.
    """
    by_file = _BY_NAME.get(fold(sheet.file.path.stem))
    by_sheet = _BY_NAME.get(fold(sheet.name or ""))
    named = (by_file or by_sheet) if len(siblings) == 1 else by_sheet
    if named:
        header = find_header(sheet, named)
        # A page of remarks is often called "Notes", like the table of credit notes.
        if named.name == "notes" and len(header.columns) < 2 and any(map(any, sheet.rows)):
            return sheet.problem(f"has none of the columns of notes ({', '.join(named.needed)})")
        # A raw export is often saved under a table's name, such as statements.xlsx.
        if header.missing and (export := _export(sheet, find_header(sheet, JOURNAL))):
            return _whole(sheet, export), False
        return _whole(sheet, header), True
    if sheet.hidden:
        return sheet.problem("is a hidden sheet, and its name is not a table's")
    if by_file:
        header = find_header(sheet, by_file)
        if not header.missing or (sheet is siblings[0] and not _any_fits(siblings, by_file)):
            return _whole(sheet, header), True
    return _by_columns(sheet)


def _any_fits(sheets: list[Sheet], layout: Layout) -> bool:
    return any(not find_header(sheet, layout).missing for sheet in sheets)


def _by_columns(sheet: Sheet) -> tuple[Header, bool] | Problem:
    journal = find_header(sheet, JOURNAL)
    if export := _export(sheet, journal):
        return _whole(sheet, export), False
    if not journal.missing:
        return _whole(sheet, journal), False
    headers = [find_header(sheet, layout) for layout in TABLES.values()]
    most = max(len(header.columns) for header in headers)
    fitting = [header for header in headers if len(header.columns) == most and _fits(header)]
    if len(fitting) == 1:
        return _whole(sheet, fitting[0]), False
    if fitting:
        tables = " or ".join(header.layout.name for header in fitting)
        return sheet.problem(f"its columns fit more than one table; name it {tables}")
    if not any(map(any, sheet.rows)):
        return sheet.problem("is empty")
    found = ", ".join(journal.titles[column] for column in sorted(journal.columns.values()))
    return sheet.problem(
        "is not named as a table, and its columns fit none. A journal needs date, account, and "
        "either debit and credit or amount (or date, debit account, credit account and amount); "
        + (f"found {found}, but not {', '.join(journal.missing)}" if found else "found none")
        + f". Other tables are named {', '.join(TABLES)}"
    )


def _export(sheet: Sheet, journal: Header) -> Header | None:
    for layout, fits in EXPORTS.items():
        header = find_header(sheet, layout)
        if not header.missing and fits(header.columns, journal.columns):
            return header
    return None


def _fits(header: Header) -> bool:
    """Almost any list has a document and a date, so most of the columns must be the table's."""
    known, written = len(header.columns), sum(map(bool, header.titles))
    return not header.missing and (known == written or (known >= 3 and 2 * known > written))


def _whole(sheet: Sheet, header: Header) -> Header:
    table = header.layout.name
    needed = ", ".join(header.layout.needed)
    if not any(re.search(r"\S", str(cell)) for row in sheet.rows for cell in row):
        raise UnreadableError([sheet.problem(f"is empty; {table} needs a header with {needed}")])
    if not header.columns:
        raise UnreadableError([sheet.problem(f"has no header; {table} needs the columns {needed}")])
    row = header.index + 1
    problems = [
        sheet.problem(f"this column is missing; {table} needs {needed}", row, name)
        for name in header.missing
    ] + [
        sheet.problem(
            "two columns have this name; rename or delete one", row, header.titles[column]
        )
        for column in map(header.columns.__getitem__, header.repeated)
    ]
    if problems:
        raise UnreadableError(problems)
    return header
