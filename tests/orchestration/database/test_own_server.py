"""A server named by TIEOUT_DATABASE_URL, and the migrations that run by themselves."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal

import psycopg
import pytest
from alembic.script import ScriptDirectory

from ledger_writer import EntryRequest, LedgerService, Line, migrations
from orchestration.base.errors import DatabaseUnavailableError
from orchestration.database import Database, Job, open_database, provisioning
from tests.support.command import tieout, tieout_json

pytestmark = pytest.mark.system

JOBS = [job for job in Job if job is not Job.OWNER]


@pytest.fixture
def name(org):
    return org.replace("-", "_")


@pytest.fixture
def open_url(monkeypatch):
    def open_url(url, *progress):
        monkeypatch.setenv("TIEOUT_DATABASE_URL", url)
        return open_database(*progress)

    return open_url


def post(database, source_id="JV-1"):
    lines = [Line("642", debit=Decimal(500)), Line("335", credit=Decimal(500))]
    with database.transaction(Job.WRITER) as connection:
        writer = LedgerService(connection)
        writer.create_company("acme", "VND", created_by="lan")
        writer.add_records("acme", "accounts", [{"code": "642"}, {"code": "335"}], actor="lan")
        request = EntryRequest("acme", date(2026, 7, 31), "manual", source_id, "lan", lines)
        return writer.post_entry(request).entry_no


def ask(database, statement):
    with database.connect(Job.OWNER) as db:
        return db.execute(statement).fetchall()


def test_an_empty_database_is_migrated_once_and_no_server_is_embedded(
    own_server, name, open_url, monkeypatch, tmp_path
):
    monkeypatch.setenv("TIEOUT_HOME", str(tmp_path))
    url, steps = own_server.create(name), []
    assert post(open_url(url, steps.append)) == 1
    database = open_url(url.replace("postgresql:", "postgresql+psycopg:"), steps.append)
    assert post(database, "JV-2") == 2
    assert steps == ["Preparing the database"]
    assert ask(database, "table ledger.alembic_version") == [(migrations.revisions()[-1],)]
    assert list(tmp_path.iterdir()) == []


def test_commands_that_meet_an_empty_database_together_all_succeed(own_server, name, monkeypatch):
    monkeypatch.setenv("TIEOUT_DATABASE_URL", own_server.create(name))
    with ThreadPoolExecutor(3) as pool:
        numbers = pool.map(lambda n: post(open_database(), f"JV-{n}"), range(3))
    assert sorted(numbers) == [1, 2, 3]


def test_the_revisions_read_from_file_names_are_alembics():
    scripts = ScriptDirectory(str(migrations.FOLDER)).walk_revisions()
    assert [script.revision for script in scripts][::-1] == migrations.revisions()


def test_a_new_release_migrates_the_book_and_drops_old_checks(
    own_server, name, open_url, monkeypatch, tmp_path
):
    url = own_server.create(name)
    database = open_url(url)
    post(database)
    with database.connect(Job.TRANSFORMER) as db:
        db.execute("create schema checks_0123456789ab")
        db.execute("create view checks_0123456789ab.names as select name from ledger.parties")
    (tmp_path / "versions").mkdir()
    for path in migrations.FOLDER.glob("versions/*.py"):
        (tmp_path / "versions" / path.name).symlink_to(path)
    (tmp_path / "env.py").symlink_to(migrations.FOLDER / "env.py")
    (tmp_path / "versions/9999_next.py").write_text(
        "from ledger_writer.migrations import ddl\n"
        f"revision, down_revision = '9999', '{migrations.revisions()[-1]}'\n"
        "def upgrade():\n"
        "    ddl.execute('alter table ledger.parties alter name type varchar')\n"
        "    ddl.create_record_table('assets', 'code text')\n"
    )
    with monkeypatch.context() as new_release:
        new_release.setattr(migrations, "FOLDER", tmp_path)
        assert post(open_url(url), "JV-2") == 2
    with database.connect(Job.READER) as db:
        assert db.execute("table ledger.assets").fetchall() == []
    with pytest.raises(DatabaseUnavailableError, match="9999, from a newer Tieout"):
        open_url(url)


def test_a_failed_migration_leaves_nothing_behind(own_server, name, open_url):
    url = own_server.create(name)
    own_server.administer("create schema intake", database=name)
    with pytest.raises(DatabaseUnavailableError, match='"intake" already exists'):
        open_url(url)
    assert ask(Database(url), "select from pg_namespace where nspname = 'ledger'") == []
    assert ask(Database(url), f"select from pg_roles where rolname = '{name}_writer'") == []


def test_without_createrole_the_roles_can_be_made_beforehand(own_server, name, open_url):
    url = own_server.create(name, rights="")
    with pytest.raises(DatabaseUnavailableError, match=f"CREATEROLE or be a member of {name}_"):
        open_url(url)
    own_server.administer(*(f"create role {name}_{job} role {name}" for job in JOBS))
    assert post(open_url(url)) == 1


def test_a_user_who_does_not_own_the_database_is_told_so(own_server, name, open_url):
    owners_url = own_server.create(name)
    own_server.create(f"{name}_guest")
    guests_url = own_server.url(name, f"{name}_guest")
    with pytest.raises(DatabaseUnavailableError, match="must own it"):
        open_url(guests_url)
    open_url(owners_url)
    with pytest.raises(DatabaseUnavailableError, match="must own it"):
        open_url(guests_url)


def test_a_copied_database_gets_roles_of_its_own(own_server, name, open_url):
    post(open_url(own_server.create(name)))
    own_server.administer(f"create database {name}_copy template {name} owner {name}")
    assert post(open_url(own_server.url(f"{name}_copy", name)), "JV-2") == 2


@pytest.mark.parametrize("title", ["Month End", "Sổ" * 15])
def test_any_database_name_gives_distinct_roles(own_server, name, open_url, title):
    own_server.create(name)
    own_server.administer(f'create database "{title}" owner {name}')
    database = open_url(own_server.url(title.replace(" ", "%20"), name))
    for job in JOBS:
        with database.connect(job) as db:
            assert db.execute("select current_user").fetchone()[0].endswith(job)


def test_a_strict_servers_defaults_do_not_get_in_the_way(own_server, name, open_url):
    url = own_server.create(name)
    own_server.administer(
        f"revoke all on database {name} from public",
        f"alter database {name} set default_transaction_isolation = 'serializable'",
        f"alter database {name} set datestyle = 'SQL, DMY'",
    )
    database = open_url(f"{url}?options=-c%20work_mem%3D7MB")
    assert post(database) == post(database) == 1
    with database.connect(Job.TRANSFORMER) as db:
        db.execute("create temp table unit_test ()")
        assert db.execute("show work_mem").fetchone() == ("7MB",)


def test_another_encoding_is_refused(own_server, name, open_url):
    url = own_server.create(name, options="encoding 'LATIN1' template template0")
    with pytest.raises(DatabaseUnavailableError, match="UTF8"):
        open_url(url)


def test_an_old_server_is_refused(own_server, name, open_url, monkeypatch):
    monkeypatch.setattr(provisioning, "OLDEST_SERVER", 99)
    with pytest.raises(DatabaseUnavailableError, match="PostgreSQL 99 or newer"):
        open_url(own_server.create(name))


def test_a_failed_connection_gives_its_cause_and_not_the_password(own_server, open_url, tmp_path):
    for url, cause in [
        (f"postgresql://admin:hunter2@127.0.0.1:{own_server.port}/postgres", "password auth"),
        (f"postgresql://admin:hunter2@/books?host={tmp_path}", "Cannot reach the database"),
        (f"mysql://admin:hunter2@127.0.0.1:{own_server.port}/books", "must look like"),
    ]:
        with pytest.raises(DatabaseUnavailableError, match=cause) as refusal:
            open_url(url)
        assert "hunter2" not in str(refusal.value)


def test_a_workers_login_closes_the_demo_book_and_cannot_change_it(
    own_server, name, open_url, tmp_path
):
    open_url(own_server.create(name))
    desk = open_url(own_server.login(name, may_write=True))
    tieout("demo", "--clean", "--entries", "1", "--write", tmp_path)
    tieout("import", tmp_path, "--org", name)
    worker = open_url(own_server.login(name, may_write=False))
    close = tieout_json("close", "--period", "2026-07")
    assert (close["verdict"], close["unverified"]) == ("clean", [])
    assert ask(worker, "select verdict from register.sweeps") == [("clean",)]
    for login, change in (
        (worker, f"set role {name}_writer"),
        (worker, "insert into ledger.companies values ('other', 'VND', 0)"),
        (desk, "alter table ledger.journal_lines disable trigger guard"),
    ):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            ask(login, change)


def test_the_reader_has_temporary_tables_on_a_server_that_gives_the_public_none(
    own_server, name, open_url
):
    url = own_server.create(name)
    own_server.administer(f"revoke all on database {name} from public")
    with open_url(url).connect(Job.READER) as db:
        assert db.execute("create temporary table shared as select 1").rowcount == 1
