"""Remembers for each company what its people said that a column holds."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from psycopg import Connection

from agents.intake.column_map import Pairs, title_key
from agents.intake.errors import UnreadableError
from agents.intake.settings import read_toml
from agents.intake.source import SourceFile
from agents.intake.text import clean, word
from orchestration.companies import company_names


class Remembered:
    """Read before the files are, when it may not be known yet whose they are."""

    def __init__(self, db: Connection[Any]) -> None:
        self._by_org: dict[str | None, list[tuple[str, str]]] = {}
        for org, title, field in db.execute(
            "select org, title, field from intake.column_mappings order by import_no, title"
        ):
            self._by_org.setdefault(org, []).append((title, field))
        companies = company_names(db)
        self._only_company = companies[0] if len(companies) == 1 else None

    def of(self, org: str | None) -> Pairs:
        """Oldest first. With no company named, the import goes to the only one."""
        return self._by_org.get(org or self._only_company, [])

    def named_in(self, files: Sequence[SourceFile]) -> str | None:
        """The company that book.toml names, if that could matter."""
        for file in files if self._by_org else ():
            if file.path.name.lower() == "book.toml":
                with suppress(UnreadableError, OSError):  # reading the book will say why
                    return read_toml(file).org
        return None


def remember(db: Connection[Any], org: str, import_no: int, columns: Pairs) -> None:
    newest = {title_key(title): (clean(title), word(field)) for title, field in columns}
    db.cursor().executemany(
        "insert into intake.column_mappings (org, import_no, title, field) values (%s, %s, %s, %s)",
        [(org, import_no, *pair) for pair in newest.values()],
    )
