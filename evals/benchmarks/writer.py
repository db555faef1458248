"""Entries a second, against transactions that insert five rows and check nothing."""

import time
from collections.abc import Callable
from datetime import date
from decimal import Decimal

from evals.native import NativeBook
from ledger_writer import EntryRequest, LedgerService, Line
from orchestration.database import Job, open_database

_SINGLES, _BATCH = 1000, 10_000
_LINES = [Line(a, debit=Decimal(5)) for a in ("6410", "6400")] + [
    Line("1000", credit=Decimal(5))
] * 2


def rates() -> dict[str, float]:
    book = NativeBook(open_database(), "writer").open()

    def request(number: int) -> EntryRequest:
        return EntryRequest(book.org, date(2026, 7, 1), "manual", str(number), "lan", _LINES)

    with (
        book.database.engine(Job.OWNER).connect() as bare,
        book.database.engine().connect() as writer,
    ):
        bare.exec_driver_sql("create table bare (id bigint primary key, text text, amount numeric)")
        bare.commit()

        def insert() -> None:
            for number in range(_SINGLES):
                for row in range(5):
                    bare.exec_driver_sql(
                        "insert into bare values (%s, 'x', 5)", (number * 5 + row,)
                    )
                bare.commit()

        def post_singly() -> None:
            for number in range(_SINGLES):
                LedgerService(writer).post_entry(request(number))
                writer.commit()

        def post_batch() -> None:
            LedgerService(writer).post_entries(request(_SINGLES + n) for n in range(_BATCH))
            writer.commit()

        return {
            "bare": _rate(_SINGLES, insert),
            "post_entry": _rate(_SINGLES, post_singly),
            "post_entries": _rate(_BATCH, post_batch),
        }


def _rate(count: int, work: Callable[[], None]) -> float:
    started = time.perf_counter()
    work()
    return count / (time.perf_counter() - started)
