"""One home of its own, since a restore replaces every company."""

import json
import zipfile
from datetime import date
from pathlib import Path

import pytest

from evals.native import NativeBook
from ledger_writer import migrations
from orchestration.base.environment import home
from orchestration.base.errors import RefusedError
from orchestration.close.closing import recorded_sweep
from orchestration.close.register.findings import standings
from orchestration.custody.backups import back_up, restore
from orchestration.custody.seals import Seals, head_of
from orchestration.database import Job, open_database
from orchestration.desk import people
from orchestration.sweep import scope_of
from orchestration.sweep.locked_rows import LockedRows
from tests.support import homes

pytestmark = pytest.mark.system

# Made by the release that first had that format. Never make it again: add another beside it.
STORED = Path(__file__).with_name("format_0002.zip")
LATEST = migrations.revisions()[-1]


@pytest.fixture(scope="module")
def restored(module_scratch):
    homes.fill(module_scratch / "home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TIEOUT_HOME", str(module_scratch / "home"))
        assert restore(open_database(), STORED) is None
        yield open_database()


def close(database, org, *families):
    return recorded_sweep(database, scope_of(database, org, "2026-07"), families, warn=print)


def test_what_the_first_release_stored_opens_whole_and_verifies(restored):
    assert close(restored, "kept").verdict == "clean"
    mirror = close(restored, "mirror")
    assert [result.code for result in mirror.results if result.is_break] == ["CASH-NONNEG"]
    assert "lock" in [seal["kind"] for seal in Seals(restored, "mirror").all()]
    with restored.connect(Job.READER) as db:
        assert [one.status for one in standings(db, "mirror", date(2026, 12, 1))] == ["waived"]
        [(source,)] = db.execute("select file_sha256 from intake.documents where status = 'posted'")
    assert "0000315" in (home("sources") / source).read_text()
    assert people.log_in(restored, "lan", "a long password")


def has_locked_rows(database, *, after_making=False):
    schema = LockedRows("kept", "", 0, "").schema
    with database.connect(Job.TRANSFORMER if after_making else Job.OWNER) as db:
        if after_making:
            db.execute(f"create schema if not exists {schema}")
        return db.execute("select to_regnamespace(%s)", [schema]).fetchone() != (None,)


def test_a_damaged_backup_changes_nothing(restored, tmp_path):
    assert has_locked_rows(restored, after_making=True)
    (cut := tmp_path / "cut.zip").write_bytes(STORED.read_bytes()[:-900])
    with zipfile.ZipFile(STORED) as whole, zipfile.ZipFile(tmp_path / "bad.zip", "w") as bad:
        bad.writestr("backup.json", whole.read("backup.json"))
        bad.writestr("database.sql", whole.read("database.sql") + b"select 1 / 0;")
    for file in (cut, tmp_path / "bad.zip"):
        with pytest.raises(RefusedError):
            restore(restored, file)
    assert has_locked_rows(restored)
    assert close(restored, "kept", "hash_chain").verdict == "clean"


@pytest.mark.thorough
def test_restoring_an_older_backup_records_the_discontinuity(restored, tmp_path):
    back_up(restored, tmp_path / "old.zip")
    NativeBook(restored, "kept").post("PKT-1", date(2026, 7, 20), "642", "331", 5)
    close(restored, "kept", "hash_chain")
    assert restore(restored, tmp_path / "old.zip").is_file()
    assert Seals(restored, "kept").all()[-1]["kind"] == "discontinuity"
    after = close(restored, "kept", "hash_chain")
    assert (after.verdict, after.head.entry_no) == ("clean", 1)


def test_every_stored_format_is_migrated_with_its_chains_as_they_were(restored):
    assert has_locked_rows(restored, after_making=True)
    for revision in migrations.revisions():
        backup = STORED.with_name(f"format_{revision}.zip")
        restore(restored, backup)
        assert not has_locked_rows(restored)
        seals = json.loads(zipfile.Path(backup, "backup.json").read_text())["seals"]
        with restored.connect(Job.READER) as db:
            assert db.execute("table ledger.alembic_version").fetchone() == (LATEST,)
            for org, text in seals.items():
                last = json.loads(text.splitlines()[-1])
                assert head_of(db, org).entry_checksum == last["entry_checksum"]
