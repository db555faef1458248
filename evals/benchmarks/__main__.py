"""Prints each ratio beside its target: `python -m evals.benchmarks [--lines N]...`."""

import os
import shutil
from typing import Annotated

import typer

from evals.benchmarks import books, writer
from evals.benchmarks.timing import TIEOUT, timed
from evals.scratch import scratch_home
from orchestration.demo import PERIOD


def main(
    lines: Annotated[list[int] | None, typer.Option(min=2000, help="A size. Repeatable.")] = None,
    profile: Annotated[bool, typer.Option(help="Time each check at the largest size.")] = True,
) -> None:
    if not shutil.which("hledger"):
        raise typer.BadParameter("The peer is missing: apt-get install hledger")
    wanted = sorted(lines or (10_000, 100_000, 1_000_000))
    with scratch_home() as scratch:
        first = timed(TIEOUT, "demo", "--clean").seconds
        print(f"{os.cpu_count()} cores. First run, with set-up: {first:.0f} s")
        small_close = (TIEOUT, "close", "--org", "demo-clean", "--period", PERIOD)
        alone, rates = min(timed(*small_close).seconds for _ in range(3)), writer.rates()
        print(", ".join(f"{name} {rate:,.0f}/s" for name, rate in rates.items()))
        _show("post_entry / bare", rates["post_entry"] / rates["bare"], at_least=0.5)
        _show("post_entries / bare", rates["post_entries"] / rates["bare"], at_least=5)
        _show(
            "--help, seconds", min(timed(TIEOUT, "--help").seconds for _ in range(3)), at_most=0.3
        )
        sizes = []
        for count in wanted:
            sizes.append(
                size := books.measure(count, scratch, profile=profile and count == wanted[-1])
            )
            print(
                f"{size.lines:,} lines: hledger {size.peer:.1f} s, "
                f"import {size.importing.seconds:.1f} s, close {size.close:.1f} s, "
                f"chain {size.chain:.1f} s",
                flush=True,
            )
        beside = min(timed(*small_close).seconds for _ in range(3))
    _show("close / peer", size.close / size.peer, at_most=1)
    _show("chain / peer", size.chain / size.peer, at_most=0.3)
    _show("import / peer", size.importing.seconds / size.peer, at_most=4)
    _show("import, GiB", size.importing.peak_gib, at_most=1)
    for smaller in sizes[-2:-1]:
        limit = 1.2 * size.lines / smaller.lines
        _show("close / the size below", size.close / smaller.close, at_most=limit)
        _show(
            "import / the size below",
            size.importing.seconds / smaller.importing.seconds,
            at_most=limit,
        )
    _show("a small close beside them / alone", beside / alone, at_most=1.2)
    for code in sorted(size.checks, key=size.checks.__getitem__, reverse=True)[:10]:
        _show(f"{code}, seconds", size.checks[code], at_most=3)


def _show(name: str, value: float, *, at_least: float = 0, at_most: float | None = None) -> None:
    is_met = value >= at_least and (at_most is None or value <= at_most)
    target = f">= {at_least:g}" if at_most is None else f"<= {at_most:.3g}"
    print(f"{name:<40}{value:>8.2f}  target {target:<8}{'met' if is_met else 'MISSED'}", flush=True)


if __name__ == "__main__":
    typer.run(main)
