"""Runs the matrix: `python -m evals.fault_matrix [--locked] [CODE...]`."""

import sys

from evals.books import Book
from evals.fault_matrix.matrix import all_cases
from evals.scratch import scratch_home
from orchestration.database import open_database
from orchestration.dbt import catalog


def main(arguments: list[str]) -> int:
    codes = [one for one in arguments if one != "--locked"]
    sound: dict[str, bool] = {}
    with scratch_home() as folder:
        database = open_database()
        for number, case in enumerate(c for c in all_cases() if not codes or c.code in codes):
            book = Book(database, folder / str(number), f"case-{number}")
            faults = case.faults(book, is_locked="--locked" in arguments)
            print("FAIL" if faults else "ok  ", case.name, *faults, flush=True)
            sound[case.code] = sound.get(case.code, True) and not faults
        checks = [one.code for one in catalog.checks() if not codes or one.code in codes]
    proven = sum(sound.get(code, False) for code in checks)
    print(f"{proven} of {len(checks)} checks")
    return 0 if proven == len(checks) and all(sound.values()) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
