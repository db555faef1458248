"""Finds the XML in a file: the file itself, a PDF's attachments, or a ZIP's members."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

from agents.intake.source import limits
from agents.intake.source.errors import refusal
from agents.text.messages import msg

_OFFICE_PARTS = {"[Content_Types].xml", "mimetype"}  # workbooks are ZIP files too


def xml_documents(
    path: Path, head_size: int, is_wanted: Callable[[bytes], bool]
) -> Iterator[tuple[str, bytes]]:
    """Each document whose head is wanted, with its name in the container ("" if there is none)."""
    taken = 0

    def whole(head: bytes, rest: IO[bytes]) -> bytes:
        nonlocal taken
        data = head + rest.read(max(limits.DOCUMENT_SIZE.most + 1 - taken, 0))
        taken += len(data)
        if taken > limits.DOCUMENT_SIZE.most:
            raise refusal(path.name, limits.DOCUMENT_SIZE.cause())
        return data

    def found(member: str, stream: IO[bytes]) -> Iterator[tuple[str, bytes]]:
        head = stream.read(head_size)
        if b"%PDF-" in head[:1024]:
            pdf = io.BytesIO(whole(head, stream)) if member else stream
            for name, data in _attachments(pdf):
                if is_wanted(data[:head_size]):
                    yield f"{member}/{name}".lstrip("/"), whole(b"", io.BytesIO(data))
        elif is_wanted(head):
            yield member, whole(head, stream)

    with path.open("rb") as stream:
        is_zip = stream.read(4) == b"PK\3\4"
        stream.seek(0)
        if not is_zip:
            yield from found("", stream)
            return
        try:
            archive = zipfile.ZipFile(stream)
        except zipfile.BadZipFile:
            return
        names = archive.namelist()
        if _OFFICE_PARTS & set(names):
            return
        for name in names:
            if not name.lower().endswith((".xml", ".pdf")):
                continue
            try:
                with archive.open(name) as packed:
                    yield from found(name, packed)
            except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
                cause = msg(
                    "holds {name}, which is damaged or needs a password; unpack it first", name=name
                )
                raise refusal(path.name, cause) from None


def _attachments(pdf: IO[bytes]) -> list[tuple[str, bytes]]:
    from pypdf import PdfReader  # slow to load, and most files are no PDF

    try:
        attached = PdfReader(pdf).attachment_list
        return [(one.name, one.content) for one in attached if one.name.lower().endswith(".xml")]
    except Exception:  # pypdf fails in many ways; the page reader names the damage
        return []
