"""Prints the score and the survivors: `python -m evals.mutation [--trials N] [--seed N]`."""

from collections import Counter
from datetime import date
from itertools import cycle, islice
from random import Random
from typing import Annotated

import typer

from evals.mutation import closes, locked
from evals.mutation.mistakes import KINDS, draw_mistake
from evals.mutation.mutants import CORRUPT, DROP, REPEAT, draw
from evals.mutation.shapes import SHAPES
from evals.mutation.trial import MISSED, NAMED, Trials, is_of_june
from evals.scratch import scratch_home
from orchestration.database import open_database
from orchestration.demo import Book, simulate

PERIOD_END = date(2026, 7, 31)


def main(
    mistakes: Annotated[int, typer.Option(help="Balanced mistakes, in place of the rest.")] = 0,
    exports: Annotated[bool, typer.Option("--exports", help="Close from exports alone.")] = False,
    locks: Annotated[int, typer.Option(help="Books whose June is locked, in their place.")] = 0,
    is_locked: Annotated[bool, typer.Option("--locked", help="With June locked.")] = False,
    trials: Annotated[int, typer.Option(help="Corrupted figures.")] = 400,
    rows: Annotated[int, typer.Option(help="Dropped rows, and as many repeated.")] = 100,
    seed: int = 1,
    by_table: Annotated[bool, typer.Option(help="Draw tables evenly, not rows.")] = False,
    table: Annotated[list[str] | None, typer.Option(help="Only this table.")] = None,
) -> None:
    rng, book = Random(seed), simulate(seed)
    if mistakes:
        _balanced(rng, book, mistakes, exported=exports, is_locked=is_locked)
        return
    if locks:
        _after_locks(rng, seed, locks)
        return
    tables = {name: found for name, found in book.tables.items() if not table or name in table}
    tried: Counter[str] = Counter()
    survivors: Counter[str] = Counter()
    with scratch_home() as folder:
        runner = Trials(open_database(), book, folder / "book", "mutated", locked=is_locked)
        for operation, count in ((CORRUPT, trials), (DROP, rows), (REPEAT, rows)):
            outcomes: Counter[str] = Counter()
            drawn = (
                draw(rng, tables, operation, PERIOD_END, by_table=by_table) for _ in range(count)
            )
            # July's can then share one lock.
            for mutant in sorted(drawn, key=is_of_june):
                outcome = runner.run(mutant)
                outcomes[outcome] += 1
                tried[mutant.place] += 1
                survivors[mutant.place] += outcome == MISSED
            if count:
                reported, named = 1 - outcomes[MISSED] / count, outcomes[NAMED] / count
                print(f"{operation}: {count} trials, {reported:.1%} reported, {named:.1%} named")
        runner.check_clean()
    if is_locked:
        print(f"{runner.carried} were judged with what the lock carried forward")
    print("Survivors:")
    for place, count in (+survivors).most_common():
        print(f"  {place}: {count} of {tried[place]}")


def _after_locks(rng: Random, seed: int, count: int) -> None:
    found: list[locked.Comparison] = []
    with scratch_home() as folder:
        for number, shape in enumerate(islice(cycle(SHAPES), count)):
            book = shape(locked.seven_months(seed + number), rng)
            place = folder / f"locked-{number}"
            found += locked.comparisons(open_database(), book, place, rng, rounds=4, faults=5)
    print(*(line for one in found for line in one.differences), sep="\n")
    print(
        f"{len(found)} closes, {sum(one.is_carried for one in found)} with something carried, "
        f"{sum(bool(one.differences) for one in found)} unlike the close from the beginning"
    )


def _balanced(rng: Random, book: Book, count: int, *, exported: bool, is_locked: bool) -> None:
    outcomes: Counter[tuple[str, str]] = Counter()
    survivors = []
    with scratch_home() as folder:
        company = closes.Closes(open_database(), book, folder / "mistaken", exported=exported)
        if is_locked:
            locked.lock(open_database(), company.org)
        for kind in islice(cycle(KINDS), count):
            mistake = draw_mistake(rng, book, kind)
            outcome = company.outcome(mistake, company.close(mistake.book))
            outcomes.update([(kind, outcome), ("all", outcome)])
            if outcome not in (closes.NAMED, closes.LISTED):
                survivors.append(f"  {outcome}: {kind}, {mistake.memo} {mistake.changes}")
    for kind in (*KINDS, "all"):
        print(f"{kind}:", ", ".join(f"{outcomes[kind, one]} {one}" for one in closes.OUTCOMES))
    print("Not named:", *survivors, sep="\n")


if __name__ == "__main__":
    typer.run(main)
