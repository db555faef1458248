"""A small company to post to, through the writer."""

from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from itertools import count

import pytest

from ledger_writer import EntryRequest, LedgerService, Line
from ledger_writer.records import KINDS

JUNE, JULY, AUGUST = date(2026, 6, 15), date(2026, 7, 15), date(2026, 8, 15)

CHART = [
    {"code": "bank", "type": "asset"},
    {"code": "sales", "type": "income"},
    {"code": "rent", "type": "expense"},
    {"code": "payables", "type": "liability", "requires": "party, document"},
    {"code": "work", "type": "asset", "requires": "order"},
    {"code": "dormant", "type": "asset", "active": False},
]
JOURNAL_TABLES = ("companies", "fiscal_periods", "event_stream", "journal_entries", "journal_lines")
TABLES = (*JOURNAL_TABLES, "retirements", *KINDS)


def dr(account, amount, **facts):
    return Line(account, debit=Decimal(amount), **facts)


def cr(account, amount, **facts):
    return Line(account, credit=Decimal(amount), **facts)


def payment(document="PC-1", day=JULY, amount="100", **facts):
    return {"document": document, "date": day, "amount": Decimal(amount), **facts}


class Book:
    def __init__(self, engine, org, currency="EUR"):
        self.engine, self.org, self._numbers = engine, org, count(1)
        with self.writer() as writer:
            writer.create_company(org, currency, created_by="lan")
            writer.add_records(org, "accounts", CHART, actor="lan")

    @contextmanager
    def writer(self):
        with self.engine.begin() as connection:
            yield LedgerService(connection)

    @contextmanager
    def refuses(self, error, match=None):
        """Commits after the refusal, so anything that the writer left behind would show."""
        before = self.contents()
        with self.writer() as writer, pytest.raises(error, match=match) as refusal:
            yield writer
        assert refusal.value.__cause__ is None, "Python left this refusal to the database"
        assert self.contents() == before

    def request(self, *lines, **facts):
        defaults = {
            "org": self.org,
            "entry_date": JULY,
            "source_type": "manual",
            "source_id": f"JV-{next(self._numbers)}",
            "posted_by": "lan",
            "lines": lines or [dr("bank", 100), cr("sales", 100)],
        }
        return EntryRequest(**defaults | facts)

    def post(self, *lines, **facts):
        with self.writer() as writer:
            return writer.post_entry(self.request(*lines, **facts))

    def reverse(self, entry_no, day=JULY):
        with self.writer() as writer:
            return writer.reverse_entry(self.org, entry_no, entry_date=day, posted_by="lan")

    def lock(self, period):
        with self.writer() as writer:
            writer.lock_period(self.org, period, actor="mai")

    def reopen(self, period):
        with self.writer() as writer:
            writer.reopen_period(self.org, period, actor="mai", reason="A late bill")

    def add(self, table, *rows):
        with self.writer() as writer:
            return writer.add_records(self.org, table, rows, actor="lan")

    def retire(self, table, *numbers):
        with self.writer() as writer:
            writer.retire_records(self.org, table, numbers, actor="lan")

    def records(self, table):
        with self.writer() as writer:
            return writer.records(self.org, table)

    def query(self, statement):
        with self.engine.connect() as connection:
            return connection.exec_driver_sql(statement, {"org": self.org}).all()

    def stored(self, table):
        query = f"select * from ledger.{table} where org = %(org)s order by 1, 2, 3"
        return [row._asdict() for row in self.query(query)]

    def contents(self):
        tables = (f"select t::text from ledger.{name} as t where org = %(org)s" for name in TABLES)
        return sorted(self.query(" union all ".join(tables)))

    def balances(self, until=date.max):
        totals = {}
        for line in self.stored("journal_lines"):
            if line["entry_date"] <= until:
                movement = line["debit_base"] - line["credit_base"]
                totals[line["account"]] = totals.get(line["account"], 0) + movement
        return {account: total for account, total in totals.items() if total}

    def assert_unbroken(self):
        entries, events = self.stored("journal_entries"), self.stored("event_stream")
        for rows, number in ((entries, "entry_no"), (events, "event_no")):
            assert [row[number] for row in rows] == list(range(1, len(rows) + 1))
            links = ["0" * 64, *(row["checksum"] for row in rows)]
            assert [row["prev_checksum"] for row in rows] == links[:-1]
        vouched = [
            (e["event_no"], e["digest"]) for e in events if e["event_type"] == "entry_posted"
        ]
        assert vouched == [(entry["event_no"], entry["checksum"]) for entry in entries]
