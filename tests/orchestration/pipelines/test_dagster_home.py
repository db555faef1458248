"""Dagster's settings and history, in a home that an earlier release wrote."""

import subprocess
import sys
from threading import Event

import dagster as dg
import pytest

from orchestration.pipelines import dagster_home
from orchestration.pipelines.event_log import OpenEventLog

EARLIER = "telemetry: {enabled: false}\nconcurrency: {runs: {max_concurrent_runs: 7}}\n"


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.setenv("TIEOUT_HOME", str(tmp_path))
    monkeypatch.setenv("DAGSTER_HOME", str(tmp_path / "dagster"))
    (path := tmp_path / "dagster" / "dagster.yaml").parent.mkdir()
    path.write_text(EARLIER)
    return path


def opened():
    return dg.DagsterInstance.from_config(str(dagster_home.folder()))


def test_earlier_settings_and_history_still_hold(settings):
    with dg.DagsterInstance.from_config(str(settings.parent)) as instance:
        runs = [instance.add_run(dg.DagsterRun("close")) for _ in range(10)]
        for run in runs:
            instance.report_engine_event(run.run_id, run)
    with opened() as instance:
        assert isinstance(instance.event_log_storage, OpenEventLog)
        assert instance.get_concurrency_config().run_queue_config.max_concurrent_runs == 7
        for run in runs * 2:
            assert [one.message for one in instance.all_logs(run.run_id)] == [run.run_id]


def test_settings_of_ones_own_are_left_alone(settings):
    own = "storage: {sqlite: {base_dir: runs}}\nrun_coordinator: {}\nrun_launcher: {}\n"
    settings.write_text(own)
    dagster_home.folder()
    assert settings.read_text() == own


def test_a_page_that_is_open_hears_of_a_new_event(settings):
    with opened() as writer, opened() as page:
        run, heard = writer.add_run(dg.DagsterRun("close")), Event()
        writer.report_engine_event("first", run)
        page.watch_event_logs(run.run_id, None, lambda e, _: e.message == "next" and heard.set())
        writer.report_engine_event("next", run)
        assert heard.wait(30)


def test_a_run_is_healthy_until_its_process_is_killed(settings):
    sleeper = [sys.executable, "-c", "import time; time.sleep(600)"]
    with opened() as instance, subprocess.Popen(sleeper) as process:
        try:
            run = instance.add_run(dg.DagsterRun("close"))
            start = dg.DagsterEvent(dg.DagsterEventType.RUN_START.value, "close", pid=process.pid)
            instance.report_dagster_event(start, run.run_id)
            assert instance.run_launcher.check_run_worker_health(run).status.value == "RUNNING"
        finally:
            process.kill()
        process.wait()
        assert instance.run_launcher.check_run_worker_health(run).status.value == "FAILED"
