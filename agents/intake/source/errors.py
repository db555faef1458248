"""Why a file could not be read, in terms that its owner can act on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from agents.intake.source.listing import Listed
from agents.intake.source.wording import about
from agents.text.messages import joined, msg


@dataclass(frozen=True)
class Problem:
    file: str
    cause: str
    row: int | None = None
    column: str | None = None

    @property
    def place(self) -> list[str]:
        """Within the file."""
        row = [] if self.row is None else [msg("row {row}", row=self.row)]
        return row + ([] if self.column is None else [msg("column {column}", column=self.column)])

    def __str__(self) -> str:
        return about(joined(", ", [self.file, *self.place]), self.cause)


class UnreadableError(Exception):
    """One or more files could not be read, so nothing is imported."""

    files: Sequence[Listed] = ()  # what each was taken for, if they were read together

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(joined("\n", self.problems))


def refusal(file: str, cause: str, row: int | None = None) -> UnreadableError:
    return UnreadableError([Problem(file, cause, row)])


class Problems:
    """Collects problems, so that one attempt tells the user everything that needs fixing."""

    LIMIT = 50
    # One file that is wrong on every row must not hide what is wrong with the others.
    KEPT_PER_FILE = 5

    def __init__(self) -> None:
        self._by_file: dict[str, dict[Problem, None]] = {}
        self.count = 0

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            kept = self._by_file.setdefault(problem.file, {})
            if problem not in kept:
                self.count += 1
                if len(kept) < self.LIMIT:
                    kept[problem] = None

    def all(self) -> list[Problem]:
        return [problem for kept in self._by_file.values() for problem in kept]

    def raise_if_any(self) -> None:
        if not self.count:
            return
        shown: list[Problem] = []
        for position, kept in enumerate(self._by_file.values(), start=1):
            later = list(self._by_file.values())[position:]
            reserved = sum(min(len(other), self.KEPT_PER_FILE) for other in later)
            room = max(self.LIMIT - len(shown) - reserved, 1)
            shown += sorted(kept, key=lambda problem: problem.row or 0)[:room]
        shown = shown[: self.LIMIT]
        if self.count > len(shown):
            rest = msg("and {count} more problems", count=self.count - len(shown))
            shown.append(Problem("...", rest))
        raise UnreadableError(shown)
