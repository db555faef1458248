"""Prints each ratio beside its target: `python -m evals.benchmarks [OPTIONS]`."""

import os
import shutil
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer

from evals.benchmarks import board, books, history, month, waiting, writer
from evals.benchmarks.timing import TIEOUT, quickest, timed
from evals.mutation.shapes import as_exported, in_full
from evals.scratch import scratch_home
from orchestration.demo import PERIOD


def main(
    lines: Annotated[list[int] | None, typer.Option(min=2000, help="A size. Repeatable.")] = None,
    profile: Annotated[bool, typer.Option(help="Time each check at the largest size.")] = True,
    only_month: Annotated[
        bool, typer.Option("--only-month", help="Time only one month's exports.")
    ] = False,
    only_board: Annotated[
        bool, typer.Option("--only-board", help="Time only the board of a large month.")
    ] = False,
    only_history: Annotated[
        bool, typer.Option("--only-history", help="Time only a long book's last month.")
    ] = False,
    only_waits: Annotated[
        bool, typer.Option("--only-waits", help="Time only the first run and Dagster.")
    ] = False,
) -> None:
    if only_history or only_waits:
        (_show_history if only_history else _show_waits)()
        return
    if not (only_month or only_board or shutil.which("hledger")):
        raise typer.BadParameter("The peer is missing: apt-get install hledger")
    wanted = sorted(lines or (10_000, 100_000, 1_000_000))
    with scratch_home() as scratch:
        first = timed(TIEOUT, "demo", "--clean").seconds
        print(f"{os.cpu_count()} cores. First run, with set-up: {first:.0f} s")
        if not only_month:
            lines_shown, seconds = board.measure(scratch)
            _show(f"the board of {lines_shown:,} lines, seconds", seconds, at_most=1)
        if not only_board:
            _show_month(scratch)
        if only_month or only_board:
            return
        small_close = (TIEOUT, "close", "--org", "demo-clean", "--period", PERIOD)
        alone, rates = quickest(*small_close), writer.rates()
        print(", ".join(f"{name} {rate:,.0f}/s" for name, rate in rates.items()))
        _show("post_entry / bare", rates["post_entry"] / rates["bare"], at_least=0.5)
        _show("post_entries / bare", rates["post_entries"] / rates["bare"], at_least=5)
        _show("--help, seconds", quickest(TIEOUT, "--help"), at_most=0.3)
        print(f"A small close: {alone:.1f} s")
        _show(
            "after twenty amendments / with none", books.after_amendments(scratch, 20), at_most=1.2
        )
        sizes = []
        for count in wanted:
            sizes.append(
                size := books.measure(count, scratch, profile=profile and count == wanted[-1])
            )
            print(
                f"{size.lines:,} lines: hledger {size.peer:.1f} s, "
                f"import {size.importing.seconds:.1f} s, first close {size.first_close:.1f} s, "
                f"close {size.close:.1f} s, chain {size.chain:.1f} s",
                flush=True,
            )
        beside, rates_beside = quickest(*small_close), writer.rates("newcomer")
    _show("close / peer", size.close / size.peer, at_most=1)
    _show("chain / peer", size.chain / size.peer, at_most=0.2)
    _show("import / peer", size.importing.seconds / size.peer, at_most=3)
    _show("import again / first", size.amending / size.importing.seconds, at_most=0.25)
    _show("import, GiB", size.importing.peak_gib, at_most=1)
    for small, large in pairwise(sizes):
        step, limit = f"{large.lines:,} / {small.lines:,}", 1.2 * large.lines / small.lines
        _show(f"close, {step}", large.close / small.close, at_most=limit)
        _show(f"import, {step}", large.importing.seconds / small.importing.seconds, at_most=limit)
    _show("a small close beside them / alone", beside / alone, at_most=1.2)
    _show(
        "post_entry / bare, beside them",
        rates_beside["post_entry"] / rates_beside["bare"],
        at_least=0.5,
    )
    _show_profile(size.profile)


def _show_history() -> None:
    for lines, months, shape in (
        (10_000, 24, in_full),
        (10_000, 24, as_exported),
        (150_000, 12, in_full),
    ):
        with scratch_home() as scratch:
            timed(TIEOUT, "demo", "--clean")
            one = history.measure(lines, months, scratch, shape)
        print(
            f"{lines:,} lines a month, {shape.__name__}:",
            *(f"{k} {v:.1f} s" for k, v in one._asdict().items()),
        )
        _show(f"month {months} / month 1", one.last_month / one.first_month, at_most=2)


def _show_waits() -> None:
    _show("the first demo, seconds", waiting.first_demo(), at_most=12)
    for job, seconds in waiting.dagster_runs().items():
        _show(f"Dagster's {job}, seconds", seconds, at_most=15)


def _show_month(scratch: Path) -> None:
    one = month.measure(scratch)
    print(
        f"A month of {one.files} files and {one.lines:,} lines: "
        f"import {one.importing:.1f} s, close {one.close:.1f} s, verdict {one.verdict}"
    )
    _show("its import and close, seconds", one.together, at_most=10)


def _show_profile(profile: dict[tuple[str, str], float]) -> None:
    families: defaultdict[str, float] = defaultdict(float)
    for place, ((family, name), seconds) in enumerate(sorted(profile.items(), key=lambda x: -x[1])):
        families[family] += seconds
        if place < 12:
            _show(f"{name}, seconds", seconds, at_most=3)
    print(", ".join(f"{name} {seconds:.1f} s" for name, seconds in families.items()))


def _show(name: str, value: float, *, at_least: float = 0, at_most: float | None = None) -> None:
    is_met = value >= at_least and (at_most is None or value <= at_most)
    target = f">= {at_least:g}" if at_most is None else f"<= {at_most:.3g}"
    print(f"{name:<40}{value:>8.2f}  target {target:<8}{'met' if is_met else 'MISSED'}", flush=True)


if __name__ == "__main__":
    typer.run(main)
