from dataclasses import replace
from inspect import isgeneratorfunction

import pytest

from evals.fault_matrix.matrix import all_cases
from orchestration.dbt import catalog


@pytest.mark.parametrize("case", all_cases(), ids=lambda case: case.name)
def test_case(case, book):
    assert case.faults(book) == []


def test_every_check_in_the_manifest_has_a_case_of_its_kind():
    covered = {(case.code, isgeneratorfunction(case.story)) for case in all_cases()}
    needed = {(one.code, one.kind == "must_be_zero") for one in catalog.checks()}
    assert needed - covered == set()


def test_every_check_that_reports_feed_has_a_case_of_reports():
    covered = {case.code for case in all_cases() if case.story.__module__.endswith(".exports")}
    assert {one.code for one in catalog.definitions() if one.fed} - covered == set()


@pytest.mark.parametrize("wrong", [{"value": 1}, {"ref": "PT-1"}])
def test_a_wrong_expectation_fails(book, wrong):
    case = next(case for case in all_cases() if case.code == "CASH-NONNEG")
    assert replace(case, **wrong).faults(book) != []
