"""What Dagster shows of a check: figures to plot, and its evidence as a table."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

import dagster as dg

from orchestration.sweep import CheckResult
from orchestration.sweep.results import Status, worst_of

_COLUMNS = ("ref", "voucher", "figure", "what to do")


def metadata_of(instances: Sequence[CheckResult]) -> dict[str, Any]:
    status = worst_of(result.status for result in instances)
    # Instances may be in different currencies, and what is at stake is always in the base.
    several = len(instances) > 1 and status is not Status.REPORTED
    value = sum((r.at_stake if several else r.value for r in instances), Decimal(0))
    metadata: dict[str, Any] = {
        "status": status.value,
        # A float is for the plot only.
        "value": dg.MetadataValue.float(float(value)),
        "exact value": f"{value:f}",
        "broken": int(status is Status.BREAK),
        "examined": sum(result.examined for result in instances),
    }
    items = sorted((i for result in instances for i in result.evidence), key=lambda i: -i.at_stake)
    if items:
        rows = [(i.ref, i.entry or "", f"{i.figure:,f}", i.message) for i in items[:200]]
        metadata["evidence"] = table_of(_COLUMNS, rows)
    if remainder := sum(result.remainder for result in instances):
        metadata["remainder"] = f"{remainder:f}"
    if steps := {step: None for result in instances for step in result.steps}:
        metadata["to verify it"] = " ".join(steps)
    return metadata


def table_of(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> dg.TableMetadataValue:
    return dg.MetadataValue.table(
        [dg.TableRecord(dict(zip(columns, row, strict=True))) for row in rows],
        dg.TableSchema([dg.TableColumn(name) for name in columns]),
    )
