"""A book whose June is locked, and its July."""

from evals.mutation import locked
from orchestration.close.locking import lock_period
from orchestration.sweep import open_snapshot, sweep
from orchestration.sweep.carried import still_carried
from orchestration.sweep.worker import Worker


def lock(book):
    book.load()
    lock_period(book.database, book.scope("2026-06"), "lan", "to be carried")


def read(book, model):
    with open_snapshot(book.database, book.scope()) as snapshot, snapshot.connect() as db:
        still_carried(worker := Worker(db, snapshot)).give([worker])
        return worker.rows(model)


def swept(book):
    """It must say what a close from the beginning says."""
    book.load(amend=True)
    compared = locked.compare(book.database, book.scope(), is_counted=False)
    assert (compared.is_carried, compared.differences) == (True, []), compared
    return sweep(book.database, book.scope())
