"""A long list as blocks, which are loaded one at a time and known again by their digests."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Generic, NamedTuple, TypeVar
from zlib import crc32

T = TypeVar("T")

SIZE = 3000  # rows between two marks, on average

Summary = dict[str, Any]  # JSON


class Summarised(NamedTuple):
    """What stands in for reading a block of a file again, under the key of its bytes."""

    key: str
    summary: Summary


@dataclass(frozen=True, eq=False)
class Block(Generic[T]):
    """Blocks with one digest have the same items, though perhaps on other rows."""

    load: Callable[[], list[T]]
    count: int
    digest: str
    summarised: Summarised | None = None


class Blocks(Sequence[T]):
    """For reading only: a change to an item may be lost."""

    blocks: Sequence[Block[T]]

    def __init__(self, blocks: Iterable[Block[T]]) -> None:
        self.blocks = list(blocks)

    def __len__(self) -> int:
        return sum(block.count for block in self.blocks)

    def __iter__(self) -> Iterator[T]:
        for block in self.blocks:
            yield from block.load()

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)


def digest_of(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()


def cut(items: Iterable[T], content: Callable[[T], object]) -> Iterator[tuple[list[T], str]]:
    """Each block and its digest. Content decides the cuts, so a change moves no later one."""
    block, digest, size = list[T](), sha256(), SIZE
    for item in items:
        text = repr(content(item)).encode()
        block.append(item)
        digest.update(text)
        if not crc32(text) % size or len(block) >= 4 * size:
            yield block, digest.hexdigest()
            block, digest = [], sha256()
    if block:
        yield block, digest.hexdigest()
