"""Dagster's folder and settings: for one machine, or for workers once a broker is named."""

import os
import re
from importlib.util import find_spec
from pathlib import Path

from jinja2 import Template

from agents.text.messages import all_of, msg
from orchestration.base.environment import NO_TELEMETRY, home
from orchestration.base.errors import RefusedError

BROKER, STORAGE, DESK = "TIEOUT_BROKER_URL", "TIEOUT_DAGSTER_URL", "TIEOUT_DESK_URL"

_SETTINGS = Path(__file__).with_name("dagster.yaml.jinja")
# Each line is added to settings, old or new, that say nothing of its subject.
_UNLESS_NAMED = {
    "run_launcher": "run_launcher: "
    "{module: orchestration.cluster.local, class: WatchfulLocalLauncher}",
    "storage": "event_log_storage: {module: orchestration.pipelines.event_log, "
    "class: OpenEventLog, config: {base_dir: {env: DAGSTER_HOME}}}",
    "run_queue|run_coordinator": "run_queue: {dequeue_interval_seconds: 1}",
}


def has_workers() -> bool:
    return bool(os.environ.get(BROKER))


def check_ready_for_workers() -> None:
    if unset := [n for n in (BROKER, STORAGE, "TIEOUT_DATABASE_URL") if not os.environ.get(n)]:
        raise RefusedError(msg("Workers need {unset} to be set.", unset=all_of(unset)))
    if not (find_spec("dagster_celery") and find_spec("dagster_postgres")):
        raise RefusedError(msg("Workers need Tieout's `cluster` extra to be installed."))


def folder() -> Path:
    """Its settings are written once, and are then the user's to change."""
    if has_workers():
        check_ready_for_workers()
    path = home("dagster-cluster" if has_workers() else "dagster")
    if not (settings := path / "dagster.yaml").exists():
        template = Template(_SETTINGS.read_text("utf-8"), trim_blocks=True)
        settings.write_text(template.render(has_workers=has_workers()), "utf-8")
    written = settings.read_text("utf-8")
    if added := [line for name, line in _UNLESS_NAMED.items() if not re.search(name, written)]:
        settings.write_text("\n".join([written.rstrip(), *added, ""]), "utf-8")
    return path


def environment() -> dict[str, str]:
    own = {"DAGSTER_HOME": str(folder()), "TIEOUT_HOME": str(home())}
    if has_workers():
        # dagster-postgres sends SQL that only psycopg2 can, which is not SQLAlchemy's default.
        own[STORAGE] = re.sub(r"^postgres[\w+]*:", "postgresql+psycopg2:", os.environ[STORAGE])
    return {**os.environ, **NO_TELEMETRY, **own}
