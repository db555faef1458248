"""Starts the desk and Dagster on loopback, and stops all of it again."""

import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from filelock import FileLock, Timeout

from orchestration import dagster_home
from orchestration.environment import home
from orchestration.errors import RefusedError

HOST = "127.0.0.1"
_START_SECONDS, _STOP_SECONDS = 180, 20


def check_free(port: int, flag: str) -> None:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, port))
        except OSError as error:
            raise RefusedError(
                f"Port {port}: {error.strerror}. Choose another with {flag}."
            ) from None


@contextmanager
def running_desk(port: int) -> Iterator[None]:
    import uvicorn

    from orchestration.desk.app import app

    check_free(port, "--desk-port")
    settings = uvicorn.Config(app, HOST, port, log_level="warning", timeout_graceful_shutdown=5)
    server = uvicorn.Server(settings)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    while thread.is_alive() and not server.started:
        time.sleep(0.05)
    try:
        yield
    finally:
        server.should_exit = True
        thread.join(_STOP_SECONDS)


@contextmanager
def running_dagster(port: int) -> Iterator[subprocess.Popen[bytes]]:
    """Yields once the page answers. Dagster's own output goes to logs/dagster.log."""
    folder, log = dagster_home.folder(), home("logs") / "dagster.log"
    only_one = FileLock(folder / "ui.lock", timeout=0)
    try:
        only_one.acquire()
    except Timeout:
        raise RefusedError("`tieout ui` is running already.") from None
    check_free(port, "--port")
    if not dagster_home.has_workers():  # whose runs go on without us
        _cancel_interrupted_runs(folder)
    command = [sys.executable, "-P", "-m", "dagster", "dev", "--host", HOST, "--port", str(port)]
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, "--module-name", "orchestration.definitions"],
            env=dagster_home.environment(),
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,  # so that Ctrl-C reaches it once, through us
        )
    try:
        deadline = time.monotonic() + _START_SECONDS
        while not _answers(port):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RefusedError(f"Dagster did not start. See {log}.")
            time.sleep(0.3)
        yield process
    finally:
        _stop(process)
        only_one.release()


def _cancel_interrupted_runs(folder: Path) -> None:
    """Left as started, each would hold its company's place in the queue."""
    from dagster import DagsterInstance, DagsterRunStatus, RunsFilter

    started = [DagsterRunStatus.STARTING, DagsterRunStatus.STARTED, DagsterRunStatus.CANCELING]
    with DagsterInstance.from_config(str(folder)) as instance:
        for run in instance.get_runs(RunsFilter(statuses=started)):
            instance.report_run_canceled(run, "Dagster was stopped during this run.")


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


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
