"""Shares tasks out over a sweep's connections, so that each shared model is worked out once."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from operator import methodcaller
from threading import Condition
from typing import NamedTuple

from orchestration.dbt import catalog
from orchestration.sweep.worker import Worker


class Task(NamedTuple):
    needs: Sequence[str]  # the shared models that it reads
    run: Callable[[Worker], object]


def run_all(workers: Sequence[Worker], tasks: Iterable[Task], models: Sequence[str] = ()) -> None:
    """Works out `models` too. Workers start from opposite ends, so keep like tasks together."""
    schedule = _Schedule(workers, tasks)
    schedule.plan(models)
    with ThreadPoolExecutor(len(workers)) as pool:
        try:
            list(pool.map(schedule.work, workers))
        except KeyboardInterrupt:
            schedule.stop()
            for worker in workers:
                worker.cancel()
            raise


class _Schedule:
    def __init__(self, workers: Sequence[Worker], tasks: Iterable[Task]) -> None:
        self._shelf, self._from_the_end = workers[0].shelf, workers[1::2]
        self._change, self._busy = Condition(), 0
        self._asked: set[str] = set()  # of the connections that hold them
        self._planned = set(self._shelf.holders)
        self._waiting: list[Task] = []
        for task in tasks:
            self._add(task)

    def work(self, worker: Worker) -> None:
        try:
            while task := self._take(worker):
                worker.prepare_all(task.needs)
                task.run(worker)
                with self._change:
                    self._busy -= 1
                    self._change.notify_all()
        finally:
            self.stop()

    def stop(self) -> None:
        with self._change:
            self._waiting.clear()
            self._busy = 0
            self._change.notify_all()

    def plan(self, models: Sequence[str]) -> None:
        for model in models:
            if model not in self._planned:
                self._planned.add(model)
                self._add(Task(catalog.read_by(model), methodcaller("prepare", model)))

    def _add(self, task: Task) -> None:
        self.plan(task.needs)
        self._waiting.append(task)

    def _take(self, worker: Worker) -> Task | None:
        with self._change:
            while self._waiting or self._busy > 0:
                if task := self._copy_asked_of(worker) or self._next_for(worker):
                    self._busy += 1
                    return task
                self._change.wait()
        return None

    def _copy_asked_of(self, worker: Worker) -> Task | None:
        for model in self._asked:
            is_answered = model in self._shelf.copies or model in self._shelf.failed
            if self._shelf.holders[model] is worker and not is_answered:
                return Task((), partial(Worker.copy_out, model=model))
        return None

    def _next_for(self, worker: Worker) -> Task | None:
        """The first that it can start. It asks for what keeps it from an earlier one."""
        places, has_asked = range(len(self._waiting)), False
        for place in reversed(places) if worker in self._from_the_end else places:
            needs = self._waiting[place].needs
            if not all(model in self._shelf.holders for model in needs):
                continue
            if not (lacking := worker.lacks(needs)):
                return self._waiting.pop(place)
            if not has_asked and not lacking <= self._asked:
                self._asked |= lacking
                self._change.notify_all()
            has_asked = True
        return None
