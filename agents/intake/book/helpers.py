"""Other processes that read blocks, when there are enough to be worth starting them."""

import gc
import multiprocessing
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Self, TypeVar

T = TypeVar("T")
R = TypeVar("R")

WORTH_IT = 20 * 2**20  # bytes
_MOST = 4


class Helpers:
    def __init__(self) -> None:
        self._pool: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(kill_workers=True)

    def map(self, read: Callable[[T], R], tasks: Iterable[T], size: int) -> Iterator[R]:
        """`size` is the bytes that the tasks read."""
        if size < WORTH_IT or multiprocessing.current_process().daemon:  # which may start none
            return map(read, tasks)
        # Unlike multiprocessing, loky neither forks threads nor runs the caller's script again.
        import loky

        if (count := min(loky.cpu_count(), _MOST)) < 2:
            return map(read, tasks)
        self._pool = self._pool or loky.ProcessPoolExecutor(count, initializer=gc.disable)
        return iter(self._pool.map(read, tasks))
