"""Importing a book folder again, against importing it for the first time."""

import csv
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from evals.benchmarks.timing import TIEOUT, Run, timed

Row = dict[str, str]


@dataclass(frozen=True)
class Again:
    first: Run
    amended: Run  # the same export, with one voucher changed


def measure(folder: Path, scratch: Path) -> Again:
    """Works on a copy, in a company of its own."""
    copy, org = shutil.copytree(folder, scratch / "again"), ("--org", f"again-{folder.name}")
    first = timed(TIEOUT, "import", copy, *org)
    with (folder / "journal.csv").open(encoding="utf-8", newline="") as rows:
        numbers = list(dict.fromkeys(row["entry"] for row in csv.DictReader(rows)))
    middle = numbers[len(numbers) // 2]
    _rewrite(
        folder / "journal.csv",
        copy / "journal.csv",
        lambda row: row | {"memo": row["memo"] + "."} if row["entry"] == middle else row,
    )
    return Again(first, timed(TIEOUT, "import", copy, *org, "--amend"))


def _rewrite(source: Path, target: Path, change: Callable[[Row], Row]) -> None:
    with (
        source.open(encoding="utf-8", newline="") as old,
        target.open("w", encoding="utf-8", newline="") as new,
    ):
        rows = csv.DictReader(old)
        writer = csv.DictWriter(new, rows.fieldnames or ())
        writer.writeheader()
        writer.writerows(map(change, rows))
