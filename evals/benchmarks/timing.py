"""Times a command as a user runs it."""

import os
import subprocess
import sys
import time
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

TIEOUT = Path(sys.executable).with_name("tieout")


class Run(NamedTuple):
    seconds: float
    peak_gib: float
    status: int


def timed(*command: object, ends_with: Collection[int] = (0,)) -> Run:
    started = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if (code := os.waitstatus_to_exitcode(status)) not in ends_with:
        raise RuntimeError(f"{command} ended with status {code}")
    return Run(time.perf_counter() - started, usage.ru_maxrss / 2**20, code)


def quickest(*command: object) -> float:
    return min(timed(*command).seconds for _ in range(3))
