"""Documents and proposed entries, for a terminal and as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from rich import box
from rich.table import Table

from agents.documents import Reading
from ledger_writer.records import KINDS
from orchestration.cli.terminal import console, say, text

if TYPE_CHECKING:
    from agents.intake.staging import Staged

_SHOWN = 20


def staged_document(staged: "Staged") -> dict[str, Any]:
    facts = asdict(staged)
    return {"id": staged.intake_id, **facts.pop("content"), **facts}


def show_reading(reading: Reading, *, everything: bool = False) -> None:
    title = (reading.doc_type or "unknown").replace("_", " ").capitalize()
    console().print(
        text(title, "bold"), text(f"{reading.confidence:.0%}, {reading.backend}", "dim")
    )
    tables = {name: rows for name, rows in reading.fields.items() if _is_table(rows)}
    for name, value in reading.fields.items():
        if value is not None and name not in tables:
            where = text(reading.sources.get(name, "") * everything, "dim")
            console().print(text(f"  {name}: {_written(value)}"), where)
    for rows in (reading.lines, *tables.values()):
        show_rows(rows if everything else rows[:_SHOWN])
        if not everything and len(rows) > _SHOWN:
            say(f"  ... and {len(rows) - _SHOWN:,} more lines; --all lists them.")
    for flag in reading.flags:
        say(f"  {flag.message}", "red")


def show_queue(documents: Sequence["Staged"]) -> None:
    if not documents:
        say("No document.")
    names = ("status", "doc_type", "source_ref", "doc_date", "party", "amount", "file_name")
    show_rows([{"id": one.intake_id} | {n: getattr(one, n) for n in names} for one in documents])
    for one in documents:
        for flag in one.content.get("flags", ()) if one.status in ("flagged", "failed") else ():
            say(f"{one.intake_id}: {flag['message']}", "red")


def show_proposal(proposal: Mapping[str, Any]) -> None:
    say(f"{proposal['reference']}  {proposal['entry_date']}  {proposal['memo']}", "bold")
    if proposal["reverses"]:
        say(f"It reverses entry {proposal['reverses']}, of the document that it replaces.")
    sides = ("debit", "credit")
    show_rows([line | {s: Decimal(line[s]) or None for s in sides} for line in proposal["lines"]])
    for table, rows in proposal["records"].items():
        names = [str(row.get(KINDS[table].key[0])) for row in rows]
        say(f"With it, in {table}: {', '.join(dict.fromkeys(names[:_SHOWN]))} ({len(rows)})")
    say(f"Hash: {proposal['hash'][:12]}", "dim")


def show_rows(rows: Sequence[Mapping[str, Any]]) -> None:
    names = [
        n for n in {n: None for row in rows for n in row} if any(r.get(n) is not None for r in rows)
    ]
    table = Table(box=box.SIMPLE, pad_edge=False)
    for name in names:
        is_figure = any(isinstance(row.get(name), Decimal | int) for row in rows)
        title = name.replace("_", " ").capitalize()
        table.add_column(text(title), justify="right" if is_figure else "left", overflow="fold")
    for row in rows:
        table.add_row(*(text(_written(row.get(name))) for name in names))
    if rows:
        console().print(table)


def _is_table(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return "; ".join(map(str, value))
    return "" if value is None else f"{value:,f}" if isinstance(value, Decimal) else str(value)
