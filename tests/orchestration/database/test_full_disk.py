"""A home on a small disk of its own, which really fills."""

import os
import shutil
import subprocess
from datetime import date

import pytest

from evals.native import NativeBook
from orchestration.database import Job, open_database
from orchestration.database.embedded import EmbeddedServer
from orchestration.demo import simulate
from orchestration.sweep import scope_of, sweep
from tests.support.command import tieout

pytestmark = pytest.mark.system


@pytest.fixture
def disk(scratch, monkeypatch):
    mount = ["mount", "-t", "tmpfs", "-o", "size=300m", "tmpfs", scratch]
    if os.geteuid() or subprocess.run(mount, capture_output=True, check=False).returncode:
        pytest.skip("this user cannot mount a small disk")
    monkeypatch.setenv("TIEOUT_HOME", str(scratch / "home"))
    yield scratch
    EmbeddedServer(scratch / "home").stop()
    subprocess.run(["umount", "--lazy", scratch], check=True)


def entries_by_company():
    with open_database().connect(Job.READER) as db:
        rows = db.execute("select org, count(*) from ledger.journal_entries group by 1")
        return dict(rows.fetchall())


@pytest.mark.thorough
def test_a_full_disk_refuses_the_import_and_loses_nothing(disk, tmp_path):
    kept = NativeBook(open_database(), "kept").open()
    kept.post("PC-1", date(2026, 7, 1), "6410", "1000", 5)
    book = simulate(entries=1)
    book.write(tmp_path)
    ballast = disk / "ballast"
    for room in (600_000, 100_000, 0):
        with ballast.open("ab") as file:
            if (spare := shutil.disk_usage(disk).free - room) > 0:
                os.posix_fallocate(file.fileno(), file.tell(), spare)
        refusal = tieout("import", tmp_path, "--org", "new", status=2).stderr
        assert "No space left" in " ".join(refusal.split())
    ballast.unlink()

    assert entries_by_company() == {"kept": 2}
    tieout("import", tmp_path, "--org", "new")
    assert entries_by_company()["new"] == len({row["entry"] for row in book.tables["journal"]})
    database = open_database()
    for org in ("kept", "new"):
        assert sweep(database, scope_of(database, org), ["hash_chain"]).verdict == "clean"
