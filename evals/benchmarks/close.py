"""Times `tieout close` as a user runs it: `python -m evals.benchmarks.close [ENTRIES]`."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from evals.scratch import scratch_home

RUNS = 5


def timed(*arguments: object) -> float:
    started = time.perf_counter()
    command = [Path(sys.executable).with_name("tieout"), *arguments]
    subprocess.run(list(map(str, command)), check=True, capture_output=True)
    return time.perf_counter() - started


def main(entries: int) -> None:
    with scratch_home() as scratch:
        book = scratch / "book"
        timed("demo", "--clean", "--entries", entries, "--write", book)
        lines = len((book / "journal.csv").read_bytes().splitlines()) - 1
        first, *later = (timed("close", book, "--period", "2026-07") for _ in range(1 + RUNS))
    print(f"{lines:,} journal lines, {os.cpu_count()} cores")
    print(f"First close, with set-up and import: {first:.1f} s")
    print(f"Later closes, median of {RUNS}: {statistics.median(later):.2f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3500)
