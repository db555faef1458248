"""The tables of a book other than its journal: typed, append-only and versioned."""

from ledger_writer.records import (
    adjustments,
    book,
    decisions,
    group,
    loans,
    payroll,
    portal,
    production,
    settlement,
    stock,
    trade,
)
from ledger_writer.records.declaration import Field, Need, RecordKind, Type, Value

_AREAS = (
    *(book, trade, settlement, stock, production, payroll, loans, adjustments, group, portal),
    decisions,
)

KINDS: dict[str, RecordKind] = {kind.name: kind for area in _AREAS for kind in area.KINDS}
ROLES = book.ROLES | stock.ROLES | production.ROLES | payroll.ROLES | loans.ROLES | group.ROLES

__all__ = ["KINDS", "ROLES", "Field", "Need", "RecordKind", "Type", "Value"]
