"""Lets Python prepare one batch while the database checks the one before."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import cache
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def one_ahead(items: Iterable[T]) -> Iterator[tuple[T, Callable[[], object]]]:
    """Yields each item with a call that starts making the next one, in another thread.

    Call it when about to wait. Any sooner, the two threads would only share the interpreter.
    """
    rest, context = iter(items), copy_context()

    def start() -> Future[list[T]]:
        return thread.submit(context.run, lambda: list(islice(rest, 1)))

    with ThreadPoolExecutor(1) as thread:
        start_next = cache(start)
        while taken := start_next().result():
            start_next = cache(start)
            yield taken.pop(), start_next
