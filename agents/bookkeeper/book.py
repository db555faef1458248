"""The book, as a posting rule reads it."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any

from psycopg import Connection, sql
from psycopg.rows import dict_row

from agents.documents import numbers_in
from agents.review.company import Company
from agents.text import fold
from ledger_writer.companies import get_company
from ledger_writer.periods import Periods, period_of
from ledger_writer.records import KINDS
from ledger_writer.records.store import live_records

Row = dict[str, Any]

_NUMBERED = [name for name, kind in KINDS.items() if "document" in kind.field_names]


def same_number(one: str | None, other: str | None) -> bool:
    """Numbers are padded and punctuated at will."""
    return bool(one and other) and fold(one or "").lstrip("0") == fold(other or "").lstrip("0")


def is_among(number: str | None, listed: str | None) -> bool:
    return any(same_number(one, number) for one in numbers_in(listed))


def same_serial(one: str | None, other: str | None) -> bool:
    """1C26TAA is C26TAA, and a serial that was not read may be any."""
    return not (one and other) or fold(one)[-6:] == fold(other)[-6:]


@dataclass
class Book:
    db: Connection[Any]
    org: str
    _tables: dict[str, list[Row]] = field(default_factory=dict)

    def query(self, statement: str | sql.Composed, **values: object) -> list[Row]:
        cursor = self.db.cursor(row_factory=dict_row)
        return cursor.execute(statement, {"org": self.org, **values}, prepare=False).fetchall()

    def rows(self, table: str, **equal: object) -> list[Row]:
        """The current rows that have these values, oldest first."""
        if not equal and table in self._tables:
            return self._tables[table]
        found: list[Row] = [*live_records(self.db, self.org, KINDS[table], equal=equal).values()]
        return found if equal else self._tables.setdefault(table, found)

    def cancelled(self, *sources: str | None) -> set[str]:
        """The documents that were cancelled, in any table or as one of these."""
        rows = self.rows("cancellations")
        return {row["document"] for row in rows if not sources or row["source"] in sources}

    def live(self, table: str, **equal: object) -> list[Row]:
        """Those that are not cancelled."""
        gone = self.cancelled(table, None)
        return [row for row in self.rows(table, **equal) if row["document"] not in gone]

    def allocations(self, **equal: object) -> list[Row]:
        """Those whose payment or receipt is not cancelled."""
        gone = self.cancelled("payments", "receipts")
        return [row for row in self.rows("allocations", **equal) if row["settlement"] not in gone]

    def numbered(self, table: str, number: str | None, column: str = "document") -> list[Row]:
        """The rows of the document that another cites. Of two with one number, the later."""
        rows = self.rows(table)
        codes = [r[column] for r in rows if same_number(r[column].partition("~")[0], number)]
        code = codes[-1] if codes else number
        return [row for row in rows if row[column] == code]

    def is_taken(self, code: str) -> bool:
        places = [(table, "document") for table in (*_NUMBERED, "journal_lines")]
        selects = (
            sql.SQL("select from ledger.{} where org = %(org)s and {} = %(code)s").format(
                sql.Identifier(table), sql.Identifier(column)
            )
            for table, column in (*places, ("journal_entries", "reference"))
        )
        return bool(
            self.query(sql.SQL(" union all ").join(selects) + sql.SQL(" limit 1"), code=code)
        )

    def postings(self, document: str) -> list[Row]:
        return self.query(
            "select entry_no, account, debit_base - credit_base as amount, dimensions "
            "from ledger.journal_lines where org = %(org)s and document = %(document)s "
            "order by entry_no, line_no",
            document=document,
        )

    def balance(self, account: str, day: date) -> Decimal:
        """A debit balance is positive."""
        [row] = self.query(
            "select coalesce(sum(amount), 0) as amount from int_postings "
            "where account = %(account)s and date <= %(day)s",
            account=account,
            day=day,
        )
        return Decimal(row["amount"])

    def rule(self, name: str, day: date) -> Decimal | None:
        found = self.query(
            "select value from stg_rules where rule = %(name)s and in_force @> %(day)s "
            "order by precedence limit 1",
            name=name,
            day=day,
        )
        return found[0]["value"] if found else None

    def vat_rates(self, day: date) -> set[Decimal]:
        query = "select value from stg_rules where rule = 'vat_rate' and in_force @> %(day)s"
        return {row["value"] for row in self.query(query, day=day)}

    def is_locked(self, day: date) -> bool:
        return not Periods(self.db, self.org).is_open(period_of(day))

    def setting(self, name: str) -> str | None:
        return next((row["value"] for row in self.rows("settings") if row["name"] == name), None)

    @cached_property
    def company(self) -> Company:
        return Company.of(self.db, self.org, self.setting("tax_code"), self.setting("name"))

    @cached_property
    def currency(self) -> str:
        return get_company(self.db, self.org).base_currency

    def currency_of(self, row: Row) -> str:
        return row.get("currency") or self.currency

    @cached_property
    def is_vietnamese(self) -> bool:
        return bool(self.query("select from stg_jurisdiction where jurisdiction = 'VN'"))
