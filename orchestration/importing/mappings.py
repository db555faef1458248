"""Remembers for each company what its people said that a column holds."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple
from typing import Any

from psycopg import Connection

from agents.intake.settings import read_toml
from agents.intake.source import Mapped, SourceFile
from agents.intake.source.errors import UnreadableError
from orchestration.database.companies import company_names


class Remembered:
    """Read before the files are, when it may not be known yet whose they are."""

    def __init__(self, db: Connection[Any]) -> None:
        self._by_org: dict[str | None, list[Mapped]] = {}
        for org, *said in db.execute(
            "select org, title, field, kind, header from intake.column_mappings "
            "order by import_no, title"
        ):
            self._by_org.setdefault(org, []).append(Mapped(*said))
        companies = company_names(db)
        self.only_company = companies[0] if len(companies) == 1 else None

    def of(self, org: str | None) -> list[Mapped]:
        """Oldest first. With no company named, the import goes to the only one."""
        return self._by_org.get(org or self.only_company, [])

    def named_in(self, files: Sequence[SourceFile]) -> str | None:
        """The company that book.toml names, if that could matter."""
        for file in files if self._by_org else ():
            if file.path.name.lower() == "book.toml":
                with suppress(UnreadableError, OSError):  # reading the book will say why
                    return read_toml(file).org
        return None


def remember(db: Connection[Any], org: str, import_no: int, mapped: Sequence[Mapped]) -> None:
    db.cursor().executemany(
        "insert into intake.column_mappings (org, import_no, title, field, kind, header) "
        "values (%s, %s, %s, %s, %s, %s)",
        [(org, import_no, *astuple(one)) for one in mapped],
    )
