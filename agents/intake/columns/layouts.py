"""The columns that a kind of file may have, and which of them it cannot do without."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar

from agents.intake.formats.dates import Reading, date_readings
from agents.intake.formats.sheet import Cell, Sheet
from ledger_writer.records import KINDS, Field, Need

if TYPE_CHECKING:
    from agents.intake.columns.grid import Grid
    from agents.intake.columns.headers import Header

FILE_KINDS = {name: kind for name, kind in KINDS.items() if kind.from_files}
Names = Mapping[str, tuple[str, ...]]
DateReader = Callable[[Cell], tuple[Reading, Reading]]


@dataclass(frozen=True, eq=False)
class Layout:
    """`name` is stored with what a person said of its columns, so it must never change.

    `names` are each field's folded titles, the best first, and `vietnamese` those that mark a
    header as Vietnamese. `stand_ins` gives, for a needed column, the sets of columns that may
    take its place. `only_beside` gives, for a field and a title, what must stand beside it.
    `outranking` gives the titles that beat a field's own name, and the field that the plainer
    column then holds. The fields in `may_repeat` can have several columns.
    """

    name: str
    fields: Mapping[str, Field]
    names: Names = field(default_factory=dict)
    stand_ins: Mapping[str, tuple[tuple[str, ...], ...]] = field(default_factory=dict)
    vietnamese: frozenset[str] = frozenset()
    only_beside: Mapping[tuple[str, str], str] = field(default_factory=dict)
    outranking: Mapping[str, tuple[tuple[str, ...], str]] = field(default_factory=dict)
    may_repeat: tuple[str, ...] = ()
    implied_currency: Mapping[str, str] = field(default_factory=dict)
    ditto_fields: tuple[str, ...] = ()  # those in which a ditto mark means the row above

    has_dimensions: ClassVar[bool] = False
    has_exact_titles: ClassVar[bool] = False  # a title that is known in full has no shorter name
    has_whole_codes: ClassVar[bool] = False  # a code that lost digits is refused
    repeats_heading: ClassVar[bool] = False  # on each page, and not only the titles
    keeps_every_row: ClassVar[bool] = False  # its reader finds the page breaks and the units

    @property
    def needed(self) -> list[str]:
        return [name for name, one in self.fields.items() if one.need is not Need.NOTHING]

    def missing(self, found: Collection[str]) -> list[str]:
        return [
            name
            for name in self.needed
            if name not in found
            and not any(set(others) <= set(found) for others in self.stand_ins.get(name, ()))
        ]

    def plain_names(self, name: str) -> tuple[str, ...]:
        """The titles of a field's column that a better one outranked."""
        return self.names[name]

    def complete(self, header: "Header") -> None:
        """Adds what follows from the titles that a row was found to have."""

    def correct(self, sheet: Sheet, header: "Header") -> None:
        """Changes the chosen header, where the cells under it show that its titles mislead."""

    def date_reader(self, grid: "Grid") -> DateReader:
        return date_readings
