"""Times what a user of a small company waits for: the first command, and a Dagster run."""

import secrets
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from typing import Any

import httpx

from evals.benchmarks.timing import TIEOUT, timed
from evals.scratch import scratch_home
from evals.servers import free_port
from orchestration.database import open_database
from orchestration.demo import PERIOD
from orchestration.desk import people
from orchestration.desk.visit import COOKIE

_ORG, _LOCATION = "demo", "orchestration.definitions"
_JOBS = ("close", "nightly_sweep")
_POLL_SECONDS, _MOST_SECONDS = 1, 600
_LAUNCH = """mutation($run: ExecutionParams!) {
    launchRun(executionParams: $run) {__typename ... on LaunchRunSuccess {run {id}}}
}"""
_PARTITIONS = """{assetNodeOrError(assetKey: {path: ["findings_register"]}) {
    ... on AssetNode {partitionKeysByDimension {partitionKeys}}
}}"""
_RUNS = "{runsOrError {... on Runs {results {id status endTime}}}}"


def first_demo() -> float:
    """Seconds of `tieout demo` in a new home."""
    with scratch_home():
        return timed(TIEOUT, "demo").seconds


def dagster_runs() -> dict[str, float]:
    """By job, the median seconds from launch to end of three runs of the demo company."""
    with scratch_home():
        timed(TIEOUT, "demo")
        with _operator_at_dagster() as client:
            return {job: median(_run(client, job) for _ in range(3)) for job in _JOBS}


@contextmanager
def _operator_at_dagster() -> Iterator[httpx.Client]:
    database, port, password = open_database(), free_port(), secrets.token_hex()
    people.set_password(database, "operator", password)
    timed(TIEOUT, "user", "add", "operator", "--role", "operator")
    cookies = {COOKIE: people.log_in(database, "operator", password)}
    command = [str(TIEOUT), "ui", "--port", str(port), "--desk-port", str(free_port())]
    with (
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", cookies=cookies, trust_env=False, timeout=120
        ) as client,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as ui,
    ):
        try:
            if not any(line.startswith("Dagster: ") for line in ui.stdout or ()):
                raise RuntimeError("Dagster did not start")
            yield client
        finally:
            ui.send_signal(signal.SIGINT)


def _run(client: httpx.Client, job: str) -> float:
    selector = {"repositoryLocationName": _LOCATION, "repositoryName": "__repository__"}
    tags = {
        "dagster/partition": f"{_ORG}|{PERIOD}",
        "dagster/partition/company": _ORG,
        "dagster/partition/month": PERIOD,
    }
    run = {
        "selector": selector | {"jobName": job},
        "executionMetadata": {"tags": [{"key": key, "value": one} for key, one in tags.items()]},
    }
    _wait_for_partition(client)
    _ended_runs(client)
    started = time.time()
    launched = _ask(client, _LAUNCH, run=run)["launchRun"]
    if "run" not in launched:
        raise RuntimeError(f"{job} was not launched: {launched}")
    ended = _ended_runs(client)[launched["run"]["id"]]
    if ended["status"] != "SUCCESS":
        raise RuntimeError(f"{job} ended as {ended['status']}")
    return float(ended["endTime"]) - started


def _wait_for_partition(client: httpx.Client) -> None:
    for _ in range(_MOST_SECONDS // _POLL_SECONDS):
        dimensions = _ask(client, _PARTITIONS)["assetNodeOrError"]["partitionKeysByDimension"]
        if any(_ORG in one["partitionKeys"] for one in dimensions):
            return
        time.sleep(_POLL_SECONDS)
    raise RuntimeError("The sensor gave the company no partition")


def _ended_runs(client: httpx.Client) -> dict[str, Any]:
    """Waits until none is going, since the schedule starts runs of its own."""
    for _ in range(_MOST_SECONDS // _POLL_SECONDS):
        runs = _ask(client, _RUNS)["runsOrError"]["results"]
        if all(one["endTime"] for one in runs):
            return {one["id"]: one for one in runs}
        time.sleep(_POLL_SECONDS)
    raise RuntimeError("A run did not end")


def _ask(client: httpx.Client, query: str, **variables: object) -> Any:
    answer = client.post("/graphql", json={"query": query, "variables": variables})
    return answer.raise_for_status().json()["data"]
