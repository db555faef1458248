"""Packs things away in a temporary file while others are worked on."""

import pickle
import tempfile
import weakref
from collections.abc import Callable
from functools import cached_property, partial
from threading import Lock
from typing import IO, Any, TypeVar

T = TypeVar("T")

LARGE = 10_000  # rows


class Shelf:
    """The file has no name, and only this process writes it, so nothing untrusted is unpickled."""

    def __init__(self) -> None:
        self._lock = Lock()

    @cached_property
    def _file(self) -> IO[bytes]:
        file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, file.close)
        return file

    def put(self, item: T) -> Callable[[], T]:
        """Returns the call that makes a copy of it."""
        return self.put_pickled(pickle.dumps(item))

    def put_pickled(self, data: bytes) -> Callable[[], Any]:
        with self._lock:
            start = self._file.seek(0, 2)
            self._file.write(data)
        return partial(self._take, start, len(data))

    def _take(self, start: int, length: int) -> Any:
        with self._lock:
            self._file.seek(start)
            data = self._file.read(length)
        return pickle.loads(data)
