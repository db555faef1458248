"""Entries a second, against transactions that insert five rows and check nothing."""

import time
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from itertools import count
from statistics import median

from evals.native import NativeBook
from ledger_writer import EntryRequest, LedgerService, Line
from orchestration.database import Job, open_database

_SINGLES, _BATCH, _ROUNDS = 1000, 10_000, 5
_LINES = [Line(a, debit=Decimal(5)) for a in ("6410", "6400")] + [
    Line("1000", credit=Decimal(5))
] * 2


def rates(org: str = "writer") -> dict[str, float]:
    """Each is the median of rounds taken in turn, since the disk's speed drifts."""
    book = NativeBook(open_database(), org).open()

    numbers = count()

    def request() -> EntryRequest:
        return EntryRequest(book.org, date(2026, 7, 1), "manual", str(next(numbers)), "lan", _LINES)

    with (
        book.database.engine(Job.OWNER).connect() as bare,
        book.database.engine().connect() as writer,
    ):
        bare.exec_driver_sql("create table bare (id bigint primary key, text text, amount numeric)")
        bare.commit()

        def insert() -> None:
            for _ in range(_SINGLES):
                for _ in range(5):
                    bare.exec_driver_sql("insert into bare values (%s, 'x', 5)", (next(numbers),))
                bare.commit()

        def post_singly() -> None:
            for _ in range(_SINGLES):
                LedgerService(writer).post_entry(request())
                writer.commit()

        def post_batch() -> None:
            LedgerService(writer).post_entries(request() for _ in range(_BATCH))
            writer.commit()

        rounds = [
            (_rate(_SINGLES, insert), _rate(_SINGLES, post_singly), _rate(_BATCH, post_batch))
            for _ in range(_ROUNDS)
        ]
        bare.exec_driver_sql("drop table bare")
        bare.commit()
    medians = map(median, zip(*rounds, strict=True))
    return dict(zip(("bare", "post_entry", "post_entries"), medians, strict=True))


def _rate(entries: int, work: Callable[[], None]) -> float:
    started = time.perf_counter()
    work()
    return entries / (time.perf_counter() - started)
