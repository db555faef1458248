"""Dagster's own launcher has no health check, so a run whose process died would hold its place."""

from contextlib import suppress

import psutil
from dagster import DagsterEventType, DagsterRun, DefaultRunLauncher
from dagster._core.launcher import CheckRunHealthResult, WorkerStatus


class WatchfulLocalLauncher(DefaultRunLauncher):
    @property
    def supports_check_run_worker_health(self) -> bool:
        return True

    def check_run_worker_health(self, run: DagsterRun) -> CheckRunHealthResult:
        # The code server's proxy cannot list its runs, but they are on this machine.
        for start in self._instance.all_logs(run.run_id, of_type=DagsterEventType.RUN_START):
            with suppress(psutil.NoSuchProcess):
                pid = start.get_dagster_event().pid
                if pid and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                    return CheckRunHealthResult(WorkerStatus.RUNNING)
        return CheckRunHealthResult(WorkerStatus.FAILED, "Its process is gone.")
