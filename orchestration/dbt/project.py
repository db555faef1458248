"""Runs dbt on the shipped project, which may be read-only, and keeps its manifest."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from agents.text.messages import msg
from ledger_writer import migrations
from orchestration.base.environment import NO_TELEMETRY, home
from orchestration.base.errors import DatabaseUnavailableError
from orchestration.base.files import put_in_place
from orchestration.database import Database, Job
from orchestration.dbt import prebuilt

FOLDER = Path(__file__).parents[2] / "dbt_project"

# For runs whose output Tieout reads itself. Their log would be deleted with their folder.
QUIETLY = ("--no-use-colors", "--log-level-file=none")

_PARTS = ("dbt_project.yml", "selectors.yml", "macros/**/*", "models/**/*", "seeds/*", "tests/*")
_PARSE_CACHE = "partial_parse.msgpack"
_LIBPQ = {"dbname": "PGDATABASE", "password": "DBT_ENV_SECRET_PASSWORD"} | {
    name: f"PG{name.upper()}"
    for name in ("host", "port", "user", "sslmode", "sslcert", "sslkey", "sslrootcert")
}


@cache
def version() -> str:
    """Changes with any file of the project, and with the tables that its views read."""
    digest = hashlib.sha256(migrations.revisions()[-1].encode())
    for path in sorted(path for part in _PARTS for path in FOLDER.glob(part)):
        if path.suffix in (".sql", ".yml", ".csv"):
            digest.update(path.relative_to(FOLDER).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]


def schema() -> str:
    return f"checks_{version()}"


def cache_folder() -> Path:
    return home("dbt", version())


def variables(database: Database | None, settings: Mapping[str, str]) -> dict[str, str]:
    """What dbt needs in its environment to find the project, the database and the scope."""
    found = {
        **NO_TELEMETRY,
        "DBT_PROJECT_DIR": str(FOLDER),
        "DBT_PROFILES_DIR": str(FOLDER),
        "TIEOUT_CHECKS_SCHEMA": schema(),
    }
    if database:
        given = database.parameters
        found |= {name: str(given[key]) for key, name in _LIBPQ.items() if given.get(key)}
        found["PGOPTIONS"] = database.options(
            Job.TRANSFORMER, {"search_path": schema(), **settings}
        )
    return found


@contextmanager
def target_folder() -> Iterator[Path]:
    """A folder for one run, so that two runs never write the same file."""
    with tempfile.TemporaryDirectory(prefix="run-", dir=cache_folder()) as folder:
        kept, parsed = cache_folder() / _PARSE_CACHE, Path(folder, _PARSE_CACHE)
        if kept.exists():
            shutil.copy(kept, parsed)
        yield Path(folder)
        # dbt parses everything again whenever the database's address has changed.
        if parsed.exists():
            put_in_place(parsed, kept)


def command(
    arguments: Sequence[str], environment: Mapping[str, str], target: Path
) -> tuple[list[str], dict[str, str]]:
    """A dbt command line and its environment, free of the user's settings for other projects."""
    own = {name: value for name, value in os.environ.items() if not name.startswith("DBT_")}
    paths = {"DBT_TARGET_PATH": str(target), "DBT_LOG_PATH": str(target)}
    # At Python's usual threshold, dbt spends much of its time looking for garbage.
    start = "import gc; gc.set_threshold(100_000); "
    start += "from dbt.cli.main import cli; cli(prog_name='dbt')"
    # Without UTF-8 mode, its output and the files that it opens would be in Windows' code page.
    return [sys.executable, "-P", "-X", "utf8", "-c", start, *arguments], {
        **own,
        **environment,
        **paths,
    }


def run(arguments: Sequence[str], environment: Mapping[str, str]) -> Iterator[str]:
    """Yields dbt's output line by line, and keeps the manifest if it succeeds."""
    with target_folder() as target:
        line, variables = command([*arguments, *QUIETLY], environment, target)
        output = []
        with subprocess.Popen(
            line,
            env=variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            for text in process.stdout or ():
                output.append(text)
                yield text
        if process.returncode:
            log = cache_folder() / "failure.log"
            log.write_text("".join(output), encoding="utf-8")
            raise DatabaseUnavailableError(
                msg("dbt could not prepare the checks. See {log}.", log=log)
            )
        put_in_place(target / prebuilt.MANIFEST, cache_folder() / prebuilt.MANIFEST)


def manifest_path() -> Path:
    path = cache_folder() / prebuilt.MANIFEST
    if path.exists():
        return path
    if shipped := prebuilt.read(version(), prebuilt.MANIFEST):
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            (draft := Path(folder, path.name)).write_bytes(shipped)
            put_in_place(draft, path)
    else:
        list(run(["parse"], variables(None, {})))
    return path
