"""Starts the desk and Dagster on loopback, both behind the login, and stops all of it again."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
import uvicorn
from dagster import DagsterInstance, DagsterRunStatus, RunsFilter, __version__
from dagster._core.workspace.context import WorkspaceProcessContext
from dagster._core.workspace.load_target import WorkspaceFileTarget
from dagster_webserver.app import create_app_from_workspace_process_context
from filelock import FileLock, Timeout
from starlette.types import ASGIApp

from agents.text.messages import msg
from orchestration.base.environment import home
from orchestration.base.errors import RefusedError
from orchestration.database import Database
from orchestration.desk.app import app as desk
from orchestration.desk.operators_only import OperatorsOnly
from orchestration.language import gettext as _
from orchestration.pipelines import dagster_home

HOST = "127.0.0.1"
_START_SECONDS, _STOP_SECONDS = 180, 20
# Dagster keeps the state of schedules and sensors under this name.
_LOCATION = "orchestration.definitions"


@contextmanager
def running_ui(database: Database, port: int, desk_port: int) -> Iterator[Callable[[], None]]:
    """Yields once both answer, a function that waits and raises if Dagster stops by itself."""
    folder, log = dagster_home.folder(), home("logs") / "dagster.log"
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(folder / "ui.lock", timeout=0))
        except Timeout:
            raise RefusedError(msg("`tieout ui` is running already.")) from None
        _check_free(port, "--port")
        _check_free(desk_port, "--desk-port")
        stack.enter_context(serving(desk, desk_port))
        os.environ.update(dagster_home.environment())
        instance = stack.enter_context(DagsterInstance.get())
        if not dagster_home.has_workers():  # whose runs go on without us
            _cancel_interrupted_runs(instance)
        workspace, check = stack.enter_context(_dagster_processes(folder, log))
        instance.optimize_for_webserver(
            statement_timeout=15_000, pool_recycle=3600, max_overflow=20
        )
        target = WorkspaceFileTarget([str(workspace)])
        context = stack.enter_context(WorkspaceProcessContext(instance, target, __version__))
        pages = create_app_from_workspace_process_context(context)
        stack.enter_context(serving(OperatorsOnly(pages, database, desk_port), port))

        def wait() -> None:
            while True:
                check()
                time.sleep(1)

        yield wait


def _check_free(port: int, flag: str) -> None:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, port))
        except OSError as error:
            raise RefusedError(
                msg(
                    "Port {port}: {strerror}. Choose another with {flag}.",
                    port=port,
                    strerror=_(error.strerror or ""),
                    flag=flag,
                )
            ) from None


@contextmanager
def serving(app: ASGIApp, port: int) -> Iterator[None]:
    settings = uvicorn.Config(app, HOST, port, log_level="warning", timeout_graceful_shutdown=5)
    server = uvicorn.Server(settings)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    while thread.is_alive() and not server.started:
        time.sleep(0.05)
    if not server.started:
        raise RefusedError(msg("Port {port} could not be opened. Choose another.", port=port))
    try:
        yield
    finally:
        server.should_exit = True
        thread.join(_STOP_SECONDS)


@contextmanager
def _dagster_processes(folder: Path, log: Path) -> Iterator[tuple[Path, Callable[[], None]]]:
    """The code server and the daemon. They talk over a private socket, and open no port."""
    with ExitStack() as stack:
        private = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tieout-")))
        address, workspace = private / "code", private / "workspace.yaml"
        server = {"socket": str(address), "location_name": _LOCATION}
        workspace.write_text(json.dumps({"load_from": [{"grpc_server": server}]}))
        output, started = stack.enter_context(log.open("wb")), []

        def start(*arguments: str) -> None:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", *arguments],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,  # so that Ctrl-C reaches it once, through us
                umask=0o077,  # Dagster puts sockets of its own in the shared temporary folder
            )
            started.append(process)
            stack.callback(_stop, process)

        def check() -> None:
            if any(process.poll() is not None for process in started):
                raise RefusedError(msg("Dagster stopped by itself. See {log}.", log=log))

        start("dagster", "code-server", "start", "--socket", str(address), "-m", _LOCATION)
        deadline = time.monotonic() + _START_SECONDS
        while not address.exists():
            check()
            if time.monotonic() > deadline:
                raise RefusedError(msg("Dagster did not start. See {log}.", log=log))
            time.sleep(0.3)
        start("dagster._daemon", "run", "--workspace", str(workspace))
        yield workspace, check


def _cancel_interrupted_runs(instance: DagsterInstance) -> None:
    """Left as started, each would hold its company's place in the queue."""
    started = [DagsterRunStatus.STARTING, DagsterRunStatus.STARTED, DagsterRunStatus.CANCELING]
    for run in instance.get_runs(RunsFilter(statuses=started)):
        instance.report_run_canceled(run, "Dagster was stopped during this run.")


def _stop(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is not None:
        return
    # The database may have been started from one of these, and outlives them.
    family = [p for p in psutil.Process(process.pid).children(recursive=True) if _is_dagsters(p)]
    process.send_signal(signal.SIGINT)
    with suppress(subprocess.TimeoutExpired, KeyboardInterrupt):
        process.wait(_STOP_SECONDS)
    process.kill()
    process.wait()
    for left in family:
        with suppress(psutil.Error):
            left.kill()


def _is_dagsters(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return not process.name().startswith("postgres")
    return False
