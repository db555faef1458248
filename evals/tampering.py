"""Changes the ledger as only its owner can: with the guards switched off."""

from typing import Any

from psycopg import Connection

from orchestration.database import Database, Job


def drop_guards(db: Connection[Any], table: str) -> None:
    db.execute("set local session_replication_role = replica")
    constraints = db.execute(
        "select conname from pg_constraint where conrelid = %s::regclass and contype = 'c'",
        [f"ledger.{table}"],
    )
    for (name,) in constraints.fetchall():
        db.execute(f"alter table ledger.{table} drop constraint {name}")


def tamper(database: Database, org: str, *statements: str) -> None:
    """Each statement may use %(org)s. Triggers are off, and check constraints still hold."""
    with database.connect(Job.OWNER) as db:
        db.execute("set local session_replication_role = replica")
        for statement in statements:
            assert db.execute(statement, {"org": org}).rowcount, statement
