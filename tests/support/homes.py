"""A home with its database and checks built, made once and copied for whoever needs one."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from filelock import FileLock

from orchestration.database import open_database
from orchestration.database.embedded import EmbeddedServer
from orchestration.dbt import project
from orchestration.dbt.deployment import deploy

ROOT = Path(__file__).parents[2]
KEPT = ROOT / ".pytest_cache" / "homes"
_BUILT_FROM = (
    "ledger_writer/migrations/*/*.sql",
    "ledger_writer/migrations/*/*.yml",
    "ledger_writer/migrations/*/*.py",
    "orchestration/database/*.py",
    "orchestration/dbt/*.*",
    "uv.lock",
)


def fill(home):
    """Copies the built home into this folder."""
    sources = sorted(path for pattern in _BUILT_FROM for path in ROOT.glob(pattern))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    built = KEPT / f"{project.version()}-{digest[:12]}"
    KEPT.mkdir(parents=True, exist_ok=True)
    with FileLock(KEPT / "lock"):
        if not built.exists():
            for older in KEPT.glob("*-*"):
                shutil.rmtree(older)
            _build(built)
        _copy(built, home)
    # Tests kill processes, never the machine, so nothing has to reach the disk.
    with Path(home, "postgres/data/postgresql.auto.conf").open("a") as settings:
        settings.write("fsync = off\n")


def _build(built):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("TIEOUT_HOME", folder)
        try:
            deploy(open_database())
        finally:
            EmbeddedServer(Path(folder).resolve()).stop()
        _copy(folder, draft := built.with_suffix(".draft"))
        draft.rename(built)


def _copy(source, target):
    # Unlike shutil, this keeps the owner that root gave the server's files.
    subprocess.run(["cp", "-a", f"{source}/.", target], check=True)
