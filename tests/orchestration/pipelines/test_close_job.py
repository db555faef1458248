import logging
import re
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path

import dagster as dg
import pytest
import yaml

from evals.books import cr, dr
from orchestration.close.register.findings import entries
from orchestration.database import Job
from orchestration.dbt import catalog
from orchestration.pipelines.asset_checks import TESTS
from orchestration.pipelines.dagster_home import DESK
from orchestration.pipelines.partitions import company_and_month, new_companies, partition_key
from orchestration.pipelines.verdict import VERDICT_TAG
from orchestration.sweep.run import choose
from tests.support.command import tieout, tieout_json

pytestmark = pytest.mark.system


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


def outcomes_of(run):
    return {
        check.asset_key.path[-1]: "pass" if check.passed else check.severity.value
        for check in run.get_asset_check_evaluations()
    }


def outcomes_in_dbt(org, period, *options):
    scope = ("--org", org, "--period", period)
    output = tieout("dbt", "test", "--no-use-colors", *scope, *options, status=1).stdout
    output = output.replace(" scope_is_not_empty ", " must_be_zero_int_inputs_ ")
    found = re.findall(r"\d (PASS|WARN|FAIL)(?: -?\d+)? must_be_zero_(\w+)_ ", output)
    return {model: {"PASS": "pass", "FAIL": "ERROR"}.get(status, status) for status, model in found}


def last_words(instance, run):
    """The run's verdict, and the level and text of each message that it logged."""
    logged = [one for one in instance.all_logs(run.run_id) if not one.is_dagster_event]
    verdict = instance.get_run_by_id(run.run_id).tags[VERDICT_TAG]
    return verdict, [(one.level, one.user_message) for one in logged]


def run_of(defs, org, period="2026-07", only=(), job="close", **options):
    instance = dg.DagsterInstance.ephemeral()
    instance.add_dynamic_partitions("companies", [org])
    run = defs.resolve_job_def(job).execute_in_process(
        instance=instance,
        partition_key=partition_key(org, period),
        asset_selection=[dg.AssetKey(name) for name in only] or None,
        **options,
    )
    return instance, run


def test_the_sweep_answers_every_asset_check_of_the_dbt_project(defs):
    from orchestration.pipelines.close import checks

    assert {spec.name for spec in checks.check_specs} == TESTS.keys()


def test_a_break_fails_its_check_and_not_the_run(defs, book, monkeypatch):
    monkeypatch.setenv(DESK, "http://127.0.0.1:8000")
    book.entry("PC-1", "2026-07-31", dr("642", 1000), cr("111", 1000))
    book.load()
    instance = dg.DagsterInstance.ephemeral()
    [request] = new_companies(dg.build_sensor_context(instance)).dynamic_partitions_requests
    instance.add_dynamic_partitions("companies", request.partition_keys)

    key = partition_key(book.org, "2026-07")
    # dbt takes a tenth of a second for each test, so one family stands for the others.
    models = {one.model for one in catalog.checks() if one.family == "settlement"}
    run = defs.resolve_job_def("close").execute_in_process(
        instance=instance,
        partition_key=key,
        asset_selection=[dg.AssetKey(name) for name in (*models, "findings_register")],
    )

    assert run.success
    outcomes = outcomes_of(run)
    assert outcomes == outcomes_in_dbt(book.org, "2026-07", "--select", *models)
    for result in book.sweep().results:
        if result.definition.kind != "explainable" and result.definition.model in models:
            quiet = "WARN" if result.status in ("break", "inconclusive") else "pass"
            expected = "ERROR" if result.is_break else quiet
            assert outcomes[result.definition.model] == expected, result.name
    [shown] = [
        event.materialization.metadata
        for event in run.get_asset_materialization_events()
        if event.asset_key.path == ["cash_nonneg"]
    ]
    assert shown["value"].value == 1000
    assert [record.data["voucher"] for record in shown["evidence"].records] == ["PC-1"]
    with book.database.connect(Job.READER) as db:
        assert [e.cause for e in entries(db, book.org).values()] == ["PC-1"]
    verdict, [(_, details), (level, headline)] = last_words(instance, run)
    assert (verdict, level) == ("breaks", logging.ERROR)
    assert "1. PC-1 (CASH-NONNEG)" in details and "Not verified (" in details
    assert headline.startswith("BREAKS: ")
    assert headline.endswith(f"http://127.0.0.1:8000/board?org={book.org}&period=2026-07")


