"""Which of two sides a report is of, where both have one layout."""

import re
from collections.abc import Iterable, Mapping

from agents.intake.columns.cells import plain
from agents.intake.printed.body import Body
from agents.intake.source.collecting import the_one


def side_named(texts: Iterable[str], sides: Mapping[str, re.Pattern[str]]) -> str | None:
    """By the first of the texts that names one side, and not the other."""
    for text in texts:
        words = plain(re.sub("[_-]", " ", text))
        if side := the_one(side for side, known in sides.items() if known.search(words)):
            return side
    return None


def other_signs(body: Body) -> list[str]:
    """What may show the side where the heading does not, the surest first."""
    grid = body.grid
    labels = {
        cell.partition(":")[0] for row in grid.rows[:50] for cell in map(str, row) if ":" in cell
    }
    labels |= {fact.label for fact in body.heading.facts}
    names = (grid.sheet.name or "", grid.sheet.file.path.stem)
    return [" ; ".join(grid.header.titles), " ; ".join(labels), *names]
