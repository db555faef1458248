"""What dbt builds, shipped so that nobody waits for it. `orchestration.dbt.prebuild` renews it."""

import zipfile
from collections.abc import Mapping
from pathlib import Path

ARCHIVE = Path(__file__).with_name("prebuilt.zip")
SCRIPT, MANIFEST = "checks.sql", "manifest.json"


def read(version: str, name: str) -> bytes | None:
    """None if another version of the project was shipped."""
    try:
        with zipfile.ZipFile(ARCHIVE) as archive:
            return archive.read(f"{version}/{name}")
    except (FileNotFoundError, KeyError):
        return None


def pack(version: str, parts: Mapping[str, bytes], target: Path) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in parts.items():
            # An entry made this way has no time of its own, so the same parts give the same file.
            archive.writestr(zipfile.ZipInfo(f"{version}/{name}"), content, zipfile.ZIP_BZIP2)
