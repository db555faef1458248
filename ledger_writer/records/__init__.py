"""The tables of a book other than its journal: typed, append-only and versioned."""

from ledger_writer.records import book, settlement, trade
from ledger_writer.records.book import ROLES
from ledger_writer.records.declaration import Field, Need, RecordKind, Type, Value

KINDS = {kind.name: kind for kind in (*book.KINDS, *trade.KINDS, *settlement.KINDS)}

__all__ = ["KINDS", "ROLES", "Field", "Need", "RecordKind", "Type", "Value"]
