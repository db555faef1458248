"""Remembers which blocks of an export the book holds, so that the next import can skip them."""

import hashlib
import json
import sys
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from psycopg import Connection
from psycopg.types.multirange import Int8Multirange
from psycopg.types.range import Range

from agents.intake.source.blocks import Block, Summary

_READING_AND_COMPARING = (
    "agents.intake",
    "agents.text",
    "ledger_writer",
    "orchestration.importing",
)
_LIBRARIES = ("iso4217", "python-dateutil")
_STILL_HELD = """
    select digest, numbers, adjustments from intake.matched_blocks
    where org = %s and source_table = %s and digest = any(%s) and release = %s
        and stamp = intake.stamp_of(org, source_table, numbers)
"""
_FORGET = """
    delete from intake.matched_blocks where org = %s
        and (release <> %s or source_table = %s and (digest = any(%s) or numbers && %s))
"""
_REMEMBER = """
    insert into intake.matched_blocks values (
        %(org)s, %(table)s, %(digest)s, %(release)s, %(numbers)s,
        intake.stamp_of(%(org)s, %(table)s, %(numbers)s), %(adjustments)s, %(key)s, %(summary)s
    )
"""


class Match(NamedTuple):
    """A block's entries or records, and what was adjusted in its lines to make them."""

    numbers: Sequence[Range[int]]
    adjustments: Mapping[str, int]

    @classmethod
    def of(cls, numbers: Iterable[int], adjustments: Mapping[str, int]) -> "Match":
        return cls(_spans(numbers), adjustments)

    @property
    def size(self) -> int:
        return sum((span.upper or 0) - (span.lower or 0) for span in self.numbers)

    def has(self, number: int) -> bool:
        return any(number in span for span in self.numbers)


class MatchedBlocks:
    """No two of a table's blocks share a number, so none is counted twice."""

    def __init__(self, db: Connection[Any], org: str) -> None:
        self._db, self._org = db, org
        query = "select distinct source_table from intake.matched_blocks where org = %s"
        self._tables = {table for (table,) in db.execute(query, [org])}
        self._found: dict[str, dict[str, tuple[Block[Any], Match]]] = {}

    def among(self, table: str, digests: list[str]) -> dict[int, Match]:
        """By position, the blocks whose entries or records are still as they were."""
        if table not in self._tables:
            return {}
        rows = self._db.execute(_STILL_HELD, [self._org, table, digests, release()])
        held = {digest: Match(*match) for digest, *match in rows}
        return {at: held.pop(digest) for at, digest in enumerate(digests) if digest in held}

    def add(self, table: str, digest: str, block: Block[Any], match: Match) -> None:
        self._found.setdefault(table, {})[digest] = block, match

    def save(self) -> None:
        """Once everything is written."""
        for table, found in self._found.items():
            numbers = numbers_of(match for _, match in found.values())
            if self._tables:
                self._db.execute(_FORGET, [self._org, release(), table, list(found), numbers])
        rows = (
            self._row(table, digest, *matched)
            for table, found in self._found.items()
            for digest, matched in found.items()
        )
        self._db.cursor().executemany(_REMEMBER, rows)

    def _row(self, table: str, digest: str, block: Block[Any], match: Match) -> dict[str, object]:
        key, summary = block.summarised or (None, None)
        return {
            **{"org": self._org, "table": table, "digest": digest, "release": release()},
            **{"numbers": numbers_of([match]), "adjustments": json.dumps(match.adjustments)},
            **{"key": key, "summary": summary and json.dumps(summary)},
        }


def numbers_of(matches: Iterable[Match]) -> Int8Multirange:
    return Int8Multirange([span for match in matches for span in match.numbers])


def recall(db: Connection[Any], org: str | None, keys: Collection[str]) -> dict[str, Summary]:
    rows = db.execute(
        "select summary_key, summary from intake.matched_blocks "
        "where org = %s and release = %s and summary_key = any(%s)",
        [org, release(), list(keys)],
    )
    return dict(rows.fetchall())


@cache
def release() -> str:
    """Changes with any of the code or data by which files are read and compared."""
    digest = hashlib.sha256(repr([sys.version, *map(version, _LIBRARIES)]).encode())
    for folder in (Path(str(files(package))) for package in _READING_AND_COMPARING):
        for path in sorted(folder.rglob("*")):
            if path.suffix in (".py", ".yaml", ".yml"):
                digest.update(path.read_bytes())
    return digest.hexdigest()


def _spans(numbers: Iterable[int]) -> list[Range[int]]:
    ordered = sorted(numbers)
    gaps = [at for at, (low, high) in enumerate(pairwise(ordered), 1) if high > low + 1]
    bounds = pairwise([0, *gaps, len(ordered)] if ordered else [])
    return [Range(ordered[start], ordered[end - 1] + 1) for start, end in bounds]
