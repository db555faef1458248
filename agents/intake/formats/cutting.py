"""Cuts a long text file into blocks of lines, without reading their cells."""

import codecs
import csv
import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice
from typing import NamedTuple, cast
from zlib import crc32

from agents.intake.formats import delimited
from agents.intake.formats.sheet import SEARCHED_ROWS, Cell, Sheet, WholeSheetNeededError
from agents.intake.source import SourceFile, blocks, limits
from agents.intake.source.errors import refusal
from agents.text import LATIN_9_MISREAD, encoding_of
from agents.text.messages import msg

MayCut = Callable[[list[str], list[str]], bool]

LONG = 3000  # lines
HEAD_ROWS = 2200  # more than any reader samples to tell a sheet's kind
_HEAD_BYTES = 4 * 2**20
_CHUNK = 8000  # lines
_STRIDE = 50  # lines passed over at once, while there is no cut to be had
_UTF_8 = "utf_8"
_UTF_16 = {codecs.BOM_UTF16_LE: "utf_16_le", codecs.BOM_UTF16_BE: "utf_16_be"}
_END = "\x01"  # stands after a block, where an open quotation mark would swallow it


class Span(NamedTuple):
    start: int
    length: int
    sha256: str
    packed: bytes = b""  # its rows, if they cannot be read from the file by themselves


class _Head(list[list[Cell]]):
    """A sheet's first rows. Whoever looks past them needs the whole sheet."""

    file: SourceFile

    def __iter__(self) -> Iterator[list[Cell]]:
        yield from super().__iter__()
        raise WholeSheetNeededError(self.file)


def head(file: SourceFile, rows: list[list[Cell]]) -> list[list[Cell]]:
    first = _Head(rows[:HEAD_ROWS])
    first.file = file
    return first if len(rows) > HEAD_ROWS else rows


