"""Works out a pack's chains and trial balance again, from its extract and with no database."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime
from decimal import Decimal, localcontext
from itertools import zip_longest
from pathlib import Path
from typing import Any

from ledger_writer.checksums import GENESIS, row_checksum
from ledger_writer.entries import IMPORTED, Head, Origin, PostedLine
from ledger_writer.money import rounded
from orchestration.close.pack.folder import EVENTS, JOURNAL, OPENINGS
from orchestration.language import gettext as _

Row = dict[str, Any]

# The columns that checksum version 1 covers, in its order.
_ENTRY = (
    *("checksum_version", "org", "entry_no", "prev_checksum", "event_no", "posted_at"),
    *("status", "line_count", *Head._fields, *Origin._fields),
)
_LINE = ("line_no", "entry_date", *PostedLine._fields)
_EVENT = (
    *("checksum_version", "org", "event_no", "prev_checksum", "event_type", "subject"),
    *("actor", "digest", "row_count", "reason", "occurred_at"),
)
_DAYS, _TIMES = ("entry_date", "document_date"), ("posted_at", "entered_at", "occurred_at")
_FIGURES = ("opening", "debit", "credit", "closing")


def journal_faults(folder: Path, manifest: Row) -> Iterator[str]:
    """The entries form a chain, and are the very ones that the events say were posted."""
    posted = (row for row in _rows(folder / EVENTS) if row["event_type"] == "entry_posted")
    chain = _Chain("entry", _ENTRY, manifest)
    for entry, event in zip_longest(_rows(folder / JOURNAL), posted):
        if entry:
            yield from chain.add(entry)
        if not (entry and event and entry["checksum"] == event["digest"]):
            name = entry["entry_no"] if entry else event["subject"]
            yield _("Entry {number} is not the one that its event records.", number=name)
    yield from chain.end()


def event_faults(folder: Path, manifest: Row) -> Iterator[str]:
    chain = _Chain("event", _EVENT, manifest)
    for event in _rows(folder / EVENTS):
        yield from chain.add(event)
    yield from chain.end()


def balance_faults(folder: Path, manifest: Row) -> Iterator[str]:
    with localcontext(prec=60):
        found = _trial_balance(folder, manifest["period"])
    stated = {row["account"]: row for row in manifest["trial_balance"]}
    for account in sorted({*found, *stated}):
        worked_out = [rounded(found[account][n], manifest["minor_units"]) for n in _FIGURES]
        if worked_out != [Decimal(stated.get(account, {}).get(name, 0)) for name in _FIGURES]:
            fault = _("Account {account} of the trial balance does not follow from the journal.")
            yield fault.format(account=account)


def _trial_balance(folder: Path, period: str) -> dict[str, dict[str, Decimal]]:
    found: dict[str, dict[str, Decimal]] = defaultdict(lambda: defaultdict(Decimal))
    for opening in _rows(folder / OPENINGS):
        # A balance that opens the next month is also this one's last.
        if opening["date"][:7] <= period or opening["date"] == _first_day_after(period):
            found[opening["account"]]["opening"] += opening["amount"]
    # Amending a mirror reverses the old revision of a voucher. Neither half is turnover.
    amended = {
        number
        for entry in _rows(folder / JOURNAL, holding=b'"reverses"')
        if entry["source_type"] == IMPORTED and entry.get("reverses")
        for number in (entry["entry_no"], entry["reverses"])
    }
    for entry in _rows(folder / JOURNAL):
        for line in () if entry["entry_no"] in amended else entry["lines"]:
            debit, credit, month = line["debit_base"], line["credit_base"], line["entry_date"][:7]
            if month < period:
                found[line["account"]]["opening"] += debit - credit
            elif month == period:
                found[line["account"]]["debit"] += -credit if line["negated"] else debit
                found[line["account"]]["credit"] += -debit if line["negated"] else credit
    for figures in found.values():
        figures["closing"] = figures["opening"] + figures["debit"] - figures["credit"]
    return found


def _first_day_after(period: str) -> str:
    year, month = map(int, period.split("-"))
    return f"{year + month // 12:04}-{month % 12 + 1:02}-01"


class _Chain:
    def __init__(self, kind: str, columns: tuple[str, ...], manifest: Row) -> None:
        self._kind, self._columns, self._manifest = kind, columns, manifest
        self._number, self._checksum = 0, GENESIS

    def add(self, row: Row) -> Iterator[str]:
        number = row[f"{self._kind}_no"]
        name = f"{number} ({row.get('reference') or row.get('event_type')})"
        lines = (_values(line, _LINE) for line in row.get("lines", ()))
        if row_checksum(_values(row, self._columns), lines) != row["checksum"]:
            yield _("Number {name} does not match its checksum.", name=name)
        expected = (self._manifest["org"], self._number + 1, self._checksum)
        if (row["org"], number, row["prev_checksum"]) != expected:
            yield _("Number {name} does not follow the one before it.", name=name)
        self._number, self._checksum = number, row["checksum"]

    def end(self) -> Iterator[str]:
        number, checksum = (self._manifest["head"][f"{self._kind}_{n}"] for n in ("no", "checksum"))
        if (self._number, self._checksum) != (number, checksum or GENESIS):
            yield _("The chain does not end at the head that the manifest names.")


def _rows(path: Path, holding: bytes = b"") -> Iterator[Row]:
    with path.open("rb") as file:
        yield from (json.loads(line, parse_float=Decimal) for line in file if holding in line)


def _values(row: Row, columns: tuple[str, ...]) -> list[object]:
    typed = row | {name: date.fromisoformat(row[name]) for name in _DAYS if name in row}
    typed |= {name: datetime.fromisoformat(row[name]) for name in _TIMES if name in row}
    return [typed.get(name) for name in columns]
