"""Keeps a sweep's plans for the next one. On a small book, planning is most of the work.

A sweep makes a temporary table for each shared model, and a plan dies with its tables. Here the
tables stay, and each sweep fills them. The SQL that is run is the same.
"""

import psycopg
from psycopg import sql

from orchestration.database import Job
from orchestration.dbt import catalog
from orchestration.sweep.worker import Worker
from tests.support import sessions

_MOST_DEAD_ROWS = 20_000
_READ = "select relname from pg_stat_xact_user_tables where seq_scan > 0 and relid = any(%s)"
_idle = {}


class _Session:
    def __init__(self, snapshot):
        self.db = sessions.connect_anew(snapshot.database, Job.READER, snapshot.scope.settings)
        self.db.prepare_threshold, self.db.prepared_max = 0, None
        self.models = {model for one in catalog.every_part() for model in one.shared}
        self.dead_rows = 0
        create = sql.SQL("create temporary table {} (like {}) on commit delete rows")
        for model in self.models:
            self.db.execute(create.format(sql.Identifier(f"{model}__rows"), snapshot.view(model)))
        own = "select array_agg(oid) from pg_class where relnamespace = pg_my_temp_schema()"
        [(self.tables,)] = self.db.execute(own)
        self.db.commit()

    def join(self, snapshot):
        self.db.execute("set transaction isolation level repeatable read")
        join = sql.SQL("set transaction snapshot {}").format(snapshot.name)
        self.db.execute(join, prepare=False)
        sessions.apply(self.db, snapshot.scope.settings)

    def leave(self):
        """Gives the models that were read."""
        read = {name.removesuffix("__rows") for (name,) in self.db.execute(_READ, [self.tables])}
        # Sent past psycopg, which forgets its plans at a rollback.
        self.db.pgconn.exec_(b"rollback")
        if self.dead_rows > _MOST_DEAD_ROWS:
            self.db.pgconn.exec_(b"table int_inputs__rows")
            self.dead_rows = 0
        self.db.pgconn.exec_(b"select pg_stat_force_next_flush()")
        return read


class PlannedWorker(Worker):
    """Stands in for `Worker`, for as long as the connection that it was given is open."""

    def __init__(self, db, snapshot, shelf):
        self._key = snapshot.database.url, snapshot.schema
        self._session = _idle.pop(self._key, None)
        if not (self._session and sessions.is_alive(self._session.db)):
            self._session = _Session(snapshot)
        self._session.join(snapshot)
        self._planned = self._session.models
        db.before_closing = self._give_back
        super().__init__(self._session.db, snapshot, shelf)

    def _work_out(self, model):
        if self.shelf.locked and self._planned:
            # Some models are then views. The tables are back once the transaction ends.
            self._db.execute("discard temp")
            self._planned = set()
        if model not in self._planned:
            return super()._work_out(model)
        table, view = sql.Identifier(f"{model}__rows"), self.snapshot.view(f"{model}__rows")
        try:
            with self._db.transaction():
                filled = self._db.execute(sql.SQL("insert into {} table {}").format(table, view))
        except psycopg.Error:
            self._db.execute(sql.SQL("drop table {}").format(table))
            raise
        self._session.dead_rows += filled.rowcount
        return filled.rowcount

    def _give_back(self):
        unfilled = self._session.leave() - self.prepared
        _idle[self._key] = self._session
        assert not unfilled, f"a check read {unfilled}, which the sweep had not worked out"


def end_all():
    while _idle:
        _idle.popitem()[1].db.close()
