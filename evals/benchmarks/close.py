"""Times `tieout close` as a user runs it: `python -m evals.benchmarks.close [ENTRIES]`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 5


def main(entries: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        environment = {k: v for k, v in os.environ.items() if not k.startswith("TIEOUT_")}
        environment["TIEOUT_HOME"] = f"{scratch}/home"

        def timed(*arguments: str) -> float:
            started = time.perf_counter()
            command = [str(Path(sys.executable).with_name("tieout")), *arguments]
            subprocess.run(command, env=environment, check=True, capture_output=True)
            return time.perf_counter() - started

        book = Path(scratch, "book")
        timed("demo", "--clean", "--entries", str(entries), "--write", str(book))
        lines = len((book / "journal.csv").read_bytes().splitlines()) - 1
        try:
            first, *later = (
                timed("close", str(book), "--period", "2026-07") for _ in range(1 + RUNS)
            )
        finally:
            timed("db", "stop")
    print(f"{lines:,} journal lines, {os.cpu_count()} cores")
    print(f"First close, with set-up and import: {first:.1f} s")
    print(f"Later closes, median of {RUNS}: {statistics.median(later):.2f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3850)
