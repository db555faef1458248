"""A home that format 0003 made, with a row in every table, opens whole.

home_0003.zip holds that release's backup, its paused approvals, seals, Dagster settings and a
pack, with the figures that it reported. It has no private key. Never make it again.
"""

import json
import shutil
import zipfile
from pathlib import Path

import dagster as dg
import pytest

from orchestration.base.environment import home
from orchestration.custody import signing
from orchestration.custody.backups import back_up, restore
from orchestration.database import Job, dumps, open_database
from orchestration.desk import people
from orchestration.pipelines import dagster_home
from tests.support.command import tieout, tieout_json

pytestmark = pytest.mark.system


@pytest.fixture(scope="module")
def released(module_scratch):
    """Laid out as that release left it, with nothing of today's restore."""
    zipfile.ZipFile(Path(__file__).with_name("home_0003.zip")).extractall(module_scratch)
    zipfile.ZipFile(module_scratch / "backup.zip").extractall(module_scratch / "home")
    expected = json.loads((module_scratch / "expected.json").read_text())
    script = module_scratch / "home/database.sql"
    script.write_bytes(script.read_bytes() + (module_scratch / "checkpoints.sql").read_bytes())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TIEOUT_HOME", str(module_scratch / "home"))
        signing.trust([expected["key"]])
        dumps.load(open_database(), script)
        open_database()
        yield expected


def test_every_row_is_there_and_every_figure_is_as_it_was(released):
    with open_database().connect(Job.OWNER) as db:
        count = "select count(*) from {}"
        rows = {name: db.execute(count.format(name)).fetchone()[0] for name in released["rows"]}
    assert rows == released["rows"]
    assert min(rows.values()) > 0
    for org, accounts in released["trial_balances"].items():
        report = tieout_json("report", "trial-balance", "--org", org, "--period", "2026-07")
        assert report["accounts"] == accounts
        tieout("audit", "--family", "hash_chain", "--family", "invariant", "--org", org)
    assert people.log_in(open_database(), "lan", "a long password")


def test_its_locked_month_is_still_locked_and_its_own_files_change_nothing(released, tmp_path):
    with open_database().connect(Job.READER) as db:
        for org, name, sha256 in db.execute(
            "select org, name, sha256 from intake.source_files where org in ('demo', 'exports')"
        ):
            (tmp_path / org).mkdir(exist_ok=True)
            shutil.copy(home("sources") / sha256, tmp_path / org / name)
    for org in ("demo", "exports"):
        assert not tieout_json("import", tmp_path / org, "--org", org)["changed"]
    # That release asked for no schedules, so its clean month now has accounts to explain.
    july = ("--org", "demo", "--period", "2026-07")
    tieout("close", *july, "--pack", tmp_path / "pack", status=3)
    manifest = json.loads((tmp_path / "pack/manifest.json").read_text())
    assert manifest["approvers"]["locked_by"] == "mai"


def test_its_pack_verifies(released, module_scratch):
    tieout("verify", module_scratch / "pack", "--key", released["key"])


def test_its_dagster_settings_gain_a_launcher_that_can_be_monitored(released, monkeypatch):
    monkeypatch.setenv("DAGSTER_HOME", str(dagster_home.folder()))
    with dg.DagsterInstance.get() as instance:
        assert instance.run_launcher.supports_check_run_worker_health


def test_its_paused_approval_survives_a_backup_and_then_posts(released, tmp_path):
    def paused():
        with open_database().connect(Job.APP) as db:
            return db.execute("select * from checkpoints.checkpoints order by 1, 2, 3").fetchall()

    before = paused()
    back_up(open_database(), tmp_path / "today.zip")
    restore(open_database(), tmp_path / "today.zip")
    assert paused() == before != []
    tieout("posting", "approve", 2, "--org", "kept", "--as", "chi")
    assert tieout_json("report", "trial-balance", "--org", "kept")["entries"] == 2


@pytest.mark.thorough
def test_its_backup_restores(released, module_scratch):
    restore(open_database(), module_scratch / "backup.zip")
    assert tieout_json("report", "trial-balance", "--org", "kept")["entries"] == 1
    tieout("audit", "--family", "hash_chain", "--org", "demo")
