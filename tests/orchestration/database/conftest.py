import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from evals.servers import own_postgres
from orchestration.database.embedded import EmbeddedServer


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


@pytest.fixture(scope="module")
def own_server(module_scratch):
    with own_postgres(module_scratch) as server:
        yield server