@pytest.mark.parametrize(
    ("period", "only", "verdict", "outcomes"),
    [
        ("2026-07", ["cash_nonneg", "int_inputs"], "partial", ["pass", "pass"]),
        ("2026-07", ["cash_nonneg", "bank_gl_tie"], "incomplete", ["pass", "WARN"]),
        ("2025-07", ["cash_nonneg", "int_inputs"], "inconclusive", ["WARN", "ERROR"]),
        ("2026-07", ["findings_register"], "unknown", []),
    ],
)
def test_a_run_that_proves_less_is_not_tagged_clean(defs, book, period, only, verdict, outcomes):
    book.entry("PT-1", "2026-07-02", dr("111", 900), dr("112", 100), cr("411", 1000))
    book.load()
    instance, run = run_of(defs, book.org, period, only, tags={VERDICT_TAG: "clean"})
    assert last_words(instance, run)[0] == verdict
    assert outcomes_of(run) == dict(zip(only, outcomes, strict=False))


def test_the_asset_graph_is_as_last_reviewed(defs):
    """After a change that is meant, delete the snapshot and run this once."""
    specs = sorted(defs.resolve_all_asset_specs(), key=lambda spec: spec.key)
    graph = "".join(
        f"{spec.group_name}: {spec.key.path[-1]} < "
        + " ".join(sorted(dep.asset_key.path[-1] for dep in spec.deps))
        + "\n"
        for spec in specs
    ).replace(" < \n", "\n")
    snapshot = Path(__file__).with_name("asset_graph.txt")
    if not snapshot.exists():
        snapshot.write_text(graph)
        pytest.fail("The snapshot was written anew. Review it.")
    assert graph.splitlines() == snapshot.read_text().splitlines()


@pytest.mark.thorough
def test_the_three_ways_agree_on_every_check(defs):
    close = tieout_json("demo", "--entries", "1")
    outcomes = outcomes_of(run_of(defs, close["org"])[1])
    assert outcomes == outcomes_in_dbt(close["org"], "2026-07")
    broken = {check["code"] for check in close["checks"] if check["status"] == "break"}
    failed = {one.code for one in catalog.checks() if outcomes.get(one.model) == "ERROR"}
    assert failed == broken != set()


@pytest.mark.thorough
def test_a_whole_run_of_a_clean_book_is_tagged_clean(defs):
    org = tieout_json("demo", "--clean", "--entries", "1")["org"]
    for job in ("close", "pack"):
        verdict, [(level, _headline)] = last_words(*run_of(defs, org, job=job))
        assert (verdict, level) == ("clean", logging.INFO)


def test_the_night_falls_in_each_companys_own_zone_and_once(defs, native):
    from orchestration.pipelines.jobs import NIGHT_TAG

    schedule = defs.resolve_schedule_def("nightly")

    def nights(instance, utc_hour):
        time = datetime(2026, 7, 31, utc_hour, tzinfo=UTC)
        context = dg.build_schedule_context(
            instance, time, repository_def=defs.get_repository_def()
        )
        return [r for r in schedule.evaluate_tick(context).run_requests if native.org in r.run_key]

    with dg.instance_for_test() as instance:
        assert nights(instance, 18) == []
        [night] = nights(instance, 19)
        assert night.tags[NIGHT_TAG] == f"{native.org} 2026-08-01"
        instance.add_run(dg.DagsterRun("nightly_sweep", tags=night.tags))
        assert nights(instance, 20) == []
    selected = defs.resolve_job_def("nightly_sweep").asset_layer.selected_asset_keys
    phases = {one.phase for one in catalog.checks() if dg.AssetKey(one.model) in selected}
    assert phases == {"continuous"}
    assert {dg.AssetKey(one.model) for one in choose((), routine=True)} <= selected
    assert dg.AssetKey("findings_register") in selected


def test_any_name_of_a_company_is_a_partition():
    assert company_and_month(partition_key("a|b, [c]...%41", "2026-07")) == (
        "a|b, [c]...%41",
        "2026-07",
    )


@pytest.mark.thorough
def test_the_eval_board_keeps_a_pass_rate_per_agent_and_back_end(defs):
    config = {"ops": {"eval_board": {"config": {"agent": "typewriter"}}}}
    run = defs.resolve_job_def("run_evals").execute_in_process(config)
    [event], [check] = run.get_asset_materialization_events(), run.get_asset_check_evaluations()
    assert (event.materialization.metadata["typewriter on rules"].value, check.passed) == (1, True)
