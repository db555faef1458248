"""The shipped checks are what dbt builds, and serve any database, under any name."""

import subprocess
import sys
import zipfile
from hashlib import sha256

import pytest
from psycopg.conninfo import make_conninfo

from evals.books import Book, cr, dr
from orchestration.database import Job, open_database
from orchestration.dbt import prebuilt, project
from orchestration.dbt.deployment import deploy

VIEWS = "select viewname from pg_views where schemaname = %s order by 1"
RENEW = "Run `python -m orchestration.dbt.prebuild`."


def parts_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: sha256(archive.read(name)).hexdigest() for name in archive.namelist()}


def test_the_shipped_checks_are_of_this_version():
    wanted = {f"{project.version()}/{name}" for name in (prebuilt.SCRIPT, prebuilt.MANIFEST)}
    assert parts_of(prebuilt.ARCHIVE).keys() == wanted, RENEW


@pytest.mark.system
def test_the_shipped_checks_are_what_dbt_builds(tmp_path):
    fresh = tmp_path / "fresh.zip"
    subprocess.run([sys.executable, "-m", "orchestration.dbt.prebuild", fresh], check=True)
    assert parts_of(prebuilt.ARCHIVE) == parts_of(fresh), RENEW


def test_a_changed_project_is_left_to_dbt(database, monkeypatch):
    def run(arguments, _environment):
        raise InterruptedError(arguments[0])

    monkeypatch.setattr(project, "version", lambda: "0" * 12)
    monkeypatch.setattr(project, "run", run)
    with pytest.raises(InterruptedError, match="build"):
        deploy(database)
    with pytest.raises(InterruptedError, match="parse"):
        project.manifest_path()


@pytest.mark.thorough
def test_another_database_gets_the_same_checks_without_dbt(database, org, tmp_path, monkeypatch):
    name = org.replace("-", "_")
    with database.connect(Job.OWNER, autocommit=True) as db:
        db.execute(f"create database {name}")
    monkeypatch.setenv("TIEOUT_DATABASE_URL", make_conninfo(database.url, dbname=name))
    monkeypatch.delattr(project, "run")

    seen = []
    for one in (database, open_database()):
        book = Book(one, tmp_path, org)
        book.entry("PC-1", "2026-07-31", dr("642", 1000), cr("111", 1000))
        book.load()
        results = [(result.name, result.status, result.value) for result in book.sweep().results]
        with one.connect(Job.READER) as db:
            seen.append((results, db.execute(VIEWS, [project.schema()]).fetchall()))
    assert seen[0] == seen[1]
    assert ("CASH-NONNEG", "break", 1000) in seen[1][0]
