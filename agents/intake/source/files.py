"""Which files a set of paths means. It runs on every close, so it imports nothing heavy."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

from agents.intake.source import SourceFile, limits
from agents.intake.source.errors import Problem, Problems
from agents.text.messages import msg

# What Windows, macOS, Excel and LibreOffice leave beside a person's files.
_LITTER = re.compile(r"thumbs\.db|desktop\.ini|\.ds_store|__macosx|(\._|~\$|\.~lock\.).*", re.I)


def find_files(paths: Sequence[Path]) -> list[SourceFile]:
    """Expand folders one level, and hash each file."""
    problems = Problems()
    found: dict[tuple[str, str], SourceFile] = {}
    # A pattern such as exports/* names the litter too.
    for path in [path for path in paths if not _LITTER.fullmatch(path.name)] or paths:
        try:
            for file in _expand(path, problems):
                key = (file.path.name, file.sha256)
                if key not in found or file.named:
                    found[key] = file
        except OSError as error:
            problems.add(Problem(str(error.filename or path), cannot_open(error)))
    problems.raise_if_any()
    return list(found.values())


def cannot_open(error: OSError) -> str:
    return msg("cannot be opened: {strerror}", strerror=error.strerror or error)


def _expand(path: Path, problems: Problems) -> list[SourceFile]:
    if path.is_file():
        return [SourceFile(path, sha256_of(path))] if _fits(path, problems) else []
    if not path.is_dir():
        odd, absent = msg("is neither a file nor a folder"), msg("no such file or folder")
        problems.add(Problem(str(path), odd if path.exists() else absent))
        return []
    inside = sorted(child for child in path.iterdir() if not _ignored(child))
    if not inside:
        cause = msg("this folder holds no file to read (folders inside it are not searched)")
        problems.add(Problem(str(path), cause))
    fitting = [child for child in inside if _fits(child, problems)]
    return [SourceFile(child, sha256_of(child), named=False) for child in fitting]


def _fits(path: Path, problems: Problems) -> bool:
    try:
        limits.FILE_SIZE.check(path.stat().st_size)
    except limits.OverLimitError as error:
        problems.add(Problem(path.name, str(error)))
        return False
    return True


def is_hidden(name: str) -> bool:
    """Whether a file of this name is one that its owner does not see, and never meant to give."""
    return name.startswith(".") or _LITTER.fullmatch(name) is not None


def is_document(path: Path) -> bool:
    """Not a system's file, nor one that is still being downloaded."""
    is_partial = path.name.lower().endswith((".part", ".partial", ".crdownload", ".tmp"))
    return path.is_file() and not (is_hidden(path.name) or is_partial)


def _ignored(path: Path) -> bool:
    is_beside = path.name.lower().startswith("readme") or path.suffix.lower() == ".md"
    return is_beside or not is_document(path)


def start_of(file: SourceFile) -> bytes:
    """Enough to tell its format by."""
    with file.path.open("rb") as stream:
        return stream.read(8192)


def sha256_of(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
