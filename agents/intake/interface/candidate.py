"""A sheet whose kind is not yet known, and what to tell a person if its header falls short."""

import re
from collections.abc import Sequence
from functools import cached_property

from agents.intake.columns.column_map import in_force
from agents.intake.columns.headers import Header, Vocabulary, find_header
from agents.intake.columns.layouts import Layout
from agents.intake.formats.sheet import SEARCHED_ROWS, Sheet
from agents.intake.source.errors import UnreadableError
from agents.intake.source.wording import fields_listed, say_column
from agents.text import clean, quoted
from agents.text.messages import joined, msg, named


class Candidate:
    """`siblings` are the file's sheets."""

    def __init__(
        self, sheet: Sheet, siblings: Sequence[Sheet], vocabulary: Vocabulary, main: Layout
    ) -> None:
        self.sheet, self.siblings = sheet, siblings
        self._vocabulary, self._main = vocabulary, main
        self._headers: dict[object, Header] = {}

    def header(self, layout: Layout, sheet: Sheet | None = None) -> Header:
        """The best that the sheet, or a sibling, has under this layout. It may lack columns."""
        key = layout, sheet or self.sheet, *in_force()
        if key not in self._headers:
            self._headers[key] = find_header(sheet or self.sheet, layout, self._vocabulary)
        return self._headers[key]

    @cached_property
    def as_journal(self) -> Header:
        """Most reports share columns with a journal, and have to tell themselves from one."""
        return self.header(self._main)


def check_header(sheet: Sheet, header: Header) -> None:
    """Raises UnreadableError if a needed column is missing, or one is there twice."""
    layout, row = header.layout, header.index + 1
    needs = {"table": named(layout.name), "needed": fields_listed(layout.needed)}
    if sheet.is_empty:
        raise sheet.refusal(msg("is empty; {table} needs a header with {needed}", **needs))
    if not header.columns:
        cause = msg("has no header; {table} needs the columns {needed}", **needs)
        raise sheet.refusal(cause + how_to_map(sheet, header))
    problems = [
        sheet.problem(
            is_missing(layout) + ("" if at else how_to_map(sheet, header)), row, named(name)
        )
        for at, name in enumerate(header.missing)
    ] + [
        sheet.problem(
            msg("two columns have this name; rename or delete one"), row, header.title(name)
        )
        for name in header.columns
        if name in header.repeated and name not in layout.may_repeat
    ]
    if problems:
        raise UnreadableError(problems)


def is_missing(layout: Layout) -> str:
    table, needed = named(layout.name), fields_listed(layout.needed)
    return msg("this column is missing; {table} needs {needed}", table=table, needed=needed)


def how_to_map(sheet: Sheet, header: Header, example: str | None = None) -> str:
    """The titles that were not recognised, and the flag that explains one."""
    unknown = header.unknown if len(header.columns) > 1 else _likely_titles(sheet, header)
    if not unknown and not example:
        return ""
    listed = ", ".join(map(quoted, unknown[:30])) + (", ..." if len(unknown) > 30 else "")
    name = next(iter(header.missing), "account")
    option = say_column(name, example[:60] if example else None)
    titles = [msg("Unknown columns: {titles}", titles=listed)] if unknown else []
    return joined(". ", ["", *titles, msg("Say what a column holds with {option}", option=option)])


def _likely_titles(sheet: Sheet, header: Header) -> list[str]:
    """Where hardly a name is known, the header is the first row with the most words."""
    known = {header.titles[column] for column in header.columns.values()}
    # With no name to go by, the separator may have been mistaken too.
    texts = (re.split("[;\t|]", "|".join(map(str, row))) for row in sheet.rows[:SEARCHED_ROWS])
    rows = ([text for text in map(clean, row) if text[:1].isalpha()] for row in texts)
    return [title for title in max(rows, key=len, default=[]) if title not in known]
