"""Reads one check's result view."""

import json
from decimal import Decimal
from types import SimpleNamespace
from typing import Any

from psycopg import Connection, sql

from ledger_writer.money import rounded
from orchestration.database import wordings
from orchestration.dbt.catalog import Definition
from orchestration.sweep import wording
from orchestration.sweep.results import CheckResult, Evidence, ResultRow, Status
from orchestration.sweep.snapshot import Snapshot

_AS_THEY_ARE = (
    *("instance", "value", "remainder", "at_stake", "examined", "listed"),
    *("applies", "is_warning", "agreed", "moot"),
)
_QUERY = f"""
    select coalesce(json_agg(parts order by instance), '[]')::text from (
        select {", ".join(_AS_THEY_ARE)}, status, missing, unexplained, is_fed,
            evidence::text, doubts::text
        from {{}}
    ) as parts
"""
_FIGURES = ("recorded", "expected", "amount", "unexplained", "advance")
_STORED = ("detail", "before", "after")  # messages that an import stored
_MOST_STEPS = 10


def parts_that_run(
    db: Connection[Any], snapshot: Snapshot, definition: Definition
) -> dict[str, Definition]:
    """Planning a check costs more than running it on a small book, so this is asked first."""
    query = sql.SQL("select runs, is_fed from {}")
    [(runs, is_fed)] = db.execute(query.format(snapshot.view(f"{definition.model}__gate")))
    parts = {"own": runs and definition, "fed": is_fed and definition.fed}
    return {part: one for part, one in parts.items() if one}


def fetch_rows(db: Connection[Any], snapshot: Snapshot, view: str) -> str:
    [(rows,)] = db.execute(sql.SQL(_QUERY).format(snapshot.view(view)))
    return str(rows)


def read_results(
    db: Connection[Any], snapshot: Snapshot, definition: Definition, fetched: str
) -> list[CheckResult]:
    base = snapshot.scope.company.base_currency
    results = []
    rows = [
        SimpleNamespace(**row | {name: int(row[name]) for name in ("examined", "listed")})
        for row in json.loads(fetched, parse_float=Decimal, parse_int=Decimal)
    ]
    for row in rows:
        items = _items(row.evidence)
        quoted = [
            (item, name) for item in items for name in _STORED if isinstance(item.get(name), str)
        ]
        texts = wordings.recalled(db, snapshot.scope.company.org, (i[name] for i, name in quoted))
        for item, name in quoted:
            item[name] = texts[item[name]]
        results.append(_result(row, items, definition, base))
    return results


def _result(
    row: Any, items: list[dict[str, Any]], definition: Definition, base: str
) -> CheckResult:
    doubts = [_evidence(item, "_reason", definition, base) for item in _items(row.doubts)]
    # Of `a|b`, the first is the one to suggest.
    missing = [name.partition("|")[0] for name in row.missing]
    steps = [*wording.steps_for(missing), *(doubt.message for doubt in doubts)]
    evidence = [_evidence(item, "cause", definition, base) for item in items]
    if row.unexplained and row.status == Status.REPORTED:
        currency = evidence[0].currency if evidence and row.instance else base
        steps.append(wording.unexplained(row.unexplained, currency, base))
    return CheckResult(
        definition,
        **{name: getattr(row, name) for name in _AS_THEY_ARE},
        status=Status(row.status),
        evidence=evidence,
        steps=list(dict.fromkeys(steps))[:_MOST_STEPS],
        missing=missing,
        doubts=[doubt.cause for doubt in doubts],
        doubted=[doubt.ref for doubt in doubts],
        row=ResultRow(*(getattr(row, n) for n in ResultRow._fields)) if definition.judges else None,
    )


def _items(text: str) -> list[dict[str, Any]]:
    items: list[dict[str, Any]] = json.loads(text, parse_float=Decimal, parse_int=Decimal)
    # A row from the tie of a report has its own columns inside.
    return [item | item.pop("_facts", {}) for item in items]


def _evidence(item: dict[str, Any], cause_in: str, definition: Definition, base: str) -> Evidence:
    currency = item.get("currency") or base
    places = wording.places_of(currency)
    details = {
        name: rounded(value, places) + 0 if name in _FIGURES else value
        for name, value in item.items()
        if value is not None and not name.startswith("_")
    }
    return Evidence(
        ref=str(item["ref"]),
        cause=item[cause_in],
        message=wording.sentence(definition, item[cause_in], item, currency, base),
        figure=item["_figure"] or Decimal(0),
        at_stake=item["_at_stake"] or Decimal(0),
        currency=currency,
        entry=item.get("entry"),
        details=details,
        subject=item["_subject"],
    )
