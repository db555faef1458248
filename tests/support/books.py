"""Small books, written as an accountant would, imported as a book folder and really checked."""

import csv
import json
from dataclasses import replace
from datetime import datetime

from ledger_writer.records import KINDS
from orchestration.dbt import catalog
from orchestration.importing import ImportRequest, import_files
from orchestration.reports import trial_balance
from orchestration.sweep import evaluate, open_snapshot, scope_of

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


def dr(account, amount, **columns):
    return {"account": account, "debit": amount, **columns}


def cr(account, amount, **columns):
    return {"account": account, "credit": amount, **columns}


class Book:
    """`tables` maps a name to rows. Delete a name and the table is not kept."""

    def __init__(self, database, folder, org):
        self.database, self.folder, self.org = database, folder, org
        self.settings = {"org": org, "name": "Test", "base_currency": "VND", "jurisdiction": "VN"}
        self.tables = {
            "journal": [],
            "accounts": [{"code": c, "name": c, "type": t, "role": r} for c, t, r in CHART],
        }

    def entry(self, number, date, *lines, **shared):
        """`shared` columns, such as party and document, go on every line that lacks them."""
        for line in lines:
            self.add("journal", **{"entry": number, "date": date, **shared, **line})

    def add(self, table, /, **row):
        self.tables.setdefault(table, []).append(row)
        return row

    def keep(self, *tables):
        for table in tables:
            self.tables.setdefault(table, [])

    def write(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        for path in self.folder.glob("*.csv"):
            path.unlink()
        toml = "".join(f"{key} = {json.dumps(value)}\n" for key, value in self.settings.items())
        (self.folder / "book.toml").write_text(toml)
        for table, rows in self.tables.items():
            declared = JOURNAL if table == "journal" else KINDS[table].field_names
            columns = dict.fromkeys([*declared, *(name for row in rows for name in row)])
            with (self.folder / f"{table}.csv").open("w", encoding="utf-8", newline="") as file:
                writer = csv.DictWriter(file, columns)
                writer.writeheader()
                writer.writerows(rows)
        return self.folder

    def load(self, **options):
        return import_files(self.database, replace(ImportRequest([self.write()]), **options))

    def scope(self, period="2026-07", as_of=AFTERWARDS):
        return scope_of(self.database, self.org, period, as_of)

    def last_event(self):
        with open_snapshot(self.database, self.scope()) as snapshot:
            return snapshot.event_no

    def trial_balance(self, period=None):
        with open_snapshot(self.database, self.scope(period)) as snapshot:
            return trial_balance(snapshot)

    def closings(self):
        return {row.account: row.closing for row in self.trial_balance().accounts}

    def sweep(self, *codes, **scope):
        """What the book as last loaded gives for these checks or rules, or else for all."""
        with open_snapshot(self.database, self.scope(**scope)) as snapshot:
            chosen = [one for one in catalog.definitions() if not codes or one.code in codes]
            return evaluate(snapshot, chosen)

    def check(self, code, instance=None, **scope):
        """Imports the book as it now stands, and returns one check's result."""
        self.load(amend=True)
        results = self.sweep(code, **scope).results
        [result] = [one for one in results if instance in (None, one.instance)]
        return result


def named(result):
    """The records that a result names, each with its difference or amount."""
    figures = {}
    for item in result.evidence:
        figures[item.ref] = figures.get(item.ref, 0) + abs(item.figure)
    return figures
