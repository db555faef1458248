"""The demo company at one size, against `hledger check` on the same journal."""

import csv
import time
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from evals.benchmarks import importing
from evals.benchmarks.timing import TIEOUT, Run, timed
from orchestration.database import open_database
from orchestration.dbt import catalog
from orchestration.demo import PERIOD
from orchestration.importing import ImportRequest, import_files
from orchestration.sweep import open_snapshot, scope_of
from orchestration.sweep.worker import Worker

LINES_PER_VOUCHER = 2.857


@dataclass(frozen=True)
class Size:
    """`profile` is seconds on one connection, by family and check. Shared models are a family."""

    lines: int
    peer: float
    importing: Run
    amending: float
    first_close: float
    close: float  # run again, as is the next
    chain: float
    profile: dict[tuple[str, str], float]


def measure(lines: int, scratch: Path, *, profile: bool) -> Size:
    folder, org = scratch / str(lines), ("--org", f"again-{lines}")
    timed(
        TIEOUT, "demo", "--clean", "--entries", round(lines / LINES_PER_VOUCHER), "--write", folder
    )
    again = importing.measure(folder, scratch / f"{lines}-again")
    journal = scratch / f"{lines}.journal"
    return Size(
        _write_for_peer(folder / "journal.csv", journal),
        timed("hledger", "check", "-f", journal).seconds,
        again.first,
        again.amended.seconds,
        timed(TIEOUT, "close", "--period", PERIOD, *org, ends_with=(0, 1)).seconds,
        timed(TIEOUT, "close", "--period", PERIOD, *org, ends_with=(0, 1)).seconds,
        timed(TIEOUT, "audit", "--family", "hash_chain", *org).seconds,
        _each_check(org[1]) if profile else {},
    )


def after_amendments(scratch: Path, count: int) -> float:
    """How much longer a small close takes, once a hundredth of its vouchers changed that often."""
    folder, org = scratch / "amended", ("--org", "amended")
    timed(TIEOUT, "demo", "--clean", "--write", folder)
    twins = (org, ("--org", "unamended"))
    for twin in twins:
        timed(TIEOUT, "import", folder, *twin)
    with (folder / "journal.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    changing = set(sorted({row["entry"] for row in rows})[::100])
    for _ in range(count):
        for row in rows:
            row["memo"] += "." * (row["entry"] in changing)
        with (folder / "journal.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
        if not import_files(open_database(), ImportRequest([folder], org[1], amend=True)).amended:
            raise RuntimeError("The export was not taken as an amendment.")
    # In turn, since the machine's speed drifts by more than the target allows.
    rounds = [
        [timed(TIEOUT, "close", "--period", PERIOD, *twin).seconds for twin in twins]
        for _ in range(5)
    ]
    amended, unamended = map(min, zip(*rounds, strict=True))
    return float(amended / unamended)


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


def _each_check(org: str) -> dict[tuple[str, str], float]:
    database, seconds = open_database(), dict[tuple[str, str], float]()
    with (
        open_snapshot(database, scope_of(database, org, PERIOD)) as snapshot,
        snapshot.connect() as db,
    ):
        worker = Worker(db, snapshot)
        for definition in catalog.definitions():
            for model in definition.shared:
                started = time.perf_counter()
                worker.prepare(model)
                seconds.setdefault(("shared models", model), time.perf_counter() - started)
            started = time.perf_counter()
            worker.run(definition)
            seconds[definition.family, definition.code] = time.perf_counter() - started
    return seconds
