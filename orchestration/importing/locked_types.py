"""An account with a locked balance keeps its type, or later months would restate that profit."""

from collections.abc import Mapping
from datetime import date

from agents.intake.source import SourceBook
from agents.text.messages import joined, msg, named
from ledger_writer import Record
from ledger_writer.records import Value
from orchestration.importing.charts import standard_of
from orchestration.importing.drift import BookSide, SourceSide
from orchestration.importing.target import Target

_LOCKED_USE = """
    select max(entry_date), abs(sum(debit_base - credit_base)) from ledger.journal_lines
    where org = %s and account = %s and to_char(entry_date, 'YYYY-MM') <= %s
"""


def keep_locked_types(
    target: Target,
    book: SourceBook,
    records: dict[str, Record],
    stored: Mapping[str, Mapping[str, Value]],
    regime: str | None,
) -> None:
    """Puts the stored type back into those of the records, and reports each as drift."""
    log = target.drift
    places = {str(row.values["code"]): row.place for row in book.tables.get("accounts", ())}
    for held in log.earlier("accounts"):
        if held.drift.ref in places:
            log.settle(held)
    for code in records.keys() & stored.keys() & places.keys() if log.last_locked else ():
        record, standard = records[code], standard_of(code, regime)
        usual = standard.type if standard else None
        before, after = stored[code]["type"] or usual, record.values.get("type") or usual
        if before in (None, after):
            continue
        [(day, amount)] = target.db.execute(
            _LOCKED_USE, [target.company.org, code, log.last_locked]
        )
        if isinstance(day, date):
            records[code] = Record({**record.values, "type": stored[code]["type"]}, record.origin)
            source = SourceSide({"code": code}, day, _type(after), places[code])
            log.add("accounts", code, "changed", amount, BookSide(0, day, _type(before)), source)


def _type(kind: Value) -> str:
    return joined(" ", [named("type"), named(str(kind)) if kind else msg("blank")])
