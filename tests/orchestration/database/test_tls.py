"""Backup and restore on a server that is reached over TLS."""

import pytest

from evals.servers import DEBIAN_POSTGRES
from orchestration.database.programs import Programs
from tests.support.certificates import certificate
from tests.support.command import tieout

pytestmark = [
    pytest.mark.system,
    pytest.mark.skipif(not DEBIAN_POSTGRES.exists(), reason="the embedded server has no TLS"),
]


@pytest.fixture(scope="module")
def url(own_server, module_scratch):
    """The server takes nothing but TLS."""
    pem, key = certificate(module_scratch)
    key.chmod(0o600)
    Programs(module_scratch).hand_over(key)
    (module_scratch / "data/pg_hba.conf").write_text("hostssl all all 127.0.0.1/32 scram-sha-256")
    made = own_server.create("encrypted")
    settings = {"ssl_cert_file": pem, "ssl_key_file": key, "ssl": "on"}
    changes = (f"alter system set {name} = '{value}'" for name, value in settings.items())
    own_server.administer(*changes, "select pg_reload_conf()", "select pg_sleep(0.2)")
    return made


@pytest.fixture(autouse=True)
def own_home(url, monkeypatch, tmp_path):
    monkeypatch.setenv("TIEOUT_HOME", str(tmp_path))
    monkeypatch.setenv("TIEOUT_DATABASE_URL", url)


def test_the_installed_programs_make_and_restore_the_backup(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(DEBIAN_POSTGRES / "bin"))
    tieout("demo", "--clean", "--write", tmp_path / "book")
    tieout("import", tmp_path / "book", "--org", "kept")
    tieout("db", "backup", tmp_path / "books.zip")
    tieout("import", tmp_path / "book", "--org", "later")
    tieout("db", "restore", tmp_path / "books.zip")
    assert "The companies are: kept." in tieout("seals", "--org", "later", status=2).stderr


def test_without_them_nothing_is_sent_in_the_clear(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    refusal = tieout("db", "backup", tmp_path / "books.zip", status=2).stderr
    assert "over TLS, which needs PostgreSQL's own pg_dump" in refusal
    assert not (tmp_path / "books.zip").exists()
