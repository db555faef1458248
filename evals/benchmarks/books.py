"""The demo company at one size, against `hledger check` on the same journal."""

import csv
import time
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from evals.benchmarks.timing import TIEOUT, Run, timed
from orchestration.database import open_database
from orchestration.dbt import catalog
from orchestration.demo import PERIOD
from orchestration.sweep import open_snapshot, scope_of
from orchestration.sweep.worker import Worker

_LINES_PER_VOUCHER = 2.857


@dataclass(frozen=True)
class Size:
    """`checks` are seconds on one connection, with the shared models that each needs first."""

    lines: int
    peer: float
    importing: Run
    close: float
    chain: float
    checks: dict[str, float]


def measure(lines: int, scratch: Path, *, profile: bool) -> Size:
    folder, org = scratch / str(lines), ("--org", f"lines-{lines}")
    timed(
        TIEOUT, "demo", "--clean", "--entries", round(lines / _LINES_PER_VOUCHER), "--write", folder
    )
    journal = scratch / f"{lines}.journal"
    return Size(
        _write_for_peer(folder / "journal.csv", journal),
        timed("hledger", "check", "-f", journal).seconds,
        timed(TIEOUT, "import", folder, *org),
        timed(TIEOUT, "close", "--period", PERIOD, *org).seconds,
        timed(TIEOUT, "audit", "--family", "hash_chain", *org).seconds,
        _each_check(org[1]) if profile else {},
    )


def _write_for_peer(source: Path, target: Path) -> int:
    count = 0
    with (
        source.open(encoding="utf-8", newline="") as rows,
        target.open("w", encoding="utf-8") as out,
    ):
        for (day, number), lines in groupby(
            csv.DictReader(rows), lambda r: (r["date"], r["entry"])
        ):
            out.write(f"\n{day} {number}\n")
            for line in lines:
                out.write(
                    f"    {line['account']}  {int(line['debit'] or 0) - int(line['credit'] or 0)}\n"
                )
                count += 1
    return count


def _each_check(org: str) -> dict[str, float]:
    database, seconds = open_database(), {}
    with (
        open_snapshot(database, scope_of(database, org, PERIOD)) as snapshot,
        snapshot.connect() as db,
    ):
        worker = Worker(db, snapshot)
        for definition in catalog.definitions():
            started = time.perf_counter()
            worker.run(definition)
            seconds[definition.code] = time.perf_counter() - started
    return seconds
