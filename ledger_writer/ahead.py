"""Lets Python prepare one batch while the database takes the one before."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

_DEPTH = 2


def ahead(items: Iterable[T]) -> Iterator[T]:
    """While the caller has an item, the next ones are made in another thread."""
    rest, context = iter(items), copy_context()

    def start() -> Future[list[T]]:
        return thread.submit(context.run, lambda: list(islice(rest, 1)))

    with ThreadPoolExecutor(1) as thread:
        coming = deque(start() for _ in range(_DEPTH))
        while taken := coming.popleft().result():
            coming.append(start())
            yield taken.pop()
