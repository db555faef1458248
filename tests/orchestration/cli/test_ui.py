"""`tieout ui`, as a user starts it."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import dagster as dg
import httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from evals.servers import free_port
from orchestration.database import open_database
from orchestration.database.embedded import EmbeddedServer
from orchestration.desk import people
from orchestration.desk.visit import COOKIE
from orchestration.pipelines import dagster_home
from tests.support import homes
from tests.support.command import tieout

pytestmark = pytest.mark.system

PASSWORD = "a long password"
JOBS = {"query": "{repositoriesOrError {... on RepositoryConnection {nodes {jobs {name}}}}}"}


@pytest.fixture(scope="module")
def ui(tmp_path_factory):
    """In a home with no company, so that the night has nothing to sweep."""
    home, ports = tmp_path_factory.mktemp("home"), (free_port(), free_port())
    homes.fill(home)
    command = [Path(sys.executable).with_name("tieout"), "ui"]
    command += ["--port", str(ports[0]), "--desk-port", str(ports[1])]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TIEOUT_HOME", str(home))
        patch.setenv("PYTHONUNBUFFERED", "1")
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert any(line.startswith("Dagster: ") for line in process.stdout)
                yield process, *ports
            finally:
                left = psutil.Process(process.pid).children(recursive=True)
                process.send_signal(signal.SIGTERM)
                process.wait(90)
                EmbeddedServer(home.resolve()).stop()
        assert psutil.wait_procs(left, 10)[1] == []


def cookie_of(name, *role):
    people.set_password(open_database(), name, PASSWORD)
    tieout("user", "add", name, "--role", *role)
    return {"Cookie": f"{COOKIE}={people.log_in(open_database(), name, PASSWORD)}"}


def test_dagster_opens_for_an_operator_alone(ui):
    _, port, desk_port = ui
    operator, chief = cookie_of("ops", "operator"), cookie_of("mai", "controller", "--org", "acme")
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client:

        def status(**headers):
            return client.post("/graphql", json=JOBS, headers=headers).status_code

        page = client.get("/", headers={"Accept": "text/html"})
        assert page.headers["location"] == f"http://127.0.0.1:{desk_port}/login"
        assert (status(), status(Cookie=f"{COOKIE}=guess"), status(**chief)) == (401, 401, 403)
        assert status(**operator, Origin=f"http://127.0.0.1:{desk_port}") == 403
        assert status(**operator, Host="elsewhere.example") == 403
        assert "nightly_sweep" in client.post("/graphql", json=JOBS, headers=operator).text

        address, options = f"ws://127.0.0.1:{port}/graphql", {"subprotocols": ["graphql-ws"]}
        with pytest.raises(InvalidStatus):
            connect(address, proxy=None, **options)
        with connect(address, proxy=None, additional_headers=operator, **options) as socket:
            socket.send('{"type": "connection_init"}')
            assert "connection_ack" in socket.recv(30)
        tieout("user", "remove", "ops")
        assert status(**operator) == 403


def test_no_other_port_is_open_and_no_socket_is_shared(ui):
    process, *ports = ui
    family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
    bound = [one for member in family for one in member.net_connections("all") if one.laddr]
    listening = {tuple(one.laddr) for one in bound if one.status == psutil.CONN_LISTEN}
    assert listening == {("127.0.0.1", port) for port in ports}
    sockets = {Path(one.laddr) for one in bound if isinstance(one.laddr, str)}
    assert sockets
    assert [
        p for p in sockets if p.stat().st_mode & 0o077 and p.parent.stat().st_mode & 0o077
    ] == []


@pytest.mark.thorough
def test_a_run_whose_process_is_gone_is_failed_by_the_monitor(ui, monkeypatch):
    monkeypatch.setenv("DAGSTER_HOME", str(dagster_home.folder()))
    with dg.DagsterInstance.get() as instance:
        run = instance.add_run(dg.DagsterRun("x", status=dg.DagsterRunStatus.STARTED))
        deadline = time.monotonic() + 120
        while not instance.get_run_by_id(run.run_id).is_finished and time.monotonic() < deadline:
            time.sleep(0.5)
        assert instance.get_run_by_id(run.run_id).is_failure
