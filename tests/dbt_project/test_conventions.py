"""What every check and rule must have, read from the dbt manifest."""

import csv
import json
import re
from string import Formatter

import iso4217
import psycopg
import pytest

from ledger_writer.records import KINDS
from orchestration.database import Job
from orchestration.dbt import catalog, project
from orchestration.dbt.deployment import deploy
from orchestration.sweep.wording import step_for


@pytest.fixture(scope="module")
def manifest(database):
    deploy(database)
    return json.loads(project.manifest_path().read_bytes())


def models_with(manifest, test):
    nodes = manifest["nodes"].values()
    return {n["attached_node"] for n in nodes if n.get("test_metadata", {}).get("name") == test}


def test_each_has_its_test_or_its_exposure(manifest):
    tested = models_with(manifest, "must_be_zero")
    exposed = {e["depends_on"]["nodes"][0] for e in manifest["exposures"].values()}
    models = {
        name: node["config"]["meta"].get("kind")
        for name, node in manifest["nodes"].items()
        if node["resource_type"] == "model" and node["fqn"][1] in ("checks", "audit")
    }
    assert tested == {name for name, kind in models.items() if kind in ("must_be_zero", "rule")}
    assert exposed == models.keys() - tested
    assert len(models) == len(catalog.definitions())


def test_each_model_is_described(manifest):
    models = [node for node in manifest["nodes"].values() if node["resource_type"] == "model"]
    assert [model["name"] for model in models if not model["description"]] == []


def test_each_intermediate_model_states_its_grain(manifest):
    models = [node for node in manifest["nodes"].values() if node["name"].startswith("int_")]
    assert models
    assert [m["name"] for m in models if "one row" not in m["description"].lower()] == []


def test_folders_are_named_for_families():
    families = {path.name for path in project.FOLDER.glob("models/[ac]*/*/")} | {"reports"}
    for layer in ("models/staging", "models/intermediate", "macros"):
        folders = {path.name for path in (project.FOLDER / layer).iterdir() if path.is_dir()}
        assert folders - families <= {"tests"}, layer


def test_no_check_is_one_macro_call():
    for path in project.FOLDER.glob("models/[ac]*/*/*.sql"):
        assert "select" in re.sub(r"(?s){[{%#].*?[}%#]}", "", path.read_text()), path


def test_each_is_routed(manifest):
    for one in catalog.definitions():
        if one.is_rule:
            assert one.severity in ("warning", "error", "critical"), one.code
        else:
            assert one.model == one.code.lower().replace("-", "_")
            assert one.phase in ("continuous", "close_gated"), one.code
            assert one.layer in ("bookkeeping", "accounting"), one.code


def test_each_input_has_a_step_that_supplies_it(manifest):
    for one in catalog.definitions():
        for name in (name for need in one.needs for name in need.split("|")):
            assert name in KINDS or step_for(name) != f"Import the {name} table.", one.code


def test_messages_use_only_columns_that_their_check_has(manifest, database):
    with database.connect(Job.READER) as db:
        for node in manifest["nodes"].values():
            if not (own := node["config"].get("meta", {}).get("messages")):
                continue
            view = f"{project.schema()}.{node['name']}"
            rows = db.execute(
                "select attname from pg_attribute where attrelid = %s::regclass", [view]
            )
            known = {name for (name,) in rows} | node["config"]["meta"].keys()
            for template in own.values():
                used = {name for _, name, *_ in Formatter().parse(template) if name}
                assert used <= known, (view, used - known)


def test_every_table_of_records_is_verified(manifest):
    tagged = {
        source["name"] for source in manifest["sources"].values() if "records" in source["tags"]
    }
    assert tagged == {*KINDS, "retirements"}


def test_no_check_names_an_account_number():
    for path in project.FOLDER.glob("m*/**/*.sql"):
        assert not re.search(r"(account|code)\s*(=|like|in)\s*\(?'\d", path.read_text()), path


def test_the_currencies_seed_is_iso_4217():
    with (project.FOLDER / "seeds" / "currencies.csv").open() as file:
        seed = {row["currency"]: int(row["minor_units"]) for row in csv.DictReader(file)}
    assert seed == {c.code: c.exponent for c in iso4217.Currency if c.exponent not in (2, None)}


@pytest.mark.parametrize("settings", [{}, {"tieout.org": ""}, {"tieout.org": "nobody"}])
def test_scope_a_view_with_no_company_raises_and_never_passes(manifest, database, settings):
    scoped = {"search_path": project.schema(), "enable_nestloop": "off", **settings}
    with database.connect(Job.READER, scoped, autocommit=True) as db:
        for view in ("ap_control__result", "entry_checksum_mismatch__result", "trial_balance"):
            with pytest.raises(psycopg.errors.RaiseException, match="no company"):
                db.execute(f"select * from {view}")
