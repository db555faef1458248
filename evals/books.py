"""Small books, written as an accountant would, imported as a book folder and really checked."""

import csv
import json
import uuid
from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

from agents.intake.source import Place, SourceBook, SourceFile, SourceRow
from ledger_writer.records import KINDS, Type
from orchestration.base.progress import silent
from orchestration.close.reports import TrialBalance, trial_balance
from orchestration.database import Database
from orchestration.dbt import catalog
from orchestration.importing import ImportRequest, Outcome, import_files
from orchestration.importing.loading import load_book
from orchestration.sweep import (
    CheckResult,
    Scope,
    Sweep,
    build_graph,
    evaluate,
    open_snapshot,
    scope_of,
)

Row = dict[str, Any]

CHART = [
    ("111", "asset", "cash"),
    ("112", "asset", "bank"),
    ("113", "asset", "clearing"),
    ("131", "asset", "ar_control"),
    ("133", "asset", "vat_input"),
    ("141", "asset", "staff_advances"),
    ("152", "asset", None),
    ("244", "asset", "deposits_paid"),
    ("331", "liability", "ap_control"),
    ("3331", "liability", "vat_output"),
    ("3338", "liability", "fct_payable"),
    ("334", "liability", None),
    ("341", "liability", None),
    ("344", "liability", "deposits_received"),
    ("411", "equity", None),
    ("421", "equity", "retained_earnings"),
    ("511", "income", "sales"),
    ("515", "income", "fx_difference"),
    ("521", "income", "sales_deductions"),
    ("642", "expense", None),
    ("711", "income", "other_income"),
    ("911", "equity", "result_clearing"),
]
JOURNAL = ("entry", "date", "account", "debit", "credit")
AFTERWARDS = datetime.fromisoformat("2026-12-01")


def dr(account: str, amount: object, **columns: object) -> Row:
    return {"account": account, "debit": amount, **columns}


def cr(account: str, amount: object, **columns: object) -> Row:
    return {"account": account, "credit": amount, **columns}


class Book:
    """`tables` maps a name to rows. Delete a name and the table is not kept."""

    def __init__(self, database: Database, folder: Path, org: str) -> None:
        self.database, self.folder, self.org = database, folder, org
        self.settings: Row = {
            "org": org,
            "name": "Test",
            "base_currency": "VND",
            "jurisdiction": "VN",
        }
        self.tables: dict[str, list[Row]] = {"journal": [], "accounts": []}
        for account in CHART:
            self.account(*account)

    def account(self, code: str, type: str, role: str | None = None) -> None:
        """Adds an account, or replaces the one of that code."""
        self.remove("accounts", code=code)
        self.add("accounts", code=code, name=code, type=type, role=role)

    def entry(self, number: str, date: str, *lines: Row, **shared: object) -> None:
        """`shared` columns, such as party and document, go on every line that lacks them."""
        for line in lines:
            self.add("journal", **{"entry": number, "date": date, **shared, **line})

    def add(self, table: str, /, **row: object) -> Row:
        self.tables.setdefault(table, []).append(row)
        return row

    def report(self, report: str, /, **heading: object) -> Row:
        """Adds an export of July. Give what it returns to each of its rows."""
        july = {"from_date": "2026-07-01", "date": "2026-07-31"}
        return dict(self.add("exported_reports", report=report, **july | heading))

    def rows(self, table: str, /, **having: object) -> list[Row]:
        return [row for row in self.tables[table] if having.items() <= row.items()]

    def remove(self, table: str, /, **having: object) -> None:
        self.tables[table] = [r for r in self.tables[table] if not having.items() <= r.items()]

    def keep(self, *tables: str) -> None:
        for table in tables:
            self.tables.setdefault(table, [])

    def write(self) -> Path:
        self.folder.mkdir(parents=True, exist_ok=True)
        for path in self.folder.glob("*.csv"):
            path.unlink()
        toml = "".join(f"{key} = {json.dumps(value)}\n" for key, value in self.settings.items())
        (self.folder / "book.toml").write_text(toml)
        for table, rows in self.tables.items():
            if _is_report(table):
                continue
            declared = JOURNAL if table == "journal" else KINDS[table].field_names
            columns = dict.fromkeys([*declared, *(name for row in rows for name in row)])
            with (self.folder / f"{table}.csv").open("w", encoding="utf-8", newline="") as file:
                writer = csv.DictWriter(file, columns)
                writer.writeheader()
                writer.writerows(rows)
        return self.folder

    def load(self, *, amend: bool = False) -> Outcome:
        outcome = import_files(self.database, ImportRequest([self.write()], amend=amend))
        return self._load_reports(amend) if "exported_reports" in self.tables else outcome

    def _load_reports(self, amend: bool) -> Outcome:
        """No book folder holds these tables, so they are handed over as a reader would."""
        source, file = SourceBook(self.org), SourceFile(self.folder / "book.toml", "0" * 64)
        for table in filter(_is_report, self.tables):
            source.tables[table] = [
                SourceRow(_typed(table, row), Place(file, None, number))
                for number, row in enumerate(self.tables[table], 2)
            ]
        request = ImportRequest([], amend=amend)
        return load_book(self.database, source, request, [], uuid.uuid4().hex, silent)

    def scope(self, period: str | None = "2026-07", as_of: datetime = AFTERWARDS) -> Scope:
        return scope_of(self.database, self.org, period, as_of)

    def last_event(self) -> int:
        with open_snapshot(self.database, self.scope()) as snapshot:
            return snapshot.event_no

    def trial_balance(self, period: str | None = None) -> TrialBalance:
        with open_snapshot(self.database, self.scope(period)) as snapshot:
            return trial_balance(snapshot)

    def closings(self) -> dict[str, Decimal]:
        return {row.account: row.closing for row in self.trial_balance().accounts}

    def sweep(self, *codes: str, **scope: Any) -> Sweep:
        """What the book as last loaded gives for these checks or rules, or else for all."""
        chosen = [one for one in catalog.definitions() if not codes or one.code in codes]
        if any("int_graph_state" in one.shared for one in chosen):
            build_graph(self.database, self.scope(**scope))
        with open_snapshot(self.database, self.scope(**scope)) as snapshot:
            return evaluate(snapshot, chosen)

    def check(self, code: str, instance: str | None = None, **scope: Any) -> CheckResult:
        """Imports the book as it now stands, and returns one check's result."""
        self.load(amend=True)
        results = self.sweep(code, **scope).results
        [result] = [one for one in results if instance in (None, one.instance)]
        return result


def _is_report(table: str) -> bool:
    return table in KINDS and "report" in KINDS[table].field_names


def _typed(table: str, row: Row) -> Row:
    readers: dict[Type, Callable[[Any], object]] = {Type.DATE: date.fromisoformat}
    readers |= dict.fromkeys((Type.MONEY, Type.NUMBER, Type.PERCENT), Decimal)
    typed = (
        (field.name, row.get(field.name), readers.get(field.type)) for field in KINDS[table].fields
    )
    return {name: read(one) if read and one is not None else one for name, one, read in typed}


def named(result: CheckResult) -> dict[str, Decimal]:
    """The records that a result names, each with its difference or amount."""
    figures: dict[str, Decimal] = {}
    for item in result.evidence:
        figures[item.ref] = figures.get(item.ref, Decimal(0)) + abs(item.figure)
    return figures