@dataclass(frozen=True)
class LongText:
    """Any doubt raises WholeSheetNeededError, and reading it whole then names the fault."""

    file: SourceFile
    separator: str
    width: int
    encoding: str
    name: None = None  # of its sheet

    @classmethod
    def open(
        cls, file: SourceFile, count_titles: delimited.Counting
    ) -> "tuple[LongText, Sheet] | None":
        """With a sheet of its first rows. None for a short file."""
        with file.path.open("rb") as stream:
            data, is_cut = stream.read(_HEAD_BYTES), bool(stream.read(1))
        if not is_cut and data.count(b"\n") < LONG:
            return None
        encoding = _encoding(data)
        try:
            text = codecs.getincrementaldecoder(encoding)().decode(data).removeprefix("\ufeff")
            separator = delimited.find_separator(text[:100_000], count_titles)
            rows = list(islice(delimited.split(text, separator), HEAD_ROWS + 1))
        except (UnicodeDecodeError, csv.Error):
            return None
        is_longer = len(rows) > HEAD_ROWS
        widest = max(map(len, rows))
        if delimited.is_binary(text) or widest > limits.COLUMNS.most or is_cut > is_longer:
            return None
        sheet = Sheet(file, None, head(file, cast(list[list[Cell]], rows)), is_part=True)
        return cls(file, separator, max(map(len, rows[:SEARCHED_ROWS])), encoding), sheet

    def spans(self, top_rows: int, may_cut: MayCut) -> list[Span]:
        """Those under the top rows. Content decides the cuts, so a change moves no later one."""
        spans, above = list[Span](), list[bytes]()
        with self._lines() as stream:
            heading = (self._top_line(line, above) for line in stream)
            top = csv.reader(heading, **delimited.dialect(self.separator))
            if delimited.unclosed_quote(list(islice(top, top_rows)), self.separator, self.width):
                raise WholeSheetNeededError(self.file)
            start, lines, at, is_marked = self._span(0, above).length, list[bytes](), 0, False
            while more := list(islice(stream, _CHUNK)):
                lines += more
                while at < len(lines):
                    if not is_marked:
                        ahead = map(crc32, map(bytes.rstrip, islice(lines, at, None)))
                        at = first_mark(ahead, at) or len(lines)
                        is_marked = at < len(lines)
                    elif self._parts(lines[at - 1], lines[at], may_cut):
                        spans.append(self._span(start, lines[:at]))
                        start += spans[-1].length
                        lines, at, is_marked = lines[at:], 0, False
                    else:
                        far = min(at + _STRIDE, len(lines) - 1)
                        at = at + 1 if self._parts(lines[at], lines[far], may_cut) else far + 1
        return [*spans, self._span(start, lines)]

    def rows(self, span: Span) -> list[list[str]]:
        with self.file.path.open("rb") as stream:
            stream.seek(span.start)
            data = stream.read(span.length)
        if self.encoding != _UTF_8:
            data = data.decode(self.encoding, "replace").encode()
        if _digest(data) != span.sha256:
            cause = msg("{path} changed while it was read. Import it again.", path=self.file.path)
            raise refusal(self.file.path.name, cause)
        try:
            text = data.decode()
            rows = list(delimited.split(text.removesuffix("\n") + "\n" + _END, self.separator))
        except (UnicodeDecodeError, csv.Error):
            raise WholeSheetNeededError(self.file) from None
        if (
            rows.pop() != [_END]
            or "\0" in text
            or max(map(len, rows)) > limits.COLUMNS.most
            or ('"' in text and delimited.unclosed_quote(rows, self.separator, self.width))
        ):
            raise WholeSheetNeededError(self.file)
        return rows

    @contextmanager
    def _lines(self) -> Iterator[Iterator[bytes]]:
        """In UTF-8, so that a block is known again in whichever encoding it is saved."""
        try:
            with self.file.path.open("rb") as stream:
                if self.encoding == _UTF_8:
                    yield stream
                else:
                    yield map(str.encode, io.TextIOWrapper(stream, self.encoding, newline="\n"))
        except UnicodeError:
            raise WholeSheetNeededError(self.file) from None

    def _span(self, start: int, lines: list[bytes]) -> Span:
        data = b"".join(lines)
        if self.encoding == _UTF_8:
            return Span(start, len(data), _digest(data))
        text = data.decode()
        # The first rows may not have told the encoding.
        if self.encoding.startswith("cp") and LATIN_9_MISREAD.search(text):
            raise WholeSheetNeededError(self.file)
        return Span(start, len(text.encode(self.encoding)), _digest(data))

    def _top_line(self, line: bytes, above: list[bytes]) -> str:
        above.append(line)
        text = line.decode("utf-8-sig").replace("\r\n", "\n")
        if "\r" in text or "\0" in text:
            raise WholeSheetNeededError(self.file)
        return text

    def _parts(self, before: bytes, after: bytes, may_cut: MayCut) -> bool:
        if before.count(b'"') % 2 or after.count(b'"') % 2:
            return False
        try:
            lines = (line.decode() for line in (before, after))
            return may_cut(*csv.reader(lines, **delimited.dialect(self.separator)))
        except (UnicodeDecodeError, csv.Error, TypeError):
            return False


def first_mark(checksums: Iterable[int], start: int) -> int | None:
    """The first row of a block that asks for a cut. The checksums are of those from `start` on."""
    size = blocks.SIZE
    rows = enumerate(checksums, start)
    return next((i for i, one in rows if (not one % size and i > size // 8) or i > 4 * size), None)


def _encoding(start: bytes) -> str:
    """Of a file that starts so. UTF-16 gets its byte order, since a block has no mark."""
    if ordered := _UTF_16.get(start[:2]):
        return ordered
    return encoding_of(start[: start.rfind(b"\n") + 1]) or _UTF_8


def _digest(data: bytes) -> str:
    """Whichever way an editor ended its lines."""
    return sha256(data.replace(b"\r\n", b"\n") if b"\r" in data else data).hexdigest()
