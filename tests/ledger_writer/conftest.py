import pytest
from sqlalchemy import create_engine

from orchestration.database import Job

pytest.register_assert_rewrite("tests.ledger_writer.books", "tests.ledger_writer.direct")

from tests.ledger_writer.books import Book  # noqa: E402
from tests.ledger_writer.direct import DirectClient  # noqa: E402


@pytest.fixture(scope="session")
def writer_engine(database):
    """Pooled, as an application's would be, so the guards' cached plans serve many companies."""
    engine = create_engine(
        "postgresql+psycopg://",
        creator=lambda: database.connect(Job.WRITER),
        pool_pre_ping=True,  # the fault tests kill the server
    )
    yield engine
    engine.dispose()


@pytest.fixture
def book(writer_engine, org):
    return Book(writer_engine, org)


@pytest.fixture
def other_book(writer_engine, org):
    return Book(writer_engine, f"{org}-vn", "VND")


@pytest.fixture
def direct(book):
    db = book.engine.raw_connection()
    yield DirectClient(db.driver_connection, book.org)
    db.close()
