"""What an import is asked to do, and what it reports."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Literal

from agents.intake.source import ReadOptions
from agents.intake.source.listing import Listed
from agents.text.messages import hinted, joined, month, msg, named
from orchestration.base.errors import RefusedError

DriftKind = Literal["changed", "renumbered", "added", "deleted"]


@dataclass(frozen=True)
class ImportRequest:
    paths: Sequence[Path]
    org: str | None = None
    options: ReadOptions = field(default_factory=ReadOptions)
    amend: bool = False
    actor: str | None = None


@dataclass(frozen=True)
class Change:
    """A voucher or row that the book holds, and that the new export no longer has as it was."""

    table: str
    ref: str
    what: Literal["changed", "vanished", "renumbered"]
    detail: str

    def __str__(self) -> str:
        return joined(" ", [named(self.table), self.ref, named(self.what) + ":", self.detail])


@dataclass(frozen=True)
class Unposted:
    """A voucher that was read, and that the ledger cannot take."""

    ref: str
    date: date
    cause: str
    source_file: str
    source_row: int


@dataclass(frozen=True)
class Drift:
    """A voucher or row that the source has otherwise than the book, in the locked `period`."""

    table: str
    ref: str
    what: DriftKind
    period: str
    before: str | None
    after: str | None
    amount: Decimal
    source_file: str | None
    source_row: int | None

    def __str__(self) -> str:
        sides = joined(" -> ", filter(None, (self.before, self.after)))
        subject = [named(self.table), self.ref, named(self.what) + ":"]
        return joined(" ", [month(self.period) + ":", *subject, sides])


@dataclass
class Outcome:
    org: str
    entries_added: int = 0
    entries_unchanged: int = 0
    rows_added: dict[str, int] = field(default_factory=dict)
    rows_retired: dict[str, int] = field(default_factory=dict)
    amended: list[Change] = field(default_factory=list)
    unposted: list[Unposted] = field(default_factory=list)
    drift: list[Drift] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    files: list[Listed] = field(default_factory=list)

    @property
    def has_findings(self) -> bool:
        """Whether the book lacks something that its source has, from this import or before."""
        return bool(self.unposted or self.drift)

    @property
    def changed_the_book(self) -> bool:
        rows = self.rows_retired or any(self.rows_added.values())
        return bool(self.entries_added or self.amended or rows)


class AmendmentNeededError(RefusedError):
    SHOWN = 30

    def __init__(self, changes: list[Change], drift: Sequence[Drift] = ()) -> None:
        self.changes = changes
        lines = ["  " + str(change) for change in changes[: self.SHOWN]]
        if len(changes) > self.SHOWN:
            lines.append(msg("  ... and {changes} more", changes=len(changes) - self.SHOWN))
        if drift:
            locked = msg(
                "It also has {count:,} difference(s) in a locked month, which amending will "
                "report and never post. The first is in {drift}",
                count=len(drift),
                drift=drift[0],
            )
            lines.append(locked)
        last = hinted(
            msg("Nothing was imported."),
            command=msg("If these changes are meant, run it again with --amend."),
            desk=msg("If these changes are meant, press Amend and close."),
        )
        first = msg("This export differs from what was imported before:")
        super().__init__(joined("\n", [first, *lines, last]))
