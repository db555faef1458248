"""Materialises each model, and evaluates its asset check, from one sweep."""

import json
from collections.abc import Iterator
from graphlib import TopologicalSorter

import dagster as dg
from dagster import AssetExecutionContext
from dagster_dbt import dbt_assets
from pydantic import Field

from orchestration.base.grouping import grouped
from orchestration.database import Database, open_database
from orchestration.dbt import catalog, project
from orchestration.pipelines.asset_checks import TESTS
from orchestration.pipelines.metadata import accounts_metadata, metadata_of
from orchestration.pipelines.partitions import COMPANY_MONTHS, company_and_month
from orchestration.pipelines.translator import Translator
from orchestration.sweep import Scope, Sweep, build_graph, evaluate, open_snapshot, scope_of

MANIFEST = json.loads(project.manifest_path().read_bytes())


class SweepConfig(dg.Config):
    as_of_now: bool = Field(False, description="Sweep the book as it is now, with no period.")
    bands: dict[str, str] = Field({}, description="Such as receipt_without_bill: '15,30,45'.")

    def scope(self, database: Database, partition_key: str) -> Scope:
        org, month = company_and_month(partition_key)
        return scope_of(database, org, None if self.as_of_now else month, bands=self.bands)


@dbt_assets(
    manifest=MANIFEST,
    dagster_dbt_translator=Translator(),
    partitions_def=COMPANY_MONTHS,
    name="checks",
)
def checks(
    context: AssetExecutionContext, config: SweepConfig, sweeps: dg.ResourceParam[list[Sweep]]
) -> Iterator[dg.MaterializeResult[None] | dg.AssetCheckResult]:
    database = open_database()
    scope = config.scope(database, context.partition_key)
    build_graph(database, scope)
    specs = [s for s in checks.check_specs if s.key in context.selected_asset_check_keys]
    models = {key.path[-1] for key in (*context.selected_asset_keys, *(s.asset_key for s in specs))}
    with open_snapshot(database, scope) as snapshot:
        sweep = evaluate(snapshot, [one for one in catalog.definitions() if one.model in models])
    sweeps.append(sweep)

    results = grouped(sweep.results, lambda result: result.definition.model)
    shown = {model: metadata_of(instances) for model, instances in results.items()}
    shown |= accounts_metadata(sweep) if sweep.is_close else {}
    for key in TopologicalSorter(checks.asset_deps).static_order():
        if key in context.selected_asset_keys:
            yield dg.MaterializeResult(asset_key=key, metadata=shown.get(key.path[-1]))
    for spec in specs:
        model = spec.asset_key.path[-1]
        failure = TESTS[spec.name](sweep, model)
        yield dg.AssetCheckResult(
            passed=failure is None,
            asset_key=spec.asset_key,
            check_name=spec.name,
            severity=failure or dg.AssetCheckSeverity.ERROR,
            metadata=shown.get(model),
        )
