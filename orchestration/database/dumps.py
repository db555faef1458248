"""The database as a file of SQL, and back."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from agents.text.messages import msg
from orchestration.base.errors import RefusedError
from orchestration.database.connections import Database, Job
from orchestration.database.programs import client_program
from orchestration.database.provisioning import drop_schemas, schemas_like

# The checks are built again. `checkpoints` holds the approvals that are paused.
_SCHEMAS = ("ledger", "intake", "register", "desk", "checkpoints")
LOCKED_ROWS = "locked_"  # begins the name of a schema of rows that a lock worked out


def dump(
    database: Database,
    file: IO[bytes],
    schemas: Sequence[str] = _SCHEMAS,
    options: Sequence[str] = (),
) -> None:
    chosen = (f"--schema={name}" for name in schemas)
    _run(database, "pg_dump", *chosen, "--no-owner", "--no-acl", *options, output=file)


def load(database: Database, file: Path) -> None:
    """Replaces everything in one transaction. `open_database` then migrates it and grants again."""
    with database.connect(Job.OWNER) as db:
        schemas = [*schemas_like(db, "^checks_[0-9a-z]+$"), *_SCHEMAS]
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        script = Path(folder, "load.sql")
        with file.open("rb") as source, script.open("wb") as target:
            target.write(f"drop schema if exists {', '.join(schemas)} cascade;\n".encode())
            # On Windows, pg_dump ends its lines as Windows does. It escapes any \r in the data.
            lines = (line.replace(b"\r\n", b"\n") for line in source)
            # Servers before 17 do not know this setting.
            target.writelines(line for line in lines if line != b"SET transaction_timeout = 0;\n")
        options = ("--no-psqlrc", "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=1")
        if sys.platform == "win32":
            # psql could not open a path with letters outside the system's code page.
            _run(database, "psql", *options, f"--file={script.name}", folder=folder)
        else:
            _run(database, "psql", *options, f"--file={script}")
    # One at a time, since all together need more locks than a transaction may hold.
    with database.connect(Job.OWNER, autocommit=True) as db:
        drop_schemas(db, f"^{LOCKED_ROWS}[0-9a-f]{{24}}$")


def _run(
    database: Database,
    program: str,
    *arguments: str,
    output: IO[bytes] | None = None,
    folder: str | None = None,
) -> None:
    # Other users of the machine can read a command line, but not an environment.
    given = conninfo_to_dict(database.url)
    password = {"PGPASSWORD": str(given.pop("password"))} if "password" in given else {}
    path = str(client_program(program))
    with database.connect(Job.OWNER) as db:
        is_encrypted = db.pgconn.ssl_in_use
    if is_encrypted:
        # Ours has no TLS, and would send the whole book in the clear if the server let it.
        path = _installed(program)
    command = [path, f"--dbname={make_conninfo('', **given)}", *arguments]
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | password,
        stdin=subprocess.DEVNULL,
        stdout=output or subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise RefusedError(
            msg(
                "{program} failed, and nothing has changed: {stderr}",
                program=program,
                stderr=done.stderr.strip()[-500:],
            )
        )


def _installed(program: str) -> str:
    if not (path := shutil.which(program)):
        raise RefusedError(
            msg(
                "The server is reached over TLS, which needs PostgreSQL's own {program}. Install "
                "its client programs, in the server's version or a later one.",
                program=program,
            )
        )
    return path
