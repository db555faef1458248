"""The whole trial is `python -m evals.cluster`. This holds its parts to a real Redis and worker."""

import os
import shutil
import subprocess
import sys
import time

import dagster as dg
import pytest
from celery import Celery
from dagster_celery.tags import DAGSTER_CELERY_TASK_ID_TAG
from psycopg.conninfo import conninfo_to_dict

from evals.servers import own_redis
from orchestration.cluster import launcher
from orchestration.database import Job
from orchestration.pipelines import dagster_home
from tests.support.command import tieout

pytestmark = pytest.mark.system

SLEEPER = """
import sys, time
from celery import Celery

app = Celery(broker=sys.argv[1], backend=sys.argv[1])

@app.task(name="sleep", track_started=True)
def sleep():
    time.sleep(600)

app.worker_main(["worker", "--pool=threads", "--without-mingle", "--without-gossip"])
"""


@pytest.fixture
def instance(database, org, tmp_path, monkeypatch):
    if not shutil.which("redis-server"):
        pytest.skip("Redis is not installed")
    name = org.replace("-", "_")
    with database.connect(Job.OWNER, autocommit=True) as db:
        db.execute(f"create database {name}")
    socket = conninfo_to_dict(database.url)["host"]
    with own_redis(tmp_path) as broker:
        monkeypatch.setenv("TIEOUT_DATABASE_URL", database.url)
        monkeypatch.setenv(dagster_home.BROKER, broker)
        monkeypatch.setenv(dagster_home.STORAGE, f"postgresql://tieout@/{name}?host={socket}")
        for variable, value in dagster_home.environment().items():
            monkeypatch.setenv(variable, value)
        with dg.DagsterInstance.get() as instance:
            yield instance


def test_a_worker_says_which_settings_it_lacks():
    assert "TIEOUT_BROKER_URL and TIEOUT_DAGSTER_URL" in tieout("worker", status=2).stderr


def test_a_run_is_healthy_until_its_worker_is_killed(instance, monkeypatch):
    broker = os.environ[dagster_home.BROKER]
    with (
        subprocess.Popen([sys.executable, "-c", SLEEPER, broker]) as worker,
        Celery(broker=broker, backend=broker) as client,
    ):
        try:
            task, deadline = client.send_task("sleep"), time.monotonic() + 90
            while task.state != "STARTED" and time.monotonic() < deadline:
                time.sleep(0.1)
            run = instance.add_run(dg.DagsterRun("x", tags={DAGSTER_CELERY_TASK_ID_TAG: task.id}))
            instance.report_engine_event("Started", run)
            assert instance.run_launcher.check_run_worker_health(run).status.value == "RUNNING"
        finally:
            worker.kill()
    monkeypatch.setattr(launcher, "_ANSWER_SECONDS", 1)
    assert instance.run_launcher.check_run_worker_health(run).status.value == "FAILED"
    assert len(instance.all_logs(run.run_id)) == 1
