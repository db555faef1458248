"""A client that goes round the Python writer, with plain INSERTs in the writer's role.

By default its rows are sound and rightly chained, so each test spoils just one thing.
"""

import re
from contextlib import contextmanager
from datetime import UTC, datetime
from decimal import Decimal

import psycopg
import pytest
from psycopg.types.json import Jsonb

from ledger_writer import checksums
from ledger_writer.chain import EVENT_COLUMNS
from ledger_writer.posting import ENTRY_COLUMNS, LINE_COLUMNS
from tests.ledger_writer.books import JULY

NOW = datetime(2026, 8, 1, tzinfo=UTC)


def line(account, debit=0, credit=0, **columns):
    debit, credit = Decimal(debit), Decimal(credit)
    return {
        **{"account": account, "debit": debit, "credit": credit, "negated": False},
        **{"currency": "EUR", "rate": Decimal(1), "debit_base": debit, "credit_base": credit},
        **columns,
    }


SALE = (line("bank", debit=100), line("sales", credit=100))


class DirectClient:
    def __init__(self, db, org):
        self.db, self.org = db, org

    @contextmanager
    def refused(self, invariant, match=None):
        """A guard names its invariant in its SQLSTATE, and a constraint in its name."""
        with pytest.raises(psycopg.Error, match=match) as refusal:
            yield
        self.db.rollback()
        cause = refusal.value.diag.constraint_name or refusal.value.sqlstate
        assert re.fullmatch(f"TL{invariant:03}|invariant_{invariant}_.*", cause), refusal.value

    def insert(self, table, row):
        values = [Jsonb(value) if isinstance(value, dict) else value for value in row.values()]
        marks = ", ".join(["%s"] * len(row))
        self.db.execute(f"insert into ledger.{table} ({', '.join(row)}) values ({marks})", values)

    def tail(self, table, number):
        query = f"select {number}, checksum from ledger.{table} where org = %s order by 1 desc"
        return self.db.execute(query, [self.org]).fetchone() or (0, checksums.GENESIS)

    def event(self, event_type, subject, **columns):
        last, previous = self.tail("event_stream", "event_no")
        row = {
            **dict.fromkeys(EVENT_COLUMNS[:-1]),
            **{"checksum_version": 1, "org": self.org, "event_no": last + 1, "actor": "script"},
            **{"prev_checksum": previous, "event_type": event_type, "subject": subject},
            **{"occurred_at": NOW, **columns},
        }
        self.insert("event_stream", {"checksum": checksums.row_checksum(row.values()), **row})

    def line_rows(self, entry_no, lines, first=1, day=JULY):
        keys = {"org": self.org, "entry_no": entry_no, "entry_date": day}
        return [
            {**dict.fromkeys(LINE_COLUMNS), **keys, "line_no": number, **columns}
            for number, columns in enumerate(lines, first)
        ]

    def add_lines(self, entry_no, lines, first):
        for row in self.line_rows(entry_no, lines, first):
            self.insert("journal_lines", row)

    def post(self, lines=SALE, *, with_event=True, **columns):
        last, previous = self.tail("journal_entries", "entry_no")
        head = {
            **dict.fromkeys(ENTRY_COLUMNS[:-1]),
            **{"checksum_version": 1, "org": self.org, "entry_no": last + 1, "status": "posted"},
            **{"prev_checksum": previous, "event_no": self.tail("event_stream", "event_no")[0] + 1},
            **{"posted_at": NOW, "line_count": len(lines), "entry_date": JULY, "entry_set": 1},
            **{"source_type": "script", "source_id": f"S-{last + 1}", "reference": "S"},
            **{"posted_by": "script", **columns},
        }
        rows = self.line_rows(head["entry_no"], lines, day=head["entry_date"])
        content = [list(row.values())[2:] for row in rows]
        head.setdefault("checksum", checksums.row_checksum(head.values(), content))
        if with_event:
            self.event("entry_posted", str(head["entry_no"]), digest=head["checksum"])
        for row in rows:
            self.insert("journal_lines", row)
        self.insert("journal_entries", head)

    def add_record(self, table, values, *, with_event=True, row_count=1):
        row = {
            **{"checksum_version": 1, "org": self.org},
            "record_no": self.tail(table, "record_no")[0] + 1,
            "event_no": self.tail("event_stream", "event_no")[0] + 1,
            **values,
        }
        row.setdefault("checksum", record_checksum(table, row))
        if with_event:
            digest = checksums.digest(row["checksum"])
            self.event("records_added", table, digest=digest, row_count=row_count)
        self.insert(table, row)

    def retire(self, table, record_no):
        self.add_record("retirements", {"kind": table, "retired_no": record_no})


def record_checksum(table, row):
    given = sorted(name for name, value in row.items() if value is not None)
    named = (name + checksums.canonical([row[name]]) for name in given)
    return checksums.digest(checksums.canonical([table]) + "".join(named))
