"""Starts Dagster on loopback, behind the desk's login, and stops all of it again."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import psutil
from dagster import DagsterInstance, DagsterRunStatus, RunsFilter, __version__
from dagster._core.workspace.context import WorkspaceProcessContext
from dagster._core.workspace.load_target import WorkspaceFileTarget
from dagster_webserver.app import create_app_from_workspace_process_context

from agents.text.messages import msg
from orchestration.base.environment import home
from orchestration.base.errors import RefusedError
from orchestration.cli.listening import LOOPBACK, Listening
from orchestration.cli.ui import serving
from orchestration.database import Database
from orchestration.desk.operators_only import OperatorsOnly
from orchestration.pipelines import dagster_home

_START_SECONDS, _STOP_SECONDS = 180, 20
# Dagster keeps the state of schedules and sensors under this name.
_LOCATION = "orchestration.definitions"


@contextmanager
def running_dagster(
    database: Database, port: int, desk_port: int, listening: Listening
) -> Iterator[Callable[[], None]]:
    """Yields once it answers, a function that waits and raises if Dagster stops by itself."""
    folder, log = dagster_home.folder(), home("logs") / "dagster.log"
    with ExitStack() as stack:
        os.environ.update(dagster_home.environment())
        os.environ.setdefault(dagster_home.DESK, listening.loopback_url(desk_port))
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
        # It shares the desk's certificate, or browsers would hold back the desk's secure cookie.
        local = replace(listening, host=LOOPBACK)
        guarded = OperatorsOnly(pages, database, desk_port)
        stack.enter_context(serving(guarded, port, local, "--port"))

        def wait() -> None:
            while True:
                check()
                time.sleep(1)

        yield wait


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
