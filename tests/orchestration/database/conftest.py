import secrets
import shutil
import socket
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from orchestration.database.embedded import EmbeddedServer
from orchestration.database.programs import Programs


@contextmanager
def open_folder():
    """Unlike pytest's own folders, a server that root starts as another user can reach it."""
    folder = Path(tempfile.mkdtemp(prefix="tieout test ")).resolve()
    folder.chmod(0o755)
    try:
        yield folder
    finally:
        for data in list(folder.rglob("postgres/data")):
            EmbeddedServer(data.parents[1]).stop()
        shutil.rmtree(folder)


@pytest.fixture
def scratch():
    """Every embedded server under it is stopped afterwards."""
    with open_folder() as folder:
        yield folder


@pytest.fixture(scope="module")
def module_scratch():
    with open_folder() as folder:
        yield folder


class OwnServer:
    """A server as a user would run it: on TCP, with passwords, and no superuser for Tieout."""

    def __init__(self, port, password):
        self.port, self.password = port, password

    def url(self, database, user):
        return f"postgresql://{user}:{self.password}@127.0.0.1:{self.port}/{database}"

    def administer(self, *statements, database="postgres"):
        with psycopg.connect(self.url(database, "admin"), autocommit=True) as db:
            for statement in statements:
                db.execute(statement)

    def create(self, name, rights="createrole", options=""):
        """A user and a database of that name, and the URL that joins them."""
        self.administer(
            f"create user {name} {rights} password '{self.password}'",
            f"create database {name} owner {name} {options}",
        )
        return self.url(name, name)


@pytest.fixture(scope="module")
def own_server(module_scratch):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        server = OwnServer(probe.getsockname()[1], secrets.token_hex(8))
    programs = Programs(module_scratch)
    (module_scratch / "password").write_text(server.password)
    for path in (module_scratch, module_scratch / "password"):
        programs.hand_over(path)
    programs.run(
        *("initdb", "--pgdata={}/data", "--username=admin", "--pwfile={}/password"),
        *("--auth=scram-sha-256", "--encoding=UTF8", "--no-sync"),
    ).check_returncode()
    programs.run(
        *("pg_ctl", "start", "--pgdata={}/data", "--log={}/server.log"),
        f"--options=-h 127.0.0.1 -p {server.port} -k '' -F",
    ).check_returncode()
    yield server
    programs.run("pg_ctl", "stop", "--pgdata={}/data", "--mode=immediate").check_returncode()
