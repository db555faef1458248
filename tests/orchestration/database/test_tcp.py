"""The embedded server as Windows has it: on loopback TCP, with a password."""

import socket
import stat
import subprocess

import psutil
import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from orchestration.database import open_database
from orchestration.database.embedded import EmbeddedServer
from orchestration.dbt import project
from orchestration.dbt.deployment import deploy
from tests.support.command import tieout, tieout_json

pytestmark = pytest.mark.system


def ask(url, statement, **changes):
    with psycopg.connect(url, **changes) as db:
        cursor = db.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


def url():
    return tieout_json("db", "url")["url"]


@pytest.fixture(scope="module", autouse=True)
def home(module_scratch):
    (home := module_scratch / "home").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TIEOUT_HOME", str(home))
        patch.setenv("TIEOUT_TRANSPORT", "tcp")
        EmbeddedServer(home).start()
        yield home


def test_only_the_password_opens_it_and_only_on_loopback(home):
    owner = url()
    password = conninfo_to_dict(owner)["password"]
    assert ask(owner, "show listen_addresses") == "127.0.0.1"
    assert ask(owner, "show unix_socket_directories") == ""
    assert ask(owner, "select system_user") == "scram-sha-256:tieout"
    for wrong, refusal in (("a guess", "authentication failed"), ("", "no password")):
        with pytest.raises(psycopg.OperationalError, match=refusal):
            ask(owner, "select 1", password=wrong)
    server = psutil.Process(int((home / "postgres/data/postmaster.pid").read_text().split()[0]))
    assert password not in " ".join(server.cmdline()) + repr(open_database())
    assert password not in (home / "postgres/server.log").read_text()
    assert stat.S_IMODE((home / "postgres/password").stat().st_mode) == 0o600


def test_the_port_is_remembered_and_chosen_again_if_it_is_taken():
    first = url()
    assert tieout_json("db", "stop") == {"stopped": True}
    assert url() == first
    tieout("db", "stop")
    with socket.create_server(("127.0.0.1", int(conninfo_to_dict(first)["port"]))) as squatter:
        assert ask(url(), "select inet_server_port()") != squatter.getsockname()[1]
        squatter.setblocking(False)
        with pytest.raises(BlockingIOError):
            squatter.accept()


def test_a_copy_of_a_running_home_does_not_reach_the_first_server(home, scratch):
    first = EmbeddedServer(home).start()
    subprocess.run(["cp", "-a", home, scratch / "copy"], check=True)
    assert ask(EmbeddedServer(scratch / "copy").start(), "show port") != ask(first, "show port")


def test_a_home_that_had_only_a_socket_is_given_a_password(home, monkeypatch):
    monkeypatch.setenv("TIEOUT_TRANSPORT", "socket")
    assert ask(url(), "show listen_addresses") == ""
    ask(url(), "alter role tieout password null")
    (home / "postgres/password").unlink()
    (home / "postgres/data/pg_hba.conf").write_text("host all all 127.0.0.1/32 trust\n")
    monkeypatch.setenv("TIEOUT_TRANSPORT", "tcp")
    assert ask(on_tcp := url(), "select system_user") == "scram-sha-256:tieout"
    monkeypatch.delenv("TIEOUT_TRANSPORT")
    assert url() == on_tcp


def test_an_unknown_transport_is_refused(monkeypatch):
    monkeypatch.setenv("TIEOUT_TRANSPORT", "pipe")
    assert "socket, tcp" in tieout("db", "url", status=2).stderr


def test_a_backup_is_restored_and_the_checks_are_deployed(tmp_path):
    ask(url(), "create table desk.kept as select 'kept' as word")
    tieout("db", "backup", tmp_path / "books.zip")
    ask(url(), "update desk.kept set word = 'changed'")
    tieout("db", "restore", tmp_path / "books.zip")
    assert ask(url(), "select word from desk.kept") == "kept"
    schema = deploy(database := open_database())
    assert ask(url(), f"select count(*) from pg_views where schemaname = '{schema}'") > 100
    given = project.variables(database, {})
    assert given["DBT_ENV_SECRET_PASSWORD"] == conninfo_to_dict(database.url)["password"]
