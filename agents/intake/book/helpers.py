"""Other processes that read blocks beside this one, when there are enough to be worth it."""

import gc
import multiprocessing
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Self, TypeVar

K = TypeVar("K")
T = TypeVar("T")
R = TypeVar("R")

WORTH_IT = 12 * 2**20  # bytes, which take longer to read than a process does to start
_MOST = 3


class Helpers:
    def __init__(self) -> None:
        self._pool: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(kill_workers=True)

    def each(
        self, read: Callable[[T], R], tasks: Mapping[K, T], size: int
    ) -> Iterator[tuple[K, R]]:
        """In any order. `size` is the bytes that the tasks read."""
        if size < WORTH_IT or not self._start():
            yield from ((key, read(task)) for key, task in tasks.items())
            return
        waiting = deque((key, self._pool.submit(read, task)) for key, task in tasks.items())
        while waiting:
            if not waiting[0][1].done() and waiting[-1][1].cancel():
                key, _ = waiting.pop()
                yield key, read(tasks[key])
            else:
                key, future = waiting.popleft()
                # Reading it here gives the same, if a helper could not start or was killed.
                yield key, read(tasks[key]) if future.exception() else future.result()

    def _start(self) -> bool:
        if not self._pool and not multiprocessing.current_process().daemon:  # which may start none
            # Unlike multiprocessing, loky neither forks threads nor runs the caller's script again.
            import loky

            if count := min(loky.cpu_count() - 1, _MOST):
                self._pool = loky.ProcessPoolExecutor(count, initializer=gc.disable)
        return self._pool is not None
