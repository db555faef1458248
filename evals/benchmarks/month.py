"""The exports of one ordinary month, imported into a new company and closed."""

from pathlib import Path
from statistics import median
from typing import NamedTuple

from evals.benchmarks.timing import TIEOUT, timed
from orchestration.demo import PERIOD, simulate
from orchestration.demo.core.timeline import JULY
from orchestration.demo.exports import exports_of
from orchestration.demo.exports.source import Source

_VOUCHERS = 10_800  # from May to August, which leaves about 10,000 lines in July
_VERDICTS = {0: "clean", 1: "breaks", 3: "incomplete"}
_ROUNDS = 3


class Month(NamedTuple):
    """Median seconds. `together` is one `tieout close DIR`, and the others are a command each."""

    files: int
    lines: int
    verdict: str
    together: float
    importing: float
    close: float


def measure(scratch: Path) -> Month:
    """The home's checks must be built already."""
    book, folder = simulate(entries=_VOUCHERS), scratch / "month"
    exports = exports_of(book, JULY)
    exports.write(folder)
    close, rounds = (TIEOUT, "close", "--period", PERIOD), []
    for n in range(_ROUNDS):
        runs = (
            timed(*close, folder, "--org", f"month-{n}", ends_with=_VERDICTS),
            timed(TIEOUT, "import", folder, "--org", f"month-apart-{n}"),
            timed(*close, "--org", f"month-apart-{n}", ends_with=_VERDICTS),
        )
        rounds.append([run.seconds for run in runs])
    seconds = map(median, zip(*rounds, strict=True))
    lines = len(Source(book, JULY).journal)
    return Month(len(exports.names), lines, _VERDICTS[runs[0].status], *seconds)
