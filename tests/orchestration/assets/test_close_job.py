from importlib import import_module
from pathlib import Path

import dagster as dg
import pytest
import yaml

from evals.books import cr, dr
from orchestration.assets.partitions import new_companies, partition_key
from orchestration.dbt import catalog


@pytest.fixture(scope="module")
def defs(tieout_home):
    """Loading reads the manifest, which must be the one in the tests' home."""
    workspace = yaml.safe_load((Path(__file__).parents[3] / "workspace.yaml").read_text())
    module = workspace["load_from"][0]["python_module"]
    return getattr(import_module(module["module_name"]), module["attribute"])


def test_checks_are_grouped_by_family_and_tagged(defs):
    dg.Definitions.validate_loadable(defs)
    specs = {spec.key.to_user_string(): spec for spec in defs.resolve_all_asset_specs()}
    for one in catalog.checks():
        spec = specs[one.model]
        assert (spec.group_name, spec.tags["phase"], spec.tags["layer"]) == (
            one.family,
            one.phase,
            one.layer,
        )
        assert (f"balances/{one.model}_balance" in specs) == (one.kind == "explainable")


def test_a_break_fails_its_check_and_not_the_run(defs, book):
    book.entry("PC-1", "2026-07-31", dr("642", 1000), cr("111", 1000))
    book.load()
    instance = dg.DagsterInstance.ephemeral()
    [request] = new_companies(dg.build_sensor_context(instance)).dynamic_partitions_requests
    instance.add_dynamic_partitions("companies", request.partition_keys)

    key = partition_key(book.org, "2026-07")
    run = defs.resolve_job_def("close").execute_in_process(instance=instance, partition_key=key)

    assert run.success
    outcomes = {
        check.asset_key.path[-1]: "pass" if check.passed else check.severity.value
        for check in run.get_asset_check_evaluations()
    }
    for result in book.sweep().results:
        if result.definition.kind != "explainable":
            expected = {"break": "ERROR", "inconclusive": "WARN"}.get(result.status, "pass")
            assert outcomes[result.definition.model] == expected, result.name
    [shown] = [
        event.materialization.metadata
        for event in run.get_asset_materialization_events()
        if event.asset_key.path == ["cash_nonneg"]
    ]
    assert shown["value"].value == 1000
    assert [record.data["voucher"] for record in shown["evidence"].records] == ["PC-1"]
