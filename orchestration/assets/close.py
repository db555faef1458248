"""Materialises each model from the sweep, and its asset check from `dbt test`, on one snapshot."""

import json
from collections import defaultdict
from collections.abc import Iterator
from graphlib import TopologicalSorter

import dagster as dg
from dagster import AssetExecutionContext
from dagster_dbt import dbt_assets

from orchestration.assets.metadata import metadata_of
from orchestration.assets.partitions import COMPANY_MONTHS, company_and_month
from orchestration.assets.translator import TEST_ID, Translator
from orchestration.database import open_database
from orchestration.dbt import catalog, project
from orchestration.dbt.testing import run_tests
from orchestration.sweep import CheckResult, evaluate, open_snapshot, scope_of

MANIFEST = json.loads(project.manifest_path().read_bytes())


@dbt_assets(
    manifest=MANIFEST,
    dagster_dbt_translator=Translator(),
    partitions_def=COMPANY_MONTHS,
    name="checks",
)
def checks(
    context: AssetExecutionContext,
) -> Iterator[dg.MaterializeResult[None] | dg.AssetCheckResult]:
    database = open_database()
    scope = scope_of(database, *company_and_month(context.partition_key))
    specs = [s for s in checks.check_specs if s.key in context.selected_asset_check_keys]
    models = {key.path[-1] for key in (*context.selected_asset_keys, *(s.asset_key for s in specs))}
    with open_snapshot(database, scope) as snapshot:
        sweep = evaluate(snapshot, [one for one in catalog.definitions() if one.model in models])
        variables = project.variables(database, scope.settings)
        tested = run_tests([spec.metadata[TEST_ID] for spec in specs], variables, snapshot.name)

    results: defaultdict[str, list[CheckResult]] = defaultdict(list)
    for result in sweep.results:
        results[result.definition.model].append(result)
    shown = {model: metadata_of(instances) for model, instances in results.items()}
    for key in TopologicalSorter(checks.asset_deps).static_order():
        if key in context.selected_asset_keys:
            yield dg.MaterializeResult(asset_key=key, metadata=shown.get(key.path[-1]))
    for spec in specs:
        status = tested.get(spec.metadata[TEST_ID], "error")
        instances = results[spec.asset_key.path[-1]]
        is_warning = status == "warn" or any(r.definition.severity == "warning" for r in instances)
        yield dg.AssetCheckResult(
            passed=status == "pass",
            asset_key=spec.asset_key,
            check_name=spec.name,
            severity=dg.AssetCheckSeverity.WARN if is_warning else dg.AssetCheckSeverity.ERROR,
            metadata={"dbt test": status, **shown.get(spec.asset_key.path[-1], {})},
        )
    context.log.info("%s, %s: %s", scope.company.org, scope.period, sweep.verdict)


close = dg.define_asset_job(
    "close",
    dg.AssetSelection.assets(checks),
    description="Every check and audit family, for one company and month. It never locks.",
    executor_def=dg.in_process_executor,
)
