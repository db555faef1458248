"""Builds the views once per version of the project, in a schema named for that version."""

import re
from typing import Any

from psycopg import Connection, sql

from agents.text.messages import msg
from orchestration.base.progress import Progress, silent
from orchestration.database import Database, Job
from orchestration.dbt import prebuilt, project

_STEP = msg("Building the checks (once per version)")
_COMPLETE = "Tieout's checks, complete"
_OBJECTS_AT_ONCE = 100


def deploy(database: Database, progress: Progress = silent) -> str:
    """Returns the schema that holds this version's views."""
    schema = project.schema()
    with database.connect(Job.TRANSFORMER, autocommit=True) as db:
        if _is_complete(db, schema):
            return schema
        progress(_STEP)
        db.execute("select pg_advisory_lock(hashtextextended('tieout deploy', 0))")
        if not _is_complete(db, schema):
            name = sql.Identifier(schema)
            # A build that was interrupted leaves its schema unmarked.
            db.execute(sql.SQL("drop schema if exists {} cascade").format(name))
            if script := prebuilt.read(project.version(), prebuilt.SCRIPT):
                _load(db, script, progress)
            else:
                build(database, progress)
            for seed in project.FOLDER.glob("seeds/*.csv"):
                db.execute(sql.SQL("analyze {}").format(sql.Identifier(schema, seed.stem)))
            db.execute(sql.SQL("comment on schema {} is {}").format(name, _COMPLETE))
    return schema


def _is_complete(db: Connection[Any], schema: str) -> bool:
    [(comment,)] = db.execute(
        "select obj_description(to_regnamespace(%s), 'pg_namespace')", [schema]
    )
    return bool(comment == _COMPLETE)


def _load(db: Connection[Any], script: bytes, progress: Progress) -> None:
    """In several transactions, because a small server has too few locks for one."""
    objects = re.split(rb"(?=\n--\n-- Name: )", script)
    for done in range(0, len(objects), _OBJECTS_AT_ONCE):
        progress(_STEP, done, len(objects))
        db.execute(b"".join(objects[done : done + _OBJECTS_AT_ONCE]))


def build(database: Database, progress: Progress = silent) -> None:
    arguments = ["build", "--resource-type", "seed", "--resource-type", "model"]
    for line in project.run(arguments, project.variables(database, {})):
        if count := re.search(r"(\d+) of (\d+) START", line):
            progress(_STEP, int(count[1]), int(count[2]))
