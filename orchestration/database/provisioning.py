"""Brings a database up to this release: roles, migrations and grants."""

import os
import re
from contextlib import suppress
from typing import Any

import psycopg
from psycopg import sql

from agents.text.messages import msg
from ledger_writer import migrations
from orchestration.base.errors import DatabaseUnavailableError
from orchestration.base.progress import Progress, silent
from orchestration.database.connections import Database, Job

OLDEST_SERVER = 15

_GRANTS = """
    grant connect on database {database} to {writer}, {app}, {transformer}, {reader};
    grant usage on schema ledger to {writer}, {app}, {transformer}, {reader};
    grant select on all tables in schema ledger to {writer}, {app}, {transformer}, {reader};

    grant insert on all tables in schema ledger to {writer};
    revoke insert on ledger.alembic_version, ledger.live_accounts from {writer};
    grant update (status) on ledger.fiscal_periods to {writer};
    revoke all on function ledger.refresh_statistics from public;
    grant execute on function ledger.refresh_statistics to {writer};

    grant usage on schema intake, register to {app}, {transformer}, {reader};
    grant select on all tables in schema intake, register to {app}, {transformer}, {reader};
    grant insert on all tables in schema intake, register to {app};
    grant update (cleared_by) on intake.unposted_vouchers, intake.source_drift to {app};
    -- An import must know what it held back before, or it would post a moved voucher twice.
    grant usage on schema intake to {writer};
    grant select on intake.source_drift, intake.matched_blocks to {writer};
    grant usage on schema desk to {app};
    grant select, insert, update, delete on all tables in schema desk to {app};
    grant usage, create on schema checkpoints to {app};
    grant delete on register.closes, intake.matched_blocks to {app};
    grant update on intake.documents, register.findings to {app};

    grant create, temporary on database {database} to {transformer};
    -- A sweep works each shared model out once, into a temporary table.
    grant temporary on database {database} to {reader};
    alter default privileges for role {transformer} grant usage on schemas to {reader}, {app};
    alter default privileges for role {transformer} grant select on tables to {reader}, {app};
"""


def open_database(progress: Progress = silent) -> Database:
    """The server in TIEOUT_DATABASE_URL, or else the embedded one, started if need be."""
    url = os.environ.get("TIEOUT_DATABASE_URL", "").strip()
    if url:
        database = Database(re.sub(r"^postgres(ql)?\+\w+://", "postgresql://", url))
    else:
        from orchestration.database.embedded import EmbeddedServer

        database = Database(EmbeddedServer.at_home().start(progress))
    try:
        with database.connect(Job.OWNER) as db:
            current = _is_current(database, db)
        if not current:
            progress(msg("Preparing the database"))
            _provision(database)
    except psycopg.Error as error:
        message = msg(
            "Cannot prepare the database: {error}.", error=error.diag.message_primary or error
        )
        if isinstance(error, psycopg.errors.InsufficientPrivilege):
            roles = ", ".join(_roles(database).values())
            message += msg(
                " The user must own it, and either have CREATEROLE or be a member of {roles}.",
                roles=roles,
            )
        raise DatabaseUnavailableError(message) from None
    return database


def _roles(database: Database) -> dict[str, str]:
    return {job.value: database.role(job) for job in Job if job is not Job.OWNER}


def _is_current(database: Database, db: psycopg.Connection[Any]) -> bool:
    if db.info.server_version < OLDEST_SERVER * 10000:
        raise DatabaseUnavailableError(
            msg("Tieout needs PostgreSQL {oldest_server} or newer.", oldest_server=OLDEST_SERVER)
        )
    if db.info.parameter_status("server_encoding") != "UTF8":
        raise DatabaseUnavailableError(msg("Tieout needs a database whose encoding is UTF8."))
    if not db.execute(
        "select from pg_tables where schemaname = 'ledger' and tablename = 'alembic_version'"
    ).rowcount:
        return False
    [(revision,)] = db.execute("select max(version_num) from ledger.alembic_version")
    if revision not in migrations.revisions():
        raise DatabaseUnavailableError(
            msg(
                "This database is at revision {revision}, from a newer Tieout. Upgrade Tieout.",
                revision=revision,
            )
        )
    # A database that was copied, renamed or restored has its tables, but not its roles' grants.
    is_granted = db.execute(
        "select from pg_roles "
        "where rolname = %s and has_table_privilege(oid, 'ledger.companies', 'insert')",
        [database.role(Job.WRITER)],
    ).rowcount
    return bool(is_granted and revision == migrations.revisions()[-1])


def _provision(database: Database) -> None:
    from sqlalchemy.exc import DBAPIError

    roles = _roles(database)
    with database.transaction(Job.OWNER) as connection:
        db = database.driver(connection)
        db.execute("select pg_advisory_xact_lock(hashtextextended('tieout migrations', 0))")
        if _is_current(database, db):
            return
        # Several versions' views need more locks than one transaction may hold.
        with database.connect(Job.OWNER, autocommit=True) as apart, suppress(psycopg.Error):
            _drop_checks(apart)
        for role in roles.values():
            _join_role(db, role)
        _drop_checks(db)
        try:
            migrations.upgrade(connection)
        except DBAPIError as error:
            raise error.orig or error from None
        names = {"database": db.info.dbname, **roles}
        db.execute(sql.SQL(_GRANTS).format(**{k: sql.Identifier(v) for k, v in names.items()}))
        # LangGraph migrates its own tables, and a restore has given them to whoever ran it.
        for (table,) in db.execute(
            "select tablename from pg_tables where schemaname = 'checkpoints'"
        ).fetchall():
            owned = sql.Identifier("checkpoints", table), sql.Identifier(roles["app"])
            db.execute(sql.SQL("alter table {} owner to {}").format(*owned))


def _drop_checks(db: psycopg.Connection[Any]) -> None:
    """Views would block a change to the columns that they read."""
    drop_schemas(db, "^checks_[0-9a-f]{12}$")


def schemas_like(db: psycopg.Connection[Any], pattern: str) -> list[str]:
    found = db.execute("select nspname from pg_namespace where nspname ~ %s", [pattern])
    return [name for (name,) in found]


def drop_schemas(db: psycopg.Connection[Any], pattern: str) -> None:
    for schema in schemas_like(db, pattern):
        db.execute(sql.SQL("drop schema if exists {} cascade").format(sql.Identifier(schema)))


def _join_role(db: psycopg.Connection[Any], role: str) -> None:
    name = sql.Identifier(role)
    if not db.execute("select from pg_roles where rolname = %s", [role]).rowcount:
        db.execute(sql.SQL("create role {} nologin").format(name))
    [(is_member,)] = db.execute("select pg_has_role(%s, 'usage')", [role])
    if not is_member:
        db.execute(sql.SQL("grant {} to current_user").format(name))
