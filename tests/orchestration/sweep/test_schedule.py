"""Several connections work each shared model out once, and say what one connection says."""

from collections import Counter

import psycopg
import pytest

from orchestration.demo import running
from orchestration.importing import ImportRequest, import_files
from orchestration.sweep import Snapshot, run, scope_of, sweep, worker

pytestmark = pytest.mark.system


@pytest.fixture(scope="module")
def scope(database, tmp_path_factory):
    folder = tmp_path_factory.mktemp("scheduled")
    running.generate(1, None, clean=False).write(folder)
    import_files(database, ImportRequest([folder], "scheduled"))
    return scope_of(database, "scheduled", running.PERIOD)


@pytest.fixture(scope="module")
def alone(database, scope):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(run, "_MOST_CONNECTIONS", 1)
        return sweep(database, scope)


@pytest.mark.parametrize("failing", [None, "int_control_lines"])
def test_each_model_is_worked_out_once_or_read_from_its_view_if_that_fails(
    database, scope, alone, monkeypatch, failing
):
    counts, work_out = Counter(), Snapshot.work_out

    def counted(snapshot, db, model):
        if model == failing:
            raise psycopg.DataError
        counts[model] += 1
        return work_out(snapshot, db, model)

    monkeypatch.setattr(Snapshot, "work_out", counted)
    monkeypatch.setattr(run.os, "cpu_count", lambda: 4)
    monkeypatch.setattr(worker, "_FEW_ROWS", 20)
    together = sweep(database, scope)
    assert len(counts) > 100
    assert set(counts.values()) == {1}
    assert (together.results, together.accounts) == (alone.results, alone.accounts)
