"""How a case is declared, found and graded."""

import pkgutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from importlib import import_module
from unittest.mock import patch

from evals.books import Book, named
from evals.fault_matrix import cases
from evals.mutation.locked import compare
from ledger_writer.errors import PeriodError
from orchestration.base.errors import RefusedError
from orchestration.close.locking import lock_period
from orchestration.sweep import CheckResult, run
from orchestration.sweep.results import Status

Story = Callable[[Book], Iterator[None] | None]


@dataclass(frozen=True)
class Case:
    code: str
    story: Story
    value: Decimal
    ref: str | None
    instance: str | None
    period: str

    @property
    def name(self) -> str:
        return f"{self.code} {self.story.__name__}"

    def faults(self, book: Book, *, is_locked: bool = False) -> list[str]:
        """How the check fell short, if it did. The month may first be locked over the mistake."""
        steps, found = self.story(book), []
        if steps is not None:
            next(steps)
            before = self._result(book)
            quiet = (
                (Status.PASS, Status.NOT_APPLICABLE)
                if before.definition.is_rule
                else (Status.PASS,)
            )
            if before.status not in quiet:
                found.append(f"before the mistake: {_told(before)}")
            next(steps, None)
        if is_locked:
            found += self._after_a_lock(book)
        result = self._result(book)
        status = Status.REPORTED if steps is None else Status.BREAK
        is_named = self.ref is None or self.ref in named(result)
        if (result.status, result.value) != (status, self.value) or not is_named:
            found.append(f"expected {status} of {self.value} at {self.ref}: {_told(result)}")
        return found

    def _after_a_lock(self, book: Book) -> list[str]:
        """Where the next month's close differs from one that reads the whole book."""
        book.load(amend=True)
        scope = book.scope(self.period)
        # A rule's story may have locked the month itself, or left nothing that can be locked.
        excuses = (PeriodError, RefusedError) if self.code.islower() else ()
        with patch.object(run, "LARGE_BOOK", 0), suppress(*excuses):
            lock_period(book.database, scope, "lan", "over a mistake")
        later = book.scope(f"{scope.last_day + timedelta(days=1):%Y-%m}")
        return compare(book.database, later).differences

    def _result(self, book: Book) -> CheckResult:
        return book.check(self.code, self.instance, period=self.period)


_declared: list[Case] = []


def fault(
    code: str, value: int | str, ref: str, instance: str | None = None, period: str = "2026-07"
) -> Callable[[Story], Story]:
    """The story builds a book on which the check passes, yields, and then makes the mistake."""
    return _declare(code, value, ref, instance, period)


def balance(
    code: str, value: int | str, instance: str | None = None, period: str = "2026-07"
) -> Callable[[Story], Story]:
    """The story builds a book in which an explainable balance has this value."""
    return _declare(code, value, None, instance, period)


def all_cases() -> list[Case]:
    for module in pkgutil.iter_modules(cases.__path__):
        import_module(f"{cases.__name__}.{module.name}")
    return sorted(_declared, key=lambda case: case.name)


def _declare(
    code: str, value: int | str, ref: str | None, instance: str | None, period: str
) -> Callable[[Story], Story]:
    def declare(story: Story) -> Story:
        _declared.append(Case(code, story, Decimal(value), ref, instance, period))
        return story

    return declare


def _told(result: CheckResult) -> str:
    messages = [item.message for item in result.evidence[:5]] + result.steps
    return " ".join([f"{result.status}, {result.value}.", *messages])
