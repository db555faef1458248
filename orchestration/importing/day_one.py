"""Balances by party and currency, which divide up the balances that a trial balance opens with."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from typing import cast

from agents.intake.balances.settling import Part, Printed
from agents.intake.source import SourceBook, SourceRow
from agents.text.messages import msg
from ledger_writer.records import Value
from orchestration.importing.target import Target, some


def open_by_party(target: Target, book: SourceBook, parts: list[Part]) -> None:
    """Adds the parts that the book opens with to `openings`, beside those that it has."""
    base = target.company.base_currency
    parts = [part for part in parts if part.party or part.row.currency not in (None, base)]
    if not parts:
        return
    stored = list(target.rows("openings").values())
    files = some({part.row.report.name for part in parts})
    if "openings" in book.tables or not all(row["party"] or row["currency"] for row in stored):
        note = msg(
            "The openings table is used, and not the balances by party in {files}.", files=files
        )
        target.note(note)
        return
    if "stated_balances" not in book.tables and not target.rows("stated_balances"):
        note = msg(
            "The balances by party in {files} open the book only with the trial balance. "
            "Import them together.",
            files=files,
        )
        target.note(note)
        return
    parts = _on_kept_accounts(parts, target, book)
    first_day = _first_day(target, book)
    dated = [(part, *point) for part in parts if (point := _opening_of(part, first_day))]
    if not dated:
        if any(part.row.report.is_by_party for part in parts):
            note = msg(
                "{files} was left out: the book opens before its balances by party.", files=files
            )
            target.note(note)
        return
    day = (max if first_day else min)(day for _, day, _ in dated)
    rows = _once_each([(p, _row(p, day, figure, base)) for p, own, figure in dated if own == day])
    # Payables and receivables come in a report each, and one must not undo the other.
    covered = tuple(part.account for part, own, _ in dated if own == day)
    kept = [row for row in stored if row["date"] == day and not _is_among(row, covered)]
    if rows or stored:
        book.tables["openings"] = rows + [SourceRow(row, parts[0].row.place) for row in kept]


def _on_kept_accounts(parts: list[Part], target: Target, book: SourceBook) -> list[Part]:
    """A report may say 131 where the trial balance keeps 1311 and 1312."""
    stated = [row.values for row in book.tables.get("stated_balances", ())]
    stated += target.rows("stated_balances").values()
    stated.sort(key=lambda row: -abs(cast(Decimal, row["opening"] or row["closing"] or 0)))
    kept = list({str(row["account"]): None for row in stated})
    posted = book.vouchers.posted if book.vouchers else set()

    def home(part: Part) -> str:
        below = (
            [] if part.account in kept else [one for one in kept if one.startswith(part.account)]
        )
        return min(below, key=lambda one: (one, part.party) not in posted, default=part.account)

    return [replace(part, account=home(part)) for part in parts]


def _is_among(row: Mapping[str, Value], accounts: tuple[str, ...]) -> bool:
    account = str(row["account"])
    return account.startswith(accounts) or any(one.startswith(account) for one in accounts)


def _first_day(target: Target, book: SourceBook) -> date | None:
    [(stored,)] = target.db.execute(
        "select min(entry_date) from ledger.journal_entries as entries where org = %s "
        "and reverses is null and not exists (select from ledger.journal_entries as later "
        "where later.org = entries.org and later.reverses = entries.entry_no)",
        [target.company.org],
    )
    exported = [one.first for one in book.vouchers.outlines] if book.vouchers else []
    return min(filter(None, [stored, *exported]), default=None)


def _opening_of(part: Part, first_day: date | None) -> tuple[date, str] | None:
    """The day on which the part could open the book, and with which of its figures."""
    has_opening = part.row.values["opening"] is not None
    if (part.last < first_day) if first_day else not has_opening:
        return part.last + timedelta(days=1), "closing"
    if has_opening and (first_day is None or part.first <= first_day):
        return part.first, "opening"
    return None


def _row(part: Part, day: date, figure: str, base: str) -> SourceRow:
    row = part.row
    amount = cast(Decimal, row.values[figure])
    foreign = row.foreign_opening if figure == "opening" else row.foreign_closing
    is_foreign = bool(foreign) and row.currency not in (None, base)
    values: dict[str, Value] = {
        "account": part.account,
        "date": day,
        "debit": amount if amount > 0 else None,
        "credit": -amount if amount < 0 else None,
        "party": part.party,
        "currency": row.currency if is_foreign else None,
        "foreign_amount": abs(foreign) if foreign and is_foreign else None,
    }
    return SourceRow(values, row.place)


def _once_each(rows: list[tuple[Part, SourceRow]]) -> list[SourceRow]:
    """Where two reports give one party's balance, the first counts."""
    reports: dict[tuple[str, str | None], Printed] = {}
    kept = []
    for part, row in rows:
        first = reports.setdefault((part.account, part.party), part.row.report)
        has_amount = row.values["debit"] or row.values["credit"]
        if first is part.row.report and has_amount and (part.party or row.values["currency"]):
            kept.append(row)
    return kept
