"""The demo's book as other companies would have it: with the portal's lists, or with less."""

from dataclasses import replace
from random import Random

from ledger_writer.records import KINDS
from orchestration.demo import Book
from orchestration.demo.core.book import Row
from orchestration.demo.exports.source import OWN_TAX_CODE, by, total

_NEEDED = {"journal", "accounts", "openings", "rails"}
_EXPORTED = {*_NEEDED, "parties", "bank_lines", "statements", "portal_invoices"}


def in_full(book: Book, rng: Random) -> Book:
    return book


def with_tables_missing(book: Book, rng: Random) -> Book:
    missing = rng.sample(sorted(book.tables.keys() - _NEEDED), 8)
    return replace(book, tables={n: rows for n, rows in book.tables.items() if n not in missing})


def with_portal(book: Book, rng: Random) -> Book:
    tax_codes = {row["party"]: row["tax_code"] for row in book.tables["parties"]}
    listed = [
        _listed(side, rows, tax_codes[rows[0]["party"]])
        for table, side in (("bills", "purchase"), ("invoices", "sale"))
        for rows in by(book.tables[table], lambda row: row["document"]).values()
        if rows[0]["serial"]
    ]
    return replace(book, tables=book.tables | {"portal_invoices": listed})


def as_exported(book: Book, rng: Random) -> Book:
    """No sub-ledger. Most vouchers cite their invoice by its number, and the rest cite nothing."""
    invoices = (*book.tables["bills"], *book.tables["invoices"])
    numbers = {row["document"]: row["number"] for row in invoices if rng.random() < 0.7}
    tables = with_portal(book, rng).tables
    journal = [row | {"document": numbers.get(row["document"])} for row in tables["journal"]]
    kept = {name: rows for name, rows in tables.items() if name in _EXPORTED}
    return replace(book, tables=kept | {"journal": journal})


SHAPES = in_full, with_tables_missing, with_portal, as_exported


def _listed(side: str, rows: list[Row], tax_code: object) -> Row:
    seller, buyer = (tax_code, OWN_TAX_CODE) if side == "purchase" else (OWN_TAX_CODE, tax_code)
    return {
        **{name: rows[0].get(name) for name in KINDS["portal_invoices"].field_names},
        **{name: total(rows, name) for name in ("net", "vat", "total")},
        **{"side": side, "seller_tax_code": seller, "buyer_tax_code": buyer},
    }
