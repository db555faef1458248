"""Packs large tables away while others are worked on. As objects they take far more room."""

import pickle
import zlib
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from agents.intake.source.collecting import batches

T = TypeVar("T")

LARGE = 10_000  # rows


class Shelf(Generic[T]):
    """The bytes never leave this process, so nothing untrusted is ever unpickled."""

    def __init__(self, items: Iterable[T]) -> None:
        self._batches, self._count = [], 0
        for batch in batches(items, LARGE):
            self._batches.append(zlib.compress(pickle.dumps(batch), 1))
            self._count += len(batch)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[T]:
        for batch in self._batches:
            yield from pickle.loads(zlib.decompress(batch))
