"""Has dbt build the project, and packs the result: `python -m orchestration.dbt.prebuild`."""

import json
import os
import re
import tempfile
from pathlib import Path
from typing import Annotated, Any

import typer

from orchestration.database import Database, dumps, open_database
from orchestration.database.embedded import EmbeddedServer
from orchestration.dbt import deployment, prebuilt, project

_SECTIONS = ("nodes", "sources", "exposures", "metrics", "unit_tests", "parent_map", "child_map")
_METADATA = ("dbt_schema_version", "dbt_version", "project_name", "project_id", "adapter_type")
# These tell when and where dbt ran, or repeat the script.
_LEFT_OUT = ("created_at", "root_path", "build_path", "compiled_path", "compiled_code")
# Commands for psql alone, pg_dump's version, and a setting that servers before 17 do not know.
_NOT_PORTABLE = re.compile(
    rb"^(\\(un)?restrict \w+|-- Dumped (from|by) .*|SET transaction_timeout = 0;)\n", re.MULTILINE
)


def main(archive: Annotated[Path, typer.Argument()] = prebuilt.ARCHIVE) -> None:
    with tempfile.TemporaryDirectory(prefix="tieout-") as folder:
        os.environ.pop("TIEOUT_DATABASE_URL", None)
        os.environ["TIEOUT_HOME"] = folder
        try:
            deployment.build(database := open_database())
            parts = {prebuilt.SCRIPT: _script(database), prebuilt.MANIFEST: _manifest()}
        finally:
            EmbeddedServer.at_home().stop()
    prebuilt.pack(project.version(), parts, archive)
    print(f"Wrote version {project.version()} to {archive}.")


def _script(database: Database) -> bytes:
    with tempfile.TemporaryFile() as file:
        dumps.dump(database, file, [project.schema()], ["--rows-per-insert=1000"])
        file.seek(0)
        return _NOT_PORTABLE.sub(b"", file.read().replace(b"\r\n", b"\n"))


def _manifest() -> bytes:
    whole = json.loads(project.manifest_path().read_bytes())
    kept: dict[str, Any] = {"metadata": {name: whole["metadata"][name] for name in _METADATA}}
    for section in _SECTIONS:
        # dbt lists them in the order in which the disk gave it their files.
        kept[section] = {name: _lasting(one) for name, one in sorted(whole[section].items())}
    return json.dumps(kept).encode()


def _lasting(entry: object) -> object:
    if not isinstance(entry, dict):
        return entry
    return {key: value for key, value in entry.items() if key not in _LEFT_OUT}


if __name__ == "__main__":
    typer.run(main)
