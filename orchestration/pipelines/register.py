"""The findings register, as the asset that every check feeds."""

import dagster as dg
from dagster import AssetExecutionContext

from orchestration.close.closing import publish
from orchestration.close.register.findings import standings
from orchestration.database import Job, open_database
from orchestration.dbt import catalog
from orchestration.pipelines.metadata import table_of
from orchestration.pipelines.partitions import COMPANY_MONTHS, company_and_month
from orchestration.sweep import Sweep, scope_of

NIGHT_TAG = "tieout/night"


@dg.asset(
    deps=[one.model for one in catalog.definitions() if one.kind != catalog.EXPLAINABLE],
    partitions_def=COMPANY_MONTHS,
    group_name="register",
    kinds={"postgres"},
)
def findings_register(
    context: AssetExecutionContext, sweeps: dg.ResourceParam[list[Sweep]]
) -> dg.MaterializeResult[None]:
    """What is open, by the voucher that causes it. Recording a sweep also seals the chain."""
    database = open_database()
    company = scope_of(database, *company_and_month(context.partition_key)).company
    # The schedule's tries share a night. A run that a person repeats has a parent, and counts anew.
    night = None if context.run.parent_run_id else context.run.tags.get(NIGHT_TAG)
    for sweep in sweeps:
        publish(database, sweep, context.log.warning, night)
    with database.connect(Job.READER) as db:
        found = standings(db, company.org, company.today, company.trivial_below)
    unfixed = [one.entry for one in found if one.status == "open"]
    rows = [
        (e.cause, e.rule, e.severity, f"{e.amount:,f}", f"{e.first_seen:%Y-%m-%d}", e.message)
        for e in unfixed[:200]
    ]
    return dg.MaterializeResult(
        metadata={
            "verdict": sweeps[-1].verdict.value if sweeps else "no check ran",
            "open": len(unfixed),
            "waived": sum(one.status == "waived" for one in found),
            "findings": table_of(
                ("cause", "rule", "severity", "amount", "since", "what to do"), rows
            ),
        }
    )
