"""Checks what a person said that columns hold, and tells them what came of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches

from agents.intake.book.identify import vocabulary
from agents.intake.columns.column_map import (
    DIMENSION,
    FORGET,
    IGNORE,
    header_key,
    is_dimension,
    title_key,
)
from agents.intake.columns.grid import Grid
from agents.intake.readers import MAIN_LAYOUT
from agents.intake.source import Mapped, SourceBook
from agents.intake.source.errors import Problem, UnreadableError
from agents.intake.source.wording import about, any_of, by_surface, say_column
from agents.text import clean, quoted, word
from agents.text.messages import hinted, joined, msg, named

_OPTION = by_surface(command="--map", desk=msg("How to read the files"))


def as_given(given: Sequence[tuple[str, str]]) -> list[Mapped]:
    """The last word on each title. Raises UnreadableError for a field that no file has."""
    if unknown := [(title, name) for title, name in given if not _is_field(word(name))]:
        raise UnreadableError(_unknown(*pair) for pair in unknown)
    return [*{title_key(t): Mapped(clean(t), word(name)) for t, name in given}.values()]


def note_mappings(given: list[Mapped], grids: Iterable[Grid], book: SourceBook) -> None:
    met: dict[Mapped, dict[str, str]] = {}  # with the header of each kind of file
    for grid in grids:
        for one in sorted(grid.header.mapped, key=lambda one: one.title):
            met.setdefault(one, {})[grid.layout.name] = header_key(grid.header.titles)
    for one in given:
        kinds = met.pop(one, {})
        book.mapped += [replace(one, kind=k, header=header) for k, header in kinds.items()]
        if one.field == FORGET:
            book.mapped.append(one)
        elif not kinds:
            note = msg(
                "no column {title} was found in a file that has the field {name}.", **_said(one)
            )
            book.notes.append(about(_OPTION, note))
    for one in met:
        note = msg("Column {title} was read as {name}, as remembered", **_said(one))
        undo = msg("{option} undoes that", option=say_column(FORGET, one.title))
        book.notes.append(hinted(note, command=undo, separator="; ") + ".")


def _said(one: Mapped) -> dict[str, str]:
    return {"title": quoted(one.title), "name": named(one.field)}


def _is_field(name: str) -> bool:
    return name in vocabulary().fields or name in (IGNORE, FORGET) or is_dimension(name)


def _unknown(title: str, name: str) -> Problem:
    near = get_close_matches(word(name), sorted(vocabulary().fields), n=3)
    sentences = [
        msg("{name}, given for {title}, is not a field.", name=quoted(name), title=quoted(title)),
        *([msg("Did you mean {near}?", near=any_of(near))] if near else []),
        msg(
            "A journal has {fields} and {dimension}NAME. {ignore} leaves a column out, and "
            "{forget} undoes an earlier {choice}",
            fields=", ".join(MAIN_LAYOUT.fields),
            dimension=DIMENSION,
            ignore=IGNORE,
            forget=FORGET,
            choice=by_surface(command="--map", desk=msg("choice for that column")),
        ),
    ]
    return Problem(_OPTION, joined(" ", sentences))
