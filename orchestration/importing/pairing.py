"""Pairs the items of an export with those of the book, one to one and in order."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

T = TypeVar("T")


def pair_off(
    indexes: Iterable[int], key: Callable[[int], Hashable], stored: Iterable[tuple[Hashable, T]]
) -> dict[int, T]:
    """For each index that has one, the first stored item with its key that is still free."""
    # Nearly every key has one item, and a queue for each would take more room than the items.
    firsts: dict[Hashable, T] = {}
    others: dict[Hashable, list[T]] = {}
    for own, item in stored:
        if own in firsts:
            others.setdefault(own, []).append(item)
        else:
            firsts[own] = item
    for queue in others.values():
        queue.reverse()
    pairs = {}
    for index in indexes:
        if not firsts:
            break
        if (own := key(index)) in firsts:
            pairs[index] = firsts.pop(own)
            if waiting := others.get(own):
                firsts[own] = waiting.pop()
    return pairs
