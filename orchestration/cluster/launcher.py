"""Celery reports a killed worker's task as started for ever, so the worker itself is asked."""

from dagster import DagsterRun
from dagster._core.launcher import CheckRunHealthResult, WorkerStatus
from dagster_celery.launcher import CeleryRunLauncher
from dagster_celery.tags import DAGSTER_CELERY_TASK_ID_TAG

_ANSWER_SECONDS = 20


class WatchfulLauncher(CeleryRunLauncher):
    def check_run_worker_health(self, run: DagsterRun) -> CheckRunHealthResult:
        task = self.celery.AsyncResult(run.tags[DAGSTER_CELERY_TASK_ID_TAG])
        if task.state == "STARTED" and isinstance(facts := task.info, dict):
            worker = facts["hostname"]
            asking = self.celery.control.inspect([worker], timeout=_ANSWER_SECONDS)
            if not (asking.query_task(task.id) or {}).get(worker) and task.state == "STARTED":
                return CheckRunHealthResult(WorkerStatus.FAILED, f"{worker} is gone.")
        return super().check_run_worker_health(run)
