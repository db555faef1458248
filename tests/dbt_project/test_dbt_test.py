"""`dbt test` fails the checks that break, passes the others, and never passes on nothing."""

import json
import re

import pytest

from evals.books import cr, dr
from orchestration.dbt import project
from tests.support.command import tieout, tieout_json

pytestmark = pytest.mark.system


def outcomes(output, status):
    return set(re.findall(rf"{status} -?\d+ must_be_zero_(\w+)_ ", output))


@pytest.fixture(scope="module")
def close():
    return tieout_json("demo", "--entries", "1")


@pytest.mark.thorough
def test_it_fails_just_the_checks_that_the_sweep_breaks(close):
    broken = {
        c["code"].lower().replace("-", "_") for c in close["checks"] if c["status"] == "break"
    }
    scope = ("--org", close["org"], "--period", "2026-07")
    output = tieout("dbt", "test", "--no-use-colors", *scope, status=1).stdout
    assert outcomes(output, "FAIL") == broken != set()
    assert re.search(rf"PASS=\d\d+ WARN=\d+ ERROR={len(broken)} ", output)
    assert "one_row_per" not in output and "unit_test" not in output


@pytest.mark.thorough
def test_it_warns_of_what_it_cannot_verify_and_fails_on_an_empty_scope(book):
    book.entry("PT-1", "2026-07-02", dr("111", 900), cr("411", 900))
    book.load()
    arguments = ("test", "--no-use-colors", "--select", "ap_control", "scope_is_not_empty")
    output = tieout("dbt", *arguments, "--org", book.org, "--period", "2025-07", status=1).stdout
    assert outcomes(output, "WARN") == {"ap_control"}
    assert "FAIL 1 scope_is_not_empty" in output


def test_the_key_tests_and_unit_tests_pass_on_a_faulty_book(close):
    scope = ("--org", close["org"], "--period", "2026-07")
    output = tieout("dbt", "test", "--no-use-colors", "--selector", "sql", *scope).stdout
    manifest = json.loads(project.manifest_path().read_bytes())
    keys = [node for node in manifest["nodes"].values() if node["name"].startswith("one_row_per")]
    assert keys and manifest["unit_tests"]
    assert len(re.findall(r"\d PASS ", output)) == len(keys) + len(manifest["unit_tests"])
