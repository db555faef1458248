"""What each file was taken for, or why it was not used."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from agents.text.messages import restored, stored


@dataclass(frozen=True)
class Listed:
    """One report of a file, or a file or `sheet` that was not used.

    With a `problem` it was not used, and if it is also `refused` nothing can be imported.
    """

    file: str
    report: str | None = None
    rows: int | None = None
    total: Decimal | None = None
    from_date: date | None = None
    to_date: date | None = None
    part: str | None = None
    filter: str | None = None
    problem: str | None = None
    refused: bool = False
    currency: str | None = None  # of the total, if it is foreign
    sheet: str | None = None

    @property
    def label(self) -> str:
        return f"{self.file} [{self.sheet}]" if self.sheet else self.file

    @property
    def is_whole_months(self) -> bool:
        first, last = self.from_date, self.to_date
        return bool(first and last and first.day == (last + timedelta(days=1)).day == 1)

    @property
    def period(self) -> str | None:
        """The month that holds it, or else its quarter, its year, or its first and last day."""
        first, last = self.from_date, self.to_date
        if not (first and last):
            return None
        months = 12 * (last.year - first.year) + last.month - first.month + 1
        if months == 1:
            return f"{last:%Y-%m}"
        if self.is_whole_months and months == 3 and last.month % 3 == 0:
            return f"{last.year}-Q{last.month // 3}"
        if self.is_whole_months and months == last.month == 12:
            return str(last.year)
        return f"{first}/{last}"

    def saved(self) -> dict[str, Any]:
        return {one.name: stored(getattr(self, one.name)) for one in fields(self)}

    @classmethod
    def from_saved(cls, saved: Mapping[str, Any]) -> "Listed":
        return cls(**{name: restored(value) for name, value in saved.items()})
