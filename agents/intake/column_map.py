"""What the user said that a column holds (`--map TITLE=FIELD`), in force while files are read."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches

from agents.intake.errors import Problem, UnreadableError
from agents.intake.exports import EXPORTS
from agents.intake.layouts import JOURNAL, TABLES
from agents.intake.text import clean, fold, quoted, word

Pairs = Sequence[tuple[str, str]]

DIMENSION = "dim_"
IGNORE = "ignore"
FORGET = "auto"

_FIELDS = {name for layout in (JOURNAL, *TABLES.values(), *EXPORTS) for name in layout.fields}
# Every reader that looks for a header is bound by it, down to the choice of a separator.
_IN_FORCE: ContextVar[Mapping[str, tuple[str, str]]] = ContextVar("column_map")


def title_key(title: str) -> str:
    return fold(title) or clean(title)


def in_force() -> Mapping[str, tuple[str, str]]:
    """Each title and its field, by the title's key. The newest comes first."""
    return _IN_FORCE.get({})


@contextmanager
def mapped(given: Pairs, remembered: Pairs) -> Iterator[None]:
    """Both run from oldest to newest. Raises UnreadableError for a field that no file has."""
    if unknown := [(title, name) for title, name in given if not _is_field(word(name))]:
        raise UnreadableError(_unknown(*pair) for pair in unknown)
    newest: dict[str, tuple[str, str]] = {}
    for title, name in reversed([*remembered, *given]):
        newest.setdefault(title_key(title), (title, word(name)))
    token = _IN_FORCE.set({key: pair for key, pair in newest.items() if pair[1] != FORGET})
    try:
        yield
    finally:
        _IN_FORCE.reset(token)


def is_dimension(name: str) -> bool:
    return name.startswith(DIMENSION) and name != DIMENSION


def _is_field(name: str) -> bool:
    return name in _FIELDS or name in (IGNORE, FORGET) or is_dimension(name)


def _unknown(title: str, name: str) -> Problem:
    near = get_close_matches(word(name), sorted(_FIELDS), n=3)
    return Problem(
        "--map",
        f"{quoted(name)}, given for {quoted(title)}, is not a field. "
        + (f"Did you mean {' or '.join(near)}? " if near else "")
        + f"A journal has {', '.join(JOURNAL.fields)} and {DIMENSION}NAME. "
        f"{IGNORE} leaves a column out, and {FORGET} undoes an earlier --map",
    )
